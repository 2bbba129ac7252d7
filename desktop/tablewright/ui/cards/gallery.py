"""The grid of faces, and the search and filters that narrow it."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLineEdit, QListView, QStyle, QStyledItemDelegate, QWidget

from tablewright.engine.components import Component
from tablewright.engine.schema import Choice, Either, Many, Whole, fields_of, spelled
from tablewright.ui.cards.controls import Dropdown
from tablewright.ui.cards.field_usage import caption
from tablewright.ui.cards.pack_editor import Entry
from tablewright.ui.cards.preview import CardPainter
from tablewright.ui.painting.faces import Chip
from tablewright.ui.painting.felt import felt
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, faded, text_width
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.flow_layout import Flow

_Index = QModelIndex | QPersistentModelIndex
_PAD = 12
_ORIGINS: dict[str, Callable[[Entry], bool]] = {
    "Any source": lambda entry: True,
    "Stand-in values": lambda entry: entry.component.source == "stand-in",
    "Recalled values": lambda entry: entry.component.source == "recalled",
    "Printed values": lambda entry: entry.component.source == "printed",
    "In this pack": lambda entry: entry.in_pack,
}


def _plain(text: str) -> str:
    """Without case, accents or the difference between kinds of apostrophe."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'")).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _traits(component: Component, field: str) -> tuple[Any, ...]:
    value = getattr(component, field)
    return value if isinstance(value, tuple) else (value,)


