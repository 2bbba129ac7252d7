"""All of one game's components, with the chosen one large and what can be done to it."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QWidget

from tablewright.engine.errors import DataError
from tablewright.ui.cards.gallery import Filters, Gallery
from tablewright.ui.cards.pack_editor import Entry, PackEditor
from tablewright.ui.cards.preview import CardPainter, Preview
from tablewright.ui.widgets.basic import (
    Button,
    EnterActivates,
    column,
    confirm,
    label,
    message_box,
    row,
)


class GamePage(QWidget):
    # The entries to go through, and the place of the first.
    customise_wanted = Signal(object, int)

    def __init__(self, pack_editor: PackEditor, card_painter: CardPainter) -> None:
        super().__init__()
        self._pack_editor = pack_editor
        self.filters, self.gallery, self.preview = (
            Filters(),
            Gallery(card_painter),
            Preview(card_painter),
        )
        self.count = label(role="quiet")
        self.customise = Button("Customise", self._customise, "primary")
        self.copy = Button("New copy", self._copy)
        self.copy.setToolTip("Start a home-made component from this one")
        self.remove = Button("Remove", self._remove)
        self.restore = Button("Restore", self._restore)
        self.restore.setToolTip("Go back to the built-in values")
        top = row(self.filters, self.count)
        top.setStretch(0, 1)
        top.setContentsMargins(12, 8, 14, 8)
        actions = column(self.customise, row(self.copy, self.remove, self.restore, spacing=6))
        actions.setContentsMargins(12, 6, 12, 10)
        side = QFrame()
        side.setProperty("role", "showcase")
        side.setLayout(column(self.preview, actions, spacing=0))
        body = row(column(top, self.gallery, spacing=0), side, spacing=0)
        body.setStretch(0, 72)
        body.setStretch(1, 28)
        self.setLayout(body)
        self.setFocusProxy(self.filters.search)
        self.filters.set_entries(list(pack_editor.entries()))
        self.filters.changed.connect(lambda: self._list(None))
        self.filters.search.returnPressed.connect(self.gallery.setFocus)
        self.gallery.chosen.connect(self._present)
        EnterActivates(self.gallery)
        self.gallery.activated.connect(self.customise.click)
        QShortcut(QKeySequence.StandardKey.Find, self, self.filters.search.setFocus)
        self._list(None)

    def refresh(self, key: tuple[str, str] | None = None) -> None:
        current = self.gallery.current
        self.filters.set_entries(list(self._pack_editor.entries()))
        self._list(key or (current.key if current else None))

    def _list(self, key: tuple[str, str] | None) -> None:
        found = self.filters.found()
        self.gallery.show_entries(found, key)
        self.count.setText(f"{len(found)} shown")

    def _present(self) -> None:
        self.preview.present(entry := self.gallery.current)
        editable = entry is not None and not self._pack_editor.error
        for button in (self.customise, self.copy, self.remove):
            button.setEnabled(editable and not (entry and entry.removed))
        self.restore.setEnabled(editable and bool(entry and entry.original and entry.in_pack))

    def _customise(self) -> None:
        if entry := self.gallery.current:
            present = [other for other in self.gallery.entries if not other.removed]
            self.customise_wanted.emit(present, [other.key for other in present].index(entry.key))

    def _copy(self) -> None:
        if entry := self.gallery.current:
            self.customise_wanted.emit([self._pack_editor.copy_of(entry)], 0)

    def _remove(self) -> None:
        if entry := self.gallery.current:
            self._change(entry, "Remove", lambda: self._pack_editor.remove(entry))

    def _restore(self) -> None:
        if (entry := self.gallery.current) and (original := entry.original):
            self._change(entry, "Restore", lambda: self._pack_editor.save(entry.section, original))

    def _change(self, entry: Entry, verb: str, change: Callable[[], None]) -> None:
        def go_ahead() -> None:
            try:
                change()
            except DataError as error:
                message_box(self, f"Cannot {verb.lower()} it", str(error)).open()
            self.refresh()

        if entry.in_pack and not entry.removed:
            question = f"{verb} {entry.component.name}? What this pack says about it is lost."
            confirm(self, verb, question, verb, go_ahead)
        else:
            go_ahead()
