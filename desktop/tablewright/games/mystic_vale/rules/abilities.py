"""When abilities work and in what order, and the frame for the choices that they put."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from tablewright.engine.effects import Cause, EffectStep, Question
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.effects.base import Effect, Timing
from tablewright.games.mystic_vale.notation import DECLINE, source_name, use
from tablewright.games.mystic_vale.state import Player, ValeState, without


class PowerCause(Cause, frozen=True, kw_only=True):
    """`card` is the overlay, vale or totem that bears the ability."""

    power: Power


def cause_of(seat: int, power: Power) -> PowerCause:
    return PowerCause(seat, power.bearer, power=power)


class Choice(Question, frozen=True):
    """The choice that an effect asks for. If `optional`, making it is what uses the ability."""

    rule = "abilities"
    # The verb of the moves that answer it.
    verb: ClassVar[str]
    power: Power
    effect: Effect
    optional: bool = False

    @property
    def cause(self) -> PowerCause:
        return cause_of(self.seat, self.power)

    def options(self, game: ValeState) -> Iterator[Offer]:
        raise NotImplementedError

    def request(self, game: ValeState) -> str:
        return self.effect.words()

    def option_label(self, game: ValeState, move: Move) -> str:
        raise NotImplementedError

    def objection(self, game: ValeState, move: Move) -> Refusal:
        """Why a move of this choice's own verb is refused."""
        raise NotImplementedError

    def offers(self, game: ValeState) -> Iterable[Offer]:
        if not self.optional:
            return self.options(game)
        spend = SpendPower(self.seat, self.power)
        offers = [
            Offer(o.move, (spend, *o.then) if isinstance(o.then, tuple) else (spend, o.then))
            for o in self.options(game)
        ]
        return [*offers, Offer(DECLINE)]

    def prompt(self, game: ValeState) -> str:
        may = "lets you" if self.optional else "has you"
        return f"{game.name(self.power.bearer)} {may} {self.request(game)}"

    def label(self, game: ValeState, move: Move) -> str:
        return "Decline" if move == DECLINE else self.option_label(game, move)

    def why_not(self, game: ValeState, move: Move) -> Refusal | None:
        return self.objection(game, move) if move.verb == self.verb else None

    def may_skip(self, game: ValeState) -> bool:
        return True

    def is_midway(self, game: ValeState) -> bool:
        return not self.optional and game.ability(self.power).optional

    def culprit(self, game: ValeState) -> str:
        return game.name(self.power.bearer)


class Answer(Step, frozen=True):
    """Carries out what was chosen. It runs in the same move, so no save holds one."""

    cause: PowerCause


class Asking(Effect, frozen=True):
    """An effect that puts a Choice to its owner."""

    internal = True

    def choice(self) -> type[Choice]:
        raise NotImplementedError

    def run(self, game: ValeState, cause: PowerCause) -> Step:
        return self.choice()(cause.seat, cause.power, self)

    def can_work(self, game: ValeState, cause: PowerCause) -> bool:
        return any(self.choice()(cause.seat, cause.power, self).options(game))

    def at_once(self, cause: PowerCause) -> Step:
        """What stands for `use` where this is all of an optional ability."""
        return self.choice()(cause.seat, cause.power, self, optional=True)


def holds(game: ValeState, seat: int, power: Power) -> bool:
    """Whether the ability's condition is met, if it has one."""
    needs = game.ability(power).needs
    return not needs or needs.admits(needs.tally.count(game, seat, power.card))


def can_use(game: ValeState, seat: int, power: Power) -> bool:
    """Whether its condition is met, and its first effect has anything to work on."""
    first = game.ability(power).do[0]
    return holds(game, seat, power) and first.can_work(game, cause_of(seat, power))


def unused_powers(game: ValeState, player: Player, when: Timing) -> list[Power]:
    """Rescues or `any-time` abilities. A use in Prep counts for the turn that follows."""
    powers = game.powers_at(player, when)
    for power in player.used if powers else ():
        if power in powers:
            powers.remove(power)
    return powers


def use_offers(game: ValeState, seat: int, then: Step) -> list[Offer]:
    """The optional abilities that are open in this phase."""
    return [
        Offer(use(game.components, power), (UsePower(seat, power), then))
        for power in game.powers
        if can_use(game, seat, power)
    ]


def use_label(game: ValeState, power: Power) -> str:
    return f"{game.name(power.bearer)}: {game.ability(power).label()}"


