"""The list beside the page: the table of contents, or what a search found."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, lighter, text_height
from tablewright.ui.painting.theme import Theme
from tablewright.ui.rulebook.book import Hit, Section
from tablewright.ui.widgets.event_errors import reports_errors

Index = QModelIndex | QPersistentModelIndex
_PAGE_ICONS = {"aid": "scroll-unfurled", "icons": "key", "rules": "open-book", "table": "keyboard"}


class Contents(QListWidget):
    chosen = Signal(object)

    def __init__(self, theme: Theme, size: int) -> None:
        super().__init__()
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setFixedWidth(size * 16)
        self.hits: Sequence[Hit] = ()
        self.setItemDelegate(_Line(self, theme, size))
        self.currentRowChanged.connect(self._choose)
        self.itemClicked.connect(self._choose)

    def fill(self, name: str, hits: Sequence[Hit]) -> None:
        """A hit with no excerpt is a line of the table of contents."""
        self.blockSignals(True)
        self.clear()
        self.setAccessibleName(name)
        self.hits = hits
        for hit in hits:
            item = QListWidgetItem(_title(hit.section), self)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, hit.excerpt)
        self.blockSignals(False)

    def mark(self, section: Section) -> None:
        sections = [hit.section for hit in self.hits]
        self.blockSignals(True)
        self.setCurrentRow(sections.index(section) if section in sections else -1)
        self.blockSignals(False)

    def _choose(self) -> None:
        if self.currentRow() >= 0:
            self.chosen.emit(self.hits[self.currentRow()].section)


@reports_errors
class _Line(QStyledItemDelegate):
    def __init__(self, contents: Contents, theme: Theme, size: int) -> None:
        super().__init__(contents)
        self._contents, self._theme, self._size = contents, theme, size

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        hit, size = self._contents.hits[index.row()], self._size
        if hit.excerpt:
            below = text_height(hit.excerpt, size - 2, self._contents.width() - 32)
            return QSize(1, round(size * 1.5 + below + 8))
        return QSize(1, round(size * (2.1 if self._opens_page(index.row()) else 1.5)))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        hit, size, theme = self._contents.hits[index.row()], self._size, self._theme
        ink, box = Ink(painter, theme), Box(*option.rect.getRect())  # type: ignore[attr-defined]
        chosen = QStyle.StateFlag.State_Selected in option.state  # type: ignore[attr-defined]
        if chosen:
            ink.plate(box.inset(1), lighter(theme.panel, 0.16), 6)
        section, box = hit.section, box.inset(9, 0)
        title, colour = _title(section), theme.accent if chosen else ""
        if hit.excerpt:
            line, below = box.cut_top(size * 1.5)
            ink.text(title, line, size, theme.accent, "left", bold=True)
            ink.text(hit.excerpt, below, size - 2, theme.muted, "left", wrap=True, top=True)
        elif self._opens_page(index.row()):
            icon, line = box.cut_left(size * 1.25, 8)
            ink.icon(_PAGE_ICONS[section.page], icon, theme.accent)
            ink.text(title, line, size + 1, theme.accent, "left", bold=True)
        else:
            minor = section.level > 2
            line = box.cut_left(size * (2.6 if minor else 1.75))[1]
            ink.text(title, line, size - minor, colour or (theme.muted if minor else ""), "left")

    def _opens_page(self, row: int) -> bool:
        hits = self._contents.hits
        return row == 0 or hits[row - 1].section.page != hits[row].section.page


def _title(section: Section) -> str:
    return "The rules" if (section.page, section.level) == ("rules", 1) else section.title
