"""What follows an effect: Reactions, Infirmary bonuses, instant rooms and triggers, in order."""

from typing import ClassVar

from tablewright.engine.effects import Question
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.argent.card_text import caption
from tablewright.games.argent.effects.asking import (
    PASS,
    Ask,
    Choice,
    any_useful,
    carry_out,
    doing,
)
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.combinators import by_key
from tablewright.games.argent.effects.reactions import Window, reacting, reaction_refusal, reactions
from tablewright.games.argent.effects.traits import HARMED
from tablewright.games.argent.notation import WARD
from tablewright.games.argent.rules.labels import label_of
from tablewright.games.argent.rules.mages import piece_of, send
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.rules.refusals import taken_refusal
from tablewright.games.argent.state import ArgentState, Arrival
from tablewright.games.argent.wording import kind_words

_MOST_TRIGGERS = 1000


class Settle(Step, frozen=True):
    """Deal with the harm that the seat has just done and the Mages that it has just placed."""

    seat: int

    def run(self, game: ArgentState) -> None:
        game.actor = NOBODY
        if game.hits:
            harmed = [game.mages[hit.mage].owner for hit in game.hits]
            windows = [
                React(foe, "harm", self.seat) for foe in game.foes(self.seat) if foe in harmed
            ]
            game.push(*windows, TendWounded(self.seat), self)
        elif game.arrivals:
            arrivals, game.arrivals = game.arrivals, ()
            game.push(*map(Arrive, arrivals), self)


class React(Question, frozen=True):
    """A seat's one chance to answer what the seat `to` has done."""

    window: Window
    to: int

    def options(self, game: ArgentState) -> list[Offer]:
        seat = self.seat
        after: tuple[Step, ...] = (Triggers(seat, in_window=True),)
        if self.window == "last-bell":
            after = (Settle(seat), Triggers(seat))
        return [
            Offer(Move("react", card), reacting(game, seat, card, self.to) + after)
            for card in reactions(game, seat, self.window, self.to)
        ]

    def way_out(self, game: ArgentState) -> Offer:
        return Offer(PASS)

    def may_skip(self, game: ArgentState) -> bool:
        return True

    def prompt(self, game: ArgentState) -> str:
        if self.window == "last-bell":
            return f"{WHO[self.to]} took the last Bell Tower card. React, or pass"
        harms = [
            f"{HARMED[hit.harm]} your {kind_words(game.mages[hit.mage].kind)}"
            for hit in game.hits
            if game.mages[hit.mage].owner == self.seat and hit.cause.seat == self.to
        ]
        return f"{WHO[self.to]} {listed(dict.fromkeys(harms))}. React, or pass"

    def label(self, game: ArgentState, move: Move) -> str:
        return "Do not react" if move == PASS else label_of(game, self.seat, move)

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        if move.verb == "react":
            return reaction_refusal(game, self.seat, move.piece, self.to)
        return Refusal("You can only react or pass now.", "reactions")


class TendWounded(Step, frozen=True):
    """Close the Reaction window, and pay for the wounds that stand, in turn order."""

    seat: int

    def run(self, game: ArgentState) -> None:
        wounds = [hit for hit in game.hits if hit.harm == "wound"]
        game.emit("settled-harm", self.seat, numbers=(hit.mage for hit in game.hits))
        game.hits, game.actor = (), NOBODY
        wounds.sort(key=lambda hit: (game.mages[hit.mage].owner - self.seat) % game.players)
        steps: list[Step] = []
        for hit in wounds:
            owner = game.mages[hit.mage].owner
            for trigger in game.due(hit.cause.seat, "wound", hit.mage):
                steps += doing(trigger.do, trigger.cause)
            if game.where[hit.mage] == WARD:
                game.triggers += game.due(owner, "wounded", hit.mage)
                cause = Cause(owner, game.campus.infirmary.id, origin="room", mage=hit.mage)
                steps.append(Ask(owner, Admit(hit.bonus and hit.cause.seat != owner), cause))
        game.push(*steps)


