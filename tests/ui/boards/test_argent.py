import pytest
from PySide6.QtCore import QCoreApplication

import tablewright
from tablewright import Match, Move
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.games.argent.rules.after_effects import React
from tablewright.host.position import Position
from tablewright.ui.automation.mouse_driver import MouseDriver
from tablewright.ui.boards import board_for
from tablewright.ui.boards.argent.standings import StandingFace
from tablewright.ui.screens.directors import director_for
from tablewright.ui.staging.beats import Flight, Fly, Moment
from tablewright.ui.table.board import Frame
from tests.test_scenarios import arranged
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

GAME = "argent"
VERBS = {
    "accept", "advance", "banish", "beguile", "buy", "buy-merit", "cast", "choose", "collect",
    "dismiss", "done", "fast-place", "fast-use", "forgo", "gains", "heal", "learn", "mark", "move",
    "pass", "pay", "pick", "place", "push", "react", "recover", "recruit", "redeal", "refresh",
    "ring", "shove", "stargaze", "strike", "take", "trade", "use", "wear", "wound",
}  # fmt: skip


def test_three_humans_play_a_whole_game_with_masks_by_mouse(window, qtbot):
    match = tablewright.new_match(GAME, players=3, seed=4, options={"masks": "on"})

    def now_and_then(screen):
        if len(match.history) % 8 == 0:
            assert_legible(screen)

    verbs = play_by_mouse(window, qtbot, match, lambda m: bot_move(m, "normal"), now_and_then)
    assert {"pick", "recruit", "mark", "place", "wear", "cast", "use", "learn", "ring"} <= verbs
    assert len(match.game.ballots) == 12


def test_every_answer_to_every_kind_of_prompt_is_made_by_mouse(window, qtbot):
    assert play_scenarios_by_mouse(window, qtbot, GAME) == VERBS


@pytest.mark.parametrize("seed", range(3))
def test_a_late_table_of_five_is_legible_and_within_reach(window, qtbot, seed):
    options = {"masks": "on", "layout": "random", "rooms": "mixed", "powers": "mixed"}
    match = tablewright.new_match(GAME, players=5, seed=seed, options=options)
    while match.game.round < 5 or len(match.game.board) < 8:
        match.play(bot_move(match, "easy"))
    play_by_mouse(window, qtbot, match, at_prompt=assert_legible, moves=len(match.history) + 12)


def test_a_game_saved_in_a_reaction_resumes_there(window, qtbot, tmp_path):
    attacker = {"office": ["neutral"], "cards": ["spellblade"]}
    victim = {"cards": ["phase-steppers"], "placed": {"guilds-2": "blue"}}
    match, pilot = table_with(window, qtbot, GAME, {"seats": {0: attacker, 1: victim}})
    for move in ("use spellblade", "wound guilds-2", "place neutral guilds-2"):
        pilot.make(Move.parse(move))
    match.save(tmp_path / "reaction.tablewright")
    resumed = tablewright.load_match(tmp_path / "reaction.tablewright")
    pilot = sit_down(window, qtbot, resumed)
    pilot.get_ready()
    assert isinstance(resumed.game.decision, React)
    assert "Red wounded your Divinity Mage" in pilot.screen.prompt.text
    assert_all_within_reach(pilot)
    pilot.make(Move("react", "phase-steppers"))
    assert sorted(resumed.game.board) == ["guilds-2", "guilds-2-shadow"]


def test_voters_and_secret_supporters_leave_no_trace_until_shown(window, qtbot):
    match = tablewright.new_match(GAME, players=3, seed=2, options={"masks": "on"})
    while match.game.round < 4 or match.view(None).midway:
        match.play(bot_move(match, "easy"))
    record = match.record()
    record.game = match.game.redealt(None, Chance(7))
    other = Match(match.title, record)
    assert other.game.voters != match.game.voters
    covered, shown = [], []
    for one in (match, other):
        sit_down(window, qtbot, one)
        covered.append(window.game.table.grab().toImage())
        MouseDriver(window.game, qtbot).get_ready()
        QCoreApplication.processEvents()
        shown.append(window.game.table.grab().toImage())
    assert covered[0] == covered[1] and shown[0] != shown[1]


