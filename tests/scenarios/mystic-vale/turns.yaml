name: three players set up with 9 advancements, 8 vales, 28 VP and fields at the brink
given: {players: 3, dealt: true}
expect:
  face-up: [3, 3, 3, 4, 4]
  deck-sizes: [12, 27, 30, 14, 14]
  pool: 28
  supply: {fertile-soil-top: 6, fertile-soil-middle: 6, fertile-soil-bottom: 6}
  seats:
    0: {field-decay: 2, net-decay: 3, token: false}
    1: {field-decay: 2, net-decay: 3, token: false}
    2: {field-decay: 2, net-decay: 3, token: false}
---
name: after a safe push the on-deck card gives no mana
given: {seats: {0: {field: [CL, CL], deck: [FS, CL, CL, blank]}}}
moves:
  - expect: {seats: {0: {spoil-odds: [2, 4]}}}
  - push
  - pass
expect: {phase: harvest, seats: {0: {mana: 3, on-deck: FS}}}
---
name: a fourth decay spoils, charges the token and is the first card of Prep
given: {seats: {0: {field: [CL, CL], deck: [cursed-land-bottom, blank, CL, CL, blank]}}}
moves: [push]
expect:
  to-move: 1
  seats: {0: {token: true, mana: 0, discards: [CL, CL, CL], field: [cursed-land-bottom, blank, CL]}}
---
name: a spoil takes no VP from field or vales
given: {seats: {0: {field: [CL, CL+plow-middle], vales: [conclave-of-ents]}}}
moves: [push]
expect: {to-move: 1, pool: 23, seats: {0: {vp: 0}}}
---
name: growth lets Prep play a third Cursed Land
covers: [heartwood-healer]
given:
  prep: true
  seats: {0: {field: [], on-deck: null, deck: [heartwood-healer-top, CL, CL, CL, CL, blank]}}
expect: {seats: {0: {field: [heartwood-healer-top, CL, CL, CL], on-deck: CL, net-decay: 3}}}
---
name: growth on the on-deck card counts
given: {seats: {0: {field: [CL, CL], deck: [CL+heartwood-healer-middle, CL]}}}
moves: [push]
expect: {to-move: 0, seats: {0: {net-decay: 3, token: false}}}
---
name: an empty deck is made anew from the discard pile, and the field stays
given:
  seats:
    0:
      field: [blank, blank, blank, blank, blank]
      deck: []
      discards: [FS, FS, FS, FS, FS, FS, FS, FS, FS, FS, FS, FS, FS, FS]
moves: [push]
expect: {seats: {0: {field-size: 6, on-deck: FS, deck-size: 13, discards: []}}}
---
name: with no card left to turn up the player passes without spoiling
given: {seats: {0: {field: [CL, CL], deck: []}}}
moves: [push]
expect: {phase: harvest, seats: {0: {on-deck: null, mana: 3, token: false}}}
---
name: a third purchase is refused, and the unspent token stays active
covers: [fertile-soil]
given: {seats: {0: {mana: 5, token: true}}}
moves:
  - pass
  - buy fertile-soil-top card-1
  - buy fertile-soil-top card-2
  - {refused: buy fertile-soil-middle card-1, rule: buying-advancements, reason: limit}
  - done
expect: {supply: {fertile-soil-top: 4}, seats: {0: {token: true, mana: 0}}}
---
name: a purchase that needs the token spends it
given:
  commons: {level-1: [wellspring-top, hawk-top]}
  seats: {0: {mana: 2, token: true}}
moves:
  - {refused: spend token, rule: the-mana-token}
  - pass
  - {refused: buy hawk-top card-1, reason: "costs 4 mana, and you have 3 with your token: 1 short"}
  - buy wellspring-top card-1
  - {refused: spend token, reason: is spent}
expect: {seats: {0: {token: false, mana: 0}}}
---
name: purchases may not outnumber the free slots
given: {seats: {0: {field: [blank, FS], mana: 4}}}
moves:
  - pass
  - {refused: buy fertile-soil-top card-2, rule: sleeving, reason: already holds Fertile Soil}
  - {refused: buy fertile-soil-middle card-3, reason: on-deck card is not in your field}
  - buy fertile-soil-top card-1
  - {refused: buy fertile-soil-top card-1, reason: No card in your field has its top slot free}
  - buy fertile-soil-middle card-1
  - done
expect: {seats: {0: {cards: {1: fertile-soil-top+fertile-soil-middle, 2: FS}}}}
---
name: purchases can move and change places until the turn ends, and do nothing in that turn
given:
  commons: {level-1: [hawk-top], level-2: [dreadcoil-cobra-top]}
  seats: {0: {field: [blank, cursed-land-middle, cursed-land-bottom, podlings-top], mana: 7}}
moves:
  - pass
  - buy hawk-top card-1
  - buy dreadcoil-cobra-top card-2
  - shift card-1-top card-3
  - shift card-3-top card-2
  - {refused: shift card-4-top card-1, reason: Sleeving is permanent}
  - expect: {seats: {0: {cards: {2: cursed-land-middle}, spirits: [0, 1, 0, 0]}}}
  - done
