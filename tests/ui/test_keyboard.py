import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.moves import Move
from tablewright.ui.app.startup import start_qt
from tests.ui.keys import Key, Typist, press, type_text
from tests.ui.mouse import sit_down
from tests.ui.ra_table import auction, made, ra

CTRL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture(autouse=True, scope="module")
def started_as_on_a_mac(qapp):
    """There, unless the user has changed it, Qt is told that Tab is for text fields and lists."""
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    start_qt()


def seated(window, qtbot, match):
    sit_down(window, qtbot, match)
    qtbot.waitUntil(lambda: window.game.isAncestorOf(QApplication.focusWidget()))
    return Typist(window.game)


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_a_whole_game_by_the_cursor(window, qtbot, game):
    match = tablewright.new_match(game, players=2, seed=3)
    typist = seated(window, qtbot, match)
    while match.to_move is not None:
        typist.get_ready()
        typist.make(bot_move(match, "easy"))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    typist.get_ready()
    assert window.game.result_screen.isVisible()
    press(Key.Key_Return)
    assert window.game.result_screen is None and window.game.table.hasFocus()


def test_the_cursor_says_what_enter_does(window, qtbot):
    typist = seated(window, qtbot, auction())
    table = typist.table
    press(Key.Key_Right)
    assert typist.go_to(lambda sprite: sprite.name == "sun-5")
    assert table.caption.text() == "Enter: Bid the 5"
    assert [button.text() for button in window.game.prompt.buttons] == ["[1]  Pass"]
    press(Key.Key_Escape)
    assert table.caption.isHidden() and window.game.prompt.buttons[0].text() == "Pass"


def test_the_cursor_goes_to_the_places_of_a_piece_and_back(window, qtbot):
    typist = seated(window, qtbot, ra(seats={0: {"tiles": {"god": 1}}}, lot=["gold", "nile"]))
    dragger = typist.table.dragger
    press(Key.Key_Right)
    god = typist.go_to(lambda sprite: "gods" in sprite.name.split())
    press(Key.Key_Return)
    assert dragger.cursor.startswith("lot-")
    press(Key.Key_Escape)
    assert (dragger.held, dragger.cursor) == (None, god.key)


def test_the_focus_can_be_seen(window, qtbot):
    table = seated(window, qtbot, ra(turn=0)).table
    before = table.grab().toImage()
    press(Key.Key_Right)
    after = table.grab().toImage()
    corner = table.to_window(
        table.dragger.hits.by_key[table.dragger.cursor].box.inset(-5)
    ).topRight()
    for point in (corner, table.rect().topLeft()):
        assert after.pixelColor(point).lightness() > 240 > before.pixelColor(point).lightness()


def test_after_a_move_the_cursor_is_on_a_piece_that_can_act(window, qtbot):
    typist = seated(window, qtbot, ra(turn=0))
    typist.make(Move("invoke"))
    assert typist.table.caption.text().startswith("Enter: Bid the")


def test_shift_and_an_arrow_visit_pieces_that_cannot_move(window, qtbot):
    table, visited = seated(window, qtbot, auction()).table, set()
    for _ in table.dragger.hits.sprites:
        press(Key.Key_Right, SHIFT)
        visited.add(table.dragger.cursor)
    assert visited >= {sprite.key for sprite in table.dragger.hits.sprites if sprite.about}


def test_tab_goes_round_the_window_and_back_to_the_table(window, qtbot):
    table, met = seated(window, qtbot, auction()).table, []
    press(Key.Key_Tab)
    while not table.hasFocus():
        assert window.focusWidget() not in met
        met.append(window.focusWidget())
        press(Key.Key_Tab)
    assert [button.text() for button in met[:3]] == ["Pass", "Undo", "Hint"]
    assert table.dragger.cursor


def test_a_move_can_be_typed(window, qtbot):
    match = ra(turn=0, lot=["flood", "gold"], seats={0: {"tiles": {"god": 1}}})
    seated(window, qtbot, match)
    moves = window.game.side.moves
    press(Key.Key_K, CTRL)
    # F alone is also the shortcut that fits the table.
    type_text("flx")
    press(Key.Key_Return)
    assert (moves.count(), made(match)) == (0, [])
    press(Key.Key_Backspace)
    press(Key.Key_Return)
    for words in ("INV", "bid 5"):
        type_text(words)
        press(Key.Key_Return)
    assert made(match) == ["god flood", "invoke", "bid sun-5"]
    press(Key.Key_Escape)
    assert window.game.table.hasFocus()
