"""The game so far, in sentences, with each player's name in their colour."""

import re
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tablewright.engine.narration import Line
from tablewright.engine.seats import WHO, Seat
from tablewright.host.position import Perspective
from tablewright.ui.painting.ink import lighter
from tablewright.ui.painting.theme import LIVERIES, Theme

_NAME = re.compile(f"([{''.join(WHO)}])")
_BREAKS = re.compile("[\r\n\u2029\ufdd0\ufdd1]")
# An event's place in the game, its text and its cue.
_Line = tuple[int, str, str]


class Log(QTextEdit):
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
        self._theme = theme
        self._lines: list[_Line] = []
        self._seats: Sequence[Seat] = ()
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))

    def tell(self, seen: Perspective | None) -> None:
        """Write only the lines that differ from what is there; with None, hold nothing."""
        seats = seen.position.seats if seen else ()
        if seats != self._seats:
            self.clear()
            self._lines, self._seats = [], seats
        lines = _read(seen.log() if seen else ())
        if lines == self._lines:
            return
        old, new = set(self._lines), set(lines)
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for row in reversed([row for row, line in enumerate(self._lines) if line not in new]):
            self._erase(cursor, row)
        for row, line in enumerate(lines):
            if line not in old:
                self._insert(cursor, row, *line[1:])
        cursor.endEditBlock()
        self._lines = lines
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _erase(self, cursor: QTextCursor, row: int) -> None:
        block = self.document().findBlockByNumber(row)
        following = block.next().blockFormat()
        cursor.setPosition(block.position())
        cursor.setPosition(block.next().position(), QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        cursor.setBlockFormat(following)

    def _insert(self, cursor: QTextCursor, row: int, text: str, cue: str) -> None:
        """Each line is one block, and an empty block always follows the last."""
        cursor.setPosition(self.document().findBlockByNumber(row).position())
        following = cursor.blockFormat()
        block, look, theme = QTextBlockFormat(), QTextCharFormat(), self._theme
        block.setTopMargin(12 if cue == "heading" else 3)
        # A hanging indent tells a wrapped sentence from the next one.
        block.setLeftMargin(12)
        block.setTextIndent(-12)
        cursor.setBlockFormat(block)
        colours = {"heading": theme.accent, "note": "#ffb4a6", "secret": "#b9d8ff"}
        look.setForeground(QColor(colours.get(cue, theme.text)))
        if cue == "heading":
            look.setFontFamilies([theme.title_font])
        for part in _NAME.split(text):
            if part in WHO:
                seat, name = self._seats[WHO.index(part)], QTextCharFormat(look)
                name.setForeground(QColor(lighter(LIVERIES[seat.colour].fill, 0.38)))
                name.setFontWeight(700)
                cursor.insertText(_BREAKS.sub(" ", seat.name), name)
            else:
                cursor.insertText(_BREAKS.sub(" ", part), look)
        cursor.insertBlock(following)


def _read(lines: Iterable[Line]) -> list[_Line]:
    return [
        (number, line.text, "secret" if line.private else line.cue)
        for number, line in enumerate(lines)
    ]
