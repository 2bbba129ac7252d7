"""Writes a match to a save file and reads it back. The stored state is the truth."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct, structs

from tablewright.engine.components import Components
from tablewright.engine.events import Event
from tablewright.engine.game import NOT_STATE, Game
from tablewright.engine.marks import branched_at, display_to_save, read_display
from tablewright.engine.record import Entry, Note, Record
from tablewright.engine.saves.decoding import decode, decode_fields
from tablewright.engine.saves.envelope import SUFFIX, read_parts, unreadable, write_parts
from tablewright.engine.schema import Field, Group, field_from
from tablewright.engine.seats import Seat
from tablewright.engine.title import Title
from tablewright.engine.views import EVERYTHING

__all__ = ["SUFFIX", "Summary", "read_finished", "read_save", "read_summary", "write_save"]

_last_encoded: tuple[Components | None, Raw] = None, Raw()


class Summary(Struct, frozen=True):
    """What a list of games shows. It holds no secret."""

    game: str
    seats: list[Seat]
    stage: str
    finished: bool
    winners: list[int]
    moves: int
    # Where it left the game that it was copied from, and whether it is a deal played again.
    branched_at: int | None = None
    known_deal: bool = False


def write_save(path: Path, title: Title, record: Record) -> None:
    """Raises SaveError, leaving any file that was there whole."""
    game = record.game
    finished = not game.agenda
    parts = {
        "game": title.id,
        "summary": {
            "stage": game.stage(),
            "finished": finished,
            "winners": game.result().winners if finished else [],
            "moves": len(record.history),
        },
        "options": game.options,
        "seats": record.seats,
        "seed": record.seed,
        "display": display_to_save(record.display, record.marks),
        "components": _encoded(game.components),
        "state": {field.stored: getattr(game, field.name) for field in _state_fields(type(game))},
        "opening": record.opening,
        "history": record.history,
        "notes": record.notes,
    }
    write_parts(path, parts)


def read_summary(path: Path) -> Summary:
    """Raises SaveError. Loads no game's rules, so it is quick enough for a long list."""
    return _summary(path, read_parts(path))


def read_save(path: Path, titles: Mapping[str, Title]) -> tuple[Title, Record]:
    """Raises SaveError with the cause. The file is never changed."""
    return _game(path, read_parts(path), titles)


def read_finished(path: Path, titles: Mapping[str, Title]) -> tuple[Title, Record] | None:
    """As `read_save`, but None for an unfinished game, which costs no more than its summary."""
    parts = read_parts(path)
    return _game(path, parts, titles) if _summary(path, parts).finished else None


def _summary(path: Path, parts: dict[str, Raw]) -> Summary:
    try:
        named = {
            "game": _part(parts, "game", str),
            "seats": _part(parts, "seats", list),
            "branched_at": branched_at(note.text for note in _part(parts, "notes", list[Note])),
            "known_deal": "known-deal" in read_display(_part(parts, "display", dict[str, str]))[1],
        }
        return msgspec.convert(_part(parts, "summary", dict) | named, Summary)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise unreadable(path, f"it is damaged ({error})") from error


def _game(path: Path, parts: dict[str, Raw], titles: Mapping[str, Title]) -> tuple[Title, Record]:
    try:
        if (game := _part(parts, "game", str)) in titles:
            return titles[game], _record(parts, titles[game])
    except Exception as error:
        # A state that the rules cannot run may fail in any way at all.
        cause = str(error) if isinstance(error, ValueError) else repr(error)
        raise unreadable(path, f"it is damaged, or from a newer release ({cause})") from error
    raise unreadable(path, f"it is a game of '{game[:60]}', which this release does not have")


def _record(parts: dict[str, Raw], title: Title) -> Record:
    rules = title.rules()
    package = ".".join(rules.__module__.split(".")[:3])
    options = {option.key: option.default for option in title.options}
    game = rules(
        components=_decoded(bytes(parts.get("components", b"")), title.components_type(), package),
        options=options | _part(parts, "options", dict[str, str]),
        **decode_fields(_part(parts, "state", dict), _state_fields(rules), package),
    )
    display, marks = read_display(_part(parts, "display", dict[str, str]))
    record = Record(
        seed=_part(parts, "seed", int),
        seats=_part(parts, "seats", list[Seat]),
        game=game,
        opening=_part(parts, "opening", tuple[Event, ...]),
        history=_part(parts, "history", list[Entry]),
        notes=_part(parts, "notes", list[Note]),
        display=display,
        marks=marks,
    )
    title.check_players(game.players)
    if len(record.seats) != game.players:
        raise ValueError(f"{len(record.seats)} seats for {game.players} players")
    game.advance()
    # Better to fail here, with the file's name, than when the table is drawn.
    game.table(EVERYTHING)
    if game.decision is None:
        game.result()
    elif game.decision.seat not in range(game.players):
        raise ValueError(f"there is no seat {game.decision.seat}")
    else:
        game.decision.prompt(game)
    return record


def _part(parts: dict[str, Raw], key: str, kind: Any) -> Any:
    if key not in parts:
        raise ValueError(f"'{key}' is missing")
    try:
        return msgspec.json.decode(parts[key], type=kind)
    except msgspec.DecodeError as error:
        raise ValueError(f"{key}: {error}") from None


@cache
def _state_fields(rules: type[Game]) -> list[Field]:
    return [field_from(info) for info in structs.fields(rules) if info.name not in NOT_STATE]


def _encoded(components: Components) -> Raw:
    global _last_encoded
    known, encoded = _last_encoded
    if known is not components:
        encoded = Raw(msgspec.json.encode(components))
        _last_encoded = components, encoded
    return encoded


@lru_cache(maxsize=8)
def _decoded(text: bytes, cls: type[Components], package: str) -> Any:
    return decode(msgspec.json.decode(text), Group(cls), package)
