"""Reactions: which answer a trigger, the effects that only they have, and Gold prices."""

from typing import ClassVar, Literal

from tablewright.engine.effects import Question
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Step
from tablewright.games.argent.components import Level, Trigger, VaultCard
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out, lacking, shortfall
from tablewright.games.argent.effects.base import NOBODY, Cause, Effect, Goods
from tablewright.games.argent.effects.gains import grant
from tablewright.games.argent.effects.traits import HARMED
from tablewright.games.argent.rules.casting import (
    BeginCast,
    EndCast,
    payable,
    payment_refusal,
    readiness_refusal,
    ready_levels,
)
from tablewright.games.argent.rules.decks import spend
from tablewright.games.argent.rules.labels import label_of
from tablewright.games.argent.rules.mages import (
    destinations,
    has_room_for,
    mage_named,
    piece_of,
    shift,
)
from tablewright.games.argent.rules.refusals import destination_refusal
from tablewright.games.argent.state import ArgentState, Hit

RULE = "reactions"
Window = Literal["harm", "last-bell", "price"]


def answerable(game: ArgentState, seat: int, card: str) -> list[Hit]:
    """The harm to the seat's Mages that this Reaction answers."""
    reaction = game.components.usables.get(card)
    if not isinstance(reaction, Level | VaultCard):
        return []
    return [
        hit
        for hit in game.hits
        if game.mages[hit.mage].owner == seat != hit.cause.seat
        and hit.cause.culprit == NOBODY
        and HARMED[hit.harm] in reaction.when
        and (hit.cause.origin == "spell" or not reaction.spells_only)
    ]


def reactions(game: ArgentState, seat: int, window: Window, culprit: int) -> list[str]:
    """The Spell levels and Vault cards that the seat could use in the window."""

    def fits(id: str, when: tuple[Trigger, ...]) -> bool:
        return bool(answerable(game, seat, id)) if window == "harm" else window in when

    levels = [lv for lv in ready_levels(game, seat) if lv.when and fits(lv.id, lv.when)]
    found = [level.id for level in payable(game, seat, levels, culprit=culprit)]
    for id in game.seats[seat].cards:
        card = game.components.vault.get(id)
        if card and card.when and fits(id, card.when):
            cause = Cause(seat, id, origin="vault", culprit=culprit)
            found += [] if lacking(game, card.do, cause) else [id]
    return found


def reacting(game: ArgentState, seat: int, card: str, culprit: int) -> tuple[Step, ...]:
    if card in game.components.levels:
        return BeginReaction(seat), BeginCast(seat, card, against=culprit), EndCast(seat)
    return BeginReaction(seat), ReactWithCard(seat, card, culprit)


def reaction_refusal(game: ArgentState, seat: int, id: str, culprit: int) -> Refusal:
    reaction = game.components.usables.get(id)
    if not isinstance(reaction, Level | VaultCard) or not reaction.when:
        return Refusal("Only a Reaction Spell or Vault card can be used now.", RULE)
    refusal = None
    if isinstance(reaction, Level):
        refusal = readiness_refusal(game, seat, id)
    elif id not in game.seats[seat].cards:
        refusal = Refusal(f"You have no ready {reaction.name}.", RULE)
    if not refusal and (answerable(game, seat, id) or reaction.when[0] not in HARMED.values()):
        if isinstance(reaction, Level):
            refusal = payment_refusal(game, seat, reaction, culprit=culprit)
        else:
            refusal = lacking(game, reaction.do, Cause(seat, id, origin="vault", culprit=culprit))
    return refusal or Refusal(
        f"{reaction.name} does not answer this. {reaction.wording().full}", RULE
    )


class BeginReaction(Step, frozen=True):
    seat: int

    def run(self, game: ArgentState) -> None:
        game.actor = self.seat


class ReactWithCard(Step, frozen=True):
    seat: int
    card: str
    against: int

    def run(self, game: ArgentState) -> None:
        game.emit("reacted", self.seat, self.card, other=self.against)
        spend(game, self.seat, self.card)
        cause = Cause(self.seat, self.card, origin="vault", culprit=self.against)
        carry_out(game, game.components.vault[self.card].do, cause)


