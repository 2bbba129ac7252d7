"""`tablewright replay`."""

import json
from pathlib import Path

import click
import msgspec

import tablewright
from tablewright.engine.wording import listed


@click.command("replay")
@click.argument("save", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(save: Path, as_json: bool) -> None:
    """Print a saved game's log, as a spectator reads it, and its result."""
    match = tablewright.load_match(save)
    view, log, result = match.view(None), match.log(None), match.result
    if as_json:
        report = {
            "game": match.title.id,
            "options": match.game.options,
            "seats": match.seats,
            "stage": view.stage,
            "moves": len(match.history),
            "to_move": match.to_move,
            "log": log,
            "result": result,
        }
        click.echo(json.dumps(msgspec.to_builtins(report), indent=2))
        return
    click.echo("\n".join([*log, ""]))
    if result is None:
        click.echo(f"Not finished. {view.stage}. {view.prompt}")
        return
    names = [seat.name for seat in match.seats]
    for seat in sorted(range(len(names)), key=result.places.__getitem__):
        score = match.title.worded_score(result.scores[seat])
        click.echo(f"{result.places[seat]}. {names[seat]}: {score}")
    if result.tie_break:
        click.echo(result.tie_break)
    verb = "wins" if len(result.winners) == 1 else "share the win"
    click.echo(f"{listed(names[seat] for seat in result.winners)} {verb}.")
