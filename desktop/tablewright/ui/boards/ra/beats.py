"""How Ra's events are staged."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec import structs

from tablewright.engine.events import Event
from tablewright.engine.wording import signed
from tablewright.games.ra.components import RaComponents
from tablewright.games.ra.notation import PASSED
from tablewright.games.ra.view import RaTable
from tablewright.host.position import Perspective
from tablewright.ui.boards.ra.board import RaBoard
from tablewright.ui.boards.ra.faces import FigureFace, SunFace, TileFace
from tablewright.ui.boards.ra.sprites import Settling, fame_is_hidden
from tablewright.ui.boards.ra.symbols import SYMBOLS
from tablewright.ui.staging.beats import Beat, Flight, Fly, Moment, Pulse, Say
from tablewright.ui.staging.director import Director, Staged, panel
from tablewright.ui.staging.faces import tally
from tablewright.ui.table.board import Picture

_SHOWN, _FLOWN = 92, 56


class RaDirector(Director):
    """The end of an epoch is one move, so `table` follows its events up to the scoring."""

    symbols = SYMBOLS
    unstaged = ("took-sun", "paid-sun", "bid-returned", "cleared", "discarded", "game-over")
    components: RaComponents
    table: RaTable
    board: RaBoard
    _display: Mapping[str, str]

    def beats(self, before: Perspective, after: Perspective) -> list[Beat]:
        self._display = after.position.display
        return super().beats(before, after)

    def stage_drew(self, event: Event) -> Staged:
        return Pulse((f"lot-{event.numbers[0]}-{event.piece}",), sound="place")

    def stage_drew_ra(self, event: Event) -> Staged:
        tile, spot = self._tile(event.piece), f"ra-{event.numbers[0]}"
        if event.detail != "last":
            return Moment("Ra!", (tile,), (spot,), sound="call", marks=(spot,))
        self._settle()
        table = self.change(ra_track=(*self.table.ra_track, event.piece))
        return Moment("The last Ra", (tile,), (spot,), True, sound="doom", before=True, table=table)

    def stage_invoked(self, event: Event) -> Staged:
        """The figure, since a Ra tile would say that the epoch's end has come nearer."""
        figure = Picture(FigureFace("Invoked"), _SHOWN, _SHOWN * 1.2)
        return Moment("Ra!", (figure,), ("figure", "lot"), sound="call")

    def stage_played_god(self, event: Event) -> Iterator[Beat]:
        stack, space = self._stack(event.seat, event.piece), f"space-{event.numbers[0]}"
        lot = tuple("" if at == event.numbers[0] else t for at, t in enumerate(self.table.lot))
        self.change(lot=lot)
        self._give(event.seat, Counter({event.piece: 1}), Counter({event.cause: 1}))
        god = Flight(self._tile(event.cause, _FLOWN), self._stack(event.seat, event.cause), space)
        yield Fly((god,), sound="call", before=True)
        yield Pulse((stack,), sound="place")

    def stage_bid(self, event: Event) -> Staged:
        self._speak(event.seat, event.amount)
        return Pulse((f"sun-{event.amount}",), sound="place")

    def stage_passed(self, event: Event) -> Staged:
        self._speak(event.seat, PASSED)
        return Say()

    stage_cannot_bid = stage_passed

    def stage_won_lot(self, event: Event) -> Iterator[Beat]:
        assert event.seat is not None
        sun, player = self.table.centre_sun, self.table.players[event.seat]
        prize = (*map(self._tile, event.pieces), Picture(SunFace(sun), _SHOWN, _SHOWN))
        title = f"{self.name(event.seat)} wins the lot"
        spots = (panel(event.seat), f"sun-{event.amount}")
        self._settle()
        yield Moment(title, prize, spots, sound="score", before=True, table=self.table)
        self._give(event.seat, Counter(event.pieces))
        suns = tuple(held for held in player.suns if held != event.amount)
        self.change_player(event.seat, suns=suns, spent=(*player.spent, sun))
        self.change(lot=("",) * len(self.table.lot), auction=None, centre_sun=event.amount)
        stacks = tuple(self._stack(event.seat, tile) for tile in event.pieces)
        yield Pulse((*stacks, f"sun-{sun}"), sound="place", table=self.table)

    def stage_unsold(self, event: Event) -> Staged:
        return Pulse(("box",), sound="pay") if event.pieces else Say()

    def stage_disaster(self, event: Event) -> Staged:
        name = self.components.tiles[event.piece].name
        words = f"{name} strikes {self.name(event.seat)}"
        words += "." if event.amount else ", who has nothing to lose to it."
        return Moment(
            f"{name}!",
            (self._tile(event.piece),),
            (panel(event.seat),),
            grim=True,
            caption=words,
            sound="doom",
            before=True,
            table=self.table,
        )

    def stage_lost(self, event: Event) -> Iterator[Beat]:
        stack = self._stack(event.seat, event.piece)
        yield Pulse((stack,), strike=True, sound="strike", before=True, table=self.table)
        self._give(event.seat, Counter(), Counter({event.piece: 1}))

    def stage_out_of_suns(self, event: Event) -> Staged:
        return Moment("The suns have set", sound="round", before=True, table=self.table)

    def stage_scored(self, event: Event) -> Iterator[Beat]:
        """The tiles that score are still in the seat's area, and the banner keeps off it."""
        epoch, _, fame = event.numbers
        hidden = fame_is_hidden(self._display, self.seats, event.seat or 0)
        if hidden and not self.table.last_epoch:
            title, spots = f"{self.name(event.seat)} scores in secret", (panel(event.seat),)
            yield Moment(title, (), spots, brief=True, sound="score", before=True, table=self.table)
        else:
            yield from self._score_openly(event)
        self.board.as_scored[f"sheet-{epoch - 1}"] = self.change_player(event.seat, fame=fame)

    def _score_openly(self, event: Event) -> Iterator[Beat]:
        rows = tuple(tally(signed(points), category) for category, points in event.goods)
        title = f"{self.name(event.seat)}: {signed(event.amount)} fame"
        due = dict.fromkeys(self.table.players[event.seat or 0].due, 0) | dict(event.goods)
        projected = self.table.players[event.seat or 0].projected | due
        self.change_player(event.seat, due=due, projected=projected, projected_total=event.amount)
        area = panel(event.seat)
        yield Moment(title, rows, (area,), brief=True, sound="score", before=True, table=self.table)
        counter = self.counter(event.seat, "fame")
        if event.amount:
            ends = ("board", f"{counter} {area}")[:: 1 if event.amount > 0 else -1]
            laurel = Flight(self.good("fame", 44), ends[0], ends[1], counter, event.amount)
            yield Fly((laurel,), sound="gain" if event.amount > 0 else "pay", before=True)

    def _settle(self) -> None:
        self.table = Settling(**structs.asdict(self.table))

    def _tile(self, tile: str, size: float = _SHOWN) -> Picture:
        return Picture(TileFace(self.components.tiles[tile]), size, size)

    def _stack(self, seat: int | None, tile: str) -> str:
        return f"{panel(seat)}-{tile}-[0-9]* {panel(seat)}-{tile}-place"

    def _speak(self, seat: int | None, sun: int) -> None:
        if (auction := self.table.auction) and seat is not None:
            changes: dict[str, Any] = {
                "bids": auction.bids | {seat: sun},
                "high_bid": max(auction.high_bid, sun),
                "to_speak": tuple(other for other in auction.to_speak if other != seat),
            }
            self.change(auction=structs.replace(auction, **changes))

    def _give(self, seat: int | None, won: Counter[str], lost: Counter[str] | None = None) -> None:
        tiles = Counter(self.table.players[seat or 0].tiles) + won - (lost or Counter())
        self.change_player(seat, tiles=dict(tiles))
