"""Controls made of other controls: sets of fields, lists, effects and alternatives."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap, QStandardItemModel
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QListView, QMenu, QWidget

from tablewright.engine.schema import Many
from tablewright.engine.wording import counted
from tablewright.ui.cards.controls import Control, Dropdown, Tick, menu_button
from tablewright.ui.widgets.basic import Button, clear, column, label, row
from tablewright.ui.widgets.flow_layout import Flow


class Part(Struct):
    """One field. A `rare` one stays folded away while it has its default value."""

    key: Any
    caption: str
    make: Callable[[], Control]
    default: Any = None
    required: bool = False
    rare: bool = False
    simple: bool = True
    symbol: QPixmap | None = None


class Alternative(Struct):
    """One kind of value. `holds` tells whether a value is of that kind."""

    caption: str
    make: Callable[[], Control]
    holds: Callable[[Any], bool]
    help: str = ""
    # What a menu says of it, and whether it can work at a timing.
    gist: str = ""
    fits: Callable[[object], bool] = lambda when: True


class Fields(Control):
    """Named values in a line, with lists below. A `spacious` one has its captions on top."""

    def __init__(
        self, parts: Sequence[Part], build: Callable[[dict[Any, Any]], Any], spacious: bool = False
    ) -> None:
        super().__init__()
        self.parts, self._build, self._spacious = parts, build, spacious
        self.controls: dict[Any, Control] = {}
        self._line, self._below = Flow(across=12 if spacious else 9), QGridLayout()
        self._below.setColumnStretch(1, 1)
        self._below.setVerticalSpacing(12 if spacious else 5)
        self.more = Button("More fields" if spacious else "…", self.unfold, "add")
        self.more.setAccessibleName("More fields")
        self.more.setToolTip(", ".join(part.caption for part in parts if part.rare))
        self.setLayout(layout := column(self._line, self._below, spacing=12 if spacious else 5))
        if spacious:
            layout.addLayout(row(self.more, None))
        self._show(part for part in parts if not part.rare)

    def lead_with(self, widget: QWidget) -> None:
        self._line.put_first(widget)

    def value(self) -> Any:
        given = {key: control.value() for key, control in self.controls.items()}
        return self._build({part.key: given.get(part.key, part.default) for part in self.parts})

    def set_value(self, value: Any) -> None:
        values = {
            p.key: value.get(p.key, p.default) if isinstance(value, dict) else getattr(value, p.key)
            for p in self.parts
        }
        self._show(part for part in self.parts if values[part.key] != part.default)
        for key, control in self.controls.items():
            control.set_value(values[key])

    def unfold(self) -> None:
        self._show(self.parts)
        self.tell()

    def _show(self, parts: Iterable[Part]) -> None:
        for part in parts:
            if part.key not in self.controls:
                self.controls[part.key] = control = part.make()
                if not part.required:
                    control.set_value(part.default)
                control.changed.connect(self.tell)
                self._place(part, control)
        if not self._spacious:
            self._line.removeWidget(self.more)
            self._line.addWidget(self.more)
        self.more.setVisible(len(self.controls) < len(self.parts))

    def _place(self, part: Part, control: Control) -> None:
        in_line = part.simple and sum(other.simple for other in self.parts) > 1
        if control.tall or (self._spacious and not in_line):
            self.tall = True
            text = "" if isinstance(control, Tick) else part.caption
            name = label(text, "field-heading" if self._spacious else "field")
            line = self.parts.index(part)
            self._below.addWidget(name, line, 0, Qt.AlignmentFlag.AlignTop)
            self._below.addWidget(control, line, 1)
        elif isinstance(control, Tick) and not self._spacious:
            self._line.addWidget(control)
        else:
            self._line.addWidget(self._captioned(part, control))

    def _captioned(self, part: Part, control: Control) -> QWidget:
        cell, heading = QWidget(), row(spacing=3)
        if part.symbol:
            heading.addWidget(picture := QLabel())
            picture.setPixmap(part.symbol)
            cell.setToolTip(part.caption)
        if self._spacious:
            heading.addWidget(label(" " if isinstance(control, Tick) else part.caption, "quiet"), 1)
            heading.addStrut(24)
            cell.setLayout(column(heading, control, spacing=1))
            return cell
        if part.caption and not part.symbol:
            heading.addWidget(label(part.caption, "field"), alignment=Qt.AlignmentFlag.AlignTop)
        cell.setLayout(layout := row(heading, control, spacing=2 if part.symbol else 5))
        layout.setStretch(1, 1)
        return cell


def timing_round(control: QWidget) -> object:
    """The `when` of the nearest ability or power that holds this control, or None."""
    parent = control.parentWidget()
    while parent and not (isinstance(parent, Fields) and "when" in (p.key for p in parent.parts)):
        parent = parent.parentWidget()
    if not isinstance(parent, Fields):
        return None
    folded = next(part.default for part in parent.parts if part.key == "when")
    return parent.controls["when"].value() if "when" in parent.controls else folded


class Alternatives(Control):
    """A choice of kind, such as an effect's keyword, and then the values of that kind."""

    def __init__(self, name: str, kinds: Sequence[Alternative], tall: bool) -> None:
        super().__init__()
        self.kinds, self.tall = kinds, tall
        self.box = Dropdown(name)
        self.box.setProperty("role", "keyword")
        self.box.setSizeAdjustPolicy(Dropdown.SizeAdjustPolicy.AdjustToContentsOnFirstShow)
        for index, kind in enumerate(kinds):
            self.box.addItem(kind.caption)
            self.box.setItemData(index, kind.help, Qt.ItemDataRole.ToolTipRole)
        self.box.activated.connect(self._picked)
        self.box.approached.connect(self._hide_misfits)
        self._body = column()
        self.setLayout(self._body)
        self._inner: Control | None = None
        self._chosen = -1

    @property
    def inner(self) -> Control:
        # Made on demand, since a kind may hold more of its own family without end.
        if self._inner is None:
            self.choose(0)
        assert self._inner is not None
        return self._inner

    def value(self) -> Any:
        return self.inner.value()

    def set_value(self, value: Any) -> None:
        self.choose(next(index for index, kind in enumerate(self.kinds) if kind.holds(value)))
        self.inner.set_value(value)

    def choose(self, index: int) -> None:
        if index == self._chosen:
            return
        self._chosen, kind = index, self.kinds[index]
        self.box.setCurrentIndex(index)
        self.box.setToolTip(kind.help)
        self.box.setFixedWidth(self.box.fontMetrics().horizontalAdvance(kind.caption) + 56)
        self.box.view().setMinimumWidth(220)
        self._inner = holder = kind.make()
        holder.changed.connect(self.tell)
        if not isinstance(holder, Fields):
            inner = holder
            holder = Fields([Part("", "", lambda: inner, required=True)], dict)
        holder.lead_with(self.box)
        clear(self._body)
        self._body.addWidget(holder)

    def _hide_misfits(self) -> None:
        when, view, model = timing_round(self), self.box.view(), self.box.model()
        assert isinstance(view, QListView)
        assert isinstance(model, QStandardItemModel)
        for index, kind in enumerate(self.kinds):
            offered = kind.fits(when) or index == self._chosen
            view.setRowHidden(index, not offered)
            model.item(index).setEnabled(offered)

    def _picked(self, index: int) -> None:
        self.choose(index)
        self.box.show()
        self.box.setFocus()
        self.tell()


