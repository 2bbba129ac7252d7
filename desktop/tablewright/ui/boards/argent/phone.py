"""Argent on a phone: the Office, the Voters that the seat knows, its discards, and the offers."""

from collections.abc import Iterable, Iterator

from tablewright.engine.components import Component
from tablewright.games.argent import card_text
from tablewright.games.argent.components import ArgentComponents
from tablewright.games.argent.view import ArgentTable, BookView, MageView, VoterView
from tablewright.ui.boards.argent.faces.mages import MageFace
from tablewright.ui.boards.argent.symbols import SYMBOLS
from tablewright.ui.phones.shelves import Good, Item, Phone, Shelf
from tablewright.ui.table.board import About, Picture

_OFFERS = {"spell": "Spell books", "vault": "Vault cards", "supporter": "Supporters"}


class ArgentPhone(Phone[ArgentTable, ArgentComponents]):
    quiet_verbs = ("gains",)

    def goods(self, seat: int) -> Iterator[Good]:
        player = self.table.players[seat]
        amounts = {str(kind): amount for kind, amount in player.goods.items()}
        amounts["badge"] = player.badges + player.spare_badge
        for kind in ("ip", "gold", "mana", "int", "wis", "badge"):
            yield Good(card_text.SYMBOLS[kind][1], SYMBOLS[kind], amounts[kind])

    def shelves(self) -> Iterator[Shelf]:
        table, player = self.table, self.table.players[self.seat]
        yield Shelf("Just drawn", self._items(filter(None, table.shown), "shown:"))
        yield Shelf("Your Mages", [self._mage(mage) for mage in player.office])
        yield Shelf("Your Spell books", [self._book(book) for book in player.books])
        cards = self._items((*player.masks, *player.cards), "own:")
        cards += [
            Item(self._about(card), f"spent:{card}", "Exhausted", True)
            for card in player.exhausted_treasures
        ]
        yield Shelf("Your cards", cards)
        marked = [self._voter(voter) for voter in table.voters if voter.id and not voter.face_up]
        yield Shelf("Voters that you have marked", marked, secret=True)
        yield Shelf(
            "Your Secret Supporters", self._items(player.secrets or (), "pile:"), secret=True
        )
        yield Shelf("Your discard pile", self._items(player.discards or (), "pile:"), secret=True)
        yield Shelf("The Bell Tower", self._items(table.bell_tower, ""), shared=True)
        for deck, offer in table.offers.items():
            yield Shelf(f"{_OFFERS[deck]} on offer", self._items(offer, "offer:"), shared=True)
        yield Shelf("Masks on offer", self._items(table.mask_offer, "offer:"), shared=True)
        known = [self._voter(voter) for voter in table.voters if voter.face_up]
        yield Shelf("Voters that all know", known, shared=True)
        rooms = [Item(self.board.about(self.components.rooms[room.side])) for room in table.rooms]
        yield Shelf("The University", rooms, shared=True)

    def _about(self, card: str, *more: str) -> About:
        component = self.components.cards[card]
        assert isinstance(component, Component)
        return self.board.about(component, *more)

    def _items(self, cards: Iterable[str], zone: str) -> list[Item]:
        return [Item(self._about(card), zone + card) for card in cards]

    def _mage(self, mage: MageView) -> Item:
        face = MageFace(mage.colour, self.view.seats[mage.owner].colour, mage.temporary)
        powers = self.table.powers
        own = [power for colour, power in powers.items() if mage.colour in (colour, "apprentice")]
        lines = tuple(self._about(power).lines[0] for power in own) or ("It has no power.",)
        title = "Apprentice" if mage.colour == "apprentice" else f"{mage.colour.title()} Mage"
        about = About(title, lines, Picture(face, 84, 84))
        return Item(about, mage.piece, "Temporary" * mage.temporary)

    def _book(self, held: BookView) -> Item:
        levels = self.components.books[held.id].levels
        names = " ".join(dict.fromkeys([levels[0].id, *(lv.id for lv in levels), f"own:{held.id}"]))
        notes = [f"{held.levels} of {len(levels)} levels"] * (len(levels) > 1)
        notes += ["Exhausted"] * held.exhausted
        return Item(self._about(held.id), names, " · ".join(notes), held.exhausted)

    def _voter(self, voter: VoterView) -> Item:
        assert voter.id
        leader = next((row.leader for row in self.table.standings if row.voter == voter.id), None)
        lead = "Nobody leads" if leader is None else f"{self.view.seats[leader].name} leads"
        number = self.table.voters.index(voter) + 1
        about = self._about(voter.id, f"Voter {number}. {lead}, as far as you know.")
        return Item(about, voter.piece, lead)
