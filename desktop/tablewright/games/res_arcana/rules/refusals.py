"""Why an action or a react cannot be taken."""

from tablewright.engine.effects import Cause
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.components import ACTIONS, MONUMENT_DECK, When
from tablewright.games.res_arcana.effects.base import Cost
from tablewright.games.res_arcana.essences import GOLD, saved_by
from tablewright.games.res_arcana.notation import named_power
from tablewright.games.res_arcana.rules.prices import shortfall
from tablewright.games.res_arcana.state import ResArcanaState


def refuse_action(game: ResArcanaState, seat: int, move: Move) -> Refusal:
    card = move.piece
    match move.verb:
        case "use" | "react":
            return _refuse_power(game, seat, move)
        case "place" | "discard" if card not in game.seats[seat].hand:
            rule = "placing-an-artifact" if move.verb == "place" else "discarding-a-card"
            return Refusal(f"You can {move.verb} only a card in your hand.", rule)
        case "place" if not move.target:
            reason = too_dear(game, seat, card, game.discount(seat, card))
            return Refusal(reason, "placing-an-artifact")
        case "claim" if not move.target:
            return Refusal(_no_claim(game, seat, card), "claiming")
        case "pass" if not move.target:
            return Refusal(no_item(game, seat, card), "passing")
        case "pay":
            reason = "Choose the card or power first: its cost is then taken from your pool."
            return Refusal(reason, "paying")
        case "take" if card in game.stored:
            return Refusal("Stored essences can be taken only while collecting.", "collecting")
    actions = "place or discard a card, claim a monument or Place of Power, use a power"
    return Refusal(f"Take one action: {actions}, or pass.", "actions")


def _no_claim(game: ResArcanaState, seat: int, card: str) -> str:
    if card in game.places or card in game.monuments:
        return too_dear(game, seat, card)
    if card != MONUMENT_DECK:
        return "You can claim only a monument or Place of Power that lies in the centre."
    if not game.monument_deck:
        return "The monument deck is empty."
    cost = game.components.setup.monument_cost
    lack = shortfall(game.seats[seat].pool, cost)
    return f"A monument costs {cost.as_cost()}. You lack {lack}."


def _refuse_power(game: ResArcanaState, seat: int, move: Move) -> Refusal:
    player, rule = game.seats[seat], "using-a-power"
    power = named_power(game.components, move)
    if move.piece not in player.board:
        return Refusal("You can use only the powers of your own components in play.", rule)
    name, turned = game.name(move.piece), move.piece in player.turned
    if power is None:
        lacks = "such power" if game.card(move.piece).powers else "power: it works by itself"
        return Refusal(f"{name} has no {lacks}.", rule)
    if power.when == "claimed":
        return Refusal(f"{name} worked once, when it came into play.", rule)
    if power.when not in ACTIONS:
        return Refusal(f"That is a react: {name} will offer it when its time comes.", "reacts")
    if move.verb == "react":
        return Refusal("There is nothing to react to.", "reacts")
    if turned not in ACTIONS[power.when]:
        state = "turned, and straightens when the round ends" if turned else "already upright"
        return Refusal(f"{name} is {state}.", rule)
    reasons = unpaid(game, Cause(seat, move.piece), power.pay)
    return Refusal(f"{name} cannot be used: {reasons}.", rule)


def too_dear(game: ResArcanaState, seat: int, card: str, discount: int = 0) -> str:
    """Why the seat cannot pay for a card."""
    cost = game.components.price(card)
    pool = game.seats[seat].pool
    less = f", less your discount of {discount}" if saved_by(discount, cost) else ""
    lack = shortfall(pool, cost, discount)
    if discount and pool[GOLD] < cost.gold:
        lack += ", and no discount removes Gold"
    return f"{game.name(card)} costs {cost.as_cost()}{less}. You lack {lack}."


def no_item(game: ResArcanaState, seat: int, item: str) -> str:
    if item == game.seats[seat].item:
        return f"You cannot keep {game.name(item)}: take a different magic item from the centre."
    if item in game.components.items:
        return f"A rival holds {game.name(item)}. Take a magic item from the centre."
    return "Take one of the magic items in the centre."


def no_react(game: ResArcanaState, seat: int, move: Move, triggers: tuple[When, ...]) -> str:
    """Empty if the move is not a react at all."""
    power = named_power(game.components, move)
    if move.verb not in ("react", "use") or power is None:
        return ""
    name = game.name(move.piece)
    if move.piece not in game.seats[seat].board:
        return f"{name} is not one of your components."
    if power.when == "dragon-attack" and triggers == ("life-loss",):
        return f"{name} protects only from Dragons."
    if power.when not in triggers:
        return f"That power of {name} is no answer to this."
    if move.verb == "use":
        return ""
    return f"{name} cannot react: {unpaid(game, Cause(seat, move.piece), power.pay)}."


def unpaid(game: ResArcanaState, cause: Cause, costs: tuple[Cost, ...]) -> str:
    """Every reason why the costs cannot be paid."""
    return listed(c.lack(game, cause) for c in costs if not c.can_pay(game, cause))
