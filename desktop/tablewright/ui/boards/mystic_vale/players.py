"""A player's area in full: dials, deck, field, totem and vales."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.designs import SLOTS
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARDS, LAYERS, RESERVED
from tablewright.games.mystic_vale.view import PlayerView, ValeTable
from tablewright.ui.boards.mystic_vale.faces import Band, CardBack, TotemFace, thirds
from tablewright.ui.boards.mystic_vale.gestures import DIAL, OWN
from tablewright.ui.boards.mystic_vale.sprites import Pieces
from tablewright.ui.boards.mystic_vale.symbols import (
    AMBER,
    DANGER,
    MEANINGS,
    DecayMeter,
    Dial,
    EquinoxToken,
    Halo,
    ManaToken,
    pip,
)
from tablewright.ui.boards.mystic_vale.tiles import Tile, reserved_width, worded_width
from tablewright.ui.painting.faces import Chip, Face, Icon, Label, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Picture, Sprite
from tablewright.ui.table.seat_area import SeatArea

SPOIL_ODDS = "spoil-odds"
# A field is laid out for one of these numbers of cards, so that few pushes shift or resize it.
_FIELD_SIZES, _HALF_FIELD_SIZES = (10, 12, 15, 17, 20), (6, 8, 10, 12, 15, 20)
# An area narrower than this shares the bottom of the table.
_FULL_WIDTH = 1000
_TILE, _LEAST_TILE, _WIDEST_TILE = 124, 26, 330


class BaseArea(SeatArea[Pieces, ValeTable, PlayerView]):
    """What the full and the compact area share."""

    @property
    def acting(self) -> bool:
        return self.table.actor == self.seat

    def score(self, box: Box) -> Sprite:
        score = self.player.score
        lines = (f"{category}: {points}" for category, points in score.items())
        about = About(f"{sum(score.values())} VP if the game ended now", tuple(lines))
        face = Dial("vp", sum(score.values()))
        name = self.named(f"{DIAL}vp")
        # A small dial has no room above it, so a change is pinned beyond the figure's corner.
        pin = (1.04, 0.0) if box.h < 30 else None
        return Sprite(self.part("score"), box, face, name, about, corner=box.h / 2, pin=pin)

    def decay(self, box: Box) -> Sprite:
        net, limit = self.player.decay - self.player.growth, self.pieces.components.setup.spoil_at
        about = About(f"Decay {net} of {limit}", ("Less growth, the on-deck card included.",))
        return Sprite(self.part("decay"), box, Dial("decay", net), about=about, corner=box.h / 2)

    def token(self, box: Box) -> Sprite:
        player = self.player
        state = f"Active: spend it in Harvest for {player.token_value} mana."
        about = About("Mana token", (state if player.token else "Spent. A spoil turns it active.",))
        face = ManaToken(player.token, player.token_value)
        return Sprite(self.part("token"), box, face, self.named("token"), about, corner=box.h / 2)

    def marks(self, line: Box) -> tuple[list[Sprite], Box]:
        """The starting mark or the Equinox tokens, from the right, and what is left of the line."""
        found: list[tuple[str, float, Face, About]] = []
        for commons in sorted(self.table.commons, key=lambda commons: commons.name):
            night, name = commons.name == "Night", commons.name
            if self.table.first is None or not name:
                continue
            if commons.began == self.seat:
                about = About(f"Small {name.lower()} token", ("It marks who had the first turn.",))
                found.append((f"small-{name}", 15, EquinoxToken(night), about))
            if commons.holder == self.seat:
                about = About(f"{name} token", ("Active." if commons.active else "Waiting.",))
                found.append((f"large-{name}", line.h, EquinoxToken(night, commons.active), about))
        if self.table.first == self.seat and len(self.table.commons) == 1:
            about = About("Starting player", ("The last round ends just before this seat.",))
            found.append((self.part("first"), 18, Icon("flying-flag", AMBER), about))
        sprites = []
        for key, side, face, about in found:
            place, line = line.cut_right(side, 3)
            sprites.append(Sprite(key, place.centred(side), face, about=about))
        return sprites, line

    def card(self, card: int, box: Box, name: str = "", opens: str = "") -> Sprite:
        face, about = self.pieces.cards[self.player.cards[card], self.colour]
        return Sprite(
            self.part(CARDS[card]),
            box,
            face,
            self.named(name),
            about,
            opens=opens,
            corner=min(6, box.w / 8),
            origin=self.part("deck"),
            exit=self.part("discards"),
        )


class PlayerArea(BaseArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box, self.named("home"))
        header, rest = box.inset(9, 5).cut_top(32, 6)
        estate, cards = rest.cut_bottom(min(52, 39 + (box.h - 232) / 5), 11)
        yield from self._estate(estate)
        if box.w < _FULL_WIDTH:
            yield from self._in_half(header, cards)
            return
        yield from self._header(header)
        deck, cards = cards.cut_left(60, 8)
        on_deck, cards = cards.cut_left(min(96, cards.h * 0.66), 20)
        discards, field = cards.cut_right(54, 6)
        yield from self._piles(deck, discards)
        arrow = Box(on_deck.right + 2, on_deck.cy - 7, 14, 14)
        yield Sprite(self.part("arrow"), arrow, Icon("play-button", "#a0f0b24a"))
        yield from self._field(field, on_deck, _FIELD_SIZES)

    def _in_half(self, header: Box, cards: Box) -> Iterator[Sprite]:
        """With dials alone, and the on-deck card on its deck, so that the field keeps its room."""
        dials = self.player.dials
        for kind, count in reversed([*zip(SPIRITS, dials.spirits, strict=True)]):
            place, header = header.cut_right(52, 2)
            yield self._dial(kind, count, place.inset(0, 2))
        token, header = header.cut_right(28, 3)
        mana, header = header.cut_right(62, 4)
        decay, header = header.cut_right(54, 4)
        score, header = header.cut_right(64, 4)
        marks, who = self.marks(header.inset(0, 4))
        yield from (self.name_plate(who), *marks, self.score(score), self.decay(decay))
        yield from (self._dial("mana", dials.mana, mana), self.token(token))
        on_deck, field = cards.cut_left(min(80, cards.h * 0.6), 8)
        yield Sprite(self.part("deck"), on_deck, CardBack(self.colour), opens=f"deck-{self.seat}")
        yield Sprite(self.part("discards"), field.cut_right(on_deck.w)[0], Face())
        yield from self._field(field, on_deck, _HALF_FIELD_SIZES)

    def _dial(self, kind: str, count: int, place: Box) -> Sprite:
        harvesting = self.acting and self.table.phase == "harvest"
        when = "Left to spend." if harvesting else "What this field would give at Harvest."
        lines = (f"{MEANINGS[kind]}.", *[when] * (kind != "shield"))
        about, name = About(f"{kind.title()}: {count}", lines), self.named(DIAL + kind)
        return Sprite(self.part(kind), place, Dial(kind, count), name, about, corner=16)

    def _header(self, line: Box) -> Iterator[Sprite]:
        player, limit = self.player, self.pieces.components.setup.spoil_at
        who, line = line.cut_left(232, 6)
        marks, who = self.marks(who.inset(0, 2))
        yield self.name_plate(who)
        yield from marks
        place, line = line.cut_left(72, 14)
        yield self.score(place)
        place, line = line.cut_left(196, 6)
        net = player.decay - player.growth
        sum_ = f"{player.decay} decay less {player.growth} growth, the on-deck card included."
        about = About("Net decay", (sum_, f"Turning up a card that makes it {limit} spoils."))
        meter = DecayMeter(net, limit, self.acting and self.table.rescuing)
        yield Sprite(self.part("decay"), place, meter, self.named(f"{DIAL}growth"), about, corner=8)
        place, line = line.cut_left(128, 8)
        yield from self._odds(place)
        counts = {"mana": player.dials.mana} | dict(zip(SPIRITS, player.dials.spirits, strict=True))
        if player.shields:
            counts["shield"] = player.shields
        for kind, count in counts.items():
            place, line = line.cut_left(68 if kind == "mana" else 58, 4)
            yield self._dial(kind, count, place)
            if kind == "mana":
                place, line = line.cut_left(line.h, 12)
                yield self.token(place)
        status = Label(self._status(), 14, AMBER, "right", wrap=True)
        yield Sprite(self.part("status"), line, status)

    def _status(self) -> str:
        table, vp = self.table, self.player.dials.vp
        if self.acting and table.phase == "harvest":
            advancements = counted(table.buys_left, "advancement")
            return f"May buy {advancements} and {counted(table.vale_buys_left, 'vale')}"
        if self.player.rescues:
            return f"{counted(len(self.player.rescues), 'rescue')} ready"
        return f"This field pays {vp} VP" if vp else ""

    def _odds(self, place: Box) -> Iterator[Sprite]:
        player, planting = self.player, not self.acting or self.table.phase == "planting"
        spoiling, cards = player.spoil_odds
        unspoiled = player.decay - player.growth < self.pieces.components.setup.spoil_at
        can_push = planting and player.on_deck != NO_CARD and unspoiled
        if self.pieces.frame.display.get(SPOIL_ODDS) == "on" and can_push and not self.view.result:
            text = f"A push spoils: {spoiling / cards:.0%}" if spoiling else "A push is safe"
            source = "deck" if player.deck else "discard pile"
            lines: tuple[str, ...] = (
                f"{spoiling} of the {counted(cards, 'card')} that your {source} may turn up.",
            )
            if spoiling and player.rescues:
                text = f"A push risks: {spoiling / cards:.0%}"
                lines += ("If one turns up, you can use a rescue.",)
            face = Label(text, 15, DANGER if spoiling else "#a9e88a", bold=True)
            yield Sprite(self.part("odds"), place, face, about=About("Chance of spoiling", lines))

    def _piles(self, deck: Box, discards: Box) -> Iterator[Sprite]:
        player, opens = self.player, "" if self.opened else f"deck-{self.seat}"
        look = ("Click to look through all the cards, in no order.",)
        peeked = player.top != NO_CARD
        back = deck if peeked else deck.at_most(h=104)
        face = CardBack(self.colour, len(player.deck)) if player.deck else Slot("card-draw")
        about = About(f"Deck: {counted(len(player.deck), 'card')}", look)
        yield Sprite(self.part("deck"), back, face, about=about, opens=opens)
        if peeked:
            yield self.card(player.top, deck, "top", opens)
        pile = discards.at_most(h=104)
        about = About(f"Discard pile: {counted(len(player.discards), 'card')}", look)
        name = self.named("discards")
        yield Sprite(self.part("discards"), pile, Slot("card-discard"), name, about, opens=opens)
        if player.discards:
            top = self.pieces.cards[player.cards[player.discards[-1]], self.colour][0]
            yield Sprite(self.part("discarded"), pile.centred(40, 72).moved(0, -6), top, dim=True)
        for key, box, text in (
            ("deck-count", back, f"Deck {len(player.deck)}"),
            ("discard-count", pile, f"Pile {len(player.discards)}"),
        ):
            chip = Box(box.cx - 28, box.bottom - (6 if box is deck else 12), 56, 18)
            yield Sprite(self.part(key), chip, Chip(text, "#e0101a12", edge="#50ffffff"))

    def _field(self, field: Box, on_deck: Box, sizes: tuple[int, ...]) -> Iterator[Sprite]:
        player = self.player
        yield Sprite(self.part("field"), field.inset(-2, -3), Slot(corner=8), self.named("field"))
        yield Sprite(self.part("on-deck"), on_deck, Slot(text="On deck"), self.named("deck-top"))
        places = field.inset(3, 0).spread(len(player.dealt_totems), 330, field.h - 4, 16, 0.5)
        for totem, place in zip(player.dealt_totems, places, strict=True):
            face, about = TotemFace(self.pieces.components.totems[totem]), self.pieces.abouts[totem]
            yield Sprite(totem, place, face, self.named(totem), about, corner=9)
        count = len(player.field)
        size = next((size for size in sizes if size >= count), count)
        gap = 6 if field.w / size >= 85 else 3 if field.w / size >= 60 else 1
        width = min(field.h * 0.7, (field.w - 2 - gap * (size - 1)) / size)
        places = field.inset(1, 0).spread(count, width, field.h, gap)
        for card, place in zip(player.field, places, strict=True):
            yield self.card(card, place, CARDS[card])
        if player.on_deck != NO_CARD:
            yield from self._on_deck(on_deck)
        yield from self._guardians(
            {player.on_deck: on_deck, **dict(zip(player.field, places, strict=True))}
        )
        if self.acting:
            yield from self._on_cards(dict(zip(player.field, places, strict=True)))

    def _on_deck(self, place: Box) -> Iterator[Sprite]:
        fatal = self.acting and self.table.rescuing
        if fatal:
            yield Sprite(self.part("fatal-halo"), place, Halo("#ff4a36"))
        sprite = self.card(self.player.on_deck, place, "on-deck")
        yield sprite
        words, colour = ("Spoils!", DANGER) if fatal else ("On deck", AMBER)
        tag = Box(place.cx - 29, place.bottom - 3, 58, 15)
        face = Chip(words, "#e0101a12", colour, colour)
        yield Sprite(self.part("on-deck-tag"), tag, face, rides=sprite.key)

    def _guardians(self, places: dict[int, Box]) -> Iterator[Sprite]:
        """Those that abilities have added."""
        added = Counter((*self.table.guarded * self.acting, *self.player.lent_guardians))
        for card, place in places.items():
            for index in range(added[card]):
                host = self.part(CARDS[card])
                badge = Box(place.right - 20 - 12 * index, place.y - 7, 23, 23)
                yield Sprite(f"{host}-guard-{index}", badge, pip("guardians"), rides=host)

    def _on_cards(self, places: dict[int, Box]) -> Iterator[Sprite]:
        """This turn's purchases, discounts, and the layers that a move handles."""
        handled = {move.piece: move.verb for move in self.view.moves if self.at_hand}
        overlays = self.pieces.components.overlays
        for card, place in places.items():
            host = self.part(CARDS[card])
            for slot, layer in enumerate(self.player.cards[card].layers):
                if layer and (verb := handled.get(name := LAYERS[card][slot])):
                    third = thirds(place)[slot]
                    band = Band(overlays[layer].values, slot in self.player.cards[card].covered)
                    if verb == "use":
                        yield Sprite(f"{name}-halo", third.inset(3), Halo())
                    carry = Picture(band, third.w, third.h)
                    yield Sprite(name, third, band, name, carry=carry, corner=4, rides=host)
            off = sum(cut.amount for cut in self.player.price_cuts if cut.card == card)
            if off and "" in self.player.cards[card].layers:
                tag = Box(place.cx - 20, place.bottom - 9, 40, 16)
                chip = Chip(f"{off} off", "#e0101a12", "#8fe3ff", "#8fe3ff")
                about = About(
                    "Discount", (f"One advancement for this card costs {off} mana less.",)
                )
                yield Sprite(f"{host}-discount", tag, chip, about=about, rides=host)
        for index, earmark in enumerate(self.table.earmarks):
            overlay = overlays[earmark.overlay]
            about = self.pieces.abouts[overlay.id]
            line = f"Until the turn ends, it can move to any free {SLOTS[overlay.slot]} slot."
            if earmark.pinned:
                line = "It cost less on this card, so it stays here."
            yield Sprite(
                self.part(f"earmark-{index}"),
                thirds(places[earmark.card])[overlay.slot],
                Band(overlay.values, fresh=True),
                self.named(LAYERS[earmark.card][overlay.slot]),
                structs.replace(about, lines=(*about.lines, line)),
                movable=self.at_hand,
                corner=4,
                kin=overlay.id,
                origin=f"pile-{overlay.id}",
                exit=self.part("discards"),
                rides=self.part(CARDS[earmark.card]),
            )

    def _estate(self, line: Box) -> Iterator[Sprite]:
        player, components = self.player, self.pieces.components
        totem = self._width(player.totem, line.h) if player.totem else 0
        wares = [reserved_width(components.bearers[ware]) for ware in player.reserved]
        # These give way only so far that every vale has its least room.
        least = (_LEAST_TILE + 6) * len(set(player.vales))
        fit = min(1, line.w / max(1, totem + sum(wares) + 8 * (len(wares) + bool(totem)) + least))
        if player.totem:
            place, line = line.cut_left(totem * fit, 8 * fit)
            yield from self._owned(player.totem, 1, place)
        for index, ware in enumerate(player.reserved):
            place, line = line.cut_left(wares[index] * fit, 8 * fit)
            slot = components.overlays[ware].slot if ware in components.overlays else -1
            host, name = self.part(f"reserved-{index}-{ware}"), self.named(RESERVED + ware)
            tile = Tile(components.bearers[ware], for_sale=True, slot=slot)
            yield Sprite(host, place, tile, name, self.pieces.abouts[ware], self.at_hand, kin=ware)
            tag = Box(place.cx - 29, place.bottom - 7, 58, 14)
            face = Chip("reserved", "#e0101a12", AMBER)
            yield Sprite(self.part(f"reserved-tag-{index}"), tag, face, rides=host)
        vales = Counter(player.vales)
        if not vales and line.w >= _TILE:
            hint = "Vales that you buy with spirits will lie here" if self.at_hand else "No vales"
            yield Sprite(self.part("no-vales"), line, Label(hint, 14, "#70f5eedd", "centre"))
        widths = {vale: self._width(vale, line.h) for vale in vales}
        # Where room is short, vales that only score give way before those that do something.
        for active in (False, True):
            giving = [key for key in vales if bool(components.vales[key].abilities) == active]
            if giving and (over := sum(widths.values()) + 6 * (len(vales) - 1) - line.w) > 0:
                share = 1 - over / sum(widths[key] for key in giving)
                widths |= {key: max(_LEAST_TILE, int(widths[key] * share)) for key in giving}
        squeeze = min(1, line.w / max(1, sum(widths.values()) + 6 * (len(vales) - 1)))
        for vale, count in vales.items():
            place, line = line.cut_left(widths[vale] * squeeze, 6 * squeeze)
            yield from self._owned(vale, count, place)

    def _width(self, key: str, height: float) -> float:
        piece = self.pieces.components.bearers[key]
        return min(_WIDEST_TILE, max(_TILE, worded_width(piece, height) * bool(piece.abilities)))

    def _owned(self, key: str, count: int, place: Box) -> Iterator[Sprite]:
        if self.at_hand and any(m.verb == "use" and m.piece == key for m in self.view.moves):
            yield Sprite(f"{key}-halo", place, Halo())
        face, about = Tile(self.pieces.components.bearers[key], count), self.pieces.abouts[key]
        yield Sprite(self.part(f"owned-{key}"), place, face, self.named(OWN + key), about, kin=key)
