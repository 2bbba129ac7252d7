"""The look of the widgets round the table, made from a theme and the text size."""

from functools import cache
from string import Template

from PySide6.QtGui import QColor, QPalette

from tablewright.engine.files.bundled import bundled
from tablewright.ui.painting.assets import BODY_FONT
from tablewright.ui.painting.ink import darker, faded, lighter
from tablewright.ui.painting.theme import Theme


def text_sizes(percent: int) -> dict[str, int]:
    sizes = {"small": 14, "body": 16, "large": 20, "huge": 34}
    return {name: round(size * percent / 100) for name, size in sizes.items()}


@cache
def style_sheet(theme: Theme, text_percent: int = 100) -> str:
    return Template(bundled("resources/themes/widgets.qss").read_text("utf-8")).substitute(
        {name: f"{size}px" for name, size in text_sizes(text_percent).items()},
        font=BODY_FONT,
        title_font=theme.title_font,
        text=theme.text,
        muted=theme.muted,
        accent=theme.accent,
        bright=lighter(theme.accent, 0.3),
        rim=faded(theme.accent, 0.45),
        panel=theme.panel,
        deep=darker(theme.panel, 0.35),
        raised=lighter(theme.panel, 0.12),
        hover=lighter(theme.panel, 0.22),
        themes=bundled("resources/themes").as_posix(),
    )


def palette(theme: Theme) -> QPalette:
    """For the parts of stock widgets that the style sheet leaves alone."""
    made = QPalette(QColor(lighter(theme.panel, 0.12)), QColor(theme.panel))
    role = QPalette.ColorRole
    for name, colour in {
        role.Base: darker(theme.panel, 0.35),
        role.AlternateBase: theme.panel,
        role.Text: theme.text,
        role.WindowText: theme.text,
        role.ButtonText: theme.text,
        role.PlaceholderText: darker(theme.muted, 0.3),
        role.Highlight: theme.accent,
        role.HighlightedText: "#1c1608",
        role.Link: theme.accent,
    }.items():
        made.setColor(name, QColor(colour))
    return made