def test_the_button_that_gives_a_reward_up_is_not_the_bright_one(window, qtbot):
    given = {"phase": "resolution", "seats": {0: {"placed": {"training-fields-2": "neutral"}}}}
    _, pilot = table_with(window, qtbot, GAME, given)
    roles = {action.text: action.role for action in pilot.screen.prompt.actions_shown}
    assert (roles["1 INT"], roles["1 IP instead"]) == ("primary", "")


@pytest.mark.parametrize(
    ("piece", "place", "reason"),
    [
        ("neutral", "guilds-3", "Guilds 3 is taken by Blue's neutral Mage"),
        ("red", "guilds-3", "Wounding costs 1 Mana, and you have 0"),
        ("neutral", "council-chamber-3", "only 1 Mage of each player"),
        ("neutral", "infirmary", "Only a wound takes a Mage to the Infirmary"),
        ("council-chamber-2", "vault-2", "A Mage stays where it is"),
        ("guilds-3", "", "first choose the Spell or card"),
        ("fireball", "", "Fireball is not unlocked"),
        ("own:phase-steppers", "", "Reaction"),
        ("voter-4", "", "Seeing a Voter takes a Mark"),
    ],
)
def test_a_wrong_gesture_is_explained(window, qtbot, piece, place, reason):
    own = {"office": ["red", "neutral"], "placed": {"council-chamber-2": "neutral"}}
    own |= {"books": {"the-gift-of-fire": 1}, "cards": ["phase-steppers"]}
    seats = {0: own, 1: {"placed": {"guilds-3": "neutral"}}}
    _, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    assert reason in reason_given(pilot, piece, place)


@pytest.mark.parametrize(
    ("slot", "deck", "first", "verb"),
    [
        ("council-chamber-2", "supporter", "choose supporter", "take"),
        ("library-4", "spell", "choose research", "learn"),
    ],
)
def test_one_click_on_a_card_collects_the_slot_that_gives_it(
    window, qtbot, slot, deck, first, verb
):
    given = {"phase": "resolution", "seats": {0: {"placed": {slot: "neutral"}, "int": 1}}}
    match, pilot = table_with(window, qtbot, GAME, given)
    card = match.game.on_offer[deck][1]
    pilot.click(pilot.spot(f"offer:{card}"))
    assert [str(entry.move) for entry in match.history[-2:]] == [first, f"{verb} {card}"]


def test_a_mage_on_a_merit_slot_leaves_its_star_in_sight(window, qtbot):
    _, pilot = table_with(window, qtbot, GAME, {"seats": {1: {"placed": {"guilds-1": "blue"}}}})
    hits = pilot.table.dragger.hits
    star = hits.by_key["guilds-1-merit"]
    assert hits.under(star.box.rect.center())[0] is star


def test_a_merit_slot_with_no_badge_warns_first(window, qtbot):
    match, pilot = table_with(window, qtbot, GAME, {"seats": {0: {"office": ["neutral"]}}})
    made = len(match.history)
    pilot.drag(pilot.spot("neutral"), pilot.spot("training-fields-1"))
    [(use, _)] = pilot.table.choices.buttons
    assert len(match.history) == made and "no Badge" in use.gesture.warning


def test_the_standings_say_why_a_tie_is_won(window, qtbot):
    seats = {0: {"gold": 4, "ip": 5}, 1: {"gold": 4, "ip": 6}}
    _, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    pilot.table.toggle_panel("standings")
    rows = [s for s in pilot.table.dragger.hits.sprites if isinstance(s.face, StandingFace)]
    row = next(row for row in rows if row.face.voter.counts == "gold")
    written = [text for text, _ in painted(row, pilot.screen.theme).sizes]
    assert "Tied: the higher IP wins" in written
    assert "Blue gets the vote on higher Influence, 6 IP" in row.about.lines[-1]


def shadowing(window, qtbot):
    own = {"office": ["red", "neutral"], "books": {"parallel-synchronicity": 1}, "mana": 1}
    seats = {0: own, 1: {"placed": {"guilds-2": "neutral", "vault-2": "neutral"}}}
    match, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    pilot.make(Move("cast", "flicker"))
    return match, pilot


