"""Where everything lies on the Res Arcana table."""

from collections.abc import Iterator

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.res_arcana.components import Card, ResArcanaComponents
from tablewright.games.res_arcana.essences import ALL_KINDS, ESSENCES, NAMES, NON_GOLD, essence_icon
from tablewright.ui.boards.res_arcana.centre import centre
from tablewright.ui.boards.res_arcana.gestures import attempt_for, gesture_for
from tablewright.ui.boards.res_arcana.panels import opened_panel, spread_over
from tablewright.ui.boards.res_arcana.players import PlayerArea
from tablewright.ui.boards.res_arcana.rivals import RivalArea
from tablewright.ui.boards.res_arcana.sprites import Pieces, printed
from tablewright.ui.boards.res_arcana.symbols import FIRST_PLAYER, POINTS, IconKey, Token
from tablewright.ui.painting.faces import Face
from tablewright.ui.table.board import LEAST_HEIGHT, Board, Frame, Gesture, Picture, Sprite
from tablewright.ui.table.kept_places import KeptPlaces
from tablewright.ui.table.seat_area import seated
from tablewright.ui.table.sheet import lifted, overlay

_GAP = 6
_KEY = (
    (essence_icon(ALL_KINDS, 2), "Any essences, Gold included"),
    (essence_icon(NON_GOLD, 2), "Your choice among the colours shown"),
    ("{collect}", "Collected at the start of every round"),
    ("{arrow}", "Pay what is left of it, and get what is right of it"),
    ("{turn}", "Turn this card, or the kind of card shown after it"),
    ("{straighten}", "Straighten a turned card"),
    ("{store} {gold:1}", "Essences on the card, not in your pool"),
    ("{rivals}", "Your rivals"),
    ("{loss:2}", "Rivals lose Life, or pay the escape shown after it"),
    ("{shield}", "Ignore a Life loss; reacts have a violet row"),
    ("{card}", "Any artifact or, after the sign for straightening, any component"),
    ("{draw}", "Draw cards"),
    ("{discard}", "Discard a card; after the sign for placing, from the discards"),
    ("{destroy}", "Destroy an artifact"),
    ("{place}", "Place a card at once"),
    ("{peek}", "Look at the top of a deck, and reorder it"),
    ("{check}", "A victory check"),
    ("{dragon}", "A Dragon"),
    ("{creature}", "A Creature"),
)
_SYMBOLS = {
    "any": essence_icon(ALL_KINDS, "?"),
    "dragon": "{dragon}",
    "creature": "{creature}",
}


class ResArcanaBoard(Board):
    notice_height = 0.13
    intermissions = ("victory-check",)
    components: ResArcanaComponents

    def __init__(self, components: ResArcanaComponents) -> None:
        super().__init__(components)
        self._places = KeptPlaces()

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        pieces, table = Pieces(self, view, frame, self._places), view.table
        room = frame.box.at_most(1560, 900).inset(6, 4)
        spare = room.h - (LEAST_HEIGHT - 8)
        card = 138 + min(spare * 0.19, 36)
        lower, rest = room.cut_bottom(card + 10, 2)
        upper, rest = rest.cut_bottom(card + 12, _GAP)
        middle, top = rest.cut_bottom(card, _GAP)
        yield from centre(pieces, middle)
        desk = PlayerArea(pieces, frame.focus).sprites(upper, lower, middle)
        yield from seated(pieces, top, _GAP, lambda p, i, box: RivalArea(p, i).sprites(box), desk)
        if table.spread and table.round and view.to_move == frame.focus and not frame.opened:
            yield from lifted(spread_over(pieces, middle))
        yield from overlay(frame, opened_panel(pieces, room))

    def forget_places(self) -> None:
        self._places = KeptPlaces()

    def gesture(self, view: View, move: Move) -> Gesture:
        return gesture_for(view, move, self.components)

    def attempt(self, view: View, piece: str, place: str) -> Move:
        return attempt_for(view, piece, place, self.components)

    def face_of(self, component: Component) -> Picture:
        assert isinstance(component, Card)
        return Picture(printed(self.components, component), 216, 300)

    def symbol(self, word: str) -> Face | None:
        if word in ESSENCES:
            return Token(ESSENCES.index(word))
        return IconKey(_SYMBOLS[word]) if word in _SYMBOLS else None

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        for kind, name in enumerate(NAMES):
            yield Token(kind), name
        yield (
            POINTS.showing(2),
            "Victory points; a red ribbon gives the points for each essence or card",
        )
        yield FIRST_PLAYER, "The First Player token"
        for icons, meaning in _KEY:
            yield IconKey(icons), meaning
