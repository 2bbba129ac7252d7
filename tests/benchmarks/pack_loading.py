"""How long packs take to load, and what it costs to refuse a file that is past a limit.

    python -m tests.benchmarks.pack_loading

Each refusal is the whole `tablewright` command in a process of its own. Needs Linux or macOS.
"""

import gzip
import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

from openpyxl import Workbook

from tablewright.engine.files import limits
from tablewright.engine.packs.files import read_pack
from tablewright.engine.packs.loading import apply_packs, component_type, load_components
from tablewright.engine.packs.plain_values import inline, written
from tablewright.engine.schema import fields_of
from tablewright.games import TITLES
from tests.engine.pictures import png

SECONDS, MEGABYTES = 2, 500
RA = "game: ra\ntiles:\n"
MANY = limits.PACK_VALUES // 8


def entries(line, count=MANY):
    return RA + "".join(f"  - {line.replace('#', str(number))}\n" for number in range(count))


def alias_tower():
    rows = (f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    return "game: ra\na0: &a0 x\n" + "".join(rows)


def with_image(path, data, size=0):
    with path.with_name("face.png").open("wb") as image:
        image.write(data)
        image.truncate(size or len(data))
    return RA + "  - {id: gold, image: face.png}\n"


def among_many_images(path):
    for number in range(500):
        path.with_name(f"scan-{number}.png").write_bytes(png())
    return entries("{id: t#, name: T, image: scna-#.png}")


def sparse(path):
    with path.open("wb") as file:
        file.truncate(2000 * limits.MEGABYTE)


def save(body):
    return gzip.compress(b'{"format":"tablewright-save","version":1,"state":%b}' % body, 1)


def archive(members, claimed=None):
    """`members` gives each name and its megabytes of zeros. The last may state a false size."""

    def make(path):
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed:
            packed.writestr("pack.yaml", "game: ra")
            for name, megabytes in members:
                with packed.open(name, "w") as member:
                    for _ in range(megabytes):
                        member.write(bytes(limits.MEGABYTE))
            if claimed:
                packed.filelist[-1].file_size = claimed

    return make


def sheet(rows):
    def make(path):
        Workbook().save(blank := io.BytesIO())
        space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
        markup = f'<worksheet xmlns="{space}"><sheetData>{rows()}</sheetData></worksheet>'
        with zipfile.ZipFile(blank) as parts, zipfile.ZipFile(path, "w", 8) as packed:
            for name in parts.namelist():
                packed.writestr(name, markup if name.endswith("sheet1.xml") else parts.read(name))

    return make


ZIPS = {
    "a zip that unpacks to 1 GB": archive([("a.png", 1000)]),
    "a zip of 600 files of 1 MB": archive([(f"{n}.png", 1) for n in range(600)]),
    "a zip whose 1 GB claim to be 1 kB": archive([("a.png", 1000)], claimed=1000),
    "the same after 499 MB that are sound": archive([("a.png", 499), ("b.png", 1000)], 1000),
    "a zip with 100 MB of YAML": archive([("a.yaml", 100)]),
    "a zip of 70,000 files": archive([(str(n), 0) for n in range(70_000)]),
    "a zip of 200,000 files": archive([(str(n), 0) for n in range(200_000)]),
}
WORKBOOKS = {
    "a workbook that unpacks to 150 MB": sheet(lambda: "<row><c><v>1</v></c></row>" * 6_000_000),
    "a workbook with a billion empty rows": sheet(lambda: '<row r="1000000000"></row>'),
    "a workbook of rows 16,384 wide": sheet(
        lambda: "".join(f'<row><c r="XFD{n}"><v>1</v></c></row>' for n in range(1, 50_000))
    ),
}
TABLES = {"a .csv of 4 MB of tiny values": lambda _: "id,name\n" + "1,1\n" * 990_000}
PACKS = {
    "a file of 2 GB": sparse,
    "4 MB of tiny values": lambda _: RA + f"  [{'1,' * 1_900_000}]",
    "nesting 1,000,000 deep": lambda _: RA + "  " + "[" * 1_000_000,
    "aliases that expand to 9^12 values": lambda _: alias_tower(),
    "aliases that expand to 37 GB of text": lambda _: (
        RA + f"  - {{id: &a {'x ' * 1_000_000}}}\n" + "  - {id: *a}\n" * MANY
    ),
    "a billion copies of a tile": lambda _: RA + "  - {id: gold, copies: 1000000000}\n",
    "15,000 tiles of 200 copies": lambda _: entries(
        "{id: t#, name: T, kind: gold, copies: 200}", 15_000
    ),
    "an image of 10 gigapixels": lambda path: with_image(path, png(100_000, 100_000)),
    "an image of 2 GB": lambda path: with_image(path, png(), 2000 * limits.MEGABYTE),
    f"{MANY:,} unknown emblems": lambda _: entries("{id: t#, name: T, emblem: wolf-haed-#}"),
    f"{MANY:,} unknown ids": lambda _: entries("{id: t#, remove: true}"),
    f"{MANY:,} missing images": among_many_images,
    "1,300,000 lines with a tab": lambda _: RA + "\tx\n" * 1_300_000,
}
SAVES = {
    "a save of 2 GB": sparse,
    "a save that unpacks to 2 GB": lambda _: gzip.compress(bytes(20 * limits.MEGABYTE)) * 100,
    "a save nested 1,000,000 deep": lambda _: save(b"[" * 10**6 + b"]" * 10**6),
    "an edited save of 30 MB": lambda _: save(b"[%b[]]" % (b"[]," * 10**7)),
    "30 MB of other JSON": lambda _: b"{%b}" % b",".join(b'"%d":0' % n for n in range(2_600_000)),
}
# A child starts with the peak memory of its parent, so a small process stands between.
_MEASURE = """
import resource, subprocess, sys
status = subprocess.call([sys.executable, "-m", "tablewright", *sys.argv[1:]])
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss)
"""


def refusal(command, suffix, make):
    """CPU seconds, peak megabytes and the first line of the message."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"file{suffix}")
        if (data := make(path)) is not None:
            path.write_bytes(data.encode() if isinstance(data, str) else data)
        arguments = [sys.executable, "-c", _MEASURE, command, path]
        ran = subprocess.run(arguments, capture_output=True, text=True, check=True)
    status, seconds, peak = ran.stdout.split()[-3:]
    assert status == "1" and "Traceback" not in ran.stderr, ran.stderr[-2000:]
    megabytes = int(peak) / (10**6 if sys.platform == "darwin" else 10**6 / 1024)
    return float(seconds), megabytes, ran.stderr.splitlines()[0].replace(folder + os.sep, "")


def repeated(game, times):
    """A pack that adds the built-in components that many times, under new ids.

    Starting cards, the Fertile Soil supply and rooms are left out, as a game has room for few.
    """
    built_in, lines = load_components(TITLES[game]), [f"game: {game}"]
    for key, section in fields_of(type(built_in)).items():
        if component_type(section) and key not in ("lands", "rooms"):
            lines.append(f"{key}:")
            for number in range(times):
                for component in getattr(built_in, section.name).values():
                    if getattr(component, "level", None) != 0:
                        lines.append(f"  - {inline(renumbered(written(component), number))}")
    return "\n".join(lines)


def renumbered(value, number):
    if isinstance(value, list):
        return [renumbered(item, number) for item in value]
    if isinstance(value, dict):
        return {
            key: f"{item}-{number}" if key == "id" else renumbered(item, number)
            for key, item in value.items()
        }
    return value


def load_seconds(game, times):
    title, seconds = TITLES[game], []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pack.yaml")
        size = path.write_text(repeated(game, times), "utf-8")
        for _ in range(7):
            start = time.process_time()
            apply_packs(title, load_components(title), [read_pack(path)])
            seconds.append(time.process_time() - start)
    return size, min(seconds)


def main():
    print("| Refused | CPU s | Peak MB | Message |\n|---|---|---|---|")
    within = True
    for command, suffix, cases in (
        ("check", ".zip", ZIPS),
        ("check", ".xlsx", WORKBOOKS),
        ("check", ".csv", TABLES),
        ("check", "", PACKS),
        ("replay", "", SAVES),
    ):
        for name, make in cases.items():
            seconds, megabytes, message = refusal(command, suffix, make)
            within &= seconds < SECONDS and megabytes < MEGABYTES
            print(f"| {name} | {seconds:.2f} | {megabytes:.0f} | {message[:90]} |", flush=True)
    print(
        "\n| Game | Our size, kB | CPU ms | Ten times, kB | CPU ms | Ratio |\n" + "|---" * 6 + "|"
    )
    for game, title in TITLES.items():
        (size, one), (larger, ten) = load_seconds(game, 1), load_seconds(game, 10)
        print(
            f"| {title.name} | {size / 1000:.0f} | {one * 1000:.1f} | {larger / 1000:.0f} "
            f"| {ten * 1000:.1f} | {ten / one:.1f} |"
        )
    sys.exit(0 if within else f"A refusal took over {SECONDS} s or {MEGABYTES} MB.")


if __name__ == "__main__":
    main()
