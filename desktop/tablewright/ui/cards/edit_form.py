"""The form beside a live preview, for one component after another."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import structs
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QSpinBox, QWidget

from tablewright.engine.components import Component
from tablewright.engine.errors import DataError
from tablewright.engine.files import limits
from tablewright.engine.packs.loading import same_values
from tablewright.engine.schema import Text
from tablewright.ui.cards.controls import Control, Tick, Words
from tablewright.ui.cards.field_usage import FieldUsage, caption, summary
from tablewright.ui.cards.form_builder import FormBuilder
from tablewright.ui.cards.image_controls import EmblemControl, ImageControl
from tablewright.ui.cards.pack_editor import Entry, PackEditor, with_source
from tablewright.ui.cards.preview import CardPainter, Preview
from tablewright.ui.cards.variants import Cell, VariantForm
from tablewright.ui.widgets.basic import Button, clear, column, label, row, scrolling
from tablewright.ui.widgets.event_errors import reports_errors


@reports_errors
class EditForm(QWidget):
    """Leaving a component saves it. One that cannot be saved is not left unless it is reverted."""

    finished = Signal()
    values: Control
    entry: Entry

    def __init__(
        self, pack_editor: PackEditor, card_painter: CardPainter, entries: Sequence[Entry], at: int
    ) -> None:
        super().__init__()
        self._pack_editor, self._card_painter, self._usage = (
            pack_editor,
            card_painter,
            FieldUsage(pack_editor.built_in),
        )
        self._entries, self._at, self._loading = list(entries), at, False
        self.preview, self._image = Preview(card_painter), ImageControl()
        self.appearance: dict[str, Control] = {
            "name": Words("Name", limits.NAME_LENGTH),
            "emblem": EmblemControl(),
            "image": self._image,
            "scan": ImageControl("Scan"),
            "note": Words("Note", Text().longest),
        }
        self.printed = Tick("Checked against the printed game")
        for control in (*self.appearance.values(), self.printed):
            control.changed.connect(self._preview)
        self.problem, self.place = label(role="warning", wrap=True), label()
        self.status, self._help = label(role="quiet"), label(role="quiet", wrap=True)
        self.previous = Button("Previous", lambda: self.step(-1))
        self.next = Button("Next", lambda: self.step(1), "primary")
        self.revert = Button("Revert", self._revert)
        self.done = Button("Done", self.finish)
        for button, keys in ((self.previous, "Shift+Enter"), (self.next, "Enter")):
            button.setToolTip(f"Save, and go to the {button.text().lower()} one ({keys})")
        keys = QKeySequence("Ctrl+Enter").toString(QKeySequence.SequenceFormat.NativeText)
        self.printed.setToolTip(f"{keys} ticks this, saves and goes to the next one")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        QShortcut(QKeySequence.StandardKey.Save, self, self.save)
        self.setAcceptDrops(True)
        self._lay_out()
        self._load(self._entries[at])

    def draft(self) -> Entry:
        """What is entered now, or ValueError."""
        appearance = {name: control.value() for name, control in self.appearance.items()}
        if not appearance["name"]:
            raise ValueError("the name is empty; give one")
        old = self.entry.component
        new = type(old)(**structs.asdict(old) | appearance | self.values.value())
        printed = self.printed.value() and not self.printed.isHidden()
        return self._pack_editor.tried(self.entry, with_source(new, self.entry, printed))

    def save(self) -> bool:
        try:
            if (component := self.draft().component) == self._stored():
                return True
            self._pack_editor.save(self.entry.section, component)
        except (ValueError, DataError) as error:
            self._complain(f"Not saved: {error}")
            return False
        self.status.setText(f"Saved {component.name}")
        # The pack now has its own copy of the image, and may have dropped the note.
        self._show_appearance(self._pack_editor.entry(*self.entry.key) or self.entry)
        return True

    def step(self, by: int) -> None:
        if 0 <= self._at + by < len(self._entries):
            if self.save():
                self._at += by
                self._load(self._entries[self._at])
        elif by > 0:
            self.finish()

    def finish(self) -> None:
        if self.save():
            self.finished.emit()

    def follow_pack(self) -> None:
        """Show what was changed outside the app, unless that would lose what was typed here."""
        if self._is_untouched() and self._stored() not in (None, self.entry.component):
            self._load(self.entry)
        else:
            self._preview()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self.printed.set_value(True)
            self.step(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        elif event.key() == Qt.Key.Key_Escape:
            self.finish()
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()[:1]):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self._image.take(event.mimeData().urls()[0].toLocalFile())

    def _lay_out(self) -> None:
        name, emblem, image, scan, note = self.appearance.values()
        name.setProperty("role", "name")
        self._form, page = column(), QWidget()
        heading, footing = row(name, emblem, image, scan), row(label("Note", "field"), note)
        heading.setStretch(0, 1)
        footing.setStretch(1, 1)
        self._page = column(heading, self._help, self._form, None, footing, spacing=10)
        self._page.setContentsMargins(18, 14, 14, 10)
        page.setLayout(self._page)
        self._scroller = scrolling(page)
        self._scroller.setProperty("role", "form")
        self.problem.setContentsMargins(18, 6, 14, 6)
        bar = QFrame()
        bar.setProperty("role", "bar")
        buttons = self.printed, self.revert, self.previous, self.next
        bar.setLayout(line := row(self.done, self.place, self.status, *buttons, spacing=12))
        line.setStretch(2, 1)
        line.setContentsMargins(14, 8, 14, 8)
        body = row(self.preview, column(self._scroller, self.problem, spacing=0), spacing=0)
        body.setStretch(0, 28)
        body.setStretch(1, 72)
        self.setLayout(column(body, bar, spacing=0))

    def _stored(self) -> Component | None:
        stored = self._pack_editor.entry(*self.entry.key)
        return stored.component if stored and not stored.removed else None

    def _load(self, entry: Entry) -> None:
        entry = self._pack_editor.entry(*entry.key) or entry
        cls = type(entry.component)
        self.values = FormBuilder(
            entry.components, self._usage, self._card_painter.symbol
        ).values_form(cls)
        self.values.set_value(entry.component)
        self.values.changed.connect(self._preview)
        clear(self._form)
        self._form.addWidget(self.values)
        self._help.setText(summary(cls))
        self._help.setVisible(bool(self._help.text()))
        self.place.setText(f"{self._at + 1} of {len(self._entries)} · {caption(entry.section)}")
        self.previous.setEnabled(self._at > 0)
        self.next.setText("Next" if self._at + 1 < len(self._entries) else "Finish")
        self._show_appearance(entry)
        self._scroller.verticalScrollBar().setValue(0)
        QTimer.singleShot(0, self, self._focus_first_number)

    def _show_appearance(self, entry: Entry) -> None:
        self.entry, card, self._loading = entry, entry.component, True
        for name, control in self.appearance.items():
            control.set_value(getattr(card, name))
        # Built-in values that are the printed ones need nobody's word for it.
        old = entry.original
        self.printed.setHidden(bool(old and old.source == "printed" and same_values(card, old)))
        self.printed.set_value(card.source == "printed")
        self._as_loaded, self._loading = self._entered(), False
        self.preview.present(entry)
        self._preview()

    def _entered(self) -> object:
        try:
            return [c.value() for c in (*self.appearance.values(), self.printed, self.values)]
        except ValueError as error:
            return str(error)

    def _is_untouched(self) -> bool:
        return self._entered() == self._as_loaded

    def _revert(self) -> None:
        if self._stored() is None:
            self.finished.emit()
        else:
            self._load(self.entry)

    def _preview(self) -> None:
        if self._loading:
            return
        try:
            variant = self.values.variant if isinstance(self.values, VariantForm) else ""
            self.preview.present(self.draft(), variant)
            self._complain("")
        except ValueError as error:
            self._complain(str(error))
        self.revert.setEnabled(not self._is_untouched() or self._stored() is None)
        stops = [
            *_tab_stops(self._page),
            self.printed.box,
            self.next,
            self.previous,
            self.revert,
            self.done,
        ]
        for one, other in pairwise(stops):
            QWidget.setTabOrder(one, other)

    def _complain(self, text: str) -> None:
        lines = text.splitlines()[:4]
        self.problem.setText("\n".join(line[:1].upper() + line[1:] for line in lines))
        self.problem.setVisible(bool(text))

    def _focus_first_number(self) -> None:
        numbers = (stop for stop in _tab_stops(self._form) if isinstance(stop, QSpinBox | Cell))
        next(numbers, self.next).setFocus(Qt.FocusReason.TabFocusReason)


def _tab_stops(layout: QLayout) -> Iterator[QWidget]:
    """In reading order, which is not the order in which they were made."""
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        widget = item.widget()
        if widget and widget.focusPolicy() & Qt.FocusPolicy.TabFocus:
            yield widget
        elif inner := widget.layout() if widget else item.layout():
            yield from _tab_stops(inner)
