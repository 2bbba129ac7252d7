"""Mystic Vale on a phone: the field, the seat's vales and deck, and the commons."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.crafting import NO_CARD
from tablewright.games.mystic_vale.effects.base import SPIRITS
from tablewright.games.mystic_vale.notation import CARDS, LAYERS, RESERVED
from tablewright.games.mystic_vale.view import ValeTable
from tablewright.ui.boards.mystic_vale.gestures import OWN
from tablewright.ui.boards.mystic_vale.sprites import Previews
from tablewright.ui.boards.mystic_vale.symbols import SYMBOLS
from tablewright.ui.phones.shelves import Good, Item, Phone, Shelf

# One for each seat's board.
_previews_of = lru_cache(maxsize=6)(Previews)


class MysticValePhone(Phone[ValeTable, MysticValeComponents]):
    button_verbs = ("push",)

    def goods(self, seat: int) -> Iterator[Good]:
        player = self.table.players[seat]
        yield Good("Victory points", SYMBOLS["vp"], sum(player.score.values()))
        yield Good("Mana", SYMBOLS["mana"], player.dials.mana)
        yield Good("Decay, less growth", SYMBOLS["decay"], player.decay - player.growth)
        for kind, amount in zip(SPIRITS, player.dials.spirits, strict=True):
            if amount:
                yield Good(f"{kind.title()} spirits", SYMBOLS[kind], amount)

    def shelves(self) -> Iterator[Shelf]:
        table, player = self.table, self.table.players[self.seat]
        searching = table.searching and self.view.to_move == self.seat
        yield Shelf("Your totems", self._wares(player.dealt_totems))
        if player.top != NO_CARD:
            yield Shelf("The top of your deck", [self._card(player.top, "top")], secret=True)
        field = [self._card(card, " ".join((CARDS[card], *LAYERS[card]))) for card in player.field]
        if player.on_deck != NO_CARD:
            field.insert(0, self._card(player.on_deck, "on-deck", "On deck"))
        yield Shelf("Your field", field)
        owned = filter(None, (player.totem, *player.vales))
        yield Shelf(
            "Your vales and totem" if player.totem else "Your vales", self._wares(owned, OWN)
        )
        yield Shelf("Reserved", self._wares(player.reserved, RESERVED))
        deck = [self._card(card, CARDS[card] * searching) for card in player.deck]
        yield Shelf("Your deck, in no order", sorted(deck, key=lambda item: item.about.lines))
        wares = [ware for row in table.commons[0].rows or () for ware in row if ware]
        wares += [ware for ware, left in table.supply.items() if left]
        vales = [ware for ware in wares if ware in self.components.vales]
        advancements = [ware for ware in wares if ware not in vales]
        yield Shelf("Advancements", self._wares(advancements), shared=True)
        yield Shelf("Vales", self._wares(vales), shared=True)

    @cached_property
    def _previews(self) -> Previews:
        return _previews_of(self.board)

    def _wares(self, wares: Iterable[str], zone: str = "") -> list[Item]:
        return [Item(self._previews.abouts[ware], zone + ware) for ware in wares]

    def _card(self, card: int, names: str, badge: str = "") -> Item:
        player = self.table.players[self.seat]
        crafted = player.earmarked.get(card, player.cards[card])
        _, about = self._previews.cards[crafted, self.view.seats[self.seat].colour]
        return Item(about, names, badge)
