"""The clockwork characters that bots play as in each game, and how any seat is pictured."""

from msgspec import Struct

from tablewright.engine.seats import COLOURS, Seat


class Character(Struct, frozen=True):
    name: str
    icon: str
    setting: str


# One for each seat that a table can have.
CASTS = {
    "ra": (
        Character("Mech Falcon", "horus", "desert"),
        Character("Cog Jackal", "anubis", "desert"),
        Character("Tin Scarab", "scarab-beetle", "river"),
        Character("Auto-Sphinx", "egyptian-sphinx", "desert"),
        Character("Gear Cobra", "cobra", "night"),
        Character("Robo-Ibis", "egyptian-bird", "river"),
    ),
    "res-arcana": (
        Character("Mech Imp", "imp-laugh", "volcano"),
        Character("Tin Wizard", "wizard-face", "library"),
        Character("Gear Drake", "dragon-head", "peaks"),
        Character("Cog Golem", "golem-head", "cavern"),
        Character("Auto-Witch", "witch-face", "forest"),
        Character("Robo-Raven", "raven", "ruins"),
    ),
    "mystic-vale": (
        Character("Mech Wolf", "wolf-head", "night"),
        Character("Cog Owl", "owl", "forest"),
        Character("Tin Stag", "stag-head", "meadow"),
        Character("Gear Fox", "fox-head", "forest"),
        Character("Robo-Bear", "bear-head", "peaks"),
        Character("Auto-Toad", "frog", "river"),
    ),
    "argent": (
        Character("Tutor Tock", "tracked-robot", "library"),
        Character("Dean Cog", "vintage-robot", "hall"),
        Character("Dr Ratchet", "robot-antennas", "library"),
        Character("Bursar Bolt", "robot-helmet", "citadel"),
        Character("Prof Piston", "robot-golem", "night"),
        Character("Don Dynamo", "mecha-head", "hall"),
    ),
}
_BY_NAME = {character.name: character for cast in CASTS.values() for character in cast}


def stand_in_name(game: str, index: int, bot: bool) -> str:
    """The name of a seat that was given none. It is never a colour, which Mages have too."""
    return CASTS[game][index].name if bot else f"Player {index + 1}"


def is_stand_in(name: str, index: int) -> bool:
    return name in _BY_NAME or name == f"Player {index + 1}"


def character_of(seat: Seat) -> Character | None:
    """None for a human. A bot with a name of its own is one of Argent's robots."""
    if seat.controller == "human":
        return None
    return _BY_NAME.get(seat.name, CASTS["argent"][COLOURS.index(seat.colour)])
