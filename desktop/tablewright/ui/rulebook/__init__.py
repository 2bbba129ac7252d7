"""The rules in the app, read from the same pages as the manual."""

from tablewright.ui.rulebook.dialog import Rulebook

__all__ = ["Rulebook"]
