"""Spreadsheets and zips in the window, and the packs that the next game gets."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QSpinBox

import tablewright
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.sharing import export_cards
from tablewright.games import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.cards.changes_dialog import ChangesDialog
from tablewright.ui.cards.trial import try_packs
from tests.ui.cards.made_up_scans import plain
from tests.ui.cards.using import answer, click, customise, enter, named, on_disk, pick


def dialog_of(window):
    QApplication.processEvents()
    return next(d for d in window.findChildren(ChangesDialog) if d.isVisible())


def words_in(widget):
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


def drop(widget, file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(file)])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    handle, middle = widget.window().windowHandle(), QPoint(600, 300)
    QApplication.sendEvent(handle, QDragEnterEvent(middle, *how))
    QApplication.sendEvent(handle, QDropEvent(QPointF(middle), *how))
    QApplication.processEvents()


@pytest.fixture
def zipped(tmp_path):
    (pack := tmp_path / "p.yaml").write_text(
        "game: res-arcana\nname: Ours\nmonuments: [{id: obelisk, points: 4}]\n"
    )
    export_cards(TITLES["res-arcana"], tmp_path / "ours.zip", [pack])
    return tmp_path / "ours.zip"


def test_an_import_says_what_changes_and_saves_only_when_asked(browse, tmp_path):
    (file := tmp_path / "mine.csv").write_text("ID;Cost;Shelf\naurora;11;2\n")
    browser = browse("mystic-vale")
    drop(browser, file)
    said = words_in(dialog := dialog_of(browser))
    assert all(part in said for part in ("1 card changed", "Aurora", "→ 11", "Shelf"))
    dialog.reject()
    assert not browser.pack_editor.packs
    browser.box_bar.import_sheet(file)
    click(dialog_of(browser).yes)
    assert on_disk(browser).advancements["aurora"].cost == 11
    assert Preferences().now.setups["mystic-vale"].packs == (browser.pack_editor.path.name,)
    file.write_text("ID;Cost\naurora;-1\n")
    browser.box_bar.import_sheet(file)
    assert answer(browser, "OK").startswith("mine.csv: cell B2: cost cannot be -1")


@pytest.mark.parametrize("name", ["cards.xlsx", "cards.csv"])
def test_an_export_with_scans_comes_back_as_no_change(browse, tmp_path, name):
    browser = browse("mystic-vale")
    browser.add_scans([plain(tmp_path / "aurora top.png"), plain(tmp_path / "podlings.png")])
    click(browser.scan_page.saver)
    browser.box_bar.export(tmp_path / name)
    browser.box_bar.import_sheet(tmp_path / name)
    assert dialog_of(browser).text.text() == f"{name}: Nothing changes."


def test_a_zip_dropped_on_the_launcher_is_in_the_next_deal(window, zipped):
    window.show_launcher()
    drop(window, zipped)
    assert "“Ours” is ticked for your next game of Res Arcana" in words_in(dialog_of(window))
    click(dialog_of(window).yes)
    window.shown.start()
    assert window.game.host.position.components.monuments["obelisk"].points == 4


def test_a_zip_dropped_on_a_table_leaves_the_game_alone(window, zipped):
    window.play(tablewright.new_match("ra", 2, 1))
    drop(window, zipped)
    click(dialog_of(window).yes)
    assert window.game.title.id == "ra"
    assert Preferences().now.setups["res-arcana"].packs == ("ours",)


def test_warnings_show_in_the_browser_and_the_launcher(window, browse):
    (folder := packs_folder() / "my-ra-cards").mkdir(parents=True)
    (folder / "cards.yaml").write_text("game: ra\ntiles:\n- id: art\n  name: Lamp #2\n")
    window.show_launcher()
    assert "cards.yaml:4" in words_in(window.shown.options)
    assert "cards.yaml:4" in words_in(browse("ra"))


def test_the_form_offers_the_effects_of_the_timing_and_takes_counts_and_conditions(browse):
    browser = browse("mystic-vale")
    form = customise(browser, "fertile-soil")
    click(named(form, "Add to Abilities")[0])

    def offered():
        click(named(form, "Add to Do")[0])
        (menu := QApplication.activePopupWidget()).close()
        return [action.text().split(":")[0] for action in menu.actions()]

    enter(form, "When", "Game end")
    assert offered() == ["End VP"]
    enter(form, "When", "Harvest")
    assert "End VP" not in offered()
    pick(named(form, "Add to Do")[0], "VP")
    enter(form, "For each", "Spirits of any kind")
    pick(named(form, "Add to Do")[0], "Discount")
    enter(form, "Only level", "Number")
    next(box for box in named(form, "Only level") if isinstance(box, QSpinBox)).setValue(1)
    enter(form, "Only with", "Condition")
    enter(form, "At least", "3")
    assert form.save(), form.problem.text()
    assert on_disk(browser).advancements["fertile-soil"].abilities[0].words() == (
        "Harvest: with 3 or more guardians on this card, take 1 VP for each spirit on this card, "
        "then pay 1 less for each level 1 advancement this turn."
    )


def test_the_self_test_uses_the_pack_libraries(qapp):
    assert "WebP" in try_packs()
