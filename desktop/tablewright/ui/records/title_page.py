"""One player's record in one game: rating, best scores, head-to-head figures and results."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QSizePolicy,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from tablewright.engine.files.user_folders import games_folder
from tablewright.engine.seats import Seat
from tablewright.engine.title import Title
from tablewright.engine.wording import counted, signed
from tablewright.host.records.outcomes import MARKS
from tablewright.host.records.players import Played, TitleRecord
from tablewright.ui.boards import THEMES
from tablewright.ui.painting.direction import in_order
from tablewright.ui.records.rating_scale import RatingScale
from tablewright.ui.widgets.basic import Button, column, label, row

_PLACES = ("Won", "2nd", "3rd", "4th", "5th", "6th")


class TitlePage(QWidget):
    replay_wanted = Signal(object)
    # The game's file, and the seat that this player had in it.
    same_deal_wanted = Signal(object, int)

    def __init__(self, seat: Seat, title: Title, record: TitleRecord) -> None:
        super().__init__()
        self._results = record.results[::-1]
        rating = f"{record.rating:.0f}" if record.rated else "Unrated"
        basis = f"give or take {record.doubt:.0f}, " if record.rated else ""
        self.figures = [
            _figure(rating, f"{basis}from {counted(record.rated, 'rated game')}"),
            _figure(counted(record.wins, "win"), f"in {counted(len(record.results), 'game')}"),
            _figure(
                " · ".join(str(played.score) for played in record.best(3)),
                "best scores" if len(record.results) > 1 else "best score",
            ),
        ]
        rivals = sorted(record.rivals.values(), key=lambda r: -(r.ahead + r.level + r.behind))
        self.rivals = _table(
            ("Against", "Ahead", "Level", "Behind"),
            ((rival.name, rival.ahead, rival.level, rival.behind) for rival in rivals),
        )
        self.results = _table(
            ("Date", "Place", "Score", "Rating", "With"), map(_row, self._results)
        )
        self.replay_button = Button("Replay", lambda: self.replay_wanted.emit(self._file))
        self.again_button = Button("Play this deal again", self._again, "primary")
        # The chosen game in full, since the table may lack the room.
        self.details = label(role="quiet", wrap=True)
        self.rivals.header().setStretchLastSection(False)
        self.rivals.setSizeAdjustPolicy(QTreeWidget.SizeAdjustPolicy.AdjustToContents)
        self.rivals.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.rivals.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        tables = row(self.results, self.rivals)
        tables.setStretch(0, 1)
        scale = RatingScale(seat, record, THEMES[title.id])
        buttons = row(self.details, self.replay_button, self.again_button)
        buttons.setStretch(0, 1)
        self.setLayout(layout := column(row(*self.figures), scale, tables, buttons))
        layout.setStretch(2, 1)
        self.results.currentItemChanged.connect(self._offer)
        self.results.setCurrentIndex(self.results.model().index(0, 0))

    @property
    def _chosen(self) -> Played:
        return self._results[self.results.currentIndex().row()]

    @property
    def _file(self) -> Path:
        return games_folder() / Path(self._chosen.outcome.save).name

    def _offer(self) -> None:
        there = self._file.is_file()
        gone = "" if there else " This game was deleted, so only its result is left."
        self.details.setText(f"With {_others(self._chosen)}.{_why_unrated(self._chosen)}{gone}")
        self.replay_button.setEnabled(there)
        self.again_button.setEnabled(there)

    def _again(self) -> None:
        self.same_deal_wanted.emit(self._file, self._chosen.seat)


def _figure(figure: str, caption: str) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", "card")
    frame.setLayout(layout := column(label(figure, "title"), label(caption, "quiet"), spacing=0))
    layout.setContentsMargins(14, 6, 14, 8)
    return frame


def _row(played: Played) -> tuple[object, ...]:
    ended = played.outcome.ended.astimezone()
    change = "Unrated" if played.change is None else signed(round(played.change))
    place = _PLACES[played.place - 1]
    return f"{ended.day} {ended:%b %Y}", place, played.score, change, _others(played)


def _others(played: Played) -> str:
    outcome = played.outcome
    return ", ".join(
        f"{seat.name if seat.controller == 'human' else f'{seat.controller} bot'} {score}"
        for index, (seat, score) in enumerate(zip(outcome.seats, outcome.scores, strict=True))
        if index != played.seat
    )


def _why_unrated(played: Played) -> str:
    marks = ", ".join(MARKS.get(mark, mark) for mark in played.outcome.marks)
    return f" Unrated: {marks or 'one name in two seats'}." if played.change is None else ""


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> QTreeWidget:
    table = QTreeWidget()
    table.setHeaderLabels(headings)
    table.setAccessibleName(", ".join(headings))
    table.setRootIsDecorated(False)
    table.addTopLevelItems([QTreeWidgetItem([in_order(str(c)) for c in cells]) for cells in rows])
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return table
