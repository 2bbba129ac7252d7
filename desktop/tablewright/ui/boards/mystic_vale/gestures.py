"""The gesture for each move, and the move that a wrong gesture meant."""

from collections.abc import Iterator

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import (
    CARD_NUMBERS,
    CARDS,
    DISCARD_TOP,
    LAYER_PLACES,
    PASS,
    PUSH,
    RESERVED,
    SPEND_TOKEN,
)
from tablewright.ui.table.board import Gesture

# Gestures tell an owned vale or totem, and a counter, from a ware of the same name by these.
OWN, DIAL = "own:", "dial:"


def purchases_after_passing(view: View, components: MysticValeComponents) -> Iterator[Move]:
    """While a player is Planting, what the field as it stands would pay for."""
    if PASS not in view.moves:
        return
    player = view.table.players[view.to_move]
    means = player.dials.mana + player.token * player.token_value
    on_sale = {*view.table.supply, *(ware for row in view.table.commons[0].rows for ware in row)}
    for ware in player.affordable:
        names = [ware] * (ware in on_sale) + [RESERVED + ware] * (ware in player.reserved)
        if not (overlay := components.overlays.get(ware)):
            yield from (Move("claim", name) for name in names)
            continue
        for card in player.field if view.table.supply.get(ware, 1) else ():
            off = sum(cut.amount for cut in player.price_cuts if cut.covers(overlay, card))
            if overlay.cost - off <= means and not player.cards[card].layers[overlay.slot]:
                yield from (Move("buy", name, CARDS[card]) for name in names)


def gesture_for(view: View, move: Move) -> Gesture:
    verb, piece, target = move.verb, move.piece, move.target
    if verb in ("buy", "claim") and PASS in view.moves:
        # It ends the Planting as well, which no stray click should do.
        return Gesture(piece, target or "home", quick=False)
    if move == SPEND_TOKEN:
        warning = "a purchase spends it for you when needed, and unspent mana is lost."
        return Gesture(piece, warning=warning, idle=True)
    if verb in ("buy", "shift", "resleeve"):
        return Gesture(piece, target)
    if verb == "done" and any(other.verb in ("buy", "claim") for other in view.moves):
        return Gesture(warning="you could still buy, and what you do not spend is lost.")
    if verb == "use":
        return Gesture(piece if piece in LAYER_PLACES else OWN + piece)
    if verb == "claim":
        # Where there are several ways to pay, a click lists them beside the vale.
        several = any(m.verb == verb and m.piece == piece and m.target for m in view.moves)
        return Gesture(piece) if several else Gesture(piece, "home", quick=True)
    if verb == "trade":
        if piece == target or sum(m.piece == piece for m in view.moves) > 1:
            return Gesture(DIAL + target)
        return Gesture(DIAL + piece, DIAL + target, quick=True)
    if verb == "discard" and not view.table.searching:
        return Gesture(piece, "discards", quick=True)
    if verb == "guard" and CARD_NUMBERS[piece] == view.table.players[view.to_move].on_deck:
        return Gesture("on-deck")
    if verb == "replant":
        on_deck = view.table.players[view.to_move].on_deck != NO_CARD
        return Gesture(piece, "on-deck" if on_deck else "deck-top", quick=True)
    return {
        "push": Gesture("on-deck", "field", quick=True),
        "reserve": Gesture(piece, "home", quick=True),
        "leave": Gesture(),
    }.get(verb, Gesture(piece))


def attempt_for(view: View, piece: str, place: str, components: MysticValeComponents) -> Move:
    asked = {move.verb for move in view.moves}
    ware = piece.removeprefix(RESERVED)
    if place in LAYER_PLACES:
        place = place.rpartition("-")[0]
    place = place.removeprefix(OWN)
    if ware in components.overlays or ware in components.vales:
        if "reserve" in asked:
            return Move("reserve", piece)
        is_vale = ware in components.vales
        return Move("claim", piece) if is_vale else Move("buy", piece, place)
    if piece in LAYER_PLACES:
        verb = "resleeve" if "resleeve" in asked else "shift"
        return Move(verb, piece, place)
    if piece.startswith(OWN):
        return Move("use", piece.removeprefix(OWN))
    if piece.startswith(DIAL) and "trade" in asked:
        return Move("trade", piece.removeprefix(DIAL), place.removeprefix(DIAL))
    for verb in asked & {"discard", "guard", "replant", "sacrifice", "resleeve"}:
        if piece in CARD_NUMBERS or piece == "on-deck":
            return Move(verb, piece, place)
    if piece == "on-deck" and PUSH in view.moves:
        return Move("push", piece, place)
    return {"on-deck": PUSH, "token": SPEND_TOKEN, "top": DISCARD_TOP}.get(piece, Move(""))
