"""The legal moves in words. Typing narrows them, so a whole game can be played from here."""

import re
from collections.abc import Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QListWidget

from tablewright.engine.moves import Move
from tablewright.engine.views import View
from tablewright.ui.painting.direction import in_order
from tablewright.ui.table.popups import announce
from tablewright.ui.widgets.basic import label
from tablewright.ui.widgets.event_errors import reports_errors

_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


@reports_errors
class MoveList(QListWidget):
    chose = Signal(object)
    # Esc with nothing typed.
    left = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Legal moves")
        self.setAccessibleDescription("Type to narrow the list. Enter makes the chosen move.")
        self.setWordWrap(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # The moves on show, row by row.
        self.moves: Sequence[Move] = ()
        self.typed = ""
        self._legal: Sequence[tuple[Move, str]] = ()
        self._echo = label(role="quiet")
        self._echo.setParent(self)
        self.itemDoubleClicked.connect(self._choose)

    def list(self, view: View | None) -> None:
        self._legal = tuple(zip(view.moves, view.labels, strict=True)) if view else ()
        self._narrow("")

    def event(self, event: QEvent) -> bool:
        # A letter is typing here, even if it is a shortcut elsewhere.
        overridable = event.type() == QEvent.Type.ShortcutOverride
        if overridable and isinstance(event, QKeyEvent) and self._is_typing(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if self._is_typing(event):
            self._type(self.typed + event.text())
        elif key == Qt.Key.Key_Backspace and self.typed:
            self._type(self.typed[:-1])
        elif key == Qt.Key.Key_Escape and self.typed:
            self._type("")
        elif key == Qt.Key.Key_Escape:
            self.left.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._legal:
            if not event.isAutoRepeat():
                self._choose()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space, Qt.Key.Key_Backspace):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        height = self.fontMetrics().height() + 8
        self.setViewportMargins(0, height, 0, 0)
        self._echo.setGeometry(8, 1, self.width() - 16, height)

    def _is_typing(self, event: QKeyEvent) -> bool:
        text = event.text()
        printable = bool((self.typed + text).strip() and text) and text.isprintable()
        return printable and bool(self._legal) and not event.modifiers() & _COMMAND

    def _type(self, typed: str) -> None:
        self._narrow(typed)
        if not self.moves:
            announce(self, self._echo.text())

    def _narrow(self, typed: str) -> None:
        """Keep the moves whose label or notation has a word that starts with each typed word."""
        wanted = _words(typed)
        kept = [
            (move, text)
            for move, text in self._legal
            if all(any(w.startswith(start) for w in _words(f"{text} {move}")) for start in wanted)
        ]
        # Whole words come first, so that `1` means the 1 before the 13.
        kept.sort(key=lambda pair: (_words(str(pair[0])) != wanted, _misses(wanted, pair[1])))
        self.typed, self.moves = typed, [move for move, _ in kept]
        self.clear()
        self.addItems([in_order(text) for _, text in kept])
        self.setCurrentRow(0)
        if typed:
            self._echo.setText(f"› {typed}" if kept else f"No legal move has “{typed}”")
        else:
            self._echo.setText("Type to narrow the list" if kept else "No move to make now")

    def _choose(self) -> None:
        if 0 <= self.currentRow() < len(self.moves):
            self.chose.emit(self.moves[self.currentRow()])


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _misses(wanted: Sequence[str], text: str) -> int:
    return len(set(wanted) - set(_words(text)))
