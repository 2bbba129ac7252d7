"""Packs laid over the built-in cards."""

from contextlib import suppress

import pytest
from msgspec import structs

import tablewright
from tablewright import DataError
from tablewright.engine.components import source_words
from tablewright.engine.files import limits
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import (
    apply_packs,
    built_in_folder,
    installed_packs,
    load_components,
)
from tablewright.engine.packs.writer import install_example
from tablewright.games import TITLES
from tests.engine.pictures import jpeg_header, png
from tests.engine.toy_box import TOY, read_box
from tests.playing import play_randomly

RA = TITLES["ra"]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def with_pack(folder, text):
    return load_components(RA, [write(folder / "pack.yaml", f"game: ra\n{text}")])


def refused(*packs):
    with pytest.raises(DataError) as error:
        load_components(RA, packs)
    return str(error.value)


def test_a_pack_adds_changes_and_removes_by_id(tmp_path):
    text = """game: ra
tiles:
  - {id: gold, copies: 7}
  - {id: art, remove: true}
  - {id: music, name: Music, kind: civilization, copies: 4}
"""
    pack = write(tmp_path / "pack.yaml", text)
    bag = tablewright.new_match("ra", seed=1, packs=[pack]).game.bag
    assert [bag.count(tile) for tile in ("gold", "art", "music", "god")] == [7, 0, 4, 8]
    assert tablewright.new_match("ra", seed=1).game.bag.count("gold") == 5


def test_a_table_is_changed_key_by_key(tmp_path):
    ra = with_pack(tmp_path, "scoring: {pharaohs: {most: 6}}\nseatings: {2: {ra-track: 5}}")
    assert (ra.scoring.pharaohs.most, ra.scoring.pharaohs.fewest, ra.scoring.gold) == (6, -2, 3)
    assert (ra.seatings[2].ra_track, ra.seatings[3].ra_track) == (5, 8)
    assert ra.seatings[2].suns == ((9, 6, 5, 2), (8, 7, 4, 3))


def test_an_id_that_is_referred_to_is_forgiven_as_any_keyword_is(tmp_path):
    text = "game: mystic-vale\nconclaves: [{id: homeland, vales: [World Tree, AZURE_LAKE]}]"
    box = load_components(TITLES["mystic-vale"], [write(tmp_path / "pack.yaml", text)])
    assert box.conclaves["homeland"].vales == ("world-tree", "azure-lake")


def test_a_later_pack_wins_but_one_pack_may_not_contradict_itself(tmp_path):
    one = write(tmp_path / "a.yaml", "game: ra\ntiles: [{id: gold, copies: 6, name: Coin}]")
    two = write(tmp_path / "more/b.YML", "game: ra\ntiles: [{id: gold, copies: 9}]")
    gold = load_components(RA, [one, two]).tiles["gold"]
    assert (gold.name, gold.copies) == ("Coin", 9)
    assert f"{two}:2:14: duplicate id 'gold', first given on line 2 of {one}" in refused(tmp_path)
    write(one, "game: ra\nsetup: {epochs: 2}")
    write(two, "game: ra\nsetup: {epochs: 1}")
    assert "duplicate key 'epochs'" in refused(tmp_path)


def test_a_folder_is_read_whole_but_for_what_other_programs_leave_in_it(tmp_path):
    write(tmp_path / "a.yaml", "game: ra\nsetup: {epochs: 2}")
    write(tmp_path / "deep/b.yml", "game: ra\nsetup: {starting-fame: 5}")
    for litter in ("._a.yaml", "__MACOSX/a.yaml", "README.txt"):
        write(tmp_path / litter, b"\0\5")
    setup = load_components(RA, [tmp_path]).setup
    assert (setup.epochs, setup.starting_fame) == (2, 5)
    write(tmp_path / "c.yaml.txt", "game: ra")
    assert "rename it to 'c.yaml'" in refused(tmp_path)


