"""All that passes between the table and a phone, as JSON. Pictures go as binary messages."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablewright.engine.tagging import keyword

# A picture's message is its id, which has this many characters, and then a PNG.
PICTURE_ID_LENGTH = 12
MOST_PICTURES_ASKED = 64


class Part(Struct, frozen=True, omit_defaults=True):
    pass


class Art(Part, frozen=True):
    """A picture to ask for. Its id is random, and good for one seat only."""

    id: str
    w: int
    h: int


class Use(Part, frozen=True):
    """A move in notation. `place` is the key of the card in `Tableau.places` that it goes to."""

    move: str
    label: str
    warning: str = ""
    place: str = ""
    icon: Art | None = None
    quiet: bool = False


class Card(Part, frozen=True):
    """Anything that can be tapped and read. `piece` is what to ask `Why` about."""

    key: str
    title: str
    art: Art | None = None
    lines: tuple[str, ...] = ()
    caveat: str = ""
    badge: str = ""
    dim: bool = False
    piece: str = ""
    uses: tuple[Use, ...] = ()


class Row(Part, frozen=True):
    """A `shared` row lies on the table, and any other is the seat's own."""

    title: str
    cards: tuple[Card, ...]
    shared: bool = False
    secret: bool = False
    empty: str = ""


class Amount(Part, frozen=True):
    name: str
    icon: Art
    text: str


class Player(Part, frozen=True):
    name: str
    colour: str
    mark: Art
    goods: tuple[Amount, ...] = ()


class Look(Part, frozen=True):
    """The game's name, its colours by their names in the style sheet, and its title face."""

    name: str
    colours: dict[str, str]
    font: str
    emblem: Art
    weave: Art


class Tableau(Part, frozen=True):
    """One seat's view as cards. Every move on offer is among the buttons or the cards' uses."""

    look: Look
    players: tuple[Player, ...]
    rows: tuple[Row, ...] = ()
    buttons: tuple[Use, ...] = ()
    places: tuple[Card, ...] = ()


class Score(Part, frozen=True):
    seat: int
    place: int
    points: int


class Screen(Part, frozen=True):
    """`turn` goes back with a tap, which counts only if it is still the same."""

    tableau: Tableau
    seat: int | None
    status: Literal["idle", "act", "wait", "chosen", "pause", "over"]
    prompt: str
    stage: str = ""
    turn: int = 0
    can_cancel: bool = False
    can_continue: bool = False
    scores: tuple[Score, ...] = ()


class LogLine(Part, frozen=True):
    """Private-use characters stand for the players' names, as in the engine's lines."""

    text: str
    cue: str = ""


class Message(Struct, frozen=True, tag=keyword, tag_field="is", forbid_unknown_fields=True):
    pass


# To a phone


class Show(Message, frozen=True):
    """The phone keeps that many lines of its log, and adds `lines`."""

    screen: Screen
    keep: int
    lines: tuple[LogLine, ...]


class Refused(Message, frozen=True):
    reason: str
    piece: str = ""


class Pong(Message, frozen=True):
    pass


# From a phone


class Hello(Message, frozen=True):
    key: str


class Ping(Message, frozen=True):
    pass


class Pictures(Message, frozen=True):
    ids: Annotated[tuple[str, ...], Meta(max_length=MOST_PICTURES_ASKED)]


class Play(Message, frozen=True):
    turn: int
    move: str


class Cancel(Message, frozen=True):
    turn: int


class Continue(Message, frozen=True):
    turn: int


class Why(Message, frozen=True):
    """Asks why a card has no use just now."""

    piece: str


Tap = Play | Cancel | Continue | Why
