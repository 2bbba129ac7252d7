"""A move is one gesture: a verb, the piece it handles and the place it goes."""

from msgspec import Struct


class Move(Struct, frozen=True, gc=False, cache_hash=True):
    """Each part is one lower-case word, so that `str(move)` can be read back."""

    verb: str
    piece: str = ""
    target: str = ""

    def __str__(self) -> str:
        return f"{self.verb} {self.piece} {self.target}".rstrip()

    @staticmethod
    def parse(notation: str) -> "Move":
        """Read notation. Any text gives a move; whether it is legal is for the rules to say."""
        words = notation.lower().split()
        return Move("".join(words[:1]), "".join(words[1:2]), " ".join(words[2:]))


# The heading that a refusal points to when no rule of the game is behind it.
PLAYER_AID = "player-aid"


class Refusal(Struct, frozen=True):
    """Why a move is not allowed, and the anchor of the heading in the rules that says so."""

    reason: str
    rule: str
