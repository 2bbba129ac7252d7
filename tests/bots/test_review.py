"""The review and hints. Whatever the weights, a gross blunder is dear and a sentence is true."""

import random
from pathlib import Path

import pytest
from msgspec import structs

import tablewright
from tablewright import Move
from tablewright.bots import bot_move
from tablewright.bots.analysis import analyse
from tablewright.bots.levels import question
from tablewright.bots.review.course import Course, graph_of, reasons_of, score_sources
from tablewright.bots.review.hints import hint_for
from tablewright.bots.review.mistakes import LEAST_COST, find_mistakes
from tablewright.engine.errors import TablewrightError
from tablewright.engine.reasons import how_often
from tablewright.games import TITLES
from tablewright.games.mystic_vale.rules.scoring import spoil_odds
from tests.bots.planting import at_a_blunder
from tests.bots.test_blunders import last_to_act
from tests.playing import play_randomly, sampled
from tests.scrambling import scrambled
from tests.ui.ra_table import ra

OLD_SAVES = Path(__file__).parents[1] / "saves/v1"


def mistakes_in(title, game, moves, finished=True):
    *_, last = find_mistakes(title, Course(game, 0, moves, finished))
    assert last.share == 1
    return last.mistakes


def effect(match, move, recommended=False):
    move, reasons = Move.parse(move), reasons_of(match.title)
    found = analyse(match.title, match.game, effort=50, include=[move], rivals=0)
    worded = reasons.merit if recommended else reasons.effect
    return match.say(worded(match.game, move, found.of(move).playouts))


@pytest.mark.parametrize("game", TITLES)
def test_a_planted_blunder_is_found_and_the_experts_move_is_not(game):
    found = blamed = 0
    for seed in (100, 200, 300):
        match, move = at_a_blunder(game, seed)
        for mistake in mistakes_in(match.title, match.game, [move]):
            assert (mistake.move, mistake.seat, mistake.played) == (0, match.to_move, move)
            assert mistake.better in match.legal_moves() and mistake.better != move
            assert LEAST_COST <= mistake.cost <= mistake.chance <= 1
            assert "better move" in mistake.why
            found += 1
        blamed += len(mistakes_in(match.title, match.game, [bot_move(match, "expert")]))
    assert found >= 2 and blamed <= 1


@pytest.mark.parametrize("game", TITLES)
def test_a_move_is_judged_and_hinted_at_on_what_its_seat_knew(game):
    match, move = at_a_blunder(game, 100)
    other = scrambled(match, match.to_move, random.Random(1))
    assert other.game != match.game
    assert mistakes_in(match.title, match.game, [move]) == mistakes_in(
        match.title, other.game, [move]
    )
    hint = hint_for(match.title, *question(match))
    assert hint.why and hint.move != hint.runner_up
    assert {hint.move, hint.runner_up} <= set(match.legal_moves())


def test_a_forced_win_that_a_loser_let_go_is_named():
    match = last_to_act((0, 0, 0, 0, 0))
    start, seat, first = match.game.copy(), match.to_move, len(match.history)
    passing = next(move for move in match.legal_moves() if move.verb == "pass")
    match.play(passing)
    while match.to_move is not None:
        match.play(bot_move(match, "random" if match.to_move == seat else "normal"))
    assert seat not in match.result.winners
    moves = [entry.move for entry in match.history[first:]]
    *_, last = find_mistakes(match.title, Course(start, 0, moves, True), [seat])
    missed = next(mistake for mistake in last.mistakes if mistake.move == 0)
    assert missed.chance == 1 and "every reply" in missed.why and "Alchemist's Tower" in missed.why


@pytest.mark.parametrize("game", TITLES)
def test_an_unfinished_games_graph_owes_nothing_to_its_secrets(game):
    match = play_randomly(tablewright.new_match(game, 2, seed=4), moves=40)
    other = scrambled(match, None, random.Random(1))
    graphs = [graph_of(match.title, Course(own.game, 0, [], False)) for own in (match, other)]
    assert other.game != match.game and graphs[0] == graphs[1]


@pytest.mark.parametrize("game", ["res-arcana", "argent"])
def test_an_unfinished_game_with_secrets_names_no_move(game):
    match, move = at_a_blunder(game, 100)
    assert mistakes_in(match.title, match.game, [move], finished=False) == ()


def test_hidden_fame_is_not_reviewed_until_the_end():
    match = play_randomly(ra(), moves=10)
    match.display["hide-fame"] = "on"
    with pytest.raises(TablewrightError, match="hidden until the end"):
        Course.of(match)
    assert Course.of(play_randomly(match)).finished


