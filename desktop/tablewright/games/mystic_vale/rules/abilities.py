"""Carries out abilities: the effects that need no choice, and the frame for those that do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.effects import base as effects
from tablewright.games.mystic_vale.effects.base import SPIRITS, Effect, Timing, goods
from tablewright.games.mystic_vale.notation import DECLINE, use
from tablewright.games.mystic_vale.state import ValeState


class Choice(Decision, frozen=True):
    """The choice that an effect asks for. If `optional`, making it is what uses the ability."""

    power: Power
    effect: Effect
    optional: bool = False

    def options(self, game: ValeState) -> Iterator[Offer]:
        raise NotImplementedError

    def request(self, game: ValeState) -> str:
        return self.effect.words()

    def option_label(self, game: ValeState, move: Move) -> str:
        raise NotImplementedError

    def objection(self, game: ValeState, move: Move) -> Refusal | None:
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

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        return self.objection(game, move) or Refusal(f"First, {self.prompt(game)}.", "abilities")

    def may_skip(self, game: ValeState) -> bool:
        return True

    def is_midway(self, game: ValeState) -> bool:
        return not self.optional and game.ability(self.power).optional

    def culprit(self, game: ValeState) -> str:
        return game.name(self.power.bearer)


C = TypeVar("C", bound=type[Choice])
_CHOICES: dict[type[Effect], type[Choice]] = {}


def asked_by(effect: type[Effect]) -> Callable[[C], C]:
    """Names the choice that an effect puts to its owner."""

    def enrol(choice: C) -> C:
        _CHOICES[effect] = choice
        return choice

    return enrol


def take_vp(game: ValeState, seat: int, amount: int) -> None:
    game.seats[seat].vp += amount
    if 0 < game.pool <= amount:
        game.tell(f"{WHO[seat]} empties the pool: the last turns begin.", "notice")
    game.pool = max(0, game.pool - amount)


def gain(game: ValeState, seat: int, kind: str, amount: int) -> None:
    player = game.seats[seat]
    if kind == "mana":
        player.mana += amount
    elif kind == "vp":
        take_vp(game, seat, amount)
    elif kind == "growth":
        player.growth += amount
    else:
        player.spirits[SPIRITS.index(kind)] += amount


def spend_token(game: ValeState, seat: int) -> None:
    player = game.seats[seat]
    player.token = False
    player.mana += game.token_value
    game.tell(f"{WHO[seat]} spends the mana token for {game.token_value} mana.")


def pay_mana(game: ValeState, seat: int, price: int) -> None:
    """The token is spent only if the price needs it."""
    if game.seats[seat].mana < price:
        spend_token(game, seat)
    game.seats[seat].mana -= price


_GAINS: dict[type[Effect], str] = {effects.Mana: "mana", effects.Vp: "vp", effects.Growth: "growth"}


def resolve(game: ValeState, seat: int, power: Power, effect: Effect) -> None:
    """Carry out one effect, or put its choice on the agenda."""
    player, kind = game.seats[seat], type(effect)
    if isinstance(effect, effects.Counted):
        amount = game.amount(seat, effect, power.card)
        if game.events is not None:
            gained = goods(amount, _GAINS[kind])
            game.tell(f"{game.name(power.bearer)} gives {WHO[seat]} {gained}.")
        gain(game, seat, _GAINS[kind], amount)
    elif kind in _CHOICES:
        if kind is effects.PeekDiscard and game.stock_deck(player):
            player.known.setdefault(player.deck[-1], False)
            looks = f"{WHO[seat]} looks at the top card of the deck"
            game.confide(seat, f"{looks}: {game.sums(seat, player.deck[-1]).title}.", f"{looks}.")
        game.agenda.append(_CHOICES[kind](seat, power, effect))
    elif (told := _change(game, seat, effect)) and game.events is not None:
        game.tell(f"{game.name(power.bearer)} {told}.")


def _change(game: ValeState, seat: int, effect: Effect) -> str:
    """Tells what was done, if it is worth a line of the log."""
    player = game.seats[seat]
    match effect:
        case effects.Spirit():
            gain(game, seat, effect.kind, effect.amount)
            return f"gives {WHO[seat]} {goods(effect.amount, effect.kind)}"
        case effects.ExtraBuy():
            player.extra_buys += effect.amount
        case effects.ChargeToken():
            if player.token and game.phase == "harvest":
                spend_token(game, seat)
            if not player.token:
                player.token = True
                return f"charges {WHO[seat]}'s mana token"
        case effects.Shield():
            gained = min(effect.amount, game.components.setup.most_shields - player.shields)
            player.shields += gained
            return f"gives {WHO[seat]} {goods(gained, 'shield')}" if gained else ""
        case effects.DiscardOnDeck() if player.on_deck != NO_CARD:
            player.discards.append(player.on_deck)
            player.on_deck = NO_CARD
            return (
                f"discards {WHO[seat]}'s on-deck card: {game.sums(seat, player.discards[-1]).title}"
            )
        case effects.RivalsVp():
            for other in game.reached_by(seat):
                game.tell(f"{WHO[other]} is given {effect.amount} VP.")
                take_vp(game, other, effect.amount)
    return ""


def can_use(game: ValeState, seat: int, power: Power) -> bool:
    """Whether the ability's first effect has anything to work on."""
    effect, player = game.ability(power).do[0], game.seats[seat]
    if isinstance(effect, effects.PeekDiscard):
        return bool(player.deck or player.discards)
    if choice := _CHOICES.get(type(effect)):
        return next(choice(seat, power, effect).options(game), None) is not None
    if isinstance(effect, effects.Counted):
        return game.amount(seat, effect, power.card) > 0
    return not isinstance(effect, effects.DiscardOnDeck) or player.on_deck != NO_CARD


