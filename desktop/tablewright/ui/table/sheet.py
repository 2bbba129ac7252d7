"""What opens over the table: the sheet, its headings, and the shade beneath it."""

from collections.abc import Generator, Iterable, Iterator

from msgspec import structs

from tablewright.ui.painting.faces import Face, Panel, Plate
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.table.board import CLOSE, Frame, Sprite

# Yields its sprites, and returns the room that they leave.
Framing = Generator[Sprite, None, Box]


class SheetTitle(Face, frozen=True):
    text: str

    def paint(self, ink: Ink, box: Box) -> None:
        ink.text(self.text, box, 26, ink.theme.accent, title=True)


def sheet(box: Box, title: str = "", margin: tuple[float, float] = (20, 10)) -> Framing:
    yield Sprite("sheet", box, Panel(lit=True), corner=10)
    inside = box.inset(*margin)
    return (yield from headed("sheet-title", inside, SheetTitle(title), 38)) if title else inside


def headed(key: str, box: Box, heading: Face, height: float, gap: float = 0) -> Framing:
    line, rest = box.cut_top(height, gap)
    yield Sprite(key, line, heading)
    return rest


def lifted(sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """Above the table, which stays in use round them."""
    return (structs.replace(sprite, layer=1) for sprite in sprites)


def overlay(frame: Frame, sprites: Iterable[Sprite]) -> Iterator[Sprite]:
    """An opened panel, if there is one, above the shaded table. A click beside it closes it.

    It shows copies of pieces, so its keys start with `opened-`, and nothing glides in or out.
    """
    copies = [
        structs.replace(
            sprite,
            key=f"opened-{sprite.key}",
            origin=sprite.origin and f"opened-{sprite.origin}",
            rides=sprite.rides and f"opened-{sprite.rides}",
            exit="",
            kin="",
        )
        for sprite in sprites
    ]
    if copies:
        yield from lifted([Sprite("shade", frame.box, Plate("#99000000", 0), opens=CLOSE), *copies])
