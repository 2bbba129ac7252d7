"""Where everything lies on the Res Arcana table, and the gesture for each move."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import structs

from tablewright.engine.components import Component
from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.games.res_arcana.components import (
    MONUMENT_DECK,
    OWN_DECK,
    Card,
    ResArcanaComponents,
)
from tablewright.games.res_arcana.essences import ALL_KINDS, ESSENCES, NAMES, NON_GOLD, essence_icon
from tablewright.games.res_arcana.view import ResArcanaTable
from tablewright.ui.boards.res_arcana.centre import centre
from tablewright.ui.boards.res_arcana.panels import spread
from tablewright.ui.boards.res_arcana.players import Home
from tablewright.ui.boards.res_arcana.rivals import rival, sheet
from tablewright.ui.boards.res_arcana.sprites import Pieces, printed
from tablewright.ui.boards.res_arcana.symbols import FirstPlayer, GlyphKey, Seal, Token
from tablewright.ui.painting.faces import Face, Panel
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import (
    LEAST_HEIGHT,
    Board,
    Frame,
    Gesture,
    Picture,
    Sprite,
    overlay,
    rivals,
)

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
    keeps_secrets: ClassVar[bool] = True
    notice_height = 0.13
    components: ResArcanaComponents

    def layout(self, view: View, frame: Frame) -> Iterator[Sprite]:
        pieces, table, players = Pieces(self, view), view.table, len(view.seats)
        room = frame.box.centred(min(frame.box.w, 1560), min(frame.box.h, 900)).inset(6, 4)
        spare = room.h - (LEAST_HEIGHT - 8)
        card = 138 + min(spare * 0.19, 36)
        lower, rest = room.cut_bottom(card + 10, 2)
        # Until the mages are revealed the rivals have nothing to show, so the choice gets the room.
        setting_up = not table.players[frame.focus].board
        upper, rest = rest.cut_bottom(
            rest.h - card - 40 - 2 * _GAP if setting_up else card + 12, _GAP
        )
        middle, top = rest.cut_bottom(card, _GAP)
        for seat, box in zip(rivals(view, frame), top.columns(players - 1, _GAP), strict=True):
            yield from rival(pieces, seat, box)
        yield from centre(pieces, middle, frame.focus)
        yield from Home(pieces, frame.focus).sprites(upper, lower)
        if table.spread and table.round and view.to_move == frame.focus:
            yield from self._laid_over(pieces, middle)
        if opened := list(self._opened(pieces, frame, room)):
            yield from overlay(frame, opened)

    def _laid_over(self, pieces: Pieces, middle: Box) -> Iterator[Sprite]:
        """In mid-game, cards to choose from cover the end of the centre that matters least."""
        assert pieces.table.spread
        width = min(middle.w, 230 + len(pieces.table.spread.cards) * (middle.h * 0.74 + 12))
        box = middle.cut_right(width)[0].inset(0, -7)
        for sprite in (Sprite("spread", box, Panel(lit=True), corner=10), *spread(pieces, box)):
            yield structs.replace(sprite, layer=1)

    def _opened(self, pieces: Pieces, frame: Frame, room: Box) -> Iterator[Sprite]:
        kind, _, number = frame.opened.partition("-")
        seat = int(number) if kind == "seat" else frame.focus
        player, name = pieces.table.players[seat], pieces.view.seats[seat].name
        secrets = player.secrets
        if kind == "seat":
            in_play, hand = ("In play", pieces.tableau(seat)), secrets.hand if secrets else ()
            yield from sheet(
                pieces, room, name, [in_play, ("Discards", player.discards), ("Hand", hand)]
            )
        elif kind == "discards":
            yield from sheet(pieces, room, name, [("Discards", player.discards)])
        elif kind == OWN_DECK and secrets:
            rest = [card for card in secrets.deck if card not in secrets.deck_top]
            known = ("On top of the deck, in this order", secrets.deck_top)
            yield from sheet(pieces, room, name, [known, ("In the deck, in no order", rest)])

    def gesture(self, view: View, move: Move) -> Gesture:
        table: ResArcanaTable = view.table
        verb, piece = move.verb, move.piece
        # Where a piece has but one use, a click will do for the drag.
        quick = Move("pass") not in view.moves
        match verb:
            case "use" | "react":
                return Gesture(f"{piece}:{move.target}")
            case "take" if table.taking is not None:
                return self._taking(view, move)
            case "place" | "claim" | "pass" | "take" if piece:
                return Gesture(piece, "area", quick)
            case "discard":
                return Gesture(piece, "discards", quick)
            case "draft" | "keep":
                return Gesture(piece, "hand", quick)
            case "pay":
                return Gesture(f"pool:{piece}", "proposal", quick)
            case "gain":
                return Gesture(f"supply:{piece}", "pool", quick)
            case "accept" if table.picker:
                return Gesture("proposal")
        return Gesture(piece)

    def _taking(self, view: View, move: Move) -> Gesture:
        assert view.to_move is not None
        card = self.components.cards[move.piece]
        held = next(h for h in view.table.players[view.to_move].board if h.card == card.id)
        scoring = any(map(int.__mul__, held.stored, card.points_per_essence))
        warning = f"What lies on {card.name} scores only while it stays there." if scoring else ""
        return Gesture(move.piece, "" if move.target else "pool", True, warning)

    def attempt(self, view: View, piece: str, place: str) -> Move:
        table: ResArcanaTable = view.table
        name, _, detail = piece.partition(":")
        if name in ("pool", "supply"):
            return Move("pay" if name == "pool" else "gain", detail)
        if name in (*table.places, *table.monuments, MONUMENT_DECK):
            return Move("claim", name)
        if name in table.items:
            return Move("pass" if Move("pass") in view.moves else "take", name)
        if name not in self.components.cards:
            return Move("")
        verbs = {move.verb for move in view.moves}
        if any(held.card == name for player in table.players for held in player.board):
            if table.taking is not None:
                return Move("take", name)
            if deeds := verbs & {"destroy", "turn", "straighten", "store"}:
                return Move(min(deeds), name)
            return Move("react" if "react" in verbs else "use", name, detail or "1")
        if table.spread and name in table.spread.cards:
            return Move(table.spread.purpose, name)
        return Move("discard" if place == "discards" else "place", name)

    def face_of(self, component: Component) -> Picture:
        assert isinstance(component, Card)
        return Picture(printed(self.components, component), 216, 300)

    def symbol(self, word: str) -> Face | None:
        if word in ESSENCES:
            return Token(ESSENCES.index(word))
        return GlyphKey(_SYMBOLS[word]) if word in _SYMBOLS else None

    def icon_key(self) -> Iterator[tuple[Face, str]]:
        for kind, name in enumerate(NAMES):
            yield Token(kind), name
        yield Seal(2), "Victory points; a red ribbon gives the points for each essence or card"
        yield FirstPlayer(), "The First Player token"
        for icons, meaning in _KEY:
            yield GlyphKey(icons), meaning
