"""The base of the launcher's controls for a game's options."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget


class OptionEditor(QWidget):
    """A launcher control for an option that a plain list of choices cannot serve."""

    changed = Signal()

    def value(self) -> str:
        raise NotImplementedError

    def set_value(self, value: str) -> None:
        raise NotImplementedError

    def set_context(self, players: int, options: Mapping[str, str]) -> None:
        """Called whenever the player count or another option changes."""
