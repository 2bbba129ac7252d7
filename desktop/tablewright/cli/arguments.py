"""The parameters that several commands share."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import click
from msgspec import structs

from tablewright.engine.errors import DataError, Fault, suggestion
from tablewright.engine.seats import CONTROLLERS, Controller
from tablewright.games import TITLES


def _read_seats(ctx: click.Context, param: click.Parameter, text: str) -> list[Controller]:
    known: dict[str, Controller] = {controller: controller for controller in CONTROLLERS}
    words = [word.strip().lower() for word in text.split(",")]
    for word in words:
        if word not in known:
            raise click.BadParameter(f"unknown seat '{word}'; {suggestion(word, known)}")
    return [known[word] for word in words]


def _read_options(
    ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, str]:
    options: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        if not equals:
            raise click.BadParameter(f"'{pair}' is not of the form KEY=VALUE")
        if options.setdefault(key, value) != value:
            raise click.BadParameter(f"'{key}' is given twice, with different values")
    return options


def _warn_of_packs(
    ctx: click.Context, param: click.Parameter, paths: tuple[Path, ...]
) -> tuple[Path, ...]:
    for path in paths:
        from tablewright.engine.packs.files import read_pack
        from tablewright.engine.packs.loading import check_pack

        # Its faults are reported when it is used, as an earlier pack may mend them.
        with suppress(DataError):
            check_pack(pack := read_pack(path), TITLES)
        show_warnings(pack.warnings)
    return paths


def show_warnings(warnings: Iterable[Fault]) -> None:
    for warning in warnings:
        click.echo(structs.replace(warning, message=f"warning: {warning.message}"), err=True)


game = click.argument("game", type=click.Choice(list(TITLES), case_sensitive=False), metavar="GAME")
seats = click.option(
    "--seats",
    required=True,
    callback=_read_seats,
    help=f"Who plays each seat, comma-separated: {', '.join(CONTROLLERS)}.",
)
seed = click.option("--seed", type=int, help="The same seed deals the same game.")
options = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_read_options,
    help="An option of the game. May be repeated.",
)
packs = click.option(
    "--pack",
    "packs",
    multiple=True,
    type=click.Path(path_type=Path),
    callback=_warn_of_packs,
    help="A card pack: a folder, or a .yaml, .xlsx, .csv or .zip file. May be repeated.",
)
