"""Makes moves as a person would, with the mouse on the real window. Tests and self-test use it."""

from collections.abc import Iterator
from typing import Any

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tablewright.engine.moves import Move
from tablewright.ui.screens.play import PlayScreen
from tablewright.ui.table.board import CLOSE, SHOW_SECRETS, Gesture, Sprite

_LEFT = Qt.MouseButton.LeftButton
_SHARES = (0.5, 0.25, 0.75, 0.1, 0.9, 0.04, 0.96)


class OutOfReach(Exception):
    """A legal move cannot be made with the mouse."""


class MouseDriver:
    """`mouse` is QTest, or anything with its mouse functions."""

    def __init__(self, screen: PlayScreen, mouse: Any = QTest) -> None:
        self.screen, self.table, self.mouse = screen, screen.table, mouse

    def get_ready(self) -> None:
        """Continue past every pause, lift the curtain and show the acting seat's secrets."""
        screen = self.screen
        screen.staging.stager.hurry()
        while screen.host.pauses:
            self.press("Continue")
        if not screen.curtain.isHidden():
            self.mouse.mouseClick(screen.curtain.button, _LEFT)
        elif screen.host.humans_turn and screen.host.privacy.covered:
            self.press("Show secrets (Space)")

    def press(self, text: str) -> None:
        self._press_action([action.text for action in self.screen.prompt.actions_shown].index(text))

    def make(self, move: Move, drag: bool = True) -> None:
        """By dragging, or by click and click."""
        self.screen.staging.stager.catch_up()
        index = len(self.screen.host.asked.history)
        gesture = self.gesture(move)
        if not gesture.piece:
            self._press_action([a.move for a in self.screen.prompt.actions_shown].index(move))
        else:
            start, end = self.route(gesture)
            if end is not None and drag:
                self.drag(start, end)
            else:
                self.click(start)
                listed = any(use.move == move for use, _ in self.table.choices.buttons)
                if end is not None and not self._made_at(index) and not listed:
                    self.click(end)
            if not self._made_at(index):
                self._choose_beside(move)
        self.screen.staging.stager.catch_up()
        if self._made_at(index) != move:
            raise OutOfReach(f"the gesture for '{move}' did not make it")

    def gesture(self, move: Move) -> Gesture:
        assert self.table.view
        return self.screen.board.gesture(self.table.view, move)

    def route(self, gesture: Gesture) -> tuple[QPoint, QPoint | None]:
        """Where to press and release. Opens the panel that holds the piece, if one does."""
        if found := self._route_in_sight(gesture):
            return found
        if self.table.opened:
            self.table.toggle_panel(CLOSE)
        panels = {sprite.opens for sprite in self.table.dragger.hits.sprites}
        for panel in [CLOSE, *sorted(panels - {"", CLOSE, SHOW_SECRETS})]:
            self._open(panel)
            if found := self._route_in_sight(gesture):
                return found
        raise OutOfReach(f"nothing on the table affords {gesture}")

    def click(self, point: QPoint) -> None:
        self.mouse.mouseClick(self._viewport, _LEFT, pos=point)

    def drag(self, start: QPoint, end: QPoint) -> None:
        self.mouse.mousePress(self._viewport, _LEFT, pos=start)
        self.mouse.mouseMove(self._viewport, start + QPoint(9, -9))
        self.mouse.mouseMove(self._viewport, end)
        self.mouse.mouseRelease(self._viewport, _LEFT, pos=end)

    def spot(self, name: str) -> QPoint:
        """The middle of the first sprite of that name."""
        return self.table.mapFromScene(self.table.dragger.hits.named(name)[0].box.rect.center())

    @property
    def _viewport(self) -> QWidget:
        return self.table.viewport()

    def _made_at(self, index: int) -> Move | None:
        """That move of the game, or the pick that is held for it."""
        history, pick = self.screen.host.match.history, self.screen.host.visits.picks.get(index)
        return history[index].move if index < len(history) else pick.move if pick else None

    def _open(self, panel: str) -> None:
        if self.table.opened:
            self.table.toggle_panel(CLOSE)
        hits = self.table.dragger.hits
        for sprite in (sprite for sprite in hits.sprites if sprite.opens == panel):
            for pixel, point in self._points(sprite):
                if hits.piece_at(point) is sprite and not hits.uses(sprite):
                    self.click(pixel)
                    return

    def _route_in_sight(self, gesture: Gesture) -> tuple[QPoint, QPoint | None] | None:
        hits = self.table.dragger.hits
        for piece in hits.named(gesture.piece):
            start = next((px for px, at in self._points(piece) if hits.piece_at(at) is piece), None)
            if start is not None and not gesture.place:
                return start, None
            for place in hits.named(gesture.place) if start is not None else ():
                for end, point in self._points(place):
                    if hits.place_at(piece, point) is place and not piece.bounds.contains(point):
                        assert start is not None
                        return start, end
        return None

    def _points(self, sprite: Sprite) -> Iterator[tuple[QPoint, QPointF]]:
        box = sprite.bounds
        for down in _SHARES:
            for across in _SHARES:
                pixel = self.table.mapFromScene(box.x + box.w * across, box.y + box.h * down)
                if self._viewport.rect().contains(pixel):
                    yield pixel, self.table.to_table(QPointF(pixel))

    def _choose_beside(self, move: Move) -> None:
        for use, button in self.table.choices.buttons:
            if use.move == move:
                self.mouse.mouseClick(button, _LEFT)
                return

    def _press_action(self, index: int) -> None:
        prompt = self.screen.prompt
        if index < len(prompt.buttons):
            self.mouse.mouseClick(prompt.buttons[index], _LEFT)
        elif prompt.overflow and (menu := prompt.overflow.menu()):
            menu.actions()[index - len(prompt.buttons)].trigger()
