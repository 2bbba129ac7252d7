"""The log of Argent: a method for each kind of event. One that returns "" is seen but not read.

A card goes between the zones `deck`, `offer`, `shown`, `legendary`, `bell-tower`, `office`,
`discards`, `secrets`, and a room's pool, which goes by the room's tile. `goods` are what `seat`
gains or pays.

In an event about a Mage, `piece` is its kind, `other` its owner and `numbers` its `MageView.id`.
`source` and `target` are a spot, `office`, `ward` or `supply`, and `pieces` the ids of the room
sides at those two places. In an event about a whole room, `detail` is the id of its side.
"""

from tablewright.engine.events import Event
from tablewright.engine.narration import Line, Narrator, heading, notice
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted, listed
from tablewright.games.argent.card_text import amount, mage_name, titled
from tablewright.games.argent.components import ArgentComponents, Room
from tablewright.games.argent.notation import APPRENTICE, OFFICE, space_named, voter_place

_TIE_BREAKS = {
    "": "",
    "mark": ", who marked the Voter",
    "influence": ", who has more IP",
    "arrival": ", who reached their IP first",
}
_FORGOING = {
    "": " by choice",
    "no-badge": ", having no Badge for it",
    "cannot-pay": ", being unable to pay for it",
    "useless": ", which has nothing to give",
}
_MISSES = {"wound": "wounds", "banish": "banishes", "push": "pushes", "move": "moves"}


def kind_words(kind: str) -> str:
    """`Sorcery Mage`, `temporary neutral Mage`, `Apprentice`."""
    if kind == APPRENTICE:
        return "Apprentice"
    colour = kind.removeprefix("temp-")
    return f"{'temporary ' * (colour != kind)}{mage_name(colour)} Mage"


def place_words(room: Room, place: str) -> str:
    """`Guilds 2`, `the shadow of Guilds 2`, `the Great Hall`. The ward goes by its room."""
    if place == OFFICE:
        return "the Office"
    number, _, shadow = place.removeprefix(f"{room.tile}-").partition("-")
    if room.hall or not number.isdigit():
        return f"the {room.name}"
    slot = f"{room.name} {'bed ' if room.ward else ''}{number}"
    return f"the shadow of {slot}" if shadow else slot


def _who(seat: int | None) -> str:
    assert seat is not None
    return WHO[seat]


def _did(event: Event, deed: str) -> str:
    return f"{_who(event.seat)} {deed}."


def _mage(event: Event) -> str:
    whose = "their" if event.other == event.seat else f"{_who(event.other)}'s"
    return f"{whose} {kind_words(event.piece)}"


def _goods(event: Event) -> str:
    return listed(amount(count, good) for good, count in event.goods)


