"""Each player's chance of each Voter, and what one more of anything adds to it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import comb, copysign, exp, prod, sqrt

from msgspec import Struct

from tablewright.games.argent.rules.scoring import DEPARTMENTS, Tally, ballot, precedence, tally
from tablewright.games.argent.state import ArgentState

# About how far a lead in each category drifts in one round.
DRIFT = {
    "influence": 3.2,
    "supporters": 1.2,
    "gold": 5.0,
    "mana": 3.5,
    "marks": 1.4,
    "intelligence": 1.1,
    "wisdom": 1.1,
    "research": 1.4,
    "treasures": 0.9,
    "consumables": 1.0,
    "diversity": 0.9,
} | dict.fromkeys(DEPARTMENTS, 1.1)
_STEEPEST = 30.0
_REMEMBERED = 4096


def rounds_after(game: ArgentState) -> int:
    return game.components.setup.rounds - game.round


def time_left(game: ArgentState) -> float:
    """The rounds' worth of gains that are still to come."""
    if game.phase == "resolution":
        tiles = list(game.campus.rooms)
        done = tiles.index(game.resolving_room) + 0.7 if game.resolving_room else len(tiles)
        return rounds_after(game) + 1 - done / len(tiles)
    return 0.0 if game.phase in ("election", "over") else rounds_after(game) + 1


def seated_odds(game: ArgentState, known: Sequence[str]) -> dict[str, float]:
    """The chance that each Voter is in the game, given those known by place."""
    everyone = game.voters + game.absent_voters
    hidden = known.count("")
    chance = hidden / (hidden + len(game.absent_voters)) if hidden else 0.0
    return {voter: 1.0 if voter in known else chance for voter in sorted(everyone)}


class FlatRace:
    """Takes every category for an even contest, whoever leads and whoever votes."""

    def gain(self, category: str, count: int = 1) -> float:
        return 0.13 * count / DRIFT[category]


class Contest(Struct, frozen=True, cache_hash=True, gc=False):
    """One category: its drift, the chance of each of its Voters, and who has marked one."""

    drift: float
    most: float
    second: float
    marked: tuple[bool, ...]


class Electorate:
    """The Voters, as they look to one who knows those in `known`."""

    def __init__(self, game: ArgentState, known: Sequence[str]) -> None:
        # By category: the chance of a Voter for the most, and of one for the second most.
        self.stakes = {category: [0.0, 0.0] for category in DRIFT}
        voters = game.components.voters
        for id, chance in seated_odds(game, known).items():
            self.stakes[voters[id].counts][voters[id].second] += chance
        marked = dict.fromkeys(DRIFT, (False,) * game.players)
        seen = [[voters[known[at]].counts for at in p.marks if known[at]] for p in game.seats]
        for category in set().union(*seen):
            marked[category] = tuple([category in own for own in seen])
        self.contests = {
            category: Contest(DRIFT[category], most, second, marked[category])
            for category, (most, second) in self.stakes.items()
        }


def tie_winner(game: ArgentState) -> int:
    """The seat with the highest `precedence`."""
    seats, winner = game.seats, game.seniority[0]
    for seat in game.seniority:
        if seats[seat].goods["ip"] > seats[winner].goods["ip"]:
            winner = seat
    return winner


class Race:
    """The contest for all Voters. `ahead` wins ties, and `spread` is how uncertain a lead is."""

    def __init__(
        self,
        game: ArgentState,
        seat: int,
        tallies: list[Tally],
        electorate: Electorate,
        ahead: int,
        spread: float,
    ) -> None:
        self.seat, self.tallies, self.ahead = seat, tallies, ahead
        self.stakes, self._contests = electorate.stakes, electorate.contests
        self.scale = spread * (0.1 + sqrt(time_left(game)))
        self._gains: dict[str, _Gains] = {}

    def gain(self, category: str, count: int = 1) -> float:
        """What that many more would add to the seat's expected votes."""
        gains = self._gains.get(category)
        if gains is None:
            counts = tuple([counted[category] for counted in self.tallies])
            gains = _gains(self._contests[category], counts, self.ahead, self.scale, self.seat)
            self._gains[category] = gains
        return gains[count]

    def votes(self, category: str, seat: int) -> float:
        """The votes that any seat can expect from one category."""
        counts = tuple([counted[category] for counted in self.tallies])
        return _gains(self._contests[category], counts, self.ahead, self.scale, seat).now

    def expected(self, seat: int) -> float:
        return sum([self.votes(name, seat) for name in DRIFT])


