import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

import tablewright
from tablewright import Move
from tablewright.engine.events import Event
from tablewright.engine.seats import Seat
from tablewright.games.mystic_vale.notation import CARDS
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards.mystic_vale.symbols import DecayMeter
from tablewright.ui.screens.directors import director_for
from tablewright.ui.screens.replay import ReplayScreen
from tablewright.ui.staging.beats import Flight, Fly, Moment, Show, find
from tablewright.ui.staging.counters import Counters
from tablewright.ui.staging.faces import Caption, Change, Touched
from tablewright.ui.table.board import Picture, Sprite
from tests.ui.mouse import menu_entry, sit_down
from tests.ui.ra_table import ANNA, auction, ra
from tests.ui.staging.watching import picture, recorded, staged_table, steps

BOT = Seat("Ben", "blue", "easy")
DRAW, LEFT = Move("draw"), Qt.MouseButton.LeftButton


def faces_on(screen):
    return [item.picture.face for item in screen.table.table.items() if item.isVisible()]


def play_up_to(window, qtbot, game, wanted, **settings):
    """Makes the first recorded move that has a wanted event, and returns the screen."""
    match, moves = recorded(game)
    ahead = match.copy()
    for move in moves:
        ahead.play(move)
        if any(wanted(event, ahead.history[-1].seat) for event in ahead.history[-1].events):
            break
        match.play(move)
    screen = staged_table(window, qtbot, match, **settings).screen
    screen.host.play(match.to_move, move)
    return screen


@pytest.fixture
def bot_won_a_lot(window, qtbot):
    """The beats are playing over the old table, and Anna is to play next."""
    match = ra([ANNA, BOT], ["draw", "invoke", "pass"], bag=["gold", "nile", "god"])
    driver = staged_table(window, qtbot, match)
    driver.screen.host.play(1, match.view(1).moves[0])
    assert driver.screen.staging.stager.behind
    return match, driver


def test_an_own_move_shows_at_once_and_the_bot_waits_for_its_beats(window, qtbot):
    window.preferences.set(glide_milliseconds=200, muted=True, beat_percent=400)
    driver = sit_down(window, qtbot, match := ra([ANNA, BOT], bag=["ra", "nile"]))
    driver.make(DRAW, drag=False)
    screen = driver.screen
    assert "ra-0" in screen.table.table.placed and screen.staging.stager.beat.title == "Ra!"
    qtbot.wait(300)
    assert screen.host._held and len(match.history) == 1
    QTest.keyClick(screen.table, Qt.Key.Key_X)
    assert not screen.staging.stager.busy
    qtbot.waitUntil(lambda: len(match.history) == 2, timeout=60_000)


def test_a_click_on_a_piece_in_plain_sight_hurries_and_counts_once(bot_won_a_lot):
    match, driver = bot_won_a_lot
    QTest.mouseClick(driver.table.viewport(), LEFT, pos=driver.spot("bag"))
    assert [entry.move for entry in match.history[4:]] == [DRAW]


def test_a_click_on_what_the_move_changes_only_hurries(bot_won_a_lot, window):
    match, driver = bot_won_a_lot
    at = driver.table.viewport().mapTo(window, driver.spot("figure"))
    QTest.mouseDClick(window.windowHandle(), LEFT, pos=at)
    assert len(match.history) == 4 and not driver.screen.staging.stager.busy
    QTest.mouseClick(driver.table.viewport(), LEFT, pos=driver.spot("figure"))
    assert match.history[4].move == Move("invoke")


def test_a_key_does_not_answer_a_prompt_that_was_not_yet_shown(window, qtbot):
    screen = play_up_to(window, qtbot, "ra", lambda event, _: event.kind == "scored")
    assert screen.host.pause.panel and not screen.prompt.actions_shown
    QTest.keyClick(screen.table, Qt.Key.Key_Return)
    assert screen.host.pause.panel == screen.table.opened == "sheet-0"


def test_the_last_ra_is_seen_on_the_track_before_it_is_cleared(window, qtbot):
    driver = staged_table(window, qtbot, match := ra(bag=["ra"], ra_track=5))
    driver.make(DRAW, drag=False)
    assert driver.screen.staging.stager.beat.title == "The last Ra"
    assert "ra-5" in driver.table.table.placed and not match.view(0).table.ra_track


def test_ra_scores_with_the_tiles_in_view(window, qtbot):
    def loses_tiles(event, _):
        return event.kind == "discarded" and event.pieces != ("god",)

    screen = play_up_to(window, qtbot, "ra", loses_tiles)
    event = next(e for e in screen.host.match.history[-1].events if loses_tiles(e, 0))
    key, placed = f"seat-{event.seat}-{event.pieces[0]}-0", []
    for beat in steps(screen):
        if isinstance(beat, Moment) and beat.title.endswith("fame"):
            placed.append(key in screen.table.table.placed)
    assert placed and all(placed) and key in screen.table.table.placed
    screen.carry_on()
    assert key not in screen.table.table.placed


