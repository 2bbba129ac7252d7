import json

import pytest

from tablewright.engine.files.bundled import bundled
from tablewright.engine.files.icons import icon_names, icon_svg


def test_icons_are_found_as_a_reader_of_the_whole_file_finds_them():
    bodies = json.loads(bundled("resources/icons/game-icons.json").read_bytes())
    names = list(icon_names())
    assert names == sorted(bodies)
    for name in (*names[::40], names[-1]):
        assert bodies[name].replace("currentColor", "#123456") in icon_svg(name, "#123456")


@pytest.mark.parametrize("name", ["", "0", "anubi", "zzz", "é"])
def test_an_unknown_icon_is_not_taken_for_its_neighbour(name):
    with pytest.raises(KeyError):
        icon_svg(name, "#000000")
