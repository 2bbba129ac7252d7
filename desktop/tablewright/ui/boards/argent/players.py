"""The players: the Office at the bottom, and a seat opened in full."""

from collections.abc import Iterator

from tablewright.engine.wording import counted
from tablewright.games.argent.card_text import SYMBOLS, capital
from tablewright.games.argent.view import ArgentTable, PlayerView
from tablewright.ui.boards.argent.faces.cards import BackFace
from tablewright.ui.boards.argent.faces.floors import TARGET, crowd_spots
from tablewright.ui.boards.argent.gestures import GAINS, OFFICE, placed_mages
from tablewright.ui.boards.argent.holdings import Holdings
from tablewright.ui.boards.argent.market import card_cells
from tablewright.ui.boards.argent.sprites import MEANINGS, Pieces
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, GILT, SEPIA, Counter
from tablewright.ui.painting.faces import Chip, Icon, Label, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import SHOW_SECRETS, About, Sprite
from tablewright.ui.table.seat_area import SeatArea
from tablewright.ui.table.sheet import Framing, headed

_PLACES = ("first", "second", "third", "fourth", "fifth")


class BaseArea(SeatArea[Pieces, ArgentTable, PlayerView]):
    """What the full and the compact area share."""

    def heading(self, box: Box) -> Iterator[Sprite]:
        table = self.table
        if self.seat in (table.first, table.next_first):
            flag, box = box.cut_right(min(box.h, 20), 1)
            now = self.seat == table.first
            about = About("First player", ("This round." if now else "From the next round.",))
            icon = Icon("flying-flag", BRIGHT_GILT if now else "#80ffffff")
            yield Sprite(self.part("first"), flag, icon, about=about)
        candidate = self.player.candidate
        preview = self.pieces.about(candidate) if candidate else None
        yield self.name_plate(box, preview)

    def goods(self, cells: list[Box]) -> Iterator[Sprite]:
        player, step = self.player, self.pieces.components.setup.ip_per_badge
        goods, ready = player.goods, player.badges + player.spare_badge
        owned = {"int": player.total_int, "wis": player.total_wis}
        if player.spent_badges and cells[-1].w >= 44:
            owned["badge"] = ready + player.spent_badges
        badges = f"{ready} ready and {player.spent_badges} spent."
        details = {
            "ip": f"{goods['ip']} IP, in {_PLACES[player.ip_rank - 1]} place. "
            f"The next Badge comes at {(goods['ip'] // step + 1) * step}.",
            "gold": f"{goods['gold']} Gold.",
            "mana": f"{goods['mana']} Mana.",
            "int": f"{goods['int']} unused, and {player.total_int - goods['int']} on books.",
            "wis": f"{goods['wis']} unused, and {player.total_wis - goods['wis']} on books.",
            "badge": badges + " One is temporary." * player.spare_badge,
        }
        counts = {str(kind): count for kind, count in goods.items()} | {"badge": ready}
        for (kind, detail), cell in zip(details.items(), cells, strict=True):
            face = Counter(kind, counts[kind], owned.get(kind))
            about = About(SYMBOLS[kind][1], (detail, f"{capital(MEANINGS[kind])}."))
            # The mark of a change sits on its own symbol: the cell's corner is by the next one.
            pin = (cell.h * 0.4 / cell.w, -0.1)
            yield Sprite(f"{self.key}-{kind}", cell, face, about=about, pin=pin)


