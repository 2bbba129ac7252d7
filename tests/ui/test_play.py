"""Undo, redo, hints, bots, seats and the result, on the real window."""

import multiprocessing

import pytest
from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.ui.app.dialogs import SeatsDialog
from tablewright.ui.painting.geometry import Box
from tests.playing import play_randomly
from tests.ui.mouse import menu_entry, sit_down
from tests.ui.ra_table import ANNA, BEN, auction, made, ra
from tests.ui.text_audit import auditing

BOT = structs.replace(BEN, controller="easy")


def test_undo_is_free_while_nothing_was_revealed_and_redo_repeats_it(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    driver.make(Move("bid", "sun-5"))
    menu_entry(window, "Undo").trigger()
    assert (made(match), match.notes) == (["invoke"], [])
    assert made(tablewright.load_match(driver.screen.host.save_path)) == ["invoke"]
    menu_entry(window, "Redo").trigger()
    assert made(match) == ["invoke", "bid sun-5"]
    assert not menu_entry(window, "Redo").isEnabled()


def test_another_move_drops_what_could_be_redone(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    driver.make(Move("bid", "sun-5"))
    driver.screen.undo()
    driver.make(Move("bid", "sun-2"))
    assert not menu_entry(window, "Redo").isEnabled()


def test_undoing_a_draw_is_a_take_back_that_is_confirmed_and_logged(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(bag=["gold"]))
    driver.make(Move("draw"))
    driver.screen.undo()
    assert "something hidden has been revealed" in driver.screen.prompt.text
    driver.press("Leave it")
    assert made(match) == ["draw"]
    driver.screen.undo()
    driver.press("Take back")
    assert (made(match), match.log(None)[-1]) == ([], "Anna takes back 1 move.")


def test_a_take_back_goes_past_the_bots_reply_and_redo_restores_both(window, qtbot):
    driver = sit_down(window, qtbot, match := ra([ANNA, BOT], lot=["gold"]))
    driver.make(Move("invoke"))
    qtbot.waitUntil(lambda: driver.screen.host.humans_turn, timeout=60_000)
    played = made(match)
    driver.screen.undo()
    assert "another player has decided" in driver.screen.prompt.text
    driver.press("Take back")
    assert made(match) == []
    driver.screen.redo()
    assert made(match) == played


def test_undo_a_new_game_and_closing_stop_the_bot(window, qtbot):
    window.preferences.set(bot_pause_milliseconds=3000)
    others = set(multiprocessing.active_children())
    for stop in (lambda: window.game.undo(), window.show_launcher, window.close):
        driver = sit_down(window, qtbot, match := ra([ANNA, BOT], lot=["gold"]))
        bots = driver.screen.host.bots
        driver.make(Move("invoke"))
        assert bots.busy
        stop()
        assert not bots.busy and len(match.history) <= 1
    qtbot.waitUntil(lambda: set(multiprocessing.active_children()) <= others)


def test_touching_a_piece_in_a_bots_turn_says_whom_to_wait_for(window, qtbot):
    window.preferences.set(bot_pause_milliseconds=3000)
    driver = sit_down(window, qtbot, ra([ANNA, BOT], turn=1))
    driver.click(driver.spot("bag"))
    assert driver.table.bubble.reason.text() == "Wait for Ben to decide."


def test_a_bot_that_fails_costs_one_move_and_says_so(window, qtbot):
    driver = sit_down(window, qtbot, match := ra([ANNA, BOT], lot=["gold"]))
    driver.screen.host.bots.worker.patience = 0
    driver.make(Move("invoke"))
    qtbot.waitUntil(lambda: driver.screen.host.humans_turn)
    assert len(match.history) == 2
    assert any("took too long" in line for line in match.log(None))


def test_a_hint_points_at_what_expert_would_do(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(moves=["invoke"], lot=["gold"] * 4, turn=1))
    menu_entry(window, "Hint").trigger()
    driver.press("Show a hint")
    qtbot.waitUntil(lambda: not driver.screen.host.bots.busy, timeout=60_000)
    best = bot_move(match, "expert")
    assert best.verb == "bid" and driver.table.dragger.pointed == [best.piece, "board"]
    assert driver.screen.prompt.recent.text() == f"Hint: Bid the {best.piece[4:]}"
    assert made(match) == ["invoke"]


def test_the_notice_of_a_hint_stays_until_the_hint_comes_or_is_dropped(window, qtbot, monkeypatch):
    screen = sit_down(window, qtbot, tablewright.new_match("ra", seed=1)).screen
    monkeypatch.setattr(screen.host.bots, "ask_hint", lambda match, deliver: None)
    screen.hint()
    screen.host.confirm()
    notice = screen.table.notice
    assert notice.isVisible() and not notice._timer.isActive()
    screen.press(screen.table.view.moves[0])
    assert not (notice.isVisible() and "hint" in notice.text())


def test_what_costs_a_game_its_rating_says_so_first_and_only_while_it_is_rated(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(moves=["draw"], bag=["gold"]))
    screen, asked = driver.screen, []
    screen.host.bots.ask_hint = lambda match, deliver: asked.append(match)
    for offer in (screen.hint, screen.undo):
        offer()
        assert screen.prompt.text.endswith("game unrated")
        driver.press("Leave it")
    assert (match.marks, asked) == (set(), [])
    screen.hint()
    driver.press("Show a hint")
    screen.hint()
    assert (match.marks, len(asked), screen.host.pause) == ({"hints"}, 2, None)
    screen.undo()
    assert screen.prompt.text.endswith("The log will say so")


@pytest.mark.parametrize("human_wins", [True, False])
def test_a_lone_human_is_greeted_with_victory_only_for_a_win(window, qtbot, human_wins):
    match = play_randomly(ra())
    (winner,) = match.result.winners
    bot = 1 - winner if human_wins else winner
    match.seats[bot] = structs.replace(match.seats[bot], controller="easy")
    window.preferences.set(glide_milliseconds=200, muted=True)
    screen = sit_down(window, qtbot, match).screen
    box = Box(0, 0, 310, 430)
    with auditing(screen.theme, box) as ink:
        screen.result_screen.panels.itemAt(0).widget().face.paint(ink, box)
    words = {word.text for word in ink.written} & {"Victory", "Winner"}
    assert words == {"Victory" if human_wins else "Winner"}
    assert bool(screen.result_screen.confetti) == human_wins


def test_a_seat_passes_to_a_bot_in_mid_game(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    menu_entry(window, "Players…").trigger()
    dialog = window.findChild(SeatsDialog)
    dialog.rows.rows[0].controller.setCurrentText("Easy bot")
    dialog.done(QDialog.DialogCode.Accepted)
    qtbot.waitUntil(lambda: len(match.history) == 2, timeout=60_000)
    assert "Anna is now played by the easy bot." in match.log(None)
    assert tablewright.load_match(driver.screen.host.save_path).seats[0].controller == "easy"


def test_the_log_follows_moves_undo_and_names(window, qtbot):
    window.preferences.set(log_open=True)
    driver = sit_down(window, qtbot, match := auction())
    screen = driver.screen
    for change in (
        lambda: driver.make(Move("bid", "sun-5")),
        screen.undo,
        lambda: screen.reseat([ANNA, structs.replace(BEN, name="Bo")]),
    ):
        before = screen.side.log.toPlainText()
        change()
        assert before != screen.side.log.toPlainText() == "\n".join([*match.log(0), ""])


def test_the_result_names_the_winner_and_rematch_deals_anew(window, qtbot):
    match = play_randomly(ra())
    match.display["hide-fame"] = "on"
    screen = sit_down(window, qtbot, match).screen
    (winner,) = match.result.winners
    assert screen.result_screen.heading.text() == f"{match.seats[winner].name} wins"
    QTest.mouseClick(screen.result_screen.buttons[0], Qt.MouseButton.LeftButton)
    again = window.game.host.match
    assert (again.history, again.seats, again.display) == ([], match.seats, match.display)
    assert again.seed != match.seed


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_a_move_builds_one_view(window, qtbot, monkeypatch, game):
    window.preferences.set(log_open=True, secrets="open")
    host = sit_down(window, qtbot, match := tablewright.new_match(game, 2, seed=1)).screen.host
    entries, built, view = play_randomly(match.copy(), moves=8).history, [], tablewright.Match.view
    monkeypatch.setattr(tablewright.Match, "view", lambda *given: built.append(1) or view(*given))
    for entry in entries:
        host.play(entry.seat, entry.move)
    assert len(built) == len(entries)
