"""The controls for a component's emblem, image and scan."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from PySide6.QtCore import (
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    QStringListModel,
    Qt,
    QTemporaryDir,
    Signal,
)
from PySide6.QtGui import QIcon, QImageReader
from PySide6.QtWidgets import QFileDialog, QFrame, QLineEdit, QListView, QWidget

from tablewright.engine.files.icons import icon_names
from tablewright.engine.packs.images import IMAGE_SUFFIXES, check_image
from tablewright.ui.cards.controls import Control
from tablewright.ui.painting import assets, photos
from tablewright.ui.painting.faces import Icon
from tablewright.ui.painting.picture_check import decodes_whole
from tablewright.ui.painting.theme import HOUSE
from tablewright.ui.widgets.basic import Button, EnterActivates, column, face_icon, literal, row

_MOST_PIXELS_KEPT = 4_000_000
_HELP = {
    "Image": "A picture for the emblem's place. You can also drop one on this window.",
    "Scan": "A picture of the whole card, shown in place of its face.",
}


@lru_cache(maxsize=256)
def _emblem_icon(name: str) -> QIcon:
    return face_icon(Icon(name, HOUSE.text))


class _Emblems(QStringListModel):
    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        if role == Qt.ItemDataRole.DecorationRole:
            return _emblem_icon(super().data(index))
        return super().data(index, role)


class EmblemPicker(QFrame):
    picked = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.search, self.list = QLineEdit(), QListView()
        self.search.setPlaceholderText(f"Search {len(icon_names()):,} emblems")
        self.search.setAccessibleName("Search emblems")
        self._found = _Emblems(self)
        self.list.setModel(self._found)
        self.list.setAccessibleName("Emblems")
        self.list.setUniformItemSizes(True)
        self.list.setIconSize(QSize(32, 32))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(lambda: self._pick(self._found.index(0)))
        self.list.clicked.connect(self._pick)
        EnterActivates(self.list)
        self.list.activated.connect(self._pick)
        self.setLayout(layout := column(self.search, self.list))
        layout.setContentsMargins(8, 8, 8, 8)
        self.resize(300, 420)
        self._narrow("")

    def _narrow(self, text: str) -> None:
        words = text.lower().split()
        self._found.setStringList([n for n in icon_names() if all(w in n for w in words)])

    def _pick(self, index: QModelIndex) -> None:
        if index.isValid():
            self.picked.emit(index.data())
            self.close()


class EmblemControl(Control):
    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self.button = Button("", self._open)
        self.button.setAccessibleName("Emblem")
        self.button.setIconSize(QSize(20, 20))
        self.setLayout(row(self.button))

    def value(self) -> str:
        return self._name

    def set_value(self, value: str) -> None:
        self._name = value
        self.button.setIcon(_emblem_icon(value) if value else QIcon())
        self.button.setText("Emblem…")
        self.tell()

    def _open(self) -> None:
        picker = EmblemPicker(self)
        picker.picked.connect(self.set_value)
        picker.move(self.mapToGlobal(self.rect().bottomLeft()))
        picker.show()
        picker.search.setFocus()


class ImageControl(Control):
    # A run of scans usually lies in one folder.
    _folder = ""

    def __init__(self, name: str = "Image") -> None:
        super().__init__()
        self._path, self._name, self._cut_short = "", name, False
        self.button = Button("", self._open)
        self.button.setAccessibleName(name)
        self.button.setToolTip(_HELP[name])
        self.remover = Button("×", lambda: self.set_value(""), "tool")
        self.remover.setAccessibleName(f"Remove the {name.lower()}")
        self.setLayout(row(self.button, self.remover, None, spacing=0))

    def value(self) -> str:
        if self._path:
            check_image(path := Path(self._path))
            if assets.image(self._path) is None or self._cut_short:
                raise ValueError(f"image '{path.name}' is damaged; save it again")
        return self._path

    def set_value(self, value: str, cut_short: bool = False) -> None:
        self._path, name, self._cut_short = value, Path(value).name, cut_short
        self.button.setText(literal(name[:18] + "…" * (len(name) > 18)) or f"{self._name}…")
        self.remover.setVisible(bool(value))
        self.tell()

    def take(self, path: str) -> None:
        """A picture from outside the pack. Of a large photo, the pack gets a small copy."""
        ImageControl._folder = str(Path(path).parent)
        # `value` says what is wrong with one that cannot be read.
        whole = False
        with suppress(OSError, ValueError):
            check_image(file := Path(path), decodes_whole)
            whole = True
            size = QImageReader(path).size()
            if size.width() * size.height() > _MOST_PIXELS_KEPT:
                small, self._small = photos.read(file, photos.KEPT_SIDE), QTemporaryDir()
                copy = self._small.filePath(
                    file.stem + (".png" if small.hasAlphaChannel() else ".jpg")
                )
                path = copy if small.save(copy, quality=88) else path
        self.set_value(path, cut_short=not whole)

    def _open(self) -> None:
        kinds = f"Pictures ({' '.join(f'*{suffix}' for suffix in IMAGE_SUFFIXES)})"
        dialog = QFileDialog(self, "Choose an image", ImageControl._folder, kinds)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(self.take)
        dialog.open()
