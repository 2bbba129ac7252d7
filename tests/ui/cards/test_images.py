"""A pack's pictures reach the faces, in the browser and on the table."""

from itertools import product

import pytest
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

import tablewright
from tablewright.games import TITLES
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.cards.preview import CardPainter
from tablewright.ui.painting.pixmaps import pixmap_of
from tests.engine.pictures import png
from tests.playing import play_randomly


def pictured(game, folder):
    """A pack that puts a magenta picture on every component."""
    (folder / "face.png").write_bytes(png(40, 40))
    pack_editor = PackEditor(TITLES[game], folder, "Pack")
    lines = [f"game: {game}"]
    for section in pack_editor.sections:
        ids = getattr(pack_editor.built_in, section)
        lines += [f"{section}:", *(f"- {{id: {id_}, image: face.png}}" for id_ in ids)]
    (folder / "cards.yaml").write_text("\n".join(lines))
    pack_editor.reload()
    assert not pack_editor.error
    return pack_editor


def magenta_pixels(pixmap):
    """Of every 36th pixel. A picture behind text is faded, so it is only nearly magenta."""
    image = pixmap.toImage()
    spots = product(range(0, image.width(), 6), range(0, image.height(), 6))
    colours = (image.pixelColor(*spot).getHsv() for spot in spots)
    return sum(
        290 < hue < 312 and saturation > 130 and value > 110
        for hue, saturation, value, _ in colours
    )


@pytest.mark.parametrize("game", TITLES)
def test_an_image_shows_on_the_face_of_every_kind_of_component(qapp, tmp_path, game):
    pack_editor = pictured(game, tmp_path)
    card_painter = CardPainter(game, pack_editor.built_in)
    kinds = {(e.section, getattr(e.component, "kind", "")): e for e in pack_editor.entries()}
    faces = {
        kind: pixmap_of(card_painter.picture(e), card_painter.theme, 1) for kind, e in kinds.items()
    }
    assert [kind for kind, face in faces.items() if magenta_pixels(face) < 12] == []


@pytest.mark.parametrize("game", TITLES)
def test_images_show_on_the_table_and_give_way_to_emblems_once_gone(window, tmp_path, game):
    pictured(game, tmp_path)
    match = play_randomly(
        tablewright.new_match(game, 3, seed=1, packs=[tmp_path]), seed=2, moves=20
    )
    window.play(match)
    QApplication.processEvents()
    assert magenta_pixels(window.grab()) > 50
    (tmp_path / "face.png").unlink()
    QPixmapCache.clear()
    window.play(match.copy())
    QApplication.processEvents()
    assert magenta_pixels(window.grab()) < 5
