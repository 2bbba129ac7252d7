"""What `expert` tries that `hard` does not."""

from types import SimpleNamespace

import pytest

import tablewright
from tablewright import Move
from tablewright.bots import bot_move, expert
from tablewright.bots.judge import judge_of
from tablewright.bots.levels import strategy_of
from tablewright.bots.playouts import Playouts
from tablewright.bots.practice import Task, practise
from tablewright.bots.search import best_line
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import Search
from tablewright.games import TITLES
from tablewright.games.res_arcana.rules.turns import TakeAction
from tests.bots.wager import Opinion, position

CAUTIOUS = {"safe": 3, "rash": 2, "good": 1}


def playouts(strategy):
    def winnings(games, seat):
        return [game.won for game in games]

    return Playouts(strategy, position(*CAUTIOUS, "loop"), Chance(5), strategy.plan, winnings)


@pytest.mark.parametrize(
    ("wagers", "wanted"), [(["loop", "good"], "good"), (["safe", "loop"], None), ([], None)]
)
def test_another_style_is_taken_up_only_if_it_does_better(wagers, wanted):
    strategy = Opinion(CAUTIOUS, caution=0)
    styles = {wager: Opinion({wager: 1}) for wager in wagers}
    strategy.styles = lambda game: list(styles.values())
    assert best_line(playouts(strategy)) == (None, styles.get(wanted, strategy))


def test_first_moves_are_tried_in_every_style_and_the_plainest_of_equals_is_kept():
    strategy = Opinion(CAUTIOUS, caution=0)
    strategy.styles = lambda game: [Opinion({"rash": 1})]
    moves = [Move("safe"), Move("loop"), Move("good")]
    assert best_line(playouts(strategy), moves) == (Move("good"), strategy)


@pytest.mark.parametrize(
    ("retried", "foreseen", "favourite", "wanted"),
    [
        (False, ["rash", "good"], "safe", "rash"),
        (True, ["rash", "good"], "safe", "good"),
        (True, ["rash", "safe"], "good", "good"),
        (True, ["rash", "safe", "good"], "rash", "safe"),
    ],
)
def test_playouts_can_retry_the_networks_best_few_and_normals_choice(
    monkeypatch, retried, foreseen, favourite, wanted
):
    strategy = Opinion({favourite: 1}, retried=retried, candidates=3, caution=0)
    ratings = {Move(wager): -rank for rank, wager in enumerate(foreseen)}
    judge = SimpleNamespace(prospects=lambda games, seat, linear: [game.won for game in games])
    monkeypatch.setattr(expert, "judge_of", lambda strategy: judge)
    monkeypatch.setattr(expert, "foreseen", lambda *_: ratings)
    assert expert.expert_move(strategy, position(*CAUTIOUS), {}, Chance(5)) == Move(wanted)


@pytest.mark.parametrize(("further", "reached"), [(False, 2), (True, 3)])
def test_a_playout_can_go_on_to_the_horizon_after_next(further, reached):
    def rounds(games, seat):
        return [game.round for game in games]

    match = tablewright.new_match("res-arcana", 2, seed=3)
    strategy = strategy_of(match.title)
    trial = Playouts(strategy, match.game, Chance(1), Search(further=further), rounds)
    assert trial.deal([(None, strategy)]) == [reached]


def test_res_arcanas_styles_place_a_card_that_normal_would_not_and_keep_one_that_it_would():
    match = tablewright.new_match("res-arcana", 2, seed=3)
    game, strategy = match.game, strategy_of(match.title)
    while not isinstance(game.decision, TakeAction):
        game.apply(strategy.playout(game))
    seat = game.to_move

    def placed(style):
        later = game.copy()
        while later.round == 1:
            later.apply((style if later.to_move == seat else strategy).playout(later))
        return set(later.seats[seat].board) & set(game.seats[seat].hand)

    usual, others = placed(strategy), [placed(style) for style in strategy.styles(game)]
    assert any(cards - usual for cards in others) and any(usual - cards for cards in others)


def test_in_its_own_games_the_network_changes_the_play_and_the_games_repeat():
    strategy = strategy_of(TITLES["res-arcana"])
    task = Task("res-arcana", strategy.learned, judge_of(strategy).network, 2, [({}, 1)])
    own, again, plain = map(practise, (task, task, task._replace(network=None)))
    assert own.inputs.tobytes() == again.inputs.tobytes() != plain.inputs.tobytes()


def test_in_argents_draft_it_takes_the_mages_that_are_placed_as_a_fast_action():
    """`normal` rates them second, but each is worth some two votes more than another Mage."""
    match = tablewright.new_match("argent", 2, seed=0)
    while match.game.phase in ("candidates", "draft"):
        match.play(bot_move(match, "normal" if match.to_move else "expert"))
    assert [mage.colour for mage in match.game.mages if mage.owner == 0].count("purple") == 2
