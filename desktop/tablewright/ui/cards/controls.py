"""The form's controls for single values, and for lists of words and of cards."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from itertools import groupby
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLineEdit,
    QMenu,
    QSpinBox,
    QWidget,
)

from tablewright.engine.components import Component
from tablewright.engine.packs.yaml_nodes import as_keyword
from tablewright.engine.schema import Whole
from tablewright.ui.widgets.basic import Button, clear, column, label, literal, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.flow_layout import Flow


class Control(QWidget):
    """Edits one value. `value` raises ValueError while what is entered cannot be one."""

    changed = Signal()
    # Whether it needs lines of its own, rather than a place in a line with others.
    tall = False

    def value(self) -> Any:
        raise NotImplementedError

    def set_value(self, value: Any) -> None:
        raise NotImplementedError

    def tell(self) -> None:
        self.changed.emit()


@reports_errors
class Spinner(QSpinBox):
    """Typing replaces the number, an emptied box is zero, and the wheel scrolls the form."""

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)

    def fixup(self, text: str) -> str:
        return text if text.strip("+- ") else str(max(0, self.minimum()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


@reports_errors
class Dropdown(QComboBox):
    # It got the focus or is about to open, so a choice may follow.
    approached = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.setMaxVisibleItems(24)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.approached.emit()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self.approached.emit()
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Number(Control):
    """A `bare` one has no arrows, so that a row of them is short."""

    def __init__(self, name: str, shape: Whole, bare: bool = False) -> None:
        super().__init__()
        self.box = box = Spinner()
        if bare:
            box.setProperty("role", "bare")
            box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
            box.setFixedWidth(42)
        box.setAccessibleName(name)
        box.setRange(shape.least, shape.most)
        box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        box.valueChanged.connect(self._turned)
        self.setLayout(row(box, None, spacing=0))
        self._shade()

    def value(self) -> int:
        return self.box.value()

    def set_value(self, value: int) -> None:
        self.box.setValue(value)

    def _turned(self) -> None:
        self._shade()
        self.tell()

    def _shade(self) -> None:
        """Zeros recede, so that the values a card has can be read off at a glance."""
        if self.box.property("zero") != (zero := self.box.value() == 0):
            self.box.setProperty("zero", zero)
            if self.box.isVisible():
                self.box.style().polish(self.box)


class Tick(Control):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.box = QCheckBox(literal(name))
        self.box.setAccessibleName(name)
        self.box.setProperty("role", "field")
        self.box.toggled.connect(self.tell)
        self.setLayout(row(self.box))

    def value(self) -> bool:
        return self.box.isChecked()

    def set_value(self, value: bool) -> None:
        self.box.setChecked(value)


class Words(Control):
    def __init__(self, name: str, longest: int) -> None:
        super().__init__()
        self.box = QLineEdit()
        self.box.setAccessibleName(name)
        self.box.setMaxLength(longest)
        self.box.setMinimumWidth(170)
        self.box.textChanged.connect(self.tell)
        self.setLayout(row(self.box))
        self._given = self._shown = ""

    def value(self) -> str:
        # One line cannot show a text of several, which must survive unless it is edited.
        text = self.box.text()
        return self._given if text == self._shown else " ".join(text.split())

    def set_value(self, value: str) -> None:
        self._given, self._shown = value, " ".join(value.split())
        self.box.setText(self._shown)
        self.box.setCursorPosition(0)


class Keyword(Words):
    """An id, which a pack spells in lower case with hyphens however it was typed."""

    def value(self) -> str:
        if not (word := as_keyword(self.box.text())):
            raise ValueError(f"‘{self.box.accessibleName()}’ is empty; give one")
        return word


class OneOf(Control):
    def __init__(self, name: str, choices: Mapping[Any, str]) -> None:
        super().__init__()
        self._values = list(choices)
        self.box = Dropdown(name)
        self.box.addItems(list(choices.values()))
        self.box.currentIndexChanged.connect(self.tell)
        self.setLayout(row(self.box, None, spacing=0))

    def value(self) -> Any:
        return self._values[self.box.currentIndex()]

    def set_value(self, value: Any) -> None:
        if value not in self._values:
            self._values.append(value)
            self.box.addItem(str(value))
        self.box.setCurrentIndex(self._values.index(value))


def menu_button(text: str, name: str, fill: Callable[[QMenu], None]) -> Button:
    """A button whose menu is filled each time that it opens."""

    def open_menu() -> None:
        menu = QMenu(button)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setToolTipsVisible(True)
        fill(menu)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    button = Button(text, open_menu, "add")
    button.setAccessibleName(name)
    return button


class Chips(Control):
    """A list of keywords, in order and with repeats. A click on one takes it out."""

    def __init__(self, name: str, choices: Mapping[Any, str], icon: Callable[[Any], QIcon]) -> None:
        super().__init__()
        self._name, self._choices, self._icon = name, choices, icon
        self._values: list[Any] = []
        self.setLayout(flow := Flow(across=4))
        self._flow = flow
        self._show()

    def value(self) -> tuple[Any, ...]:
        return tuple(self._values)

    def set_value(self, value: Iterable[Any]) -> None:
        self._values = list(value)
        self._show()

    def _show(self) -> None:
        clear(self._flow)
        for index, value in enumerate(self._values):
            chip = Button(f"{self._choices[value]}  ×", partial(self._drop, index), "chip")
            chip.setIcon(self._icon(value))
            chip.setAccessibleName(f"Remove {self._choices[value]}")
            self._flow.addWidget(chip)
        self._adder = menu_button("+", f"Add to {self._name}", self._offer)
        self._flow.addWidget(self._adder)

    def _offer(self, menu: QMenu) -> None:
        for value, text in self._choices.items():
            menu.addAction(self._icon(value), literal(text), partial(self._add, value))

    def _add(self, value: Any) -> None:
        self._change([*self._values, value])

    def _drop(self, index: int) -> None:
        self._change(self._values[:index] + self._values[index + 1 :])

    def _change(self, values: list[Any]) -> None:
        self.set_value(values)
        self._adder.show()
        self._adder.setFocus()
        self.tell()


class CardList(Control):
    """Ticks for the components that a list names, under headings such as their level."""

    tall = True

    def __init__(self, cards: Iterable[tuple[str, Component]]) -> None:
        super().__init__()
        self.ticks: dict[str, QCheckBox] = {}
        self._given: tuple[str, ...] = ()
        self.setLayout(layout := column(spacing=4))
        for heading, group in groupby(cards, key=lambda card: card[0]):
            grid = QGridLayout()
            grid.setVerticalSpacing(2)
            for index, card in enumerate(sorted((c for _, c in group), key=lambda c: c.name)):
                self.ticks[card.id] = tick = QCheckBox(literal(card.name))
                tick.setAccessibleName(card.name)
                tick.setMinimumWidth(60)
                tick.toggled.connect(self.tell)
                grid.addWidget(tick, *divmod(index, 4))
            for place in range(4):
                grid.setColumnStretch(place, 1)
            if heading:
                layout.addSpacing(4)
                layout.addWidget(label(heading, "quiet"))
            layout.addLayout(grid)

    def value(self) -> tuple[str, ...]:
        ticked = [id_ for id_, tick in self.ticks.items() if tick.isChecked()]
        kept = [id_ for id_ in self._given if id_ in ticked]
        return (*kept, *(id_ for id_ in ticked if id_ not in kept))

    def set_value(self, value: Iterable[str]) -> None:
        self._given = tuple(value)
        for id_, tick in self.ticks.items():
            tick.setChecked(id_ in self._given)
