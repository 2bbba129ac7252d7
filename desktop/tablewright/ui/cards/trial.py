"""The self-test's check of packs, which uses each library that is loaded only when needed."""

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import structs
from PySide6.QtGui import QImage

from tablewright.engine.errors import TablewrightError
from tablewright.engine.packs.loading import load_components
from tablewright.engine.packs.sharing import export_cards, preview_import
from tablewright.engine.packs.writer import save_component
from tablewright.games import TITLES
from tablewright.ui.painting import photos


def try_packs() -> str:
    title = TITLES["ra"]
    with TemporaryDirectory() as name:
        pack, sheet = Path(name, "pack.yaml"), Path(name, "cards.xlsx")
        pack.write_text("game: ra\n# Café\n", "utf-16")
        tile = next(iter(getattr(load_components(title), "tiles").values()))  # noqa: B009
        picture = QImage(40, 30, QImage.Format.Format_RGB32)
        picture.fill(0)
        for suffix in ("webp", "jpg"):
            photo = Path(name, f"scan.{suffix}")
            if not picture.save(str(photo)) or photos.read(photo, 20).width() != 20:
                raise TablewrightError(f"Qt cannot write and read {suffix} pictures")
            save_component(pack, title, "tiles", structs.replace(tile, scan=str(photo)))
        if "# Café" not in pack.read_text("utf-8"):
            raise TablewrightError("an edit lost a pack's comment")
        export_cards(title, sheet, [pack])
        if len(preview_import(title, sheet, Path(name, "new")).changes) != 1:
            raise TablewrightError("a spreadsheet did not read back as it was written")
    return "a UTF-16 pack edited, a WebP and a JPEG scan, and a workbook out and back"
