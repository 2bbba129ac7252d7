import os
import re
import subprocess
import sys
import tomllib
from functools import cache
from importlib import metadata
from pathlib import Path

import pytest
import yaml
from packaging.markers import Marker
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

import run
from bundling import contents, workshop
from bundling.windows_files import removal_script
from packaging import tags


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
        ("check.py macos", ["dmg2img", "xorriso"]),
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
        ("PySide6/plugins/imageformats/qwebp.dll", True),
        ("numpy/_core/_multiarray_tests.cp311-win_amd64.pyd", True),
        ("numpy/_core/_umath_tests.cp311-win_amd64.pyd", False),
        ("numpy/lib/tests/test_io.py", False),
        ("numpy/lib/format.py", True),
        ("numpy-2.4.6.dist-info/licenses/numpy/_core/src/common/pythoncapi-compat/COPYING", True),
        ("tablewright/card_data/ra/tiles.yaml", True),
        ("click-8.5.1.dist-info/licenses/LICENSE.txt", True),
        ("tablewright-1.0.0.dist-info/direct_url.json", False),
        ("bin/tablewright", False),
    ],
)
def test_only_what_the_app_uses_is_kept(path, kept):
    assert contents.keeps_wheel_file(path, {"Core", "Svg"}) is kept


def test_a_bundle_that_lacks_data_or_a_licence_is_found_out(tmp_path):
    (tmp_path / "tablewright/resources/phone").mkdir(parents=True)
    (tmp_path / "tablewright/resources/phone/index.html").touch()
    for name, file in (("bare-1.0", "METADATA"), ("good-1.0", "LICENCE.rst")):
        (tmp_path / f"{name}.dist-info").mkdir()
        (tmp_path / f"{name}.dist-info" / file).touch()
    lacking = [line.split()[0] for line in contents.lacking(tmp_path)]
    assert {"resources/phone/phone.js", "resources/sounds/ra/tap.wav", "bare-1.0"} < {*lacking}
    assert "desktop/tablewright/games/ra/bot/weights.npz" in lacking
    assert {"resources/phone/index.html", "good-1.0"}.isdisjoint(lacking)


def test_no_path_in_the_nsis_script_has_a_forward_slash():
    script = (workshop.PACKAGING / "windows/installer.nsi").read_text("utf-8")
    paths = re.findall(r'"(\$(?:\{[A-Z]+\}|INSTDIR|[A-Z]*APPDATA|SMPROGRAMS)[^"]*)"', script)
    assert r"${ART}\welcome.bmp" in paths
    assert [path for path in paths if "/" in path] == []
    # Windows would read any other letter in its own code page.
    assert script.isascii()


@cache
def lock():
    return tomllib.loads((workshop.ROOT / "uv.lock").read_text("utf-8"))["package"]


def locked(name):
    return [package for package in lock() if package["name"] == name]


def needed(package, python, groups=()):
    """The locked packages that this one brings to that Python, on any system."""
    extra = [need for group in groups for need in package["dev-dependencies"][group]]
    for need in [*package.get("dependencies", ()), *extra]:
        versions = locked(need["name"])
        if len(versions) > 1:
            marker = need.get("marker")
            if marker and not Marker(marker).evaluate({"python_full_version": f"{python}.0"}):
                continue
            versions = [found for found in versions if found["version"] == need["version"]]
        yield versions[0]
        yield from needed(versions[0], python)


@pytest.mark.parametrize("system", ["win_amd64", "12 arm64", "12 x86_64", "14 arm64", "14 x86_64"])
def test_each_python_that_run_py_accepts_has_all_its_wheels(monkeypatch, system):
    macos, _, processor = system.rpartition(" ")
    platforms = list(tags.mac_platforms((int(macos), 0), processor)) if macos else [system]
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin" if macos else "win32")
        patch.setattr(run.platform, "release", lambda: f"{int(macos) + 9}.6.0")
        accepted = list(SpecifierSet(run.suitable_pythons()).filter(f"3.{n}" for n in range(20)))
    assert accepted == ["3.11", "3.12", "3.13", "3.14"][: 3 if macos == "12" else 4]
    for python in accepted:
        version, abi = (3, int(python[2:])), f"cp3{python[2:]}"
        usable = {*tags.cpython_tags(version, [abi], platforms)}
        usable |= {*tags.compatible_tags(version, abi, platforms)}
        for package in needed(locked("tablewright")[0], python, ["dev"]):
            names = [wheel["url"].rpartition("/")[2] for wheel in package["wheels"]]
            fits = any(parse_wheel_filename(name)[3] & usable for name in names)
            assert fits, f"{package['name']} has no wheel for Python {python}"


def test_qts_notices_are_for_the_bundled_version():
    [qt] = [
        found["version"]
        for found in needed(locked("tablewright")[0], workshop.PYTHON)
        if found["name"] == "pyside6-essentials"
    ]
    assert f"of Qt {qt}," in (workshop.PACKAGING / "licences/qt-parts.txt").read_text("utf-8")


def test_the_release_waits_for_the_tests_on_three_systems():
    installers, tests = (
        yaml.safe_load((workshop.ROOT / f".github/workflows/{name}.yml").read_bytes())["jobs"]
        for name in ("installers", "tests")
    )
    assert "tests" in installers["release"]["needs"]
    assert installers["tests"]["uses"].endswith("/tests.yml")
    runners = tests["tests"]["strategy"]["matrix"]["runner"]
    assert {runner.split("-")[0] for runner in runners} == {"windows", "macos", "ubuntu"}
    assert tests["tests"]["steps"][-1]["run"] in (workshop.ROOT / "README.md").read_text("utf-8")


def test_the_uninstaller_deletes_only_what_was_installed(tmp_path):
    (tmp_path / "Lib" / "site").mkdir(parents=True)
    (tmp_path / "Lib" / "site" / "a$b.py").touch()
    assert removal_script(tmp_path).splitlines() == [
        r'Delete "$INSTDIR\Lib\site\a$$b.py"',
        r'RMDir "$INSTDIR\Lib\site"',
        r'RMDir "$INSTDIR\Lib"',
    ]
