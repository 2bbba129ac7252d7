"""The lights that a scene is seen in, and what its emblem is made of."""

from msgspec import Struct


class Palette(Struct, frozen=True):
    """The sky runs from `zenith` by `sky` to `haze`. Land fades from `deep` by `land` to haze."""

    zenith: str
    sky: str
    haze: str
    light: str
    land: str
    deep: str


PALETTES = {
    "ember": Palette("#2a0a12", "#9c2418", "#ff9a3c", "#ffe29a", "#6e1c16", "#1c070a"),
    "blood": Palette("#170a1c", "#5e1430", "#e0584a", "#ffc2a0", "#4a1428", "#12060f"),
    "dusk": Palette("#2c2460", "#b8486a", "#ffb066", "#fff0c0", "#6a2c58", "#1c1030"),
    "amber": Palette("#5a2a14", "#d07a24", "#ffd98a", "#fff8d8", "#9a4e1c", "#2e1408"),
    "gold": Palette("#1e5a8c", "#7ab4c0", "#ffe4a0", "#fffbe6", "#c88a38", "#4c2a10"),
    "spring": Palette("#2f84b8", "#8cd0c8", "#f4f4b0", "#ffffe8", "#5a9a38", "#16381a"),
    "moss": Palette("#12301c", "#4c8630", "#dcec8a", "#fdffd0", "#33682a", "#0b1e10"),
    "emerald": Palette("#06242a", "#147458", "#8cecb0", "#eaffe0", "#125a48", "#041816"),
    "lagoon": Palette("#08284c", "#1484a4", "#96f0e4", "#f0fffa", "#106480", "#051c30"),
    "day": Palette("#1c54b0", "#5aa4e8", "#dcf0fa", "#ffffff", "#3c6ea4", "#122a4c"),
    "moon": Palette("#080c2c", "#1e3484", "#7ca0e8", "#eef4ff", "#203070", "#070a20"),
    "storm": Palette("#141c28", "#46586e", "#bccad0", "#f8fcff", "#3a4a5c", "#0e141c"),
    "violet": Palette("#150a34", "#54289c", "#d098f4", "#fdeeff", "#42227c", "#100824"),
    "rose": Palette("#301048", "#a43c74", "#ffb0c4", "#fff2ea", "#74245e", "#200a26"),
}

# From the lit side to the shaded one.
Material = tuple[str, str, str]
MATERIALS: dict[str, Material] = {
    "gold": ("#fff8cc", "#f6c445", "#b4621a"),
    "ivory": ("#ffffff", "#f2e4c2", "#b08c62"),
    "silver": ("#ffffff", "#cad8e8", "#6c80a4"),
    "flame": ("#fffbb0", "#ffa42c", "#e03a18"),
    "leaf": ("#f8ffc0", "#a4dc54", "#348c40"),
    "water": ("#f4ffff", "#84dcf4", "#2c7cd4"),
    "amethyst": ("#fff0ff", "#dcaaf8", "#8a4cd0"),
    "copper": ("#ffeccc", "#eca464", "#a04c28"),
}
