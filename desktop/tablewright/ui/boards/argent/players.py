"""The players: the Office at the bottom, the rivals' strips, and a seat opened in full."""

from collections.abc import Generator, Iterator

from tablewright.engine.wording import counted
from tablewright.games.argent.card_text import SYMBOLS, capital
from tablewright.ui.boards.argent.context import Sitting
from tablewright.ui.boards.argent.faces.books import SpineFace
from tablewright.ui.boards.argent.faces.cards import BackFace, TokenFace, look_of
from tablewright.ui.boards.argent.faces.rooms import TARGET, crowd_spots
from tablewright.ui.boards.argent.gestures import GAINS, OFFICE
from tablewright.ui.boards.argent.holdings import Holdings, cards_of
from tablewright.ui.boards.argent.market import card_cells
from tablewright.ui.boards.argent.shares import columns_by
from tablewright.ui.boards.argent.sprites import MEANINGS
from tablewright.ui.boards.argent.symbols import BRIGHT_GILT, GILT, SEPIA, Counter
from tablewright.ui.painting.faces import Chip, Icon, Label, NamePlate, Panel, Slot
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.theme import LIVERIES
from tablewright.ui.table.board import SHOW_SECRETS, About, Sprite

_PLACES = ("first", "second", "third", "fourth", "fifth")


