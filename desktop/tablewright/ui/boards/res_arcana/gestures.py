"""The gesture for each move, and the move that a wrong gesture meant."""

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.res_arcana.components import MONUMENT_DECK, ResArcanaComponents
from tablewright.games.res_arcana.notation import ACCEPT_FOR_HAND
from tablewright.games.res_arcana.view import ResArcanaTable
from tablewright.ui.table.board import Gesture


def gesture_for(view: View, move: Move, components: ResArcanaComponents) -> Gesture:
    table: ResArcanaTable = view.table
    verb, piece = move.verb, move.piece
    # As an action, no stray click should discard a card or pass for the round.
    quick = Move("pass") not in view.moves
    match verb:
        case "use" if move in table.idle:
            return Gesture(f"{piece}:{move.target}", warning="It would do nothing now.", idle=True)
        case "use" | "react":
            return Gesture(f"{piece}:{move.target}")
        case "take" if table.taking is not None:
            return _taking(view, move, components)
        case "pass" if claims := [m.piece for m in view.moves if m.verb == "claim"]:
            prize = components.places[claims[0]].name if claims[0] in table.places else "a monument"
            return Gesture(piece, "area" if piece else "", False, f"You could still claim {prize}.")
        case "place" | "claim" | "pass" | "take" if piece:
            return Gesture(piece, "area", quick or verb != "pass")
        case "discard":
            return Gesture(piece, "discards", quick)
        case "draft" | "keep":
            return Gesture(piece, "hand", quick)
        case "pay":
            return Gesture(f"pool:{piece}", "proposal", quick)
        case "gain":
            return Gesture(f"supply:{piece}", "pool", quick)
        case "accept" if table.picker and (piece or ACCEPT_FOR_HAND not in view.moves):
            return Gesture("proposal")
        case "accept" if table.picker:
            return Gesture(warning="The tray's mix suits your hand better.")
    return Gesture(piece)


def _taking(view: View, move: Move, components: ResArcanaComponents) -> Gesture:
    assert view.to_move is not None
    card = components.cards[move.piece]
    held = next(h for h in view.table.players[view.to_move].board if h.card == card.id)
    scoring = any(map(int.__mul__, held.stored, card.points_per_essence))
    warning = f"What lies on {card.name} scores only while it stays there." if scoring else ""
    return Gesture(move.piece, "" if move.target else "pool", True, warning)


def attempt_for(view: View, piece: str, place: str, components: ResArcanaComponents) -> Move:
    table: ResArcanaTable = view.table
    name, _, detail = piece.partition(":")
    if name in ("pool", "supply"):
        return Move("pay" if name == "pool" else "gain", detail)
    if name in (*table.places, *table.monuments, MONUMENT_DECK):
        return Move("claim", name)
    if name in table.items:
        return Move("pass" if Move("pass") in view.moves else "take", name)
    if name not in components.cards:
        return Move("")
    verbs = {move.verb for move in view.moves}
    if any(held.card == name for player in table.players for held in player.board):
        if table.taking is not None:
            return Move("take", name)
        if deeds := verbs & {"destroy", "turn", "straighten", "store"}:
            return Move(min(deeds), name)
        return Move("react" if "react" in verbs else "use", name, detail or "1")
    if table.spread and name in table.spread.cards:
        return Move(table.spread.purpose, name)
    return Move("discard" if place == "discards" else "place", name)
