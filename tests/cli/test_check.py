import json
import random

import pytest
from click.testing import CliRunner
from PySide6.QtGui import QImage

from tablewright.cli.commands import _tablewright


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


def test_a_warning_is_printed_and_is_in_the_json_but_is_no_fault(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text("game: ra\ntiles:\n- id: gold\n  name: Coin #2")
    result = check(pack)
    assert result.exit_code == 0 and result.stdout.endswith("of Ra, but 1 warning\n")
    assert result.stderr.startswith(f"{pack}:4:9: warning: the name is cut to 'Coin'")
    ((warning,),) = (read["warnings"] for read in json.loads(check(pack, "--json").stdout))
    assert (warning["file"], warning["line"]) == (str(pack), 4)


@pytest.mark.parametrize("kind", ["png", "jpg", "webp"])
def test_a_picture_that_is_cut_short_is_refused(tmp_path, kind):
    noise, picture = random.Random(1).randbytes(40_000), tmp_path / f"gold.{kind}"
    assert QImage(noise, 100, 100, QImage.Format.Format_RGB32).save(str(picture))
    (tmp_path / "pack.yaml").write_text(f"game: ra\ntiles: [{{id: gold, image: {picture.name}}}]")
    assert check(tmp_path).exit_code == 0
    picture.write_bytes(picture.read_bytes()[:-500])
    assert f"image '{picture.name}' is cut short" in check(tmp_path).stderr


@pytest.mark.parametrize("suffix", ["xlsx", "csv", "zip"])
def test_what_is_exported_is_checked_with_its_changes(tmp_path, suffix):
    (pack := tmp_path / "pack.yaml").write_text("game: ra\ntiles: [{id: gold, name: Coin}]")
    file = tmp_path / f"out.{suffix}"
    arguments = ["export", "ra", "-o", str(file), "--pack", str(pack)]
    assert CliRunner().invoke(_tablewright, arguments).exit_code == 0
    lines = check(file, "--changes").stdout.splitlines()
    assert lines[1:] == ["1 card changed.", "  Coin: Name Gold → Coin"]


def test_export_names_the_formats_that_it_writes(tmp_path):
    result = CliRunner().invoke(_tablewright, ["export", "ra", "-o", str(tmp_path / "ra.ods")])
    assert result.exit_code == 2 and "must end in .xlsx, .csv or .zip" in result.stderr
