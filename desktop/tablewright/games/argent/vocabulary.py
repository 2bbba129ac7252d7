"""Every module that defines effects. Card files can name an effect once it is imported."""

from tablewright.games.argent import (
    books,
    cards,
    chaining,
    choices,
    gains,
    harming,
    marks,
    masks,
    moving,
    placing_effects,
    pools,
    reactions,
    recruiting,
    stargazing,
)

__all__ = [
    "books",
    "cards",
    "chaining",
    "choices",
    "gains",
    "harming",
    "marks",
    "masks",
    "moving",
    "placing_effects",
    "pools",
    "reactions",
    "recruiting",
    "stargazing",
]
