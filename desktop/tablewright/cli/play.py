"""`tablewright play`."""

from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

import tablewright
from tablewright.cli import arguments
from tablewright.engine.packs.files import is_zip
from tablewright.engine.packs.sharing import install_pack
from tablewright.engine.seats import Controller, default_seats
from tablewright.games import TITLES, find_title

if TYPE_CHECKING:
    from tablewright.ui.app.window import MainWindow

# An address, or "" for the likeliest, and a port, or None for the usual one.
Endpoint = tuple[str, int | None]


def _endpoint(context: click.Context, _: click.Parameter, text: str | None) -> Endpoint | None:
    if text is None:
        return None
    try:
        parts = urlsplit(f"//{text.strip()}")
        if not (parts.path or parts.query or parts.fragment or parts.username):
            (parts.hostname or "").encode("idna")
            return parts.hostname or "", parts.port
    except ValueError:
        pass
    raise click.BadParameter(f"'{text}' is not ADDRESS or ADDRESS:PORT, as in 192.168.1.5:8642")


def _installed(file: Path) -> Path:
    from tablewright.ui.painting.picture_check import decodes_whole

    pack = install_pack(file, TITLES, decodes_whole)[1]
    for warning in pack.warnings:
        click.echo(f"Warning: {warning}", err=True)
    return pack.path


@click.command("play")
@arguments.game
@arguments.seats
@arguments.seed
@arguments.options
@arguments.packs
@click.option(
    "--phones",
    is_flag=False,
    flag_value="",
    default=None,
    callback=_endpoint,
    metavar="[ADDRESS[:PORT]]",
    help="Turn phones on, and print a link for each human seat.",
)
def command(
    game: str,
    seats: list[Controller],
    seed: int | None,
    options: dict[str, str],
    packs: tuple[Path, ...],
    phones: Endpoint | None,
) -> None:
    """Go straight to the table of a new game."""
    from tablewright.ui.app.startup import run_window

    find_title(game).check_players(len(seats))
    # A zip is installed, so that it is there for the next game too.
    used = [_installed(path) if is_zip(path) else path for path in packs]
    match = tablewright.new_match(game, default_seats(seats), seed, options, used)

    def invite(window: "MainWindow") -> None:
        for given, path in zip(packs, used, strict=True):
            if given != path:
                window.preferences.tick_pack(match.title.id, path)
        if phones:
            window.phones.sit(match.seats)
            window.phones.turn_on(*phones)
            for seat, link in window.phones.links().items():
                click.echo(f"{match.seats[seat].name}: {link}")
            click.echo("Game, Use phones shows these links as QR codes.", err=True)

    run_window(match=match, prepare=invite)
