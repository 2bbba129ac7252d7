"""The commons: the open one in full, and the waiting one of Equinox folded."""

from collections.abc import Iterator

from tablewright.engine.views import View
from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.components import FIRST_VALE_ROW
from tablewright.games.mystic_vale.view import Commons, ValeTable
from tablewright.ui.boards.mystic_vale.faces import Border, OverlayFace, Tile, ValeFace, price_tag
from tablewright.ui.boards.mystic_vale.sprites import Pieces
from tablewright.ui.boards.mystic_vale.symbols import EquinoxToken, InReach, Pool, Price
from tablewright.ui.painting.faces import Chip, Label, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite

WAITING = "waiting"
_HEADING, _GAP, _GROUP_GAP = 17, 6, 14


def _groups(line: Box, counts: list[int], widest: float) -> list[list[Box]]:
    """Places in one line, with more room between groups than within them."""
    gaps = _GAP * (sum(counts) - len(counts)) + _GROUP_GAP * (len(counts) - 1)
    w = min(widest, (line.w - gaps) / max(1, sum(counts)))
    x, groups = line.x + (line.w - gaps - w * sum(counts)) / 2, []
    for count in counts:
        groups.append([Box(x + i * (w + _GAP), line.y, w, line.h) for i in range(count)])
        x += count * (w + _GAP) - _GAP + _GROUP_GAP
    return groups


def token_line(view: View, commons: Commons) -> str:
    if view.table.first is None:
        return "Its tokens are not dealt yet"
    return f"{'Active' if commons.active else 'Waiting'}: {view.seats[commons.holder].name}"


