"""The browser's steps from an owner's box to a shared pack: spreadsheets, scans and a zip."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt, QTimer, Signal
from PySide6.QtWidgets import QFileDialog, QFrame, QMenu, QSizePolicy

from tablewright.engine.errors import DataError
from tablewright.engine.files.atomic import safe_file_name
from tablewright.engine.packs.changes import summary
from tablewright.engine.packs.images import IMAGE_SUFFIXES
from tablewright.engine.packs.sharing import Import, export_cards, preview_import
from tablewright.ui.cards.changes_dialog import ChangesDialog, show_refusal
from tablewright.ui.cards.controls import menu_button
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.painting.picture_check import decodes_whole
from tablewright.ui.widgets.basic import Button, label, row

_Mode = QFileDialog.FileMode
_PICTURES = f"Pictures ({' '.join(f'*{suffix}' for suffix in IMAGE_SUFFIXES)})"
# Tabletop Simulator's usual sheet.
_SHEET_GRID = 10, 7


class BoxBar(QFrame):
    imported = Signal()
    # The files or folders, and the columns and rows of cards in each picture.
    scans_wanted = Signal(object, int, int)
    pack_editor: PackEditor

    def __init__(self) -> None:
        super().__init__()
        self._folder = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        self.exporter = Button("Export a spreadsheet…", self._ask_sheet_name)
        self.importer = Button("Import a spreadsheet…", self._ask_sheet)
        self.scanner = menu_button("Add scans…", "Add scans", self._offer_scans)
        self.scanner.setProperty("role", "")
        self.sharer = Button("Share as a zip…", self._ask_zip_name)
        self.status = label(role="quiet")
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setProperty("role", "top")
        self.setLayout(
            line := row(self.exporter, self.importer, self.scanner, self.sharer, self.status)
        )
        line.setStretch(4, 1)
        line.setContentsMargins(12, 5, 12, 6)

    def follow(self, pack_editor: PackEditor) -> None:
        self.pack_editor = pack_editor
        self.setEnabled(not pack_editor.error)
        self.sharer.setEnabled(changed := pack_editor.components != pack_editor.built_in)
        self.sharer.setToolTip("One file for a friend" if changed else "This pack is still empty")

    def export(self, file: Path) -> None:
        try:
            export_cards(self.pack_editor.title, file, self.pack_editor.packs)
        except DataError as error:
            show_refusal(self, "Nothing was exported", error)
        else:
            self.status.setText(f"Saved {file.name}")

    def import_sheet(self, file: Path) -> None:
        """Shows what would change, and asks."""
        editor = self.pack_editor
        try:
            found = preview_import(editor.title, file, editor.path, decodes_whole)
        except DataError as error:
            show_refusal(self, "Nothing was imported", error)
            return
        asks, text = bool(found.changes), f"{file.name}: {summary(found.changes)}"
        yes = "Import" if asks else "OK"
        dialog = ChangesDialog(
            self.window(), "What changes", text, found.changes, found.warnings, yes, asks
        )
        if asks:
            dialog.accepted.connect(lambda: self._keep(found))
        dialog.open()

    def _keep(self, found: Import) -> None:
        try:
            self.pack_editor.save_all(found.components)
        except DataError as error:
            show_refusal(self, "Nothing was imported", error)
        else:
            self.imported.emit()
            self.status.setText(summary(found.changes))

    def _ask_sheet_name(self) -> None:
        kinds = "Workbook (*.xlsx);;One table (*.csv)"
        self._ask_name("Export a spreadsheet", self.pack_editor.title.id, kinds)

    def _ask_zip_name(self) -> None:
        name = self.pack_editor.path.stem
        self._ask_name("Share as a zip", safe_file_name(name), "Zipped pack (*.zip)")

    def _ask_name(self, title: str, name: str, kinds: str) -> None:
        def follow_kind(kind: str) -> None:
            dialog.setDefaultSuffix(kind.rpartition(".")[2].rstrip(")"))

        dialog = self._ask(title, kinds, _Mode.AnyFile, lambda files: self.export(files[0]))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.filterSelected.connect(follow_kind)
        follow_kind(kinds.split(";;")[0])
        dialog.selectFile(f"{name}.{dialog.defaultSuffix()}")
        dialog.open()

    def _ask_sheet(self) -> None:
        kinds = "Spreadsheets (*.xlsx *.csv);;All files (*)"
        self._ask(
            "Import a spreadsheet", kinds, _Mode.ExistingFile, lambda f: self.import_sheet(f[0])
        ).open()

    def _offer_scans(self, menu: QMenu) -> None:
        def offer(text: str, mode: QFileDialog.FileMode, grid: tuple[int, int] = (1, 1)) -> None:
            def chosen(paths: list[Path]) -> None:
                self.scans_wanted.emit(paths, *grid)

            menu.addAction(f"{text}…", lambda: self._ask(text, _PICTURES, mode, chosen).open())

        offer("A folder of photos", _Mode.Directory)
        offer("Some photos", _Mode.ExistingFiles)
        offer("Sheets of cards in a grid", _Mode.ExistingFiles, _SHEET_GRID)

    def _ask(
        self, title: str, kinds: str, mode: QFileDialog.FileMode, then: Callable[[list[Path]], None]
    ) -> QFileDialog:
        def chosen() -> None:
            paths = [Path(name) for name in dialog.selectedFiles()]
            self._folder = str(paths[0].parent)
            # A progress bar would let the dialog be deleted while it is still at work.
            QTimer.singleShot(0, self, lambda: then(paths))

        dialog = QFileDialog(self, title, self._folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(mode)
        dialog.accepted.connect(chosen)
        return dialog
