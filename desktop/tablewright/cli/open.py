"""`tablewright [SAVE]`."""

from pathlib import Path

import click


@click.command("open")
@click.argument("save", required=False, type=click.Path(path_type=Path))
def command(save: Path | None) -> None:
    """Open the launcher, or a saved game."""
    from tablewright.ui.app.startup import run_window

    run_window(save=save)
