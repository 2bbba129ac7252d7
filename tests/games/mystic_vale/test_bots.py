import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.engine.strategy import best
from tablewright.games.mystic_vale.bot.strategy import MysticValeStrategy
from tests.games.mystic_vale.support import CONFIGURATIONS
from tests.test_scenarios import arranged


@pytest.mark.parametrize(("players", "options"), CONFIGURATIONS)
def test_easy_bots_end_the_game_by_emptying_the_pool(players, options):
    match = tablewright.new_match("mystic-vale", players=players, seed=players, options=options)
    while match.to_move is not None:
        match.play(bot_move(match, "easy"))
    assert match.game.pool == 0


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
@pytest.mark.parametrize(("coming", "move"), [("blank", "push"), ("CL", "pass")])
def test_a_bot_pushes_when_it_is_safe_and_not_when_it_must_spoil(level, coming, move):
    own = {"field": ["CL", "CL", "FS", "FS"], "on-deck": "CL", "deck": [coming] * 15}
    assert str(bot_move(arranged("mystic-vale", {"seats": {0: own}}), level)) == move


BRINK = {"field": ["CL", "CL", "FS", "FS", "FS"], "deck": ["CL", *["FS"] * 4]}


def choice(own, *moves, level="normal", **given):
    match = arranged("mystic-vale", {"seats": {0: own}, **given})
    for move in moves:
        match.play(move)
    return str(bot_move(match, level))


def test_a_bot_pushes_further_with_a_peacekeeper_in_its_field():
    rich = ["CL+stag-middle", "plow-top+hawk-middle", "plow-top+hawk-middle", "druids-song-top"]
    own = {"field": rich, "deck": ["CL", "CL", "FS", "FS", "FS"]}
    assert choice(own) == "pass"
    assert (
        choice(own | {"field": [*rich, "peacekeeper-druid-top+peacekeeper-druid-middle"]}) == "push"
    )


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_uses_a_free_rescue_before_it_gives_up_a_vale(level):
    own = BRINK | {"field": ["peacekeeper-druid-top", *BRINK["field"]], "vales": ["blooming-arbor"]}
    assert choice(own, "push", level=level) == "use card-1-top"


def test_a_bot_gives_up_its_arbor_for_a_rich_field_but_not_in_vain():
    own = {"field": ["CL+plow-middle", "CL+plow-middle", "aurora-top"], "vales": ["blooming-arbor"]}
    assert choice(own | {"deck": ["CL", "FS"]}, "push") == "use blooming-arbor"
    assert choice(own | {"deck": ["CL+stag-middle", "FS"]}, "push") == "decline"


def test_a_bot_keeps_the_ents_guardian_for_where_it_counts():
    own = {"field": ["CL", "CL", "hawk-top", "woodland-warden-top"], "vales": ["conclave-of-ents"]}
    assert choice(own) == "pass"
    assert choice(own, "pass") == "guard card-4"


def test_a_bot_buys_for_the_card_where_it_pays_less():
    own = {"field": ["blank", "earthchant-chorus-top"], "mana": 2}
    assert choice(own, "pass", commons={"level-1": ["hawk-middle"]}) == "buy hawk-middle card-2"


def test_a_bot_pays_the_aerie_only_to_reach_a_vale():
    own = {"vales": ["sunstone-aerie"], "animal": 1, "forest": 3, "mana": 2}
    within_reach = {"vales-1": [], "vales-2": ["webwood-canopy"]}
    assert choice(own, "pass", commons=within_reach) == "use sunstone-aerie"
    assert choice(own, "pass", commons=within_reach | {"vales-2": []}) != "use sunstone-aerie"


def test_a_bot_sleeves_a_conditional_ability_where_its_condition_holds():
    ability = {"when": "harvest", "needs": {"count": "guardians", "at-least": 2}, "do": [{"vp": 3}]}
    pack = {"advancements": [{"id": "hawk", "abilities": [ability]}]}
    own = {"field": ["wayfinder-top", "ent-elder-top", "blank"], "mana": 4}
    commons = {"level-1": ["hawk-middle"], "level-2": [], "vales-1": [], "vales-2": []}
    move = choice(own, "pass", pack=pack, commons=commons)
    assert move == "buy hawk-middle card-2"


def test_what_a_strategy_remembers_changes_no_rating_and_no_playout_move():
    warm, chance = MysticValeStrategy(), Chance(1)
    options = {"totems": "on", "conclaves": "random"}
    start = tablewright.new_match("mystic-vale", players=2, seed=2, options=options).game
    for _ in range(2):
        game = start.copy()
        while game.agenda:
            ratings = MysticValeStrategy(warm.learned).normal(game)
            assert warm.normal(game) == ratings
            assert warm.playout(game) == best(ratings)
            # Small slips lead to positions that are nearly, but not quite, those remembered.
            game.apply(best(ratings) if chance.below(25) else chance.pick(list(game.offered)))
