"""Ra's symbols: a small tile of each kind, a sun, and fame."""

from tablewright.ui.painting.symbols import Symbol

SYMBOLS = {
    "ra": Symbol("square", "#c8371f", "horus", "#ffe08a"),
    "god": Symbol("square", "#f2cf4e", "anubis", "#3a2408"),
    "gold": Symbol("square", "#3a2c1c", "gold-scarab", "#ffd75e"),
    "pharaoh": Symbol("square", "#2e8560", "egyptian-profile", "#fff0bf"),
    "nile": Symbol("square", "#2a62c4", "river", "#dff1ff"),
    "flood": Symbol("square", "#7fd3e6", "big-wave", "#0f3f73"),
    "civilization": Symbol("square", "#f4ead0", "scroll-unfurled", "#8a3418"),
    "monument": Symbol("square", "#cf9250", "great-pyramid", "#3b1e08"),
    "disaster": Symbol("square", "#2a1418", "earth-crack", "#ff7a5c"),
    "sun": Symbol("sunburst", "#f6c94e", "sun", "#5a1c08", figure="on"),
    "fame": Symbol("circle", "#1d3f8f", "laurels", "#f0c75e"),
}
