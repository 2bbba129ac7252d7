"""How Res Arcana's events are staged."""

from collections.abc import Iterator

from tablewright.engine.events import Event
from tablewright.games.res_arcana.components import ResArcanaComponents
from tablewright.games.res_arcana.essences import ESSENCES, NOTHING
from tablewright.games.res_arcana.view import InPlay, ResArcanaTable
from tablewright.host.position import Perspective
from tablewright.ui.boards.res_arcana.symbols import FIRST_PLAYER, SYMBOLS
from tablewright.ui.staging.beats import Beat, Flight, Fly, Moment, Pulse, Say
from tablewright.ui.staging.director import Director, Staged, panel
from tablewright.ui.staging.faces import tally
from tablewright.ui.table.board import Picture


def _lying(card: str) -> str:
    """The card itself, or else its small copy in a seat's panel."""
    return card and f"{card} seat-*-{card}"


class ResArcanaDirector(Director):
    symbols = SYMBOLS
    shows = ("placed", "claimed", "used", "discarded", "revealed-mage")
    gains = ("gained", "collected", "took-stored")
    pays = ("paid",)
    components: ResArcanaComponents
    table: ResArcanaTable
    # This move's taking of a magic item. The last pass and the victory check are one move.
    _taken: Event | None = None

    def beats(self, before: Perspective, after: Perspective) -> list[Beat]:
        self._taken = None
        return super().beats(before, after)

    def picture(self, event: Event) -> Picture | None:
        card = self.components.cards.get(event.piece)
        return self.board.face_of(card) if card else None

    def spot(self, event: Event) -> str:
        return _lying(event.piece)

    def counter(self, seat: int | None, good: str) -> str:
        """A rival's token, or else the heap of the area at hand."""
        return f"{panel(seat)}-pool-{ESSENCES.index(good)} pool:{good}" if good in ESSENCES else ""

    def origin(self, event: Event) -> str:
        return _lying(event.source if event.source in self.components.cards else event.cause)

    def stage_stored(self, event: Event) -> Staged:
        return self._on_card(event, "", _lying(event.target))

    def stage_spent_stored(self, event: Event) -> Staged:
        return self._on_card(event, _lying(event.source), "")

    def stage_returned_item(self, event: Event) -> Staged:
        board = self.table.players[event.seat or 0].board
        self.change_player(event.seat, board=tuple(h for h in board if h.card != event.piece))
        self.change(items=(*self.table.items, event.piece))
        return None

    def stage_took_item(self, event: Event) -> Staged:
        self._taken, item = event, event.piece
        board = self.table.players[event.seat or 0].board
        self.change_player(event.seat, board=(*board, InPlay(item, False, NOTHING, 0)))
        self.change(items=tuple(other for other in self.table.items if other != item))
        return self.show(event)

    def stage_passed(self, event: Event) -> Staged:
        self.change_player(event.seat, passed=True)
        return Pulse((f"{panel(event.seat)}-passed {panel(event.seat)}",), sound="place")

    def stage_took_token(self, event: Event) -> Staged:
        token = Flight(Picture(FIRST_PLAYER, 44, 44), panel(event.other), panel(event.seat))
        return Say() if event.other == event.seat else Fly((token,), sound="gain")

    def stage_dodged(self, event: Event) -> Staged:
        return Moment("Warded off", spots=(panel(event.seat),), brief=True, sound="gain")

    def stage_drew(self, event: Event) -> Staged:
        return Say(sound="card")

    def stage_destroyed(self, event: Event) -> Staged:
        return Pulse((self.spot(event),), strike=True, sound="strike", before=True)

    def stage_attacked(self, event: Event) -> Staged:
        pictures = (*self.pictures(event), tally(f"−{event.amount}", "Life"))
        victims = tuple(map(panel, event.numbers))
        return Moment("Attack!", pictures, victims, grim=True, sound="doom", before=True)

    def stage_lost(self, event: Event) -> Staged:
        counters = tuple(self.counter(event.seat, good) for good, _ in event.goods)
        return Pulse(counters, strike=True, sound="strike"), self.pay(event)

    def stage_victory_check(self, event: Event) -> Iterator[Beat]:
        if taken := self._taken:
            held = f"{self.name(taken.seat)} now holds {self.components.cards[taken.piece].name}."
            spots = (_lying(taken.piece),)
            yield Pulse(spots, caption=held, sound="place", before=True, table=self.table)
        scores = tuple(tally(str(n), self.name(seat)) for seat, n in enumerate(event.numbers))
        ends = max(event.numbers) >= event.amount
        yield Moment("Victory check", scores, brief=not ends, sound="score", before=True)

    def stage_game_over(self, event: Event) -> Staged:
        """The victory check has said it."""
        return None

    def _on_card(self, event: Event, source: str, target: str) -> Staged:
        flights = tuple(
            Flight(self.good(good), source, target)
            for good, count in event.goods
            for _ in range(min(count, 4))
        )
        return Fly(flights, sound="place", marks=(source or target,)) if flights else Say()
