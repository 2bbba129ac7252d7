"""Lays out one seat's view for its phone, with the faces that the table paints."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import structs

from tablewright.engine.moves import Move
from tablewright.engine.seats import Seat
from tablewright.engine.views import View
from tablewright.host.position import Position
from tablewright.phones.messages import Amount, Art, Card, Look, Player, Row, Tableau, Use
from tablewright.phones.page import font_address
from tablewright.phones.server import Encode
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.boards.argent.phone import ArgentPhone
from tablewright.ui.boards.mystic_vale.phone import MysticValePhone
from tablewright.ui.boards.ra.phone import RaPhone
from tablewright.ui.boards.res_arcana.phone import ResArcanaPhone
from tablewright.ui.painting.faces import Face, Icon, SeatMark
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink, darker, lighter
from tablewright.ui.painting.theme import HOUSE, LIVERIES
from tablewright.ui.phones.album import Album, Painted
from tablewright.ui.phones.shelves import AnyPhone, Good, Item, Shelf
from tablewright.ui.table.board import About, Board, Frame, Gesture, Picture, Sprite

_PHONES: dict[str, type[AnyPhone]] = {
    "ra": RaPhone,
    "res-arcana": ResArcanaPhone,
    "mystic-vale": MysticValePhone,
    "argent": ArgentPhone,
}
# A table so large that a board folds little away.
_ROOM = Box(0, 0, 1560, 900)
_ICON = 32


class Weave(Face, frozen=True):
    """One tile of the pattern in the felt."""

    def paint(self, ink: Ink, box: Box) -> None:
        for offset in (12, 72):
            ink.icon(ink.theme.motif, Box(box.x + offset, box.y + offset, 36, 36), "#000000")


class SeatArtist:
    """With no position, it has only the house's look to show."""

    def __init__(self, position: Position | None, painted: Painted | None = None) -> None:
        theme = THEMES[position.title.id] if position else HOUSE
        self._components = position.components if position else None
        self._game = position.title.id if position else ""
        self._album = Album(theme, {} if painted is None else painted)
        colours = {
            "felt": theme.felt[0],
            "felt-edge": theme.felt[1],
            "panel": theme.panel,
            "raised": lighter(theme.panel, 0.1),
            "accent": theme.accent,
            "accent-light": lighter(theme.accent, 0.35),
            "accent-dark": darker(theme.accent, 0.18),
            "text": theme.text,
            "muted": theme.muted,
        }
        self._look = Look(
            position.title.name if position else "Tablewright",
            colours,
            font_address(theme.title_font),
            self._album.art(Picture(Icon(theme.emblem, theme.accent), 120, 120)),
            self._album.art(Picture(Weave(), 120, 120)),
        )

    @cached_property
    def _board(self) -> Board:
        assert self._components
        return board_for(self._game, self._components)

    def bare(self, seats: Sequence[Seat]) -> Tableau:
        return Tableau(self._look, tuple(self._player(seat, ()) for seat in seats))

    def tableau(self, view: View, display: Mapping[str, str]) -> Tableau:
        phone = _PHONES[self._game](self._board, view, display)
        players = (self._player(seat, phone.goods(at)) for at, seat in enumerate(view.seats))
        offer = _Offer(phone, self._album)
        shelves = [shelf for shelf in phone.shelves() if shelf.items or shelf.empty]
        offer.share_out({name for s in shelves for item in s.items for name in item.names.split()})
        shelves[:0] = [Shelf("Your choices", offer.loose)] * bool(offer.loose)
        rows = tuple(self._row(shelf, offer) for shelf in shelves)
        places = tuple(self._card(key, Item(about), ()) for key, about in offer.places.items())
        return Tableau(self._look, tuple(players), rows, tuple(offer.buttons), places)

    def attempt(self, view: View, piece: str) -> Move:
        return self._board.attempt(view, piece, "")

    def paint(self, picture: str) -> Encode | None:
        return self._album.paint(picture)

    def _player(self, seat: Seat, goods: Iterable[Good]) -> Player:
        amounts = tuple(Amount(g.name, self._icon(g.symbol), str(g.amount)) for g in goods)
        colour = lighter(LIVERIES[seat.colour].fill, 0.38)
        return Player(seat.name, colour, self._icon(SeatMark(seat.colour)), amounts)

    def _icon(self, face: Face) -> Art:
        return self._album.art(Picture(face, _ICON, _ICON))

    def _row(self, shelf: Shelf, offer: "_Offer") -> Row:
        cards, twins = [], Counter[str]()
        for item in shelf.items:
            twins[item.about.title] += 1
            key = f"{shelf.title}/{item.about.title}/{twins[item.about.title]}"
            uses = tuple(use for name in item.names.split() for use in offer.uses.get(name, ()))
            cards.append(self._card(key, item, uses))
        return Row(shelf.title, tuple(cards), shelf.shared, shelf.secret, shelf.empty)

    def _card(self, key: str, item: Item, uses: tuple[Use, ...]) -> Card:
        about, piece = item.about, item.names.partition(" ")[0]
        art = self._album.art(about.picture) if about.picture else None
        lines = tuple(filter(None, about.lines))
        return Card(key, about.title, art, lines, about.caveat, item.badge, item.dim, piece, uses)


