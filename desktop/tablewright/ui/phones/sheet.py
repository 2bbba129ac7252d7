"""Use phones: a code for each human seat, and what to do if a phone cannot get in."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QPixmap
from PySide6.QtWidgets import QComboBox, QDialog, QFrame, QLabel, QLayout, QWidget

from tablewright.engine.errors import TablewrightError
from tablewright.engine.seats import Seat
from tablewright.phones.client import Client
from tablewright.ui.painting.faces import Icon, SeatMark
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.phones import addresses
from tablewright.ui.phones.qr_code import qr_image
from tablewright.ui.phones.switch import PhoneSwitch
from tablewright.ui.widgets.basic import Button, clear, column, face_pixmap, label, row

_CODE, _CARD, _GAP, _NARROWEST = 164, 188, 8, 680
_HOW = (
    "Point your phone's camera at your own code. Your cards open in its browser, with no app and "
    "no internet. A seat without a phone plays here as usual."
)
_TROUBLE = (
    "If the page does not open: put the phone on the same Wi-Fi as this computer, and turn off its "
    "VPN. Guest and hotel networks keep devices apart, so use the main network, or join this "
    "computer to a phone's hotspot. If this computer has a firewall, let Tablewright accept "
    "connections on private networks{port}."
)


class PhoneSheet(QDialog):
    def __init__(self, switch: PhoneSwitch, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Use phones")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._switch = switch
        self.cards: dict[int, SeatCard] = {}
        self._cards = row(spacing=_GAP)
        self.failure, self._trouble = label(role="warning", wrap=True), label("", "quiet", True)
        self.networks = QComboBox()
        self.networks.setAccessibleName("Network")
        self.networks.activated.connect(lambda _: self._turn_on(self.networks.currentData()))
        self._again = Button("Try again", self._turn_on)
        self.off = Button("Turn phones off", self._turn_off)
        done = Button("Done", self.accept, "primary")
        buttons = row(self.networks, self._again, None, self.off, done)
        heading, self._how = label("Your hand on your phone", "title"), label(_HOW, wrap=True)
        page = column(
            heading, self._how, self.failure, self._cards, self._trouble, buttons, spacing=12
        )
        page.setContentsMargins(22, 14, 22, 16)
        self.setLayout(page)
        page.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        switch.changed.connect(self._show_seats)
        if not switch.party:
            self._turn_on()
        self._show_seats()
        done.setFocus()

    def _turn_on(self, address: str = "") -> None:
        self.failure.clear()
        try:
            if not (self._switch.party and address == self._switch.address):
                self._switch.turn_on(address)
        except TablewrightError as error:
            self.failure.setText(str(error))
        self._show_seats()

    def _turn_off(self) -> None:
        self._switch.turn_off()
        self.accept()

    def _show_seats(self) -> None:
        party, links = self._switch.party, self._switch.links()
        clear(self._cards)
        self.cards = {}
        self._cards.addStretch()
        for seat, client in party.clients.items() if party else ():
            assert party
            take_back = partial(party.take_back, seat)
            self.cards[seat] = SeatCard(party.seats[seat], client, links[seat], take_back)
            self._cards.addWidget(self.cards[seat])
        if party and not links:
            self._cards.addWidget(
                label("Every seat is a bot's, so nobody needs a phone.", "prompt")
            )
        self._cards.addStretch()
        self.failure.setVisible(bool(self.failure.text()))
        self._trouble.setText(_TROUBLE.format(port=f" (TCP port {party.port})" if party else ""))
        for text in (self._how, self.failure, self._trouble):
            text.setFixedWidth(max(_NARROWEST, len(links) * (_CARD + _GAP) - _GAP))
        self._again.setVisible(not party)
        self.off.setVisible(bool(party))
        self._list_networks()

    def _list_networks(self) -> None:
        self.networks.clear()
        for address, name in addresses.local_addresses():
            self.networks.addItem(f"Network: {name}, {address}", address)
        self.networks.setCurrentIndex(self.networks.findData(self._switch.address))
        self.networks.setVisible(self.networks.count() > 1 and self.networks.currentIndex() >= 0)


class SeatCard(QFrame):
    """Once its link has been opened, neither the link nor its code is shown again."""

    def __init__(self, seat: Seat, client: Client, link: str, take_back: partial[None]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setFixedWidth(_CARD)
        mark, name = label(), label(seat.name, "prompt", wrap=True)
        mark.setPixmap(face_pixmap(SeatMark(seat.colour), 24))
        self.code = QLabel()
        self.code.setFixedHeight(_CODE)
        if client.joined:
            colour = LIVERIES[seat.colour].fill if client.connections else "#50ffffff"
            self.code.setPixmap(face_pixmap(Icon("check-mark", colour), 96))
            self.words = label(_presence(client.connections), wrap=True)
            self.button = Button("Take the seat back", take_back)
        else:
            ratio = self.devicePixelRatioF()
            pixmap = QPixmap.fromImage(qr_image(link, round(_CODE * ratio)))
            pixmap.setDevicePixelRatio(ratio)
            self.code.setPixmap(pixmap)
            self.code.setAccessibleName(f"QR code for {seat.name}")
            # In three short lines, so that even the widest key is not cut off.
            start, _, key = link.partition("#")
            self.words = label(f"{start}\n#{key[:11]}\n{key[11:]}", "quiet")
            self.button = Button("Copy the link", lambda: QGuiApplication.clipboard().setText(link))
        for part in (self.code, self.words):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.button.setAutoDefault(False)
        self.setLayout(
            card := column(row(mark, name, None), self.code, self.words, None, self.button)
        )
        card.setContentsMargins(6, 8, 6, 10)


def _presence(connections: int) -> str:
    if connections > 1:
        return f"Open in {connections} browsers"
    return "On their phone" if connections else "Asleep or out of reach"
