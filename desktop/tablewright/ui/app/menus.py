"""Every menu entry and shortcut, from one table."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from tablewright.ui.boards import DISPLAY_OPTIONS
from tablewright.ui.widgets.basic import literal

if TYPE_CHECKING:
    from tablewright.ui.screens.base import TableScreen
    from tablewright.ui.screens.play import PlayScreen

Key = QKeySequence.StandardKey
Role = QAction.MenuRole
# A menu shows an entry's first key. macOS keeps F11 for itself.
_FULL_SCREEN = ("Ctrl+Meta+F", "F11") if sys.platform == "darwin" else ("F11", "Ctrl+Meta+F")


class MenuEntry(Struct, frozen=True):
    """`run` gets what the entry `needs`: the window, a `table` screen or the `game` in play."""

    text: str
    run: Callable[[Any], object]
    keys: tuple[str | Key, ...] = ()
    needs: str = "window"
    ready: Callable[[Any], object] = lambda _: True
    role: Role = Role.NoRole


MENUS: dict[str, list[MenuEntry | None]] = {
    "&File": [
        MenuEntry("&New game", lambda w: w.show_launcher(), (Key.New,)),
        MenuEntry("&Open…", lambda w: w.files.open(), (Key.Open,)),
        None,
        MenuEntry("&Save", lambda w: w.files.save(), (Key.Save,), ready=lambda w: w.game),
        MenuEntry(
            "Save &as…", lambda w: w.files.save_as(), ("Ctrl+Shift+S",), ready=lambda w: w.game
        ),
        None,
        MenuEntry(
            "Se&ttings…", lambda w: w.show_settings(), ("Ctrl+,",), role=Role.PreferencesRole
        ),
        MenuEntry("&Quit", lambda w: w.close(), ("Ctrl+Q",), role=Role.QuitRole),
    ],
    "&Game": [
        MenuEntry("&Undo", lambda g: g.undo(), (Key.Undo,), "game", lambda g: g.host.can_undo),
        MenuEntry(
            "&Redo",
            lambda g: g.redo(),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            "game",
            lambda g: g.host.can_redo,
        ),
        None,
        MenuEntry("&Hint", lambda g: g.hint(), ("Ctrl+I",), "game", lambda g: g.host.humans_turn),
        MenuEntry("&Legal moves", lambda g: g.list_moves(), ("Ctrl+K",), "game"),
        None,
        MenuEntry("&Players…", lambda w: w.show_seats(), ("Ctrl+P",), ready=lambda w: w.game),
        MenuEntry("Re&cords…", lambda w: w.show_records()),
        MenuEntry("Use ph&ones…", lambda w: w.show_phones()),
        MenuEntry("R&eplay", lambda g: g.replay_wanted.emit(), ("Ctrl+R",), "game"),
        MenuEntry(
            "Re&view",
            lambda g: g.review_wanted.emit(None),
            (),
            "game",
            lambda g: g.host.position.to_move is None,
        ),
        MenuEntry("Re&match", lambda g: g.rematch_wanted.emit(), (), "game"),
    ],
    "&View": [
        MenuEntry("Zoom &in", lambda t: t.table.zoom_by(1), ("Ctrl++", "Ctrl+="), "table"),
        MenuEntry("Zoom &out", lambda t: t.table.zoom_by(-1), ("Ctrl+-",), "table"),
        MenuEntry("&Fit the table", lambda t: t.table.zoom_to(1), ("F", "Ctrl+0"), "table"),
        MenuEntry("&Log", lambda t: t.toggle_log(), ("Ctrl+L",), "table"),
        MenuEntry("&What just happened", lambda t: t.show_again(), ("R",), "table"),
        MenuEntry("S&cans or our faces", lambda t: t.toggle_scans(), ("S",), "table"),
        MenuEntry("&Mute or unmute", lambda t: t.toggle_sound(), ("M",), "table"),
        MenuEntry("Full &screen", lambda w: w.toggle_full_screen(), _FULL_SCREEN),
        None,
    ],
    "&Cards": [
        MenuEntry("&Browse and customise…", lambda w: w.show_cards(), ("Ctrl+B",)),
        MenuEntry("&Install a pack…", lambda w: w.files.open_pack()),
        MenuEntry("Open the &packs folder", lambda w: w.files.show_packs_folder()),
    ],
    "&Help": [
        MenuEntry("&Rules", lambda w: w.show_rules(), ("F1", "Ctrl+?")),
        MenuEntry("&Player aid", lambda w: w.show_rules("player-aid"), ("F2",)),
        MenuEntry("&Mouse and keys", lambda w: w.show_rules("mouse-and-keys")),
        MenuEntry("&Guided first game", lambda w: w.teach(w.current_game)),
        None,
        MenuEntry("&About Tablewright", lambda w: w.show_about(), role=Role.AboutRole),
    ],
}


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
        self._menus: dict[str, QMenu] = {}
        self._switches: list[QAction] = []
        self._entries: list[tuple[MenuEntry, QAction]] = []
        for title, entries in MENUS.items():
            self._menus[title] = menu = window.menuBar().addMenu(title)
            for entry in entries:
                if entry:
                    menu.addAction(self._action(entry))
                else:
                    menu.addSeparator()

    def update(self) -> None:
        """Enable what can be done now."""
        behind = self._shared and QApplication.activeWindow() not in (None, self._window)
        for entry, action in self._entries:
            subject = None if behind and entry.role == Role.NoRole else self._subject(entry)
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
        action = QAction(entry.text, self._window)
        action.setShortcuts([QKeySequence(key) for key in entry.keys])
        action.setMenuRole(entry.role)
        action.triggered.connect(lambda: entry.run(self._subject(entry)))
        self._entries.append((entry, action))
        return action

    def _subject(self, entry: MenuEntry) -> Any:
        return {"window": self._window, "table": self._table(), "game": self._game()}[entry.needs]
