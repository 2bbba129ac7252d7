"""Random input on the real window.

    uv run python -m tests.ui.monkey GAME SEED EVENTS [-v] [--cards]

Exits 1 on a fault: an exception, an entry in the error log, a bot that fails, a stuck table, an
autosave that differs from the table, or a secret on show that nobody asked for. Bots answer on
their own clock, so a seed gives similar runs, not identical ones. All that the app writes goes to a
new temporary folder, which is kept only after a fault.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import click

from tablewright.cli import arguments


@click.command()
@arguments.game
@click.argument("seed", type=int)
@click.argument("events", type=click.IntRange(1))
@click.option("-v", "--verbose", is_flag=True, help="Print each event before it is sent.")
@click.option("--cards", is_flag=True, help="Keep to the card browser and the launcher.")
def main(game, seed, events, verbose, cards):
    folder = Path(tempfile.mkdtemp(prefix=f"monkey-{game}-{seed}-"))
    os.environ.update(TABLEWRIGHT_HOME=str(folder / "home"), HOME=str(folder))
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    # Not at the top, since the bots' process imports this module too.
    from tests.ui.monkey_run import run

    if faults := run(game, seed, events, folder, verbose, cards):
        sys.exit(f"Faults: {len(faults)}. The app's files are kept in {folder}")
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
