import random

import pytest
from msgspec import structs

import tablewright
from tablewright import Move
from tablewright.ui.boards import THEMES
from tablewright.ui.boards.ra.faces import GOLD, FigureFace, TileFace
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.staging.beats import Moment
from tablewright.ui.table.board import Sprite
from tests.ui.mouse import assert_legible, hover, menu_entry, painted, play_by_mouse, sit_down
from tests.ui.ra_table import ANNA, BEN, made, ra
from tests.ui.staging.watching import staged_table, steps

TWO_HANDS = {0: {"suns": [8, 4]}, 1: {"suns": [6, 3]}}
WEIGHTS = {"draw": 8, "pass": 8}


@pytest.mark.parametrize(("players", "seed"), [(2, 3), (5, 1)])
def test_a_whole_game_by_mouse(window, qtbot, players, seed):
    chooser = random.Random(seed)

    def choose(match):
        moves = match.legal_moves()
        return chooser.choices(moves, [WEIGHTS.get(move.verb, 1) for move in moves])[0]

    match = tablewright.new_match("ra", players=players, seed=seed)
    verbs = play_by_mouse(window, qtbot, match, choose, assert_legible)
    assert verbs >= {"draw", "invoke", "bid", "pass", "god"}


@pytest.mark.parametrize("drag", [True, False])
def test_gods_take_a_disaster_and_its_victims_go_to_the_box(window, qtbot, drag):
    tiles = {"god": 2, "sphinx": 1, "temple": 1, "obelisk": 2}
    match = ra(lot=["earthquake", "gold"], seats={0: {"tiles": tiles}})
    pilot = sit_down(window, qtbot, match)
    for move in ("god earthquake", "done", "discard temple", "discard obelisk"):
        assert_legible(pilot.screen)
        pilot.make(Move.parse(move), drag)
    assert match.game.seats[0].tiles == {"god": 1, "sphinx": 1, "obelisk": 1}


@pytest.mark.parametrize(
    ("piece", "place", "reason"),
    [
        ("sun-9", "board", "There is no auction yet."),
        ("gods", "lot:god", "A god cannot take another god."),
        ("own:nile", "box", "Your tiles score where they lie."),
        ("bag", "lot", "All 8 spaces of the lot are full."),
    ],
)
def test_a_wrong_drop_gets_its_own_reason(window, qtbot, piece, place, reason):
    match = ra(lot=["god", *["nile"] * 7], seats={0: {"tiles": {"god": 1, "nile": 1}}})
    pilot = sit_down(window, qtbot, match)
    pilot.drag(pilot.spot(piece), pilot.spot(place))
    assert pilot.table.bubble.reason.text().startswith(reason) and made(match) == []


def test_an_auction_shows_who_passed_who_bids_and_who_is_to_come(window, qtbot):
    seats = [ANNA, BEN, structs.replace(BEN, name="Cy", colour="green")]
    pilot = sit_down(window, qtbot, ra(seats, ["invoke", "pass"], lot=["gold"]))
    sprites = pilot.table.dragger.hits.by_key
    words = [sprites[f"seat-{seat}-status"].face.text for seat in range(3)]
    assert words == ["Yet to bid", "Passed", "Bids now"]


def test_an_epoch_ends_on_a_score_sheet(window, qtbot):
    match = ra(bag=["ra"], ra_track=5, seats={0: {"tiles": {"gold": 2, "pharaoh": 1}}})
    pilot = sit_down(window, qtbot, match)
    pilot.make(Move("draw"))
    rows = dict(pilot.table.dragger.hits.by_key["opened-sheet"].face.rows)
    assert (rows["Gold"], rows["Pharaohs"]) == (("+6", "0"), ("+5", "−2"))
    assert rows["Fame"] == ("16", "3")
    assert pilot.screen.prompt.stage.text() == "Epoch 1 of 3"
    pilot.press("Continue")
    assert pilot.screen.prompt.stage.text() == "Epoch 2 of 3"
    assert "opened-sheet" not in pilot.table.dragger.hits.by_key and pilot.screen.host.humans_turn


def test_fame_can_be_kept_hidden(window, qtbot):
    pilot = sit_down(window, qtbot, ra(seats={1: {"fame": 37}}))
    assert "37" in repr(pilot.table.dragger.hits.sprites).split("'")
    menu_entry(window, "Hide fame until the end").trigger()
    assert "37" not in repr(pilot.table.dragger.hits.sprites).split("'")


def test_hidden_fame_blanks_the_spent_suns(window, qtbot):
    pilot = sit_down(window, qtbot, ra(seats={1: {"suns": [15], "spent": [14]}}))
    assert "SunFace(number=14" in repr(pilot.table.dragger.hits.sprites)
    menu_entry(window, "Hide fame until the end").trigger()
    shown = repr(pilot.table.dragger.hits.sprites)
    assert "SunFace(number=14" not in shown and "Sun 14" not in shown


