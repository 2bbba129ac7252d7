"""Where everything lies on the Argent table."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.argent import card_text
from tablewright.games.argent.card_text import mage_name
from tablewright.games.argent.components import (
    ArgentComponents,
    Book,
    Candidate,
    Power,
    Room,
    Voter,
)
from tablewright.ui.boards.argent.centre import centre
from tablewright.ui.boards.argent.faces.books import BookFace
from tablewright.ui.boards.argent.faces.cards import CardFace, look_of
from tablewright.ui.boards.argent.faces.mages import SIGNS, MageFace, PositionFace
from tablewright.ui.boards.argent.faces.portraits import CandidateFace, PowerFace
from tablewright.ui.boards.argent.faces.rooms import RoomFace
from tablewright.ui.boards.argent.faces.voters import VoterFace
from tablewright.ui.boards.argent.gestures import (
    attempt_for,
    gesture_for,
    placed_mages,
    shortcuts_in,
)
from tablewright.ui.boards.argent.panels import candidates, opened_panel
from tablewright.ui.boards.argent.players import PlayerArea
from tablewright.ui.boards.argent.rivals import RivalArea
from tablewright.ui.boards.argent.sprites import MEANINGS, Memory, Pieces
from tablewright.ui.boards.argent.symbols import SYMBOLS, category_symbol
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Board, Frame, Gesture, Picture, Sprite
from tablewright.ui.table.kept_places import KeptPlaces
from tablewright.ui.table.seat_area import seated
from tablewright.ui.table.sheet import overlay

_OTHER_SYMBOLS = {
    "fast": "A Fast Action; on a room, it pays as soon as a Mage is placed",
    "reaction": "A Reaction, used in answer to its trigger",
    "lasting": "A lasting effect",
    "treasure": "Treasure: exhausts when used, and is ready next round",
    "consumable": "Consumable: goes to your discard pile when used",
}
_DEPARTMENTS = ("sorcery", "mysticism", "natural-magick", "planar-studies", "divinity")


def _in_small(at_desk: int, pieces: Pieces, seat: int, box: Box) -> list[Sprite]:
    rival = RivalArea(pieces, seat, seat == at_desk)
    return pieces.unchanged(rival.key, rival.inputs(box), partial(rival.sprites, box))


class ArgentBoard(Board):
    declines: ClassVar[tuple[str, ...]] = ("pass", "forgo")
    intermissions = ("began-resolution", "began-election")
    components: ArgentComponents

    def __init__(self, components: ArgentComponents) -> None:
        super().__init__(components)
        self.memory = Memory()

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        pieces = Pieces(self, view, frame, self.memory)
        room = frame.box.at_most(1560, 900).inset(5, 4)
        spare = room.h - 562
        top, rest = room.cut_top(round(min(84, 60 + spare * 0.07)), 5)
        bottom, middle = rest.cut_bottom(round(min(160, 112 + spare * 0.2)), 4)
        yield from centre(pieces, middle, spare)
        desk = PlayerArea(pieces, frame.focus).sprites(bottom)
        yield from seated(pieces, top, 5, partial(_in_small, frame.focus), desk)
        yield from candidates(pieces, room, bottom)
        yield from overlay(frame, opened_panel(pieces, room))

    def forget_places(self) -> None:
        self.memory.places = KeptPlaces()
        self.memory.book_widths.clear()

    def named_components(self, view: View) -> dict[str, list[Component]]:
        """A room's name means the side that is up, and a Spell's its book."""
        named, box = super().named_components(view), self.components
        for room in view.table.rooms:
            named[box.rooms[room.side].name].insert(0, box.rooms[room.side])
        for level, book in box.book_of.items():
            named.setdefault(box.levels[level].name, []).append(box.books[book])
        return named

    def gesture(self, view: View, move: Move) -> Gesture:
        return gesture_for(view, move, self.components)

    def shortcuts(self, view: View) -> dict[Move, Move]:
        return shortcuts_in(view)

    def take_up(self, view: View, sprite: Sprite) -> None:
        offices = (mage for player in view.table.players for mage in player.office)
        for mage in (*offices, *placed_mages(view.table)):
            if self.memory.pawn(mage.id) == sprite.key:
                self.memory.lead_with(mage)
                return

    def attempt(self, view: View, piece: str, place: str) -> Move:
        return attempt_for(view, piece, place, self.components)

    def face_of(self, component: Component) -> Picture:
        match component:
            case Room():
                return Picture(RoomFace(component), 360, 230)
            case Book(levels=levels):
                costs = tuple(level.mana for level in levels)
                return Picture(BookFace(component, costs), 220, 320 if len(levels) > 1 else 200)
            case Voter():
                return Picture(VoterFace(component), 180, 240)
            case Candidate(spell=spell):
                starter, setup = self.components.books[spell].levels[0], self.components.setup
                return Picture(CandidateFace(component, starter, setup.starting_mages), 200, 260)
            case Power():
                return Picture(PowerFace(component.colour, component), 170, 220)
        return Picture(CardFace(component, look_of(component)), 180, 250)

    def symbol(self, word: str) -> Face | None:
        if word in SIGNS:
            return MageFace(word)
        return SYMBOLS.get(category_symbol(word))

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        for kind, meaning in MEANINGS.items():
            yield SYMBOLS[kind], f"{card_text.SYMBOLS[kind][0]}: {meaning}"
        for kind, meaning in _OTHER_SYMBOLS.items():
            yield SYMBOLS[kind], meaning
        for department in _DEPARTMENTS:
            yield SYMBOLS[department], f"The department of {card_text.titled(department)}"
        yield PositionFace(), "A slot's main position"
        yield PositionFace(merit=True), "A merit slot, which pays only for a Badge"
        yield PositionFace(shadow=True), "A slot's shadow position"
        owned = "A Mage: the robe is its owner's colour, and the sign on it is its department"
        yield MageFace("green", "yellow"), owned
        yield MageFace("neutral", "blue", temporary=True), "A Temporary Mage, gone after this round"
        yield MageFace("red", "white", powerless=True), "A Mage that has no power just now"
        for colour in SIGNS:
            name = (
                "The Archmage's Apprentice"
                if colour == "apprentice"
                else f"A {mage_name(colour)} Mage"
            )
            yield MageFace(colour), name

    def interludes(self, before: View, after: View) -> list[str]:
        ballots = range(len(before.table.election), len(after.table.election))
        return [f"reveal-{at}" for at in ballots]
