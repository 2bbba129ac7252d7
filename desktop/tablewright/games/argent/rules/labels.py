"""Moves in words, for buttons, hints and screen readers."""

from tablewright.engine.moves import Move
from tablewright.engine.seats import WHO
from tablewright.games.argent.card_text import capital
from tablewright.games.argent.effects.base import NOBODY
from tablewright.games.argent.notation import OFFICE
from tablewright.games.argent.rules.mages import mage_named, mage_words, spot_words
from tablewright.games.argent.state import ArgentState
from tablewright.games.argent.wording import kind_words

_LABELS = {
    "place": "Place {piece} in {target}",
    "strike": "Wound {victim} and put {piece} in {target}",
    "shove": "Move {victim} aside and put {piece} in {target}",
    "beguile": "Move {piece} to {target}, then place in that room",
    "move": "Move {piece} to {target}",
    "trade": "Trade {piece} for {target}",
    "react": "React with {piece}",
    "ring": "Take {piece} from the Bell Tower",
    "push": "Push {piece} into its shadow",
    "dismiss": "Give up {piece}",
    "recruit": "Take {piece}",
    "recover": "Take back {piece}",
    "pick": "Choose {piece}",
    "end-turn": "End turn",
}


def label_of(game: ArgentState, seat: int, move: Move) -> str:
    verb = move.verb.removeprefix("fast-")
    piece = piece_words(game, seat, move.piece)
    target = spot_words(game, move.target)
    if move.target in game.components.cards:
        target = game.name(move.target)
    victim = mage_words(game, game.board[move.target]) if move.target in game.board else ""
    if verb == "wear" and move.target:
        return f"Wear {piece} in place of {target}"
    if verb == "move" and victim:
        return f"Swap {piece} with {victim} in {target}"
    pattern = _LABELS.get(verb, capital(verb) + " {piece}")
    text = pattern.format(piece=piece, target=target, victim=victim).rstrip()
    return text if verb == move.verb else f"Fast: {text[0].lower()}{text[1:]}"


def piece_words(game: ArgentState, seat: int, piece: str) -> str:
    """The name of whatever a move handles. Words that name nothing come back as they are."""
    kind, _, rest = piece.partition("-")
    if piece in game.components.cards:
        return game.name(piece)
    if piece in game.campus.rooms:
        return f"the {game.campus.rooms[piece].name}"
    if kind == "voter":
        return f"Voter {rest}"
    if kind == "supply":
        return f"a {kind_words(rest)}"
    if kind == "seat" and rest in map(str, range(game.players)):
        return WHO[int(rest)]
    mage = mage_named(game, seat, piece)
    if mage == NOBODY:
        return piece
    if game.where[mage] == OFFICE:
        return f"your {kind_words(game.mages[mage].kind)}"
    return f"{mage_words(game, mage)} in {spot_words(game, game.where[mage])}"
