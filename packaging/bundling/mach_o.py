"""Reads and joins Mach-O files, the programs and libraries of macOS, on any system."""

import hashlib
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from macholib import mach_o
from macholib.MachO import MachO

_ARCHITECTURES = {0x0100000C: "arm64", 0x01000007: "x86_64"}
_THIN, _UNIVERSAL = b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"
_ALIGNMENT_BITS = 14
_HEADER_BYTES = 32
_CODE_DIRECTORY = 0xFADE0C02
_HASHES = {1: "sha1", 2: "sha256", 3: "sha256", 4: "sha384"}
_LOADS = (mach_o.LC_LOAD_DYLIB, mach_o.LC_LOAD_WEAK_DYLIB, mach_o.LC_REEXPORT_DYLIB)


@dataclass
class Slice:
    """The code for one architecture."""

    architecture: str
    libraries: list[str] = field(default_factory=list)
    search_paths: list[str] = field(default_factory=list)
    oldest_macos: tuple[int, int] = (0, 0)
    sdk: tuple[int, int] = (0, 0)
    signature: Literal["none", "valid", "broken"] = "none"


def is_mach_o(path: Path) -> bool:
    return _magic(path) in (_THIN, _UNIVERSAL)


def code_for(architecture: str, path: Path) -> bytes:
    """One slice. A wheel for one processor may hold thin files and universal ones."""
    for header in MachO(str(path), allow_unknown_load_commands=True).headers:
        if _ARCHITECTURES.get(header.header.cputype) == architecture:
            return path.read_bytes()[header.offset : header.offset + header.size]
    raise ValueError(f"{path} has no code for {architecture}")


def joined(thin: list[bytes]) -> bytes:
    """One universal file, as lipo makes it. Each slice keeps its signature."""
    header, body = _UNIVERSAL + struct.pack(">I", len(thin)), b""
    page = 1 << _ALIGNMENT_BITS
    for code in thin:
        body += bytes(-len(body) % page)
        processor = struct.unpack_from("<II", code, 4)
        header += struct.pack(">5I", *processor, page + len(body), len(code), _ALIGNMENT_BITS)
        body += code
    return header.ljust(page, b"\0") + body


def slices(path: Path) -> list[Slice]:
    whole, found = path.read_bytes(), []
    for header in MachO(str(path), allow_unknown_load_commands=True).headers:
        found.append(part := Slice(_ARCHITECTURES.get(header.header.cputype, "unknown")))
        for load, command, data in header.commands:
            if load.cmd in _LOADS:
                part.libraries.append(data.partition(b"\0")[0].decode())
            elif load.cmd == mach_o.LC_RPATH:
                part.search_paths.append(data.partition(b"\0")[0].decode())
            elif load.cmd == mach_o.LC_BUILD_VERSION:
                part.oldest_macos = _version(command.minos)
                part.sdk = _version(command.sdk)
            elif load.cmd == mach_o.LC_VERSION_MIN_MACOSX:
                part.oldest_macos = _version(command.version)
                part.sdk = _version(command.sdk)
            elif load.cmd == mach_o.LC_CODE_SIGNATURE:
                code = whole[header.offset : header.offset + header.size]
                due = list(_page_hashes(code, command.dataoff))
                intact = due and all(code.startswith(hashes, at) for at, hashes in due)
                part.signature = "valid" if intact else "broken"
    return found


def set_sdk(thin_file: Path, major: int) -> None:
    """Change the SDK that a file names, and keep its ad hoc signature true."""
    code, at, signature = bytearray(thin_file.read_bytes()), _HEADER_BYTES, 0
    for load, command, _ in MachO(str(thin_file)).headers[0].commands:
        if load.cmd == mach_o.LC_BUILD_VERSION:
            struct.pack_into("<I", code, at + 16, major << 16)
        elif load.cmd == mach_o.LC_CODE_SIGNATURE:
            signature = command.dataoff
        at += load.cmdsize
    for at, hashes in _page_hashes(bytes(code), signature) if signature else ():
        code[at : at + len(hashes)] = hashes
    thin_file.write_bytes(code)


def _page_hashes(code: bytes, signature: int) -> Iterator[tuple[int, bytes]]:
    """Where the signature lists the hashes of the pages before it, and what they should be."""
    (count,) = struct.unpack_from(">I", code, signature + 8)
    index = struct.unpack_from(f">{2 * count}I", code, signature + 12)
    for blob in (signature + offset for offset in index[1::2]):
        if struct.unpack_from(">I", code, blob)[0] == _CODE_DIRECTORY:
            offset, size, kind, bits = struct.unpack_from(">I16xBBxB", code, blob + 16)
            page = 1 << bits
            pages = (code[at : min(at + page, signature)] for at in range(0, signature, page))
            hashes = (hashlib.new(_HASHES[kind], data).digest()[:size] for data in pages)
            yield blob + offset, b"".join(hashes)


def _version(packed: int) -> tuple[int, int]:
    return packed >> 16, packed >> 8 & 0xFF


def _magic(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4)
