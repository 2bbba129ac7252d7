"""Sets the rows of the log as rich text: names in their colours, icons, and links to previews."""

import re
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPixmap,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
)

from tablewright.engine.components import Component
from tablewright.engine.narration import Line
from tablewright.engine.seats import WHO
from tablewright.host.position import Perspective
from tablewright.ui.boards import board_for
from tablewright.ui.painting.direction import in_order
from tablewright.ui.painting.ink import lighter
from tablewright.ui.painting.theme import LIVERIES, Theme
from tablewright.ui.screens.log_rows import Glossary, Row
from tablewright.ui.screens.symbols import SYMBOLS
from tablewright.ui.table.board import About
from tablewright.ui.widgets.basic import face_pixmap

# What a block keeps of its row, for painting behind it.
COLOUR, OPENS_GROUP, PRIVATE = (QTextFormat.Property.UserProperty + n for n in (1, 2, 3))
# The name of the icon that is painted over a character.
SYMBOL = QTextFormat.Property.UserProperty + 4
GUTTER = 26
# An icon's room in the text: two no-break spaces, the first one widened. An inline image would not
# do, since Qt may break a line after any image.
ICON = "\u202f\u202f"
# How much of an icon's width the first space has before it is widened.
ICON_SPACE = 4
_BREAKS = re.compile("[\r\n\u2028\u2029\ufdd0\ufdd1]")
_NOTE = "#ffb4a6"


class LogWriter:
    """Serves one game. Each row is one block, and an empty block always follows the last."""

    def __init__(
        self, document: QTextDocument, seen: Perspective, theme: Theme, height: Callable[[], int]
    ) -> None:
        position = seen.position
        self.seats = position.seats
        self.board = board_for(position.title.id, position.components)
        self._document, self._theme, self._height = document, theme, height
        self._symbols = SYMBOLS[position.title.id]
        self._named = self.board.named_components(seen.view)
        self._glossary = Glossary(self._named, self._symbols)
        self.icons: dict[str, QPixmap] = {}

    def about(self, link: str) -> About:
        index, _, name = link.partition(" ")
        return self.board.about(self._named[name][int(index)])

    def replace(self, first: int, count: int, rows: list[Row]) -> None:
        """Put the rows in place of that many, starting at row `first`."""
        cursor, after = QTextCursor(self._document), self._document.findBlockByNumber(first + count)
        following = after.blockFormat()
        cursor.setPosition(self._document.findBlockByNumber(first).position())
        cursor.setPosition(after.position(), QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for row in rows:
            cursor.setBlockFormat(self._block_format(row))
            self._write(cursor, row.line)
            cursor.insertBlock(following, QTextCharFormat())
        cursor.setBlockFormat(following)

    def _block_format(self, row: Row) -> QTextBlockFormat:
        block, heading = QTextBlockFormat(), row.line.cue == "heading"
        block.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        block.setTopMargin(16 if heading else 11 if row.opens_group else 3)
        # A hanging indent tells a wrapped sentence from the next one.
        block.setLeftMargin(10 if heading else GUTTER + 10)
        block.setTextIndent(-10)
        block.setRightMargin(3)
        block.setProperty(COLOUR, "" if row.seat is None else self.seats[row.seat].colour)
        block.setProperty(OPENS_GROUP, row.opens_group)
        block.setProperty(PRIVATE, row.line.private)
        return block

    def _write(self, cursor: QTextCursor, line: Line) -> None:
        plain, theme = QTextCharFormat(), self._theme
        colours = {"heading": theme.accent, "note": _NOTE}
        plain.setForeground(QColor(colours.get(line.cue, theme.text)))
        plain.setFontItalic(line.private)
        if line.cue == "heading":
            plain.setFontFamilies([theme.title_font])
        for kind, text in self._glossary.parts(_BREAKS.sub(" ", line.text)):
            look = QTextCharFormat(plain)
            if kind == "seat":
                seat = self.seats[WHO.index(text)]
                text = _BREAKS.sub(" ", seat.name)
                look.setForeground(QColor(lighter(LIVERIES[seat.colour].fill, 0.38)))
                look.setFontWeight(700)
            elif kind == "good":
                self._write_icon(cursor, text.lower())
            elif kind == "component":
                meant = _meant(self._named[text], line)
                # By its id, since a room may be called what a good is.
                self._write_icon(cursor, self._named[text][meant].id)
                look.setAnchor(True)
                look.setAnchorHref(f"{meant} {text}")
                look.setForeground(QColor(lighter(theme.accent, 0.45)))
                look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.DotLine)
            cursor.insertText(in_order(text), look)

    def _write_icon(self, cursor: QTextCursor, word: str) -> None:
        name = word if word in self._symbols else word.removesuffix("s")
        if name not in self._symbols:
            return
        if name not in self.icons:
            self.icons[name] = face_pixmap(self._symbols[name], 24, self._theme)
        room = QTextCharFormat()
        room.setProperty(SYMBOL, name)
        room.setFontLetterSpacingType(QFont.SpacingType.AbsoluteSpacing)
        room.setFontLetterSpacing(self._height() - ICON_SPACE)
        cursor.insertText(ICON[0], room)
        cursor.insertText(ICON[1], QTextCharFormat())


def _meant(namesakes: list[Component], line: Line) -> int:
    """Of several components with one name, the one that the line's events speak of."""
    ids = {name for e in line.events for name in (e.piece, e.cause, e.target, *e.pieces)}
    return next((index for index, one in enumerate(namesakes) if one.id in ids), 0)
