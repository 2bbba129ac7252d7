"""Edits the text of a card file through ruamel.yaml, which keeps its comments and its layout."""

import io
import re
from collections.abc import Iterator
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import CommentMark, YAMLError
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.tokens import CommentToken

from tablewright.engine.packs.plain_values import inline
from tablewright.engine.packs.yaml_nodes import as_keyword, as_yaml

_LONGEST_LINE = 60


class _TextResolver(VersionedResolver):
    """Every plain value is text, as it is to our reader, so `null` or `010` is not respelt."""

    @property
    def versioned_resolver(self) -> Any:
        return {"<": [("tag:yaml.org,2002:merge", re.compile("<<$"))]}


class CardFile:
    """Raises ValueError for a text that cannot be edited."""

    def __init__(self, text: str) -> None:
        text = as_yaml(text)
        self._yaml = YAML()
        self._yaml.Resolver = _TextResolver
        self._yaml.preserve_quotes = True
        self._yaml.width = 10**6
        dash = len(found[1]) if (found := re.search(r"(?m)^( *)- ", text)) else 2
        self._yaml.indent(mapping=2, sequence=dash + 2, offset=dash)
        # The library drops comments that stand before a document's opening mark.
        opening = re.match(r"(?:[ \t]*(?:#.*)?\n)*---[ \t]*\n", text)
        self._opening = opening[0] if opening else ""
        try:
            loaded = self._yaml.load_all(text.removeprefix(self._opening).rstrip("\n") + "\n")
            self._documents = [document for document in loaded if isinstance(document, dict)]
        except YAMLError as error:
            raise ValueError("its YAML is too unusual to be edited from here") from error

    def text(self) -> str:
        self._yaml.dump_all(self._documents, stream := io.StringIO())
        return self._opening + stream.getvalue()

    def put_entry(self, section: str, entry: dict[str, Any]) -> None:
        """Add or replace an entry. One that has only its id is taken out."""
        for document, key in self._holders(section):
            entries = self._as_list(document, key)
            for index, old in enumerate(entries):
                if as_keyword(str(old.get(_key_in(old, "id")))) == entry["id"]:
                    if len(entry) > 1:
                        self._update(old, entry, whole=True)
                    else:
                        _take_out(document, key, index)
                    return
        if len(entry) > 1:
            document, key = self._last_holder(section)
            tail = _cut_tail(document, key)
            entries = self._as_list(document, key)
            if not entries:
                entries.fa.set_block_style()
            entries.append(added := CommentedMap())
            self._update(added, entry, whole=True)
            _add_tail(document, key, tail)

    def put_table(self, section: str, values: dict[Any, Any]) -> None:
        """Make the file say just this of a table such as `setup`."""
        document, key = self._last_holder(section)
        if isinstance(document[key], dict) and document[key] and values:
            self._update(document[key], values, whole=True)
        else:
            self._update(document, {section: values}, whole=False)

    def _holders(self, section: str) -> list[tuple[Any, str]]:
        return [(d, key) for d in self._documents if (key := _key_in(d, section)) in d]

    def _last_holder(self, section: str) -> tuple[Any, str]:
        if holders := self._holders(section):
            return holders[-1]
        self._documents[-1][section] = CommentedSeq()
        return self._documents[-1], section

    def _as_list(self, document: Any, key: str) -> Any:
        if not isinstance(value := document[key], list):
            document[key] = CommentedSeq([value] if isinstance(value, dict) else [])
        return document[key]

    def _update(self, fields: Any, values: dict[Any, Any], whole: bool) -> None:
        """With `whole`, other fields go. The comments of what goes move to the end."""
        tail = _cut_tail(fields, list(fields)[-1]) if fields else ""
        orphans = []
        wanted = {_key_in(fields, str(word)): value for word, value in values.items()}
        for key in [key for key in fields if whole and key not in wanted]:
            orphans += _comments(fields.ca.items.pop(key, None), fields[key])
            del fields[key]
        for key, value in wanted.items():
            new = self._loaded(value, flow=bool(fields.fa.flow_style()))
            if key in fields and (fields[key] == new or as_keyword(key) == "id"):
                continue
            if _is_block(fields.get(key)) or _is_block(new):
                orphans += _comments(fields.ca.items.pop(key, None), fields.get(key))
            elif key in fields:
                orphans += _comments(None, fields[key], but=fields.ca.items.get(key))
            fields[key] = new
        indent = " " * (fields.lc.col or 0)
        _add_tail(fields, list(fields)[-1], "".join(f"{indent}{c}\n" for c in orphans) + tail)

    def _loaded(self, value: Any, flow: bool) -> Any:
        if isinstance(value, list) and len(inline(value)) > _LONGEST_LINE and not flow:
            return self._yaml.load("".join(f"- {inline(item)}\n" for item in value))
        return self._yaml.load(f"[{inline(value)}]")[0]


def _key_in(fields: Any, word: str) -> str:
    """The key as the file spells it."""
    return next((key for key in fields if as_keyword(str(key)) == word), word)


def _is_block(value: Any) -> bool:
    return isinstance(value, dict | list) and bool(value) and not value.fa.flow_style()  # type: ignore[union-attr]


def _tokens(*places: Any) -> Iterator[CommentToken]:
    for place in places:
        if isinstance(place, CommentToken):
            yield place
        elif isinstance(place, CommentedMap | CommentedSeq):
            inner = place.values() if isinstance(place, dict) else place
            yield from _tokens(place.ca.comment, *place.ca.items.values(), *inner, place.ca.end)
        elif isinstance(place, list):
            yield from _tokens(*place)


def _comments(beside: Any, value: Any, but: Any = None) -> list[str]:
    kept = set(map(id, _tokens(but)))
    tokens = {id(token): token for token in _tokens(beside, value) if id(token) not in kept}
    return [line.strip() for t in tokens.values() for line in t.value.split("\n") if line.strip()]


def _last_slot(holder: Any, key: Any) -> tuple[list[Any], int]:
    """Where the library keeps the comments that follow the last line of `holder[key]`."""
    while _is_block(inner := holder[key]):
        holder, key = inner, list(inner)[-1] if isinstance(inner, dict) else len(inner) - 1
    return holder.ca.items.setdefault(key, [None] * 4), 2 if isinstance(holder, dict) else 0


def _cut_tail(holder: Any, key: Any) -> str:
    """Take the lines after a value: they are about what follows it, and must stay there."""
    slots, index = _last_slot(holder, key)
    if not slots[index]:
        return ""
    beside, _, tail = slots[index].value.partition("\n")
    slots[index].value = f"{beside}\n"
    if not beside:
        slots[index] = None
    return str(tail)


def _add_tail(holder: Any, key: Any, tail: str) -> None:
    if tail:
        slots, index = _last_slot(holder, key)
        slots[index] = slots[index] or CommentToken("\n", CommentMark(0))
        slots[index].value += tail


def _take_out(document: Any, key: str, index: int) -> None:
    entries = document[key]
    orphans = _comments(entries.ca.items.get(index), entries[index])
    del entries[index]
    if not entries:
        orphans = _comments(document.ca.items.pop(key, None), entries) + orphans
        document[key] = CommentedSeq()
        document[key].fa.set_flow_style()
    lines = "".join(f"{comment}\n" for comment in orphans)
    if index:
        _add_tail(entries, index - 1, lines)
    elif not entries:
        _add_tail(document, key, lines)
    elif lines:
        document.yaml_set_comment_before_after_key(key, after=re.sub("(?m)^# ?", "", lines[:-1]))
