"""The hand on the mouse: lifting, dropping, refusing, breaking off, zooming and gliding."""

import os
import subprocess
import sys
from itertools import count

import pytest
from msgspec import structs
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablewright import Move
from tablewright.ui.staging.staging import Staging
from tablewright.ui.table import slices
from tablewright.ui.table.items import Pose
from tests.ui.mouse import hover, sit_down
from tests.ui.ra_table import ANNA, BEN, auction, made, ra

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def lift(driver, name, to):
    viewport, start = driver.table.viewport(), driver.spot(name)
    QTest.mousePress(viewport, LEFT, pos=start)
    QTest.mouseMove(viewport, start + QPoint(12, -12))
    QTest.mouseMove(viewport, to)
    assert driver.table.dragger.drag


def marks(table):
    rings = {key: item.ring for key, item in table.table.placed.items()}
    return {key: r.picture.face.mark for key, r in rings.items() if r and r.isVisible()}


def assert_all_at_home(table):
    items = table.table.placed.values()
    assert all(item.isVisible() and item.pose == Pose.of(item.sprite) for item in items)
    pins = table.findChild(Staging).marks.pins.values()
    assert {item for item in table.table.items() if not item.parentItem()} == {*items, *pins}


def turn_wheel(table, at, notches):
    event = QWheelEvent(
        QPointF(at),
        QPointF(table.viewport().mapToGlobal(at)),
        QPoint(),
        QPoint(0, 120 * notches),
        Qt.MouseButton.NoButton,
        Qt.KeyboardModifier.NoModifier,
        Qt.ScrollPhase.NoScrollPhase,
        False,
    )
    QApplication.sendEvent(table.viewport(), event)


