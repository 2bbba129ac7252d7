"""The game so far, in sentences, with each player's name in their colour."""

import re
from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tablewright.engine.match import Match
from tablewright.engine.record import Entry
from tablewright.engine.seats import WHO, Seat
from tablewright.engine.views import Event
from tablewright.ui.table.ink import lighter
from tablewright.ui.table.theme import LIVERIES, Theme

_NAME = re.compile(f"([{''.join(WHO)}])")
# The text of an event, and its cue.
_Line = tuple[str, str]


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
        self._ends = [0]
        self._seats: Sequence[Seat] = ()
        self._told: list[Entry] = []
        self._context: object = None
        bar = self.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))

    def tell(self, match: Match | None, reader: int | None) -> None:
        """Write only what differs from what is there; with no match, hold nothing."""
        history = match.history if match else []
        told, self._told = self._told, history.copy()
        context = (reader, match.seats.copy(), match.notes.copy()) if match else None
        if told and context == self._context and history[: len(told)] == told:
            events = (event for entry in history[len(told) :] for event in entry.events)
            lines, kept = self._lines + _read(events, reader), len(self._lines)
        else:
            lines = _read(match.events() if match else (), reader)
            seats, kept = match.seats.copy() if match else [], 0
            if seats == self._seats:
                pairs = enumerate(zip(lines, self._lines, strict=False))
                kept = next((i for i, (a, b) in pairs if a != b), min(len(lines), len(self._lines)))
            self._context, self._seats = context, seats
        if not kept == len(lines) == len(self._lines):
            self._rewrite(lines, kept)

    def _rewrite(self, lines: list[_Line], kept: int) -> None:
        self._lines = lines
        del self._ends[kept + 1 :]
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.setPosition(self._ends[-1])
        cursor.movePosition(QTextCursor.MoveOperation.End, QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for text, cue in lines[kept:]:
            self._write(cursor, text, cue)
            self._ends.append(cursor.position())
        cursor.endEditBlock()
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def _write(self, cursor: QTextCursor, text: str, cue: str) -> None:
        block, look, theme = QTextBlockFormat(), QTextCharFormat(), self._theme
        block.setTopMargin(12 if cue == "heading" else 3)
        # A hanging indent tells a wrapped sentence from the next one.
        block.setLeftMargin(12)
        block.setTextIndent(-12)
        if cursor.position():
            cursor.insertBlock(block)
        else:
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
                cursor.insertText(seat.name, name)
            else:
                cursor.insertText(part, look)


def _read(events: Iterable[Event], reader: int | None) -> list[_Line]:
    return [
        (text, event.cue if text == event.text else "secret")
        for event in events
        if (text := event.read_by(reader))
    ]
