"""The scenes on cards: chosen from a component's values, and painted at any shape."""

import pytest
from PySide6.QtGui import QImage, QPainter

from tablewright.engine.components import Component
from tablewright.games import TITLES
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.scenes import Scene, paint_backdrop, scene_of
from tablewright.ui.painting.scenes.settings import SETTINGS
from tablewright.ui.painting.theme import HOUSE
from tests.ui.text_audit import components_of


@pytest.mark.parametrize("setting", SETTINGS)
def test_a_setting_fills_a_box_of_any_shape(qapp, setting):
    for w, h in ((90, 90), (200, 20), (30, 120)):
        image = QImage(w, h, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            paint_backdrop(Ink(painter, HOUSE), Scene(setting, "dusk", seed=w), Box(0, 0, w, h))
        pixels = [image.pixel(x, y) for x in range(0, w, 3) for y in range(0, h, 3)]
        assert min(pixel >> 24 for pixel in pixels) > 240 and len(set(pixels)) > 40


def test_a_name_suggests_the_setting_and_a_hue_the_light(qapp):
    scene = scene_of(Component(id="mine", name="Fire Opal"), "#2b6fc0")
    assert (scene.setting, scene.material) == ("volcano", "flame")
    assert scene.palette in ("day", "lagoon", "moon")


@pytest.mark.parametrize("game", TITLES)
def test_a_game_has_many_different_scenes(qapp, game):
    scenes = [scene_of(component) for component in components_of(game)[1]]
    assert len({(scene.setting, scene.palette) for scene in scenes}) > len(scenes) / 3
