"""A player's area: name, fame, suns, and five rows of tiles with what they would score."""

from collections.abc import Iterator

from msgspec import Struct

from tablewright.engine.wording import signed
from tablewright.games.ra.notation import PASSED
from tablewright.games.ra.view import PlayerView, RaTable
from tablewright.ui.boards.ra.faces import GOLD, RowFace, SunFace, TileFace
from tablewright.ui.boards.ra.sprites import Pieces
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


class PlayerArea(SeatArea[Pieces, RaTable, PlayerView]):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box)
        inside = box.inset(7, 5)
        if box.w >= 2 * _WIDE - 100:
            card, body = inside.cut_left(170, 6)
            yield from self._card(card.inset(6, 4))
        else:
            heading, body = inside.cut_top(min(34, max(24, box.h * 0.125)), 2)
            yield from self._heading(heading)
        if box.w >= _WIDE:
            upper, lower = body.inset(0, 2).rows(2, 5)
            first, rest = upper.cut_left(upper.w * 0.56, 5)
            trays = [first, *rest.cut_left(rest.w * 0.42, 5), *lower.cut_left(lower.w * 0.39, 5)]
        else:
            trays = body.rows(len(ROWS), 2)
        for row, tray in zip(ROWS, trays, strict=True):
            yield from self._row(row, tray, captioned=box.w >= _WIDE)

    def _heading(self, box: Box) -> Iterator[Sprite]:
        fame, rest = box.cut_right(96, 4)
        status, name = rest.cut_right(76 if self._status() else 0, 2)
        yield from self._identity(name, status.centred(status.w, 20))
        laurel, number = fame.cut_left(24, 2)
        yield from self._fame(laurel, *number.cut_left(30), 20)

    def _card(self, box: Box) -> Iterator[Sprite]:
        name, rest = box.at_most(h=160).cut_top(32, 8)
        status, fame = rest.cut_bottom(26, 6)
        yield from self._identity(name, status.centred(120, 24))
        change, fame = fame.cut_bottom(22)
        laurel, number = fame.centred(124, min(fame.h, 54)).cut_left(54, 8)
        yield from self._fame(laurel, number, change, 44)

    def _identity(self, name: Box, status: Box) -> Iterator[Sprite]:
        yield self.name_plate(name)
        if words := self._status():
            chip = Chip(words, GOLD, "#2b1c04") if self.deciding else Chip(words, edge="#50ffffff")
            yield Sprite(self.part("status"), status, chip)

    def _status(self) -> str:
        auction = self.table.auction
        if auction and self.seat in auction.bids:
            sun = auction.bids[self.seat]
            return "Passed" if sun == PASSED else f"Bid {sun}"
        if self.deciding:
            return "Bids now" if auction else "To play"
        if not self.player.suns and not self.view.result:
            return "No suns"
        return "Yet to bid" if auction else ""

    def _fame(self, laurel: Box, number: Box, change: Box, size: int) -> Iterator[Sprite]:
        hidden = self.pieces.hides_fame(self.seat)
        lines = ["Hidden until the end of the game."] if hidden else self._fame_lines()
        due = self.player.projected_total
        if not self.view.result:
            parts = ", ".join(f"{name} {signed(fame)}" for name, fame in self.player.due.items())
            lines.append(f"If the epoch ended now: {signed(due)} ({parts}).")
        about = About("Fame", tuple(lines))
        yield Sprite(self.part("laurel"), laurel, Icon("laurels", GOLD), about=about)
        fame = Label("?" if hidden else str(self.player.fame), size, GOLD, bold=True)
        yield Sprite(self.part("fame"), number, fame, about=about)
        if not self.view.result:
            roomy = change.w > 100
            words = f"{signed(due)} if it ended now" if roomy else signed(due)
            colour = "#ffa494" if due < 0 else "#a6f0b4"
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
        shelf = tray.inset(8, 3).cut_top(17)[1] if captioned else tray.inset(3, 1).cut_right(34)[1]
        suns = [*self.player.suns, *self.player.spent] if row is ROWS[0] else []
        kinds = [tile for kind in row.kinds for tile in self.pieces.components.of_kind[kind]]
        count = len(suns) + len(kinds)
        size = min(shelf.h, 84, max(24, shelf.w / max(count, 1) - 3))
        spots = shelf.spread(count, size, size, max(4, size * 0.16))
        for sun, spot in zip(suns, spots, strict=False):
            yield from self._sun(sun, spot.inset(size * 0.04))
        for tile, spot in zip(kinds, spots[len(suns) :], strict=True):
            yield from self._stack(tile, spot, shelf.right if len(kinds) == 1 else spot.right)

    def _stack(self, tile: str, spot: Box, limit: float) -> Iterator[Sprite]:
        """Each kind of tile has its printed place. One that has a row to itself is fanned out."""
        component, count = self.pieces.components.tiles[tile], self.player.tiles.get(tile, 0)
        about = self.pieces.board.about(component)
        yield Sprite(f"{self.key}-{tile}-place", spot, Slot(component.emblem), about=about)
        if not count:
            return
        fanned = count if limit > spot.right else 1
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
            )

    def _sun(self, sun: int, spot: Box) -> Iterator[Sprite]:
        auction, spent = self.table.auction, sun in self.player.spent
        if auction and auction.bids.get(self.seat) == sun:
            return
        state = "Face down: it cannot be bid until the next epoch." if spent else "Can be bid."
        hidden = spent and self.pieces.hides_fame(self.seat)
        key, face = f"sun-{sun}", SunFace(0 if hidden else sun, spent)
        about = About("A spent sun" if hidden else f"Sun {sun}", (state,), Picture(face, 90, 90))
        yield Sprite(key, spot, face, self.named(key), about, self.at_hand, corner=spot.w / 2)
