"""What scenarios cannot say: their own coverage, the box, set-up, secrets and long games."""

from collections import Counter
from pathlib import Path

import pytest

import tablewright
from tablewright.bots import bot_move
from tablewright.engine.errors import DataError
from tablewright.engine.packs.loading import load_components
from tablewright.engine.schema import vocabulary
from tablewright.games.argent import TITLE
from tablewright.games.argent.effects.base import Effect, Trait
from tests.games.argent.soak import everything, soak
from tests.games.argent.support import observe
from tests.test_scenarios import arranged, scenarios

BOX = load_components(TITLE)
MANUAL = (Path(__file__).parents[3] / "docs/effects/argent.md").read_text(encoding="utf-8")


def set_up(players, seed=1, first_pick=None, **options):
    match = tablewright.new_match("argent", players=players, seed=seed, options=options)
    if first_pick:
        match.play(f"pick {first_pick}")
    while match.game.phase != "errands":
        match.play(match.legal_moves()[0])
    return match.game


def test_every_component_ruling_and_case_has_a_scenario():
    covered = {key for _, one in scenarios("argent") for key in one.get("covers", ())}
    components = everything(BOX) | {*BOX.supporters, *BOX.voters, *BOX.powers}
    rulings = {f"faq-{number}" for number in range(1, 6)}
    # Cases 1, 25 and 26 are the tests of set-up and of the discard pile below.
    assert covered == components | rulings | {f"T{number}" for number in range(2, 25)}


def test_the_box_holds_the_published_numbers_of_cards():
    assert Counter(book.kind for book in BOX.books.values()) == {
        "common": 25,
        "legendary": 5,
        "starter": 12,
    }
    assert sum(card.copies for card in BOX.vault.values() if not card.masks) == 38
    assert sum(card.copies for card in BOX.vault.values() if card.masks) == 6
    sizes = [len(cards) for cards in (BOX.rooms, BOX.supporters, BOX.voters, BOX.bells, BOX.masks)]
    assert sizes == [30, 36, 18, 5, 24]


def test_set_up_for_four():
    game = set_up(4, first_pick="trias-blackwind", masks="on")
    seats = observe(game)["seats"]
    for seat in seats:
        assert [seat[kind] for kind in ("gold", "mana", "int", "wis", "ip")] == [6, 2, 2, 2, 5]
        assert (len(seat["office"]), len(seat["marks"])) == (5, 1)
    marked = {seat["marks"][0] for seat in seats}
    assert len(marked) == 4 and min(marked) > 2
    assert [seat["badges"] for seat in seats] == [int(at == game.first) for at in range(4)]
    assert sum(game.supply.values()) == 14
    parts = game.plan.rooms, game.bell_tower, game.voters, game.mask_offer
    assert [len(part) for part in parts] == [10, 4, 12, 5]
    assert any(BOX.rooms[side].instant for side in game.plan.rooms)


@pytest.mark.parametrize("seed", range(12))
def test_set_up_for_two(seed):
    game = set_up(2, seed, masks="on", layout="random", rooms="mixed")
    assert [len(player.office) for player in game.seats] == [7, 7]
    assert (len(game.plan.rooms), game.plan.columns) == (9, 3)
    assert "infirmary-b" in game.plan.rooms
    assert {"dormitory-a", "dormitory-b", "great-hall-a"}.isdisjoint(game.plan.rooms)
    assert len(game.voters) == 12 and not any(BOX.voters[voter].second for voter in game.voters)
    assert len(game.mask_offer) == 3


def test_a_discard_pile_and_its_size_are_for_its_owner_alone():
    pile = {"discards": ["alumis", "spirits"], "secrets": ["juto"]}
    match = arranged("argent", {"players": 3, "seats": {1: pile}})
    by_foe, by_owner = (match.view(seat).table.players[1] for seat in (0, 1))
    assert (by_foe.discards, by_foe.secrets) == (None, None)
    assert (by_owner.discards, by_owner.secrets) == (("alumis", "spirits"), ("juto",))


def test_a_short_soak_ends_and_uses_most_of_the_box():
    lengths, unused = soak(24)
    assert min(lengths) > 200
    assert len(unused) < len(everything(BOX)) / 4


def test_the_log_calls_a_players_own_mage_theirs():
    match = arranged("argent", {"seats": {0: {"ward": ["grey"], "books": {"of-mortal-form": 1}}}})
    match.play("cast heal")
    match.play("heal ward-0-grey")
    assert "Red heals their Mysticism Mage." in str(match.log(None))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_weighs_innervation_from_a_bed(level):
    own = {"mana": 2, "books": {"of-mortal-form": 3}, "placed": {"infirmary-1": "red"}}
    seats = {0: own, 1: {"placed": {"guilds-2": "neutral"}}}
    match = arranged("argent", {"rooms": ["guilds-a", "infirmary-b"], "seats": seats})
    match.play("cast innervation")
    assert bot_move(match, level).piece == "infirmary-1"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_bot_does_not_concentrate_with_no_spell_to_follow(level):
    own = {"office": ["neutral"], "books": {"will-of-the-divines": 1, "the-gift-of-fire": 1}}
    assert str(bot_move(arranged("argent", {"seats": {0: own}}), level)) != "cast concentration"


def test_the_manual_names_every_effect_and_trait():
    words = [*vocabulary(Effect), *vocabulary(Trait)]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []


def test_the_manuals_example_is_a_pack_that_plays(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text(MANUAL.split("```yaml")[1].split("```")[0], encoding="utf-8")
    box = tablewright.new_match("argent", packs=[pack]).game.components
    assert (box.vault["spellblade"].price, box.vault["sleeping-draught"].timing) == (5, "fast")


def test_an_effect_where_it_could_do_nothing_is_refused(tmp_path):
    pack = tmp_path / "pack.yaml"
    pack.write_text("game: argent\nvault: [{id: spirits, do: [rescue]}]", encoding="utf-8")
    with pytest.raises(DataError, match="'rescue' works only in a reaction to harm"):
        load_components(TITLE, [pack])
