"""Opens a save as plain JSON, to damage it."""

import gzip
import json

from tablewright.engine.saves.envelope import write_parts


def unpacked(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def repack(path, document, **style):
    """As a person would: the checksum stays as it was."""
    path.write_bytes(gzip.compress(json.dumps(document, **style).encode(), 1))


def reseal(path, document):
    """As another release would: with a checksum that fits."""
    write_parts(path, {key: part for key, part in document.items() if key != "checksum"})
