"""Nothing moves under the pointer, and a second click does no harm."""

import pytest
from msgspec import structs
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

import tablewright
from tablewright import Move
from tablewright.bots.review.findings import Hint
from tablewright.ui.boards import board_for
from tablewright.ui.boards.ra.players import PlayerArea
from tablewright.ui.boards.ra.sprites import Pieces
from tablewright.ui.painting.geometry import Box
from tablewright.ui.screens.button_places import find_places
from tablewright.ui.screens.prompt_bar import Action
from tablewright.ui.screens.timeline import Timeline
from tablewright.ui.table.board import Frame
from tablewright.ui.table.seat_area import seated
from tests.ui.mouse import hover, menu_entry, sit_down
from tests.ui.ra_table import ANNA, BEN, auction, made, ra
from tests.ui.stillness import DOUBLE, LEFT, QUICK, check_stillness, click, recorded

_reports = {}


@pytest.fixture
def report(window, game):
    if game not in _reports:
        _reports[game] = check_stillness(window, *recorded(game), samples=2 if game == "ra" else 1)
    return _reports[game]


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_a_second_click_makes_no_other_move_and_no_button_shifts(report):
    assert report.moves_clicked > 10
    assert (report.second_clicks, report.shifted_buttons) == ([], set())


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_a_piece_that_stays_on_offer_stays_in_its_place(report):
    assert not report.shifted_pieces, sorted(report.shifted_pieces)


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_seats_keep_their_places(report):
    assert not report.moved_seats


def test_the_check_notices_a_window_with_no_guard(window, monkeypatch):
    monkeypatch.setattr("tablewright.ui.widgets.click_guard.patience", lambda *intents: 0)
    match = ra(bag=["gold", "nile"])
    (wrong,) = check_stillness(window, match, [Move("draw")]).second_clicks
    assert "a second click made" in wrong


def in_window(driver, name):
    return driver.table.viewport().mapTo(driver.screen.window(), driver.spot(name))


def test_two_players_can_draw_in_quick_succession(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(bag=["gold", "nile"]))
    click(window, in_window(driver, "bag"))
    click(window, in_window(driver, "bag"), QUICK)
    assert made(match) == ["draw", "draw"]


def test_the_same_essence_can_be_taken_twice_at_once(window, qtbot):
    match, moves = recorded("res-arcana")
    death = Move("gain", "death")
    for move in moves:
        if death in (offered := match.legal_moves()):
            (trial := match.copy()).play(death)
            if (trial.to_move, trial.legal_moves()) == (match.to_move, offered):
                break
        match.play(move)
    window.preferences.set(secrets="open")
    point = in_window(sit_down(window, qtbot, match), "supply:death")
    before = len(match.history)
    click(window, point)
    click(window, point, DOUBLE)
    assert made(match)[before:] == ["gain death", "gain death"]


def test_a_double_click_drafts_nothing_from_the_next_pack(window, qtbot):
    match = tablewright.new_match("res-arcana", 3, 1, {"setup": "draft"})
    match.play(match.legal_moves()[0])
    driver = sit_down(window, qtbot, match)
    driver.get_ready()
    point = in_window(driver, match.legal_moves()[1].piece) + QPoint(20, 0)
    click(window, point)
    assert driver.table.intent_at(driver.table.mapFrom(window, point)).deed.verb == "draft"
    click(window, point, DOUBLE)
    assert len(driver.screen.host.visits.picks) == 1


def test_a_new_button_keeps_off_the_click_and_an_old_one_stays(window, qtbot):
    prompt = sit_down(window, qtbot, auction()).screen.prompt
    stays, end = Action("Cancel", print), Action("End turn", repr)
    prompt.offer([stays, Action("Harvest", lambda: prompt.offer([end, stays]))])

    def places():
        return {b.text(): QRect(b.mapTo(window, QPoint()), b.size()) for b in prompt.buttons}

    before = places()
    click(window, before["Harvest"].center())
    assert places()["Cancel"] == before["Cancel"]
    assert not any(places()["End turn"].intersects(old) for old in before.values())


def test_buttons_close_up_only_where_there_is_no_room():
    assert find_places([100, 100], {1: (200, 100)}, (0, 100), 500) == [(306, 100), (200, 100)]
    assert find_places([100, 100], {1: (200, 100)}, (0, 100), 210) == [(106, 100), (0, 100)]
    assert find_places([100, 100], {}, None, 200) is None


