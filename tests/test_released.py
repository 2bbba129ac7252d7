"""A program written against a release keeps working. tests/data/ lists what each one offered."""

import json
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

import tablewright
from tablewright import EVERYTHING, Match, Move, Result, Seat, View
from tablewright.bots import LEVELS, bot_move, choose
from tablewright.cli.commands import _tablewright
from tablewright.engine.saves import SUFFIX, Summary, read_save, read_summary, write_save
from tablewright.engine.strategy import Strategy
from tablewright.games import TITLES
from tests.engine.save_editing import unpacked
from tests.interface import GAMES, interface
from tests.playing import play_randomly
from tests.test_scenarios import played

DATA = Path(__file__).parent / "data"
PACKS = Path(__file__).parent / "saves" / "v1" / "packs"
SEATS = [Seat(name="Ann", colour="green", controller="human"), Seat("李", "white", "easy")]


def command(*arguments):
    done = CliRunner().invoke(_tablewright, list(map(str, arguments)))
    assert done.exit_code == 0, done.output
    return done.stdout


def assert_has(report, keys):
    assert set(keys.split()) - report.keys() == set()


@pytest.fixture
def save(tmp_path):
    play_randomly(tablewright.new_match("ra", SEATS, seed=1)).save(path := tmp_path / f"a{SUFFIX}")
    return path


def test_every_released_name_argument_flag_field_card_and_effect_is_still_there():
    released = (DATA / "interface-1.0.0.txt").read_text(encoding="utf-8").splitlines()
    offered = set(interface())
    assert released and [fact for fact in released if fact not in offered] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_member_of_a_match_works(game, tmp_path):
    match = tablewright.new_match(
        game=game, players=SEATS, seed=7, options={}, packs=[PACKS / game]
    )
    assert isinstance(match, Match) and match.result is None
    start, seat = match.copy(), match.to_move
    view, moves = match.view(seat=seat), match.legal_moves()
    assert isinstance(view, View) and view == start.view(seat)
    assert SEATS[seat].name in view.prompt and list(view.moves) == moves
    assert len(view.labels) == len(moves) and match.view(None).moves == ()
    assert type(match.view(EVERYTHING).table) is type(view.table)

    match.play(move=moves[0])
    match.undo()
    match.play(str(Move(verb=moves[0].verb, piece=moves[0].piece, target=moves[0].target)))
    assert len(match.log(seat=seat)) > len(start.log(seat))
    play_randomly(match, moves=5).rewind(moves=0)
    assert match.view(seat) == view

    result = play_randomly(match).result
    assert isinstance(result, Result) and match.to_move is None
    assert len(result.scores) == len(result.places) == 2 and result.winners and result.categories
    match.save(path=str(tmp_path / "game"))
    assert tablewright.load_match(path=str(tmp_path / "game")).result == result


