"""`tablewright [SAVE]`."""

from pathlib import Path

import click

from tablewright.engine.files.pack_names import is_pack_file


@click.command("open")
@click.argument("save", required=False, type=click.Path(path_type=Path))
def command(save: Path | None) -> None:
    """Open the launcher or a saved game, or install a pack."""
    from tablewright.ui.app.startup import run_window

    if save and is_pack_file(save):
        run_window(prepare=lambda window: window.install_pack(save))
    else:
        run_window(save=save)
