import re
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

import tablewright
from tablewright.engine.files.bundled import bundled
from tablewright.engine.moves import PLAYER_AID, Refusal
from tablewright.ui.app.menu_entries import MENUS
from tablewright.ui.rulebook.book import Book
from tests.playing import random_moves
from tests.ui.keys import Key, press, type_text
from tests.ui.mouse import menu_entry, sit_down
from tests.ui.ra_table import ra
from tests.ui.rule_links import Links

PACKAGE = Path(tablewright.__file__).parent
GAMES = list(tablewright.TITLES)


@pytest.fixture(scope="module")
def links_of_the_table():
    # The bubble holds an empty refusal until it has one to show.
    return Links(PACKAGE / "ui", PACKAGE / "engine" / "moves.py").anchors() - {""}


def opened(window, qtbot, game="ra", anchor=""):
    window.preferences.set(game=game)
    window.show_rules(anchor)
    qtbot.waitUntil(lambda: window.rulebook.isAncestorOf(QApplication.focusWidget()))
    return window.rulebook.volume


def in_sight(reader):
    top, bottom = (reader.cursorForPosition(p) for p in (QPoint(), reader.rect().bottomRight()))
    return reader.toPlainText()[top.position() : bottom.position()]


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_that_the_source_links_to_is_a_section(game, links_of_the_table):
    anchors = Links(PACKAGE / "games" / game.replace("-", "_")).anchors()
    assert len(anchors) >= 8
    anchors |= links_of_the_table | {tablewright.TITLES[game].rules().ending_rule}
    book = Book(game)
    assert sorted(anchor for anchor in anchors if not book.find(anchor)) == []


def test_a_link_is_traced_however_it_reaches_its_refusal(tmp_path):
    (tmp_path / "rules.py").write_text(
        "LATE = 'timing'\n"
        "TOPICS = {'bid': 'bidding'}\n"
        "def short(of, rule='paying'): return Refusal(of, rule)\n"
        "Refusal('No.', 'moving' if tired else LATE), short('gold', TOPICS.get(verb, 'turns'))\n"
    )
    assert Links(tmp_path).anchors() == {"timing", "bidding", "paying", "moving", "turns"}


@pytest.mark.parametrize("game", GAMES)
def test_every_refusal_met_in_play_opens_the_book_at_its_heading(window, qtbot, game):
    match, met, rules = tablewright.new_match(game, 3, seed=4), {}, set()
    for chooser in random_moves(match, seed=4):
        for move in match.legal_moves():
            met.setdefault(move.verb, []).append(move)
        refusals = (match.refusal(chooser.choice(moves)) for moves in met.values())
        rules |= {refusal.rule for refusal in refusals if refusal}
        if len(match.history) == 300:
            break
    assert len(rules) >= 5
    volume = opened(window, qtbot, game)
    for rule in sorted(rules):
        window.show_rules(rule)
        assert volume.reader.section.anchor == rule
        assert volume.reader.section.title in in_sight(volume.reader)


@pytest.mark.parametrize("game", GAMES)
def test_the_aid_is_one_page_and_the_key_has_every_symbol(window, qtbot, game):
    volume = opened(window, qtbot, game)
    assert volume.reader.section.anchor == "player-aid"
    assert volume.reader.verticalScrollBar().maximum() == 0
    window.show_rules("icon-key")
    meanings, page = volume.book.find("icon-key").body.split("\n\n"), volume.reader.toPlainText()
    assert page.count("\N{OBJECT REPLACEMENT CHARACTER}") == len(meanings) > 8
    assert [m for m in meanings if not all(part in page for part in m.split(": ", 1))] == []


@pytest.mark.parametrize("game", GAMES)
def test_links_within_the_rules_lead_somewhere(game):
    text, book = bundled(f"docs/rules/{game}.md").read_text(encoding="utf-8"), Book(game)
    assert [link for link in re.findall(r"\]\(#([^)]+)\)", text) if not book.find(link)] == []
    assert len({section.anchor for section in book.sections}) == len(book.sections)


def test_a_wrong_move_links_to_its_rule(window, qtbot):
    pilot = sit_down(window, qtbot, ra(moves=["invoke", "bid sun-7"], turn=0))
    pilot.drag(pilot.spot("sun-5"), pilot.spot("board"))
    assert pilot.table.bubble.link.text() == "Read the rule"
    qtbot.mouseClick(pilot.table.bubble.link, Qt.MouseButton.LeftButton)
    assert window.rulebook.isVisible() and not window.rulebook.isModal()
    assert "must be higher than every bid before it" in in_sight(window.rulebook.volume.reader)


def test_a_refusal_that_no_rule_is_behind_offers_the_player_aid(window, qtbot):
    table = sit_down(window, qtbot, ra(turn=0)).table
    table.bubble.show_at(Refusal("Play is paused.", PLAYER_AID), QPoint(), table.rect())
    assert table.bubble.link.text() == "Open the player aid"


def test_searching_lists_sections_and_marks_the_words(window, qtbot):
    volume = opened(window, qtbot)
    type_text("Droughts")
    assert "Disasters" in [hit.section.title for hit in volume.contents.hits]
    assert "Bidding" not in [hit.section.title for hit in volume.contents.hits]
    for _ in volume.contents.hits:
        assert "drought" in in_sight(volume.reader).lower()
        marked = {mark.cursor.selectedText() for mark in volume.reader.extraSelections()}
        assert marked - {""} == {"Drought"}
        press(Key.Key_Return)
    type_text(" (<b>[zzz")
    assert (volume.contents.count(), volume.tally.text()[:13]) == (0, "Nothing found")
    press(Key.Key_Escape)
    assert volume.contents.count() == len(volume.book.sections) and window.rulebook.isVisible()
    press(Key.Key_Escape)
    assert not window.rulebook.isVisible()


def test_a_section_named_for_the_search_comes_first():
    assert Book("ra").search("pass")[0].section.anchor == "who-may-pass"


def test_the_contents_turn_the_page_and_follow_it(window, qtbot):
    volume = opened(window, qtbot)
    press(Key.Key_Down)
    assert in_sight(volume.reader).startswith("Icon key")
    press(Key.Key_Down)
    bar = volume.reader.verticalScrollBar()
    bar.setValue(bar.maximum() // 2)
    assert volume.contents.currentItem().text() == volume.reader.section.title != "Ra"


def test_the_help_menu_opens_each_page(window):
    window.show_launcher()
    for entry, anchor in (("Mouse and keys", "mouse-and-keys"), ("Player aid", "player-aid")):
        menu_entry(window, entry).trigger()
        assert window.rulebook.volume.reader.section.anchor == anchor


def test_the_page_of_keys_has_every_shortcut_of_the_menus():
    page = bundled("docs/rules/table.md").read_text(encoding="utf-8")
    entries = [entry for menu in MENUS.values() for entry in menu if entry]
    named = [[key for key in entry.keys if isinstance(key, str)] for entry in entries]
    assert [keys for keys in named if keys and not any(f"`{key}`" in page for key in keys)] == []
