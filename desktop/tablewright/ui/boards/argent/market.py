"""The column beside the University: Voters, Bell Tower, Masks and offers.

When a decision is about some of these cards, or others that lie out of sight, they are shown large
and the rest fold away.
"""

from collections.abc import Iterator, Sequence

from msgspec import Struct, structs

from tablewright.games.argent.components import Deck
from tablewright.games.argent.view import VoterView
from tablewright.ui.boards.argent.context import Sitting
from tablewright.ui.boards.argent.faces.books import OPEN_HEIGHT, BookFace, pages_of
from tablewright.ui.boards.argent.faces.cards import BackFace
from tablewright.ui.boards.argent.faces.portraits import PowerFace
from tablewright.ui.boards.argent.faces.rooms import TARGET
from tablewright.ui.boards.argent.faces.voters import VoterFace
from tablewright.ui.boards.argent.shares import columns_by
from tablewright.ui.boards.argent.symbols import GILT
from tablewright.ui.painting.faces import Face, Label, Plate, SeatMark, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, text_width
from tablewright.ui.table.board import SHOW_SECRETS, About, Sprite

OFFERS: dict[Deck, str] = {"spell": "Spells", "vault": "Vault cards", "supporter": "Supporters"}
_CAPTION = 14
_ENLARGE = "Click to see the cards in full."


class Tray(Struct, frozen=True):
    """Cards of one zone; None is one that the viewer may not see."""

    title: str
    zone: str
    cards: Sequence[str | None]


def market(sitting: Sitting, box: Box) -> Iterator[Sprite]:
    table = sitting.table
    yield Sprite("market", box, Plate(("#a0141820", "#a00c0f15"), 8, "#40e2c58a"))
    voters, rest = box.inset(5, 3).cut_top(round(max(90, box.h * 0.215)), 2)
    standings, unopened = _known_standings(sitting), _unopened(sitting)
    inputs = (table.voters, standings, unopened, voters, sitting.frame.focus, bool(table.election))
    yield from sitting.unchanged("voters", inputs, lambda: _voters(sitting, voters))
    if table.phase == "draft" or any(name.startswith("supply-") for name in sitting.wanted):
        yield from _supply(sitting, rest)
    elif trays := _trays(sitting):
        for tray, area in zip(trays, rest.rows(len(trays), 3), strict=True):
            yield from tray_sprites(sitting, tray, area)
    else:
        holders = tuple(player.bells for player in table.players)
        offers = (table.offers, table.decks, table.bell_tower, holders, table.mask_offer, rest)
        yield from sitting.unchanged("offers", offers, lambda: _at_rest(sitting, rest))


def _trays(sitting: Sitting) -> list[Tray]:
    table, wanted, trays = sitting.table, sitting.wanted, []
    if table.shown:
        trays.append(Tray("Just drawn", "shown", table.shown))
    offered = set(sitting.wanted_in("offer"))
    offered |= {book for level, book in sitting.components.book_of.items() if level in wanted}
    for deck, title in OFFERS.items():
        if offered.intersection(table.offers[deck]):
            trays.append(Tray(f"{title} on offer", "offer", table.offers[deck]))
    foes_books = [card for card in sitting.wanted_in("foe") if card in sitting.components.books]
    others = (
        Tray("Legendary books", "legendary", sitting.wanted_in("legendary")),
        Tray("The room's cards", "pool", sitting.wanted_in("pool")),
        Tray("Your discard pile", "pile", sitting.wanted_in("pile")),
        Tray("Your foes' books", "foe", foes_books),
    )
    return trays + [tray for tray in others if tray.cards]


