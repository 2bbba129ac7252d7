"""Turns YAML nodes into typed values, forgiving how people type and noting every fault."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from itertools import count
from pathlib import Path
from typing import Any

from msgspec import Struct

from tablewright.engine.components import PICTURES, Component
from tablewright.engine.errors import Fault, suggestion
from tablewright.engine.files import limits
from tablewright.engine.files.icons import icon_names
from tablewright.engine.packs.images import Decoder, find_image
from tablewright.engine.packs.yaml_advice import in_quotes, slip_in
from tablewright.engine.packs.yaml_nodes import (
    Items,
    Known,
    Node,
    Pairs,
    Scalar,
    as_keyword,
    is_blank,
)
from tablewright.engine.schema import (
    Choice,
    Either,
    Family,
    Field,
    Flag,
    Group,
    Many,
    Nothing,
    Row,
    Shape,
    Table,
    Text,
    Whole,
    fields_of,
    spelled,
    vocabulary,
)
from tablewright.engine.tagging import keyword
from tablewright.engine.wording import counted, listed

# Stands for a value whose fault has been noted, so that what holds it adds no second one.
BAD: Any = object()
Keyed = dict[str, tuple[Scalar, Node]]

_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_NUMBER = re.compile(r"([-+]?\d{1,30})(?:\.0{1,2})?")
_ID = re.compile(r"\w([\w.'-]*\w)?")


class CardReader:
    """`folder` is where the pack's images must lie."""

    def __init__(
        self,
        folder: Path,
        faults: list[Fault],
        warnings: list[Fault] | None = None,
        decoder: Decoder | None = None,
    ) -> None:
        self.folder = folder
        self.warnings = [] if warnings is None else warnings
        self.decoder = decoder
        self.faults = faults
        self._tried: dict[tuple[Node, Shape], tuple[Any, list[Fault]]] = {}
        self._advised = 0

    def fail(self, node: Node, message: str) -> Any:
        self.faults.append(node.fault(message))
        return BAD

    def warn(self, node: Node, message: str) -> None:
        """For what can be read, but probably not as it was meant."""
        if len(self.warnings) < limits.FAULTS_SHOWN and node.fault(message) not in self.warnings:
            self.warnings.append(node.fault(message))

    def unknown(self, node: Scalar, what: str, known: Iterable[str]) -> Any:
        # Looking for the nearest word is slow, and only so many faults are shown.
        self._advised += 1
        advice = "check its spelling"
        if self._advised <= limits.FAULTS_SHOWN:
            words = list(known)
            advice = nearest(as_keyword(node.text), words) if words else "delete it"
        advice = slip_in(node.text) or advice
        cause = f"unknown {what} {_shown(node)}" if node.text else f"{what} has no value"
        return self.fail(node, f"{cause}; {advice}")

    def read(self, node: Node, shape: Shape, what: str, base: Any = None) -> Any:
        """`what` names the value in messages. Groups and tables are laid over `base`."""
        match shape:
            case Whole() if isinstance(node, Scalar):
                if found := _NUMBER.fullmatch(re.sub("[−–]", "-", node.text)):
                    if shape.least <= int(found[1]) <= shape.most:
                        return int(found[1])
                    return self.fail(node, f"{what} cannot be {found[1]}; give {expected(shape)}")
            case Text() if isinstance(node, Scalar):
                if node.typed and what in ("name", "note", "description"):
                    cause = f"the {what} is cut to {_shown(node)}, as YAML reads '#' and '&'"
                    self.warn(node, f"{cause}; to keep it all, write {in_quotes(node.typed)}")
                if len(node.text) <= shape.longest:
                    return node.text
                return self.fail(node, f"{what} is over {shape.longest} characters; shorten it")
            case Choice() if isinstance(node, Scalar) and (node.text or "" in shape.values):
                words = {as_keyword(spelled(value)): value for value in shape.values}
                if (word := as_keyword(node.text)) in words:
                    return words[word]
                return self.unknown(node, what, filter(None, words))
            case Flag() if isinstance(node, Scalar) and node.text.lower() in _FLAGS:
                return _FLAGS[node.text.lower()]
            case Nothing() if is_blank(node):
                return None
            case Many():
                return self._many(node, shape, what)
            case Row() if isinstance(node, Items) and len(node.items) == len(shape.items):
                row = [self.read(*pair, what) for pair in zip(node.items, shape.items, strict=True)]
                return BAD if _any_bad(row) else tuple(row)
            case Table() if isinstance(node, Pairs):
                return self._table(node, shape, what, base or {})
            case Group() if isinstance(node, Pairs):
                return self.struct(node, shape.cls, self.keyed(node), what, base, merge=True)
            case Family() if not isinstance(node, Items) and not is_blank(node):
                return self._term(node, shape.base)
            case Either():
                return self._either(node, shape, what)
        return self.fail(
            node, f"{what} needs {expected(shape)}, but has {_shown(node)}{_advice(node, shape)}"
        )

    def keyed(self, node: Pairs) -> Keyed:
        """The pairs by keyword. A key that comes twice is a fault."""
        found: Keyed = {}
        for key, value in node.pairs:
            if (word := as_keyword(key.text)) in found:
                self.twice(key, found[word][0], "key")
            else:
                found[word] = key, value
        return found

    def twice(self, node: Scalar, first: Node, what: str) -> None:
        cell = first.fault("").cell
        place = f"cell {cell}" if cell else f"line {first.line}"
        place += "" if first.file == node.file else f" of {first.file}"
        self.fail(node, f"duplicate {what} {_shown(node)}, first given on {place}; keep only one")

    def struct(
        self,
        node: Node,
        cls: type[Struct],
        given: Keyed,
        what: str,
        base: Any = None,
        merge: bool = False,
    ) -> Any:
        """Fields not given come from `base`; with `merge`, so do parts of those that are."""
        fields = fields_of(cls)
        values = {f.name: getattr(base, f.name) for f in fields.values()} if base else {}
        misspelt = False
        for word, (key, value) in given.items():
            if field := fields.get(word):
                below = values.get(field.name) if merge else None
                values[field.name] = self._field(value, cls, field, below)
            else:
                misspelt = True
                self.unknown(key, "field", fields)
        missing = [f"'{f.key}'" for f in fields.values() if f.required and f.name not in values]
        if missing and not misspelt:
            pronoun = "it" if len(missing) == 1 else "them"
            self.fail(node, f"{what} has no {listed(missing, 'or')}; add {pronoun}")
        if missing or misspelt or _any_bad(values.values()):
            return BAD
        try:
            return cls(**values)
        except ValueError as error:
            return self.fail(node, str(error))

    def identifier(self, node: Node) -> Any:
        word = as_keyword(node.text) if isinstance(node, Scalar) else ""
        if _ID.fullmatch(word) and len(word) <= limits.NAME_LENGTH:
            return word
        advice = f"use up to {limits.NAME_LENGTH} letters and digits, with hyphens between"
        return self.fail(node, f"{_shown(node)} cannot be an id; {advice}")

    def _field(self, node: Node, cls: type[Struct], field: Field, base: Any) -> Any:
        if isinstance(node, Known):
            return node.value
        if field.name == "id":
            return self.identifier(node)
        is_name = field.name == "name"
        value = self.read(
            node, Text(limits.NAME_LENGTH) if is_name else field.shape, field.key, base
        )
        if holds_ids(field) and value is not BAD:
            return as_keyword(value) if isinstance(value, str) else tuple(map(as_keyword, value))
        if not isinstance(value, str) or not isinstance(node, Scalar):
            return value
        if is_name:
            advice = f"write {in_quotes(node.typed)}" if node.typed else "give one"
            return " ".join(value.split()) or self.fail(node, f"the name is empty; {advice}")
        if field.name in ("emblem", *PICTURES) and is_blank(node):
            return ""
        if field.name == "emblem" and value:
            if as_keyword(value) not in icon_names():
                self._advised += 19  # There are thousands to compare with.
                return self.unknown(node, "emblem", icon_names())
            return as_keyword(value)
        if field.name in PICTURES and value:
            try:
                suggest = self._advised < limits.FAULTS_SHOWN
                return str(find_image(value, self.folder, suggest, self.decoder))
            except ValueError as error:
                self._advised += 20
                return self.fail(node, str(error))
        return value

    def _many(self, node: Node, shape: Many, what: str) -> Any:
        if is_blank(node):
            return self.fail(node, f"{what} has no value; give a list, or [] for none")
        if not isinstance(node, Items):
            items = [self.read(node, shape.item, what)]
        else:
            items = [self.read(item, shape.item, what) for item in node.items]
        return BAD if _any_bad(items) else self._sized(node, shape, what, shape.container(items))

    def _table(self, node: Pairs, shape: Table, what: str, base: Mapping[Any, Any]) -> Any:
        table, seen, sound = dict(base), dict[Any, Node](), True
        for key, value in node.pairs:
            read = self.read(key, shape.key, f"{what} key")
            if isinstance(shape.key, Text) and read is not BAD:
                read = as_keyword(read)
            if read is not BAD and seen.setdefault(read, key) is not key:
                self.twice(key, seen[read], "key")
                sound = False
            table[read] = self.read(value, shape.value, f"{what} {key.text[:40]}", base.get(read))
            sound = sound and read is not BAD and table[read] is not BAD
        return self._sized(node, shape, what, table) if sound else BAD

    def _sized(self, node: Node, shape: Many | Table, what: str, values: Any) -> Any:
        if len(values) < shape.fewest:
            return self.fail(node, f"{what} needs at least {counted(shape.fewest, 'item')}")
        if shape.most is not None and len(values) > shape.most:
            return self.fail(node, f"{what} takes at most {counted(shape.most, 'item')}")
        return values

    def _term(self, node: Node, base: type[Struct]) -> Any:
        family, words = family_name(base), vocabulary(base)
        if isinstance(node, Pairs) and len(node.pairs) != 1:
            place = node.pairs[1][0] if node.pairs else node
            advice = "start each with '- ', and put its own fields in braces"
            return self.fail(place, f"each {family} is one keyword with its value; {advice}")
        key, value = node.pairs[0] if isinstance(node, Pairs) else (node, None)
        assert isinstance(key, Scalar)
        if (cls := words.get(word := as_keyword(key.text))) is None:
            return self.unknown(key, family, words)
        fields = fields_of(cls)
        if value is None:
            return self.struct(key, cls, {}, f"'{word}'")
        if not fields:
            if is_blank(value) or (isinstance(value, Pairs) and not value.pairs):
                return self.struct(key, cls, {}, f"'{word}'")
            return self.fail(value, f"'{word}' takes no value; write just '{word}'")
        first = next(iter(fields.values()))
        if isinstance(value, Pairs):
            names_field = any(as_keyword(name.text) in fields for name, _ in value.pairs)
            if names_field or not _fits(value, first.shape):
                result, faults = self._attempt(value, Group(cls), f"'{word}'")
                if not faults or self._attempt(value, first.shape, first.key)[1]:
                    self.faults += faults
                    return result
        return self.struct(key, cls, {first.key: (key, value)}, f"'{word}'")

    def _either(self, node: Node, shape: Either, what: str) -> Any:
        fitting = [option for option in shape.options if _fits(node, option)]
        # Free text and a lone item would take what was meant for a narrower option.
        fitting.sort(key=lambda o: (isinstance(o, Many), isinstance(o, Text)))
        failures = []
        for option in fitting:
            value, faults = self._attempt(node, option, what)
            if not faults:
                return value
            failures.append(faults)
        if not failures or (isinstance(node, Scalar) and len(failures) > 1):
            for fault in (faults[0] for faults in failures):
                if "did you mean" in fault.message or " cannot be " in fault.message:
                    return self.fail(node, fault.message)
            return self.fail(node, f"{what} needs {expected(shape)}, but has {_shown(node)}")
        # The option that read furthest is the one most likely meant.
        self.faults += max(
            failures, key=lambda f: (f[0].line, f[0].column, "did you mean" in f[0].message)
        )
        return BAD

    def _attempt(self, node: Node, shape: Shape, what: str) -> tuple[Any, list[Fault]]:
        """Read with the faults kept apart. Remembered, or nested choices would multiply."""
        if (node, shape) not in self._tried:
            outer, self.faults = self.faults, []
            advised = self._advised
            self._tried[node, shape] = self.read(node, shape, what), self.faults
            self.faults = outer
            if len(outer) < limits.FAULTS_SHOWN and self._advised - advised < 10:
                self._advised = advised
        return self._tried[node, shape]