class _Offer:
    """Finds every move a home: on a shelved card, on a `loose` one off the table, or a button."""

    def __init__(self, phone: AnyPhone, album: Album) -> None:
        self._phone, self._board, self._view, self._album = phone, phone.board, phone.view, album
        self.uses: dict[str, list[Use]] = defaultdict(list)
        self.loose: list[Item] = []
        self.buttons: list[Use] = []
        self.places: dict[str, About] = {}
        self._loose_at: dict[str, int] = {}

    def share_out(self, shelved: set[str]) -> None:
        phone = self._phone
        for move, label in zip(self._view.moves, self._view.labels, strict=True):
            gesture = self._board.gesture(self._view, move)
            piece, quiet = gesture.piece, move.verb in (*self._board.declines, *phone.quiet_verbs)
            use = Use(str(move), phone.label(move, label), gesture.warning, quiet=quiet)
            if move.verb in phone.button_verbs:
                self.buttons.append(use)
            elif piece in shelved or piece in self.uses or self._loosen(piece):
                self.uses[piece].append(structs.replace(use, place=self._place(gesture)))
            else:
                self.buttons.append(structs.replace(use, icon=self._icon(piece)))

    @cached_property
    def _sprites(self) -> dict[str, Sprite]:
        frame = Frame(_ROOM, self._phone.seat, "", self._phone.display)
        return {sprite.key: sprite for sprite in self._board.layout(self._view, frame)}

    @cached_property
    def _named(self) -> dict[str, Sprite]:
        return {name: sprite for sprite in self._sprites.values() for name in sprite.name.split()}

    def _pictured(self, name: str) -> tuple[str, About] | None:
        """The key and preview of that piece or place, or of the card that it lies on."""
        sprite = self._named.get(name) if name else None
        for found in (sprite, self._sprites.get(sprite.rides) if sprite else None):
            if found and found.about and found.about.picture:
                return found.key, found.about
        return None

    def _loosen(self, piece: str) -> bool:
        if not (pictured := self._pictured(piece)):
            return False
        key, about = pictured
        at = self._loose_at.setdefault(key, len(self.loose))
        names = [item.names for item in self.loose[at : at + 1]]
        self.loose[at : at + 1] = [Item(about, " ".join([*names, piece]))]
        return True

    def _place(self, gesture: Gesture) -> str:
        if not (pictured := self._pictured(gesture.place)):
            return ""
        self.places.setdefault(*pictured)
        return pictured[0]

    def _icon(self, piece: str) -> Art | None:
        """The piece itself, if it is of a shape to stand on a button."""
        if not (sprite := self._named.get(piece) if piece else None):
            return None
        picture = sprite.carry or Picture(sprite.face, round(sprite.box.w), round(sprite.box.h))
        squarish = picture.h / 2 < picture.w < picture.h * 1.6
        return self._album.art(picture) if squarish and picture.face != Face() else None
