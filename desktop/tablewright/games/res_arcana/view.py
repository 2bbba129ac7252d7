"""The Res Arcana table as one viewer may know it."""

from functools import reduce
from typing import Literal

from msgspec import Struct

from tablewright.engine.moves import Move
from tablewright.engine.views import EVERYTHING, knows
from tablewright.games.res_arcana.essences import NOTHING, Kinds, Mix, plus
from tablewright.games.res_arcana.notation import ACCEPT_FOR_HAND
from tablewright.games.res_arcana.rules.collect import ChooseStored
from tablewright.games.res_arcana.rules.payments import ChooseAmount, ChooseGain, ChoosePayment
from tablewright.games.res_arcana.rules.peeking import Reorder
from tablewright.games.res_arcana.rules.placing import ChoosePlacement
from tablewright.games.res_arcana.rules.reactions import AnswerAttack
from tablewright.games.res_arcana.rules.setup import ChooseSet
from tablewright.games.res_arcana.rules.useless_powers import idle_powers
from tablewright.games.res_arcana.state import Cards, ResArcanaState


class InPlay(Struct, frozen=True):
    card: str
    turned: bool
    stored: Mix
    points: int


class Secrets(Struct, frozen=True):
    """`deck` is in alphabetical order; the two `top` lists are what has been seen, top first.

    `unseen` counts the cards that `deck` leaves out, because their owner has never seen them.
    """

    hand: Cards
    deck: Cards
    deck_top: Cards
    monuments_top: Cards
    mages: Cards
    pack: Cards
    discounts: tuple[int, ...]
    unseen: int = 0


class PlayerView(Struct, frozen=True):
    """`scoring` lists where the points come from. `secrets` is None unless the viewer may know.

    `income` is what the seat would collect, leaving what is stored. It would choose one essence
    more for each entry of `income_choices`, among those kinds.
    """

    pool: Mix
    board: tuple[InPlay, ...]
    hand_size: int
    deck_size: int
    discards: Cards
    passed: bool
    points: int
    scoring: tuple[tuple[str, int], ...]
    secrets: Secrets | None
    income: Mix = NOTHING
    income_choices: tuple[Kinds, ...] = ()


class Picker(Struct, frozen=True):
    """Essences being chosen. `suggested` includes `chosen`; `owed` is None for any number.

    For a viewer who knows the hand, it is what `accept for-hand` takes, where that is offered.
    `begun` is whether the player has picked any yet.
    """

    verb: Literal["pay", "lose", "gain"]
    source: str
    chosen: Mix
    suggested: Mix
    owed: int | None
    begun: bool = False


class Spread(Struct, frozen=True):
    """Cards laid out to choose from. A card that the viewer may not know is "".

    To `choose` are discovery sets, each shown by its mage.
    """

    purpose: Literal["draft", "keep", "top", "place", "choose"]
    cards: Cards
    settled: int = 0


class ResArcanaTable(Struct, frozen=True):
    """`taking` lists the components that Collect would empty; it is None outside that choice.

    `idle` holds the offered uses of powers that would have no effect, as far as the viewer knows.
    """

    round: int
    goal: int
    first_player: int
    players: tuple[PlayerView, ...]
    items: Cards
    places: Cards
    monuments: Cards
    monument_deck: int
    announced: str
    attacker: str
    picker: Picker | None
    spread: Spread | None
    taking: Cards | None
    idle: tuple[Move, ...] = ()


def table_of(game: ResArcanaState, viewer: int | None) -> ResArcanaTable:
    decision = game.decision
    return ResArcanaTable(
        round=game.round,
        goal=game.components.setup.goal,
        first_player=game.first_player,
        players=tuple(_player(game, seat, viewer) for seat in range(game.players)),
        items=game.items,
        places=game.places,
        monuments=game.monuments,
        monument_deck=len(game.monument_deck),
        announced=game.announced,
        attacker=decision.attack.source if isinstance(decision, AnswerAttack) else "",
        picker=_picker(game, viewer),
        spread=_spread(game, viewer),
        taking=decision.taking if isinstance(decision, ChooseStored) else None,
        idle=idle_powers(game, decision.seat, knows(viewer, decision.seat)) if decision else (),
    )


def _player(game: ResArcanaState, seat: int, viewer: int | None) -> PlayerView:
    player = game.seats[seat]
    board = tuple(
        InPlay(c, c in player.turned, game.stored.get(c, NOTHING), game.points_of(seat, c))
        for c in player.board
    )
    scoring = [(game.name(held.card), held.points) for held in board]
    if seat == game.first_player:
        scoring.append(("First Player token", game.components.setup.first_player_points))
    scoring.append(("This victory check", player.bonus))
    incomes = [
        income
        for held in board
        for effect in game.card(held.card).collect
        if (income := effect.income(held.stored))
    ]
    secrets = None
    if knows(viewer, seat):
        unseen = () if viewer == EVERYTHING else game.unseen(seat)
        secrets = Secrets(
            hand=player.hand,
            deck=tuple(sorted(card for card in player.deck if card not in unseen)),
            deck_top=player.deck[: player.seen_deck],
            monuments_top=game.monument_deck[: player.seen_monuments],
            mages=player.mages,
            pack=player.pack,
            discounts=tuple(game.discount(seat, card) for card in player.hand),
            unseen=len(unseen),
        )
    return PlayerView(
        pool=player.pool,
        board=board,
        hand_size=len(player.hand),
        deck_size=len(player.deck),
        discards=player.discards,
        passed=player.passed,
        points=game.points(seat),
        scoring=tuple(line for line in scoring if line[1]),
        secrets=secrets,
        income=reduce(plus, (income.named for income in incomes), NOTHING),
        income_choices=tuple(income.gainable for income in incomes for _ in range(income.any)),
    )


def _picker(game: ResArcanaState, viewer: int | None) -> Picker | None:
    seat = game.to_move
    for_hand = seat is not None and knows(viewer, seat) and ACCEPT_FOR_HAND in game.offered
    hand = game.seats[seat].hand if seat is not None and for_hand else ()
    match game.decision:
        case ChoosePayment(source=source, bill=bill) as asked:
            verb: Literal["pay", "lose"] = "lose" if asked.purpose == "loses" else "pay"
            suggested = asked.suggestion(game, hand)
            return Picker(verb, source, bill.chosen, suggested, bill.owed, asked.begun)
        case ChooseAmount(source=source, chosen=chosen) as asked:
            return Picker("pay", source, chosen, asked.suggestion(game), None, any(chosen))
        case ChooseGain(source=source, chosen=chosen, owed=owed) as asked:
            return Picker("gain", source, chosen, asked.suggestion(game, hand), owed, any(chosen))
    return None


def _spread(game: ResArcanaState, viewer: int | None) -> Spread | None:
    if (decision := game.decision) is None:
        return None
    player = game.seats[decision.seat]
    if isinstance(decision, ChoosePlacement) and decision.origin != "hand":
        return Spread("place", decision.candidates(game))
    if isinstance(decision, ChooseSet):
        return Spread("choose", tuple(move.piece for move in game.offered))
    if isinstance(decision, Reorder):
        spread = Spread("top", decision.cards(game), decision.settled)
    elif player.pack:
        spread = Spread("draft", player.pack)
    elif player.mages:
        spread = Spread("keep", player.mages)
    else:
        return None
    if knows(viewer, decision.seat):
        return spread
    return Spread(spread.purpose, ("",) * len(spread.cards), spread.settled)
