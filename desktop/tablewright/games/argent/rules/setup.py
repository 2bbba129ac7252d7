"""Laying out the University, dealing, and the choices that come before the first round."""

from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Step
from tablewright.games.argent.campus import Plan
from tablewright.games.argent.components import Deck, Room
from tablewright.games.argent.effects.asking import Ask, Choice
from tablewright.games.argent.effects.base import Cause
from tablewright.games.argent.effects.mage_ownership import Recruit
from tablewright.games.argent.effects.marks import FirstMark
from tablewright.games.argent.rules.decks import deal_offer
from tablewright.games.argent.rules.mages import enrol
from tablewright.games.argent.rules.rounds import BeginErrands, bells_for
from tablewright.games.argent.state import ArgentState, Mage, Phase, Player


def lay_out(game: ArgentState) -> Plan:
    box, options = game.components, game.options
    seating = box.seatings[game.players]
    sides: dict[str, list[Room]] = {}
    for room in box.rooms.values():
        if room.players <= game.players:
            sides.setdefault(room.tile, []).append(room)
    wanted = {
        tile: [room for room in rooms if options["rooms"] in (room.side, "mixed")]
        for tile, rooms in sides.items()
    }
    if options["layout"] == "preset":
        tiles = list(seating.preset)
        for id in seating.fixed + (seating.with_masks if options["masks"] == "on" else ()):
            wanted[box.rooms[id].tile] = [box.rooms[id]]
    else:
        tiles = list(sides)
        game.chance.shuffle(tiles)
        # A tile that cannot show the side asked for is used only if it must be.
        tiles.sort(key=lambda tile: (not sides[tile][0].central, not wanted[tile]))
        del tiles[len(seating.preset) :]
        game.chance.shuffle(tiles)
    powers = []
    for colour in box.setup.supply:
        own = [power for power in box.powers.values() if power.colour == colour]
        if own := [power for power in own if options["powers"] in (power.side, "mixed")] or own:
            powers.append(game.chance.pick(own).id)
    rooms = tuple(game.chance.pick(wanted[tile] or sides[tile]).id for tile in tiles)
    return Plan(rooms, seating.columns, tuple(powers))


def deal(game: ArgentState) -> None:
    box, chance, masks = game.components, game.chance, game.options["masks"] == "on"
    vault = [card for card in box.vault.values() if masks or not card.masks]
    decks: dict[Deck, list[str]] = {
        "spell": [id for id, book in box.books.items() if book.kind == "common"],
        "vault": [card.id for card in vault for _ in range(card.copies)],
        "supporter": list(box.supporters),
    }
    for deck, cards in decks.items():
        chance.shuffle(cards)
        game.decks[deck] = tuple(cards)
        deal_offer(game, deck)
    game.legendary = tuple(id for id, book in box.books.items() if book.kind == "legendary")
    game.mask_deck = tuple(sorted(box.masks)) if masks else ()
    game.bell_tower = bells_for(game)
    voters = [voter for voter in box.voters.values() if voter.players <= game.players]
    hidden = [voter.id for voter in voters if not voter.face_up]
    chance.shuffle(hidden)
    seated = box.setup.hidden_voters
    game.voters = (*(voter.id for voter in voters if voter.face_up), *hidden[:seated])
    game.absent_voters = tuple(hidden[seated:])


def set_up(game: ArgentState) -> None:
    setup = game.components.setup
    game.plan = lay_out(game)
    deal(game)
    game.supply.update(setup.supply.items())
    nothing = Player({"gold": 0, "mana": 0, "ip": 0, "int": 0, "wis": 0}).goods
    badges = setup.goods.get("ip", 0) // setup.ip_per_badge
    game.seats = [Player(nothing | setup.goods, badges=badges) for _ in range(game.players)]
    game.first = game.next_first = game.chance.below(game.players)
    order = game.clockwise(game.first)
    game.seniority = tuple(reversed(order))
    passes = range(game.components.seatings[game.players].picks)
    draft = [seat for number in passes for seat in (order if number % 2 else order[::-1])]
    game.push(
        *(Ask(seat, PickCandidate(), Cause(seat, origin="mage")) for seat in order),
        EnterPhase("draft"),
        *(Ask(seat, Recruit(), Cause(seat, origin="mage")) for seat in draft),
        EnterPhase("marks"),
        *(Ask(seat, FirstMark(), Cause(seat, origin="mage")) for seat in order),
        BeginErrands(),
    )


class EnterPhase(Step, frozen=True):
    phase: Phase

    def run(self, game: ArgentState) -> None:
        game.phase = self.phase
        game.emit("began-phase", detail=self.phase)


class PickCandidate(Choice, frozen=True):
    internal: ClassVar[bool] = True
    rule: ClassVar[str] = "setting-up"
    compulsory: ClassVar[bool] = True

    def moves(self, game: ArgentState, ask: Ask) -> list[Move]:
        candidates = game.components.candidates
        taken = [candidates[player.candidate].colour for player in game.seats if player.candidate]
        return [Move("pick", id) for id, one in candidates.items() if one.colour not in taken]

    def answer(self, game: ArgentState, ask: Ask, move: Move) -> None:
        candidate, player = game.components.candidates[move.piece], game.seats[ask.seat]
        player.candidate = candidate.id
        player.books[candidate.spell] = 1
        player.badges += candidate.badges
        game.emit("stood", ask.seat, candidate.id, goods=(("badge", candidate.badges),))
        for _ in range(game.components.setup.starting_mages):
            enrol(game, Mage(ask.seat, candidate.colour))

    def why_not(self, game: ArgentState, ask: Ask, move: Move) -> Refusal | None:
        if move.verb == "pick" and move.piece in game.components.candidates:
            return Refusal(f"The sheet of {game.name(move.piece)} is taken.", self.rule)
        return None

    def words(self) -> str:
        return "choose your candidate"
