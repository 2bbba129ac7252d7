"""Lists what an import or a pack changes, with its warnings; and names the faults of a file."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import structs
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from tablewright.engine.errors import DataError, Fault
from tablewright.engine.packs.changes import Change
from tablewright.ui.widgets.basic import (
    Button,
    breakable,
    column,
    label,
    message_box,
    row,
    scrolling,
)

_MOST_FAULTS = 8
_KINDS = {"added": "New card", "removed": "Taken out of the game"}


def fault_lines(faults: Sequence[Fault], most: int = _MOST_FAULTS) -> str:
    """Each with its file's name alone, since the owner knows where that lies."""
    lines = [str(structs.replace(fault, file=Path(fault.file).name)) for fault in faults[:most]]
    return breakable("\n".join(lines + [f"And {len(faults) - most} more."] * (len(faults) > most)))


def show_refusal(parent: QWidget, title: str, error: DataError) -> None:
    message_box(parent, title, fault_lines(error.faults)).open()


class ChangesDialog(QDialog):
    """`yes` accepts it. One that `asks` can be cancelled too."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        text: str,
        changes: Sequence[Change],
        warnings: Sequence[Fault],
        yes: str = "OK",
        asks: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.text, self.yes = label(text, wrap=True), Button(yes, self.accept, "primary")
        self.warnings = label(fault_lines(warnings, len(warnings)), "warning", wrap=True)
        grid, listing = QGridLayout(), QWidget()
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 3)
        for line, change in enumerate(changes):
            values = "\n".join(f"{what}: {_worded(what, *pair)}" for what, *pair in change.values)
            words = breakable(values or _KINDS.get(change.kind, ""))
            name = label(breakable(change.name), "field-heading", wrap=True)
            grid.addWidget(name, line, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(label(words, wrap=True), line, 1)
        listing.setLayout(column(self.warnings, grid, None))
        self.warnings.setVisible(bool(warnings))
        buttons = row(None, *[Button("Cancel", self.reject)] * asks, self.yes)
        self.setLayout(page := column(self.text, scrolling(listing), buttons, spacing=12))
        page.setMenuBar(label(title, "banner", wrap=True))
        page.setContentsMargins(20, 14, 20, 16)
        self.resize(680, min(parent.height() - 60, 230 + 34 * (len(changes) + 2 * len(warnings))))
        self.yes.setFocus()


def _worded(what: str, old: str, new: str) -> str:
    if what.lower().endswith(("scan", "image")):
        return "removed" if new == "none" else "added" if old == "none" else "replaced"
    return f"{old} → {new}"
