"""A position of Ra as bare counts. derived_inputs.py makes the network's inputs of them."""

from collections import Counter
from functools import lru_cache

from tablewright.engine.strategy import packed
from tablewright.games.ra.bot.values import Appraiser
from tablewright.games.ra.rules.auctions import Bid
from tablewright.games.ra.rules.disasters import ChooseLoss, Strike
from tablewright.games.ra.rules.turns import MoreGods
from tablewright.games.ra.state import RaState

# So many of a seat's highest suns are told.
SUNS = 4
AUCTIONS = ("drawn", "voluntary", "full")
_REMEMBERED = 20_000
_MOVES, _RESTS = packed(1, 0, 0, 0), packed(0, 0, 0, 0)


class Describer:
    """For one set of components and one player count.

    A row is: for each seat its tiles, suns, fame and part in the turn; the lot; the box; the
    table's own figures; and a tile that is to be added to the lot, counted from 1.
    """

    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser, self._box = appraiser, appraiser.components
        self._added = {tile: packed(at) for at, tile in enumerate(("", *self._box.tiles))}
        cached = lru_cache(_REMEMBERED)
        self._held, self._heap = cached(self._count_held), cached(self._count_heap)
        self._suns = cached(_describe_suns)

    def inputs(self, game: RaState) -> bytes:
        return self._row(game, game.agenda[-1].seat) + self._added[""]  # type: ignore[attr-defined]

    def after_draws(self, game: RaState, tiles: list[str]) -> list[bytes]:
        """Stands for `inputs` once each of these tiles, none of them Ra, has been drawn."""
        following = game.clockwise(game.agenda[-1].seat + 1)  # type: ignore[attr-defined]
        row = self._row(game, next(seat for seat in following if game.seats[seat].suns))
        return [row + self._added[tile] for tile in tiles]

    def _row(self, game: RaState, mover: int) -> bytes:
        auction, top, high, kind = game.auction, type(game.agenda[-1]), 0, 0
        parts: list[bytes] = []
        if auction:
            high, kind = auction.high_bid, 1 + AUCTIONS.index(auction.kind)
            waiting = [step.seat for step in game.agenda if type(step) is Bid]
        for seat, player in enumerate(game.seats):
            part = _MOVES if seat == mover else _RESTS
            if auction:
                leads = high > 0 and auction.bids.get(seat) == high
                part = packed(seat == mover, seat in waiting, leads, seat == auction.ra_player)
            tiles = self._once_struck(game, seat) if top is ChooseLoss else player.tiles
            suns = self._suns(tuple(player.suns), tuple(player.spent), player.fame)
            parts += (self._held(tuple(tiles.items())), suns, part)
        table = packed(game.epoch, len(game.ra_track), game.centre_sun, high, kind, top is MoreGods)
        return b"".join((*parts, self._heap(tuple(game.lot)), self._heap(tuple(game.box)), table))

    def _once_struck(self, game: RaState, seat: int) -> dict[str, int]:
        tiles = game.seats[seat].tiles.copy()
        for step in game.agenda:
            if isinstance(step, Strike | ChooseLoss) and step.seat == seat:
                for _ in range(step.losses):
                    self._appraiser.lose_one(tiles, self._box.tiles[step.disaster].destroys)
        return tiles

    def _count_held(self, held: tuple[tuple[str, int], ...]) -> bytes:
        counts = dict.fromkeys(self._box.tiles, 0) | dict(held)
        return packed(*counts.values())

    def _count_heap(self, tiles: tuple[str, ...]) -> bytes:
        return packed(*map(Counter(tiles).__getitem__, self._box.tiles))


def possible_draws(game: RaState) -> dict[str, float]:
    """The odds of each tile. One monument or civilization stands for all that are held alike."""
    odds: dict[str, float] = {}
    alike: dict[object, str] = {}
    for tile, copies in sorted(Counter(game.bag).items()):
        if (kind := game.components.kind_of[tile]) in ("monument", "civilization"):
            held = [player.tiles.get(tile) for player in game.seats]
            tile = alike.setdefault((kind, game.lot.count(tile), *held), tile)
        odds[tile] = odds.get(tile, 0) + copies / len(game.bag)
    return odds


def _describe_suns(up: tuple[int, ...], spent: tuple[int, ...], fame: int) -> bytes:
    none, every = (0,) * SUNS, sorted(up + spent, reverse=True)
    return packed(*(up + none)[:SUNS], *(*every, *none)[:SUNS], sum(every), fame)