class _Gains(dict[int, float]):
    """The votes that a seat can expect from a contest `now`, and what so many more would add."""

    __slots__ = ("contest", "counts", "now", "seat", "slope")

    def __init__(
        self, contest: Contest, counts: tuple[int, ...], ahead: int, scale: float, seat: int
    ) -> None:
        self.contest, self.seat, self.slope = contest, seat, 1 / (contest.drift * scale)
        # A Mark and the lead in IP win ties, so each is a fraction of a count.
        self.counts = tuple(
            [n + 0.4 * contest.marked[at] + 0.2 * (at == ahead) for at, n in enumerate(counts)]
        )
        self.now = self._votes(0)

    def __missing__(self, more: int) -> float:
        gain = self[more] = self._votes(more) - self.now
        return gain

    def _votes(self, more: int) -> float:
        contest, own, odds = self.contest, self.counts[self.seat] + more, []
        for seat, count in enumerate(self.counts):
            lead = 0.0 if seat == self.seat else (count - own) * self.slope
            odds.append(exp(lead if -_STEEPEST < lead < _STEEPEST else copysign(_STEEPEST, lead)))
        total = sum(odds)
        if not contest.second:
            return contest.most / total
        del odds[self.seat]
        runner_up = sum([x / total / max(total - x, 1.0) for x in odds])
        return contest.most / total + contest.second * runner_up


_gains = lru_cache(maxsize=_REMEMBERED)(_Gains)


def seen_tally(game: ArgentState, seat: int, viewer: int) -> Tally:
    """Foes' Secret Supporters were drawn in the open, so their number is known."""
    counts = tally(game, seat, viewer)
    if seat != viewer:
        counts["supporters"] += len(game.seats[seat].secrets)
    return counts


def seen_tallies(game: ArgentState, viewer: int) -> list[Tally]:
    return [seen_tally(game, seat, viewer) for seat in range(game.players)]


def trusted_voters(game: ArgentState) -> list[str]:
    return ["" if at in game.guessed_voters else id for at, id in enumerate(game.voters)]


def final_shares(game: ArgentState) -> list[float]:
    """Each seat's chance to have won a finished game, over the Voters that a re-deal made up."""
    tallies = [tally(game, seat) for seat in range(game.players)]
    known, voters = trusted_voters(game), game.components.voters
    everyone = sorted(game.voters + game.absent_voters)
    winners = {id: ballot(game, voters[id], tallies, game.voters).winner for id in everyone}
    sure = [winners[id] for id in known if id]
    unseen = Counter(winners[id] for id in everyone if id not in known)
    seats, hidden = range(game.players), known.count("")
    shares = [0.0] * game.players
    # How many of each seat's unseen Voters are seated follows the hypergeometric distribution.
    for seated in product(*(range(unseen[seat] + 1) for seat in seats)):
        if sum(seated) <= hidden:
            ways = prod(comb(unseen[seat], seated[seat]) for seat in seats)
            ways *= comb(unseen[None], hidden - sum(seated))
            winner = max(seats, key=lambda s: (sure.count(s) + seated[s], precedence(game, s)))
            shares[winner] += ways
    return [ways / sum(shares) for ways in shares]


def final_votes(game: ArgentState) -> list[float]:
    """The votes of a finished game, averaged over the Voters that a re-deal made up."""
    tallies = [tally(game, seat) for seat in range(game.players)]
    votes = [0.0] * game.players
    for id, chance in seated_odds(game, trusted_voters(game)).items():
        winner = ballot(game, game.components.voters[id], tallies, game.voters).winner
        if winner is not None:
            votes[winner] += chance
    return votes
