"""Cards out to spreadsheets and back."""

import csv
from datetime import date

import pytest
from openpyxl import Workbook, load_workbook

from tablewright import DataError
from tablewright.engine.packs.changes import changes_between, summary
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import check_pack, load_components
from tablewright.engine.packs.sharing import export_cards, preview_import
from tablewright.engine.packs.writer import save_components
from tablewright.games import TITLES
from tests.engine.pictures import png

VALE, ARCANA = TITLES["mystic-vale"], TITLES["res-arcana"]
FORMATS = ("xlsx", "csv")
PACK = """game: res-arcana
artifacts:
  - {id: cursed-skull, cost: {life: 3}, image: skull.png, powers: [], note: "Two\\nlines, 1; 2"}
  - {id: prism, cost: {gold: 2}, source: printed}
  - {id: lamp, name: '1984', collect: [gain: {calm: 1}]}
monuments: [{id: obelisk, remove: true}]
setup: {goal: 12, starting-pool: {gold: 0}}
"""


def from_csv(folder, text):
    (file := folder / "cards.csv").write_bytes(text.encode())
    return check_pack(read_pack(file), TITLES)[1]


def workbook(folder, *rows, name="Advancements"):
    book = Workbook()
    book.active.title = name
    for row in rows:
        book.active.append(row)
    book.save(folder / "cards.xlsx")
    return folder / "cards.xlsx"


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("game", TITLES)
def test_exporting_and_importing_unchanged_changes_nothing(tmp_path, game, suffix):
    export_cards(TITLES[game], file := tmp_path / f"cards.{suffix}")
    found = preview_import(TITLES[game], file, tmp_path / "pack")
    assert found.components == load_components(TITLES[game])
    assert (summary(found.changes), found.warnings) == ("Nothing changes.", [])


@pytest.mark.parametrize("suffix", [*FORMATS, "zip"])
def test_all_that_a_pack_does_goes_out_and_back(tmp_path, suffix):
    (pack := tmp_path / "pack.yaml").write_text(PACK)
    (tmp_path / "skull.png").write_bytes(png())
    (tmp_path / "out").mkdir()
    export_cards(ARCANA, file := tmp_path / f"out/cards.{suffix}", [pack])
    (tmp_path / "mine").mkdir()
    saved = save_components(tmp_path / "mine", ARCANA, load_components(ARCANA, [file]))
    assert png() == next((tmp_path / "mine/images").iterdir()).read_bytes()
    wanted = load_components(ARCANA, [pack])
    assert [(c.id, c.values[0][0], len(c.values)) for c in changes_between(wanted, saved)] == [
        ("cursed-skull", "Image", 1)
    ]


@pytest.mark.parametrize("name", ["=1+1", "+1 Lamp", "-x", "@home", "'=quoted", "'Tis", "007"])
@pytest.mark.parametrize("suffix", FORMATS)
def test_a_name_like_a_formula_stays_text(tmp_path, name, suffix):
    (pack := tmp_path / "pack.yaml").write_text(f'game: ra\ntiles: [{{id: gold, name: "{name}"}}]')
    export_cards(TITLES["ra"], file := tmp_path / f"cards.{suffix}", [pack])
    assert load_components(TITLES["ra"], [file]).tiles["gold"].name == name
    if suffix == "csv":
        cells = (cell for row in csv.reader(file.read_text("utf-8").splitlines()) for cell in row)
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    else:
        assert all(cell.data_type == "s" for cell in load_workbook(file)["Tiles"]["B"])


