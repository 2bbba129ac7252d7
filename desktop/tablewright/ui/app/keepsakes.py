"""What is kept of a game beside its save: the launcher's picture of it, and its result."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from tablewright.host.autosave import picture_path
from tablewright.ui.table.slices import Chore, Work

if TYPE_CHECKING:
    from tablewright.host.host import Host

# In milliseconds. Painting a picture of the table takes several frames, so it is seldom done.
_FIRST_PICTURE, _PICTURE_EVERY = 1500, 60_000


class Picturing(QObject):
    """Paints the picture now and then too, so that a game that is killed still has one."""

    def __init__(
        self, parent: QObject, host: Callable[[], Host | None], busy: Callable[[], bool]
    ) -> None:
        super().__init__(parent)
        self._host = host
        self.chore = Chore(self, busy)
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._begin)

    def plan(self) -> None:
        if (host := self._host()) and not (self._due.isActive() or self.chore.left):
            pictured = host.save_path and picture_path(host.save_path).exists()
            self._due.start(_PICTURE_EVERY if pictured else _FIRST_PICTURE)

    def paint_now(self) -> None:
        from tablewright.ui.app.thumbnail import thumbnail

        self.chore.drop()
        if (host := self._host()) and (path := _picture_file(host)):
            thumbnail(host.match).save(path)

    def stop(self) -> None:
        self._due.stop()

    def _begin(self) -> None:
        if host := self._host():
            self.chore.begin(_painting(host))


def keep_result(host: Host) -> None:
    from tablewright.host.records.ledger import keep

    if host.save_path and host.position.to_move is None:
        # The records try again when they are opened, and then name the cause.
        with suppress(OSError):
            keep(host.save_path)


def _painting(host: Host) -> Work:
    from tablewright.ui.app.thumbnail import painting_thumbnail

    for pixmap in painting_thumbnail(host.position):
        yield pixmap
    if path := _picture_file(host):
        pixmap.save(path)


def _picture_file(host: Host) -> str:
    return str(picture_path(host.save_path)) if host.save_path and not host.save_failure else ""
