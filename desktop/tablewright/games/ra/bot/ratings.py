"""How `easy` and `normal` rate the moves on offer."""

from tablewright.engine.strategy import Ratings
from tablewright.games.ra.bot.values import Appraiser, strength
from tablewright.games.ra.notation import DONE, DRAW, INVOKE, PASS, bid
from tablewright.games.ra.rules.auctions import Bid
from tablewright.games.ra.rules.disasters import ChooseLoss
from tablewright.games.ra.rules.scoring import epoch_scores
from tablewright.games.ra.rules.turns import Turn
from tablewright.games.ra.state import RaState

# What `easy` wants from a lot before it spends a sun, and before it invokes Ra.
_WORTH_A_SUN, _WORTH_A_CALL = 5.0, 7.0


def easy_ratings(game: RaState, appraiser: Appraiser) -> Ratings:
    """Counts the fame that tiles would score at once, and bids its lowest sun that will do."""
    seat, suns = _seat(game), game.seats[_seat(game)].suns
    last_ra = len(game.ra_track) + 1 == game.ra_track_length
    lot = _fame_from(game, game.lot, appraiser) + (_WORTH_A_SUN / 2 if last_ra else 0)
    ratings = dict.fromkeys(game.offered, 0.0)
    for move in ratings:
        if move.verb == "god":
            ratings[move] = (
                _fame_from(game, [move.piece], appraiser) - game.components.scoring.god - 1
            )
        elif move.verb == "discard":
            after = game.copy()
            after.discard(seat, move.piece)
            ratings[move] = _fame_at_hand(after, seat)
    for sun in suns:
        if bid(sun) in ratings:
            ratings[bid(sun)] = lot - _WORTH_A_SUN - sun / 100
    if DRAW in ratings:
        ratings[INVOKE] = lot - _WORTH_A_CALL
    return ratings


def normal_ratings(game: RaState, appraiser: Appraiser) -> Ratings:
    decision = game.agenda[-1]
    if isinstance(decision, Turn):
        return _turn(game, decision.seat, appraiser)
    if isinstance(decision, Bid):
        return _bids(game, decision.seat, appraiser)
    if isinstance(decision, ChooseLoss):
        return _losses(game, decision, appraiser)
    return {DONE: 0.0} | _gods(game, _seat(game), appraiser)


def _turn(game: RaState, seat: int, appraiser: Appraiser) -> Ratings:
    if DRAW not in game.offered:
        return {INVOKE: 0.0} | _gods(game, seat, appraiser)
    tuned, surpluses_of = appraiser.tuned, appraiser.remembered_surpluses(game)
    rivals = [other for other, p in enumerate(game.seats) if other != seat and p.suns]
    call = max(surpluses_of(seat).values()) - tuned["call"]
    if len(game.ra_track) + 1 == appraiser.track:
        call -= tuned["call-last-ra"]
    elif not rivals:
        call -= tuned["call-alone"]
    # Whoever holds the high suns can wait for a richer lot; the others cannot.
    call -= tuned["call-strong"] * (_standing(game, seat) - 0.5)
    if rivals and call > -4:
        wanted = max(max(surpluses_of(other).values()) for other in rivals)
        call += tuned["call-to-deny"] * wanted
    ratings = {DRAW: 0.0, INVOKE: call}
    if len(game.offered) > 2:
        ratings |= _gods(game, seat, appraiser)
    return ratings


def _bids(game: RaState, seat: int, appraiser: Appraiser) -> Ratings:
    """Weighs each word by who would then take the lot, and how much they would profit."""
    auction, tuned = game.auction, appraiser.tuned
    assert auction is not None
    surpluses_of = appraiser.remembered_surpluses(game)
    later = [
        surpluses_of(step.seat)
        for step in game.agenda[:-1]
        if isinstance(step, Bid) and game.seats[step.seat].suns[0] > auction.high_bid
    ]

    def unless_outbid(standing: int, outcome: float) -> float:
        profit = 0.0
        for surpluses in later:
            for sun, surplus in surpluses.items():
                if sun > standing and surplus > profit:
                    profit = surplus
        if not profit:
            return outcome
        return tuned["bluff"] * outcome - (1 - tuned["bluff"]) * appraiser.rivalry * profit

    ratings = {}
    if PASS in game.offered:
        outcome = 0.0
        if auction.high_bid:
            profit = surpluses_of(auction.leader)[auction.high_bid]
            outcome = -appraiser.rivalry * profit
        elif auction.kind == "drawn":
            strong = _standing(game, seat) - 0.5
            outcome = tuned["lot-stays"] + tuned["lot-stays-strong"] * strong
        elif auction.kind == "voluntary":
            forced = surpluses_of(auction.ra_player)
            outcome = -appraiser.rivalry * max(forced.values())
        ratings[PASS] = unless_outbid(auction.high_bid, outcome)
    # A higher sun is worth bidding only if it shuts out one more sun that is still to speak.
    shut_out = -1
    for sun, surplus in reversed(surpluses_of(seat).items()):
        if sun > auction.high_bid:
            below = sum(rival < sun for surpluses in later for rival in surpluses)
            if below > shut_out:
                ratings[bid(sun)], shut_out = unless_outbid(sun, surplus), below
    return ratings


def _gods(game: RaState, seat: int, appraiser: Appraiser) -> Ratings:
    outlook = appraiser.outlook(game, seat, 0)
    price = outlook.god + appraiser.tuned["god-use"]
    return {
        move: appraiser.gain(game, seat, (move.piece,), outlook) - price
        for move in game.offered
        if move.verb == "god" and game.components.kind_of[move.piece] != "disaster"
    }


def _losses(game: RaState, decision: ChooseLoss, appraiser: Appraiser) -> Ratings:
    """Rates a tile together with the best second loss, since two of a pair may be cheapest."""
    seat = decision.seat
    outlook, rivals = appraiser.outlook(game, seat, 0), appraiser.pharaoh_range(game, seat)
    exposed = [move.piece for move in game.offered]

    def left(tiles: dict[str, int], tile: str, losses: int) -> float:
        rest = {name: n - (name == tile) for name, n in tiles.items() if n > (name == tile)}
        if losses == 1:
            return appraiser.worth(rest, outlook, rivals)
        return max(left(rest, other, 1) for other in exposed if other in rest)

    tiles = game.seats[seat].tiles
    return {move: left(tiles, move.piece, decision.losses) for move in game.offered}


def _fame_from(game: RaState, taken: list[str], appraiser: Appraiser) -> float:
    seat, after = _seat(game), game.copy()
    after.seats[seat].tiles = appraiser.with_tiles(game.seats[seat].tiles, taken)
    return _fame_at_hand(after, seat) - _fame_at_hand(game, seat)


def _seat(game: RaState) -> int:
    assert game.to_move is not None
    return game.to_move


def _standing(game: RaState, seat: int) -> float:
    """The strength of the seat's best face-up sun against each rival's best."""
    tops = [p.suns[0] for other, p in enumerate(game.seats) if other != seat and p.suns]
    return strength(game.seats[seat].suns[0], tops)


def _fame_at_hand(game: RaState, seat: int) -> float:
    """What the seat would score if the game ended now, and a little for each tile."""
    fame = sum(category[seat] for category in epoch_scores(game, True).values())
    return fame + 0.3 * sum(game.seats[seat].tiles.values())
