"""What winning the lot would do to a player's score."""

from tablewright.games.ra.rules.disasters import take_tiles
from tablewright.games.ra.rules.scoring import epoch_scores
from tablewright.games.ra.state import RaState


def lot_adds(game: RaState, seat: int) -> dict[str, int]:
    """The change in each category that it changes, were the game to end straight after.

    Disasters take the tiles that cost least. Suns are left out, since they depend on the bid.
    """
    if not any(game.lot):
        return {}
    won = game.copy()
    won.agenda.clear()
    won.push(*take_tiles(won, seat, won.clear_lot()))
    won.advance()
    outcomes = (epoch_scores(ending, True) for ending in _after_losses(won, seat))
    after = max(outcomes, key=lambda scores: sum(fame[seat] for fame in scores.values()))
    changes = {name: after[name][seat] - f[seat] for name, f in epoch_scores(game, True).items()}
    return {name: change for name, change in changes.items() if change}


def _after_losses(game: RaState, seat: int) -> list[RaState]:
    """Each different position that the seat's choices of what to lose can lead to."""
    endings, pending, met = [], [game], set()
    while pending:
        position = pending.pop()
        if not position.agenda:
            endings.append(position)
        for move in position.offered:
            twin = position.copy()
            twin.apply(move)
            if (tiles := frozenset(twin.seats[seat].tiles.items())) not in met:
                met.add(tiles)
                pending.append(twin)
    return endings
