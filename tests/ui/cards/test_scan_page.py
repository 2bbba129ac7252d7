"""Photos and sheets of cards become scans in the pack."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tablewright.games import TITLES
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.cards.scan_batch import WHOLE, photo_files
from tablewright.ui.cards.scan_matching import Matcher, targets_of
from tests.ui.cards.made_up_scans import colour_at, lying_on_its_side, plain, sheet
from tests.ui.cards.using import click, customise, enter, on_disk, pick, press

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


def test_files_come_in_the_order_that_people_count(tmp_path):
    names = ["aurora", "card 2", "card 10", "hawk"]
    assert [f.stem for f in photo_files(tmp_path / f"{n}.jpg" for n in names[::-1])] == names


def test_a_folder_is_matched_turned_and_scaled_down(browse, qtbot, tmp_path):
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
    qtbot.waitUntil(page.finder.search.hasFocus)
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
    assert not any("Top:" in line for line in on_disk(browser).describe(aurora))
    form = customise(browser, "aurora")
    enter(form, "Cost", "9")
    assert form.save()
    edited = on_disk(browser).advancements["aurora"]
    assert (edited.cost, edited.top.scan) == (9, aurora.top.scan)


def test_photos_are_read_only_once_the_file_dialog_is_done(browse, qtbot, tmp_path):
    plain(tmp_path / "photos" / "art.png")
    browser = browse("ra")
    pick(browser.box_bar.scanner, "A folder of photos…")
    dialog = browser.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "photos"))
    dialog.done(QFileDialog.DialogCode.Accepted)
    assert browser.scan_page is None
    qtbot.waitUntil(lambda: browser.scan_page is not None)
    assert browser.scan_page.count.text() == "1 of 1 picture named"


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
