"""Each component's face and preview, made once."""

from collections.abc import Iterator
from functools import cache

from tablewright.engine.components import Component
from tablewright.games.argent.card_text import SYMBOLS, titled
from tablewright.games.argent.components import (
    ArgentComponents,
    Book,
    Candidate,
    Power,
    Room,
    Voter,
)
from tablewright.ui.boards.argent.faces.books import BookFace
from tablewright.ui.boards.argent.faces.cards import CardFace, look_of
from tablewright.ui.boards.argent.faces.mages import ROBES, MageFace, PositionFace
from tablewright.ui.boards.argent.faces.portraits import CandidateFace, PowerFace
from tablewright.ui.boards.argent.faces.rooms import RoomFace
from tablewright.ui.boards.argent.faces.voters import VoterFace
from tablewright.ui.boards.argent.symbols import SignFace
from tablewright.ui.painting.faces import Face
from tablewright.ui.table.board import About, Picture, caveat

MEANINGS = {
    "gold": "buys Vault cards",
    "mana": "pays for Spells",
    "ip": "Influence; it earns Badges and breaks ties",
    "int": "Intelligence; one goes on each book that you learn",
    "wis": "Wisdom; one goes on each further level of a book",
    "research": "learn a book with an INT, or unlock a level with a WIS",
    "mark": "put it on a Voter, whom you may then look at",
    "buy": "pay the Gold price of a Vault card on offer",
    "vault": "a Treasure or a Consumable",
    "supporter": "used once, and still counts for Voters",
    "secret": "drawn face down; it only counts for Voters",
    "spell": "a book of up to three levels",
    "mage": "one of your workers",
    "badge": "spend one to be paid by a merit slot",
}
_OTHER_SIGNS = {
    "fast": "A Fast Action; on a room, it pays as soon as a Mage is placed",
    "reaction": "A Reaction, used in answer to its trigger",
    "lasting": "A lasting effect",
    "treasure": "Treasure: exhausts when used, and is ready next round",
    "consumable": "Consumable: goes to your discard pile when used",
}
_DEPARTMENTS = ("sorcery", "mysticism", "natural-magick", "planar-studies", "divinity")


class Catalogue:
    def __init__(self, components: ArgentComponents) -> None:
        self.components = components
        self.about = cache(self._about)

    def component(self, id: str) -> Component:
        """A Spell level stands for its book."""
        found = self.components.cards[self.components.book_of.get(id, id)]
        assert isinstance(found, Component)
        return found

    def face(self, id: str) -> Face:
        picture = self.about(id).picture
        assert picture
        return picture.face

    def picture(self, component: Component) -> Picture:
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

    def _about(self, id: str, *more: str) -> About:
        component = self.component(id)
        lines = (*self.components.describe(component), *more)
        return About(component.name, lines, self.picture(component), caveat(component))


def icon_key() -> Iterator[tuple[Face, str]]:
    for kind, meaning in MEANINGS.items():
        yield SignFace(kind), f"{SYMBOLS[kind][0]}: {meaning}"
    for kind, meaning in _OTHER_SIGNS.items():
        yield SignFace(kind), meaning
    for department in _DEPARTMENTS:
        yield SignFace(department), f"The department of {titled(department)}"
    yield PositionFace(), "A slot's main position"
    yield PositionFace(merit=True), "A merit slot, which pays only for a Badge"
    yield PositionFace(shadow=True), "A slot's shadow position"
    yield MageFace("green", "yellow"), "A green Mage of the yellow player: the base shows the owner"
    yield MageFace("neutral", "blue", temporary=True), "A Temporary Mage, gone after this round"
    yield MageFace("red", "white", powerless=True), "A Mage that has no power just now"
    for colour in ROBES:
        name = "The Archmage's Apprentice" if colour == "apprentice" else f"A {colour} Mage"
        yield MageFace(colour), name
