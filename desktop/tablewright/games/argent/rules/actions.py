"""What the player on turn may do, and why not."""

from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.components import Supporter, VaultCard
from tablewright.games.argent.effects.asking import lacking, shortfall
from tablewright.games.argent.effects.base import Cause
from tablewright.games.argent.effects.reactions import affords
from tablewright.games.argent.effects.traits import Ability, FastCards, Swift
from tablewright.games.argent.rules.casting import (
    payable,
    payment_refusal,
    readiness_refusal,
    ready_levels,
)
from tablewright.games.argent.rules.mages import mage_named, office_kinds, with_power
from tablewright.games.argent.rules.placing import Way, placements, placing_refusal
from tablewright.games.argent.state import LAST_TURN, MOST_ACTIONS, ArgentState
from tablewright.games.argent.wording import kind_words

RULE = "a-turn"
KINDS = ("place", "spell", "supporter", "vault", "mask", "bell")
PLACING = ("place", "strike", "shove", "beguile")
_CARD_RULE = "vault-cards-and-supporters"
_NO_TARGET = [""]
# What a newcomer tries as an Action, though only a reward or an effect allows it.
_NO_ACTIONS = {
    "buy": Refusal("Buying is no Action: it takes a Buy, from a slot or a card.", _CARD_RULE),
    "take": Refusal("Taking a card is no Action: a slot or a card must give it.", _CARD_RULE),
    "learn": Refusal("Learning a book takes Research, from a slot or a card.", "research"),
    "advance": Refusal("Unlocking a level takes Research, from a slot or a card.", "research"),
    "mark": Refusal("Seeing a Voter takes a Mark, from a slot or a card.", "marks"),
    "recruit": Refusal("A new Mage comes only from a slot or a card.", "gaining-mages"),
    "move": Refusal("A Mage stays where it is, unless a Spell or a card moves it.", "moving-mages"),
    "wound": Refusal("To act on a Mage, first choose the Spell or card that does it.", "targets"),
}


def open_kinds(game: ArgentState) -> tuple[str, ...]:
    """The kinds of Action that may be taken now."""
    if game.actions_taken >= MOST_ACTIONS or not (game.actions or game.varied_actions):
        return ()
    kinds = KINDS if game.actions else tuple(k for k in KINDS if k not in game.kinds_taken)
    if game.seats[game.turn].turns >= LAST_TURN:
        return ("bell",) if "bell" in kinds else ()
    return kinds


def card_cause(game: ArgentState, seat: int, card: str) -> Cause:
    return Cause(seat, card, origin="vault" if card in game.components.vault else "supporter")


def abilities(game: ArgentState, seat: int) -> dict[str, Ability]:
    return {h.card: h.trait for h in game.lasting if type(h.trait) is Ability and h.seat == seat}


def turn_ways(game: ArgentState, seat: int) -> list[Way]:
    box, player, kinds, fast = game.components, game.seats[seat], open_kinds(game), game.fast_action
    ways: list[Way] = []
    if player.office:
        mages, cause = office_kinds(game, seat), Cause(seat, origin="mage")
        if "place" in kinds:
            ways += placements(game, cause, mages, powered=True)
        if fast and (swift := with_power(game, mages, Swift)):
            ways += [
                (f"fast-{v}", p, s) for v, p, s in placements(game, cause, swift, powered=True)
            ]
    timings = ("action" if "spell" in kinds else "", "fast" if fast else "")
    if levels := [level for level in ready_levels(game, seat) if level.timing in timings]:
        ways += [("cast", level.id, _NO_TARGET) for level in payable(game, seat, levels)]
    for id in player.cards:
        card, cause = box.vault.get(id) or box.supporters[id], card_cause(game, seat, id)
        if card.do and card.timing != "reaction" and not _card_refusal(game, card, cause):
            if fast if card.timing == "fast" else cause.origin in kinds:
                ways.append(("use", id, _NO_TARGET))
            if fast and card.timing == "action" and game.having(FastCards, seat):
                ways.append(("fast-use", id, _NO_TARGET))
    if game.lasting:
        for id, ability in abilities(game, seat).items():
            if not _ability_refusal(game, id, ability):
                ways.append(("use", id, _NO_TARGET))
    if "mask" in kinds and not player.masks:
        ways += [("wear", mask, _NO_TARGET) for mask in game.mask_offer]
    if "bell" in kinds:
        ways += [("ring", bell, _NO_TARGET) for bell in game.bell_tower]
    if game.actions_taken:
        ways.append(("end-turn", "", _NO_TARGET))
    elif "gains" not in game.used_this_turn:
        ways.append(("gains", "take" if player.wary else "ask", _NO_TARGET))
    return ways


def _card_refusal(game: ArgentState, card: VaultCard | Supporter, cause: Cause) -> Refusal | None:
    if isinstance(card, VaultCard) and card.cost and not affords(game, cause.seat, card.cost):
        return shortfall(game, cause.seat, card.cost, f"Using {card.name}", _CARD_RULE)
    return lacking(game, card.do, cause)


