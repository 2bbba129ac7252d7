from unittest.mock import patch

import pytest
from msgspec import structs

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.games.mystic_vale.designs import Layer, Totem
from tablewright.games.mystic_vale.notation import CARDS
from tablewright.ui.boards import THEMES, board_for
from tablewright.ui.boards.mystic_vale.briefs import briefs, sign_of, terse
from tablewright.ui.boards.mystic_vale.centre import WAITING
from tablewright.ui.boards.mystic_vale.faces import Band, OverlayFace
from tablewright.ui.boards.mystic_vale.symbols import SYMBOLS, TEXT, Dial
from tablewright.ui.boards.mystic_vale.tiles import Tile, reserved_width, worded_width
from tablewright.ui.painting.geometry import Box
from tablewright.ui.staging.beats import SIDE_TABLE
from tablewright.ui.table.board import Frame, Sprite
from tests.ui.mouse import (
    assert_all_within_reach,
    assert_legible,
    painted,
    play_by_mouse,
    play_scenarios_by_mouse,
    reason_given,
    table_with,
)
from tests.ui.staging.watching import recorded
from tests.ui.text_audit import fullest_views, sprite_faults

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


def test_dragging_an_advancement_while_planting_passes_and_buys(window, qtbot):
    given = {"seats": {0: {"field": ["FS", "blank", "FS"]}}}
    match, pilot = table_with(window, qtbot, GAME, given)
    pilot.click(pilot.spot("fertile-soil-middle"))
    pilot.table.break_off()
    assert not match.history
    pilot.drag(pilot.spot("fertile-soil-middle"), pilot.spot("card-2"))
    assert [str(entry.move) for entry in match.history] == [
        "pass",
        "buy fertile-soil-middle card-2",
    ]


def test_what_is_offered_before_passing_is_legal_after_it():
    match, moves = recorded(GAME)
    board, checked = board_for(GAME, match.game.components), 0
    for move in moves:
        offered = board.shortcuts(match.view(match.to_move))
        match.play(move)
        if move == Move("pass") and offered and Move("done") in match.legal_moves():
            assert set(offered) <= set(match.legal_moves())
            checked += 1
    assert checked > 5


def test_a_humans_next_commons_stays_open_while_bots_play():
    match, moves = recorded(GAME)
    board, seen, watched = board_for(GAME, match.game.components), set(), 0
    for move in moves[:80]:
        view = match.view(0)
        if view.table.actor is not None:
            sprites = board.layout(view, Frame(Box(0, 0, 1280, 570), 0))
            seen.add(next(sprite.face.side for sprite in sprites if sprite.key == "border"))
            watched += view.table.actor != 0
        if view.table.actor == 0:
            assert seen == {view.table.commons[0].name}
            seen.clear()
        match.play(move)
    assert watched > 10


def test_every_owned_ability_says_what_it_does(window):
    components = tablewright.new_match(GAME, players=2, seed=1).game.components
    for piece in (one for one in components.bearers.values() if one.abilities):
        face, w, h = Band(piece), 89, 44
        if not isinstance(piece, Layer):
            face, w, h = Tile(piece), max(124, worded_width(piece, 39)), 39
        ink = painted(Sprite("", Box(0, 0, w, h), face), THEMES[GAME])
        assert SYMBOLS["ability"].icon not in dict(ink.sizes), piece.name
        assert ink.cut_short == [], piece.name


def test_an_advancement_with_two_abilities_shows_both(window):
    designs = tablewright.new_match(GAME, players=2, seed=1).game.components.advancements
    abilities = designs["deadwood-harvester"].abilities + designs["peacekeeper-druid"].abilities
    both = structs.replace(designs["hawk"], abilities=abilities)
    for slot in range(3):
        ink = painted(Sprite("", Box(0, 0, 98, 136), OverlayFace(both, slot)), THEMES[GAME])
        assert {"Hawk", "field", "on-deck"} <= dict(ink.sizes).keys() and ink.cut_short == []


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


@pytest.mark.parametrize(
    ("piece", "place", "reason"),
    [
        ("fertile-soil-top", "card-1", "top slot already holds Cursed Land"),
        ("stag-middle", "card-1", "Stag costs 8 mana, and so far you would have 2."),
        ("world-tree", "home", "and so far you would have 1 animal and 1 sky."),
    ],
)
def test_a_wrong_drop_while_planting_names_what_a_pass_would_not_mend(
    window, qtbot, piece, place, reason
):
    commons = {"level-3": ["stag-middle"], "vales-1": ["world-tree"]}
    given = {"seats": {0: {"field": ["CL", "FS", "hawk-middle"]}}, "commons": commons}
    _, pilot = table_with(window, qtbot, GAME, given)
    assert reason in reason_given(pilot, piece, place)


def test_the_storm_totem_says_that_printed_advancements_do_not_count(window, qtbot):
    own = {"field": ["CL", "FS", "FS"], "totem": "storm-totem"}
    _, pilot = table_with(window, qtbot, GAME, {"seats": {0: own}})
    pilot.make(Move("pass"))
    assert "not printed on its card" in reason_given(pilot, "own:storm-totem", "")


