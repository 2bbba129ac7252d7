"""The review and explained hints, on the real window."""

import multiprocessing

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

import tablewright
from tablewright.bots.review.findings import Mistake, Progress
from tablewright.host.autosave import saved_games
from tablewright.host.records.outcomes import outcome_of
from tablewright.host.review import Review
from tablewright.ui.boards.ra.faces import RowFace
from tablewright.ui.painting.geometry import Box
from tests.bots.planting import thrown_away
from tests.playing import play_randomly
from tests.ui import text_audit as audit
from tests.ui.mouse import menu_entry, sit_down
from tests.ui.ra_table import auction, made, ra

LEFT = Qt.MouseButton.LeftButton


def at_the_result(window, qtbot, match):
    screen = sit_down(window, qtbot, match).screen
    screen.host.skip_pauses()
    qtbot.waitUntil(lambda: screen.result_screen is not None)
    return screen.result_screen


def reviewed(window, qtbot, match):
    buttons = at_the_result(window, qtbot, match).buttons
    QTest.mouseClick(next(button for button in buttons if button.text() == "Review"), LEFT)
    screen = window.table_screen
    qtbot.waitUntil(screen.mistakes.bar.isHidden, timeout=90_000)
    return screen


def words(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def test_a_mistake_is_shown_on_the_table_and_can_be_tried_again(window, qtbot):
    match = thrown_away()
    match.seats[0] = structs.replace(match.seats[0], name="<b>Anna</b>")
    screen = reviewed(window, qtbot, match)
    (card,) = screen.mistakes.cards
    QTest.mouseClick(card.show_button, LEFT)
    assert {"Draw a tile", "Invoke Ra"} <= set(words(card)) and card.mistake.chance == 1
    played, better = screen.pointers.shown
    assert (len(screen.pointers.boxes(played)), len(screen.pointers.boxes(better))) == (2, 1)
    assert screen.table.view.seat == 0 and not screen.table.view.moves
    assert "9 + 6 + 5 + 2 = 22" in words(screen.score)
    QTest.mouseClick(card.retry_button, LEFT)
    again = window.game.host.match
    assert made(again) == ["draw", "pass"] and len(saved_games()) == 2
    again = again.copy()
    again.play("invoke")
    again.play("bid sun-9")
    assert again.result.winners == [0] and outcome_of(again, "", None).marks == ("copied",)


def test_a_click_on_either_graph_goes_to_that_move(window, qtbot):
    match = play_randomly(ra())
    graph, last = at_the_result(window, qtbot, match).graph, len(match.history)
    QTest.mouseClick(graph, LEFT, pos=QPoint(round(graph.x_of(last // 2)), 200))
    screen = window.table_screen
    assert abs(screen.host.position.moves - last // 2) <= 1
    qtbot.waitUntil(lambda: screen.graph.width() > 500)
    QTest.mouseClick(screen.graph, LEFT, pos=QPoint(round(screen.graph.x_of(20)), 40))
    QTest.keyClick(screen.graph, Qt.Key.Key_Right)
    assert made(screen.host.match) == made(match)[:21] and "after move 21" in screen.readout.text()
    QTest.keyClick(screen.graph, Qt.Key.Key_Escape)
    assert made(window.game.host.match) == made(match) and len(saved_games()) == 1


@pytest.fixture
def unsearched(window, monkeypatch):
    """Opens the review of a game of Ra with those findings, and no search."""

    def open_at(match, move=None, *mistakes):
        found = Progress(1.0, mistakes)
        monkeypatch.setattr(Review, "search", lambda review: setattr(review, "progress", found))
        window.review(match, None, window.show_launcher, move)
        QApplication.processEvents()
        return window.table_screen

    return open_at


def test_a_review_looks_the_same_at_a_move_however_it_came_there(unsearched):
    def look(screen):
        QApplication.processEvents()
        suns = {s.key: s.box for s in screen.table.dragger.hits.sprites if s.key.startswith("sun-")}
        return suns, {button.text(): button.span for button in screen.prompt.buttons}

    match = play_randomly(ra())
    screen = unsearched(match)
    for move in (0, 12, 13):
        screen.go_to(move)
    wandered = look(screen)
    assert any(player.spent for player in screen.table.view.table.players)
    assert look(unsearched(match, 13)) == wandered


def test_a_better_move_with_no_piece_is_named_off_the_table(unsearched):
    match = play_randomly(ra())
    at = next(n for n, entry in enumerate(match.history) if entry.move.verb == "bid")
    entry = match.history[at]
    mistake = Mistake(
        move=at,
        seat=entry.seat,
        played=entry.move,
        better=tablewright.Move("pass"),
        cost=0.2,
        why="",
        stage="Epoch 1",
        played_label="Bid",
        better_label="Pass",
        chance=0.5,
    )
    screen = unsearched(match, at, mistake)
    screen.whose.setCurrentIndex(entry.seat)
    assert "Better: Pass" in words(screen) and "Better: Pass" not in words(screen.stage)
    screen.go_to(at + 1)
    assert screen.pointers.off_table.isEmpty()


@pytest.mark.parametrize("players", [2, 3, 5])
def test_a_tag_on_a_sun_keeps_off_captions_names_and_other_suns(unsearched, players):
    screen = unsearched(play_randomly(tablewright.new_match("ra", players=players, seed=1)), 0)
    sprites, pointers = screen.table.dragger.hits.sprites, screen.pointers
    with audit.auditing(screen.theme, screen.table.room) as ink:
        for row in (sprite for sprite in sprites if isinstance(sprite.face, RowFace)):
            row.face.paint(ink, row.box)
    written = [pointers._in_window(Box(*word.rect.getRect())) for word in ink.written]
    suns = [sprite for sprite in sprites if sprite.name.startswith("sun-")]
    assert suns and written
    written += [pointers._in_window(sun.box) for sun in suns]
    written += [pointers._in_window(s.box) for s in sprites if s.key.endswith("-name")]
    for sun in suns:
        ring = pointers._in_window(sun.box)
        assert not pointers._tag("Played", ring, [ring]).overlap(written), sun.key


@pytest.mark.parametrize("how", ["cancel", "leave", "killed"])
def test_a_search_that_ends_early_leaves_no_process(window, qtbot, how):
    at_the_result(window, qtbot, play_randomly(ra()))
    before = set(multiprocessing.active_children())
    menu_entry(window, "Review").trigger()
    page = window.table_screen.mistakes
    (process,) = set(multiprocessing.active_children()) - before
    assert page.bar.isVisible()
    if how == "leave":
        window.show_launcher()
    else:
        process.kill() if how == "killed" else QTest.mouseClick(page.cancel_button, LEFT)
        qtbot.waitUntil(page.restart_button.isVisible)
        assert ("stopped unexpectedly" if how == "killed" else "cancelled") in page.status.text()
    qtbot.waitUntil(lambda: not process.is_alive())


def test_a_hint_gives_its_reason_and_the_runner_up_and_marks_the_save(window, qtbot):
    screen = sit_down(window, qtbot, match := auction()).screen
    menu_entry(window, "Hint").trigger()
    screen.host.confirm()
    card = screen.hint_card
    qtbot.waitUntil(card.isVisible, timeout=60_000)
    assert "a lot worth" in card.why.text() and card.runner_up.text().startswith("Runner-up: ")
    assert tablewright.load_match(screen.host.save_path).marks == {"hints"}
    screen.press(match.legal_moves()[0])
    assert card.isHidden()
