import json

from click.testing import CliRunner

import tablewright
from tablewright import EVERYTHING, Seat
from tablewright.cli.commands import _tablewright
from tests.playing import play_randomly


def replay(match, folder, *arguments):
    match.save(path := folder / "game.tablewright")
    return CliRunner().invoke(_tablewright, ["replay", str(path), *arguments]).stdout


def test_a_finished_game_prints_its_log_and_its_result(tmp_path):
    seats = [Seat("<b>x</b>"), Seat("李", "blue")]
    match = play_randomly(tablewright.new_match("ra", seats, seed=3))
    (winner,) = match.result.winners
    text = replay(match, tmp_path)
    assert text.startswith("\n".join(match.log(None)))
    assert f"\n1. {seats[winner].name}: {match.result.scores[winner]} fame\n" in text
    assert text.endswith(f"{seats[winner].name} wins.\n")
    report = json.loads(replay(match, tmp_path, "--json"))
    assert (report["log"], report["result"]["scores"]) == (match.log(None), match.result.scores)


def test_an_unfinished_game_gives_no_secret_away(tmp_path):
    match = play_randomly(tablewright.new_match("res-arcana", 2, seed=3), moves=30)
    secrets = set(match.log(EVERYTHING)) - set(match.log(None))
    lines = replay(match, tmp_path).splitlines()
    assert secrets and not secrets & set(lines)
    assert lines[-1].startswith("Not finished.")
    report = json.loads(replay(match, tmp_path, "--json"))
    assert report["result"] is None and "seed" not in report


def test_a_bad_file_gets_a_message_and_status_1(tmp_path):
    (path := tmp_path / "game.tablewright").touch()
    result = CliRunner().invoke(_tablewright, ["replay", str(path)])
    assert (result.exit_code, result.stderr) == (1, f"Cannot open {path}: the file is empty.\n")
