import json
import shutil

import pytest
from click.testing import CliRunner
from msgspec import structs

from tablewright.bots import levels
from tablewright.bots.network import Network
from tablewright.bots.schooling import School
from tablewright.bots.training import Trainer
from tablewright.cli.commands import _tablewright
from tablewright.games.ra.bot.strategy import RaStrategy


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    """A copy of Ra's figures, so that no test writes the real ones, and a very short course."""
    path = shutil.copy(RaStrategy.weights_path(), tmp_path / "weights.json")
    shutil.copy(RaStrategy.network_path(), tmp_path / "weights.npz")
    monkeypatch.setattr(RaStrategy, "weights_path", classmethod(lambda _: path))
    short = structs.replace(RaStrategy.training, tuning_games=32, learning_games=4)
    monkeypatch.setattr(RaStrategy, "training", short)
    course = structs.replace(RaStrategy.course, games=4, own_games=4, generations=4, crowded=0)
    monkeypatch.setattr(RaStrategy, "course", course)
    yield path
    levels._loaded.cache_clear()


def train(*arguments):
    return CliRunner().invoke(_tablewright, ["train", "ra", "--jobs", "1", *map(str, arguments)])


def test_training_gives_the_same_figures_whatever_was_stored_and_the_job_count(stored):
    before = stored.read_bytes()
    network_before = (network := stored.with_suffix(".npz")).read_bytes()
    result = train()
    assert result.stdout == f"Wrote {stored} and {network} after 44 games.\n"
    assert stored.read_bytes() != before and network.read_bytes() != network_before
    assert {*stored.parent.iterdir()} == {stored, network}
    learned = json.loads(stored.read_bytes())
    assert learned["parameters"].keys() == RaStrategy.parameters.keys()
    assert learned["parameters"]["sun"] != RaStrategy.parameters["sun"].start
    assert len(learned["weights"]) == 6
    assert train("--check", "--jobs", 2).stdout == f"Training gives the figures in {stored}.\n"


def test_a_check_fails_on_other_figures_and_writes_nothing(stored):
    before = stored.read_bytes()
    result = train("--check", "--only", "weights")
    assert result.exit_code == 1 and "does not give the figures" in result.stderr
    assert stored.read_bytes() == before


def test_one_half_can_be_learned_into_another_file(stored, tmp_path):
    before, output = json.loads(stored.read_bytes()), tmp_path / "trial.json"
    assert "after 2 games" in train("--only", "weights", "--percent", 50, "-o", output).stdout
    trial = json.loads(output.read_bytes())
    assert trial["parameters"] == before["parameters"] and trial["weights"] != before["weights"]
    assert json.loads(stored.read_bytes()) == before


def test_training_that_was_stopped_goes_on_to_the_same_network(tmp_path, monkeypatch):
    whole, resumed = tmp_path / "whole.json", tmp_path / "resumed.json"
    train("-o", whole)
    fit, fitted = School.fit, []

    def stopped_once(school, learner, buffer, generation, random):
        fitted.append(generation)
        if fitted == [0, 1, 2]:
            raise KeyboardInterrupt
        fit(school, learner, buffer, generation, random)

    monkeypatch.setattr(School, "fit", stopped_once)
    assert train("-o", resumed).exit_code and not resumed.exists()
    monkeypatch.delattr(Trainer, "train")
    assert train("-o", resumed).exit_code == 0
    assert fitted == [0, 1, 2, 2, 3]
    assert resumed.read_bytes() == whole.read_bytes()
    assert resumed.with_suffix(".npz").read_bytes() == whole.with_suffix(".npz").read_bytes()


def test_the_network_can_be_learned_and_checked_alone(stored):
    before = stored.read_bytes()
    assert "does not give the figures" in train("--only", "network", "--check").stderr
    assert "weights.npz after 8 games" in train("--only", "network").stdout
    assert train("--only", "network", "--check").exit_code == 0
    assert stored.read_bytes() == before


def test_generations_for_larger_tables_leave_the_judgement_of_two_players_alone(
    stored, monkeypatch
):
    def trained(crowded):
        monkeypatch.setattr(RaStrategy, "course", structs.replace(short, crowded=crowded))
        assert f"after {8 + 2 * crowded} games" in train("--only", "network").stdout
        return Network.load(stored.with_suffix(".npz")).arrays

    short = RaStrategy.course
    plain, longer = trained(0), trained(1)
    assert (plain["last"] == longer["duel_last"]).all() and (plain["last"] != longer["last"]).any()


@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), ("PK", "it is damaged")])
def test_expert_does_not_play_without_its_network(stored, content, cause):
    network = stored.with_suffix(".npz")
    network.write_text(content) if content else network.unlink()
    levels._loaded.cache_clear()
    arguments = ["simulate", "ra", "--seats", "expert,random", "--games", "1", "--jobs", "1"]
    result = CliRunner().invoke(_tablewright, arguments)
    assert result.exit_code == 1 and f"cannot read {network}: {cause}" in result.stderr


def test_a_folder_that_is_missing_is_reported_before_any_game(tmp_path):
    result = train("-o", tmp_path / "missing" / "weights.json")
    assert result.exit_code == 1 and result.stderr.startswith("Cannot write in")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--check", "-o", "x.json"], "--check writes nothing"),
        (["-o", "x.npz"], "end --output in .json"),
        (["--percent", "0"], "--percent"),
        (["--only", "suns"], "'parameters', 'weights'"),
    ],
)
def test_bad_arguments_get_a_message_and_status_2(arguments, cause):
    result = train(*arguments)
    assert result.exit_code == 2 and cause in result.stderr


def test_training_starts_from_nothing_unless_it_needs_the_stored_figures(stored):
    stored.unlink()
    for needy in (["--check"], ["--only", "weights"]):
        result = train(*needy)
        assert result.exit_code == 1 and f"cannot read {stored}" in result.stderr
    assert train().exit_code == 0 and len(RaStrategy().learned.weights) == 6


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("content", "cause"), [(None, "No such file"), ("{", "it is damaged")])
def test_no_bot_plays_without_its_figures(stored, level, content, cause):
    stored.write_text(content) if content else stored.unlink()
    levels._loaded.cache_clear()
    arguments = ["simulate", "ra", "--seats", f"{level},random", "--games", "1", "--jobs", "1"]
    result = CliRunner().invoke(_tablewright, arguments)
    assert result.exit_code == 1 and f"cannot read {stored}: {cause}" in result.stderr
