"""The types that a game's card data is read into. docs/packs.md describes the YAML form."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct

from tablewright.engine.tagging import keyword

# A plain `int` in card data runs from 0 to 999.
Signed = Annotated[int, Meta(ge=-999, le=999)]
Copies = Annotated[int, Meta(ge=0, le=200)]
Source = Literal["printed", "recalled", "stand-in", "custom"]


class Component(Struct, frozen=True, kw_only=True):
    """A card, tile or token. `source` says where its values come from, and `note` which ones."""

    id: str
    name: str
    emblem: str = ""
    image: str = ""
    source: Source = "printed"
    note: str = ""


class Term(Struct, frozen=True, tag=keyword, tag_field="is"):
    """A word of a game's vocabulary, such as an effect or a cost.

    A direct subclass starts a family, and a field of that type takes any of its descendants,
    written by keyword: `ignore` with no fields, `draw: 2` or `gain: {mana: 1}` for the first
    field, `draw: {count: 2, keep: 1}` for several. A class that itself sets `internal` cannot be
    named from YAML. The first line of a term's docstring is its entry in the pack manual.
    """

    internal: ClassVar[bool] = False


class Flaw(Struct, frozen=True):
    """Something wrong between components. The loader finds the line from section and id."""

    section: str
    id: str
    message: str


class Components(Struct, frozen=True, kw_only=True, dict=True):
    """A game's whole box, one field for each section of its YAML.

    A `dict[str, <Component>]` section is written as a list of entries with ids; any other is
    written as its type suggests. Fields may be int, bool, str, Literal, tuple[X, ...] (a lone X
    reads as one item), dict, a Struct, a Term family, or a union of those. A ValueError from a
    `__post_init__` is reported at its line. Derived tables belong in a `cached_property`.
    """

    def flaws(self) -> Iterator[Flaw]:
        """Broken references, too few cards to set up, and whatever else types cannot catch."""
        return iter(())

    def describe(self, component: Component) -> list[str]:
        """The component's full text in plain words, a line each, made from its values."""
        raise NotImplementedError
