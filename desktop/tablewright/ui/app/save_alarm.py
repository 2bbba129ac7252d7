"""Says that the game on the table is on no disk, and asks before it is left."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame

from tablewright.ui.widgets.basic import Button, confirm, label, row

if TYPE_CHECKING:
    from tablewright.host.host import Host


class SaveAlarm(QFrame):
    def __init__(self, save_as: Callable[[], object]) -> None:
        super().__init__()
        self.words = label(wrap=True)
        self.setProperty("role", "alarm")
        self.setLayout(line := row(self.words, Button("Save as…", save_as)))
        line.setContentsMargins(12, 4, 8, 4)
        line.setStretch(0, 1)
        self.hide()

    def follow(self, host: Host | None) -> None:
        failure = host.save_failure if host else ""
        self.words.setText(f"The last move is not saved. {failure}")
        self.setVisible(bool(failure))

    def may_leave(self, host: Host | None, leave: Callable[[], object]) -> bool:
        """Asks first if moves would be lost, and calls `leave` on a yes."""
        if host and host.save_failure:
            host.save()
        if not (host and host.unsaved):
            return True

        def abandon() -> None:
            host.give_up_saving()
            leave()

        text = f"{host.save_failure}\n\nUse File, Save as to keep the latest moves."
        confirm(self.window(), "This game is not saved", text, "Leave and lose them", abandon)
        return False