def tray_sprites(sitting: Sitting, tray: Tray, box: Box, prefix: str = "") -> Iterator[Sprite]:
    heading, area = box.cut_top(22, 2)
    title = Label(tray.title, 16, GILT, title=True)
    yield Sprite(f"{prefix}tray-{tray.title}", heading.inset(2, 0), title)
    books = any(card in sitting.components.books for card in tray.cards)
    spots = card_cells(area, len(tray.cards), 2.2 if books else 1.55)
    yield from _cards(sitting, tray.zone, tray.cards, spots, prefix)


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
    sitting: Sitting, zone: str, cards: Sequence[str | None], spots: Sequence[Box], prefix: str = ""
) -> Iterator[Sprite]:
    for at, (card, box) in enumerate(zip(cards, spots, strict=False)):
        if card is None:
            yield Sprite(f"{prefix}{zone}-unseen-{at}", box, BackFace("hood"))
            continue
        key = f"{prefix}{zone}-{card}-{list(cards[:at]).count(card)}"
        face, about = sitting.catalogue.face(card), sitting.catalogue.about(card)
        if zone == "foe":
            players = enumerate(sitting.table.players)
            seat = next(s for s, p in players if any(book.id == card for book in p.books))
            about = sitting.catalogue.about(card, f"It is {sitting.name(seat)}'s.")
        mask, kin = card in sitting.components.masks, "" if prefix else card
        name = f"{zone}:{card}" if zone else card
        yield Sprite(key, box, face, name, about, movable=mask, kin=kin)
        if zone == "foe":
            mark = SeatMark(sitting.view.seats[seat].colour)
            yield Sprite(f"{key}-owner", Box(box.right - 16, box.y - 4, 20, 20), mark)
        if isinstance(face, BookFace) and box.h >= OPEN_HEIGHT:
            for level, page in zip(face.book.levels, pages_of(face.book, box)[1], strict=True):
                if level.id in sitting.wanted:
                    yield Sprite(f"{key}-{level.id}", page, Face(), level.id, corner=3, rides=key)


def _supply(sitting: Sitting, box: Box) -> Iterator[Sprite]:
    table = sitting.table
    heading, area = box.cut_top(22, 2)
    yield Sprite("supply", heading.inset(2, 0), Label("The Mage supply", 16, GILT, title=True))
    colours = [colour for colour in table.supply if colour != "apprentice"]
    for colour, spot in zip(colours, area.rows(len(colours), 4), strict=True):
        power = sitting.components.powers.get(table.powers.get(colour, ""))
        face, name = PowerFace(colour, power, table.supply[colour]), f"supply-{colour}"
        barred = bool(sitting.view.moves) and name not in sitting.wanted
        yield Sprite(name, spot, face, name, sitting.colour_about(colour), dim=barred)


class CaptionFace(Face, frozen=True):
    text: str
    link: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.text(self.text, box, 12, GILT, "left", bold=True)
        ink.text(f"{self.link} ›", box, 11, "#a9b4c8", "right")


def _caption(text: str, box: Box, panel: str, about: About) -> Sprite:
    face = CaptionFace(text, "standings" if panel == "standings" else "enlarge")
    return Sprite(f"caption-{about.title}", box.inset(2, 0), face, about=about, opens=panel)


def _at_rest(sitting: Sitting, box: Box) -> Iterator[Sprite]:
    table = sitting.table
    weights = {"bell": 38, "mask": 54 * table.masks, "spell": 38, "vault": 52, "supporter": 56}
    shelves = [shelf for shelf, weight in weights.items() if weight]
    unit = (box.h - len(shelves) * (_CAPTION + 2)) / sum(weights.values())
    areas = {}
    for shelf in shelves:
        area, box = box.cut_top(_CAPTION + int(weights[shelf] * unit), 2)
        areas[shelf] = area.cut_top(_CAPTION)
    yield from _bell_tower(sitting, *areas["bell"])
    if table.masks:
        caption, row = areas["mask"]
        about = About("Masks", ("As your Action, drag one to your Office.", _ENLARGE))
        yield _caption("Masks on offer", caption, "masks", about)
        places = max(3, len(table.mask_offer))
        yield from _shelf(sitting, "mask", table.mask_offer, row.columns(places, 3))
    for deck, title in OFFERS.items():
        (caption, row), cards = areas[deck], table.offers[deck]
        about = About(title, (f"In the deck: {table.decks[deck]}.", _ENLARGE))
        yield _caption(f"{title} on offer", caption, "offers", about)
        places = max(sitting.components.setup.offers[deck], len(cards))
        yield from _shelf(sitting, deck, cards, row.columns(places, 3))


