"""The Argent table as one seat sees it. notation.py says how moves refer to it."""

from msgspec import Struct

from tablewright.engine.moves import Move
from tablewright.engine.views import EVERYTHING, knows
from tablewright.games.argent.ballot import Ballot, TieBreak
from tablewright.games.argent.card_text import Wording
from tablewright.games.argent.components import Deck, Room, traits_wording
from tablewright.games.argent.effects.asking import Ask
from tablewright.games.argent.effects.base import NOBODY, Resource
from tablewright.games.argent.notation import WARD, voter_piece
from tablewright.games.argent.rules.casting import spell_cost, tariff
from tablewright.games.argent.rules.mages import mage_named, piece_of
from tablewright.games.argent.rules.payouts import Collect, spare_badge
from tablewright.games.argent.rules.scoring import ballot, tally
from tablewright.games.argent.rules.shortcuts import shortcuts_of
from tablewright.games.argent.rules.useless_moves import idle_pieces
from tablewright.games.argent.rules.warnings import warnings_of
from tablewright.games.argent.state import ArgentState, Expiry, Phase

_EXPIRY = {
    "next-spell": "for the next Spell this turn",
    "next-turn": "until their next turn",
    "errands": "until Errands end",
    "mask": "while the Mask is worn",
}


class MageView(Struct, frozen=True):
    """`id` follows one pawn about. `colour` may be `apprentice`. `hit` names unsettled harm."""

    id: int
    piece: str
    owner: int
    colour: str
    temporary: bool
    powerless: bool
    hit: str
    # Like Mages share a `piece`. This is the id of the one that a move with it takes.
    meant: int = -1


class SlotView(Struct, frozen=True):
    """`index` is into the room's `slots`. `shadow_spot` is empty if there is no such position."""

    spot: str
    shadow_spot: str
    index: int
    merit: bool
    wording: Wording
    mage: MageView | None
    shadow: MageView | None


class RoomView(Struct, frozen=True):
    """`side` is the id in `components.rooms`, and `order` counts from 1.

    A hall lists the places in use and the next free one. `marker` is an index into `track`.
    """

    id: str
    side: str
    order: int
    row: int
    column: int
    locked: bool
    slots: tuple[SlotView, ...]
    ward: tuple[MageView, ...]
    pool: tuple[str, ...]
    marker: int | None


class BookView(Struct, frozen=True):
    """`costs` is what each level would cost its owner now, unlocked or not."""

    id: str
    levels: int
    exhausted: bool
    costs: tuple[int, ...]


class PlayerView(Struct, frozen=True):
    """`goods` holds unused INT and WIS. The discard pile is None to all but its owner.

    `ip_rank` is 1 for the leader, with ties broken. `spare_badge` is a ready Temporary Badge.
    """

    candidate: str
    goods: dict[Resource, int]
    total_int: int
    total_wis: int
    ip_rank: int
    badges: int
    spent_badges: int
    spare_badge: bool
    office: tuple[MageView, ...]
    books: tuple[BookView, ...]
    cards: tuple[str, ...]
    exhausted_treasures: tuple[str, ...]
    discards: tuple[str, ...] | None
    secrets: tuple[str, ...] | None
    masks: tuple[str, ...]
    bells: tuple[str, ...]
    wary: bool


class VoterView(Struct, frozen=True):
    """`id` is None unless the viewer knows who it is. `marks` lists seats."""

    piece: str
    id: str | None
    face_up: bool
    marks: tuple[int, ...]


class Standing(Struct, frozen=True):
    """One of all the Voters' categories, by what the viewer knows.

    `seated` says that the viewer knows the Voter to be in this game. `unsure` lists the seats
    whose count may be higher, through Secret Supporters. The last three are as in a `Ballot`.
    """

    voter: str
    title: str
    counts: tuple[int, ...]
    leader: int | None
    seated: bool
    unsure: tuple[int, ...]
    tied: tuple[int, ...] = ()
    tie_break: TieBreak = ""
    set_aside: int | None = None


class LastingView(Struct, frozen=True):
    seat: int
    card: str
    wording: Wording
    until: Expiry
    expiry: str


class TurnView(Struct, frozen=True):
    """What is left of a turn. `action` is the compulsory one."""

    seat: int
    fast_action: bool
    action: bool
    extra_actions: int


