"""The purchases of a Harvest: each is judged alone, and the gains of those that fit are added."""

from collections.abc import Iterable
from operator import sub

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Plans, Ratings
from tablewright.games.mystic_vale.bot.inputs import Describer
from tablewright.games.mystic_vale.crafting import NO_CARD, Card
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, DONE, RESERVED, SPEND_TOKEN
from tablewright.games.mystic_vale.rules.market import claim_of, vales_for_sale
from tablewright.games.mystic_vale.state import Player, ValeState, without

# So many plans are kept besides the best for each advancement.
_BEST_PLANS = 6


def after_purchases(game: ValeState, describer: Describer) -> dict[Move, bytes]:
    """The inputs once the Harvest is spent on nothing, or on one thing. Like cards count once."""
    player, tried = _buyer(game), set[tuple[str, Card | int]]()
    buys, claims = {DONE: ("", NO_CARD, False)}, []
    if player.token:
        buys[SPEND_TOKEN] = "", NO_CARD, True
    apart = {own.card for own in game.earmarks} | {cut.card for cut in player.price_cuts}
    for move in game.offered:
        if move.verb == "claim":
            claims.append(move)
        elif move.verb == "buy":
            card = CARD_NUMBERS[move.target]
            if (kind := (move.piece, card if card in apart else player.cards[card])) not in tried:
                tried.add(kind)
                buys[move] = move.piece, card, player.token and _price(game, move) > player.mana
    claimed = {ware: describer.spent(game, ware) for ware in {move.piece for move in claims}}
    found = dict(zip(buys, describer.after_buys(game, buys.values()), strict=True))
    return found | {move: claimed[move.piece] for move in claims}


def shopping_plans(game: ValeState, gains: Ratings) -> Plans:
    """Up to two vales and two advancements. The vales are claimed first."""
    buying = _buying(game, gains)
    if not (claims := {move: gain for move, gain in gains.items() if move.verb == "claim"}):
        return buying
    buys = next(iter(buying.values()))
    return {move: (move, *_second_claim(game, move, claims), *buys) for move in claims}


def _buying(game: ValeState, gains: Ratings) -> Plans:
    """Best first."""
    player = _buyer(game)
    buys = sorted((move for move in gains if move.verb == "buy"), key=lambda move: -gains[move])
    prices = {move: _price(game, move) for move in buys}
    purse = game.purse(player) if game.buys_left(player) > 1 else -1
    # The best card for each ware at each price is all that a second purchase needs.
    seconds = {(move.piece, prices[move]): move for move in reversed(buys)}.values()
    cheapest = min(prices.values(), default=0)
    found: list[tuple[float, Move, tuple[Move, ...]]] = [(0.0, DONE, ())]
    for move, price in prices.items():
        most, plan = 0.0, tuple[Move, ...]()
        for other in _may_follow(game, move, seconds) if price + cheapest <= purse else ():
            if (total := price + prices[other]) <= purse:
                token = price <= player.mana < total
                if (gain := gains[other] + (gains[SPEND_TOKEN] if token else 0)) > most:
                    most, plan = gain, (other, SPEND_TOKEN) if token else (other,)
        found.append((gains[move] + most, move, (move, *plan)))
    found.sort(key=lambda own: -own[0])
    firsts = {move.piece: move for _, move, _ in reversed(found)}
    return {
        move: plan
        for rank, (_, move, plan) in enumerate(found)
        if rank < _BEST_PLANS or move is firsts[move.piece]
    }


def _may_follow(game: ValeState, first: Move, others: Iterable[Move]) -> list[Move]:
    """A ware is sold once, and a card's own price cut serves one purchase."""
    again, cuts = game.supply.get(first.piece, 0) > 1, _buyer(game).price_cuts
    cut = cuts and any(own.card == CARD_NUMBERS[first.target] for own in cuts)
    return [
        other
        for other in others
        if (again or other.piece != first.piece) and not (cut and other.target == first.target)
    ]


def _second_claim(game: ValeState, first: Move, claims: Ratings) -> list[Move]:
    if game.vales_bought + 1 >= game.components.setup.vale_buys:
        return []
    player = _buyer(game)
    spirits = tuple(map(sub, player.spirits, claim_of(game.offered[first]).payment))
    wares = *vales_for_sale(game), *[RESERVED + ware for ware in player.reserved]
    left, payable = without(wares, first.piece), game.components.payable[spirits]
    seconds = [
        move for move in claims if move.piece in left and payable[move.piece.removeprefix(RESERVED)]
    ]
    return sorted(seconds, key=claims.__getitem__)[-1:]


def _price(game: ValeState, buy: Move) -> int:
    player, overlay = _buyer(game), game.components.overlays[buy.piece.removeprefix(RESERVED)]
    if not player.price_cuts:
        return overlay.cost
    return game.price(player, overlay, CARD_NUMBERS[buy.target])


def _buyer(game: ValeState) -> Player:
    return game.seats[game.seat_at(game.turn)]