def test_each_seat_shows_what_the_lot_would_add(window, qtbot):
    match = ra(lot=["gold", "flood", "sphinx"], seats={1: {"tiles": {"nile": 2}}})
    sprites = sit_down(window, qtbot, match).table.dragger.hits.by_key
    assert [sprites[f"seat-{seat}-lot"].face.text for seat in (0, 1)] == [
        "Lot: +4 now, +1 at the end",
        "Lot: +6 now, +1 at the end",
    ]


def test_suns_that_are_too_low_are_dimmed(window, qtbot):
    match = ra(moves=["invoke", "bid sun-6"], lot=["gold"], seats=TWO_HANDS)
    sprites = sit_down(window, qtbot, match).table.dragger.hits.by_key
    assert [sprites[f"sun-{sun}"].dim for sun in (8, 4)] == [False, True]


def test_the_bags_preview_leaves_the_lot_in_view(window, qtbot):
    pilot = sit_down(window, qtbot, ra(lot=["gold"] * 3 + ["nile"] * 4))
    table = pilot.table
    hover(table.viewport(), pilot.spot("bag"))
    qtbot.waitUntil(table.preview.isVisible)
    (lot,) = table.dragger.hits.named("lot")
    assert not table.preview.geometry().intersects(table.to_window(lot.box))


def last_ra(window, qtbot, hide_fame):
    """Anna draws the epoch's last Ra; returns the driver and the beats that were shown."""
    seats = [ANNA, structs.replace(BEN, controller="easy")]
    match = ra(seats, bag=["ra"], ra_track=5, seats={1: {"tiles": {"gold": 4, "art": 1}}})
    match.display["hide-fame"] = hide_fame
    pilot = staged_table(window, qtbot, match)
    pilot.screen.press(Move("draw"))
    return pilot, list(steps(pilot.screen))


def test_the_score_sheet_leaves_the_tiles_that_scored_in_view(window, qtbot):
    pilot, _ = last_ra(window, qtbot, "off")
    hits = pilot.table.dragger.hits
    assert "opened-sheet" in hits.by_key and hits.uncovered([hits.by_key["seat-1-gold-0"]])
    pilot.press("Continue")
    assert "seat-1-gold-0" not in pilot.table.dragger.hits.by_key


@pytest.mark.parametrize("hide_fame", ["on", "off"])
def test_hidden_fame_is_not_in_the_beats_or_on_the_sheet(window, qtbot, hide_fame):
    pilot, beats = last_ra(window, qtbot, hide_fame)
    told = repr([structs.replace(beat, table=None) for beat in beats if beat])
    sheet = repr(pilot.table.dragger.hits.by_key["opened-sheet"].face.rows)
    assert ["+12" in told, "+12" in sheet] == [hide_fame == "off"] * 2


def test_a_won_lot_leaves_the_bid_in_view_and_no_seat_to_play(window, qtbot):
    lot, seats = ["nile", "funeral", "nile"], {0: {"tiles": {"pharaoh": 1}}}
    match = ra(moves=["invoke", "bid sun-6"], lot=lot, turn=1, seats=seats)
    screen = staged_table(window, qtbot, match).screen
    screen.host.play(1, Move("pass"))
    moments = {}
    for beat in steps(screen):
        if isinstance(beat, Moment):
            moments[beat.title] = beat
            faces = repr([item.sprite.face for item in screen.table.table.placed.values()])
            assert "To play" not in faces
    won = moments["Anna wins the lot"]
    assert "Funeral!" in moments and "sun-6" in won.spots
    assert won.caption == "Anna pays the 6 and wins Nile ×2, Funeral and sun 1."


def test_invoking_shows_the_figure_and_no_ra_tile(window, qtbot):
    screen = staged_table(window, qtbot, ra(lot=["gold"])).screen
    screen.host.play(0, Move("invoke"))
    shown = {type(picture.face) for beat in steps(screen) for picture in beat.pictures}
    assert shown == {FigureFace}


def test_marks_keep_off_the_captions(window, qtbot):
    seats = [ANNA, structs.replace(BEN, controller="easy")]
    screen = staged_table(window, qtbot, ra(seats, bag=["ra"], turn=1)).screen
    screen.host.play(1, Move("draw"))
    list(steps(screen))
    pin, caption = screen.staging.marks.pins["ra-0"], screen.table.table.placed["track-caption"]
    assert pin.pose.y - pin.pose.w / 2 >= caption.sprite.box.bottom - 1


def test_a_status_does_not_look_like_a_button(window, qtbot):
    chip = sit_down(window, qtbot, ra(turn=0)).table.dragger.hits.by_key["seat-0-status"].face
    assert (chip.text, chip.edge) == ("To play", GOLD) and chip.fill != GOLD


def test_a_stacks_count_leaves_its_name_clear(qapp, lines_written):
    tile = ra().game.components.tiles["pharaoh"]
    painted(Sprite("stack", Box(0, 0, 64, 64), TileFace(tile, 3)), THEMES["ra"])
    assert lines_written["3"].cy < lines_written["Pharaoh"].y - 6


@pytest.fixture
def lines_written(monkeypatch):
    """Where each line was written."""
    spots = {}
    monkeypatch.setattr(
        Ink, "write_line", lambda _, line, font, spot, *rest: spots.update({line: spot})
    )
    return spots
