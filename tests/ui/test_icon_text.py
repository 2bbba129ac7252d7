"""The symbols and the typesetter that all boards share."""

import pytest
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from tablewright.engine.icon_text import icon
from tablewright.games import TITLES
from tablewright.ui.boards import THEMES
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.icon_text import Typesetter, fit_name, write_name
from tablewright.ui.painting.ink import Ink, text_width
from tablewright.ui.screens.symbols import SYMBOLS

ARGENT = Typesetter(SYMBOLS["argent"])


@pytest.fixture
def ink(qapp):
    image = QImage(1, 1, QImage.Format.Format_ARGB32_Premultiplied)
    with QPainter(image) as painter:
        yield Ink(painter, THEMES["argent"])


def written(ink):
    return [text for text, _ in ink.sizes]


def line(text):
    """Room for this much bold text at the smallest size."""
    return Box(0, 0, text_width(text, 11, True) + 2, 13)


@pytest.mark.parametrize("game", TITLES)
def test_every_symbol_is_legible_by_name_with_a_figure_and_without(ink, game):
    typesetter = Typesetter(SYMBOLS[game])
    for name in SYMBOLS[game]:
        for text in (icon(name), icon(name, 12)):
            assert typesetter.write(ink, text, Box(0, 0, 60, 15), 11, "#000000"), text
        assert name == "store" or "12" in "".join(written(ink)), name
        assert [text for text, size in ink.sizes if size < 11] == [], name
        ink.sizes.clear()


def test_icons_stand_among_the_words(ink):
    assert ARGENT.write(ink, "{mana:2} per {mark}", Box(0, 0, 200, 30), 14, "#000000")
    assert written(ink) == ["2", "sparkles", "per", "semi-closed-eye"]


def test_text_that_does_not_fit_says_so_and_ends_after_a_whole_word(ink):
    text, box = "Wound everybody everywhere", line("Wound everybody…")
    assert not ARGENT.fits(text, box)
    assert not ARGENT.write(ink, text, box, 14, "#000000")
    assert (written(ink), ink.cut_short) == (["Wound", "everybody", "…"], [text])


def test_a_line_that_may_not_wrap_is_squeezed_instead(qapp):
    text, box = "{mana} " * 4, Box(0, 0, 56, 15)
    assert not ARGENT.fits(text, box) and ARGENT.fits(text, Box(0, 0, 56, 30))
    assert Typesetter(SYMBOLS["argent"], wrap=False).fits(text, box)


def test_a_name_is_never_read_as_icon_text(ink):
    assert write_name(ink, "{gold:2}", Box(0, 0, 200, 20), 14, "#000000")
    assert not write_name(ink, "{gold:2}" * 9, Box(0, 0, 90, 20), 14, "#000000")
    assert written(ink)[0] == "{gold:2}" and written(ink)[1].startswith("{gold:2}")


@pytest.mark.parametrize("kept", ["The Grasping Darkness", "Grasping Darkness", "Grasping"])
def test_a_name_keeps_as_much_as_fits(qapp, kept):
    assert fit_name("The Grasping Darkness", line(kept), "The ") == kept


def test_a_word_is_not_cut_to_a_stump(qapp):
    assert fit_name("The Grasping Darkness", line("Gras."), "The ") == ""


def test_words_are_painted_as_wide_as_they_are_measured(window, ink):
    text = "Anna pays 1 Elan, 2 Calm and 1 Death."
    ink.text(text, Box(0, 0, 500, 20), 17)
    assert QFontMetricsF(ink.painter.font()).horizontalAdvance(text) == text_width(text, 17)
