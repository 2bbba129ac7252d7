"""Epochs and turns: draw a tile, play gods or invoke Ra."""

from collections.abc import Iterable, Iterator
from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import signed
from tablewright.games.ra.notation import DONE, DRAW, INVOKE
from tablewright.games.ra.rules.auctions import open_auction
from tablewright.games.ra.rules.disasters import take_tiles
from tablewright.games.ra.rules.scoring import epoch_scores
from tablewright.games.ra.state import RaState, Sheet


class StartEpoch(Step, frozen=True):
    def run(self, game: RaState) -> None:
        game.tell(f"Epoch {game.epoch}", "heading")
        game.push(Turn(max(range(game.players), key=game.highest_sun)))


class PassTurn(Step, frozen=True):
    """Hands the turn to the next player who has a face-up sun."""

    after: int

    def run(self, game: RaState) -> None:
        for distance in range(1, game.players + 1):
            seat = (self.after + distance) % game.players
            if game.seats[seat].suns:
                game.agenda.append(Turn(seat))
                return
        game.tell("Every sun is spent, so the epoch ends.")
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


def _refuse_god(game: RaState, seat: int, tile: str) -> Refusal:
    if not tile and not game.held(seat, "god"):
        reason = "Ra tiles belong to nobody: they count down to the end of the epoch."
        return Refusal(reason, "end-of-an-epoch")
    if not game.held(seat, "god"):
        reason = "You need a god to take a tile from the lot. Invoke Ra to auction the whole lot."
    elif not any(game.lot):
        reason = "The lot is empty, so a god has nothing to take."
    elif tile in game.components.of_kind["god"]:
        reason = "A god cannot take another god."
    elif tile in game.components.tiles and tile not in (*game.lot, *game.components.of_kind["ra"]):
        reason = f"There is no {game.name(tile)} in the lot."
    else:
        reason = "A god takes one tile from the lot, never a Ra tile or a sun."
    return Refusal(reason, "playing-gods")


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
        if move == DRAW:
            god = ", or play a god" if len(game.offered) > 1 else ""
            reason = f"All {len(game.lot)} spaces of the lot are full. Invoke Ra{god}."
            return Refusal(reason, "drawing-a-tile")
        if move.verb == "god":
            return _refuse_god(game, self.seat, move.piece)
        if move.verb == "bid":
            return Refusal("There is no auction yet. Invoke Ra to start one.", "invoking-ra")
        if move.verb == "discard":
            reason = "Your tiles score where they lie. Only a disaster sends one to the box."
            return Refusal(reason, "disasters")
        return Refusal(f"You must take one action: {self.prompt(game)}.", "a-turn")


class Draw(Step, frozen=True):
    seat: int

    def run(self, game: RaState) -> None:
        tile, who = game.components.tiles[game.bag.pop()], WHO[self.seat]
        if tile.kind != "ra":
            game.lot[game.lot.index("")] = tile.id
            if game.events is not None:
                game.tell(f"{who} draws {tile.name}.", reveals=True)
            game.agenda.append(PassTurn(self.seat))
            return
        game.ra_track.append(tile.id)
        if len(game.ra_track) == game.ra_track_length:
            game.tell(f"{who} draws the last Ra, so the epoch ends at once.", "notice", True)
            game.push(EndEpoch())
        else:
            game.tell(f"{who} draws Ra! An auction begins.", "notice", True)
            game.push(PassTurn(self.seat))
            open_auction(game, self.seat, "drawn")


class Invoke(Step, frozen=True):
    seat: int

    def run(self, game: RaState) -> None:
        game.tell(f"{WHO[self.seat]} invokes Ra! An auction begins.", "notice")
        game.push(PassTurn(self.seat))
        open_auction(game, self.seat, "voluntary" if "" in game.lot else "full")


class PlayGod(Step, frozen=True):
    """`disasters` were taken earlier this turn, and wait until the last god has been played."""

    seat: int
    tile: str
    disasters: tuple[str, ...]

    def run(self, game: RaState) -> None:
        game.discard(self.seat, game.held(self.seat, "god")[0])
        game.lot[game.lot.index(self.tile)] = ""
        game.tell(f"{WHO[self.seat]} plays a god and takes {game.name(self.tile)}.", "notice")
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
            return _refuse_god(game, self.seat, move.piece)
        return Refusal("Playing gods is your whole turn: play another, or end it.", "playing-gods")


class EndGods(Step, frozen=True):
    seat: int
    disasters: tuple[str, ...]

    def run(self, game: RaState) -> None:
        game.push(*take_tiles(game, self.seat, list(self.disasters)), PassTurn(self.seat))


class EndEpoch(Step, frozen=True):
    def run(self, game: RaState) -> None:
        game.box += game.clear_lot() + game.ra_track
        game.ra_track = []
        last = game.epoch == game.components.setup.epochs
        scores = epoch_scores(game, last)
        before = tuple(player.fame for player in game.seats)
        for seat, player in enumerate(game.seats):
            change = sum(category[seat] for category in scores.values())
            player.fame = max(0, player.fame + change)
            game.tell(f"{WHO[seat]} scores {signed(change)} for epoch {game.epoch}.")
        game.sheets.append(Sheet(scores, before, tuple(player.fame for player in game.seats)))
        if not last:
            self._next_epoch(game)

    def _next_epoch(self, game: RaState) -> None:
        for seat, player in enumerate(game.seats):
            for tile, count in list(player.tiles.items()):
                if not game.components.tiles[tile].kept:
                    game.discard(seat, tile, count)
            player.suns, player.spent = sorted(player.suns + player.spent, reverse=True), []
        game.epoch += 1
        game.push(StartEpoch())
