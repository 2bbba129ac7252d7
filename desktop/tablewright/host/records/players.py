"""Each player's results, best scores, head-to-head figures and rating, from the outcomes."""

import unicodedata
from collections.abc import Iterable

from msgspec import Struct
from openskill.models import PlackettLuce

from tablewright.engine.seats import Seat
from tablewright.host.records.outcomes import Outcome

# Our own choice, spaced roughly as the levels fare against each other. They never move.
BOT_RATINGS = {"random": 400, "easy": 800, "normal": 1200, "hard": 1450, "expert": 1550}
FIRST_RATING, _FIRST_DOUBT = 1000, 250
# With this beta, a lead of 400 means winning ten times as often, as in chess.
_MODEL = PlackettLuce(mu=FIRST_RATING, sigma=_FIRST_DOUBT, beta=123, tau=10)


class Played(Struct, frozen=True):
    """One game, from one seat. `change` is to the rating; None in an unrated game."""

    outcome: Outcome
    seat: int
    change: float | None

    @property
    def score(self) -> int:
        return self.outcome.scores[self.seat]

    @property
    def place(self) -> int:
        return self.outcome.places[self.seat]


class Rivalry(Struct):
    """How often a player finished ahead of, level with and behind one rival."""

    name: str
    ahead: int = 0
    level: int = 0
    behind: int = 0


class TitleRecord(Struct):
    """One player's record in one game. `doubt` is the rating's standard deviation."""

    results: list[Played] = []
    rivals: dict[tuple[str, str], Rivalry] = {}
    rating: float = FIRST_RATING
    doubt: float = _FIRST_DOUBT

    @property
    def wins(self) -> int:
        return sum(played.place == 1 for played in self.results)

    @property
    def rated(self) -> int:
        return sum(played.change is not None for played in self.results)

    def best(self, count: int) -> list[Played]:
        return sorted(self.results, key=lambda played: -played.score)[:count]


class Player(Struct):
    """`seat` is the last that they sat in, and has their name as last written."""

    seat: Seat
    titles: dict[str, TitleRecord] = {}


def players_in(outcomes: Iterable[Outcome]) -> list[Player]:
    """The humans of these games, which come oldest first; whoever played last is first."""
    players: dict[tuple[str, str], Player] = {}
    for outcome in outcomes:
        records: dict[int, TitleRecord] = {}
        for index, seat in reversed(list(enumerate(outcome.seats))):
            if seat.controller == "human":
                player = players.pop(_identity(seat), Player(seat))
                player.seat, players[_identity(seat)] = seat, player
                records[index] = player.titles.setdefault(outcome.game, TitleRecord())
        # Someone who plays two seats can choose who wins.
        alone = len({id(record) for record in records.values()}) == len(records)
        changes = _rate(outcome, records) if alone and not outcome.marks else {}
        for index, record in records.items():
            record.results.append(Played(outcome, index, changes.get(index)))
            _meet(record, outcome, index)
    return list(reversed(players.values()))


def _identity(seat: Seat) -> tuple[str, str]:
    """A human goes by name, in any letter case, and a bot by its level."""
    name = " ".join(unicodedata.normalize("NFKC", seat.name).casefold().split())
    return seat.controller, name if seat.controller == "human" else ""


def _rate(outcome: Outcome, records: dict[int, TitleRecord]) -> dict[int, float]:
    teams = [
        [_MODEL.rating(records[index].rating, records[index].doubt)]
        if index in records
        else [_MODEL.rating(BOT_RATINGS[seat.controller], 1)]
        for index, seat in enumerate(outcome.seats)
    ]
    rated, changes = _MODEL.rate(teams, ranks=list(outcome.places)), {}
    for index, record in records.items():
        [after] = rated[index]
        changes[index] = after.mu - record.rating
        record.rating, record.doubt = after.mu, after.sigma
    return changes


def _meet(record: TitleRecord, outcome: Outcome, own: int) -> None:
    for seat, place in zip(outcome.seats, outcome.places, strict=True):
        if _identity(seat) != _identity(outcome.seats[own]):
            rivalry = record.rivals.setdefault(_identity(seat), Rivalry(""))
            human = seat.controller == "human"
            rivalry.name = seat.name if human else f"{seat.controller.title()} bot"
            rivalry.ahead += outcome.places[own] < place
            rivalry.level += outcome.places[own] == place
            rivalry.behind += outcome.places[own] > place
