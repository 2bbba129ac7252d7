"""What a table leaves behind, and the pictures that have memory of their own."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QPainter

import tablewright
from tablewright.games.mystic_vale.crafting import shared
from tablewright.ui.painting.blanks import clear_pixmap


def test_leaving_a_table_empties_its_caches(window):
    window.play(match := tablewright.new_match("mystic-vale", seed=1))
    sums = match.game.components.sums
    shared(match.game.seats[0].cards[0])
    assert sums and shared.cache_info().currsize
    window.show_launcher()
    assert not sums and not shared.cache_info().currsize


@pytest.mark.parametrize("side", [20, 400])
def test_a_clear_pixmap_is_clear_where_it_is_not_painted(qapp, side):
    pixmap = clear_pixmap(QSize(side, side))
    with QPainter(pixmap) as painter:
        painter.fillRect(0, 0, 5, 5, QColor("#ff0000"))
    image = pixmap.toImage()
    assert image.pixelColor(1, 1) == QColor("#ff0000")
    assert image.pixelColor(side - 1, side - 1).alpha() == 0