class PlayerArea(BaseArea):
    @property
    def own(self) -> bool:
        """Whether it is the area at hand, or an opened copy of that."""
        return self.seat == self.pieces.frame.focus

    def sprites(self, box: Box) -> Iterator[Sprite]:
        """The area of the player at the mouse."""
        yield self.panel(box, OFFICE)
        holdings = Holdings(self.pieces, self.seat)
        rest = yield from self._desk(box.inset(8, 4))
        buttons, rest = rest.cut_right(56, 2)
        yield from holdings.in_a_row(rest)
        more, pile = buttons.cut_bottom(26, 6)
        yield self._pile(pile.inset(2, 1))
        words = f"+{holdings.folded}" if holdings.folded else "Open"
        chip = Chip(words, BRIGHT_GILT, SEPIA) if holdings.folded else Chip(words, edge=GILT)
        about = About("Your Office", ("Click to see all your books and cards in full.",))
        yield Sprite("more", more.inset(0, 2), chip, about=about, opens=self.key)

    def _desk(self, box: Box) -> Framing:
        """Name, goods, Mages and Masks. Returns the room that is left."""
        card, rest = box.cut_left(168, 5)
        title, card = card.cut_top(26)
        if self.at_hand:
            switch, title = title.cut_right(TARGET, 3)
            yield self._wariness(switch.centred(TARGET).moved(-2, 2))
        yield from self.heading(title)
        line, goods = card.cut_top(17, 2)
        if candidate := self.player.candidate:
            about = self.pieces.about(candidate)
            yield Sprite(self.part("candidate"), line, Label(about.title, 14, GILT), about=about)
        rows = [row.at_most(h=27) for row in goods.rows(2)]
        cells = [cell for row in rows for cell in row.columns_by((60, 60, 48))]
        yield from self.goods(cells)
        tray, rest = rest.cut_left(146, 5)
        yield from self._office(tray)
        if self.table.masks:
            stand, rest = rest.cut_left(100, 5)
            yield from self._masks(stand)
        return rest

    def _office(self, tray: Box) -> Iterator[Sprite]:
        """Each Mage keeps its place while others go out."""
        mages = self.player.office
        yield Sprite(self.part("tray"), tray, Slot(text="" if mages else "No Mage in the Office"))
        owned = len(mages) + sum(mage.owner == self.seat for mage in placed_mages(self.table))
        spots = crowd_spots(tray.inset(1, 5), max(6, owned), 48)
        ids = [self.pieces.pawn(mage.id) for mage in mages]
        for mage, at in zip(
            mages, self.pieces.places(self.part("tray"), ids, len(spots)), strict=True
        ):
            yield self.pieces.mage(mage, spots[at], self.at_hand)

    def _wariness(self, box: Box) -> Sprite:
        wary = self.player.wary
        lines = (
            f"You are {'' if wary else 'not '}asked before a plain gain. Click to change that.",
            "Being asked lets you decline one, as when you are after a Voter for the second most.",
        )
        face = Icon("halt", BRIGHT_GILT if wary else "#70ffffff")
        return Sprite(GAINS, box, face, GAINS, About("Declining gains", lines), corner=TARGET / 2)

    def _masks(self, stand: Box) -> Iterator[Sprite]:
        masks = self.player.masks
        if not masks:
            about = About("No Mask", ("As an Action, a Mask on offer can be worn for the round.",))
            yield Sprite(self.part("stand"), stand, Slot("domino-mask"), about=about)
        for mask, spot in zip(masks, stand.rows(len(masks), 3), strict=True):
            name = f"{'own' if self.own else 'foe'}:{mask}"
            face, about = self.pieces.face(mask), self.pieces.about(mask)
            yield Sprite(f"{self.key}-{mask}-0", spot, face, name, about, corner=5, kin=mask)

    def _pile(self, box: Box) -> Sprite:
        used, secrets = self.player.discards, self.player.secrets
        if used is None or secrets is None:
            about = About("Discard pile", ("Face down. Click, or press Space, to look.",))
            face = BackFace("hood", "Discards", True)
            return Sprite("pile", box, face, about=about, opens=SHOW_SECRETS)
        cards = self.pieces.components.cards
        lines = [cards[card].name for card in used]
        lines += [f"{cards[card].name} (Secret Supporter)" for card in secrets]
        about = About("Your discard pile", ("; ".join(lines) or "It is empty.",))
        face = BackFace("hood", counted(len(lines), "discard"), bool(lines))
        return Sprite("pile", box, face, about=about, opens=self.key)

    def in_full(self, box: Box) -> Iterator[Sprite]:
        """Everything that the viewer may see of a seat."""
        yield self.panel(box, lit=True)
        top, rest = box.inset(14, 10).cut_top(132, 8)
        beside = yield from self._desk(top)
        yield from self._discards(beside.inset(6, 0))
        holdings = Holdings(self.pieces, self.seat)
        books, cards = holdings.books, holdings.cards
        if len(books) + len(cards) <= 7:
            shelf, drawer = rest.columns_by((len(books) or 1, len(cards) or 1), 16)
        else:
            shelf, drawer = rest.cut_top(rest.h * (0.52 if cards else 1), 4)
        shelf = yield from self._headed("Spell books", shelf, bool(books))
        for book, spot in zip(books, card_cells(shelf, len(books), 1.6, 0), strict=True):
            yield from holdings.book(book, spot)
        if cards or drawer.h > 0:
            drawer = yield from self._headed("Supporters and Vault cards", drawer, bool(cards))
        for card, spot in zip(cards, card_cells(drawer, len(cards), 1.45, 0), strict=True):
            yield from holdings.card(card, spot)

    def _headed(self, title: str, box: Box, filled: bool) -> Framing:
        label = Label(title if filled else f"{title}: none", 16, GILT, title=True)
        return headed(self.part(title), box, label, 20, 3)

    def _discards(self, box: Box) -> Iterator[Sprite]:
        used, secrets = self.player.discards, self.player.secrets
        area = yield from self._headed("Discard pile", box, (used, secrets) != ((), ()))
        if used is None or secrets is None:
            back, opens = BackFace("hood", "Face down", True), SHOW_SECRETS if self.own else ""
            yield Sprite(self.part("back"), area.cut_left(84)[0], back, opens=opens)
            return
        cards = (*used, *secrets)
        for at, spot in enumerate(area.grid(len(cards), 104, area.h - 4, 4)):
            secret, key = at >= len(used), f"{self.key}-pile-{at}"
            about = self.pieces.about(cards[at], "A Secret Supporter." if secret else "Used.")
            yield Sprite(key, spot, self.pieces.face(cards[at]), about=about)
            if secret:
                tag = Box(spot.cx - 26, spot.bottom - 8, 52, 16)
                yield Sprite(f"{key}-secret", tag, Chip("Secret", "#2a2140", edge="#c9b8ff"))
