import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import best
from tablewright.games.res_arcana.bot.strategy import ResArcanaStrategy
from tests.games.res_arcana.support import CONFIGURATIONS
from tests.playing import random_moves
from tests.test_scenarios import arranged

TEN_POINTS = ["coral-castle", "great-pyramid", "temple", "oracle"]
EIGHT_WITH_STATUE = ["golden-statue", "colossus", "mausoleum", "library", "obelisk"]


def turn_of(level, given):
    """Lets the bot make the moves of seat 0 until another seat is to move."""
    match = arranged("res-arcana", given)
    while match.to_move == 0 and len(match.history) < 400:
        match.play(bot_move(match, level))
    return match


@pytest.mark.parametrize("level", ["easy", "normal"])
@pytest.mark.parametrize(("players", "options"), CONFIGURATIONS)
def test_bots_finish_by_reaching_ten_points(level, players, options):
    match = tablewright.new_match("res-arcana", players=players, seed=11, options=options)
    while match.to_move is not None:
        assert match.game.round <= 12
        match.play(bot_move(match, level))
    assert max(match.result.scores) >= 10


def test_ratings_are_of_offered_moves_and_use_no_secret():
    strategy = ResArcanaStrategy()
    match = tablewright.new_match("res-arcana", players=3, seed=4, options={"setup": "draft"})
    for _ in random_moves(match, 4):
        game = match.game
        ratings = strategy.normal(game)
        assert ratings and ratings.keys() <= game.offered.keys()
        assert strategy.normal(game.redealt(game.to_move, Chance(3))) == ratings


def test_a_remembered_playout_move_is_the_one_that_normal_would_choose():
    strategy, chance = ResArcanaStrategy(), Chance(1)
    for seed in range(4):
        start = tablewright.new_match("res-arcana", players=2, seed=seed).game
        for _ in range(4):
            game = start.copy()
            while game.agenda:
                move = strategy.playout(game)
                assert move == best(strategy.normal(game))
                # Small slips lead to positions that are nearly, but not quite, those remembered.
                game.apply(move if chance.below(25) else chance.pick(list(game.offered)))


def test_what_a_strategy_remembers_changes_no_rating():
    warm, chance = ResArcanaStrategy(), Chance(1)
    start = tablewright.new_match("res-arcana", players=3, seed=5).game
    for _ in range(2):
        game = start.copy()
        while game.agenda:
            ratings = warm.normal(game)
            if not chance.below(10):
                assert ResArcanaStrategy(warm.learned).normal(game) == ratings
            game.apply(best(ratings) if chance.below(25) else chance.pick(list(game.offered)))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_calls_a_check_that_it_wins_and_no_other(level):
    assert turn_of(level, {"me": {"board": TEN_POINTS}}).result.winners == [0]
    rival = {"board": EIGHT_WITH_STATUE, "pool": "3G"}
    match = turn_of(level, {"me": {"board": TEN_POINTS}, "rival": rival})
    assert match.history[0].move.verb == "pass"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_uses_the_golden_statue_to_win_and_not_for_nothing(level):
    given = {"at": "check", "first": 0, "me": {"board": EIGHT_WITH_STATUE, "pool": "3G"}}
    assert turn_of(level, given).result.winners == [0]
    given["me"]["board"] = ["golden-statue"]
    assert turn_of(level, given).history[0].move.verb == "decline"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_discards_its_hand_for_the_winning_points(level):
    me = {"board": ["sunken-reef", "great-pyramid"], "hand": ["prism", "crypt"], "pool": "1L 1C"}
    given = {"round": 5, "me": me, "rival": {"passed": True}, "stored": {"sunken-reef": "5C"}}
    assert turn_of(level, given).result.winners == [0]


def test_a_bot_stops_using_a_power_that_pays_for_itself(tmp_path):
    pack = tmp_path / "well.yaml"
    power = "{pay: [spend: {elan: 1}], do: [gain: {elan: 9}]}"
    pack.write_text(f"game: res-arcana\nmages: [{{id: well, name: Well, powers: [{power}]}}]")
    match = tablewright.new_match("res-arcana", players=2, seed=1, packs=[pack])
    while not match.game.round:
        match.play(bot_move(match, "normal"))
    match.game.seats[0].board += ("well",)
    match.game.advance()
    while match.game.round == 1:
        assert len(match.history) < 300
        match.play(bot_move(match, "normal"))
    assert any(entry.move.piece == "well" for entry in match.history)
