import pytest

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.ui.boards.mystic_vale.centre import WAITING
from tests.ui.mouse import (
    assert_all_within_reach,
    assert_legible,
    play_by_mouse,
    play_scenarios_by_mouse,
    reason_given,
    table_with,
)

GAME = "mystic-vale"
VERBS = {
    "buy", "claim", "discard", "done", "finish", "guard", "leave", "pass", "push", "reserve",
    "decline", "replant", "resleeve", "sacrifice", "shift", "show", "spend", "trade", "use",
}  # fmt: skip


def legible_now_and_then(screen):
    if len(screen.host.match.history) % 8 == 0:
        assert_legible(screen)


def test_two_humans_play_a_whole_base_game_by_mouse(window, qtbot):
    match = tablewright.new_match(GAME, players=2, seed=5)
    verbs = play_by_mouse(
        window, qtbot, match, lambda m: bot_move(m, "normal"), legible_now_and_then
    )
    assert {"push", "buy", "claim"} <= verbs
    assert match.game.pool == 0


def test_six_play_equinox_with_totems_and_conclaves_by_mouse(window, qtbot):
    options = {"equinox": "on", "totems": "on", "conclaves": "random"}
    match = tablewright.new_match(GAME, players=6, seed=3, options=options)
    play_by_mouse(window, qtbot, match, lambda m: bot_move(m, "normal"), legible_now_and_then)
    assert match.game.pool == 0


def test_every_answer_to_every_kind_of_prompt_is_made_by_mouse(window, qtbot):
    assert play_scenarios_by_mouse(window, qtbot, GAME) == VERBS


def test_two_pushes_and_a_purchase_take_at_most_five_gestures(window, qtbot):
    own = {"field": ["FS", "blank", "FS", "FS"], "on-deck": "FS", "deck": ["FS", *["CL"] * 14]}
    given = {"seats": {0: own}, "commons": {"level-1": ["hawk-middle"]}}
    match, pilot = table_with(window, qtbot, GAME, given)
    for _ in range(2):
        pilot.drag(pilot.spot("on-deck"), pilot.spot("field"))
    pilot.press("Pass and harvest")
    pilot.drag(pilot.spot("hawk-middle"), pilot.spot("card-2"))
    pilot.press("End turn")
    assert match.to_move == 1
    assert match.game.seats[0].cards[1].layers == ("", "hawk-middle", "")


def test_a_field_of_fifteen_cards_is_legible_and_within_reach(window, qtbot):
    field = ["FS+hawk-middle+plow-bottom", "FS+ent-elder-middle", "blank"] * 5
    given = {"players": 6, "options": {"equinox": "on"}, "seats": {0: {"field": field}}}
    match, pilot = table_with(window, qtbot, GAME, given)
    for _ in ("planting", "harvest"):
        assert_all_within_reach(pilot)
        assert_legible(pilot.screen)
        pilot.get_ready()
        if Move("pass") in match.legal_moves():
            pilot.make(Move("pass"))
    assert any(move.verb == "buy" for move in match.legal_moves())


def test_a_rescue_is_offered_with_the_fatal_card_in_view(window, qtbot):
    own = {"field": ["peacekeeper-druid-top", "CL", "CL"], "deck": ["CL+hawk-middle", "FS"]}
    match, pilot = table_with(window, qtbot, GAME, {"seats": {0: own}})
    pilot.make(Move("push"))
    sprites = {sprite.name: sprite for sprite in pilot.table.dragger.hits.sprites}
    assert sprites["on-deck"].face.layers[1].name == "Hawk"
    assert "Cursed Land + Hawk would spoil you" in match.view(0).prompt
    assert_all_within_reach(pilot)
    assert_legible(pilot.screen)
    pilot.click(pilot.spot("card-1-top"))
    assert Move("pass") in match.legal_moves() and match.to_move == 0


def test_the_ents_guardian_goes_on_the_on_deck_card_with_a_click(window, qtbot):
    match, pilot = table_with(window, qtbot, GAME, {"seats": {0: {"vales": ["conclave-of-ents"]}}})
    pilot.make(Move("use", "conclave-of-ents"))
    pilot.make(Move("guard", "card-3"))
    assert match.game.seats[0].lent_guardians == (2,)


def test_the_waiting_commons_opens_on_a_click(window, qtbot):
    _, pilot = table_with(window, qtbot, GAME, {"players": 6, "options": {"equinox": "on"}})
    folded = next(s for s in pilot.table.dragger.hits.sprites if s.opens.startswith(WAITING))
    pilot.click(pilot.table.mapFromScene(folded.box.rect.center()))
    opened = [
        s for s in pilot.table.dragger.hits.sprites if s.key.startswith("opened-") and s.about
    ]
    assert len(opened) >= 9 + 8


@pytest.mark.parametrize(
    ("piece", "place", "reason"),
    [
        ("stag-middle", "card-1", "Stag costs 8 mana, and you have 2: 6 short"),
        ("fertile-soil-top", "card-1", "top slot already holds Cursed Land"),
        ("fertile-soil-top", "on-deck", "The on-deck card is not in your field"),
        ("world-tree", "home", "1 spirit short"),
        ("on-deck", "field", "you cannot push again"),
        ("token", "", "Your mana token is spent"),
    ],
)
def test_a_wrong_gesture_is_explained(window, qtbot, piece, place, reason):
    commons = {"level-3": ["stag-middle"], "vales-1": ["world-tree"]}
    given = {"seats": {0: {"field": ["CL", "FS", "hawk-middle"]}}, "commons": commons}
    _, pilot = table_with(window, qtbot, GAME, given)
    pilot.make(Move("pass"))
    assert reason in reason_given(pilot, piece, place)