class Series(Control):
    """A list whose items can be added, moved and removed. `framed` items are set apart."""

    tall = True

    def __init__(
        self,
        name: str,
        shape: Many,
        noun: str,
        make: Callable[[], Control],
        kinds: Sequence[Alternative] = (),
        framed: bool = False,
    ) -> None:
        super().__init__()
        self._name, self._make, self._kinds, self._framed = name, make, kinds, framed
        self._shape, self._noun = shape, noun.lower()
        self.items: list[Control] = []
        self._lines = column(spacing=6 if framed else 4)
        if kinds:
            self.adder = menu_button(f"+ {noun}", f"Add to {name}", self._offer)
        else:
            self.adder = Button(f"+ {noun}", self.add, "add")
            self.adder.setAccessibleName(f"Add to {name}")
        self.setLayout(column(self._lines, row(self.adder, None), spacing=3))

    def value(self) -> Any:
        fewest, most = self._shape.fewest, self._shape.most
        if len(self.items) < fewest:
            raise ValueError(f"‘{self._name}’ needs at least {counted(fewest, self._noun)}")
        if most is not None and len(self.items) > most:
            raise ValueError(f"‘{self._name}’ takes no more than {most}")
        return tuple(item.value() for item in self.items)

    def set_value(self, value: Iterable[Any]) -> None:
        clear(self._lines)
        self.items = []
        for given in value:
            self._append().set_value(given)

    def add(self, kind: int = 0) -> None:
        if isinstance(item := self._append(), Alternatives):
            item.choose(kind)
        self.tell()

    def _offer(self, menu: QMenu) -> None:
        when = timing_round(self)
        for index, kind in enumerate(self._kinds):
            if kind.fits(when):
                text = f"{kind.caption}: {kind.gist[:1].lower()}{kind.gist[1:]}".rstrip(": ")
                menu.addAction(text, partial(self.add, index)).setToolTip(kind.help)

    def _append(self) -> Control:
        item, line = self._make(), QFrame()
        item.changed.connect(self.tell)
        up = Button("↑", partial(self._move_up, item), "tool")
        up.setAccessibleName(f"Move up in {self._name}")
        drop = Button("×", partial(self._remove, item), "tool")
        drop.setAccessibleName(f"Remove from {self._name}")
        line.setLayout(layout := row(item, up, drop, spacing=0))
        layout.setStretch(0, 1)
        for button in (up, drop):
            layout.setAlignment(button, Qt.AlignmentFlag.AlignTop)
        if self._framed:
            line.setProperty("role", "part")
            layout.setContentsMargins(8, 6, 2, 6)
        self.items.append(item)
        self._lines.addWidget(line)
        return item

    def _move_up(self, item: Control) -> None:
        if index := self.items.index(item):
            self.items.insert(index - 1, self.items.pop(index))
            self._lines.insertItem(index - 1, self._lines.takeAt(index))
            self.tell()

    def _remove(self, item: Control) -> None:
        index = self.items.index(item)
        self.adder.setFocus()
        del self.items[index]
        if line := self._lines.takeAt(index).widget():
            line.hide()
            line.deleteLater()
        self.tell()


