"""The monkey's mouse and keys. They go through the window system, so that modality, focus and
shortcuts work as they do for a person.
"""

from PySide6 import QtWidgets
from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QPointF, Qt, QThread, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
CONTROLS = (
    QtWidgets.QAbstractButton,
    QtWidgets.QAbstractItemView,
    QtWidgets.QAbstractSlider,
    QtWidgets.QAbstractSpinBox,
    QtWidgets.QComboBox,
    QtWidgets.QLineEdit,
    QtWidgets.QTabBar,
    QtWidgets.QTextEdit,
)


def spin():
    QApplication.processEvents()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class Hands:
    """They work on `top`, or on the main window once an event has closed that."""

    def __init__(self, window, chooser):
        self.window = self.top = window
        self.chooser = chooser
        self.menus_answered = 0
        self._watch = QTimer(window, interval=100, timeout=self._answer_blocking_menu)
        self._watch.start()

    def turn_to_front(self):
        others = [
            widget
            for widget in QApplication.topLevelWidgets()
            if widget.isVisible() and widget.windowType() != Qt.WindowType.ToolTip
        ]
        others.sort(key=lambda widget: (widget is self.window, type(widget).__name__))
        popup = QApplication.activePopupWidget()
        self.top = popup or QApplication.activeModalWidget() or others[0]
        if not popup and self.top is not QApplication.activeWindow():
            self.top.activateWindow()
            spin()
        return self.top

    def aim(self):
        """Mostly at a piece or a control, and now and then anywhere."""
        top, chooser = self.top, self.chooser
        if top is self.window and chooser.random() < 0.65 and (point := self._at_a_piece()):
            return point
        controls = [
            widget
            for widget in top.findChildren(QWidget)
            if isinstance(widget, CONTROLS)
            and widget.window() is top
            and not widget.visibleRegion().isEmpty()
        ]
        if controls and chooser.random() < 0.85:
            control = chooser.choice(controls)
            return control.mapTo(top, self._within(control))
        return self._within(top)

    def key(self, key, modifier=PLAIN):
        QTest.keyPress(self._handle, key, modifier)
        QTest.keyRelease(self._handle, key, modifier)

    def hover(self, point):
        QTest.mouseMove(self._handle, point)

    def click(self, point, button=LEFT):
        self.hover(point)
        QTest.mousePress(self._handle, button, PLAIN, point)
        QTest.mouseRelease(self._handle, button, PLAIN, point)

    def press(self, button):
        self.click(button.mapTo(self.top, button.rect().center()))

    def double_click(self, point):
        QTest.mouseDClick(self._handle, LEFT, PLAIN, point)

    def drag(self, start, end, meanwhile=lambda: None):
        QTest.mousePress(self._handle, LEFT, PLAIN, start)
        self.hover(start + QPoint(12, -12))
        meanwhile()
        spin()
        self.hover(end)
        QTest.mouseRelease(self._handle, LEFT, PLAIN, end)

    def wheel(self, point, angle):
        QTest.wheelEvent(self._handle, QPointF(point), QPoint(0, angle))

    @property
    def _handle(self):
        return (
            self.top if isValid(self.top) and self.top.isVisible() else self.window
        ).windowHandle()

    def _within(self, widget):
        sides = widget.size().toTuple()
        return QPoint(*(self.chooser.randrange(1, max(2, side)) for side in sides))

    def _at_a_piece(self):
        if not (screen := self.window.table_screen):
            return None
        table, chooser = screen.table, self.chooser
        hits, held = table.dragger.hits, table.dragger.held
        lit = hits.places(held) if held else hits.ready()
        if not (sprites := lit if lit and chooser.random() < 0.5 else hits.sprites):
            return None
        box = chooser.choice(sprites).bounds
        point = table.mapFromScene(
            box.x + box.w * chooser.random(), box.y + box.h * chooser.random()
        )
        point = table.viewport().mapTo(self.window, point)
        return point if self.window.rect().contains(point) else None

    def _answer_blocking_menu(self):
        """A button's menu runs an event loop of its own, inside the click that opened it."""
        if QThread.currentThread().loopLevel() and (menu := QApplication.activePopupWidget()):
            self.menus_answered += 1
            QTest.keyClick(menu, Qt.Key.Key_Down)
            QTest.keyClick(menu, self.chooser.choice([Qt.Key.Key_Return, Qt.Key.Key_Escape]))
            if isValid(menu):
                menu.close()
