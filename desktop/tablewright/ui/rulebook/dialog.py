"""The rulebook's window, which stays open beside the game."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QUrl
from PySide6.QtGui import QFontMetrics, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit, QWidget

from tablewright.engine.packs.loading import load_components
from tablewright.games import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, faded
from tablewright.ui.rulebook.book import Book, Hit, Section, word_patterns
from tablewright.ui.rulebook.contents import Contents
from tablewright.ui.rulebook.reader import Reader
from tablewright.ui.rulebook.typesetting import Typesetter
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import Button, column, label, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.style import palette, style_sheet

_TEXT = 17


@reports_errors
class Volume(QWidget):
    """One game's rules: the search box, the contents and the page."""

    def __init__(self, game: str, text_percent: int) -> None:
        super().__init__()
        self.game, self.text_percent = game, text_percent
        theme, size = THEMES[game], round(_TEXT * text_percent / 100)
        symbols = list(board_for(game, load_components(TITLES[game], [])).icon_key())
        self.book = Book(game, [meaning for _, meaning in symbols])
        self.reader = Reader(self.book, symbols, Typesetter(theme, size))
        self.contents = Contents(theme, size - 1)
        self.search = QLineEdit(placeholderText="Search the rules", clearButtonEnabled=True)
        self.search.setAccessibleName("Search the rules")
        self.search.setFixedWidth(self.contents.width())
        self.search.installEventFilter(self)
        self.tally = label(role="quiet", wrap=True)
        self.setLayout(layout := row(column(self.search, self.tally, self.contents), self.reader))
        layout.setStretch(1, 1)
        layout.setContentsMargins(8, 8, 8, 8)
        self.search.textChanged.connect(self._list)
        self.contents.chosen.connect(self._turn_to)
        self.reader.scrolled_to.connect(self.contents.mark)
        self.reader.anchorClicked.connect(self._follow)
        self._list()

    def open_at(self, anchor: str) -> None:
        self.search.clear()
        self._turn_to(self.book.find(anchor) or self.reader.section)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """From the search box, the arrows and Enter go through the list, and paging scrolls."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        key, contents = event.key(), self.contents
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(contents, event)
        elif key in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            QApplication.sendEvent(self.reader, event)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            contents.setCurrentRow((contents.currentRow() + 1) % max(1, contents.count()))
        elif key == Qt.Key.Key_Escape and self.search.text():
            self.search.clear()
        else:
            return False
        return True

    def _list(self) -> None:
        query = self.search.text().strip()
        self.tally.setVisible(bool(query))
        if not query:
            self.contents.fill("Contents", [Hit(section, "") for section in self.book.sections])
            if self.isVisible():
                self._turn_to(self.reader.section)
            return
        hits = self.book.search(query)
        self.contents.fill("Search results", hits)
        found = "1 section" if len(hits) == 1 else f"{len(hits)} sections"
        self.tally.setText(found if hits else "Nothing found. Try fewer or other words.")
        announce(self, self.tally.text())
        self._turn_to(hits[0].section if hits else self.reader.section)

    def _turn_to(self, section: Section) -> None:
        self.reader.turn_to(section, word_patterns(self.search.text()))
        self.contents.mark(section)

    def _follow(self, link: QUrl) -> None:
        self.open_at(link.fragment() or ("mouse-and-keys" if link.path() == "table.md" else ""))


@reports_errors
class _Banner(QWidget):
    game = ""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, box = THEMES[self.game], Box(0, 0, self.width(), self.height())
        with QPainter(self) as painter:
            ink = Ink(painter, theme)
            ink.plate(box, (theme.panel, darker(theme.panel, 0.45)), 0)
            ink.line(0, box.bottom - 1, box.right, box.bottom - 1, theme.accent, 2)
            emblem, name = box.inset(16, 7).cut_left(box.h - 14, 12)
            ink.icon(theme.emblem, emblem, theme.accent, "#000000")
            name = name.cut_left(self.childrenRect().left() - name.x - 12)[0]
            title = TITLES[self.game].name
            ink.text(title, name, 28, theme.accent, "left", title=True)
            written = QFontMetrics(painter.font()).horizontalAdvance(title)
            for x in range(round(name.right) - 30, round(name.x) + written + 16, -44):
                ink.icon(theme.motif, Box(x, 0, 24, box.h), faded(theme.accent, 0.1))


class Rulebook(QDialog):
    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.volume: Volume | None = None
        self.tabs = {
            game: Button(title.name.partition(":")[0], partial(self.open_at, game))
            for game, title in TITLES.items()
        }
        self._banner = _Banner()
        self._banner.setLayout(tab_row := row(None, *self.tabs.values(), spacing=4))
        tab_row.setContentsMargins(8, 10, 10, 12)
        for tab in self.tabs.values():
            tab.setCheckable(True)
            tab.setAutoDefault(False)
        self._body = column(self._banner, spacing=0)
        self.setLayout(self._body)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.resize(min(1500, parent.width() - 40), min(900, parent.height() - 20))
        QShortcut(QKeySequence.StandardKey.Find, self, self._seek)
        QShortcut(QKeySequence("F1"), self, self.close)

    def open_at(self, game: str, anchor: str = "") -> None:
        """With no anchor, the book opens where it was left, or at the player aid."""
        volume, percent = self.volume, self._preferences.now.text_percent
        if not volume or (volume.game, volume.text_percent) != (game, percent):
            volume = self._take_down(game, percent)
        for name, tab in self.tabs.items():
            tab.setChecked(name == game)
        self.show()
        self._body.activate()
        volume.open_at(anchor)
        self.raise_()
        self.activateWindow()
        (volume.reader if anchor else volume.search).setFocus()

    def _take_down(self, game: str, percent: int) -> Volume:
        if self.volume:
            self._body.removeWidget(self.volume)
            self.volume.hide()
            self.volume.deleteLater()
        self.setWindowTitle(f"Rules of {TITLES[game].name}")
        self.setPalette(palette(THEMES[game]))
        self.setStyleSheet(style_sheet(THEMES[game], percent))
        self._banner.game = game
        self._banner.update()
        self.volume = Volume(game, percent)
        self._body.addWidget(self.volume, 1)
        self.volume.show()
        return self.volume

    def _seek(self) -> None:
        if self.volume:
            self.volume.search.setFocus()
            self.volume.search.selectAll()
