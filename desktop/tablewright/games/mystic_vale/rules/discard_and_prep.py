"""The Discard and Prep phases."""

from tablewright.engine.moves import Move, Refusal
from tablewright.engine.steps import Decision, Offer, Step
from tablewright.games.mystic_vale.crafting import NO_CARD, Power
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARDS, DONE, card_names
from tablewright.games.mystic_vale.rules import market, refusals
from tablewright.games.mystic_vale.rules.abilities import (
    OpenPowers,
    fresh_powers,
    power_of,
    trigger,
    use_label,
    use_offers,
)
from tablewright.games.mystic_vale.rules.rescues import offer_rescue, rescues, show_on_deck
from tablewright.games.mystic_vale.rules.sleeving import sleeve
from tablewright.games.mystic_vale.state import Player, ValeState, without

_LAPSING = ("mana", *SPIRITS, "growth", "guardians")


def discard_powers(game: ValeState, player: Player) -> tuple[Power, ...]:
    """The abilities of this turn's Discard phase. A vale that was just bought has none yet."""
    powers = tuple(game.powers_at(player, "discard"))
    if powers and game.vales_bought and game.components.setup.new_vales_wait_for_prep:
        for ability in game.components.estates[player.estate[-game.vales_bought :]].abilities.get(
            "discard", ()
        ):
            powers = without(powers, Power(*ability))
    return powers


class EndHarvest(Step, frozen=True):
    """What is unspent vanishes, and the purchases are sleeved."""

    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        if game.events is not None:
            guardians = len(game.guarded) + len(player.lent_guardians)
            if any(left := (player.mana, *player.spirits, player.growth, guardians)):
                game.emit("lapsed", self.seat, goods=zip(_LAPSING, left, strict=True))
        # Listed before sleeving, since a new advancement does nothing in the turn it is bought.
        if powers := discard_powers(game, player):
            game.agenda.append(OpenPowers(self.seat, powers))
        player.mana = player.extra_buys = player.growth = game.vales_bought = 0
        player.mana_owed = player.raised_limit = 0
        player.price_cuts = player.lent_guardians = ()
        player.spirits = [0, 0, 0, 0]
        earmarks = game.earmarks
        game.phase, game.powers, game.earmarks, game.guarded = "discard", (), (), ()
        for earmark in earmarks:
            card, host = CARDS[earmark.card], player.cards[earmark.card].layers
            game.emit("sleeved", self.seat, earmark.overlay, target=card, pieces=host)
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
        if game.events is not None:
            cleared = card_names(player.field)
            game.emit("cleared", self.seat, "", "field", "discards", pieces=cleared)
        player.discards += player.field
        player.field, player.used = [], ()
        game.phase, game.powers = "prep", ()
        if (turned := market.refill(game, game.open_rows)) and game.events is not None:
            shown = () if game.night and game.stack_is_face_down else turned
            game.emit("refilled", target="commons", amount=len(turned), pieces=shown, reveals=True)
        last = game.last_turn
        if last is None or self.seat in map(game.seat_at, range(game.turn + 1, last + 1)):
            game.agenda.append(Prep(self.seat))


class Prep(Step, frozen=True):
    """Plays cards up to the brink. It breaks off for a card's abilities, and then goes on."""

    seat: int

    def run(self, game: ValeState) -> None:
        seat, player = self.seat, game.seats[self.seat]
        table, cards, field = game.components.sums, player.cards, player.field
        brink = game.components.setup.spoil_at - 1
        if game.phase == "setup" and game.components.setup.first_prep_ignores_totem:
            brink += game.components.estates[player.estate].net_decay
        if player.on_deck == NO_CARD:
            player.on_deck = game.draw(seat)
        card, decay, told = player.on_deck, game.net_decay(player), len(field)
        while decay < brink and card != NO_CARD:
            if "played" in table[cards[card]].abilities and (
                powers := fresh_powers(game, seat, card, "played")
            ):
                self._emit_laid(game, field[told:])
                field.append(card)
                player.on_deck, layers = NO_CARD, cards[card].layers
                game.emit("played", seat, CARDS[card], "deck", "field", pieces=layers, reveals=True)
                game.agenda.append(self)
                trigger(game, seat, powers)
                return
            field.append(card)
            if not player.deck:
                # These came down before the reshuffle.
                self._emit_laid(game, field[told:])
                told = len(field)
            if (card := game.draw(seat)) != NO_CARD:
                decay += table[cards[card]].net_decay
        player.on_deck = card
        self._emit_laid(game, field[told:])
        if decay > brink and card != NO_CARD and game.phase == "prep" and rescues(game, seat):
            show_on_deck(game, seat)
            game.agenda.append(ResumePrep(seat))
            offer_rescue(game, seat)
        elif game.events is not None:
            _emit_prepared(game, seat, decay)

    def _emit_laid(self, game: ValeState, cards: list[int]) -> None:
        if cards and game.events is not None:
            game.emit("laid", self.seat, "", "deck", "field", pieces=card_names(cards))


class ResumePrep(Step, frozen=True):
    """Follows the offer of a rescue. A player who was not rescued has spoiled the next turn."""

    seat: int

    def run(self, game: ValeState) -> None:
        player = game.seats[self.seat]
        if game.is_spoiling(player):
            _emit_prepared(game, self.seat, game.net_decay(player))
        else:
            game.agenda.append(Prep(self.seat))


def _emit_prepared(game: ValeState, seat: int, decay: int) -> None:
    player = game.seats[seat]
    card, size = player.on_deck, (len(player.field),)
    name, layers = ("", ()) if card == NO_CARD else (CARDS[card], player.cards[card].layers)
    game.emit(
        "prepared", seat, name, "deck", "on-deck", decay, pieces=layers, numbers=size, reveals=True
    )
