"""The settings, and the players of a game in progress."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QFormLayout, QWidget

from tablewright.engine.seats import Seat
from tablewright.ui.app.settings import Preferences
from tablewright.ui.launcher.seats import SeatRows
from tablewright.ui.widgets.basic import column, label

_Choices = dict[object, str]
_SETTINGS: dict[str, tuple[str, _Choices]] = {
    "text_percent": ("Text size", {n: f"{n}%" for n in (90, 100, 115, 130, 150)}),
    "zoom_percent": (
        "Table zoom",
        {100: "Fit the window"} | {n: f"{n}%" for n in (125, 150, 200, 300)},
    ),
    "glide_milliseconds": (
        "Animation",
        {0: "Off (reduced motion)", 110: "Fast", 200: "Normal", 400: "Slow"},
    ),
    "bot_pause_milliseconds": (
        "Bot pace",
        {0: "No pause", 300: "Brisk", 700: "Normal", 1500: "Leisurely"},
    ),
    "beat_percent": (
        "Showing each move",
        {0: "At once", 60: "Brisk", 100: "Normal", 160: "Leisurely"},
    ),
    "volume_percent": (
        "Volume",
        {0: "Silent", 30: "Faint", 50: "Quiet", 75: "Medium", 100: "Loud"},
    ),
    "muted": ("Sound", {False: "On", True: "Muted"}),
    "secrets": (
        "With several people",
        {
            "face-down": "Secrets lie face down until shown",
            "curtain": "A curtain at every change of player",
            "open": "Open hands, for teaching (unrated)",
        },
    ),
}


class SettingsDialog(QDialog):
    """Each change applies at once."""

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Settings")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._preferences = preferences
        self.choosers: dict[str, QComboBox] = {}
        form = QFormLayout(self)
        form.setMenuBar(label(self.windowTitle(), "banner"))
        form.setContentsMargins(20, 18, 20, 14)
        form.setSpacing(10)
        for name, (text, choices) in _SETTINGS.items():
            self.choosers[name] = chooser = QComboBox()
            current = getattr(preferences.now, name)
            # A value typed into the file stays on offer.
            for value, words in (choices | {current: choices.get(current, str(current))}).items():
                chooser.addItem(words, value)
            chooser.setCurrentIndex(chooser.findData(current))
            chooser.currentIndexChanged.connect(self._store)
            form.addRow(text, chooser)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.accept)
        form.addRow(buttons)

    def _store(self) -> None:
        self._preferences.set(**{name: box.currentData() for name, box in self.choosers.items()})


class SeatsDialog(QDialog):
    def __init__(
        self, seats: Sequence[Seat], reseat: Callable[[list[Seat]], None], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Players")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.rows = SeatRows()
        self.rows.set_seats(seats)
        standard = QDialogButtonBox.StandardButton
        buttons = QDialogButtonBox(standard.Ok | standard.Cancel)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.accepted.connect(lambda: reseat(self.rows.seats()))
        advice = label(
            "A seat that passes between a human and a bot makes the game unrated.", "quiet", True
        )
        self.setLayout(layout := column(advice, self.rows, buttons, spacing=12))
        layout.setMenuBar(label(self.windowTitle(), "banner"))
        layout.setContentsMargins(20, 16, 20, 14)
        self.setMinimumWidth(520)
