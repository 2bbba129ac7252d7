import pytest
from msgspec import structs
from PySide6.QtCore import QPoint

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.engine.seats import Seat
from tablewright.host.position import Position
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.boards.res_arcana.beats import ResArcanaDirector
from tablewright.ui.painting.geometry import Box
from tablewright.ui.staging.faces import banner
from tablewright.ui.table.board import LEAST_HEIGHT, Frame, Sprite
from tests.test_scenarios import arranged
from tests.ui.keys import Key, Typist, press
from tests.ui.mouse import (
    assert_all_within_reach,
    assert_legible,
    painted,
    play_by_mouse,
    play_scenarios_by_mouse,
    reason_given,
    sit_down,
    table_with,
)

GAME = "res-arcana"
SETUP_VERBS = {"draft", "keep"}
VERBS = SETUP_VERBS | {
    "accept", "choose", "claim", "collect", "count", "decline", "destroy", "discard", "done",
    "escape", "gain", "leave", "pass", "pay", "peek", "place", "react", "store", "straighten",
    "suffer", "take", "top", "turn", "upkeep", "use",
}  # fmt: skip
ARTIFACTS = [
    "athanor", "corrupt-altar", "philosophers-stone", "sacrificial-dagger", "hawk", "windup-man",
    "jeweled-statuette", "chalice-of-life",
]  # fmt: skip
FULLEST = {
    "players": 4,
    "me": {
        "board": [
            "alchemist",
            "transmutation",
            "catacombs-of-the-dead",
            "sacrificial-pit",
            *ARTIFACTS,
            "colossus",
            "oracle",
            "golden-statue",
        ],
        "pool": "14E 12L 23C 10D 11G",
    },
    "rival": {
        "board": ["witch", "alchemy", "fire-dragon", "prism", "vault", "treant", "crypt", "mermaid"]
    },
    "places": ["sorcerers-bestiary", "alchemists-tower", "coral-castle"],
    "stored": {"windup-man": "3E 5L 3C 3D 7G", "athanor": "8E", "catacombs-of-the-dead": "4D"},
}
LARGEST_HAND = {
    "me": {"board": ["artificer", "research"], "hand": ARTIFACTS, "pool": "4E 4L 4C 4D 4G"},
    "places": [
        "catacombs-of-the-dead",
        "sunken-reef",
        "cursed-forge",
        "dragons-lair",
        "alchemists-tower",
    ],
}


def test_two_humans_play_a_whole_game_by_mouse(window, qtbot):
    match = tablewright.new_match(GAME, players=2, seed=5)

    def now_and_then(screen):
        if len(match.history) % 6 == 0:
            assert_legible(screen)

    verbs = play_by_mouse(window, qtbot, match, lambda m: bot_move(m, "normal"), now_and_then)
    assert max(match.result.scores) >= 10
    assert {"keep", "take", "place", "claim", "discard", "use", "gain", "pay", "pass"} <= verbs


@pytest.mark.parametrize("options", [{}, {"draft-pass": "left", "newcomers": "1"}])
def test_a_draft_by_mouse(window, qtbot, options):
    match = tablewright.new_match(GAME, players=3, seed=2, options={"setup": "draft", **options})
    drafters = 2 if options else 3
    verbs = play_by_mouse(window, qtbot, match, at_prompt=assert_legible, moves=7 * drafters + 3)
    assert verbs == SETUP_VERBS | {"take"}
    assert match.game.round == 1
    assert [len(player.hand + player.deck) for player in match.game.seats] == [8, 8, 8]


def test_every_answer_to_every_kind_of_prompt_is_made_by_mouse(window, qtbot):
    assert play_scenarios_by_mouse(window, qtbot, GAME) == VERBS - SETUP_VERBS


@pytest.mark.parametrize(
    ("given", "move"),
    [(FULLEST, "use philosophers-stone 1"), (LARGEST_HAND, "place corrupt-altar")],
    ids=["fullest tableau", "largest hand"],
)
def test_the_fullest_tables_are_legible_and_within_reach(window, qtbot, given, move):
    _, pilot = table_with(window, qtbot, GAME, given)
    for _ in ("the action", "its payment"):
        assert_all_within_reach(pilot)
        assert_legible(pilot.screen)
        if Move.parse(move) in pilot.screen.host.match.legal_moves():
            pilot.make(Move.parse(move))
    assert pilot.table.view.table.picker


