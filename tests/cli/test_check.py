import json

from click.testing import CliRunner

from tablewright.cli import _tablewright


def check(*arguments):
    return CliRunner().invoke(_tablewright, ["check", *map(str, arguments)], catch_exceptions=False)


def test_with_no_path_the_built_in_cards_of_each_game_are_checked():
    result = check()
    assert result.exit_code == 0
    names = [line.rpartition(" of ")[2] for line in result.stdout.splitlines()]
    assert names == ["Ra", "Res Arcana", "Mystic Vale", "Argent"]


def test_json_shows_what_a_pack_touches_as_it_was_read(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("Game: RA\nTiles: [{ID: Gold, Copies: '7'}, {id: art, remove: yes}]")
    (read,) = json.loads(check(pack, "--json").stdout)
    gold, art = read["tiles"]
    assert (read["game"], gold["id"], gold["name"], gold["copies"]) == ("ra", "gold", "Gold", 7)
    assert art == {"id": "art", "remove": True}
    assert "setup" not in read


def test_a_file_whose_game_is_left_blank_is_told_the_games(tmp_path):
    (tmp_path / "pack.yaml").write_text("game:\ntiles: []")
    assert ":1:6: game has no value; expected one of: ra, res-arcana" in check(tmp_path).stderr


def test_the_faults_of_every_path_are_printed_and_the_status_is_1(tmp_path):
    one, two = tmp_path / "one.yaml", tmp_path / "two.yaml"
    one.write_text("game: ra\ntiles: [{id: gold, kind: glod}]")
    two.write_text("game: argnet")
    result = check(one, two, "--json")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        f"{one}:2:26: unknown kind 'glod'; did you mean 'gold'?",
        f"{two}:1:7: unknown game 'argnet'; did you mean 'argent'?",
    ]