class PlayerArea:
    """`prefix` keeps the keys of an opened copy apart from those of the table beneath it."""

    def __init__(self, sitting: Sitting, seat: int, prefix: str = "") -> None:
        self.sitting, self.seat, self.prefix = sitting, seat, prefix
        self.table, self.player = sitting.table, sitting.table.players[seat]
        self.key = f"{prefix}seat-{seat}"
        self.own = seat == sitting.frame.focus
        self.lit = sitting.view.to_move == seat
        colour = sitting.view.seats[seat].colour
        self.panel = Panel(LIVERIES[colour].fill, self.lit or bool(prefix))

    def inputs(self, box: Box) -> tuple[object, ...]:
        """All that the sprites depend on."""
        table = self.table
        return (self.player, box, self.own, self.lit, table.first, table.next_first, table.masks)

    def strip(self, box: Box) -> Iterator[Sprite]:
        """A rival in small."""
        name = f"seat-{self.seat}"
        yield Sprite(self.key, box, self.panel, name, opens=name, corner=10)
        inside = box.inset(7, 3)
        if box.w > 900:
            upper, lower = inside.cut_left(440, 20)
        else:
            upper, lower = inside.cut_top(max(20, min(26, inside.h * 0.36)), 1)
        title, goods = upper.centred(upper.w, min(upper.h, 26)).cut_left(upper.w * 0.31, 2)
        yield from self._name(title)
        goods = goods.cut_left(min(goods.w, 320))[0]
        cells = columns_by(
            goods.centred(goods.w, min(goods.h, 23, goods.w / 10.5)), (40, 40, 40, 32, 32, 28)
        )
        yield from self._goods(cells, totals=False)
        for mask in self.player.masks:
            spot, lower = lower.cut_right(max(TARGET, min(lower.h, 34)), 3)
            yield self._token(mask, 0, spot.centred(spot.w), f"foe:{mask}")
        if lower.h >= 48 and box.w < 600:
            office, things = lower.rows(2, 2)
        else:
            office, things = lower.cut_left(min(lower.w * 0.42, 7 * (lower.h + 2)), 6)
        size = min(office.h - 2, 38)
        spots = office.spread(len(self.player.office), size, size, 3)
        for mage, spot in zip(self.player.office, spots, strict=True):
            yield self.sitting.mage(mage, spot, named=False)
        yield from self._tableau(things)

    def _tableau(self, box: Box) -> Iterator[Sprite]:
        books, cards, h = self.player.books, cards_of(self.player), min(box.h - 2, 38)
        spots = box.spread(len(books) + len(cards), round(h * 0.76), h, 2)
        for held, spot in zip(books, spots, strict=False):
            face = SpineFace(self.sitting.components.books[held.id], held.levels)
            notes = (f"Levels unlocked: {held.levels}.", *("Exhausted.",) * held.exhausted)
            about = self.sitting.catalogue.about(held.id, *notes)
            key = f"{self.key}-{held.id}"
            yield Sprite(key, spot, face, about=about, dim=held.exhausted, kin=held.id)
        for card, spot in zip(cards, spots[len(books) :], strict=True):
            yield self._token(card.card, card.copy, spot, dim=card.spent)

    def _token(self, card: str, copy: int, box: Box, name: str = "", dim: bool = False) -> Sprite:
        catalogue = self.sitting.catalogue
        component = catalogue.component(card)
        face, key = TokenFace(component, look_of(component).colour), f"{self.key}-{card}-{copy}"
        about = catalogue.about(card, *("Exhausted.",) * dim)
        return Sprite(key, box, face, name, about, dim=dim, corner=3, kin=card, rides=self.key)

    def office(self, box: Box) -> Iterator[Sprite]:
        """The area of the player at the mouse."""
        yield Sprite(self.key, box, self.panel, OFFICE, corner=10)
        holdings = Holdings(self.sitting, self.seat, self.key, own=True)
        rest = yield from self._desk(box.inset(8, 4), holdings.least_width() > box.w - 600)
        buttons, rest = rest.cut_right(56, 2)
        yield from holdings.in_a_row(rest)
        more, pile = buttons.cut_bottom(26, 6)
        yield self._pile(pile.inset(2, 1))
        words = f"+{holdings.folded}" if holdings.folded else "Open"
        chip = Chip(words, BRIGHT_GILT, SEPIA) if holdings.folded else Chip(words, edge=GILT)
        about = About("Your Office", ("Click to see all your books and cards in full.",))
        yield Sprite("more", more.inset(0, 2), chip, about=about, opens=f"seat-{self.seat}")

    def _desk(self, box: Box, tight: bool = False) -> Generator[Sprite, None, Box]:
        """Name, goods, Mages and Masks. Returns the room that is left."""
        card, rest = box.cut_left(168, 5)
        title, card = card.cut_top(26)
        if self.own and not self.prefix:
            switch, title = title.cut_right(TARGET, 3)
            yield self._wariness(switch.centred(TARGET).moved(-2, 2))
        yield from self._name(title)
        line, goods = card.cut_top(17, 2)
        if candidate := self.player.candidate:
            about = self.sitting.catalogue.about(candidate)
            yield Sprite(f"{self.key}-candidate", line, Label(about.title, 14, GILT), about=about)
        rows = [row.centred(row.w, min(row.h, 27)) for row in goods.rows(2)]
        cells = [cell for row in rows for cell in columns_by(row, (61, 62, 46))]
        yield from self._goods(cells, totals=True)
        tray, rest = rest.cut_left(116 if tight else 166, 5)
        mages = self.player.office
        yield Sprite(f"{self.key}-tray", tray, Slot(text="" if mages else "No Mage in the Office"))
        spots = crowd_spots(tray.inset(3, 4), len(mages), 48)
        for mage, spot in zip(mages, spots, strict=True):
            yield self.sitting.mage(mage, spot, self.own and not self.prefix, self.prefix)
        if self.table.masks:
            stand, rest = rest.cut_left((96 if self.player.masks else 40) if tight else 124, 5)
            yield from self._masks(stand)
        return rest

    def _wariness(self, box: Box) -> Sprite:
        wary = self.player.wary
        lines = (
            f"You are {'' if wary else 'not '}asked before a plain gain. Click to change that.",
            "Being asked lets you decline one, as when you are after a Voter for the second most.",
        )
        face = Icon("halt", BRIGHT_GILT if wary else "#70ffffff")
        return Sprite(GAINS, box, face, GAINS, About("Declining gains", lines), corner=TARGET / 2)

    def _masks(self, stand: Box) -> Iterator[Sprite]:
        masks, catalogue = self.player.masks, self.sitting.catalogue
        if not masks:
            about = About("No Mask", ("As an Action, a Mask on offer can be worn for the round.",))
            yield Sprite(f"{self.key}-stand", stand, Slot("domino-mask"), about=about)
        for mask, spot in zip(masks, stand.rows(len(masks), 3), strict=True):
            name = f"{'own' if self.own else 'foe'}:{mask}"
            face, about = catalogue.face(mask), catalogue.about(mask)
            yield Sprite(f"{self.key}-{mask}-0", spot, face, name, about, corner=5, kin=mask)

    def _pile(self, box: Box) -> Sprite:
        used, secrets = self.player.discards, self.player.secrets
        if used is None or secrets is None:
            about = About("Discard pile", ("Face down. Click, or press Space, to look.",))
            return Sprite(
                "pile", box, BackFace("hood", "Discards", True), about=about, opens=SHOW_SECRETS
            )
        cards = self.sitting.components.cards
        lines = [cards[card].name for card in used]
        lines += [f"{cards[card].name} (Secret Supporter)" for card in secrets]
        about = About("Your discard pile", ("; ".join(lines) or "It is empty.",))
        face = BackFace("hood", counted(len(lines), "discard"), bool(lines))
        return Sprite("pile", box, face, about=about, opens=f"seat-{self.seat}")

    def opened(self, box: Box) -> Iterator[Sprite]:
        """Everything that the viewer may see of a seat."""
        yield Sprite(self.key, box, self.panel)
        top, rest = box.inset(14, 10).cut_top(132, 8)
        beside = yield from self._desk(top)
        yield from self._discards(beside.inset(6, 0))
        holdings = Holdings(self.sitting, self.seat, self.key, self.own)
        books, cards = holdings.books, holdings.cards
        if len(books) + len(cards) <= 7:
            shelf, drawer = columns_by(rest, (len(books) or 1, len(cards) or 1), 16)
        else:
            shelf, drawer = rest.cut_top(rest.h * (0.52 if cards else 1), 4)
        shelf = yield from self._headed("Spell books", shelf, bool(books))
        for book, spot in zip(books, card_cells(shelf, len(books), 1.6, 0), strict=True):
            yield from holdings.book(book, spot)
        if cards or drawer.h > 0:
            drawer = yield from self._headed("Supporters and Vault cards", drawer, bool(cards))
        for card, spot in zip(cards, card_cells(drawer, len(cards), 1.45, 0), strict=True):
            yield from holdings.card(card, spot)

    def _headed(self, title: str, box: Box, filled: bool) -> Generator[Sprite, None, Box]:
        heading, area = box.cut_top(20, 3)
        label = Label(title if filled else f"{title}: none", 16, GILT, title=True)
        yield Sprite(f"{self.key}-{title}", heading, label)
        return area

    def _discards(self, box: Box) -> Iterator[Sprite]:
        used, secrets = self.player.discards, self.player.secrets
        area = yield from self._headed("Discard pile", box, (used, secrets) != ((), ()))
        if used is None or secrets is None:
            back, opens = BackFace("hood", "Face down", True), SHOW_SECRETS if self.own else ""
            yield Sprite(f"{self.key}-back", area.cut_left(84)[0], back, opens=opens)
            return
        cards, catalogue = (*used, *secrets), self.sitting.catalogue
        for at, spot in enumerate(area.grid(len(cards), 104, area.h - 4, 4)):
            secret, key = at >= len(used), f"{self.key}-pile-{at}"
            about = catalogue.about(cards[at], "A Secret Supporter." if secret else "Used.")
            yield Sprite(key, spot, catalogue.face(cards[at]), about=about)
            if secret:
                tag = Box(spot.cx - 26, spot.bottom - 8, 52, 16)
                yield Sprite(f"{key}-secret", tag, Chip("Secret", "#2a2140", edge="#c9b8ff"))

    def _name(self, box: Box) -> Iterator[Sprite]:
        table = self.table
        if self.seat in (table.first, table.next_first):
            flag, box = box.cut_right(min(box.h, 20), 1)
            now = self.seat == table.first
            about = About("First player", ("This round." if now else "From the next round.",))
            icon = Icon("flying-flag", BRIGHT_GILT if now else "#80ffffff")
            yield Sprite(f"{self.key}-first", flag, icon, about=about)
        candidate = self.player.candidate
        plate = NamePlate(self.sitting.view.seats[self.seat])
        preview = self.sitting.catalogue.about(candidate) if candidate else None
        yield Sprite(f"{self.key}-name", box, plate, about=preview)

    def _goods(self, cells: list[Box], totals: bool) -> Iterator[Sprite]:
        player, step = self.player, self.sitting.components.setup.ip_per_badge
        goods, ready = player.goods, player.badges + player.spare_badge
        owned = {"int": player.total_int, "wis": player.total_wis}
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
            face = Counter(kind, counts[kind], owned.get(kind) if totals else None)
            about = About(SYMBOLS[kind][1], (detail, f"{capital(MEANINGS[kind])}."))
            yield Sprite(f"{self.key}-{kind}", cell, face, about=about)