def test_a_drop_on_a_foes_mage_shadows_it(window, qtbot):
    match, pilot = shadowing(window, qtbot)
    pilot.drag(pilot.spot("neutral"), pilot.spot("guilds-2"))
    assert match.history[-1].move == Move("place", "neutral", "guilds-2-shadow")


def test_a_click_on_the_mage_to_shadow_says_to_begin_in_the_office(window, qtbot):
    _, pilot = shadowing(window, qtbot)
    assert "pick a Mage from your Office" in reason_given(pilot, "guilds-2", "")


def test_a_shared_plaque_is_ringed_whole_and_means_its_first_open_slot(window, qtbot):
    seats = {0: {"office": ["neutral"]}, 1: {"placed": {"council-chamber-2": "blue"}}}
    match, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    by_key = pilot.table.dragger.hits.by_key
    plaque = by_key["council-chamber-3-plaque"].box
    assert all(by_key[f"council-chamber-{n}"].box.bottom <= plaque.y for n in (3, 4, 5))
    pilot.drag(pilot.spot("neutral"), pilot.table.to_window(plaque).center())
    assert match.history[-1].move == Move("place", "neutral", "council-chamber-3")


def test_the_wounded_keep_their_places_as_others_arrive(window, qtbot):
    placed = {"guilds-2": "red", "guilds-3": "neutral"}
    seats = {0: {"office": ["red"], "mana": 1, "placed": {"vault-2": "neutral"}}}
    seats[1] = {"office": ["red"], "mana": 1, "placed": placed}
    match, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    first = f"mage-{match.game.board['guilds-2']}"
    for move in ("strike red guilds-2", "choose gold"):
        pilot.make(Move.parse(move))
    stood = pilot.table.dragger.hits.by_key[first].box
    pilot.make(Move.parse("strike red vault-2"))
    assert pilot.table.dragger.hits.by_key[first].box == stood


def test_a_taken_candidate_bears_its_players_name(window, qtbot):
    match = tablewright.new_match(GAME, players=3, seed=4)
    seat, move = match.view(None).to_move, match.legal_moves()[0]
    match.play(move)
    by_key = sit_down(window, qtbot, match).table.dragger.hits.by_key
    assert by_key[f"candidate-{move.piece}-taken"].face.text == match.view(None).seats[seat].name


def test_a_secret_supporter_is_held_up_to_its_owner_alone(qapp):
    seats = {0: {"placed": {"catacombs-1": "neutral"}, "badges": 1}}
    match = arranged(GAME, {"phase": "resolution", "seats": seats})
    before = Position(match)
    match.play(Move("collect"))
    after = Position(match, before)
    director = director_for(GAME, board_for(GAME, match.game.components))
    for reader in (0, 1, None):
        beats = director.beats(before.seen_by(reader), after.seen_by(reader))
        assert sum(len(b.pictures) for b in beats if isinstance(b, Moment)) == (reader == 0)


def test_the_infirmarys_bonus_leads_to_buttons_that_bear_its_symbols(window, qtbot):
    seats = {0: {"office": ["red"], "mana": 1}, 1: {"placed": {"guilds-2": "neutral"}}}
    _, pilot = table_with(window, qtbot, GAME, {"seats": seats})
    pilot.make(Move.parse("strike red guilds-2"))
    pilot.get_ready()
    assert reason_given(pilot, "infirmary", "").endswith("Use the buttons below.")
    pictured = [b.action.text for b in pilot.screen.prompt.buttons if not b.icon().isNull()]
    assert pictured == ["2 Gold", "1 Mana", "1 IP"]


@pytest.mark.parametrize("players", [3, 5])
def test_the_table_says_that_the_last_bell_ends_the_round(window, qtbot, players):
    match = tablewright.new_match(GAME, players=players, seed=1)
    while len(match.view(None).table.bell_tower) != 1 or match.view(None).midway:
        rings = [move for move in match.legal_moves() if move.verb == "ring"]
        match.play(rings[0] if rings else match.legal_moves()[0])
    pilot = sit_down(window, qtbot, match)
    assert "ends the round" in pilot.table.dragger.hits.by_key["last-bell"].face.text
    assert_legible(pilot.screen)


