"""What scenarios cannot say: their own coverage, the box, random draws, secrets and packs."""

import random
from collections import Counter
from pathlib import Path

import pytest
import yaml

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.chance import Chance
from tablewright.engine.components import Sources, source_words
from tablewright.engine.errors import DataError
from tablewright.engine.packs.loading import load_components
from tablewright.engine.packs.writer import written_field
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
    # One design, probably Gaia's Kin, is not in the printed box.
    assert [len(deck) for deck in BOX.stock] == [33 + 3, 30, 33, 18, 18]
    assert (sum(BOX.supply.values()), len(BOX.totems), len(BOX.conclaves)) == (18, 12, 14)
    assert sum(conclave.recommended for conclave in BOX.conclaves.values()) == 9
    titles = Counter(BOX.sums[card].title for card in BOX.starting_cards)
    assert titles == {"Cursed Land": 9, "Fertile Soil": 3, "a blank card": 8}


def test_every_stand_in_says_so():
    for section in (BOX.advancements, BOX.vales, BOX.totems, BOX.conclaves):
        for key, component in section.items():
            assert component.source == ("recalled" if key == "fertile-soil" else "stand-in")
            assert component.note or component.sources != Sources()


def test_the_printed_abilities_are_marked_as_such():
    marked = [
        [key for key, design in section.items() if "abilities" in design.sources.printed]
        for section in (BOX.advancements, BOX.vales, BOX.totems)
    ]
    assert list(map(len, marked)) == [16, 10, 0]
    assert source_words(BOX.advancements["grassland"]) == (
        "As printed: name and abilities. Recalled: level and growth. Stand-in values for the rest."
    )


def test_a_first_release_pack_keeps_every_value_that_it_gives():
    folder = Path(__file__).parents[2] / "saves/v1/packs/mystic-vale"
    box = load_components(TITLE, [folder])
    for path in folder.glob("*.yaml"):
        sections = yaml.safe_load(path.read_text("utf-8"))
        for section in ("advancements", "vales", "totems", "conclaves"):
            for entry in sections.get(section, ()):
                component = getattr(box, section)[entry["id"]]
                for key in entry.keys() - {"abilities"}:
                    assert written_field(component, key) == entry[key], (entry["id"], key)
                if "abilities" in entry:
                    timings = [ability["when"] for ability in entry["abilities"]]
                    assert [ability.when for ability in component.abilities] == timings
    assert box.advancements["peacekeeper-druid"].sources.of("abilities") == "custom"


def test_a_random_draw_always_has_two_recommended_conclaves():
    draws = [drawn_conclaves(BOX, 6, Chance.seeded(seed)) for seed in range(2000)]
    assert {len(set(draw)) for draw in draws} == {6}
    assert min(sum(BOX.conclaves[key].recommended for key in draw) for draw in draws) == 2


@pytest.mark.parametrize("conclaves", ["upwelling", "homeland,upwelling"])
def test_a_game_with_fewer_than_six_conclaves_starts_with_a_warning_and_ends(conclaves):
    options = {"conclaves": conclaves, "equinox": "on", "totems": "on"}
    match = tablewright.new_match("mystic-vale", players=3, seed=1, options=options)
    assert "With fewer than 6 conclaves, rows of the commons may stay short." in match.log(None)
    while match.to_move is not None:
        match.play(bot_move(match, "normal"))
    assert match.result.winners


def test_any_seat_may_start():
    matches = [tablewright.new_match("mystic-vale", players=3, seed=seed) for seed in range(20)]
    assert {match.to_move for match in matches} == {0, 1, 2}


def test_a_starting_field_is_the_same_whatever_the_totem():
    for seed in range(3):
        match = tablewright.new_match("mystic-vale", players=6, seed=seed, options={"totems": "on"})
        while match.game.phase == "setup":
            offered = [str(move) for move in match.legal_moves()]
            match.play("keep growth-totem" if "keep growth-totem" in offered else offered[0])
        assert len({*match.game.box, *(player.totem for player in match.game.seats)}) == 12
        for player in match.view(None).table.players:
            assert player.cards[player.on_deck].layers.count("") == 2
            assert (player.decay, player.growth) == (3, player.totem == "growth-totem")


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
        ("vales", "skyhaven", {"when": "rescue", "do": ["growth"]}, "must be optional"),
        ("vales", "skyhaven", {"when": "harvest", "do": ["discount-here"]}, "use 'discount'"),
        ("vales", "skyhaven", {"when": "harvest", "do": [{"vp": {"per": "sky"}}]}, "where: field"),
        ("advancements", "hawk", {"when": "harvest", "do": ["give-up-vale"]}, "only on a vale"),
        (
            "advancements",
            "hawk",
            {"when": "harvest", "needs": {"count": "sky"}, "do": ["vp"]},
            "needs 'at-least' or 'at-most'",
        ),
        (
            "advancements",
            "hawk",
            {"when": "end", "do": [{"end-vp": {"per": "sky", "where": "field"}}]},
            "there is no field",
        ),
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


def test_faces_use_only_known_symbols_and_prompts_none():
    for bearer in BOX.bearers.values():
        for ability in bearer.abilities:
            assert "{" not in ability.words() + ability.label()
    briefs = {
        key: BOX.bearers[key].abilities[0].brief() for key in ("aurora-top", "sunstone-aerie")
    }
    assert briefs == {
        "aurora-top": "{vp:1} per 2 cards",
        "sunstone-aerie": "{mana:2}{any} for {wild}",
    }


def random_ability(chooser, timings, unfit):
    count = {"count": chooser.choice(["mana", "spirits", "guardians"]), "where": "field"}
    written = {
        "spirit": {"spirit": "sky"},
        "trade": {"trade": {"pay": "shield", "get": "vp", "repeat": True}},
        "vp": {"vp": {"per": count["count"], "where": "field", "every": 3}},
    }
    when = chooser.choice(timings)
    if when == "rescue":
        written["trade"] = {"trade": {"pay": "shield", "get": "growth"}}
    words = [w for w, effect in vocabulary(Effect).items() if when in effect.timings and w != unfit]
    effects = [written.get(word, word) for word in chooser.choices(words, k=chooser.choice([1, 2]))]
    optional = when in ("rescue", "any-time") or chooser.random() < 0.5
    needs = {"needs": count | {"at-least": 2}} if chooser.random() < 0.3 else {}
    return {"when": when, "do": effects, "optional": optional, **needs}


@pytest.mark.parametrize("seed", range(4))
def test_any_effect_plays_at_any_timing_that_it_allows(seed):
    chooser = random.Random(seed)
    timings = ["planting", "harvest", "discard", "bought", "rescue", "spoil"]

    def rewritten(keys, timings, unfit):
        return [
            {"id": key, "abilities": [random_ability(chooser, timings, unfit) for _ in range(2)]}
            for key in keys
        ]

    box = with_pack(
        {
            "advancements": rewritten(BOX.advancements, [*timings, "played"], "give-up-vale"),
            "vales": rewritten(BOX.vales, [*timings, "any-time"], "discount-here"),
            "setup": {"last-round": 14},
        }
    )
    match = tablewright.Match.deal(TITLE, box, 3, seed, {"totems": "on"})
    start = census(match.game)
    for _ in random_moves(match, seed):
        if len(match.history) % 3 == 0:
            view = match.view(match.to_move)
            assert all(view.labels) and "{" not in " ".join([view.prompt, *view.labels])
            assert bot_move(match, "normal") in match.legal_moves()
    assert census(match.game) == start
