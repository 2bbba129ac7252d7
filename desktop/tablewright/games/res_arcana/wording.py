"""The kinds of event in Res Arcana, and their words in the log.

A place is a card's id, `supply`, `centre`, `monument-deck`, `box`, `announced` (where a card lies
while it is paid for), or a seat's `pool`, `board`, `hand`, `deck`, `discards`, `pack` or `mages`.
"""

from collections.abc import Iterable

from tablewright.engine.events import Event
from tablewright.engine.narration import Line, Narrator, heading, notice
from tablewright.engine.seats import WHO
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import MONUMENT_DECK, ResArcanaComponents
from tablewright.games.res_arcana.essences import mix_in, worded


class Deed(Line, frozen=True):
    """A clause without its subject: `gains 2 Elan`. A seat's deeds in a row make one sentence."""


def _who(seat: int | None) -> str:
    assert seat is not None
    return WHO[seat]


def _essences(*events: Event) -> str:
    return worded(mix_in(good for event in events for good in event.goods))


class ResArcanaNarrator(Narrator):
    components: ResArcanaComponents

    def lines(self, events: Iterable[Event], reader: int | None) -> list[Line]:
        lines: list[Line] = []
        subject = None
        for line in super().lines(events, reader):
            seat = line.events[0].seat if isinstance(line, Deed) else None
            if seat is None:
                lines.append(line)
            elif seat != subject:
                lines.append(Line(f"{WHO[seat]} {line.text}.", line.cue, line.events))
            else:
                last = lines[-1]
                text = f"{last.text[:-1]}, {line.text}."
                lines[-1] = Line(text, last.cue, last.events + line.events)
            subject = seat
        return lines

    def _name(self, card: str) -> str:
        return self.components.cards[card].name

    def _names(self, event: Event, joiner: str = "and") -> str:
        return listed(map(self._name, event.pieces), joiner)

    def _silent(self, event: Event) -> str:
        return ""

    # Setting up.

    def tell_first_player(self, event: Event) -> str:
        return f"{_who(event.seat)} is the First Player."

    def tell_got_set(self, event: Event) -> str:
        return f"{_who(event.seat)} gets a discovery set: {self._names(event)}."

    # `amount` secret `pieces`. A pack comes from the box, or from seat `other`.
    tell_got_mages = tell_got_pack = _silent

    def tell_dealt_packs(self, event: Event) -> str:
        return f"Packs of {event.amount} are dealt, to be passed {event.detail}."

    def tell_passed_packs(self, event: Event) -> str:
        return "The packs are passed on."

    def tell_drafted(self, event: Event) -> str:
        return f"{_who(event.seat)} drafts {self._name(event.piece) if event.piece else 'a card'}."

    def tell_kept_mage(self, event: Event) -> str:
        deed = f"keeps the {self._name(event.piece)}" if event.piece else "chooses a mage"
        return f"{_who(event.seat)} {deed}."

    def tell_revealed_mage(self, event: Event) -> str:
        return f"{_who(event.seat)} is the {self._name(event.piece)}."

    # Rounds and turns.

    def tell_round(self, event: Event) -> Line:
        return heading(f"Round {event.amount}")

    tell_turn = tell_game_over = _silent
    # Between rounds, a seat's turned `pieces`.
    tell_straightened_all = _silent
    # The seat does not react to a victory check, or pays or places nothing for `cause`.
    tell_declined = _silent

    def tell_passed(self, event: Event) -> Line:
        return Deed("passes")

    def tell_took_token(self, event: Event) -> Line:
        """`other` held the First Player token, and may be the same seat."""
        return Deed(f"{'keeps' if event.other == event.seat else 'takes'} the First Player token")

    def tell_returned_item(self, event: Event) -> Line:
        """Always followed by `took-item`."""
        (taken,) = self.join(lambda later: later.kind == "took-item")
        return Deed(f"swaps {self._name(event.piece)} for {self._name(taken.piece)}")

    def tell_took_item(self, event: Event) -> Line:
        return Deed(f"takes {self._name(event.piece)}")

    # Collecting.

    # The seat's income follows.
    tell_collecting = _silent
    # What lies on `piece` is to stay there.
    tell_left_stored = _silent

    def tell_took_stored(self, event: Event) -> Line:
        return Deed(f"takes {_essences(event)} off {self._name(event.source)}")

    def tell_collected(self, event: Event) -> Line:
        """The fixed income of one card, `cause`."""
        more = self.join(lambda later: later.kind == "collected" and later.seat == event.seat)
        return Deed(f"collects {_essences(event, *more)}")

    def tell_kept_upright(self, event: Event) -> Line:
        return Deed(f"keeps {self._name(event.piece)} upright")

    # Essences.

    # Part of a choice. Nothing moves until `paid`, `lost`, `gained` or `stored` gives the whole.
    tell_picked_to_pay = tell_picked_to_gain = _silent
    # What lay on `source` when it left play.
    tell_lost_stored = _silent

    def tell_gained(self, event: Event) -> Line:
        """`detail` is `chosen` if the seat picked the kinds, or `discard` for a discarded card."""
        origin = f" from {self._name(event.cause)}" if event.detail == "chosen" else ""
        return Deed(f"gains {_essences(event)}{origin}")

    def tell_paid(self, event: Event) -> Line:
        return Deed(f"pays {_essences(event)}")

    def tell_stored(self, event: Event) -> Line:
        return Deed(f"puts {_essences(event)} on {self._name(event.target)}")

    def tell_spent_stored(self, event: Event) -> Line:
        return Deed(f"removes {_essences(event)} from it")

    def tell_counted(self, event: Event) -> Line:
        """Seat `other` has `amount` of the essence `detail`."""
        return Deed(f"counts {_who(event.other)}'s {event.detail.title()}")

    # Cards.

    def tell_placed(self, event: Event) -> Line:
        """`other` is set if the discards are a rival's."""
        origin = " from the discards" if event.source == "discards" else ""
        if event.other is not None:
            origin = f" from {WHO[event.other]}'s pile"
        return Deed(f"places {self._name(event.piece)}{origin}")

    def tell_claimed(self, event: Event) -> Line:
        origin = " from the monument deck" if event.source == MONUMENT_DECK else ""
        return Deed(f"claims {self._name(event.piece)}{origin}", "notice")

    # The card that was placed or claimed is paid for, and comes into play.
    tell_arrived = _silent

    def tell_turned_up(self, event: Event) -> str:
        return f"{self._name(event.piece)} is turned up."

    def tell_used(self, event: Event) -> Line:
        """`numbers` holds the power's number, and `detail` is its `when`."""
        return Deed(f"uses {self._name(event.piece)}")

    def tell_turned(self, event: Event) -> str | Line:
        """`detail` is `cost` if the card turns for its own power."""
        return "" if event.detail == "cost" else Deed(f"turns {self._name(event.piece)}")

    def tell_straightened(self, event: Event) -> Line:
        return Deed(f"straightens {self._name(event.piece)}")

    def tell_destroyed(self, event: Event) -> Line:
        return Deed(f"destroys {self._name(event.piece)}")

    def tell_discarded(self, event: Event) -> Line:
        return Deed(f"discards {self._name(event.piece)}")

    def tell_shuffled(self, event: Event) -> Line:
        """`pieces` are in the order of the discards, not of the deck."""
        return Deed("shuffles the discards into the deck")

    def tell_drew(self, event: Event) -> str:
        cards = self._names(event) if event.pieces else counted(event.amount, "card")
        return f"{_who(event.seat)} draws {cards}."

    def tell_looked(self, event: Event) -> str:
        where = "the monument deck" if event.source == MONUMENT_DECK else "their deck"
        if event.pieces:
            return f"{_who(event.seat)} sees {self._names(event)} on top of {where}."
        return f"{_who(event.seat)} looks at {counted(event.amount, 'card')} on top of {where}."

    # Only the seat learns of these. `numbers` holds how many cards lie above `piece`.
    tell_put_back = tell_kept_order = _silent

    def tell_reordered(self, event: Event) -> str:
        return f"{_who(event.seat)} leaves {self._names(event, 'and then')} on top."

    # Attacks. After `attacked`, `seat` is a victim and `cause` is the attacking card.

    def tell_attacked(self, event: Event) -> Line:
        """`numbers` are the seats under attack, in the order in which they answer."""
        miss = "" if event.numbers else ", but hits nobody: every rival has passed"
        return notice(f"{self._name(event.piece)} attacks for {event.amount} Life{miss}.")

    # The victim sets out to pay the escape; or must lose `amount` Life, and `lost` follows.
    tell_escaping = tell_hit = _silent

    def tell_lost(self, event: Event) -> Line:
        return Deed(f"loses {_essences(event)}")

    def tell_dodged(self, event: Event) -> Line:
        return Deed("loses no Life")

    def tell_had_nothing(self, event: Event) -> Line:
        return Deed("has nothing to lose")

    # The victory check.

    def tell_bonus(self, event: Event) -> Line:
        return Deed(f"has {counted(event.amount, 'more point')} for this check")

    tell_bonus_ended = _silent

    def tell_victory_check(self, event: Event) -> Line:
        """`numbers` are the seats' points, and `amount` is the goal."""
        totals = ", ".join(f"{WHO[seat]} has {total}" for seat, total in enumerate(event.numbers))
        ends = max(event.numbers) >= event.amount
        verdict = "The game ends." if ends else f"Nobody has {event.amount} yet."
        return notice(f"Victory check: {totals}. {verdict}")
