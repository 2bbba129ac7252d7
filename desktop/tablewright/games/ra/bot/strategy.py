"""How the bots judge Ra."""

from collections.abc import Mapping
from typing import ClassVar

from tablewright.engine.moves import Move
from tablewright.engine.strategy import Parameter, Ratings, Search, Strategy, Training, best
from tablewright.games.ra.bot.features import GUESSES, features_of
from tablewright.games.ra.bot.values import Appraiser, strength
from tablewright.games.ra.game import Ra
from tablewright.games.ra.notation import DONE, DRAW, INVOKE, PASS, bid
from tablewright.games.ra.rules.auctions import Bid, leader
from tablewright.games.ra.rules.disasters import ChooseLoss
from tablewright.games.ra.rules.scoring import epoch_scores
from tablewright.games.ra.rules.turns import Turn

# What `easy` wants from a lot before it spends a sun, and before it invokes Ra.
_WORTH_A_SUN, _WORTH_A_CALL = 5.0, 7.0


class RaStrategy(Strategy[Ra]):
    # These start from a long run of tuning, so training need only refine them.
    parameters: ClassVar[Mapping[str, Parameter]] = {
        # What tiles are worth.
        "hope": Parameter(0.91, 0.3),
        "hope-later": Parameter(0.97, 0.25),
        "god": Parameter(1.56, 0.7),
        "nile": Parameter(0.54, 0.2),
        "pharaoh": Parameter(1.5, 0.25),
        "pharaoh-doubt": Parameter(2.7, 0.8),
        "pharaoh-doubt-later": Parameter(2.9, 1.0),
        # What a sun costs.
        "sun": Parameter(9.3, 2.0),
        "sun-crowd": Parameter(-0.78, 0.8),
        "sun-early": Parameter(1.35, 1.0),
        "sun-alone": Parameter(2.4, 2.5),
        "sun-strength": Parameter(0.82, 0.2),
        "room": Parameter(0.6, 0.25),
        "crowding": Parameter(-0.06, 0.2),
        "last-chance": Parameter(0.64, 0.3),
        "pip": Parameter(0.77, 0.2),
        "sun-race": Parameter(1.34, 0.3),
        "sun-doubt": Parameter(7.0, 2.0),
        # How to bid.
        "rivalry": Parameter(0.74, 0.25),
        "bluff": Parameter(0.29, 0.15),
        "lot-stays": Parameter(2.4, 1.0),
        "lot-stays-strong": Parameter(0.41, 1.5),
        # When to invoke Ra.
        "call": Parameter(4.3, 1.2),
        "call-strong": Parameter(0.58, 2.0),
        "call-alone": Parameter(3.6, 2.0),
        "call-last-ra": Parameter(-1.36, 1.5),
        "call-to-deny": Parameter(-0.03, 0.2),
        "god-use": Parameter(-0.05, 0.8),
    }
    guesses: ClassVar[Mapping[str, float]] = GUESSES
    training = Training(
        tables=((2, {}), (3, {}), (2, {}), (4, {}), (2, {}), (3, {}), (5, {})),
        tuning_games=3200,
        drift=0.3,
        learning_games=5000,
        every=7,
        foresight=0.6,
    )
    win_bonus = 4.0
    safe_lead = 30.0
    _cached: Appraiser | None = None

    def easy(self, game: Ra) -> Ratings:
        """Counts the fame that tiles would score at once, and bids its lowest sun that will do."""
        seat, suns = self._seat(game), game.seats[self._seat(game)].suns
        last_ra = len(game.ra_track) + 1 == game.ra_track_length
        lot = self._fame_from(game, game.lot) + (_WORTH_A_SUN / 2 if last_ra else 0)
        ratings = dict.fromkeys(game.offered, 0.0)
        for move in ratings:
            if move.verb == "god":
                ratings[move] = (
                    self._fame_from(game, [move.piece]) - game.components.scoring.god - 1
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

    def normal(self, game: Ra) -> Ratings:
        decision, appraiser = game.agenda[-1], self._appraiser(game)
        if isinstance(decision, Turn):
            return self._turn(game, decision.seat, appraiser)
        if isinstance(decision, Bid):
            return self._bids(game, decision.seat, appraiser)
        if isinstance(decision, ChooseLoss):
            return self._losses(game, decision, appraiser)
        return {DONE: 0.0} | self._gods(game, self._seat(game), appraiser)

    def features(self, game: Ra, seat: int) -> Mapping[str, float]:
        return features_of(game, seat, self._appraiser(game))

    def phase(self, game: Ra) -> str:
        later = min(2, game.components.setup.epochs - game.epoch)
        return f"{'duel' if game.players == 2 else 'table'}-{('late', 'middle', 'early')[later]}"

    def search(self, game: Ra) -> Search:
        return Search(effort=6000, candidates=4, window=7.0, horizon=4, trust=0.2, caution=0.3)

    def playout(self, game: Ra) -> Move:
        # Most turns face a lot too small to think about.
        if (
            len(game.offered) == 2
            and DRAW in game.offered
            and game.lot.count("") >= len(game.lot) - 1
        ):
            return DRAW
        return best(self.normal(game))

    def at_horizon(self, start: Ra, game: Ra, decisions: int, search: Search) -> bool:
        """Stops at an empty lot, which is easiest to value, once `horizon` tiles are drawn.

        With no draws required, a move that empties the lot would be judged on one position, and
        any error in that one value would pass for a sure gain.
        """
        if game.epoch != start.epoch:
            return True
        if any(game.lot) or len(start.bag) - len(game.bag) < search.horizon:
            return False
        # So near the scoring, playing on is cheap and exact.
        return DRAW in game.offered and len(game.ra_track) + 2 < game.ra_track_length

    def _turn(self, game: Ra, seat: int, appraiser: Appraiser) -> Ratings:
        if DRAW not in game.offered:
            return {INVOKE: 0.0} | self._gods(game, seat, appraiser)
        tuned = self.tuned
        rivals = [other for other, p in enumerate(game.seats) if other != seat and p.suns]
        call = max(appraiser.surpluses(game, seat).values()) - tuned["call"]
        if len(game.ra_track) + 1 == appraiser.track:
            call -= tuned["call-last-ra"]
        elif not rivals:
            call -= tuned["call-alone"]
        # Whoever holds the high suns can wait for a richer lot; the others cannot.
        call -= tuned["call-strong"] * (_standing(game, seat) - 0.5)
        if rivals and call > -4:
            wanted = max(max(appraiser.surpluses(game, other).values()) for other in rivals)
            call += tuned["call-to-deny"] * wanted
        ratings = {DRAW: 0.0, INVOKE: call}
        if len(game.offered) > 2:
            ratings |= self._gods(game, seat, appraiser)
        return ratings

    def _bids(self, game: Ra, seat: int, appraiser: Appraiser) -> Ratings:
        """Weighs each word by who would then take the lot, and how much they would profit."""
        auction, tuned = game.auction, self.tuned
        assert auction is not None
        later = [
            appraiser.surpluses(game, step.seat)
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
                profit = appraiser.surpluses(game, leader(auction))[auction.high_bid]
                outcome = -appraiser.rivalry * profit
            elif auction.kind == "drawn":
                strong = _standing(game, seat) - 0.5
                outcome = tuned["lot-stays"] + tuned["lot-stays-strong"] * strong
            elif auction.kind == "voluntary":
                forced = appraiser.surpluses(game, auction.ra_player)
                outcome = -appraiser.rivalry * max(forced.values())
            ratings[PASS] = unless_outbid(auction.high_bid, outcome)
        # A higher sun is worth bidding only if it shuts out one more sun that is still to speak.
        shut_out = -1
        for sun, surplus in reversed(appraiser.surpluses(game, seat).items()):
            if sun > auction.high_bid:
                below = sum(rival < sun for surpluses in later for rival in surpluses)
                if below > shut_out:
                    ratings[bid(sun)], shut_out = unless_outbid(sun, surplus), below
        return ratings

    def _gods(self, game: Ra, seat: int, appraiser: Appraiser) -> Ratings:
        outlook = appraiser.outlook(game, seat, 0)
        price = outlook.god + self.tuned["god-use"]
        return {
            move: appraiser.gain(game, seat, (move.piece,), outlook) - price
            for move in game.offered
            if move.verb == "god" and game.components.kind_of[move.piece] != "disaster"
        }

    def _losses(self, game: Ra, decision: ChooseLoss, appraiser: Appraiser) -> Ratings:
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

    def _fame_from(self, game: Ra, taken: list[str]) -> float:
        seat, after = self._seat(game), game.copy()
        after.seats[seat].tiles = self._appraiser(game).with_tiles(game.seats[seat].tiles, taken)
        return _fame_at_hand(after, seat) - _fame_at_hand(game, seat)

    def _appraiser(self, game: Ra) -> Appraiser:
        known = self._cached
        if not known or known.components is not game.components or known.players != game.players:
            known = self._cached = Appraiser(game.components, game.players, self.tuned)
        return known

    @staticmethod
    def _seat(game: Ra) -> int:
        assert game.to_move is not None
        return game.to_move


def _standing(game: Ra, seat: int) -> float:
    """The strength of the seat's best face-up sun against each rival's best."""
    tops = [p.suns[0] for other, p in enumerate(game.seats) if other != seat and p.suns]
    return strength(game.seats[seat].suns[0], tops)


def _fame_at_hand(game: Ra, seat: int) -> float:
    """What the seat would score if the game ended now, and a little for each tile."""
    fame = sum(category[seat] for category in epoch_scores(game, True).values())
    return fame + 0.3 * sum(game.seats[seat].tiles.values())
