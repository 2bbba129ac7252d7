"""The column beside the University: Voters, Bell Tower, Masks and offers.

When a decision is about some of these cards, or others that lie out of sight, they are shown large
and the rest fold away.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from tablewright.games.argent.components import Deck
from tablewright.games.argent.view import VoterView
from tablewright.ui.boards.argent.faces.books import OPEN_HEIGHT, BookFace, pages_of
from tablewright.ui.boards.argent.faces.cards import BackFace
from tablewright.ui.boards.argent.faces.floors import TARGET
from tablewright.ui.boards.argent.faces.portraits import PowerFace
from tablewright.ui.boards.argent.faces.voters import VoterFace
from tablewright.ui.boards.argent.sprites import Pieces
from tablewright.ui.boards.argent.symbols import GILT, TEXT
from tablewright.ui.painting.faces import Face, Label, Plate, SeatMark, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.table.board import SHOW_SECRETS, About, Sprite
from tablewright.ui.table.sheet import Framing, headed

OFFERS: dict[Deck, str] = {"spell": "Spells", "vault": "Vault cards", "supporter": "Supporters"}
_TAB = 14
# Each shelf's share of the height, by how much its wordiest card has to say.
_SHELVES = {"bell": 43, "mask": 0, "spell": 44, "vault": 52, "supporter": 58}
_MASK_SHELVES = {1: 66, 2: 92}
_VACANT = {"mask": "domino-mask"}
_HAD = {
    "spell": "Learn one with a Research and an INT. Each shows its first Spell and Mana cost.",
    "vault": "Get one with a Buy and its price in Gold, or by drafting it.",
    "supporter": "Draft one in the Council Chamber.",
}
_ENLARGE = "Click to see the cards in full."


class Tray(Struct, frozen=True):
    """Cards of one zone; None is one that the viewer may not see."""

    title: str
    zone: str
    cards: Sequence[str | None]
    # An offer keeps the order that it has on its shelf.
    deck: Deck | None = None


def market(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    table = pieces.table
    yield Sprite("market", box, Plate(("#a0141820", "#a00c0f15"), 8, "#40e2c58a"))
    voters, rest = box.inset(3).cut_top(round(max(76, box.h * 0.195)), 4)
    standings, unopened = _known_standings(pieces), _unopened(pieces)
    inputs = (table.voters, standings, unopened, voters, pieces.frame.focus, bool(table.election))
    yield from pieces.unchanged("voters", inputs, lambda: _voters(pieces, voters))
    if table.phase == "draft" or any(name.startswith("supply-") for name in pieces.wanted):
        yield from _supply(pieces, rest)
    elif trays := _trays(pieces):
        for tray, area in zip(trays, rest.rows(len(trays), 3), strict=True):
            yield from tray_sprites(pieces, tray, area)
    else:
        holders = tuple(player.bells for player in table.players)
        offers = (table.offers, table.decks, table.bell_tower, holders, table.mask_offer, rest)
        yield from pieces.unchanged("offers", offers, lambda: _at_rest(pieces, rest))


def _trays(pieces: Pieces) -> list[Tray]:
    table, wanted, trays = pieces.table, pieces.wanted, []
    if table.shown:
        trays.append(Tray("Just drawn", "shown", table.shown))
    offered = set(pieces.wanted_in("offer"))
    offered |= {book for level, book in pieces.components.book_of.items() if level in wanted}
    for deck, title in OFFERS.items():
        if offered.intersection(table.offers[deck]):
            trays.append(Tray(f"{title} on offer", "offer", table.offers[deck], deck))
    foes_books = [card for card in pieces.wanted_in("foe") if card in pieces.components.books]
    # The moves name twins once, and the room shows both.
    pool = pieces.wanted_in("pool")
    others = (
        Tray("Legendary books", "legendary", pieces.wanted_in("legendary")),
        Tray("The room's cards", "pool", table.revealed if {*pool} <= {*table.revealed} else pool),
        Tray("Your discard pile", "pile", pieces.wanted_in("pile")),
        Tray("Your foes' books", "foe", foes_books),
    )
    return trays + [tray for tray in others if tray.cards]


def _headed(title: str, box: Box) -> Framing:
    return headed(f"tray-{title}", box, Label(title, 16, GILT, title=True), 22, 2)


def tray_sprites(pieces: Pieces, tray: Tray, box: Box) -> Iterator[Sprite]:
    area = yield from _headed(tray.title, box)
    books = any(card in pieces.components.books for card in tray.cards)
    room = max(len(tray.cards), pieces.components.setup.offers[tray.deck] if tray.deck else 0)
    spots = card_cells(area, room, 2.2 if books else 1.55)
    if tray.deck:
        spots = [spots[at] for at in pieces.places(tray.deck, [*filter(None, tray.cards)], room)]
    yield from _cards(pieces, tray.zone, tray.cards, spots)


def card_cells(box: Box, count: int, tallest: float, align: float = 0.5) -> list[Box]:
    """Rows of cards as large as the box allows, none over `tallest` times as high as it is wide."""

    def size(across: int) -> tuple[float, float]:
        down = -(-count // across)
        w, h = (box.w + 5) / across - 5, (box.h + 5) / down - 5
        return int(min(w, 190, max(h * 0.9, 130))), int(min(h, min(w, 190) * tallest))

    if not count:
        return []
    across = max(range(count, 0, -1), key=lambda n: min(size(n)[0] * 1.15, size(n)[1]))
    w, h = size(across)
    left = box.x + (box.w + 5 - across * (w + 5)) * align
    return [
        Box(left + at % across * (w + 5), box.y + at // across * (h + 5), w, h)
        for at in range(count)
    ]


def _cards(
    pieces: Pieces, zone: str, cards: Sequence[str | None], spots: Sequence[Box]
) -> Iterator[Sprite]:
    for at, (card, box) in enumerate(zip(cards, spots, strict=False)):
        if card is None:
            yield Sprite(f"{zone}-unseen-{at}", box, BackFace("hood"))
            continue
        key = f"{zone}-{card}-{list(cards[:at]).count(card)}"
        face, about = pieces.face(card), pieces.about(card)
        if zone == "foe":
            players = enumerate(pieces.table.players)
            seat = next(s for s, p in players if any(book.id == card for book in p.books))
            about = pieces.about(card, f"It is {pieces.name(seat)}'s.")
        name = f"{zone}:{card}" if zone else card
        yield Sprite(key, box, face, name, about, card in pieces.components.masks, kin=card)
        if zone == "foe":
            mark = SeatMark(pieces.view.seats[seat].colour)
            yield Sprite(f"{key}-owner", Box(box.right - 16, box.y - 4, 20, 20), mark)
        if isinstance(face, BookFace) and box.h >= OPEN_HEIGHT:
            for level, page in zip(face.book.levels, pages_of(face.book, box)[1], strict=True):
                if level.id in pieces.wanted:
                    yield Sprite(f"{key}-{level.id}", page, Face(), level.id, corner=3, rides=key)


def _supply(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    table = pieces.table
    area = yield from _headed("The Mage supply", box)
    colours = [colour for colour in table.supply if colour != "apprentice"]
    for colour, spot in zip(colours, area.rows(len(colours), 4), strict=True):
        power = pieces.components.powers.get(table.powers.get(colour, ""))
        face, name = PowerFace(colour, power, table.supply[colour]), f"supply-{colour}"
        barred = bool(pieces.view.moves) and name not in pieces.wanted
        yield Sprite(name, spot, face, name, pieces.colour_about(colour), dim=barred)


class TabFace(Face, frozen=True):
    """A shelf's name, up its left edge."""

    text: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.plate(box, ("#6a1c30", "#3f101d"), 4, "#60e2c58a")
        ink.painter.save()
        ink.painter.translate(box.cx, box.cy)
        ink.painter.rotate(-90)
        ink.text(self.text, Box(-box.h / 2, -box.w / 2, box.h, box.w), 12, GILT, bold=True)
        ink.painter.restore()


