"""The places that a scene can show, each painted from back to front."""

import math
from collections.abc import Callable

from tablewright.ui.painting.ink import faded, mix
from tablewright.ui.painting.scenes.canvas import Canvas, Point, arch, oblong, ovals, polygons

_BINDINGS = ("#b8402e", "#d8a444", "#3c7c5c", "#3c5c9c")


def _desert(c: Canvas) -> None:
    c.sky(68, sun=34, radius=9)
    c.wisps()
    far = c.w - c.sun
    pyramids = [(far, 34.0), (far + (24 if far < c.w / 2 else -24), 20.0), (c.sun, 13.0)]
    c.land(polygons([(x - h, 72), (x, 70 - h), (x + h, 72)] for x, h in pyramids), 0.35)
    shaded = polygons([(x + h * 0.3, 72), (x, 70 - h), (x + h, 72)] for x, h in pyramids)
    c.land(shaded, 0.62)
    for level, depth in ((70, 0.25), (80, 0.48), (92, 0.72)):
        c.hills(level, 5, depth, 60)


def _meadow(c: Canvas) -> None:
    c.sky(62, sun=36)
    c.wisps()
    c.hills(56, 7, 0.22)
    c.pines(c.along(30), 70, 17, 0.5)
    c.hills(70, 5, 0.45)
    c.hills(85, 5, 0.7, 70)
    c.grass()
    c.motes(7, 84, 98)


def _forest(c: Canvas) -> None:
    c.sky(70)
    c.glow(c.w / 2, 52, 60, c.palette.light, 0.5)
    for pitch, girth, depth in ((15, 1.5, 0.22), (30, 2.8, 0.5)):
        _trunks(c, list(c.along(pitch)), girth, depth)
        c.hills(70 + 24 * depth, 3, depth + 0.1)
    c.shafts()
    _trunks(c, [c.between(0, 7), c.w - c.between(0, 7)], 5, 0.92)
    for pitch, low, depth in ((13, 12, 0.62), (11, 3, 0.9)):
        crowns = [(x, c.between(-8, low), c.between(8, 13)) for x in c.along(pitch)]
        c.fill(ovals(crowns, 0.75), c.tone(depth))
    c.hills(94, 3, 0.9)
    c.motes(16, 35, 88)


def _trunks(c: Canvas, places: list[float], girth: float, depth: float) -> None:
    trunks = []
    for x in places:
        top, g = x + c.between(-4, 4), girth
        left = [(x - 2.4 * g, 98), (x - g, 80), (top - 0.7 * g, -2)]
        bough = [(top + 0.7 * g, -2), (top + 0.8 * g, 26), (top + 4 * g, 4), (top + 4.6 * g, 6)]
        trunks.append([*left, *bough, (top + 0.9 * g, 36), (x + g, 80), (x + 2.4 * g, 98)])
    c.fill(polygons(trunks), c.tone(depth))


def _river(c: Canvas) -> None:
    c.sky(60, sun=30)
    c.mountains(62, 30, 0.3)
    c.pines(c.along(8), 63, 11, 0.55)
    c.band(62, 102, c.palette.haze, c.palette.sky, c.palette.zenith)
    c.ripples(62, c.sun)
    c.fill(ovals([(-4, 98, c.w * 0.3), (c.w + 4, 94, c.w * 0.24)], 36 / c.w), c.tone(0.85))
    c.pines((3, 12, c.w - 5), 92, 50, 0.92)


def _falls(c: Canvas) -> None:
    c.sky(50, sun=18, radius=5)
    c.pines(c.along(11), 36, 17, 0.45)
    c.hills(34, 4, 0.62, 30)
    for x, half in ((c.sun, 9), (c.w - c.sun, 4)):
        water = [oblong(x + half * at, 32, half * 0.5, 50) for at in (-1, -0.4, 0.05, 0.62)]
        c.fill(polygons(water), c.palette.haze, faded(c.palette.light, 0.7), c.palette.light)
    c.band(80, 102, c.palette.haze, c.palette.sky, c.palette.zenith)
    c.glow(c.sun, 80, 30, c.palette.light, 0.9)
    c.ripples(80, c.sun)
    c.fill(ovals(((x, 102, c.between(8, 15)) for x in c.along(30)), 0.7), c.tone(0.92))


def _peaks(c: Canvas) -> None:
    c.sky(70, sun=24, radius=6)
    c.wisps()
    c.mountains(76, 58, 0.38, snow=0.95)
    c.mountains(96, 44, 0.68, snow=0.4)
    c.pines(c.along(13), 100, 20, 0.92)
    c.hills(96, 3, 0.95)


