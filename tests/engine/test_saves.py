"""No game is lost in writing, and no damaged file is misread."""

import errno
import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tablewright
from tablewright import SaveError, Seat
from tablewright.engine.files import limits
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.saves import Summary, envelope, read_summary
from tablewright.engine.saves.decoding import tagged
from tablewright.engine.steps import Step
from tablewright.games import TITLES
from tests.engine.pictures import png
from tests.engine.save_editing import repack, reseal, unpacked
from tests.playing import play_randomly

SEATS = [Seat("<b>x</b>", "red"), Seat("A&B", "blue", "easy"), Seat("../李", "green")]


@pytest.fixture
def match():
    return play_randomly(tablewright.new_match("ra", SEATS, seed=2**64 - 1), moves=30)


@pytest.fixture
def path(match, tmp_path):
    match.save(tmp_path / "game.tablewright")
    return tmp_path / "game.tablewright"


def refusal(path):
    """The message, which names the file and leaves it as it is."""
    before = path.read_bytes()
    with pytest.raises(SaveError) as refused:
        tablewright.load_match(path)
    assert str(path) in str(refused.value)
    assert path.read_bytes() == before
    return str(refused.value).replace(str(path), "")


def test_all_of_a_match_comes_back(match, path):
    match.note("A&B took a move back.")
    match.display["hands"] = "open"
    match.save(path)
    loaded = tablewright.load_match(path)
    assert loaded.record() == match.record()
    assert repr(loaded.game) == repr(match.game), "dicts keep their order"


def test_a_summary_is_read_without_the_rules(match, path):
    assert read_summary(path) == Summary("ra", SEATS, match.game.stage(), False, [], 30)
    play_randomly(match).save(path)
    summary = read_summary(path)
    assert (summary.finished, summary.winners) == (True, match.result.winners)
    script = (
        "import sys, pathlib; from tablewright.engine.saves import read_summary;"
        "read_summary(pathlib.Path(sys.argv[1])); print('tablewright.games.ra.game' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path]).strip() == b"False"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: data[:1], "truncated"),
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: data[:-1], "truncated"),
        (lambda data: data[:-8] + bytes(8), "the file is damaged"),
        (lambda data: bytes(len(data)), "not a Tablewright save"),
        (lambda data: png(), "not a Tablewright save"),
        (lambda data: gzip.compress(b'{"version": 7}'), "not a Tablewright save"),
        (lambda data: gzip.compress(b'{"a":' + b"[" * 100_000), "not a Tablewright save"),
        (lambda data: gzip.compress(gzip.decompress(data)[:-9]), "no longer valid JSON"),
        (lambda data: gzip.compress(bytes(limits.SAVE_BYTES + 1), 1), "the limit for a save"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(path, damage, cause):
    path.write_bytes(damage(path.read_bytes()))
    assert cause in refusal(path)
    with pytest.raises(SaveError, match=cause):
        read_summary(path)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    for path, cause in ((tmp_path / "gone", "no such file"), (tmp_path, "is a folder")):
        with pytest.raises(SaveError, match=cause):
            tablewright.load_match(path)


def test_an_edited_save_is_named_as_such(path):
    document = unpacked(path)
    document["state"]["seats"][0]["fame"] += 1
    repack(path, document)
    assert "it was edited" in refusal(path)


def test_a_save_that_was_only_unpacked_or_laid_out_anew_still_opens(match, path):
    repack(path, unpacked(path), indent=2)
    assert tablewright.load_match(path).game == match.game
    path.write_bytes(gzip.decompress(path.read_bytes()))
    assert tablewright.load_match(path).game == match.game


def test_a_newer_format_asks_for_an_update(path):
    repack(path, unpacked(path) | {"version": 3})
    assert "saved by a newer Tablewright (format 3; this one reads 2)" in refusal(path)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda save: save.update(game="chess"), "a game of 'chess'"),
        (lambda save: save["state"]["agenda"][-1].update({"is": "juggle"}), "step or effect 'jug"),
        (lambda save: save["state"].update(weather=1), "unknown field 'weather'"),
        (lambda save: save["state"].pop("chance"), "'chance' is missing"),
        (lambda save: save["state"].update(epoch="two"), "epoch: unexpected value 'two'"),
        (lambda save: save["seats"].pop(), "2 seats for 3 players"),
    ],
)
def test_an_intact_save_that_this_release_cannot_play_says_why(path, change, cause):
    document = unpacked(path)
    change(document)
    reseal(path, document)
    assert cause in refusal(path)


