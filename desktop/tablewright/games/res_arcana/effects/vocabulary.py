"""Every family of costs and effects. Importing them makes their terms known to the card loader."""

from tablewright.games.res_arcana.effects import attacks, cards, costs, gains, storing, victory

FAMILIES = (costs, gains, storing, attacks, cards, victory)