def _volcano(c: Canvas) -> None:
    c.sky(78)
    x = c.sun
    c.fill(ovals((x + i * i, 26 - i * 7, 6 + i * 3.5) for i in range(5)), faded(c.tone(1), 0.45))
    c.glow(x, 32, 44, "#ffc060", 0.95)
    c.mountains(84, 32, 0.45)
    cone = [(x - 52, 90), (x - 20, 58), (x - 7, 33), (x, 35), (x + 7, 32), (x + 22, 60)]
    c.land(polygons([[*cone, (x + 56, 90)]]), 0.75)
    flow = [(x - 5, 34), (x + 5, 34), (x + 3, 48), (x + 11, 64), (x + 7, 86), (x + 6, 65)]
    c.fill(polygons([[*flow, (x - 1, 50), (x - 11, 70), (x - 4, 47)]]), "#fff0a0", "#f05a1c")
    c.band(84, 102, "#ffd060", "#d8401a")
    c.hills(92, 6, 0.95, 24)
    c.motes(9, 6, 80, "#ffd080")


def _sea(c: Canvas) -> None:
    c.sky(58, sun=42, radius=9)
    c.wisps()
    x = c.w - c.sun
    stack = [(x - 16, 60), (x - 9, 40), (x - 3, 36), (x + 2, 50), (x + 7, 45), (x + 15, 60)]
    c.land(polygons([stack]), 0.55)
    c.band(58, 102, c.tone(0.3), c.palette.sky, c.palette.zenith)
    c.ripples(58, c.sun)
    for level, depth, pitch in ((76, 0.5, 11), (85, 0.68, 15), (94, 0.85, 20)):
        c.hills(level, 3.4, depth, pitch)


def _night(c: Canvas) -> None:
    palette = c.palette
    c.band(-2, 102, palette.deep, palette.zenith, palette.sky, palette.haze)
    phase, places = c.between(0, 6), c.evenly(8)
    hem = [(x, 42 + 10 * math.sin(phase + x / 22)) for x in places]
    aurora = polygons([hem + [(x + 8, y - 34) for x, y in reversed(hem)]])
    c.fill(aurora, faded(palette.haze, 0), faded(palette.haze, 0.12), faded(palette.haze, 0.55))
    c.motes(3.6, 2, 66)
    c.glow(c.sun, 22, 30, palette.light, 0.55)
    c.fill(ovals([(c.sun, 22, 9)]).subtracted(ovals([(c.sun + 4.5, 19.5, 8)])), palette.light)
    c.mountains(90, 26, 0.66)
    c.hills(92, 4, 0.95)


def _clouds(c: Canvas) -> None:
    c.sky(90, sun=22)
    c.shafts()
    for level, size, depth in ((66, 11, 0.2), (82, 14, 0.42), (101, 17, 0.66)):
        puffs = [
            (x, level + c.between(-5, 5) - abs(x / c.w - 0.5) * 22, size * c.between(0.8, 1.3))
            for x in c.along(size * 1.1)
        ]
        bank = ovals(puffs, 0.7)
        c.fill(bank.translated(0, -1.6), mix(c.palette.light, c.tone(depth), depth))
        c.fill(bank, c.tone(depth * 0.6), c.tone(depth + 0.15))
        c.band(level + 2, 102, faded(c.tone(depth), 0), c.tone(depth + 0.2), c.tone(depth + 0.2))


def _cavern(c: Canvas) -> None:
    c.band(-2, 102, c.tone(0.7), c.palette.sky, c.tone(0.6))
    c.glow(c.w / 2, 56, 66, c.palette.haze, 1)
    for reach, depth in ((36, 0.58), (20, 0.93)):
        for edge, way in ((-2, 1), (102, -0.7)):
            rock = [(-20.0, float(edge))]
            for index, x in enumerate(c.along(6)):
                length = c.between(0.5, 1.2) if index % 2 else c.between(0.15, 0.35)
                rock.append((x, edge + way * reach * length * (0.5 + 2.4 * abs(x / c.w - 0.5))))
            c.fill(polygons([[*rock, (c.w + 20, edge)]]), c.tone(depth))
    c.glow(c.sun, 86, 22, c.palette.light, 0.6)
    gems = [
        [(x - 2, 98), (x + lean - 3, 102 - h), (x + lean, 97 - h), (x + lean + 3, 102 - h), (x, 98)]
        for x, lean, h in ((c.sun - 3, -6, 14), (c.sun, 0, 23), (c.sun + 4, 7, 16))
    ]
    c.fill(polygons(gems), c.palette.light, c.palette.haze, c.palette.sky)
    c.motes(18, 30, 80)


def _ruins(c: Canvas) -> None:
    c.sky(76, sun=28, radius=12)
    c.wisps()
    columns = []
    for x in c.along(19):
        top = c.between(36, 64)
        columns.append([(x - 3, 82), (x - 3, top), (x, top + 3), (x + 3, top + 1), (x + 3, 82)])
    c.land(polygons(columns), 0.5)
    c.hills(78, 3, 0.6)
    _trunks(c, [c.w - 5 if c.sun < c.w / 2 else 3], 3, 0.95)
    graves = [arch(x, c.between(72, 82), 4.5, 100) for x in c.along(27)]
    c.fill(polygons(graves), c.tone(0.85))
    c.band(70, 100, *(faded(c.palette.haze, share) for share in (0, 0.3, 0)))
    c.hills(94, 2, 0.95)


