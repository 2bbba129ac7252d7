import os
import re
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from bundling import contents, workshop
from bundling.windows_files import removal_script


def script(name, *arguments):
    """Runs on a machine with no tool at all."""
    command = [sys.executable, workshop.PACKAGING / name, *arguments]
    return subprocess.run(command, env=os.environ | {"PATH": ""}, capture_output=True, text=True)


@pytest.mark.skipif(sys.platform != "linux", reason="the advice is Debian's")
@pytest.mark.parametrize(
    ("command", "packages"),
    [
        ("build.py windows", ["nsis"]),
        ("build.py macos", ["xorriso"]),
        ("check.py wine", ["wine wine64", "nsis", "xvfb", "openbox", "xdotool", "imagemagick"]),
    ],
)
def test_each_missing_tool_is_named_with_its_install_command(command, packages):
    done = script(*command.split())
    assert done.returncode == 1
    assert re.findall(r"apt-get install --no-install-recommends (.+)", done.stderr) == packages
    assert "Traceback" not in done.stderr


def test_an_identity_is_never_silently_ignored():
    done = script("build.py", "windows", "--identity", "Developer ID")
    assert done.returncode == 2
    assert "only a macos build on a Mac" in done.stderr


def test_our_scripts_do_not_shadow_the_packaging_library():
    import packaging

    assert Path(packaging.__file__) == metadata.distribution("packaging").locate_file(
        "packaging/__init__.py"
    )


def test_the_app_imports_nothing_that_the_installers_leave_out():
    imported = set()
    for path in (workshop.ROOT / "desktop").rglob("*.py"):
        lines = re.findall(
            r"(?m)^\s*((?:import [\w.]+$|from [\w.]+ import ))", path.read_text("utf-8")
        )
        imported |= {line.split()[1].partition(".")[0] for line in lines}
    assert {"gzip", "PySide6"} <= imported
    assert imported.isdisjoint(contents.UNUSED_MODULES)


def test_every_platform_locks_the_python_that_the_bytecode_is_compiled_for():
    locked = tomllib.loads((workshop.PACKAGING / "python.toml").read_text("utf-8"))
    assert set(locked) == {"win-64", "osx-arm64", "osx-64"}
    for files in locked.values():
        assert any(file.startswith(f"python-{workshop.PYTHON}.") for file in files)


def test_the_lock_names_only_the_public_index():
    hosts = re.findall(r"https?://([^/\"]+)", (workshop.ROOT / "uv.lock").read_text("utf-8"))
    assert set(hosts) == {"pypi.org", "files.pythonhosted.org"}


@pytest.mark.parametrize(
    ("path", "kept"),
    [
        ("PySide6/QtCore.pyd", True),
        ("PySide6/Qt6Svg.dll", True),
        ("PySide6/Qt6SvgWidgets.dll", False),
        ("PySide6/pyside6qml.abi3.dll", False),
        ("PySide6/libpyside6.abi3.6.9.dylib", True),
        ("PySide6/plugins/imageformats/qjpeg.dll", True),
        ("PySide6/plugins/imageformats/qpdf.dll", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
        ("PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Designer.app/Contents/MacOS/Designer", False),
        ("tablewright/card_data/ra/tiles.yaml", True),
        ("click-8.5.1.dist-info/licenses/LICENSE.txt", True),
        ("tablewright-1.0.0.dist-info/direct_url.json", False),
        ("bin/tablewright", False),
    ],
)
def test_only_what_the_app_uses_is_kept(path, kept):
    assert contents.keeps_wheel_file(path, {"Core", "Svg"}) is kept


def test_the_uninstaller_deletes_only_what_was_installed(tmp_path):
    (tmp_path / "Lib" / "site").mkdir(parents=True)
    (tmp_path / "Lib" / "site" / "a$b.py").touch()
    assert removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\Lib\site\a$$b.py"',
        r'RMDir "$INSTDIR\Lib\site"',
        r'RMDir "$INSTDIR\Lib"',
    ]
