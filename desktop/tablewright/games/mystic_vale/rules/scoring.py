"""The score, and what a field would give if it were harvested now."""

from msgspec import Struct

from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.rules.abilities import cause_of, holds
from tablewright.games.mystic_vale.state import ValeState


class Forecast(Struct, frozen=True):
    mana: int
    spirits: tuple[int, ...]
    vp: int


def _yields(game: ValeState, seat: int, powers: list[Power]) -> list[tuple[str, int]]:
    """What those abilities give by themselves."""
    return [
        good
        for power in powers
        if not (ability := game.ability(power)).optional and holds(game, seat, power)
        for effect in ability.do
        for good in effect.yields(game, cause_of(seat, power))
    ]


def score_parts(game: ValeState, seat: int) -> dict[str, int]:
    player, box = game.seats[seat], game.components
    cards = [box.sums[card] for card in player.cards]
    estate = box.estates[player.estate]
    holders = [(NO_CARD, estate), *enumerate(cards)]
    powers = [
        Power(*ability, card) for card, sums in holders for ability in sums.abilities.get("end", ())
    ]
    totem = box.totems[player.totem].end_vp if player.totem else 0
    scoring_totems = player.totem and any(one.end_vp for one in box.totems.values())
    return {
        "VP tokens": player.vp,
        "Advancements": sum(card.end_vp for card in cards),
        "Vales": estate.end_vp - totem,
        **({"Totem": totem} if scoring_totems else {}),
        "End abilities": sum(amount for _, amount in _yields(game, seat, powers)),
    }


def tie_breaker(game: ValeState, seat: int) -> int:
    """Level 3 advancements plus level 2 vales."""
    player, box = game.seats[seat], game.components
    layers = [box.overlays[layer] for card in player.cards for layer in card.layers if layer]
    vales = [box.vales[vale] for vale in player.vales]
    return sum(layer.level == 3 for layer in layers) + sum(vale.level == 2 for vale in vales)


def forecast(game: ValeState, seat: int) -> Forecast:
    """The symbols and automatic abilities of a Harvest that has not begun."""
    player = game.seats[seat]
    parts = [game.components.estates[player.estate], *(game.sums(seat, c) for c in player.field)]
    mana, vp = player.mana + sum(part.mana for part in parts), sum(part.vp for part in parts)
    columns = zip(player.spirits, *(part.spirits for part in parts if part.spirits), strict=True)
    spirits = [sum(column) for column in columns]
    for good, amount in _yields(game, seat, game.powers_at(player, "harvest")):
        if good == "mana":
            mana += amount
        elif good == "vp":
            vp += amount
        else:
            spirits[SPIRITS.index(good)] += amount
    return Forecast(max(0, mana), tuple(spirits), vp)


def next_cards(game: ValeState, seat: int, owner: bool = True) -> list[int]:
    """The cards that may be turned up next, all equally likely, as the owner or others know it."""
    player = game.seats[seat]
    if not player.deck:
        return player.discards
    known = [card for card, to_all in player.known.items() if to_all or owner]
    if player.deck[-1] in known:
        return player.deck[-1:]
    return [card for card in player.deck if card not in known] if known else player.deck


def spoil_odds(game: ValeState, seat: int, owner: bool = True) -> tuple[int, int]:
    """How many of the cards that a push may turn up would spoil, and how many there are."""
    player, table = game.seats[seat], game.components.sums
    room, cards = game.components.setup.spoil_at - game.net_decay(player), player.cards
    possible = next_cards(game, seat, owner)
    return sum([table[cards[card]].net_decay >= room for card in possible]), len(possible)