def _citadel(c: Canvas) -> None:
    c.sky(74, sun=30)
    c.wisps()
    for low, half, depth in ((50, 3.4, 0.32), (60, 5.5, 0.68)):
        towers, windows = [oblong(-2, low + 16, c.w + 4, 40)], []
        for x in c.along(half * 4.4):
            top = low - c.between(0, 12) - abs(x / c.w - 0.5) * 30
            roof = [(x - half * 1.35, top), (x, top - half * 3.2), (x + half * 1.35, top)]
            towers += [oblong(x - half, top - 0.5, 2 * half, 70), roof]
            windows += [arch(x, top + down, half * 0.24, top + down + 5) for down in (4, 16)]
        c.land(polygons(towers), depth)
    c.fill(polygons(windows), "#ffe09a")
    wall = [oblong(x - 4, 87, 8, 8) for x in c.evenly(14)]
    c.fill(polygons([*wall, oblong(-2, 92, c.w + 4, 10)]), c.tone(0.94))


def _hall(c: Canvas) -> None:
    c.band(-2, 80, c.tone(0.92), c.tone(0.62))
    pitch = c.between(34, 44)
    bays = c.evenly(pitch)
    c.fill(polygons(arch(x, 7, 12.5, 70) for x in bays), c.tone(0.45))
    panes = polygons(arch(x, 11, 10, 68) for x in bays)
    c.fill(panes, c.palette.sky, c.palette.haze, c.palette.light)
    bars = [oblong(x - 0.5, 11, 1, 57) for x in bays]
    c.fill(polygons(bars + [oblong(x - 10, y, 20, 1) for x in bays for y in (28, 48)]), c.tone(0.7))
    _floor(c)
    piers = [x + pitch / 2 for x in bays]
    parts = ((3.4, -2, 86), (5, 22, 3), (5.4, 80, 6))
    stones = [oblong(x - half, y, 2 * half, h) for x in piers for half, y, h in parts]
    c.fill(polygons(stones), c.tone(0.95), c.tone(0.75))
    c.fill(polygons(oblong(x - 3.4, 25, 1.3, 55) for x in piers), faded(c.palette.haze, 0.4))
    c.shafts()


def _floor(c: Canvas) -> None:
    c.band(78, 102, c.tone(0.42), c.tone(0.95))
    joints: list[list[Point]] = [
        [(x, 78), (x + 0.5, 78), (x * 2.4 - c.w * 0.7 + 1, 102), (x * 2.4 - c.w * 0.7, 102)]
        for x in c.evenly(13)
    ]
    joints += [oblong(-2, y, c.w + 4, 0.6) for y in (78, 83, 91)]
    c.fill(polygons(joints), faded(c.palette.deep, 0.45))


def _library(c: Canvas) -> None:
    c.band(-2, 80, c.tone(1), c.tone(0.8))
    shelves = (18, 38, 58, 78)
    books: dict[str, list[list[Point]]] = {colour: [] for colour in _BINDINGS}
    for y in shelves:
        for x in c.along(5.4):
            h = c.between(10, 16)
            books[c.chance.choice(_BINDINGS)].append(oblong(x, y - h, 3.8, h))
    for colour, spines in books.items():
        c.fill(polygons(spines), mix(colour, c.tone(0.7), 0.5))
    wood = [oblong(-2, y, c.w + 4, 2.4) for y in shelves]
    c.fill(polygons(wood + [oblong(x + 32, -2, 3, 82) for x in c.evenly(67)]), c.tone(0.62))
    c.fill(polygons([arch(c.w / 2, 3, 23, 79)]), c.tone(0.9))
    c.fill(polygons([arch(c.w / 2, 7, 20, 79)]), c.palette.zenith, c.palette.sky, c.palette.haze)
    _floor(c)
    c.glow(c.sun, 72, 34, "#ffcf7a", 0.7)
    c.fill(polygons([oblong(c.sun - 1.5, 76, 3, 12)]), "#fff0d0", "#b08850")
    c.fill(ovals([(c.sun, 72, 1.5)], 2.2), "#fffbe0")


SETTINGS: dict[str, Callable[[Canvas], None]] = {
    "desert": _desert,
    "meadow": _meadow,
    "forest": _forest,
    "river": _river,
    "falls": _falls,
    "peaks": _peaks,
    "volcano": _volcano,
    "sea": _sea,
    "night": _night,
    "clouds": _clouds,
    "cavern": _cavern,
    "ruins": _ruins,
    "citadel": _citadel,
    "hall": _hall,
    "library": _library,
}
