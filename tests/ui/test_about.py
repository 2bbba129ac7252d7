from PySide6.QtGui import QAction

import tablewright
from tablewright.engine.files.bundled import bundled
from tablewright.ui.app.about import AboutDialog, licences


def test_the_menu_opens_the_version_and_each_licence(window):
    window.show_launcher()
    actions = window.findChildren(QAction)
    next(a for a in actions if a.menuRole() == QAction.MenuRole.AboutRole).trigger()
    dialog = window.findChild(AboutDialog)
    assert dialog.isVisible()
    assert tablewright.__version__ in dialog.version.text()
    shown = {}
    for row in range(dialog.parts.count()):
        dialog.parts.setCurrentRow(row)
        shown[dialog.parts.currentItem().text()] = dialog.text.toPlainText()
    assert "MIT License" in shown["Tablewright"]
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in shown["Qt and PySide6"]
    assert "GNU GENERAL PUBLIC LICENSE" in shown["Qt and PySide6"]
    for credit in ("Lorc", "Delapouite", "Attribution 3.0"):
        assert credit in shown["Icons: game-icons.net"]
    # The last two are needed only by other libraries.
    for library in ("platformdirs", "miniaudio", "cffi", "et-xmlfile"):
        assert "Permission is hereby granted" in shown[f"Library: {library}"]
    assert "NumPy Developers" in shown["Library: numpy"].splitlines()[0]


def test_every_bundled_font_has_its_licence():
    titles = {title.replace(" ", ""): text for title, text in licences().items()}
    families = {path.stem.partition("-")[0] for path in bundled("resources/fonts").glob("*.ttf")}
    assert families
    for family in families:
        assert "SIL OPEN FONT LICENSE" in titles[f"Font:{family}"].upper()
