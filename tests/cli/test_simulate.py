import json

import pytest
from click.testing import CliRunner

import tablewright
from tablewright.bots import simulation
from tablewright.bots.processes import cores
from tablewright.bots.simulation import wilson_interval
from tablewright.cli import simulate as simulate_module
from tablewright.cli.commands import _tablewright
from tablewright.engine.views import Result
from tablewright.games.ra.game import Ra


def simulate(*arguments, game="ra", seats="random,random", jobs=("--jobs", 1)):
    words = ["simulate", game, "--seats", seats, *jobs, *arguments]
    return CliRunner().invoke(_tablewright, list(map(str, words)))


def figures(*arguments, **named):
    result = simulate("--json", *arguments, **named)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def saved(folder):
    return [tablewright.load_match(path) for path in sorted(folder.iterdir())]


def test_the_figures_are_those_of_the_games_played_and_seats_rotate(tmp_path):
    levels = ["normal", "easy", "random"]
    report = figures("--games", 4, "--seed", 3, "--save-dir", tmp_path, seats=",".join(levels))
    matches = saved(tmp_path)
    seated = [[seat.controller for seat in match.seats] for match in matches]
    assert [levels.index("normal") for levels in seated] == [0, 1, 2, 0]
    winning_seats = [match.result.winners[0] for match in matches]
    winners = [own[seat] for own, seat in zip(seated, winning_seats, strict=True)]
    assert report["games"] == len({match.seed for match in matches}) == 4
    assert report["wins"] == [winners.count(level) for level in levels]
    assert [row["wins"] for row in report["chairs"]] == [winning_seats.count(n) for n in range(3)]
    assert report["decisions"] == sum(len(match.history) for match in matches)
    assert report["cpu_seconds"] > 0 and report["faults"] == report["unfinished"] == 0
    scores = [match.result.scores[n % 3] for n, match in enumerate(matches)]
    assert report["bots"][0]["mean_score"] == sum(scores) / 4


def test_a_seed_gives_the_same_games_whatever_the_job_count(tmp_path):
    def games(jobs, seed):
        folder = tmp_path / f"{jobs}-{seed}"
        words = ["--games", 4, "--seed", seed, "--save-dir", folder]
        wins = figures(*words, seats="normal,random", jobs=("--jobs", jobs))["wins"]
        return wins, [match.history for match in saved(folder)]

    alone = games(1, 9)
    assert games(2, 9) == alone
    assert not any(history in alone[1] for history in games(1, 10)[1])


def test_every_core_plays_by_default(monkeypatch):
    asked = []

    def play_series(series, jobs):
        asked.append(jobs)
        return simulation.play_series(series, 1)

    monkeypatch.setattr(simulate_module, "play_series", play_series)
    figures("--games", 1, jobs=())
    assert asked == [cores()]


def test_a_run_with_no_seed_prints_the_one_that_repeats_it():
    first = figures("--games", 3)
    again = figures("--games", 3, "--seed", first["seed"])
    assert (again["wins"], again["decisions"]) == (first["wins"], first["decisions"])


def test_the_report_has_rates_and_intervals_by_bot_and_by_seat():
    lines = simulate("--games", 10, "--seed", 1, seats=" Normal, random").stdout.splitlines()
    rows = [line.split()[:6] for line in lines]
    assert lines[0].startswith("Ra, seed 1: 10 games, ")
    assert ["normal", "10.0", "100.0%", "72.2%", "-", "100.0%"] in rows
    assert ["random", "0.0", "0.0%", "0.0%", "-", "27.8%"] in rows
    assert rows[-2:] == [[seat, "5.0", "50.0%", "23.7%", "-", "76.3%"] for seat in "01"]


def test_the_interval_is_wilsons():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(1, 29) == pytest.approx((0.0061, 0.1718), abs=1e-4)


def test_a_shared_win_is_split(monkeypatch):

    monkeypatch.setattr(Ra, "result", lambda _: Result([5, 5, 0], [0, 1], [1, 1, 3], {}))
    assert figures("--games", 2, seats="random,random,random")["wins"] == [1.0, 0.5, 0.5]


def test_a_pack_is_played_with(tmp_path):
    (pack := tmp_path / "rich.yaml").write_text("game: ra\nsetup: {starting-fame: 900}\n")
    assert figures("--games", 1, "--pack", pack)["bots"][0]["mean_score"] > 800


def test_a_bot_that_fails_costs_one_move_and_is_reported(monkeypatch):
    bot_move = simulation.bot_move

    def fails_once(match, level):
        if not match.history:
            raise KeyError("sun")
        return bot_move(match, level)

    monkeypatch.setattr(simulation, "bot_move", fails_once)
    result = simulate("--games", 1, "--json", seats="easy,easy")
    report = json.loads(result.stdout)
    assert (report["faults"], sum(report["wins"])) == (1, 1)
    assert "1 random move stood in for a failed bot, first in game 1, easy: KeyError" in (
        result.stderr
    )


def test_a_game_that_does_not_end_is_stopped_with_no_winner(monkeypatch):
    monkeypatch.setattr(simulation, "MOVE_LIMIT", 10)
    report = figures("--games", 2)
    assert (report["unfinished"], report["wins"], report["decisions"]) == (2, [0, 0], 20)


@pytest.mark.parametrize(
    ("arguments", "named", "cause"),
    [
        ([], {"game": "chess"}, "'chess' is not one of"),
        ([], {"seats": "easy,hrad"}, "did you mean 'hard'?"),
        ([], {"seats": "easy,"}, "unknown seat ''"),
        ([], {"seats": "easy"}, "Ra is for 2 to 5 players, not 1"),
        ([], {"seats": "human,easy"}, "bots only"),
        (["--games", 0], {}, "--games"),
        (["--jobs", 0], {}, "--jobs"),
        (["--seed", "x"], {}, "--seed"),
        (["--option", "masks"], {}, "KEY=VALUE"),
        (["--option", "masks=on"], {}, "Ra has no option 'masks'"),
    ],
)
def test_bad_arguments_get_a_message_and_status_2(arguments, named, cause):
    result = simulate(*arguments, **named)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_bad_pack_or_folder_gets_a_message_and_status_1(tmp_path):
    (pack := tmp_path / "bad.yaml").write_text("game: ra\ntiels: []\n")
    result = simulate("--pack", pack)
    assert result.exit_code == 1 and "did you mean 'tiles'?" in result.stderr
    result = simulate("--save-dir", pack / "games")
    assert result.exit_code == 1 and "Cannot make the folder" in result.stderr


def test_a_save_that_fails_in_another_process_gets_a_message(tmp_path):
    (tmp_path / "ra-1-2.tablewright").mkdir()
    result = simulate("--games", 2, "--seed", 1, "--save-dir", tmp_path, jobs=("--jobs", 2))
    assert result.exit_code == 1 and "ra-1-2.tablewright" in result.stderr
