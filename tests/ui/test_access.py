from itertools import combinations
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QImage
from PySide6.QtWidgets import QWidget

import tablewright
from tablewright.engine.packs.loading import load_components
from tablewright.engine.seats import COLOURS
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.faces import Plate, SeatMark
from tablewright.ui.table import popups
from tablewright.ui.widgets.basic import face_pixmap
from tests.ui.keys import Key, press
from tests.ui.mouse import sit_down
from tests.ui.ra_table import auction, ra

SIDE = 24
# Shares of a picture: pieces must differ at a glance, and other signs at least in their mark.
AT_A_GLANCE, BY_A_MARK = 0.12, 0.015
# How the lines of the icon key begin for what players collect and spend.
RESOURCES = {
    "ra": ("God", "Gold", "Pharaoh", "Nile", "Flood", "Art", "Writing", "Pyramid", "Temple"),
    "res-arcana": ("Elan", "Life", "Calm", "Death", "Gold"),
    "mystic-vale": ("Mana", "An animal", "A forest", "A sky", "A wild", "Decay", "Growth", "VP t"),
    "argent": (
        "Gold",
        "Mana",
        "IP",
        "INT",
        "WIS",
        "A Sorcery Mage",
        "A Natural Magick Mage",
        "A Divinity Mage",
    ),
}


@pytest.fixture
def heard(monkeypatch):
    """What a screen reader is told to say."""
    said = []
    reader = SimpleNamespace(
        isActive=lambda: True, updateAccessibility=lambda event: said.append(event.message())
    )
    monkeypatch.setattr(popups, "QAccessible", reader)
    return said


def name_of(widget, part=QAccessible.Text.Name):
    return QAccessible.queryAccessibleInterface(widget).text(part)


def test_the_prompt_the_log_and_the_moves_have_names(window, qtbot):
    screen = sit_down(window, qtbot, auction()).screen
    screen.list_moves()
    parts = (screen.prompt.line, screen.side.log, screen.side.moves, screen.table)
    assert list(map(name_of, parts)) == ["Prompt", "Log of the game", "Legal moves", "Table"]
    assert name_of(screen.prompt.line, QAccessible.Text.Description) == "Anna: bid a sun, or pass"
    listed = QAccessible.queryAccessibleInterface(screen.side.moves)
    assert listed.child(0).text(QAccessible.Text.Name) == "Bid the 9"


def test_all_that_takes_the_focus_has_a_name(window):
    window.teach("ra")
    window.game.list_moves()
    window.show_rules()
    stops = [
        widget
        for widget in window.findChildren(QWidget)
        if widget.isVisible()
        and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not widget.focusProxy()
    ]
    assert len(stops) > 12
    assert [type(widget).__name__ for widget in stops if not name_of(widget)] == []


def test_each_line_of_the_log_is_announced_once_with_the_new_prompt(window, qtbot, heard):
    pilot = sit_down(window, qtbot, ra(turn=0, bag=["nile", "gold"]))
    heard.clear()
    pilot.click(pilot.spot("bag"))
    pilot.click(pilot.spot("bag"))
    assert heard == [
        "Anna draws Nile. Ben: draw a tile or invoke Ra",
        "Ben draws Gold. Anna: draw a tile or invoke Ra",
    ]


def test_the_cursor_a_refusal_and_a_lesson_are_announced(window, qtbot, heard):
    pilot = sit_down(window, qtbot, auction())
    pilot.click(pilot.spot("bag"))
    assert heard[-1] == "An auction is under way: bid a sun, or pass."
    press(Key.Key_Right)
    assert heard[-1] == "Sun 9. Enter: Bid the 9. Can be bid."
    window.teach("ra")
    assert heard[-1].startswith("Welcome to Ra. You are the Novice")


def greys(face, theme):
    """A face as a small greyscale picture, less its mean: a mere change of tint comes to little."""
    image = face_pixmap(face, SIDE, theme).toImage()
    formats = (QImage.Format.Format_Grayscale8, QImage.Format.Format_Alpha8)
    images = [image.convertToFormat(kind) for kind in formats]
    grey, solid = (bytes(converted.constBits()) for converted in images)
    inside = [value for value, alpha in zip(grey, solid, strict=True) if alpha > 127]
    mean = sum(inside) / len(inside)
    return [v - mean if alpha > 127 else None for v, alpha in zip(grey, solid, strict=True)]


def unlikeness(one, other):
    """The share of the two pictures' area that differs in outline or in pattern."""
    pairs = [pair for pair in zip(one, other, strict=True) if pair != (None, None)]
    return sum(None in (a, b) or abs(a - b) > 40 for a, b in pairs) / len(pairs)


def lookalikes(faces, theme, least=AT_A_GLANCE):
    pictures = {name: greys(face, theme) for name, face in faces.items()}
    pairs = combinations(pictures, 2)
    return [(a, b) for a, b in pairs if unlikeness(pictures[a], pictures[b]) < least]


def test_seats_differ_without_colour(qapp):
    assert lookalikes({colour: SeatMark(colour) for colour in COLOURS}, THEMES["ra"]) == []


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_every_symbol_of_a_game_differs_without_colour(qapp, game):
    board = board_for(game, load_components(tablewright.TITLES[game], []))
    key = {meaning: face for face, meaning in board.icon_key()}
    resources = {name: next(key[m] for m in key if m.startswith(name)) for name in RESOURCES[game]}
    assert lookalikes(resources, THEMES[game]) == []
    assert lookalikes(key, THEMES[game], BY_A_MARK) == []


def test_colour_alone_does_not_pass_for_a_difference(qapp):
    tokens = {colour: Plate(colour, 12) for colour in ("#d8483c", "#f0c337")}
    assert lookalikes(tokens, THEMES["ra"]) == [("#d8483c", "#f0c337")]
