"""Every menu entry and shortcut, in one table."""

import sys
from collections.abc import Callable
from typing import Any

from msgspec import Struct
from PySide6.QtGui import QAction, QKeySequence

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