def holds_ids(field: Field) -> bool:
    """Text that is not one of a component's common fields refers to something by its id."""
    shape = field.shape.item if isinstance(field.shape, Many) else field.shape
    return isinstance(shape, Text) and field.name not in Component.__struct_fields__


def nearest(word: str, known: Collection[str]) -> str:
    """A suggestion, which prefers a word with the same letters: `glod` is gold, not god."""
    swapped = [other for other in known if len(other) == len(word) and set(other) == set(word)]
    return suggestion(word, swapped if get_close_matches(word, swapped) else known)


def one_letter_apart(one: str, other: str) -> bool:
    """Whether one letter was added, dropped or changed, or two were swapped."""
    if abs(len(one) - len(other)) > 1 or one == other:
        return False
    start = next(n for n in count() if one[n : n + 1] != other[n : n + 1])
    one, other = one[start:], other[start:]
    swapped = one[1::-1] + one[2:] == other
    return swapped or one[1:] in (other, other[1:]) or one == other[1:]


def family_name(base: type[Struct]) -> str:
    return keyword(base.__name__).replace("-", " ")


def expected(shape: Shape) -> str:
    """What a shape takes, in words."""
    match shape:
        case Whole():
            return f"a whole number from {shape.least} to {shape.most}"
        case Choice():
            return listed((spelled(value) or "''" for value in shape.values), "or")
        case Flag():
            return "true or false"
        case Nothing():
            return "null"
        case Many():
            return f"a list, each item {expected(shape.item)}"
        case Row():
            return f"a list of {len(shape.items)} values"
        case Table():
            return "'key: value' pairs"
        case Group():
            return f"fields ({', '.join(fields_of(shape.cls))})"
        case Family():
            name = family_name(shape.base)
            return f"{'an' if name[0] in 'aeiou' else 'a'} {name}"
        case Either():
            return ", or ".join(map(expected, shape.options))
    return "text"


def _fits(node: Node, shape: Shape) -> bool:
    """Whether the node has the outline of the shape: a word, a list or pairs."""
    match shape:
        case Nothing():
            return is_blank(node)
        case Many():
            return isinstance(node, Items) or _fits(node, shape.item)
        case Row():
            return isinstance(node, Items)
        case Table() | Group():
            return isinstance(node, Pairs)
        case Family():
            return not isinstance(node, Items)
        case Either():
            return any(_fits(node, option) for option in shape.options)
    return isinstance(node, Scalar)


def _any_bad(values: Iterable[Any]) -> bool:
    return any(value is BAD for value in values)


def _advice(node: Node, shape: Shape) -> str:
    if isinstance(node, Scalar):
        return f"; {slip}" if (slip := slip_in(node.text)) else ""
    return "; if it is text, put it in quotes" if isinstance(shape, Text) else ""


def _shown(node: Node) -> str:
    if isinstance(node, Scalar):
        text = " ".join(node.text.split())
        return f"'{text[:60]}{'...' if text[60:] else ''}'" if text else "no value"
    return "a list" if isinstance(node, Items) else "'key: value' pairs"
