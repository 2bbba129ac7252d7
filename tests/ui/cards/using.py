"""Works the card browser as a person does: by what its controls are called."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QMessageBox, QWidget

from tablewright.engine.packs.loading import load_components


def named(parent, name):
    """The visible controls of that name, from top to bottom."""
    QApplication.processEvents()
    widgets = [w for w in parent.findChildren(QWidget) if w.accessibleName() == name]
    shown = [widget for widget in widgets if widget.isVisible()]
    return sorted(shown, key=lambda widget: widget.mapToGlobal(widget.rect().topLeft()).y())


def click(widget):
    spot = widget.rect().center()
    spot.setX(min(spot.x(), 10))
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=spot)
    QApplication.processEvents()


def enter(parent, name, text, nth=0):
    control = named(parent, name)[nth]
    control.setFocus()
    if isinstance(control, QComboBox):
        control.setCurrentText(text)
        assert control.currentText() == text
        control.activated.emit(control.currentIndex())
        return
    control.selectAll()
    QTest.keyClick(control, Qt.Key.Key_Delete)
    QTest.keyClicks(control, text) if text.isascii() else control.insert(text)


def press(keys):
    """Types into whatever has the focus. A tab is Tab, and a line end is Enter."""
    for key in keys:
        QApplication.processEvents()
        special = {"\t": Qt.Key.Key_Tab, "\n": Qt.Key.Key_Return, "↓": Qt.Key.Key_Down}
        QTest.keyClick(QApplication.focusWidget(), special.get(key, key))
    QApplication.processEvents()


def pick(button, text):
    click(button)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text().split(":")[0] == text).trigger()
    menu.close()
    QApplication.processEvents()
    button.window().activateWindow()


def answer(parent, text):
    """Presses a button of the open message, and returns what it said."""
    box = next(box for box in parent.findChildren(QMessageBox) if box.isVisible())
    said = box.text()
    next(button for button in box.buttons() if button.text().replace("&", "") == text).click()
    return said


def shown(browser):
    return [entry.component.name for entry in browser.game_page.gallery.entries]


def choose(browser, id_):
    gallery = browser.game_page.gallery
    row = [entry.component.id for entry in gallery.entries].index(id_)
    gallery.scrollTo(index := gallery.model().index(row))
    QApplication.processEvents()
    spot = gallery.visualRect(index).center()
    QTest.mouseClick(gallery.viewport(), Qt.MouseButton.LeftButton, pos=spot)
    return gallery.current


def customise(browser, id_):
    choose(browser, id_)
    click(browser.game_page.customise)
    return browser.edit_form


def on_disk(browser):
    return load_components(browser.pack_editor.title, [browser.pack_editor.path])