class Filters(QWidget):
    """With one section chosen, each of its fields that sorts cards into kinds is a filter too."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.search = QLineEdit()
        self.search.setPlaceholderText("Search names and text")
        self.search.setAccessibleName("Search")
        self.search.setClearButtonEnabled(True)
        self.search.setMinimumWidth(230)
        self.section, self.origin = Dropdown("Kind of component"), Dropdown("Source")
        self.origin.addItems(list(_ORIGINS))
        self.facets: dict[str, Dropdown] = {}
        self._entries: Sequence[Entry] = ()
        self._flow = Flow(self.search, self.section, self.origin, across=8)
        self.setLayout(self._flow)
        self.search.textChanged.connect(self._tell)
        self.origin.currentIndexChanged.connect(self._tell)
        self.section.currentIndexChanged.connect(self._list_facets)

    def set_entries(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        counts = {"": len(entries), **Counter(entry.section for entry in entries)}
        for section, count in counts.items():
            text = f"{caption(section) or 'Everything'} ({count})"
            if (index := self.section.findData(section)) < 0:
                self.section.addItem(text, section)
            else:
                self.section.setItemText(index, text)

    def found(self) -> list[Entry]:
        section, words = self.section.currentData(), _plain(self.search.text()).split()
        found = [entry for entry in self._entries if section in ("", entry.section)]
        found = list(filter(_ORIGINS[self.origin.currentText()], found))
        for field, box in self.facets.items():
            if box.currentIndex():
                found = [e for e in found if box.currentData() in _traits(e.component, field)]
        if words:
            texts = [(entry, self._text(entry)) for entry in found]
            found = [entry for entry, text in texts if all(word in text for word in words)]
            found.sort(key=lambda e: not all(word in _plain(e.component.name) for word in words))
        return found

    def _text(self, entry: Entry) -> str:
        card = entry.component
        return _plain(" ".join([card.name, card.id, *entry.components.describe(card)]))

    def _tell(self) -> None:
        self.changed.emit()

    def _list_facets(self) -> None:
        for box in self.facets.values():
            self._flow.removeWidget(box)
            box.hide()
            box.deleteLater()
        self.facets = {}
        cards = [e.component for e in self._entries if e.section == self.section.currentData()]
        for field in fields_of(type(cards[0])).values() if cards else ():
            shape = field.shape.item if isinstance(field.shape, Many) else field.shape
            shape = shape.options[0] if isinstance(shape, Either) else shape
            is_level = isinstance(shape, Whole) and field.name == "level"
            if field.name == "source" or not (isinstance(shape, Choice) or is_level):
                continue
            values = {value for card in cards for value in _traits(card, field.name)} - {None}
            if len(values) > 1:
                self.facets[field.name] = box = Dropdown(name := caption(field.key))
                box.addItem(f"{name}: any")
                for value in sorted(values, key=spelled):
                    box.addItem(f"{name}: {caption(spelled(value))}", value)
                box.currentIndexChanged.connect(self._tell)
                self._flow.addWidget(box)
        self._tell()


@reports_errors
class Gallery(QListView):
    chosen = Signal()

    def __init__(self, card_painter: CardPainter) -> None:
        super().__init__()
        self.card_painter = card_painter
        self.entries: Sequence[Entry] = ()
        self._aspects: list[float] = []
        self._names, self._felt = QStringListModel(self), QImage()
        self.setAccessibleName("Components")
        self.setModel(self._names)
        self.setItemDelegate(_Cell(self))
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().currentChanged.connect(lambda: self.chosen.emit())

    @property
    def current(self) -> Entry | None:
        return self.entries[index.row()] if (index := self.currentIndex()).isValid() else None

    def show_entries(self, entries: Sequence[Entry], key: tuple[str, str] | None) -> None:
        """Select the entry with that key, or else the first."""
        self._names.setStringList([])
        self.entries = entries
        self._aspects = [
            picture.w / picture.h for picture in map(self.card_painter.picture, entries)
        ]
        self._names.setStringList([entry.component.name for entry in entries])
        place = next((row for row, entry in enumerate(entries) if entry.key == key), 0)
        self.setCurrentIndex(self._names.index(place))
        self.chosen.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._felt = felt(self.card_painter.theme, self.viewport().size(), self.devicePixelRatioF())
        self.scheduleDelayedItemsLayout()
        super().resizeEvent(event)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        # The felt stays put, so no part of the old picture can be reused.
        super().scrollContentsBy(dx, dy)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.drawImage(0, 0, self._felt)
            if not self.entries:
                middle = Box(0, 0, self.width(), self.height()).centred(300, 36)
                Chip("No component matches").paint(Ink(painter, self.card_painter.theme), middle)
        super().paintEvent(event)

    def cell_size(self, row: int) -> QSize:
        """Faces of one shape fill their lines exactly, and a wide face gets a wide cell."""
        room, aspect = self.viewport().width() - 4, self._aspects[row]
        width = room // max(1, round(room / ((95 + room / 11) * aspect**0.6)))
        return QSize(width, round((width - 2 * _PAD) / aspect) + 2 * _PAD)

    def updateGeometries(self) -> None:
        super().updateGeometries()
        self.verticalScrollBar().setSingleStep(30)


@reports_errors
class _Cell(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: Any, index: _Index) -> QSize:
        return self._gallery.cell_size(index.row())

    def paint(self, painter: QPainter, option: Any, index: _Index) -> None:
        card_painter, entry = self._gallery.card_painter, self._gallery.entries[index.row()]
        painter.save()
        ink, theme = Ink(painter, card_painter.theme), card_painter.theme
        cell = Box(*option.rect.getRect())
        if option.state & QStyle.StateFlag.State_Selected:
            ink.plate(cell.inset(2), faded(theme.panel, 0.75), 10, theme.accent, 2.5)
        face = card_painter.draw(
            painter, card_painter.picture(entry), cell.inset(_PAD), entry.removed
        )
        if mark := entry.mark:
            fill = "#ffc58f" if mark in ("Stand-in", "Part stand-in", "Recalled") else "#a6f0b4"
            width = text_width(mark, 12, True) + 14
            tag = Box(face.cx - width / 2, face.bottom - 5, width, 16)
            Chip(mark, fill, "#1c1608", "#1c1608").paint(ink, tag)
        painter.restore()
