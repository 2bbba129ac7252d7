"""Several people at one screen: nothing private is anywhere until its owner asks."""

import re

import pytest
from msgspec import structs
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QAbstractButton, QLabel

import tablewright
from tablewright import Match, Move
from tablewright.bots import bot_move
from tablewright.bots.review.findings import Hint
from tablewright.engine.chance import Chance
from tablewright.ui.app.thumbnail import thumbnail
from tablewright.ui.automation.mouse_driver import MouseDriver
from tablewright.ui.table.hit_testing import first_name
from tests.test_scenarios import arranged
from tests.ui.mouse import sit_down

GAME = "res-arcana"
HANDS = {
    "me": {"board": ["fire-dragon", "research"], "hand": ["hawk"], "deck": ["crypt", "treant"]},
    "rival": {"board": ["protection"], "hand": ["vault"], "deck": ["mermaid"], "pool": "2L"},
}


@pytest.fixture
def window(window):
    window.preferences.set(log_open=True)
    return window


def words(window):
    """All text that is on the screen, or a hover away."""
    screen = window.game
    widgets = [*screen.findChildren(QLabel), *screen.findChildren(QAbstractButton)]
    found = [widget.text() for widget in widgets if widget.isVisible()]
    found += [screen.side.log.toPlainText(), screen.prompt.text, window.windowTitle()]
    found += [screen.side.moves.item(row).text() for row in range(screen.side.moves.count())]
    for sprite in screen.table.dragger.hits.sprites:
        found += [sprite.about.title, *sprite.about.lines] if sprite.about else []
        found += [sprite.face.card.name] if hasattr(sprite.face, "card") else []
    return "\n".join(found)


def exposed(window):
    """The seats that have a secret card somewhere on the screen."""
    game, text = window.game.host.match.game, words(window)
    return {
        seat
        for seat, p in enumerate(game.seats)
        for card in p.hand + p.deck + p.pack + p.mages
        if card not in p.exposed and re.search(f"{game.name(card)}(?!'s Tower)", text)
    }


def space(window, qtbot):
    qtbot.keyClick(window.focusWidget() or window.game.table, Qt.Key.Key_Space)


def played(moves, players=2, seed=3, **options):
    match = tablewright.new_match(GAME, players=players, seed=seed, options=options)
    while match.to_move is not None and (len(match.history) < moves or match.view(None).midway):
        match.play(bot_move(match, "easy"))
    return match


def test_a_new_game_waits_behind_the_curtain_for_each_player(window, qtbot):
    match = played(0)
    pilot = sit_down(window, qtbot, match)
    for _ in match.seats:
        seat = match.to_move
        assert window.game.curtain.heading.text() == f"Pass to {match.seats[seat].name}"
        assert window.game.curtain.isVisible() and exposed(window) == set()
        space(window, qtbot)
        assert not window.game.curtain.isVisible() and exposed(window) == {seat}
        pilot.make(match.legal_moves()[0])
    assert not window.game.curtain.isVisible() and exposed(window) == set()


def test_a_hand_is_shown_by_key_or_click_and_turns_down_when_play_moves_on(window, qtbot):
    match = arranged(GAME, HANDS)
    pilot = sit_down(window, qtbot, match)
    assert exposed(window) == set()
    space(window, qtbot)
    assert exposed(window) == {0}
    space(window, qtbot)
    assert exposed(window) == set()
    back = pilot.table.dragger.hits.by_key["hand-0-0"]
    pilot.click(pilot.table.mapFromScene(back.box.rect.center()))
    assert exposed(window) == {0}
    pilot.make(Move("discard", "hawk"))
    pilot.make(Move("gain", "gold"))
    assert (match.to_move, exposed(window)) == (1, set())


def test_a_card_just_drawn_can_be_seen_before_play_moves_on(window, qtbot):
    pilot = sit_down(window, qtbot, arranged(GAME, HANDS))
    pilot.make(Move("pass", "alchemy"))
    assert exposed(window) == set()
    space(window, qtbot)
    assert exposed(window) == {0} and "Crypt" in words(window)
    pilot.press("Continue")
    assert window.game.host.humans_turn and exposed(window) == set()


def test_a_reaction_needs_no_ceremony_and_shows_nobodys_hand(window, qtbot):
    match = arranged(GAME, HANDS)
    pilot = sit_down(window, qtbot, match)
    pilot.get_ready()
    pilot.make(Move("use", "fire-dragon", "1"))
    assert (match.to_move, exposed(window)) == (1, set())
    pilot.make(Move("react", "protection", "1"))
    assert exposed(window) == set()


def test_an_undo_shows_neither_hand(window, qtbot):
    match = arranged(GAME, HANDS)
    pilot = sit_down(window, qtbot, match)
    pilot.make(Move("pass", "alchemy"))
    pilot.get_ready()
    assert exposed(window) == {1}
    window.game.undo()
    pilot.press("Take back")
    assert (match.to_move, exposed(window)) == (0, set())


