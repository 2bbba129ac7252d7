"""A link as a QR code."""

import segno
from PySide6.QtGui import QImage

# The white margin that a scanner needs, in modules.
QUIET_ZONE = 4


def qr_image(link: str, side: int) -> QImage:
    """At most that many pixels wide, with a whole number of them to each module."""
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=QUIET_ZONE))
    size = len(rows)
    shades = bytes(0 if dark else 255 for row in rows for dark in row)
    scaled = size * max(1, side // size)
    return (
        QImage(shades, size, size, size, QImage.Format.Format_Grayscale8)
        .copy()
        .scaled(scaled, scaled)
    )
