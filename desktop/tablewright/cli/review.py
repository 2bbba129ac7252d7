"""`tablewright review`."""

import json
import sys
import textwrap
from collections.abc import Sequence
from pathlib import Path

import click

import tablewright
from tablewright.bots.review.course import Course, graph_of, score_sources
from tablewright.bots.review.findings import Graph, Mistake
from tablewright.bots.review.mistakes import find_mistakes
from tablewright.engine.match import Match
from tablewright.engine.reasons import Sources

_STEPS = 100


@click.command("review")
@click.argument("save", type=click.Path(path_type=Path))
@click.option("--seat", type=int, help="Judge only this seat's moves. Seats count from 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def command(save: Path, seat: int | None, as_json: bool) -> None:
    """Print each player's chance of winning and dearest mistakes."""
    match = tablewright.load_match(save)
    everyone = range(len(match.seats))
    if seat is not None and seat not in everyone:
        message = f"this game has seats 0 to {everyone[-1]}, not {seat}"
        raise click.BadParameter(message, param_hint="--seat")
    course, seats = Course.of(match), everyone if seat is None else [seat]
    graph, sources = graph_of(match.title, course), score_sources(match.title, course)
    hidden = not sys.stderr.isatty()
    with click.progressbar(length=_STEPS, label="Reviewing", file=sys.stderr, hidden=hidden) as bar:
        for progress in find_mistakes(match.title, course, seats):
            bar.update(int(progress.share * _STEPS) - bar.pos)
    if as_json:
        click.echo(json.dumps(_report(match, graph, progress.mistakes, sources), indent=2))
        return
    lines = [*_caveats(match), *_chances(match, graph)]
    for own in seats if course.finished or not match.title.keeps_secrets else ():
        lines += _mistakes(match, own, progress.mistakes) if course.moves else []
        lines += _score(match, own, sources)
    click.echo("\n".join(lines))


def _report(
    match: Match, graph: Graph, mistakes: Sequence[Mistake], sources: Sources
) -> dict[str, object]:
    opening, *chances = ([round(own, 6) for own in point.chances] for point in graph.points)
    return {
        "game": match.title.id,
        "seats": [seat.name for seat in match.seats],
        "finished": match.to_move is None,
        "notes": _caveats(match),
        "first_move": graph.points[0].move,
        "opening": opening,
        "chances": chances,
        "rounds": [{"move": move, "name": name} for move, name in graph.rounds],
        "mistakes": [
            {
                "move": own.move,
                "seat": own.seat,
                "stage": own.stage,
                "played": str(own.played),
                "better": str(own.better),
                "played_label": match.say(own.played_label),
                "better_label": match.say(own.better_label),
                "chance": round(own.chance, 4),
                "cost": round(own.cost, 4),
                "why": match.say(own.why),
            }
            for own in mistakes
        ],
        "sources": sources,
    }


def _caveats(match: Match) -> list[str]:
    found = []
    if match.to_move is not None:
        found.append("This game is unfinished, so the chances are those that a spectator sees.")
        if match.title.keeps_secrets:
            found.append("Its moves are judged once it is over, since that would open secrets.")
    if first := match.earliest_move:
        found.append(
            f"The review starts at move {first}: under this release's rules the earlier moves "
            "do not lead to the saved position."
        )
    return found


def _chances(match: Match, graph: Graph) -> list[str]:
    at = {point.move: point.chances for point in graph.points}
    rows = [*graph.rounds, (graph.points[-1].move, "End" if match.to_move is None else "Now")]
    widths = [max(5, len(seat.name)) for seat in match.seats]

    def line(name: str, cells: Sequence[str]) -> str:
        return "  ".join([name.ljust(17), *map(str.rjust, cells, widths)])

    return [
        line("Chance of winning", [seat.name for seat in match.seats]),
        *(line(name, [f"{own:.0%}" for own in at[move]]) for move, name in rows),
    ]


def _mistakes(match: Match, seat: int, mistakes: Sequence[Mistake]) -> list[str]:
    name, own = match.seats[seat].name, [mistake for mistake in mistakes if mistake.seat == seat]
    lines = ["", f"{name}'s dearest mistakes" if own else f"{name} made no clear mistake."]
    for mistake in own:
        lines += [
            "",
            f"  Move {mistake.move + 1} ({mistake.stage}) left a chance of {mistake.fall}",
            f"    Played: {match.say(mistake.played_label)}",
            f"    Better: {match.say(mistake.better_label)}",
            _wrapped(match.say(mistake.why), "    "),
        ]
    return lines


def _score(match: Match, seat: int, sources: Sources) -> list[str]:
    if not (result := match.result):
        return []
    lines = ["", f"{match.seats[seat].name}'s {match.title.worded_score(result.scores[seat])}"]
    for name, points in result.categories.items():
        cards = sources[name][seat] if name in sources else ""
        if points[seat] or cards:
            lines.append(
                _wrapped(f"{points[seat]:>3} {name}{' – ' * bool(cards)}{cards}", " " * 6, 2)
            )
    return lines


def _wrapped(text: str, indent: str, first: int | None = None) -> str:
    start = indent if first is None else " " * first
    return textwrap.fill(text, 100, initial_indent=start, subsequent_indent=indent)
