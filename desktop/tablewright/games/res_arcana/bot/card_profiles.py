"""Cards as the bots read them: what each power takes and gives, worked out from its effects."""

from msgspec import Struct

from tablewright.games.res_arcana.components import Card, Power, ResArcanaComponents
from tablewright.games.res_arcana.effects.attacks import LifeLoss
from tablewright.games.res_arcana.effects.base import Cost, Effect
from tablewright.games.res_arcana.effects.cards import PlaceCard
from tablewright.games.res_arcana.effects.costs import Spend, Turn
from tablewright.games.res_arcana.effects.gains import Gain, MatchRival, RivalsGain
from tablewright.games.res_arcana.effects.storing import Store
from tablewright.games.res_arcana.effects.victory import CheckVictory
from tablewright.games.res_arcana.essences import GOLD, NOTHING, Mix, mix_of, plus

_MEDDLING = (LifeLoss, MatchRival, CheckVictory, PlaceCard)


class Recipe(Struct, frozen=True):
    """A power in figures. `wild` is of the player's choice; `others` is all that needs judgement.

    `stored` leaves out the essences that score, which are counted as `points`.
    """

    power: Power
    turns: bool
    cost: Mix
    wild_cost: int
    gain: Mix
    wild_gain: int
    stored: Mix
    wild_stored: int
    points: int
    gift: int
    others: tuple[Cost | Effect, ...]


class Profile(Struct, frozen=True):
    """`recipes` has one entry for each power; `actions` has those usable while upright."""

    card: Card
    income: Mix
    wild_income: int
    recipes: tuple[Recipe, ...]
    actions: tuple[Recipe, ...]
    # The actions that score, and the one that brings the most essences with no more ado.
    scoring: tuple[Recipe, ...]
    producer: Recipe | None
    guards: bool
    attacks: bool
    # Whether the worth of one of its actions depends on what the rivals have.
    meddles: bool


class Board(Struct, frozen=True):
    """The profiles of the components in front of a player, added up."""

    dragons: float
    creatures: float
    # What the next round brings, apart from what is stored. The magic item will be gone by then.
    coming: Mix
    wild_coming: int
    # The cards whose points follow a formula, and the others, whose essences will be taken off.
    scorers: tuple[Profile, ...]
    stores: frozenset[str]
    # Each card's producer, with the essences that it takes and by how many it swells the pool.
    producers: tuple[tuple[str, Recipe, int, int], ...]
    # The cards whose powers take named essences, and those essences.
    appetites: tuple[tuple[str, Mix], ...]
    attackers: int
    meddles: bool


def board_of(profiles: dict[str, Profile], cards: tuple[str, ...], item: str) -> Board:
    coming, wild_coming, dragons, creatures, attackers, meddles = NOTHING, 0, 0.0, 0.0, 0, False
    scorers, stores, producers, appetites = [], [], [], []
    for card in cards:
        profile = profiles[card]
        dragons += "dragon" in profile.card.traits
        creatures += "creature" in profile.card.traits
        attackers, meddles = attackers + profile.attacks, meddles or profile.meddles
        if profile.card.collect:
            coming, wild_coming = plus(coming, profile.income), wild_coming + profile.wild_income
        if profile.card.has_formula:
            scorers.append(profile)
        else:
            stores.append(card)
        if any(profile.card.appetite):
            appetites.append((card, profile.card.appetite))
        if recipe := profile.producer:
            fee = sum(recipe.cost) + recipe.wild_cost
            producers.append((card, recipe, fee, _output(recipe) + recipe.gain[GOLD] - fee))
            if card != item:
                coming, wild_coming = plus(coming, recipe.gain), wild_coming + recipe.wild_gain
    return Board(
        dragons, creatures, coming, wild_coming, tuple(scorers), frozenset(stores),
        tuple(producers), tuple(appetites), attackers, meddles,
    )  # fmt: skip


def _recipe(card: Card, power: Power) -> Recipe:
    cost = gain = stored = NOTHING
    wild_cost = wild_gain = wild_stored = gift = 0
    others: list[Cost | Effect] = []
    terms: list[Cost | Effect] = [*power.pay, *power.do]
    for term in terms:
        match term:
            case Spend(essences):
                cost, wild_cost = plus(cost, essences.named), wild_cost + essences.any
            case Gain(essences):
                gain, wild_gain = plus(gain, essences.named), wild_gain + essences.any
            case Store(essences):
                stored, wild_stored = plus(stored, essences.named), wild_stored + essences.any
            case RivalsGain(essences):
                gift += essences.size
            case Turn():
                pass
            case _:
                others.append(term)
    rates = card.points_per_essence
    points = sum(map(int.__mul__, stored, rates))
    stored = mix_of([0 if rate else count for count, rate in zip(stored, rates, strict=True)])
    turns = Turn() in power.pay
    return Recipe(
        power, turns, cost, wild_cost, gain, wild_gain, stored, wild_stored, points, gift,
        tuple(others),
    )  # fmt: skip


def _output(recipe: Recipe) -> int:
    return sum(recipe.gain) + recipe.wild_gain


def _profile(card: Card) -> Profile:
    recipes = tuple(_recipe(card, power) for power in card.powers)
    actions = tuple(recipe for recipe in recipes if recipe.power.when == "action")
    gains = [effect.essences for effect in card.other_collects if isinstance(effect, Gain)]
    income = card.income
    for essences in gains:
        income = plus(income, essences.named)
    producers = [recipe for recipe in actions if _output(recipe) and not recipe.others]
    others = [term for recipe in actions for term in recipe.others]
    return Profile(
        card=card,
        income=income,
        wild_income=sum(essences.any for essences in gains),
        recipes=recipes,
        actions=actions,
        scoring=tuple(recipe for recipe in actions if recipe.points),
        producer=max(producers, key=_output, default=None),
        guards=any(power.when in ("life-loss", "dragon-attack") for power in card.powers),
        attacks=any(isinstance(term, LifeLoss) for term in others),
        meddles=any(isinstance(term, _MEDDLING) for term in others),
    )


# Components hold dicts, so they cannot key a cache; a process plays with one box at a time.
_latest: list[tuple[ResArcanaComponents, dict[str, Profile]]] = []


def profiles_of(components: ResArcanaComponents) -> dict[str, Profile]:
    for known, profiles in _latest:
        if known is components:
            return profiles
    profiles = {card.id: _profile(card) for card in components.cards.values()}
    _latest[:] = [(components, profiles)]
    return profiles
