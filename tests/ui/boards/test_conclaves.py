"""Choosing Mystic Vale's conclaves in the launcher."""

import shutil

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtTest import QTest

from tablewright.ui.boards.mystic_vale.mixes import mixes_path, read_mixes
from tablewright.ui.boards.mystic_vale.options import ConclaveEditor
from tests.freezing import FOLDER
from tests.games.mystic_vale.support import SIX
from tests.ui.test_launcher import click


def editor_in(window, mode):
    window.preferences.set(game="mystic-vale")
    window.show_launcher()
    editor = window.shown.findChild(ConclaveEditor)
    editor.mode.setCurrentText(mode)
    editor.mode.activated.emit(editor.mode.currentIndex())
    return editor


def tick(editor, conclaves):
    for item in map(editor.list.item, range(editor.list.count())):
        wanted = item.data(Qt.ItemDataRole.UserRole) in conclaves
        item.setCheckState(Qt.CheckState.Checked if wanted else Qt.CheckState.Unchecked)


def test_a_mix_is_chosen_saved_played_and_forgotten(window):
    editor = editor_in(window, "Chosen by hand")
    assert len(editor.value().split(",")) == 6
    tick(editor, SIX.split(","))
    QTest.keyClicks(editor.mix_name, "<b>A&B</b>")
    click(editor.save_button)
    click(editor.draw_button)
    editor = editor_in(window, "Mix: <b>A&B</b>")
    click(window.shown.start_button)
    assert set(window.game.host.match.game.options["conclaves"].split(",")) == set(SIX.split(","))
    click(editor_in(window, "Mix: <b>A&B</b>").forget_button)
    assert read_mixes() == {}


def test_contents_and_advice_follow_the_choice(window):
    editor = editor_in(window, "Chosen by hand")
    conclaves = window.shown.options.components().conclaves.values()
    plain = [conclave.id for conclave in conclaves if not conclave.recommended]
    QCoreApplication.processEvents()
    tick(editor, plain)
    assert editor.advice.text().startswith("5 chosen. With fewer than 6, rows of the commons may")
    assert editor.value() == ",".join(plain)
    tick(editor, [*plain, "homeland"])
    assert "fewer than 2 recommended" in editor.advice.text()
    assert editor.contents.text().startswith("Homeland. ")
    assert editor.cards.title == "Homeland" and len(editor.cards.members) > 5
    assert editor.list.verticalScrollBar().maximum() == 0


def test_an_unreadable_file_of_mixes_is_named_and_left_alone(window):
    mixes_path().write_text("{oops")
    editor = editor_in(window, "Chosen by hand")
    QTest.keyClicks(editor.mix_name, "Mine")
    click(editor.save_button)
    assert "conclave-mixes.json cannot be read" in editor.trouble.text()
    assert mixes_path().read_text() == "{oops"


def test_frozen_mixes_are_read(home):
    shutil.copy(FOLDER / "v1" / "conclave-mixes.json", home)
    assert read_mixes() == {"Zoë's six": SIX.split(",")}
