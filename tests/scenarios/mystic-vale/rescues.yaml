# A field of two Cursed Lands with a third on deck is at the brink: a fourth would spoil.
name: Peacekeeper Druid discards the fatal card, which is in view, and Planting goes on
covers: [peacekeeper-druid]
given: {seats: {0: {field: [peacekeeper-druid-top, CL, CL], deck: [CL, FS, CL, CL]}}}
moves:
  - {refused: use card-1-top, reason: another timing}
  - push
  - offers: [use card-1-top, decline]
  - expect: {seats: {0: {on-deck: CL, net-decay: 4, token: false}}}
  - {refused: pass, rule: rescues, reason: about to spoil}
  - use card-1-top
  - offers: [push, pass]
expect: {seats: {0: {on-deck: FS, discards: [CL], net-decay: 3, token: false}}}
---
name: a rescue may be declined
given: {seats: {0: {field: [peacekeeper-druid-top, CL, CL]}}}
moves: [push, decline]
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: Peacekeeper Druid works once a turn, so a second fatal card spoils
given: {seats: {0: {field: [peacekeeper-druid-top, CL, CL]}}}
moves: [push, use card-1-top]
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: two Peacekeeper Druids work one after the other
given:
  seats: {0: {field: [peacekeeper-druid-top+peacekeeper-druid-bottom, CL, CL], deck: [CL, CL, FS]}}
moves: [push, use card-1-bottom, {offers: [use card-1-top, decline]}, use card-1-top]
expect: {to-move: 0, seats: {0: {on-deck: FS, discards: [CL, CL]}}}
---
name: a Peacekeeper Druid on deck is no rescue
given: {seats: {0: {field: [CL, CL], deck: [CL+peacekeeper-druid-middle, CL, CL, CL]}}}
moves: [push]
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: a Peacekeeper Druid rescues in the push that plays it
given: {seats: {0: {field: [CL, CL], on-deck: CL+peacekeeper-druid-middle, deck: [CL, FS]}}}
moves: [push, use card-3-middle]
expect: {to-move: 0, seats: {0: {on-deck: FS}}}
---
name: Peacekeeper Druid does nothing in Harvest
given: {seats: {0: {field: [peacekeeper-druid-top], mana: 2}}}
moves: [pass, {refused: use card-1-top, reason: another timing}]
---
name: Peacekeeper Druid rescues in Prep, which goes on, and that is the next turn's use
given:
  prep: true
  seats:
    0: {field: [], deck: [peacekeeper-druid-top, CL, CL+dreadcoil-cobra-middle, FS, CL, CL, CL, CL]}
moves:
  - expect: {phase: prep, seats: {0: {on-deck: CL+dreadcoil-cobra-middle, net-decay: 4}}}
  - use card-2-top
  - expect: {phase: planting, seats: {0: {field: [CL, peacekeeper-druid-top, CL, FS], on-deck: CL}}}
  - push
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: a rescue declined in Prep is not offered again, and the next turn is spoiled
given:
  prep: true
  seats: {0: {field: [], deck: [peacekeeper-druid-top, CL, CL+dreadcoil-cobra-middle, CL, CL]}}
moves: [decline]
expect: {to-move: 1, seats: {0: {token: true, turns: 1}}}
---
name: a Peacekeeper Druid that was used works again in the following turn
given: {seats: {0: {field: [peacekeeper-druid-top, CL, CL], deck: [CL, FS, blank], mana: 2}}}
moves:
  - push
  - use card-1-top
  - pass
  - done
  - pass
  - expect: {to-move: 0, seats: {0: {rescues: [peacekeeper-druid-top]}}}
---
name: Blooming Arbor goes back in the box for a growth that lasts until Prep
covers: [blooming-arbor]
given: {seats: {0: {field: [CL, CL], vales: [blooming-arbor]}}}
moves:
  - {refused: use blooming-arbor, reason: another timing}
  - push
  - offers: [use blooming-arbor, decline]
  - use blooming-arbor
  - {offers: [push, pass], expect: {box: [blooming-arbor], seats: {0: {vales: [], net-decay: 3}}}}
  - pass
  - expect: {seats: {0: {mana: 3}}}
  - done
expect: {seats: {0: {field: [CL, CL], net-decay: 3, token: false, score: 0}}}
---
name: two Blooming Arbors make up for a card with two decay
given:
  seats:
    0: {field: [CL, CL], deck: [CL+dreadcoil-cobra-middle], vales: [blooming-arbor, blooming-arbor]}
