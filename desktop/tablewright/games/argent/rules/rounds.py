"""The frame of a round: its set-up, the end of Errands, Resolution and at last the election."""

from typing import ClassVar

from tablewright.engine.moves import Move
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Step
from tablewright.engine.wording import listed
from tablewright.games.argent.card_text import titled
from tablewright.games.argent.effects.asking import Ask, Question, carry_out
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.masks import deal_masks
from tablewright.games.argent.effects.traits import Moment
from tablewright.games.argent.rules.after_effects import Settle, Triggers
from tablewright.games.argent.rules.decks import deal_offer, put_under
from tablewright.games.argent.rules.mages import relocate, vanish
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.rules.scoring import DEPARTMENTS, count_ballots, verdict
from tablewright.games.argent.rules.turns import BeginTurn
from tablewright.games.argent.state import OFFICE, WARD, ArgentState, log, without


def bells_for(game: ArgentState) -> tuple[str, ...]:
    return tuple(id for id, bell in game.components.bells.items() if bell.players <= game.players)


def _sound(game: ArgentState, moment: Moment) -> Triggers:
    """Queue what the moment sets off for everyone."""
    for seat in game.clockwise(game.first) if game.lasting else ():
        game.triggers += game.due(seat, moment)
    return Triggers(game.first)


class BeginErrands(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase = "errands"
        game.tell(f"Round {game.round}: {WHO[game.first]} begins.", "heading")
        if game.options["masks"] == "on":
            deal_masks(game)
        game.push(BeginTurn(game.first), EndErrands())


class EndErrands(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.lasting = tuple(held for held in game.lasting if held.until == "mask")
        game.push(_sound(game, "errands-end"), BeginResolution())


class BeginResolution(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase = "resolution"
        game.tell("Errands are over, and the rooms resolve.", "notice")
        game.push(*map(ResolveRoom, game.campus.rooms), EndRound())


class ResolveRoom(Step, frozen=True):
    tile: str

    def run(self, game: ArgentState) -> None:
        room, board = game.campus.rooms[self.tile], game.board
        spots = [name for name in game.campus.in_order[self.tile] if name in board]
        game.resolving_room = self.tile
        if room.instant or room.ward or not spots:
            CloseRoom(self.tile).run(game)
            return
        game.push(*map(ResolveSpot, spots), CloseRoom(self.tile))
        owner = game.mages[board[spots[0]]].owner
        carry_out(game, room.opening, Cause(owner, "room", room.id, spot=spots[0]))


class ResolveSpot(Step, frozen=True):
    spot: str

    def run(self, game: ArgentState) -> None:
        if (mage := game.board.get(self.spot)) is not None:
            seat = game.mages[mage].owner
            game.push(
                Collect(seat, self.spot, mage), Settle(seat), Triggers(seat), GoHome(self.spot)
            )


class GoHome(Step, frozen=True):
    spot: str

    def run(self, game: ArgentState) -> None:
        if self.spot in game.board:
            relocate(game, game.board[self.spot], OFFICE)


class CloseRoom(Step, frozen=True):
    """Whoever is left in the room goes home, and its pool is discarded."""

    tile: str

    def run(self, game: ArgentState) -> None:
        for name in game.campus.in_order[self.tile]:
            if name in game.board:
                relocate(game, game.board[name], OFFICE)
        if game.campus.rooms[self.tile].ward:
            for mage, place in enumerate(game.where):
                if place == WARD:
                    relocate(game, mage, OFFICE)
        put_under(game, game.pools.pop(self.tile, ()))


class EndRound(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.resolving_room, game.locked = "", ()
        for mage, place in enumerate(game.where):
            if place and game.mages[mage].temporary:
                vanish(game, mage)
            elif place and place != OFFICE:
                relocate(game, mage, OFFICE)
        last = game.round == game.components.setup.rounds
        game.push(_sound(game, "round-end"), BeginElection() if last else SetUpRound())


class SetUpRound(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.round += 1
        game.first, game.bell_tower = game.next_first, bells_for(game)
        for player in game.seats:
            player.cards += player.exhausted_treasures
            player.exhausted_books = player.exhausted_treasures = player.bells = ()
            player.badges += player.spent_badges
            player.spent_badges = player.turns = 0
        for deck in game.components.setup.offers:
            deal_offer(game, deck)
        game.reveal("The three offers are dealt afresh.")
        if not any(room.loops for room in game.campus.rooms.values()):
            game.marker = 0
        game.push(BeginErrands())


class BeginElection(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase, game.actor = "election", NOBODY
        game.tell("The election", "heading", reveals=True)
        naming, supporters = [], game.components.supporters
        for seat in game.clockwise(game.first):
            player = game.seats[seat]
            for card in player.cards + player.discards + player.secrets:
                if card in supporters and supporters[card].department == "wild":
                    if card in player.secrets:
                        player.secrets = without(player.secrets, card)
                        player.cards += (card,)
                    naming.append(Ask(seat, NameDepartment(), Cause(seat, "supporter", card)))
        game.push(*naming, Election())


class NameDepartment(Question, frozen=True):
    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "end-of-the-game"

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("choose", department) for department in DEPARTMENTS]

    def optional(self, game: ArgentState, ask: Ask) -> bool:
        return False

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.wild_departments[ask.cause.card] = move.piece
        log(game, ask.seat, f"counts {game.name(ask.cause.card)} for {titled(move.piece)}")

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return titled(move.piece)

    def words(self) -> str:
        return "name the department that this Supporter counts for"


class Election(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase, game.ballots = "over", count_ballots(game)
        if game.events is None:
            return
        for seat, player in enumerate(game.seats):
            if player.secrets:
                secrets = listed(map(game.name, player.secrets))
                game.reveal(f"{WHO[seat]} had the secret support of {secrets}.")
        for cast in game.ballots:
            game.reveal(verdict(game, cast))
