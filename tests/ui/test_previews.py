"""A preview holds every word, and keeps off what the decision is about."""

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

import tablewright
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.table.preview import WORD_JOINER, Preview
from tests.ui.mouse import hover, sit_down, table_with
from tests.ui.ra_table import ra


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_every_word_of_every_preview_lies_inside_it(qtbot, game):
    match = tablewright.new_match(game, 2, seed=1)
    board = board_for(game, match.game.components)
    qtbot.addWidget(parent := QWidget())
    preview = Preview(THEMES[game], parent)
    named = board.named_components(match.view(None))
    for about in (board.about(component) for some in named.values() for component in some):
        for room, scale in ((QRect(0, 0, 980, 570), 2), (QRect(0, 0, 1366, 690), 1.07)):
            preview.show_beside(about, QRect(400, 300, 60, 80), room, scale)
            assert room.contains(preview.geometry()), about.title
            words = []
            for passage in preview.passages:
                layout = passage.layout
                for line in map(layout.lineAt, range(layout.lineCount())):
                    text = layout.text()[line.textStart() :][: line.textLength()]
                    words += text.replace(WORD_JOINER, "").split()
                    rect = line.naturalTextRect().translated(passage.box.x, passage.box.y)
                    assert preview.rect().contains(rect.toRect()), about.title
            assert words == " ".join([about.title, *about.lines, about.caveat]).split()


def test_the_bags_preview_leaves_the_lot_in_sight(window, qtbot):
    driver = sit_down(window, qtbot, ra(lot=["gold", "nile", "pharaoh"]))
    table = driver.table
    hover(table.viewport(), driver.spot("bag"))
    qtbot.waitUntil(table.preview.isVisible)
    for name in ("bag", "lot:gold", "lot:nile", "lot:pharaoh"):
        tile = table.to_window(table.dragger.hits.named(name)[0].bounds)
        assert not table.preview.geometry().intersects(tile)


def test_a_tip_with_no_picture_stays_by_its_counter_on_a_crowded_table(window, qtbot):
    _, driver = table_with(window, qtbot, "argent", {"options": {"masks": "on"}})
    table = driver.table
    counter = table.to_window(table.dragger.hits.by_key["desk-seat-0-ip"].box)
    hover(table.viewport(), counter.center())
    qtbot.waitUntil(table.preview.isVisible)
    tip = table.preview.geometry()
    assert tip.intersects(counter.adjusted(-32, -32, 32, 32)) and not tip.intersects(counter)