def use_offers(game: ValeState, seat: int, then: Step) -> list[Offer]:
    """The optional abilities that are open in this phase."""
    return [
        Offer(use(game.components, power), (UsePower(seat, power), then))
        for power in game.powers
        if can_use(game, seat, power)
    ]


def use_label(game: ValeState, power: Power) -> str:
    return f"{game.name(power.bearer)}: {game.ability(power).brief()}"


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
        elif waiting or len(ability.do) > 1 or type(ability.do[0]) in _CHOICES:
            waiting.append(UsePower(seat, power))
        else:
            resolve(game, seat, power, ability.do[0])
    if waiting:
        game.push(*waiting)


def ask_at_once(game: ValeState, seat: int, power: Power) -> Step | None:
    """An optional ability that is one choice needs no `use` first: choosing is using it."""
    effect, *more = game.ability(power).do
    if more or type(effect) not in _CHOICES:
        return None
    if isinstance(effect, effects.PeekDiscard):
        return UsePower(seat, power)
    return _CHOICES[type(effect)](seat, power, effect, optional=True)


def trigger(game: ValeState, seat: int, powers: Sequence[Power]) -> None:
    """Resolve abilities whose moment is now or never, in their owner's order."""
    step: Step | None = None
    if len(powers) == 1 and not game.ability(powers[0]).optional:
        step = UsePower(seat, powers[0])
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
        if self.power in game.powers:
            index = game.powers.index(self.power)
            game.powers = game.powers[:index] + game.powers[index + 1 :]
        if self.power.card != NO_CARD:
            game.seats[self.seat].used += (self.power,)


class UsePower(SpendPower, frozen=True):
    def run(self, game: ValeState) -> None:
        super().run(game)
        first, *later = game.ability(self.power).do
        if later:
            game.push(*(Resolve(self.seat, self.power, effect) for effect in later))
        resolve(game, self.seat, self.power, first)


class Resolve(Step, frozen=True):
    seat: int
    power: Power
    effect: Effect

    def run(self, game: ValeState) -> None:
        resolve(game, self.seat, self.power, self.effect)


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
