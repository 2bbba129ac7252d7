"""The Discard and Prep phases."""

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.seats import WHO
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import DONE
from tablewright.games.mystic_vale.rules import market, refusals
from tablewright.games.mystic_vale.rules.abilities import (
    OpenPowers,
    fresh_powers,
    power_of,
    trigger,
    use_label,
    use_offers,
)
from tablewright.games.mystic_vale.rules.sleeving import sleeve
from tablewright.games.mystic_vale.state import ValeState


class EndHarvest(Step, frozen=True):
    """What is unspent vanishes, and the purchases are sleeved."""

    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.mana = player.extra_buys = player.growth = game.vales_bought = 0
        player.spirits = [0, 0, 0, 0]
        earmarks = game.earmarks
        game.phase, game.powers, game.earmarks, game.guarded = "discard", (), (), ()
        # Listed before sleeving, since a new advancement does nothing in the turn it is bought.
        if powers := game.powers_at(player, "discard"):
            game.agenda.append(OpenPowers(self.seat, tuple(powers)))
        for earmark in earmarks:
            if game.events is not None:
                host = game.sums(self.seat, earmark.card).title
                game.tell(f"{WHO[self.seat]} sleeves {game.name(earmark.overlay)} on {host}.")
            sleeve(game, self.seat, earmark.card, earmark.overlay)


class Discarding(Decision, frozen=True):
    def offers(self, game: ValeState) -> list[Offer]:
        return [Offer(DONE), *use_offers(game, self.seat, self)]

    def may_skip(self, game: ValeState) -> bool:
        return True

    def prompt(self, game: ValeState) -> str:
        return "use an ability before your field is discarded, or end your turn"

    def label(self, game: ValeState, move: Move) -> str:
        return "End turn" if move == DONE else use_label(game, power_of(game, move))

    def refuse(self, game: ValeState, move: Move) -> Refusal:
        if move.verb == "use":
            return refusals.refuse_use(game, self.seat, move)
        return Refusal(f"There is no more buying or pushing: {self.prompt(game)}.", "discard")


class ClearField(Step, frozen=True):
    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        player.discards += player.field
        player.field, player.used = [], ()
        game.phase, game.powers = "prep", ()
        turned = market.refill(game, game.open_rows)
        if turned and game.events is not None:
            names = listed(map(game.name, turned))
            told = "The stack is restored." if game.stack_is_face_down else f"New: {names}."
            game.tell(told, reveals=True)
        last = game.last_turn
        if last is None or self.seat in map(game.seat_at, range(game.turn + 1, last + 1)):
            game.agenda.append(Prep(self.seat))


class Prep(Step, frozen=True):
    """Plays cards up to the brink. It breaks off for a card's abilities, and then goes on."""

    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        table, cards, field = game.components.sums, player.cards, player.field
        brink = game.components.setup.spoil_at - 1
        if player.on_deck == NO_CARD:
            player.on_deck = game.draw(player)
        card, decay = player.on_deck, game.net_decay(player)
        while decay < brink and card != NO_CARD:
            field.append(card)
            if "played" in table[cards[card]].abilities and (
                powers := fresh_powers(game, self.seat, card, "played")
            ):
                player.on_deck = NO_CARD
                if game.events is not None:
                    title = table[cards[card]].title
                    game.tell(f"{WHO[self.seat]} plays {title} in Prep.", reveals=True)
                game.agenda.append(self)
                trigger(game, self.seat, powers)
                return
            if (card := game.draw(player)) != NO_CARD:
                decay += table[cards[card]].net_decay
        player.on_deck = card
        if game.events is not None:
            told = f"{WHO[self.seat]} prepares a field of {counted(len(field), 'card')}"
            if decay > brink and card != NO_CARD:
                game.tell(f"{told}, and has already spoiled the next turn.", "notice", True)
            else:
                game.tell(f"{told}.", reveals=True)
