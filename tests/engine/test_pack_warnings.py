"""What loads, but may not be what its author meant."""

import random

import pytest

from tablewright.engine.files.text import decoded
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.loading import installed_packs
from tablewright.games import TITLES

NEW = "game: ra\ntiles:\n  - kind: gold\n    copies: 1\n    id: {}\n    name: {}\n"


def warnings(data):
    packs_folder().mkdir(parents=True, exist_ok=True)
    (packs_folder() / "a.yaml").write_bytes(data if isinstance(data, bytes) else data.encode())
    (pack,) = installed_packs(TITLES["ra"])
    assert pack.error == ""
    return [warning.message for warning in pack.warnings]


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (NEW.format("lamp", "Лампа").encode("cp1251"), "save it as UTF-8"),
        (NEW.format("lamp", "„Süß“").encode("cp1252"), "read as Windows-1252"),
        (NEW.format("lamp", "Lamp #2"), "write 'Lamp #2'"),
        (NEW.format("lamp", "Café # 2"), "write 'Café # 2'"),
        (NEW.format("lamp", "&Co Lamp"), "write '&Co Lamp'"),
        *((NEW.format(id_, "P"), "from 'pharaoh'") for id_ in ("pharoah", "pharao", "pharaohs")),
    ],
)
def test_a_likely_misreading_gets_a_warning(data, advice):
    (warning,) = warnings(data)
    assert advice in warning


@pytest.mark.parametrize("name", ["Lamp  # a remark", "'Lamp #2'", "Lamp#2", "A & B", "Лампа"])
def test_a_sound_file_gets_none(name):
    assert warnings(NEW.format("pharaoh-2", name)) == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_short_files_with_odd_letters_are_decoded_rightly(encoding):
    letters = "±¿½§¶×÷éüß€„“”’—…ñç°" + "Лампа日本語😀★אב" * (encoding != "cp1252")
    chance = random.Random(1)
    for _ in range(60):
        text = NEW.format("lamp", "é " + "".join(chance.choices(letters, k=chance.randint(1, 9))))
        read = decoded(text.encode(encoding))
        assert (read.text, read.unicode) == (text, encoding != "cp1252")
