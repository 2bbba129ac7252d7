"""The commons: the open one in full, and the waiting one of Equinox folded."""

from collections.abc import Collection, Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.components import FIRST_VALE_ROW
from tablewright.games.mystic_vale.view import Commons
from tablewright.ui.boards.mystic_vale.faces import Border, OverlayFace, ValeFace, price_tag
from tablewright.ui.boards.mystic_vale.sprites import Pieces
from tablewright.ui.boards.mystic_vale.symbols import IN_REACH, EquinoxToken, Pool, Price
from tablewright.ui.boards.mystic_vale.tiles import Tile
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


def centre(
    pieces: Pieces, box: Box, folded: bool = False, waiting: bool = False
) -> Iterator[Sprite]:
    """The open commons, or the `waiting` one. `folded` puts the waiting one in a corner."""
    commons = pieces.commons[waiting]
    rows = commons.rows or ()
    yield Sprite("border", box, Border(commons.name))
    inside = box.inset(9, 0).cut_bottom(6)[1].cut_top(1)[1]
    upper, lower = inside.cut_top((inside.h - 2 * _HEADING) * 0.605 + _HEADING, 1)
    upper, lower = upper.cut_top(_HEADING)[1], lower.cut_top(_HEADING)[1]
    counts = [len(pieces.table.supply), *map(len, rows[:FIRST_VALE_ROW])]
    supply, *groups = _groups(upper, counts, upper.h * 0.8)
    yield from _supply(pieces, commons, supply)
    corner, lower = lower.cut_right(250 if commons.name else 150, 10)
    groups += _groups(lower, [*map(len, rows[FIRST_VALE_ROW:])], lower.h * 1.6)
    for level, (row, places) in enumerate(zip(rows, groups, strict=False)):
        yield from _row(pieces, commons, level, row, places)
    corner = Box(corner.x, corner.y - _HEADING + 5, corner.w, corner.h + _HEADING - 5)
    yield from _corner(pieces, commons, corner, folded)


def _heading(key: str, places: list[Box], text: str) -> Sprite:
    first = places[0]
    box = Box(first.x + 23, first.y - _HEADING, places[-1].right - first.x - 46, _HEADING)
    return Sprite(key, box, Label(text, 13, "#e6dcc0", "centre", bold=True))


def _supply(pieces: Pieces, commons: Commons, places: list[Box]) -> Iterator[Sprite]:
    if places:
        yield _heading("supply", places, "Always for sale")
    for (ware, left), place in zip(pieces.table.supply.items(), places, strict=True):
        key = f"pile-{ware}"
        if not left:
            yield Sprite(key, place, Slot(text="Used up"), ware)
            continue
        values, slot = pieces.advancement(ware)
        carry = Picture(OverlayFace(values, slot), place.w, place.h)
        face, about = OverlayFace(values, slot, min(left, 4)), pieces.abouts[ware]
        yield Sprite(key, place, face, ware, about, movable=True, carry=carry)
        yield _price(pieces, commons, key, ware, place, rides="")
        middle = place.rows(3)[1 if slot == 2 else 2]
        yield Sprite(f"{key}-left", middle.centred(48, 19), Chip(f"{left} left", "#70000000"))


def _row(
    pieces: Pieces, commons: Commons, level: int, row: tuple[str, ...], places: list[Box]
) -> Iterator[Sprite]:
    if not places:
        return
    is_vale, left = level >= FIRST_VALE_ROW, pieces.table.decks[level]
    kind = f"Level {level - FIRST_VALE_ROW + 1} vales" if is_vale else f"Level {level + 1}"
    deck = f"deck-of-row-{level}"
    yield _heading(deck, places, f"{kind} · {f'{left} in the deck' if left else 'deck empty'}")
    for index, (ware, place) in enumerate(zip(row, places, strict=True)):
        yield Sprite(f"place-{level}-{index}", place, Slot("oak-leaf" * (not ware)))
        if not ware:
            continue
        key = f"{commons.name}-{level}-{index}-{ware}"
        vale = pieces.components.vales.get(ware)
        face = ValeFace(vale) if vale else OverlayFace(*pieces.advancement(ware))
        origin, exit = ("", "") if commons.name else (deck, f"seat-{pieces.table.actor}")
        about = pieces.abouts[ware]
        sprite = Sprite(key, place, face, ware, about, True, kin=ware, origin=origin, exit=exit)
        # Over its corner, a pin would hide the row's heading.
        yield structs.replace(sprite, pin=(0.95, 0.36))
        if not is_vale:
            yield _price(pieces, commons, key, ware, place, rides=key)
        elif ware in (_affordable(pieces, commons) or ()) and pieces.table.phase == "planting":
            mark = Box(place.x - 5, place.y + 12, 19, 19)
            yield Sprite(f"{key}-means", mark, IN_REACH, rides=key)


