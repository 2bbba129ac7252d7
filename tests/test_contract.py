"""What must hold for every game, player count and option."""

import ast
import pickle
import re
from inspect import getfile
from pathlib import Path

import pytest

import tablewright
from tablewright import EVERYTHING, IllegalMove, Move
from tablewright.games import TITLES
from tests.playing import cases, play_randomly, rule_anchors, sampled, support
from tests.test_scenarios import played


@pytest.fixture(params=cases())
def match(request):
    return tablewright.new_match(*request.param)


def test_a_random_game_ends_with_every_component_accounted_for(match):
    census = support(match.title.id).census
    start = census(match.game)
    for _ in sampled(match, 3):
        assert census(match.game) == start
    assert census(match.game) == start
    result = match.result
    assert match.legal_moves() == []
    assert result.winners == [seat for seat, place in enumerate(result.places) if place == 1]
    assert all(result.scores[seat] == max(result.scores) for seat in result.winners)
    assert [
        sum(column) for column in zip(*result.categories.values(), strict=True)
    ] == result.scores
    assert match.view(EVERYTHING).result == result
    with pytest.raises(IllegalMove) as refused:
        match.play("pass")
    assert refused.value.rule in rule_anchors(match.title.id)


def test_every_listed_move_plays_on_an_independent_copy(match):
    for chooser in sampled(match, 40):
        before = pickle.loads(pickle.dumps(match.game))
        view = match.view(match.to_move)
        assert list(view.moves) == match.legal_moves()
        assert view.prompt and all(view.labels)
        for move in chooser.sample(view.moves, min(len(view.moves), 25)):
            assert Move.parse(str(move)) == move
            twin = match.copy()
            twin.play(str(move))
            assert len(twin.history) == len(match.history) + 1
        assert match.game == before


def test_any_other_move_is_refused_with_a_reason_and_changes_nothing(match):
    anchors, met = rule_anchors(match.title.id), []
    for chooser in sampled(match, 15):
        met += chooser.sample(match.legal_moves(), min(len(match.legal_moves()), 6))
        before, moves = match.game.copy(), len(match.history)
        attempts = [Move(""), Move("juggle", "<b>", "李")]
        for _ in range(8):
            one, two, three = (chooser.choice(met) for _ in range(3))
            attempts += [one, Move(one.verb, two.piece, three.target), Move(one.verb, "no", "-1")]
        for move in attempts:
            if move not in match.legal_moves():
                with pytest.raises(IllegalMove) as refused:
                    match.play(move)
                assert refused.value.reason
                assert refused.value.rule in anchors, refused.value.reason
        assert (match.game, len(match.history)) == (before, moves)


def test_a_save_at_any_prompt_opens_as_an_equal_game(match, tmp_path):
    path = tmp_path / "game.tablewright"
    for _ in sampled(match, 400):
        match.save(path)
        loaded = tablewright.load_match(path)
        assert loaded.game == match.game
        assert loaded.legal_moves() == match.legal_moves()
        assert loaded.view(match.to_move) == match.view(match.to_move)
    match.save(path)
    loaded = tablewright.load_match(path)
    assert (loaded.result, loaded.log(0)) == (match.result, match.log(0))
    assert loaded.earliest_move == 0


def test_undo_restores_the_position_and_the_log(match):
    play_randomly(match, moves=60)
    before, log = match.game.copy(), match.log(EVERYTHING)
    play_randomly(match, moves=2)
    match.undo()
    match.undo()
    assert (match.game, match.log(EVERYTHING)) == (before, log)


def assert_events_are_worded_facts(match):
    for event in match.events():
        assert event.kind and not (event.text or event.cue or event.secret), event
        assert hasattr(match.game.narrator, f"tell_{event.kind.replace('-', '_')}"), event
    # A reader from whom a field is hidden needs words too.
    for reader in (None, EVERYTHING, *range(match.game.players)):
        for line in match.log(reader):
            assert line.isprintable() and not re.search(r"  | [.,]|\bNone\b|[{}]", line), line


def test_every_event_of_a_game_is_a_fact_that_every_seat_can_read(match):
    assert_events_are_worded_facts(play_randomly(match, match.seed))
    assert match.log(None)


@pytest.mark.parametrize("game", TITLES)
def test_every_event_of_a_scenario_is_a_fact_that_every_seat_can_read(game):
    for match in played(game):
        assert_events_are_worded_facts(match)


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_that_the_rules_name_has_wording(game):
    """Read from the source, so as to reach the kinds that no test's game meets."""
    rules = TITLES[game].rules()
    kinds = {
        call.args[0].value
        for path in Path(getfile(rules)).parent.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "emit"
        if isinstance(call.args[0], ast.Constant)
    }
    worded = {name.removeprefix("tell_").replace("_", "-") for name in dir(rules.narrator)}
    assert kinds and kinds - worded == set()
