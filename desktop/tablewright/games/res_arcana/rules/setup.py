"""The set-up: the centre, the three ways to deal, and the choice of mages."""

from collections.abc import Iterator
from typing import ClassVar

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer, Secrecy, Step
from tablewright.engine.wording import listed
from tablewright.games.res_arcana.components import Place
from tablewright.games.res_arcana.rules.questions import ResArcanaQuestion
from tablewright.games.res_arcana.rules.turns import ChooseItem, StartRound
from tablewright.games.res_arcana.state import PIECE, PIECES, Cards, Player, ResArcanaState, without

Seats = tuple[int, ...]


def set_up(game: ResArcanaState) -> None:
    components, options = game.components, game.options
    elan, life, calm, death, gold = components.setup.starting_pool.named
    pool = (elan, life, calm, death, gold if options["start-gold"] == "on" else 0)
    game.seats = [Player(pool) for _ in range(game.players)]
    game.first_player = game.chance.below(game.players)
    game.emit("first-player", game.first_player)
    _lay_centre(game)
    game.boxed_artifacts = game.shuffled(tuple(components.artifacts))
    game.boxed_mages = game.shuffled(tuple(components.mages))
    order = game.clockwise(game.first_player)
    game.push(RevealMages(), *map(ChooseItem, order[::-1]), StartRound())
    newcomers = list(filter(game.is_newcomer, order))
    if options["sets"] == "chosen":
        game.push(*map(ChooseSet, newcomers), DealDecks())
    else:
        for seat in newcomers:
            _give_set(game, seat, seat + 1)
        game.push(DealDecks())


def _lay_centre(game: ResArcanaState) -> None:
    components = game.components
    sunny = game.options["places"] == "sun" or game.options["setup"] == "discovery"
    tiles: dict[int, list[Place]] = {}
    for place in components.places.values():
        tiles.setdefault(place.tile, []).append(place)
    for sides in tiles.values():
        allowed = [side for side in sides if not sunny or side.side == "sun"] or sides
        game.places += (game.chance.pick(allowed).id,)
    game.items = tuple(components.items)
    pile, shown = game.shuffled(tuple(components.monuments)), components.setup.monuments_shown
    game.monuments, game.monument_deck = pile[:shown], pile[shown:]


def _unbox(game: ResArcanaState, count: int) -> Cards:
    dealt, game.boxed_artifacts = game.boxed_artifacts[:count], game.boxed_artifacts[count:]
    return dealt


def _give_set(game: ResArcanaState, seat: int, number: int) -> None:
    player, given = game.seats[seat], game.components.discovery_sets[number]
    player.mages, player.hand, player.exposed = (given.mage,), given.hand, given.hand
    game.boxed_mages = without(game.boxed_mages, given.mage)
    game.boxed_artifacts = tuple(c for c in game.boxed_artifacts if c not in given.hand)
    game.emit("got-set", seat, "", "box", "hand", pieces=given.hand)


def _reveal_mage(game: ResArcanaState, seat: int, was_secret: bool) -> None:
    player = game.seats[seat]
    player.board, player.mages = player.mages, ()
    game.emit("revealed-mage", seat, player.board[0], "mages", "board", reveals=was_secret)


class TakeSet(Step, frozen=True):
    seat: int
    number: int

    def run(self, game: ResArcanaState) -> None:
        _give_set(game, self.seat, self.number)
        _reveal_mage(game, self.seat, was_secret=False)


class ChooseSet(ResArcanaQuestion, frozen=True):
    """A move names a discovery set by its mage."""

    rule: ClassVar[str] = "discovery-sets"

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        for number, given in game.components.discovery_sets.items():
            if given.mage in game.boxed_mages:
                yield Offer(Move("choose", given.mage), TakeSet(self.seat, number))

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def prompt(self, game: ResArcanaState) -> str:
        return "choose a discovery set"

    def label(self, game: ResArcanaState, move: Move) -> str:
        hand = listed(map(game.name, game.components.hands_by_mage[move.piece]))
        return f"Play the {game.name(move.piece)}{f', with {hand}' if hand else ''}"

    def why_not(self, game: ResArcanaState, move: Move) -> Refusal | None:
        if move.verb != "choose" or move.target or move.piece not in game.components.hands_by_mage:
            return None
        return self.because(f"A rival has taken the {game.name(move.piece)}'s set.")


class DealDecks(Step, frozen=True):
    """Fills the newcomers' decks, and begins the others' deal."""

    def run(self, game: ResArcanaState) -> None:
        order = game.clockwise(game.first_player)
        for seat in filter(game.is_newcomer, order):
            player = game.seats[seat]
            player.deck = _unbox(game, game.components.setup.deck - len(player.hand))
        game.push(*_deal(game, tuple(seat for seat in order if not game.is_newcomer(seat))))