class ArgentNarrator(Narrator):
    components: ArgentComponents

    def _name(self, card: str) -> str:
        return self.components.cards[card].name

    def _card(self, card: str) -> str:
        """Its name in a sentence, where a Mask takes an article."""
        return f"the {self._name(card)}" if card in self.components.masks else self._name(card)

    def _names(self, event: Event) -> str:
        return listed(map(self._name, event.pieces))

    def _place(self, side: str, place: str) -> str:
        return place_words(self.components.rooms[side], place) if side else "the Office"

    def _source(self, event: Event) -> str:
        return self._place(event.pieces[0], event.source)

    def _target(self, event: Event) -> str:
        return self._place(event.pieces[1], event.target)

    # Phases and turns

    def tell_stood(self, event: Event) -> str:
        return _did(event, f"stands as {self._name(event.piece)}")

    def tell_began_phase(self, event: Event) -> str:
        """`detail` is `draft` or `marks`."""
        return ""

    def tell_began_round(self, event: Event) -> Line:
        return heading(f"Round {event.amount}: {_who(event.seat)} begins.")

    def tell_turn(self, event: Event) -> str:
        return ""

    def tell_began_fast_action(self, event: Event) -> str:
        """It opens the sentence that follows."""
        while self._upcoming:
            self._told.append(following := self._upcoming.popleft())
            worded = self._word(following)
            if text := worded if isinstance(worded, str) else worded.text:
                return f"Fast Action: {text}"
        return _did(event, "takes a Fast Action")

    def tell_began_resolution(self, event: Event) -> Line:
        return notice("Errands are over, and the rooms resolve.")

    def tell_reached_room(self, event: Event) -> str:
        return ""

    def tell_ended_round(self, event: Event) -> str:
        """The locks come off the rooms in `pieces`."""
        return ""

    def tell_readied(self, event: Event) -> str:
        """The exhausted cards in `pieces` and the spent Badges are ready again."""
        return ""

    def tell_restocked_bells(self, event: Event) -> str:
        return ""

    def tell_reset_marker(self, event: Event) -> str:
        return ""

    def tell_rang(self, event: Event) -> Line:
        """`amount` cards are left in the Bell Tower."""
        last = "" if event.amount else ", the last card,"
        return notice(_did(event, f"takes {self._name(event.piece)}{last} from the Bell Tower"))

    def tell_bought_bell(self, event: Event) -> str:
        return _did(
            event, f"pays {_who(event.other)} {_goods(event)} for {self._name(event.piece)}"
        )

    def tell_gained_actions(self, event: Event) -> str:
        return _did(event, f"gains {counted(event.amount, 'extra Action')}")

    def tell_claimed_first(self, event: Event) -> str:
        return ""

    def tell_set_gains(self, event: Event) -> str:
        """`detail` is `ask` or `take`."""
        return ""

    # Goods and rooms

    def tell_gained(self, event: Event) -> str:
        """`source` is the slot concerned, if any. `detail` names the good, for a gain of 0."""
        if event.goods:
            return _did(event, f"gains {_goods(event)}")
        cause = f" from {self._card(event.cause)}" if event.cause else ""
        return _did(event, f"gains {amount(0, event.detail)}{cause}")

    def tell_paid(self, event: Event) -> str:
        return _did(event, f"pays {_goods(event)}")

    def tell_paid_for(self, event: Event) -> str:
        return _did(event, f"pays {_goods(event)} for {self._name(event.cause)}")

    def tell_spent(self, event: Event) -> str:
        return ""

    def tell_stole(self, event: Event) -> str:
        return _did(event, f"steals {_goods(event)} from {_who(event.other)}")

    def tell_siphoned(self, event: Event) -> str:
        return _did(event, f"gains {_goods(event)} by its power")

    def tell_changed_badges(self, event: Event) -> str:
        """`amount` is negative for a loss."""
        badges = "a Badge" if abs(event.amount) == 1 else _goods(event)
        return _did(event, f"{'earns' if event.amount > 0 else 'loses'} {badges}")

    def tell_collected(self, event: Event) -> str:
        paid = {"": "", "badge": " with a Badge", "spare-badge": " with the Temporary Badge"}
        return _did(event, f"collects {self._place(event.cause, event.source)}{paid[event.detail]}")

    def tell_forwent(self, event: Event) -> str:
        """`detail` is why, unless the seat simply prefers the IP."""
        return _did(
            event, f"forgoes {self._place(event.cause, event.source)}{_FORGOING[event.detail]}"
        )

    def tell_chose_room(self, event: Event) -> str:
        return _did(event, f"chooses the {self._name(event.detail)}")

    def tell_locked(self, event: Event) -> str:
        return _did(event, f"locks the {self._name(event.detail)}")

    def tell_stargazed(self, event: Event) -> str:
        return _did(event, f"takes space {space_named(event.target) + 1} of the track")

    # Mages

    def tell_enrolled(self, event: Event) -> str:
        return ""

    def tell_recruited(self, event: Event) -> str:
        if event.piece == APPRENTICE:
            return _did(event, "gains the Archmage's Apprentice")
        return _did(event, f"takes a {kind_words(event.piece)}")

    def tell_placed(self, event: Event) -> str:
        article = "the" if event.piece == APPRENTICE else "a"
        return _did(event, f"places {article} {kind_words(event.piece)} in {self._target(event)}")

    def tell_wounded(self, event: Event) -> str:
        return _did(event, f"wounds {_mage(event)} in {self._source(event)}")

    def tell_banished(self, event: Event) -> str:
        return _did(event, f"banishes {_mage(event)} in {self._source(event)}")

    def tell_moved(self, event: Event) -> str:
        return _did(
            event, f"moves {_mage(event)} from {self._source(event)} to {self._target(event)}"
        )

    def tell_missed(self, event: Event) -> str:
        """The harm `detail` found no target, or was given none."""
        means = f" with {self._card(event.cause)}" if event.cause else ""
        return _did(event, f"{_MISSES[event.detail]} nobody{means}")

    def tell_began_shove(self, event: Event) -> str:
        """The Mage is `placed` once the foe's Mage in `target` has been moved aside."""
        return ""

    def tell_shadowed(self, event: Event) -> str:
        return ""

    def tell_settled_harm(self, event: Event) -> str:
        """It is too late to react for the Mages in `numbers`."""
        return ""

    def tell_sacrificed(self, event: Event) -> str:
        return _did(event, f"sends {_mage(event)} to the Infirmary")

    def tell_took_bed(self, event: Event) -> str:
        return _did(event, f"takes {self._target(event)}")

    def tell_healed(self, event: Event) -> str:
        return _did(event, f"heals {_mage(event)}")

    def tell_rearranged(self, event: Event) -> str:
        """A `made-way` follows if another Mage stood there."""
        others = self.join(lambda later: later.kind == "made-way")
        swap = "".join(f", changing places with {_mage(other)}" for other in others)
        return _did(event, f"moves {_mage(event)} to {self._target(event)}{swap}")

    def tell_made_way(self, event: Event) -> str:
        return ""

    def tell_swapped_mage(self, event: Event) -> str:
        """`detail` is its new kind."""
        return _did(event, f"swaps a {kind_words(event.piece)} for a {kind_words(event.detail)}")

    def tell_changed_owner(self, event: Event) -> str:
        """One of a pair. `target` is the new owner."""
        both = [event, *self.join(lambda later: later.kind == event.kind)]
        return _did(event, f"makes {listed(map(_mage, both))} trade owners")

    def tell_returned(self, event: Event) -> str:
        return ""

    def tell_vanished(self, event: Event) -> str:
        return ""

    # Spells

    def tell_learned(self, event: Event) -> str:
        return _did(event, f"learns {self._name(event.piece)}")

    def tell_advanced(self, event: Event) -> str:
        """`amount` is the number of the new level."""
        book = self.components.books[event.piece]
        return _did(event, f"unlocks {book.levels[event.amount - 1].name} in {book.name}")

    def tell_declined_book(self, event: Event) -> str:
        return _did(event, f"discards {self._name(event.piece)}")

    def tell_discarded_book(self, event: Event) -> str:
        """The book leaves the Office of `other`, who gets its INT back."""
        return _did(event, f"puts {_who(event.other)}'s {self._name(event.piece)} under the deck")

    def tell_cast(self, event: Event) -> str:
        """`piece` is the level, and `source` its book."""
        price = f" for {_goods(event)}" if event.goods else ""
        return _did(event, f"casts {self._name(event.piece)}{price}")

    def tell_took_toll(self, event: Event) -> str:
        return _did(event, f"gets {event.amount} of that Mana")

    def tell_enchanted(self, event: Event) -> str:
        """The card `piece` has a lasting effect, until `detail`."""
        return ""

    def tell_expired(self, event: Event) -> str:
        return ""

    def tell_triggered(self, event: Event) -> str:
        return ""

    # Cards and Masks

    def tell_dealt_offer(self, event: Event) -> str:
        """The offer of the deck `detail` goes under it, and `pieces` are the new one."""
        return ""

    def tell_renewed_offers(self, event: Event) -> str:
        self.join(lambda later: later.kind == "dealt-offer")
        return "The three offers are dealt afresh."

    def tell_redealt(self, event: Event) -> str:
        [dealt] = self.join(lambda later: later.kind == "dealt-offer")
        return _did(event, f"redeals the Vault offer: {self._names(dealt)}")

    def tell_refilled(self, event: Event) -> str:
        return f"{self._name(event.piece)} joins the offer."

    def tell_stocked(self, event: Event) -> str:
        return f"Revealed in the {self._name(event.detail)}: {self._names(event)}."

    def tell_bought(self, event: Event) -> str:
        return _did(event, f"buys {self._name(event.piece)}")

    def tell_drafted(self, event: Event) -> str:
        return _did(event, f"drafts {self._name(event.piece)}")

    def tell_drew(self, event: Event) -> str:
        return _did(event, f"draws {self._card(event.piece)}")

    def tell_revealed(self, event: Event) -> str:
        return _did(event, f"reveals {self._names(event)}")

    def tell_took(self, event: Event) -> str:
        return _did(event, f"takes {self._name(event.piece)}")

    def tell_looked(self, event: Event) -> str:
        seen = self._names(event) if event.pieces else counted(event.amount, "Supporter")
        return _did(event, f"looks at {seen}")

    def tell_kept_secret(self, event: Event) -> str:
        which = f": {self._name(event.piece)}" if event.piece else ""
        return _did(event, f"gains a Secret Supporter{which}")

    def tell_put_under(self, event: Event) -> str:
        return ""

    def tell_used(self, event: Event) -> str:
        return _did(event, f"uses {self._card(event.piece)}")

    def tell_reacted(self, event: Event) -> str:
        return _did(event, f"reacts with {self._name(event.piece)}")

    def tell_exhausted(self, event: Event) -> str:
        return ""

    def tell_used_up(self, event: Event) -> str:
        return ""

    def tell_refreshed(self, event: Event) -> str:
        return _did(event, f"refreshes {self._name(event.piece)}")

    def tell_recovered(self, event: Event) -> str:
        return _did(event, f"takes {self._name(event.piece)} back from the discard pile")

    def tell_traded(self, event: Event) -> str:
        """A book or Mask, for the one in `target`. Books end exhausted, at level 1."""
        theirs = f"{_who(event.other)}'s {self._name(event.target)}"
        return _did(event, f"trades {self._card(event.piece)} for {theirs}")

    def tell_dealt_masks(self, event: Event) -> str:
        return f"Masks on offer: {self._names(event)}."

    def tell_wore(self, event: Event) -> str:
        return _did(event, f"puts on {self._card(event.piece)}")

    def tell_discarded_mask(self, event: Event) -> str:
        return _did(event, f"discards {self._card(event.piece)}")

    def tell_took_off(self, event: Event) -> str:
        return ""

    # Voters

    def tell_marked(self, event: Event) -> str:
        """`pieces` holds the Voter's id, for those who may know it."""
        deed = f"marks Voter {voter_place(event.piece) + 1}"
        for voter in map(self.components.voters.__getitem__, event.pieces):
            deed += f", {voter.title}" if voter.face_up else f": {voter.name}, {voter.title}"
        return _did(event, deed)

    def tell_gave_mark(self, event: Event) -> str:
        return _did(event, f"gives {_who(event.other)} a Mark")

    def tell_named_voter(self, event: Event) -> str:
        return _did(event, f"names Voter {voter_place(event.piece) + 1}")

    def tell_began_election(self, event: Event) -> Line:
        return heading("The election")

    def tell_unveiled(self, event: Event) -> str:
        """A wild Secret Supporter comes out, to be given a department."""
        return ""

    def tell_named_department(self, event: Event) -> str:
        return _did(event, f"counts {self._name(event.piece)} for {titled(event.detail)}")

    def tell_showed_secrets(self, event: Event) -> str:
        return _did(event, f"had the secret support of {self._names(event)}")

    def tell_voted(self, event: Event) -> str:
        """`pieces` holds the Voter's id, `numbers` the counts, and `detail` the tie-break."""
        voter = self.components.voters[event.pieces[0]]
        counts = ", ".join(f"{WHO[seat]} {count}" for seat, count in enumerate(event.numbers))
        vote = "abstains" if event.seat is None else f"votes for {WHO[event.seat]}"
        return f"{voter.name}, {voter.title} ({counts}), {vote}{_TIE_BREAKS[event.detail]}."

    def tell_game_over(self, event: Event) -> str:
        return ""
