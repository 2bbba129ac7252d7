"""`tablewright train`."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import msgspec

from tablewright.bots.processes import shared_out
from tablewright.bots.training import Progress, Trainer
from tablewright.cli import arguments
from tablewright.cli.simulate import jobs_option
from tablewright.engine.errors import SetupError, TablewrightError
from tablewright.engine.strategy import Learned
from tablewright.games import find_title


@click.command("train")
@arguments.game
@jobs_option
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the figures here and the network beside them, and leave the bots' own alone.",
)
@click.option(
    "--only",
    type=click.Choice(["parameters", "weights", "network"]),
    help="Learn one part, and keep the others as they are stored.",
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
    """Teach the bots of a game by self-play. Stopped, it goes on where it was when run again."""
    # NumPy is slow to import, and the launch does not need it.
    from tablewright.bots.network import Network
    from tablewright.bots.schooling import School

    if check and output:
        raise SetupError("--check writes nothing, so it cannot go with --output")
    title = find_title(game)
    strategy = title.strategy()
    path = output or strategy.weights_path()
    network_path, folder = path.with_suffix(".npz"), path.with_suffix(".training")
    if not only and path in (network_path, folder):
        raise SetupError(f"training needs the name {path.name} itself; end --output in .json")
    if not check and not os.access(path.parent, os.W_OK):
        raise TablewrightError(f"Cannot write in {path.parent}; name another file with --output.")
    stored = strategy.learned if check or only else Learned()
    fits, schools = only != "network", only in (None, "network")
    stored_network = Network.load(network_path) if check and schools else None
    with shared_out(jobs) as run, TemporaryDirectory() as scratch, _writing(folder):
        trainer = Trainer(title, run, percent / 100, only or "")
        school, shelf = School(title, run, percent / 100), Path(scratch) if check else folder
        games = fits * trainer.games + schools * school.games
        with click.progressbar(
            length=games, label="Training", show_pos=True, file=sys.stderr
        ) as bar:
            learned, network = stored, None
            if fits and schools:
                learned = _resumed(trainer, bar.update, shelf / f"{title.id}-{percent}.json")
            elif fits:
                learned = trainer.train(bar.update)
            if schools:
                network = school.train(learned, bar.update, shelf)
    if check:
        if learned != stored:
            raise TablewrightError(f"Training does not give the figures in {path}.")
        if network and stored_network and not network.same_as(stored_network):
            raise TablewrightError(f"Training does not give the figures in {network_path}.")
        click.echo(f"Training gives the figures in {path if fits else network_path}.")
        return
    if fits:
        _write(path, _encoded(learned))
    if network:
        _write(network_path, network.encoded())
        shutil.rmtree(folder)
    written = [str(path)] * fits + [str(network_path)] * schools
    click.echo(f"Wrote {' and '.join(written)} after {games:,} games.")


def _resumed(trainer: Trainer, played: Progress, kept: Path) -> Learned:
    if kept.exists():
        played(trainer.games)
        return msgspec.json.decode(kept.read_bytes(), type=Learned)
    learned = trainer.train(played)
    kept.parent.mkdir(exist_ok=True)
    _write(kept, _encoded(learned))
    return learned


def _encoded(learned: Learned) -> bytes:
    return msgspec.json.format(msgspec.json.encode(learned), indent=1) + b"\n"


def _write(path: Path, content: bytes) -> None:
    with _writing(path):
        draft = path.with_name(f"{path.name}.part")
        draft.write_bytes(content)
        draft.replace(path)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TablewrightError(f"Cannot write {path}: {error.strerror}.") from None
