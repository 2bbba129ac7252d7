name: Equinox, conclaves and totems combine
covers: [options-combine, order-of-set-up]
given: {players: 4, dealt: true, options: {equinox: "on", totems: "on", conclaves: random}}
expect:
  conclaves: 6
  face-up: [3, 3, 3, 4, 4, 3, 3, 3, 4, 4]
  phase: setup
  seats: {3: {totems-dealt: 2, on-deck: null, token: false}}
---
name: five players keep 24 level 1 advancements and have 40 VP, even without Equinox
covers: [five-and-six-players]
given: {players: 5, dealt: true}
expect: {level-one-kept: 24, pool: 40, face-up: [3, 3, 3, 4, 4]}
---
name: the two commons of six players share one set of decks, Fertile Soils and VP
covers: [five-and-six-players, two-commons]
given: {players: 6, dealt: true, options: {equinox: "on"}}
expect: {level-one-kept: 30, deck-sizes: [24, 24, 27, 10, 10], pool: 47, supply: {fertile-soil-top: 6}}
---
name: the spirit counters rise, fall and return to zero
covers: [spirit-counters]
given:
  commons: {vales-1: [sunstone-aerie]}
  seats: {0: {field: [hawk-top, ent-elder-top], on-deck: hawk-top, deck: [CL, CL, CL]}}
moves:
  - expect: {seats: {0: {dials: [0, 1, 2, 1, 0]}}}
  - push
  - pass
  - expect: {seats: {0: {dials: [0, 2, 2, 2, 0]}}}
  - claim sunstone-aerie
  - expect: {seats: {0: {dials: [0, 1, 2, 1, 0]}}}
  - done
expect: {seats: {0: {spirits: [0, 0, 0, 0]}}}
---
name: with five players night and day go round three seats apart
covers: [across-the-table, beats, who-begins]
given: {players: 5, options: {equinox: "on"}}
moves:
  - expect: {to-move: 0, tokens: {night: [0, true, 0], day: [3, true, 3]}}
  - pass
  - expect: {to-move: 3, tokens: {night: [1, false, 0], day: [3, true, 3]}}
  - pass
  - expect: {to-move: 1, tokens: {night: [1, true, 0], day: [4, true, 3]}}
  - pass
  - expect: {to-move: 4}
  - pass
  - expect: {to-move: 2, stage: Night 3}
  - pass
  - expect: {to-move: 0, stage: Day 3}
  - push
  - expect: {to-move: 3}
  - push
  - expect: {to-move: 1}
  - push
  - expect: {to-move: 4, stage: Night 5}
  - push
  - expect: {to-move: 2, stage: Day 5}
---
name: across the table counts from the starting player
covers: [across-the-table]
given: {players: 6, first: 4, options: {equinox: "on"}}
expect: {to-move: 4, tokens: {night: [4, true, 4], day: [1, true, 1]}}
---
name: with two players each has two turns in a row
covers: [equinox-at-any-count, one-after-the-other]
given: {options: {equinox: "on"}}
moves:
  - pass
  - expect: {to-move: 1, stage: Day 1}
  - pass
  - expect: {to-move: 1, stage: Night 2}
  - push
expect: {to-move: 0, stage: Day 2}
---
name: each turn buys only from its own commons, and both from the Fertile Soils
covers: [own-commons-only]
given:
  options: {equinox: "on"}
  commons: {level-1: [hawk-top], vales-1: [world-tree]}
  night: {level-1: [podlings-top, podlings-middle, podlings-bottom], vales-1: [azure-lake]}
  seats: {0: {mana: 6, wild: 2, totem: beast-totem}, 1: {mana: 6, wild: 2}}
moves:
  - pass
  - {refused: buy hawk-top card-1, rule: equinox, reason: Day commons}
  - {refused: claim world-tree, rule: equinox}
  - offered: [buy podlings-top card-1, claim azure-lake, buy fertile-soil-top card-1]
  - use beast-totem
  - {refused: reserve hawk-top, rule: equinox}
  - reserve podlings-bottom
  - done
  - pass
  - {refused: buy podlings-top card-1, rule: equinox, reason: Night commons}
  - offered: [buy hawk-top card-1, claim world-tree, buy fertile-soil-top card-1]
---
name: the token is passed on Waiting after the refill and before Prep
covers: [passing-the-token]
given:
  players: 4
  options: {equinox: "on"}
  night: {level-1: [hawk-top, hawk-middle]}
  commons: {level-1: [plow-top]}
  decks: {level-1: [podlings-top, podlings-middle]}
  seats: {0: {on-deck: cleansing-rain-top}}
