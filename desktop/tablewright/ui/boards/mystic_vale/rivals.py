"""An opponent's compact panel, and any player's cards laid out to be looked through."""

from collections.abc import Iterator, Sequence

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.notation import CARDS
from tablewright.ui.boards.mystic_vale.faces import CardBack, Tile
from tablewright.ui.boards.mystic_vale.players import SeatArea
from tablewright.ui.boards.mystic_vale.symbols import AMBER, Dial
from tablewright.ui.painting.faces import Chip, Face, Label, NamePlate, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite


class RivalArea(SeatArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        opens = f"seat-{self.seat}"
        yield self.panel(box, opens)
        inside = box.inset(7, 4)
        if box.w >= 560:
            head, cards = inside.cut_left(250, 10)
            head, estate = head.centred(head.w, min(head.h, 56)).rows(2, 3)
        elif box.h >= 96:
            head, rest = inside.cut_top(23, 3)
            estate, cards = rest.cut_bottom(22, 3)
        else:
            head, cards = inside.cut_top(21, 2)
            estate, cards = cards.cut_right(30 + 27 * bool(self.player.totem), 3)
        score, head = head.cut_right(54, 3)
        token, head = head.cut_right(head.h, 3)
        marks, head = self.marks(head)
        yield Sprite(self.key("name"), head, NamePlate(self.view.seats[self.seat]))
        yield from (self.score(score), self.token(token), *marks)
        yield from self._estate(estate)
        yield from self._cards(cards)

    def _estate(self, line: Box) -> Iterator[Sprite]:
        player, box = self.player, self.pieces.box
        side, roomy = min(line.h, 24), line.w > 100
        if roomy:
            place, line = line.cut_left(52, 5)
            about = About("Mana", ("What this field gives, or what is left of it in Harvest.",))
            yield Sprite(self.key("mana"), place, Dial("mana", player.dials.mana), about=about)
        owned = [*[player.totem] * bool(player.totem), *player.vales * roomy]
        places = line.spread(len(owned), side, side, 2)
        for index, (key, place) in enumerate(zip(owned, places, strict=True)):
            face, about = Tile(box.bearers[key]), self.pieces.abouts[key]
            yield Sprite(self.key(f"tile-{index}"), place, face, about=about, kin=key)
        if not roomy:
            names = listed(box.vales[vale].name for vale in player.vales)
            about = About(counted(len(player.vales), "vale"), (f"{names}.",) * bool(player.vales))
            place = line.cut_right(30)[0].centred(30, 20)
            face_ = Chip(f"{len(player.vales)} ▲", "#50000000", edge="#40ffffff")
            yield Sprite(self.key("vales"), place, face_, about=about)

    def _cards(self, line: Box) -> Iterator[Sprite]:
        player, width = self.player, line.h * 0.64
        deck, line = line.cut_left(width, 3)
        on_deck, line = line.cut_left(width, 9)
        yield Sprite(self.key("deck"), deck, CardBack(self.colour))
        yield Sprite(self.key("discards"), line.cut_right(width)[0], Face())
        if player.on_deck != NO_CARD:
            yield self.card(player.on_deck, on_deck)
        places = line.spread(len(player.field), width, line.h, 2)
        for card, place in zip(player.field, places, strict=True):
            sprite = self.card(card, place)
            if crafted := player.earmarked.get(card):
                face, about = self.pieces.cards[crafted, self.colour]
                kin = {earmark.card: earmark.overlay for earmark in self.table.earmarks}[card]
                sprite = structs.replace(sprite, face=face, about=about, kin=kin)
            yield sprite


class CardTray(SeatArea):
    """Cards in an order that tells nothing: the most crafted first."""

    def all_cards(self, box: Box) -> Iterator[Sprite]:
        player = self.player
        in_play = [*player.field, *[player.on_deck] * (player.on_deck != NO_CARD)]
        zones = {"Deck, in no order": player.deck, "Discard pile": player.discards}
        if box.h > 400:
            zones["Field and on deck"] = tuple(in_play)
        yield Sprite(self.key("tray"), box, Panel(lit=True), corner=10)
        for (title, cards), line in zip(
            zones.items(), box.inset(12, 8).rows(len(zones), 4), strict=True
        ):
            yield from self._zone(title, cards, line, named=False)

    def search(self, box: Box) -> Iterator[Sprite]:
        yield Sprite(self.key("tray"), box, Panel(lit=True), corner=10)
        title = "Your deck, in no order. Click the card to discard"
        line = box.inset(12, 8)
        yield from self._zone(title, self.player.deck, line.centred(line.w, min(line.h, 200)), True)

    def _zone(self, title: str, cards: Sequence[int], box: Box, named: bool) -> Iterator[Sprite]:
        heading, line = box.cut_top(20, 2)
        text = title if named else f"{title}: {counted(len(cards), 'card')}"
        yield Sprite(self.key(title), heading, Label(text, 16, AMBER, bold=True))
        crafted = self.player.cards
        order = sorted(cards, key=lambda c: (crafted[c].layers.count(""), crafted[c].layers[::-1]))
        width = min(line.h * 0.72, (line.w + 4) / max(1, len(order)) - 4)
        for card, place in zip(order, line.spread(len(order), width, line.h, 4), strict=True):
            face, about = self.pieces.cards[crafted[card], self.colour]
            yield Sprite(self.key(f"laid-{card}"), place, face, CARDS[card] * named, about)
