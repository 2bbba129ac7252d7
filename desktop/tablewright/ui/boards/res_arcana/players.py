"""The area of the player at the mouse: components in play, pool, hand, deck and discards."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.wording import counted, listed
from tablewright.games.res_arcana.components import OWN_DECK
from tablewright.games.res_arcana.essences import (
    ESSENCES,
    NAMES,
    NOTHING,
    minus,
    saved_by,
    worded,
    worded_choice,
)
from tablewright.games.res_arcana.view import InPlay, PlayerView, ResArcanaTable
from tablewright.ui.boards.res_arcana.faces import (
    NARROWEST,
    WIDEST,
    Back,
    MiniFace,
    art_box,
    line_boxes,
)
from tablewright.ui.boards.res_arcana.panels import choice_chip, discovery_sets, spread
from tablewright.ui.boards.res_arcana.picker import WIDTH, attack, picker
from tablewright.ui.boards.res_arcana.sprites import Pieces
from tablewright.ui.boards.res_arcana.symbols import (
    FIRST_PLAYER,
    GOLD_LEAF,
    POINTS,
    Heap,
    Income,
    Token,
    Tokens,
)
from tablewright.ui.painting.faces import Chip, Face, Label, Plate, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.table.board import SHOW_SECRETS, About, Picture, Sprite
from tablewright.ui.table.seat_area import SeatArea
from tablewright.ui.table.sheet import lifted

_PLATE, _PILE, _APART = 262, 74, 12
_MOST_IN_HAND, _USUAL_IN_PLAY = 8, 11
_TRAY = Plate(("#48000000", "#20000000"), 9, "#1cffffff")
_USABLE = Plate("#38ffc933", 3, "#d97a00", 2)


class Cloth(Face, frozen=True):
    """Where components lie: a dark cloth with a faint magic circle, and gilt corners."""

    def paint(self, ink: Ink, box: Box) -> None:
        _TRAY.paint(ink, box)
        with ink.clipped(box, 9):
            ink.glow(box.centred(box.w * 0.9, box.h * 2.2), "#507a4fc4")
            for share in (1.25, 1.33, 2.3, 2.38, 3.9, 3.98, 5.8):
                ink.shape("circle", box.centred(box.h * share), "", "#16e6bf62")
        for x, dx in ((box.x + 6, 1), (box.right - 6, -1)):
            for y, dy in ((box.y + 6, 1), (box.bottom - 6, -1)):
                ink.line(x, y, x + 26 * dx, y, "#60e6bf62")
                ink.line(x, y, x, y + 26 * dy, "#60e6bf62")
                ink.shape("diamond", Box(x + 7 * dx - 3, y + 7 * dy - 3, 6, 6), "#70e6bf62")


class BaseArea(SeatArea[Pieces, ResArcanaTable, PlayerView]):
    """What the full and the compact area share."""

    def heading(self, box: Box) -> Iterator[Sprite]:
        """Points, name, the First Player token, and whether the player has passed."""
        player, table = self.player, self.table
        seal, rest = box.cut_left(box.h + 4, 8)
        lines = tuple(f"{source}: {points}" for source, points in player.scoring)
        goal = f"A victory check ends the game at {table.goal}."
        about = About(counted(player.points, "victory point"), (*lines, goal))
        yield Sprite(
            self.part("points"), seal.centred(seal.w), POINTS.showing(player.points), about=about
        )
        if self.seat == table.first_player:
            token, rest = rest.cut_right(min(26, box.h), 3)
            worth = counted(self.pieces.components.setup.first_player_points, "point")
            about = About("First Player", (f"Worth {worth}. The first to pass takes it.",))
            yield Sprite("first-player", token.centred(token.w), FIRST_PLAYER, about=about)
        if player.passed and not self.view.result:
            status, rest = rest.cut_right(52, 3)
            chip = Chip("Passed", colour=GOLD_LEAF, edge="#70e6bf62")
            yield Sprite(self.part("passed"), status.centred(status.w, 19), chip)
        yield self.name_plate(rest.centred(rest.w, 24))

    def income(self, box: Box) -> Sprite:
        player = self.player
        parts = [worded(player.income)] * any(player.income)
        parts += [worded_choice(n, kinds) for kinds, n in Counter(player.income_choices).items()]
        about = About(
            "Income", (f"Collected at the start of a round: {listed(parts) or 'nothing'}.",)
        )
        face = Income(player.income, player.income_choices)
        return Sprite(self.part("income"), box, face, about=about)


class PlayerArea(BaseArea):
    def sprites(self, upper: Box, lower: Box, spare: Box) -> Iterator[Sprite]:
        """A question lies beside the cards in play or, where those leave no room, over `spare`."""
        whole, laid = Box(upper.x, upper.y, upper.w, lower.bottom - upper.y), self.table.spread
        yield self.panel(whole)
        if self.deciding and laid and laid.purpose == "choose":
            yield from self._choosing_a_set(whole.inset(5))
            return
        upper, lower = upper.inset(5, 0).cut_top(4)[1], lower.inset(5, 0).cut_bottom(4)[1]
        yield Sprite("area", upper, Cloth(), "area", corner=9)
        plate, rest = lower.cut_left(_PLATE, 6)
        piles, hand = rest.cut_right(2 * _PILE + 22, 0)
        yield from self._plate(plate)
        yield from self._piles(piles)
        yield from self._hand(hand)
        if self.deciding and laid and not self.table.round:
            yield from spread(self.pieces, upper)
            return
        yield from self._secret_mages(upper.inset(9, 4))
        cards = list(self._tableau(upper.inset(9, 4)))
        yield from cards
        if self.deciding and (self.table.picker or self.table.attacker):
            question = picker if self.table.picker else attack
            beside = upper.cut_right(WIDTH)[0].inset(0, 1)
            if all(card.box.right < beside.x for card in cards):
                yield from question(self.pieces, beside)
            elif not self.pieces.frame.opened:
                yield from lifted(question(self.pieces, spare.cut_right(WIDTH)[0].inset(0, -3)))

    def _choosing_a_set(self, box: Box) -> Iterator[Sprite]:
        column, sets = box.cut_left(_PLATE, 6)
        name, words = column.inset(8).at_most(h=170).cut_top(38, 8)
        yield from self.heading(name)
        text = "Click a discovery set: a mage, and the three artifacts that you start with in hand."
        yield Sprite("sets-advice", words, Label(text, 17, "", "centre", wrap=True))
        yield from discovery_sets(self.pieces, sets)

    def _plate(self, box: Box) -> Iterator[Sprite]:
        name, rest = box.at_most(h=170).inset(2, 2).cut_top(34, 3)
        income, pool = rest.cut_bottom(25, 3)
        yield from self.heading(name.inset(2, 0))
        yield self.income(income)
        yield Sprite("pool", pool, _TRAY, "pool", corner=9)
        choosing = self.table.picker if self.deciding else None
        paying = choosing.chosen if choosing and choosing.verb != "gain" else NOTHING
        left = minus(self.player.pool, paying)
        for kind, spot in enumerate(pool.inset(4, 3).columns(len(ESSENCES), 4)):
            about = About(NAMES[kind], (f"{left[kind]} in your pool.",))
            carry = Picture(Token(kind), 34, 34)
            name_ = f"pool:{ESSENCES[kind]}"
            yield Sprite(name_, spot, Heap(kind, left[kind]), name_, about, carry=carry)

    def _piles(self, box: Box) -> Iterator[Sprite]:
        player = self.player
        spots = box.inset(4, 0).spread(2, _PILE, _PILE * 1.36, 12, 0.5)
        deck, discards = (spot.moved(0, -9) for spot in spots)
        for title, spot, count in (
            ("Deck", deck, player.deck_size),
            ("Discards", discards, len(player.discards)),
        ):
            label = Label(f"{title} {count}", 14, "#cdbbee", "centre")
            yield Sprite(f"{title}-label", Box(spot.x - 6, spot.bottom + 5, spot.w + 12, 17), label)
        about = About("Your deck", (f"{counted(player.deck_size, 'card')}. Click to see which.",))
        face = Back(count=player.deck_size) if player.deck_size else Slot(corner=7, text="Empty")
        opens = OWN_DECK if player.secrets else SHOW_SECRETS
        yield Sprite(OWN_DECK, deck, face, OWN_DECK, about, opens=opens)
        about = About("Your discards", ("Drop a card here for Gold or other essences.",))
        empty = Slot("card-discard", 7)
        yield Sprite("discards", discards, empty, "discards", about, opens="discards")
        laid_out = self.table.spread.cards if self.table.spread else ()
        for card in [card for card in player.discards if card not in laid_out][-2:]:
            top = MiniFace(self.pieces.components.cards[card], 0, NOTHING)
            yield structs.replace(self.pieces.card(card, discards), face=top, dim=True)

    def _hand(self, box: Box) -> Iterator[Sprite]:
        secrets, drafting = self.player.secrets, self._drafting()
        count = self.player.deck_size if drafting else self.player.hand_size
        yield Sprite("hand", box, _TRAY if drafting else Plate(""), "hand", corner=9)
        row = box.inset(4, 3)
        held = (secrets.deck if drafting else secrets.hand) if secrets else ()
        zone = ("drafted" if drafting else "hand", self.seat)
        kept = self.pieces.places.of(zone, held) if secrets else range(count)
        spots = _card_spots(row, kept, _MOST_IN_HAND, 6)
        if not count:
            words = "The artifacts that you draft lie here" if drafting else "No cards in hand"
            yield Sprite("hand-empty", row, Label(words, 16, "#70ffffff", "centre"))
        if secrets is None:
            about = About("Face down", ("Click, or press Space, while the others look away.",))
            for index, spot in enumerate(spots):
                key = f"hand-{self.seat}-{index}"
                back = Sprite(key, spot, Back(), about=about, opens=SHOW_SECRETS, origin=OWN_DECK)
                yield structs.replace(back, kin="hand")
        elif drafting:
            yield from map(self.pieces.card, secrets.deck, spots)
        else:
            for card, discount, spot in zip(secrets.hand, secrets.discounts, spots, strict=True):
                # As kin of the backs, cards turn over where they lie; a new one comes off the deck.
                sprite = self.pieces.card(card, spot, card, origin=OWN_DECK)
                yield structs.replace(sprite, kin="hand")
                yield from self._hand_badge(card, discount, spot)

    def _drafting(self) -> bool:
        """Until the hands are drawn, the cards drafted lie in the hand's place."""
        if self.table.spread and self.table.spread.purpose == "choose":
            return False
        return not (self.table.round or self.player.hand_size or self.player.board)

    def _hand_badge(self, card: str, discount: int, spot: Box) -> Iterator[Sprite]:
        art = art_box(self.pieces.components.cards[card], spot)
        saved = saved_by(discount, self.pieces.components.price(card))
        words = [f"−{saved}"] * bool(saved)
        words += ["can pay"] * (Move("place", card) in self.view.moves)
        if words:
            chip = Chip(", ".join(words), "#e0175c36", "#eafff0", "#8ff0b0")
            width = 8 + 5.4 * len(chip.text)
            badge = Box(spot.cx - width / 2, art.bottom - 14, width, 15)
            yield Sprite(f"{card}-badge", badge, chip, rides=card)

    def _secret_mages(self, box: Box) -> Iterator[Sprite]:
        """Until the mages are revealed, their owner sees them where the kept one will lie."""
        mages = self.player.secrets.mages if self.player.secrets else ()
        if not mages:
            return
        *spots, beside = _card_spots(box, range(len(mages) + 1), _USUAL_IN_PLAY, _APART)
        yield from map(self.pieces.card, mages, spots)
        text = "Your mages: you will keep one."
        if len(mages) == 1:
            text = "Your mage is revealed once everyone has chosen."
        words = Label(text, 15, "#cdbbee", wrap=True)
        yield Sprite("mages-advice", Box(beside.x, beside.y, 190, beside.h), words)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        laid = self.pieces.laid_out(self.seat)
        spots = _card_spots(box, [at for at, _ in laid], _USUAL_IN_PLAY, _APART)
        for (_, held), spot in zip(laid, spots, strict=True):
            yield from self._component(held, spot)

    def _component(self, held: InPlay, spot: Box) -> Iterator[Sprite]:
        """A card with one power is clicked anywhere, and one with several on the power's row."""
        card = self.pieces.components.cards[held.card]
        name = f"{card.id}:1 {card.id}" if len(card.powers) == 1 else card.id
        sprite = self.pieces.in_play(held, spot, name)
        collecting = self.deciding and self.table.taking is not None and held.stored != NOTHING
        if collecting:
            sprite = structs.replace(sprite, carry=Picture(Tokens(held.stored), 90, 30))
        yield sprite
        yield from self.pieces.stored_on(held, spot)
        for line, row in line_boxes(card, spot) if len(card.powers) > 1 else ():
            if line.power:
                key, box = f"{card.id}:{line.power}", _leaning(row, spot, sprite.angle)
                useful = (move for move in self.view.moves if move not in self.table.idle)
                usable = any(f"{move.piece}:{move.target}" == key for move in useful)
                face = _USABLE if usable else Face()
                yield Sprite(key, box, face, key, corner=3, angle=sprite.angle, rides=card.id)
        if collecting:
            taken = card.id in (self.table.taking or ())
            chip = choice_chip("to the pool" if taken else "stays", taken)
            badge = Box(spot.cx - 36, spot.y + 25, 72, 17)
            yield Sprite(f"{card.id}-badge", badge, chip, rides=card.id)


def _card_spots(row: Box, places: Sequence[int], room_for: int, gap: float) -> list[Box]:
    """From the left. Cards close up only when the row is full, and then as far as they can."""
    needed = max(places, default=0) + 1
    width = max(NARROWEST, min(WIDEST, row.h * 0.75, (row.w + gap) / room_for - gap))
    count = max(room_for, int((row.w + gap) // (width + gap)))
    if needed > count:
        width, count = NARROWEST, max(needed, int((row.w + gap) // (NARROWEST + gap)))
    spots = row.spread(count, width, min(row.h, width * 1.55), gap)
    return [spots[at] for at in places]


def _leaning(part: Box, card: Box, degrees: float) -> Box:
    """Where a part of a card comes to lie when the card leans."""
    below, angle = part.cy - card.cy, math.radians(degrees)
    return part.moved(-below * math.sin(angle), below * (math.cos(angle) - 1))
