"""A pack that the loader accepts never crashes a game, however absurd its values."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tablewright
from tablewright import EndlessEffect, SetupError
from tablewright.bots import bot_move
from tablewright.games import TITLES
from tests.engine.extremes import extreme_pack
from tests.engine.test_damaged_files import seeded
from tests.playing import support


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
