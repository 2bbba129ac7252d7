# The orders in the first three are what these seeds give. Seeded games must repeat.
name: the discard pile is shuffled to make the new deck
given:
  seats: {0: {deck: [], discards: [hawk-top, hawk-middle, hawk-bottom, FS, blank, plow-top]}}
moves: [push]
expect: {seats: {0: {on-deck: FS, deck: [plow-top, hawk-top, blank, hawk-middle, hawk-bottom]}}}
---
name: another seed shuffles the same discard pile another way
given:
  seed: 2
  seats: {0: {deck: [], discards: [hawk-top, hawk-middle, hawk-bottom, FS, blank, plow-top]}}
moves: [push]
expect: {seats: {0: {on-deck: hawk-top, deck: [plow-top, FS, blank, hawk-middle, hawk-bottom]}}}
---
name: a deck that was searched is shuffled
given:
  seats:
    0: {on-deck: cleansing-rain-top, deck: [CL, hawk-top, hawk-middle, hawk-bottom, FS, blank]}
moves: [push, discard card-4]
expect: {seats: {0: {discards: [CL], on-deck: FS, deck: [blank, hawk-top, hawk-middle, hawk-bottom]}}}
---
name: Stream of Vigor's limit lasts for one Harvest
given: {seats: {0: {vales: [stream-of-vigor]}}}
moves: [pass, {expect: {buys-left: 3}}, done, pass]
expect: {to-move: 0, phase: planting, buys-left: 2}
---
name: an extra purchase lasts for one Harvest
given: {seats: {0: {totem: storm-totem}}}
moves:
  - pass
  - expect: {buys-left: 3}
  - done
  - pass
  - expect: {to-move: 0, phase: planting, buys-left: 2}
  - pass
expect: {to-move: 0, phase: harvest, buys-left: 3}
---
name: a card that used its ability uses it again in the next turn's field
given:
  pack: {advancements: [{id: hawk, abilities: [{when: played, do: [vp: 1]}]}]}
  seats: {0: {field: [], on-deck: hawk-top, deck: [CL], mana: 2}}
moves:
  - push
  - expect: {seats: {0: {vp: 1}}}
  - pass
  - done
expect: {to-move: 1, seats: {0: {field: [CL, hawk-top], vp: 2}}}
---
name: unspent mana and spirits are gone by the next Harvest
given: {seats: {0: {mana: 5, animal: 2, wild: 1}}}
moves: [pass, done, pass, pass]
expect: {to-move: 0, phase: harvest, seats: {0: {mana: 2, spirits: [0, 0, 0, 0]}}}
---
name: the vales of one turn do not count against the next
given:
  commons: {vales-1: [talonthorn-den, talonthorn-den, talonthorn-den]}
  seats: {0: {forest: 6, mana: 2}, 1: {forest: 3, mana: 2}}
moves: [pass, claim talonthorn-den, claim talonthorn-den, done, pass, claim talonthorn-den]
expect: {seats: {0: {vales: [talonthorn-den, talonthorn-den]}, 1: {vales: [talonthorn-den]}}}
---
name: growth bought with a shield is gone by Prep, and the other shields stay
given: {seats: {0: {totem: healing-totem, shields: 2, field: [CL, CL]}}}
moves:
  - use healing-totem 2
  - finish
  - expect: {seats: {0: {net-decay: 2, shields: 1}}}
  - pass
  - done
expect: {to-move: 1, seats: {0: {field: [CL, CL], net-decay: 3, shields: 2}}}
