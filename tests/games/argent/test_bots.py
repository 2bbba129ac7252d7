"""Argent's bots remember prices between positions, which must never change a rating."""

import tablewright
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import best
from tablewright.games.argent.bot.appraiser import Appraiser
from tablewright.games.argent.bot.strategy import ArgentStrategy
from tablewright.games.argent.bot.voter_odds import seen_tallies
from tablewright.games.argent.rules.mages import enrol, vanish
from tablewright.games.argent.state import Mage


def test_a_strategy_that_has_seen_other_positions_rates_as_a_fresh_one():
    game = tablewright.new_match("argent", 2, 3, {"masks": "on", "rooms": "mixed"}).game.copy()
    warm, chance, decisions = ArgentStrategy(), Chance.seeded(1), 0
    while game.agenda:
        if decisions % 9 == 0:
            warm.normal(game.redealt(1 - game.to_move, chance))
        ratings = warm.normal(game)
        if decisions % 9 == 0:
            assert ratings == ArgentStrategy(warm.learned).normal(game), decisions
            race = warm._appraiser(game).prices(game, game.to_move).race
            assert race.tallies == seen_tallies(game, game.to_move)
        assert warm.playout(game) == best(ratings), decisions
        game.apply(best(ratings))
        decisions += 1


def test_prices_follow_a_named_department_and_the_number_of_mages():
    game = tablewright.new_match("argent", 2, 3).game.copy()
    box = game.components
    appraiser = Appraiser(box, ArgentStrategy().tuned)
    wild = next(id for id, card in box.supporters.items() if card.department == "wild")
    game.seats[0].cards += (wild,)
    assert appraiser.prices(game, 0).race.tallies[0]["sorcery"] == 0
    game.wild_departments[wild] = "sorcery"
    assert appraiser.prices(game, 0).race.tallies[0]["sorcery"] == 1

    mages = [enrol(game, Mage(0, "neutral")) for _ in range(box.setup.mage_limit)]
    assert not appraiser.prices(game, 0).recruits
    vanish(game, mages[0])
    enrol(game, Mage(1, "neutral"))
    assert appraiser.prices(game, 0).recruits
