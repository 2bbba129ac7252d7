"""The figures of a position that the learned weights turn into votes."""

from tablewright.games.argent.bot.card_values import Potential
from tablewright.games.argent.bot.effect_values import Tactics
from tablewright.games.argent.bot.values import PLENTY, flat_prices, usable
from tablewright.games.argent.bot.voter_odds import (
    Electorate,
    Race,
    rounds_after,
    tie_winner,
    trusted_voters,
)
from tablewright.games.argent.effects.mage_ownership import permanent
from tablewright.games.argent.rules.scoring import tally
from tablewright.games.argent.state import ArgentState


def race_of(game: ArgentState, spread: float) -> Race:
    """By the true tallies. `spread` is how uncertain a lead is."""
    tallies = [tally(game, seat) for seat in range(game.players)]
    electorate = Electorate(game, trusted_voters(game))
    return Race(game, 0, tallies, electorate, tie_winner(game), spread)


def features_of(game: ArgentState, seat: int, potential: Potential, race: Race) -> dict[str, float]:
    player = game.seats[seat]
    rounds = rounds_after(game) + (game.phase not in ("resolution", "election"))
    future = min(1.0, rounds / 2)
    cards = player.cards + player.exhausted_treasures
    lasting = [id for id in cards if id in potential.treasures]
    features = {
        "votes": race.expected(seat),
        "ip": player.goods["ip"],
        "badges": rounds * (player.badges + player.spent_badges + player.goods["ip"] % 7 / 10),
        "marks": len(player.marks),
        "knowledge": len(player.marks) * min(rounds, 3) / 3,
        "hand": bool(rounds) * sum(potential.uses[id] for id in cards if id not in lasting),
        "treasures": rounds * sum(potential.uses[id] for id in lasting),
        "spells": rounds * sum(potential.book(*book) for book in player.books.items()),
        "mages": rounds * len(permanent(game, seat)),
        "first": bool(rounds) * (game.next_first == seat),
        "office": len(player.office) * (game.phase == "errands"),
    }
    features |= {k: future * usable(k, n) for k, n in player.goods.items() if k in PLENTY}
    if game.board:
        judge = Tactics(game, seat, flat_prices(game, seat, potential))
        own = [mage for mage in game.board.values() if game.mages[mage].owner == seat]
        features["placed"] = sum(map(judge.stake, sorted(own)))
    return features
