"""A small box of cards that uses every kind of field, for tests of the card files' grammar."""

from __future__ import annotations

from typing import Annotated, Literal

from msgspec import Meta, Struct

from tablewright.engine.components import Component, Components, Copies, Flaw, Signed, Term
from tablewright.engine.game import Game
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import apply_packs
from tablewright.engine.title import Title

Goods = dict[Literal["wood", "wool"], int]


class Effect(Term, frozen=True):
    pass


class Ignore(Effect, frozen=True):
    pass


class Draw(Effect, frozen=True):
    count: int
    keep: int = 0

    def __post_init__(self):
        if self.keep > self.count:
            raise ValueError("cannot keep more than is drawn")


class Gain(Effect, frozen=True):
    goods: Goods
    each_turn: bool = False


class OneOf(Effect, frozen=True):
    options: tuple[Effect | tuple[Effect, ...], ...]


class When(Effect, frozen=True):
    if_: Literal["day", "night", "on", "off"]
    then: tuple[Effect, ...]


class TidyUp(Effect, frozen=True):
    internal = True


class Card(Component, frozen=True, kw_only=True):
    cost: int | Literal["any"] | None = None
    points: Signed = 0
    copies: Copies = 1
    rare: bool = False
    needs: str = ""
    slots: Annotated[tuple[int, ...], Meta(max_length=3)] = ()
    do: tuple[Effect, ...] = ()


class Deal(Struct, frozen=True):
    hand: int
    market: int


class ToyBox(Components, frozen=True, kw_only=True):
    cards: dict[str, Card]
    deals: dict[int, Deal] = {}  # noqa: RUF012

    def flaws(self):
        for card in self.cards.values():
            if card.needs and card.needs not in self.cards:
                yield Flaw("cards", card.id, f"there is no card '{card.needs}'")


class Toy(Game, kw_only=True):
    components: ToyBox


TOY = Title(
    id="toy",
    name="Toy",
    tagline="",
    players=range(2, 3),
    score_name="points",
    rules=lambda: Toy,
    strategy=lambda: None,
)


def read_box(folder, text):
    path = folder / "toy.yaml"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return apply_packs(TOY, None, [read_pack(path)])