def _tab(text: str, shelf: Box, panel: str, about: About) -> Framing:
    tab, rest = shelf.cut_left(_TAB, 3)
    yield Sprite(f"caption-{about.title}", tab, TabFace(text), about=about, opens=panel)
    return rest


def _at_rest(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    table = pieces.table
    masks = max(len(table.players) + 1, len(table.mask_offer))
    mask_rows = 1 if masks <= 4 else 2
    weights = _SHELVES | {"mask": _MASK_SHELVES[mask_rows]}
    if not table.masks:
        del weights["mask"]
    areas = dict(zip(weights, box.rows_by(list(weights.values()), 3), strict=True))
    yield from _bell_tower(pieces, areas["bell"])
    if table.masks:
        about = About("Masks on offer", ("As your Action, click one to wear it.", _ENLARGE))
        row = yield from _tab("Masks", areas["mask"], "masks", about)
        lines = row.rows(mask_rows, 2)
        spots = [spot for line in lines for spot in line.columns(-(-masks // mask_rows), 2)]
        yield from _shelf(pieces, "mask", table.mask_offer, spots[:masks])
    for deck, title in OFFERS.items():
        cards = table.offers[deck]
        about = About(
            f"{title} on offer", (_HAD[deck], f"In the deck: {table.decks[deck]}.", _ENLARGE)
        )
        row = yield from _tab(title.split()[0], areas[deck], "offers", about)
        places = max(pieces.components.setup.offers[deck], len(cards))
        yield from _shelf(pieces, deck, cards, row.columns(places, 2))


def _shelf(pieces: Pieces, shelf: str, cards: Sequence[str], spots: list[Box]) -> Iterator[Sprite]:
    places = pieces.places(shelf, cards, len(spots))
    for at in sorted(set(range(len(spots))) - set(places)):
        yield Sprite(f"vacant-{shelf}-{at}", spots[at], Slot(_VACANT.get(shelf, "")))
    yield from _cards(pieces, "offer", cards, [spots[at] for at in places])


def _bell_tower(pieces: Pieces, shelf: Box) -> Iterator[Sprite]:
    table = pieces.table
    holders = {bell: seat for seat, player in enumerate(table.players) for bell in player.bells}
    bells = [id for id in pieces.components.bells if id in table.bell_tower or id in holders]
    about = About("Bell Tower", ("Taking a card is an Action. The last one ends Errands.",))
    row = yield from _tab("Bells", shelf, "bells", about)
    if not bells:
        yield Sprite("vacant-bells", row, Slot("ringing-bell"))
    herald = ""
    if len(table.bell_tower) == 1 and len(bells) > 1:
        # The empty place beside the last card says what taking it will do.
        last = bells.index(table.bell_tower[0])
        herald = bells[last - 1 if last else 1]
    texts = [pieces.components.bells[bell].wording().icon_text for bell in bells]
    widths = [max(72, TEXT.width(text) / 2 + 22) for text in texts]
    for bell, box in zip(bells, row.columns_by(widths, 2), strict=True):
        face, key = pieces.face(bell), f"bell-{bell}"
        if bell not in holders:
            yield Sprite(key, box, face, bell, pieces.about(bell))
            continue
        about = pieces.about(bell, f"{pieces.name(holders[bell])} has taken it.")
        yield Sprite(key, box, Slot("" if bell == herald else "ringing-bell"), bell, about)
        if bell == herald:
            words = Label("Last bell ends the round", 12, GILT, wrap=True)
            yield Sprite("last-bell", box.cut_right(TARGET - 4)[1].inset(3, 1), words)
        mark = SeatMark(pieces.view.seats[holders[bell]].colour)
        yield Sprite(f"{key}-holder", box.cut_right(TARGET)[0].centred(16), mark)


def _known_standings(pieces: Pieces) -> dict[str, str]:
    """Who leads for each Voter that the viewer knows."""
    return {
        row.voter: "Nobody leads." if row.leader is None else f"{pieces.name(row.leader)} leads."
        for row in pieces.table.standings
        if row.seated
    }


def _unopened(pieces: Pieces) -> int:
    """The first Voter that the election has yet to reveal."""
    kind, _, number = pieces.frame.opened.partition("-")
    return int(number) + 1 if kind == "reveal" else len(pieces.table.voters)


def _voters(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    voters, leaders = pieces.table.voters, _known_standings(pieces)
    about = About("Voters", ("Each votes for the leader in one category. Click for standings.",))
    area = yield from _tab("Voters", box, "standings", about)
    spots = [spot for row in area.rows(2, 2) for spot in row.columns(-(-len(voters) // 2), 2)]
    for at, (voter, spot) in enumerate(zip(voters, spots, strict=False)):
        shown = voter if at < _unopened(pieces) else structs.replace(voter, id=None)
        yield _voter(pieces, shown, at, spot, leaders)


def _voter(pieces: Pieces, voter: VoterView, at: int, box: Box, leaders: dict[str, str]) -> Sprite:
    marks = tuple(pieces.view.seats[seat].colour for seat in voter.marks)
    marked = f"Marked by {', '.join(map(pieces.name, voter.marks)) or 'nobody'}."
    if voter.id:
        secret = not voter.face_up
        face = VoterFace(pieces.components.voters[voter.id], at + 1, marks, secret)
        notes = ("Face down: only those who marked it know it.",) * secret
        about = pieces.about(voter.id, leaders.get(voter.id, ""), marked, *notes)
        opens = f"ballot-{at}" if pieces.table.election else ""
    else:
        covered = pieces.frame.focus in voter.marks and not pieces.table.election
        advice = "Click, or press Space, to look." if covered else "Mark it to learn who it is."
        face, about = VoterFace(None, at + 1, marks), About(f"Voter {at + 1}", (marked, advice))
        opens = SHOW_SECRETS if covered else ""
    return Sprite(voter.piece, box, face, voter.piece, about, opens=opens, corner=5)
