"""The menu bar. Its titles come first, and its entries when it is filled."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMainWindow

from tablewright.ui.boards import DISPLAY_OPTIONS
from tablewright.ui.widgets.basic import literal

if TYPE_CHECKING:
    from PySide6.QtGui import QAction

    from tablewright.ui.app.menu_entries import MenuEntry
    from tablewright.ui.screens.base import TableScreen
    from tablewright.ui.screens.play import PlayScreen

_TITLES = ("&File", "&Game", "&View", "&Cards", "&Help")


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        table: Callable[[], TableScreen | None],
        game: Callable[[], PlayScreen | None],
    ) -> None:
        super().__init__(window)
        self._shared = False
        self._window, self._table, self._game = window, table, game
        self._menus = {title: window.menuBar().addMenu(title) for title in _TITLES}
        self._switches: list[QAction] = []
        self._entries: list[tuple[MenuEntry, QAction]] = []

    def fill(self) -> None:
        """Make the entries and their shortcuts."""
        from tablewright.ui.app.menu_entries import MENUS

        for title, menu in self._menus.items():
            for entry in MENUS[title]:
                if entry:
                    menu.addAction(self._action(entry))
                else:
                    menu.addSeparator()
        self.update()

    def update(self) -> None:
        """Enable what can be done now."""
        behind = self._shared and QApplication.activeWindow() not in (None, self._window)
        for entry, action in self._entries:
            ordinary = entry.role == action.MenuRole.NoRole
            subject = None if behind and ordinary else self._subject(entry)
            action.setEnabled(subject is not None and bool(entry.ready(subject)))

    def share_with_other_windows(self) -> None:
        """On macOS these menus take the keys of whichever window is in front, unless disabled."""
        self._shared = True
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self.update)

    def list_display_options(self) -> None:
        """Give the View menu a switch for each of the game's display options."""
        menu, game = self._menus["&View"], self._game()
        while self._switches:
            menu.removeAction(switch := self._switches.pop())
            switch.deleteLater()
        for key, text in DISPLAY_OPTIONS.get(game.title.id, {}).items() if game else ():
            self._switches.append(switch := menu.addAction(literal(text)))
            switch.setCheckable(True)
            switch.setChecked(bool(game and game.host.position.display.get(key) == "on"))
            switch.toggled.connect(partial(self._switch, key))

    def _switch(self, key: str, on: bool) -> None:
        if game := self._game():
            game.host.set_display(key, "on" if on else "off")

    def _action(self, entry: MenuEntry) -> QAction:
        from PySide6.QtGui import QAction, QKeySequence

        action = QAction(entry.text, self._window)
        action.setShortcuts([QKeySequence(key) for key in entry.keys])
        action.setMenuRole(entry.role)
        action.triggered.connect(lambda: entry.run(self._subject(entry)))
        self._entries.append((entry, action))
        return action

    def _subject(self, entry: MenuEntry) -> Any:
        return {"window": self._window, "table": self._table(), "game": self._game()}[entry.needs]
