"""Builds the Windows installer."""

import re
import shutil
import sys
from pathlib import Path

import tablewright
from bundling import contents, icons, payload
from bundling.windows_files import missing_libraries, removal_script
from bundling.workshop import BUILD, DIST, PACKAGING, PYTHON, empty_folder, require, run, say
from tablewright.engine.saves.envelope import SUFFIX

WORK = BUILD / "windows"
PROGRAM = WORK / "Tablewright"
INSTALLER = DIST / f"Tablewright-{tablewright.__version__}-windows.exe"
MOST_BYTES = 50_000_000
_TARGET = "x86_64-windows-gnu"
# Qt's wheels bring older copies of these; one set, beside the program, serves everything.
_C_RUNTIME = ("vcruntime140", "vcruntime140_1", "msvcp140", "msvcp140_1", "msvcp140_2")


def build() -> Path:
    empty_folder(WORK)
    packages = payload.python_packages("win-64")
    say("Laying out the program")
    _lay_out(packages)
    say("Compiling Tablewright.exe (a few minutes the first time)")
    _compile_launchers(packages["python"])
    missing = [*missing_libraries(PROGRAM), *contents.lacking(PROGRAM / "Lib" / "site-packages")]
    require(not missing, "\n".join(missing))
    say("Packing the installer")
    DIST.mkdir(exist_ok=True)
    pack(PROGRAM, tablewright.__version__, INSTALLER)
    size = INSTALLER.stat().st_size
    require(size < MOST_BYTES, f"{INSTALLER} has grown to {size / 1e6:.0f} MB")
    return INSTALLER


def pack(program: Path, version: str, output: Path, compress: bool = True) -> None:
    removals = WORK / "removals.nsh"
    removals.write_text(removal_script(program), "utf-8-sig")
    values = {
        # NSIS for Windows makes only 32-bit installers, which 64-bit Wine cannot run.
        "TARGET": "amd64-unicode" if sys.platform == "linux" else "x86-unicode",
        "VERSION": version,
        "VERSION_NUMBERS": ".".join(_numbers(version)),
        "SUFFIX": SUFFIX,
        "PROGRAM": program / "*",
        "ART": WORK,
        "REMOVALS": removals,
        "OUTPUT": output,
    } | ({} if compress else {"UNCOMPRESSED": 1})
    defines = [f"-D{name}={value}" for name, value in values.items()]
    run(
        "makensis",
        "-V2",
        "-INPUTCHARSET",
        "UTF8",
        *defines,
        PACKAGING / "windows" / "installer.nsi",
    )


def _lay_out(packages: dict[str, Path]) -> None:
    python, site = packages["python"], PROGRAM / "Lib" / "site-packages"
    libraries = [*python.glob("python3*.dll")]
    libraries += [packages["vc14_runtime"] / f"{name}.dll" for name in _C_RUNTIME]
    for name in ("libexpat", "libffi", "libzlib"):
        libraries += packages[name].glob("Library/bin/*.dll")
    for library in libraries:
        payload.copy(library, PROGRAM / library.name)
    for extension in payload.extensions(python / "DLLs"):
        payload.copy(extension, PROGRAM / "DLLs" / extension.name)
    payload.write_standard_library(python / "Lib", PROGRAM / payload.STANDARD_LIBRARY)
    for name, path in payload.wheel_files("x86_64-pc-windows-msvc").items():
        payload.copy(path, site / name)
    payload.finish_site_packages(site, packages)


def _compile_launchers(python: Path) -> None:
    icons.write_ico(WORK / "tablewright.ico")
    icons.write_welcome_picture(WORK / "welcome.bmp")
    for name in ("launcher.rc", "launcher.manifest"):
        shutil.copy(PACKAGING / "windows" / name, WORK)
    version = tablewright.__version__
    header = f'#define VERSION "{version}"\n#define VERSION_NUMBERS {",".join(_numbers(version))}\n'
    (WORK / "version.h").write_text(header, "utf-8")
    library = python / "libs" / f"python{PYTHON.replace('.', '')}.lib"
    link = [WORK / "launcher.rc", library, "-nostdlib", "-Wl,--entry=start"]
    link += [
        f"-l{name}" for name in ("kernel32", "user32", "shell32", "api-ms-win-crt-string-l1-1-0")
    ]
    # Python counts on a deep stack.
    link += ["-Wl,--stack,4194304"]
    for name, subsystem in {"Tablewright": "windows", "tablewright-console": "console"}.items():
        code, program = WORK / f"{name}.obj", WORK / f"{name}.exe"
        flags = ["-c", "-fno-stack-protector", "-I", python / "include"]
        flags += ["-DWINDOWED"] if subsystem == "windows" else []
        payload.compile_c(_TARGET, code, payload.LAUNCHER, *flags)
        payload.compile_c(_TARGET, program, code, *link, f"-Wl,--subsystem,{subsystem}")
        shutil.copy(program, PROGRAM)


def _numbers(version: str) -> list[str]:
    return [*re.findall(r"\d+", version)[:3], "0", "0", "0"][:4]
