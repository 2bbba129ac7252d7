"""What a type annotation allows, as plain data: for readers, writers, forms and manuals alike."""

from collections.abc import Iterator
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from msgspec import NODEFAULT, Meta, Struct, structs

from tablewright.engine.components import Component, Term


class Shape(Struct, frozen=True):
    """On its own, any JSON value."""


class Nothing(Shape, frozen=True):
    pass


class Flag(Shape, frozen=True):
    pass


class Whole(Shape, frozen=True):
    """The bounds hold for card data. A game's state may pass them."""

    least: int = 0
    most: int = 999


class Fraction(Shape, frozen=True):
    pass


class Text(Shape, frozen=True):
    longest: int = 2000


class Choice(Shape, frozen=True):
    values: tuple[Any, ...]


class Many(Shape, frozen=True):
    item: Shape
    container: type = tuple
    fewest: int = 0
    most: int | None = None


class Row(Shape, frozen=True):
    """A tuple of fixed length."""

    items: tuple[Shape, ...]


class Table(Shape, frozen=True):
    key: Shape
    value: Shape
    fewest: int = 0
    most: int | None = None


class Group(Shape, frozen=True):
    """The fields of one struct."""

    cls: type[Struct]


class Family(Shape, frozen=True):
    """A tagged struct or any of its descendants."""

    base: type[Struct]


class Either(Shape, frozen=True):
    options: tuple[Shape, ...]


class Field(Struct, frozen=True):
    """`name` is the attribute, `key` its spelling in YAML and `stored` its spelling in a save."""

    name: str
    key: str
    stored: str
    shape: Shape
    required: bool
    default: Any


def shape_of(annotation: Any, limits: Meta | None = None) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        metas = [extra for extra in arguments[1:] if isinstance(extra, Meta)]
        return shape_of(arguments[0], metas[-1] if metas else limits)
    if hasattr(annotation, "__supertype__"):
        return shape_of(annotation.__supertype__, limits)
    limits = limits or Meta()
    lengths = limits.min_length or 0, limits.max_length
    if origin in (Union, UnionType):
        return _either([shape_of(argument, limits) for argument in arguments])
    if origin is Literal:
        return Choice(arguments)
    if origin is list or (origin is tuple and arguments[-1:] == (...,)):
        return Many(shape_of(arguments[0]), origin, *lengths)
    if origin is tuple:
        return Row(tuple(map(shape_of, arguments)))
    if origin is dict:
        return Table(shape_of(arguments[0]), shape_of(arguments[1]), *lengths)
    if annotation is int:
        least = limits.ge if limits.gt is None else limits.gt + 1
        most = limits.le if limits.lt is None else limits.lt - 1
        return Whole(int(least or 0), 999 if most is None else int(most))
    if annotation is str:
        return Text(limits.max_length) if limits.max_length else Text()
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Choice(tuple(annotation))
    if isinstance(annotation, type) and issubclass(annotation, Struct):
        return Group(annotation) if tag_of(annotation) == "" else Family(annotation)
    simple = {NoneType: Nothing(), None: Nothing(), bool: Flag(), float: Fraction(), Any: Shape()}
    if annotation not in simple:
        raise TypeError(f"{annotation!r} cannot be kept in a card file or a save")
    return simple[annotation]


def _either(options: list[Shape]) -> Shape:
    words = tuple(v for option in options if isinstance(option, Choice) for v in option.values)
    merged = [Choice(words) if isinstance(option, Choice) else option for option in options]
    distinct = tuple(dict.fromkeys(merged))
    return Either(distinct) if len(distinct) > 1 else distinct[0]


@cache
def fields_of(cls: type[Struct]) -> dict[str, Field]:
    """A struct's fields, by their keys in YAML."""
    return {field.key: field for field in map(field_from, structs.fields(cls))}


def field_from(info: structs.FieldInfo) -> Field:
    default = info.default if info.default_factory is NODEFAULT else info.default_factory()
    key = info.name.rstrip("_").replace("_", "-")
    return Field(info.name, key, info.encode_name, shape_of(info.type), info.required, default)


def component_type(section: Field) -> type[Component] | None:
    """The type of a section's entries, if it is a list of components with ids."""
    match section.shape:
        case Table(value=Group(cls=cls)) if issubclass(cls, Component):
            return cls
    return None


def tag_of(cls: type[Struct]) -> str:
    return str(cls.__struct_config__.tag or "")


def lineage(base: type[Struct]) -> Iterator[type[Struct]]:
    """The class and all its descendants."""
    yield base
    for child in base.__subclasses__():
        yield from lineage(child)


@cache
def vocabulary(base: type[Struct]) -> dict[str, type[Struct]]:
    """The members of a family that YAML may name, by keyword."""
    words: dict[str, type[Struct]] = {}
    for cls in lineage(base):
        starts_family = Term in cls.__bases__ and cls.__subclasses__()
        if starts_family or vars(cls).get("internal"):
            continue
        if words.setdefault(tag_of(cls), cls) is not cls:
            raise TypeError(f"two kinds of {base.__name__} are named '{tag_of(cls)}'")
    return words


def spelled(value: Any) -> str:
    """One value of a Choice as it is written."""
    if isinstance(value, Enum):
        return spelled(value.value)
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
