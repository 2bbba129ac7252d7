"""Taking tiles, and what the disasters among them destroy."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import counted
from tablewright.games.ra.rules.refusals import refuse_in_disaster
from tablewright.games.ra.state import RaState


def take_tiles(game: RaState, seat: int, tiles: list[str]) -> list[Step]:
    """Give the tiles to the seat, and return the strikes of the disasters among them."""
    disasters = game.components.of_kind["disaster"]
    struck: dict[str, int] = {}
    for tile in tiles:
        if tile in disasters:
            losses = game.components.tiles[tile].losses
            game.box.append(tile)
            game.emit("disaster", seat, tile, "tiles", "box", losses)
            struck[tile] = struck.get(tile, 0) + losses
        else:
            game.gain(seat, tile)
    return [Strike(seat, tile, losses) for tile, losses in struck.items()]


def _exposed(game: RaState, seat: int, disaster: str) -> list[str]:
    """The tiles that the disaster can destroy next."""
    kinds = game.components.tiles[disaster].destroys
    return next(filter(None, (game.held(seat, kind) for kind in kinds)), [])


class Strike(Step, frozen=True):
    """Destroys tiles one by one, and asks only where there is a choice."""

    seat: int
    disaster: str
    losses: int

    def run(self, game: RaState) -> None:
        exposed = _exposed(game, self.seat, self.disaster)
        owned = sum(game.seats[self.seat].tiles[tile] for tile in exposed)
        if len(exposed) > 1 and owned > self.losses:
            game.push(ChooseLoss(self.seat, self.disaster, self.losses))
        elif exposed:
            game.push(Lose(self.seat, self.disaster, self.losses, exposed[0]))


class Lose(Strike, frozen=True):
    tile: str

    def run(self, game: RaState) -> None:
        game.discard(self.seat, self.tile)
        game.emit("lost", self.seat, self.tile, "tiles", "box", cause=self.disaster)
        if self.losses > 1:
            game.push(Strike(self.seat, self.disaster, self.losses - 1))


class ChooseLoss(Decision, frozen=True):
    disaster: str
    losses: int

    def offers(self, game: RaState) -> Iterator[Offer]:
        for tile in _exposed(game, self.seat, self.disaster):
            yield Offer(Move("discard", tile), Lose(self.seat, self.disaster, self.losses, tile))

    def prompt(self, game: RaState) -> str:
        return f"{game.name(self.disaster)}! Put {self._owed(game)} in the box"

    def label(self, game: RaState, move: Move) -> str:
        return f"Discard {game.name(move.piece)}"

    def refuse(self, game: RaState, move: Move) -> Refusal:
        return refuse_in_disaster(game, self.seat, move, self.disaster, self._owed(game))

    def _owed(self, game: RaState) -> str:
        kind = game.components.tiles[_exposed(game, self.seat, self.disaster)[0]].kind
        return counted(self.losses, f"{kind} tile")