def test_what_can_move_is_marked_and_lifting_it_lights_its_places(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    assert marks(driver.table) == {f"sun-{sun}": "ready" for sun in (9, 6, 5, 2)}
    lift(driver, "sun-6", driver.spot("bag"))
    assert marks(driver.table) == {"board": "place"}
    QTest.mouseMove(driver.table.viewport(), driver.spot("board"))
    assert marks(driver.table) == {"board": "over"}
    QTest.mouseRelease(driver.table.viewport(), LEFT, pos=driver.spot("board"))
    assert made(driver.screen.host.match) == ["invoke", "bid sun-6"]


BREAKS = {
    "escape": lambda window, table: QTest.keyClick(table, Qt.Key.Key_Escape),
    "focus lost": lambda window, table: table.clearFocus(),
    "window deactivated": lambda window, table: QApplication.sendEvent(
        window, QEvent(QEvent.Type.WindowDeactivate)
    ),
    "second button": lambda window, table: QTest.mouseClick(table.viewport(), RIGHT),
    "dialog": lambda window, table: window.warn("Interruption", "A dialog opens."),
    "resize": lambda window, table: window.resize(1300, 700),
}


@pytest.mark.parametrize("cause", BREAKS)
def test_a_drag_broken_off_leaves_the_piece_at_home(window, qtbot, cause):
    driver = sit_down(window, qtbot, match := auction())
    target = driver.spot("board")
    lift(driver, "sun-6", target)
    BREAKS[cause](window, driver.table)
    QApplication.processEvents()
    QTest.mouseMove(driver.table.viewport(), target + QPoint(30, 0))
    QTest.mouseRelease(driver.table.viewport(), LEFT, pos=target)
    assert made(match) == ["invoke"]
    assert_all_at_home(driver.table)


def test_a_drop_outside_the_window_is_no_move_and_no_refusal(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    lift(driver, "sun-6", driver.spot("board"))
    QTest.mouseRelease(driver.table.viewport(), LEFT, pos=QPoint(600, -80))
    assert made(match) == ["invoke"] and driver.table.bubble.isHidden()
    assert_all_at_home(driver.table)


def test_a_bots_move_breaks_off_a_drag(window, qtbot):
    match = ra([ANNA, structs.replace(BEN, controller="easy")], ["invoke"], lot=["gold"])
    driver = sit_down(window, qtbot, match)
    lift(driver, "sun-9", driver.spot("board"))
    qtbot.waitUntil(lambda: match.to_move == 0, timeout=60_000)
    QTest.mouseRelease(driver.table.viewport(), LEFT, pos=driver.spot("board"))
    assert len(match.history) == 2
    assert_all_at_home(driver.table)


def test_the_grabbed_point_stays_under_the_pointer(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    table = driver.table
    assert table.devicePixelRatioF() == float(os.environ.get("QT_SCALE_FACTOR", 1))
    for zoom in (1, 1.7):
        table.zoom_to(zoom, QPointF(driver.spot("sun-9")))
        grab = driver.spot("sun-9") + QPoint(13, -9)
        sun = table.table.placed["sun-9"]
        from_centre = sun.mapFromScene(table.to_table(QPointF(grab))) * (1 / sun.sharpness)
        QTest.mousePress(table.viewport(), LEFT, pos=grab)
        for pointer in (grab + QPoint(20, -20), QPoint(900, 120)):
            QTest.mouseMove(table.viewport(), pointer)
            ghost = table.dragger.drag.ghost
            shown = table.viewportTransform().map(ghost.mapToScene(from_centre * ghost.sharpness))
            assert (shown - QPointF(pointer)).manhattanLength() < 0.5
        QTest.keyClick(table, Qt.Key.Key_Escape)
        QTest.mouseRelease(table.viewport(), LEFT)


@pytest.mark.parametrize("scale", ["1.5", "2"])
def test_the_grab_holds_on_a_scaled_screen(scale):
    test = f"{__file__}::test_the_grabbed_point_stays_under_the_pointer"
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", test],
        env=os.environ | {"QT_SCALE_FACTOR": scale},
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stdout


def test_a_wrong_drop_springs_back_with_its_reason_and_rule(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(moves=["invoke", "bid sun-8"], lot=["gold"]))
    driver.drag(driver.spot("sun-6"), driver.spot("board"))
    bubble = driver.table.bubble
    assert bubble.isVisible() and bubble.reason.text() == "Your 6 does not beat Ben's 8."
    assert len(match.history) == 2
    assert_all_at_home(driver.table)
    with qtbot.waitSignal(driver.screen.rule_wanted) as asked:
        QTest.mouseClick(bubble.link, LEFT)
    assert asked.args == ["bidding"]


def test_a_legal_piece_on_a_wrong_place_is_told_where_it_goes(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    driver.drag(driver.spot("sun-6"), driver.spot("bag"))
    assert "“Bid the 6”, put the piece on a lit place" in driver.table.bubble.reason.text()


def test_a_click_on_what_cannot_act_says_why(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    driver.click(driver.spot("figure"))
    assert driver.table.bubble.reason.text().startswith("An auction is under way")


def test_a_double_click_does_not_make_the_next_players_move(window, qtbot):
    driver = sit_down(window, qtbot, match := ra(bag=["gold", "nile"]))
    at = driver.table.viewport().mapTo(window, driver.spot("bag"))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=at)
    assert made(match) == ["draw"]


def test_a_double_click_on_pass_passes_once(window, qtbot):
    match = ra([ANNA, BEN, structs.replace(BEN, name="Cy", colour="green")], ["draw"], bag=["ra"])
    driver = sit_down(window, qtbot, match)
    button = driver.screen.prompt.buttons[0]
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=button.mapTo(window, button.rect().center()))
    assert made(match) == ["draw", "pass"]


def test_input_during_a_glide_is_applied_once(window, qtbot):
    window.preferences.set(glide_milliseconds=1000)
    driver = sit_down(window, qtbot, match := ra(bag=["gold", "nile"]))
    driver.make(Move("draw"), drag=False)
    scene = driver.table.table
    tile = scene.placed["lot-0-gold"]
    assert scene.animation.under_way and tile.pose != Pose.of(tile.sprite)
    driver.make(Move("draw"), drag=False)
    assert made(match) == ["draw", "draw"]
    qtbot.waitUntil(
        lambda: not (scene.animation.under_way or driver.screen.staging.stager.busy), timeout=20_000
    )
    assert_all_at_home(driver.table)


def test_a_settled_zoom_is_sharpened_in_slices_and_keeps_its_rings(window, qtbot, monkeypatch):
    table = sit_down(window, qtbot, auction()).table
    monkeypatch.setattr(slices, "clock", count().__next__)
    scene, ringed = table.table, marks(table)
    table.zoom_to(1.1)
    wanted = table.pixels_per_unit * table.devicePixelRatioF()
    sight = table.sceneRect()
    items = [item for item in scene.placed.values() if item.sprite.bounds.rect.intersects(sight)]
    table.sharpening.advance()
    assert 0 < sum(item.sharpness == wanted for item in items) < len(items)
    while table.sharpening.left:
        table.sharpening.advance()
    rings = [item.ring for item in items if item.ring and item.ring.isVisible()]
    assert rings and {item.sharpness for item in (*items, *rings)} == {wanted}
    assert marks(table) == ringed


def test_the_wheel_zooms_on_the_pointer_the_felt_pans_and_a_key_fits(window, qtbot):
    driver = sit_down(window, qtbot, match := auction())
    table, at = driver.table, driver.spot("centre")
    turn_wheel(table, at, 3)
    assert table.zoom == pytest.approx(1.2**3)
    assert (driver.spot("centre") - at).manhattanLength() <= 3
    driver.drag(start := driver.spot("centre") - QPoint(260, 0), start + QPoint(90, 40))
    assert (driver.spot("centre") - at - QPoint(90, 40)).manhattanLength() <= 4
    assert table.bubble.isHidden() and len(match.history) == 1
    qtbot.waitUntil(window.isActiveWindow)
    QTest.keyClick(table, Qt.Key.Key_F)
    assert (table.zoom, driver.spot("centre")) == (1, at)


def test_hovering_a_piece_shows_it_in_full(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    hover(driver.table.viewport(), driver.spot("lot:pharaoh"))
    qtbot.waitUntil(driver.table.preview.isVisible)
    assert driver.table.preview.about.title == "Pharaoh"
    assert driver.table.rect().contains(driver.table.preview.geometry())


def test_an_opponent_opens_on_a_click_and_closes_on_escape(window, qtbot):
    driver = sit_down(window, qtbot, auction())
    table = driver.table
    driver.click(table.to_window(table.dragger.hits.by_key["seat-1"].box).center())
    assert "opened-seat-1" in table.table.placed
    QTest.keyClick(table, Qt.Key.Key_Escape)
    assert "opened-seat-1" not in table.table.placed
