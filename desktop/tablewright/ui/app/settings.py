"""What the user has chosen, kept in settings.json."""

from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, structs
from PySide6.QtCore import QObject, Signal

from tablewright.engine.files.user_folders import user_folder
from tablewright.engine.seats import Seat
from tablewright.host.privacy import Secrets

# Version 2 only adds settings, so a file of version 1 reads as it is.
VERSION = 2


class LastSetup(Struct, frozen=True):
    """How a game was last set up in the launcher."""

    seats: tuple[Seat, ...] = ()
    options: dict[str, str] = {}
    display: dict[str, str] = {}
    packs: tuple[str, ...] = ()


class Settings(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    version: int = VERSION
    text_percent: Annotated[int, Meta(ge=80, le=160)] = 100
    zoom_percent: Annotated[int, Meta(ge=100, le=300)] = 100
    glide_milliseconds: Annotated[int, Meta(ge=0, le=1000)] = 200
    bot_pause_milliseconds: Annotated[int, Meta(ge=0, le=3000)] = 700
    # How long the beats of a move last, against the normal; 0 shows every move at once.
    beat_percent: Annotated[int, Meta(ge=0, le=400)] = 100
    volume_percent: Annotated[int, Meta(ge=0, le=100)] = 50
    muted: bool = False
    # Whether a card that has a scan shows it, or our face.
    scans: bool = True
    secrets: Secrets = "face-down"
    # None opens the log whenever the window is wide enough for it.
    log_open: bool | None = None
    window: str = ""
    game: str = "ra"
    setups: dict[str, LastSetup] = {}


class Preferences(QObject):
    """While the file cannot be read, `trouble` says why, defaults apply and it is left alone."""

    changed = Signal()
    failed = Signal(str)
    # A game, and the pack that is to be in its next deal.
    pack_ticked = Signal(str, object)

    def __init__(self, stored: bool = True) -> None:
        super().__init__()
        self._path = user_folder() / "settings.json" if stored else None
        self.trouble = ""
        self.now = self._read() or Settings()

    def set(self, **changes: Any) -> None:
        if (changed := structs.replace(self.now, **changes)) == self.now:
            return
        self.now = changed
        # Read again first, so that another window's changes are kept.
        if self._path and (stored := self._read()):
            from tablewright.engine.files.atomic import write_whole

            kept = structs.replace(stored, version=VERSION, **changes)
            text = msgspec.json.format(msgspec.json.encode(kept))
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                write_whole(self._path, text)
            except OSError as error:
                self.failed.emit(f"Your settings could not be saved: {error.strerror}.")
        self.changed.emit()

    def tick_pack(self, game: str, pack: Path) -> None:
        """For the next game of that title."""
        last = self.now.setups.get(game, LastSetup())
        ticked = structs.replace(last, packs=tuple(dict.fromkeys((*last.packs, pack.name))))
        self.set(setups=self.now.setups | {game: ticked})
        self.pack_ticked.emit(game, pack)

    def _read(self) -> Settings | None:
        if self._path is None:
            return None
        try:
            plain = _parsed(self._path.read_bytes())
            version = plain.get("version") if isinstance(plain, dict) else None
            if isinstance(version, int) and version > VERSION:
                raise ValueError("it was written by a newer Tablewright")
            return msgspec.convert(plain, Settings, strict=False)
        except (FileNotFoundError, NotADirectoryError):
            return Settings()
        except (OSError, ValueError, RecursionError, msgspec.ValidationError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            self.trouble = (
                f"{self._path} cannot be read ({cause}). It is left as it is; the default "
                "settings apply, and changes are not kept, until you mend or delete it."
            )
            return None


def _parsed(data: bytes) -> Any:
    # json, unlike msgspec, takes the BOM and UTF-16 that editors on Windows write.
    import json

    try:
        return json.loads(data)
    except json.JSONDecodeError as error:
        cause = f"line {error.lineno}: {error.msg}" if error.doc else "it is empty"
        raise ValueError(cause) from error
