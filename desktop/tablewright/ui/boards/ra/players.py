"""A player's area: name, fame, suns, and five rows of tiles with what they would score."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from tablewright.engine.seats import Seat
from tablewright.engine.wording import signed
from tablewright.games.ra.notation import PASSED
from tablewright.games.ra.view import PlayerView, RaTable
from tablewright.ui.boards.ra.faces import BAD, GOLD, GOOD, RowFace, SunFace, TileFace
from tablewright.ui.boards.ra.sprites import PIN, Pieces, Settling
from tablewright.ui.painting.faces import Chip, Icon, Label, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite
from tablewright.ui.table.seat_area import SeatArea

_WIDE = 560


class Row(Struct, frozen=True):
    caption: str
    kinds: tuple[str, ...]
    categories: tuple[str, ...]


ROWS = (
    Row("Suns, gods and gold", ("god", "gold"), ("Gods", "Gold", "Suns")),
    Row("Pharaohs", ("pharaoh",), ("Pharaohs",)),
    Row("Niles and floods", ("nile", "flood"), ("River",)),
    Row("Civilization", ("civilization",), ("Civilization",)),
    Row("Monuments", ("monument",), ("Monuments",)),
)


def seating(seats: Sequence[Seat], top: Box, bottom: Box) -> list[tuple[int, Box]]:
    """Clockwise from the first human. Ra has no secrets, so all play from where they sit.

    A lone human has the near side alone; several people share both sides evenly.
    """
    humans = [index for index, seat in enumerate(seats) if seat.controller == "human"]
    near = bottom.columns(len(seats) // 2 if len(humans) > 1 else 1, 8)
    boxes = [near[0], *top.columns(len(seats) - len(near), 8), *reversed(near[1:])]
    first = humans[0] if humans else 0
    return [((first + step) % len(seats), box) for step, box in enumerate(boxes)]


class PlayerArea(SeatArea[Pieces, RaTable, PlayerView]):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        self.deciding &= not isinstance(self.table, Settling)
        yield self.panel(box)
        inside, wide = box.inset(7, 5), box.w >= _WIDE
        if box.w >= 2 * _WIDE - 100:
            card, body = inside.cut_left(190, 6)
            yield from self._card(card.inset(6, 2))
        else:
            heading, body = inside.cut_top(min(32, max(25, box.h * 0.125)), 2)
            fame, name = heading.cut_right(96, 4)
            if wide:
                notes, name = name.cut_right(290, 4)
            else:
                notes, body = body.cut_bottom(20, 3)
            laurel, number = fame.cut_left(24, 2)
            lot, status = notes.at_most(h=21).cut_right(notes.w - 84, 4)
            yield self.name_plate(name.inset(2, 0))
            yield from self._notes(status, lot)
            yield from self._fame(laurel, *number.cut_left(30), 20)
        if wide:
            upper, lower = body.inset(0, 1).rows(2, 4)
            trays = [*upper.columns_by((52, 24, 24), 4), *lower.columns_by((39, 61), 4)]
        else:
            upper, middle, lower = body.rows(3, 3)
            trays = [*upper.columns_by((68, 32), 3), *middle.columns_by((36, 64), 3), lower]
        for row, tray in zip(ROWS, trays, strict=True):
            yield from self._row(row, tray, captioned=wide)

    def _card(self, box: Box) -> Iterator[Sprite]:
        name, rest = box.at_most(h=180).cut_top(30, 2)
        status, rest = rest.cut_bottom(22, 4)
        lot, rest = rest.cut_bottom(22, 4)
        change, fame = rest.cut_bottom(20)
        yield self.name_plate(name)
        yield from self._notes(status.at_most(120), lot)
        laurel, number = fame.centred(124, min(fame.h, 54)).cut_left(54, 8)
        yield from self._fame(laurel, number, change, 44)

    def _notes(self, status: Box, lot: Box) -> Iterator[Sprite]:
        if words := self._status():
            # Outlined, because solid gold is a button.
            colour, edge = (GOLD, GOLD) if self.deciding else ("", "#50ffffff")
            chip = Chip(words, colour=colour, edge=edge)
            yield Sprite(self.part("status"), status, chip)
        if any(self.table.lot) and self.player.suns and self.view.to_move is not None:
            yield self._lot_worth(lot)

    def _lot_worth(self, box: Box) -> Sprite:
        player = self.player
        now, later = player.lot_due, player.lot_total - player.lot_due
        words = f"Lot: {signed(now)} now, {signed(later)} at the end"
        words = words if later else f"Lot: {signed(now)} fame"
        lines = [
            f"{name}: {signed(fame)}{'' if name in player.due else ', after the last epoch'}."
            for name, fame in player.lot_adds.items()
        ] or ["It would change no score yet."]
        aside = "As the tiles lie now. The swap of suns is not counted."
        about = About(f"If {self.pieces.name(self.seat)} wins the lot", (*lines, aside))
        colour = BAD if player.lot_total < 0 else GOOD if player.lot_total else ""
        chip = Chip(words, "#50000000", colour)
        return Sprite(self.part("lot"), box.cut_right(min(box.w, 196))[0], chip, about=about)

    def _status(self) -> str:
        auction = self.table.auction
        if self.view.to_move is None:
            return ""
        if auction and self.seat in auction.bids:
            sun = auction.bids[self.seat]
            return "Passed" if sun == PASSED else f"Bid {sun}"
        if self.deciding:
            return "Bids now" if auction else "To play"
        if not self.player.suns:
            return "No suns"
        return "Yet to bid" if auction else ""

    def _fame(self, laurel: Box, number: Box, change: Box, size: int) -> Iterator[Sprite]:
        hidden = self.pieces.hides_fame(self.seat)
        lines = ["Hidden until the end of the game."] if hidden else self._fame_lines()
        due = self.player.projected_total
        if self.view.to_move is not None:
            parts = ", ".join(f"{name} {signed(fame)}" for name, fame in self.player.due.items())
            lines.append(f"If the epoch ended now: {signed(due)} ({parts}).")
        about = About("Fame", tuple(lines))
        yield Sprite(self.part("laurel"), laurel, Icon("laurels", GOLD), about=about)
        fame = Label("?" if hidden else str(self.player.fame), size, GOLD, bold=True)
        roomy = change.w > 100
        # There the name lies just above.
        pin = (1.1, 0.35) if roomy else None
        yield Sprite(self.part("fame"), number, fame, about=about, pin=pin)
        if self.view.to_move is not None:
            words = f"{signed(due)} if it ended now" if roomy else signed(due)
            colour = BAD if due < 0 else GOOD
            forecast = Label(words, 15, colour, "centre" if roomy else "right", True)
            yield Sprite(self.part("due"), change.inset(4, 0), forecast, about=about)

    def _fame_lines(self) -> list[str]:
        start = self.pieces.components.setup.starting_fame
        return [f"At the start: {start}"] + [
            f"Epoch {epoch}: {signed(sheet.after[self.seat] - sheet.before[self.seat])}"
            for epoch, sheet in enumerate(self.table.sheets, 1)
        ]

    def _row(self, row: Row, tray: Box, captioned: bool) -> Iterator[Sprite]:
        due, projected = self.player.due, self.player.projected
        counted = [name for name in row.categories if name in due]
        score = signed(sum(projected[name] for name in counted or row.categories))
        lines = tuple(
            f"{name}: {signed(projected[name])} "
            + ("if the epoch ended now." if name in due else "but only after the last epoch.")
            for name in row.categories
        )
        face = RowFace(row.caption if captioned else "", score, bool(counted))
        yield Sprite(f"{self.key}-{row.caption}", tray, face, about=About(row.caption, lines))
        shelf = tray.inset(8, 3).cut_top(17)[1] if captioned else tray.inset(3, 2).cut_right(29)[1]
        suns = self._suns() if row is ROWS[0] else []
        kinds = [tile for kind in row.kinds for tile in self.pieces.components.of_kind[kind]]
        count = len(suns) + len(kinds)
        size = min(shelf.h, 84, max(27, shelf.w / max(count, 1) - 3))
        spots = shelf.spread(count, size, size, max(4, size * 0.16))
        if suns:
            # A sun that is won takes the place of the one that paid for it.
            kept = self.pieces.places.of((self.seat, self.table.epoch), [*map(str, suns)])
            for sun, at in zip(suns, kept, strict=True):
                yield from self._sun(sun, spots[at].inset(size * 0.04))
        for tile, spot in zip(kinds, spots[len(suns) :], strict=True):
            yield from self._stack(tile, spot, shelf.right if len(kinds) == 1 else spot.right)

    def _suns(self) -> list[int]:
        """Face up before face down, and highest first, unless that would tell of hidden ones."""
        suns, spent = sorted(self.player.suns, reverse=True), self.player.spent
        hidden = self.pieces.hides_fame(self.seat)
        return [*suns, *(spent if hidden else sorted(spent, reverse=True))]

    def _stack(self, tile: str, spot: Box, limit: float) -> Iterator[Sprite]:
        """Each kind of tile has its printed place. One that has a row to itself is fanned out."""
        component, count = self.pieces.components.tiles[tile], self.player.tiles.get(tile, 0)
        about = self.pieces.board.about(component)
        yield Sprite(f"{self.key}-{tile}-place", spot, Slot(component.emblem), about=about)
        if not count:
            return
        fanned = count if limit > spot.right + spot.w else 1
        line = Box(spot.x, spot.y, limit - spot.x, spot.h)
        names = f"own:{tile}" + (" gods" if component.kind == "god" else "")
        for index, box in enumerate(line.spread(fanned, spot.w, spot.h, -spot.w * 0.2)):
            yield Sprite(
                f"{self.key}-{tile}-{index}",
                box,
                TileFace(component, count) if index == fanned - 1 else TileFace(component, 1, True),
                self.named(names),
                about,
                movable=self.at_hand,
                carry=Picture(TileFace(component), box.w, box.h) if count > 1 else None,
                kin=tile,
                exit="box",
                pin=PIN,
            )

    def _sun(self, sun: int, spot: Box) -> Iterator[Sprite]:
        auction, spent = self.table.auction, sun in self.player.spent
        if auction and auction.bids.get(self.seat) == sun:
            return
        state = "Face down: it cannot be bid until the next epoch." if spent else "Can be bid."
        low = bool(auction and self.seat in auction.to_speak and sun < auction.high_bid)
        if auction and low and not spent:
            state = f"Too low to beat the {auction.high_bid}."
        hidden = spent and self.pieces.hides_fame(self.seat)
        key, face = f"sun-{sun}", SunFace(0 if hidden else sun, spent)
        about = About("A spent sun" if hidden else f"Sun {sun}", (state,), Picture(face, 90, 90))
        yield Sprite(
            key,
            spot,
            face,
            self.named(key),
            about,
            self.at_hand,
            corner=spot.w / 2,
            dim=low and not spent,
            pin=PIN,
        )
