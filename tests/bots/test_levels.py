from collections import Counter

import pytest

import tablewright
from tablewright import Move
from tablewright.bots import LEVELS, bot_move, choose, expert
from tablewright.bots.judge import Judge
from tablewright.bots.levels import question, random_move
from tablewright.engine.strategy import NEVER
from tests.bots.test_every_game import shorten_search
from tests.bots.wager import PAYS, Opinion, position, title
from tests.playing import random_moves

TIMID = {"safe": 3.0, "rash": 2.0, "good": 1.0}


@pytest.fixture(autouse=True)
def no_network_for_the_wager(monkeypatch):
    """Its one move ends the game, so there is nothing to forecast."""
    stored = expert.judge_of
    monkeypatch.setattr(
        expert, "judge_of", lambda own: Judge(own, None) if type(own) is Opinion else stored(own)
    )


def chosen(level, ratings, game=None, seed=1, **search):
    return str(choose(title(Opinion(ratings, **search)), level, game or position(*PAYS), seed))


def test_normal_plays_the_best_rated_move_and_the_first_of_equals():
    assert chosen("normal", TIMID) == "safe"
    assert chosen("normal", {"rash": 1.0, "safe": 1.0}) == "rash"


def test_random_plays_each_move_about_as_often():
    counts = Counter(chosen("random", TIMID, seed=seed) for seed in range(300))
    assert min(counts[wager] for wager in PAYS) > 75


@pytest.mark.parametrize("die", range(6))
def test_hard_finds_the_best_move_on_average_whatever_the_hidden_die_shows(die):
    assert chosen("hard", TIMID, position(*PAYS, die=die), seed=die) == "good"


@pytest.mark.parametrize(
    "search",
    [
        *({"effort": 0}, {"candidates": 2}, {"window": 1.5}),
        *({"trust": 3}, {"caution": 50}, {"deference": 500}),
    ],
)
def test_each_limit_of_the_search_can_hold_hard_to_the_move_of_normal(search):
    assert chosen("hard", TIMID, **search) == "safe"


def test_one_lucky_deal_does_not_overrule_normal():
    ratings = {"safe": 1.0, "rash": 0.0}
    picks = Counter(chosen("hard", ratings, seed=seed, effort=1) for seed in range(120))
    # On one deal alone, the rash wager would look better one time in six.
    assert picks["rash"] < 10


def test_hard_never_tries_a_move_that_is_left_out_or_ruled_out():
    assert chosen("hard", {"safe": 1.0, "rash": 0.0}) == "safe"
    assert chosen("hard", {"safe": 1.0, "good": NEVER}) == "safe"


def test_the_search_keeps_to_its_effort():
    class Counting(Opinion):
        playouts = 0

        def prospect(self, game, seat):
            self.playouts += 1
            return 0.0

    strategy = Counting(TIMID, effort=60)
    choose(title(strategy), "hard", position(*PAYS), 1)
    # A playout here costs 3, and the last deal may overrun by one playout a move.
    assert 20 <= strategy.playouts <= 23


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_plays_a_move_that_never_ends(level):
    for seed in range(3):
        assert chosen(level, {"loop": 9.0, "safe": 0.0}, position("loop", "safe"), seed) == "safe"


def test_a_strategy_that_names_an_illegal_move_is_caught():
    with pytest.raises(ValueError, match="chose 'good', which is not offered"):
        chosen("normal", {"good": 1.0}, position("safe", "rash"))


def test_looking_ahead_does_not_see_what_a_move_would_reveal():
    def ratings(die):
        game = position(*PAYS, "loop", die=die)
        return Opinion({}).look_ahead(game, lambda after, seat: after.won, deals=300)

    lucky = ratings(0)
    assert lucky == ratings(5)
    assert (lucky[Move("safe")], lucky[Move("loop")]) == (2, NEVER)
    assert lucky[Move("good")] == pytest.approx(4, abs=0.5)
    assert lucky[Move("rash")] == pytest.approx(1.5, abs=0.5)


def test_a_bot_is_handed_neither_the_order_of_the_bag_nor_the_generator():
    match = tablewright.new_match("ra", 2, seed=5)
    handed, _ = question(match)
    assert handed.bag != match.game.bag and sorted(handed.bag) == sorted(match.game.bag)
    assert handed.chance != match.game.chance


def test_the_quick_random_move_is_that_of_the_random_bot():
    match = tablewright.new_match("ra", 4, seed=5)
    for _ in random_moves(match, 0):
        assert random_move(match) == bot_move(match, "random")


def test_a_seeded_game_repeats_even_across_a_save(tmp_path, monkeypatch):
    def played(match, moves=None):
        while match.to_move is not None and len(match.history) != moves:
            match.play(bot_move(match, LEVELS[match.to_move]))
        return match

    first = tablewright.new_match("ra", 4, seed=6)
    shorten_search(first.title, monkeypatch)
    played(tablewright.new_match("ra", 4, seed=6), 70).save(path := tmp_path / "ra.tablewright")
    assert played(tablewright.load_match(path)).history == played(first).history
    assert played(tablewright.new_match("ra", 4, seed=7)).history != first.history