def test_a_spoil_shows_the_fatal_card_with_the_meter_full(window, qtbot):
    def own_spoil(event, mover):
        return event.kind == "spoiled" and event.seat == mover == 0

    screen = play_up_to(window, qtbot, "mystic-vale", own_spoil)
    event = next(e for e in screen.host.match.history[-1].events if e.kind == "spoiled")
    next(beat for beat in steps(screen) if isinstance(beat, Moment))
    placed = screen.table.table.placed
    assert placed["seat-0-decay"].picture.face == DecayMeter(event.amount, 4) and event.amount >= 4
    assert f"seat-0-{event.piece}" in placed


def test_a_counter_ticks_when_its_goods_land(window, qtbot):
    def bots_gain(event, mover):
        return event.kind == "gained" and event.seat == mover != 0

    screen = play_up_to(window, qtbot, "res-arcana", bots_gain)
    stager = screen.staging.stager
    beat = next(b for b in steps(screen) if isinstance(b, Fly) and b.sound == "gain")
    counter = screen.table.table.placed[beat.flights[-1].counter.split()[0]]
    assert counter.picture.face != counter.sprite.face
    stager.advance()
    assert counter.picture.face == counter.sprite.face
    assert Change(beat.flights[-1].change) in faces_on(screen)


def test_a_counter_that_two_flights_reach_ticks_at_each(window, qtbot):
    screen = staged_table(window, qtbot, recorded("res-arcana")[0]).screen
    scene = screen.table.table
    box = next(iter(scene.placed.values())).sprite.box
    old, new = (Sprite("purse", box, DecayMeter(count, 4)) for count in (3, 2))
    scene.lay([new], animate=False)
    coin, counters, seen = Picture(old.face, 9, 9), Counters(scene), []
    beats = [Fly((Flight(coin, "", "purse", "purse", change),)) for change in (-2, 1)]
    counters.hold(beats, [old])
    for beat in beats:
        seen.append(scene.placed["purse"].picture.face)
        counters.tick(beat)
    seen.append(scene.placed["purse"].picture.face)
    assert seen == [DecayMeter(count, 4) for count in (3, 1, 2)]


def test_a_resumed_game_replays_the_moves_from_before_it_was_saved(window, qtbot):
    match = ra([ANNA, BOT], ["draw", "draw"], bag=["gold", "nile", "god"])
    screen = staged_table(window, qtbot, match).screen
    settled = picture(screen)
    screen.show_again()
    assert [beat.caption for beat in steps(screen) if beat][-1:] == ["Ben draws Nile."]
    assert picture(screen) == settled and len(match.history) == 2


def test_a_move_is_saved_at_once_and_its_table_follows_unaided(window, qtbot):
    screen = staged_table(window, qtbot, ra(bag=["gold", "nile"])).screen
    screen.press(DRAW)
    assert len(tablewright.load_match(screen.host.save_path).history) == 1
    assert "lot-0-gold" not in screen.table.table.placed
    qtbot.waitUntil(lambda: "lot-0-gold" in screen.table.table.placed, timeout=60_000)


@pytest.mark.parametrize("ending", ["advance", "hurry", "abandon"])
def test_the_prompt_follows_the_table_by_a_frame_however_the_staging_goes_on(window, qtbot, ending):
    screen = staged_table(window, qtbot, match := ra(bag=["gold", "nile"])).screen
    stager, asked = screen.staging.stager, screen.prompt.text
    screen.press(DRAW)
    while stager.behind:
        stager.advance()
    assert screen.prompt.text == asked
    getattr(stager, ending)()
    assert screen.prompt.text == match.view(match.to_move).prompt != asked


def test_a_key_pressed_while_the_table_is_prepared_is_not_lost(window, qtbot):
    screen = staged_table(window, qtbot, match := ra(bag=["gold", "nile"])).screen
    screen.press(Move("invoke"))
    assert screen.staging.stager.preparing
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_1)
    assert [entry.move.verb for entry in match.history] == ["invoke", "pass"]


def test_a_dropped_piece_lies_where_it_fell_until_the_table_is_laid(window, qtbot):
    driver = staged_table(window, qtbot, match := auction())
    screen, scene = driver.screen, driver.table.table
    bid = next(move for move in match.view(0).moves if str(move) == "bid sun-2")
    start, end = driver.route(driver.gesture(bid))
    driver.drag(start, end)
    fell = driver.table.to_table(QPointF(end))
    ghost = max(scene.items(), key=lambda item: item.zValue())
    assert ghost not in scene.placed.values() and ghost.sceneBoundingRect().contains(fell)
    screen.staging.stager.hurry()
    assert [shown for *_, shown in picture(screen)] == [True] * len(scene.placed)


