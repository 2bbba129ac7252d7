"""Every module that defines effects. Card files can name an effect once it is imported."""

from tablewright.games.argent.effects import (  # noqa: F401
    attacks,
    books,
    cards,
    cast,
    combinators,
    gains,
    mage_ownership,
    marks,
    masks,
    movement,
    placement,
    reactions,
    room_cards,
    room_tracks,
)