expect:
  seats:
    0:
      cards: {1: blank, 2: hawk-top+cursed-land-middle, 3: dreadcoil-cobra-top+cursed-land-bottom}
      vp: 0
      token: false
---
name: a wild pays for one symbol only
given:
  commons: {vales-1: [radiant-pinnacle], vales-2: [stream-of-vigor]}
  seats: {0: {animal: 1, forest: 1, wild: 1}}
moves:
  - pass
  - {refused: claim radiant-pinnacle, rule: buying-vales, reason: 1 spirit short}
  - claim stream-of-vigor
expect: {seats: {0: {spirits: [0, 0, 0, 0], vales: [stream-of-vigor]}}}
---
name: the buyer chooses the spirit for an any symbol, and wilds are kept
given:
  commons: {vales-1: [], vales-2: [feral-grove]}
  seats: {0: {animal: 3, forest: 2, sky: 1, wild: 1}}
moves:
  - pass
  - offers: [done, claim feral-grove, claim feral-grove animal-forest-forest-sky]
  - claim feral-grove animal-forest-forest-sky
expect: {seats: {0: {spirits: [2, 0, 0, 1]}}}
---
name: two vales and two advancements are separate limits
given:
  commons: {vales-1: [world-tree, world-tree, azure-lake]}
  seats: {0: {wild: 6, mana: 4}}
moves:
  - pass
  - claim world-tree
  - claim world-tree
  - {refused: claim azure-lake, reason: "2 vales, this turn's limit"}
  - buy fertile-soil-top card-1
  - buy fertile-soil-top card-2
expect: {seats: {0: {score: 6}}}
---
name: a gap stays through Harvest, and an empty level 1 deck is refilled from level 2
given:
  commons: {level-1: [podlings-top, hawk-top, hawk-middle]}
  decks: {level-1: [], level-2: [plow-bottom, grassland-top]}
  seats: {0: {mana: 3}}
moves:
  - pass
  - buy podlings-top card-1
  - expect: {commons: {level-1: ["", hawk-top, hawk-middle]}}
  - done
expect: {commons: {level-1: [plow-bottom, hawk-top, hawk-middle]}}
---
name: the highest row is refilled first, and with no card left the gap stays
given:
  commons: {level-1: [hawk-top, hawk-middle], level-2: [plow-top, plow-middle]}
  decks: {level-1: [], level-2: [], level-3: [stag-top]}
moves: [pass]
expect:
  commons: {level-1: [hawk-top, hawk-middle, ""], level-2: [plow-top, plow-middle, stag-top]}
---
name: a used-up pile of Fertile Soil is not restocked
given: {supply: {fertile-soil-top: 1}, seats: {0: {mana: 4}}}
moves:
  - pass
  - buy fertile-soil-top card-1
  - {refused: buy fertile-soil-top card-2, reason: used up}
  - done
expect: {supply: {fertile-soil-top: 0}}
---
name: a Prep that ends at 4 decay spoils the next turn in advance
given:
  seats: {0: {deck: [CL, CL+dreadcoil-cobra-middle, CL, CL, CL, CL]}}
moves:
  - pass
  - expect: {to-move: 1, seats: {0: {net-decay: 4, token: false}}}
  - pass
expect: {to-move: 1, seats: {0: {token: true, turns: 2, vp: 0}}}
---
name: the round is finished when the pool runs out, and VP still come in full
given:
  players: 3
  turn: 1
  pool: 1
  seats:
    1: {field: [plow-top+dreadcoil-cobra-middle]}
    2: {field: [plow-top]}
moves:
  - pass
  - expect: {pool: 0, turns-left: 1, seats: {1: {vp: 5}}}
  - done
  - expect: {to-move: 2, seats: {1: {field: []}}}
  - pass
  - done
expect: {to-move: null, scores: [0, 10, 4], winners: [1], seats: {0: {turns: 0}}}
---
name: the last turn is that of the player before the starting player
given: {players: 3, first: 2, pool: 0}
moves: [pass, pass, {expect: {to-move: 1}}, pass]
expect: {to-move: null}
---
name: grey VP count wherever the card lies
given:
  turn: 1
  pool: 0
  seats:
    0:
      vp: 5
      field: [stag-top]
      on-deck: moon-wolf-top
      deck: [ent-elder-top]
      discards: [field-of-flowers-top]
      vales: [world-tree]
moves: [pass]
expect: {scores: [20, 0]}
---
name: a tie goes to most level 3 advancements and level 2 vales together
given:
  turn: 1
  pool: 0
  seats:
    0: {vp: 2, discards: [ent-elder-top], vales: [world-tree]}
    1: {discards: [stag-top], vales: [fungal-forest]}
moves: [pass]
expect: {scores: [8, 8], winners: [1]}
---
name: a full tie is shared
given: {turn: 1, pool: 0, seats: {0: {vp: 3}, 1: {vales: [world-tree]}}}
moves: [pass]
expect: {winners: [0, 1]}
---
name: the game ends with round 60 even if the pool is full
given: {turn: 117}
moves: [{expect: {turns-left: null}}, pass, {expect: {stage: Round 60}}, pass, pass, done]
expect: {to-move: null, pool: 23}
