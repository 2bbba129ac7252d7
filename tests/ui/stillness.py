"""Double-clicks through a recorded game, and reports whatever does not hold still.

    uv run python -m pytest tests/ui/test_stillness.py -k GAME

prints each fault of a board.
"""

import re
from collections import Counter

from msgspec import Struct
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtTest import QTest

import tablewright
from tablewright import Move
from tablewright.ui.automation.mouse_driver import MouseDriver
from tests.recording import FOLDER, SETUPS

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
# Milliseconds between clicks: of a double click, of a quick but deliberate repeat, and at leisure.
DOUBLE, QUICK, LEISURELY = 120, 350, 2000


def click(window, point, after=LEISURELY):
    """Through the window, as the system sends it, that long after the last by the events' clock."""
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, point, after)
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, point, 1)


class DoubleClicker:
    """A mouse for MouseDriver that clicks twice, and keeps what each second click did."""

    def __init__(self, window):
        self.window, self.wrong = window, []

    def mouseClick(self, widget, button, pos=None):
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        point = widget.mapTo(self.window, widget.rect().center() if pos is None else pos)
        host = self.window.game.host
        history, start = host.match.history, host.position.moves
        click(self.window, point)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        made, pauses = host.position.moves, len(host.pauses)
        first = [(entry.seat, entry.move) for entry in history[start:]]
        click(self.window, point, DOUBLE)
        second = [(entry.seat, entry.move) for entry in history[made:]]
        if second and second == first:
            host.follow([], made)
        elif second or (host.position.moves, len(host.pauses)) != (made, pauses):
            self.wrong.append(
                f"after {first}, a second click made {second or 'play go on or back'}"
            )


class Report(Struct):
    second_clicks: list[str]
    shifted_buttons: set[str]
    shifted_pieces: set[str]
    moved_seats: set[str]
    moves_clicked: int = 0


def recorded(game):
    """A new match with the recorded game's deal, all human, and its moves."""
    text = (FOLDER / f"{game}.txt").read_text(encoding="utf-8")
    moves = [Move.parse(move) for move in re.findall(r"^  > (.+?): ", text, re.MULTILINE)]
    players, options = SETUPS[game]
    return tablewright.new_match(game, players, 2026, options), moves


def check_stillness(window, match, moves, samples=2):
    """Clicks `samples` moves of each kind, a kind being a verb and the decision that follows it."""
    trial, counts, chosen = match.copy(), Counter(), []
    for number, move in enumerate(moves):
        seat, asked = trial.to_move, type(trial.game.decision)
        trial.play(move)
        kind = (asked, move.verb, type(trial.game.decision), trial.to_move == seat)
        counts[kind] += 1
        if counts[kind] <= samples:
            chosen.append(number)
    window.play(match)
    QCoreApplication.processEvents()
    screen, mouse = window.game, DoubleClicker(window)
    driver, report, homes = MouseDriver(screen, mouse), Report(mouse.wrong, set(), set(), set()), {}
    for number in chosen:
        if screen.host.position.moves != number or screen.host.asked is not match:
            screen.host.follow(moves, number)
        driver.get_ready()
        move, seat = moves[number], match.to_move
        for key, box in _seat_panels(screen).items():
            if homes.setdefault(key, box) != box:
                report.moved_seats.add(key)
        gesture = driver.gesture(move)
        if gesture.piece:
            driver.route(gesture)
        buttons, pieces = _buttons(screen), _pieces(screen, but=gesture.piece)
        driver.make(move, drag=False)
        report.moves_clicked += 1
        report.shifted_buttons |= _shifted(buttons, _buttons(screen), move)
        if match.to_move == seat:
            report.shifted_pieces |= _shifted(pieces, _pieces(screen), move)
        driver.get_ready()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return report


def _seat_panels(screen):
    sprites = screen.table.dragger.hits.sprites
    return {s.key: s.box for s in sprites if re.fullmatch(r"seat-\d", s.key)}


def _buttons(screen):
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    return {
        f"{button.action.text} ({button.action.move})": button.mapTo(screen, QPoint()).toTuple()
        for button in screen.prompt.buttons
    }


def _pieces(screen, but=""):
    """Where each piece on offer lies."""
    ready = screen.table.dragger.hits.ready()
    return {s.key: (s.box.cx, s.box.cy) for s in ready if but not in s.name.split()}


def _shifted(before, after, move):
    return {
        f"{key} after {move.verb}"
        for key in before.keys() & after.keys()
        if max(abs(a - b) for a, b in zip(before[key], after[key], strict=True)) > 2
    }
