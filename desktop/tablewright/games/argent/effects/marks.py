"""The effects that place Marks."""

from typing import ClassVar

from msgspec import structs

from tablewright.engine.icon_text import icon
from tablewright.engine.moves import Move, Refusal
from tablewright.games.argent.card_text import amount
from tablewright.games.argent.effects.asking import Ask, Choice, is_card
from tablewright.games.argent.notation import seat_named, seat_piece, voter_piece, voter_place
from tablewright.games.argent.state import ArgentState


def unmarked(game: ArgentState, seat: int) -> list[int]:
    marks = game.seats[seat].marks
    return [at for at in range(len(game.voters)) if at not in marks]


class Marking(Choice, frozen=True):
    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "marks"
    compulsory: ClassVar[bool] = True

    def places(self, game: ArgentState, ask: Ask) -> list[int]:
        return unmarked(game, ask.seat)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("mark", voter_piece(at)) for at in self.places(game, ask)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        at = voter_place(move.piece)
        game.seats[ask.seat].marks += (at,)
        voter, card = (game.voters[at],), ask.cause.card
        if game.components.voters[game.voters[at]].face_up:
            game.emit("marked", ask.seat, move.piece, cause=card, pieces=voter)
        else:
            game.reveal(
                "marked", ask.seat, move.piece, cause=card, pieces=voter, hidden=("pieces",)
            )

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if any(move == Move("mark", voter_piece(at)) for at in game.seats[ask.seat].marks):
            return Refusal("That Voter carries your Mark already.", self.rule)
        return None

    def words(self) -> str:
        return "mark a Voter"


class Mark(Marking, frozen=True):
    """Gain Marks, and see each Voter before placing the next."""

    count: int = 1

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return is_card(ask.cause)

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        super().answer(game, ask, move)
        ask.again(game, move.piece, self.count)

    def prompt(self, game: ArgentState, ask: Ask) -> str:
        left = self.count - len(ask.picked)
        return "mark a Voter" + (f": {left} Marks to place" if left > 1 else "")

    def words(self) -> str:
        return f"gain {amount(self.count, 'mark')}"

    def brief(self) -> str:
        return icon("mark", self.count)


class FirstMark(Marking, frozen=True):
    internal: ClassVar[bool] = True

    def places(self, game: ArgentState, ask: Ask) -> list[int]:
        taken, voters = [at for p in game.seats for at in p.marks], game.components.voters
        return [
            at for at, id in enumerate(game.voters) if not voters[id].face_up and at not in taken
        ]

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb != "mark":
            return None
        return Refusal("Your first Mark goes on a face-down Voter that has none.", "setting-up")

    def words(self) -> str:
        return "mark a face-down Voter that nobody has marked"


class GivenMark(Marking, frozen=True):
    internal: ClassVar[bool] = True


class NamedMark(Marking, frozen=True):
    internal: ClassVar[bool] = True
    compulsory: ClassVar[bool] = False
    at: int

    def places(self, game: ArgentState, ask: Ask) -> list[int]:
        return [] if self.at in game.seats[ask.seat].marks else [self.at]

    def words(self) -> str:
        return f"mark Voter {self.at + 1}, or decline"


class GiveMark(Choice, frozen=True):
    """A foe of your choice gains a Mark."""

    rule: ClassVar[str] = "marks"
    automatic: ClassVar[bool] = True
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("pick", seat_piece(foe)) for foe in game.foes(ask.seat) if unmarked(game, foe)]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        foe = seat_named(move.piece)
        game.emit("gave-mark", ask.seat, cause=ask.cause.card, other=foe)
        game.push(Ask(foe, GivenMark(), structs.replace(ask.cause, seat=foe)))

    def words(self) -> str:
        return "give a foe of your choice a Mark"

    def brief(self) -> str:
        return "a foe gains {mark:1}"


class ShareMark(Choice, frozen=True):
    """Name a Voter, which everyone who has not marked it may mark."""

    rule: ClassVar[str] = "marks"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("pick", voter_piece(at)) for at in range(len(game.voters))]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        at = voter_place(move.piece)
        game.emit("named-voter", ask.seat, move.piece, cause=ask.cause.card)
        for seat in reversed(game.clockwise(ask.seat)):
            game.push(Ask(seat, NamedMark(at), structs.replace(ask.cause, seat=seat)))

    def words(self) -> str:
        return "name a Voter; everyone who has not marked it may do so"

    def brief(self) -> str:
        return "all may {mark} one Voter"
