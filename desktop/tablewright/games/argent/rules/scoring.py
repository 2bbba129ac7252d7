"""What each Voter counts, and how it decides."""

from collections.abc import Sequence
from typing import Literal, get_args

from tablewright.engine.views import EVERYTHING, knows
from tablewright.games.argent.ballot import Ballot
from tablewright.games.argent.components import Voter
from tablewright.games.argent.effects.base import Department
from tablewright.games.argent.state import ArgentState

DEPARTMENTS: tuple[Department, ...] = get_args(Department)
Tally = dict[str, int]


def tally(game: ArgentState, seat: int, viewer: int | None = EVERYTHING) -> Tally:
    """A seat's count in every category, less the Secret Supporters that the viewer cannot see."""
    player, box = game.seats[seat], game.components
    counts: Tally = dict.fromkeys(DEPARTMENTS, 0)
    studied, supported = set(), set()
    research = supporters = treasures = consumables = 0
    for book, levels in player.books.items():
        if department := box.books[book].department:
            counts[department] += levels
            research += levels
            studied.add(department)
    secrets = player.secrets if knows(viewer, seat) else ()
    for card in player.cards + player.exhausted_treasures + player.discards + secrets:
        if supporter := box.supporters.get(card):
            supporters += 1
            if (backed := game.wild_departments.get(card, supporter.department)) != "wild":
                counts[backed] += 1
                supported.add(backed)
        elif box.vault[card].kind == "treasure":
            treasures += 1
        else:
            consumables += 1
    return counts | {
        "influence": player.goods["ip"],
        "supporters": supporters,
        "gold": player.goods["gold"],
        "mana": player.goods["mana"],
        "marks": len(player.marks),
        "intelligence": game.owned(seat, "int"),
        "wisdom": game.owned(seat, "wis"),
        "research": research,
        "treasures": treasures,
        "consumables": consumables,
        "diversity": len(studied) + len(supported),
    }


def precedence(game: ArgentState, seat: int) -> tuple[int, int]:
    """What settles every last tie: higher IP, and then having reached it first."""
    return game.seats[seat].goods["ip"], -game.seniority.index(seat)


def ballot(
    game: ArgentState, voter: Voter, tallies: Sequence[Tally], seated: Sequence[str]
) -> Ballot:
    """How the Voter would decide. `seated` names the Voters in the places that Marks go by."""
    counts = tuple(counted[voter.counts] for counted in tallies)
    aside = None
    if voter.second:
        most = (v for v in game.components.voters.values() if v.counts == voter.counts)
        first = next(filter(lambda v: not v.second, most), None)
        first = first or Voter(id="", name="", counts=voter.counts)
        aside = ballot(game, first, tallies, seated).winner
    running = [seat for seat in range(game.players) if seat != aside]
    best = max(counts[seat] for seat in running)
    tied = [seat for seat in running if counts[seat] == best]
    if not best or len(tied) == 1:
        return Ballot(voter.id, counts, tied[0] if best else None, set_aside=aside)
    place = seated.index(voter.id) if voter.id and voter.id in seated else None
    left = [seat for seat in tied if place in game.seats[seat].marks] or tied
    winner = max(left, key=lambda seat: precedence(game, seat))
    level = sum(game.seats[seat].goods["ip"] == game.seats[winner].goods["ip"] for seat in left)
    by: Literal["mark", "influence", "arrival"]
    by = "mark" if len(left) == 1 else "influence" if level == 1 else "arrival"
    return Ballot(voter.id, counts, winner, tuple(tied), by, aside)


def count_ballots(game: ArgentState) -> tuple[Ballot, ...]:
    """The election as it would go now."""
    tallies = [tally(game, seat) for seat in range(game.players)]
    voters = game.components.voters
    return tuple(ballot(game, voters[voter], tallies, game.voters) for voter in game.voters)


def votes(game: ArgentState, ballots: Sequence[Ballot]) -> list[int]:
    return [sum(cast.winner == seat for cast in ballots) for seat in range(game.players)]
