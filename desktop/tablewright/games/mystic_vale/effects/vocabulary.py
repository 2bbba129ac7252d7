"""Imports every family, since a card file or a save can name only the effects that are loaded."""

from tablewright.games.mystic_vale.effects import (
    discards,
    field_cards,
    gains,
    guardians,
    ongoing,
    purchases,
    trades,
)

FAMILIES = (gains, ongoing, discards, guardians, field_cards, purchases, trades)
