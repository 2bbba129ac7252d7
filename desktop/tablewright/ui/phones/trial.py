"""The self-test's check of phones: a visitor on this machine joins, gets a picture and moves."""

from collections.abc import Callable
from http.client import HTTPConnection
from urllib.parse import urlsplit

from PySide6.QtGui import QImage

from tablewright.engine.errors import TablewrightError
from tablewright.host.host import Host
from tablewright.phones.visitor import Visitor
from tablewright.ui.phones.addresses import local_addresses
from tablewright.ui.phones.qr_code import qr_image
from tablewright.ui.phones.switch import PhoneSwitch


def try_phones(switch: PhoneSwitch, host: Host, settle: Callable[[], None]) -> str:
    """For a new game whose first human has a button to press. `settle` runs Qt's events."""
    switch.turn_on("127.0.0.1", 0)
    try:
        link = switch.links()[host.privacy.focus]
        page, png = _fetch_page(link), _join_and_move(Visitor(link, settle), host)
    finally:
        switch.turn_off()
    code = qr_image(link, 200)
    checks = {
        "the page was not served": b"phone.js" in page,
        "a picture did not arrive": not QImage.fromData(png).isNull(),
        "the QR code is blank": len({code.pixel(at, at) for at in range(code.width())}) == 2,
    }
    if failures := [failure for failure, passed in checks.items() if not passed]:
        raise TablewrightError("; ".join(failures))
    return f"the page, a picture, a move and a QR code; networks found: {len(local_addresses())}"


def _fetch_page(link: str) -> bytes:
    web = HTTPConnection(urlsplit(link).netloc, timeout=60)
    web.request("GET", "/")
    return web.getresponse().read()


def _join_and_move(phone: Visitor, host: Host) -> bytes:
    with phone.socket:
        phone.send("hello", key=phone.key)
        screen = phone.receive()["screen"]
        emblem = screen["tableau"]["look"]["emblem"]["id"]
        phone.send("pictures", ids=[emblem])
        phone.send("play", turn=screen["turn"], move=screen["tableau"]["buttons"][0]["move"])
        phone.wait(lambda: host.position.moves and emblem in phone.pictures)
    return phone.pictures[emblem]