def test_a_piece_with_one_use_takes_one_click(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    driver.click(driver.spot("sun-6"))
    assert made(match) == ["invoke", "bid sun-6"]


def test_a_hint_drops_the_piece_in_hand(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    dragger = driver.table.dragger
    dragger.held = dragger.hits.named("sun-9")[0]
    driver.screen.show_hint(Hint(Move("bid", "sun-5")))
    driver.click(driver.spot("board"))
    assert "bid sun-9" not in made(match)


def test_a_card_offers_its_powers_wherever_it_is_clicked(window, qtbot):
    match, moves = recorded("res-arcana")
    for move in moves:
        if move.verb == "use":
            break
        match.play(move)
    window.preferences.set(secrets="open")
    driver = sit_down(window, qtbot, match)
    card = driver.table.to_window(driver.table.dragger.hits.named(move.piece)[0].bounds)
    driver.click(QPoint(card.center().x(), card.top() + 8))
    powers = [m for m in match.legal_moves() if (m.verb, m.piece) == ("use", move.piece)]
    assert [use.move for use, _ in driver.table.choices.buttons] == powers


def test_an_idle_move_does_not_glow(window, qtbot, monkeypatch):
    driver = sit_down(window, qtbot, auction())
    board, usual = driver.screen.board, driver.screen.board.gesture
    monkeypatch.setattr(
        board, "gesture", lambda v, m: structs.replace(usual(v, m), idle=m.piece != "sun-9")
    )
    driver.screen.host.publish()
    rings = {key: item.ring for key, item in driver.table.table.placed.items()}
    assert [key for key, ring in rings.items() if ring and ring.isVisible()] == ["sun-9"]


def test_ending_a_turn_with_something_still_to_buy_says_so_first(window, qtbot):
    match, moves = recorded("mystic-vale")
    for move in moves:
        if {"done", "buy"} <= {offered.verb for offered in match.legal_moves()}:
            break
        match.play(move)
    prompt = sit_down(window, qtbot, match).screen.prompt
    assert {b.text(): b.property("role") for b in prompt.buttons}["End turn"] == "wary"
    warning = prompt.warning
    assert warning.isVisible() and warning.text().startswith("End turn: you could still buy")


def test_a_refusal_stops_no_preview_and_goes_away(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    table = driver.table
    driver.click(driver.spot("figure"))
    hover(table.viewport(), driver.spot("lot:pharaoh"))
    qtbot.waitUntil(table.preview.isVisible)
    assert table.bubble.isVisible()
    assert not table.preview.geometry().intersects(table.bubble.geometry())
    assert table.bubble.timer.isActive()
    table.bubble.timer.start(0)
    qtbot.waitUntil(table.bubble.isHidden)


def test_the_timeline_jumps_to_a_click(qtbot):
    qtbot.addWidget(timeline := Timeline())
    timeline.setRange(0, 400)
    timeline.resize(800, 24)
    QTest.mouseClick(timeline, LEFT, pos=QPoint(600, 12))
    assert timeline.value() == pytest.approx(300, abs=4)


def test_a_rematch_gives_back_a_seat_that_was_handed_to_a_bot(window, qtbot):
    screen = sit_down(window, qtbot, ra()).screen
    seats = [ANNA, BEN]
    waiting = 1 - screen.host.position.to_move
    seats[waiting] = structs.replace(seats[waiting], controller="easy")
    screen.reseat(seats)
    menu_entry(window, "Rematch").trigger()
    assert window.game is not screen and window.game.host.match.seats == [ANNA, BEN]


def test_the_shared_seating_is_the_same_whoever_is_at_the_desk(qapp):
    match = tablewright.new_match("ra", 4, seed=1)
    board, room, panels = board_for("ra", match.game.components), Box(0, 0, 1280, 570), []
    for focus in range(4):
        pieces = Pieces(board, match.view(focus), Frame(room, focus))
        desk = PlayerArea(pieces, focus).sprites(room.cut_bottom(170)[0])
        row = room.cut_top(180)[0]
        sprites = list(seated(pieces, row, 8, lambda p, i, at: PlayerArea(p, i).sprites(at), desk))
        boxes = {sprite.key: sprite.box for sprite in sprites}
        assert len(boxes) == len(sprites) and f"desk-seat-{focus}" in boxes
        panels.append([boxes[f"seat-{seat}"] for seat in range(4)])
    assert panels == [panels[0]] * 4
