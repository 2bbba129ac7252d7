"""`tablewright screenshot`."""

import re
from pathlib import Path

import click

import tablewright


def _read_size(ctx: click.Context, param: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,5})\s*[xX×]\s*(\d{1,5})\s*", text)
    if not found or not (800 <= int(found[1]) <= 8000 and 480 <= int(found[2]) <= 8000):
        raise click.BadParameter("expected WIDTHxHEIGHT, from 800x480 to 8000x8000")
    return int(found[1]), int(found[2])


@click.command("screenshot")
@click.argument("save", type=click.Path(path_type=Path))
@click.option("-o", "--output", required=True, type=click.Path(path_type=Path), metavar="FILE.png")
@click.option("--move", type=click.IntRange(0), help="The position after this many moves.")
@click.option("--seat", type=click.IntRange(0), help="Whose eyes to use; default: a spectator's.")
@click.option("--size", default="1366x768", callback=_read_size, show_default=True)
def command(
    save: Path, output: Path, move: int | None, seat: int | None, size: tuple[int, int]
) -> None:
    """Draw the window of a saved game into a picture."""
    from tablewright.ui.app.startup import start_qt

    match = tablewright.load_match(save)
    if seat is not None and seat >= len(match.seats):
        message = f"this game has seats 0 to {len(match.seats) - 1}"
        raise click.BadParameter(message, param_hint="--seat")
    if move is not None:
        if move > len(match.history):
            message = f"this game has {len(match.history)} moves"
            raise click.BadParameter(message, param_hint="--move")
        match.rewind(move)
    start_qt(needs_screen=False)
    from tablewright.ui.automation.screenshot import save_screenshot

    save_screenshot(match, seat, size, output)
