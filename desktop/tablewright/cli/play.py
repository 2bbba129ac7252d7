"""`tablewright play`."""

from pathlib import Path

import click

import tablewright
from tablewright.cli import arguments
from tablewright.engine.seats import Controller, default_seats
from tablewright.games import find_title


@click.command("play")
@arguments.game
@arguments.seats
@arguments.seed
@arguments.options
@arguments.packs
def command(
    game: str,
    seats: list[Controller],
    seed: int | None,
    options: dict[str, str],
    packs: tuple[Path, ...],
) -> None:
    """Go straight to the table of a new game."""
    from tablewright.ui.app.startup import run_window

    find_title(game).check_players(len(seats))
    run_window(match=tablewright.new_match(game, default_seats(seats), seed, options, packs))
