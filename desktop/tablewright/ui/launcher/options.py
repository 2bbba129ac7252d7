"""The options, house rules, display switches and card packs of one game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLabel, QSizePolicy, QWidget

from tablewright.engine.errors import DataError
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.seats import Seat
from tablewright.engine.title import Option, Title
from tablewright.ui.app.settings import LastSetup
from tablewright.ui.boards import DISPLAY_OPTIONS, board_for
from tablewright.ui.cards.pack_watch import PackWatch
from tablewright.ui.widgets.basic import breakable, clear, column, label, literal
from tablewright.ui.widgets.flow_layout import Flow
from tablewright.ui.widgets.option_editor import OptionEditor

if TYPE_CHECKING:
    from tablewright.engine.components import Components


class ChoiceEditor(OptionEditor):
    def __init__(self, option: Option) -> None:
        super().__init__()
        self.box = QComboBox()
        self.box.setAccessibleName(option.label)
        self.box.setAccessibleDescription(option.help)
        for value, text in option.choices.items():
            self.box.addItem(text, value)
        self.box.currentIndexChanged.connect(self.changed)
        self.setLayout(column(self.box))

    def value(self) -> str:
        return str(self.box.currentData())

    def set_value(self, value: str) -> None:
        self.box.setCurrentIndex(max(0, self.box.findData(value)))


class SeatListEditor(OptionEditor):
    """Ticks for the seats that an option applies to."""

    def __init__(self, option: Option) -> None:
        super().__init__()
        self._none = option.default
        self.ticks = [QCheckBox() for _ in range(6)]
        self._players = len(self.ticks)
        self.setLayout(Flow(*self.ticks))
        for tick in self.ticks:
            tick.toggled.connect(self.changed)

    def value(self) -> str:
        ticked = [str(i) for i, tick in enumerate(self.ticks[: self._players]) if tick.isChecked()]
        return ",".join(ticked) or self._none

    def set_value(self, value: str) -> None:
        for index, tick in enumerate(self.ticks):
            tick.setChecked(str(index) in value.split(","))

    def name_seats(self, seats: Sequence[Seat]) -> None:
        self._players = len(seats)
        for index, tick in enumerate(self.ticks):
            tick.setVisible(index < len(seats))
            tick.setText(literal(seats[index].name) if index < len(seats) else "")


class OptionsForm(QWidget):
    def __init__(self, title: Title, last: LastSetup, seats: Sequence[Seat]) -> None:
        super().__init__()
        self.title = title
        self.editors: dict[str, OptionEditor] = {}
        self.switches: dict[str, QCheckBox] = {}
        self.packs: dict[Path, QCheckBox] = {}
        self._seats = seats
        self._options, self._extras = QFormLayout(), column(spacing=5)
        self._options.setVerticalSpacing(5)
        self._options.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        self._options.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._options.setLabelAlignment(Qt.AlignmentFlag.AlignLeft)
        notice = [label(title.notice, "caution", wrap=True)] if title.notice else []
        # Packs come first once there are any, where a tick is seen without scrolling.
        self._pack_list, self._no_packs = column(spacing=5), column(spacing=5)
        self.setLayout(
            column(self._pack_list, *notice, self._options, self._extras, self._no_packs, None)
        )
        self._list_extras(last)
        advised = {o.key: o.advised(len(seats)) for o in title.options if o.advised}
        self._list_options(advised | last.options)

    def options(self) -> dict[str, str]:
        return {key: editor.value() for key, editor in self.editors.items()}

    def display(self) -> dict[str, str]:
        return {key: "on" if box.isChecked() else "off" for key, box in self.switches.items()}

    def chosen_packs(self) -> list[Path]:
        return [path for path, box in self.packs.items() if box.isChecked()]

    def tick(self, pack: Path) -> None:
        self._follow_packs()
        if (box := self.packs.get(pack)) and box.isEnabled():
            box.setChecked(True)

    def components(self, with_packs: bool = True) -> Components:
        from tablewright.engine.packs.loading import load_components

        return load_components(self.title, self.chosen_packs() if with_packs else [])

    def set_seats(self, seats: Sequence[Seat]) -> None:
        before, self._seats = len(self._seats), seats
        for option in self.title.options:
            # Follow the advice where it changes with the player count, and nowhere else.
            if option.advised and option.advised(before) != option.advised(len(seats)):
                self.editors[option.key].set_value(option.advised(len(seats)))
        self._inform_editors()

    def _inform_editors(self) -> None:
        options = self.options()
        for editor in self.editors.values():
            editor.set_context(len(self._seats), options)
            if isinstance(editor, SeatListEditor):
                editor.name_seats(self._seats)

    def _list_options(self, values: Mapping[str, str]) -> None:
        while self._options.rowCount():
            self._options.removeRow(0)
        self.editors = {}
        for house_rules in (False, True):
            options = [o for o in self.title.options if o.house_rule == house_rules]
            if house_rules and options:
                self._options.addRow(_heading("House rules"))
            for option in options:
                self.editors[option.key] = editor = self._editor(option)
                editor.set_value(values.get(option.key, option.default))
                self._options.addRow(label(option.label), editor)
                if option.help:
                    self._options.addRow(label(option.help, "quiet", wrap=True))
        self._inform_editors()
        for editor in self.editors.values():
            editor.changed.connect(self._inform_editors)

    def _editor(self, option: Option) -> OptionEditor:
        if option.lists == "seats":
            return SeatListEditor(option)
        if option.lists:
            try:
                components = self.components()
            except DataError:
                # Starting the game shows the error; until then the built-in lists serve.
                components = self.components(with_packs=False)
            if editor := board_for(self.title.id, components).option_editor(option):
                return editor
        return ChoiceEditor(option)

    def _list_extras(self, last: LastSetup) -> None:
        for key, text in DISPLAY_OPTIONS.get(self.title.id, {}).items():
            self.switches[key] = box = QCheckBox(literal(text))
            box.setChecked(last.display.get(key) == "on")
            self._extras.addWidget(box)
        self._list_packs(lambda path: path.name in last.packs)
        self.pack_watch = PackWatch(self)
        self.pack_watch.changed.connect(self._follow_packs)

    def _follow_packs(self) -> None:
        """A pack that has just been made is meant to be played with."""
        unwanted = [p for p, box in self.packs.items() if box.isEnabled() and not box.isChecked()]
        self._list_packs(lambda path: path not in unwanted)
        self._list_options(self.options())

    def _list_packs(self, is_wanted: Callable[[Path], bool]) -> None:
        clear(self._pack_list)
        clear(self._no_packs)
        self.packs = {}
        if packs_folder().is_dir():
            from tablewright.engine.packs.loading import installed_packs

            for pack in installed_packs(self.title):
                self.packs[pack.path] = box = QCheckBox(literal(pack.name))
                box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                box.setEnabled(not pack.error)
                box.setChecked(is_wanted(pack.path) and not pack.error)
                box.toggled.connect(lambda: self._list_options(self.options()))
                self._pack_list.addWidget(box)
                if remark := pack.error or pack.description:
                    brief = breakable("\n".join(remark.splitlines()[:3]))
                    role = "warning" if pack.error else "quiet"
                    self._pack_list.addWidget(label(brief, role, wrap=True))
                if pack.warnings and not pack.error:
                    from tablewright.ui.cards.changes_dialog import fault_lines

                    warnings = label(fault_lines(pack.warnings, 2), "warning", wrap=True)
                    self._pack_list.addWidget(warnings)
        if self.packs:
            self._pack_list.insertWidget(0, label("Card packs", "field-heading"))
        else:
            advice = "None yet. Make one under Browse the cards, or drop a zipped pack here."
            self._no_packs.addWidget(_heading("Card packs"))
            self._no_packs.addWidget(label(advice, "quiet", wrap=True))


def _heading(text: str) -> QLabel:
    heading = label(text, "heading")
    heading.setContentsMargins(0, 10, 0, 0)
    return heading