moves: [pass]
expect:
  phase: prep
  to-move: 0
  tokens: {night: [1, false, 0], day: [2, true, 2]}
  night: {level-1: [hawk-top, hawk-middle, podlings-top]}
  commons: {level-1: [plow-top, "", ""]}
---
name: night gets the last Fertile Soil
covers: [night-first]
given:
  options: {equinox: "on"}
  supply: {fertile-soil-top: 1}
  seats: {0: {mana: 2}, 1: {mana: 2}}
moves:
  - pass
  - buy fertile-soil-top card-1
  - done
  - pass
  - {refused: buy fertile-soil-top card-1, reason: used up}
---
name: in Equinox an effect on the other players reaches only the neighbours
covers: [neighbours-only]
given:
  players: 5
  options: {equinox: "on"}
  pack: {advancements: [{id: hawk, abilities: [{when: harvest, do: [rivals-vp: 2]}]}]}
  seats: {0: {field: [hawk-top]}}
moves: [pass]
expect: {seats: {0: {vp: 0}, 1: {vp: 2}, 2: {vp: 0}, 3: {vp: 0}, 4: {vp: 2}}}
---
name: with two players it reaches the one opponent once
covers: [neighbours-only]
given:
  options: {equinox: "on"}
  pack: {advancements: [{id: hawk, abilities: [{when: harvest, do: [rivals-vp: 2]}]}]}
  seats: {0: {field: [hawk-top]}}
moves: [pass]
expect: {seats: {1: {vp: 2}}}
---
name: a pool emptied in the ninth beat of four players ends the game after the twelfth
covers: [equal-turns]
given: {players: 4, options: {equinox: "on"}, turn: 16, pool: 1, seats: {0: {field: [stag-top]}}}
moves:
  - expect: {stage: Night 9, turns-left: null}
  - pass
  - expect: {pool: 0, turns-left: 6}
  - pass
  - pass
  - pass
  - push
  - push
  - push
  - expect: {stage: Day 12, turns-left: 0}
  - push
expect: {to-move: null, seats: {0: {turns: 2}, 1: {turns: 2}, 2: {turns: 2}, 3: {turns: 2}}}
---
name: the Small Table's Night commons is a stack of twelve
covers: [small-table]
given: {players: 4, dealt: true, options: {equinox: small-table}}
expect: {face-up: [3, 3, 3, 4, 4, 3, 3, 2, 2, 2], stack-hidden: false}
---
name: the stack is restored and travels face down
covers: [travelling-stack]
given:
  options: {equinox: small-table}
  night: {level-3: [stag-top, stag-middle]}
  decks: {level-3: [aurora-top, aurora-middle]}
  seats: {0: {mana: 8}}
moves:
  - pass
  - buy stag-top card-1
  - done
  - expect: {stack-hidden: true, night: {level-3: [aurora-top, stag-middle]}}
  - pass
expect: {stage: Night 2, stack-hidden: false}
---
name: conclaves bring the union of their lists, each design once with all its copies
covers: [conclave-lists, union-of-lists]
given:
  dealt: true
  options:
    conclaves: early-harvest,homeland,riding-the-brink,secret-sanctuaries,seeds-of-bounty,upwelling
expect:
  level-one-kept: 12
  in-play: {grassland: 3, magic-seed: 3, azure-lake: 2, dreadcoil-cobra: 0, stag: 0, skyhaven: 0}
  supply: {fertile-soil-middle: 6}
---
name: lists with 24 level 1 advancements are made up to 30 for six players
covers: [making-up-level-one]
given:
  players: 6
  dealt: true
  options:
    conclaves: early-harvest,natures-vitality,mythic-beasts,nesting-peaks,staying-power,upwelling
expect:
  level-one-kept: 30
  level-one-different: 30
  in-play:
    {field-of-flowers: 3, podlings: 3, druids-song: 3, hawk: 3, wellspring: 3, cleansing-rain: 3,
     deadwood-harvester: 3, earthchant-chorus: 3}
---
name: a large Equinox table draws eight conclaves
covers: [eight-conclaves]
given: {players: 5, dealt: true, options: {equinox: "on", conclaves: random}}
expect: {conclaves: 8}
---
name: a choice by hand may have a single recommended conclave
covers: [recommended-conclaves]
given:
  dealt: true
  options:
    conclaves: homeland,riding-the-brink,secret-sanctuaries,seeds-of-bounty,seekers-of-the-sun,upwelling
expect: {conclaves: 6, recommended: 1}
---
name: a mix may hold more than six conclaves
covers: [mixes]
given:
  dealt: true
  options:
    conclaves: early-harvest,eternal-dawn,homeland,mythic-beasts,nesting-peaks,staying-power,upwelling
expect: {conclaves: 7}
