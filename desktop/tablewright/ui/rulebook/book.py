"""A game's rulebook as text: its pages, their sections, and searching them."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal

from msgspec import Struct

from tablewright.engine.files.bundled import bundled
from tablewright.engine.moves import PLAYER_AID

Page = Literal["aid", "icons", "rules", "table"]
ICON_KEY = "icon-key"
_HEADING = re.compile(r"^(#{1,6}) +(.+?) *$", re.MULTILINE)
_EXCERPT = 70


class Section(Struct, frozen=True):
    """A heading, and the Markdown from there to the next heading."""

    page: Page
    anchor: str
    title: str
    level: int
    body: str

    @property
    def markdown(self) -> str:
        return f"{'#' * self.level} {self.title}\n\n{self.body}\n"


class Hit(Struct, frozen=True):
    section: Section
    excerpt: str


class Book:
    """`symbols` are the lines of the icon key, which the board supplies."""

    def __init__(self, game: str, symbols: Sequence[str] = ()) -> None:
        rules = list(_sections(game, "rules"))
        key = Section("icons", ICON_KEY, "Icon key", 2, "\n\n".join(symbols))
        self.sections = [
            *(section for section in rules if section.page == "aid"),
            key,
            *(section for section in rules if section.page == "rules"),
            *_sections("table", "table"),
        ]

    def find(self, anchor: str) -> Section | None:
        return next((section for section in self.sections if section.anchor == anchor), None)

    def page(self, page: Page) -> list[Section]:
        return [section for section in self.sections if section.page == page]

    def search(self, query: str) -> list[Hit]:
        """Sections that hold every word: those named for it first, then by how much they say."""
        patterns = word_patterns(query)
        ranked = []
        for section in self.sections if patterns else ():
            text = _plain(section.body)
            named = sum(bool(pattern.search(section.title)) for pattern in patterns)
            if all(pattern.search(f"{section.title} {text}") for pattern in patterns):
                mentions = sum(len(pattern.findall(text)) for pattern in patterns)
                ranked.append((-named, -mentions, Hit(section, _excerpt(text, patterns))))
        return [hit for *_, hit in sorted(ranked, key=lambda entry: entry[:2])]


def word_patterns(query: str) -> list[re.Pattern[str]]:
    """Each word matches the start of a word, in any case, and a plural finds its singular."""
    words = re.findall(r"\w+", query)
    stems = (word.lower().removesuffix("s") if len(word) > 3 else word for word in words)
    return [re.compile(rf"\b{re.escape(stem)}\w*", re.IGNORECASE) for stem in stems]


def anchor_of(title: str) -> str:
    """As GitHub makes them, so that one link serves the app and the manual."""
    return re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")


def _sections(name: str, page: Page) -> Iterator[Section]:
    text = bundled(f"docs/rules/{name}.md").read_text(encoding="utf-8")
    seen: list[str] = []
    in_aid = False
    for heading, following in pairwise([*_HEADING.finditer(text), None]):
        assert heading
        level, title = len(heading[1]), heading[2]
        anchor = anchor_of(title)
        in_aid = anchor == PLAYER_AID or (in_aid and level > 2)
        repeat = f"-{seen.count(anchor)}" if anchor in seen else ""
        seen.append(anchor)
        body = text[heading.end() : following.start() if following else None].strip()
        yield Section("aid" if in_aid else page, anchor + repeat, title, level, body)


def _plain(markdown: str) -> str:
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", markdown)
    text = re.sub(r"^[|:\- ]+$|^ *- |[*`]", "", text, flags=re.MULTILINE)
    return " ".join(re.sub(r"(\s*\|\s*)+", " · ", text).split()).strip(" ·")


def _excerpt(text: str, patterns: Sequence[re.Pattern[str]]) -> str:
    found = next(filter(None, (pattern.search(text) for pattern in patterns)), None)
    start = text.rfind(" ", 0, max(0, found.start() - 20)) + 1 if found else 0
    end = text.find(" ", start + _EXCERPT)
    return ("…" if start else "") + (f"{text[start:end]}…" if end > 0 else text[start:])