def test_every_error_is_raised_as_a_tablewright_error(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: ra\ntiles: 7\n", encoding="utf-8")
    for kind, call in {
        tablewright.SetupError: lambda: tablewright.new_match("ra", 9),
        tablewright.DataError: lambda: tablewright.new_match("ra", packs=[pack]),
        tablewright.SaveError: lambda: tablewright.load_match(pack),
        tablewright.IllegalMove: lambda: tablewright.new_match("ra").play("bid sun-9"),
    }.items():
        with pytest.raises(tablewright.TablewrightError) as raised:
            call()
        assert isinstance(raised.value, kind)
    assert raised.value.reason.startswith("There is no auction yet")
    assert raised.value.rule == "invoking-ra"
    assert issubclass(tablewright.EndlessEffect, tablewright.TablewrightError)


@pytest.mark.parametrize("game", GAMES)
def test_a_tie_break_holds_the_winners_real_name(game):
    told = 0
    for match in played(game):
        match.seats = [Seat(f"Player {letter}") for letter in "ABCDEF"[: len(match.seats)]]
        if (result := match.result) and result.tie_break:
            told += 1
            assert result.tie_break.startswith(match.seats[result.winners[0]].name)
            assert result.tie_break.isprintable() and match.view(None).result == result
    assert told


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_every_level_of_bot_moves(level):
    match = tablewright.new_match("ra", seed=1)
    assert level in LEVELS and bot_move(match=match, level=level) in match.legal_moves()
    move = choose(title=match.title, level=level, position=match.game.copy(), seed=1)
    assert move in match.legal_moves()


@pytest.mark.parametrize("game", GAMES)
def test_a_games_strategy_rates_moves_and_values_positions(game):
    strategy, match = TITLES[game].strategy(), tablewright.new_match(game, seed=1)
    position = play_randomly(match, moves=30).game
    assert isinstance(strategy, Strategy) and strategy.weights_path().exists()
    ahead = strategy.look_ahead(position, strategy.lead)
    for ratings in (strategy.easy(position), strategy.normal(position), ahead):
        assert ratings and ratings.keys() <= position.offered.keys()
    assert strategy.playout(position) in position.offered
    assert strategy.features(position, 0) and strategy.weights(strategy.phase(position))
    assert not strategy.at_horizon(position, position, 0, strategy.search(position))
    assert abs(strategy.prospect(position, 0)) <= strategy.safe_lead
    end = play_randomly(match).game
    assert [strategy.value(end, seat) for seat in (0, 1)] == strategy.outcome(end)


def test_a_save_is_read_and_written_by_its_own_module(save, tmp_path):
    summary = read_summary(path=save)
    assert isinstance(summary, Summary)
    assert (summary.game, summary.seats, summary.finished) == ("ra", SEATS, True)
    title, record = read_save(path=save, titles=TITLES)
    write_save(path=tmp_path / "copy", title=title, record=record)
    assert read_summary(tmp_path / "copy") == summary


def test_a_save_keeps_its_keys(save):
    document = unpacked(save)
    assert_has(document, "format version game summary options seats seed display components")
    assert_has(document, "state opening history notes checksum")
    assert_has(document["summary"], "stage finished winners moves")
    assert_has(document["seats"][0], "name colour controller")
    assert_has(document["state"], "chance agenda")
    assert_has(document["history"][0], "seat move events")
    assert_has(document["history"][0]["move"], "verb piece target")


def test_a_save_has_all_that_the_first_release_needs_to_call_it_newer(save):
    """It unpacks up to 32 MB of gzip, and reads these two keys before the checksum or the rest."""
    document = unpacked(save)
    assert len(msgspec.json.encode(document)) < 32_000_000
    assert document["format"] == "tablewright-save"
    assert type(document["version"]) is int and document["version"] > 1


def test_replay_keeps_its_json(save):
    report = json.loads(command("replay", save, "--json"))
    assert_has(report, "game options seats stage moves to_move log result")
    assert_has(report["seats"][0], "name colour controller")
    assert_has(report["result"], "scores winners places categories tie_break")
    assert command("replay", save).startswith("\n".join(report["log"]))


def test_simulate_keeps_its_flags_and_json(tmp_path):
    flags = ["--seats", "random,easy", "--games", 2, "--seed", 1, "--option", "places=sun"]
    flags += ["--pack", PACKS / "res-arcana", "--jobs", 1, "--save-dir", tmp_path, "--json"]
    report = json.loads(command("simulate", "res-arcana", *flags))
    assert_has(report, "game options seed seats games decisions cpu_seconds wins faults unfinished")
    assert_has(report["bots"][0], "level wins win_rate interval mean_score decisions")
    assert_has(report["bots"][0], "mean_seconds longest_seconds")
    assert_has(report["chairs"][0], "wins win_rate interval")
    assert (report["seed"], report["options"]["places"], sum(report["wins"])) == (1, "sun", 2)
    assert len(list(tmp_path.glob(f"res-arcana-1-*{SUFFIX}"))) == 2


def test_check_keeps_its_json():
    (report,) = json.loads(command("check", PACKS / "ra", "--json"))
    assert_has(report, "game name description tiles setup")
    assert_has(report["tiles"][0], "id name emblem image source note kind copies")


def test_the_commands_that_open_the_window_keep_their_flags(save, monkeypatch):
    """tests/cli/ runs `screenshot`, `train` and `self-test` with each of theirs."""
    opened = []
    monkeypatch.setattr(
        "tablewright.ui.app.startup.run_window",
        lambda save=None, match=None, **later: opened.append(save or match),
    )
    command()
    command(save)
    flags = ["--seats", "human,hard", "--seed", 7, "--option", "masks=on"]
    command("play", "argent", *flags, "--pack", PACKS / "argent")
    launcher, path, match = opened
    assert (launcher, path, match.seed, match.game.options["masks"]) == (None, save, 7, "on")
    assert [seat.controller for seat in match.seats] == ["human", "hard"]


def test_help_and_version_are_printed():
    assert tablewright.__version__ in command("--version")
    assert "simulate" in command("-h") == command("--help")
