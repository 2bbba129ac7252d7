"""How Argent's events are staged."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.events import Event
from tablewright.games.argent.components import ArgentComponents
from tablewright.ui.boards.argent.board import ArgentBoard
from tablewright.ui.boards.argent.faces.mages import MageFace
from tablewright.ui.boards.argent.symbols import SYMBOLS
from tablewright.ui.staging.beats import Beat, Flight, Fly, Moment, Pulse
from tablewright.ui.staging.director import Director, Staged, panel
from tablewright.ui.table.board import Picture

_OF_MAGES = (
    *("placed", "moved", "wounded", "banished", "healed", "rearranged", "sacrificed"),
    *("took-bed", "recruited", "swapped-mage", "changed-owner", "shadowed"),
)


class ArgentDirector(Director):
    symbols = SYMBOLS
    shows = ("stood", "advanced", "drew", "took", "used", "wore")
    gains = ("gained", "siphoned", "took-toll")
    pays = ("paid", "paid-for", "spent")
    # The election's panels reveal the votes one by one, and nothing may run ahead of them.
    unstaged = ("voted", "showed-secrets", "game-over")
    board: ArgentBoard
    components: ArgentComponents

    def picture(self, event: Event) -> Picture | None:
        card = self.components.cards.get(self.components.book_of.get(event.piece, event.piece))
        return self.board.face_of(card) if isinstance(card, Component) else None

    def spot(self, event: Event) -> str:
        if event.kind in _OF_MAGES:
            return self.board.memory.pawn(event.numbers[0]) if event.numbers else ""
        card = self.components.book_of.get(event.piece, event.piece)
        own = f"{panel(event.seat)}-{card}"
        # Two Offices may hold the same card, so only a Voter or a room goes by its bare name.
        shared = "" if self.picture(event) and card not in self.components.rooms else card
        return card and f"{own} {own}-0 room-{card} {shared}"

    def stage_bought(self, event: Event) -> Staged:
        """It rises from the offer."""
        return structs.replace(
            self.show(event), source=f"offer:{event.piece} {event.piece} {panel(event.seat)}"
        )

    stage_drafted = stage_learned = stage_bought

    def stage_cast(self, event: Event) -> Iterator[Beat]:
        yield self.show(event)
        yield self.pay(event, self.spot(event))

    def stage_reacted(self, event: Event) -> Staged:
        return Moment("Reaction!", self.pictures(event), (self.spot(event),), sound="call")

    def stage_wounded(self, event: Event) -> Iterator[Beat]:
        owner, mage = self.seats[event.other or 0].colour, self.spot(event)
        victim = Picture(MageFace(event.piece.removeprefix("temp-"), owner), 84, 84)
        title = "Wounded!" if event.kind == "wounded" else "Banished!"
        yield Moment(title, (victim,), (mage,), True, sound="strike", before=True, marks=(mage,))

    stage_banished = stage_wounded

    def stage_shadowed(self, event: Event) -> Staged:
        return Pulse((self.spot(event),), strike=True, sound="strike")

    def stage_locked(self, event: Event) -> Staged:
        room = f"room-{self.components.rooms[event.detail].tile}"
        return Moment("Locked!", spots=(room,), grim=True, sound="strike", marks=(room,))

    def stage_marked(self, event: Event) -> Staged:
        return Fly((Flight(self.good("mark"), panel(event.seat), event.piece),), sound="place")

    def stage_kept_secret(self, event: Event) -> Staged:
        """Its owner sees the card, and everyone else its back."""
        if event.piece:
            # A card that is merely shown is skipped in one's own move, as already known.
            return Moment("A Secret Supporter", self.pictures(event), sound="card")
        return Fly((Flight(self.good("secret"), "market", panel(event.seat)),), sound="card")

    def stage_stole(self, event: Event) -> Iterator[Beat]:
        yield self.pay(structs.replace(event, seat=event.other), panel(event.seat))
        yield self.gain(event, panel(event.other))

    def stage_changed_badges(self, event: Event) -> Staged:
        return self.gain(event) if event.amount > 0 else self.pay(event)

    def stage_collected(self, event: Event) -> Staged:
        return Pulse((event.source,), before=True, passing=True)

    stage_forwent = stage_collected

    def stage_rang(self, event: Event) -> Staged:
        if event.amount:
            return structs.replace(self.show(event), sound="round", marks=(f"bell-{event.piece}",))
        return Moment("The last bell", self.pictures(event), sound="call", before=True)

    def stage_began_resolution(self, event: Event) -> Staged:
        return Moment("Resolution", brief=True, sound="round", before=True)

    def stage_began_election(self, event: Event) -> Staged:
        return Moment("The election", sound="call", before=True)
