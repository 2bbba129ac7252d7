"""Playing and measuring the real table from a test. Use with the `window` fixture."""

from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAction, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from tablewright import Move
from tablewright.bots import bot_move
from tablewright.ui.automation.mouse_driver import MouseDriver
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tests.test_scenarios import arranged, scenarios


def hover(widget, point):
    """Sent to the window: for a widget, QTest only sets the cursor, which may be there."""
    window = widget.window()
    QTest.mouseMove(window.windowHandle(), widget.mapTo(window, point))


def sit_down(window, qtbot, match):
    """Puts the match on the table, and returns a MouseDriver whose mouse is pytest-qt's."""
    window.play(match)
    QCoreApplication.processEvents()
    return MouseDriver(window.game, qtbot)


def menu_entry(window, text):
    actions = window.findChildren(QAction)
    return next(action for action in actions if action.text().replace("&", "") == text)


def message(window):
    """The message box that is open, if any."""
    return next((box for box in window.findChildren(QMessageBox) if box.isVisible()), None)


def answer(window, text):
    next(b for b in message(window).buttons() if b.text().replace("&", "") == text).click()


def play_by_mouse(window, qtbot, match, choose=None, at_prompt=None, moves=None):
    """Presses, drags and releases until the result screen shows; returns the verbs used.

    At every prompt every legal move must be within reach. `choose(match)` picks each move (default:
    the easy bot), and `at_prompt(screen)` may check more. Every third move is made by clicks.
    """
    driver, verbs = sit_down(window, qtbot, match), set()
    screen = driver.screen
    while True:
        driver.get_ready()
        if match.to_move is None or (moves is not None and len(match.history) >= moves):
            break
        if not screen.host.humans_turn:
            qtbot.waitUntil(
                lambda: bool(screen.host.humans_turn or screen.host.pauses or match.result),
                timeout=60_000,
            )
            continue
        assert_all_within_reach(driver)
        if at_prompt:
            at_prompt(screen)
        move = choose(screen.host.asked) if choose else bot_move(screen.host.asked, "easy")
        driver.make(move, drag=len(match.history) % 3 > 0)
        verbs.add(move.verb)
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if len(match.history) % 20 == 0:
            QCoreApplication.processEvents()
    assert moves is not None or screen.result_screen.isVisible()
    return verbs


def table_with(window, qtbot, game, given):
    """A scenario's position on the table, ready for a move."""
    match = arranged(game, given)
    driver = sit_down(window, qtbot, match)
    driver.get_ready()
    return match, driver


def _kind_of(match, move):
    decision = match.game.decision
    asking = type(getattr(decision, "effect", None))
    return type(decision), asking, move.verb, bool(move.piece), bool(move.target)


def play_scenarios_by_mouse(window, qtbot, game):
    """Plays each scenario that has a kind of move not yet made; returns the verbs used."""
    made = set()
    for _, scenario in scenarios(game):
        moves = [Move.parse(line) for line in scenario.get("moves", ()) if isinstance(line, str)]
        given = scenario.get("given", {})
        trial, kinds = arranged(game, given), set()
        for move in moves:
            kinds.add(_kind_of(trial, move))
            trial.play(move)
        if new := kinds - made:
            made |= kinds
            match, driver = table_with(window, qtbot, game, given)
            for number, move in enumerate(moves):
                driver.get_ready()
                if _kind_of(match, move) in new:
                    assert_all_within_reach(driver)
                    assert_legible(driver.screen)
                driver.make(move, drag=number % 2 == 0)
            assert match.game == trial.game
    return {kind[2] for kind in made}


def reason_given(driver, piece, place):
    """What the table says to a wrong drag, or with no place to a wrong click."""
    made = len(driver.screen.host.match.history)
    if place:
        driver.drag(driver.spot(piece), driver.spot(place))
    else:
        driver.click(driver.spot(piece))
    assert len(driver.screen.host.match.history) == made and driver.table.bubble.isVisible()
    return driver.table.bubble.refusal.reason


def assert_all_within_reach(driver):
    screen = driver.screen
    assert list(screen.table.view.moves) == screen.host.asked.legal_moves()
    buttons = [action.move for action in screen.prompt.actions_shown]
    for move in screen.host.asked.legal_moves():
        gesture = driver.gesture(move)
        if gesture.piece:
            driver.route(gesture)
        else:
            assert move in buttons


def painted(sprite, theme):
    """The Ink that painted this sprite, with the sizes of what it wrote."""
    image = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter:
        ink = Ink(painter, theme)
        sprite.face.paint(ink, Box(0, 0, sprite.box.w, sprite.box.h))
    return ink


def assert_legible(screen):
    """Nothing is off the table, and what the decision needs is 11 px high and 24 px to hit."""
    table, hits = screen.table, screen.table.dragger.hits
    scale, room = table.pixels_per_unit, table.room.inset(-1).rect
    assert [s.key for s in hits.sprites if not room.contains(s.bounds.rect)] == []
    pieces = hits.ready()
    needed = {s.key: s for piece in pieces for s in (piece, *hits.places(piece))}
    assert [s.key for s in needed.values() if min(s.box.w, s.box.h) * scale < 23.9] == []
    for sprite in hits.sprites:
        host_of_needed = any(other.rides == sprite.key for other in needed.values())
        if sprite.key in needed or sprite.rides in needed or host_of_needed:
            ink = painted(sprite, screen.theme)
            assert [(text, size) for text, size in ink.sizes if size * scale < 10.9] == [], (
                sprite.key
            )
            assert ink.cut_short == [], sprite.key