def test_reduced_motion_keeps_the_card_and_its_caption(window, qtbot):
    def bots_card(event, mover):
        return event.kind == "placed" and mover != 0

    still = {"glide_milliseconds": 0, "bot_pause_milliseconds": 700}
    screen = play_up_to(window, qtbot, "res-arcana", bots_card, **still)
    screen.staging.stager.catch_up()
    stager, shown = screen.staging.stager, faces_on(screen)
    assert isinstance(stager.beat, Show) and not stager.animation.under_way
    assert stager.beat.picture.face in [getattr(face, "face", None) for face in shown]
    assert [" ".join(f.lines) for f in shown if isinstance(f, Caption)] == [stager.beat.caption]


def test_marks_stay_until_you_act_and_one_key_replays_them(window, qtbot):
    match = ra([ANNA, BOT], bag=["gold", "nile", "god"])
    driver = staged_table(window, qtbot, match)
    screen, pins = driver.screen, lambda: driver.screen.staging.marks.pins
    driver.make(DRAW, drag=False)
    screen.host.play(1, DRAW)
    list(steps(screen))
    assert {key: pin.picture.face for key, pin in pins().items()} == {"lot-1-nile": Touched("blue")}
    settled = picture(screen)
    menu_entry(window, "What just happened").trigger()
    assert [beat.caption for beat in steps(screen) if beat][-1:] == ["Ben draws Nile."]
    assert picture(screen) == settled and pins() and len(match.history) == 2
    driver.make(DRAW, drag=False)
    assert not pins()


def test_undo_in_the_middle_of_a_moment_leaves_nothing_behind(bot_won_a_lot):
    _, driver = bot_won_a_lot
    screen = driver.screen
    screen.undo()
    assert not screen.staging.stager.busy and screen.host.pause.question
    assert len(picture(screen)) == len(screen.table.table.placed)


def test_the_mute_key_silences_the_beats_and_is_remembered(window, qtbot, monkeypatch):
    heard = []
    monkeypatch.setattr("tablewright.ui.sound.speaker.Speaker.play", lambda _, *s: heard.append(s))
    driver = staged_table(window, qtbot, ra(bag=["gold", "nile"]), muted=False)
    driver.make(DRAW, drag=False)
    menu_entry(window, "Mute or unmute").trigger()
    driver.make(DRAW, drag=False)
    assert heard == [("ra", "place", 50)] and Preferences().now.muted


def test_a_rivals_card_is_never_marked_among_your_own(window, qtbot):
    def bots_push(event, mover):
        return event.kind == "pushed" and mover != 0

    screen = play_up_to(window, qtbot, "mystic-vale", bots_push)
    director = director_for("mystic-vale", screen.board)
    own = [item.sprite for key, item in screen.table.table.placed.items() if "seat-0" in key]
    assert any(find(card, own) for card in CARDS)
    assert not any(find(director.spot(Event("pushed", 1, card)), own) for card in CARDS)


def test_a_replay_stages_a_step_forward_and_not_a_jump(window, qtbot):
    staged_table(window, qtbot, ra(moves=["draw", "draw"], bag=["gold", "nile"]))
    window.game.replay_wanted.emit()
    replay = window.findChild(ReplayScreen)
    replay.timeline.setValue(0)
    assert not replay.staging.stager.busy
    replay.step(1)
    assert [beat.caption for beat in steps(replay)][-1] == "Anna draws Gold."


@pytest.mark.parametrize("game", ["ra", "mystic-vale"])
def test_a_lesson_is_staged_to_its_end_with_no_note_over_a_past_table(window, qtbot, game):
    window.preferences.set(glide_milliseconds=200, muted=True)
    window.teach(game)
    lesson, moments = window.game, 0
    while lesson.step:
        for beat in steps(lesson):
            moments += isinstance(beat, Moment)
            assert lesson.note.isHidden() or not lesson.staging.stager.behind
        if lesson.reading or lesson.host.pauses:
            lesson.carry_on()
        elif lesson.awaited:
            lesson.press(lesson.awaited)
        elif lesson.step:
            assert lesson._tutor.isActive()
            lesson._tutor.timeout.emit()
    assert moments


def test_the_prompt_stops_asking_while_a_banner_tells_the_outcome(window, qtbot):
    screen = play_up_to(window, qtbot, "mystic-vale", lambda event, _: event.kind == "spoiled")
    said = [screen.prompt.text for beat in steps(screen) if getattr(beat, "grim", False)]
    assert said and "no Harvest this turn" in said[0]
    assert screen.prompt.text == screen.table.view.prompt
