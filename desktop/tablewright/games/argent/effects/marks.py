"""The effects that place Marks."""

from typing import ClassVar

from msgspec import structs

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.games.argent.card_text import amount, token
from tablewright.games.argent.effects.asking import Ask, Question, is_card
from tablewright.games.argent.effects.gains import seat_named
from tablewright.games.argent.state import ArgentState, log


def unmarked(game: ArgentState, seat: int) -> list[int]:
    marks = game.seats[seat].marks
    return [at for at in range(len(game.voters)) if at not in marks]


def voter_place(piece: str) -> int:
    return int(piece.removeprefix("voter-")) - 1


class Marking(Question, frozen=True):
    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "marks"

    def places(self, game: ArgentState, ask: Ask) -> list[int]:
        return unmarked(game, ask.seat)

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("mark", f"voter-{at + 1}") for at in self.places(game, ask)]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return False

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        at = voter_place(move.piece)
        game.seats[ask.seat].marks += (at,)
        voter = game.components.voters[game.voters[at]]
        deed = f"{WHO[ask.seat]} marks Voter {at + 1}"
        if voter.face_up:
            game.tell(f"{deed}, {voter.title}.")
        else:
            game.show(ask.seat, f"{deed}: {voter.name}, {voter.title}.", f"{deed}.")

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if any(move == Move("mark", f"voter-{at + 1}") for at in game.seats[ask.seat].marks):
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
        return token("mark", self.count)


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
    at: int

    def places(self, game: ArgentState, ask: Ask) -> list[int]:
        return [] if self.at in game.seats[ask.seat].marks else [self.at]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return True

    def words(self) -> str:
        return f"mark Voter {self.at + 1}, or decline"


class GiveMark(Question, frozen=True):
    """A foe of your choice gains a Mark."""

    rule: ClassVar[str] = "marks"
    automatic: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("pick", f"seat-{foe}") for foe in game.foes(ask.seat) if unmarked(game, foe)]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return False

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        foe = seat_named(move.piece)
        log(game, ask.seat, f"gives {WHO[foe]} a Mark")
        GivenMark().run(game, structs.replace(ask.cause, seat=foe))

    def words(self) -> str:
        return "give a foe of your choice a Mark"

    def brief(self) -> str:
        return "a foe gains {mark:1}"


class ShareMark(Question, frozen=True):
    """Name a Voter, which everyone who has not marked it may mark."""

    rule: ClassVar[str] = "marks"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("pick", f"voter-{at + 1}") for at in range(len(game.voters))]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        at = voter_place(move.piece)
        log(game, ask.seat, f"names Voter {at + 1}")
        for seat in reversed(game.clockwise(ask.seat)):
            NamedMark(at).run(game, structs.replace(ask.cause, seat=seat))

    def words(self) -> str:
        return "name a Voter; everyone who has not marked it may do so"

    def brief(self) -> str:
        return "all may {mark} one Voter"
