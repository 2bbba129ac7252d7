"""The frame of a round: its set-up, the end of Errands, Resolution and at last the election."""

from typing import ClassVar

from tablewright.engine.moves import Move
from tablewright.engine.steps import Step
from tablewright.games.argent.card_text import titled
from tablewright.games.argent.effects.asking import Ask, Choice, carry_out
from tablewright.games.argent.effects.base import Cause
from tablewright.games.argent.effects.masks import deal_masks
from tablewright.games.argent.effects.traits import Moment
from tablewright.games.argent.notation import OFFICE, WARD, space_piece, voter_piece
from tablewright.games.argent.rules.after_effects import Settle, Triggers
from tablewright.games.argent.rules.decks import deal_offer, put_under
from tablewright.games.argent.rules.mages import send_home, vanish
from tablewright.games.argent.rules.payouts import Collect
from tablewright.games.argent.rules.scoring import DEPARTMENTS, count_ballots
from tablewright.games.argent.rules.turns import BeginTurn
from tablewright.games.argent.state import ArgentState, without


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
        game.emit("began-round", game.first, amount=game.round)
        if game.options["masks"] == "on":
            deal_masks(game)
        game.push(BeginTurn(game.first), EndErrands())


class EndErrands(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        for until in ("next-spell", "next-turn", "errands"):
            game.expire(until)
        game.push(_sound(game, "errands-end"), BeginResolution())


class BeginResolution(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase = "resolution"
        game.emit("began-resolution")
        game.push(*map(ResolveRoom, game.campus.rooms), EndRound())


class ResolveRoom(Step, frozen=True):
    tile: str

    def run(self, game: ArgentState) -> None:
        room, board = game.campus.rooms[self.tile], game.board
        spots = [name for name in game.campus.in_order[self.tile] if name in board]
        game.resolving_room = self.tile
        game.emit("reached-room", piece=self.tile, detail=room.id)
        if room.instant or room.ward or not spots:
            CloseRoom(self.tile).run(game)
            return
        game.push(*map(ResolveSpot, spots), CloseRoom(self.tile))
        owner = game.mages[board[spots[0]]].owner
        carry_out(game, room.opening, Cause(owner, room.id, origin="room", spot=spots[0]))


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
            send_home(game, game.board[self.spot])


class CloseRoom(Step, frozen=True):
    """Whoever is left in the room goes home, and its pool is discarded."""

    tile: str

    def run(self, game: ArgentState) -> None:
        for name in game.campus.in_order[self.tile]:
            if name in game.board:
                send_home(game, game.board[name])
        if game.campus.rooms[self.tile].ward:
            for mage, place in enumerate(game.where):
                if place == WARD:
                    send_home(game, mage)
        if cards := game.pools.pop(self.tile, ()):
            game.emit("put-under", None, "", self.tile, "deck", len(cards), pieces=cards)
            put_under(game, cards)


class EndRound(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.emit("ended-round", amount=game.round, pieces=game.locked)
        game.resolving_room, game.locked = "", ()
        for mage, place in enumerate(game.where):
            if place and game.mages[mage].temporary:
                vanish(game, mage)
            elif place and place != OFFICE:
                send_home(game, mage)
        last = game.round == game.components.setup.rounds
        game.push(_sound(game, "round-end"), BeginElection() if last else SetUpRound())


class SetUpRound(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.round += 1
        game.first, game.bell_tower = game.next_first, bells_for(game)
        game.emit("restocked-bells", target="bell-tower", pieces=game.bell_tower)
        for seat, player in enumerate(game.seats):
            cards = player.exhausted_books + player.exhausted_treasures
            game.emit("readied", seat, pieces=cards, goods=(("badge", player.spent_badges),))
            player.cards += player.exhausted_treasures
            player.exhausted_books = player.exhausted_treasures = player.bells = ()
            player.badges += player.spent_badges
            player.spent_badges = player.turns = 0
        game.reveal("renewed-offers")
        for deck in game.components.setup.offers:
            deal_offer(game, deck)
        if game.marker and not any(room.loops for room in game.campus.rooms.values()):
            game.emit("reset-marker", source=space_piece(game.marker), target=space_piece(0))
            game.marker = 0
        game.push(BeginErrands())


class BeginElection(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase = "election"
        game.reveal("began-election")
        naming, supporters = [], game.components.supporters
        for seat in game.clockwise(game.first):
            player = game.seats[seat]
            for card in player.cards + player.discards + player.secrets:
                if card in supporters and supporters[card].department == "wild":
                    if card in player.secrets:
                        player.secrets = without(player.secrets, card)
                        player.cards += (card,)
                        game.emit("unveiled", seat, card, "secrets", OFFICE)
                    naming.append(
                        Ask(seat, NameDepartment(), Cause(seat, card, origin="supporter"))
                    )
        game.push(*naming, Election())


class NameDepartment(Choice, frozen=True):
    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "end-of-the-game"
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        return [Move("choose", department) for department in DEPARTMENTS]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        game.wild_departments[ask.cause.card] = move.piece
        game.emit("named-department", ask.seat, ask.cause.card, detail=move.piece)

    def label(self, game: ArgentState, ask: Ask, move: Move) -> str:
        return titled(move.piece)

    def words(self) -> str:
        return "name the department that this Supporter counts for"


class Election(Step, frozen=True):
    def run(self, game: ArgentState) -> None:
        game.phase, game.ballots = "over", count_ballots(game)
        for seat, player in enumerate(game.seats):
            if player.secrets:
                game.reveal("showed-secrets", seat, source="secrets", pieces=player.secrets)
        for at, cast in enumerate(game.ballots):
            who, why = (cast.voter,), cast.tie_break
            game.reveal(
                "voted", cast.winner, voter_piece(at), pieces=who, detail=why, numbers=cast.counts
            )
        game.emit("game-over")
