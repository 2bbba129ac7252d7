"""The names by which moves and events refer to Argent's pieces and places.

Names
  spot   `guilds-2`, or `guilds-2-shadow`; a bed is `infirmary-1`; a hall offers its first free one
  mage   `MageView.piece`. In the acting seat's Office, its kind: `red`, `neutral`, `apprentice`,
         `temp-red`. On a spot, that spot's name. In the ward, `ward-<seat>-<kind>`
  room   the tile's id, `guilds`     voter  `voter-1` ...     seat   `seat-0` ...
  space  `track-1` ...               pawn   `supply-red` ...  level, book, card, mask, bell: its id

Dragged
  place mage spot      from the Office to an empty main or shadow position
  strike mage spot     wound the Mage there and take its slot (red A, Immolation, Innervation)
  shove mage spot      take a foe's slot; a `move` of that Mage follows (green B)
  beguile mage spot    move a foe's Mage aside; a `place` in that room follows
  move mage spot       a move, a heal to a slot, a rescue, a bed; onto a Mage, the two swap
  wear mask [mask]     from the offer, or `shown`, to the Office; or onto the worn one it replaces
  trade mask mask      yours onto a foe's
  fast-place, fast-strike, fast-shove, fast-beguile, fast-use: the same gesture as a Fast Action,
  where it could also be the Action

Clicked
  cast level           of your book, or of one in the offer (Tap the Well)
  use card|mask        a Supporter, a Vault card or a worn Mask
  react level|card     ring bell       mark voter       stargaze space
  wound mage, banish mage, push mage, heal mage, dismiss mage
  recruit pawn         the draft, a new Mage, or the colour of a swap
  learn book           from the offer, `shown` or `legendary`       advance book    your own
  buy card             take card       from an offer, a room's pool or `shown`
  refresh book|card    recover card    from your discard pile       discard book|mask   `shown`
  pick x               a candidate, room, mage, foe's book, seat, voter or worn mask

Buttons, whose piece is only a word
  choose word, collect, forgo (1 IP instead), buy-merit, pay n, redeal, accept, pass, done,
  end-turn, and `gains ask` or `gains take`, a preference that is seldom wanted
"""

from functools import lru_cache

APPRENTICE = "apprentice"
# Where a Mage is when it is on no spot.
OFFICE, WARD, SUPPLY = "office", "ward", "supply"


def seat_piece(seat: int) -> str:
    return f"seat-{seat}"


def seat_named(piece: str) -> int:
    return int(piece.removeprefix("seat-"))


@lru_cache(maxsize=64)
def voter_piece(place: int) -> str:
    return f"voter-{place + 1}"


@lru_cache(maxsize=64)
def voter_place(piece: str) -> int:
    return int(piece.removeprefix("voter-")) - 1


def space_piece(space: int) -> str:
    return f"track-{space + 1}"


def space_named(piece: str) -> int:
    return int(piece.removeprefix("track-")) - 1


def pawn_piece(colour: str) -> str:
    return f"supply-{colour}"


def pawn_colour(piece: str) -> str:
    return piece.removeprefix("supply-")
