"""The collapsible panel with the log and the list of legal moves."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QListWidget, QPlainTextEdit, QTabWidget

from tablewright.engine.match import Match
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.ui.table.theme import Theme
from tablewright.ui.widgets import column

WIDTH = 300


class Log(QPlainTextEdit):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        self.setTabChangesFocus(True)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.TextSelectableByMouse
            | Qt.TextInteractionFlag.TextSelectableByKeyboard
        )
        self.setAccessibleName("Log of the game")
        self._colours = {"heading": theme.accent, "note": "#ffb4a6", "secret": "#b9d8ff"}
        self._lines: list[tuple[str, str]] = []
        self._ends = [0]
        self._seats: object = None

    def tell(self, match: Match | None, reader: int | None) -> None:
        """Write only what differs from what is there; with no match, hold nothing."""
        lines = []
        for event in match.events() if match else ():
            if text := event.read_by(reader):
                lines.append((text, event.cue if text == event.text else "secret"))
        kept = 0
        if match and self._seats == match.seats:
            pairs = enumerate(zip(lines, self._lines, strict=False))
            kept = next((i for i, (a, b) in pairs if a != b), min(len(lines), len(self._lines)))
        self._lines, self._seats = lines, match and list(match.seats)
        del self._ends[kept + 1 :]
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[-1])
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for text, cue in lines[kept:] if match else ():
            assert match
            look = QTextCharFormat()
            if cue in self._colours:
                look.setForeground(QColor(self._colours[cue]))
                look.setFontWeight(700 if cue == "heading" else 500)
            if cursor.position():
                cursor.insertBlock(QTextBlockFormat())
            gap = "\n" if cue == "heading" and cursor.position() else ""
            cursor.insertText(gap + match.say(text), look)
            self._ends.append(cursor.position())
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.ensureCursorVisible()


class MoveList(QListWidget):
    chose = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legal moves")
        self.setAccessibleDescription("Enter makes the chosen move.")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.moves: Sequence[Move] = ()
        self.itemDoubleClicked.connect(self._choose)

    def list(self, view: View | None) -> None:
        self.clear()
        self.moves = view.moves if view else ()
        self.addItems(view.labels if view else ())
        self.setCurrentRow(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.moves:
            if not event.isAutoRepeat():
                self._choose()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if 0 <= self.currentRow() < len(self.moves):
            self.chose.emit(self.moves[self.currentRow()])


class SidePanel(QFrame):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self.setFixedWidth(WIDTH)
        self.log, self.moves, self.tabs = Log(theme), MoveList(), QTabWidget()
        self.tabs.addTab(self.log, "Log")
        self.tabs.addTab(self.moves, "Legal moves")
        self.setLayout(layout := column(self.tabs))
        layout.setContentsMargins(6, 2, 2, 2)

    def tell(self, match: Match, view: View, reader: int | None) -> None:
        """A closed panel is emptied: that is quicker, and leaves no secret waiting in it."""
        self.log.tell(None if self.isHidden() else match, reader)
        self.moves.list(None if self.isHidden() else view)
