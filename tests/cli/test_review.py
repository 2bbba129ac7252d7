import json

from click.testing import CliRunner

import tablewright
from tablewright import EVERYTHING
from tablewright.cli.commands import _tablewright
from tests.bots.planting import at_a_blunder, thrown_away
from tests.playing import play_randomly


def review(match, folder, *arguments):
    match.save(path := folder / "game.tablewright")
    return CliRunner().invoke(_tablewright, ["review", str(path), *arguments])


def test_the_json_has_a_row_for_every_move_and_the_mistakes_dearest_first(tmp_path):
    match, blunder = at_a_blunder("ra", 100)
    seat, before = match.to_move, len(match.history)
    match.play(blunder)
    report = json.loads(review(match, tmp_path, "--json", "--seat", str(seat)).stdout)
    assert [len(row) for row in report["chances"]] == [2] * len(match.history)
    costs = [mistake["cost"] for mistake in report["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    assert {mistake["seat"] for mistake in report["mistakes"]} == {seat}
    (planted,) = (mistake for mistake in report["mistakes"] if mistake["move"] == before)
    assert planted["played"] == str(blunder) and match.seats[1 - seat].name in planted["why"]
    match.rewind(before)
    match.play(planted["better"])


def test_a_save_that_cannot_be_replayed_says_where_its_review_starts(tmp_path):
    said = review(thrown_away(), tmp_path).stdout
    assert said.startswith("The review starts at move 3") and "8 + 7 + 4 + 3 = 22" in said
    assert "no clear mistake" not in said


def test_the_text_keeps_to_the_seat_asked_for(tmp_path):
    match = play_randomly(tablewright.new_match("ra", 2, seed=3), moves=6)
    said = review(match, tmp_path, "--seat", "1").stdout
    assert "unfinished" in said and "Epoch 1" in said and "Blue" in said
    assert "Red made" not in said and "Red's" not in said


def test_an_unfinished_game_gives_no_secret_away(tmp_path):
    match = play_randomly(tablewright.new_match("res-arcana", 2, seed=3), moves=30)
    assert set(match.log(EVERYTHING)) - set(match.log(None))
    report = json.loads(review(match, tmp_path, "--json", "--seat", "0").stdout)
    assert (len(report["chances"]), report["mistakes"], report["sources"]) == (30, [], {})
    assert "would open secrets" in review(match, tmp_path).stdout


def test_a_seat_that_is_not_there_is_named(tmp_path):
    said = review(tablewright.new_match("ra", 2, seed=3), tmp_path, "--seat", "2")
    assert said.exit_code == 2 and "seats 0 to 1, not 2" in said.stderr
