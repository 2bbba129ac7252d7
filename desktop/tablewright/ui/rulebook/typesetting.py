"""Sets the pages of a rulebook in a game's colours and type."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextDocumentFragment,
    QTextFormat,
    QTextFrame,
    QTextFrameFormat,
    QTextImageFormat,
    QTextLength,
    QTextOption,
    QTextTable,
    QTextTableCell,
    QTextTableFormat,
)

from tablewright.ui.painting import assets
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.ink import darker, lighter
from tablewright.ui.painting.theme import Theme
from tablewright.ui.rulebook.book import Section
from tablewright.ui.widgets.basic import face_pixmap

DARK_INK = "#1c1608"
_MARKDOWN = (
    QTextDocument.MarkdownFeature.MarkdownDialectGitHub
    | QTextDocument.MarkdownFeature.MarkdownNoHTML
)
# The size of each level of heading, as a multiple of the text's.
_HEADINGS = {1: 2.0, 2: 1.5, 3: 1.15}
_AID_SIZES = (1.12, 0.82)
_SYMBOL = 2.5


class Typesetter:
    """`size` is the height of the text in pixels."""

    def __init__(self, theme: Theme, size: int) -> None:
        self.theme, self.size = theme, size

    def prose(self, sections: Sequence[Section]) -> QTextDocument:
        document = self._blank()
        document.setMarkdown("\n".join(section.markdown for section in sections), _MARKDOWN)
        self._dress(document, airy=True)
        return document

    def aid(self, sections: Sequence[Section], width: int, height: int) -> QTextDocument:
        """Balanced columns, in the largest type that shows the whole aid at once, if any does."""
        passages = _passages("\n".join(section.markdown for section in sections))
        largest, smallest = (round(self.size * share) for share in _AID_SIZES)
        for size in range(largest, smallest - 1, -1):
            setter, most = Typesetter(self.theme, size), min(3, len(passages), width // (size * 22))
            # One column is for a narrow window: in a wide one its lines would be too long.
            counts = range(max(1, min(most, 1 + width // (size * 60))), max(1, most) + 1)
            settings = (setter._columns(passages, width, across) for across in counts)
            document = min(settings, key=lambda setting: setting.size().height())
            if document.size().height() <= height:
                break
        return document

    def icon_key(self, symbols: Sequence[tuple[Face, str]], width: int) -> QTextDocument:
        """Neighbours that mean the same, such as Ra's monuments, share one line of the key."""
        document = self._passage("## Icon key")
        entries = [list(run) for _, run in groupby(symbols, key=lambda s: s[1].split(": ", 1)[-1])]
        across = max(1, min(3, len(entries), width // (self.size * 18)))
        per_line = width / across / (self.size * 0.42) - 10
        heights = [
            max(2.6, 0.5 + -(-len(entry[0][1]) // per_line)) + 3.5 * (len(entry) > 1)
            for entry in entries
        ]
        fixed = QTextLength(QTextLength.Type.FixedLength, self.size * _SYMBOL + 4)
        for cell, (start, end) in zip(
            self._cells(document, across), _balanced(heights, across), strict=True
        ):
            key = _grid(cell.firstCursorPosition(), end - start, [fixed, QTextLength()])
            for line, entry in enumerate(entries[start:end]):
                self._explain(entry, key, line)
        return document

    def _explain(self, entry: Sequence[tuple[Face, str]], key: QTextTable, line: int) -> None:
        alone = len(entry) == 1
        for column in (0, 1):
            look = (cell := key.cellAt(line, column)).format().toTableCellFormat()
            look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            look.setPadding(2 if alone else 4)
            look.setLeftPadding(8 * column)
            cell.setFormat(look)
        if not alone:
            key.mergeCells(line, 0, 1, 2)
        cursor, side = key.cellAt(line, 0).firstCursorPosition(), round(self.size * _SYMBOL)
        for face, meaning in entry:
            image = QTextImageFormat()
            image.setName(f"symbol-{cursor.position()}")
            image.setWidth(side if alone else side * 0.8)
            image.setHeight(image.width())
            image.setProperty(QTextFormat.Property.ImageAltText, meaning)
            picture, kind = face_pixmap(face, side, self.theme), QTextDocument.ResourceType
            key.document().addResource(kind.ImageResource, QUrl(image.name()), picture)
            cursor.insertImage(image)
        if alone:
            cursor = key.cellAt(line, 1).firstCursorPosition()
        else:
            cursor.insertBlock()
        *named, meaning = entry[0][1].split(": ", 1)
        if named:
            terms = ", ".join(words.partition(": ")[0] for _, words in entry)
            cursor.insertText(f"{terms}: ", self._strong())
        cursor.insertText(meaning, QTextCharFormat())

    def _cells(self, document: QTextDocument, across: int) -> list[QTextTableCell]:
        """Columns of equal width, at the end of the document."""
        cursor = QTextCursor(document)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        grid = _grid(cursor, 1, [_share(100 / across)] * across)
        cells = [grid.cellAt(0, column) for column in range(across)]
        for cell in cells[1:]:
            look = cell.format().toTableCellFormat()
            look.setLeftPadding(self.size * 1.2)
            cell.setFormat(look)
        return cells

    def _blank(self) -> QTextDocument:
        document = QTextDocument()
        document.setUndoRedoEnabled(False)
        # A table then widens a column for its longest word, where Qt would break the word.
        wrapping = document.defaultTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WordWrap)
        document.setDefaultTextOption(wrapping)
        document.setDefaultFont(assets.font(self.size))
        document.setDocumentMargin(self.size * 0.8)
        document.setIndentWidth(self.size * 1.4)
        return document

    def _columns(self, passages: Sequence[str], width: int, across: int) -> QTextDocument:
        heights = []
        for passage in passages:
            part = self._passage(passage)
            part.setTextWidth(width / across)
            heights.append(part.size().height() - 2 * part.documentMargin())
        document = self._blank()
        for cell, (start, end) in zip(
            self._cells(document, across), _balanced(heights, across), strict=True
        ):
            part = self._passage("\n\n".join(passages[start:end]))
            cursor = cell.firstCursorPosition()
            cursor.setBlockFormat(part.firstBlock().blockFormat())
            cursor.insertFragment(QTextDocumentFragment(part))
        document.setTextWidth(width)
        return document

    def _passage(self, markdown: str) -> QTextDocument:
        document = self._blank()
        document.setMarkdown(markdown, _MARKDOWN)
        self._dress(document, airy=False)
        return document

    def _dress(self, document: QTextDocument, airy: bool) -> None:
        gap = self.size * (0.6 if airy else 0.3)
        for block in blocks(document):
            cursor, look = QTextCursor(block), block.blockFormat()
            level, in_table = look.headingLevel(), cursor.currentTable() is not None
            look.setTopMargin(gap * 2.2 if level and block.position() else 0)
            tight = in_table or not block.text()
            look.setBottomMargin(0 if tight else gap * (0.45 if block.textList() else 1))
            if airy and not in_table:
                look.setLineHeight(108, QTextBlockFormat.LineHeightTypes.ProportionalHeight.value)
            cursor.setBlockFormat(look)
            # PySide's stubs leave out the fields of a format range.
            runs: list[Any] = block.textFormats()
            for run in runs:
                cursor.setPosition(block.position() + run.start)
                end = block.position() + run.start + run.length
                cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
                if level:
                    cursor.setCharFormat(self._heading(level))
                else:
                    cursor.setCharFormat(self._inline(run.format))
        for table in _tables(document.rootFrame()):
            self._rule(table, gap)

    def _heading(self, level: int) -> QTextCharFormat:
        look, major = QTextCharFormat(), level < 3
        size = round(self.size * _HEADINGS.get(level, 1))
        look.setFont(assets.font(size, True, self.theme.title_font if major else assets.BODY_FONT))
        look.setForeground(QColor(self.theme.accent))
        return look

    def _strong(self) -> QTextCharFormat:
        look = QTextCharFormat()
        look.setFontWeight(QFont.Weight.Bold)
        look.setForeground(QColor(lighter(self.theme.accent, 0.45)))
        return look

    def _inline(self, read: QTextCharFormat) -> QTextCharFormat:
        look = self._strong() if read.fontWeight() >= QFont.Weight.Bold else QTextCharFormat()
        look.setFontItalic(read.fontItalic())
        if read.fontFixedPitch():
            look = self._strong()
            look.setBackground(QColor(lighter(self.theme.panel, 0.14)))
        if read.isAnchor():
            look.setAnchor(True)
            look.setAnchorHref(read.anchorHref())
            look.setForeground(QColor(self.theme.accent))
            look.setFontUnderline(True)
        return look

    def _rule(self, table: QTextTable, gap: float) -> None:
        """A tinted heading row and faint stripes, in place of Qt's grid of lines."""
        frame, panel = table.format(), self.theme.panel
        frame.setBorder(0)
        frame.setCellSpacing(0)
        frame.setWidth(_share(100))
        frame.setColumnWidthConstraints(_column_shares(table))
        frame.setTopMargin(gap * 0.5)
        frame.setBottomMargin(gap * 1.6)
        table.setFormat(frame)
        stripes = (lighter(panel, 0.05), darker(panel, 0.12))
        for line in range(table.rows()):
            fill = stripes[line % 2] if line else darker(self.theme.accent, 0.08)
            for column in range(table.columns()):
                cell = table.cellAt(line, column)
                look = cell.format().toTableCellFormat()
                look.setBackground(QColor(fill))
                look.setPadding(gap * 0.4)
                look.setLeftPadding(self.size * 0.5)
                look.setRightPadding(self.size * 0.3)
                cell.setFormat(look)
                if not line:
                    words = cell.firstCursorPosition()
                    words.setPosition(cell.lastPosition(), QTextCursor.MoveMode.KeepAnchor)
                    ink = self._strong()
                    ink.setForeground(QColor(DARK_INK))
                    if words.hasSelection():
                        words.setCharFormat(ink)


def blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _tables(frame: QTextFrame) -> list[QTextTable]:
    return [child for child in frame.childFrames() if isinstance(child, QTextTable)]


def _column_shares(table: QTextTable) -> list[QTextLength]:
    """Room for each column's longest word, and the rest by how much it has to say."""
    needs = []
    for column in range(table.columns()):
        cells = (table.cellAt(line, column) for line in range(table.rows()))
        texts = [cell.firstCursorPosition().block().text() for cell in cells]
        word = max((len(word) for text in texts for word in text.split()), default=0)
        needs.append(3 + max(word, 2 * max(map(len, texts)) ** 0.62))
    return [_share(100 * need / sum(needs)) for need in needs]


def _share(percent: float) -> QTextLength:
    return QTextLength(QTextLength.Type.PercentageLength, percent)


def _grid(cursor: QTextCursor, rows: int, columns: list[QTextLength]) -> QTextTable:
    """An unseen table, to lay things out by."""
    look = QTextTableFormat()
    look.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_None)
    look.setBorder(0)
    look.setCellSpacing(0)
    look.setCellPadding(0)
    look.setAlignment(Qt.AlignmentFlag.AlignLeft)
    look.setWidth(_share(100))
    look.setColumnWidthConstraints(columns)
    return cursor.insertTable(rows, len(columns), look)


def _passages(markdown: str) -> list[str]:
    """Paragraphs, lists and tables, each kept with the heading or lead-in above it."""
    passages: list[str] = []
    for part in filter(None, (part.strip("\n") for part in markdown.split("\n\n"))):
        last = passages[-1].splitlines()[-1] if passages else ""
        if last.startswith("#") or last.rstrip("*").endswith(":") or part.startswith(" "):
            passages[-1] += f"\n\n{part}"
        else:
            passages.append(part)
    return passages


def _balanced(heights: Sequence[float], columns: int, start: int = 0) -> list[tuple[int, int]]:
    """The ranges of passages that make the tallest column shortest."""
    if columns == 1:
        return [(start, len(heights))]
    ends = range(start + 1, len(heights) - columns + 2)
    splits = ([(start, end), *_balanced(heights, columns - 1, end)] for end in ends)
    return min(splits, key=lambda split: max(sum(heights[a:b]) for a, b in split))
