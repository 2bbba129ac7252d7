"""What the four boards have in common: their files, seat panels and opened sheets."""

import random
from pathlib import Path

import pytest

import tablewright
from tablewright.ui import boards
from tablewright.ui.painting.geometry import Box
from tablewright.ui.table.board import CLOSE, SHOW_SECRETS, Frame

GAMES = list(boards.THEMES)


def layouts(game):
    """Lays out a three-player game in progress, with a panel open or none, from any seat."""
    match, chance = tablewright.new_match(game, players=3, seed=1), random.Random(1)
    for _ in range(60):
        match.play(chance.choice(match.legal_moves()))
    board = boards.board_for(game, match.game.components)

    def lay(focus, opened=""):
        return list(board.layout(match.view(focus), Frame(Box(0, 0, 1280, 570), focus, opened)))

    return lay


@pytest.mark.parametrize("game", GAMES)
def test_every_board_has_the_same_files(game):
    folder = Path(boards.__file__).parent / game.replace("-", "_")
    jobs = {"board", "gestures", "centre", "players", "panels", "sprites", "faces", "symbols"}
    assert jobs - {path.stem for path in folder.iterdir()} == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_keeps_its_keys_wherever_it_lies_and_a_rival_opens(qapp, game):
    lay = layouts(game)
    for focus in range(3):
        by_key = {sprite.key: sprite for sprite in lay(focus)}
        panels = [by_key[f"seat-{seat}"] for seat in range(3)]
        assert by_key.get(f"desk-seat-{focus}", panels[focus]).opens == ""
        for seat, panel in enumerate(panels):
            assert seat == focus or panel.opens == f"seat-{seat}"
            assert panel.box.holds(by_key[f"seat-{seat}-name"].box)


@pytest.mark.parametrize("game", GAMES)
def test_an_opened_panel_lies_over_an_unchanged_table_and_apart_from_it(qapp, game):
    lay = layouts(game)
    table = lay(0)
    panels = {sprite.opens for sprite in table} - {"", SHOW_SECRETS}
    assert {"seat-1", "seat-2"} <= panels
    for panel in panels:
        sprites = lay(0, panel)
        shade, *copies = sprites[len(table) :]
        keys = {sprite.key for sprite in copies}
        assert sprites[: len(table)] == table and shade.opens == CLOSE
        assert len(keys) == len(copies) and keys.isdisjoint(sprite.key for sprite in table)
        assert {(sprite.layer, sprite.kin, sprite.exit) for sprite in copies} == {(1, "", "")}
        assert {sprite.rides for sprite in copies} <= {"", *keys}


def test_a_box_is_divided_by_weights_on_whole_units():
    assert Box(10, 0, 100, 7).columns_by((1, 2), 4) == [Box(10, 0, 31, 7), Box(45, 0, 65, 7)]
    assert Box(0, 10, 7, 100).rows_by((1, 2), 4) == [Box(0, 10, 7, 31), Box(0, 45, 7, 65)]
