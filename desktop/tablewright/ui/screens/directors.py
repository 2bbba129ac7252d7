"""Each game's director, imported only when that game is played."""

from tablewright.ui.staging.director import Director
from tablewright.ui.table.board import Board


def director_for(game: str, board: Board) -> Director:
    """A game that is not listed here gets the stock treatments."""
    match game:
        case "ra":
            from tablewright.ui.boards.ra.beats import RaDirector

            return RaDirector(board)
        case "res-arcana":
            from tablewright.ui.boards.res_arcana.beats import ResArcanaDirector

            return ResArcanaDirector(board)
        case "mystic-vale":
            from tablewright.ui.boards.mystic_vale.beats import ValeDirector

            return ValeDirector(board)
        case "argent":
            from tablewright.ui.boards.argent.beats import ArgentDirector

            return ArgentDirector(board)
    return Director(board)
