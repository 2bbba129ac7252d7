"""Saving components into packs."""

import re

import pytest
from msgspec import structs

from tablewright import DataError
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import apply_packs, load_components
from tablewright.engine.packs.plain_values import inline, written
from tablewright.engine.packs.writer import remove_component, save_component
from tablewright.games import TITLES
from tests.engine.pictures import png

RA = TITLES["ra"]


def save(pack, tile, **changes):
    changed = structs.replace(load_components(RA).tiles[tile], **changes)
    return save_component(pack, RA, "tiles", changed)


def test_only_the_fields_that_differ_are_saved(tmp_path):
    pack = tmp_path / "new" / "pack"
    save(pack, "gold", copies=9, source="custom")
    save(pack, "god", name="No")
    saved = save(pack, "gold", copies=7, source="custom")
    text = "game: ra\ntiles:\n  - id: gold\n    copies: 7\n  - id: god\n    name: 'No'\n"
    assert (pack / "cards.yaml").read_text() == text
    assert saved == load_components(RA, [pack])
    save(pack, "gold")
    assert save(pack, "god") == load_components(RA)
    assert save(pack, "nile", copies=1).tiles["nile"].copies == 1


def test_the_rest_of_a_file_is_kept_with_its_comments(tmp_path):
    before = "# Mine\ngame: ra\ntiles:\n- id: Gold\n  copies: 6\n\n# Gods\n- {id: god, copies: 1}\n"
    after = "setup: {epochs: 2}  # shorter\n"
    pack = tmp_path / "pack.yaml"
    pack.write_bytes((before + after).replace("\n", "\r\n").encode("utf-16"))
    save(pack, "gold", copies=7, source="custom")
    save(pack, "art", name="李")
    edited = before.replace("copies: 6", "copies: 7") + "- id: art\n  name: 李\n"
    assert pack.read_text("utf-8") == edited + after


COMMENTED = """# top
---
game: ra  # a
tiles:  # b
  # c
  - id: gold  # d
    # e
    copies: 6  # f
    name: null  # g
  # h
  - id: unrest  # i
    destroys:  # j
      # k
      - god  # l
    # m
  # n
  - {id: god, copies: 010}  # o

# p
setup: {epochs: 2}  # q
# r
"""


@pytest.mark.parametrize("tile", ["gold", "unrest", "god", "art"])
@pytest.mark.parametrize("edit", ["change", "restore", "remove"])
def test_every_comment_survives_an_edit_and_no_other_card_changes(tmp_path, tile, edit):
    pack = tmp_path / "pack.yaml"
    pack.write_text(COMMENTED)
    before = load_components(RA, [pack]).tiles
    if edit == "remove":
        after = remove_component(pack, RA, "tiles", tile).tiles
    else:
        after = save(
            pack, tile, **{"copies": 3, "emblem": "harp"} if edit == "change" else {}
        ).tiles
    comments = [re.findall(r"# \w+", text) for text in (COMMENTED, pack.read_text())]
    assert sorted(comments[0]) == sorted(comments[1])
    assert {**after, tile: None} == {**before, tile: None}
    assert "# p\nsetup: {epochs: 2}  # q\n# r\n" in pack.read_text()


def test_a_comment_stays_beside_the_value_that_is_changed(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text(COMMENTED)
    save(pack, "gold", copies=7, name="null", source="custom")
    assert pack.read_text() == COMMENTED.replace("copies: 6", "copies: 7")


def test_a_list_on_one_line_can_be_edited(tmp_path):
    (tmp_path / "a.yaml").write_text("game: ra\ntiles: [{id: ra, copies: 32}]\n")
    save(tmp_path, "ra", copies=31, source="custom")
    assert (tmp_path / "a.yaml").read_text() == "game: ra\ntiles: [{id: ra, copies: 31}]\n"


def test_a_section_is_added_inside_the_last_document(tmp_path):
    (tmp_path / "PACK.YAML").write_text("---\ngame: ra\n...\n")
    assert save(tmp_path, "gold", name="Coin").tiles["gold"].name == "Coin"
    assert [path.name for path in tmp_path.iterdir()] == ["PACK.YAML"]


@pytest.mark.parametrize("name", ["<b>x</b>", "A&B", "../x", "a: b #c", "*x", "1984", "it's [x]"])
def test_any_name_reads_back_as_typed(tmp_path, name):
    save(tmp_path, "gold", name=name)
    assert load_components(RA, [tmp_path]).tiles["gold"].name == name


def test_an_image_is_copied_in_and_replaces_no_other(tmp_path):
    pack, scan = tmp_path / "pack", tmp_path / "A&B scan.png"
    for tile, width in (("gold", 2), ("god", 3)):
        scan.write_bytes(png(width))
        save(pack, tile, image=str(scan))
    scan.unlink()
    moved = pack.rename(tmp_path / "moved")
    tiles = load_components(RA, [moved]).tiles
    assert [(moved / tiles[tile].image).read_bytes() for tile in ("gold", "god")] == [png(), png(3)]


@pytest.mark.parametrize(
    ("text", "copies", "cause"),
    [
        ("game: ra\n", 3, "need 18 Ra tiles"),
        ("game: ra\ntiles: [\n", 31, "not valid YAML"),
        ("game: argent\n", 31, "is for 'argent'"),
    ],
)
def test_a_refused_change_leaves_the_pack_as_it_was(tmp_path, text, copies, cause):
    pack, scan = tmp_path / "pack", tmp_path / "scan.png"
    pack.mkdir()
    scan.write_bytes(png())
    (pack / "a.yaml").write_text(text)
    with pytest.raises(DataError, match=cause):
        save(pack, "ra", copies=copies, image=str(scan))
    assert [path.read_text() for path in pack.rglob("*.*")] == [text]


@pytest.mark.parametrize("game", TITLES)
def test_every_built_in_component_is_written_so_that_it_reads_back(tmp_path, game):
    built_in = load_components(TITLES[game])
    sections = {
        key: list(section.values()) if isinstance(section, dict) and is_listed(section) else section
        for key, section in written(built_in).items()
    }
    (tmp_path / "all.yaml").write_text(inline({"game": game, **sections}), "utf-8")
    assert apply_packs(TITLES[game], None, [read_pack(tmp_path)]) == built_in


def is_listed(section):
    return all(isinstance(entry, dict) and "id" in entry for entry in section.values())
