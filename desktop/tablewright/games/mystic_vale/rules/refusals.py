"""Why a purchase or an ability is refused."""

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.components import ROWS, cost_words, spirit_words
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.designs import SLOTS
from tablewright.games.mystic_vale.effects.base import TIMING_WORDS, WILD
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, LAYER_PLACES, RESERVED
from tablewright.games.mystic_vale.payments import payments
from tablewright.games.mystic_vale.rules.abilities import holds
from tablewright.games.mystic_vale.rules.market import overlays_for_sale, vales_for_sale
from tablewright.games.mystic_vale.rules.scoring import forecast
from tablewright.games.mystic_vale.state import ValeState


def not_for_sale(game: ValeState, ware: str) -> Refusal:
    if ware not in game.components.bearers:
        return Refusal("Choose a face-up advancement or vale of the commons.", "harvest")
    name = game.name(ware)
    waiting = game.rows[:ROWS] if game.night else game.rows[ROWS:]
    if not game.stack_is_face_down and any(ware in row for row in waiting):
        now, other = ("night", "Day") if game.night else ("day", "Night")
        return Refusal(f"{name} lies in the {other} commons, and this is a {now} turn.", "equinox")
    if ware in game.supply:
        return Refusal(f"That pile of {name} is used up.", "buying-advancements")
    return Refusal(f"That {name} is not for sale in your commons.", "harvest")


def _is_for_sale(game: ValeState, seat: int, ware: str, shelf: list[str]) -> bool:
    if ware.startswith(RESERVED):
        return ware.removeprefix(RESERVED) in game.seats[seat].reserved
    return ware in shelf


def _no_room(game: ValeState, seat: int, target: str, slot: int) -> Refusal:
    player, card = game.seats[seat], CARD_NUMBERS.get(target, NO_CARD)
    if all(game.crafted(seat, other).layers[slot] for other in player.field):
        reason = f"No card in your field has its {SLOTS[slot]} slot free."
    elif card in player.field:
        layer = game.name(game.crafted(seat, card).layers[slot])
        reason = f"That card's {SLOTS[slot]} slot already holds {layer}."
    elif target == "on-deck" or (card != NO_CARD and card == player.on_deck):
        reason = "The on-deck card is not in your field, so nothing can be sleeved on it."
    elif target in game.components.totems:
        reason = "A totem is not a card, so nothing can be sleeved on it."
    else:
        reason = f"Put it on a card in your field whose {SLOTS[slot]} slot is free."
    return Refusal(reason, "sleeving")


def refuse_buy(game: ValeState, seat: int, move: Move, discount: int = 0) -> Refusal:
    player, key = game.seats[seat], move.piece.removeprefix(RESERVED)
    if key in game.components.vales:
        return Refusal("A vale is bought with spirits, and is never sleeved.", "buying-vales")
    overlay = game.components.overlays.get(key)
    if not (overlay and _is_for_sale(game, seat, move.piece, overlays_for_sale(game))):
        return not_for_sale(game, key)
    if game.buys_left(player) <= 0:
        bought = counted(len(game.earmarks), "advancement")
        return Refusal(f"You have bought {bought}, this turn's limit.", "buying-advancements")
    price = game.price(player, overlay, CARD_NUMBERS.get(move.target, NO_CARD), discount)
    means = game.purse(player)
    if price > means:
        have = f"{means} with your token" if player.token else str(means)
        reason = f"{game.name(key)} costs {price} mana, and you have {have}: {price - means} short."
        return Refusal(reason, "buying-advancements")
    return _no_room(game, seat, move.target, overlay.slot)


def refuse_early_purchase(game: ValeState, seat: int, move: Move) -> Refusal:
    """In Planting. It names what would still be in the way after a pass."""
    player, key = game.seats[seat], move.piece.removeprefix(RESERVED)
    promised, short = forecast(game, seat), ""
    if overlay := game.components.overlays.get(key):
        card = CARD_NUMBERS.get(move.target, NO_CARD)
        if move.target and (card not in player.field or player.cards[card].layers[overlay.slot]):
            return _no_room(game, seat, move.target, overlay.slot)
        means = promised.mana + player.token * game.components.estates[player.estate].token_value
        if overlay.cost > means:
            have = f"{means} with your token" if player.token else str(means)
            short = f"{overlay.cost} mana, and so far you would have {have}"
    elif (vale := game.components.vales.get(key)) and not payments(vale.cost, promised.spirits):
        have = listed(spirit_words(promised.spirits)) if any(promised.spirits) else "no spirits"
        short = f"{cost_words(vale.cost)}, and so far you would have {have}"
    if short:
        return Refusal(f"{game.name(key)} costs {short}. Buying comes in Harvest.", "planting")
    return Refusal("Buying comes in Harvest. Pass first, to stop pushing.", "planting")


