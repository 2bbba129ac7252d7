"""How Mystic Vale's events are staged."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.events import Event
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARDS, LAYER_PLACES, RESERVED
from tablewright.games.mystic_vale.view import ValeTable
from tablewright.host.position import Perspective
from tablewright.ui.boards.mystic_vale.centre import WAITING
from tablewright.ui.boards.mystic_vale.sprites import Previews
from tablewright.ui.boards.mystic_vale.symbols import SYMBOLS, DecayMeter, ManaToken
from tablewright.ui.staging.beats import Beat, Flight, Fly, Moment, Pulse, Say, Show
from tablewright.ui.staging.director import Director, Staged, panel
from tablewright.ui.table.board import Board, Picture


def _part(seat: int | None, part: str) -> str:
    """On the desk if the seat is there, else in its panel."""
    return f"desk-{panel(seat)}-{part} {panel(seat)}-{part}"


def _lapses(event: Event) -> bool:
    """Mana and spirits are gone with the turn, so a pin that counted them would be untrue."""
    return all(good in ("mana", *SPIRITS) for good, _ in event.goods)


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

    def beats(self, before: Perspective, after: Perspective) -> list[Beat]:
        """Grey VP change a score with no event, so they fly in after the purchase."""
        beats = super().beats(before, after)
        flights = [flight for beat in beats if isinstance(beat, Fly) for flight in beat.flights]
        players = zip(before.view.table.players, after.view.table.players, strict=True)
        for seat, (was, now) in enumerate(players):
            counter = self.counter(seat, "vp")
            tokens = sum(flight.change for flight in flights if flight.counter == counter)
            if beats and (grey := sum(now.score.values()) - sum(was.score.values()) - tokens):
                held = [at for at, beat in enumerate(beats) if beat.before]
                shown = (at for at, beat in enumerate(beats) if isinstance(beat, Show))
                at = held[-1] if held else next(shown, len(beats) - 1)
                source = f"{_part(seat, 'field')} {panel(seat)}"
                flight = Flight(self.good("end-vp"), source, counter, counter, grey)
                told = beats[at]
                fly = Fly(
                    (flight,), caption=told.caption, seat=seat, sound=None, before=told.before
                )
                beats.insert(at + 1, fly)
        return beats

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
        return event.piece and f"{_part(event.seat, f'owned-{event.piece}')} {event.piece}"

    def counter(self, seat: int | None, good: str) -> str:
        return _part(seat, "score" if good == "vp" else good)

    def origin(self, event: Event) -> str:
        """Within the seat's own area: a bare name would mean the piece of whoever has the desk."""
        if "vp" in dict(event.goods):
            return "pool"
        part = event.piece if event.piece in ("token", *CARDS) else f"owned-{event.piece}"
        if event.piece in LAYER_PLACES:
            part = CARDS[LAYER_PLACES[event.piece][0]]
        return f"{_part(event.seat, part)} {panel(event.seat)}"

    def gain(self, event: Event, source: str | None = None, counted: bool = True) -> Beat:
        return super().gain(event, source, counted and not _lapses(event))

    def pay(self, event: Event, target: str | None = None) -> Beat:
        far = self.origin(event) if target is None else target
        return self._goods(event, far, -1, counted=not _lapses(event))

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
        player = self.table.players[event.seat or 0]
        pictures = (*self.pictures(event), self._meter(event))
        if not player.token:
            pictures += (Picture(ManaToken(True, player.token_value), 48, 48),)
        return Moment(
            f"{self.name(event.seat)} spoils!",
            pictures,
            (panel(event.seat), self.spot(event), _part(event.seat, "decay")),
            grim=True,
            sound="doom",
            before=True,
            table=self.table,
        )

    def stage_charged(self, event: Event) -> Staged:
        return Pulse((_part(event.seat, "token"),), sound="gain")

    def stage_harvested(self, event: Event) -> Iterator[Beat]:
        field = f"{_part(event.seat, 'field')} {panel(event.seat)}"
        yield self.gain(structs.replace(event, goods=self._points(event, False)), field, False)
        yield self.gain(structs.replace(event, goods=self._points(event, True)), "pool")

    def stage_bought(self, event: Event) -> Staged:
        host = _part(event.seat, event.target)
        picture = self.picture(event)
        source = self._shelf(event.piece)
        return Show(picture, source, sound="pay", marks=(host,)) if picture else Say()

    def stage_claimed(self, event: Event) -> Staged:
        beat, shelf = self.show(event), self._shelf(event.piece)
        return beat if shelf == event.piece else structs.replace(beat, source=shelf)

    def stage_sleeved(self, event: Event) -> Staged:
        return Pulse((_part(event.seat, event.target),), sound="card", before=True)

    def stage_refilled(self, event: Event) -> Staged:
        spots = tuple(map(self._in_commons, event.pieces))
        return Pulse(spots, seat=self.table.actor, sound="place") if spots else Say()

    def stage_prepared(self, event: Event) -> Staged:
        if event.piece and event.amount >= self.components.setup.spoil_at:
            pictures, spots = (*self.pictures(event), self._meter(event)), (panel(event.seat),)
            title = f"{self.name(event.seat)} spoils in Prep"
            return Moment(title, pictures, spots, grim=True, sound="doom")
        return Say(sound="card")

    def stage_emptied_pool(self, event: Event) -> Staged:
        return Moment("The last turns", (self.good("vp", 80),), ("pool",), sound="call")

    stage_full_length = stage_emptied_pool

    def _shelf(self, ware: str) -> str:
        """Where a ware that is being bought lies."""
        on_show = any(ware in row for row in self.table.commons[0].rows or ())
        return self._in_commons(ware) if on_show else ware

    def _in_commons(self, ware: str) -> str:
        """In this turn's commons, open or folded, though the other may hold a twin."""
        name = self.table.commons[0].name
        return f"{name}-*-{ware} {WAITING}-*-{ware} {WAITING}" if name else ware

    def _meter(self, event: Event) -> Picture:
        return Picture(DecayMeter(event.amount, self.components.setup.spoil_at), 196, 32)

    def _points(self, event: Event, wanted: bool) -> tuple[tuple[str, int], ...]:
        return tuple(good for good in event.goods if (good[0] == "vp") == wanted)