@pytest.mark.parametrize("which", [0, 1])
def test_of_two_like_mages_the_one_that_is_dragged_moves(window, qtbot, which):
    _, pilot = table_with(window, qtbot, GAME, {"seats": {0: {"office": ["neutral", "neutral"]}}})
    twins = pilot.table.dragger.hits.named("neutral")
    dragged, other = twins[which], twins[1 - which]
    pilot.drag(pilot.table.to_window(dragged.box).center(), pilot.spot("vault-2"))
    assert pilot.table.dragger.hits.named("vault-2")[0].key == dragged.key
    laid = pilot.screen.board.layout(pilot.table.view, Frame(pilot.table.room, 0))
    assert next(sprite.box for sprite in laid if sprite.key == other.key) == other.box


@pytest.mark.parametrize("how", ["click", "drag"])
def test_a_free_bed_glows_and_takes_a_click_or_the_wounded_mage(window, qtbot, how):
    seats = {0: {"mana": 1, "office": ["red"]}, 1: {"placed": {"guilds-3": "neutral"}}}
    given = {"rooms": ["guilds-a", "infirmary-b"], "seats": seats}
    match, pilot = table_with(window, qtbot, GAME, given)
    pilot.make(Move.parse("strike red guilds-3"))
    pilot.get_ready()
    glowing = {sprite.key for sprite in pilot.table.dragger.hits.worth_moving}
    assert {"infirmary-1", "infirmary-2"} <= glowing and "a bed or" in pilot.screen.prompt.text
    if how == "click":
        pilot.click(pilot.spot("infirmary-2"))
    else:
        pilot.drag(pilot.spot("ward-1-neutral"), pilot.spot("infirmary-2"))
    assert str(match.history[-1].move) == "move ward-1-neutral infirmary-2"


def test_twins_that_a_room_reveals_are_both_shown(window, qtbot):
    given = {"phase": "resolution", "seats": {0: {"placed": {"vault-2": "neutral"}}}}
    match = arranged(GAME, given)
    match.game.pools["vault"] = ("runestone", "runestone", "spirits")
    match.game.advance()
    sprites = sit_down(window, qtbot, match).table.dragger.hits.sprites
    shown = [sprite.kin for sprite in sprites if sprite.name.startswith("pool:")]
    assert shown == ["runestone", "runestone", "spirits"]


def test_a_mage_comes_back_to_its_own_place_on_undo(window, qtbot):
    seats = {0: {"office": ["purple", "green", "blue"]}}
    _, pilot = table_with(window, qtbot, GAME, {"rooms": ["vault-a", "guilds-b"], "seats": seats})
    pilot.make(Move.parse("fast-place purple vault-2"))
    place = pilot.spot("blue")
    pilot.make(Move.parse("place blue guilds-3"))
    pilot.screen.host.undo()
    pilot.get_ready()
    assert pilot.spot("blue") == place


def test_a_slot_that_was_collected_keeps_no_mark(window, qtbot):
    seats = {0: {"placed": {"training-fields-2": "neutral"}}}
    seats[1] = {"placed": {"training-fields-3": "neutral"}}
    _, pilot = table_with(window, qtbot, GAME, {"phase": "resolution", "seats": seats})
    pilot.make(pilot.table.view.moves[0])
    pilot.get_ready()
    assert set(pilot.screen.staging.marks.pins) == {"seat-0-int"}


def test_the_mark_of_a_change_sits_on_its_own_counter(window, qtbot):
    _, pilot = table_with(window, qtbot, GAME, {"players": 5})
    keys = [f"seat-1-{kind}" for kind in ("ip", "gold", "mana", "int", "wis", "badge")]
    marks = pilot.screen.staging.marks
    marks.show([Fly(tuple(Flight(None, "", "", key, 2) for key in keys))])
    for key in keys:
        box, pin = pilot.table.dragger.hits.by_key[key].box, marks.pins[key]
        assert box.x < pin.pose.x < box.x + box.h, key