class Tabled(Control):
    """Values under keys such as the three slots, each of which may be ticked or left out."""

    tall = True

    def __init__(self, captions: Mapping[Any, str], make: Callable[[], Control]) -> None:
        super().__init__()
        self.ticks: dict[Any, Tick] = {}
        self.controls: dict[Any, Control] = {}
        self._make, self._captions, self._grid = make, captions, QGridLayout()
        self._headings: dict[Any, QLabel] = {}
        self._grid.setColumnStretch(1, 1)
        for line, (key, text) in enumerate(captions.items()):
            self.ticks[key] = tick = Tick(text)
            tick.changed.connect(partial(self._toggled, key, line))
        self.setLayout(column(Flow(*self.ticks.values(), across=16), self._grid, spacing=4))

    def value(self) -> dict[Any, Any]:
        return {key: self.controls[key].value() for key, t in self.ticks.items() if t.value()}

    def set_value(self, value: Mapping[Any, Any]) -> None:
        for key, tick in self.ticks.items():
            tick.set_value(key in value)
            if key in value:
                self.controls[key].set_value(value[key])

    def _toggled(self, key: Any, line: int) -> None:
        if key not in self.controls:
            self.controls[key] = control = self._make()
            control.changed.connect(self.tell)
            self._headings[key] = label(self._captions[key], "field")
            self._grid.addWidget(self._headings[key], line, 0, Qt.AlignmentFlag.AlignTop)
            self._grid.addWidget(control, line, 1)
        for widget in (self._headings[key], self.controls[key]):
            widget.setVisible(self.ticks[key].value())
        self.tell()
