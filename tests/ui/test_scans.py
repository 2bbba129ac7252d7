"""Scans on the faces of every game, and the key that takes them off."""

import pytest
from msgspec import structs
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest

import tablewright
from tablewright.engine.packs.loading import load_components
from tablewright.games import TITLES
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.painting import photos
from tablewright.ui.painting.pixmaps import pixmap_of
from tests.ui.cards.made_up_scans import MAGENTA, plain


def magenta_share(picture):
    small = picture.toImage().scaled(60, 60)
    found = [small.pixelColor(x, y).name() for x in range(60) for y in range(60)]
    return found.count(MAGENTA) / len(found)


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_of_component_shows_its_scan_whole(qapp, tmp_path, game):
    editor = PackEditor(TITLES[game], tmp_path / "none", "")
    board = board_for(game, editor.components)
    for section, entry in {entry.section: entry for entry in editor.entries()}.items():
        ours, band = board.face_of(entry.component), section in ("advancements", "lands")
        scan = plain(tmp_path / f"{section}.png", int(ours.w), int(ours.h / (3 if band else 1)))
        card = structs.replace(entry.component, scan=str(scan))
        scanned = board_for(game, editor.tried(entry, card).components).face_of(card)
        share = magenta_share(pixmap_of(scanned, THEMES[game], 1))
        assert share > (0.17 if band else 0.52), section


def test_a_scan_that_has_gone_leaves_our_face(qapp, tmp_path):
    components = load_components(TITLES["ra"])
    board, tile = board_for("ra", components), components.tiles["art"]
    lost = structs.replace(tile, scan=str(tmp_path / "gone.jpg"))
    ours, shown = (pixmap_of(board.face_of(t), THEMES["ra"], 1).toImage() for t in (tile, lost))
    assert ours == shown


@pytest.mark.parametrize("third", range(3))
def test_the_painted_third_of_a_clear_card_is_found(qapp, third):
    card = QImage(60, 90, QImage.Format.Format_RGB32)
    card.fill(QColor("white"))
    for x in range(60):
        for y in range(third * 30, third * 30 + 30):
            card.setPixelColor(x, y, QColor("green" if x // 8 % 2 else "yellow"))
    assert photos.painted_third(card) == third


def test_one_key_switches_between_scans_and_our_faces(window, qtbot, tmp_path):
    plain(tmp_path / "scan.png", 300, 150)
    (pack := tmp_path / "pack.yaml").write_text(
        "game: mystic-vale\nadvancements:\n- {id: fertile-soil, top: {scan: scan.png}}\n"
    )
    window.play(match := tablewright.new_match("mystic-vale", 2, 1, packs=[pack]))
    overlays = match.game.components.overlays
    assert not overlays["fertile-soil-middle"].values.scan
    built_in = load_components(TITLES["mystic-vale"]).advancements["fertile-soil"]
    assert overlays["fertile-soil-top"].values.sources == built_in.sources
    qtbot.waitUntil(window.isActiveWindow)

    def scanned():
        items = window.game.table.table.placed.values()
        faces = [item.pixmap() for item in items if "scan.png" in repr(item.sprite.face)]
        assert faces
        return any(magenta_share(face) for face in faces)

    assert scanned()
    QTest.keyClick(window.game.table, "s")
    assert not scanned()
    QTest.keyClick(window.game.table, "s")
    assert scanned()
