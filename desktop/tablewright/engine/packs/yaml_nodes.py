"""Reads YAML into a tree of text with positions, so that no word turns into a boolean or a date."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits
from tablewright.engine.files.text import decoded
from tablewright.engine.packs.yaml_advice import syntax_faults

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060")) | dict.fromkeys(
    map(ord, "\xa0\u2007\u2009\u202f\u2028\u2029"), " "
)
_HYPHENS = dict.fromkeys(map(ord, "‐–−"), "-")
# What is left of a code block when a pack is pasted from a forum. It is never valid YAML.
_FENCE = re.compile(r"(?mi)^```(ya?ml)? *$")
# What follows a value when its `#` was meant as part of it.
_HASHED = re.compile(r" *#(?:[^\s#]| *\d).*")
_TOO_LARGE = (
    f"a pack may hold {limits.PACK_BYTES // limits.MEGABYTE} MB of card files, with its aliases "
    "expanded; split it into several"
)


class Sheet(Struct, frozen=True):
    """One sheet of a spreadsheet file. That of a .csv file has no name."""

    file: str
    name: str

    def __str__(self) -> str:
        return f"sheet '{self.name}' of {self.file}" if self.name else self.file


class Node(Struct, eq=False, gc=False):
    """On a sheet, `line` is the row."""

    file: str | Sheet
    line: int
    column: int

    def fault(self, message: str) -> Fault:
        if isinstance(self.file, str):
            return Fault(self.file, self.line, self.column, message)
        letters, rest = "", self.column
        while rest:
            rest, last = divmod(rest - 1, 26)
            letters = chr(ord("A") + last) + letters
        cell = f"{letters}{self.line}" if self.line else ""
        return Fault(self.file.file, self.line, self.column, message, self.file.name, cell)


class Scalar(Node, eq=False, gc=False):
    """`typed` is all that was typed, where YAML took part of it for a comment or an anchor."""

    text: str
    quoted: bool = False
    typed: str = ""


class Known(Node, eq=False, gc=False):
    """A field's value that needs no reading, such as that of an empty cell."""

    value: Any


class Items(Node, eq=False, gc=False):
    items: list[Node]


class Pairs(Node, eq=False, gc=False):
    pairs: list[tuple[Scalar, Node]]


class Allowance(Struct):
    """What is left of the limits, which the files of one pack share."""

    size: int = limits.PACK_BYTES
    values: int = limits.PACK_VALUES
    cells: int = limits.SHEET_CELLS

    @property
    def spent(self) -> bool:
        return min(self.size, self.values, self.cells) < 0


class _Refused(Exception):
    def __init__(self, node: Node, message: str) -> None:
        self.fault = node.fault(message)