@pytest.mark.parametrize("game", TITLES)
def test_a_first_release_save_has_a_graph_and_the_cards_behind_its_score(game):
    match = play_randomly(tablewright.load_match(OLD_SAVES / f"{game}-01.tablewright"))
    course, result = Course.of(match), match.result
    graph, sources = graph_of(match.title, course, 20), score_sources(match.title, course)
    assert (graph.points[0].move, graph.points[-1].move) == (0, len(match.history))
    assert all(sum(point.chances) == pytest.approx(1, abs=1e-4) for point in graph.points)
    assert [seat for seat, won in enumerate(graph.points[-1].chances) if won] == result.winners
    assert [name.split()[-1] for _, name in graph.rounds][:3] == ["1", "2", "3"]
    cardless = {"Starting fame", "Floor at zero", "First Player", "Reacts to the check"}
    for name in result.categories.keys() - cardless:
        for seat, points in enumerate(result.categories[name]):
            assert not points or sources[name][seat], name


@pytest.mark.parametrize("game", TITLES)
def test_every_kind_of_prompt_can_be_put_into_words(game):
    match, worded = tablewright.new_match(game, 3, seed=6), 0
    reasons = reasons_of(match.title)
    for _ in sampled(match, 60):
        moves = {move.verb: move for move in match.legal_moves()}.values()
        for own in analyse(match.title, match.game, 0, 1, moves, 0, deals=1).candidates:
            worded += bool(reasons.effect(match.game, own.move, own.playouts))
            reasons.measures(match.game, own.playouts[0])
    assert worded > 3


def test_a_bid_and_a_pass_are_told_in_lots_and_suns():
    match = ra(moves=["invoke", "bid sun-3"], lot=["gold", "gold", "god"], turn=0)
    assert effect(match, "bid sun-5") == (
        "wins a lot worth 8 to you, swapping your 5 for the 1, and keeps your 9, 6 and 2"
    )
    assert effect(match, "pass") == (
        "lets Ben swap the 3 for the 1 and take a lot worth 8 to them and 8 to you, "
        "and keeps your 9, 6, 5 and 2"
    )


def test_a_recommended_bid_says_what_would_beat_it_unless_it_is_meant_to_be_beaten():
    auction = ra(moves=["invoke"], lot=["gold", "gold", "god"], turn=0)
    assert effect(auction, "bid sun-8", True).endswith("a rival needs at least the 9 to outbid it")
    assert effect(auction, "bid sun-3", True) == effect(auction, "bid sun-3")


def test_a_recommended_risk_is_told_by_what_it_gains():
    assert effect(ra(lot=["gold"], turn=0), "draw", True) == (
        "lets a lot worth 3 to you grow, and keeps your 9, 6, 5 and 2 for a better one"
    )
    told = effect(tablewright.new_match("mystic-vale", 2, seed=1), "push", True)
    assert told.startswith("plays Cursed Land now, so that its decay is not in your next field; ")
    assert told.endswith("but turns your mana token active")


def test_a_spell_is_quoted_since_its_text_need_not_begin_with_a_verb():
    match = tablewright.new_match("argent", 2, seed=1)
    told = reasons_of(match.title).effect(match.game, Move("cast", "inner-fire"), [])
    assert told == "casts a Spell that reads “Until Errands end, your Spells cost 1 less Mana”"


def test_one_action_is_blamed_once():
    match = tablewright.new_match("res-arcana", 2, seed=21)
    while len(match.history) < 18:
        match.play(bot_move(match, "normal" if match.to_move else "easy"))
    start, moves = match.game.copy(), [Move("gain", kind) for kind in ("elan", "life", "calm")]
    assert len(mistakes_in(match.title, start, moves)) == 1


def test_a_chance_passed_over_twice_is_blamed_on_the_move_that_lost_it():
    match = tablewright.new_match("argent", 2, seed=21)
    while len(match.history) < 7:
        match.play(bot_move(match, "normal" if match.to_move else "easy"))
    colours = ("purple", "purple", "purple", "grey", "green")
    moves = [Move("recruit", f"supply-{colour}") for colour in colours]
    blamed = [own for own in mistakes_in(match.title, match.game, moves) if own.seat == 0]
    assert [(own.move, own.better.piece) for own in blamed] == [(4, "supply-grey")]


def test_a_push_is_told_by_its_exact_odds():
    match = tablewright.new_match("mystic-vale", 2, seed=1)
    spoiling, cards = spoil_odds(match.game, match.to_move)
    assert 0 < spoiling < cards
    assert effect(match, "push").startswith(f"spoils {how_often(spoiling / cards)}, risking ")


def test_shares_are_told_as_times():
    shares = (0, 1 / 3, 0.41, 0.04, 0.97, 1)
    assert list(map(how_often, shares)) == [
        "never",
        "1 time in 3",
        "about 2 times in 5",
        "1 time in 25",
        "nearly every time",
        "every time",
    ]


def test_a_game_with_no_reasons_still_gets_figures():
    match, move = at_a_blunder("ra", 100)
    (mistake,) = mistakes_in(structs.replace(match.title, reasons=None), match.game, [move])
    assert "fame" in mistake.why
