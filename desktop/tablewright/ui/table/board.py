"""What a game supplies to be played on the table: a layout of sprites, and no rule.

The table calls `layout` for every new view, matches sprites by key, glides what moved, and
paints only the faces that changed. It marks the pieces that can move, lights the places where
they may go, and handles dragging, clicking, keys, previews, refusals and secrets.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct, structs

from tablewright.engine.components import Component, source_words
from tablewright.engine.moves import Move
from tablewright.engine.title import Option
from tablewright.engine.views import View
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.widgets.option_editor import OptionEditor

# The least room a layout gets. At this size one unit is one pixel of a 1280x650 window; a larger
# window scales the units up, and gives what is left over as more width or more height.
LEAST_WIDTH, LEAST_HEIGHT = 1280, 570
# Two special values of `Sprite.opens`: close the open panel; show the acting seat's secrets.
CLOSE, SHOW_SECRETS = "-", "!"

TableT = TypeVar("TableT")
ComponentsT = TypeVar("ComponentsT")


class Picture(Struct, frozen=True):
    """A face at its natural size."""

    face: Face
    w: float
    h: float


class About(Struct, frozen=True):
    """The preview on hover or focus. `caveat` is set apart, as for stand-in values."""

    title: str
    lines: tuple[str, ...] = ()
    picture: Picture | None = None
    caveat: str = ""


class Sprite(Struct, frozen=True):
    """One thing on the table. Later sprites lie on top of earlier ones."""

    # Unique in a layout and the same from view to view, so that the piece glides.
    key: str
    box: Box
    face: Face
    # What gestures call it, as a piece or a place: space-separated, and shared by like pieces.
    name: str = ""
    about: About | None = None
    # Can be picked up even with no legal move, so that a wrong drop can be explained.
    movable: bool = False
    # What is dragged off a stack or out of a bag, which itself stays.
    carry: Picture | None = None
    # A click sets `Frame.opened` to this, or clears it if it is that already or CLOSE.
    opens: str = ""
    # The radius of its highlight.
    corner: float = 6
    # Degrees clockwise about the centre; `box` is as it would lie upright.
    angle: float = 0
    dim: bool = False
    # A higher layer covers lower ones for the pointer as well.
    layer: int = 0
    # A vanishing sprite glides to a new or changed one of the same kin, if there is one.
    kin: str = ""
    # Otherwise, the keys of the sprites that it glides out of when new, and into when gone.
    origin: str = ""
    exit: str = ""
    # The key of the sprite that it lies on and is carried with, as a token or a hot spot is.
    rides: str = ""
    # The decision is about it, so previews keep clear of it as they do of what can move.
    at_stake: bool = False
    # A click takes this pick out of the choice that is being made.
    withdraws: Move | None = None
    # Where the mark of a change sits, as shares of its width and height, if not over its corner.
    pin: tuple[float, float] | None = None

    @property
    def bounds(self) -> Box:
        """The box as it lies on the table, quarter turns included."""
        box = self.box
        return box.centred(box.h, box.w) if round(self.angle / 90) % 2 else box


class Gesture(Struct, frozen=True):
    """How a move is made: drag `piece` to `place`, click `piece`, or with neither press a button.

    Where a piece has no other use, one click stands for the drag. Set `quick` to False for a move
    that no stray click should make: the click then offers it beside the piece. Moves that share a
    gesture are offered there too, by their labels.

    A `warning` says what the move throws away. For a piece it is put to the player before the move
    is made; for a button it stands in the prompt bar. An `idle` move is legal but would achieve
    nothing, so it does not make its piece glow. Set `by_place` where the piece is a given and only
    the place is being chosen: the place then glows too, and one click on it makes the move.
    """

    piece: str = ""
    place: str = ""
    quick: bool = True
    warning: str = ""
    idle: bool = False
    by_place: bool = False


class Frame(Struct, frozen=True):
    """The room to fill. `focus` is the seat whose area lies at the bottom.

    `opened` names the panel that is open, if any; it closes when a move is made at this table.
    `display` holds the choices among the game's `DISPLAY_OPTIONS`, each `on` or `off`.
    """

    box: Box
    focus: int
    opened: str = ""
    display: Mapping[str, str] = {}


class Board:
    # The verbs that turn an offer down. Their buttons are quiet, so that none invites the click.
    declines: ClassVar[tuple[str, ...]] = ("decline",)
    # How far down the table a passing announcement appears.
    notice_height: ClassVar[float] = 0.3
    # The kinds of event after which it is nobody's turn, for the log's grouping.
    intermissions: ClassVar[tuple[str, ...]] = ()
    # The room for painted faces: enough for this table and the next player's.
    cache_megabytes: ClassVar[int] = 24

    def __init__(self, components: Any) -> None:
        self.components = components
        self._abouts: dict[tuple[int, tuple[str, ...]], tuple[Component, About]] = {}

    def layout(self, view: View, frame: Frame) -> Iterable[Sprite]:
        """Everything on the table. `view.moves` is empty while the viewer cannot act."""
        raise NotImplementedError

    def forget_places(self) -> None:
        """Have the next layout put every row in order, wherever its pieces lay before."""

    def gesture(self, view: View, move: Move) -> Gesture:
        return Gesture(move.piece, move.target)

    def shortcuts(self, view: View) -> Mapping[Move, Move]:
        """Moves that are one button away, each with that button's move. A gesture makes both."""
        return {}

    def take_up(self, view: View, sprite: Sprite) -> None:
        """The player has a hand on this sprite, and any move that follows is made with it."""

    def attempt(self, view: View, piece: str, place: str) -> Move:
        """The move that a wrong gesture meant, for the rules to refuse with their reason.

        Each is the first name of its sprite. `place` is "" for a click, or a drop on the felt.
        """
        raise NotImplementedError

    def face_of(self, component: Component) -> Picture:
        """Any component, large and in full, for previews and the card browser."""
        raise NotImplementedError

    def face_of_variant(self, component: Component, variant: str) -> Picture:
        """One of a component's copies, by the field that holds its own values: `top`."""
        return self.face_of(component)

    def icon_key(self) -> Iterable[tuple[Face, str]]:
        """Each symbol of the table, to be painted in a small square, and what it means."""
        raise NotImplementedError

    def symbol(self, word: str) -> Face | None:
        """The icon for a keyword of the card files, such as `mana`, in the card browser's form."""
        return None

    def interludes(self, before: View, after: View) -> list[str]:
        """Panels to open one after another, each until Continue, before play goes on."""
        return []

    def option_editor(self, option: Option) -> OptionEditor | None:
        return None

    def named_components(self, view: View) -> dict[str, list[Component]]:
        """What each name in the log may mean, the likeliest first. It is asked once a game."""
        named: dict[str, list[Component]] = {}
        for section in structs.astuple(self.components):
            for entry in section.values() if isinstance(section, dict) else ():
                if isinstance(entry, Component):
                    named.setdefault(entry.name, []).append(entry)
        return named

    def about(self, component: Component, *more: str) -> About:
        """The usual preview of a component."""
        key = (id(component), more)
        if key not in self._abouts:
            lines = (*self.components.describe(component), *more)
            made = About(component.name, lines, self.face_of(component), caveat(component))
            # The component is kept too, so that no other can come to have its id.
            self._abouts[key] = (component, made)
        return self._abouts[key][1]


class TablePieces(Generic[TableT, ComponentsT]):
    """What every part of one layout works from. A board's `Pieces` adds the sprites they share."""

    def __init__(self, board: Board, view: View, frame: Frame) -> None:
        self.board, self.view, self.frame = board, view, frame
        self.table: TableT = view.table
        self.components: ComponentsT = board.components

    def name(self, seat: int) -> str:
        return self.view.seats[seat].name


def caveat(component: Component) -> str:
    """What a player should know about where a component's values come from."""
    remedy = "Owners can enter the printed ones under Cards." * (component.source == "stand-in")
    return " ".join(filter(None, (source_words(component), component.note, remedy)))
