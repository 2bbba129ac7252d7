"""Touch events go in at the window, as a screen's do, and Qt makes the mouse events from them."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tablewright.ui.table.touch import LONG_PRESS_MILLISECONDS
from tests.ui.mouse import sit_down
from tests.ui.ra_table import auction, made


class Hand:
    def __init__(self, widget, kind=QInputDevice.DeviceType.TouchScreen):
        self.widget, self.device, self.down = widget, QTest.createTouchDevice(kind), {}

    def put(self, **fingers):
        """Each named finger goes to its point, or lifts for None. The others stay."""
        window = self.widget.window()
        touch = QTest.touchEvent(handle := window.windowHandle(), self.device, False)
        for name in {*self.down, *fingers}:
            finger, point = ("thumb", "index").index(name), fingers.get(name)
            if name not in fingers:
                point = self.down[name]
            if point is None:
                touch.release(finger, self.widget.mapTo(window, self.down.pop(name)), handle)
            else:
                act = touch.move if name in self.down else touch.press
                act(finger, self.widget.mapTo(window, point), handle)
                self.down[name] = point
        touch.commit()

    def slide(self, start, end):
        for step in range(5):
            self.put(index=start + (end - start) * (step / 4))


@pytest.fixture
def driver(window, qtbot):
    return sit_down(window, qtbot, auction())


@pytest.fixture
def hand(driver):
    hand = Hand(driver.table.viewport())
    yield hand
    if hand.down:
        hand.put(**dict.fromkeys(hand.down))


def moves(driver):
    return made(driver.screen.host.match)[1:]


def near(one, other):
    return (one - other).manhattanLength() <= 4


def test_a_finger_drags_a_piece_however_slowly(driver, hand, qtbot):
    hand.slide(driver.spot("sun-6"), driver.spot("board"))
    qtbot.wait(LONG_PRESS_MILLISECONDS + 50)
    assert driver.table.dragger.drag
    hand.put(index=None)
    assert moves(driver) == ["bid sun-6"]


def test_a_tap_presses_a_button(driver):
    hand = Hand(button := driver.screen.prompt.buttons[0])
    hand.put(index=button.rect().center())
    hand.put(index=None)
    assert moves(driver) == ["pass"]


def test_a_long_press_shows_the_preview_and_is_no_tap(driver, hand, qtbot):
    preview, sun = driver.table.preview, driver.spot("sun-6")
    hand.put(index=sun)
    hand.put(index=sun + QPoint(2, 2))
    assert preview.isHidden()
    qtbot.waitUntil(preview.isVisible)
    assert "6" in preview.about.title
    hand.slide(sun, driver.spot("lot:pharaoh"))
    hand.put(index=None)
    assert preview.isVisible() and preview.about.title == "Pharaoh"
    assert moves(driver) == [] and not driver.table.dragger.held
    hand.put(index=sun)
    hand.put(index=None)
    assert preview.isHidden() and moves(driver) == ["bid sun-6"]


def test_two_fingers_zoom_about_their_middle_and_then_slide_the_table(driver, hand):
    middle, reach, shift = driver.spot("centre"), QPoint(40, 0), QPoint(50, 30)
    hand.put(thumb=middle - reach)
    hand.put(index=middle + reach)
    hand.put(thumb=middle - reach * 2, index=middle + reach * 2)
    assert driver.table.zoom == pytest.approx(2) and near(driver.spot("centre"), middle)
    hand.put(thumb=middle - reach * 2 + shift, index=middle + reach * 2 + shift)
    hand.put(index=None)
    hand.put(thumb=middle)
    hand.put(thumb=None)
    assert driver.table.zoom == pytest.approx(2) and near(driver.spot("centre"), middle + shift)
    assert moves(driver) == [] and driver.table.bubble.isHidden()


def test_a_second_finger_puts_a_dragged_piece_back_and_the_mouse_still_works(driver, hand):
    hand.slide(driver.spot("sun-6"), driver.spot("board"))
    hand.put(thumb=driver.spot("bag"))
    assert not driver.table.dragger.drag
    hand.put(thumb=None, index=None)
    assert moves(driver) == []
    driver.drag(driver.spot("sun-5"), driver.spot("board"))
    assert moves(driver) == ["bid sun-5"]


def test_a_touchpad_without_scroll_phases_pans_and_with_ctrl_zooms(driver):
    def scroll(x, y, keys=Qt.KeyboardModifier.NoModifier):
        at, phase = QPointF(driver.spot("centre")), Qt.ScrollPhase.NoScrollPhase
        turn = QWheelEvent(at, at, QPoint(), QPoint(x, y), Qt.NoButton, keys, phase, False)
        QApplication.sendEvent(driver.table.viewport(), turn)

    scroll(0, 450, Qt.KeyboardModifier.ControlModifier)
    assert (zoom := driver.table.zoom) == pytest.approx(1.2**3.75)
    before = driver.spot("centre")
    for x, y in ((0, -34), (0, 120), (60, 0)):
        scroll(x, y)
    assert driver.table.zoom == zoom and near(driver.spot("centre"), before + QPoint(30, 43))
