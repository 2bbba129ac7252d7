"""Photos on their way into a pack: how each is turned and cut, and which card each piece is."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from msgspec import Struct, structs
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QTransform

from tablewright.engine.components import Components
from tablewright.engine.files.archives import is_hidden
from tablewright.engine.packs.images import IMAGE_SUFFIXES, OTHER_SUFFIXES, check_image
from tablewright.ui.cards.scan_matching import Matcher, Target, words_of
from tablewright.ui.painting import photos
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.picture_check import decodes_whole

WHOLE = Box(0, 0, 1, 1)
_LONGEST_READ = 8192


@dataclass(eq=False)
class Photo:
    """`crop` is in shares of the turned photo, and is cut into `columns` by `rows` cards."""

    path: Path
    small: bytes
    turns: int = 0
    crop: Box = WHOLE
    columns: int = 1
    rows: int = 1

    @property
    def cells(self) -> int:
        return self.columns * self.rows

    def cell_box(self, cell: int) -> Box:
        w, h = self.crop.w / self.columns, self.crop.h / self.rows
        row, column = divmod(cell, self.columns)
        return Box(self.crop.x + column * w, self.crop.y + row * h, w, h)

    def picture(self, side: int = photos.KEPT_SIDE) -> QImage:
        """All of it, turned. Past the kept size it is read again: OSError or ValueError."""
        return _turned(self.small if side <= photos.KEPT_SIDE else self.path, side, self.turns)


@lru_cache(maxsize=3)
def _turned(source: bytes | Path, side: int, turns: int) -> QImage:
    read = photos.read(source, side) if isinstance(source, Path) else photos.decoded(source, side)
    return read.transformed(QTransform().rotate(90 * turns))


class Cut(Struct, frozen=True):
    """One card of a photo."""

    photo: Photo
    cell: int = 0

    def picture(self, side: int) -> QImage:
        """At least `side` pixels long, if the photo has them."""
        box = self.photo.cell_box(self.cell)
        whole = self.photo.picture(min(_LONGEST_READ, round(side / min(box.w, box.h))))
        w, h = whole.width(), whole.height()
        part = QRectF(box.x * w, box.y * h, max(1, box.w * w), max(1, box.h * h))
        return whole.copy(part.toRect().intersected(whole.rect()))


def photo_files(paths: Iterable[Path]) -> list[Path]:
    """Those files, and the pictures in those folders, with `2` before `10`."""
    files = []
    for path in paths:
        inside = (
            file
            for file in path.rglob("*")
            if file.suffix.lower() in IMAGE_SUFFIXES + OTHER_SUFFIXES
            if not any(map(is_hidden, file.relative_to(path).parts))
        )
        files += list(inside) if path.is_dir() else [path]
    return sorted(files, key=lambda file: [w.zfill(12 * w.isdigit()) for w in words_of(str(file))])


class ScanBatch:
    def __init__(self, targets: Sequence[Target]) -> None:
        self.targets, self._matcher = targets, Matcher(targets)
        self.photos: list[Photo] = []
        self.chosen: dict[Cut, Target] = {}

    @property
    def cuts(self) -> list[Cut]:
        return [Cut(photo, cell) for photo in self.photos for cell in range(photo.cells)]

    def add(self, path: Path, columns: int = 1, rows: int = 1) -> None:
        """Raises ValueError or OSError. The first photo that names a card gets it."""
        check_image(path, decodes_whole)
        self.photos.append(photo := Photo(path, photos.reduced(path), columns=columns, rows=rows))
        target = self._matcher.meant_by(path.stem) if photo.cells == 1 else None
        if target and target not in self.chosen.values():
            self.chosen[Cut(photo)] = target

    def set_grid(self, photo: Photo, columns: int, rows: int) -> None:
        photo.columns, photo.rows = columns, rows
        self.chosen = {cut: to for cut, to in self.chosen.items() if cut.cell < cut.photo.cells}

    def turn(self, photo: Photo, by: int) -> None:
        """In quarters, clockwise. The crop, the grid and the names turn with it."""
        for _ in range(by % 4):
            crop, columns, rows = photo.crop, photo.columns, photo.rows
            photo.crop = Box(1 - crop.bottom, crop.x, crop.h, crop.w)
            photo.columns, photo.rows, photo.turns = rows, columns, (photo.turns + 1) % 4
            named, self.chosen = self.chosen, {}
            for cut, target in named.items():
                row, column = divmod(cut.cell, columns)
                moved = Cut(photo, column * rows + rows - 1 - row)
                self.chosen[moved if cut.photo is photo else cut] = target

    def choose(self, cut: Cut, target: Target | None) -> None:
        """A card has one scan, so any other piece that had it is left out."""
        self.chosen = {c: to for c, to in self.chosen.items() if c != cut and to != target}
        if target:
            self.chosen[cut] = target

    def choose_onwards(self, cut: Cut) -> None:
        """The unnamed pieces after this one are the free cards of its kind after its card."""
        if not (first := self.chosen.get(cut)):
            return
        cuts, taken = self.cuts, set(self.chosen.values())
        later = (
            target
            for target in self.targets[self.targets.index(first) :]
            if target.section == first.section and bool(target.slot) == bool(first.slot)
            if target not in taken
        )
        unnamed = [other for other in cuts[cuts.index(cut) :] if other not in self.chosen]
        self.chosen |= zip(unnamed, later, strict=False)

    def written(self, folder: Path) -> Iterator[tuple[Target, Path]]:
        """Each named piece as a small file. Raises ValueError or OSError."""
        for cut in self.cuts:
            if target := self.chosen.get(cut):
                picture = cut.picture(photos.KEPT_SIDE)
                if target.slot and picture.height() > picture.width():
                    third = picture.height() // 3
                    picture = picture.copy(0, third * target.third, picture.width(), third)
                name = "-".join(filter(None, (target.id, target.slot)))
                (file := folder / target.section / f"{name}.jpg").parent.mkdir(exist_ok=True)
                file.write_bytes(photos.encoded(picture))
                yield target, file


def with_scans(components: Components, scans: Iterable[tuple[Target, Path]]) -> Components:
    sections: dict[str, dict[str, Struct]] = {}
    for target, file in scans:
        cards = sections.setdefault(target.section, dict(getattr(components, target.section)))
        card = cards[target.id]
        scanned = structs.replace(getattr(card, target.slot, card), scan=str(file))
        cards[target.id] = (
            structs.replace(card, **{target.slot: scanned}) if target.slot else scanned
        )
    return structs.replace(components, **sections)
