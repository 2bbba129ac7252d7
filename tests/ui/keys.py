"""Playing the real table with the keyboard alone. Every key goes to whatever has the focus."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablewright.ui.table.board import CLOSE, SHOW_SECRETS

Key = Qt.Key


def press(key, modifier=Qt.KeyboardModifier.NoModifier):
    QTest.keyClick(QApplication.focusWidget(), key, modifier)


def type_text(text):
    for character in text:
        press(character)


class Typist:
    """Makes moves by the table's cursor, and never by the list of legal moves."""

    def __init__(self, screen):
        self.screen, self.table, self.dragger = screen, screen.table, screen.table.dragger

    def get_ready(self):
        screen = self.screen
        while screen.host.pauses:
            waiting = len(screen.host.pauses)
            press(Key.Key_Return)
            assert len(screen.host.pauses) < waiting, "Enter did not continue"
        if screen.host.humans_turn and screen.host.privacy.covered:
            press(Key.Key_Space)

    def make(self, move):
        history, gesture = self.screen.host.match.history, self.screen.board.gesture
        made, gesture = len(history), gesture(self.table.view, move)
        if not gesture.piece:
            self._press_button(move)
        else:
            self._enter_on(gesture.piece, lambda sprite: move in self._moves_of(sprite))
            if len(history) == made and gesture.place and not self._offered(move):
                self._enter_on(gesture.place, lambda sprite: sprite != self.dragger.held)
            if len(history) == made:
                self._choose(move)
        assert [entry.move for entry in history[made : made + 1]] == [move]

    def go_to(self, wanted):
        """Presses Right until the cursor is on a wanted sprite, or has been all the way round."""
        seen = set()
        while True:
            sprite = self.dragger.hits.by_key.get(self.dragger.cursor)
            if sprite and wanted(sprite) and self.table.choices.isHidden():
                return sprite
            if (self.dragger.cursor, self.table.choices.isHidden()) in seen:
                return None
            seen.add((self.dragger.cursor, self.table.choices.isHidden()))
            press(Key.Key_Right)

    def _moves_of(self, sprite):
        return [use.move for use in self.dragger.hits.uses(sprite)]

    def _offered(self, move):
        return any(use.move == move for use, _ in self.table.choices.buttons)

    def _enter_on(self, name, suits):
        def wanted(sprite):
            return name in sprite.name.split() and suits(sprite)

        tried = {"", CLOSE, SHOW_SECRETS}
        while not (sprite := self.go_to(wanted)):
            if self.table.opened:
                assert not self.dragger.held, f"the cursor cannot reach {name}"
                press(Key.Key_Escape)
                continue
            opener = self.go_to(lambda s: s.opens not in tried and not self._moves_of(s))
            assert opener, f"the cursor cannot reach {name}"
            tried.add(opener.opens)
            press(Key.Key_Return)
        ring = self.table.table.placed[sprite.key].ring
        assert self.table.hasFocus() and ring.isVisible() and ring.picture.face.cursor
        assert self.table.caption.isVisible()
        assert self.table.rect().contains(self.table.caption.geometry())
        press(Key.Key_Return)

    def _choose(self, move):
        for _ in self.table.choices.buttons:
            if any(use.move == move and b.hasFocus() for use, b in self.table.choices.buttons):
                press(Key.Key_Return)
                return
            press(Key.Key_Down)

    def _press_button(self, move):
        prompt = self.screen.prompt
        index = [action.move for action in prompt.actions_shown].index(move)
        if index < 9:
            press(str(index + 1))
            return
        press(Key.Key_K, Qt.KeyboardModifier.ControlModifier)
        type_text(str(move))
        press(Key.Key_Return)
        press(Key.Key_Escape)