def refuse_claim(game: ValeState, seat: int, move: Move) -> Refusal:
    player = game.seats[seat]
    key, spirits = move.piece.removeprefix(RESERVED), player.spirits
    if key in game.components.overlays:
        return Refusal("An advancement is bought with mana, for a card.", "buying-advancements")
    vale = game.components.vales.get(key)
    if not (vale and _is_for_sale(game, seat, move.piece, vales_for_sale(game))):
        return not_for_sale(game, key)
    costs = f"{vale.name} costs {cost_words(vale.cost)}"
    if not game.may_own(player, key):
        reason = f"You own {vale.name} already, and nobody may have two."
    elif game.vales_bought >= game.components.setup.vale_buys:
        reason = f"You have bought {counted(game.vales_bought, 'vale')}, this turn's limit."
    elif payments(vale.cost, tuple(spirits)):
        reason = f"{costs}: pay with just those, and with wilds only for what is missing."
    else:
        short = next(
            wilds
            for wilds in range(1, sum(structs.astuple(vale.cost)) + 1)
            if payments(vale.cost, (*spirits[:WILD], spirits[WILD] + wilds))
        )
        have = listed(spirit_words(spirits)) if any(spirits) else "no spirits"
        reason = f"{costs}, and you have {have}: {counted(short, 'spirit')} short."
    return Refusal(reason, "buying-vales")


def refuse_shift(game: ValeState, seat: int, move: Move) -> Refusal:
    card, slot = LAYER_PLACES.get(move.piece, (NO_CARD, 0))
    overlays = game.components.overlays
    in_slot = {e.card: e for e in game.earmarks if overlays[e.overlay].slot == slot}
    if card in in_slot:
        for earmark in (in_slot[card], in_slot.get(CARD_NUMBERS.get(move.target, NO_CARD))):
            if earmark and earmark.pinned:
                reason = f"{game.name(earmark.overlay)} cost less on that card, so it stays there."
                return Refusal(reason, "sleeving")
        return _no_room(game, seat, move.target, slot)
    return Refusal("Sleeving is permanent: only this turn's purchases can move.", "sleeving")


def refuse_use(game: ValeState, seat: int, move: Move, moment: str = "") -> Refusal:
    """`moment` is the timing that is open, where that is not the phase."""
    player, bearer = game.seats[seat], move.piece
    card, slot = LAYER_PLACES.get(move.piece, (NO_CARD, 0))
    if card != NO_CARD and card == player.on_deck:
        reason = "The on-deck card is not in your field, so its abilities cannot be used."
        return Refusal(reason, "abilities")
    if card in player.field:
        bearer = player.cards[card].layers[slot]
    elif bearer not in player.estate:
        bearer = ""
    if not bearer:
        return Refusal("Only your field, your vales and your totem have abilities.", "abilities")
    name, abilities = game.name(bearer), game.components.bearers[bearer].abilities
    meant = [
        Power(bearer, number, card)
        for number, ability in enumerate(abilities)
        if ability.optional and move.target in ("", str(number + 1))
    ]
    now = [p for p in meant if game.ability(p).when in (moment or game.phase, "any-time")]
    open_now = [power for power in now if power not in player.used] if moment else game.powers
    bought_now = player.estate[len(player.estate) - game.vales_bought :]
    if not meant:
        reason = f"{name} works by itself: it has nothing for you to use."
    elif not now:
        reason = f"{name} has another timing: {TIMING_WORDS[game.ability(meant[0]).when]}."
    elif len(meant) > 1 and any(m.verb == "use" and m.piece == move.piece for m in game.offered):
        reason = f"{name} has several abilities: choose one of them."
    elif still_open := [power for power in now if power in open_now]:
        ability, met = game.ability(still_open[0]), holds(game, seat, still_open[0])
        lack = (
            f"it needs {ability.needs.words()}"
            if ability.needs and not met
            else ability.do[0].lack()
        )
        reason = f"{name} cannot be used: {lack}."
    elif bearer in bought_now:
        reason = f"{name} was bought this turn, and starts to work with your next Prep."
    else:
        reason = f"That ability of {name} is finished for this turn."
    return Refusal(reason, "totems" if bearer == player.totem else "abilities")


def immovable(game: ValeState, seat: int, name: str) -> str:
    """Why that layer cannot be taken off its card, or ""."""
    card, slot = LAYER_PLACES.get(name, (NO_CARD, 0))
    if card not in game.seats[seat].field:
        return "Choose an advancement on a card in your field."
    if not (layer := game.seats[seat].cards[card].layers[slot]):
        return f"Nothing is sleeved in that card's {SLOTS[slot]} slot."
    if game.components.overlays[layer].printed:
        return f"That {game.name(layer)} is printed on its card, and can never be moved."
    return ""
