"""Every word can be read: on each face, preview and player aid, and on the fullest tables."""

import pytest
from PySide6.QtGui import QTextDocument

from tablewright.engine.files.user_folders import packs_folder
from tablewright.games import TITLES
from tablewright.ui.cards.browser import CardBrowser
from tablewright.ui.painting.faces import Label
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import text_height, text_width
from tablewright.ui.painting.theme import HOUSE
from tests.ui import text_audit as audit
from tests.ui.text_audit import SIZES, TIGHTEST, Fault

PAGE = Box(0, 0, 300, 100)


@pytest.mark.parametrize("game", TITLES)
def test_every_face_is_whole(qapp, game):
    assert list(audit.component_faults(game)) == []


@pytest.mark.parametrize("game", TITLES)
def test_every_preview_is_whole(qapp, game):
    assert [f for size in (*SIZES[:3], TIGHTEST) for f in audit.preview_faults(game, *size)] == []


@pytest.mark.parametrize("game", TITLES)
def test_the_fullest_tables_are_whole(qapp, game):
    assert [fault for size in SIZES for fault in audit.table_faults(game, *size)] == []


def test_the_largest_text_does_not_shrink_the_table_in_the_least_window(qapp):
    assert audit.table_room("ra", *TIGHTEST)[2] >= 1


@pytest.mark.parametrize(("size", "percent"), [*SIZES[:3], TIGHTEST])
def test_every_player_aid_is_whole(window, size, percent):
    window.preferences.set(text_percent=percent)
    window.resize(*size)
    window.show_rules("")
    for game in TITLES:
        for page in ("player-aid", "icon-key"):
            window.rulebook.open_at(game, page)
            reader = window.rulebook.volume.reader
            assert list(audit.document_faults(reader.document(), reader.width())) == [], game


def test_the_audit_finds_each_kind_of_fault(qapp):
    with audit.auditing(HOUSE, PAGE) as ink:
        ink.text("tiny", Box(0, 0, 50, 20), 9)
        ink.text("outside", Box(280, 0, 60, 20), 14, align="left")
        ink.text("one", Box(0, 30, 50, 20), 14)
        ink.text("two", Box(2, 30, 50, 20), 14)
        ink.text("beneath", Box(100, 30, 80, 20), 14)
        ink.plate(Box(140, 30, 80, 20), "#000000")
        ink.text("far too many words", Box(0, 70, 40, 20), 14)
    assert sorted(fault[:2] for fault in ink.faults()) == [
        ("clipped", "outside"),
        ("covered", "beneath"),
        ("cut short", "far too many words"),
        ("overlapped", "one / two"),
        ("too small", "tiny"),
    ]
    found = audit.face_faults(Label("Forge"), 90, 20, HOUSE, name="Cursed Forge")
    assert found == [Fault("dropped", "Cursed")]
    document = QTextDocument("Civilization")
    document.setTextWidth(40)
    assert "broken" in {fault.kind for fault in audit.document_faults(document, 40)}


def lines(text, box, size=11, **how):
    with audit.auditing(HOUSE, PAGE) as ink:
        ink.text(text, box, size, **how)
    return [word.text for word in ink.written], ink.cut_short


def test_ink_leaves_out_only_whole_words_and_says_so(qapp):
    text, narrow = "Regeneration of everything", text_width("Regeneration", 11)
    assert lines(text, Box(0, 0, narrow + 3, 14)) == (["Regeneration…"], [text])
    assert lines(text, Box(0, 0, narrow + 3, 14), wrap=True) == (["Regeneration…"], [text])
    assert lines("Regeneration", Box(0, 0, narrow * 0.9, 14)) == (["Regeneration"], [])
    assert lines("Regeneration", Box(0, 0, narrow * 0.7, 14))[0] == ["Regeneration"]


def test_wrapped_text_keeps_every_word_in_the_height_that_was_measured(qapp):
    text = "Costs 6 Elan and 3 Death 🐉, and it lets your Niles score."
    for width in range(60, 300, 7):
        written, lost = lines(text, Box(0, 0, width, text_height(text, 16, width)), 16, wrap=True)
        assert (" ".join(written), lost) == (text, [])


def test_a_long_word_in_a_pack_does_not_widen_the_launcher(window, qtbot):
    def options_width():
        window.show_launcher()
        qtbot.wait(1)
        return window.shown.options.minimumSizeHint().width(), window.shown.options.width()

    room = options_width()[1]
    (folder := packs_folder() / "long").mkdir(parents=True)
    pack = f"game: ra\nname: {'N' * 60}\ndescription: {'w' * 200}\n"
    (folder / "cards.yaml").write_text(pack)
    assert options_width()[0] <= room
    assert [box.isEnabled() for box in window.shown.options.packs.values()] == [True]


def test_the_card_browser_fits_the_screen_when_its_parent_fills_it(window):
    screen = window.screen().availableSize()
    window.resize(window.width(), screen.height())
    assert CardBrowser("ra", window).height() <= screen.height() - 40
