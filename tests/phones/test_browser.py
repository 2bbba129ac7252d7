"""Real Chromium at phone size, by touch, beside the real window."""

from msgspec import structs

from tablewright.bots import bot_move
from tests.phones.support import SIDEWAYS, cards_on, dealt, moves_on, safe_to_push, until


def play_on(browsers, done):
    """Each seat with a page moves there, and any other at the table."""
    host = browsers.host
    while not done(host.match):
        assert not host.curtained
        if host.pause:
            assert host.pause.looker is None
            browsers.window.game.carry_on()
        elif (seat := host.position.to_move) in browsers.pages:
            browsers.make(seat, bot_move(host.match, "easy"))
        else:
            host.play(seat, bot_move(host.match, "easy"))


def test_three_phones_play_a_whole_draft_game_of_res_arcana(browsers, window):
    window.play(dealt("res-arcana", seed=2, setup="draft"))
    pages, host = browsers.join(0, 1, 2), browsers.host
    pages[2].page.set_viewport_size(SIDEWAYS)
    while host.position.early:
        for seat in reversed([host.position.to_move, *host.position.early]):
            browsers.make(seat, min(moves_on(browsers.screen(seat))))
    assert host.position.moves == 21

    def over(match):
        secrets = [player.secrets for player in window.game.table.view.table.players]
        assert match.to_move is None or secrets == [None] * 3
        return match.to_move is None

    play_on(browsers, over)
    winner = host.position.seats[host.match.result.winners[0]].name
    for page in pages:
        page.wait_for(".score.won")
        assert winner in page.text(".score.won")
        own = f"http://127.0.0.1:{window.phones.party.port}/"
        assert all(url.removeprefix("blob:").startswith(own) for url in page.fetched)
    window.game.rematch_wanted.emit()
    for page in pages:
        page.wait_for("[data-status=act] .card.lit")


def test_three_phones_play_a_round_of_argent(browsers, window):
    window.play(dealt("argent", masks="on"))
    browsers.join(0, 1, 2)[1].page.set_viewport_size(SIDEWAYS)
    play_on(browsers, lambda match: match.game.round == 2)
    assert "Round 2" in browsers.screen(0)["stage"] == browsers.pages[0].text("#stage")


def test_one_phone_plays_turns_of_ra_and_then_of_mystic_vale(browsers, window):
    for game, verbs in (("ra", {"draw", "bid"}), ("mystic-vale", {"pass", "buy"})):
        window.play(dealt(game, 2))
        if not browsers.pages:
            browsers.join(0)

        def done(match, verbs=verbs):
            own = [entry.move.verb for entry in match.history if entry.seat == 0]
            return len(own) >= 10 and verbs <= set(own)

        play_on(browsers, done)


def test_a_card_is_painted_and_read_and_names_stay_text(browsers, window):
    match = dealt("res-arcana", setup="draft")
    name = "<img src=x><b>&amp;"
    seat = match.to_move
    match.seats[seat] = structs.replace(match.seats[seat], name=name)
    window.play(match)
    (page,) = browsers.join(seat)
    card = cards_on(browsers.screen(seat))[0]
    page.touch(".card")
    page.wait_for("#sheet .face img[src]")
    until(lambda: page.page.evaluate("document.querySelector('.face img').naturalWidth") > 400)
    assert all(line in page.text("#sheet") for line in (card["title"], *card["lines"]))
    page.touch(".back")
    page.touch("[data-tab=log]")
    assert page.text("#who") == name and name in page.text("#shelves")
    assert not page.has("img[src=x]")
    assert page.page.evaluate("shelves.scrollWidth") == 360


def test_a_phone_mends_its_line_moves_once_on_a_double_tap_and_can_be_sent_away(browsers, window):
    window.play(safe_to_push())
    host, party = browsers.host, window.phones.party
    (page,) = browsers.join(seat := host.position.to_move)
    page.page.evaluate("performance.now = () => 1e12")
    spot = page.spot('[data-move="push"]')
    page.page.touchscreen.tap(*spot)
    until(lambda: host.position.moves)
    browsers.screen(seat)
    page.page.touchscreen.tap(*page.spot('[data-move="push"]'))

    def cut():
        for phone in party._server._phones[party.clients[seat].key]:
            phone.connection.transport.abort()

    party._server._loop.call_soon_threadsafe(cut)
    assert host.position.moves == 1
    host.play(seat, next(move for move in host.match.legal_moves() if move.verb == "pass"))
    prompt = browsers.screen(seat)["prompt"]
    assert (host.position.moves, page.text("#task")) == (2, prompt)
    page.page.reload()
    page.wait_for("body[data-turn]")
    assert page.text("#task") == prompt
    party.take_back(seat)
    page.wait_for("[data-status=idle]")
    assert page.text("#headline") == "This link is not in use" and not page.has(".card")
