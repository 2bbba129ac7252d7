"""What users stored with a release opens whole in this one. Never regenerate tests/saves/."""

import json
import shutil
from pathlib import Path

import pytest

import tablewright
from tablewright import Match
from tablewright.games import TITLES
from tablewright.host.records.ledger import read_outcomes
from tablewright.ui.app.settings import Preferences
from tests.freezing import FOLDER, facts, frozen, kinds_pending, prompts
from tests.playing import play_randomly

# Scenarios' positions, which no deal leads to. The release that saved them cannot replay them.
ARRANGED = {"argent-53", "ra-05", "ra-10", "mystic-vale-17", "mystic-vale-30"}
ARRANGED |= {f"argent-{number}" for number in range(102, 108)}
every_save = pytest.mark.parametrize(
    "path", frozen(), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


@every_save
def test_a_frozen_save_replays_from_the_deal(path):
    match = tablewright.load_match(path)
    if path.stem in ARRANGED:
        assert match.earliest_move == len(match.history) > 0
        return
    assert match.earliest_move == 0
    again = Match.deal(
        match.title, match.game.components, match.seats, match.seed, match.game.options
    )
    for entry in match.history:
        again.play(str(entry.move))
    assert again.game == match.game


@every_save
def test_a_frozen_save_opens_as_it_was_and_plays_to_the_end(path, tmp_path):
    match = tablewright.load_match(path)
    assert facts(match) == json.loads(path.with_suffix(".json").read_text(encoding="utf-8"))
    play_randomly(match).save(tmp_path / path.name)
    assert tablewright.load_match(tmp_path / path.name).result.winners


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_of_pending_step_is_in_a_frozen_save(game):
    held = {kind for path in frozen(game) for kind in kinds_pending(tablewright.load_match(path))}
    met = {kind for match in prompts(game, 1) for kind in kinds_pending(match)}
    assert met - held == set(), "add saves with `python -m tests.freezing`"


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize(
    "pack", ["v1/packs/{}", "v2/packs/{}", "v2/packs/{}.csv", "v2/packs/{}.xlsx"]
)
def test_a_frozen_pack_loads_and_plays(game, pack):
    match = tablewright.new_match(game, 3, seed=1, packs=[FOLDER / pack.format(game)])
    assert play_randomly(match).result.winners


def test_a_frozen_zip_gives_its_card_and_scan():
    match = tablewright.new_match("res-arcana", packs=[FOLDER / "v2/packs/shared-cards.zip"])
    hawk = match.game.components.artifacts["hawk"]
    assert (hawk.name, Path(hawk.scan).read_bytes()[8:12]) == ("Faucon de Zoë", b"WEBP")


def test_a_frozen_record_is_read(home):
    shutil.copytree(FOLDER / "v2" / "records", home / "records")
    [outcome], troubles = read_outcomes()
    assert (outcome.seats[0].name, outcome.scores, outcome.marks) == ("李", (17, 5), ("hints",))
    assert troubles == []


def test_frozen_settings_of_version_2_are_read(home):
    shutil.copy(FOLDER / "v2" / "settings.json", home)
    now = Preferences().now
    assert (now.beat_percent, now.volume_percent, now.muted, now.scans) == (160, 75, True, False)
    assert now.setups["res-arcana"].seats[1].controller == "expert"


def test_frozen_settings_are_read(home):
    shutil.copy(FOLDER / "v1" / "settings.json", home)
    preferences = Preferences()
    now = preferences.now
    assert preferences.trouble == ""
    assert (now.text_percent, now.zoom_percent, now.secrets) == (125, 150, "curtain")
    assert (now.glide_milliseconds, now.bot_pause_milliseconds) == (0, 1500)
    assert (now.game, now.log_open) == ("argent", True)
    setup = now.setups["argent"]
    assert [(seat.name, seat.controller) for seat in setup.seats] == [("李", "human"), ("", "hard")]
    assert (setup.options, setup.packs) == ({"masks": "on"}, ("My Argent cards",))
    preferences.set(muted=True)
    assert json.loads((home / "settings.json").read_bytes())["version"] == 2
    assert Preferences().now.setups == now.setups
