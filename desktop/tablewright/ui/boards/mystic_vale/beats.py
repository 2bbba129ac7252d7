"""How Mystic Vale's events are staged."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.events import Event
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import CARDS, RESERVED
from tablewright.games.mystic_vale.view import ValeTable
from tablewright.ui.boards.mystic_vale.centre import WAITING
from tablewright.ui.boards.mystic_vale.sprites import Previews
from tablewright.ui.boards.mystic_vale.symbols import SYMBOLS, DecayMeter
from tablewright.ui.staging.beats import Beat, Moment, Pulse, Say, Show
from tablewright.ui.staging.director import Director, Staged, panel
from tablewright.ui.table.board import Board, Picture


def _part(seat: int | None, part: str) -> str:
    """On the desk if the seat is there, else in its panel."""
    return f"desk-{panel(seat)}-{part} {panel(seat)}-{part}"


class ValeDirector(Director):
    """A spoil clears the field in the same move, so `table` follows the cards up to it."""

    symbols = SYMBOLS
    shows = (
        "kept",
        "claimed",
        "reserved",
        "sacrificed",
        "played",
        "peeked",
        "discarded",
        "gave-up",
    )
    gains = ("gained", "given", "received", "spent-token")
    pays = ("traded", "lost")
    components: MysticValeComponents
    table: ValeTable

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self._previews = Previews(board)

    def picture(self, event: Event) -> Picture | None:
        if event.piece in CARDS and event.seat is not None:
            card = self.table.players[event.seat].cards[CARDS.index(event.piece)]
            return self._previews.cards[card, self.seats[event.seat].colour][1].picture
        piece = event.piece.removeprefix(RESERVED)
        return self._previews.abouts[piece].picture if piece in self.components.bearers else None

    def spot(self, event: Event) -> str:
        """Every deck has a `card-3`, so the bare name would mean another player's."""
        if event.piece in CARDS:
            return _part(event.seat, event.piece)
        return event.piece and f"{panel(event.seat)}-owned-{event.piece} {event.piece}"

    def counter(self, seat: int | None, good: str) -> str:
        return _part(seat, "score" if good == "vp" else good)

    def origin(self, event: Event) -> str:
        return "pool" if "vp" in dict(event.goods) else f"{self.spot(event)} {panel(event.seat)}"

    def stage_pushed(self, event: Event) -> Staged:
        field = (*self.table.players[event.seat or 0].field, CARDS.index(event.piece))
        self.change_player(event.seat, field=field, on_deck=NO_CARD)
        return Pulse((self.spot(event),), sound="place")

    def stage_turned_up(self, event: Event) -> Staged:
        decay = event.amount + self.table.players[event.seat or 0].growth
        self.change_player(event.seat, on_deck=CARDS.index(event.piece), decay=decay)
        return Pulse((self.spot(event),), sound="card")

    def stage_endangered(self, event: Event) -> Staged:
        picture = self.picture(event)
        return Show(picture, self.spot(event), sound="call") if picture else Say(sound="call")

    def stage_rescued(self, event: Event) -> Staged:
        return Moment("Rescued!", (self._meter(event),), (panel(event.seat),), sound="gain")

    def stage_spoiled(self, event: Event) -> Staged:
        return Moment(
            "Spoiled!",
            (*self.pictures(event), self._meter(event)),
            (panel(event.seat), self.spot(event), _part(event.seat, "decay")),
            grim=True,
            sound="doom",
            before=True,
            table=self.table,
        )

    def stage_charged(self, event: Event) -> Staged:
        words = "" if event.cause else f"{self.name(event.seat)}'s mana token turns active."
        return Pulse((_part(event.seat, "token"),), caption=words, sound="gain")

    def stage_harvested(self, event: Event) -> Iterator[Beat]:
        field = f"{panel(event.seat)}-field {panel(event.seat)}"
        yield self.gain(structs.replace(event, goods=self._points(event, False)), field, False)
        yield self.gain(structs.replace(event, goods=self._points(event, True)), "pool")

    def stage_bought(self, event: Event) -> Staged:
        host = _part(event.seat, event.target)
        picture = self.picture(event)
        source = f"{event.piece} waiting-*-{event.piece} {WAITING}"
        return Show(picture, source, sound="pay", marks=(host,)) if picture else Say()

    def stage_sleeved(self, event: Event) -> Staged:
        return Pulse((_part(event.seat, event.target),), sound="card", before=True)

    def stage_refilled(self, event: Event) -> Staged:
        return Pulse(event.pieces, seat=self.table.actor, sound="place") if event.pieces else Say()

    def stage_prepared(self, event: Event) -> Staged:
        if event.piece and event.amount >= self.components.setup.spoil_at:
            pictures, spots = (*self.pictures(event), self._meter(event)), (panel(event.seat),)
            return Moment("Spoiled in Prep", pictures, spots, grim=True, sound="doom")
        return Say(sound="card")

    def stage_emptied_pool(self, event: Event) -> Staged:
        return Moment("The last turns", (self.good("vp", 80),), ("pool",), sound="call")

    stage_full_length = stage_emptied_pool

    def _meter(self, event: Event) -> Picture:
        return Picture(DecayMeter(event.amount, self.components.setup.spoil_at), 196, 32)

    def _points(self, event: Event, wanted: bool) -> tuple[tuple[str, int], ...]:
        return tuple(good for good in event.goods if (good[0] == "vp") == wanted)