def power_of(game: ValeState, move: Move) -> Power:
    """The ability behind an offered `use`."""
    then = game.offered[move].then
    steps = then if isinstance(then, tuple) else (then,)
    return next(step.power for step in steps if isinstance(step, UsePower))


def open_powers(game: ValeState, seat: int, powers: Sequence[Power]) -> None:
    """Leave the optional ones open for the phase, and resolve the others in order."""
    waiting: list[Step] = []
    for power in powers:
        ability = game.ability(power)
        if ability.optional:
            game.powers += (power,)
        elif not holds(game, seat, power):
            continue
        elif waiting or len(ability.do) > 1 or isinstance(ability.do[0], Asking):
            waiting.append(UsePower(seat, power))
        else:
            Resolve(seat, power, ability.do[0]).run(game)
    if waiting:
        game.push(*waiting)


def ask_at_once(game: ValeState, seat: int, power: Power) -> Step | None:
    """An optional ability that is one choice needs no `use` first: choosing is using it."""
    effect, *more = game.ability(power).do
    if more or not isinstance(effect, Asking) or not holds(game, seat, power):
        return None
    return effect.at_once(cause_of(seat, power))


def trigger(game: ValeState, seat: int, powers: Sequence[Power]) -> None:
    """Resolve abilities whose moment is now or never, in their owner's order."""
    step: Step | None = None
    if len(powers) == 1 and not game.ability(powers[0]).optional:
        step = UsePower(seat, powers[0]) if holds(game, seat, powers[0]) else None
    elif len(powers) == 1:
        step = ask_at_once(game, seat, powers[0])
    game.agenda.append(step or OrderPowers(seat, tuple(powers)))


def fresh_powers(game: ValeState, seat: int, card: int, when: Timing) -> list[Power]:
    """A reshuffle can bring a card back, but not the abilities that it has used."""
    powers = [Power(*ability, card) for ability in game.sums(seat, card).abilities.get(when, ())]
    return [power for power in powers if power not in game.seats[seat].used]


class OpenPowers(Step, frozen=True):
    seat: int
    powers: tuple[Power, ...]

    def run(self, game: ValeState) -> None:
        open_powers(game, self.seat, self.powers)


class SpendPower(Step, frozen=True):
    seat: int
    power: Power

    def run(self, game: ValeState) -> None:
        if game.events is not None:
            piece, number = source_name(game.components, self.power), self.power.number + 1
            game.emit("used", self.seat, piece, amount=number, cause=self.power.bearer)
        game.powers = without(game.powers, self.power)
        if self.power.card != NO_CARD or game.ability(self.power).when in ("rescue", "any-time"):
            game.seats[self.seat].used += (self.power,)


class UsePower(SpendPower, frozen=True):
    def run(self, game: ValeState) -> None:
        super().run(game)
        first, *later = game.ability(self.power).do
        if later:
            game.push(*(Resolve(self.seat, self.power, effect) for effect in later))
        Resolve(self.seat, self.power, first).run(game)


class Resolve(EffectStep, frozen=True):
    """Each effect of an ability is a step of its own, so there is never a rest to come `after`."""

    seat: int
    power: Power
    effect: Effect

    def run(self, game: ValeState) -> None:
        self.run_effects(game, (self.effect,), cause_of(self.seat, self.power))


class OrderPowers(Decision, frozen=True):
    """Abilities that were set off together."""

    powers: tuple[Power, ...]

    def offers(self, game: ValeState) -> Iterator[Offer]:
        usable = [power for power in self.powers if can_use(game, self.seat, power)]
        for power in usable:
            rest = list(self.powers)
            rest.remove(power)
            then = UsePower(self.seat, power), OrderPowers(self.seat, tuple(rest))
            yield Offer(use(game.components, power), then)
        if all(game.ability(power).optional for power in usable):
            yield Offer(DECLINE)

    def may_skip(self, game: ValeState) -> bool:
        return True

    def prompt(self, game: ValeState) -> str:
        return "choose an ability to use next" + (", or decline" if DECLINE in game.offered else "")

    def label(self, game: ValeState, move: Move) -> str:
        return "Decline" if move == DECLINE else use_label(game, power_of(game, move))

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        names = " or ".join(dict.fromkeys(game.name(power.bearer) for power in self.powers))
        decline = ", or decline" if DECLINE in game.offered else ": it is not optional"
        return Refusal(f"First use {names}{decline}.", "abilities")
