"""Phones for the tests: bare sockets that record all they get, and pages in a real browser."""

import time
from itertools import count

import msgspec
from PySide6.QtCore import QCoreApplication, QObject
from websockets.frames import Opcode

import tablewright
from tablewright.engine.moves import Move
from tablewright.engine.seats import COLOURS, Seat
from tablewright.phones.visitor import Visitor
from tablewright.ui.phones.switch import PhoneSwitch
from tests.host.support import started

NAMES = ("Anna", "Ben", "Cleo", "Dev", "Edie", "Finn")
UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}
# Lets a test tap as fast as it can without that counting as a double tap.
_HURRY = "{ let ticks = 0; performance.now = () => (ticks += 1000); }"


def dealt(game, controllers=3, seed=1, **options):
    controllers = ["human"] * controllers if isinstance(controllers, int) else controllers
    seats = list(map(Seat, NAMES, COLOURS, controllers))
    return tablewright.new_match(game, seats, seed, options)


def safe_to_push():
    """A game of Mystic Vale whose first player can push, and is then offered it again."""
    for seed in count(1):
        twin = (match := dealt("mystic-vale", 2, seed)).copy()
        if Move("push") in twin.legal_moves():
            twin.play("push")
            if twin.to_move == match.to_move and Move("push") in twin.legal_moves():
                return match
    return None


def settle():
    QCoreApplication.processEvents()


def until(done):
    deadline = time.monotonic() + 60
    while not (result := done()):
        assert time.monotonic() < deadline, "waited in vain"
        settle()
        time.sleep(0.001)
    return result


def cards_on(screen):
    return [card for row in screen["tableau"].get("rows", ()) for card in row["cards"]]


def moves_on(screen):
    uses = [use for card in cards_on(screen) for use in card.get("uses", ())]
    return {use["move"] for use in (*uses, *screen["tableau"].get("buttons", ()))}


class Socket(Visitor):
    """Keeps the screen and the log as the page would, and every frame in `heard`."""

    def __init__(self, link, origin=None):
        self.heard, self.screen, self.log, self.refusals, self.pongs = [], None, [], [], 0
        super().__init__(link, settle, origin)

    def take(self, frame):
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY):
            self.heard.append(bytes(frame.data))
        super().take(frame)
        while self.messages:
            message = self.messages.popleft()
            if message["is"] == "show":
                self.screen = message["screen"]
                self.log[message["keep"] :] = message["lines"]
            elif message["is"] == "refused":
                self.refusals.append(message["reason"])
            else:
                self.pongs += 1

    def join(self):
        self.send("hello", key=self.key)
        self.wait(lambda: self.screen)
        return self

    def ping(self):
        """Returns once the server has dealt with all that was sent before."""
        pongs = self.pongs
        self.send("ping")
        self.wait(lambda: self.pongs > pongs)

    def tap(self, kind, **fields):
        self.send(kind, **{"turn": self.screen.get("turn", 0)} | fields)
        self.ping()

    def farewell(self):
        self.wait(lambda: self.protocol.close_rcvd)
        return self.protocol.close_rcvd.code


class Room:
    def __init__(self):
        self._owner = QObject()
        self.switch = PhoneSwitch(self._owner)
        self.switch.turn_on("127.0.0.1", 0)
        self.party, self.host, self.sockets = self.switch.party, None, []

    def play(self, match):
        self.host, _ = started(match)
        self.switch.attach(self.host)
        return self.host

    def open(self, link, origin=None):
        self.sockets.append(Socket(link, origin))
        return self.sockets[-1]

    def join(self, *seats):
        phones = [self.open(self.switch.links()[seat]).join() for seat in seats]
        self.catch_up(*phones)
        return phones

    def catch_up(self, *phones):
        for phone in phones:
            # The first answer can overtake a screen that is just being handed over.
            phone.ping()
            phone.ping()

    def close(self):
        for phone in self.sockets:
            phone.socket.close()
        self.switch.turn_off()


class Page:
    """A phone-sized page with a touch screen."""

    def __init__(self, chromium, link, hurried=True, scale=1):
        self.context = chromium.new_context(
            viewport=UPRIGHT,
            device_scale_factor=scale,
            is_mobile=True,
            has_touch=True,
            reduced_motion="reduce",
        )
        self.page, self.errors, self.fetched = self.context.new_page(), [], []
        if hurried:
            self.page.add_init_script(_HURRY)
        self.page.on("pageerror", self._note)
        self.page.on("console", lambda said: said.type == "error" and self._note(said.text))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self.page.goto(link)

    def _note(self, error):
        self.errors.append(str(error))

    def wait_for(self, selector):
        until(lambda: self.has(selector))

    def has(self, selector):
        return self.page.evaluate("(s) => !!document.querySelector(s)", selector)

    def text(self, selector):
        return self.page.locator(selector).first.inner_text()

    def spot(self, selector):
        """The middle of that element, scrolled into sight; None if it is absent or covered."""
        return self.page.evaluate(
            """(selector) => {
                const found = document.querySelector(selector);
                if (!found) return null;
                found.scrollIntoView({block: "nearest"});
                const box = found.getBoundingClientRect();
                const x = box.x + box.width / 2, y = box.y + box.height / 2;
                return found.contains(document.elementFromPoint(x, y)) ? [x, y] : null;
            }""",
            selector,
        )

    def touch(self, selector):
        spot = self.spot(selector)
        assert spot, f"{selector} cannot be touched"
        self.page.touchscreen.tap(*spot)

    def make(self, screen, move):
        """Tap the move's button, or its card and then its use."""
        use = f'[data-move="{move}"]'
        if any(button["move"] == move for button in screen["tableau"].get("buttons", ())):
            return self.touch(f"#buttons {use}")
        row, card, place = next(
            (row, card, offered.get("place"))
            for row in screen["tableau"]["rows"]
            for card in row["cards"]
            for offered in card.get("uses", ())
            if offered["move"] == move
        )
        if not self.has(tile := f'#shelves [data-key="{card["key"]}"]'):
            self.touch(f"[data-tab={'shared' if row.get('shared') else 'own'}]")
        self.touch(tile)
        if place and not self.has(f"#sheet {use}"):
            self.touch(f'#sheet [data-key="{place}"]')
        return self.touch(f"#sheet {use}")


class Browsers:
    """Pages beside the real window."""

    def __init__(self, chromium, window):
        self.chromium, self.window, self.pages = chromium, window, {}
        window.phones.turn_on("127.0.0.1", 0)

    @property
    def host(self):
        return self.window.game.host

    def join(self, *seats, **keywords):
        for seat in seats:
            page = self.pages[seat] = Page(
                self.chromium, self.window.phones.links()[seat], **keywords
            )
            page.wait_for("body[data-turn]")
        return [self.pages[seat] for seat in seats]

    def screen(self, seat):
        """What the seat's page shows, once it has caught up."""
        party = self.window.phones.party
        screen = msgspec.json.decode(
            msgspec.json.encode(party.clients[seat].screen(self.host, party.seats))
        )
        self.pages[seat].wait_for(
            f'body[data-turn="{screen.get("turn", 0)}"][data-status={screen["status"]}]'
        )
        return screen

    def make(self, seat, move):
        host = self.host
        before = (host.revision, dict(host.chosen))
        self.pages[seat].make(self.screen(seat), str(move))
        until(lambda: (host.revision, host.chosen) != before)

    def close(self):
        errors = [error for page in self.pages.values() for error in page.errors]
        for page in self.pages.values():
            page.context.close()
        self.window.phones.turn_off()
        assert errors == []
