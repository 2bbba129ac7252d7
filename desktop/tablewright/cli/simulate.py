"""`tablewright simulate`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

import tablewright
from tablewright.bots.processes import cores
from tablewright.bots.simulation import MOVE_LIMIT, Series, Totals, play_series, wilson_interval
from tablewright.cli import arguments
from tablewright.engine.errors import SaveError, SetupError
from tablewright.engine.seats import Controller
from tablewright.engine.wording import counted
from tablewright.games import TITLES

jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=cores,
    metavar="N",
    help="How many processes play. The default is one for each core.",
)


@click.command("simulate")
@arguments.game
@arguments.seats
@click.option(
    "--games", type=click.IntRange(min=1), default=100, metavar="N", help="How many games (100)."
)
@arguments.seed
@arguments.options
@arguments.packs
@jobs_option
@click.option(
    "--save-dir",
    type=click.Path(file_okay=False, path_type=Path),
    help="Save every game in this folder.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    game: str,
    seats: list[Controller],
    games: int,
    seed: int | None,
    options: dict[str, str],
    packs: tuple[Path, ...],
    jobs: int,
    save_dir: Path | None,
    as_json: bool,
) -> None:
    """Let bots play with no window. They change seats after each game."""
    if "human" in seats:
        raise SetupError("simulate seats bots only; to join in, use 'tablewright play'")
    # Dealt once here, so that a mistake in the options or a pack is reported before any play.
    sample = tablewright.new_match(game, len(seats), seed, options, packs)
    if save_dir is not None:
        try:
            save_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise SaveError(f"Cannot make the folder {save_dir}: {error.strerror}.") from None
    dealt = sample.game
    series = Series(
        game, dealt.components, dealt.options, tuple(seats), games, sample.seed, save_dir
    )
    totals = Totals.empty(len(seats))
    with click.progressbar(
        play_series(series, jobs), games, "Playing", show_pos=True, file=sys.stderr
    ) as played:
        for one in played:
            totals.add(one)
    if totals.faults:
        moves = counted(len(totals.faults), "random move")
        click.echo(f"{moves} stood in for a failed bot, first in {totals.faults[0]}", err=True)
    if totals.unfinished:
        stopped = counted(totals.unfinished, "game")
        click.echo(f"{stopped} had no winner after {MOVE_LIMIT:,} moves.", err=True)
    figures = _figures(series, totals)
    click.echo(json.dumps(figures, indent=2) if as_json else "\n".join(_report(figures)))


def _figures(series: Series, totals: Totals) -> dict[str, Any]:
    def rate(wins: float) -> dict[str, Any]:
        interval = [round(bound, 4) for bound in wilson_interval(wins, totals.games)]
        return {"wins": wins, "win_rate": round(wins / totals.games, 4), "interval": interval}

    return {
        "game": series.game,
        "options": series.options,
        "seed": series.seed,
        "seats": series.bots,
        "games": totals.games,
        "wins": [tally.wins for tally in totals.bots],
        "decisions": sum(tally.decisions for tally in totals.bots),
        "cpu_seconds": round(totals.cpu_seconds, 6),
        "unfinished": totals.unfinished,
        "faults": len(totals.faults),
        "bots": [
            {
                "level": level,
                **rate(tally.wins),
                "mean_score": round(tally.score / totals.games, 2),
                "decisions": tally.decisions,
                "mean_seconds": round(tally.seconds / max(1, tally.decisions), 6),
                "longest_seconds": round(tally.longest, 6),
            }
            for level, tally in zip(series.bots, totals.bots, strict=True)
        ],
        "chairs": [rate(wins) for wins in totals.seat_wins],
    }


def _report(figures: dict[str, Any]) -> Iterator[str]:
    def rate(row: dict[str, Any]) -> str:
        low, high = row["interval"]
        return f"{row['wins']:8.1f} {row['win_rate']:7.1%} {f'{low:.1%} - {high:.1%}':>16}"

    heading = f"{'Wins':>8} {'Rate':>7} {'95% interval':>16}"
    yield (
        f"{TITLES[figures['game']].name}, seed {figures['seed']}: "
        f"{counted(figures['games'], 'game')}, {figures['decisions']:,} decisions, "
        f"{figures['cpu_seconds']:.1f} s of CPU"
    )
    yield f"\n{'Bot':8}{heading} {'Score':>7} {'Mean decision':>14} {'Longest':>11}"
    for bot in figures["bots"]:
        mean, longest = bot["mean_seconds"] * 1000, bot["longest_seconds"] * 1000
        times = f"{mean:11.2f} ms {longest:8.1f} ms"
        yield f"{bot['level']:8}{rate(bot)} {bot['mean_score']:7.1f} {times}"
    yield f"\n{'Seat':8}{heading}"
    for seat, row in enumerate(figures["chairs"]):
        yield f"{seat:<8}{rate(row)}"