def _affordable(pieces: Pieces, commons: Commons) -> Collection[str] | None:
    """Prices are greyed for the player at the mouse, while this commons is theirs to buy from."""
    table, focus = pieces.table, pieces.frame.focus
    own_turn = table.actor == focus and table.phase in ("planting", "harvest")
    return table.players[focus].affordable if own_turn and commons is table.commons[0] else None


def _price(pieces: Pieces, commons: Commons, key: str, ware: str, place: Box, rides: str) -> Sprite:
    overlay, discount = pieces.components.overlays[ware], pieces.table.discount
    affordable = _affordable(pieces, commons)
    dear = affordable is not None and ware not in affordable and not discount
    cut_prices = {} if affordable is None else pieces.table.players[pieces.frame.focus].cut_prices
    cost = cut_prices.get(ware, overlay.cost)
    face = Price(max(0, cost - discount * (commons is pieces.table.commons[0])), dear)
    return Sprite(f"{key}-price", price_tag(place, overlay.slot), face, rides=rides)


def _corner(pieces: Pieces, commons: Commons, box: Box, folded: bool) -> Iterator[Sprite]:
    table = pieces.table
    pool, rest = box.cut_right(76, 6) if commons.name else (box, box)
    ending = "When it is empty, play goes on until all have had equally many turns."
    lines = [f"{counted(table.pool, 'VP token')} left.", ending]
    if table.conclaves:
        names = (pieces.components.conclaves[key].name for key in table.conclaves)
        lines.append(f"The conclaves in this game: {listed(names)}.")
    yield Sprite("pool", pool, Pool(table.pool), about=About("VP pool", (*lines,)))
    if table.turns_left is not None and not pieces.view.result:
        text = f"{counted(table.turns_left, 'turn')} more" if table.turns_left else "Last turn"
        banner = Box(pool.cx - 43, pool.bottom - 21, 86, 20)
        yield Sprite("ending", banner, Chip(text, "#b3231d", "#ffffff"))
    if commons.name:
        own, other = rest.cut_top(34, 2) if folded else (rest.centred(rest.w, 40), rest)
        yield from _title(pieces, "open", commons, own)
        if folded:
            yield from waiting_commons(pieces, other)


def _title(pieces: Pieces, key: str, commons: Commons, box: Box) -> Iterator[Sprite]:
    token, words = box.cut_left(min(box.h, 32), 5)
    name, state = words.cut_top(box.h * 0.54)
    yield Sprite(f"{key}-token", token, EquinoxToken(commons.name == "Night", commons.active))
    yield Sprite(f"{key}-name", name, Label(f"{commons.name} commons", 15, title=True))
    text = "Its tokens are not dealt yet"
    if commons is pieces.table.commons[0] and pieces.table.actor is not None:
        text = f"Now: {pieces.name(pieces.table.actor)}"
    elif commons is pieces.commons[0] and commons is not pieces.table.commons[0]:
        text = "For your next turn"
    elif pieces.table.first is not None:
        text = f"Next: {pieces.name(commons.holder)}"
    yield Sprite(f"{key}-state", state, Label(text, 13, "#e6dcc0"))


def waiting_commons(pieces: Pieces, box: Box) -> Iterator[Sprite]:
    """The other commons: a strip if the box is wide, else a corner."""
    other, wide = pieces.commons[1], box.w > 600
    hint = "Click to look at it." if other.rows else "It travels face down between night turns."
    about = About(f"{other.name} commons", ("Day and night turns each buy from their own.", hint))
    opens = WAITING if other.rows else ""
    yield Sprite(WAITING, box, Border(other.name), about=about, opens=opens, corner=10)
    inside = box.inset(6, 5 if wide else 3)
    title, rest = inside.cut_left(170, 6) if wide else inside.cut_top(30, 1)
    yield from _title(pieces, WAITING, other, title.at_most(h=36))
    if other.rows is None:
        text = f"A face-down stack of {other.size}"
        yield Sprite("stack", rest, Label(text, 13, "#c9cdf0", "centre"))
        return
    if not wide:
        text = f"Click to see its {counted(other.size, 'card')}"
        yield Sprite("stack", rest, Label(text, 13, "#e6dcc0", "centre"))
        return
    # A gap keeps its place, so that a purchase shifts nothing.
    wares = [ware for row in other.rows for ware in row]
    places = rest.grid(len(wares), 80, rest.h, 3)
    for index, (ware, place) in enumerate(zip(wares, places, strict=True)):
        if ware:
            tile, about = Tile(pieces.components.bearers[ware], for_sale=True), pieces.abouts[ware]
            key, idle = f"waiting-{index}-{ware}", other is not pieces.table.commons[0]
            yield Sprite(key, place, tile, about=about, opens=WAITING, dim=idle)