def _deal(game: ResArcanaState, seats: Seats) -> list[Step]:
    setup = game.components.setup
    for seat in seats:
        mages = game.boxed_mages
        game.seats[seat].mages, game.boxed_mages = mages[: setup.mages], mages[setup.mages :]
        dealt = game.seats[seat].mages
        game.emit("got-mages", seat, "", "box", "mages", len(dealt), pieces=dealt, hidden=PIECES)
    choices = [ChooseMage(seat) for seat in seats]
    if game.options["setup"] != "draft" or len(seats) < 2:
        for seat in seats:
            game.seats[seat].deck = _unbox(game, setup.deck)
        return [DrawHands(seats), *choices]
    half = setup.deck // 2
    if game.options["draft-pass"] == "left":
        packs = DealPacks(seats, setup.deck - half, True), DealPacks(seats, half, True)
        return [*packs, *choices, DrawHands(seats)]
    packs = DealPacks(seats, setup.deck - half, True), DealPacks(seats, half, False)
    return [*packs, DrawHands(seats), *choices]


class DrawHands(Step, frozen=True):
    seats: Seats

    def run(self, game: ResArcanaState) -> None:
        for seat in self.seats:
            game.seats[seat].deck = game.shuffled(game.seats[seat].deck)
            game.draw(seat, game.components.setup.hand)


class DealPacks(Step, frozen=True):
    seats: Seats
    size: int
    left: bool

    def run(self, game: ResArcanaState) -> None:
        for seat in self.seats:
            pack = game.seats[seat].pack = _unbox(game, self.size)
            game.emit("got-pack", seat, "", "box", "pack", len(pack), pieces=pack, hidden=PIECES)
        way = "left" if self.left else "right"
        game.emit("dealt-packs", amount=self.size, detail=way, reveals=True)
        picks = [*map(ChooseDraft, self.seats), PassPacks(self.seats, self.left)]
        game.push(*picks * self.size)


class PassPacks(Step, frozen=True):
    seats: Seats
    left: bool

    def run(self, game: ResArcanaState) -> None:
        packs = {seat: game.seats[seat].pack for seat in self.seats}
        for index, seat in enumerate(self.seats):
            giver = self.seats[(index + (-1 if self.left else 1)) % len(packs)]
            pack = game.seats[seat].pack = packs[giver]
            if size := len(pack):
                game.emit(
                    "got-pack", seat, "", "pack", "pack", size, "", pack, other=giver, hidden=PIECES
                )
        if packs[self.seats[0]]:
            game.emit("passed-packs", detail="left" if self.left else "right", reveals=True)


class Draft(Step, frozen=True):
    seat: int
    card: str

    def run(self, game: ResArcanaState) -> None:
        player = game.seats[self.seat]
        player.pack = without(player.pack, self.card)
        player.deck += (self.card,)
        game.emit("drafted", self.seat, self.card, "pack", "deck", hidden=PIECE)


class ChooseDraft(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "the-draft"
    simultaneous: ClassVar[bool] = True

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        for card in game.seats[self.seat].pack:
            yield Offer(Move("draft", card), Draft(self.seat, card), private=True)

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def secrecy(self, game: ResArcanaState) -> Secrecy:
        return "curtain"

    def prompt(self, game: ResArcanaState) -> str:
        return "draft one artifact from the pack"


class KeepMage(Step, frozen=True):
    seat: int
    mage: str

    def run(self, game: ResArcanaState) -> None:
        player = game.seats[self.seat]
        game.boxed_mages += without(player.mages, self.mage)
        player.mages = (self.mage,)
        game.emit("kept-mage", self.seat, self.mage, hidden=PIECE)


class ChooseMage(ResArcanaQuestion, frozen=True):
    rule: ClassVar[str] = "setting-up"
    simultaneous: ClassVar[bool] = True

    def options(self, game: ResArcanaState) -> Iterator[Offer]:
        for mage in game.seats[self.seat].mages:
            yield Offer(Move("keep", mage), KeepMage(self.seat, mage), private=True)

    def may_skip(self, game: ResArcanaState) -> bool:
        return True

    def secrecy(self, game: ResArcanaState) -> Secrecy:
        return "curtain"

    def prompt(self, game: ResArcanaState) -> str:
        return "choose your mage"


class RevealMages(Step, frozen=True):
    def run(self, game: ResArcanaState) -> None:
        for seat, player in enumerate(game.seats):
            if player.mages:
                _reveal_mage(game, seat, was_secret=True)
