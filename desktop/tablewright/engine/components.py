"""The types that a game's card data is read into. docs/packs.md describes the YAML form."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Struct, structs

from tablewright.engine.tagging import keyword
from tablewright.engine.wording import listed

# A plain `int` in card data runs from 0 to 999.
Signed = Annotated[int, Meta(ge=-999, le=999)]
Copies = Annotated[int, Meta(ge=0, le=200)]
Source = Literal["printed", "recalled", "stand-in", "custom"]


# The fields that name a picture in the pack.
PICTURES = ("image", "scan")


class Sources(Struct, frozen=True, omit_defaults=True):
    """The fields of a component that come from elsewhere than its `source` says."""

    printed: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    custom: tuple[str, ...] = ()

    def of(self, field: str) -> str:
        """The source that lists this field, or ""."""
        return next((name for name in self.__struct_fields__ if field in getattr(self, name)), "")

    def entered(self, fields: Sequence[str]) -> "Sources":
        """With these fields custom, whatever they were."""
        printed, recalled, custom = (
            tuple(field for field in group if field not in fields)
            for group in structs.astuple(self)
        )
        return Sources(printed, recalled, tuple(sorted((*custom, *fields))))


class Component(Struct, frozen=True, kw_only=True):
    """A card, tile or token. `source` says where its values come from, save those in `sources`."""

    id: str
    name: str
    emblem: str = ""
    image: str = ""
    source: Source = "printed"
    sources: Sources = Sources()
    note: str = ""
    # A picture of the whole face, where `image` only takes the emblem's place.
    scan: str = ""


_WHOLE: dict[Source, str] = {
    "printed": "",
    "recalled": "Recalled, not checked against the printed game.",
    "stand-in": "Stand-in values, not the printed ones.",
    "custom": "Values from a card pack.",
}
_REST: dict[Source, str] = {
    "printed": "The rest is as printed.",
    "recalled": "The rest is recalled, not checked against the printed game.",
    "stand-in": "Stand-in values for the rest.",
    "custom": "The rest is from a card pack.",
}


def source_words(component: Component) -> str:
    """Where its values come from, part by part; nothing if all are the printed ones."""
    leads = ("As printed", "Recalled", "From a card pack")
    parts = [
        f"{lead}: {listed(field.replace('-', ' ').replace('vp', 'VP') for field in fields)}."
        for lead, fields in zip(leads, structs.astuple(component.sources), strict=True)
        if fields
    ]
    return " ".join([*parts, (_REST if parts else _WHOLE)[component.source]])


def vouched(old: Component, new: Component, changed: Sequence[str]) -> Component:
    """`new`, which differs in the fields `changed`. A change vouches for that field alone."""
    if new.source == old.source:
        if new.source not in ("stand-in", "recalled"):
            return new
        unexplained = [key for key in changed if new.sources.of(key) == old.sources.of(key)]
        return (
            structs.replace(new, sources=new.sources.entered(unexplained)) if unexplained else new
        )
    # What was said about the doubtful values goes when they do.
    return structs.replace(
        new,
        sources=Sources() if new.sources == old.sources else new.sources,
        note="" if new.note == old.note else new.note,
    )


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
