"""Notices when a pack is changed outside the app."""

import os
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from tablewright.engine.files.user_folders import packs_folder

PERIOD_MILLISECONDS = 700
_MOST_FOLDERS = 200


class PackWatch(QObject):
    """Polls, since file system notices are lost when an editor saves by renaming a new file."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._seen = _stamps()
        timer = QTimer(self)
        timer.timeout.connect(self.look)
        timer.start(PERIOD_MILLISECONDS)

    def look(self) -> None:
        if (now := _stamps()) != self._seen:
            self._seen = now
            self.changed.emit()


def _stamps() -> dict[Path, tuple[int, int]]:
    stamps = {}
    for folder, _, names in islice(os.walk(packs_folder(), followlinks=True), _MOST_FOLDERS):
        for path in (Path(folder, name) for name in names):
            try:
                status = path.stat()
            except OSError:
                continue
            stamps[path] = status.st_mtime_ns, status.st_size
    return stamps
