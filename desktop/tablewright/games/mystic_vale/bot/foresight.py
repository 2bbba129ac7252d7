"""What a push, a pass or a purchase may lead to, with the odds, for the network to look ahead.

A line stops before the next field is drawn, since the luck of that would drown all differences.
"""

from collections import defaultdict

from tablewright.engine.chance import Chance
from tablewright.engine.moves import Move
from tablewright.games.mystic_vale.bot.inputs import Describer, is_spent
from tablewright.games.mystic_vale.crafting import Card
from tablewright.games.mystic_vale.game import MysticVale
from tablewright.games.mystic_vale.notation import DONE, PASS, PUSH
from tablewright.games.mystic_vale.rules.harvest import Harvest, OpenHarvest
from tablewright.games.mystic_vale.rules.scoring import next_cards

Outcomes = list[tuple[float, MysticVale | bytes]]
# So many draws of the next field stand for all, to take most of its luck off what is learned.
_DRAWS = 6


def outcomes_of(game: MysticVale, move: Move, describer: Describer) -> Outcomes:
    if move == PUSH:
        kinds = _next_kinds(game).values()
        return [(odds, _pushed(game, card, describer)) for odds, card in kinds]
    after = _passed(game) if move == PASS else game.copy()
    if move not in (PASS, DONE):
        after.apply(move)
    if move != DONE and not is_spent(after):
        return [(1.0, after)]
    if game.turn == game.last_turn:
        after.apply(DONE)
        return [(1.0, after)]
    return [(1.0, describer.spent(after))]


def after_push(game: MysticVale, describer: Describer) -> Outcomes:
    """As `outcomes_of`, but only one card of each net decay is really turned up."""
    seat, alike = game.seat_at(game.turn), defaultdict(list)
    for kind, (odds, card) in _next_kinds(game).items():
        alike[game.components.sums[kind].net_decay].append((odds, card, kind))
    found: Outcomes = []
    for cards in alike.values():
        _, first, shown = cards[0]
        after = _pushed(game, first, describer)
        if not isinstance(after, bytes):
            if not after.agenda or after.seats[seat].on_deck != first or after.turn != game.turn:
                found.append((sum(odds for odds, _, _ in cards), after))
                continue
            after = describer.inputs(after)
        found += [(odds, describer.turned(after, shown, kind)) for odds, _, kind in cards]
    return found


def after_prep(game: MysticVale) -> Outcomes:
    """Some of the positions that ending the turn may lead to."""
    chance, found = Chance.seeded(game.chance.state, game.turn), Outcomes()
    for _ in range(_DRAWS):
        after = game.copy()
        after.chance, player = Chance(chance.bits()), after.seats[game.seat_at(game.turn)]
        if not player.known:
            chance.shuffle(player.deck)
        after.apply(DONE)
        found.append((1 / _DRAWS, after))
    return found


def _next_kinds(game: MysticVale) -> dict[Card, tuple[float, int]]:
    """The odds of each kind of card that may be turned up next, and one such card."""
    seat = game.seat_at(game.turn)
    player, numbers = game.seats[seat], sorted(next_cards(game, seat))
    kinds = [player.cards[card] for card in numbers]
    found = {
        kind: (kinds.count(kind) / len(kinds), card)
        for kind, card in zip(kinds, numbers, strict=True)
    }
    return found or {player.cards[player.on_deck]: (1.0, player.on_deck)}


def _pushed(game: MysticVale, card: int, describer: Describer) -> MysticVale | bytes:
    seat, before = game.seat_at(game.turn), game.copy()
    player = before.seats[seat]
    if not player.deck:
        player.deck, player.discards = player.discards, []
    if card not in player.deck:
        before.apply(PUSH)
        return before
    player.deck.remove(card)
    player.deck.append(card)
    after = before.copy()
    after.apply(PUSH)
    went_on = after.turn == game.turn and after.phase in ("planting", "harvest")
    if went_on or not after.agenda or game.powers_at(player, "spoil"):
        return after
    player.on_deck, player.token, before.phase = player.deck.pop(), True, "discard"
    return describer.spent(before)


def _passed(game: MysticVale) -> MysticVale:
    """The Harvest is not skipped even if there is nothing to buy."""
    seat, after = game.seat_at(game.turn), game.copy()
    after.agenda.pop()
    OpenHarvest(seat).run(after)
    after.agenda[after.agenda.index(Harvest(seat))] = Harvest(seat, begun=True)
    after.advance()
    return after
