"""The launcher's control for choosing conclaves."""

import random
from collections.abc import Collection, Mapping

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QSizePolicy,
    QWidget,
)

from tablewright.engine.chance import Chance
from tablewright.engine.errors import TablewrightError
from tablewright.engine.title import Option
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.conclaves import (
    advised_conclaves,
    decks_of,
    drawn_conclaves,
    lacks_recommended,
    usual_conclaves,
)
from tablewright.games.mystic_vale.designs import Bearer
from tablewright.ui.boards.mystic_vale.mixes import Mixes, read_mixes, store_mix
from tablewright.ui.boards.mystic_vale.theme import THEME
from tablewright.ui.boards.mystic_vale.tiles import Tile, members_of
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.widgets.basic import Button, column, label, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.option_editor import OptionEditor

_BY_HAND, _MIX = "by hand", "mix:"
_ID = Qt.ItemDataRole.UserRole


@reports_errors
class ConclaveCards(QWidget):
    """A conclave's designs. It is as high as the largest needs, so that nothing below it shifts."""

    _ACROSS, _ROW, _TITLE = 3, 46, 24

    def __init__(self, most: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.title = ""
        self.members: tuple[Bearer, ...] = ()
        self.setFixedHeight(self._TITLE + self._ROW * -(-most // self._ACROSS) + 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = Box(0, 0, self.width(), self.height())
        title, rest = box.inset(2).cut_top(self._TITLE)
        width = rest.w / self._ACROSS
        with QPainter(self) as painter:
            ink = Ink(painter, THEME)
            ink.plate(box, ink.theme.panel, 0)
            ink.text(self.title, title, 15, ink.theme.accent, bold=True)
            for index, member in enumerate(self.members):
                down, across = divmod(index, self._ACROSS)
                place = Box(rest.x + across * width, rest.y + down * self._ROW, width, self._ROW)
                Tile(member, for_sale=True).paint(ink, place.inset(2))


@reports_errors
class ConclaveEditor(OptionEditor):
    def __init__(self, option: Option, components: MysticValeComponents) -> None:
        super().__init__()
        self._option, self._components = option, components
        self._players, self._equinox = 2, False
        self._mixes: Mixes = {}
        self.mode, self.list, self.mix_name = QComboBox(), QListWidget(), QLineEdit()
        self.contents, self.advice = (
            label(role="quiet", wrap=True),
            label(role="caution", wrap=True),
        )
        self.trouble = label(role="warning", wrap=True)
        self.draw_button = Button("Draw", self._draw)
        self.save_button, self.forget_button = (
            Button("Save", self._save),
            Button("Forget", self._forget),
        )
        self.mode.setAccessibleName(option.label)
        self.mode.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.list.setAccessibleName("Conclaves to play with")
        # It shows every row, so that the launcher's own scroller is the only one.
        self.list.setSizeAdjustPolicy(QListWidget.SizeAdjustPolicy.AdjustToContents)
        self.list.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.list.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sizes = (len(members_of(one, components)) for one in components.conclaves.values())
        most = max(sizes, default=0)
        # The cards below the list may be scrolled out of sight, so a copy follows the pointer.
        self.cards, self.beside = ConclaveCards(most, self), ConclaveCards(most, self)
        self.beside.setWindowFlag(Qt.WindowType.ToolTip)
        self.beside.setFixedWidth(360)
        self.list.installEventFilter(self)
        self.list.setMinimumWidth(120)
        self.list.setMouseTracking(True)
        self.mix_name.setAccessibleName("Name of this mix")
        self.mix_name.setPlaceholderText("Name this mix to keep it")
        self.mix_name.setMaxLength(40)
        for conclave in components.conclaves.values():
            item = QListWidgetItem(conclave.name + " · recommended" * conclave.recommended)
            item.setData(_ID, conclave.id)
            item.setCheckState(Qt.CheckState.Unchecked)
            self.list.addItem(item)
        self._chooser = QWidget()
        buttons = row(self.draw_button, self.save_button, self.forget_button, None, spacing=4)
        self._chooser.setLayout(
            column(self.list, self.cards, self.mix_name, buttons, self.contents, spacing=4)
        )
        self.setLayout(column(self.mode, self.advice, self._chooser, self.trouble, spacing=4))
        try:
            self._mixes = read_mixes()
        except TablewrightError as error:
            self.trouble.setText(str(error))
        self._list_modes(option.default)
        self.mode.activated.connect(self._take_mode)
        self.list.itemChanged.connect(self._take_tick)
        self.list.itemEntered.connect(self._show_beside)
        self.list.currentItemChanged.connect(self._show_contents)
        self.mix_name.textChanged.connect(self._refresh)
        self.mix_name.returnPressed.connect(self._save)
        self.list.setCurrentRow(0)

    def value(self) -> str:
        mode = str(self.mode.currentData())
        return mode if mode in self._option.choices else ",".join(self._ticked()) or "random"

    def set_value(self, value: str) -> None:
        if value not in self._option.choices:
            self._tick(value.split(","))
            same = (name for name, mix in self._mixes.items() if set(mix) == set(self._ticked()))
            value = next((_MIX + name for name in same), _BY_HAND)
        self._list_modes(value)

    def set_context(self, players: int, options: Mapping[str, str]) -> None:
        self._players, self._equinox = players, options.get("equinox", "off") != "off"
        self._refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.Hide):
            self.beside.hide()
        return False

    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(index) for index in range(self.list.count())]

    def _ticked(self) -> list[str]:
        return [i.data(_ID) for i in self._items() if i.checkState() == Qt.CheckState.Checked]

    def _tick(self, conclaves: Collection[str]) -> None:
        self.list.blockSignals(True)
        for item in self._items():
            ticked = item.data(_ID) in conclaves
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.list.blockSignals(False)

    def _list_modes(self, current: str) -> None:
        self.mode.clear()
        for value, text in self._option.choices.items():
            self.mode.addItem(text, value)
        self.mode.addItem("Chosen by hand", _BY_HAND)
        for name in self._mixes:
            self.mode.addItem(f"Mix: {name}", _MIX + name)
        self.mode.setCurrentIndex(max(0, self.mode.findData(current)))
        self._refresh()
        self.changed.emit()

    def _take_mode(self) -> None:
        mode = str(self.mode.currentData())
        if mode.startswith(_MIX):
            mix = self._mixes[mode.removeprefix(_MIX)]
            self._tick(mix)
            missing = [key for key in mix if key not in self._components.conclaves]
            self.trouble.setText(
                f"These cards have no conclave {listed(missing, 'or')}." * bool(missing)
            )
        if mode == _BY_HAND and not self._ticked():
            self._draw()
        self._refresh()
        self.changed.emit()

    def _take_tick(self, item: QListWidgetItem) -> None:
        self._show_contents(item)
        self._list_modes(_BY_HAND)

    def _draw(self) -> None:
        count = advised_conclaves(self._components, self._players, self._equinox)
        self._tick(drawn_conclaves(self._components, count, Chance(random.getrandbits(64))))
        self._list_modes(_BY_HAND)

    def _save(self) -> None:
        if self.save_button.isEnabled():
            name = " ".join(self.mix_name.text().split())
            self._store(name, self._ticked(), _MIX + name)

    def _forget(self) -> None:
        self._store(str(self.mode.currentData()).removeprefix(_MIX), None, _BY_HAND)

    def _store(self, name: str, conclaves: list[str] | None, mode: str) -> None:
        try:
            self._mixes = store_mix(name, conclaves)
        except TablewrightError as error:
            self.trouble.setText(str(error))
            self._refresh()
        else:
            self.trouble.clear()
            self.mix_name.clear()
            self._list_modes(mode)

    def _show_beside(self, item: QListWidgetItem) -> None:
        self._show_contents(item)
        line = self.list.viewport().mapToGlobal(self.list.visualItemRect(item).topLeft())
        self.beside.move(line - QPoint(self.beside.width() + 8, self.beside.height() // 2))
        self.beside.show()

    def _show_contents(self, item: QListWidgetItem | None) -> None:
        if item:
            conclave = self._components.conclaves[item.data(_ID)]
            for cards in (self.cards, self.beside):
                cards.title, cards.members = conclave.name, members_of(conclave, self._components)
                cards.update()
            self.contents.setText(
                f"{conclave.name}. {' '.join(self._components.describe(conclave))}"
            )

    def _refresh(self) -> None:
        mode, name = str(self.mode.currentData()), " ".join(self.mix_name.text().split())
        self._chooser.setVisible(mode not in self._option.choices)
        self.advice.setText(self._advice(mode))
        self.advice.setVisible(mode != "off")
        self.trouble.setVisible(bool(self.trouble.text()))
        self.save_button.setEnabled(bool(name and self._ticked()))
        self.save_button.setText("Replace" if name in self._mixes else "Save")
        self.forget_button.setVisible(mode.startswith(_MIX))

    def _advice(self, mode: str) -> str:
        components, ticked = self._components, self._ticked()
        advised = advised_conclaves(components, self._players, self._equinox)
        wanted = components.setup.recommended_conclaves
        if mode in self._option.choices or not ticked:
            return f"{advised} will be drawn, at least {wanted} of them recommended ones."
        lines = [f"{len(ticked)} chosen."]
        if len(ticked) < (usual := usual_conclaves(components)):
            lines.append(f"With fewer than {usual}, rows of the commons may stay short.")
        elif len(ticked) < advised:
            lines.append(f"{advised} are advised for Equinox with {self._players} players.")
        if lacks_recommended(components, ticked):
            lines.append(f"With fewer than {wanted} recommended ones, the game may be long.")
        listed_cards = len(decks_of(components, ticked)[0])
        lacking = (
            min(components.seatings[self._players].level_one, len(components.stock[0]))
            - listed_cards
        )
        if lacking > 0:
            lines.append(f"Level 1 will be made up with {counted(lacking, 'card')} from outside.")
        return " ".join(lines)
