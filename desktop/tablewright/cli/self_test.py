"""`tablewright self-test`."""

from pathlib import Path

import click

from tablewright.engine.errors import TablewrightError
from tablewright.games import TITLES


@click.command("self-test")
@click.argument(
    "games", nargs=-1, type=click.Choice(list(TITLES), case_sensitive=False), metavar="[GAME]..."
)
@click.option(
    "--screenshots",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Keep a picture of the window after each check.",
)
def command(games: tuple[str, ...], screenshots: Path | None) -> None:
    """Check this installation by playing each game in the real window.

    Your own games and settings are not touched.
    """
    from tablewright.ui.app.startup import has_display, start_qt

    if screenshots:
        try:
            screenshots.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TablewrightError(f"cannot write in {screenshots}: {error.strerror}") from error
    if not has_display():
        click.echo("There is no display, so the window is drawn off screen.")
    start_qt(needs_screen=has_display())
    from tablewright.ui.automation.self_test import run_checks

    failed = []
    for outcome in run_checks(list(dict.fromkeys(games or TITLES)), screenshots):
        click.echo(f"{'ok' if outcome.passed else 'FAILED':6} {outcome.name}: {outcome.detail}")
        if not outcome.passed:
            failed.append(outcome.name)
    if failed:
        raise TablewrightError(f"The self-test failed: {', '.join(failed)}.")
    click.echo("The self-test passed.")
