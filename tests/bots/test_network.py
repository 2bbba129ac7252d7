import numpy as np
import pytest

import tablewright
from tablewright.bots.fitting import Learner
from tablewright.bots.judge import judge_of, stacked
from tablewright.bots.network import LAYERS, Forecast, Network
from tablewright.bots.practice import Practice
from tablewright.bots.schooling import td_targets
from tablewright.engine.strategy import Course, WeightsError, best
from tablewright.games import TITLES

WIDTH = 6


def sample(players=3, count=40, seed=1):
    return np.random.default_rng(seed).normal(0, 2, (count, players, WIDTH)).astype(np.float32)


def learner(shaken=True):
    random = np.random.default_rng(2)
    own = Learner.untaught(sample().reshape(-1, WIDTH), Course(layers=(12, 8), spread=2), random)
    for name in LAYERS if shaken else ():
        own.arrays[name] += random.normal(0, 0.1, own.arrays[name].shape)
    return own


@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_whole_number_network_agrees_with_the_learner_and_favours_no_seat(players):
    own, inputs = learner(), sample(players)
    chances, margins = own.network().forecast(inputs)
    assert chances == pytest.approx(own.forecast(inputs).chances, abs=0.01)
    assert margins == pytest.approx(own.forecast(inputs).margins, abs=0.01)
    assert chances.sum(1) == pytest.approx(1, abs=1e-5)
    turned = own.network().forecast(np.roll(inputs, 1, axis=1)).chances
    assert turned == pytest.approx(np.roll(chances, 1, axis=1), abs=1e-6)


def test_neither_the_order_of_a_sum_nor_the_batch_changes_a_figure():
    network, inputs = learner().network(), sample()
    order = [0, *range(WIDTH - 1, 0, -1)]
    by_input = {
        name: network.arrays[name][order] for name in ("centre", "scale", "first", "direct")
    }
    reordered = Network(network.arrays | by_input)
    singly = [
        reordered.forecast(inputs[at : at + 1, :, order]).margins for at in range(len(inputs))
    ]
    assert np.array_equal(np.concatenate(singly), network.forecast(inputs).margins)


@pytest.mark.parametrize("players", [2, 4])
def test_the_gradients_are_those_of_the_loss(players):
    own = Learner({name: array.astype(float) for name, array in learner().arrays.items()})
    inputs = sample(players).astype(float)
    targets = Forecast(np.eye(players)[inputs[:, :, 1].argmax(1)], inputs[:, :, 2])

    def loss():
        chances, margins = own.forecast(inputs)
        miss = abs(margins - targets.margins)
        huber = np.where(miss < 1, miss**2 / 2, miss - 0.5)
        return (huber - targets.chances * np.log(chances)).sum() / len(inputs)

    for name, gradient in own.gradients(inputs, targets).items():
        before, step = loss(), 1e-7 * np.random.default_rng(3).normal(size=gradient.shape)
        own.arrays[name] += step
        assert loss() - before == pytest.approx((gradient * step).sum(), rel=1e-3), name


def test_it_learns_what_the_estimate_misses():
    def truth(inputs):
        worth = inputs[:, :, 0] / 2 + abs(inputs[:, :, 1])
        return Forecast(np.eye(3)[worth.argmax(1)], worth - worth.mean(1, keepdims=True))

    def right():
        unseen = sample(count=400, seed=1000)
        picks = own.network().forecast(unseen).chances.argmax(1)
        return (picks == truth(unseen).chances.argmax(1)).mean()

    own = learner(shaken=False)
    assert right() < 0.7
    for seed in range(300):
        own.step(inputs := sample(seed=seed), truth(inputs), 0.01, 0.0)
    assert right() > 0.9


def test_a_target_blends_later_forecasts_with_its_own_games_result():
    results = np.array([[1.0], [0.0]])
    practice = Practice(None, np.array([3, 1]), results, 10 * results, np.zeros((4, 2, 1)))
    forecasts = np.array([[0.9], [0.2], [0.6], [0.7]])
    targets = td_targets(practice, Forecast(forecasts, 10 * forecasts), 0.5)
    assert targets.chances.ravel() == pytest.approx([0.5, 0.8, 1.0, 0.0])
    assert targets.margins.ravel() == pytest.approx([5, 8, 10, 0])
    practice.luck[1] = [[0.2], [2]]
    targets = td_targets(practice, Forecast(forecasts, 10 * forecasts), 0.5)
    assert targets.chances.ravel() == pytest.approx([0.4, 0.6, 1.0, 0.0])
    assert targets.margins.ravel() == pytest.approx([4, 6, 10, 0])


@pytest.mark.parametrize("limit", [-1, 1])
def test_sharpness_at_its_limit_is_drawn_back_and_never_pushed_on(limit):
    own, inputs = learner(shaken=False), sample(2)
    own.arrays["second_bias"] += 100
    own.arrays["last"][:, 1] = limit
    leaders = np.eye(2)[inputs[:, :, 0].argmax(1)]
    onward, back = (leaders, 1 - leaders)[::limit]
    margins = own.forecast(inputs).margins
    assert not own.gradients(inputs, Forecast(onward, margins))["last"][:, 1].any()
    assert (limit * own.gradients(inputs, Forecast(back, margins))["last"][:, 1] > 0).all()


def test_what_is_learned_after_duels_are_settled_changes_only_larger_tables(tmp_path):
    own, path = learner(), tmp_path / "weights.npz"
    before = own.network()
    own.settle_duels()
    own.step(sample(), own.forecast(sample(seed=2)), 0.01, 0.0)
    path.write_bytes(own.network().encoded())
    after = Network.load(path)
    assert np.array_equal(before.forecast(sample(2)), after.forecast(sample(2)))
    assert not np.array_equal(before.forecast(sample(3)), after.forecast(sample(3)))
    assert after.same_as(own.network()) and not after.same_as(before)


def test_a_network_for_other_inputs_is_refused():
    with pytest.raises(WeightsError, match="trained on 6 inputs, but the game gives 5"):
        learner().network().forecast(sample()[:, :, 1:])


@pytest.mark.parametrize("game", TITLES)
def test_the_stored_network_reads_every_table_and_sees_the_winner_coming(game):
    strategy = TITLES[game].strategy()
    judge, surest = judge_of(strategy), []
    for players in (2, 2, 2, TITLES[game].players[-1]):
        position, seen = tablewright.new_match(game, players, seed=len(surest)).game, []
        while position.agenda:
            seen.append(position.copy())
            position.apply(best(strategy.normal(position)))
        assert np.isfinite(stacked(strategy, position, [*map(strategy.inputs, seen[::7])])).all()
        chances = judge.forecast([seen[0], *seen[-5:]]).chances
        assert chances[0] == pytest.approx(1 / players, abs=0.25)
        surest.append(chances[1:, position.result().winners].sum(1).mean())
    assert np.mean(surest) > 0.65
