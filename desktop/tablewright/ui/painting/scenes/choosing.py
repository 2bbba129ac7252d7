"""Chooses a component's setting, light and material, so that a pack's cards get a scene too."""

import re
import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct
from PySide6.QtGui import QColor

from tablewright.engine.components import Component
from tablewright.ui.painting.scenes.palettes import MATERIALS, PALETTES

OUTDOORS = ("meadow", "forest", "river", "peaks", "night", "falls")
ANYWHERE = ("hall", "citadel", "night", "peaks", "library", "cavern", "ruins", "clouds", "forest")

# The starts of the words, in a name or an emblem, that call for each. The first match wins.
_SETTINGS = {
    "library": "librar book tome scroll scholar research study memoir learn contract alchem",
    "volcano": "fire fier flam forge ember burn athanor rage wrath demon salamander torch",
    "ruins": "crypt catacomb mausoleum skull bone death dead necro curse corrupt sacrific reanim",
    "cavern": "mine cave lair den vault dwar crystal shard pit earth stone fung prism guild",
    "falls": "fall cascad fountain wellspring upwell rain",
    "sea": "sea coral reef mermaid water sunken wave",
    "river": "river lake brook stream pool nile flood basin spring calm",
    "desert": "pyramid obelisk sphinx desert coloss savanna drought sun cobra",
    "night": "moon star night astro aurora celest dream owl planar wisp universe seer oracle nexus",
    "clouds": "sky wind storm lightning hawk heaven cloud bolt gust",
    "forest": "forest tree wood grove druid ent oak elv root canopy arbor stag bear wolf witch",
    "meadow": "field grass flower soil plow seed valley garden harvest dawn pod",
    "peaks": "peak mountain pinnacle aerie dragon adventur road",
    "citadel": "castle tower palace fortress court guard dormit bell",
    "hall": "hall temple chapel chamber council altar chalice statue infirm holy bless",
}
_MATERIALS = {
    "flame": "fire fier flam ember burn rage wrath demon salamander torch elan forge",
    "water": "water sea rain lake brook stream river pool fountain mermaid fall wellspring calm",
    "gold": "gold gild midas coin sun crown chalice horn ring bell dawn",
    "ivory": "bone skull teeth egg death dead scroll",
    "leaf": "tree leaf wood grove oak seed grass forest root pod ent life growth",
    "silver": "sword blade dagger moon armor shield mirror wind storm wolf pickaxe",
    "amethyst": "crystal shard prism shadow mystic dark magic",
    "copper": "bear hawk owl dog stag earth soil plow beast",
}
# The lights that suit a setting, where not all do.
_LIGHTS = {
    "volcano": ("ember", "blood", "dusk"),
    "desert": ("gold", "amber", "dusk"),
    "night": ("moon", "violet", "emerald", "lagoon"),
    "ruins": ("blood", "violet", "storm", "emerald", "moon"),
    "sea": ("lagoon", "day", "moon", "dusk"),
}


class Scene(Struct, frozen=True):
    """Keys of SETTINGS, PALETTES and MATERIALS, and the number that shapes the land."""

    setting: str
    palette: str
    material: str = "gold"
    seed: int = 0


def scene_of(component: Component, hue: str = "", settings: Sequence[str] = ANYWHERE) -> Scene:
    """`hue` is a colour that the light keeps near. `settings` serve if the name suggests none."""
    return _scene(component.id, f"{component.name}|{component.emblem}", hue, tuple(settings))


@lru_cache(maxsize=1024)
def _scene(identity: str, words: str, hue: str, settings: tuple[str, ...]) -> Scene:
    seed = zlib.crc32(identity.encode())
    setting = _suggested(_SETTINGS, words) or settings[seed % len(settings)]
    lights = _LIGHTS.get(setting, tuple(PALETTES))
    if hue:
        lights = tuple(sorted(PALETTES, key=lambda name: _apart(PALETTES[name].sky, hue))[:3])
    palette = lights[(seed >> 8) % len(lights)]
    # An emblem that suggests no material takes one that stands out from its sky.
    sky = PALETTES[palette].sky
    contrasts = sorted(MATERIALS, key=lambda name: -_apart(MATERIALS[name][2], sky))
    plain = [name for name in contrasts if name in ("gold", "ivory", "silver", "copper")][:3]
    material = _suggested(_MATERIALS, words) or plain[(seed >> 16) % len(plain)]
    return Scene(setting, palette, material, seed)


def _suggested(choices: Mapping[str, str], words: str) -> str:
    for part in words.lower().split("|"):
        for name, starts in choices.items():
            if re.search(rf"\b({starts.replace(' ', '|')})", part):
                return name
    return ""


def _apart(colour: str, other: str) -> float:
    one, two = QColor(colour), QColor(other)
    turn = abs(one.hsvHueF() - two.hsvHueF())
    vivid = min(one.hsvSaturationF(), two.hsvSaturationF())
    return 6 * min(turn, 1 - turn) * vivid + 0.5 * abs(one.hsvSaturationF() - two.hsvSaturationF())
