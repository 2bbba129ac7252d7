"""The form can hold whatever a card file can."""

import pytest
from msgspec import Struct

from tablewright.engine.components import Component
from tablewright.engine.schema import Family, Group, Many, fields_of, vocabulary
from tablewright.games import TITLES
from tablewright.ui.cards.field_usage import FieldUsage
from tablewright.ui.cards.form_builder import FormBuilder
from tablewright.ui.cards.pack_editor import PackEditor


def editor_and_builder(game, home):
    pack_editor = PackEditor(TITLES[game], home / "pack", "Pack")
    return pack_editor, FormBuilder(
        pack_editor.built_in, FieldUsage(pack_editor.built_in), lambda word: None
    )


def given_fields(value):
    """Which fields of which types a value gives, at any depth, and with what type of value."""
    if isinstance(value, Struct):
        yield type(value)
        for field in fields_of(type(value)).values():
            if (part := getattr(value, field.name)) != field.default:
                yield type(value), field.name, type(part)
                yield from given_fields(part)
    elif isinstance(value, tuple):
        for item in value:
            yield from given_fields(item)


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_of_value_comes_out_of_its_form_as_it_went_in(qapp, home, game):
    pack_editor, builder = editor_and_builder(game, home)
    seen = set()
    for entry in pack_editor.entries():
        if (given := set(given_fields(card := entry.component))) <= seen:
            continue
        seen |= given
        form = builder.values_form(type(card))
        form.set_value(card)
        names = card.__struct_fields__[len(Component.__struct_fields__) :]
        own = {name: getattr(card, name) for name in names}
        assert form.value() == own, card.id


def struct_types(shape, found):
    match shape:
        case Many():
            struct_types(shape.item, found)
        case Family():
            for cls in vocabulary(shape.base).values():
                struct_types(Group(cls), found)
        case Group(cls=cls) if cls not in found:
            found.append(cls)
            for field in fields_of(cls).values():
                struct_types(field.shape, found)
        case _:
            for option in getattr(shape, "options", ()):
                struct_types(option, found)
    return found


@pytest.mark.parametrize("game", TITLES)
def test_every_field_of_every_effect_has_a_control(qapp, home, game):
    pack_editor, builder = editor_and_builder(game, home)
    types = []
    for entry in pack_editor.entries():
        struct_types(Group(type(entry.component)), types)
    for cls in types:
        control = builder.control(Group(cls), "Any")
        control.unfold()
        assert set(control.controls) == set(cls.__struct_fields__)
