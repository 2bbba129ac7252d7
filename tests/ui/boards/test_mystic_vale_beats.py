from tablewright.host.position import Position
from tablewright.ui.boards import board_for
from tablewright.ui.boards.mystic_vale.beats import ValeDirector
from tablewright.ui.boards.mystic_vale.centre import WAITING
from tablewright.ui.boards.mystic_vale.symbols import ManaToken
from tablewright.ui.painting.geometry import Box
from tablewright.ui.staging.beats import SIDE_TABLE, Fly, Moment, Pulse, Show, find
from tablewright.ui.staging.faces import Banner, Caption, Mounted
from tablewright.ui.table.board import Frame
from tests.ui.staging.test_recorded_games import cut_short
from tests.ui.staging.watching import recorded, staged_table, steps

GAME = "mystic-vale"


def watched():
    """Each move of the recorded game as its human sees it: the view before, a layout, the beats."""
    match, moves = recorded(GAME)
    board = board_for(GAME, match.game.components)
    director, frame = ValeDirector(board), Frame(Box(0, 0, 1280, 570), 0)
    before = Position(match.copy())
    for move in moves[:250]:
        match.play(move)
        after = Position(match.copy(), before)
        view = before.seen_by(0).view
        yield (
            view,
            list(board.layout(view, frame)),
            director.beats(before.seen_by(0), after.seen_by(0)),
        )
        before = after


def test_a_rivals_mana_comes_from_its_own_area_and_leaves_no_pin(window):
    sources = set()
    for _, sprites, beats in watched():
        for beat in (beat for beat in beats if isinstance(beat, Fly) and beat.seat):
            for flight in (one for one in beat.flights if "-mana" in one.counter):
                ends = {find(spot, sprites).key for spot in (flight.source, flight.target)}
                assert all(f"seat-{beat.seat}" in end for end in ends)
                assert flight.change == 0
                sources |= ends
    assert any(source.endswith("-token") for source in sources)


def test_what_happens_in_the_folded_commons_is_shown_there(window):
    bought = refilled = 0
    for view, sprites, beats in watched():
        commons = view.table.commons[0].name
        if find("border", sprites).face.side == commons:
            continue
        for beat in beats:
            if isinstance(beat, Show) and beat.sound == "pay" and "Fertile" not in beat.caption:
                assert find(beat.source, sprites).key == WAITING
                bought += 1
            elif isinstance(beat, Pulse) and beat.caption.startswith("New:"):
                assert {find(spot, sprites).key for spot in beat.spots} == {WAITING}
                refilled += 1
    assert bought and refilled


def test_a_spoil_shows_the_mana_token_only_if_it_turns_active(window):
    seen = set()
    for view, _, beats in watched():
        for beat in (one for one in beats if getattr(one, "title", "").endswith(" spoils!")):
            spent = not view.table.players[beat.seat].token
            assert ("mana token turns active" in beat.caption) == spent
            assert isinstance(beat.pictures[-1].face, ManaToken) == spent
            seen.add(spent)
    assert seen == {True, False}


def test_a_score_pin_counts_all_that_the_score_does(window):
    pinned, first = [0, 0, 0], None
    for view, _, beats in watched():
        scores = [sum(player.score.values()) for player in view.table.players]
        first = first or scores
        assert [now - was for now, was in zip(scores, first, strict=True)] == pinned
        for flight in (one for beat in beats if isinstance(beat, Fly) for one in beat.flights):
            if flight.counter.endswith("-score"):
                pinned[int(flight.counter.split("-")[-2])] += flight.change
    assert any(player.score["Advancements"] for player in view.table.players)


def test_a_bots_cards_and_captions_keep_off_the_commons(window, qtbot):
    match, moves = recorded(GAME)
    screen, shown = staged_table(window, qtbot, match).screen, 0
    for move in moves:
        screen.host.play(match.to_move, move)
        for beat in steps(screen):
            scene = screen.table.table
            if isinstance(beat, Show) and beat.seat and SIDE_TABLE in scene.placed:
                screen.staging.stager.animation.arrive()
                held_up = [
                    i for i in scene.items() if isinstance(i.picture.face, Mounted | Caption)
                ]
                assert len(held_up) == 2
                assert all(scene.placed[SIDE_TABLE].sprite.box.contains(i.pos()) for i in held_up)
                shown += 1
        if shown:
            break
    assert shown


def staged_up_to(window, qtbot, wanted):
    """Stages the first move of the recorded game that is `wanted(entry, next seat to move)`."""
    match, moves = recorded(GAME)
    ahead = match.copy()
    for move in moves:
        ahead.play(move)
        if wanted(ahead.history[-1], ahead.to_move):
            break
        match.play(move)
    screen = staged_table(window, qtbot, match).screen
    screen.host.play(match.to_move, move)
    return screen


def test_nothing_of_one_bots_turn_plays_on_the_next_bots_side_table(window, qtbot):
    def hands_over(entry, following):
        sleeved = any(event.kind == "sleeved" for event in entry.events)
        return {entry.seat, following} == {1, 2} and sleeved

    screen, late = staged_up_to(window, qtbot, hands_over), 0
    scene = screen.table.table
    for beat in steps(screen):
        if beat and {beat.seat, screen.table.view.table.actor} == {1, 2}:
            side = scene.placed[SIDE_TABLE].sprite.box
            captions = [i for i in scene.items() if isinstance(i.picture.face, Caption)]
            assert captions and not any(side.contains(item.pos()) for item in captions)
            late += 1
    assert late


def test_a_bots_spoil_lies_on_its_side_table_beside_the_fatal_card(window, qtbot):
    def spoils(entry, following):
        return entry.seat and entry.move.verb == "push" and following != entry.seat

    screen = staged_up_to(window, qtbot, spoils)
    beat = next(beat for beat in steps(screen) if isinstance(beat, Moment))
    scene = screen.table.table
    (item,) = (item for item in scene.items() if isinstance(item.picture.face, Banner))
    banner = Box(item.pose.x, item.pose.y, 0, 0).centred(item.picture.w, item.picture.h)
    assert beat.title.endswith(" spoils!") and not cut_short(item.picture, screen.theme)
    assert scene.placed[SIDE_TABLE].sprite.box.rect.contains(banner.rect)
    assert not banner.overlap([scene.placed[f"seat-{beat.seat}-on-deck"].sprite.box])
