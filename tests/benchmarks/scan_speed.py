"""The frames of table_speed.py with our faces, and with a scan on every card, in CPU time.

xvfb-run -s "-screen 0 1920x1080x24" uv run python tests/benchmarks/scan_speed.py [GAME]...
"""

import json
import random
import sys
import tempfile
from functools import partial
from pathlib import Path

import table_speed

MEASURES = ("drag", "glide", "zoom", "drop", "median drop")


def scanned_pack(game, folder):
    """Each component and slot gets a picture of its own, as the card browser would store it."""
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage

    from tablewright.games import TITLES
    from tablewright.ui.app.startup import start_qt
    from tablewright.ui.boards import board_for
    from tablewright.ui.cards.pack_editor import PackEditor
    from tablewright.ui.cards.scan_batch import with_scans
    from tablewright.ui.cards.scan_matching import targets_of
    from tablewright.ui.painting import photos

    start_qt()
    editor, scans = PackEditor(TITLES[game], folder, "Scans"), []
    board = board_for(game, editor.components)
    for seed, target in enumerate(targets_of(editor.entries())):
        face = board.face_of(editor.entry(target.section, target.id).component)
        h = face.h / (3 if target.section in ("advancements", "lands") else 1)
        scale = photos.KEPT_SIDE / max(face.w, face.h)
        noise = random.Random(seed).randbytes(120 * 120 * 4)
        picture = QImage(noise, 120, 120, QImage.Format.Format_RGB32).scaled(
            int(face.w * scale), int(h * scale), mode=Qt.TransformationMode.SmoothTransformation
        )
        (file := folder / f"{seed}.jpg").write_bytes(photos.encoded(picture))
        scans.append((target, file))
    editor.save_all(with_scans(editor.components, scans))
    return len(scans)


def frames_with(game, pack):
    import tablewright

    tablewright.new_match = partial(tablewright.new_match, packs=[Path(pack)] if pack else [])
    return table_speed.frames(game)


def main(arguments):
    if arguments[:1] == ["--make"]:
        print(scanned_pack(arguments[1], Path(arguments[2])))
    elif arguments[:1] == ["--time"]:
        print(json.dumps(frames_with(*arguments[1:])))
    else:
        print("95th percentile in ms: our faces, then scans\n")
        print("| Game | Scans | Drag | Glide | Zoom step | Drop | Median drop | Peak MiB |")
        print("|---" * 8 + "|")
        for game in arguments or table_speed.FULLEST:
            with tempfile.TemporaryDirectory() as pack:
                count = table_speed.apart(__file__, "--make", game, pack)
                runs = [table_speed.apart(__file__, "--time", game, used) for used in ("", pack)]
            cells = [", ".join(f"{run[name]:.1f}" for run in runs) for name in (*MEASURES, "peak")]
            print(f"| {game} | {count} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
