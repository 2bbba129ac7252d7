"""Says which card a picture is: type a few letters, and press Enter."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from tablewright.ui.cards.scan_matching import Target, words_of
from tablewright.ui.widgets.basic import column
from tablewright.ui.widgets.event_errors import reports_errors


@reports_errors
class CardFinder(QWidget):
    picked = Signal(object)

    def __init__(self, targets: Sequence[Target]) -> None:
        super().__init__()
        self._words = {target: words_of(target.label) for target in targets}
        self._found: list[Target] = []
        self._taken: Collection[Target] = ()
        self.search, self.list = QLineEdit(), QListWidget()
        self.search.setPlaceholderText("Type its name, then Enter")
        self.search.setAccessibleName("Which card is this?")
        self.list.setAccessibleName("Cards")
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.search.textEdited.connect(self._narrow)
        self.list.clicked.connect(self._pick)
        self.setLayout(column(self.search, self.list, spacing=4))
        self.setFocusProxy(self.search)

    def offer(self, likeliest: Target | None, taken: Collection[Target]) -> None:
        self._taken = taken
        self.search.clear()
        self._narrow("")
        self.list.setCurrentRow(self._found.index(likeliest) if likeliest else -1)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._pick()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            row = self.list.currentRow() + (1 if event.key() == Qt.Key.Key_Down else -1)
            self.list.setCurrentRow(max(0, min(row, len(self._found) - 1)))
        else:
            super().keyPressEvent(event)

    def _narrow(self, text: str) -> None:
        typed = words_of(text)
        self._found = [
            target
            for target, words in self._words.items()
            if all(any(word.startswith(start) for word in words) for start in typed)
        ]
        if typed:
            self._found.sort(key=lambda target: not self._words[target][0].startswith(typed[0]))
        self.list.clear()
        self.list.addItems([one.label + "  ✓" * (one in self._taken) for one in self._found])
        self.list.setCurrentRow(0)

    def _pick(self) -> None:
        if self.list.currentRow() >= 0:
            self.picked.emit(self._found[self.list.currentRow()])