moves: [push, use blooming-arbor, {offers: [use blooming-arbor, decline]}, use blooming-arbor]
expect: {to-move: 0, boxed: 2, seats: {0: {net-decay: 3, vales: []}}}
---
name: a Blooming Arbor bought this turn rescues in its Prep, and its growth lasts the next turn
given:
  commons: {vales-1: [blooming-arbor]}
  seats: {0: {forest: 1, sky: 1, deck: [CL, CL+dreadcoil-cobra-middle, FS, CL, CL, CL]}}
moves:
  - pass
  - claim blooming-arbor
  - done
  - use blooming-arbor
  - pass
  - expect: {to-move: 0, phase: planting, seats: {0: {net-decay: 3}}}
  - push
  - pass
  - done
expect: {seats: {0: {field: [FS, CL, CL], net-decay: 3, token: false}}}
---
name: rescues are used in any order, with a new check after each
given:
  seats:
    0: {field: [peacekeeper-druid-top, CL, CL], vales: [blooming-arbor]}
moves:
  - push
  - offers: [use blooming-arbor, use card-1-top, decline]
  - use card-1-top
  - {offers: [use blooming-arbor, decline], refused: use card-1-top, reason: finished for this turn}
  - use blooming-arbor
expect: {to-move: 0, seats: {0: {net-decay: 3, discards: [CL]}}}
---
name: Conclave of Ents is no rescue without a Grovetender
covers: [conclave-of-ents]
given: {seats: {0: {field: [CL, CL], vales: [conclave-of-ents]}}}
moves: [push]
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: Conclave of Ents rescues through a Grovetender on deck, until Prep
covers: [conclave-of-ents, grovetender]
given:
  seats:
    0: {field: [CL, CL], deck: [CL+grovetender-middle, CL, CL, CL], vales: [conclave-of-ents]}
moves:
  - push
  - use conclave-of-ents
  - {offers: [push, pass], expect: {seats: {0: {on-deck: CL+grovetender-middle, net-decay: 3}}}}
  - pass
  - {refused: use conclave-of-ents, reason: finished for this turn}
  - done
expect: {seats: {0: {field: [CL+grovetender-middle, CL], net-decay: 3}}}
---
name: against a spoil the guardian must go where it cancels decay
given:
  seats:
    0:
      field: [CL+grovetender-middle, CL]
      deck: [CL+grovetender-bottom]
      vales: [conclave-of-ents]
moves:
  - push
  - use conclave-of-ents
  - {offers: [guard card-1, guard card-4], refused: guard card-2, rule: rescues}
  - guard card-4
expect: {to-move: 0, seats: {0: {net-decay: 3}}}
---
name: Conclave of Ents used in Prep lasts through the next turn, and is that turn's use
given:
  prep: true
  turn: 1
  seats:
    1:
      field: []
      deck: [CL+grovetender-middle, CL+dreadcoil-cobra-middle, CL, CL, CL]
      vales: [conclave-of-ents]
moves:
  - use conclave-of-ents
  - {offers: [push, pass], expect: {phase: planting, seats: {1: {net-decay: 3}}}}
  - push
expect: {to-move: 0, seats: {1: {token: true}}}
---
name: Conclave of Ents may be used in Planting, on a card in the field or on deck
given: {seats: {0: {field: [CL, grovetender-top], vales: [conclave-of-ents]}}}
moves:
  - use conclave-of-ents
  - offers: [guard card-1, guard card-2, guard card-3]
  - guard card-2
  - offers: [push, pass]
expect: {seats: {0: {net-decay: 1}}}
---
name: Conclave of Ents is asked for as Harvest opens, and again in the following turn
given: {seats: {0: {field: [woodland-warden-top, blank], vales: [conclave-of-ents]}}}
moves:
  - pass
  - offers: [guard card-1, guard card-2, guard card-3, decline]
  - guard card-1
  - expect: {to-move: 1, seats: {0: {vp: 4}}}
  - pass
  - offers: [push, pass, use conclave-of-ents]
---
name: Conclave of Ents cannot be used in the turn it is bought
given: {commons: {vales-2: [conclave-of-ents]}, seats: {0: {wild: 4}}}
moves: [pass, claim conclave-of-ents, {refused: use conclave-of-ents, reason: bought this turn}]
