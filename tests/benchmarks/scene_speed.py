"""Processor time to paint a card's scene: `python -m tests.benchmarks.scene_speed`."""

import os
import statistics
import time

from PySide6.QtGui import QImage, QPainter

from tablewright.games import TITLES
from tablewright.ui.app.startup import start_qt
from tablewright.ui.painting.geometry import Box
from tablewright.ui.painting.ink import Ink
from tablewright.ui.painting.scenes import paint_scene, scene_of
from tablewright.ui.painting.theme import HOUSE
from tests.ui.text_audit import components_of


def main():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _app, box = start_qt(), Box(0, 0, 100, 70)
    components = [one for game in TITLES for one in components_of(game)[1]]
    for scale in (1, 2):
        image = QImage(100 * scale, 70 * scale, QImage.Format.Format_ARGB32_Premultiplied)
        times = {"first": [], "again": []}
        with QPainter(image) as painter:
            painter.scale(scale, scale)
            ink = Ink(painter, HOUSE)
            for component in components:
                for taken in times.values():
                    start = time.thread_time()
                    paint_scene(ink, component, scene_of(component), box, box.centred(56), 2)
                    taken.append(1000 * (time.thread_time() - start))
        medians = (f"{name} {statistics.median(taken):.2f} ms" for name, taken in times.items())
        print(f"{image.width()}x{image.height()} px, median:", ", ".join(medians))


if __name__ == "__main__":
    main()
