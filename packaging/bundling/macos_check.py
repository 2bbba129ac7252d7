"""Opens the Mac image, and checks the app as it comes out of it."""

import plistlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import tablewright
from bundling import contents
from bundling.macos import IMAGE, ON_A_MAC
from bundling.macos_files import binaries, faults
from bundling.workshop import BUILD, empty_folder, require, run, say
from tablewright.engine.saves.envelope import SUFFIX

_LICENCES = ("qt", "qt-parts", "game-icons", "python", "libffi", "libzlib", "libexpat")


def check() -> None:
    require(IMAGE.is_file(), f"There is no {IMAGE}. Run: python packaging/build.py macos")
    with _opened(IMAGE) as volume:
        app, link = volume / "Tablewright.app", volume / "Applications"
        require(link.is_symlink() and link.readlink() == Path("/Applications"), f"no link {link}")
        found = list(faults(app))
        require(not found, "\n".join(found))
        say(f"ok  {len(binaries(app))} binaries: both processors, signatures, SDKs, libraries")
        info = plistlib.loads((app / "Contents/Info.plist").read_bytes())
        require(info["CFBundleVersion"] == tablewright.__version__, "the image is out of date")
        tags = info["UTExportedTypeDeclarations"][0]["UTTypeTagSpecification"]
        require(SUFFIX[1:] in tags["public.filename-extension"], "saved games have no type")
        texts = {path.stem for path in app.rglob("tablewright/resources/licences/*.txt")}
        require(texts.issuperset(_LICENCES), f"of the licences, there are only {sorted(texts)}")
        say("ok  the Applications link, the icon, the document type and the licences")
        site = next(app.rglob("site-packages"))
        lacking = list(contents.lacking(site))
        require(not lacking, "\n".join(lacking))
        say("ok  every data file of the app, and a licence for every library")
        if ON_A_MAC:
            run("codesign", "--verify", "--deep", "--strict", app)
            say("ok  the seal")


@contextmanager
def _opened(image: Path) -> Iterator[Path]:
    volume = empty_folder(BUILD / "macos-check")
    if ON_A_MAC:
        run("hdiutil", "attach", image, "-readonly", "-nobrowse", "-mountpoint", volume)
    else:
        disk = volume.with_suffix(".iso")
        run("dmg2img", "-s", image, disk)
        run("xorriso", "-osirrox", "on", "-indev", disk, "-extract", "/", volume)
        plain, packed = (round(path.stat().st_size / 1e6) for path in (disk, image))
        require(packed < plain / 2, f"the image of {plain} MB is hardly compressed, at {packed}")
        say(f"ok  the image holds {plain} MB in {packed}")
        disk.unlink()
    try:
        yield volume
    finally:
        if ON_A_MAC:
            run("hdiutil", "detach", volume, "-force")
