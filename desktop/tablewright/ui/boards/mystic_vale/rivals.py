"""A rival's compact panel."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.ui.boards.mystic_vale.faces import CardBack, Tile
from tablewright.ui.boards.mystic_vale.players import BaseArea
from tablewright.ui.boards.mystic_vale.symbols import Dial
from tablewright.ui.painting.faces import Chip, Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite


class RivalArea(BaseArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box)
        inside = box.inset(7, 4)
        if box.w >= 560:
            head, cards = inside.cut_left(250, 10)
            head, estate = head.at_most(h=56).rows(2, 3)
        elif box.h >= 96:
            head, rest = inside.cut_top(23, 3)
            estate, cards = rest.cut_bottom(22, 3)
        else:
            head, cards = inside.cut_top(21, 2)
            estate, cards = cards.cut_right(30 + 27 * bool(self.player.totem), 3)
        score, head = head.cut_right(54, 3)
        token, head = head.cut_right(head.h, 3)
        marks, head = self.marks(head)
        yield self.name_plate(head)
        yield from (self.score(score), self.token(token), *marks)
        yield from self._estate(estate)
        yield from self._cards(cards)

    def _estate(self, line: Box) -> Iterator[Sprite]:
        player, components = self.player, self.pieces.components
        side, roomy = min(line.h, 24), line.w > 100
        if roomy:
            place, line = line.cut_left(52, 5)
            about = About("Mana", ("What this field gives, or what is left of it in Harvest.",))
            yield Sprite(self.part("mana"), place, Dial("mana", player.dials.mana), about=about)
        owned = [*[player.totem] * bool(player.totem), *player.vales * roomy]
        places = line.spread(len(owned), side, side, 2)
        for index, (key, place) in enumerate(zip(owned, places, strict=True)):
            face, about = Tile(components.bearers[key]), self.pieces.abouts[key]
            yield Sprite(self.part(f"tile-{index}"), place, face, about=about, kin=key)
        if not roomy:
            names = listed(components.vales[vale].name for vale in player.vales)
            about = About(counted(len(player.vales), "vale"), (f"{names}.",) * bool(player.vales))
            place = line.cut_right(30)[0].centred(30, 20)
            face_ = Chip(f"{len(player.vales)} ▲", "#50000000", edge="#40ffffff")
            yield Sprite(self.part("vales"), place, face_, about=about)

    def _cards(self, line: Box) -> Iterator[Sprite]:
        player, width = self.player, line.h * 0.64
        deck, line = line.cut_left(width, 3)
        on_deck, line = line.cut_left(width, 9)
        yield Sprite(self.part("deck"), deck, CardBack(self.colour))
        yield Sprite(self.part("discards"), line.cut_right(width)[0], Face())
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
