"""Whatever is done to a save or a pack, it either works or gets a clear error."""

import re
from functools import cache

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import tablewright
from tablewright import DataError, SaveError, SetupError
from tablewright.engine.errors import EndlessEffect
from tablewright.engine.packs.loading import built_in_folder
from tablewright.games import TITLES
from tests.engine.save_editing import repack, reseal, unpacked
from tests.playing import play_randomly

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=list(HealthCheck),
)
each_game = pytest.mark.parametrize("game", TITLES)
VALUES = [None, True, -1, 0, 7, 10**6, 1.5, "", "x", [], [0], {}, {"is": "x"}]
WORDS = ["", "0", "1", "-1", "99", "no", "x", "[]", "{}", "[x]", "{x: 1}", "*x", "!x", "'", "李"]


@cache
def midgame(game):
    return play_randomly(tablewright.new_match(game, 3, seed=1), moves=40)


def saved(game, folder):
    midgame(game).save(folder / "game.tablewright")
    return folder / "game.tablewright"


def change_somewhere(document, chooser):
    holder, key = document, chooser.choice([*document, *["state"] * 10])
    while isinstance(inner := holder[key], dict | list) and inner and chooser.random() < 0.9:
        holder, key = (
            inner,
            chooser.choice(list(inner if isinstance(inner, dict) else range(len(inner)))),
        )
    if chooser.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chooser.choice(VALUES)


@each_game
@settings(seeded, max_examples=15)
@given(place=st.floats(0, 1), lost=st.integers(0, 5000), added=st.binary(max_size=8))
def test_damaged_bytes_never_open_as_another_game(tmp_path, game, place, lost, added):
    path = saved(game, tmp_path)
    data = path.read_bytes()
    start = int(place * len(data))
    path.write_bytes(data[:start] + added + data[start + lost :])
    try:
        assert tablewright.load_match(path).record() == midgame(game).record()
    except SaveError as error:
        assert re.search("empty|truncated|damaged|not a Tablewright save", error.args[0][-60:])


@each_game
@settings(seeded, max_examples=15)
@given(chooser=st.randoms(use_true_random=True))
def test_an_edited_save_never_opens_as_another_game(tmp_path, game, chooser):
    path = saved(game, tmp_path)
    document = unpacked(path)
    change_somewhere(document, chooser)
    repack(path, document)
    try:
        assert tablewright.load_match(path).record() == midgame(game).record()
    except SaveError as error:
        assert re.search("it was edited|by a newer", str(error))


@each_game
@seeded
@given(chooser=st.randoms(use_true_random=True))
def test_a_wrong_save_with_a_right_checksum_opens_or_is_refused(tmp_path, game, chooser):
    path = saved(game, tmp_path)
    document = unpacked(path)
    change_somewhere(document, chooser)
    reseal(path, document)
    try:
        match = tablewright.load_match(path)
    except SaveError as error:
        assert str(error).startswith(f"Cannot open {path}: it ")
    else:
        assert match.view(match.to_move).game == game


def mistyped(text, chooser):
    lines = text.split("\n")
    for _ in range(chooser.randint(1, 2)):
        number = chooser.randrange(len(lines))
        line, words = lines[number], list(re.finditer(r"[\w-]+", lines[number]))
        if words and chooser.random() < 0.75:
            word = chooser.choice(words[len(words) // 2 :])
            other = chooser.choice(chooser.choice([WORDS, re.findall(r"[\w-]+", text)]))
            lines[number] = line[: word.start()] + other + line[word.end() :]
        else:
            lines[number] = chooser.choice(
                ["", line[1:], f"\t{line}", f"{line}\n{line}", line[:-1]]
            )
    return "\n".join(lines)


@each_game
@seeded
@given(chooser=st.randoms(use_true_random=True))
def test_a_mistyped_pack_plays_or_is_refused_with_a_place(tmp_path, game, chooser):
    source = chooser.choice(sorted(built_in_folder(game).glob("*.yaml")))
    pack = tmp_path / "pack.yaml"
    pack.write_text(mistyped(source.read_text("utf-8"), chooser), "utf-8")
    try:
        match = tablewright.new_match(game, chooser.choice(TITLES[game].players), 1, packs=[pack])
        play_randomly(match, moves=30)
    except DataError as error:
        assert all(fault.file == str(pack) and fault.line for fault in error.faults), str(error)
    except (SetupError, EndlessEffect) as error:
        assert str(error)


@seeded
@given(junk=st.binary(max_size=60) | st.text("game:r \n\t-[]{},&*!?|>'\"#%<", max_size=60))
def test_junk_is_refused_as_a_pack(tmp_path, junk):
    pack = tmp_path / "pack.yaml"
    pack.write_bytes(b"tiles:\n" + (junk if isinstance(junk, bytes) else junk.encode()))
    with pytest.raises(DataError, match=r"pack\.yaml"):
        tablewright.new_match("ra", packs=[pack])
