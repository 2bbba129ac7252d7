"""Turns the bytes of a file that a user saved into text."""

import re

from msgspec import Struct

# Unrestricted guessing misreads short files, and so does the library's ranking of these.
_PREFERRED = ("utf_32", "utf_16", "utf_8", "cp1252")
_UNMARKED = ("utf_16_le", "utf_16_be")


class Decoded(Struct, frozen=True):
    """`text` has plain line ends. What is not `unicode` was read as Windows-1252."""

    text: str
    unicode: bool


def decoded(data: bytes) -> Decoded:
    """Raises UnicodeError if the bytes are neither Unicode nor Windows-1252."""
    from charset_normalizer import from_bytes

    readings = from_bytes(
        data, cp_isolation=[*_PREFERRED, *_UNMARKED], threshold=99, preemptive_behaviour=False
    )
    if not readings:
        raise UnicodeError
    best = max(
        readings,
        key=lambda r: ("\0" not in str(r)[:8], [r.encoding == name for name in _PREFERRED]),
    )
    text = re.sub(r"\r\r\n|\r\n?", "\n", str(best)).lstrip("\ufeff").rstrip("\x1a")
    return Decoded(text, best.encoding != "cp1252")