@pytest.mark.parametrize(
    ("fields", "source", "note"),
    [
        ("name: Hatchet, emblem: harp", "stand-in", "A guess."),
        ("cost: 1", "stand-in", "A guess."),
        ("cost: 2", "stand-in", "A guess."),
        ("cost: 2, source: stand-in, note: A guess.", "stand-in", "A guess."),
        ("cost: 2, source: custom", "custom", ""),
        ("cost: 2, source: printed, note: Second edition.", "printed", "Second edition."),
        ("source: printed", "printed", ""),
    ],
)
def test_only_a_pack_s_word_ends_the_stand_in_mark(tmp_path, fields, source, note):
    entry = "{id: axe, name: Axe, cost: 1, source: stand-in, note: A guess.}"
    base = read_box(tmp_path, f"game: toy\ncards: [{entry}]")
    pack = write(tmp_path / "pack.yaml", f"game: toy\ncards: [{{id: axe, {fields}}}]")
    axe = apply_packs(TOY, base, [read_pack(pack)]).cards["axe"]
    assert (axe.source, axe.note) == (source, note)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ("name: Hatchet", "As printed: name. Recalled: cost. Stand-in values for the rest."),
        ("cost: 2", "As printed: name. From a card pack: cost. Stand-in values for the rest."),
        ("cost: 2, sources: {printed: cost}", "As printed: cost. Stand-in values for the rest."),
        ("cost: 2, source: printed", ""),
    ],
)
def test_a_changed_value_vouches_for_itself_alone(tmp_path, fields, words):
    marks = "source: stand-in, sources: {printed: name, recalled: cost}"
    base = read_box(tmp_path, f"game: toy\ncards: [{{id: axe, name: Axe, cost: 1, {marks}}}]")
    pack = write(tmp_path / "pack.yaml", f"game: toy\ncards: [{{id: axe, {fields}}}]")
    assert source_words(apply_packs(TOY, base, [read_pack(pack)]).cards["axe"]) == words


def test_sources_must_name_fields(tmp_path):
    with pytest.raises(DataError, match="'cots', which is not a field; did you mean 'cost'"):
        read_box(tmp_path, "game: toy\ncards: [{id: axe, name: Axe, sources: {printed: cots}}]")


@pytest.mark.parametrize("game", TITLES)
def test_each_built_in_file_is_a_pack_that_changes_nothing(game):
    files = sorted(built_in_folder(game).glob("*.yaml"))
    assert files
    for file in files:
        assert load_components(TITLES[game], [file]) == load_components(TITLES[game])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("tiles: [{id: glod, copies: 6}]", ":2:14: 'glod' is new, so it needs a name"),
        ("tiles: [{id: glod, copies: 6}]", "did you mean 'gold'?"),
        ("tiles: [{id: glod, remove: true}]", "to remove 'glod'; did you mean 'gold'?"),
        ("tiles: [{id: gold, remove: true, copies: 1}]", "both removed and changed"),
        ("tiles: [{id: ra, copies: 29}]", ":2:14: 5 players need 30 Ra tiles, but there are 29"),
        ("tiles: [{id: ra, remove: true}]", ":2:1: 2 players need 18 Ra tiles, but there are 0"),
        ("setup: {epochs: 4}", ":2:1: tiles 'ra': 3 players need 32 Ra tiles"),
        ("tiles: [{id: gold, losses: 1, destroys: god}]", ":2:14: a disaster, and no other"),
        ("---\ngame: argent", ":3:7: this file is for 'argent'"),
    ],
)
def test_a_pack_that_does_not_fit_the_game_is_refused_at_its_own_line(tmp_path, text, fault):
    assert fault in refused(write(tmp_path / "pack.yaml", f"game: ra\n{text}"))


def test_a_path_that_is_no_pack_is_named(tmp_path):
    assert "no such file or folder" in refused(tmp_path / "gone.yaml")
    assert "holds no .yaml file" in refused(tmp_path)
    assert "damaged, or not a .zip" in refused(write(tmp_path / "pack.zip", b"PK\3\4"))
    for number in range(limits.PACK_FILES + 1):
        write(tmp_path / f"{number}.yaml", "")
    assert "may have 500 files" in refused(tmp_path)