class ArgentTable(Struct, frozen=True):
    """`shown` are cards just drawn, with None for one that the viewer may not see.

    `source` is the card or room side whose effect is being decided, `focus` the spot that it is
    about, and `idle` the pieces on offer that would achieve nothing. `lasting` leaves out Masks.
    `election` is empty until the game is over. `revealed` is the pool of the room that is being
    decided about. `warnings` says, by a move's notation, why its player might regret it.
    `shortcuts` pairs an offered move with one that could follow it at once.
    """

    phase: Phase
    round: int
    rounds: int
    first: int
    next_first: int
    turn: TurnView | None
    columns: int
    rooms: tuple[RoomView, ...]
    resolving_room: str
    powers: dict[str, str]
    supply: dict[str, int]
    candidates: tuple[str, ...]
    offers: dict[Deck, tuple[str, ...]]
    decks: dict[Deck, int]
    legendary: tuple[str, ...]
    bell_tower: tuple[str, ...]
    masks: bool
    mask_offer: tuple[str, ...]
    shown: tuple[str | None, ...]
    players: tuple[PlayerView, ...]
    voters: tuple[VoterView, ...]
    standings: tuple[Standing, ...]
    lasting: tuple[LastingView, ...]
    source: str
    focus: str
    idle: tuple[str, ...]
    wild_departments: dict[str, str]
    election: tuple[Ballot, ...]
    revealed: tuple[str, ...] = ()
    warnings: dict[str, str] = {}
    shortcuts: tuple[tuple[Move, Move], ...] = ()


def known_voters(game: ArgentState, viewer: int | None) -> list[str]:
    """The Voter in each place, or an empty string where the viewer has not seen it."""
    if viewer == EVERYTHING:
        return list(game.voters)
    marks = () if viewer is None else game.seats[viewer].marks
    voters = game.components.voters
    return [id if voters[id].face_up or at in marks else "" for at, id in enumerate(game.voters)]


def table_of(game: ArgentState, viewer: int | None) -> ArgentTable:
    box, decision = game.components, game.decision
    viewer = EVERYTHING if game.phase == "over" else viewer
    seated = known_voters(game, viewer)
    source = focus = ""
    if isinstance(decision, Ask):
        source, focus = decision.cause.card, decision.cause.spot
    elif isinstance(decision, Collect):
        source, focus = game.campus.spots[decision.spot].room.id, decision.spot
    taken = [box.candidates[p.candidate].colour for p in game.seats if p.candidate]
    free = [id for id, candidate in box.candidates.items() if candidate.colour not in taken]
    sees = game.peeker == NOBODY or knows(viewer, game.peeker)
    return ArgentTable(
        phase=game.phase,
        round=game.round,
        rounds=box.setup.rounds,
        first=game.first,
        next_first=game.next_first,
        turn=_turn(game),
        columns=game.plan.columns,
        rooms=tuple(_room(game, at, room) for at, room in enumerate(game.campus.rooms.values())),
        resolving_room=game.resolving_room,
        powers={box.powers[id].colour: id for id in game.plan.powers},
        supply=dict(game.supply),
        candidates=tuple(free) if game.phase == "candidates" else (),
        offers=dict(game.on_offer),
        decks={deck: len(cards) for deck, cards in game.decks.items()},
        legendary=game.legendary,
        bell_tower=game.bell_tower,
        masks=game.options["masks"] == "on",
        mask_offer=game.mask_offer,
        shown=tuple(card if sees else None for card in game.shown),
        players=tuple(_player(game, seat, viewer) for seat in range(game.players)),
        voters=tuple(
            VoterView(
                voter_piece(at),
                seated[at] or None,
                box.voters[id].face_up or game.phase == "over",
                tuple(seat for seat, player in enumerate(game.seats) if at in player.marks),
            )
            for at, id in enumerate(game.voters)
        ),
        standings=_standings(game, viewer, seated),
        lasting=_lasting(game),
        source=source,
        focus=focus,
        idle=idle_pieces(game),
        wild_departments=dict(game.wild_departments),
        election=game.ballots,
        revealed=game.pools.get(box.rooms[source].tile, ()) if source in box.rooms else (),
        warnings=warnings_of(game),
        shortcuts=shortcuts_of(game),
    )


