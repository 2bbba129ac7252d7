"""The gesture for each move, and the move that a wrong gesture meant.

A card can be in several places at once, so its sprite is named for its zone: `offer:`, `shown:`,
`pool:`, `legendary:`, `own:`, `spent:` (an exhausted Treasure), `pile:` or `foe:`. Everything else
goes by the name that the moves use.
"""

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.argent.components import ArgentComponents
from tablewright.games.argent.view import ArgentTable, MageView
from tablewright.ui.table.board import Gesture

OFFICE, GAINS = "office", "gains"
BUTTONS = {
    *("choose", "collect", "forgo", "buy-merit", "pay", "redeal"),
    *("accept", "pass", "done", "end-turn"),
}
_HARMS = ("wound", "banish", "push", "heal", "dismiss", "pick", "move")
_LAST_BELL = "This ends the round, and you still have a Mage to place."
_IDLE = "This would achieve nothing now."


def gesture_for(view: View, move: Move, components: ArgentComponents) -> Gesture:
    verb, piece = move.verb.removeprefix("fast-"), move.piece
    if verb in BUTTONS or not piece:
        return Gesture()
    if verb == GAINS:
        return Gesture(GAINS, idle=True)
    table: ArgentTable = view.table
    if verb == "move" and _is_bed(table, move.target, components):
        return Gesture(piece, move.target, by_place=True)
    warning = _IDLE if piece in table.idle and verb in ("cast", "use", "react", "pick") else ""
    warning = table.warnings.get(str(move), warning)
    idle = bool(warning)
    if verb == "ring" and len(table.bell_tower) == 1 and view.to_move is not None:
        warning = _LAST_BELL if table.players[view.to_move].office else ""
    if piece in components.levels and verb in ("cast", "react"):
        return Gesture(piece, warning=warning, idle=idle)
    if piece not in components.cards or piece in components.candidates or verb == "ring":
        return Gesture(piece, move.target, warning=warning, idle=idle)
    if not (zone := _zone(view, verb, piece, components)):
        return Gesture()
    name = f"{zone}:{piece}"
    if verb == "wear":
        return Gesture(name, f"own:{move.target}" if move.target else OFFICE, quick=True)
    return Gesture(
        name, f"foe:{move.target}" if verb == "trade" else "", warning=warning, idle=idle
    )


def shortcuts_in(view: View) -> dict[Move, Move]:
    return {second: first for first, second in view.table.shortcuts if first in view.moves}


def _is_bed(table: ArgentTable, spot: str, components: ArgentComponents) -> bool:
    infirmaries = (room for room in table.rooms if components.rooms[room.side].ward)
    return any(slot.spot == spot for room in infirmaries for slot in room.slots)


def _zone(view: View, verb: str, card: str, components: ArgentComponents) -> str:
    """Empty for a card that is only named, as a lasting effect is when triggers are ordered."""
    table: ArgentTable = view.table
    if verb == "recover":
        return "pile"
    if verb == "refresh" and card in components.vault:
        return "spent"
    if verb in ("use", "react", "advance", "refresh", "trade"):
        return "own"
    if verb == "pick" and view.to_move is not None:
        for seat, player in enumerate(table.players):
            if card in player.masks or any(book.id == card for book in player.books):
                return "own" if seat == view.to_move else "foe"
        return ""
    if verb != "buy" and card in table.shown:
        return "shown"
    if card in table.legendary:
        return "legendary"
    offered = any(card in cards for cards in table.offers.values())
    for room in table.rooms:
        if card in room.pool and (room.side == table.source or not offered):
            return "pool"
    return "offer"


def attempt_for(view: View, piece: str, place: str, components: ArgentComponents) -> Move:
    verbs = [move.verb for move in view.moves]

    def likeliest(*candidates: str) -> str:
        return next((verb for verb in candidates if verb in verbs), candidates[0])

    zone, _, card = piece.rpartition(":")
    onto = place.rpartition(":")[2]
    if card in components.masks:
        if zone in ("own", "foe"):
            return Move("trade", card, onto) if place else Move(likeliest("use", "pick"), card)
        return Move("wear", card, onto if onto in components.masks else "")
    if zone == "own" and card in components.books:
        return Move(likeliest("advance", "refresh"), card)
    if zone in ("own", "spent"):
        return Move(likeliest("use", "react", "refresh"), card)
    if zone in ("pile", "foe"):
        return Move("recover" if zone == "pile" else "pick", card)
    if zone and card in components.books:
        return Move("learn", card)
    if zone:
        return Move(likeliest("buy", "take") if card in components.vault else "take", card)
    if piece in components.levels:
        return Move(likeliest("cast", "react"), piece)
    if piece in components.bells:
        return Move("ring", piece)
    return _on_the_board(view, piece, place, likeliest(*_HARMS))


def placed_mages(table: ArgentTable) -> list[MageView]:
    """Those in the rooms, the Infirmary included."""
    return [
        mage
        for room in table.rooms
        for mage in (*room.ward, *(m for s in room.slots for m in (s.mage, s.shadow) if m))
    ]


def _on_the_board(view: View, piece: str, place: str, harm: str) -> Move:
    table: ArgentTable = view.table
    placed = {mage.piece for mage in placed_mages(table)}
    if piece in placed:
        return Move("move", piece, place) if place else Move(harm, piece)
    if any(mage.piece == piece for player in table.players for mage in player.office):
        striking = place in placed and piece.removeprefix("temp-") in ("red", "apprentice")
        return Move("strike" if striking else "place", piece, place)
    verb = {"voter": "mark", "track": "stargaze", "supply": "recruit"}.get(piece.split("-")[0])
    return Move(verb or "pick", piece)
