"""Builds Tablewright.app for both processors, and its disk image."""

import plistlib
import shutil
import sys
from pathlib import Path

import tablewright
from bundling import icons, mach_o, macos_files, payload, sealing, udif
from bundling.workshop import BUILD, DIST, PACKAGING, PYTHON, empty_folder, require, run, say
from tablewright.engine.saves.envelope import SUFFIX

WORK = BUILD / "macos"
VOLUME = WORK / "volume"
APP = VOLUME / "Tablewright.app"
ON_A_MAC = sys.platform == "darwin"
IMAGE = DIST / f"Tablewright-{tablewright.__version__}-macos{'' if ON_A_MAC else '-unsealed'}.dmg"
_IDENTIFIER = "org.tablewright.Tablewright"
_PROCESSORS = {"osx-64": "x86_64", "osx-arm64": "aarch64"}
# macOS picks its behaviour by the SDK that the main program names, and Qt was built with this one.
_QT_SDK = 15
_LIBRARIES = "Resources/python/lib"
_SITE = f"{_LIBRARIES}/python{PYTHON}/site-packages"


def build(identity: str | None, notary_profile: str | None) -> Path:
    empty_folder(WORK)
    _lay_out(APP / "Contents")
    faults = list(macos_files.faults(APP))
    require(not faults, "\n".join(faults))
    (VOLUME / "Applications").symlink_to("/Applications")
    DIST.mkdir(exist_ok=True)
    IMAGE.unlink(missing_ok=True)
    if ON_A_MAC:
        say("Sealing the app and packing the image")
        sealing.seal_and_pack(APP, IMAGE, identity, notary_profile)
    else:
        say("Packing the image")
        shutil.copy(PACKAGING / "macos/unsealed.txt", VOLUME / "Read me first.txt")
        disk = WORK / "disk.iso"
        run("xorrisofs", "-V", "Tablewright unsealed", "-D", "-R", "-hfsplus", "-o", disk, VOLUME)
        udif.compress(disk, IMAGE)
        disk.unlink()
        say("Only a Mac can seal the app. Release a Mac's build; to try this one, see its Read me.")
    return IMAGE


def _lay_out(contents: Path) -> None:
    packages = {platform: payload.python_packages(platform) for platform in _PROCESSORS}
    say("Laying out the app")
    intel, apple = (_files(packages[platform], cpu) for platform, cpu in _PROCESSORS.items())
    for name, path in (intel | apple).items():
        payload.copy(path, contents / name)
        if name in intel and name in apple and mach_o.is_mach_o(path):
            halves = [mach_o.code_for("x86_64", intel[name]), mach_o.code_for("arm64", path)]
            (contents / name).write_bytes(mach_o.joined(halves))
    for framework in (contents / _SITE).glob("PySide6/Qt/lib/*.framework"):
        # A wheel cannot hold links, and codesign does not know a framework without them.
        (framework / "Versions/Current").symlink_to("A")
        for name in (framework.stem, "Resources"):
            (framework / name).symlink_to(f"Versions/Current/{name}")
    library = packages["osx-arm64"]["python"] / f"lib/python{PYTHON}"
    payload.write_standard_library(library, contents / _LIBRARIES / payload.STANDARD_LIBRARY)
    payload.finish_site_packages(contents / _SITE, packages["osx-arm64"])
    icons.write_icns(contents / "Resources/Tablewright.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(_info()))
    (contents / "PkgInfo").write_text("APPL????", "ascii")


def _files(packages: dict[str, Path], processor: str) -> dict[str, Path]:
    """One processor's files, by their place under Contents."""
    python = packages["python"]
    interpreter = python / f"lib/libpython{PYTHON}.dylib"
    launcher = WORK / processor / "Tablewright"
    payload.compile_c(
        f"{processor}-macos.{payload.OLDEST_MACOS}",
        launcher,
        *(payload.LAUNCHER, interpreter, "-I", python / f"include/python{PYTHON}"),
        f"-Wl,-rpath,@executable_path/../{_LIBRARIES}",
        # Room for codesign to add its load command, and the stack that Python counts on.
        *("-Wl,-headerpad,1000", "-Wl,-stack_size,0x1000000"),
    )
    mach_o.set_sdk(launcher, _QT_SDK)
    libraries = [
        interpreter,
        packages["libexpat"] / "lib/libexpat.1.dylib",
        packages["libffi"] / "lib/libffi.8.dylib",
        packages["libzlib"] / "lib/libz.1.dylib",
    ]
    files = {"MacOS/Tablewright": launcher}
    files |= {f"{_LIBRARIES}/{path.name}": path for path in libraries}
    for path in payload.extensions(python / f"lib/python{PYTHON}/lib-dynload"):
        files[f"{_LIBRARIES}/python{PYTHON}/lib-dynload/{path.name}"] = path
    wheels = payload.wheel_files(f"{processor}-apple-darwin")
    return files | {f"{_SITE}/{name}": path for name, path in wheels.items()}


def _info() -> dict[str, object]:
    document = f"{_IDENTIFIER}.game"
    return {
        "CFBundleDevelopmentRegion": "en",
        "CFBundleDisplayName": "Tablewright",
        "CFBundleExecutable": "Tablewright",
        "CFBundleIconFile": "Tablewright.icns",
        "CFBundleIdentifier": _IDENTIFIER,
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleName": "Tablewright",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": tablewright.__version__,
        "CFBundleVersion": tablewright.__version__,
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": payload.OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": "The Tablewright developers, MIT licence",
        "NSLocalNetworkUsageDescription": "Players' phones join the game over your network.",
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Tablewright game",
                "CFBundleTypeIconFile": "Tablewright.icns",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [document],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": document,
                "UTTypeDescription": "Tablewright game",
                "UTTypeConformsTo": ["public.data", "public.content"],
                "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]]},
            }
        ],
    }