@pytest.mark.parametrize("width", [92, 106, 128])
def test_every_card_is_legible_at_every_width_that_it_is_used_at(qapp, width):
    components = tablewright.new_match(GAME, players=2).game.components
    board = board_for(GAME, components)
    for card in components.cards.values():
        ink = painted(Sprite("", Box(0, 0, width, 138), board.face_of(card).face), THEMES[GAME])
        assert (ink.cut_short, [text for text, size in ink.sizes if size < 11]) == ([], []), card.id
    for face, meaning in board.icon_key():
        assert painted(Sprite("", Box(0, 0, 32, 32), face), THEMES[GAME]).cut_short == [], meaning


def test_a_payment_with_one_way_is_one_drag(window, qtbot):
    given = {"me": {"hand": ["treant"], "pool": "3E 3L 1G"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    pilot.drag(pilot.spot("treant"), pilot.spot("area"))
    assert (match.game.seats[0].pool, match.to_move) == ((1, 0, 0, 0, 1), 1)


def test_a_picker_comes_filled_and_cancel_takes_the_whole_action_back(window, qtbot):
    given = {"me": {"hand": ["tree-of-life"], "pool": "2E 1L 1C 1G"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    before = match.game.copy()
    pilot.drag(pilot.spot("tree-of-life"), pilot.spot("area"))
    suggested = pilot.table.view.table.picker.suggested
    assert (sum(suggested), suggested[1], suggested[4]) == (3, 1, 0)
    pilot.click(pilot.spot("pool:gold"))
    pilot.press("Cancel")
    assert (match.game, match.history) == (before, [])
    pilot.drag(pilot.spot("tree-of-life"), pilot.spot("area"))
    pilot.click(pilot.spot("proposal"))
    assert (match.game.seats[0].board, sum(match.game.seats[0].pool)) == (("tree-of-life",), 2)


def test_points_are_not_taken_off_a_place_without_a_warning(window, qtbot):
    given = {"at": "collect", "me": {"board": ["sacred-grove"]}, "stored": {"sacred-grove": "2L"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    pilot.click(pilot.spot("sacred-grove"))
    assert match.history == []
    assert [button.text() for _, button in pilot.table.choices.buttons] == [
        "Take 2 Life off Sacred Grove, losing 2 VP"
    ]


@pytest.mark.parametrize(
    ("piece", "place", "reason"),
    [
        ("treant", "area", "Treant costs 2 Elan and 3 Life. You lack 1 Elan and 3 Life."),
        ("coral-castle", "area", "You lack 4 Elan, 5 Life and 5 Calm."),
        ("monument-deck", "", "A monument costs 4 Gold. You lack 4 Gold."),
        ("jeweled-statuette:1", "", "Jeweled Statuette is turned"),
        ("hawk:2", "", "Hawk cannot be used: you lack 2 Calm."),
        ("healer", "", "That is a react"),
    ],
)
def test_a_wrong_gesture_is_explained(window, qtbot, piece, place, reason):
    me = {"board": ["healer", "hawk"], "turned": ["jeweled-statuette"], "hand": ["treant"]}
    given = {"me": {**me, "pool": "1E"}, "places": ["coral-castle"]}
    match, pilot = table_with(window, qtbot, GAME, given)
    if place:
        pilot.drag(pilot.spot(piece), pilot.spot(place) + QPoint(400, 0))
    else:
        pilot.click(pilot.spot(piece))
    assert match.history == []
    assert pilot.table.bubble.isVisible() and reason in pilot.table.bubble.refusal.reason


def sprite(pilot, key):
    return pilot.table.dragger.hits.by_key[key]


def test_every_seat_shows_its_income(window, qtbot):
    given = {"me": {"board": ["duelist", "calm-elan"]}, "rival": {"board": ["elemental-spring"]}}
    _, pilot = table_with(window, qtbot, GAME, given)
    assert [sprite(pilot, f"seat-{seat}-income").about.lines for seat in (0, 1)] == [
        ("Collected at the start of a round: 1 Elan and 1 Elan or Calm.",),
        ("Collected at the start of a round: 1 Elan, 1 Life and 1 Calm.",),
    ]


def test_a_useless_power_does_not_glow_and_warns_first(window, qtbot):
    given = {"me": {"board": ["research", "duelist"], "deck": [], "pool": "1D"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    glowing = {piece.key for piece in pilot.table.dragger.hits.worth_moving}
    assert "duelist" in glowing and "research" not in glowing
    pilot.click(pilot.spot("research"))
    assert match.history == []
    assert [use.move for use, _ in pilot.table.choices.buttons] == [Move.parse("use research 1")]


def test_passing_with_a_claim_in_reach_says_so(window, qtbot):
    _, pilot = table_with(window, qtbot, GAME, {"me": {"pool": "4G"}, "places": []})
    assert "You could still claim a monument." in pilot.screen.prompt.warning.text()


def test_one_picked_essence_is_put_back_and_the_later_ones_stay(window, qtbot):
    given = {"me": {"board": ["alchemy"], "pool": "3E 3L 3C"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    for move in ("use alchemy 1", "pay elan", "pay life", "pay calm"):
        pilot.make(Move.parse(move), drag=False)
    pilot.click(pilot.spot("put-back:elan"))
    assert pilot.table.view.table.picker.chosen == (0, 1, 1, 0, 0)
    assert [str(entry.move) for entry in match.history] == ["use alchemy 1", "pay life", "pay calm"]
    assert not pilot.screen.host.privacy.covered and not match.notes


def test_a_picked_essence_is_put_back_by_keys(window, qtbot):
    match, pilot = table_with(window, qtbot, GAME, {"me": {"board": ["alchemy"], "pool": "3E 3L"}})
    for move in ("use alchemy 1", "pay elan"):
        pilot.make(Move.parse(move), drag=False)
    assert Typist(pilot.screen).go_to(lambda sprite: sprite.key == "put-back:elan")
    assert pilot.table.caption.text() == "Enter: put one back"
    press(Key.Key_Return)
    assert [str(entry.move) for entry in match.history] == ["use alchemy 1"]


def test_a_kept_mage_stays_in_its_owners_sight_until_the_reveal(qapp):
    match = tablewright.new_match(GAME, players=2, seed=1)
    seat, keep = match.to_move, match.legal_moves()[0]
    match.play(keep)
    board, frame = board_for(GAME, match.game.components), Frame(Box(0, 0, 1280, 570), seat)
    for covered in (False, True):
        keys = {sprite.key for sprite in board.layout(match.view(seat, covered), frame)}
        assert (keep.piece in keys) != covered


def test_the_last_item_swap_lies_on_the_table_before_the_victory_check(qapp):
    match = arranged(GAME, {"me": {"board": ["research"]}, "rival": {"passed": True}})
    before = Position(match).seen_by(None)
    match.play("pass alchemy")
    director = ResArcanaDirector(board_for(GAME, match.game.components))
    beats = director.beats(before, Position(match).seen_by(None))
    check = [getattr(beat, "title", "") for beat in beats].index("Victory check")
    [table] = [beat.table for beat in beats[:check] if beat.table]
    assert {"alchemy", "research"} & {held.card for held in table.players[0].board} == {"alchemy"}
    assert {"alchemy", "research"} & set(table.items) == {"research"} and table.players[0].passed


def test_the_seers_cards_and_buttons_hold_still(window, qtbot):
    deck = ["hawk", "treant", "vault"]
    _, pilot = table_with(window, qtbot, GAME, {"me": {"board": ["seer"], "deck": deck}})
    for move in ("use seer 1", "peek deck"):
        pilot.make(Move.parse(move))
        pilot.get_ready()

    def places():
        (keep,) = (b for b in pilot.screen.prompt.buttons if b.text() == "Keep this order")
        return keep.mapTo(window, QPoint()), [sprite(pilot, card).box for card in deck]

    before = places()
    pilot.make(Move("top", "vault"))
    assert pilot.table.view.table.spread.cards[0] == "vault" and places() == before


def test_cards_in_play_stay_where_they_are_when_another_arrives(window, qtbot):
    given = {"me": {"board": ["duelist", "colossus"], "hand": ["treant"], "pool": "3E 3L"}}
    match, pilot = table_with(window, qtbot, GAME, given)
    frame = Frame(pilot.table.room, 0)

    def places():
        lying = {one.key: one.box for one in pilot.screen.board.layout(match.view(0), frame)}
        return lying["duelist"], lying["colossus"]

    before = places()
    pilot.make(Move("place", "treant"))
    assert places() == before


def test_the_discovery_sets_lie_open_as_cards_and_any_card_chooses_its_set(window, qtbot):
    options = {"setup": "discovery", "sets": "chosen"}
    match = tablewright.new_match(GAME, players=2, seed=1, options=options)
    pilot = sit_down(window, qtbot, match)
    pilot.get_ready()
    hand = match.game.components.hands_by_mage["seer"]
    assert [sprite(pilot, card).face.card.id for card in hand] == list(hand)
    pilot.click(pilot.table.mapFromScene(sprite(pilot, hand[-1]).box.rect.center()))
    assert match.history[0].move == Move("choose", "seer")


def test_a_second_suggested_payment_says_how_it_differs(window, qtbot):
    given = {"me": {"hand": ["vault", "mermaid", "earth-dragon"], "pool": "2E 1L 2C 1D 1G"}}
    _, pilot = table_with(window, qtbot, GAME, given)
    pilot.make(Move("place", "vault"))
    view, board = pilot.table.view, pilot.screen.board
    assert board.gesture(view, Move("accept", "for-hand")).piece == "proposal"
    assert "suits your hand" in board.gesture(view, Move("accept")).warning


def test_a_card_that_is_taken_back_returns_to_its_place_in_the_hand(window, qtbot):
    given = {"me": {"hand": ["hawk", "mermaid", "vault"]}}
    match, pilot = table_with(window, qtbot, GAME, given)
    for move in ("discard hawk", "gain gold", "pass"):
        pilot.make(Move.parse(move))
        pilot.get_ready()
    pilot.make(next(move for move in match.legal_moves() if move.verb == "take"))
    pilot.get_ready()
    before = pilot.table.dragger.hits.by_key["vault"].box
    pilot.make(Move("discard", "vault"))
    pilot.press("Cancel")
    assert pilot.table.dragger.hits.by_key["vault"].box == before


def test_a_rivals_few_cards_are_named_in_a_small_window(qapp):
    match = arranged(GAME, {"players": 3, "rival": {"board": ["witch", "alchemy", "fire-dragon"]}})
    seats = [Seat("Anna", "red"), Seat("Ben", "blue", "easy"), Seat("Cy", "green", "easy")]
    view = structs.replace(match.view(0), seats=tuple(seats))
    frame = Frame(Box(0, 0, 1280, LEAST_HEIGHT + 40), 0)
    sprites = {s.key: s for s in board_for(GAME, match.game.components).layout(view, frame)}
    witch = sprites["seat-1-witch"]
    assert "Witch" in dict(painted(witch, THEMES[GAME]).sizes) and witch.pin[1] > 0.5


def test_the_victory_check_keeps_names_and_points_apart(qapp):
    match = arranged(GAME, {"me": {"board": ["witch", "research"]}})
    before = None
    while not before or not any(e.kind == "victory-check" for e in match.history[-1].events):
        before, moves = Position(match), match.legal_moves()
        match.play(Move("pass") if Move("pass") in moves else moves[0])
    director = ResArcanaDirector(board_for(GAME, match.game.components))
    beats = director.beats(before.seen_by(None), Position(match, before).seen_by(None))
    check = next(beat for beat in beats if beat.caption.startswith("Victory check"))
    words = " ".join(banner(check.title, check.caption, (), False)[0].face.lines)
    assert words.startswith(f"{match.seats[0].name} has 1, ")


def test_a_discount_is_not_promised_on_gold(window, qtbot):
    own = {"board": ["artificer", "research"], "hand": ["dragon-egg", "athanor"], "pool": "1E"}
    _, pilot = table_with(window, qtbot, GAME, {"me": own})
    sprites = pilot.table.dragger.hits.by_key
    assert sprites["athanor-badge"].face.text == "−1" and "dragon-egg-badge" not in sprites
    assert reason_given(pilot, "dragon-egg", "area") == (
        "Dragon Egg costs 1 Gold. You lack 1 Gold, and no discount removes Gold."
    )


def test_the_first_hand_lies_side_by_side_after_a_draft():
    match = tablewright.new_match(GAME, players=2, seed=5, options={"setup": "draft"})
    board, frame = board_for(GAME, match.game.components), Frame(Box(0, 0, 1280, 570), 0)
    while not match.game.seats[0].hand:
        list(board.layout(match.view(0), frame))
        match.play(match.legal_moves()[0])

    def hand(board):
        return [s.box for s in board.layout(match.view(0), frame) if s.kin == "hand"]

    assert hand(board) == hand(board_for(GAME, match.game.components)) != []