class CommonsArea:
    """With a `prefix` it is the opened copy of the waiting commons."""

    def __init__(self, pieces: Pieces, view: View, focus: int, prefix: str = "") -> None:
        self.pieces, self.view, self.prefix = pieces, view, prefix
        self.table: ValeTable = view.table
        self.commons = self.table.commons[bool(prefix)]
        buyer = self.table.actor
        self.buyer_panel = "" if buyer is None else f"panel-{buyer}"
        # Prices are greyed for the player at the mouse, while this commons is theirs to buy from.
        own_turn = buyer == focus and not prefix and self.table.phase in ("planting", "harvest")
        self.affordable = self.table.players[focus].affordable if own_turn else None

    def sprites(self, box: Box, folded: bool) -> Iterator[Sprite]:
        """`folded` puts the waiting commons in a corner of this one."""
        commons, rows = self.commons, self.commons.rows or ()
        yield Sprite(f"{self.prefix}border", box, Border(commons.name))
        inside = box.inset(9, 0).cut_bottom(6)[1].cut_top(1)[1]
        upper, lower = inside.cut_top((inside.h - 2 * _HEADING) * 0.605 + _HEADING, 1)
        upper, lower = upper.cut_top(_HEADING)[1], lower.cut_top(_HEADING)[1]
        counts = [len(self.table.supply), *map(len, rows[:FIRST_VALE_ROW])]
        supply, *groups = _groups(upper, counts, upper.h * 0.8)
        yield from self._supply(supply)
        corner, lower = lower.cut_right(250 if commons.name else 150, 10)
        groups += _groups(lower, [*map(len, rows[FIRST_VALE_ROW:])], lower.h * 1.6)
        for level, (row, places) in enumerate(zip(rows, groups, strict=False)):
            yield from self._row(level, row, places)
        corner = Box(corner.x, corner.y - _HEADING + 5, corner.w, corner.h + _HEADING - 5)
        yield from self._corner(corner, folded)

    def _heading(self, key: str, places: list[Box], text: str) -> Sprite:
        first = places[0]
        box = Box(first.x + 23, first.y - _HEADING, places[-1].right - first.x - 46, _HEADING)
        return Sprite(f"{self.prefix}{key}", box, Label(text, 13, "#e6dcc0", "centre", bold=True))

    def _supply(self, places: list[Box]) -> Iterator[Sprite]:
        if places:
            yield self._heading("supply", places, "Always for sale")
        for (ware, left), place in zip(self.table.supply.items(), places, strict=True):
            key = f"{self.prefix}pile-{ware}"
            if not left:
                yield Sprite(key, place, Slot(text="Used up"), ware)
                continue
            values, slot = self.pieces.advancement(ware)
            carry = Picture(OverlayFace(values, slot), place.w, place.h)
            face, about = OverlayFace(values, slot, min(left, 4)), self.pieces.abouts[ware]
            yield Sprite(key, place, face, ware, about, movable=True, carry=carry)
            yield self._price(key, ware, place, rides="")
            middle = place.rows(3)[1 if slot == 2 else 2]
            yield Sprite(f"{key}-left", middle.centred(48, 19), Chip(f"{left} left", "#70000000"))

    def _row(self, level: int, row: tuple[str, ...], places: list[Box]) -> Iterator[Sprite]:
        if not places:
            return
        is_vale, left = level >= FIRST_VALE_ROW, self.table.decks[level]
        kind = f"Level {level - FIRST_VALE_ROW + 1} vales" if is_vale else f"Level {level + 1}"
        deck = f"deck-of-row-{level}"
        yield self._heading(
            deck, places, f"{kind} · {f'{left} in the deck' if left else 'deck empty'}"
        )
        for index, (ware, place) in enumerate(zip(row, places, strict=True)):
            yield Sprite(
                f"{self.prefix}place-{level}-{index}", place, Slot("oak-leaf" * (not ware))
            )
            if not ware:
                continue
            key = f"{self.prefix}{self.commons.name}-{level}-{index}-{ware}"
            yield Sprite(
                key,
                place,
                ValeFace(self.pieces.box.vales[ware])
                if is_vale
                else OverlayFace(*self.pieces.advancement(ware)),
                ware,
                self.pieces.abouts[ware],
                movable=True,
                kin="" if self.prefix else ware,
                origin="" if self.prefix or self.commons.name else deck,
                exit="" if self.prefix or self.commons.name else self.buyer_panel,
            )
            if not is_vale:
                yield self._price(key, ware, place, rides=key)
            elif self.affordable and ware in self.affordable and self.table.phase == "planting":
                mark = Box(place.x - 5, place.y + 12, 19, 19)
                yield Sprite(f"{key}-means", mark, InReach(), rides=key)

    def _price(self, key: str, ware: str, place: Box, rides: str) -> Sprite:
        cost, discount = self.pieces.box.overlays[ware].cost, self.table.discount
        dear = self.affordable is not None and ware not in self.affordable and not discount
        face = Price(max(0, cost - discount * (not self.prefix)), dear)
        return Sprite(
            f"{key}-price", price_tag(place, self.pieces.box.overlays[ware].slot), face, rides=rides
        )

    def _corner(self, box: Box, folded: bool) -> Iterator[Sprite]:
        table, commons = self.table, self.commons
        pool, rest = box.cut_right(76, 6) if commons.name else (box, box)
        ending = "When it is empty, play goes on until all have had equally many turns."
        lines = [f"{counted(table.pool, 'VP token')} left.", ending]
        if table.conclaves:
            names = (self.pieces.box.conclaves[key].name for key in table.conclaves)
            lines.append(f"The conclaves in this game: {listed(names)}.")
        yield Sprite(
            f"{self.prefix}pool", pool, Pool(table.pool), about=About("VP pool", (*lines,))
        )
        if table.turns_left is not None and not self.view.result:
            text = f"{counted(table.turns_left, 'turn')} more" if table.turns_left else "Last turn"
            banner = Box(pool.cx - 43, pool.bottom - 21, 86, 20)
            yield Sprite(f"{self.prefix}ending", banner, Chip(text, "#b3231d", "#ffffff"))
        if commons.name:
            own, other = rest.cut_top(34, 2) if folded else (rest.centred(rest.w, 40), rest)
            yield from self._title(f"{self.prefix}open", commons, own)
            if folded:
                yield from self.waiting(other)

    def _title(self, key: str, commons: Commons, box: Box) -> Iterator[Sprite]:
        token, words = box.cut_left(min(box.h, 32), 5)
        name, state = words.cut_top(box.h * 0.54)
        yield Sprite(f"{key}-token", token, EquinoxToken(commons.name == "Night", commons.active))
        yield Sprite(f"{key}-name", name, Label(f"{commons.name} commons", 15, title=True))
        yield Sprite(f"{key}-state", state, Label(token_line(self.view, commons), 13, "#e6dcc0"))

    def waiting(self, box: Box) -> Iterator[Sprite]:
        """The other commons, dimmed: a strip if the box is wide, else a corner."""
        other, wide = self.table.commons[1], box.w > 600
        hint = "Click to look at it." if other.rows else "It travels face down between night turns."
        about = About(f"{other.name} commons", ("Not for sale in this turn.", hint))
        opens = WAITING if other.rows else ""
        yield Sprite(WAITING, box, Border(other.name), about=about, opens=opens, corner=10)
        inside = box.inset(6, 5 if wide else 3)
        title, rest = inside.cut_left(170, 6) if wide else inside.cut_top(30, 1)
        yield from self._title(WAITING, other, title.centred(title.w, min(title.h, 36)))
        if other.rows is None:
            text = f"A face-down stack of {other.size}"
            yield Sprite("stack", rest, Label(text, 13, "#c9cdf0", "centre"))
            return
        wares = [ware for row in other.rows for ware in row if ware]
        places = (
            rest.grid(len(wares), 80, rest.h, 3) if wide else rest.grid(len(wares), 18, 14, 1.5)
        )
        for index, (ware, place) in enumerate(zip(wares, places, strict=True)):
            yield Sprite(
                f"waiting-{index}",
                place,
                Tile(self.pieces.box.bearers[ware], for_sale=True),
                about=self.pieces.abouts[ware] if wide else None,
                opens=WAITING,
                dim=wide,
            )
