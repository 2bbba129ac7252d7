"""Every kind of event in Mystic Vale, and its sentence in the log.

The zones are a player's `deck`, `on-deck`, `field`, `discards`, `vales` and `reserved`, and the
`commons` of this turn, the `supply`, the VP `pool` and the `box`. Where an event is about one card,
`pieces` is what that card held just before, an overlay or "" for each slot. `cause` is the overlay,
vale or totem whose ability is at work. Decay is counted net of growth.
"""

from tablewright.engine.events import Event
from tablewright.engine.narration import Line, Narrator, heading, notice
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import Card
from tablewright.games.mystic_vale.effects.base import amount_words
from tablewright.games.mystic_vale.notation import RESERVED


def _who(event: Event) -> str:
    assert event.seat is not None
    return WHO[event.seat]


def _amount(event: Event, good: str) -> str:
    """An event leaves out a good of which there is none."""
    return amount_words(dict(event.goods).get(good, 0), good)


def _goods(event: Event) -> str:
    return listed(amount_words(amount, good) for good, amount in event.goods)


class ValeNarrator(Narrator):
    components: MysticValeComponents

    def _name(self, piece: str) -> str:
        return self.components.bearers[piece.removeprefix(RESERVED)].name

    def _card(self, event: Event) -> str:
        return self.components.sums[Card(event.pieces)].title

    # Setting up

    def tell_conclaves(self, event: Event) -> str:
        names = (self.components.conclaves[key].name for key in event.pieces)
        return f"The conclaves: {listed(names)}."

    def tell_few_conclaves(self, event: Event) -> str:
        return f"With fewer than {event.amount} conclaves, rows of the commons may stay short."

    def tell_few_recommended(self, event: Event) -> str:
        return "Few of them are recommended ones, so the game may be long."

    def tell_made_up(self, event: Event) -> str:
        return f"Level 1 is made up with {counted(event.amount, 'card')} from outside them."

    def tell_kept(self, event: Event) -> str:
        """The totems in `pieces` go back to the box."""
        return f"{_who(event)} keeps the {self._name(event.piece)}."

    def tell_starts(self, event: Event) -> str:
        if event.other is None:
            return f"{_who(event)} is the starting player."
        return f"{_who(event)} takes the night tokens, and {WHO[event.other]} the day tokens."

    # Turns

    def tell_round(self, event: Event) -> Line:
        return heading(f"Round {event.amount}")

    def tell_night(self, event: Event) -> Line:
        """`pieces` is the travelling stack, if there is one to turn face up."""
        return heading(f"Night {event.amount}: {_who(event)}")

    def tell_day(self, event: Event) -> Line:
        return heading(f"Day {event.amount}: {_who(event)}")

    def tell_turn(self, event: Event) -> str:
        return ""

    def tell_full_length(self, event: Event) -> Line:
        return notice("The game has run its full length: the last turns begin.")

    def tell_emptied_pool(self, event: Event) -> Line:
        return notice(f"{_who(event)} empties the pool: the last turns begin.")

    def tell_game_over(self, event: Event) -> str:
        return ""

    # Planting

    def tell_pushed(self, event: Event) -> str:
        return f"{_who(event)} pushes {self._card(event)}."

    def tell_turned_up(self, event: Event) -> str:
        """`amount` is the decay that shows with this card."""
        return f"On deck: {self._card(event)}."

    def tell_endangered(self, event: Event) -> Line:
        """`piece` is the fatal card, on deck. `rescued`, `spoiled` or `prepared` settles it."""
        return notice(f"{_who(event)} is about to spoil at {event.amount} decay, but has a rescue.")

    def tell_rescued(self, event: Event) -> Line:
        return notice(f"{_who(event)} is rescued, at {event.amount} decay.")

    def tell_spoiled(self, event: Event) -> Line:
        """`piece` is the fatal card, which stays on deck. The field stays until `cleared`."""
        charged = self.join(lambda later: later.kind == "charged" and not later.cause)
        token = ", but the mana token turns active" if charged else ""
        return notice(f"{_who(event)} spoils at {event.amount} decay: no Harvest this turn{token}.")

    def tell_charged(self, event: Event) -> str:
        """The mana token turns active: by a spoil, if there is no `cause`."""
        return event.cause and f"{self._name(event.cause)} charges {_who(event)}'s mana token."

    # Harvest

    def tell_harvested(self, event: Event) -> str:
        """`goods` includes the mana and spirits that were gained earlier in the turn."""
        goods = {"mana": 0} | dict(event.goods)
        gains = (f"{amount} {'VP' if good == 'vp' else good}" for good, amount in goods.items())
        return f"{_who(event)} harvests {listed(gains)}."

    def tell_spent_token(self, event: Event) -> str:
        return f"{_who(event)} spends the mana token for {_goods(event)}."

    def tell_bought(self, event: Event) -> str:
        """It waits on the card `target` until it is `sleeved`. `goods` is the price paid."""
        return f"{_who(event)} buys {self._name(event.piece)} for {_amount(event, 'mana')}."

    def tell_shifted(self, event: Event) -> str:
        """A purchase moves to another card. Two of these are a swap."""
        return ""

    def tell_claimed(self, event: Event) -> str:
        paid = listed(f"{amount} {spirit}" for spirit, amount in event.goods)
        return f"{_who(event)} buys the vale {self._name(event.piece)} for {paid}."

    # Discard and Prep

    def tell_lapsed(self, event: Event) -> str:
        """`goods` is what was left of this turn's gains, and is lost."""
        return ""

    def tell_sleeved(self, event: Event) -> str:
        return f"{_who(event)} sleeves {self._name(event.piece)} on {self._card(event)}."

    def tell_showed(self, event: Event) -> str:
        return f"{_who(event)} lets the ability of {self._name(event.piece)} show."

    def tell_uncovered(self, event: Event) -> str:
        """The card's covered strips show again, since the one on top of them is gone."""
        return ""

    def tell_cleared(self, event: Event) -> str:
        """`pieces` are the cards of the field."""
        return ""

    def tell_refilled(self, event: Event) -> str:
        """`amount` gaps are filled with `pieces`, which is empty for a face-down stack."""
        if not event.pieces:
            return "The stack is restored."
        return f"New: {listed(map(self._name, event.pieces))}."

    def tell_reshuffled(self, event: Event) -> str:
        return ""

    def tell_laid(self, event: Event) -> str:
        """Prep plays the cards `pieces`, in order: first the on-deck card, if one lay there."""
        return ""

    def tell_played(self, event: Event) -> str:
        """Like `laid`, for a card that Prep stops at because of its ability."""
        return f"{_who(event)} plays {self._card(event)} in Prep."

    def tell_prepared(self, event: Event) -> str | Line:
        """`piece` is on deck, if any is left. `amount` is the decay; `numbers`, the field size."""
        told = f"{_who(event)} prepares a field of {counted(event.numbers[0], 'card')}"
        if event.piece and event.amount >= self.components.setup.spoil_at:
            return notice(f"{told}, and has already spoiled the next turn.")
        return f"{told}."

    # Abilities

    def tell_used(self, event: Event) -> str:
        """Ability number `amount` of the layer, vale or totem `piece`. Its effects follow."""
        return ""

    def tell_gained(self, event: Event) -> str:
        """From the layer, vale or totem `piece`. `detail` names the good, even if it is none."""
        return f"{self._name(event.cause)} gives {_who(event)} {_amount(event, event.detail)}."

    def tell_lost(self, event: Event) -> str:
        return f"{self._name(event.cause)} costs {_who(event)} {_goods(event)}."

    def tell_discounted(self, event: Event) -> str:
        """The layer, vale or totem `piece` takes `amount` off some prices in this Harvest."""
        return ""

    def tell_gave_up(self, event: Event) -> str:
        return f"{_who(event)} puts {self._name(event.piece)} back in the box."

    def tell_shuffled(self, event: Event) -> str:
        return f"{_who(event)} searches the deck, discards nothing and shuffles."

    def tell_given(self, event: Event) -> str:
        """By an ability of seat `other`."""
        return f"{_who(event)} is given {_goods(event)}."

    def tell_traded(self, event: Event) -> str:
        """`goods` is paid."""
        (received,) = self.join(lambda later: later.kind == "received")
        return f"{_who(event)} trades {_goods(event)} for {_goods(received)}."

    def tell_received(self, event: Event) -> str:
        """The second half of `traded`."""
        return ""

    def tell_raised_limit(self, event: Event) -> str:
        """`amount` more advancements may be bought this turn."""
        return ""

    def tell_reserved(self, event: Event) -> str:
        return f"{_who(event)} reserves {self._name(event.piece)}."

    def tell_sacrificed(self, event: Event) -> str:
        """`amount` comes off the next purchase."""
        return f"{_who(event)} sacrifices {self._name(event.piece)}."

    def tell_peeked(self, event: Event) -> str:
        """The others get it without the card."""
        seen = f": {self._card(event)}" if event.piece else ""
        return f"{_who(event)} looks at the top card of the deck{seen}."

    def tell_discarded(self, event: Event) -> str:
        who, card = _who(event), self._card(event)
        if event.source == "on-deck":
            return f"{self._name(event.cause)} discards {who}'s on-deck card: {card}."
        if event.source == "deck":
            return f"{who} discards the top card: {card}."
        return f"{who} discards {card} from the field."

    def tell_searched_out(self, event: Event) -> str:
        return f"{_who(event)} discards {self._card(event)} from the deck and shuffles."

    def tell_guarded(self, event: Event) -> str:
        return f"{_who(event)} adds a guardian to {self._card(event)}."

    def tell_resleeved(self, event: Event) -> str:
        return f"{_who(event)} moves {self._name(event.piece)} to {self._card(event)}."

    def tell_returned(self, event: Event) -> str:
        """The on-deck card goes face down on the deck, to make room for one that is `replanted`."""
        return ""

    def tell_replanted(self, event: Event) -> str:
        return f"{_who(event)} puts {self._card(event)} on deck."
