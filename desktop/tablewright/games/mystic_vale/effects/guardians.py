"""Effects that add a guardian to a card for a while."""

from collections.abc import Iterator

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Offer
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import CARD_NUMBERS, CARDS
from tablewright.games.mystic_vale.rules.abilities import Answer, Asking, Choice
from tablewright.games.mystic_vale.state import ValeState


class AddGuardian(Asking, frozen=True):
    """One field card has one more guardian until Harvest ends."""

    timings = ("harvest", "bought")
    opens_harvest = True
    wording = "give one field card another guardian for this Harvest", "add a guardian"
    face = "+{guardians} on a field card"

    def choice(self) -> type[Choice]:
        return ChooseGuarded


class ChooseGuarded(Choice, frozen=True):
    verb = "guard"

    def options(self, game: ValeState) -> Iterator[Offer]:
        for card in game.seats[self.seat].field:
            yield Offer(Move("guard", CARDS[card]), Guard(self.cause, card))

    def request(self, game: ValeState) -> str:
        return "add a guardian to a field card"

    def option_label(self, game: ValeState, move: Move) -> str:
        return f"Add a guardian to {game.title(self.seat, CARD_NUMBERS[move.piece])}"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        return Refusal("The guardian must go on a card in your field.", "totems")


class Guard(Answer, frozen=True):
    card: int

    def run(self, game: ValeState) -> None:
        seat, card = self.cause.seat, self.card
        game.guarded += (card,)
        layers = game.layers(seat, card)
        game.emit("guarded", seat, CARDS[card], cause=self.cause.card, pieces=layers)


class LendGuardian(Asking, frozen=True):
    """One card in the field or on deck has one more guardian until the Discard phase."""

    timings = ("any-time", "played", "planting", "rescue", "harvest", "bought")
    opens_harvest = True
    wording = (
        "give a card in your field or on deck another guardian for this turn",
        "add a guardian",
    )
    face = "+{guardians} on a card"

    def choice(self) -> type[Choice]:
        return ChooseLentGuardian

    def lack(self) -> str:
        return "a guardian would cancel no decay on any card in your field or on deck"


class ChooseLentGuardian(ChooseGuarded, frozen=True):
    """Against a spoil, only the cards on which it cancels decay are offered."""

    def options(self, game: ValeState) -> Iterator[Offer]:
        player = game.seats[self.seat]
        rescuing = game.is_rescuing(player)
        for card in (*player.field, player.on_deck):
            if card != NO_CARD and (not rescuing or game.guardian_relief(player, card) > 0):
                yield Offer(Move("guard", CARDS[card]), LendTo(self.cause, card))

    def request(self, game: ValeState) -> str:
        return "add a guardian to a card in your field or on deck"

    def objection(self, game: ValeState, move: Move) -> Refusal:
        if game.is_rescuing(game.seats[self.seat]):
            return Refusal("Choose a card on which a guardian cancels decay.", "rescues")
        return Refusal("The guardian must go on a card in your field or on deck.", "abilities")


class LendTo(Answer, frozen=True):
    card: int

    def run(self, game: ValeState) -> None:
        seat, card = self.cause.seat, self.card
        game.seats[seat].lent_guardians += (card,)
        layers = game.layers(seat, card)
        game.emit("guarded", seat, CARDS[card], cause=self.cause.card, pieces=layers)