@pytest.mark.parametrize("moves", [3, 40], ids=["in the draft", "in mid-game"])
def test_a_loaded_game_shows_no_secret(window, qtbot, tmp_path, moves):
    match = played(moves, setup="draft")
    match.save(path := tmp_path / "game.tablewright")
    assert window.open_save(path)
    QCoreApplication.processEvents()
    assert window.game.host.pauses and exposed(window) == set()
    MouseDriver(window.game, qtbot).press("Continue")
    assert window.game.curtain.isVisible() == (moves == 3) and exposed(window) == set()
    space(window, qtbot)
    assert exposed(window) == {match.to_move}


def test_a_rematch_covers_what_the_end_of_a_game_showed(window, qtbot):
    finished = played(10_000)
    sit_down(window, qtbot, finished)
    qtbot.mouseClick(window.game.result_screen.buttons[0], Qt.MouseButton.LeftButton)
    QCoreApplication.processEvents()
    assert window.game.host.match is not finished
    assert window.game.curtain.isVisible() and exposed(window) == set()


def test_a_hint_that_names_a_card_goes_when_the_hand_does(window, qtbot):
    pilot = sit_down(window, qtbot, arranged(GAME, HANDS))
    pilot.get_ready()
    window.game.show_hint(Hint(Move("discard", "hawk")))
    assert "Hawk" in window.game.hint_card.move_line.text()
    space(window, qtbot)
    assert exposed(window) == set() and not window.game.hint_card.move_line.text()


def test_the_settings_put_a_curtain_at_every_turn_or_leave_hands_open(window, qtbot):
    window.preferences.set(secrets="curtain")
    match = arranged(GAME, HANDS)
    pilot = sit_down(window, qtbot, match)
    assert window.game.curtain.isVisible() and exposed(window) == set()
    pilot.get_ready()
    pilot.make(Move("use", "fire-dragon", "1"))
    assert window.game.curtain.isVisible() and exposed(window) == set()
    window.preferences.set(secrets="open")
    assert not window.game.curtain.isVisible() and exposed(window) == {1}
    assert "open hands" in match.log(None)[-1]


def test_a_lone_human_always_sees_their_own_hand_and_never_the_bots(window, qtbot):
    window.preferences.set(bot_pause_milliseconds=3000)
    match = arranged(GAME, HANDS)
    match.seats[1] = structs.replace(match.seats[1], controller="easy")
    pilot = sit_down(window, qtbot, match)
    assert exposed(window) == {0}
    pilot.make(Move("pass", "alchemy"))
    pilot.table.toggle_panel("seat-1")
    assert (match.to_move, window.game.host.pauses, exposed(window)) == (1, [], {0})


def all_that_shows(window, qtbot, match, shown):
    """Pixels, previews, log, and the answer to a click on each piece and to each wrong drop."""
    pilot = sit_down(window, qtbot, match)
    if shown:
        pilot.get_ready()
    screen, table, seen = pilot.screen, pilot.table, []
    for panel in ("", "deck", f"seat-{1 - match.to_move}"):
        if panel:
            table.toggle_panel(panel)
        QCoreApplication.processEvents()
        seen += [list(table.dragger.hits.sprites), words(window)]
        if not panel:
            seen.append(window.grab().toImage())
            pieces = [first_name(sprite) for sprite in table.dragger.hits.sprites if sprite.name]
            attempts = [
                screen.board.attempt(table.view, piece, place)
                for piece in pieces
                for place in ("", "area", "discards")
            ]
            seen.append(list(map(screen.refusal, attempts)))
    return seen


def redealt(match, seat):
    record = match.record()
    record.game = match.game.redealt(seat, Chance(7))
    assert record.game.seats != match.game.seats
    return Match(match.title, record)


@pytest.mark.parametrize("shown", [False, True], ids=["face down", "shown"])
@pytest.mark.parametrize("moves", [2, 13, 30], ids=["draft", "mages", "mid-game"])
def test_redealing_what_may_not_be_known_changes_nothing_on_screen(window, qtbot, moves, shown):
    match = played(moves, setup="draft")
    other = redealt(match, match.to_move if shown else None)
    both = [all_that_shows(window, qtbot, one, shown) for one in (match, other)]
    for one, two in zip(*both, strict=True):
        assert one == two


def test_the_picture_of_a_saved_game_holds_no_secret(qapp):
    match = played(30, setup="draft")
    assert thumbnail(match).toImage() == thumbnail(redealt(match, None)).toImage()


def test_agreeing_to_a_hint_in_a_draft_keeps_the_pack_that_was_on_show(window, qtbot):
    match = tablewright.new_match("res-arcana", 3, 1, {"setup": "draft"})
    driver, asked = sit_down(window, qtbot, match), []
    screen, host = driver.screen, driver.screen.host
    while not host.visits.ahead:
        driver.get_ready()
        screen.press(screen.table.view.moves[0])
    host.bots.ask_hint = lambda game, deliver: asked.append(tuple(game.legal_moves()))
    pack = screen.table.view.moves
    screen.hint()
    driver.press("Show a hint")
    assert asked == [pack] == [screen.table.view.moves]
