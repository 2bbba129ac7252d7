"""Epochs and turns: draw a tile, play gods or invoke Ra."""

from collections.abc import Iterable, Iterator
from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.ra.notation import DONE, DRAW, INVOKE, sun_piece
from tablewright.games.ra.rules.auctions import open_auction
from tablewright.games.ra.rules.disasters import take_tiles
from tablewright.games.ra.rules.refusals import refuse_god, refuse_in_turn
from tablewright.games.ra.rules.scoring import score_epoch
from tablewright.games.ra.state import AuctionKind, RaState


class StartEpoch(Step, frozen=True):
    def run(self, game: RaState) -> None:
        first = max(range(game.players), key=game.highest_sun)
        game.emit("epoch", amount=game.epoch)
        game.emit("turn", first)
        game.push(Turn(first))


class PassTurn(Step, frozen=True):
    """Hands the turn to the next player who has a face-up sun."""

    after: int

    def run(self, game: RaState) -> None:
        for distance in range(1, game.players + 1):
            seat = (self.after + distance) % game.players
            if game.seats[seat].suns:
                game.emit("turn", seat)
                game.agenda.append(Turn(seat))
                return
        game.emit("out-of-suns")
        game.push(EndEpoch())


def _god_offers(game: RaState, seat: int, taken: tuple[str, ...]) -> Iterator[Offer]:
    gods = game.components.of_kind["god"]
    for tile in game.lot:
        if tile and tile not in gods:
            yield Offer(Move("god", tile), PlayGod(seat, tile, taken))


@cache
def _usual_offers(seat: int, may_draw: bool) -> tuple[Offer, ...]:
    invoke = Offer(INVOKE, Invoke(seat))
    return (Offer(DRAW, Draw(seat)), invoke) if may_draw else (invoke,)


class Turn(Decision, frozen=True):
    def offers(self, game: RaState) -> Iterable[Offer]:
        usual = _usual_offers(self.seat, "" in game.lot)
        if game.count(self.seat, "god"):
            return (*usual, *_god_offers(game, self.seat, ()))
        return usual

    def prompt(self, game: RaState) -> str:
        god = any(move.verb == "god" for move in game.offered)
        if "" in game.lot:
            return f"draw a tile{', play a god' if god else ''} or invoke Ra"
        return f"the lot is full, so {'play a god or ' if god else ''}invoke Ra"

    def label(self, game: RaState, move: Move) -> str:
        if move.verb == "god":
            return f"Take {game.name(move.piece)} with a god"
        return "Draw a tile" if move == DRAW else "Invoke Ra"

    def refuse(self, game: RaState, move: Move) -> Refusal:
        return refuse_in_turn(game, self.seat, move, self.prompt(game))


class Draw(Step, frozen=True):
    seat: int

    def run(self, game: RaState) -> None:
        tile = game.bag.pop()
        if game.components.kind_of[tile] == "ra":
            self._place_ra(game, tile)
            return
        space = game.lot.index("")
        game.lot[space] = tile
        game.emit("drew", self.seat, tile, "bag", "lot", numbers=(space,), reveals=True)
        game.agenda.append(PassTurn(self.seat))

    def _place_ra(self, game: RaState, tile: str) -> None:
        seat, space = self.seat, (len(game.ra_track),)
        game.ra_track.append(tile)
        last = "last" if len(game.ra_track) == game.ra_track_length else ""
        game.emit("drew-ra", seat, tile, "bag", "track", detail=last, numbers=space, reveals=True)
        if last:
            game.push(EndEpoch())
        else:
            game.agenda.append(PassTurn(seat))
            open_auction(game, seat, "drawn")


class Invoke(Step, frozen=True):
    seat: int

    def run(self, game: RaState) -> None:
        kind: AuctionKind = "voluntary" if "" in game.lot else "full"
        game.emit("invoked", self.seat, detail=kind)
        game.agenda.append(PassTurn(self.seat))
        open_auction(game, self.seat, kind)


class PlayGod(Step, frozen=True):
    """`disasters` were taken earlier this turn, and wait until the last god has been played."""

    seat: int
    tile: str
    disasters: tuple[str, ...]

    def run(self, game: RaState) -> None:
        god, space = game.held(self.seat, "god")[0], game.lot.index(self.tile)
        game.discard(self.seat, god)
        game.lot[space] = ""
        game.emit("discarded", self.seat, source="tiles", target="box", pieces=(god,))
        game.emit("played-god", self.seat, self.tile, "lot", "tiles", cause=god, numbers=(space,))
        if game.components.tiles[self.tile].kind == "disaster":
            game.push(MoreGods(self.seat, (*self.disasters, self.tile)))
        else:
            game.gain(self.seat, self.tile)
            game.push(MoreGods(self.seat, self.disasters))


class MoreGods(Decision, frozen=True):
    disasters: tuple[str, ...]

    def offers(self, game: RaState) -> Iterator[Offer]:
        if game.count(self.seat, "god"):
            yield from _god_offers(game, self.seat, self.disasters)
        yield Offer(DONE, EndGods(self.seat, self.disasters))

    def may_skip(self, game: RaState) -> bool:
        return True

    def prompt(self, game: RaState) -> str:
        return "play another god, or end your turn"

    def label(self, game: RaState, move: Move) -> str:
        return "End turn" if move == DONE else f"Take {game.name(move.piece)} with a god"

    def refuse(self, game: RaState, move: Move) -> Refusal:
        if move.verb == "god":
            return refuse_god(game, self.seat, move.piece)
        return Refusal("Playing gods is your whole turn: play another, or end it.", "playing-gods")


class EndGods(Step, frozen=True):
    seat: int
    disasters: tuple[str, ...]

    def run(self, game: RaState) -> None:
        game.push(*take_tiles(game, self.seat, list(self.disasters)), PassTurn(self.seat))


class EndEpoch(Step, frozen=True):
    def run(self, game: RaState) -> None:
        for place, tiles in (("lot", game.clear_lot()), ("track", game.ra_track)):
            if tiles:
                game.box += tiles
                game.emit("cleared", source=place, target="box", pieces=tiles)
        game.ra_track = []
        last = game.epoch == game.components.setup.epochs
        score_epoch(game, last)
        if last:
            game.emit("game-over")
        else:
            self._next_epoch(game)

    def _next_epoch(self, game: RaState) -> None:
        for seat, player in enumerate(game.seats):
            boxed = len(game.box)
            for tile, count in list(player.tiles.items()):
                if not game.components.tiles[tile].kept:
                    game.discard(seat, tile, count)
            if tiles := game.box[boxed:]:
                game.emit("discarded", seat, source="tiles", target="box", pieces=tiles)
            if player.spent:
                suns = map(sun_piece, player.spent)
                game.emit("suns-turned-up", seat, source="spent", target="suns", pieces=suns)
            player.suns, player.spent = sorted(player.suns + player.spent, reverse=True), []
        game.epoch += 1
        game.push(StartEpoch())
