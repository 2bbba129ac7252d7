"""Puts the games, the seats, the options and the user's games on one screen."""

from functools import partial
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QColor, QHideEvent, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from tablewright import new_match
from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import default_seats
from tablewright.games import TITLES
from tablewright.ui.app.settings import LastSetup, Preferences
from tablewright.ui.boards import THEMES
from tablewright.ui.launcher.artwork import Artwork, FadeIn, inked
from tablewright.ui.launcher.game_button import GameButton
from tablewright.ui.launcher.options import OptionsForm
from tablewright.ui.launcher.saved_games import SavedGames
from tablewright.ui.launcher.seats import SeatRows
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded, mix
from tablewright.ui.painting.theme import HOUSE
from tablewright.ui.widgets.basic import Button, column, label, message_box, row, scrolling
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.flow_layout import Flow

_WIDEST, _TALLEST = 1560, 900


@reports_errors
class Launcher(QWidget):
    started = Signal(object)
    lesson_wanted = Signal(str)
    rules_wanted = Signal()
    cards_wanted = Signal()
    records_wanted = Signal()
    phones_wanted = Signal()
    theme_changed = Signal(object)
    first_painted = Signal()

    def __init__(self, preferences: Preferences, game: str) -> None:
        super().__init__()
        self.preferences, self.title, self.theme = preferences, TITLES[game], THEMES[game]
        self._felt = Artwork(self, self._paint_felt, lambda: self.theme)
        self._seen = False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.game_buttons = {
            game: GameButton(title, THEMES[game]) for game, title in TITLES.items()
        }
        for name, game_button in self.game_buttons.items():
            game_button.clicked.connect(partial(self.choose, name))
        self.seats, self.games = SeatRows(), SavedGames()
        self.counts = {
            count: Button(str(count), partial(self._seat, count)) for count in range(2, 7)
        }
        for count, button in self.counts.items():
            button.setCheckable(True)
            button.setAccessibleName(f"{count} players")
        self.start_button = Button("Start the game", self.start, "primary")
        self.learn_button = Button("Learn to play", lambda: self.lesson_wanted.emit(self.title.id))
        self.records_button = Button("Records", self.records_wanted.emit)
        self._options_area = scrolling(QWidget())
        seats_area = scrolling(holder := QWidget(), sideways=False)
        self.phones_button = Button("Use phones", self.phones_wanted.emit)
        holder.setLayout(column(self.seats, row(self.phones_button, None), None))
        players = row(label("Players", "heading"), None, *self.counts.values(), spacing=4)
        self._welcome = label(role="quiet", wrap=True)
        start = row(self.learn_button, None, self.start_button)
        reading = Flow(
            Button("Read the rules", self.rules_wanted.emit),
            Button("Browse the cards", self.cards_wanted.emit),
        )
        self._options_card = _MarkedCard(label("Options", "heading"), self._options_area, reading)
        cards = row(
            _Card(players, seats_area, self._welcome, start),
            self._options_card,
            _Card(row(label("Your games", "heading"), None, self.records_button), self.games),
            spacing=12,
        )
        cards.setContentsMargins(5, 0, 5, 0)
        for index, share in enumerate((35, 36, 28)):
            cards.setStretch(index, share)
        motto = label(
            "Unofficial tables with exact rules, for friends and bots at one machine", "quiet"
        )
        heading = row(label("Tablewright", "brand"), None, motto)
        heading.setContentsMargins(8, 0, 8, 0)
        self._page = column(heading, row(*self.game_buttons.values(), spacing=4), cards, spacing=6)
        self.setLayout(self._page)
        self.setFocusProxy(self.game_buttons[game])
        self._show_game()
        self.seats.changed.connect(self._tell_options)
        preferences.pack_ticked.connect(self._tick_pack)

    def choose(self, game: str) -> None:
        self._remember()
        self.title, self.theme = TITLES[game], THEMES[game]
        self.preferences.set(game=game)
        self.theme_changed.emit(self.theme)
        self._show_game()

    def start(self) -> None:
        form = self.options
        try:
            seats = self.seats.seats()
            match = new_match(self.title.id, seats, None, form.options(), form.chosen_packs())
        except TablewrightError as error:
            message_box(self, "The game cannot be set up", str(error)).open()
            return
        match.display.update(form.display())
        self._remember()
        self.started.emit(match)

    def hold_pictures_back(self) -> None:
        """Show all else first. The pictures on the lids, seats and table then fade in."""
        fade = FadeIn(self, self._artworks(), self.preferences.now.glide_milliseconds)
        self.first_painted.connect(fade.begin)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across, down = (
            max(14, (self.width() - _WIDEST) // 2),
            max(6, (self.height() - _TALLEST) // 2),
        )
        self._page.setContentsMargins(across, down, across, down + 8)
        button_height = max(104, min(330, (self.height() - 2 * down - 380) * 0.6))
        for button in self.game_buttons.values():
            button.setFixedHeight(round(button_height))

    def hideEvent(self, event: QHideEvent) -> None:
        # Megabytes, whose room the next screen can have.
        for artwork in self._artworks():
            artwork.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self._felt.opacity < 1:
                painter.fillRect(self.rect(), QColor(mix(*self._shades(), 0.7)))
            self._felt.draw(painter)
        if not self._seen:
            self._seen = True
            # Its children are still to be painted.
            QTimer.singleShot(0, self, self.first_painted.emit)

    def _artworks(self) -> list[Artwork]:
        lids = [button.artwork for button in self.game_buttons.values()]
        portraits = [line.portrait.artwork for line in self.seats.rows]
        return [self._felt, self._options_card.watermark, *lids, *portraits]

    def _shades(self) -> tuple[str, str]:
        return mix(HOUSE.felt[0], self.theme.panel, 0.55), darker(self.theme.panel, 0.62)

    def _paint_felt(self) -> QImage:
        from tablewright.ui.painting.felt import felt

        backdrop = structs.replace(self.theme, felt=self._shades())
        return felt(backdrop, self.size(), self.devicePixelRatioF())

    def _show_game(self) -> None:
        title = self.title
        last = self.preferences.now.setups.get(title.id, LastSetup())
        self.game_buttons[title.id].setChecked(True)
        self._welcome.setText(f"New to {title.name}? A guided first game teaches it at the table.")
        self._options_card.theme = self.theme
        self.update()
        usual = self.seats.seats() or default_seats(["human", "normal", "normal"])
        seats = last.seats if len(last.seats) in title.players else usual[: title.players[-1]]
        self.seats.blockSignals(True)
        self.seats.set_seats(seats, title.id)
        self.seats.blockSignals(False)
        self.options = OptionsForm(title, last, seats)
        self._options_area.setWidget(self.options)
        self.options.setAutoFillBackground(False)
        for count, button in self.counts.items():
            button.setVisible(count in title.players)
        self._seat(len(seats))

    def _seat(self, players: int) -> None:
        self.seats.set_count(players)
        for count, button in self.counts.items():
            button.setChecked(count == players)
        self._tell_options()

    def _tick_pack(self, game: str, pack: Path) -> None:
        if game != self.title.id:
            self.choose(game)
        self.options.tick(pack)

    def _tell_options(self) -> None:
        self.options.set_seats(self.seats.seats())

    def _remember(self) -> None:
        form = self.options
        packs = tuple(path.name for path in form.chosen_packs())
        setup = LastSetup(tuple(self.seats.seats()), form.options(), form.display(), packs)
        self.preferences.set(setups=self.preferences.now.setups | {self.title.id: setup})


class _Card(QFrame):
    def __init__(self, *parts: QWidget | QLayout) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setLayout(layout := column(*parts))
        layout.setContentsMargins(16, 10, 16, 12)


@reports_errors
class _MarkedCard(_Card):
    """Bears the emblem of its `theme` as a watermark."""

    def __init__(self, *parts: QWidget | QLayout) -> None:
        super().__init__(*parts)
        self.theme = HOUSE
        self.watermark = Artwork(
            self, lambda: inked(self, self.theme, self._paint_emblem), lambda: self.theme
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self.watermark.draw(painter)

    def _paint_emblem(self, ink: Ink) -> None:
        side = min(self.width(), self.height()) * 0.62
        corner = Box(self.width() - side - 16, self.height() - side - 16, side, side)
        ink.icon(self.theme.emblem, corner, faded(self.theme.accent, 0.06))
