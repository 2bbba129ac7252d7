"""Use phones, in the launcher, in mid-game and on the command line."""

import pytest
import segno
from PySide6.QtWidgets import QApplication, QLabel

from tablewright.cli import main
from tablewright.phones import party
from tablewright.ui.app import startup
from tablewright.ui.phones import addresses
from tablewright.ui.phones.jobs import Jobs
from tablewright.ui.phones.qr_code import QUIET_ZONE, qr_image
from tablewright.ui.phones.sheet import PhoneSheet
from tests.phones.support import Socket, dealt, moves_on, settle, until


@pytest.fixture(autouse=True)
def any_port(monkeypatch):
    monkeypatch.setattr(party, "USUAL_PORT", 0)


def words_on(widget):
    settle()
    shown = [label for label in widget.findChildren(QLabel) if label.isVisibleTo(widget)]
    return " ".join(label.text().replace("\n", "") for label in shown)


def test_a_phone_joins_in_the_launcher_and_its_code_is_then_hidden(window):
    window.show_launcher()
    assert window.phones.party is None
    window.shown.phones_button.click()
    sheet, (link,) = window.findChild(PhoneSheet), window.phones.links().values()
    assert link in words_on(sheet) and "firewall" in words_on(sheet)
    code = sheet.cards[0].code.pixmap().toImage()
    phone = Socket(link).join()
    assert phone.key not in words_on(sheet) and sheet.cards[0].code.pixmap().toImage() != code
    sheet.accept()
    window.shown.seats.rows[0].name.setText("Anna")
    window.shown.start()
    phone.wait(lambda: phone.screen["status"] != "idle")
    assert phone.screen["tableau"]["players"][0]["name"] == "Anna"


def test_the_table_waits_without_a_curtain_and_can_take_a_seat_back(window):
    window.play(dealt("res-arcana", setup="draft"))
    game, seat = window.game, window.game.host.position.to_move
    window.show_phones()
    sheet = window.findChild(PhoneSheet)
    assert not game.curtain.isHidden()
    phone = Socket(window.phones.links()[seat]).join()
    assert game.curtain.isHidden() and "Waiting for" in words_on(game.prompt)
    assert game.table.view.table.players[seat].secrets is None
    sheet.cards[seat].button.click()
    assert phone.farewell() == 4001 and not game.curtain.isHidden()
    again = Socket(window.phones.links()[seat]).join()
    sheet.off.click()
    assert again.farewell() == 4003 and not game.curtain.isHidden()


def test_a_resumed_game_goes_on_from_the_phone(window):
    window.play(dealt("ra", 2))
    window.phones.turn_on()
    host = window.game.host
    host.play(host.position.to_move, host.match.legal_moves()[0])
    phone = Socket(window.phones.links()[host.position.to_move]).join()
    window.show_launcher()
    phone.wait(lambda: phone.screen["status"] == "idle")
    window.open_save(host.save_path)
    phone.wait(lambda: phone.screen.get("can_continue"))
    phone.tap("continue")
    phone.wait(lambda: moves_on(phone.screen))
    assert moves_on(phone.screen) == set(map(str, host.match.legal_moves()))


def test_with_no_network_the_sheet_says_so_and_nothing_listens(window, monkeypatch):
    monkeypatch.setattr(addresses, "local_addresses", list)
    window.show_launcher()
    window.show_phones()
    assert "on no network" in words_on(window.findChild(PhoneSheet))
    assert window.phones.party is None


def test_six_codes_fit_a_small_screen_whole(window):
    window.play(dealt("mystic-vale", 6, equinox="on"))
    window.show_phones()
    settle()
    sheet = window.findChild(PhoneSheet)
    cards = list(sheet.cards.values())
    assert len(cards) == 6 and sheet.width() <= 1280 and sheet.height() <= 650
    assert not cards[0].geometry().intersects(cards[1].geometry())
    assert not cards[0].code.geometry().intersects(cards[0].words.geometry())


def test_the_code_has_every_module_of_the_link(qapp):
    link = "http://127.0.0.1:8642/#" + "k" * 22
    wanted = [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=QUIET_ZONE)]
    image, size = qr_image(link, 170), len(wanted)
    step = image.width() // size
    dark = [
        [int(image.pixelColor(x * step, y * step).black() == 255) for x in range(size)]
        for y in range(size)
    ]
    assert step >= 4 and dark == wanted


def test_painting_waits_for_the_table_to_be_still_and_a_screen_does_not(window):
    moving, done = [True], []
    jobs = Jobs(window, lambda: moving[0])
    jobs.post(lambda: done.append("picture"), slow=True)
    jobs.post(lambda: done.append("screen"))
    until(lambda: done and jobs._waiting_since)
    assert done == ["screen"]
    moving[0] = False
    until(lambda: "picture" in done)


@pytest.mark.parametrize("flag", [["--phones"], ["--phones", "127.0.0.1:0"]])
def test_the_flag_prints_a_working_link_for_each_human(window, monkeypatch, capsys, flag):
    monkeypatch.setattr(startup, "main_window", lambda application, in_haste: window)
    monkeypatch.setattr(startup.CrashReporter, "install", lambda self: None)
    monkeypatch.setattr(startup.signal, "signal", lambda *_: None)
    monkeypatch.setattr(QApplication, "exec", lambda *_: 0)
    with pytest.raises(SystemExit) as ended:
        main(["play", "ra", "--seats", "human,human", *flag])
    printed = dict(line.split(": ") for line in capsys.readouterr().out.splitlines())
    assert (ended.value.code, list(printed)) == (0, ["Red", "Blue"])
    assert Socket(printed["Blue"]).join().screen["seat"] == 1


@pytest.mark.parametrize("text", ["127.0.0.1:port", "127.0.0.1:70000", "http://127.0.0.1", "a..b"])
def test_a_mistyped_address_is_named(capsys, text):
    with pytest.raises(SystemExit) as ended:
        main(["play", "ra", "--seats", "human,human", "--phones", text])
    assert ended.value.code == 2 and "ADDRESS:PORT" in capsys.readouterr().err
