"""Where everything lies on the Mystic Vale table."""

from collections.abc import Iterator

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.title import Option
from tablewright.engine.views import View
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.designs import SLOTS, Advancement, Conclave, Land, Totem, Vale
from tablewright.games.mystic_vale.notation import PASS
from tablewright.ui.boards.mystic_vale.centre import centre, waiting_commons
from tablewright.ui.boards.mystic_vale.faces import CardFace, OverlayFace, TotemFace, ValeFace
from tablewright.ui.boards.mystic_vale.gestures import (
    attempt_for,
    gesture_for,
    purchases_after_passing,
)
from tablewright.ui.boards.mystic_vale.options import ConclaveEditor
from tablewright.ui.boards.mystic_vale.panels import deck_search, opened_panel
from tablewright.ui.boards.mystic_vale.players import PlayerArea
from tablewright.ui.boards.mystic_vale.rivals import RivalArea
from tablewright.ui.boards.mystic_vale.side_table import SideTable
from tablewright.ui.boards.mystic_vale.sprites import CARD_HEIGHT, CARD_WIDTH, Pieces, Previews
from tablewright.ui.boards.mystic_vale.symbols import (
    IN_REACH,
    MEANINGS,
    EquinoxToken,
    ManaToken,
    Price,
    pip,
)
from tablewright.ui.boards.mystic_vale.tiles import ConclaveFace, members_of
from tablewright.ui.painting.faces import Face
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import (
    LEAST_HEIGHT,
    Board,
    Frame,
    Gesture,
    Picture,
    Sprite,
)
from tablewright.ui.table.seat_area import seated
from tablewright.ui.table.sheet import overlay
from tablewright.ui.widgets.option_editor import OptionEditor

# With this much more height than the least, the waiting commons gets a strip of its own.
_ROOM_FOR_A_STRIP, _STRIP = 130, 56


class MysticValeBoard(Board):
    # Every player's cards are large, and few are alike.
    cache_megabytes = 40
    notice_height = 0.5
    components: MysticValeComponents

    def __init__(self, components: MysticValeComponents) -> None:
        super().__init__(components)
        self._previews = Previews(self)

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        pieces, table = Pieces(self, view, frame, self._previews), view.table
        room = frame.box.at_most(1560, 880)
        spare = max(0.0, room.h - LEAST_HEIGHT)
        strip = _STRIP if len(table.commons) > 1 and spare >= _ROOM_FOR_A_STRIP else 0
        spare -= strip
        room = room.inset(6, 4)
        top, rest = room.cut_top(60 + min(spare * 0.3, 62), 4)
        bottom, middle = rest.cut_bottom(232 + spare * 0.28, 4)
        if strip:
            folded, middle = middle.cut_top(strip - 4, 4)
            yield from waiting_commons(pieces, folded)
        if table.searching and view.to_move == frame.focus:
            yield from deck_search(pieces, middle)
        else:
            yield from centre(pieces, middle, folded=not strip)
        desk = self._desks(pieces, bottom)
        yield from seated(pieces, top, 5, lambda p, i, box: RivalArea(p, i).sprites(box), desk)
        yield from overlay(frame, opened_panel(pieces, room, middle.h))

    def _desks(self, pieces: Pieces, box: Box) -> Iterator[Sprite]:
        """While a rival plays, the desk gives up half of its room for that."""
        actor, focus = pieces.table.actor, pieces.frame.focus
        if actor is not None and actor != focus and pieces.view.to_move != focus:
            box, side = box.columns(2, 6)
            yield from SideTable(pieces, actor).sprites(side)
        yield from PlayerArea(pieces, focus).sprites(box)

    def gesture(self, view: View, move: Move) -> Gesture:
        return gesture_for(view, move)

    def shortcuts(self, view: View) -> dict[Move, Move]:
        return dict.fromkeys(purchases_after_passing(view, self.components), PASS)

    def attempt(self, view: View, piece: str, place: str) -> Move:
        return attempt_for(view, piece, place, self.components)

    def face_of(self, component: Component) -> Picture:
        match component:
            case Advancement():
                slot = next((s for s in range(3) if component.in_slot(s).copies), 0)
                face: Face = OverlayFace(component.in_slot(slot), slot, priced=True)
            case Land():
                face = CardFace((component, None, None), (), "green")
            case Vale():
                return Picture(ValeFace(component), 250, 174)
            case Totem():
                return Picture(TotemFace(component), 340, 170)
            case _:
                assert isinstance(component, Conclave)
                return Picture(
                    ConclaveFace(component, members_of(component, self.components)), 244, 320
                )
        return Picture(face, CARD_WIDTH, CARD_HEIGHT)

    def face_of_variant(self, component: Component, variant: str) -> Picture:
        assert isinstance(component, Advancement)
        slot = SLOTS.index(variant)
        face = OverlayFace(component.in_slot(slot), slot, priced=True)
        return structs.replace(self.face_of(component), face=face)

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        for kind, meaning in MEANINGS.items():
            yield pip(kind, 2), meaning
        yield Price(5), "A price in mana"
        yield Price(9, dear=True), "A price that your mana does not reach"
        yield IN_REACH, "A vale that your field would pay for"
        yield ManaToken(True), "An active mana token, which can be spent in Harvest"
        yield ManaToken(False), "A spent mana token; a spoil turns it active"
        yield EquinoxToken(True), "The Active night token of Equinox"
        yield EquinoxToken(False, False), "The Waiting day token of Equinox"

    def symbol(self, word: str) -> Face | None:
        return pip(word) if word in MEANINGS else None

    def option_editor(self, option: Option) -> OptionEditor | None:
        return ConclaveEditor(option, self.components) if option.key == "conclaves" else None