def _shelf(
    sitting: Sitting, shelf: str, cards: Sequence[str], spots: list[Box]
) -> Iterator[Sprite]:
    for at in range(len(cards), len(spots)):
        yield Sprite(f"vacant-{shelf}-{at}", spots[at], Slot())
    yield from _cards(sitting, "offer", cards, spots)


def _bell_tower(sitting: Sitting, caption: Box, row: Box) -> Iterator[Sprite]:
    table = sitting.table
    holders = {bell: seat for seat, player in enumerate(table.players) for bell in player.bells}
    bells = [id for id in sitting.components.bells if id in table.bell_tower or id in holders]
    left = len(table.bell_tower)
    news = {0: "Errands are over", 1: "the last card ends Errands"}.get(left, f"{left} cards left")
    about = About("Bell Tower", ("Taking a card is an Action. The last one ends Errands.",))
    yield _caption(f"Bell Tower · {news}" if bells else "Bell Tower", caption, "bells", about)
    widths = [max(52, text_width(sitting.components.bells[id].name, 11, True)) + 9 for id in bells]
    for bell, box in zip(bells, columns_by(row.inset(1, 0).moved(0, 1), widths, 4), strict=True):
        face, key = sitting.catalogue.face(bell), f"bell-{bell}"
        if bell not in holders:
            yield Sprite(key, box, face, bell, sitting.catalogue.about(bell))
            continue
        about = sitting.catalogue.about(bell, f"{sitting.name(holders[bell])} has taken it.")
        yield Sprite(key, box, Slot("ringing-bell"), bell, about)
        mark = SeatMark(sitting.view.seats[holders[bell]].colour)
        yield Sprite(f"{key}-holder", box.cut_right(TARGET)[0].centred(16), mark)


def _known_standings(sitting: Sitting) -> dict[str, str]:
    """Who leads for each Voter that the viewer knows."""
    return {
        row.voter: "Nobody leads." if row.leader is None else f"{sitting.name(row.leader)} leads."
        for row in sitting.table.standings
        if row.seated
    }


def _unopened(sitting: Sitting) -> int:
    """The first Voter that the election has yet to reveal."""
    kind, _, number = sitting.frame.opened.partition("-")
    return int(number) + 1 if kind == "reveal" else len(sitting.table.voters)


def _voters(sitting: Sitting, box: Box) -> Iterator[Sprite]:
    voters, leaders = sitting.table.voters, _known_standings(sitting)
    caption, area = box.cut_top(_CAPTION)
    about = About("Voters", ("Each votes for the leader in one category. Click for standings.",))
    yield _caption("The Consortium's Voters", caption, "standings", about)
    spots = [spot for row in area.rows(2, 3) for spot in row.columns(-(-len(voters) // 2), 3)]
    for at, (voter, spot) in enumerate(zip(voters, spots, strict=False)):
        shown = voter if at < _unopened(sitting) else structs.replace(voter, id=None)
        yield _voter(sitting, shown, at, spot, leaders)


def _voter(
    sitting: Sitting, voter: VoterView, at: int, box: Box, leaders: dict[str, str]
) -> Sprite:
    marks = tuple(sitting.view.seats[seat].colour for seat in voter.marks)
    marked = f"Marked by {', '.join(map(sitting.name, voter.marks)) or 'nobody'}."
    if voter.id:
        secret = not voter.face_up
        face = VoterFace(sitting.components.voters[voter.id], at + 1, marks, secret)
        notes = ("Face down: only those who marked it know it.",) * secret
        about = sitting.catalogue.about(voter.id, leaders.get(voter.id, ""), marked, *notes)
        opens = f"ballot-{at}" if sitting.table.election else ""
    else:
        covered = sitting.frame.focus in voter.marks and not sitting.table.election
        advice = "Click, or press Space, to look." if covered else "Mark it to learn who it is."
        face, about = VoterFace(None, at + 1, marks), About(f"Voter {at + 1}", (marked, advice))
        opens = SHOW_SECRETS if covered else ""
    return Sprite(voter.piece, box, face, voter.piece, about, opens=opens, corner=5)
