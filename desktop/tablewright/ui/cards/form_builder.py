"""Builds a control for each field of a component, from its type alone."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import Any

from msgspec import Struct
from PySide6.QtGui import QIcon, QPixmap

from tablewright.engine.components import Component, Components
from tablewright.engine.packs.reader import family_name
from tablewright.engine.schema import (
    Choice,
    Either,
    Family,
    Field,
    Flag,
    Group,
    Many,
    Nothing,
    Shape,
    Table,
    Text,
    Whole,
    fields_of,
    spelled,
    vocabulary,
)
from tablewright.ui.cards import plain_words
from tablewright.ui.cards.compound_controls import (
    Alternative,
    Alternatives,
    Fields,
    Part,
    Series,
    Tabled,
)
from tablewright.ui.cards.controls import (
    CardList,
    Chips,
    Control,
    Keyword,
    Number,
    OneOf,
    Tick,
    Words,
)
from tablewright.ui.cards.field_usage import FieldUsage, caption, summary
from tablewright.ui.cards.variants import VariantForm, variants_of

# Inside an effect, a field that fewer of the built-in cards give is folded away.
_USUAL = 0.15


class FormBuilder:
    """`symbol` gives the game's picture for a keyword such as `mana`, if it has one."""

    def __init__(
        self, components: Components, usage: FieldUsage, symbol: Callable[[str], QPixmap | None]
    ) -> None:
        self._components, self._usage, self._symbol = components, usage, symbol

    def values_form(self, cls: type[Component]) -> Control:
        """For all that decides how a component plays. Its value is a dict of those fields."""
        own = [f for f in fields_of(cls).values() if f.name not in Component.__struct_fields__]
        own.sort(key=lambda field: not field.required)
        variants = variants_of(cls)
        numbers = [field for field in own if variants and isinstance(field.shape, Whole)]
        others = [field for field in own if field not in numbers and field.name not in variants]
        parts = [self._part(cls, field, spacious=True) for field in others]
        if variants:
            return VariantForm(variants, numbers, parts, self._symbol)
        return Fields(parts, dict, spacious=True)

    def control(self, shape: Shape, name: str, sections: Collection[str] = ()) -> Control:
        """`sections` holds the components that the value names, if it is an id."""
        match shape:
            case Whole():
                return Number(name, shape)
            case Flag():
                return Tick(name)
            case Text() if sections:
                return OneOf(name, {card.id: card.name for _, card in self._cards(sections)})
            case Text() if name != caption("name"):
                return Keyword(name, shape.longest)
            case Text():
                return Words(name, shape.longest)
            case Choice():
                return OneOf(name, _captions(shape))
            case Either(options=(Choice() as choice, Nothing()) | (Nothing(), Choice() as choice)):
                return OneOf(name, {None: "None"} | _captions(choice))
            case Nothing():
                return Fields([], lambda _: None)
            case Many(item=Choice() as choice):
                return Chips(name, _captions(choice), self._icon)
            case Many(item=Text()) if sections:
                return CardList(self._cards(sections))
            case Many(item=item):
                framed = isinstance(item, Group)
                make = partial(self.control, item, name)
                return Series(name, shape, _noun(item), make, self._kinds(item, name), framed)
            case Table(key=Choice() as keys, value=Whole() as number):
                return self._counters(keys, number)
            case Table(key=Choice() as keys, value=value):
                return Tabled(_captions(keys), partial(self._chosen, value, name))
            case Group(cls=cls):
                return self._struct(cls)
            case Family() | Either():
                return Alternatives(name, self._kinds(shape, name), _is_tall(shape))
        raise TypeError(f"the form has no control for {name}, which is {shape}")

    def _chosen(self, shape: Shape, name: str, sections: Collection[str] = ()) -> Control:
        control = self.control(shape, name, sections)
        if isinstance(control, Alternatives):
            control.choose(0)
        return control

    def _part(self, cls: type[Struct], field: Field, spacious: bool = False) -> Part:
        name, share = plain_words.field_words(cls, field.key), self._usage.share(cls, field)
        symbol = self._symbol(field.key) if isinstance(field.shape, Whole) else None
        rare = (not share if spacious else share < _USUAL) and not _is_counter(cls, field)
        sections = self._usage.sections_named(cls, field)
        make: Callable[[], Control] = partial(self._chosen, field.shape, name, sections)
        if isinstance(field.shape, Choice):
            choices = plain_words.choice_words(cls, field.key, field.shape.values)
            make = partial(OneOf, name, choices)
        if isinstance(field.shape, Whole) and _is_counter(cls, field) and not spacious:
            make = partial(Number, name, field.shape, bare=True)
        return Part(
            field.name,
            name,
            make,
            field.default,
            field.required,
            rare and not (field.required or plain_words.is_always_shown(cls, field.key)),
            _is_simple(field.shape),
            symbol,
        )

    def _struct(self, cls: type[Struct], as_term: bool = False) -> Fields:
        parts = [self._part(cls, field) for field in fields_of(cls).values()]
        # Folding away one short field would save no room.
        if len(rare := [part for part in parts if part.rare]) == 1 and rare[0].simple:
            rare[0].rare = False
        # As in a card file, the keyword says what the first value is.
        if as_term and parts and parts[0].required and not parts[0].symbol:
            parts[0].caption = ""
        return Fields(parts, lambda values: cls(**values))

    def _counters(self, keys: Choice, number: Whole) -> Fields:
        shape = Whole(min(0, number.least), number.most)
        parts = [
            Part(
                key, text, partial(Number, text, shape, True), 0, symbol=self._symbol(spelled(key))
            )
            for key, text in _captions(keys).items()
        ]
        return Fields(parts, lambda counts: {key: n for key, n in counts.items() if n})

    def _kinds(self, shape: Shape, name: str) -> list[Alternative]:
        match shape:
            case Family(base=base):
                return [
                    Alternative(
                        caption(word),
                        partial(self._struct, cls, True),
                        _is_a(cls),
                        summary(cls),
                        plain_words.gist(cls),
                        partial(plain_words.fits, cls),
                    )
                    for word, cls in sorted(vocabulary(base).items())
                ]
            case Either(options=options):
                ordered = sorted(options, key=lambda option: not isinstance(option, Nothing))
                return [
                    kind
                    for option in ordered
                    for kind in self._kinds(option, name) or [self._kind(option, name)]
                ]
        return []

    def _kind(self, shape: Shape, name: str) -> Alternative:
        return Alternative(_noun(shape), partial(self._chosen, shape, name), partial(_holds, shape))

    def _icon(self, value: Any) -> QIcon:
        return QIcon(self._symbol(spelled(value)) or QPixmap())

    def _cards(self, sections: Collection[str]) -> Iterator[tuple[str, Component]]:
        for section in sections:
            cards = getattr(self._components, section).values()
            for card in sorted(cards, key=lambda card: getattr(card, "level", 0) or 0):
                level = getattr(card, "level", 0)
                heading = [caption(section)] * (len(sections) > 1) + [f"Level {level}"] * bool(
                    level
                )
                yield ", ".join(heading), card


