"""What scenarios cannot say: their own coverage, the box, random draws, secrets and packs."""

import random
from collections import Counter
from pathlib import Path

import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.engine.errors import DataError, SetupError
from tablewright.engine.packs.loading import load_components
from tablewright.engine.schema import vocabulary
from tablewright.games.mystic_vale import TITLE
from tablewright.games.mystic_vale.conclaves import drawn_conclaves
from tablewright.games.mystic_vale.effects.base import Effect
from tests.games.mystic_vale.support import census, with_pack
from tests.playing import random_moves
from tests.test_scenarios import arranged, scenarios

BOX = load_components(TITLE)
# Each totem's clarification is covered under the totem's own id.
CONCLAVE_RULES = """options-combine five-and-six-players order-of-set-up spirit-counters
equinox-at-any-count two-commons who-begins across-the-table own-commons-only passing-the-token
beats night-first one-after-the-other neighbours-only equal-turns small-table travelling-stack
conclave-lists eight-conclaves recommended-conclaves mixes union-of-lists making-up-level-one
totems-are-optional dealing-totems a-totem-works-every-turn a-totem-is-no-card"""


def test_every_component_and_conclave_rule_has_a_scenario():
    covered = {key for _, one in scenarios("mystic-vale") for key in one.get("covers", ())}
    assert covered == {*BOX.advancements, *BOX.vales, *BOX.totems, *CONCLAVE_RULES.split()}


def test_the_box_holds_the_published_numbers_of_cards():
    assert [len(deck) for deck in BOX.stock] == [33, 30, 33, 18, 18]
    assert (sum(BOX.supply.values()), len(BOX.totems), len(BOX.conclaves)) == (18, 12, 14)
    assert sum(conclave.recommended for conclave in BOX.conclaves.values()) == 9
    titles = Counter(BOX.sums[card].title for card in BOX.starting_cards)
    assert titles == {"Cursed Land": 9, "Fertile Soil": 3, "a blank card": 8}


def test_every_stand_in_says_so():
    for section in (BOX.advancements, BOX.vales, BOX.totems, BOX.conclaves):
        for key, component in section.items():
            assert component.source == ("recalled" if key == "fertile-soil" else "stand-in")
            assert component.note


def test_a_random_draw_always_has_two_recommended_conclaves():
    draws = [drawn_conclaves(BOX, 6, Chance.seeded(seed)) for seed in range(2000)]
    assert {len(set(draw)) for draw in draws} == {6}
    assert min(sum(BOX.conclaves[key].recommended for key in draw) for draw in draws) == 2


def test_too_few_conclaves_are_refused():
    with pytest.raises(SetupError, match="at least 6 conclaves, not 2"):
        tablewright.new_match("mystic-vale", players=2, options={"conclaves": "homeland,upwelling"})


def test_any_seat_may_start():
    matches = [tablewright.new_match("mystic-vale", players=3, seed=seed) for seed in range(20)]
    assert {match.to_move for match in matches} == {0, 1, 2}


def test_a_kept_totem_counts_in_the_first_prep():
    for seed in range(3):
        match = tablewright.new_match("mystic-vale", players=6, seed=seed, options={"totems": "on"})
        while match.game.phase == "setup":
            offered = [str(move) for move in match.legal_moves()]
            match.play("keep growth-totem" if "keep growth-totem" in offered else offered[0])
        assert len({*match.game.box, *(player.totem for player in match.game.seats)}) == 12
        for player in match.view(None).table.players:
            assert player.decay == (4 if player.totem == "growth-totem" else 3)


def test_only_its_owner_knows_a_peeked_card():
    own = {"totem": "river-totem", "deck": ["hawk-top", "CL", "CL", "blank"]}
    match = arranged("mystic-vale", {"seats": {0: own}})
    match.play("use river-totem")
    assert match.log(0)[-1].endswith("Hawk.") and "Hawk" not in match.log(1)[-1]
    assert [match.view(seat).table.players[0].top for seat in (0, 1, None)] == [3, -1, -1]
    for seat, possible in ((0, {3}), (1, {3, 4, 5, 6})):
        redeals = [match.game.redealt(seat, Chance.seeded(n)) for n in range(40)]
        assert {game.seats[0].deck[-1] for game in redeals} == possible


