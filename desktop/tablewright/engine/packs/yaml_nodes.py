"""Reads YAML into a tree of text with positions, so that no word turns into a boolean or a date."""

import codecs
import re
import unicodedata
from typing import Any

import yaml
from msgspec import Struct

from tablewright.engine.errors import Fault
from tablewright.engine.files import limits

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\uf8ff\ufffe\uffff]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060")) | dict.fromkeys(
    map(ord, "\xa0\u2007\u2009\u202f\u2028\u2029"), " "
)
_HYPHENS = dict.fromkeys(map(ord, "‐–−"), "-")
# What is left of a code block when a pack is pasted from a forum. It is never valid YAML.
_FENCE = re.compile(r"(?mi)^```(ya?ml)? *$")
_TAB_INDENT = re.compile(r"^( *(?:- *)?)\t[ \t]*[^\s#]")
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TOO_LARGE = (
    f"a pack may hold {limits.PACK_BYTES // limits.MEGABYTE} MB of YAML, with its aliases "
    "expanded; split it into several"
)
_ADVICE = {
    "mapping values are not allowed": "check the indentation, and quote any text that holds ': '",
    "could not find expected ':'": "write 'key: value', with a space after the colon",
    "',' or ']'": "close the list with ']', and put commas between its items",
    "',' or '}'": "close the braces with '}', and put commas between the fields",
    "quoted scalar": "close the quotes, and use single quotes round text with a backslash",
    "nesting depth": f"values may be nested {limits.PACK_NESTING} deep",
    "cannot start any token": "put text that starts with a symbol in quotes",
}


class Node(Struct, eq=False, gc=False):
    file: str
    line: int
    column: int

    def fault(self, message: str) -> Fault:
        return Fault(self.file, self.line, self.column, message)


class Scalar(Node, eq=False, gc=False):
    text: str
    quoted: bool = False


class Items(Node, eq=False, gc=False):
    items: list[Node]


class Pairs(Node, eq=False, gc=False):
    pairs: list[tuple[Scalar, Node]]


class Allowance(Struct):
    """What is left of the limits, which the files of one pack share."""

    size: int = limits.PACK_BYTES
    values: int = limits.PACK_VALUES

    @property
    def spent(self) -> bool:
        return self.size < 0 or self.values < 0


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


def parse_file(file: str, allowance: Allowance, faults: list[Fault]) -> list[Node]:
    """Each document of a file. What is wrong with it is added to `faults`."""
    whole = Node(file, 0, 0)
    try:
        with open(file, "rb") as stream:  # noqa: PTH123
            data = stream.read(allowance.size + 1)
    except OSError as error:
        faults.append(whole.fault(f"cannot be read: {error.strerror or error}"))
        return []
    allowance.size -= len(data)
    if allowance.spent:
        faults.append(whole.fault(_TOO_LARGE))
        return []
    try:
        text = text_of(data)
    except UnicodeError:
        faults.append(whole.fault("this is not text in a known encoding; save it as UTF-8"))
        return []
    return parse_text(text, file, allowance, faults)


def parse_text(text: str, file: str, allowance: Allowance, faults: list[Fault]) -> list[Node]:
    if not text.isascii():
        text = unicodedata.normalize("NFC", text.translate(_INVISIBLE))
    if found := _FORBIDDEN.search(text):
        before = text[: found.start()]
        line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
        faults.append(Fault(file, line, column, _forbidden(found[0])))
        return []
    text = _FENCE.sub("", text)
    if "\t" in text:
        # A tab on a blank line or before a comment means nothing, but YAML would refuse it.
        text = re.sub(r"(?m)^[ \t]+(?=#|$)", "", text)
    try:
        documents = _Composer(file, allowance).compose(text)
    except _Refused as refused:
        faults.append(refused.fault)
    except yaml.YAMLError as error:
        faults += _tab_faults(text, file) or [_syntax_fault(error, file)]
    else:
        if documents := [document for document in documents if not is_blank(document)]:
            return documents
        faults.append(Fault(file, 0, 0, "the file is empty; start it with a line like 'game: ra'"))
    return []


def text_of(data: bytes) -> str:
    """A file's text with plain line ends, however an editor saved it. May raise UnicodeError."""
    return re.sub(r"\r\r\n|\r\n?", "\n", _decoded(data)).lstrip("\ufeff").rstrip("\x1a")


def _decoded(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding)
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le")
    try:
        return data.decode("utf-8")
    except UnicodeError:
        # Windows-1252 would garble the sound part of a file that is mostly UTF-8.
        if not data.decode("utf-8", "ignore").isascii():
            raise
        return data.decode("cp1252")


def _forbidden(character: str) -> str:
    return f"the control or private-use character U+{ord(character):04X} is not allowed; delete it"


def _tab_faults(text: str, file: str) -> list[Fault]:
    faults = []
    for number, line in enumerate(text.split("\n"), 1):
        if "\t" in line and (found := _TAB_INDENT.match(line)):
            faults.append(Fault(file, number, found.end(1) + 1, "a tab cannot indent; use spaces"))
            if len(faults) > limits.FAULTS_SHOWN:
                break
    return faults


def _syntax_fault(error: Any, file: str) -> Fault:
    context, problem = getattr(error, "context", ""), getattr(error, "problem", "") or str(error)
    cause = f"{problem} {context}" if context else problem
    advice = next((v for k, v in _ADVICE.items() if k in cause), "check the indentation")
    # An open bracket or quote is noticed far below the line that needs mending.
    left_open = context and "block" not in context and error.context_mark
    mark = error.context_mark if left_open else getattr(error, "problem_mark", None)
    line, column = (mark.line + 1, mark.column + 1) if mark else (0, 0)
    return Fault(file, line, column, f"this is not valid YAML: {cause}; {advice}")


class _Composer:
    """Builds nodes from the parser's events, stopping as soon as a limit is passed."""

    def __init__(self, file: str, allowance: Allowance) -> None:
        self.file = file
        self.allowance = allowance
        # Each anchor's node, with the number of values, letters and levels that it stands for.
        self.anchors: dict[str, tuple[Node, int, int, int]] = {}
        self.letters = self.deepest = 0

    def compose(self, text: str) -> list[Node]:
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