class Admit(Choice, frozen=True):
    """A wounded Mage stays in the ward or takes an empty bed. Either pays only with `bonus`."""

    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "the-infirmary"
    bonus: bool

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        room, piece = game.campus.infirmary, piece_of(game, ask.cause.mage)
        beds = [
            Move("move", piece, bed)
            for bed in game.campus.mains[room.tile]
            if bed not in game.board
        ]
        return [Move("choose", key) for key in by_key(room.ward)] + beds if self.bonus else beds

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return not self.bonus

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        if move.verb == "choose":
            carry_out(game, (by_key(game.campus.infirmary.ward)[move.piece],), ask.cause)
            return
        send(game, "took-bed", ask.seat, ask.cause.mage, move.target, ask.cause.card)
        if self.bonus:
            carry_out(game, game.campus.spots[move.target].slot.do, ask.cause)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        mage = kind_words(game.mages[ask.cause.mage].kind)
        if self.bonus:
            bed = any(move.verb == "move" for move in self.moves(game, ask))
            return f"take {'a bed or ' * bed}a bonus for your wounded {mage}"
        return f"put your wounded {mage} in a bed, which pays nothing, or leave it in the ward"

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        if move.verb == "choose":
            return caption([by_key(game.campus.infirmary.ward)[move.piece]])
        bed = game.campus.spots[move.target]
        return f"Bed {bed.number}" + (f": {bed.slot.wording().short}" if self.bonus else "")

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb == "choose" and not self.bonus:
            return Refusal("This wound pays no bonus.", self.rule)
        return taken_refusal(game, move.target)


class Arrive(Step, frozen=True):
    arrival: Arrival

    def run(self, game: ArgentState) -> None:
        seat, mage, spot = self.arrival.seat, self.arrival.mage, self.arrival.spot
        room = game.campus.spots[spot].room
        if room.instant:
            game.push(Collect(seat, spot, mage))
            if game.lasting and not self.arrival.grouped:
                game.triggers += game.due(seat, "instant-room")
        carry_out(game, room.arrival, Cause(seat, room.id, origin="room", spot=spot, mage=mage))


class Triggers(Step, frozen=True):
    """Run what is due, clockwise from the seat. In a Reaction window, only the seat's own."""

    seat: int
    in_window: bool = False

    def run(self, game: ArgentState) -> None:
        if not game.triggers:
            return
        game.actor = NOBODY
        for seat in [self.seat] if self.in_window else game.clockwise(self.seat):
            if any(trigger.cause.seat == seat for trigger in game.triggers):
                after = () if self.in_window else (Settle(seat),)
                game.push(OrderTriggers(seat), *after, self)
                return


class OrderTriggers(Question, frozen=True):
    """The seat picks which of its triggers comes next, if two could do something."""

    def options(self, game: ArgentState) -> list[Offer]:
        own = [(at, t) for at, t in enumerate(game.triggers) if t.cause.seat == self.seat]
        live = [(at, t) for at, t in own if any_useful(game, t.do, t.cause)] or own[:1]
        return [Offer(Move("pick", t.cause.card), Fire(at)) for at, t in reversed(live)]

    def may_skip(self, game: ArgentState) -> bool:
        return True

    def prompt(self, game: ArgentState) -> str:
        return "choose which effect comes first"

    def label(self, game: ArgentState, move: Move) -> str:
        return f"{game.name(move.piece)} first"

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        names = listed((game.name(other.piece) for other in game.offered), "or")
        return Refusal(f"First choose which comes next: {names}.", "masks")


class Fire(Step, frozen=True):
    at: int

    def run(self, game: ArgentState) -> None:
        trigger = game.triggers[self.at]
        game.triggers = game.triggers[: self.at] + game.triggers[self.at + 1 :]
        # Triggers that multiply would fill the memory long before the engine's limit on steps.
        if len(game.triggers) > _MOST_TRIGGERS:
            raise EndlessEffect.of(game.name(game.triggers[-1].cause.card))
        game.emit("triggered", trigger.cause.seat, trigger.cause.card)
        carry_out(game, trigger.do, trigger.cause)

    def culprit(self, game: ArgentState) -> str:
        return game.name(game.triggers[self.at].cause.card)