def test_the_travelling_stack_shows_nowhere_while_it_is_face_down():
    given = {
        "options": {"equinox": "small-table"},
        "commons": {"level-3": ["stag-bottom", "ent-elder-top", "ent-elder-middle"]},
        "night": {"level-3": ["stag-top"]},
        "decks": {"level-3": ["aurora-top", "gaias-kiss-top"]},
    }
    match = arranged("mystic-vale", given)
    match.play("pass")
    assert "aurora" not in (repr(match.view(1)) + " ".join(match.log(1))).lower()
    match.play("push")
    match.play("push")
    match.play("push")
    assert "aurora-top" in repr(match.view(1))


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        ({"conclaves": [{"id": "homeland", "vales": ["world-tre"]}]}, "did you mean 'world-tree'"),
        ({"advancements": [{"id": "hawk", "remove": True}]}, "'hawk' is not among"),
        ({"vales": [{"id": "skyhaven", "cost": {"sky": 0}}]}, "costs 1 to 9 spirits"),
        ({"lands": [{"id": "cursed-land", "copies": 7}]}, "fill 24 cards, but a deck has 20"),
        ({"totems": [{"id": "skyhaven", "name": "Twin"}]}, "already names another piece"),
        ({"setup": {"last-round": 9}}, "must be even"),
    ],
)
def test_a_faulty_pack_is_told_what_is_wrong(sections, message):
    with pytest.raises(DataError, match=message):
        with_pack(sections)


@pytest.mark.parametrize(
    ("section", "key", "ability", "message"),
    [
        ("advancements", "hawk", {"when": "end", "do": [{"mana": 1}]}, "does nothing at 'end'"),
        ("vales", "skyhaven", {"when": "played", "do": [{"vp": 1}]}, "a vale is never played"),
        ("vales", "skyhaven", {"when": "ongoing", "do": ["cap-decay"]}, "not on a card"),
        ("advancements", "hawk", {"when": "ongoing", "do": [{"token-value": 2}]}, "only on a vale"),
        (
            "totems",
            "sun-totem",
            {"when": "harvest", "do": [{"trade": {"pay": "mana", "get": "mana", "repeat": True}}]},
            "cannot 'repeat'",
        ),
    ],
)
def test_an_ability_that_could_do_nothing_is_refused(section, key, ability, message):
    with pytest.raises(DataError, match=message):
        with_pack({section: [{"id": key, "abilities": [ability]}]})


def test_the_manual_names_every_effect():
    manual = (Path(__file__).parents[3] / "docs/effects/mystic-vale.md").read_text("utf-8")
    assert [word for word in vocabulary(Effect) if f"| `{word}" not in manual] == []


def random_ability(chooser, timings):
    written = {
        "spirit": {"spirit": "sky"},
        "token-value": "cap-decay",
        "trade": {"trade": {"pay": "shield", "get": "vp", "repeat": True}},
    }
    when = chooser.choice(timings)
    words = [word for word, effect in vocabulary(Effect).items() if when in effect.timings]
    effects = [written.get(word, word) for word in chooser.choices(words, k=chooser.choice([1, 2]))]
    return {"when": when, "do": effects, "optional": chooser.random() < 0.5}


@pytest.mark.parametrize("seed", range(4))
def test_any_effect_plays_at_any_timing_that_it_allows(seed):
    chooser, timings = random.Random(seed), ["planting", "harvest", "discard", "bought", "spoil"]

    def rewritten(keys, timings):
        return [
            {"id": key, "abilities": [random_ability(chooser, timings) for _ in range(2)]}
            for key in keys
        ]

    box = with_pack(
        {
            "advancements": rewritten(BOX.advancements, [*timings, "played"]),
            "vales": rewritten(BOX.vales, timings),
            "setup": {"last-round": 14},
        }
    )
    match = tablewright.Match.deal(TITLE, box, 3, seed, {"totems": "on"})
    start = census(match.game)
    for _ in random_moves(match, seed):
        if len(match.history) % 3 == 0:
            assert all(match.view(match.to_move).labels)
            assert bot_move(match, "normal") in match.legal_moves()
    assert census(match.game) == start
