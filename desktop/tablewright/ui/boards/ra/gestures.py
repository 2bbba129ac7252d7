"""The gesture for each move, and the move that a wrong gesture meant."""

from tablewright.engine.moves import Move
from tablewright.games.ra.components import RaComponents
from tablewright.ui.table.board import Gesture


def gesture_for(move: Move) -> Gesture:
    return {
        "draw": Gesture("bag", "lot", quick=True),
        "invoke": Gesture("figure"),
        "bid": Gesture(move.piece, "board"),
        "god": Gesture("gods", f"lot:{move.piece}"),
        "discard": Gesture(f"own:{move.piece}", "box"),
    }.get(move.verb, Gesture())


def attempt_for(piece: str, place: str, components: RaComponents) -> Move:
    zone, _, tile = piece.partition(":")
    if zone == "own" and tile in components.of_kind["god"] and place != "box":
        return Move("god", place.removeprefix("lot:"))
    if zone in ("own", "box"):
        return Move("discard", tile)
    if piece.startswith("sun-") or piece == "centre":
        return Move("bid", piece)
    if tile or piece == "track":
        return Move("god", tile)
    return Move({"bag": "draw", "figure": "invoke"}.get(piece, ""))
