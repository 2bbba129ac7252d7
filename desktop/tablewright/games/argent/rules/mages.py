"""Where Mages are, who may be reached, and the bare acts of wounding, banishing and moving."""

from itertools import filterfalse

from tablewright.engine.seats import WHO
from tablewright.games.argent.components import Room
from tablewright.games.argent.effects.base import NOBODY, Cause, Harm, Trait, Whose
from tablewright.games.argent.effects.traits import Immune, SpellProof
from tablewright.games.argent.notation import APPRENTICE, OFFICE, SUPPLY, WARD
from tablewright.games.argent.state import GONE, ArgentState, Hit, Mage
from tablewright.games.argent.wording import kind_words, place_words

OWN_POWER = "power"


def piece_of(game: ArgentState, mage: int) -> str:
    """The Mage's name in a move."""
    place = game.where[mage]
    if place == OFFICE:
        return game.mages[mage].kind
    if place == WARD:
        return f"{WARD}-{game.mages[mage].owner}-{game.mages[mage].kind}"
    return place


def mage_named(game: ArgentState, seat: int, piece: str) -> int:
    """The Mage that a move of this seat means; NOBODY if there is none."""
    if piece in game.board:
        return game.board[piece]
    if piece.startswith(WARD):
        among = [mage for mage, place in enumerate(game.where) if place == WARD]
        return next((mage for mage in among if piece_of(game, mage) == piece), NOBODY)
    return office_kinds(game, seat).get(piece, NOBODY)


def office_kinds(game: ArgentState, seat: int) -> dict[str, int]:
    """One Mage of each kind in the seat's Office."""
    mages = game.mages
    return {mages[mage].kind: mage for mage in game.seats[seat].office}


def with_power(game: ArgentState, mages: dict[str, int], power: type[Trait]) -> dict[str, int]:
    """Those of the Mages, by kind, that can use the power now."""
    powers = game.campus.powers
    return {
        kind: mage
        for kind, mage in mages.items()
        if power in powers[game.mages[mage].colour] and game.power(mage, power)
    }


def mage_words(game: ArgentState, mage: int) -> str:
    return f"{WHO[game.mages[mage].owner]}'s {kind_words(game.mages[mage].kind)}"


def spot_words(game: ArgentState, name: str) -> str:
    spot = game.campus.spots.get(name)
    return place_words(spot.room if spot else game.campus.infirmary, name)


def relocate(game: ArgentState, mage: int, to: str) -> None:
    place, office = game.where[mage], game.seats[game.mages[mage].owner].office
    if place == OFFICE:
        office.remove(mage)
    else:
        game.board.pop(place, None)
    game.where[mage] = to
    if to == OFFICE:
        office.append(mage)
    elif to not in (WARD, GONE):
        game.board[to] = mage


def emit_mage(
    game: ArgentState, kind: str, seat: int, mage: int, to: str, card: str = "", detail: str = ""
) -> None:
    """Emit what the seat is about to do to a Mage, in the fields that wording.py describes."""
    if game.events is None:
        return
    who, source, side_at = game.mages[mage], game.where[mage] or SUPPLY, game.campus.sides.get
    sides = side_at(source, ""), side_at(to, "")
    game.emit(kind, seat, who.kind, source, to, 0, card, sides, (), who.owner, detail, (mage,))


def send(game: ArgentState, kind: str, seat: int, mage: int, to: str, card: str = "") -> None:
    """Relocate a Mage, with an event of that kind."""
    emit_mage(game, kind, seat, mage, to or SUPPLY, card)
    relocate(game, mage, to)


def send_home(game: ArgentState, mage: int) -> None:
    send(game, "returned", game.mages[mage].owner, mage, OFFICE)


def holds_pawn(mage: Mage) -> bool:
    """Whether the Mage came out of the supply, as a Temporary Mage does only once swapped."""
    return not mage.temporary or mage.colour not in ("neutral", APPRENTICE)


def enrol(game: ArgentState, new: Mage, kind: str = "enrolled", card: str = "") -> int:
    """Bring a new Mage into its owner's Office."""
    if GONE not in game.where:
        game.mages.append(new)
        game.where.append(GONE)
    mage = game.where.index(GONE)
    game.mages[mage] = new
    if holds_pawn(new):
        game.supply[new.colour] -= 1
    send(game, kind, new.owner, mage, OFFICE, card)
    return mage


def vanish(game: ArgentState, mage: int) -> None:
    if holds_pawn(game.mages[mage]):
        game.supply[game.mages[mage].colour] += 1
    send(game, "vanished", game.mages[mage].owner, mage, GONE)


def mages_of(game: ArgentState, seat: int) -> list[int]:
    where = game.where
    return [id for id, mage in enumerate(game.mages) if mage.owner == seat and where[id]]


def has_room_for(game: ArgentState, seat: int, room: Room, more: int = 1) -> bool:
    """Whether the room's limit for each player allows that many more of the seat's Mages."""
    if room.limit:
        board = game.board
        for name in game.campus.in_order[room.tile]:
            if name in board and game.mages[board[name]].owner == seat:
                more += 1
        return more <= room.limit
    return True


