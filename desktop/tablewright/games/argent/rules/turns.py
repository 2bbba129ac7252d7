"""A turn of Errands: an optional Fast Action, the Action, and any extra Actions."""

from functools import cache

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import counted
from tablewright.games.argent.effects.asking import Ask, Do, carry_out
from tablewright.games.argent.effects.base import NOBODY, Cause
from tablewright.games.argent.effects.masks import gain_mask
from tablewright.games.argent.effects.movement import MoveMage
from tablewright.games.argent.effects.placement import (
    BringGroup,
    FollowSpell,
    PlaceAfterBeguiling,
    beguile,
)
from tablewright.games.argent.effects.reactions import charge
from tablewright.games.argent.effects.traits import Strike
from tablewright.games.argent.rules.actions import (
    PLACING,
    abilities,
    card_cause,
    turn_refusal,
    turn_ways,
)
from tablewright.games.argent.rules.after_effects import React, Settle, Triggers
from tablewright.games.argent.rules.bells import ring
from tablewright.games.argent.rules.casting import BeginCast, EndCast
from tablewright.games.argent.rules.decks import spend
from tablewright.games.argent.rules.labels import label_of
from tablewright.games.argent.rules.mages import emit_mage, office_kinds, wound
from tablewright.games.argent.rules.placing import SeatMage, place, seat_mage
from tablewright.games.argent.state import ArgentState, without


class BeginTurn(Step, frozen=True):
    seat: int

    def run(self, game: ArgentState) -> None:
        if game.lasting:
            game.expire("next-turn", self.seat)
        game.turn, game.fast_action, game.actions = self.seat, True, 1
        game.actions_taken = game.varied_actions = 0
        game.kinds_taken = game.used_this_turn = ()
        game.seats[self.seat].turns += 1
        game.emit("turn", self.seat)
        game.agenda.append(Turn(self.seat))


def end_turn(game: ArgentState) -> None:
    if game.lasting:
        game.expire("next-spell")
    game.turn, game.fast_action = NOBODY, False


class _Offers(dict[str, Offer]):
    """The offers of one verb and piece, by target. They are the same in every position."""

    def __init__(self, verb: str, piece: str) -> None:
        self.verb, self.piece = verb, piece

    def __missing__(self, target: str) -> Offer:
        move = Move(self.verb, self.piece, target)
        offer = self[target] = Offer(move, Act(move))
        return offer


_offers = cache(_Offers)


class Turn(Decision, frozen=True):
    def offers(self, game: ArgentState) -> list[Offer]:
        offers: list[Offer] = []
        for verb, piece, targets in turn_ways(game, self.seat):
            offers += map(_offers(verb, piece).__getitem__, targets)
        return offers

    def may_skip(self, game: ArgentState) -> bool:
        return game.actions_taken > 0

    def prompt(self, game: ArgentState) -> str:
        if not game.actions_taken:
            return "take your Action" + (", after a Fast Action if you like" * game.fast_action)
        if left := game.actions + game.varied_actions:
            return f"take up to {counted(left, 'extra Action')}, or end your turn"
        return "use your Mask, or end your turn"

    def label(self, game: ArgentState, move: Move) -> str:
        if move.verb == "gains":
            return "Ask before each gain" if move.piece == "ask" else "Take gains unasked"
        return label_of(game, self.seat, move)

    def refuse(self, game: ArgentState, move: Move) -> Refusal:
        return turn_refusal(game, self.seat, move)


class Act(Step, frozen=True):
    """Carry out a move of the player on turn."""

    move: Move

    def run(self, game: ArgentState) -> None:
        seat, move = game.turn, self.move
        verb, piece = move.verb.removeprefix("fast-"), move.piece
        game.actor = seat
        if verb in PLACING:
            _begin(game, "place", fast=verb != move.verb)
            _place(game, verb, move)
        elif verb == "cast":
            _cast(game, piece)
        elif verb == "use":
            _use(game, piece, hastened=verb != move.verb)
        elif verb == "wear":
            _begin(game, "mask", fast=False)
            game.mask_offer = without(game.mask_offer, piece)
            gain_mask(game, seat, piece, "offer")
        elif verb == "gains":
            game.seats[seat].wary = piece == "ask"
            game.used_this_turn += ("gains",)
            game.emit("set-gains", seat, detail=piece)
            game.push(Turn(seat))
        else:
            end_turn(game)
            game.push(PassTurn(seat))
            if verb == "ring":
                ring(game, seat, piece)