def test_defaults_are_stored_and_a_field_added_later_takes_its_default(match, path):
    document = unpacked(path)
    assert document["components"]["tiles"]["gold"].pop("kept") is False
    reseal(path, document)
    assert tablewright.load_match(path).game == match.game


def test_an_old_format_is_migrated_step_by_step(path, monkeypatch):
    steps = {
        2: lambda save: save["display"].update(trail="1"),
        3: lambda save: save["display"].update(trail=save["display"]["trail"] + "2"),
    }
    monkeypatch.setattr(envelope, "VERSION", 4)
    monkeypatch.setattr(envelope, "MIGRATIONS", steps)
    assert tablewright.load_match(path).display == {"trail": "12"}


@pytest.mark.parametrize("game", TITLES)
def test_no_two_steps_of_a_game_share_a_name(game):
    package = TITLES[game].rules().__module__.rpartition(".")[0]
    assert len(tagged(Step, package)) > 5


def test_a_save_opens_after_its_pack_is_gone(tmp_path):
    pack, path = tmp_path / "pack", tmp_path / "game.tablewright"
    pack.mkdir()
    (pack / "a.png").write_bytes(png())
    entry = "{id: tin, name: Tin, kind: gold, copies: 20, image: a.png}"
    (pack / "a.yaml").write_text(f"game: ra\ntiles: [{entry}]")
    match = play_randomly(tablewright.new_match("ra", seed=1, packs=[pack]), moves=40)
    match.save(path)
    shutil.rmtree(pack)
    loaded = tablewright.load_match(path)
    assert loaded.earliest_move == 0
    assert play_randomly(loaded).result == play_randomly(match).result


class FillingDisk:
    """Stands in for Path.open: takes half of what is written."""

    def __init__(self, path, mode):
        self.descriptor = os.open(path, os.O_WRONLY | os.O_CREAT)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        os.close(self.descriptor)

    def write(self, data):
        os.write(self.descriptor, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")


def failing(code):
    def fail(*arguments):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    ("owner", "step", "failure", "cause"),
    [
        (Path, "open", failing(errno.EACCES), "read-only"),
        (Path, "open", failing(errno.EROFS), "read-only"),
        (Path, "open", lambda path, mode: FillingDisk(path, mode), "the disk is full"),
        (os, "fsync", failing(errno.EIO), os.strerror(errno.EIO)),
        (os, "replace", failing(errno.EACCES), "in use"),
    ],
)
def test_a_failure_at_any_step_of_writing_leaves_the_last_good_file(
    match, path, monkeypatch, owner, step, failure, cause
):
    before = path.read_bytes()
    play_randomly(match, moves=1)
    with monkeypatch.context() as patch, pytest.raises(SaveError, match=cause):
        patch.setattr(owner, step, failure)
        match.save(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [before]


def test_a_vanished_folder_is_reported(match, tmp_path):
    with pytest.raises(SaveError, match="its folder does not exist"):
        match.save(tmp_path / "gone" / "game.tablewright")


def test_a_process_that_dies_while_saving_leaves_the_last_good_file(match, path):
    script = (
        "import os, sys, tablewright; match = tablewright.load_match(sys.argv[1]);"
        "match.play(match.legal_moves()[0]); os.fsync = lambda file: os._exit(9);"
        "match.save(sys.argv[1])"
    )
    assert subprocess.run([sys.executable, "-c", script, path]).returncode == 9
    assert tablewright.load_match(path).game == match.game
    assert list(path.parent.glob("*.tablewright")) == [path]


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("<b>x</b>", "b-x-b"),
        ("A&B", "A-B"),
        ("../x", "x"),
        ("C:\\x.", "C-x"),
        ("李", "李"),
        ("NUL", "NUL-file"),
        (" \0?* ", "untitled"),
        ("李" * 200, "李" * 33),
    ],
)
def test_any_text_gives_a_safe_file_name(text, name):
    assert safe_file_name(text) == name