def open_spots(game: ArgentState, seat: int, placing: bool) -> list[str]:
    """The open slots that a Mage of the seat may enter. A hall is entered only by placing."""
    campus, board = game.campus, game.board
    names = [name for name in campus.plain_mains if name not in board]
    for room in campus.special:
        if has_room_for(game, seat, room):
            free = filterfalse(board.__contains__, campus.mains[room.tile])
            if not room.hall:
                names += free
            elif placing and (first := next(free, "")):
                names.append(first)
    if game.locked:
        return [name for name in names if campus.spots[name].room.tile not in game.locked]
    return names


def open_beside(game: ArgentState, mage: int) -> list[str]:
    """The other open slots of a placed Mage's own room."""
    room = game.room_of(mage)
    if room.hall or room.ward or room.tile in game.locked:
        return []
    return [name for name in game.campus.mains[room.tile] if name not in game.board]


def destinations(game: ArgentState, mage: int) -> list[str]:
    """Every open slot that the Mage could be moved to."""
    names = open_spots(game, game.mages[mage].owner, placing=False)
    if game.where[mage] not in game.board:
        return names
    if game.room_of(mage).tile in game.locked:
        return []
    return names + [name for name in open_beside(game, mage) if name not in names]


def protection(game: ArgentState, mage: int, harm: Harm | None, cause: Cause) -> str:
    """What keeps the harm off the Mage: OWN_POWER, a card, or nothing. A heal is no harm."""
    owner = game.mages[mage].owner
    by_foe = owner != cause.seat
    by_spell = by_foe and cause.origin == "spell"
    powers = game.campus.powers[game.mages[mage].colour]
    immune = Immune in powers and game.power(mage, Immune)
    if immune and harm in immune.to and (by_foe or immune.even_yours):
        return OWN_POWER
    if by_spell and SpellProof in powers and game.power(mage, SpellProof):
        return OWN_POWER
    for held in game.lasting:
        if held.seat == owner:
            trait = held.trait
            if type(trait) is Immune and harm in trait.to and (by_foe or trait.even_yours):
                return held.card
            if by_spell and type(trait) is SpellProof:
                return held.card
    return ""


def is_spared(game: ArgentState, mage: int, harm: Harm) -> bool:
    """Whether a harm that hits the Mage's whole room passes it by, even if its owner does it."""
    owner = game.mages[mage].owner
    traits = [game.power(mage, Immune), *(h.trait for h in game.lasting if h.seat == owner)]
    return any(type(t) is Immune and t.whole_rooms and harm in t.to for t in traits)


def belongs(game: ArgentState, mage: int, whose: Whose, cause: Cause) -> bool:
    if whose == "any":
        return True
    if whose == "that":
        return mage == cause.mage
    owner = game.mages[mage].owner
    if whose == "foe":
        return owner != cause.seat
    return owner == (cause.seat if whose == "own" else cause.culprit)


def placed(game: ArgentState, whose: Whose, cause: Cause) -> list[int]:
    """The Mages in main positions of the unlocked rooms that the cause reaches."""
    campus, board = game.campus, game.board
    names = campus.mains.get(cause.room, ()) if cause.room else board
    found = [board[name] for name in names if name in board and name in campus.exposed]
    found.sort()
    if game.locked:
        found = [mage for mage in found if game.room_of(mage).tile not in game.locked]
    return found if whose == "any" else [m for m in found if belongs(game, m, whose, cause)]


def wounded(game: ArgentState, whose: Whose, cause: Cause) -> list[int]:
    """The Mages in the Infirmary, if the cause reaches it."""
    tile = game.campus.infirmary.tile
    if cause.room not in ("", tile):
        return []
    beds = game.campus.mains[tile]
    if WARD not in game.where and game.board.keys().isdisjoint(beds):
        return []
    return [
        mage
        for mage, place in enumerate(game.where)
        if (place == WARD or place in beds) and belongs(game, mage, whose, cause)
    ]


def targets(game: ArgentState, whose: Whose, harm: Harm, cause: Cause) -> list[int]:
    mages = placed(game, whose, cause)
    if harm == "banish":
        mages += wounded(game, whose, cause)
    return [mage for mage in mages if not protection(game, mage, harm, cause)]


def wound(game: ArgentState, mage: int, cause: Cause, bonus: bool = True) -> None:
    game.hits += (Hit(mage, "wound", game.where[mage], cause, bonus),)
    send(game, "wounded", cause.seat, mage, WARD, cause.card)


def banish(game: ArgentState, mage: int, cause: Cause) -> None:
    note_hit(game, mage, "banish", cause)
    send(game, "banished", cause.seat, mage, OFFICE, cause.card)


def shift(game: ArgentState, mage: int, to: str, cause: Cause) -> None:
    note_hit(game, mage, "move", cause)
    send(game, "moved", cause.seat, mage, to, cause.card)


def shadow(game: ArgentState, mage: int, cause: Cause) -> None:
    """The Mage is about to get a shadow."""
    note_hit(game, mage, "shadow", cause)
    emit_mage(game, "shadowed", cause.seat, mage, "", cause.card)


def note_hit(game: ArgentState, mage: int, harm: Harm, cause: Cause) -> None:
    if game.mages[mage].owner != cause.seat:
        game.hits += (Hit(mage, harm, game.where[mage], cause),)