@pytest.mark.parametrize("name", ["art/Gold.png", r"art\Gold.png", "./ART/gold.PNG"])
def test_an_image_is_found_however_its_system_spells_the_path(tmp_path, name):
    image = write(tmp_path / "art/Gold.png", png())
    gold = with_pack(tmp_path, f"tiles: [{{id: gold, image: {name}}}]").tiles["gold"]
    assert image.samefile(gold.image)
    assert structs.replace(gold, image="") == load_components(RA).tiles["gold"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("../outside.png", "outside the pack's folder"),
        ("{outside}", "outside the pack's folder"),
        (r"C:\scans\gold.png", "outside the pack's folder"),
        ("link.png", "outside the pack's folder"),
        ("wied.png", "there is no image 'wied.png'; did you mean 'wide.png'?"),
        ("pack.yaml", "not a PNG, JPEG or WebP"),
        ("wide.png", "8000×8126, over 65 megapixels"),
        ("wide.jpg", "8000×8126, over 65 megapixels"),
        ("heavy.png", "over 40 MB"),
    ],
)
def test_an_image_stays_in_its_pack_and_within_the_limits(tmp_path, name, cause):
    outside, pack = write(tmp_path / "outside.png", png()), tmp_path / "pack"
    write(pack / "wide.png", png(8000, 8126))
    write(pack / "wide.jpg", jpeg_header(8000, 8126))
    if name == "link.png":
        with suppress(OSError):
            (pack / name).symlink_to(outside)
        if not (pack / name).is_symlink():
            pytest.skip("this Windows account may not make links")
    with (pack / "heavy.png").open("wb") as heavy:
        heavy.truncate(limits.IMAGE_BYTES + 1)
    entry = f"{{id: gold, image: '{name.format(outside=outside)}'}}"
    assert cause in refused(write(pack / "pack.yaml", f"game: ra\ntiles: [{entry}]"))


def test_an_image_whose_accents_are_composed_otherwise_on_disk_is_found(tmp_path):
    image = write(tmp_path / "cafe\u0301.png", png())
    gold = with_pack(tmp_path, "tiles: [{id: gold, image: café.png}]").tiles["gold"]
    assert image.samefile(gold.image)


def test_a_game_takes_only_so_many_pieces(tmp_path):
    def added(last):
        copies = [200] * 49 + [last]
        lines = (f"- {{id: t{n}, name: T, kind: gold, copies: {c}}}" for n, c in enumerate(copies))
        return write(tmp_path / "pack.yaml", "\n".join(["game: ra", "tiles:", *lines]))

    # Ra has 180 tiles of its own.
    assert len(tablewright.new_match("ra", packs=[added(20)]).game.bag) == 10_000
    assert ":52:8: a game may have 10,000 pieces" in refused(added(21))


def test_the_example_pack_does_what_it_says_and_is_never_installed_over_changes():
    pack = install_example()
    assert [found.name for found in installed_packs(TITLES[pack.game])] == ["Example pack"]
    match = play_randomly(tablewright.new_match(pack.game, seed=1, packs=[pack.path]), moves=50)
    box = match.game.components
    assert (pack.path / "images/moon-lantern.png").samefile(box.artifacts["moon-lantern"].image)
    assert (box.artifacts["cursed-skull"].cost.life, box.setup.goal) == (1, 12)
    assert "obelisk" not in box.monuments
    write(pack.path / "cards.yaml", "game: ra\nname: Mine")
    assert install_example().name == "Mine"


def test_installed_packs_are_listed_with_their_name_or_their_error():
    assert installed_packs(RA) == []
    folder = packs_folder()
    write(folder / "a/cards.yaml", "game: Ra\nname: <b>A&B</b>\ndescription: Short.")
    write(folder / "B.yaml", "game: ra\ntiles: [{id: gold, copies: -1}]")
    write(folder / "c.yaml", "game: argent")
    write(folder / "d.yaml", "game: rah")
    write(folder / "images/gold.png", png())
    first, second, third = installed_packs(RA)
    assert structs.astuple(first) == (folder / "a", "<b>A&B</b>", "Short.", "", ())
    assert second.name == "B" and "B.yaml:2:28: copies cannot be -1" in second.error
    assert "unknown game 'rah'; did you mean 'ra'?" in third.error
