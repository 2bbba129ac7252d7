"""Ra's events, and the log's words for them. None holds a secret.

The places are `bag`, `lot`, `track` (of Ra tiles), `board` (where bids lie), `centre` and `box`,
and each player's `tiles`, `suns` (face up) and `spent` (face down).
"""

from collections import Counter

from tablewright.engine.events import Event
from tablewright.engine.narration import Line, Narrator, heading, notice
from tablewright.engine.seats import WHO
from tablewright.engine.wording import listed, signed
from tablewright.games.ra.components import RaComponents


class RaNarrator(Narrator):
    components: RaComponents

    def tell_epoch(self, event: Event) -> Line:
        """Epoch number `amount` begins."""
        return heading(f"Epoch {self.components.epoch_title(event.amount)}")

    def tell_turn(self, event: Event) -> str:
        return ""

    def tell_drew(self, event: Event) -> str:
        """`numbers` holds the space of the lot, counting from 0."""
        return f"{_who(event)} draws {self._name(event.piece)}."

    def tell_drew_ra(self, event: Event) -> Line:
        """`numbers` holds the space of the track. `detail` is `last` if that fills it."""
        if event.detail == "last":
            return notice(f"{_who(event)} draws the last Ra, so the epoch ends at once.")
        return notice(f"{_who(event)} draws Ra! An auction begins.")

    def tell_invoked(self, event: Event) -> Line:
        """`detail` is the kind of auction: `voluntary` or `full`."""
        return notice(f"{_who(event)} invokes Ra! An auction begins.")

    def tell_played_god(self, event: Event) -> Line:
        """The god `cause`, just discarded, takes `piece` from the lot's space in `numbers`."""
        return notice(f"{_who(event)} plays a god and takes {self._name(event.piece)}.")

    def tell_bid(self, event: Event) -> str:
        return f"{_who(event)} bids {event.amount}."

    def tell_passed(self, event: Event) -> str:
        return f"{_who(event)} passes."

    def tell_cannot_bid(self, event: Event) -> str:
        """No face-up sun beats the high bid, `amount`."""
        return f"{_who(event)} cannot beat the {event.amount}."

    def tell_bid_returned(self, event: Event) -> str:
        return ""

    def tell_won_lot(self, event: Event) -> Line:
        """`pieces` are won for a bid of `amount`. `took-sun` and `paid-sun` follow."""
        took, _ = self.join(lambda following: following.kind in ("took-sun", "paid-sun"))
        tiles = (self._name(tile) + f" ×{n}" * (n > 1) for tile, n in Counter(event.pieces).items())
        prize = listed([*tiles, f"sun {took.amount}"])
        return notice(f"{_who(event)} pays the {event.amount} and wins {prize}.")

    def tell_took_sun(self, event: Event) -> str:
        return ""

    def tell_paid_sun(self, event: Event) -> str:
        return ""

    def tell_unsold(self, event: Event) -> Line:
        """Nobody bid. A full lot has `pieces`, which go to the box."""
        if event.pieces:
            return notice("Nobody bids, so the full lot goes to the box.")
        return notice("Nobody bids, so the lot stays.")

    def tell_disaster(self, event: Event) -> str:
        """The disaster `piece` strikes whoever took it, for up to `amount` tiles, and is boxed."""
        return ""

    def tell_lost(self, event: Event) -> str:
        return f"{_who(event)} loses {self._name(event.piece)} to the {self._name(event.cause)}."

    def tell_out_of_suns(self, event: Event) -> str:
        return "Every sun is spent, so the epoch ends."

    def tell_cleared(self, event: Event) -> str:
        """What lay in the lot or on the track goes to the box, as the epoch ends."""
        return ""

    def tell_scored(self, event: Event) -> str:
        """`goods` has each category that is not 0, named as on the sheet, and `amount` their sum.

        `numbers` are the epoch, the fame before, and the fame after the floor at zero.
        """
        epoch = event.numbers[0]
        if self.options.get("hide-fame") == "on" and epoch < self.components.setup.epochs:
            return f"{_who(event)} scores in secret for epoch {epoch}."
        return f"{_who(event)} scores {signed(event.amount)} for epoch {epoch}."

    def tell_discarded(self, event: Event) -> str:
        """`pieces` are a god that is played, or the tiles that do not outlast the epoch."""
        return ""

    def tell_suns_turned_up(self, event: Event) -> str:
        return ""

    def tell_game_over(self, event: Event) -> str:
        return ""

    def _name(self, tile: str) -> str:
        return self.components.tiles[tile].name


def _who(event: Event) -> str:
    assert event.seat is not None
    return WHO[event.seat]
