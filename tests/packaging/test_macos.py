"""The bundle's checks, on small Mach-O files made here, and the order of the Mac's own steps."""

import hashlib
import plistlib
import struct
import sys
import zlib

import pytest

from bundling import mach_o, sealing, udif
from bundling.macos_files import faults
from bundling.workshop import Stop

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a bundle needs links")
ARM, INTEL = 0x0100000C, 0x01000007
PAGE, CODE_BYTES = 4096, 5000
NO_SDK = "records no SDK of 10.9 or later, so Apple would not notarise it"


def thin(processor, needs="/usr/lib/libSystem.B.dylib", oldest=12, signed=True, sdk=27 << 16):
    def padded(text):
        return text.encode().ljust(100, b"\0")

    commands = [
        struct.pack("<6I", 0x32, 24, 1, oldest << 16, sdk, 0),
        struct.pack("<6I", 0xC, 128, 24, 0, 0, 0) + padded(needs) + bytes(4),
        struct.pack("<3I", 0x8000001C, 112, 12) + padded("@loader_path/../Resources"),
        *([struct.pack("<4I", 0x1D, 16, CODE_BYTES, 128)] if signed else []),
    ]
    loads = b"".join(commands)
    header = struct.pack("<8I", 0xFEEDFACF, processor, 0, 6, len(commands), len(loads), 0, 0)
    code = (header + loads).ljust(CODE_BYTES, b"\1")
    hashes = hashlib.sha256(code[:PAGE]).digest() + hashlib.sha256(code[PAGE:]).digest()
    fields = (0xFADE0C02, 108, 0x20001, 2, 44, 0, 0, 2, CODE_BYTES, 32, 2, 0, 12, 0)
    directory = struct.pack(">9I4BI", *fields) + hashes
    return code + (struct.pack(">5I", 0xFADE0CC0, 128, 1, 0, 20) + directory if signed else b"")


def write(path, *slices):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(mach_o.joined(slices))
    path.chmod(0o755)


@pytest.fixture
def app(tmp_path):
    contents = tmp_path / "Tablewright.app" / "Contents"
    write(contents / "MacOS/Game", thin(INTEL, signed=False), thin(ARM, "@rpath/lib.dylib"))
    write(contents / "Resources/lib.dylib", thin(INTEL), thin(ARM))
    (contents / "Resources/icon.icns").touch()
    info = {"CFBundleExecutable": "Game", "CFBundleIconFile": "icon.icns"}
    (contents / "Info.plist").write_bytes(plistlib.dumps(info | {"LSMinimumSystemVersion": "12.0"}))
    return contents.parent


def test_a_sound_bundle_has_no_faults(app):
    assert list(faults(app)) == []


@pytest.mark.parametrize(
    ("arm", "fault"),
    [
        (None, "is not for both Apple silicon and Intel"),
        (thin(ARM, signed=False), "(arm64) is not signed"),
        (thin(ARM).replace(b"\1" * 8, b"\2" * 8, 1), "(arm64) does not match its signature"),
        (thin(ARM, oldest=14), "(arm64) needs macOS 14.0"),
        (thin(ARM, sdk=0), f"(arm64) {NO_SDK}"),
        (thin(ARM, sdk=0x0A0800), f"(arm64) {NO_SDK}"),
        (thin(ARM, "@rpath/gone"), "(arm64) needs @rpath/gone, which is not in the bundle"),
        (thin(ARM, "/opt/z.dylib"), "(arm64) needs /opt/z.dylib, which is not in the bundle"),
    ],
    ids=["one processor", "unsigned", "changed", "new", "no SDK", "old SDK", "lost", "outside"],
)
def test_each_fault_of_a_binary_is_found(app, arm, fault):
    write(app / "Contents/Resources/lib.dylib", thin(INTEL), *([arm] if arm else []))
    assert list(faults(app)) == [f"Contents/Resources/lib.dylib {fault}"]


def test_a_link_out_of_the_bundle_is_found(app):
    (app / "Contents/Resources/out").symlink_to(app.parent)
    assert list(faults(app)) == ["Contents/Resources/out is a link to nothing in the bundle"]


def test_changing_the_sdk_keeps_the_signature_true(tmp_path):
    (path := tmp_path / "launcher").write_bytes(thin(ARM))
    mach_o.set_sdk(path, 15)
    assert struct.unpack_from("<2I", path.read_bytes(), 44) == (12 << 16, 15 << 16)
    assert mach_o.slices(path)[0].signature == "valid"


def test_one_processors_code_is_taken_from_a_thin_file_or_a_universal_one(tmp_path):
    (tmp_path / "thin").write_bytes(thin(ARM))
    write(tmp_path / "both", thin(INTEL), thin(ARM))
    for name in ("thin", "both"):
        assert mach_o.code_for("arm64", tmp_path / name) == thin(ARM)


def test_a_compressed_image_gives_back_its_disk(tmp_path):
    disk = b"".join(b"%511d\n" % sector for sector in range(5000))
    (tmp_path / "disk").write_bytes(disk)
    udif.compress(tmp_path / "disk", tmp_path / "image")
    image = (tmp_path / "image").read_bytes()
    assert len(image) < len(disk) / 20 and image[-512:].startswith(b"koly")
    at, length = struct.unpack_from(">2Q", image[-512:], 216)
    [part] = plistlib.loads(image[at : at + length])["resource-fork"]["blkx"]
    *runs, _ = struct.iter_unpack(">I4x4Q", part["Data"][204:])
    assert [run[1:3] for run in runs] == [(0, 2048), (2048, 2048), (4096, 904)]
    assert b"".join(zlib.decompress(image[at : at + size]) for *_, at, size in runs) == disk


def seal(app, monkeypatch, identity=None, profile=None, verdict="status: Accepted"):
    commands = []
    monkeypatch.setattr(sealing, "run", lambda *command: commands.append(command) or verdict)
    sealing.seal_and_pack(app, app.parent / "out.dmg", identity, profile)
    return commands


def test_signing_goes_from_the_inside_out_and_ends_with_the_staple(app, monkeypatch):
    write(app / "Contents/Resources/QtCore.framework/Versions/A/QtCore", thin(INTEL), thin(ARM))
    commands = seal(app, monkeypatch, "Developer ID", "profile")
    signed = [command[-1].name for command in commands if "--sign" in command]
    assert signed == ["QtCore.framework", "lib.dylib", "Tablewright.app", "out.dmg"]
    assert all("runtime" in command for command in commands[:3])
    assert [command[1] for command in commands[-2:]] == ["notarytool", "stapler"]


def test_an_ad_hoc_seal_is_not_hardened(app, monkeypatch):
    words = {word for command in seal(app, monkeypatch) for word in command}
    assert "-" in words
    assert words.isdisjoint({"runtime", "--timestamp", "notarytool"})


def test_a_rejection_by_apple_stops_the_build(app, monkeypatch):
    with pytest.raises(Stop, match="status: Invalid"):
        seal(app, monkeypatch, "Developer ID", "profile", "status: Invalid")
