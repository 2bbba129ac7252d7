"""Each player's chance of each Voter, and what one more of anything adds to it."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import comb, exp, prod, sqrt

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


class Race:
    """The contest for all Voters, as it looks to one who knows the Voters in `known`."""

    def __init__(
        self,
        game: ArgentState,
        seat: int,
        tallies: list[Tally],
        known: Sequence[str],
        spread: float,
    ) -> None:
        self.seat, self.tallies = seat, tallies
        self.scale = spread * (0.1 + sqrt(time_left(game)))
        # By category: the chance of a Voter for the most, and of one for the second most.
        self.stakes = {category: [0.0, 0.0] for category in DRIFT}
        voters = game.components.voters
        for id, chance in seated_odds(game, known).items():
            self.stakes[voters[id].counts][voters[id].second] += chance
        self.ahead = max(range(game.players), key=lambda other: precedence(game, other))
        self.marked = [
            [voters[known[at]].counts for at in player.marks if known[at]] for player in game.seats
        ]
        self._gains: dict[tuple[str, int], float] = {}

    def _counts(self, category: str) -> list[float]:
        """Everyone's count, with a fraction for winning ties."""
        return [
            counted[category] + 0.4 * (category in self.marked[seat]) + 0.2 * (seat == self.ahead)
            for seat, counted in enumerate(self.tallies)
        ]

    def _votes(self, category: str, counts: list[float], seat: int) -> float:
        most, second = self.stakes[category]
        own, slope = counts[seat], 1 / (DRIFT[category] * self.scale)
        odds = [exp(max(-_STEEPEST, min(_STEEPEST, (n - own) * slope))) for n in counts]
        total = sum(odds)
        if not second:
            return most / total
        del odds[seat]
        return most / total + second * sum(x / total / max(total - x, 1.0) for x in odds)

    def gain(self, category: str, count: int = 1) -> float:
        """What that many more would add to the seat's expected votes."""
        found = self._gains.get((category, count))
        if found is None:
            counts = self._counts(category)
            before = self._votes(category, counts, self.seat)
            counts[self.seat] += count
            found = self._gains[category, count] = self._votes(category, counts, self.seat) - before
        return found

    def votes(self, category: str, seat: int) -> float:
        """The votes that any seat can expect from one category."""
        return self._votes(category, self._counts(category), seat)

    def expected(self, seat: int) -> float:
        return sum(self.votes(name, seat) for name in DRIFT)


def seen_tallies(game: ArgentState, viewer: int) -> list[Tally]:
    """Foes' Secret Supporters were drawn in the open, so their number is known."""
    tallies = [tally(game, seat, viewer) for seat in range(game.players)]
    for seat, player in enumerate(game.seats):
        if seat != viewer:
            tallies[seat]["supporters"] += len(player.secrets)
    return tallies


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
