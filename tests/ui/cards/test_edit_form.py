"""The form, worked by keys and mouse, and what it leaves in the pack."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from tablewright.engine.packs.loading import load_components
from tablewright.games import TITLES
from tablewright.games.mystic_vale.designs import SlotValues
from tests.engine.pictures import png
from tests.ui.cards.using import (
    answer,
    click,
    customise,
    enter,
    named,
    on_disk,
    pick,
    press,
    shown,
)


def test_printed_values_are_typed_card_after_card_with_the_keys_alone(browse):
    browser = browse("mystic-vale")
    enter(browser, "Source", "Stand-in values")
    to_do = shown(browser)
    customise(browser, "cleansing-rain")
    # The level is left as it is; then the cost and the mana. The next card differs by slot.
    press("\t5\t2\n")
    press("\t\t↓↓3")
    previewed = browser.edit_form.preview.face_view.picture.face
    assert (previewed.slot, previewed.advancement.mana) == (1, 3)
    press("↓1")
    QTest.keyClick(browser.edit_form, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    click(browser.edit_form.done)
    rain, singer = (on_disk(browser).advancements[id_] for id_ in ("cleansing-rain", "dawnsinger"))
    assert (rain.level, rain.cost, rain.mana, rain.source) == (1, 5, 2, "stand-in")
    assert (rain.sources.custom, singer.source) == (("cost", "mana"), "printed")
    assert [singer.in_slot(slot).mana for slot in range(3)] == [0, 3, 1]
    assert shown(browser) == [n for n in to_do if n != "Dawnsinger"]
    assert (browser.pack_editor.path / "cards.yaml").read_text().splitlines() == [
        "game: mystic-vale",
        "name: My Mystic Vale cards",
        "advancements:",
        "  - id: cleansing-rain",
        "    mana: 2",
        "    cost: 5",
        "  - id: dawnsinger",
        "    source: printed",
        "    middle: {mana: 3}",
        "    bottom: {mana: 1}",
    ]


def test_a_slot_can_have_none_of_a_symbol_and_abilities_of_its_own(browse):
    browser = browse("mystic-vale")
    form = customise(browser, "cleansing-rain")
    enter(form, "Top mana", "0")
    click(named(form, "Bottom")[0])
    click(named(form, "Remove from Abilities")[1])
    click(form.done)
    rain = on_disk(browser).advancements["cleansing-rain"]
    assert (rain.top, rain.bottom) == (SlotValues(mana=0), SlotValues(abilities=()))
    assert len(rain.in_slot(1).abilities) == 1


def test_the_stand_in_mark_goes_with_the_owner_s_word_but_not_with_a_name_or_one_number(browse):
    browser = browse("mystic-vale")
    form = customise(browser, "hawk")
    enter(form, "Name", "Falcon")
    assert "Stand-in" in form.preview.caveat.text()
    enter(form, "Cost", "9")
    assert "From a card pack: cost. Stand-in values for the rest." in form.preview.caveat.text()
    assert "Costs 9 mana" in form.preview.text.text()
    assert form.save()
    enter(form, "Cost", "4")
    assert form.save() and on_disk(browser).advancements["hawk"].source == "stand-in"
    QTest.keyClick(form, Qt.Key.Key_Return, Qt.KeyboardModifier.ControlModifier)
    click(form.done)
    hawk = on_disk(browser).advancements["hawk"]
    assert (hawk.name, hawk.source, hawk.note) == ("Falcon", "printed", "")


def test_a_conclave_s_list_is_ticked(browse):
    browser = browse("mystic-vale")
    form = customise(browser, "early-harvest")
    for name in ("Podlings", "Hawk", "Skyhaven"):
        click(named(form, name)[0])
    click(form.done)
    conclave = on_disk(browser).conclaves["early-harvest"]
    kept = ("field-of-flowers", "grassland", "plow", "aurora", "magic-seed")
    assert (conclave.advancements, conclave.vales[-1]) == ((*kept, "hawk"), "skyhaven")


def test_effects_are_added_changed_ordered_and_removed(browse):
    browser = browse("res-arcana")
    form = customise(browser, "cursed-skull")
    pick(named(form, "Add to Do")[0], "Cycle")
    enter(form, "Do", "Draw", nth=1)
    enter(form, "Count", "2")
    click(named(form, "Move up in Do")[1])
    click(named(form, "Remove from Pay")[1])
    pick(named(form, "Add to Traits")[0], "Creature")
    click(form.done)
    assert (browser.pack_editor.path / "cards.yaml").read_text().splitlines()[3:] == [
        "  - id: cursed-skull",
        "    traits: [creature]",
        "    powers:",
        "      - {pay: [turn], do: [draw: 2, store: {any: 3, of: [elan, calm, death]}]}",
    ]


@pytest.mark.parametrize(
    ("game", "card", "field", "text", "cause"),
    [
        ("ra", "ra", "Copies", "3", "players need 18 Ra tiles, but there are 3"),
        ("ra", "gold", "Kind", "Disaster", "needs both 'destroys' and 'losses'"),
        ("ra", "gold", "Name", " ", "name is empty"),
        ("mystic-vale", "hawk", "Top sky", "10", "Top sky cannot be 10; give a whole number"),
    ],
)
def test_what_cannot_be_played_is_explained_and_not_saved(browse, game, card, field, text, cause):
    browser = browse(game)
    form = customise(browser, card)
    enter(form, field, text)
    assert cause in form.problem.text()
    click(form.next)
    assert form.entry.component.id == card and not browser.pack_editor.path.exists()
    assert not browser.close() and cause in answer(browser, "Cancel")
    click(form.revert)
    click(form.next)
    assert form.entry.component.id != card and not form.problem.isVisible()
    click(form.previous)
    assert form.entry.component.id == card


def test_a_failed_save_keeps_what_was_typed(browse):
    browser = browse("ra")
    browser.pack_editor.path.parent.write_text("a file where the folder should be")
    form = customise(browser, "gold")
    enter(form, "Copies", "9")
    click(form.next)
    assert "Not saved" in form.problem.text()
    browser.pack_editor.path.parent.unlink()
    click(form.next)
    assert on_disk(browser).tiles["gold"].copies == 9


@pytest.mark.parametrize("name", ["<b>x</b>", "A&B", "../x", "李", "No"])
def test_a_name_is_shown_and_saved_as_typed(browse, name):
    browser = browse("ra")
    form = customise(browser, "gold")
    enter(form, "Name", name)
    click(form.next)
    assert on_disk(browser).tiles["gold"].name == name
    click(form.previous)
    for label in (form.preview.name, form.status):
        assert label.text().endswith(name) and label.textFormat() == Qt.TextFormat.PlainText


def test_an_emblem_is_searched_for(browse):
    browser = browse("ra")
    form = customise(browser, "gold")
    click(named(form, "Emblem")[0])
    press("wolf head\n")
    click(form.done)
    assert on_disk(browser).tiles["gold"].emblem.endswith("wolf-head")


def test_a_picture_is_chosen_or_dropped_and_a_bad_one_is_refused(browse, tmp_path):
    browser, scan = browse("ra"), tmp_path / "scan.png"
    form = customise(browser, "gold")
    scan.write_bytes(png(8, 8).replace(b"IDAT", b"IDAX"))
    click(named(form, "Image")[0])
    dialog = form.findChild(QFileDialog)
    dialog.fileSelected.emit(str(scan))
    dialog.close()
    assert "'scan.png' is damaged" in form.problem.text()
    (scan := tmp_path / "good.png").write_bytes(png(8, 8))
    (dropped := QMimeData()).setUrls([QUrl.fromLocalFile(scan)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    form.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *buttons))
    QApplication.processEvents()
    face = form.preview.face_view.grab().toImage()
    assert face.pixelColor(face.rect().center()).name() == "#ff00ff"
    assert form.save()
    scan.unlink()
    assert on_disk(browser).tiles["gold"].image.startswith(str(browser.pack_editor.path.resolve()))
    click(named(form, "Remove the image")[0])
    click(form.done)
    assert on_disk(browser) == load_components(TITLES["ra"])
