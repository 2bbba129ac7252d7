"""What must hold of the staging for every move of every game."""

import re

import pytest
from PySide6.QtGui import QImage, QPainter

import tablewright
from tablewright.engine.views import EVERYTHING
from tablewright.host.position import Position
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.screens.directors import director_for
from tablewright.ui.staging import faces
from tablewright.ui.staging.beats import Moment
from tests.ui.staging.watching import picture, recorded, staged_table, steps

TURNING_POINTS = {
    "ra": {"Ra!", "The suns have set"},
    "res-arcana": {"Victory check"},
    "mystic-vale": {"Red spoils!", "The last turns"},
    "argent": {"Wounded!", "The last bell", "The election"},
}


def cut_short(shown, theme):
    image = QImage(8, 8, QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        shown.face.paint(ink := Ink(painter, theme), Box(0, 0, shown.w, shown.h))
    return ink.cut_short


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_every_sentence_is_a_caption_and_no_secret_is_shown_or_heard(qapp, game):
    match, moves = recorded(game)
    director = director_for(game, board_for(game, match.game.components))
    before, titles = Position(match), set()
    for move in moves:
        match.play(move)
        after, events = Position(match, before), match.history[-1].events
        public = director.beats(before.seen_by(None), after.seen_by(None))
        captions = {beat.caption for beat in public}
        for line in after.seen_by(None).lines_since(before.moves):
            if line.events[0].kind not in director.unstaged:
                assert after.say(line.text) in captions
        for beat in public:
            if isinstance(beat, Moment) and beat.title not in titles:
                titles.add(beat.title)
                ground, _ = faces.banner(beat.title, beat.caption, beat.pictures, beat.grim)
                assert not cut_short(ground, THEMES[game])
        for seat in {event.to for event in events if event.hidden} - {None}:
            own = director.beats(before.seen_by(seat), after.seen_by(seat))
            assert [b.sound for b in own if b.sound] == [b.sound for b in public if b.sound]
            known = repr(after.seen_by(None).events_since(before.moves))
            everything = after.seen_by(EVERYTHING).events_since(before.moves)
            named = {piece for event in everything for piece in (event.piece, *event.pieces)}
            told = repr([beat for beat in public if beat.table is None])
            assert not [p for p in named if p and repr(p) not in known and repr(p) in told]
        before = after
    assert TURNING_POINTS[game] <= titles


@pytest.mark.parametrize("game", tablewright.TITLES)
def test_staging_ends_on_the_picture_that_the_view_gives(window, qtbot, game):
    """Each kind of event is watched to its end once, and hurried once."""
    match, moves = recorded(game)
    screen = staged_table(window, qtbot, match).screen
    host, ahead, watched, hurried = screen.host, match.copy(), set(), set()
    for made, move in enumerate(moves):
        ahead.play(move)
        kinds = {event.kind for event in ahead.history[-1].events}
        if kinds <= hurried:
            continue
        host.pauses.clear()
        host.follow(moves, made)
        host.play(match.to_move, move)
        if kinds <= watched:
            hurried |= kinds
            screen.staging.stager.advance()
            screen.staging.stager.hurry()
        watched |= kinds
        list(steps(screen))
        staged, prompt = picture(screen), screen.prompt.text
        screen.table.table.lay([], animate=False)
        host.publish("setup")
        assert (staged, prompt) == (picture(screen), screen.prompt.text)
    assert "game-over" in watched


def test_a_hand_turns_down_before_the_staging_of_the_move_that_ends_its_turn(window, qtbot):
    match, moves = recorded("res-arcana", humans=3)
    screen = staged_table(window, qtbot, match).screen
    host, checked = screen.host, 0

    def hands():
        return {card for seat in match.game.seats for card in seat.hand}

    for move in moves[:70]:
        while host.pauses:
            host.carry_on()
        if not host.privacy.shown:
            host.toggle_secrets()
        held, mover = hands(), match.to_move
        host.play(mover, move)
        if match.to_move != mover and not host.pauses:
            for _ in steps(screen):
                shown = repr(
                    [item.picture for item in screen.table.table.items() if item.isVisible()]
                )
                assert not set(re.findall(r"id='([^']+)'", shown)) & held & hands()
                assert screen._seen.reader is None, "the log and the prompt are public too"
                checked += bool(held)
    assert checked > 5