def watched_by_red(moves=120):
    match, recording = recorded(GAME)
    board = board_for(GAME, match.game.components)
    for move in recording[:moves]:
        match.play(move)
        view = match.view(0)
        yield match, view, {s.key: s for s in board.layout(view, Frame(Box(0, 0, 1280, 570), 0))}


def test_a_bots_field_lies_beside_the_desk_and_clear_of_the_commons(qapp):
    watched = 0
    for _, view, by_key in watched_by_red():
        assert (SIDE_TABLE in by_key) == (view.table.actor not in (0, None))
        if side := by_key.get(SIDE_TABLE):
            assert side.box.x >= by_key["seat-0"].box.right
            assert side.box.y >= by_key["border"].box.bottom
            key = f"seat-{view.table.actor}"
            for card in view.table.players[view.table.actor].field:
                shown = by_key.get(f"desk-{key}-{CARDS[card]}") or by_key[f"{key}-{CARDS[card]}"]
                assert side.box.holds(shown.box) and shown.box.h > 120
                watched += 1
    assert watched > 50


def test_a_bots_purchases_stay_in_its_panel_until_its_next_turn(qapp):
    bought, most = [], 0
    for match, _, by_key in watched_by_red():
        for event in (event for event in match.history[-1].events if event.seat == 1):
            if event.kind == "turn":
                bought = []
            elif event.kind in ("bought", "claimed"):
                bought.append(match.game.components.bearers[event.piece.split(":")[-1]].name)
        shown = [s.face for key, s in by_key.items() if key.startswith("seat-1-bought-")]
        assert sorted(face.piece.name for face in shown) == sorted(bought)
        assert all(f.card.layers[f.slot].name == f.piece.name for f in shown if f.card)
        most = max(most, len(bought))
    assert most > 1


@pytest.mark.parametrize("height", [570, 800])
def test_each_of_six_panels_has_a_decay_dial(height):
    match = tablewright.new_match(GAME, players=6, seed=1, options={"equinox": "on"})
    board = board_for(GAME, match.game.components)
    by_key = {s.key: s for s in board.layout(match.view(0), Frame(Box(0, 0, 1280, height), 0))}
    assert [by_key[f"seat-{seat}-decay"].face for seat in range(6)] == [Dial("decay", 3)] * 6


def test_crowded_cards_and_reserved_tiles_tell_abilities_apart(window):
    components = tablewright.new_match(GAME, players=2, seed=1).game.components
    able = [one for one in components.bearers.values() if one.abilities]
    layers = [one for one in able if isinstance(one, Layer)]
    assert len({terse(one) for one in layers}) == len({briefs(one) for one in layers})
    assert SYMBOLS["ability"] not in [sign_of(one) for piece in layers for one in piece.abilities]
    assert terse(components.advancements["woodland-warden"]) == "{vp:2}/{guardians}"
    for piece in (one for one in able if not isinstance(one, Totem)):
        faces = [(Tile(piece, for_sale=True, slot=0), reserved_width(piece), 39)]
        # A card of a field of 15.
        faces += [(Band(piece), 60, 43)] if isinstance(piece, Layer) else []
        for face, w, h in faces:
            with patch.object(TEXT, "write", wraps=TEXT.write) as write:
                ink = painted(Sprite("", Box(0, 0, w, h), face), THEMES[GAME])
            assert write.call_args.args[1] in (*briefs(piece), terse(piece)), piece.name
            assert ink.cut_short == [], piece.name


def test_many_reserved_cards_leave_room_for_a_vale_on_half_a_desk(qapp):
    match, _, _ = next(seen for seen in watched_by_red() if SIDE_TABLE in seen[2])
    components, red = match.game.components, match.game.seats[0]
    red.reserved, vale = ("dawnsinger-top", "moon-wolf-top") * 3, "azure-lake"
    red.estate += (vale,)
    board = board_for(GAME, components)
    by_key = {s.key: s for s in board.layout(match.view(0), Frame(Box(0, 0, 1280, 570), 0))}
    owned = by_key[f"seat-0-owned-{vale}"].box
    assert owned.w > 10 and owned.right <= by_key[SIDE_TABLE].box.x


def test_every_word_is_whole_while_a_rival_plays(qapp):
    board, views = fullest_views(GAME)
    room, view = Box(0, 0, 1280, 570), views[-1]
    sprites = list(board.layout(view, Frame(room, (view.to_move + 1) % len(view.seats))))
    assert SIDE_TABLE in [sprite.key for sprite in sprites]
    assert sprite_faults(sprites, GAME, room) == []


def test_a_vale_that_is_given_up_says_what_is_given_and_for_what():
    vale = tablewright.new_match("mystic-vale", 2, 1).game.components.vales["blooming-arbor"]
    assert briefs(vale)[0] == "Rescue: trade this vale for {growth}"
