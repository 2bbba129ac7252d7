"""Setting up: the conclaves, the decks and commons, the totems and the starting player."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.errors import SetupError
from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import listed
from tablewright.games.mystic_vale.components import ROWS
from tablewright.games.mystic_vale.conclaves import (
    advised_conclaves,
    decks_of,
    drawn_conclaves,
    lacks_recommended,
    usual_conclaves,
)
from tablewright.games.mystic_vale.rules.discard_and_prep import Prep
from tablewright.games.mystic_vale.rules.market import refill
from tablewright.games.mystic_vale.rules.turns import START_TURN
from tablewright.games.mystic_vale.state import Player, ValeState


def _conclaves(game: ValeState) -> tuple[str, ...]:
    box, option = game.components, game.options["conclaves"]
    if option == "off":
        return ()
    if option != "random":
        return tuple(option.split(","))
    return drawn_conclaves(box, advised_conclaves(box, game.players, game.equinox), game.chance)


def _build_decks(game: ValeState) -> None:
    box = game.components
    game.conclaves = _conclaves(game)
    if game.conclaves:
        game.emit("conclaves", pieces=game.conclaves)
        if len(game.conclaves) < usual_conclaves(box):
            game.emit("few-conclaves", amount=usual_conclaves(box))
        if lacks_recommended(box, game.conclaves):
            game.emit("few-recommended")
    game.decks = decks_of(box, game.conclaves)
    kept, level_one = box.seatings[game.players].level_one, game.decks[0]
    if len(level_one) < kept and (others := [w for w in box.stock[0] if w not in level_one]):
        game.chance.shuffle(others)
        added, game.cut = others[: kept - len(level_one)], others[kept - len(level_one) :]
        level_one += added
        game.emit("made-up", amount=len(added))
    for deck in game.decks:
        game.chance.shuffle(deck)
    game.cut += level_one[kept:]
    del level_one[kept:]


def deal(game: ValeState) -> None:
    box, setup = game.components, game.components.setup
    game.equinox = game.options["equinox"] != "off"
    for _ in range(game.players):
        deck = list(range(setup.cards))
        game.chance.shuffle(deck)
        game.seats.append(Player(list(box.starting_cards), deck))
    _build_decks(game)
    game.supply = dict(box.supply)
    night = setup.commons if game.options["equinox"] == "on" else setup.travelling_stack
    for places in (setup.commons, night) if game.equinox else (setup.commons,):
        game.rows += [[""] * count for count in places]
        refill(game, game.rows[-ROWS:])
    game.pool = box.seatings[game.players].pool
    seats = range(game.players)
    game.push(*map(Prep, seats), ChooseFirstPlayer(), START_TURN)
    if game.options["totems"] == "on":
        totems, each = list(box.totems), setup.totems_dealt
        if len(totems) < each * game.players:
            needed = f"{game.players} players need {each * game.players} totems"
            raise SetupError(f"{needed}, but there are {len(totems)}")
        game.chance.shuffle(totems)
        for seat, player in enumerate(game.seats):
            player.dealt_totems = tuple(totems[seat * each : (seat + 1) * each])
        game.push(*map(ChooseTotem, seats))


class ChooseTotem(Decision, frozen=True):
    simultaneous: ClassVar[bool] = True

    def offers(self, game: ValeState) -> Iterator[Offer]:
        for totem in game.seats[self.seat].dealt_totems:
            yield Offer(Move("keep", totem), KeepTotem(self.seat, totem))

    def prompt(self, game: ValeState) -> str:
        return "keep one of your totems"

    def label(self, game: ValeState, move: Move) -> str:
        return f"Keep the {game.name(move.piece)}"

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        names = listed(map(game.name, game.seats[self.seat].dealt_totems), "or")
        return Refusal(f"First keep one of the totems dealt to you: {names}.", "totems")


class KeepTotem(Step, frozen=True):
    seat: int
    totem: str

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        others = tuple(totem for totem in player.dealt_totems if totem != self.totem)
        game.box += others
        player.totem, player.estate, player.dealt_totems = self.totem, (self.totem,), ()
        game.emit("kept", self.seat, self.totem, pieces=others)


class ChooseFirstPlayer(Step, frozen=True):
    def run(self, game: ValeState) -> None:
        game.first = game.chance.below(game.players)
        day = game.seat_at(1) if game.equinox else None
        game.emit("starts", game.first, other=day, reveals=True)
