import random
import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor

import tablewright
from tablewright import EVERYTHING
from tablewright.host.position import Perspective, Position
from tablewright.ui.boards import THEMES
from tablewright.ui.screens.log import Log
from tablewright.ui.screens.log_rows import Glossary
from tablewright.ui.screens.log_writer import COLOUR, ICON, OPENS_GROUP, PRIVATE
from tests.playing import play_randomly
from tests.test_scenarios import arranged
from tests.ui.mouse import hover, sit_down
from tests.ui.ra_table import ra


def test_a_log_that_is_patched_equals_one_written_afresh(qapp):
    match = tablewright.new_match("res-arcana", players=3, seed=1)
    patched, chooser = Log(THEMES["res-arcana"]), random.Random(1)
    for step in range(40):
        play_randomly(match, step, moves=6)
        if step % 5 == 4:
            match.undo()
            match.note("A note\nin two lines.")
        reader = chooser.choice([None, 0, 1, 2, EVERYTHING])
        fresh = Log(THEMES["res-arcana"])
        for log in (patched, fresh):
            log.tell(Position(match).seen_by(reader))
        assert patched.toHtml() == fresh.toHtml()
    assert patched.toPlainText().splitlines() == [
        line.replace("\n", " ") for line in match.log(reader)
    ]
    patched.tell(None)
    assert patched.toPlainText() == ""


def test_a_change_of_reader_that_is_dropped_leaves_the_log_painting(qapp):
    match = play_randomly(tablewright.new_match("res-arcana", players=3, seed=1), moves=30)
    log, position = Log(THEMES["res-arcana"]), Position(match)
    log.tell(position.seen_by(0))
    next(telling := log.telling(position.seen_by(1)))
    assert not log.viewport().updatesEnabled()
    del telling
    assert log.viewport().updatesEnabled()


def written(match, reader=None):
    log = Log(THEMES[match.title.id])
    log.tell(Position(match).seen_by(reader))
    return log


def kept(log, what):
    blocks = map(log.document().findBlockByNumber, range(log.document().blockCount() - 1))
    return [block.blockFormat().property(what) for block in blocks]


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_the_log_has_every_line_and_marks_the_private_ones(qapp, game):
    match = play_randomly(tablewright.new_match(game, 3, seed=2), moves=250)
    log = written(match, 1)
    assert log.toPlainText().splitlines() == match.log(1)
    assert kept(log, PRIVATE) == [line.private for line in match.lines(1)]


def test_an_auction_lies_in_the_turn_that_began_it(qapp):
    match = ra(moves=["draw", "invoke", "pass", "bid sun-8", "draw"], bag=["gold", "nile"])
    log = written(match)
    rows = list(zip(kept(log, COLOUR), kept(log, OPENS_GROUP), match.log(None), strict=True))
    openers = [(colour, text.split()[1]) for colour, opens, text in rows if opens and colour]
    # The first turn is arranged, and has no event to say whose it is.
    assert openers[1:] == [("blue", "invokes"), ("red", "draws")]
    assert ("blue", False, "Anna passes.") in rows


def test_a_move_is_read_once(qapp, monkeypatch):
    match = play_randomly(tablewright.new_match("res-arcana", 3, seed=2), moves=100)
    log, read, telling = written(match), [], Perspective.telling
    monkeypatch.setattr(Perspective, "telling", lambda s, n: read.append(n) or telling(s, n))
    log.tell(Position(play_randomly(match, moves=1)).seen_by(None))
    assert read == [101]


def test_goods_and_names_are_found_but_not_inside_each_other():
    parts = Glossary(["Gold Mine", "Mine"], ["gold", "sun"]).parts("1 Gold Mine, 2 Gold, sun 5")
    found = [part for part in parts if part[0] != "words"]
    assert found == [("component", "Gold Mine"), ("good", "Gold"), ("good", "sun")]


def test_an_icon_never_wraps_away_from_its_word(qapp):
    log = written(play_randomly(tablewright.new_match("res-arcana", seed=1), moves=40))
    document, icons = log.document(), 0
    for width in range(170, 300, 13):
        document.setTextWidth(width)
        document.size()
        for block in map(document.findBlockByNumber, range(document.blockCount())):
            line_of = block.layout().lineForTextPosition
            for icon in re.finditer(ICON, block.text()):
                assert line_of(icon.start()).lineNumber() == line_of(icon.end()).lineNumber()
                icons += 1
    assert icons > 100


def test_a_name_in_the_log_has_a_preview(window, qtbot):
    window.preferences.set(log_open=True)
    log = sit_down(window, qtbot, ra(moves=["draw"], bag=["pharaoh"])).screen.side.log
    cursor = QTextCursor(log.document())
    cursor.setPosition(log.document().find("Pharaoh").position() - 3)
    hover(log.viewport(), log.cursorRect(cursor).center())
    assert log.preview.isVisible() and log.preview.about.title == "Pharaoh"
    assert log.preview.geometry().right() < log.mapTo(window, QPoint()).x()
    log.tell(None)
    assert log.preview.isHidden()


def test_the_vault_room_is_not_taken_for_a_vault_card(qapp):
    match = arranged("argent", {"seats": {0: {"office": ["neutral"]}}})
    match.play("place neutral vault-2")
    assert "Mage in Vault 2." in written(match).document().toRawText()
    parts = Glossary(["Vault"], ["vault"]).parts("1 Vault card, the Vault offer, Vault 2")
    assert [part for part in parts if part[0] != "words"] == [
        ("good", "Vault"),
        ("component", "Vault"),
    ]
