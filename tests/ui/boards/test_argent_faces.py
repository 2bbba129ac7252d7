"""What Argent's faces say, in the least room that they ever get."""

from itertools import combinations

import pytest
from msgspec import structs

import tablewright
from tablewright.engine.icon_text import parts_of
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.boards.argent.faces.books import BookFace, worded_width
from tablewright.ui.boards.argent.faces.rooms import RoomFace
from tablewright.ui.boards.argent.faces.short_forms import short_forms
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import Frame
from tests.test_scenarios import arranged
from tests.ui import text_audit as audit

LEAST = Box(0, 0, 1280, 578)


def laid(players=5, room=LEAST, **options):
    match = tablewright.new_match("argent", players, 3, options)
    while match.game.phase != "errands":
        match.play(match.legal_moves()[0])
    board = board_for("argent", match.game.components)
    return board, list(board.layout(match.view(0), Frame(room, 0)))


def written(face, box):
    with audit.auditing(THEMES["argent"], box.inset(-10)) as ink:
        face.paint(ink, box)
    return " ".join(word.text for word in ink.written).lower(), ink.faults()


@pytest.mark.parametrize("players", [3, 5])
def test_every_card_on_offer_says_what_it_does(qapp, players):
    board, sprites = laid(players, masks="on")
    box, faults = board.components, []
    common = {id: book for id, book in box.books.items() if book.kind == "common"}
    bells = {id: bell for id, bell in box.bells.items() if any(s.name == id for s in sprites)}
    for cards in (common, box.vault, box.supporters, box.masks, bells):
        spots = [s.box for s in sprites if s.name.removeprefix("offer:") in cards]
        least = min(spots, key=lambda spot: spot.w * spot.h)
        for card in cards.values():
            if cards is box.masks:
                wordings = [card.instant_wording(), card.passive_wording()]
            else:
                wordings = [(card.levels[0] if cards is common else card).wording()]
            spot = next(s.box for s in sprites if s.name == card.id) if cards is bells else least
            text, found = written(board.face_of(card).face, spot)
            words = " ".join(p for w in wordings for p in w.parts if isinstance(p, str)).lower()
            faults += [(card.id, spot.w, spot.h, fault) for fault in found]
            faults += [(card.id, word) for word in card.name.lower().split() if word not in text]
            # In the least room a price may stand without "pay".
            faults += [(card.id, word) for word in words.split() if word not in f"{text} pay"]
    assert faults == []


def test_every_room_is_whole_in_the_narrowest_tile_that_it_can_get(qapp):
    faults, seen = [], set()
    for seed in range(40):
        options = {"layout": "random", "rooms": "mixed"}
        match = tablewright.new_match("argent", 5, seed, options)
        board = board_for("argent", match.game.components)
        for sprite in board.layout(match.view(0), Frame(LEAST, 0)):
            if isinstance(sprite.face, RoomFace):
                if (key := (sprite.face.room.id, sprite.box.w // 8)) not in seen:
                    faults += [(key, fault) for fault in written(sprite.face, sprite.box)[1]]
                seen.add(key)
    assert faults == [] and {side for side, _ in seen} == set(board.components.rooms)


def test_short_forms_are_words_and_not_algebra(qapp):
    box = laid()[0].components
    worded = [*box.usables.values(), *box.powers.values(), *box.bells.values()]
    worded += [slot for room in box.rooms.values() for slot in room.slots + room.track]
    texts = [one.wording().short for one in worded]
    texts += [m.instant_wording().short + m.passive_wording().short for m in box.masks.values()]
    assert [text for text in texts if set(text) & set("→×−/=()")] == []


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_a_rivals_cards_never_shrink_as_the_window_grows(qapp, players):
    heights = []
    for w, h in ((1280, 578), (1366, 696), (1620, 1008), (1920, 1008), (2560, 1368)):
        scale = min(w / 1280, h / 570)
        sprites = laid(players, Box(0, 0, w / scale, h / scale))[1]
        heights.append(scale * next(s.box.h for s in sprites if s.kin and "seat-1" in s.key))
    assert heights == sorted(heights)


def test_rivals_show_int_and_wis_whole(qapp):
    faces = {sprite.key: sprite.face for sprite in laid()[1]}
    assert structs.astuple(faces["seat-1-int"]) == ("int", 2, 2)
    assert structs.astuple(faces["seat-1-wis"]) == ("wis", 2, 2)


def test_the_narrowest_book_has_its_whole_name_and_leaves_no_clause_out(qapp):
    books = laid()[0].components.books
    for book in (book for book in books.values() if book.department):
        text, faults = written(BookFace(book, (1, 1, 1)), Box(0, 0, 114, 104))
        assert [word for word in book.name.lower().split() if word not in text] == faults == []
        assert "and more" not in text
    starcall = books["master-book-of-starcalling"].levels[0].wording().icon_text
    assert list(short_forms(starcall))[-1] == "One room: may wound, banish, move within"


def test_every_spell_of_an_owned_book_says_what_it_does(qapp):
    board, sprites = laid()
    owned = next(s for s in sprites if isinstance(s.face, BookFace) and s.name.startswith("own:"))
    for book in board.components.books.values():
        box = owned.box.cut_left(worded_width(book, owned.box.h, 114, 168))[0]
        text, faults = written(BookFace(book, (1, 1, 1)), box)
        for level in book.levels:
            forms = map(parts_of, short_forms(level.wording().icon_text))
            told = (" ".join(p for p in form if isinstance(p, str)).lower() for form in forms)
            assert any(all(word in text for word in form.split()) for form in told), level.id
        assert faults == []


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("count", [6, 14, 30])
def test_a_rivals_cards_never_overlap_and_those_left_out_are_counted(qapp, players, count):
    held = list(laid()[0].components.supporters)[:count]
    match = arranged("argent", {"players": players, "seats": {1: {"cards": held}}})
    view = match.view(0)
    bots = (structs.replace(seat, controller="easy") for seat in view.seats[1:])
    view = structs.replace(view, seats=(view.seats[0], *bots))
    sprites = list(board_for("argent", match.game.components).layout(view, Frame(LEAST, 0)))
    cards = [s.box.rect for s in sprites if s.kin and s.key.startswith("seat-1-")]
    assert not any(one.intersects(other) for one, other in combinations(cards, 2))
    folded = sum(int(s.face.text) for s in sprites if s.key == "seat-1-more")
    assert len(cards) + folded == count + len(view.table.players[1].books)
