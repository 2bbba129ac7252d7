"""A rival's compact panel."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.wording import counted, listed
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.ui.boards.mystic_vale.faces import CardBack
from tablewright.ui.boards.mystic_vale.players import BaseArea
from tablewright.ui.boards.mystic_vale.purchases import purchases
from tablewright.ui.boards.mystic_vale.symbols import Dial
from tablewright.ui.boards.mystic_vale.tiles import Tile
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import About, Sprite


class RivalArea(BaseArea):
    def sprites(self, box: Box) -> Iterator[Sprite]:
        yield self.panel(box)
        inside = box.inset(7, 4)
        if box.w >= 560:
            head, cards = inside.cut_left(310, 10)
            head, estate = head.at_most(h=56).rows(2, 3)
        elif box.h >= 96:
            head, rest = inside.cut_top(23, 3)
            estate, cards = rest.cut_bottom(22, 3)
        else:
            head, cards = inside.cut_top(21, 2)
            totem = bool(self.player.totem) and box.w > 230
            estate, cards = cards.cut_right(62 + 26 * totem, 3)
        score, head = head.cut_right(52, 3)
        token, estate = estate.cut_right(22, 3)
        if head.w >= 170:
            decay, head = head.cut_right(42, 3)
        elif estate.w > 100:
            decay, estate = estate.cut_right(42, 3)
        else:
            decay, cards = cards.cut_right(38, 2)
        marks, head = self.marks(head)
        yield self.name_plate(head)
        yield from (self.score(score), self.decay(decay.at_most(h=26)), *marks)
        yield self.token(token.centred(22))
        yield from self._estate(estate)
        yield from self._cards_and_purchases(cards)

    def _cards_and_purchases(self, line: Box) -> Iterator[Sprite]:
        """With no room for both, the last turn's purchases matter more than the next field."""
        if line.w >= 250:
            shelf, line = line.cut_right(line.w * 0.55, 4)
            yield from purchases(self.pieces, self.seat, shelf.at_most(h=46))
        elif bought := purchases(self.pieces, self.seat, line.at_most(h=46)):
            yield from bought
            return
        yield from self._cards(line)

    def _estate(self, line: Box) -> Iterator[Sprite]:
        player, components = self.player, self.pieces.components
        side, roomy = min(line.h, 24), line.w > 100
        if roomy:
            place, line = line.cut_left(52, 5)
            about = About("Mana", ("What this field gives, or what is left of it in Harvest.",))
            yield Sprite(self.part("mana"), place, Dial("mana", player.dials.mana), about=about)
        owned = [*[player.totem] * (bool(player.totem) and line.w > 60), *player.vales * roomy]
        places = line.spread(len(owned), side, side, 2)
        for index, (key, place) in enumerate(zip(owned, places, strict=True)):
            face, about = Tile(components.bearers[key]), self.pieces.abouts[key]
            part = f"owned-{key}" if owned.index(key) == index else f"tile-{index}"
            yield Sprite(self.part(part), place, face, about=about, kin=key)
        if not roomy:
            names = listed(components.vales[vale].name for vale in player.vales)
            about = About(counted(len(player.vales), "vale"), (f"{names}.",) * bool(player.vales))
            place = line.cut_right(37)[0].centred(37, 21)
            yield Sprite(self.part("vales"), place, Dial("vale", len(player.vales)), about=about)

    def _cards(self, line: Box) -> Iterator[Sprite]:
        player, width = self.player, line.h * 0.64
        deck = line.cut_left(width)[0]
        # In a narrow panel the on-deck card lies on its deck.
        on_deck, line = line.cut_left(width + 3 if line.w > 200 else 0)[1].cut_left(width, 7)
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
