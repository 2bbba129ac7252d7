"""Where everything lies on the Mystic Vale table, and the gesture for each move."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.title import Option
from tablewright.engine.views import View
from tablewright.games.mystic_vale.components import MysticValeComponents
from tablewright.games.mystic_vale.designs import SLOTS, Advancement, Conclave, Land, Totem, Vale
from tablewright.games.mystic_vale.notation import (
    CARD_NUMBERS,
    DISCARD_TOP,
    LAYER_PLACES,
    PUSH,
    RESERVED,
    SPEND_TOKEN,
)
from tablewright.games.mystic_vale.view import ValeTable
from tablewright.ui.boards.mystic_vale.centre import WAITING, CommonsArea
from tablewright.ui.boards.mystic_vale.faces import (
    CardFace,
    ConclaveFace,
    OverlayFace,
    TotemFace,
    ValeFace,
)
from tablewright.ui.boards.mystic_vale.players import DIAL, OWN, SPOIL_ODDS, PlayerArea
from tablewright.ui.boards.mystic_vale.rivals import CardTray, RivalArea
from tablewright.ui.boards.mystic_vale.sprites import CARD_HEIGHT, CARD_WIDTH, Pieces
from tablewright.ui.boards.mystic_vale.symbols import (
    LOOKS,
    EquinoxToken,
    InReach,
    ManaToken,
    Pip,
    Price,
)
from tablewright.ui.painting.faces import Face, Plate
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import (
    LEAST_HEIGHT,
    Board,
    Frame,
    Gesture,
    OptionEditor,
    Picture,
    Sprite,
    overlay,
    rivals,
)

# With this much more height than the least, the waiting commons gets a strip of its own.
_ROOM_FOR_A_STRIP, _STRIP = 130, 56


class MysticValeBoard(Board):
    display_options: ClassVar[Mapping[str, str]] = {
        SPOIL_ODDS: "Show the chance that a push spoils"
    }
    notice_height = 0.5
    components: MysticValeComponents

    def __init__(self, components: MysticValeComponents) -> None:
        super().__init__(components)
        self.pieces = Pieces(self, components)

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        table: ValeTable = view.table
        room = frame.box.centred(min(frame.box.w, 1560), min(frame.box.h, 880))
        spare = max(0.0, room.h - LEAST_HEIGHT)
        strip = _STRIP if len(table.commons) > 1 and spare >= _ROOM_FOR_A_STRIP else 0
        spare -= strip
        room = room.inset(6, 4)
        top, rest = room.cut_top(60 + min(spare * 0.3, 62), 4)
        bottom, middle = rest.cut_bottom(232 + spare * 0.28, 4)
        others = rivals(view, frame)
        for seat, box in zip(others, top.columns(len(others), 5), strict=True):
            yield from RivalArea(self.pieces, view, frame, seat).sprites(box)
        commons = CommonsArea(self.pieces, view, frame.focus)
        if strip:
            folded, middle = middle.cut_top(strip - 4, 4)
            yield from commons.waiting(folded)
        if table.searching and view.to_move == frame.focus:
            yield from CardTray(self.pieces, view, frame, frame.focus).search(middle)
        else:
            yield from commons.sprites(middle, folded=not strip)
        yield from PlayerArea(self.pieces, view, frame, frame.focus).sprites(bottom)
        if opened := list(self._opened(view, frame, room, middle.h)):
            yield from overlay(frame, opened)

    def _opened(self, view: View, frame: Frame, room: Box, commons: float) -> Iterator[Sprite]:
        kind, _, number = frame.opened.partition("-")
        box = room.centred(room.w, min(room.h - 12, 620))
        if kind == WAITING and view.table.commons[-1].rows:
            box = room.centred(room.w, commons)
            yield Sprite("opened-backing", box, Plate("#1a2a18", 10))
            yield from CommonsArea(self.pieces, view, frame.focus, "opened-").sprites(box, False)
        elif kind in ("seat", "deck"):
            if kind == "seat":
                area, box = box.cut_top(236, 6)
                yield from PlayerArea(self.pieces, view, frame, int(number), "opened-").sprites(
                    area
                )
            tray = CardTray(self.pieces, view, frame, int(number), "opened-")
            yield from tray.all_cards(box if kind == "seat" else box.inset(30, 0))

    def gesture(self, view: View, move: Move) -> Gesture:
        verb, piece, target = move.verb, move.piece, move.target
        if verb in ("buy", "shift", "resleeve"):
            return Gesture(piece, target)
        if verb == "use":
            return Gesture(piece if piece in LAYER_PLACES else OWN + piece)
        if verb == "claim":
            # Where there are several ways to pay, a click lists them beside the vale.
            several = any(m.verb == verb and m.piece == piece and m.target for m in view.moves)
            return Gesture(piece) if several else Gesture(piece, "home", quick=True)
        if verb == "trade":
            if piece == target or sum(m.piece == piece for m in view.moves) > 1:
                return Gesture(DIAL + target)
            return Gesture(DIAL + piece, DIAL + target, quick=True)
        if verb == "discard" and not view.table.searching:
            return Gesture(piece, "discards", quick=True)
        return {
            "push": Gesture("on-deck", "field", quick=True),
            "reserve": Gesture(piece, "home", quick=True),
            "replant": Gesture(piece, "on-deck" if _has_on_deck(view) else "deck-top", quick=True),
            "leave": Gesture(),
        }.get(verb, Gesture(piece))

    def attempt(self, view: View, piece: str, place: str) -> Move:
        asked = {move.verb for move in view.moves}
        ware = piece.removeprefix(RESERVED)
        if place in LAYER_PLACES:
            place = place.rpartition("-")[0]
        place = place.removeprefix(OWN)
        if ware in self.components.overlays or ware in self.components.vales:
            if "reserve" in asked:
                return Move("reserve", piece)
            is_vale = ware in self.components.vales
            return Move("claim", piece) if is_vale else Move("buy", piece, place)
        if piece in LAYER_PLACES:
            verb = "resleeve" if "resleeve" in asked else "shift"
            return Move(verb, piece, place)
        if piece.startswith(OWN):
            return Move("use", piece.removeprefix(OWN))
        if piece.startswith(DIAL) and "trade" in asked:
            return Move("trade", piece.removeprefix(DIAL), place.removeprefix(DIAL))
        for verb in asked & {"discard", "guard", "replant", "sacrifice", "resleeve"}:
            if piece in CARD_NUMBERS or piece == "on-deck":
                return Move(verb, piece, place)
        if piece == "on-deck" and PUSH in view.moves:
            return Move("push", piece, place)
        return {"on-deck": PUSH, "token": SPEND_TOKEN, "top": DISCARD_TOP}.get(piece, Move(""))

    def face_of(self, component: Component) -> Picture:
        box = self.components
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
                members = (
                    *(
                        box.advancements[key]
                        for key in component.advancements
                        if key in box.advancements
                    ),
                    *(box.vales[key] for key in component.vales if key in box.vales),
                )
                return Picture(ConclaveFace(component, members), 244, 320)
        return Picture(face, CARD_WIDTH, CARD_HEIGHT)

    def face_of_variant(self, component: Component, variant: str) -> Picture:
        assert isinstance(component, Advancement)
        slot = SLOTS.index(variant)
        face = OverlayFace(component.in_slot(slot), slot, priced=True)
        return structs.replace(self.face_of(component), face=face)

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        for kind, look in LOOKS.items():
            yield Pip(kind, 2), look.meaning
        yield Price(5), "A price in mana"
        yield Price(9, dear=True), "A price that your mana does not reach"
        yield InReach(), "A vale that your field would pay for"
        yield ManaToken(True), "An active mana token, which can be spent in Harvest"
        yield ManaToken(False), "A spent mana token; a spoil turns it active"
        yield EquinoxToken(True), "The Active night token of Equinox"
        yield EquinoxToken(False, False), "The Waiting day token of Equinox"

    def symbol(self, word: str) -> Face | None:
        return Pip(word) if word in LOOKS else None

    def option_editor(self, option: Option) -> OptionEditor | None:
        from tablewright.ui.boards.mystic_vale.options import ConclaveEditor

        return ConclaveEditor(option, self.components) if option.key == "conclaves" else None


def _has_on_deck(view: View) -> bool:
    on_deck: int = view.table.players[view.to_move].on_deck
    return on_deck >= 0