def _begin(game: ArgentState, kind: str, fast: bool) -> None:
    """Use up the Fast Action or an Action, and push what closes it."""
    game.fast_action = False
    if fast:
        game.emit("began-fast-action", game.turn)
    else:
        game.actions_taken += 1
        if game.varied_actions and kind not in game.kinds_taken:
            game.varied_actions -= 1
            game.kinds_taken += (kind,)
        else:
            game.actions -= 1
    game.agenda += (EndAction(fast), Settle(game.turn))


def _place(game: ArgentState, verb: str, move: Move) -> None:
    seat, fast, name = game.turn, verb != move.verb, move.target
    cause = Cause(seat, origin="mage")
    if verb == "beguile":
        beguile(game, cause, move, PlaceAfterBeguiling(fast=fast))
        return
    mage = office_kinds(game, seat)[move.piece]
    if verb == "place":
        place(game, cause, mage, name, powered=True)
        room = game.campus.spots[name].room
        if room.hall > 1 and not fast:
            hall = Cause(seat, room.id, origin="room", room=room.tile)
            game.push(Ask(seat, BringGroup(), hall, (move.piece,)))
    elif verb == "shove":
        emit_mage(game, "began-shove", seat, mage, name)
        aimed = Cause(seat, origin="mage", spot=name, mage=game.board[name])
        game.push(Do(MoveMage("that"), aimed), SeatMage(mage, name))
    elif strike := game.power(mage, Strike):
        charge(game, seat, {"mana": strike.mana})
        wound(game, game.board[name], cause)
        seat_mage(game, mage, name, powered=True)


def _cast(game: ArgentState, level: str) -> None:
    seat, fast = game.turn, game.components.levels[level].timing == "fast"
    _begin(game, "spell", fast)
    if not fast:
        game.push(Ask(seat, FollowSpell(), Cause(seat, origin="mage")))
    game.push(BeginCast(seat, level), Settle(seat), EndCast(seat))


def _use(game: ArgentState, id: str, hastened: bool) -> None:
    seat, box = game.turn, game.components
    if ability := abilities(game, seat).get(id):
        if ability.timing == "fast":
            _begin(game, "mask", fast=True)
        else:
            game.used_this_turn += (id,)
            game.push(Settle(seat), EndAction(fast=False))
        game.emit("used", seat, id)
        origin = next(held.origin for held in game.lasting if held.card == id)
        carry_out(game, ability.do, Cause(seat, id, origin=origin))
        charge(game, seat, {"mana": ability.mana}, id)
        return
    card, cause = box.usables[id], card_cause(game, seat, id)
    _begin(game, cause.origin, hastened or card.timing == "fast")
    game.emit("used", seat, id)
    spend(game, seat, id)
    carry_out(game, card.do, cause)
    if id in box.vault:
        charge(game, seat, box.vault[id].cost, id)


class EndAction(Step, frozen=True):
    fast: bool

    def run(self, game: ArgentState) -> None:
        seat = game.turn
        if self.fast and game.lasting:
            game.triggers += game.due(seat, "fast-action")
        if game.triggers:
            game.push(Triggers(seat), Turn(seat))
        elif game.actions or game.varied_actions or (game.lasting and abilities(game, seat)):
            game.agenda.append(Turn(seat))
        else:
            end_turn(game)
            game.agenda.append(BeginTurn((seat + 1) % game.players))


class PassTurn(Step, frozen=True):
    """On to the next player. With the Bell Tower empty, only the last Reactions are left."""

    seat: int

    def run(self, game: ArgentState) -> None:
        game.actor = NOBODY
        if game.bell_tower:
            game.push(BeginTurn((self.seat + 1) % game.players))
        else:
            game.push(*(React(foe, "last-bell", self.seat) for foe in game.foes(self.seat)))
