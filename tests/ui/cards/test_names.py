"""A card's name is text, whatever it looks like."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLabel

import tablewright
from tablewright.engine.packs.writer import inline
from tablewright.games import TITLES
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.cards.preview import CardPainter
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tests.playing import play_randomly

NAME = "<b>A&B</b>{0}%s李"


def renamed(game, folder):
    pack_editor = PackEditor(TITLES[game], folder, "Pack")
    sections = {
        section: [{"id": id_, "name": NAME} for id_ in getattr(pack_editor.built_in, section)]
        for section in pack_editor.sections
    }
    (folder / "cards.yaml").write_text(inline({"game": game, **sections}), "utf-8")
    pack_editor.reload()
    return pack_editor


@pytest.mark.parametrize("game", TITLES)
def test_it_is_painted_as_typed_on_every_face_that_has_a_name(qapp, tmp_path, game):
    pack_editor = renamed(game, tmp_path)
    card_painter, canvas, texts = CardPainter(game, pack_editor.built_in), QPixmap(1, 1), set()
    with QPainter(canvas) as painter:
        for entry in {entry.section: entry for entry in pack_editor.entries()}.values():
            picture, ink = card_painter.picture(entry), Ink(painter, card_painter.theme)
            picture.face.paint(ink, Box(0, 0, picture.w, picture.h))
            texts |= {text for text, _ in ink.sizes if "A&" in text or "李" in text}
    assert texts and all(NAME in text for text in texts)


@pytest.mark.parametrize("game", TITLES)
def test_it_is_logged_as_typed_and_no_label_reads_it_as_markup(window, tmp_path, game):
    renamed(game, tmp_path)
    match = play_randomly(tablewright.new_match(game, 3, seed=1, packs=[tmp_path]), 2, moves=80)
    lines = [line for line in match.log(None) if "a&b" in line.lower()]
    assert lines and [line for line in lines if NAME not in line] == []
    window.play(match)
    labels = [label for label in window.findChildren(QLabel) if NAME in label.text()]
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels)
