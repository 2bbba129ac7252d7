"""Finding components, and packs that change under the browser."""

import pytest
from PySide6.QtWidgets import QCheckBox

from tablewright.engine.components import Component
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.loading import load_components
from tablewright.games import TITLES
from tablewright.ui.cards.browser import CardBrowser
from tests.ui.cards.using import answer, choose, click, customise, enter, on_disk, pick, shown


def write_pack(browser, text):
    browser.pack_editor.path.mkdir(parents=True, exist_ok=True)
    (browser.pack_editor.path / "cards.yaml").write_text(f"game: ra\n{text}")


def test_every_component_of_every_game_is_shown_with_its_text(browse):
    browser = browse("ra")
    for index, title in enumerate(TITLES.values()):
        browser.games.setCurrentIndex(index)
        box = load_components(title)
        sections = [getattr(box, name) for name in box.__struct_fields__]
        values = [value for s in sections if isinstance(s, dict) for value in s.values()]
        cards = [value for value in values if isinstance(value, Component)]
        assert shown(browser) == [card.name for card in cards]
        choose(browser, cards[-1].id)
        assert browser.game_page.preview.text.text() == "\n".join(box.describe(cards[-1]))
    assert not packs_folder().exists()


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("PYRAMID", ["Pyramid", "Step Pyramid"]),
        ("flood", ["Flood", "Nile", "Drought"]),
        ("loses  monument", ["Earthquake"]),
        ("sphínx", ["Sphinx"]),
        ("(*", []),
    ],
)
def test_search_finds_names_first_and_then_texts(browse, typed, names):
    browser = browse("ra")
    enter(browser, "Search", typed)
    assert shown(browser) == names
    assert browser.game_page.customise.isEnabled() == bool(names)


def test_filters_narrow_by_section_trait_and_source(browse):
    browser = browse("mystic-vale")
    enter(browser, "Kind of component", "Advancements (34)")
    enter(browser, "Level", "Level: 2")
    assert (len(shown(browser)), shown(browser)[0]) == (10, "Bear Totem")
    enter(browser, "Source", "In this pack")
    assert shown(browser) == []


def test_a_component_is_removed_and_restored(browse):
    browser = browse("ra")
    choose(browser, "art")
    click(browser.game_page.remove)
    assert "art" not in on_disk(browser).tiles
    assert browser.game_page.gallery.current.mark == "Removed"
    click(browser.game_page.restore)
    assert on_disk(browser) == load_components(TITLES["ra"])
    choose(browser, "ra")
    click(browser.game_page.remove)
    assert "need 18 Ra tiles" in answer(browser, "OK")
    assert "ra" in on_disk(browser).tiles


def test_a_home_made_card_starts_as_a_copy_and_is_deleted_only_when_confirmed(browse):
    browser = browse("ra")
    choose(browser, "art")
    click(browser.game_page.copy)
    enter(browser, "Name", "Music")
    click(browser.edit_form.done)
    tiles = on_disk(browser).tiles
    assert (tiles["art"].name, tiles["art-2"].name, tiles["art-2"].copies) == ("Art", "Music", 5)
    assert browser.game_page.gallery.current.mark == "New"
    click(browser.game_page.remove)
    answer(browser, "Cancel")
    assert "Music" in shown(browser)
    click(browser.game_page.remove)
    answer(browser, "Remove")
    assert "Music" not in shown(browser) and "art-2" not in on_disk(browser).tiles


def test_a_pack_edited_outside_reloads_or_shows_its_error(browse, qtbot):
    browser = browse("ra")
    write_pack(browser, "tiles: [{id: gold, name: Coin}]")
    qtbot.waitUntil(lambda: "Coin" in shown(browser), timeout=30_000)
    write_pack(browser, "tiles: [{id: gold, copeis: 3}]")
    browser.watch.look()
    assert browser.alarm.isVisible() and not browser.game_page.customise.isEnabled()
    assert ":2:20: unknown field 'copeis'; did you mean 'copies'?" in browser.faults.toPlainText()
    assert "Coin" in shown(browser)
    (browser.pack_editor.path / "cards.yaml").unlink()
    browser.watch.look()
    assert not browser.alarm.isVisible() and "Gold" in shown(browser)


def test_an_outside_edit_reaches_an_open_form_but_never_replaces_what_was_typed(browse):
    browser = browse("ra")
    form = customise(browser, "gold")
    write_pack(browser, "tiles: [{id: gold, copies: 7}]")
    browser.watch.look()
    assert form.draft().component.copies == 7
    enter(form, "Copies", "9")
    write_pack(browser, "tiles:\n- {id: gold, copies: 80}\n- {id: god, copies: 1}")
    browser.watch.look()
    click(form.done)
    tiles = on_disk(browser).tiles
    assert (tiles["gold"].copies, tiles["god"].copies) == (9, 1)


def test_a_new_pack_keeps_its_name_as_typed_in_a_safe_folder(browse):
    browser = browse("ra")
    browser.new_pack("../<b>A&B</b> 李")
    assert [path.name for path in packs_folder().iterdir()] == ["b-a-b-b-李"]
    assert browser.packs.currentText() == "../<b>A&B</b> 李"
    enter(customise(browser, "gold"), "Copies", "6")
    click(browser.edit_form.done)
    browser.new_pack("b a b b 李")
    assert "already a pack" in answer(browser, "OK")
    assert on_disk(browser).tiles["gold"].copies == 6
    enter(browser, "Pack", "My Ra cards")
    assert choose(browser, "gold").component.copies == 5


def test_the_example_pack_is_added_and_shown(browse):
    browser = browse("ra")
    pick(browser.pack_menu, "Add the example pack")
    assert shown(browser) == ["Cursed Skull", "Moon Lantern", "Obelisk"]


def test_a_customised_card_is_played_with_from_the_launcher(window):
    window.show_launcher()
    window.show_cards()
    browser = window.findChild(CardBrowser)
    enter(customise(browser, "gold"), "Copies", "12")
    browser.close()
    window.shown.options.pack_watch.look()
    ticked = [box.text() for box in window.findChildren(QCheckBox) if box.isChecked()]
    assert "My Ra cards" in ticked
    window.shown.start()
    assert window.game.host.match.game.components.tiles["gold"].copies == 12
