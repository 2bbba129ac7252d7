"""Who sits at the table, and how rules text refers to them without knowing their names."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

Controller = Literal["human", "random", "easy", "normal", "hard", "expert"]
Colour = Literal["red", "blue", "green", "yellow", "purple", "white"]
CONTROLLERS: tuple[Controller, ...] = get_args(Controller)
COLOURS: tuple[Colour, ...] = get_args(Colour)

# Private-use characters, which card files may not contain, stand for the seats' names.
WHO = tuple(chr(0xE000 + seat) for seat in range(len(COLOURS)))


class Seat(Struct, frozen=True):
    name: str
    colour: Colour = "red"
    controller: Controller = "human"


def default_seats(controllers: Sequence[Controller]) -> list[Seat]:
    """Seats that are named after their colours."""
    return [
        Seat(colour.title(), colour, controller)
        for colour, controller in zip(COLOURS, controllers, strict=False)
    ]


def with_names(text: str, seats: Sequence[Seat]) -> str:
    """Put the players' names where the text has `WHO[seat]`."""
    return text.translate({ord(WHO[index]): seat.name for index, seat in enumerate(seats)})


# A viewer is a seat, None for a spectator, or EVERYTHING for the replay of a finished game.
EVERYTHING = -1


def knows(viewer: int | None, seat: int) -> bool:
    """Whether the viewer may see that seat's secrets."""
    return viewer in (seat, EVERYTHING)