def _turn(game: ArgentState) -> TurnView | None:
    if game.turn == NOBODY:
        return None
    owed = not game.actions_taken
    return TurnView(game.turn, game.fast_action, owed, game.actions + game.varied_actions - owed)


def _mage(game: ArgentState, id: int) -> MageView:
    mage = game.mages[id]
    powerless = game.where[id].endswith("-shadow") or bool(game.silencer(id))
    hit = next((hit.harm for hit in game.hits if hit.mage == id), "")
    piece = piece_of(game, id)
    meant = mage_named(game, mage.owner, piece)
    return MageView(id, piece, mage.owner, mage.colour, mage.temporary, powerless, hit, meant)


def _room(game: ArgentState, at: int, room: Room) -> RoomView:
    campus, board = game.campus, game.board
    mains = campus.mains[room.tile]
    if room.hall:
        free = [name for name in mains if name not in board][:1]
        mains = tuple(name for name in mains if name in board or name in free)
    slots = tuple(
        SlotView(
            spot.name,
            spot.shadow,
            0 if room.hall else spot.number - 1,
            spot.slot.merit,
            campus.wordings[room.tile][0 if room.hall else spot.number - 1],
            _mage(game, board[spot.name]) if spot.name in board else None,
            _mage(game, board[spot.shadow]) if spot.shadow in board else None,
        )
        for spot in map(campus.spots.__getitem__, mains)
    )
    ward = [_mage(game, id) for id, place in enumerate(game.where) if place == WARD and room.ward]
    row, column = divmod(at, game.plan.columns)
    return RoomView(
        id=room.tile,
        side=room.id,
        order=at + 1,
        row=row,
        column=column,
        locked=room.tile in game.locked,
        slots=slots,
        ward=tuple(ward),
        pool=game.pools.get(room.tile, ()),
        marker=game.marker if room.track else None,
    )


def _player(game: ArgentState, seat: int, viewer: int | None) -> PlayerView:
    player, rates, own = game.seats[seat], tariff(game, seat), knows(viewer, seat)
    ranking = sorted(game.seniority, key=lambda other: -game.seats[other].goods["ip"])
    books = tuple(
        BookView(
            id,
            levels,
            id in player.exhausted_books,
            tuple(spell_cost(game, level, rates) for level in game.components.books[id].levels),
        )
        for id, levels in player.books.items()
    )
    return PlayerView(
        candidate=player.candidate,
        goods=dict(player.goods),
        total_int=game.owned(seat, "int"),
        total_wis=game.owned(seat, "wis"),
        ip_rank=ranking.index(seat) + 1,
        badges=player.badges,
        spent_badges=player.spent_badges,
        spare_badge=bool(spare_badge(game, seat)),
        office=tuple(_mage(game, id) for id in sorted(player.office)),
        books=books,
        cards=player.cards,
        exhausted_treasures=player.exhausted_treasures,
        discards=player.discards if own else None,
        secrets=player.secrets if own else None,
        masks=player.masks,
        bells=player.bells,
        wary=player.wary,
    )


def _standings(game: ArgentState, viewer: int | None, seated: list[str]) -> tuple[Standing, ...]:
    tallies = [tally(game, seat, viewer) for seat in range(game.players)]
    hiding = tuple(s for s, p in enumerate(game.seats) if p.secrets and not knows(viewer, s))
    backed = {"supporters", "diversity"} | {
        s.department for s in game.components.supporters.values()
    }
    standings = []
    for voter in game.components.voters.values():
        if voter.players <= game.players:
            cast = ballot(game, voter, tallies, seated)
            unsure = hiding if voter.counts in backed else ()
            standings.append(
                Standing(
                    voter.id,
                    voter.title,
                    cast.counts,
                    cast.winner,
                    voter.id in seated,
                    unsure,
                    cast.tied,
                    cast.tie_break,
                    cast.set_aside,
                )
            )
    return tuple(standings)


def _lasting(game: ArgentState) -> tuple[LastingView, ...]:
    spells = [held for held in game.lasting if held.until != "mask"]
    views = []
    for seat, card, until in dict.fromkeys((h.seat, h.card, h.until) for h in spells):
        traits = tuple(h.trait for h in spells if (h.seat, h.card, h.until) == (seat, card, until))
        text = traits_wording(traits)
        views.append(LastingView(seat, card, text, until, _EXPIRY[until]))
    return tuple(views)
