"""A pack as one file: reading it, installing it, and what an archive may not do."""

import stat
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile, ZipInfo

import pytest

import tablewright
from tablewright import DataError
from tablewright.engine.files import limits
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.loading import installed_packs, load_components
from tablewright.engine.packs.sharing import install_pack
from tablewright.games import TITLES
from tests.engine.pictures import png

CARDS = "game: ra\nname: ../Mine\ntiles: [{id: gold, copies: 7, image: art/gold.png}]"
FILES = {"cards.yaml": CARDS, "art/gold.png": png()}
LINK = ZipInfo("link")
LINK.external_attr = stat.S_IFLNK << 16


def zipped(folder, files, method=ZIP_DEFLATED):
    with ZipFile(folder / "pack.zip", "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return folder / "pack.zip"


def refusal(file):
    with pytest.raises(DataError) as refused:
        install_pack(file, TITLES)
    assert list(packs_folder().iterdir()) == []
    return str(refused.value)


@pytest.mark.parametrize("prefix", ["", "My pack/", "My pack\\"])
def test_a_zip_is_played_with_as_it_is(tmp_path, prefix):
    files = {prefix + name: data for name, data in FILES.items()} | {"__MACOSX/._cards.yaml": "\0"}
    match = tablewright.new_match("ra", packs=[zipped(tmp_path, files)])
    assert match.game.bag.count("gold") == 7
    assert Path(match.game.components.tiles["gold"].image).read_bytes() == png()


def test_installing_replaces_no_pack_and_doubles_none(tmp_path):
    title, first = install_pack(zipped(tmp_path, FILES), TITLES)
    assert (title.id, first.path) == ("ra", packs_folder() / "mine")
    assert install_pack(tmp_path / "pack.zip", TITLES)[1] == first
    newer = zipped(tmp_path, FILES | {"cards.yaml": CARDS.replace("7", "8")})
    second = install_pack(newer, TITLES)[1]
    assert installed_packs(title) == [first, second]
    assert [load_components(title, [p.path]).tiles["gold"].copies for p in (first, second)] == [
        7,
        8,
    ]


def test_a_sheet_is_installed_as_a_pack_that_the_form_can_edit(tmp_path):
    (tmp_path / "My tiles.csv").write_text("id,copies\npharaoh,7\n")
    _, pack = install_pack(tmp_path / "My tiles.csv", TITLES)
    text = "game: ra\nname: My tiles\ntiles:\n  - id: pharaoh\n    copies: 7\n"
    assert (pack.path / "cards.yaml").read_text() == text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../out.txt", "outside the pack"),
        ("art/../../out.txt", "outside the pack"),
        ("..\\out.txt", "outside the pack"),
        ("{folder}/out.txt", "outside the pack"),
        ("C:out.txt", "outside the pack"),
        (LINK, "is a link"),
        ("art/nul.png", "not every system takes"),
        ("art/gold.png:stream", "not every system takes"),
        ("Cards.yaml", "twice"),
        ("cards.yaml/out.txt", "cannot be unpacked"),
    ],
)
def test_nothing_is_written_outside_the_pack(tmp_path, name, cause):
    name = name.format(folder=tmp_path) if isinstance(name, str) else name
    assert cause in refusal(zipped(tmp_path, FILES | {name: "x"}))
    assert not list(tmp_path.rglob("out.txt"))


def test_an_archive_past_a_limit_is_refused(tmp_path, monkeypatch):
    assert "4 MB of card files" in refusal(zipped(tmp_path, {"a.yaml": "#" * 4_000_001}))
    assert "Deflate" in refusal(zipped(tmp_path, FILES, ZIP_BZIP2))
    many = dict.fromkeys(map(str, range(limits.ARCHIVE_FILES)), "")
    assert "3,000 files" in refusal(zipped(tmp_path, FILES | many))
    monkeypatch.setattr(limits, "ARCHIVE_BYTES", limits.MEGABYTE)
    assert "over 1 MB" in refusal(zipped(tmp_path, FILES | {"big.png": bytes(limits.MEGABYTE)}))


def test_a_fault_names_the_file_inside_the_zip(tmp_path):
    file = zipped(tmp_path, FILES | {"cards.yaml": CARDS.replace("7", "-1")})
    assert refusal(file).startswith(f"{file / 'cards.yaml'}:3:28: copies cannot be -1")
    assert "so it is not a pack" in refusal(zipped(tmp_path, {"holiday.png": png()}))