def _captions(shape: Choice) -> dict[Any, str]:
    return {value: caption(spelled(value)) or "None" for value in shape.values}


def _noun(shape: Shape) -> str:
    match shape:
        case Family(base=cls) | Group(cls=cls):
            return caption(family_name(cls))
        case Either():
            return _noun(shape.options[0])
    nouns = {Whole: "Number", Nothing: "None", Many: "Several", Choice: "Named", Table: "Amounts"}
    return nouns.get(type(shape), "Value")


def _is_a(cls: type) -> Callable[[Any], bool]:
    return lambda value: type(value) is cls


def _holds(shape: Shape, value: Any) -> bool:
    match shape:
        case Choice():
            return value in shape.values
        case Group():
            return type(value) is shape.cls
    kinds = {Whole: int, Flag: bool, Text: str, Nothing: type(None), Many: tuple, Table: dict}
    return type(value) is kinds.get(type(shape))


def _is_counter(cls: type[Struct], field: Field) -> bool:
    """Amounts of several resources are typed in one run, so none of them is folded away."""
    numbers = [other for other in fields_of(cls).values() if isinstance(other.shape, Whole)]
    return field in numbers and len(numbers) > 3


def _is_simple(shape: Shape) -> bool:
    if isinstance(shape, Either):
        return all(isinstance(option, Choice | Nothing) for option in shape.options)
    return isinstance(shape, Whole | Flag | Text | Choice)


def _is_tall(shape: Shape, seen: tuple[type, ...] = ()) -> bool:
    match shape:
        case Many():
            return not isinstance(shape.item, Choice)
        case Table():
            return not isinstance(shape.value, Whole)
        case Either():
            return any(_is_tall(option, seen) for option in shape.options)
        case Group(cls=cls) if cls not in seen:
            return any(_is_tall(field.shape, (*seen, cls)) for field in fields_of(cls).values())
        case Family():
            return any(_is_tall(Group(cls), seen) for cls in vocabulary(shape.base).values())
    return False
