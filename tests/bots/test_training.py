import time
from multiprocessing import active_children
from typing import ClassVar

import pytest

from tablewright.bots.processes import shared_out
from tablewright.bots.regression import Ridge
from tablewright.bots.selfplay import Deal, Lesson, Position, duel, lesson
from tablewright.bots.training import Trainer, fit_weights
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import Learned, Parameter, Strategy, Training
from tests.bots.wager import title

ROWS = [([0], [1.0]), ([1], [2.0]), ([0, 1], [1.0, 1.0]), ([0, 2], [3.0, -1.0])]


def test_regression_recovers_exact_weights():
    assert Ridge(ROWS, [0, 0, 0], 0).fit([2, -2, 1, 1]) == pytest.approx([2, -1, 5], abs=1e-3)


def test_a_guess_counts_as_so_many_rows_whatever_the_unit():
    for unit in (1.0, 100.0):
        (weight,) = Ridge([([0], [unit])] * 3, [10.0], 1).fit([2 * unit] * 3)
        assert weight == pytest.approx((3 * 2 + 10) / 4)


def test_twin_features_share_their_weight_and_an_unseen_one_keeps_its_guess():
    weights = Ridge([([0, 1], [1.0, 1.0])] * 5, [0, 0, 7], 0).fit([4] * 5)
    assert weights == pytest.approx([2, 2, 7], abs=1e-3)


@pytest.mark.parametrize("foresight", [1.0, 0.6])
def test_each_phase_learns_what_its_features_are_worth(foresight):
    chance, lessons = Chance.seeded(1), []
    for _ in range(400):
        seeds, luck = chance.below(7) - 3, chance.fraction() - 0.5
        early = Position("early", [{"seeds": seeds}])
        late = Position("late", [{"corn": 3 * seeds + luck}])
        outcome = 2 * (3 * seeds + luck)
        lessons.append(Lesson([early, late], [outcome, -outcome]))
    assert fit_weights(lessons, {}, 0, foresight) == {
        "early": {"seeds": pytest.approx(6, abs=0.05)},
        "late": {"corn": pytest.approx(2, abs=0.05)},
    }


class Archer(Strategy):
    parameters: ClassVar = {"aim": Parameter(0.0, 1.0), "stance": Parameter(5.0, 1.0)}
    training = Training(tuning_games=3200, learning_games=0)


def test_tuning_moves_each_parameter_to_where_it_wins():
    def miss(side):
        return (side.parameters["aim"] - 3) ** 2 + (side.parameters["stance"] - 4) ** 2

    def contests(_, tasks):
        return [miss(second) - miss(first) for _, first, second in tasks]

    counted = []
    learned = Trainer(title(Archer()), contests).train(counted.append)
    assert learned.parameters == pytest.approx({"aim": 3, "stance": 4}, abs=0.2)
    assert sum(counted) == 3200


def test_a_duel_is_fair_and_is_won_by_the_better_bot():
    deal, sound, miser = Deal("ra", 0, 1), Learned(), Learned({"sun": 500.0})
    assert duel((deal, sound, sound)) == pytest.approx(0)
    assert duel((deal, sound, miser)) == pytest.approx(-duel((deal, miser, sound)))
    assert duel((deal, sound, miser)) > 10


def test_a_lesson_holds_only_differences_between_seats():
    learned = lesson((Deal("ra", 1, 1), Learned()))
    assert len(learned.outcome) == 3 and sum(learned.outcome) == pytest.approx(0)
    assert learned.positions
    for position in learned.positions:
        assert sum(seat.get("sun-total", 0) for seat in position.seats) == pytest.approx(0)


def test_an_interruption_does_not_wait_for_the_games_in_progress():
    before = set(active_children())
    with pytest.raises(KeyboardInterrupt), shared_out(2) as run:
        next(run(time.sleep, [0, 150, 150]))
        children = set(active_children()) - before
        raise KeyboardInterrupt
    assert children and all(child.exitcode for child in children)
