"""Spreadsheets that lie among a pack's YAML files, and zips that were read long ago."""

import os

import pytest

from tablewright.engine.files.user_folders import unpacked_folder
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import load_components
from tablewright.engine.packs.sharing import export_cards
from tablewright.games import TITLES

RA = TITLES["ra"]


@pytest.mark.parametrize(
    "text",
    [
        "ID,Name\nart,Other\n",
        "ID,Game,Name\n1,Ra,Shelf\n2,Chess,Attic\n",
        "ID,ID\n1,2,3\n",
        "ID\n" + "x\n" * 2_200_000,
    ],
    ids=["cards", "collection", "faulty", "huge"],
)
def test_a_pack_of_yaml_files_loads_as_if_they_were_not_there(tmp_path, text):
    (folder := tmp_path / "pack").mkdir()
    (folder / "cards.yaml").write_text("game: ra\ntiles: [{id: gold, name: Coin}]\n")
    alone = load_components(RA, [folder])
    (folder / "a list.csv").write_text(text)
    (folder / "broken.xlsx").write_text("no workbook")
    assert load_components(RA, [folder]) == alone


def test_one_with_ids_gets_a_warning_and_one_like_an_export_is_read(tmp_path):
    (folder := tmp_path / "pack").mkdir()
    (folder / "cards.yaml").write_text("game: ra\n")
    (folder / "more.csv").write_text("ID,Name\nart,Other\n")
    assert "is not read" in read_pack(folder).warnings[0].message
    (folder / "more.csv").write_text("Game,Section,ID,Name\nra,tiles,art,Other\n")
    assert load_components(RA, [folder]).tiles["art"].name == "Other"


def test_only_old_unpacked_zips_beyond_the_latest_few_are_deleted(tmp_path):
    for age in range(8):
        (old := unpacked_folder() / str(age)).mkdir(parents=True)
        os.utime(old, (1000 - age, 1000 - age))
    export_cards(RA, tmp_path / "ra.zip")
    fresh = read_pack(tmp_path / "ra.zip").folder.name
    assert {folder.name for folder in unpacked_folder().iterdir()} == {fresh, *"0123"}
