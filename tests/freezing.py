"""Adds saves to tests/saves/ until this format's hold every kind of step that a save can hold.

    uv run python -m tests.freezing

It never changes a file that is there. Each save has a `.json` beside it with what it must open as.
"""

import json
from pathlib import Path

from msgspec import Struct, structs

import tablewright
from tablewright import EVERYTHING
from tablewright.engine.saves.envelope import SUFFIX, VERSION
from tablewright.engine.steps import Step
from tablewright.games import TITLES
from tests.playing import random_moves, support
from tests.test_scenarios import arranged, scenarios

FOLDER = Path(__file__).parent / "saves"


def frozen(game="*", version="*"):
    return sorted(FOLDER.glob(f"v{version}/{game}-[0-9]*{SUFFIX}"))


def kinds_pending(match):
    """The names of the steps on the agenda, and of the effects that they hold."""
    found, parts = set() if match.game.agenda else {"the end"}, list(match.game.agenda)
    while parts:
        if isinstance(part := parts.pop(), tuple):
            parts += part
        elif isinstance(part, Struct):
            parts += structs.astuple(part)
            if isinstance(part, Step):
                asked = getattr(part, "effect", None) if part.decides else None
                found.add(" ".join(type(one).__name__ for one in (part, asked) if one))
    return found


def prompts(game, games_each):
    """The match at every prompt of some random games, and of every scenario."""
    for players, options in support(game).CONFIGURATIONS:
        for seed in range(games_each):
            match = tablewright.new_match(game, players, seed, options)
            for _ in random_moves(match, seed):
                yield match
            yield match
    for _, scenario in scenarios(game):
        yield (match := arranged(game, scenario.get("given", {})))
        for line in scenario.get("moves", ()):
            if isinstance(line, str):
                match.play(line)
                yield match


def facts(match):
    # Typed events are worded when read, and a later release may word them better.
    kinds = [
        event.kind for event in match.events() if not (event.text or event.secret) and event.kind
    ]
    return {
        "stage": match.game.stage(),
        "seats": [seat.name for seat in match.seats],
        "to-move": match.to_move,
        "moves-made": len(match.history),
        "log-ends": kinds[-2:] or match.log(EVERYTHING)[-2:],
        "legal-moves": sorted(map(str, match.legal_moves())),
        "scores": match.result and match.result.scores,
    }


def freeze(game):
    saves = map(tablewright.load_match, frozen(game, VERSION))
    held = {kind for match in saves for kind in kinds_pending(match)}
    examples = {}
    for match in prompts(game, 6):
        if (kinds := frozenset(kinds_pending(match))) not in examples:
            examples[kinds] = match.copy()
    (folder := FOLDER / f"v{VERSION}").mkdir(parents=True, exist_ok=True)
    while (kinds := max(examples, key=lambda kinds: len(kinds - held))) - held:
        held |= kinds
        path = folder / f"{game}-{len(frozen(game)) + 1:02}{SUFFIX}"
        examples[kinds].save(path)
        expected = json.dumps(facts(examples[kinds]), ensure_ascii=False)
        path.with_suffix(".json").write_text(f"{expected}\n", encoding="utf-8")
    print(f"{game}: {len(frozen(game, VERSION))} saves hold {len(held)} kinds of step")


if __name__ == "__main__":
    for game in TITLES:
        freeze(game)
