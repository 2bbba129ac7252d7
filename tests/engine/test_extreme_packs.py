"""A pack that the loader accepts never crashes a game, however absurd its values."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablewright
from tablewright import EndlessEffect, SetupError
from tablewright.bots import bot_move
from tablewright.engine.packs.loading import load_components
from tablewright.engine.packs.plain_values import inline
from tablewright.games import TITLES
from tests.engine.extremes import extreme_pack
from tests.engine.test_damaged_files import seeded
from tests.playing import random_moves, support


@pytest.mark.parametrize("game", TITLES)
@settings(seeded, max_examples=6)
@given(chooser=st.randoms(use_true_random=True))
def test_a_game_with_extreme_values_plays_and_saves(tmp_path, game, chooser):
    pack, save = tmp_path / "pack.yaml", tmp_path / "game.tablewright"
    pack.write_text(extreme_pack(TITLES[game], chooser, changes=80), "utf-8")
    players, options = chooser.choice(support(game).CONFIGURATIONS)
    try:
        match = tablewright.new_match(game, players, seed=1, options=options, packs=[pack])
    except SetupError:
        return
    for made in range(200):
        if match.to_move is None:
            break
        if made % 10 == 0:
            assert all(match.view(match.to_move).labels)
        try:
            by_bot = made % 50 == 25
            match.play(bot_move(match, "easy") if by_bot else chooser.choice(match.legal_moves()))
        except EndlessEffect as error:
            assert "a card" not in str(error)
    match.save(save)
    assert tablewright.load_match(save).game == match.game


@pytest.mark.parametrize("each_time", [1, 999])
def test_an_effect_that_loops_is_refused_by_name_with_the_game_intact(tmp_path, each_time):
    loop = {"whenever": {"moments": "gain-int", "do": {"gain": {"int": each_time}}}}
    masks = [
        {"id": mask, "name": "<b>A&B</b>", "instant": {"gain": {"int": 1}}, "passive": loop}
        for mask in load_components(TITLES["argent"]).masks
    ]
    (tmp_path / "pack.yaml").write_text(inline({"game": "argent", "masks": masks}))
    match = tablewright.new_match("argent", 3, seed=1, options={"masks": "on"}, packs=[tmp_path])
    with pytest.raises(EndlessEffect, match="The effect of '<b>A&B</b>' never ends"):
        for _ in random_moves(match, seed=1):
            before = match.record()
    assert match.record() == before
    match.save(tmp_path / "game.tablewright")
    assert (
        tablewright.load_match(tmp_path / "game.tablewright").legal_moves() == match.legal_moves()
    )
