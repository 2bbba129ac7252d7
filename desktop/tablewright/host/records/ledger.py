"""The records folder: a small file for each finished game, which outlives the game's own.

With a file each, two windows never write over each other, and damage costs one game at most.
"""

from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import msgspec
from msgspec import structs

from tablewright.engine.errors import SaveError
from tablewright.engine.files.atomic import write_whole
from tablewright.engine.files.user_folders import records_folder
from tablewright.engine.match import Match
from tablewright.engine.saves import read_finished
from tablewright.games import TITLES
from tablewright.host.autosave import saved_games
from tablewright.host.records.outcomes import Outcome, outcome_of


def keep(save: Path) -> None:
    """Bring one game's record in step with its file. Raises OSError if that cannot be written."""
    path = records_folder() / f"{save.stem}.json"
    written = datetime.fromtimestamp(save.stat().st_mtime, UTC)
    known = _read(path)
    if isinstance(known, Outcome) and written in (known.ended, known.saved_again):
        return
    try:
        finished = read_finished(save, TITLES)
    except SaveError:
        # The launcher names a damaged game. What was recorded of it still holds.
        return
    match = Match(*finished) if finished else None
    if match is None or match.result is None:
        # Undo can reopen a finished game.
        path.unlink(missing_ok=True)
        return
    outcome = outcome_of(match, save.name, written)
    if isinstance(known, Outcome) and known.course == outcome.course:
        # Saving a finished game again must not move it among the others.
        outcome = structs.replace(outcome, ended=known.ended, saved_again=written)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, msgspec.json.format(msgspec.json.encode(outcome)))


def catching_up() -> Iterator[str]:
    """Keeps every saved game, one at each step. Yields why it could not be kept, or ""."""
    for save, _ in saved_games():
        try:
            keep(save)
        except OSError as error:
            yield f"{save.name} could not be recorded: {error.strerror}."
        else:
            yield ""


def read_outcomes() -> tuple[list[Outcome], list[str]]:
    """Each game once, oldest first; and what is wrong with any file that is left out."""
    found = [_read(path) for path in sorted(records_folder().glob("*.json"))]
    readable = [one for one in found if isinstance(one, Outcome) and one.game in TITLES]
    outcomes = []
    courses: dict[tuple[str, int, int], set[str]] = {}
    for outcome in sorted(readable, key=lambda outcome: outcome.ended.timestamp()):
        earlier = courses.setdefault((outcome.game, outcome.seed, len(outcome.seats)), set())
        if outcome.course not in earlier:
            unmarked = earlier and "known-deal" not in outcome.marks
            marks = (*outcome.marks, "known-deal") if unmarked else outcome.marks
            outcomes.append(structs.replace(outcome, marks=marks))
            earlier.add(outcome.course)
    return outcomes, [one for one in found if isinstance(one, str)]


def _read(path: Path) -> Outcome | str:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Outcome)
    except (OSError, ValueError, msgspec.DecodeError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        return f"{path} cannot be read, and is left out ({cause})."