def _ability_refusal(game: ArgentState, id: str, ability: Ability) -> Refusal | None:
    if ability.timing == "fast":
        if not game.fast_action:
            return _no_fast_action(game)
    elif not game.actions_taken:
        return Refusal(f"The {game.name(id)} is used after your Action.", "masks")
    elif id in game.used_this_turn:
        return Refusal(f"The {game.name(id)} works once a turn.", "masks")
    elif game.actions_taken >= MOST_ACTIONS:
        return _no_action(game, "")
    return shortfall(game, game.turn, {"mana": ability.mana}, f"The {game.name(id)}", "masks")


def _no_fast_action(game: ArgentState) -> Refusal:
    if game.actions_taken:
        return Refusal("A Fast Action must come before your Action.", RULE)
    return Refusal("You have had this turn's Fast Action; now take your Action.", RULE)


def _no_action(game: ArgentState, kind: str) -> Refusal | None:
    if kind in open_kinds(game):
        return None
    if game.actions_taken >= MOST_ACTIONS:
        return Refusal(f"No turn has more than {MOST_ACTIONS} Actions.", RULE)
    if not (game.actions or game.varied_actions):
        return Refusal("You have no Action left this turn.", RULE)
    if game.seats[game.turn].turns >= LAST_TURN:
        reason = f"From your {LAST_TURN}th turn of a round, you must take a Bell Tower card."
        return Refusal(reason, RULE)
    return Refusal("Each of these extra Actions must be of a different kind.", RULE)


def _timing_refusal(game: ArgentState, name: str, timing: str, kind: str) -> Refusal | None:
    if timing == "reaction":
        return Refusal(f"{name} is a Reaction: you are asked when it can be used.", "reactions")
    if timing == "fast":
        return None if game.fast_action else _no_fast_action(game)
    return _no_action(game, kind)


def turn_refusal(game: ArgentState, seat: int, move: Move) -> Refusal:
    verb, player, refusal = move.verb.removeprefix("fast-"), game.seats[seat], None
    fast = verb != move.verb
    if verb in PLACING:
        refusal = _timing_refusal(game, "", "fast" if fast else "action", "place")
        mage = mage_named(game, seat, move.piece)
        if not refusal and fast and mage in player.office and not game.power(mage, Swift):
            reason = f"Your {kind_words(game.mages[mage].kind)} cannot be placed as a Fast Action."
            refusal = Refusal(reason, "mage-powers")
        refusal = refusal or placing_refusal(game, Cause(seat, origin="mage"), move, powered=True)
    elif verb == "cast" and not (refusal := readiness_refusal(game, seat, move.piece)):
        level = game.components.levels[move.piece]
        refusal = _timing_refusal(game, level.name, level.timing, "spell")
        refusal = refusal or payment_refusal(game, seat, level)
    elif verb == "use":
        refusal = _use_refusal(game, seat, move.piece, fast)
    elif verb == "wear":
        if player.masks:
            return Refusal(
                f"You wear the {game.name(player.masks[0])}, and one is the limit.", "masks"
            )
        refusal = _no_action(game, "mask") or Refusal("That Mask is not on offer.", "masks")
    elif verb == "ring":
        gone = Refusal("That card is not in the Bell Tower.", "the-bell-tower")
        refusal = _no_action(game, "bell") or gone
    elif verb in ("end-turn", "pass") and not game.actions_taken:
        refusal = Refusal("You cannot pass. A Bell Tower card is always there to take.", RULE)
    elif verb in _NO_ACTIONS:
        refusal = _NO_ACTIONS[verb]
    reason = "On your turn, place a Mage, cast a Spell, use a card or take a Bell Tower card."
    return refusal or Refusal(reason, RULE)


def _use_refusal(game: ArgentState, seat: int, id: str, fast: bool) -> Refusal | None:
    box, player = game.components, game.seats[seat]
    if ability := abilities(game, seat).get(id):
        return _ability_refusal(game, id, ability)
    if id in player.masks:
        return Refusal(f"The {game.name(id)} has nothing to use: it works by itself.", "masks")
    if id not in player.cards:
        if id in player.exhausted_treasures:
            return Refusal(f"{game.name(id)} is exhausted until next round.", _CARD_RULE)
        return Refusal("You can use only a card in your own Office.", _CARD_RULE)
    card, cause = box.vault.get(id) or box.supporters[id], card_cause(game, seat, id)
    if not card.do:
        return Refusal(f"{card.name} does nothing until the election.", _CARD_RULE)
    if fast and card.timing == "action" and not game.having(FastCards, seat):
        return Refusal(f"{card.name} takes your Action; it is not Fast.", RULE)
    timing = "fast" if fast and card.timing == "action" else card.timing
    return _timing_refusal(game, card.name, timing, cause.origin) or _card_refusal(
        game, card, cause
    )
