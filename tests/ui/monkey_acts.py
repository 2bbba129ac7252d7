"""What the monkey does: mostly nonsense, with enough sensible moves to get deep into a game."""

from collections import Counter
from contextlib import suppress

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMenu
from shiboken6 import isValid

import tablewright
from tablewright.engine.seats import COLOURS
from tablewright.games import TITLES
from tablewright.ui.automation.mouse_driver import MouseDriver, OutOfReach
from tablewright.ui.cards.browser import CardBrowser
from tests.playing import play_randomly
from tests.ui.monkey_input import Hands, spin

NAMES = ["Ann", "<b>Bo</b>", "A&B", "שרה", "李雷", "🐙", "W" * 24, "Ann", "{0} %s", "O'Neil"]
KEYS = (
    "Left Right Up Down Return Return Space Escape Tab 1 2 3 9 F End Home PageDown Backspace Delete"
)
CHORDS = "Z Z Z Z Z Y Y Y Y K K L Plus Minus 0 P P R I Comma S"


class Monkey:
    """`save` is the only file that it names in a dialog. `trail` lists what it has done."""

    def __init__(self, window, game, chooser, save, verbose, cards):
        self.window, self.game, self.chooser = window, game, chooser
        self.save, self.verbose, self.cards = save, verbose, cards
        self.hands = Hands(window, chooser)
        self.trail, self.screens = [], Counter()

    def begin(self):
        if self.cards:
            self.show_cards()
        else:
            self.deal()

    def act(self):
        if not self.window.isVisible():
            self.window.show_launcher()
            self.window.show()
            spin()
        top = self.hands.turn_to_front()
        weights = self._weights(top)
        (deed,) = self.chooser.choices(list(weights), list(weights.values()))
        screen = type(self.window.shown if top is self.window else top).__name__
        self.screens[screen] += 1
        self.trail.append(f"{deed.__name__} in {screen}")
        if self.verbose:
            print(len(self.trail), self.trail[-1], flush=True)
        deed()
        spin()

    def _weights(self, top):
        if isinstance(top, QFileDialog):
            # Never at random: a file dialog can rename and delete the tester's own files.
            return {self.answer_file_dialog: 1}
        weights = {self.click: 26, self.double_click: 6, self.other_button: 2, self.hover: 2}
        weights |= {self.drag: 10, self.broken_drag: 4, self.wheel: 3, self.resize: 1}
        weights |= {self.key: 18, self.shifted_key: 2, self.chord: 6}
        if top is not self.window:
            leaving = (0.3 if self.cards else 2) if isinstance(top, CardBrowser) else 12
            return weights | {self.type_text: 8, self.close: leaving}
        playing = self.window.game and self.window.game.host.position.to_move is not None
        return weights | {
            self.type_text: 2,
            self.menu: 1.2,
            self.deal: 0.5 if playing else 3,
            self.show_cards: 5 * self.cards,
            self.play_sensibly: 30 * bool(self.window.game),
        }

    def deal(self):
        """A new game with odd names, played some way on."""
        title, chooser = TITLES[self.game], self.chooser
        others = chooser.choices(
            ["human", "random", "easy"], [2, 1, 1], k=chooser.choice(title.players) - 1
        )
        controllers = chooser.sample(["human", *others], len(others) + 1)
        seats = [
            tablewright.Seat(chooser.choice(NAMES), colour, controller)
            for colour, controller in zip(COLOURS, controllers, strict=False)
        ]
        options = {option.key: chooser.choice(list(option.choices)) for option in title.options}
        try:
            match = tablewright.new_match(self.game, seats, chooser.getrandbits(30), options)
        except tablewright.SetupError:
            match = tablewright.new_match(self.game, seats, chooser.getrandbits(30))
        play_randomly(match, match.seed, moves=chooser.choice([0, 0, 30, 120, 300, 2000]))
        if match.to_move is None:
            match.rewind(len(match.history) - 8)
        self.window.play(match)

    def show_cards(self):
        self.window.show_launcher()
        self.window.show_cards()

    def close(self):
        self.hands.top.close()

    def click(self):
        self.hands.click(self.hands.aim())

    def double_click(self):
        self.hands.double_click(self.hands.aim())

    def other_button(self):
        buttons = [Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton]
        self.hands.click(self.hands.aim(), self.chooser.choice(buttons))

    def hover(self):
        self.hands.hover(self.hands.aim())
        if self.hands.top is self.window and self.window.table_screen:
            # A preview waits for the pointer to rest, which the monkey never does.
            self.window.table_screen.table._show_preview()

    def drag(self):
        self.hands.drag(self.hands.aim(), self.hands.aim())

    def broken_drag(self):
        start, end = self.hands.aim(), self.hands.aim()
        breaks = [self.key, self.chord, self.resize]
        breaks.append(lambda: self.hands.click(end, Qt.MouseButton.RightButton))
        self.hands.drag(start, end, self.chooser.choice(breaks))

    def wheel(self):
        self.hands.wheel(self.hands.aim(), self.chooser.choice([-360, -120, -120, 120]))

    def resize(self):
        if isValid(top := self.hands.top):
            top.resize(self.chooser.randint(700, 1700), self.chooser.randint(400, 1000))

    def key(self):
        self._strike(KEYS, Qt.KeyboardModifier.NoModifier)

    def shifted_key(self):
        self._strike(KEYS, Qt.KeyboardModifier.ShiftModifier)

    def chord(self):
        self._strike(CHORDS, Qt.KeyboardModifier.ControlModifier)

    def _strike(self, names, modifier):
        name = self.chooser.choice(names.split())
        self.trail[-1] += f" {name}"
        self.hands.key(Qt.Key[f"Key_{name}"], modifier)

    def type_text(self):
        box = QApplication.focusWidget()
        if isinstance(box, QLineEdit) and not box.isReadOnly() and self.chooser.random() < 0.5:
            box.insert(self.chooser.choice(NAMES))
            return
        for letter in self.chooser.choice(["pa", "0", "7", "-1", "999", "a"]):
            self.hands.key(letter)

    def menu(self):
        menus = self.window.menuBar().findChildren(QMenu)
        actions = [action for menu in menus for action in menu.actions() if action.isEnabled()]
        action = self.chooser.choice([one for one in actions if one.text() not in ("", "&Quit")])
        self.trail[-1] += f" {action.text()}"
        action.trigger()

    def answer_file_dialog(self):
        dialog = self.hands.top
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        for_games = self.save.suffix in dialog.nameFilters()[0]
        if for_games and (saving or self.save.exists()) and self.chooser.random() < 0.6:
            dialog.fileSelected.emit(str(self.save))
        if isValid(dialog):
            dialog.reject()

    def play_sensibly(self):
        """What a person who knows the game would do next."""
        screen = self.window.game
        host = screen.host
        if host.pauses and screen.prompt.buttons:
            self.hands.press(self.chooser.choice(screen.prompt.buttons))
        elif host.humans_turn and host.privacy.covered:
            screen.table.setFocus()
            self.hands.key(Qt.Key.Key_Space)
        elif host.humans_turn and screen.table.view.moves:
            move = self.chooser.choice(screen.table.view.moves)
            self.trail[-1] += f" {move}"
            self._make(screen, move)

    def _make(self, screen, move):
        driver, table, route = MouseDriver(screen), screen.table, None
        if (gesture := driver.gesture(move)).piece:
            # The monkey may have scrolled or zoomed the piece out of sight.
            with suppress(OutOfReach):
                route = driver.route(gesture)
        if not route:
            screen.press(move)
            return
        start, end = (point and table.viewport().mapTo(self.window, point) for point in route)
        if end:
            self.hands.drag(start, end)
        else:
            self.hands.click(start)
        if isValid(table) and table.choices.isVisible():
            self.hands.press(self.chooser.choice(table.choices.buttons)[1])
