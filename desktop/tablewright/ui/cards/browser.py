"""The card browser's window: a tab for each game, and the pack that changes are saved to."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QCloseEvent, QDesktopServices, QPixmapCache
from PySide6.QtWidgets import (
    QFrame,
    QInputDialog,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from tablewright.engine.errors import DataError
from tablewright.engine.files import limits
from tablewright.engine.files.user_folders import packs_folder
from tablewright.engine.packs.files import OTHER_SHEETS, SUFFIXES
from tablewright.engine.packs.loading import installed_packs
from tablewright.engine.packs.writer import install_example, start_pack
from tablewright.engine.wording import counted
from tablewright.games import TITLES
from tablewright.ui.app.settings import Preferences
from tablewright.ui.boards import THEMES
from tablewright.ui.cards.box_bar import BoxBar
from tablewright.ui.cards.changes_dialog import fault_lines
from tablewright.ui.cards.controls import Dropdown, menu_button
from tablewright.ui.cards.edit_form import EditForm
from tablewright.ui.cards.game_page import GamePage
from tablewright.ui.cards.installing import install
from tablewright.ui.cards.pack_editor import Entry, PackEditor, own_pack_name, pack_folder
from tablewright.ui.cards.pack_watch import PackWatch
from tablewright.ui.cards.preview import CardPainter
from tablewright.ui.cards.scan_page import ScanPage
from tablewright.ui.widgets.basic import column, confirm, label, message_box, row
from tablewright.ui.widgets.event_errors import reports_errors
from tablewright.ui.widgets.file_drop import FileDrop
from tablewright.ui.widgets.style import palette, style_sheet


@reports_errors
class CardBrowser(QMainWindow):
    pack_editor: PackEditor
    game_page: GamePage

    def __init__(
        self, game_id: str, parent: QWidget | None = None, preferences: Preferences | None = None
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Cards – Tablewright")
        self.edit_form: EditForm | None = None
        self.scan_page: ScanPage | None = None
        self._preferences = preferences or Preferences()
        self._text_percent = self._preferences.now.text_percent
        self.box_bar, self.warnings = BoxBar(), label(role="warning", wrap=True)
        self.box_bar.imported.connect(self._show_additions)
        self.box_bar.scans_wanted.connect(self.add_scans)
        FileDrop(self, self.take_files)
        self.games, self.packs = QTabBar(), Dropdown("Pack")
        self.games.setAccessibleName("Game")
        self.games.setDrawBase(False)
        for title in TITLES.values():
            self.games.addTab(title.name)
        self.games.setCurrentIndex(list(TITLES).index(game_id))
        self.packs.setMaximumWidth(320)
        self.pack_menu = menu_button("Packs…", "Packs", self._offer_pack_actions)
        self.faults, self.alarm = QPlainTextEdit(readOnly=True), QFrame()
        self._pages = QStackedWidget()
        self._lay_out()
        self.setMinimumSize(860, 480)
        # A parent in full screen is larger than a window with a title bar can be.
        room = self.screen().availableSize()
        self.resize(parent.size().boundedTo(room - QSize(40, 80)) if parent else room * 0.8)
        self._open(game_id)
        self.games.currentChanged.connect(lambda index: self._open(list(TITLES)[index]))
        self.packs.activated.connect(self._open_chosen_pack)
        self.watch = PackWatch(self)
        self.watch.changed.connect(self._reload)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.edit_form and not self.edit_form.save():
            event.ignore()
            question = f"{self.edit_form.problem.text()}\n\nClose, and lose this change?"
            confirm(self, "Cards", question, "Close", self._close_anyway)
        elif self.scan_page and self.scan_page.batch.chosen:
            event.ignore()
            confirm(self, "Cards", "Close without adding these scans?", "Close", self._close_anyway)

    def take_files(self, paths: list[Path]) -> None:
        """A zip is installed, a spreadsheet is imported, and anything else is taken for photos."""
        suffix = paths[0].suffix.lower()
        if self.edit_form:
            return
        if self.scan_page or suffix not in (".zip", *SUFFIXES, *OTHER_SHEETS):
            self.add_scans(paths)
        elif suffix != ".zip":
            self.box_bar.import_sheet(paths[0])
        elif installed := install(self, self._preferences, paths[0]):
            self._show_pack(*installed)

    def add_scans(self, paths: list[Path], columns: int = 1, rows: int = 1) -> None:
        if not self.scan_page:
            self.scan_page = ScanPage(self.pack_editor, self._card_painter.theme)
            self.scan_page.finished.connect(self._leave_scans)
            self._cover_with(self.scan_page)
        self.scan_page.add(paths, columns, rows)

    def new_pack(self, name: str) -> None:
        name = " ".join(name.split())[: limits.NAME_LENGTH]
        if not name:
            return
        if (folder := pack_folder(name)).exists():
            message_box(self, "New pack", f"There is already a pack in {folder}.").open()
            return
        try:
            start_pack(folder, self.pack_editor.title, name)
        except DataError as error:
            message_box(self, "New pack", str(error)).open()
        else:
            self._open(self.pack_editor.title.id, folder)
            self._tick()

    def _lay_out(self) -> None:
        self._bar = QFrame()
        self._bar.setProperty("role", "top")
        line = row(self.games, None, label("Changes go to", "quiet"), self.packs, self.pack_menu)
        line.setContentsMargins(6, 4, 10, 4)
        self._bar.setLayout(line)
        self.faults.setAccessibleName("What is wrong with the pack")
        self.faults.setMaximumHeight(76)
        self.alarm.setProperty("role", "alarm")
        advice = "This pack cannot be used until it is mended. It is read again when you save it."
        self.alarm.setLayout(lines := column(label(advice, wrap=True), self.faults, spacing=4))
        lines.setContentsMargins(12, 6, 12, 8)
        self.setCentralWidget(QWidget())
        self.centralWidget().setLayout(
            page := column(
                self._bar, self.box_bar, self.alarm, self.warnings, self._pages, spacing=0
            )
        )
        page.setStretch(4, 1)
        self.warnings.setContentsMargins(12, 6, 12, 2)

    def _open(self, game: str, pack: Path | None = None) -> None:
        title = TITLES[game]
        name = own_pack_name(title)
        self.pack_editor = PackEditor(title, pack or pack_folder(name), name)
        self.pack_editor.on_start = self._tick
        self.box_bar.status.clear()
        self._card_painter = CardPainter(game, self.pack_editor.built_in)
        if old := self._pages.currentWidget():
            self._discard(old)
        self.setPalette(palette(THEMES[game]))
        self.setStyleSheet(style_sheet(THEMES[game], self._text_percent))
        self.game_page = GamePage(self.pack_editor, self._card_painter)
        self.game_page.customise_wanted.connect(self._customise)
        self._pages.addWidget(self.game_page)
        self.game_page.setFocus()
        self._show_packs()

    def _open_chosen_pack(self) -> None:
        self._open(self.pack_editor.title.id, Path(self.packs.currentData()))

    def _show_packs(self) -> None:
        pack_editor = self.pack_editor
        names = {pack_folder(pack_editor.name): pack_editor.name}
        for pack in installed_packs(pack_editor.title):
            names[pack.path] = f"{pack.name} (has errors)" if pack.error else pack.name
        names.setdefault(pack_editor.path, pack_editor.path.name)
        self.packs.clear()
        for path, name in names.items():
            self.packs.addItem(name, str(path))
        self.packs.setCurrentIndex(list(names).index(pack_editor.path))
        self.faults.setPlainText(pack_editor.error.replace(f"{packs_folder()}{os.sep}", ""))
        self.alarm.setVisible(bool(pack_editor.error))
        self.warnings.setText(fault_lines(pack_editor.warnings, 3))
        self.warnings.setVisible(bool(pack_editor.warnings))
        self.box_bar.follow(pack_editor)

    def _tick(self) -> None:
        self._preferences.tick_pack(self.pack_editor.title.id, self.pack_editor.path)

    def _show_pack(self, game: str, pack: Path) -> None:
        self.games.setCurrentIndex(list(TITLES).index(game))
        self._open(game, pack)
        self._show_additions()

    def _show_additions(self) -> None:
        self._tick()
        self._reload()
        self.game_page.filters.origin.setCurrentText("In this pack")

    def _reload(self) -> None:
        # An image may have changed under the same name.
        QPixmapCache.clear()
        self.pack_editor.reload()
        self._show_packs()
        self.edit_form.follow_pack() if self.edit_form else self.game_page.refresh()

    def _customise(self, entries: Sequence[Entry], first: int) -> None:
        self.edit_form = EditForm(self.pack_editor, self._card_painter, entries, first)
        self.edit_form.finished.connect(self._back_to_game_page)
        self._cover_with(self.edit_form)

    def _cover_with(self, page: QWidget) -> None:
        self._pages.setCurrentIndex(self._pages.addWidget(page))
        self._bar.setEnabled(False)
        self.box_bar.hide()

    def _uncover(self, page: QWidget) -> None:
        self._discard(page)
        self._bar.setEnabled(True)
        self.box_bar.show()
        self.box_bar.follow(self.pack_editor)

    def _leave_scans(self, added: int) -> None:
        if scan_page := self.scan_page:
            self.scan_page = None
            self._uncover(scan_page)
        if added:
            self._show_additions()
            self.box_bar.status.setText(f"{counted(added, 'scan')} added.")

    def _back_to_game_page(self) -> None:
        if edit_form := self.edit_form:
            self.edit_form = None
            self._uncover(edit_form)
            self.game_page.refresh(edit_form.entry.key)
            self.game_page.gallery.setFocus()

    def _close_anyway(self) -> None:
        self._back_to_game_page()
        self._leave_scans(0)
        self.close()

    def _discard(self, page: QWidget) -> None:
        self._pages.removeWidget(page)
        page.deleteLater()

    def _offer_pack_actions(self, menu: QMenu) -> None:
        menu.addAction("New pack…", self._ask_pack_name)
        menu.addAction("Add the example pack", self._add_example)
        menu.addAction("Open the packs folder", self._show_folder)

    def _ask_pack_name(self) -> None:
        dialog = QInputDialog(self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle("New pack")
        dialog.setLabelText(f"A name for the new pack of {self.pack_editor.title.name}:")
        dialog.textValueSelected.connect(self.new_pack)
        dialog.open()

    def _add_example(self) -> None:
        try:
            pack = install_example()
        except DataError as error:
            message_box(self, "Example pack", str(error)).open()
            return
        self._show_pack(pack.game, pack.path)

    def _show_folder(self) -> None:
        try:
            packs_folder().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            text = f"{packs_folder()} cannot be made: {error.strerror}."
            message_box(self, "Packs", text).open()
        else:
            QDesktopServices.openUrl(QUrl.fromLocalFile(packs_folder()))
