"""Compresses a disk into Apple's image format (UDIF, with zlib), for systems without hdiutil."""

import plistlib
import struct
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

_SECTOR = 512
_RUN_SECTORS = 2048
_ZLIB_RUN, _LAST_RUN = 0x80000005, 0xFFFFFFFF
_WHOLE_DISK = 0xFFFFFFFE


def compress(disk: Path, image: Path) -> None:
    """The image is the compressed runs, a property list that indexes them, and a trailer."""
    whole = memoryview(disk.read_bytes())
    sectors, spare = divmod(len(whole), _SECTOR)
    if spare:
        raise ValueError(f"{disk} ends in the middle of a sector")
    starts = range(0, sectors, _RUN_SECTORS)
    with ThreadPoolExecutor() as threads:
        plain = (whole[start * _SECTOR : (start + _RUN_SECTORS) * _SECTOR] for start in starts)
        runs = list(threads.map(zlib.compress, plain))
    index, at = [], 0
    for start, run in zip(starts, runs, strict=True):
        index.append(_entry(_ZLIB_RUN, start, min(_RUN_SECTORS, sectors - start), at, len(run)))
        at += len(run)
    index.append(_entry(_LAST_RUN, sectors, 0, at, 0))
    data, disk_crc = b"".join(runs), zlib.crc32(whole)
    table = struct.pack(">4sI3Q2I24x", b"mish", 1, 0, sectors, 0, _RUN_SECTORS + 8, _WHOLE_DISK)
    table += _checksum(disk_crc) + struct.pack(">I", len(index)) + b"".join(index)
    name = "whole disk (unknown partition : 0)"
    part = {"Attributes": "0x0050", "CFName": name, "Data": table, "ID": "0", "Name": name}
    listing = plistlib.dumps({"resource-fork": {"blkx": [part]}})
    trailer = struct.pack(">4s3I5Q2I16x", b"koly", 4, _SECTOR, 1, 0, 0, len(data), 0, 0, 1, 1)
    trailer += _checksum(zlib.crc32(data)) + struct.pack(">2Q120x", len(data), len(listing))
    trailer += _checksum(zlib.crc32(struct.pack(">I", disk_crc)))
    image.write_bytes(data + listing + trailer + struct.pack(">IQ12x", 1, sectors))


def _entry(kind: int, first_sector: int, sectors: int, offset: int, length: int) -> bytes:
    return struct.pack(">I4x4Q", kind, first_sector, sectors, offset, length)


def _checksum(crc32: int) -> bytes:
    return struct.pack(">3I124x", 2, 32, crc32)
