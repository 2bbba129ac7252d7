"""The card data against the printed values, and the scenarios against the card data."""

from pathlib import Path

import pytest

import tablewright
from tablewright.engine.tagging import keyword
from tablewright.games.res_arcana.effects.base import Cost, Effect
from tests.games.res_arcana.support import mix
from tests.test_scenarios import arranged, scenarios

# Cost, points when it has just come into play, and type. `A` is any essence.
PRINTED = """
athanor 1G 1E/0; bone-dragon 4D 1L/1/dragon; celestial-horse 2C 1E/0/creature;
chalice-of-fire 1G 1E/0; chalice-of-life 1G 1L 1C/0; corrupt-altar 3A 2D/0; crypt 3A 2D/0;
cursed-skull 2D/0; dancing-sword 1G 1E/0; dragon-bridle 1E 1L 1C 1D/1; dragon-egg 1G/1;
dragon-teeth 1E 1D/0; dwarven-pickaxe 1E/0; earth-dragon 4E 3L/1/dragon;
elemental-spring 2E 1L 1C/0; elvish-bow 2E 1L/0; fiery-whip 2E 2D/0; fire-dragon 6E/1/dragon;
flaming-pit 2E/0; fountain-of-youth 1C 1D/0; guard-dog 1E/0/creature; hand-of-glory 1L 1D/0;
hawk 1L 1C/0/creature; horn-of-plenty 2G/0; hypnotic-basin 2C 1E 1D/0; jeweled-statuette 2D 1G/1;
magical-shard/0; mermaid 2L 2C/0/creature; nightingale 1L 1C/1/creature;
philosophers-stone 2E 2L 2C 2D/1; prism/0; ring-of-midas 1L 1G/1; sacrificial-dagger 1D 1G/0;
sea-serpent 6C 3L/1/dragon/creature; treant 3L 2E/0/creature; tree-of-life 2A 1L/0; vault 1G 1A/0;
water-dragon 6C/1/dragon; wind-dragon 4C 4A/1/dragon; windup-man 1E 1L 1C 1G/0;
colossus 4G/2; golden-statue 4G/1; great-pyramid 4G/3; hanging-gardens 4G/1; library 4G/1;
mausoleum 4G/2; obelisk 4G/1; oracle 4G/2; solomons-mine 4G/1; temple 4G/2;
catacombs-of-the-dead 9D/0; sacrificial-pit 8E 4D/2; coral-castle 5E 5L 5C/3;
sunken-reef 5C 2E 2L/0; cursed-forge 6E 3D/1; dwarven-mines 4E 2L 1G/0; dragons-lair 3E 3L 3C 3D/0;
sorcerers-bestiary 4L 2E 2C 2D/0; sacred-grove 8L 4C/2; alchemists-tower 3G/0
"""
ROWS = [row.strip().split("/") for row in PRINTED.split(";")]


@pytest.fixture(scope="module")
def components():
    return tablewright.new_match("res-arcana", players=2).game.components


def test_the_box_is_complete(components):
    c = components
    assert list(map(len, (c.artifacts, c.mages, c.monuments, c.places, c.items))) == [
        40,
        10,
        10,
        10,
        8,
    ]
    assert {row[0].split()[0] for row in ROWS} == {*c.artifacts, *c.monuments, *c.places}
    sides = {(place.tile, place.side) for place in c.places.values()}
    assert sides == {(tile, side) for tile in range(1, 6) for side in ("sun", "moon")}


def test_every_card_comes_into_play_for_exactly_its_printed_cost(components):
    for priced, points, *traits in ROWS:
        card, *cost = priced.split()
        # No card that takes any essence also names Elan.
        pool = " ".join(cost).replace("A", "E")
        given = {"me": {"pool": pool}, "places": [], "monuments": []}
        if card in components.artifacts:
            given["me"]["hand"] = [card]
        else:
            given["places" if card in components.places else "monuments"] = [card]
        match = arranged("res-arcana", given)
        match.play(f"{'place' if card in components.artifacts else 'claim'} {card}")
        player = match.game.seats[0]
        assert (player.board, player.pool) == ((card,), mix("none")), card
        assert match.game.points(0) == int(points), card
        assert components.cards[card].traits == tuple(traits), card
        assert components.price(card).any == sum(int(n[:-1]) for n in cost if "A" in n), card


def test_every_card_power_and_collect_ability_has_a_scenario(components):
    made, collected = set(), set()
    for _, scenario in scenarios("res-arcana"):
        made.update(line for line in scenario.get("moves", ()) if isinstance(line, str))
        if scenario["given"].get("at") == "collect":
            collected.update(scenario["given"]["me"]["board"])
    for card in components.cards.values():
        assert not card.collect or card.id in collected, card.id
        for number, power in enumerate(card.powers, 1):
            moves = {f"use {card.id} {number}", f"react {card.id} {number}"}
            assert made & ({f"claim {card.id}"} if power.when == "claimed" else moves), moves


def test_the_manual_lists_every_cost_and_effect():
    manual = (Path(__file__).parents[3] / "docs/effects/res-arcana.md").read_text(encoding="utf-8")
    for term in (*Cost.__subclasses__(), *Effect.__subclasses__()):
        assert f"| `{keyword(term.__name__)}`" in manual
