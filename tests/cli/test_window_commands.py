import pytest
from PySide6.QtGui import QImage

import tablewright
from tablewright.cli import main
from tests.playing import play_randomly


@pytest.fixture
def save(tmp_path):
    play_randomly(tablewright.new_match("ra", seed=1), moves=30).save(path := tmp_path / "a.save")
    return path


def run(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(list(map(str, arguments)))
    return stopped.value.code


def test_it_draws_the_chosen_move_at_the_chosen_size(save, tmp_path, home):
    pictures = []
    for extra in ([], ["--move", 30], ["--move", 3], ["--seat", 1, "--size", "1920x1080"]):
        assert run("screenshot", save, "-o", tmp_path / "out.png", *extra) == 0
        pictures.append(QImage(tmp_path / "out.png"))
    assert pictures[0] == pictures[1] != pictures[2]
    assert [picture.size().toTuple() for picture in pictures[2:]] == [(1366, 768), (1920, 1080)]
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("extra", "status", "cause"),
    [
        (["--move", 31], 2, "this game has 30 moves"),
        (["--seat", 2], 2, "seats 0 to 1"),
        (["--size", "big"], 2, "WIDTHxHEIGHT"),
        (["-o", "no/such/folder/out.png"], 1, "there is no folder"),
    ],
)
def test_a_mistake_is_named(save, tmp_path, capsys, extra, status, cause):
    assert run("screenshot", save, "-o", tmp_path / "out.png", *extra) == status
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["simulat"], 2, "did you mean 'simulate'"),
        (["missing.tablewright"], 1, "missing.tablewright"),
        (["play", "rah", "--seats", "human,easy"], 2, "'rah' is not one of"),
        (["play", "ra", "--seats", "human"], 2, "2 to 5 players"),
        (["play", "ra", "--seats", "human,esy"], 2, "did you mean 'easy'"),
        (["play", "ra", "--seats", "human,easy", "--option", "masks=on"], 2, "no option 'masks'"),
    ],
)
def test_no_window_opens_on_a_mistake(capsys, arguments, status, cause):
    assert run(*arguments) == status
    assert cause in capsys.readouterr().err