class Rescue(Choice, frozen=True):
    """In a Reaction, move the Mage to an open slot or to the shadow of the slot it was in.

    That always loses the Infirmary bonus. With `instead`, the harm counts as never done.
    """

    rule: ClassVar[str] = RULE
    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True
    to: Literal["slot", "shadow"] = "slot"
    instead: bool = True

    def _escapes(self, game: ArgentState, cause: Cause) -> dict[Move, int]:
        return {
            Move("move", piece_of(game, hit.mage), name): hit.mage
            for hit in answerable(game, cause.seat, cause.card)
            for name in (destinations(game, hit.mage) if self.to == "slot" else _shade(game, hit))
        }

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return list(self._escapes(game, ask.cause))

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        mage = self._escapes(game, ask.cause)[move]
        if self.instead:
            game.hits = tuple(hit for hit in game.hits if hit.mage != mage)
        if game.where[mage] != move.target:
            shift(game, mage, move.target, ask.cause)

    def lacks(self, game: ArgentState, cause: Cause) -> Refusal | None:
        if self._escapes(game, cause):
            return None
        place = "an open slot" if self.to == "slot" else "its slot's shadow position to be free"
        return Refusal(f"The Mage needs {place}, in a room that is not locked.", RULE)

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "move":
            return None
        if all(move.piece != other.piece for other in game.offered):
            return Refusal("This Reaction saves only a Mage of yours that was just hit.", RULE)
        mage = mage_named(game, ask.seat, move.piece)
        return destination_refusal(game, mage, move.target) if self.to == "slot" else None

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        place = "an open slot" if self.to == "slot" else "the shadow of its slot"
        return f"move the Mage that was hit to {place}"

    def words(self) -> str:
        text = "move it to any open slot" if self.to == "slot" else "it shadows the slot it was in"
        return f"instead {text}" if self.instead else f"{text}, with no Infirmary bonus"

    def brief(self) -> str:
        return "go to an open slot" if self.to == "slot" else "shadow its slot"


def _shade(game: ArgentState, hit: Hit) -> list[str]:
    """The shadow position of the slot where the Mage stood, if the Mage can go there."""
    spots = game.campus.spots
    spot, now = spots.get(hit.spot), spots.get(game.where[hit.mage])
    if spot is None or not spot.shadow or spot.shadow in game.board:
        return []
    if spot.room.tile in game.locked or (now and now.room.tile in game.locked):
        return []
    inside = now is not None and now.room is spot.room
    fits = inside or has_room_for(game, game.mages[hit.mage].owner, spot.room)
    return [spot.shadow] if fits else []


class Absorb(Effect, frozen=True):
    """In a Reaction, gain as much Mana as the harmful Spell's printed cost."""

    def mana(self, game: ArgentState, cause: Cause) -> int:
        levels = game.components.levels
        cards = [hit.cause.card for hit in answerable(game, cause.seat, cause.card)]
        return max(
            (levels[id].printed_cost(game.players) for id in cards if id in levels), default=0
        )

    def run(self, game: ArgentState, cause: Cause) -> None:
        grant(game, cause, {"mana": self.mana(game, cause)})

    def useful(self, game: ArgentState, cause: Cause) -> bool:
        return self.mana(game, cause) > 0

    def words(self) -> str:
        return "gain Mana equal to that Spell's printed cost"

    def brief(self) -> str:
        return "gain its cost in {mana}"


class Waive(Effect, frozen=True):
    """In a Reaction to a Gold price, that price becomes 0."""

    def run(self, game: ArgentState, cause: Cause) -> None:
        owed = [at for at, step in enumerate(game.agenda) if isinstance(step, PayGold)]
        if owed:
            del game.agenda[owed[-1]]

    def words(self) -> str:
        return "it becomes 0; this does not work on swaps"

    def brief(self) -> str:
        return "pay nothing"


def affords(game: ArgentState, seat: int, cost: Goods) -> bool:
    """Whether the seat can meet the cost, if need be by waiving its Gold."""
    goods = game.seats[seat].goods
    for resource, count in cost.items():
        if goods[resource] < count and not (
            resource == "gold" and reactions(game, seat, "price", seat)
        ):
            return False
    return True


def charge(game: ArgentState, seat: int, cost: Goods, card: str = "") -> None:
    """Pay a cost, ahead of every step that is pending."""
    for resource, count in cost.items():
        if count and resource == "gold" and reactions(game, seat, "price", seat):
            game.push(Price(seat, count))
        elif count:
            game.emit("paid", seat, cause=card, goods=((resource, count),))
            game.gain(seat, resource, -count)


class Price(Question, frozen=True):
    """A Gold price that the seat could answer with a Reaction."""

    gold: int

    def options(self, game: ArgentState) -> list[Offer]:
        seat, paying = self.seat, PayGold(self.seat, self.gold)
        offers = [
            Offer(Move("react", card), (*reacting(game, seat, card, seat), paying))
            for card in reactions(game, seat, "price", seat)
        ]
        if game.seats[seat].goods["gold"] >= self.gold:
            offers.append(Offer(Move("pay", str(self.gold)), paying))
        return offers

    def prompt(self, game: ArgentState) -> str:
        return f"pay {self.gold} Gold, or react to waive the price"

    def label(self, game: ArgentState, move: Move) -> str:
        return f"Pay {self.gold} Gold" if move.verb == "pay" else label_of(game, self.seat, move)

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        if move.verb == "react":
            return reaction_refusal(game, self.seat, move.piece, self.seat)
        refusal = shortfall(game, self.seat, {"gold": self.gold}, "This", RULE)
        return refusal or Refusal(f"First {self.prompt(game)}.", RULE)

    def is_midway(self, game: ArgentState) -> bool:
        return game.actor == self.seat


class PayGold(Step, frozen=True):
    seat: int
    gold: int

    def run(self, game: ArgentState) -> None:
        game.emit("paid", self.seat, goods=(("gold", self.gold),))
        game.gain(self.seat, "gold", -self.gold)
