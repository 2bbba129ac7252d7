"""The page on which photos are cropped, cut and named, and then saved as scans."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QListView, QListWidget, QProgressDialog, QWidget

from tablewright.engine.errors import DataError
from tablewright.engine.schema import Whole
from tablewright.engine.wording import counted
from tablewright.ui.cards.card_finder import CardFinder
from tablewright.ui.cards.controls import Number
from tablewright.ui.cards.crop_view import CropView
from tablewright.ui.cards.pack_editor import PackEditor
from tablewright.ui.cards.scan_batch import WHOLE, Cut, Photo, ScanBatch, photo_files, with_scans
from tablewright.ui.cards.scan_matching import Target, targets_of
from tablewright.ui.painting.theme import Theme
from tablewright.ui.widgets.basic import Button, breakable, column, confirm, label, row
from tablewright.ui.widgets.flow_layout import Flow

T = TypeVar("T")
_THUMBNAIL, _CLOSE_UP = QSize(108, 100), QSize(230, 190)
_KEEP, _SMOOTH = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
_MOST_PROBLEMS = 3


class ScanPage(QWidget):
    """Nothing is written until `save`. `finished` carries how many scans were."""

    finished = Signal(int)

    def __init__(self, pack_editor: PackEditor, theme: Theme) -> None:
        super().__init__()
        self._pack_editor = pack_editor
        self.batch = ScanBatch(targets_of(pack_editor.entries()))
        self.pieces, self.crop = QListWidget(), CropView(theme)
        self.finder = CardFinder(self.batch.targets)
        self.columns, self.rows = Number("Columns", Whole(1, 20)), Number("Rows", Whole(1, 20))
        self.file, self.count = label(role="quiet", wrap=True), label()
        self.problem, self._close_up = label(role="warning", wrap=True), label()
        self.onwards = Button("The rest follow in order", self._choose_onwards)
        self.onwards.setToolTip("Goes on through the list from the last card that you named")
        self.leave_out = Button("Leave out", lambda: self._choose(None))
        self.for_all = Button("Same for every photo", self._copy_to_all)
        self.saver, self.cancel = Button("", self.save, "primary"), Button("Cancel", self._cancel)
        self._lay_out()
        self.pieces.currentRowChanged.connect(self._present)
        self.pieces.clicked.connect(lambda: self.finder.setFocus())
        self.finder.picked.connect(self._choose)
        self.crop.cropped.connect(lambda: self._list(self.cut.photo if self.cut else None))
        self.crop.cell_clicked.connect(self._go_to_cell)
        self.columns.changed.connect(self._regrid)
        self.rows.changed.connect(self._regrid)

    @property
    def cut(self) -> Cut | None:
        return self.batch.cuts[at] if (at := self.pieces.currentRow()) >= 0 else None

    def add(self, paths: Sequence[Path], columns: int = 1, rows: int = 1) -> None:
        files = photo_files(paths)
        problems = [] if files else ["There is no PNG, JPEG or WebP picture in that folder."]
        for file in self._with_progress("Reading the photos…", files, len(files)):
            try:
                self.batch.add(file, columns, rows)
            except (OSError, ValueError) as error:
                problems.append(f"Left out: {error}")
        self._complain(problems)
        self._list()
        unnamed = (at for at, cut in enumerate(self.batch.cuts) if cut not in self.batch.chosen)
        self.pieces.setCurrentRow(next(unnamed, 0))
        self.finder.setFocus()

    def save(self) -> None:
        editor, wanted = self._pack_editor, len(self.batch.chosen)
        try:
            with TemporaryDirectory() as folder:
                written = self.batch.written(Path(folder))
                scans = list(self._with_progress("Cutting the cards out…", written, wanted))
                if len(scans) < wanted:
                    return
                editor.save_all(with_scans(editor.components, scans))
        except (DataError, OSError, ValueError) as error:
            self._complain([f"Not saved: {error}"])
        else:
            self.finished.emit(wanted)

    def _lay_out(self) -> None:
        pieces = self.pieces
        pieces.setAccessibleName("Pictures")
        pieces.setViewMode(QListView.ViewMode.IconMode)
        pieces.setMovement(QListView.Movement.Static)
        pieces.setResizeMode(QListView.ResizeMode.Adjust)
        pieces.setIconSize(_THUMBNAIL)
        pieces.setWordWrap(True)
        line = self.fontMetrics()
        pieces.setGridSize(QSize(122, _THUMBNAIL.height() + 3 * line.height()))
        self._close_up.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._close_up.setFixedHeight(_CLOSE_UP.height())
        tools = Flow(
            Button("Turn left", partial(self._turn, -1)),
            Button("Turn right", partial(self._turn, 1)),
            Button("No crop", self._uncrop),
            self.for_all,
        )
        grid = row(label("Cards across", "field"), self.columns, label("down", "field"), self.rows)
        grid.addStretch(1)
        self._editing = QWidget()
        self._editing.setLayout(middle := column(self.file, self.crop, grid, tools, spacing=6))
        middle.setStretch(1, 1)
        side = QFrame()
        side.setProperty("role", "showcase")
        asking = label("Which card is this?", "heading")
        naming = column(self._close_up, asking, self.finder, Flow(self.onwards, self.leave_out))
        naming.setContentsMargins(12, 10, 12, 10)
        naming.setStretch(2, 1)
        side.setLayout(naming)
        middle.setContentsMargins(12, 8, 12, 10)
        body = row(pieces, self._editing, side, spacing=0)
        for index, share in enumerate((31, 42, 27)):
            body.setStretch(index, share)
        bar = QFrame()
        bar.setProperty("role", "bar")
        bar.setLayout(buttons := row(self.cancel, self.count, None, self.saver, spacing=12))
        buttons.setContentsMargins(14, 8, 14, 8)
        self.problem.setContentsMargins(14, 6, 14, 6)
        self.setLayout(page := column(body, self.problem, bar, spacing=0))
        page.setStretch(0, 1)

    def _list(self, changed: Photo | None = None) -> None:
        """Draw the pieces of one photo again, or of all."""
        cuts = self.batch.cuts
        current = min(self.pieces.currentRow(), len(cuts) - 1)
        self.pieces.blockSignals(True)
        if len(cuts) != self.pieces.count():
            changed = None
            self.pieces.clear()
            self.pieces.addItems([""] * len(cuts))
        for at, cut in enumerate(cuts):
            self.pieces.item(at).setSizeHint(self.pieces.gridSize() - QSize(4, 4))
            if changed in (None, cut.photo):
                self.pieces.item(at).setIcon(_icon(self._pixmap(cut, _THUMBNAIL)))
        self.pieces.setCurrentRow(current)
        self.pieces.blockSignals(False)
        self._present()

    def _pixmap(self, cut: Cut, size: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        try:
            picture = cut.picture(round(_CLOSE_UP.width() * ratio))
        except (OSError, ValueError) as error:
            self._complain([str(error)])
            return QPixmap()
        pixmap = QPixmap.fromImage(picture.scaled(size * ratio, _KEEP, _SMOOTH))
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _present(self) -> None:
        cuts, cut, chosen = self.batch.cuts, self.cut, self.batch.chosen
        for at, each in enumerate(cuts):
            self.pieces.item(at).setText(chosen[each].label if each in chosen else "?")
        self.count.setText(f"{len(chosen)} of {counted(len(cuts), 'picture')} named")
        self.saver.setText(f"Add {counted(len(chosen), 'scan')}")
        self.saver.setEnabled(bool(chosen))
        for widget in (self._editing, self.finder):
            widget.setEnabled(cut is not None)
        self.leave_out.setEnabled(cut in chosen)
        self.onwards.setEnabled(self._start() is not None and len(chosen) < len(cuts))
        self.for_all.setVisible(len(self.batch.photos) > 1)
        self.crop.present(cut)
        if cut:
            self.file.setText(f"{breakable(cut.photo.path.name)} · drag the frame to crop it")
            self._close_up.setPixmap(self._pixmap(cut, _CLOSE_UP))
            self.finder.offer(chosen.get(cut), set(chosen.values()))
            for number, value in ((self.columns, cut.photo.columns), (self.rows, cut.photo.rows)):
                if number.value() != value:
                    number.blockSignals(True)
                    number.set_value(value)
                    number.blockSignals(False)

    def _choose(self, target: Target | None) -> None:
        if cut := self.cut:
            self.batch.choose(cut, target)
            at, cuts = self.pieces.currentRow(), self.batch.cuts
            later = (n for n in range(at + 1, len(cuts)) if cuts[n] not in self.batch.chosen)
            self.pieces.setCurrentRow(next(later, at))
            self._present()
            self.finder.setFocus()

    def _choose_onwards(self) -> None:
        if start := self._start():
            self.batch.choose_onwards(start)
            self._present()

    def _start(self) -> Cut | None:
        """The nearest named picture, from the current one back."""
        earlier = self.batch.cuts[: self.pieces.currentRow() + 1]
        return next((cut for cut in reversed(earlier) if cut in self.batch.chosen), None)

    def _go_to_cell(self, cell: int) -> None:
        if cut := self.cut:
            self.pieces.setCurrentRow(self.pieces.currentRow() - cut.cell + cell)
            self.finder.setFocus()

    def _regrid(self) -> None:
        if cut := self.cut:
            self.pieces.blockSignals(True)
            self.pieces.setCurrentRow(self.pieces.currentRow() - cut.cell)
            self.batch.set_grid(cut.photo, self.columns.value(), self.rows.value())
            self._list(cut.photo)

    def _turn(self, by: int) -> None:
        if cut := self.cut:
            self.batch.turn(cut.photo, by)
            self._list(cut.photo)

    def _uncrop(self) -> None:
        if cut := self.cut:
            cut.photo.crop = WHOLE
            self._list(cut.photo)

    def _copy_to_all(self) -> None:
        if cut := self.cut:
            model = cut.photo
            for photo in self.batch.photos:
                self.batch.turn(photo, model.turns - photo.turns)
                self.batch.set_grid(photo, model.columns, model.rows)
                photo.crop = model.crop
            self._list()
            self.pieces.setCurrentRow(self.batch.cuts.index(cut))

    def _cancel(self) -> None:
        leave = partial(self.finished.emit, 0)
        if self.batch.chosen:
            confirm(self, "Scans", "Leave without adding these scans?", "Leave", leave)
        else:
            leave()

    def _complain(self, problems: list[str]) -> None:
        more = len(problems) - _MOST_PROBLEMS
        lines = problems[:_MOST_PROBLEMS] + [f"And {more} more."] * (more > 0)
        self.problem.setText(breakable("\n".join(lines)))
        self.problem.setVisible(bool(problems))

    def _with_progress(self, text: str, steps: Iterable[T], count: int) -> Iterator[T]:
        dialog = QProgressDialog(text, "Stop", 0, count, self, minimumDuration=400)
        dialog.setWindowTitle("Scans")
        dialog.setWindowModality(Qt.WindowModality.WindowModal)
        try:
            for done, step in enumerate(steps):
                dialog.setValue(done)
                if dialog.wasCanceled():
                    break
                yield step
        finally:
            was_shown = dialog.isVisible()
            dialog.reset()
            if was_shown:
                self.activateWindow()
            dialog.deleteLater()


def _icon(pixmap: QPixmap) -> QIcon:
    """Standing on its name whatever its shape, and untinted when it is selected."""
    mount, size = QPixmap(_THUMBNAIL * pixmap.devicePixelRatio()), pixmap.deviceIndependentSize()
    mount.setDevicePixelRatio(pixmap.devicePixelRatio())
    mount.fill(Qt.GlobalColor.transparent)
    with QPainter(mount) as painter:
        spare = _THUMBNAIL - size.toSize()
        painter.drawPixmap(spare.width() // 2, spare.height(), pixmap)
    icon = QIcon(mount)
    icon.addPixmap(mount, QIcon.Mode.Selected)
    return icon
