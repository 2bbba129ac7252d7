"""`tablewright train`."""

import os
import sys
from pathlib import Path

import click
import msgspec

from tablewright.bots.processes import shared_out
from tablewright.bots.training import Trainer
from tablewright.cli import arguments
from tablewright.cli.simulate import jobs_option
from tablewright.engine.errors import SetupError, TablewrightError
from tablewright.games import find_title


@click.command("train")
@arguments.game
@jobs_option
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the figures here, and leave the bots' own weights.json alone.",
)
@click.option(
    "--only",
    type=click.Choice(["parameters", "weights"]),
    help="Learn one half, and keep the other as it is stored.",
)
@click.option(
    "--percent",
    type=click.IntRange(1, 10_000),
    default=100,
    metavar="N",
    help="Play this percentage of the usual number of games.",
)
@click.option("--check", is_flag=True, help="Write nothing; fail unless the stored figures result.")
def command(
    game: str, jobs: int, output: Path | None, only: str | None, percent: int, check: bool
) -> None:
    """Tune the bots of a game by self-play. This reproduces the stored weights."""
    if check and output:
        raise SetupError("--check writes nothing, so it cannot go with --output")
    title = find_title(game)
    strategy = title.strategy()
    path = output or strategy.weights_path()
    if not check and not os.access(path.parent, os.W_OK):
        raise TablewrightError(f"Cannot write in {path.parent}; name another file with --output.")
    stored = strategy.learned if check or only else None
    with shared_out(jobs) as run:
        trainer = Trainer(title, run, percent / 100, only or "")
        with click.progressbar(
            length=trainer.games, label="Training", show_pos=True, file=sys.stderr
        ) as bar:
            learned = trainer.train(bar.update)
    if check:
        if learned != stored:
            raise TablewrightError(f"Training does not give the figures in {path}.")
        click.echo(f"Training gives the figures in {path}.")
        return
    draft = path.with_name(f"{path.name}.part")
    try:
        draft.write_bytes(msgspec.json.format(msgspec.json.encode(learned), indent=1) + b"\n")
        draft.replace(path)
    except OSError as error:
        raise TablewrightError(f"Cannot write {path}: {error.strerror}.") from None
    click.echo(f"Wrote {path} after {trainer.games:,} games.")