def as_keyword(text: str) -> str:
    """`Life_Loss`, ` life loss ` and the same in full-width letters are all `life-loss`."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_HYPHENS)
    return "-".join(text.lower().replace("_", " ").split())


def is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.quoted and node.text in ("", "~", "null")


def read_text(
    path: Path, file: str, allowance: Allowance, faults: list[Fault], warnings: list[Fault]
) -> str | None:
    """The text at `path`, which messages call `file`; None after a fault."""
    whole = Node(file, 0, 0)
    try:
        with path.open("rb") as stream:
            data = stream.read(allowance.size + 1)
        allowance.size -= len(data)
        if allowance.spent:
            faults.append(whole.fault(_TOO_LARGE))
            return None
        read = decoded(data)
    except OSError as error:
        faults.append(whole.fault(f"cannot be read: {error.strerror or error}"))
    except UnicodeError:
        faults.append(whole.fault("this is not text in a known encoding; save it as UTF-8"))
    else:
        if not read.unicode:
            cause = "this is not Unicode, so it was read as Windows-1252 and letters may be wrong"
            warnings.append(whole.fault(f"{cause}; save it as UTF-8"))
        return read.text
    return None


def cleaned(text: str) -> str:
    """Without invisible characters, and with each accent composed one way."""
    return text if text.isascii() else unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def forbidden_in(text: str) -> str:
    """The complaint about the first character that no card may hold, if there is one."""
    return _forbidden(found[0]) if (found := _FORBIDDEN.search(text)) else ""


def as_yaml(text: str) -> str:
    """Without what people leave in a file and YAML would refuse."""
    text = _FENCE.sub("", cleaned(text))
    # A tab on a blank line or before a comment means nothing.
    return re.sub(r"(?m)^ *\t[ \t]*(?=#|$)", "", text) if "\t" in text else text


def parse_text(text: str, file: str, allowance: Allowance, faults: list[Fault]) -> list[Node]:
    """Each document of a file. What is wrong with it is added to `faults`."""
    text = as_yaml(text)
    if found := _FORBIDDEN.search(text):
        before = text[: found.start()]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        faults.append(Fault(file, line, column, _forbidden(found[0])))
        return []
    try:
        documents = _Composer(file, allowance).compose(text)
    except _Refused as refused:
        faults.append(refused.fault)
    except yaml.YAMLError as error:
        faults += syntax_faults(error, text, file)
    else:
        if documents := [document for document in documents if not is_blank(document)]:
            return documents
        faults.append(Fault(file, 0, 0, "the file is empty; start it with a line like 'game: ra'"))
    return []


def _forbidden(character: str) -> str:
    if character == "\0":
        return "this is not text in a known encoding; save it as UTF-8"
    return f"the control or private-use character U+{ord(character):04X} is not allowed; delete it"


class _Composer:
    """Builds nodes from the parser's events, stopping as soon as a limit is passed."""

    def __init__(self, file: str, allowance: Allowance) -> None:
        self.file = file
        self.allowance = allowance
        # Each anchor's node, with the number of values, letters and levels that it stands for.
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.letters = self.deepest = 0

    def compose(self, text: str) -> list[Node]:
        self.lines = text.split("\n") if "#" in text or "&" in text else []
        self.aliases = set(re.findall(r"\*([\w-]+)", text))
        parser = _LOADER(text)
        self.next_event = parser.get_event
        documents = []
        try:
            while type(event := self.next_event()) is not yaml.StreamEndEvent:
                if type(event) is yaml.DocumentStartEvent:
                    documents.append(self._node(self.next_event(), 1))
        finally:
            parser.dispose()
        return documents

    def _node(self, event: Any, depth: int) -> Node:
        kind, mark = type(event), event.start_mark
        place = self.file, mark.line + 1, mark.column + 1
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                message = f"'*{event.anchor}' refers to no finished '&{event.anchor}' above it"
                raise _Refused(Node(*place), f"{message}; if it is text, put it in quotes")
            node, values, letters, levels = self.anchors[event.anchor]
            self.letters += letters
            self.allowance.size -= letters
            if self.allowance.size < 0:
                raise _Refused(Node(*place), _TOO_LARGE)
            self._spend(Node(*place), values, depth + levels)
            return node
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            tag = event.tag.replace("tag:yaml.org,2002:", "!!")
            message = f"tags such as '{tag}' are not allowed; delete it, or quote it if it is text"
            raise _Refused(Node(*place), message)
        left, letters, deepest = self.allowance.values, self.letters, self.deepest
        self.deepest = 0
        if kind is yaml.ScalarEvent:
            node = Scalar(*place, event.value.strip(), bool(event.style))
            if self.lines and not event.style:
                node.typed = self._typed(event)
            self.letters += len(event.value)
            self._spend(node, 1, depth)
            if event.style == '"' and (found := _FORBIDDEN.search(event.value)):
                raise _Refused(node, _forbidden(found[0]))
        else:
            self._spend(Node(*place), 1, depth)
            children = []
            while not isinstance(child := self.next_event(), yaml.CollectionEndEvent):
                children.append(self._node(child, depth + 1))
            is_list = kind is yaml.SequenceStartEvent
            node = Items(*place, children) if is_list else Pairs(*place, _paired(children))
        if event.anchor:
            values, letters = left - self.allowance.values, self.letters - letters
            self.anchors[event.anchor] = node, values, letters, self.deepest - depth
        if deepest > self.deepest:
            self.deepest = deepest
        return node

    def _typed(self, event: Any) -> str:
        end = event.end_mark
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        if hashed := _HASHED.match(line, end.column):
            return f"{event.value}{hashed[0]}".strip()
        unused = event.anchor and event.anchor not in self.aliases
        return f"&{event.anchor} {event.value}".strip() if unused else ""

    def _spend(self, node: Node, values: int, depth: int) -> None:
        self.allowance.values -= values
        if self.allowance.values < 0:
            message = f"a pack may hold {limits.PACK_VALUES:,} values, with its aliases expanded"
            raise _Refused(node, f"{message}; split it into several")
        if depth > self.deepest:
            self.deepest = depth
            if depth > limits.PACK_NESTING:
                message = f"values may be nested {limits.PACK_NESTING} deep"
                raise _Refused(node, f"{message}; write this more simply")


def _paired(children: list[Node]) -> list[tuple[Scalar, Node]]:
    pairs, merged = [], []
    for key, value in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise _Refused(key, "a key must be a word; look for a doubled bracket or a stray ':'")
        if key.text != "<<" or key.quoted:
            pairs.append((key, value))
            continue
        for source in value.items if isinstance(value, Items) else [value]:
            if not isinstance(source, Pairs):
                raise _Refused(key, "'<<' takes an alias of a set of fields, as in '<<: *common'")
            merged += source.pairs
    if merged:
        given = {as_keyword(key.text) for key, _ in pairs}
        for key, value in merged:
            if as_keyword(key.text) not in given:
                given.add(as_keyword(key.text))
                pairs.append((key, value))
    return pairs
