"""`tablewright export`."""

from pathlib import Path

import click

from tablewright.cli import arguments
from tablewright.engine.packs.sharing import EXPORT_SUFFIXES, export_cards
from tablewright.games import find_title


def _read_file(ctx: click.Context, param: click.Parameter, file: Path) -> Path:
    if file.suffix.lower() not in EXPORT_SUFFIXES:
        raise click.BadParameter(f"'{file.name}' must end in .xlsx, .csv or .zip")
    return file


@click.command("export")
@arguments.game
@click.option(
    "-o",
    "--output",
    "file",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_read_file,
    help="The .xlsx, .csv or .zip file to write.",
)
@arguments.packs
def command(game: str, file: Path, packs: tuple[Path, ...]) -> None:
    """Write a game's cards as a spreadsheet, or packs as one file to share."""
    title = find_title(game)
    export_cards(title, file, packs)
    click.echo(f"{file}: wrote the cards of {title.name}")
