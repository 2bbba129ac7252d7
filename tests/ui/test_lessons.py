import re

import pytest
from PySide6.QtCore import QCoreApplication, Qt

import tablewright
from tablewright.engine.moves import Move
from tablewright.ui.automation.mouse_driver import MouseDriver
from tablewright.ui.lessons.script import read_lesson
from tablewright.ui.lessons.spotlight import sprites_for
from tablewright.ui.rulebook.book import Book
from tests.ui.keys import Key, Typist, press
from tests.ui.ra_table import made

GAMES = list(tablewright.TITLES)
LEFT = Qt.MouseButton.LeftButton
# The kinds of action that a newcomer must have made by hand when the lesson ends.
TAUGHT = {
    "ra": {"draw", "god", "invoke", "bid", "pass", "discard"},
    "res-arcana": {"take", "place", "use", "discard", "pass", "collect", "claim", "react"},
    "mystic-vale": {"push", "pass", "buy", "claim", "use", "done"},
    "argent": {"pick", "recruit", "mark", "place", "cast", "ring", "react", "banish"},
}


def begin(window, game="ra"):
    window.teach(game)
    QCoreApplication.processEvents()
    return window.game


def wait_for_the_tutor(screen):
    for _ in range(1000):
        QCoreApplication.processEvents()
        if screen.reading or screen.awaited or not screen.step:
            QCoreApplication.processEvents()
            return
    raise AssertionError(f"the lesson is stuck at '{screen.step.title}'")


def go_to(screen, title):
    while screen.step.title != title:
        if screen.reading:
            screen.carry_on()
        else:
            screen.press(screen.awaited)
        wait_for_the_tutor(screen)


def assert_note_in_order(screen):
    note, step = screen.note, screen.step
    assert note.isVisible() and screen.table.rect().contains(note.geometry()), step.title
    assert not any(note.geometry().intersects(area) for area in screen.subjects()), step.title
    assert note.words.height() >= note.words.heightForWidth(note.words.width()), step.title


def assert_only_the_way_on_is_lit(screen):
    """What the note says to click is ringed, and no other card of the field is lit."""
    step, dragger = screen.step, screen.table.dragger
    if step.how.startswith(("Click", "Drag")) and screen.lesson.game in ("argent", "mystic-vale"):
        assert dragger.pointed, step.title
        assert "pointed" not in [action.role for action in screen.prompt.actions_shown], step.title
        lit = {s.name for name in step.point for s in sprites_for(dragger.hits, name)}
        cards = {name for name in lit if name.startswith(("card-", "on-deck"))}
        assert cards <= set(dragger.pointed), step.title


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_played_through_by_mouse(window, qtbot, game):
    screen, verbs, seen = begin(window, game), set(), set()
    driver = MouseDriver(screen, qtbot)
    while step := screen.step:
        assert_note_in_order(screen)
        if screen.index not in seen:
            seen.add(screen.index)
            hits = screen.table.dragger.hits
            assert [name for name in step.point if not sprites_for(hits, name)] == [], step.title
            assert all(screen.board.symbol(word.lower()) for word in step.symbols), step.title
            assert not step.look or sprites_for(hits, step.look)[0].about.picture, step.title
        if move := screen.awaited:
            assert screen.subjects(), f"'{step.title}' does not show where to make '{move}'"
            assert_only_the_way_on_is_lit(screen)
            driver.make(move)
            verbs.add(move.verb)
        else:
            qtbot.mouseClick(screen.note.next, LEFT)
        wait_for_the_tutor(screen)
    assert len(seen) == len(screen.lesson.steps)
    assert verbs >= TAUGHT[game]
    assert screen.note.isHidden() and screen.host.match.result is None
    assert [seat.controller for seat in screen.host.match.seats[1:]] == ["easy"]
    if screen.host.humans_turn:
        assert list(screen.table.view.moves) == screen.host.match.legal_moves()
    else:
        assert screen.host.bots.busy


@pytest.mark.parametrize("game", GAMES)
def test_a_lesson_is_short_and_its_links_resolve(game):
    steps, book = read_lesson(game).steps, Book(game)
    words = [len(re.findall(r"\S+", f"{step.say} {step.how}")) for step in steps]
    # About seven minutes of reading, which leaves three for the moves.
    assert max(words) <= 60 and sum(words) <= 1400
    assert [step.rule for step in steps if step.rule and not book.find(step.rule)] == []


def test_a_lesson_is_played_through_by_keyboard(window):
    screen = begin(window)
    while screen.step:
        if screen.awaited:
            Typist(screen).make(screen.awaited)
        else:
            press(Key.Key_Return)
        wait_for_the_tutor(screen)
    assert [entry.move for entry in screen.host.match.history] == screen.lesson.moves


def test_only_the_awaited_move_is_taken_and_others_are_explained(window, qtbot):
    screen = begin(window)
    driver, reason = MouseDriver(screen, qtbot), screen.table.bubble.reason
    driver.click(driver.spot("bag"))
    assert "press Next" in reason.text()
    go_to(screen, "Draw a tile")
    driver.click(driver.spot("figure"))
    assert reason.text().startswith("That is legal") and "Click the bag" in reason.text()
    assert made(screen.host.match) == []
    go_to(screen, "Outbid the Tutor")
    driver.drag(driver.spot("sun-5"), driver.spot("board"))
    assert reason.text() == "Your 5 does not beat Tutor's 7."


def test_back_undoes_a_step_with_the_tutors_moves(window, qtbot):
    screen = begin(window)
    go_to(screen, "Make a bid")
    before = screen.host.match.game.copy()
    go_to(screen, "Back to drawing")
    qtbot.mouseClick(screen.note.back, LEFT)
    press(Key.Key_Backspace)
    assert (screen.step.title, screen.host.match.game) == ("Make a bid", before)
    assert screen.awaited == Move("bid", "sun-6")
    assert not any("takes back" in line for line in screen.host.match.log(None))


def test_skipping_leaves_a_saved_game_against_the_easy_bot(window, qtbot):
    screen = begin(window)
    qtbot.mouseClick(screen.note.skip, LEFT)
    MouseDriver(screen, qtbot).make(Move("invoke"))
    qtbot.waitUntil(lambda: len(screen.host.match.history) > 1, timeout=60_000)
    assert screen.note.isHidden()
    assert made(tablewright.load_match(screen.host.save_path)) == made(screen.host.match)


def test_the_note_keeps_clear_when_the_window_or_the_text_changes(window):
    screen = begin(window)
    go_to(screen, "Play a god")
    for change in (
        lambda: window.resize(1920, 1080),
        lambda: window.preferences.set(text_percent=160),
        lambda: window.resize(1280, 650),
    ):
        change()
        wait_for_the_tutor(screen)
        assert_note_in_order(screen)
