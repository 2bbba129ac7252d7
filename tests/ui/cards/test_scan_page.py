"""Photos and sheets of cards become scans in the pack."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from tablewright.games import TITLES
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.cards.scan_batch import WHOLE
from tablewright.ui.cards.scan_matching import Matcher, targets_of
from tests.ui.cards.made_up_scans import colour_at, lying_on_its_side, plain, sheet
from tests.ui.cards.using import click, customise, enter, on_disk, press

RED, GREEN, BLUE, YELLOW = "#ff0000", "#00ff00", "#0000ff", "#ffff00"


@pytest.mark.parametrize(
    ("stem", "label"),
    [
        ("aurora", "Aurora"),
        ("03 Bear_Totem - TOP (1)", "Bear Totem, top"),
        ("BearTotem", "Bear Totem"),
        ("podlngs", "Podlings"),
        ("IMG_2041", None),
    ],
)
def test_a_file_is_matched_by_its_name(tmp_path, stem, label):
    entries = PackEditor(TITLES["mystic-vale"], tmp_path / "none", "").entries()
    target = Matcher(targets_of(entries)).meant_by(stem)
    assert (target and target.label) == label


def test_a_folder_is_matched_turned_and_scaled_down(browse, tmp_path):
    folder = tmp_path / "photos"
    lying_on_its_side(sheet(folder / "Art.jpg", [RED, BLUE], 2, 1500, 2000))
    plain(folder / "gold.webp", colour=YELLOW)
    plain(folder / "IMG_1.png", colour=GREEN)
    (cut := plain(folder / "nile.jpg")).write_bytes(cut.read_bytes()[:-400])
    browser = browse("ra")
    browser.take_files([folder])
    page = browser.scan_page
    assert "'nile.jpg' is cut short" in page.problem.text()
    assert page.count.text() == "2 of 3 pictures named"
    press("phar\n")
    click(page.saver)
    tiles = on_disk(browser).tiles
    art = QImage(tiles["art"].scan)
    assert (art.width(), art.height(), colour_at(art, down=0.2)) == (704, 1056, RED)
    assert [colour_at(tiles[id_].scan) for id_ in ("gold", "pharaoh")] == [YELLOW, GREEN]
    assert (tiles["art"].source, tiles["art"].image, tiles["nile"].scan) == ("printed", "", "")


def test_a_sheet_is_cut_and_named_in_order_and_its_names_turn_with_it(browse, tmp_path):
    browser = browse("mystic-vale")
    browser.add_scans([sheet(tmp_path / "sheet.png", [RED, GREEN, BLUE, YELLOW], 2)], 10, 7)
    page = browser.scan_page
    enter(page, "Columns", "2")
    enter(page, "Rows", "2")
    page.finder.setFocus()
    press("aur top\n")
    click(page.onwards)
    page.batch.turn(page.cut.photo, 1)
    click(page.saver)
    aurora = on_disk(browser).advancements["aurora"]
    assert [colour_at(aurora.in_slot(slot).scan) for slot in range(3)] == [RED, GREEN, BLUE]
    form = customise(browser, "aurora")
    enter(form, "Cost", "9")
    assert form.save()
    edited = on_disk(browser).advancements["aurora"]
    assert (edited.cost, edited.top.scan) == (9, aurora.top.scan)


def test_dragging_the_frame_crops(browse, tmp_path):
    browser = browse("ra")
    browser.add_scans([sheet(tmp_path / "art.png", [RED, BLUE], 2)])
    crop = browser.scan_page.crop
    QTest.qWait(1)
    at = crop.placed(WHOLE)
    start, end = QPoint(int(at.x), int(at.cy)), QPoint(int(at.cx) + 8, int(at.cy))
    QTest.mousePress(crop, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(crop, end)
    QTest.mouseRelease(crop, Qt.MouseButton.LeftButton, pos=end)
    click(browser.scan_page.saver)
    assert colour_at(on_disk(browser).tiles["art"].scan, across=0.05) == BLUE
