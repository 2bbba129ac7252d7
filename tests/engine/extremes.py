"""Makes packs that are legal, but whose values lie at the edges of what each field allows."""

from itertools import islice

from msgspec import Struct, structs

from tablewright.engine.components import Component
from tablewright.engine.packs.loading import component_type, load_components
from tablewright.engine.packs.plain_values import inline, written
from tablewright.engine.packs.writer import differences
from tablewright.engine.schema import (
    Choice,
    Either,
    Family,
    Flag,
    Group,
    Many,
    Nothing,
    Row,
    Table,
    Whole,
    fields_of,
    vocabulary,
)


def invented(shape, chooser, depth=0):
    """Any value of the shape. Raises ValueError where its type refuses what was drawn."""
    if depth > 8:
        raise ValueError("too deep")
    match shape:
        case Whole(least=least, most=most):
            return chooser.choice([least, most, max(least, 0), max(least, min(most, 1))])
        case Flag():
            return chooser.random() < 0.5
        case Choice():
            return chooser.choice(shape.values)
        case Nothing():
            return None
        case Many():
            count = max(shape.fewest, min(chooser.choice([0, 1, 1, 2, 6]), shape.most or 6))
            return tuple(invented(shape.item, chooser, depth + 1) for _ in range(count))
        case Row():
            return tuple(invented(item, chooser, depth + 1) for item in shape.items)
        case Table():
            keys = [invented(shape.key, chooser) for _ in range(chooser.randint(shape.fewest, 3))]
            return {key: invented(shape.value, chooser, depth + 1) for key in keys}
        case Either():
            return invented(chooser.choice(shape.options), chooser, depth)
        case Family():
            cls = chooser.choice(list(vocabulary(shape.base).values()))
            return invented(Group(cls), chooser, depth)
        case Group(cls=cls):
            fields = [f for f in fields_of(cls).values() if f.required or chooser.random() < 0.3]
            return cls(**{f.name: invented(f.shape, chooser, depth + 1) for f in fields})
    raise ValueError("text is not invented")


def changed(value, shape, chooser):
    """The value with one part of it, at any depth, invented anew."""
    if isinstance(value, Struct) and (isinstance(shape, Group) or chooser.random() < 0.6):
        own = [
            f for f in fields_of(type(value)).values() if f.name not in Component.__struct_fields__
        ]
        if own:
            field = chooser.choice(own)
            part = changed(getattr(value, field.name), field.shape, chooser)
            return type(value)(**structs.asdict(value) | {field.name: part})
    if isinstance(shape, Many) and value and chooser.random() < 0.7:
        at = chooser.randrange(len(value))
        return (*value[:at], changed(value[at], shape.item, chooser), *value[at + 1 :])
    if isinstance(shape, Table) and value and not isinstance(shape.key, Choice):
        key = chooser.choice(list(value))
        return value | {key: changed(value[key], shape.value, chooser)}
    if isinstance(shape, Table) and value and chooser.random() < 0.5:
        return value | {chooser.choice(list(value)): invented(shape.value, chooser)}
    return invented(shape, chooser)


def extreme_pack(title, chooser, changes):
    """The text of a pack with up to that many changes, each of which leaves the game no flaw."""
    box = built_in = load_components(title)
    sections = fields_of(type(box))
    weights = [len(getattr(box, s.name)) if component_type(s) else 3 for s in sections.values()]
    for section in chooser.choices(list(sections.values()), weights, k=changes):
        try:
            value = changed(getattr(box, section.name), section.shape, chooser)
            tried = type(box)(**structs.asdict(box) | {section.name: value})
        except ValueError:
            continue
        if not list(islice(tried.flaws(), 1)):
            box = tried
    lines = [f"game: {title.id}"]
    for key, section in sections.items():
        old, new = getattr(built_in, section.name), getattr(box, section.name)
        if new != old and component_type(section):
            entries = [differences(old[id_], new[id_]) for id_ in new if new[id_] != old[id_]]
            lines += [f"{key}:", *(f"  - {inline(entry)}" for entry in entries)]
        elif new != old:
            lines.append(f"{key}: {inline(written(new))}")
    return "\n".join(lines)
