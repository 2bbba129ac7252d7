"""The effects that give and take goods, Actions and lasting traits."""

from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from tablewright.engine.icon_text import icon
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted
from tablewright.games.argent.card_text import SYMBOLS, amount, goods_brief, goods_words
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.base import Cause, Effect, Goods, Resource, Trait
from tablewright.games.argent.notation import seat_named, seat_piece
from tablewright.games.argent.state import MOST_ACTIONS, ArgentState, Lasting


def grant(game: ArgentState, cause: Cause, goods: Goods) -> None:
    seat = cause.seat
    if game.events is not None:
        gained, first = goods.items(), next(iter(goods))
        game.emit("gained", seat, "", cause.spot, cause=cause.card, goods=gained, detail=first)
    for resource, count in goods.items():
        game.gain(seat, resource, count)


class Gain(Effect, frozen=True):
    """Gain Gold, Mana, IP, INT or WIS."""

    plain_gain: ClassVar[bool] = True
    goods: Annotated[Goods, Meta(min_length=1)]

    def run(self, game: ArgentState, cause: Cause) -> None:
        grant(game, cause, self.goods)

    def key(self) -> str:
        return "-".join(self.goods)

    def words(self) -> str:
        return f"gain {goods_words(self.goods)}"

    def brief(self) -> str:
        return goods_brief(self.goods)


class GainPer(Effect, frozen=True):
    """Gain 1 of a resource for `every` so many of something, rounded up, and `plus` more."""

    plain_gain: ClassVar[bool] = True
    resource: Resource
    per: Literal["wis", "int", "player-ahead"]
    every: Annotated[int, Meta(ge=1, le=99)] = 1
    plus: int = 0

    def count(self, game: ArgentState, seat: int) -> int:
        if self.per == "player-ahead":
            own = game.seats[seat].goods["ip"]
            found = sum(player.goods["ip"] > own for player in game.seats)
        else:
            found = game.owned(seat, self.per)
        return -(-found // self.every) + self.plus

    def run(self, game: ArgentState, cause: Cause) -> None:
        grant(game, cause, {self.resource: self.count(game, cause.seat)})

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return self.count(game, cause.seat) > 0

    def key(self) -> str:
        return self.resource

    def words(self) -> str:
        ahead = self.per == "player-ahead"
        what = "player with more IP than you" if ahead else f"{self.per.upper()} you own"
        each = f"each {what}" if self.every == 1 else f"every {self.every} {what}, rounded up"
        more = f", and {self.plus} more" if self.plus else ""
        return f"gain {amount(1, self.resource)} for {each}{more}"

    def brief(self) -> str:
        every = self.every if self.every > 1 else ""
        what = "player ahead" if self.per == "player-ahead" else icon(self.per, every)
        more = f" + {icon(self.resource, self.plus)}" if self.plus else ""
        return f"{icon(self.resource, 1)} per {what}{more}"


class Steal(Choice, frozen=True):
    """Take unused goods from a foe: with `richer`, only from one who owns more than you."""

    resource: Resource
    count: int = 1
    richer: bool = False

    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        least = game.owned(ask.seat, self.resource) if self.richer else 0
        return [
            Move("pick", seat_piece(foe))
            for foe in game.foes(ask.seat)
            if game.seats[foe].goods[self.resource] and game.owned(foe, self.resource) > least
        ]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        foe = seat_named(move.piece)
        count = min(self.count, game.seats[foe].goods[self.resource])
        loot = ((self.resource, count),)
        game.emit("stole", ask.seat, cause=ask.cause.card, goods=loot, other=foe)
        game.gain(foe, self.resource, -count)
        game.gain(ask.seat, self.resource, count)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        name = SYMBOLS[self.resource][0]
        for foe in game.foes(ask.seat):
            if move == Move("pick", seat_piece(foe)):
                has = game.seats[foe].goods[self.resource]
                lack = f"owns no more {name} than you" if has else f"has no unused {name}"
                return Refusal(f"{WHO[foe]} {lack}.", self.rule)
        return None

    def key(self) -> str:
        return self.resource

    def words(self) -> str:
        unused = " unused" if self.resource in ("int", "wis") else ""
        richer = " who owns more than you" if self.richer else ""
        return f"steal {self.count}{unused} {SYMBOLS[self.resource][0]} from a foe{richer}"

    def brief(self) -> str:
        return f"steal {icon(self.resource, self.count)}"


class ExtraActions(Effect, frozen=True):
    """Take more Actions this turn, if it is yours. `varied` ones must each be of another kind."""

    count: int = 1
    varied: bool = False

    def run(self, game: ArgentState, cause: Cause) -> None:
        if not self.useful(game, cause):
            return
        game.emit("gained-actions", cause.seat, amount=self.count, cause=cause.card)
        if self.varied:
            game.varied_actions += self.count
            game.kinds_taken = ()
        else:
            game.actions += self.count

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return cause.seat == game.turn and game.actions_taken < MOST_ACTIONS

    def words(self) -> str:
        text = f"take {counted(self.count, 'extra Action')}"
        return f"{text}, each of a different kind" if self.varied else text

    def brief(self) -> str:
        return f"+{counted(self.count, 'different Action' if self.varied else 'Action')}"


class Enchant(Effect, frozen=True):
    """Have traits for your next Spell this turn, until your next turn or until Errands end."""

    traits: Annotated[tuple[Trait, ...], Meta(min_length=1)]
    until: Literal["next-spell", "next-turn", "errands"] = "errands"

    def run(self, game: ArgentState, cause: Cause) -> None:
        game.emit("enchanted", cause.seat, cause.card, detail=self.until)
        for trait in self.traits:
            held = Lasting(cause.seat, cause.origin, cause.card, trait, self.until)
            if held not in game.lasting:
                game.lasting += (held,)

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return not any(h.seat == cause.seat and h.card == cause.card for h in game.lasting)

    def words(self) -> str:
        when = {
            "next-spell": "when you cast your next Spell this turn",
            "next-turn": "until your next turn",
            "errands": "until Errands end",
        }
        return f"{when[self.until]}, {' and '.join(t.words() for t in self.traits)}"

    def brief(self) -> str:
        when = {"next-spell": "next Spell", "next-turn": "till your turn", "errands": "this round"}
        return f"{when[self.until]}: {', '.join(t.brief() for t in self.traits)}"


class GoFirst(Effect, frozen=True):
    """Be the first player of the next round."""

    plain_gain: ClassVar[bool] = True

    def run(self, game: ArgentState, cause: Cause) -> None:
        game.next_first = cause.seat
        game.emit("claimed-first", cause.seat, cause=cause.card)

    def words(self) -> str:
        return "be the first player next round"

    def brief(self) -> str:
        return "first player next round"
