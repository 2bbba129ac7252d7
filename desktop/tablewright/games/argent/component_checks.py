"""What can be wrong with Argent's card data beyond its types."""

from collections import Counter
from collections.abc import Iterator

from tablewright.engine.components import Flaw
from tablewright.games.argent.components import ArgentComponents, Level, Room, VaultCard
from tablewright.games.argent.effects.base import Effect, Trait, within
from tablewright.games.argent.effects.mage_ownership import Swap
from tablewright.games.argent.effects.reactions import Absorb, Rescue, Waive
from tablewright.games.argent.effects.room_cards import AddToPool, StockPool, TakeFromPool
from tablewright.games.argent.effects.room_tracks import EarlierReward, Stargaze
from tablewright.games.argent.effects.traits import HARMED

_PLAYERS = range(2, 6)


class CheckedComponents(ArgentComponents, frozen=True, kw_only=True):
    """The box with its checks. They know the effects, which themselves need the components."""

    def flaws(self) -> Iterator[Flaw]:
        return _flaws(self)


def _flaws(box: ArgentComponents) -> Iterator[Flaw]:
    yield from _id_flaws(box)
    yield from _setup_flaws(box)
    yield from _room_flaws(box)
    for players in _PLAYERS:
        yield from _seating_flaws(box, players)
    for section, id, holder, terms in _behaviours(box):
        for term in within(terms):
            if isinstance(term, Effect) and (needs := _misplaced(term, holder)):
                yield Flaw(section, id, f"'{term.__struct_config__.tag}' works only {needs}")
            elif isinstance(term, Trait) and not term.for_players and section != "powers":
                yield Flaw(section, id, f"'{term.__struct_config__.tag}' is for Mage powers only")
        if isinstance(holder, Level | VaultCard):
            if "price" in holder.when and Waive() not in holder.do:
                yield Flaw(section, id, "a reaction to a 'price' must 'waive' it")
            if not holder.do:
                yield Flaw(section, id, f"'{holder.id}' does nothing; give it a 'do'")
    for id, power in box.powers.items():
        if not power.trait.for_mages:
            tag = power.trait.__struct_config__.tag
            yield Flaw("powers", id, f"'{tag}' cannot be a Mage's power")


def _behaviours(box: ArgentComponents) -> Iterator[tuple[str, str, object, tuple[object, ...]]]:
    for id, room in box.rooms.items():
        rewards = tuple(slot.do for slot in room.slots + room.track)
        yield "rooms", id, room, (*rewards, room.ward, room.arrival, room.opening)
    for id, book in box.books.items():
        yield from (("books", id, level, level.do) for level in book.levels)
    yield from (("vault", id, card, card.do) for id, card in box.vault.items())
    yield from (("supporters", id, card, card.do) for id, card in box.supporters.items())
    yield from (("bells", id, card, card.do) for id, card in box.bells.items())
    yield from (("masks", id, mask, mask.instant + mask.passive) for id, mask in box.masks.items())


def _misplaced(effect: Effect, holder: object) -> str:
    """Where the effect would have to be, if it is not there."""
    room = holder if isinstance(holder, Room) and not holder.ward else None
    when = holder.when if isinstance(holder, Level | VaultCard) else ()
    if isinstance(effect, Stargaze | EarlierReward) and not (room and room.track):
        return "in a room with a 'track'"
    if isinstance(effect, StockPool | AddToPool | TakeFromPool | Swap) and not room:
        return "in a room other than the Infirmary"
    if isinstance(effect, Rescue | Absorb) and not set(when) & set(HARMED.values()):
        return "in a reaction to harm"
    if isinstance(effect, Waive) and "price" not in when:
        return "in a reaction to a 'price'"
    return ""


def _id_flaws(box: ArgentComponents) -> Iterator[Flaw]:
    owners = [(section, id, id) for section, cards in box.sections().items() for id in cards]
    owners += [("books", id, level.id) for id, book in box.books.items() for level in book.levels]
    uses = Counter(name for _, _, name in owners)
    for section, id, name in owners:
        if uses[name] > 1:
            yield Flaw(section, id, f"the id '{name}' is used twice; every card needs its own")
        elif name != name.lower() or name.split() != [name]:
            yield Flaw(section, id, f"the id '{name}' must be one word in lower case")


def _setup_flaws(box: ArgentComponents) -> Iterator[Flaw]:
    setup = box.setup
    for id, candidate in box.candidates.items():
        book = box.books.get(candidate.spell)
        if book is None or book.kind != "starter":
            yield Flaw("candidates", id, f"'{candidate.spell}' is not a starter Spell")
        if setup.supply.get(candidate.colour, 0) < setup.starting_mages:
            yield Flaw("candidates", id, f"the supply has too few {candidate.colour} Mages")
    if len({candidate.colour for candidate in box.candidates.values()}) < _PLAYERS[-1]:
        yield Flaw("candidates", "", f"candidates of {_PLAYERS[-1]} colours are needed")
    if not any(bell.players <= _PLAYERS[0] for bell in box.bells.values()):
        yield Flaw("bells", "", f"no Bell Tower card is for {_PLAYERS[0]} players")
    hidden = sum(v.players <= _PLAYERS[0] and not v.face_up for v in box.voters.values())
    if hidden < setup.hidden_voters:
        yield Flaw("voters", "", f"{setup.hidden_voters} face-down Voters are needed, not {hidden}")


def _room_flaws(box: ArgentComponents) -> Iterator[Flaw]:
    rooms = box.rooms.values()
    wards = {room.tile for room in rooms if room.ward}
    if len(wards) != 1:
        yield Flaw("rooms", "", f"exactly one tile must have a 'ward', not {len(wards)}")
    tracks = list(dict.fromkeys(room.tile for room in rooms if room.track))
    for room in rooms:
        if room.tile != room.tile.lower() or room.tile.split() != [room.tile]:
            yield Flaw("rooms", room.id, f"the tile '{room.tile}' must be one word in lower case")
        if room.tile in wards and not (room.ward and room.central):
            yield Flaw("rooms", room.id, "each side of the Infirmary is 'central' and has a 'ward'")
        if room.track and room.tile != tracks[0]:
            yield Flaw("rooms", room.id, f"only one tile may have a 'track', and '{tracks[0]}' has")


def _seating_flaws(box: ArgentComponents, players: int) -> Iterator[Flaw]:
    if (seating := box.seatings.get(players)) is None:
        yield Flaw("seatings", "", f"there is no seating for {players} players")
        return
    usable = {room.tile: room for room in box.rooms.values() if room.players <= players}
    faults = [f"'{t}' is no tile for {players} players" for t in seating.preset if t not in usable]
    faults += [f"'{t}' is in the preset twice" for t, n in Counter(seating.preset).items() if n > 1]
    faults += [
        f"the preset lacks the central tile '{tile}'"
        for tile, room in usable.items()
        if room.central and tile not in seating.preset
    ]
    if not any(room.ward for room in usable.values()):
        faults.append(f"no Infirmary is for {players} players")
    faults += [
        f"'{id}' is no side of a tile in the preset"
        for id in seating.fixed + seating.with_masks
        if id not in box.rooms or box.rooms[id].tile not in seating.preset
    ]
    yield from (Flaw("seatings", str(players), fault) for fault in faults)
