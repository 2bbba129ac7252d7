"""Res Arcana on a phone: what is being chosen, the hand, what is in play, and the centre."""

from collections.abc import Iterable, Iterator

from tablewright.engine.moves import Move
from tablewright.games.res_arcana.components import ResArcanaComponents
from tablewright.games.res_arcana.essences import ESSENCES, NAMES, NOTHING, minus, saved_by, worded
from tablewright.games.res_arcana.view import InPlay, ResArcanaTable
from tablewright.ui.boards.res_arcana.symbols import SYMBOLS
from tablewright.ui.phones.shelves import Good, Item, Phone, Shelf

_SPREADS = {
    "draft": "The pack",
    "keep": "Your mages",
    "top": "The top of the deck",
    "place": "From the discards",
}
_PICKERS = {"pay": "Paying for", "lose": "Losing to", "gain": "Gaining from"}


class ResArcanaPhone(Phone[ResArcanaTable, ResArcanaComponents]):
    def goods(self, seat: int) -> Iterator[Good]:
        player, picker = self.table.players[seat], self.table.picker
        paying = picker and picker.verb != "gain" and self.view.to_move == seat
        pool = minus(player.pool, picker.chosen) if picker and paying else player.pool
        yield Good("Victory points", SYMBOLS["points"], player.points)
        yield from map(Good, NAMES, (SYMBOLS[kind] for kind in ESSENCES), pool)

    def shelves(self) -> Iterator[Shelf]:
        table, player = self.table, self.table.players[self.seat]
        secrets = player.secrets
        assert secrets
        laid: tuple[str, ...] = ()
        if self.view.to_move == self.seat:
            yield from self._deciding()
            laid = table.spread.cards if table.spread else ()

        def others(cards: Iterable[str], named: bool = False) -> list[Item]:
            return self._items((card for card in cards if card not in laid), named)

        savings = map(saved_by, secrets.discounts, map(self.components.price, secrets.hand))
        hand = [
            self._item(card, card, f"−{saved}" * bool(saved))
            for card, saved in zip(secrets.hand, savings, strict=True)
        ]
        yield Shelf("Your hand", hand, secret=True, empty="No cards in hand" * bool(player.board))
        yield Shelf("In play", [self._in_play(held, True) for held in player.board])
        yield Shelf(
            "Your mages" if len(secrets.mages) > 1 else "Your mage",
            others(secrets.mages),
            secret=True,
        )
        yield Shelf("To pass on", others(secrets.pack), secret=True)
        yield Shelf("On top of your deck, in order", others(secrets.deck_top), secret=True)
        yield Shelf("The next monuments, in order", others(secrets.monuments_top), secret=True)
        unseen = f", and {secrets.unseen} unseen" * bool(secrets.unseen)
        rest = others(card for card in secrets.deck if card not in secrets.deck_top)
        yield Shelf(f"Your deck, in no order{unseen}", rest, secret=True)
        yield Shelf("Your discards", others(player.discards))
        yield Shelf("Places of Power", self._items(table.places, True), shared=True)
        yield Shelf("Monuments", self._items(table.monuments, True), shared=True)
        yield Shelf("Magic items", self._items(table.items, True), shared=True)
        for seat, rival in enumerate(table.players):
            if seat != self.seat:
                cards = [self._in_play(held, False) for held in rival.board]
                yield Shelf(f"{self.view.seats[seat].name} has in play", cards, shared=True)

    def label(self, move: Move, usual: str) -> str:
        return f"{usual}, as proposed" if move == Move("accept") and self.table.picker else usual

    def _deciding(self) -> Iterator[Shelf]:
        table = self.table
        if spread := table.spread:
            title = _SPREADS.get(spread.purpose, "Choose one")
            items = [
                self._item(card, card, str(at + 1) * (at < spread.settled))
                for at, card in enumerate(spread.cards)
            ]
            yield Shelf(title, items, secret=spread.purpose not in ("place", "choose"))
        if picker := table.picker:
            badge = f"{worded(picker.chosen)} so far" if picker.chosen != NOTHING else ""
            yield Shelf(_PICKERS[picker.verb], [self._item(picker.source, "", badge)])
        elif table.attacker:
            yield Shelf("Attacked by", self._items([table.attacker], False))

    def _items(self, cards: Iterable[str], named: bool) -> list[Item]:
        return [self._item(card, card * named) for card in cards]

    def _item(self, card: str, names: str, badge: str = "") -> Item:
        return Item(self.board.about(self.components.cards[card]), names, badge)

    def _in_play(self, held: InPlay, own: bool) -> Item:
        card = self.components.cards[held.card]
        powers = [f"{card.id}:{number + 1}" for number in range(len(card.powers))]
        notes = ["Turned"] * held.turned + [worded(held.stored)] * (held.stored != NOTHING)
        notes += ["to the pool"] * (own and card.id in (self.table.taking or ()))
        names = " ".join([card.id, *powers]) * own
        return Item(self.board.about(card), names, " · ".join(notes), held.turned)
