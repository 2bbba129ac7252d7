"""What a push risks, once the rescues at hand are counted."""

from msgspec import Struct

from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.effects.discards import DiscardOnDeck
from tablewright.games.mystic_vale.effects.gains import Growth
from tablewright.games.mystic_vale.effects.guardians import LendGuardian
from tablewright.games.mystic_vale.rules.abilities import fresh_powers, holds, unused_powers
from tablewright.games.mystic_vale.rules.scoring import next_cards
from tablewright.games.mystic_vale.state import ValeState

# The share of a reshuffled discard pile that is taken to show decay.
_FATAL_SHARE = 0.45


class Cover(Struct):
    """Rescues: new on-deck cards, growth that is free, and growth that costs one of `vales`."""

    redraws: int = 0
    free: int = 0
    dear: int = 0
    vales: tuple[str, ...] = ()


def cover_of(game: ValeState, seat: int, pushed: int = NO_CARD) -> Cover:
    """`pushed` is a card that will be in the field by then."""
    player, cover = game.seats[seat], Cover()
    powers = unused_powers(game, player, "rescue") + unused_powers(game, player, "any-time")
    if pushed != NO_CARD:
        powers += fresh_powers(game, seat, pushed, "rescue")
    for power in powers:
        if not holds(game, seat, power):
            continue
        ability = game.ability(power)
        growth = sum([effect.amount for effect in ability.do if isinstance(effect, Growth)])
        if isinstance(ability.do[0], DiscardOnDeck):
            cover.redraws += 1
        elif isinstance(ability.do[0], LendGuardian):
            shown = [*player.field, player.on_deck]
            cover.free += max([game.guardian_relief(player, card) for card in shown])
        elif ability.uses_up:
            cover.dear += growth
            cover.vales += (power.bearer,)
        else:
            cover.free += growth
    return cover


def push_risks(game: ValeState, seat: int, cover: Cover) -> tuple[float, float]:
    """The chance of needing more than the free rescues, and of spoiling whatever is used."""
    player, sums = game.seats[seat], game.components.sums
    room = game.components.setup.spoil_at - game.net_decay(player) + cover.free
    decays = [sums[player.cards[card]].net_decay for card in next_cards(game, seat)]
    if not (fatal := sum([decay >= room for decay in decays])):
        return 0.0, 0.0
    risk = fatal / len(decays)
    for drawn in range(1, cover.redraws + 1):
        left = len(decays) - drawn
        risk *= max(0, fatal - drawn) / left if left > 0 else _FATAL_SHARE
    hopeless = sum([decay >= room + cover.dear for decay in decays]) if cover.dear else fatal
    return risk, risk * hopeless / fatal
