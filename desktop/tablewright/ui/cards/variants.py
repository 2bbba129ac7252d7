"""The form of a component whose copies can differ from it, as an advancement's do by slot."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import QRegularExpression, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPixmap, QRegularExpressionValidator
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit

from tablewright.engine.packs.reader import expected
from tablewright.engine.schema import Either, Field, Group, Nothing, Whole, fields_of
from tablewright.ui.cards.compound_controls import Fields, Part, Tabled
from tablewright.ui.cards.controls import Control
from tablewright.ui.cards.field_usage import caption
from tablewright.ui.cards.image_controls import ImageControl
from tablewright.ui.widgets.basic import column, label
from tablewright.ui.widgets.event_errors import reports_errors

_CENTRE = Qt.AlignmentFlag.AlignCenter
# The row of the component's own values.
ALL = ""


def variants_of(cls: type[Struct]) -> dict[str, type[Struct]]:
    """The fields that hold nothing but optional replacements for the type's other fields."""
    return {
        field.name: field.shape.cls
        for field in fields_of(cls).values()
        if isinstance(field.shape, Group)
        and all(
            key in fields_of(cls)
            and isinstance(inner.shape, Either)
            and Nothing() in inner.shape.options
            for key, inner in fields_of(field.shape.cls).items()
        )
    }


def _no_scan() -> Control:
    (control := ImageControl("Scan")).set_value("")
    return control


@reports_errors
class Cell(QLineEdit):
    """A number in a grid, or nothing. Typing replaces it, and the arrow keys change rows."""

    moved, entered = Signal(int), Signal()

    def __init__(self, name: str, shape: Whole) -> None:
        super().__init__()
        self._shape = shape
        self.setAccessibleName(name)
        self.setProperty("role", "cell")
        self.setAlignment(_CENTRE)
        self.setMinimumWidth(40)
        self.setValidator(QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,3}"), self))

    def number(self) -> int | None:
        if not self.text().strip("-"):
            return None
        if not self._shape.least <= (number := int(self.text())) <= self._shape.most:
            raise ValueError(
                f"{self.accessibleName()} cannot be {number}; give {expected(self._shape)}"
            )
        return number

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.entered.emit()
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.moved.emit(1 if event.key() == Qt.Key.Key_Down else -1)
        else:
            super().keyPressEvent(event)


class VariantForm(Control):
    """A grid with a column for each number and a row for each variant, and the rest below it."""

    def __init__(
        self,
        variants: Mapping[str, type[Struct]],
        numbers: Sequence[Field],
        others: Sequence[Part],
        symbol: Callable[[str], QPixmap | None],
    ) -> None:
        super().__init__()
        self._variants, self._numbers = variants, numbers
        # The row that was last typed in, which is the copy to preview.
        self.variant = ALL
        self.cells: dict[tuple[str, str], Cell] = {}
        self._varied = [
            part
            for part in others
            if all(part.key in cls.__struct_fields__ for cls in variants.values())
        ]
        own = [*map(self._own_part, self._varied)]
        if all("scan" in cls.__struct_fields__ for cls in variants.values()):
            self._varied.append(Part("scan", "Scans", _no_scan))
            make = partial(Tabled, {name: caption(name) for name in variants}, _no_scan)
            own.append(Part(("own", "scan"), "Own scans", make, {}, rare=True, simple=False))
        self.shared = Fields([*others, *own], dict, spacious=True)
        self.shared.changed.connect(self.tell)
        advice = label(
            "Fill a slot’s cell only where its copy differs from the first row.", "quiet"
        )
        self.setLayout(column(self._grid(symbol), advice, self.shared, spacing=8))

    def value(self) -> dict[str, Any]:
        values: dict[Any, Any] = self.shared.value()
        own = {part.key: values.pop(("own", part.key)) for part in self._varied}
        rows: dict[str, dict[str, Any]] = {name: {} for name in (ALL, *self._variants)}
        for (name, field), cell in self.cells.items():
            rows[name][field] = cell.number()
        values |= {field: number or 0 for field, number in rows[ALL].items()}
        for name, cls in self._variants.items():
            values[name] = cls(**rows[name], **{key: own[key].get(name) for key in own})
        return values

    def set_value(self, value: Any) -> None:
        for (name, field), cell in self.cells.items():
            number = getattr(getattr(value, name), field) if name else getattr(value, field) or None
            cell.setText("" if number is None else str(number))
        values = {part.key: getattr(value, str(part.key), None) for part in self.shared.parts}
        for part in self._varied:
            own = {name: getattr(getattr(value, name), part.key) for name in self._variants}
            values["own", part.key] = {name: v for name, v in own.items() if v is not None}
        self.shared.set_value(values)

    def _own_part(self, part: Part) -> Part:
        def starting_from_shared() -> Control:
            control = part.make()
            with suppress(ValueError):
                control.set_value(self.shared.controls[part.key].value())
            return control

        part.rare = False
        captions = {name: caption(name) for name in self._variants}
        make = partial(Tabled, captions, starting_from_shared)
        return Part(("own", part.key), f"Own {part.caption.lower()}", make, {}, simple=False)

    def _grid(self, symbol: Callable[[str], QPixmap | None]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(4)
        for place, field in enumerate(self._numbers, 1):
            if picture := symbol(field.key):
                grid.addWidget(icon := QLabel(), 0, place, _CENTRE)
                icon.setPixmap(picture)
            grid.addWidget(label(caption(field.key), "quiet"), 1, place, _CENTRE)
            grid.setColumnStretch(place, 1)
        for line, name in enumerate((ALL, *self._variants), 2):
            heading = caption(name) or "All slots"
            grid.addWidget(label(heading, "field" if name else "field-heading"), line, 0)
            for place, field in enumerate(self._numbers, 1):
                if name and field.name not in self._variants[name].__struct_fields__:
                    continue
                assert isinstance(field.shape, Whole)
                cell = Cell(caption(f"{name} {field.key}"), field.shape)
                cell.setPlaceholderText("·")
                cell.textChanged.connect(partial(self._typed, name, field.name))
                cell.moved.connect(partial(self._move, name, field.name))
                cell.entered.connect(partial(self._enter, name))
                self.cells[name, field.name] = cell
                grid.addWidget(cell, line, place)
        return grid

    def _typed(self, name: str, field: str, text: str) -> None:
        for variant in self._variants if name == ALL else ():
            if cell := self.cells.get((variant, field)):
                cell.setPlaceholderText(text or "·")
        self.tell()

    def _enter(self, name: str) -> None:
        if name != self.variant:
            self.variant = name
            self.tell()

    def _move(self, name: str, field: str, by: int) -> None:
        rows = [ALL, *self._variants]
        if cell := self.cells.get((rows[(rows.index(name) + by) % len(rows)], field)):
            cell.setFocus(Qt.FocusReason.TabFocusReason)
