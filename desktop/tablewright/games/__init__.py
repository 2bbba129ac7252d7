"""The shelf. Games are listed here by import, so that bundlers find them."""

from tablewright.engine.errors import SetupError, suggestion
from tablewright.engine.title import Title
from tablewright.games import argent, mystic_vale, ra, res_arcana

TITLES = {
    title.id: title for title in (ra.TITLE, res_arcana.TITLE, mystic_vale.TITLE, argent.TITLE)
}


def find_title(game: str) -> Title:
    if game not in TITLES:
        raise SetupError(f"unknown game '{game}'; {suggestion(game, TITLES)}")
    return TITLES[game]