@pytest.mark.parametrize(
    "text",
    [
        "id,cost,sky\naurora,7,\n",
        "\ufeffID;Cost;Sky\r\nAurora;7,0;0\r\n",
        "sep=;\nMy cards, at last;;\n\n SKY ;cost;id\n;;\n;7.0;aurora\n",
        "id,cost,sky\naurora,7.00E+00,\nTotal,7,0\n",
        "Name\tCost\tSky\nAurora\t7\n",
        'game,section,id,cost,sky,\nMystic Vale,Advancement,"aurora" ,"7",,\n',
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(tmp_path, text):
    (change,) = changes_between(load_components(VALE), from_csv(tmp_path, text))
    assert change.id == "aurora"
    assert {(what, new) for what, _, new in change.values} == {("Cost", "7"), ("Sky", "0")}


def test_a_missing_column_of_a_group_keeps_its_value(tmp_path):
    cost = from_csv(tmp_path, "id,cost gold\ncursed-skull,1\n").artifacts["cursed-skull"].cost
    assert (cost.gold, cost.death) == (1, 2)


def test_a_new_row_needs_no_id_and_has_an_ability_on_each_line(tmp_path):
    abilities = "When: harvest, do: [mana: 1]\nwhen: played,  do: [vp:\n2]"
    file = workbook(
        tmp_path, ["Name", "Level", "Cost", "Abilities"], ["Elk’s Way", 1, 2.0, abilities]
    )
    card = load_components(VALE, [file]).advancements["elks-way"]
    assert (card.cost, card.source) == (2, "custom")
    assert [ability.when for ability in card.abilities] == ["harvest", "played"]


def test_a_merged_cell_holds_for_each_of_its_rows(tmp_path):
    book = load_workbook(file := workbook(tmp_path, ["id", "mana"], ["aurora", 7], ["plow"]))
    book.active.merge_cells("B2:B3")
    book.save(file)
    assert load_components(VALE, [file]).advancements["plow"].mana == 7


@pytest.mark.parametrize(
    ("head", "value", "fault"),
    [
        ("Cost", -1, "B3: cost cannot be -1"),
        ("Cost", 2.5, "B3: cost needs a whole number from 0 to 99, but has '2.5'"),
        ("Cost", "=1+1", "B3: cost needs a whole number from 0 to 99, but has '=1+1'"),
        ("Name", date(2024, 1, 2), "B3: the spreadsheet has turned this into a date"),
        ("Name", "#NAME?", "B3: this holds the formula error #NAME?"),
        ("Abilities", "when: harvest, do: [mnaa: 1]", "B3: unknown effect 'mnaa'; did you mean"),
        ("Abilities", "when: harvest, do: [mana: 1", "B3: 'when: harvest, do: [mana: 1' cannot be"),
        ("Cots", 1, "B2: unknown column 'Cots'; did you mean 'Cost'?"),
        ("id", "plow", "B2: two columns are headed 'id'"),
        ("Recommended", "yes", "B3: advancements have no 'Recommended'"),
    ],
)
def test_a_fault_names_its_sheet_cell_and_cause(tmp_path, head, value, fault):
    file = workbook(tmp_path, ["My cards"], ["ID", head], ["aurora", value])
    with pytest.raises(DataError) as refused:
        load_components(VALE, [file])
    assert str(refused.value).startswith(f"{file}: sheet 'Advancements', cell {fault}")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("id,name\naurora,Dawn, the first\n", "cell C2: 'the first' is under no heading"),
        ('id,name\nplow,Plow\naurora,"Dawn\n', "cell A3: this row cannot be read"),
        ("id,cost\naurora,1\nAurora,2\n", "cell A3: duplicate id 'Aurora', first given on cell A2"),
        ("id,name\naurora,Dawn\0\n", "cell B2: this is not text in a known encoding"),
        ("id,name\nzzz,Z\n", "does not name its game"),
        ("a,b\n1,2\n", "lists no cards"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused(tmp_path, text, fault):
    with pytest.raises(DataError, match=fault):
        from_csv(tmp_path, text)


def test_what_is_not_read_gets_a_warning(tmp_path):
    file = workbook(tmp_path, ["ID", "Cost", "Sleeved"], ["aurora", None, "yes"])
    found = preview_import(VALE, file, tmp_path / "pack")
    assert ([warning.cell for warning in found.warnings], found.changes) == (["C1", "B2"], [])


def test_a_sheet_in_a_pack_folder_is_read_with_the_rest(tmp_path):
    (tmp_path / "pack.yaml").write_text("game: mystic-vale\nsetup: {spoil-at: 5}")
    (tmp_path / "shopping.csv").write_text("name,count\nsleeves,200\n")
    workbook(tmp_path, ["id", "cost"], ["aurora", 9], name="Sheet1")
    box = load_components(VALE, [tmp_path])
    assert (box.setup.spoil_at, box.advancements["aurora"].cost) == (5, 9)


def test_an_import_is_summed_up_and_saved_as_differences(tmp_path):
    rows = "id,name,copies,remove\ngold,Gold,7,\nart,Art,5,x\nnile,Nile,25,\n"
    (file := tmp_path / "ra.csv").write_text(rows)
    found = preview_import(TITLES["ra"], file, pack := tmp_path / "pack")
    assert summary(found.changes) == "1 card changed and 1 card removed."
    assert "Copies 5 → 7" in " ".join(map(str, found.changes))
    assert not pack.exists()
    assert save_components(pack, TITLES["ra"], found.components) == found.components
    assert "nile" not in (pack / "cards.yaml").read_text()
