name: each player keeps one of two totems in seat order, and six use all twelve
covers: [dealing-totems]
given: {players: 6, options: {totems: "on"}, dealt: true}
expect:
  to-move: 0
  phase: setup
  face-up: [3, 3, 3, 4, 4]
  seats:
    0: {totems-dealt: 2, field: []}
    5: {totems-dealt: 2, field: []}
---
name: there are no totems unless they are asked for
covers: [totems-are-optional]
given: {dealt: true}
expect: {phase: planting, seats: {0: {totem: "", totems-dealt: 0}, 1: {totem: ""}}}
---
name: the Earth Totem gives its symbols on each turn, and nothing on a spoil
covers: [earth-totem, a-totem-works-every-turn]
given: {seats: {0: {totem: earth-totem}}}
moves:
  - pass
  - expect: {seats: {0: {mana: 2, spirits: [0, 1, 0, 0]}}}
  - done
  - pass
  - push
expect: {to-move: 1, seats: {0: {token: true, mana: 0, totem: earth-totem}}}
---
name: a totem is no card and no vale, and takes no advancement
covers: [grove-totem, a-totem-is-no-card]
given:
  seats: {0: {totem: grove-totem, field: [magic-seed-top], vales: [azure-lake, world-tree]}}
moves:
  - pass
  - {refused: buy fertile-soil-middle grove-totem, reason: A totem is not a card}
expect: {seats: {0: {mana: 2, spirits: [0, 0, 0, 1], end-abilities: 2}}}
---
name: the Ember Totem pays 1 VP for a spoil
covers: [ember-totem]
given: {seats: {0: {totem: ember-totem, field: [FS, blank]}}}
moves:
  - pass
  - expect: {seats: {0: {mana: 3, spirits: [1, 0, 0, 0], vp: 0}}}
  - done
  - pass
  - push
expect: {pool: 22, seats: {0: {vp: 1}}}
---
name: the River Totem peeks once a turn, and a card left is the next one
covers: [river-totem]
given: {seats: {0: {totem: river-totem, field: [CL, CL], deck: [FS, CL, CL]}}}
moves:
  - use river-totem
  - leave top
  - {offers: [push, pass], expect: {seats: {0: {spoil-odds: [0, 1]}}}}
  - push
  - pass
expect: {seats: {0: {on-deck: FS, mana: 4}}}
---
name: the Beast Totem reserves a card, whose gap refills, and it can be bought at once
covers: [beast-totem]
given:
  commons: {level-1: [dawnsinger-top, hawk-top, hawk-middle]}
  decks: {level-1: [podlings-top, podlings-middle]}
  seats: {0: {totem: beast-totem}}
moves:
  - pass
  - expect: {seats: {0: {mana: 2, spirits: [1, 0, 0, 0]}}}
  - use beast-totem
  - {refused: reserve fertile-soil-top, reason: cannot be reserved}
  - reserve dawnsinger-top
  - {not-offered: [buy dawnsinger-top card-1, use beast-totem], expect: {buys-left: 2}}
  - buy reserved:dawnsinger-top card-1
  - expect: {buys-left: 1}
  - done
expect:
  commons: {level-1: [podlings-top, hawk-top, hawk-middle]}
  seats: {0: {reserved: [], cards: {1: dawnsinger-top}}}
---
name: the Beast Totem holds four at most, which are not in play, and When bought works
covers: [beast-totem]
given:
  pack: {vales: [{id: radiant-pinnacle, abilities: [{when: bought, do: [vp: 2]}]}]}
  seats:
    0: {totem: beast-totem, sky: 2, reserved: [stag-top, azure-lake, world-tree, radiant-pinnacle]}
moves:
  - pass
  - {refused: use beast-totem, rule: totems, reason: 4 cards at most}
  - expect: {seats: {0: {mana: 2, score: 3}}}
  - claim reserved:radiant-pinnacle
  - offered: [use beast-totem]
  - done
expect: {seats: {0: {vp: 2, reserved: [stag-top, azure-lake, world-tree]}}}
---
name: only its owner buys from the Beast Totem
given: {turn: 1, seats: {0: {totem: beast-totem, reserved: [hawk-top]}, 1: {mana: 9}}}
moves: [pass, {refused: buy reserved:hawk-top card-1, reason: not for sale}]
---
name: the Growth Totem moves a sleeved advancement without setting it off
covers: [growth-totem]
given:
  seats: {0: {totem: growth-totem, field: [CL+mindful-owl-middle, blank, hawk-middle]}}
moves:
  - expect: {seats: {0: {net-decay: 1}}}
  - pass
  - use growth-totem
  - {refused: resleeve card-1-top card-2, reason: is printed}
  - {refused: resleeve card-1-middle card-3, reason: middle slot is empty}
  - resleeve card-1-middle card-2
expect:
  to-move: 1
  seats: {0: {cards: {1: CL, 2: mindful-owl-middle}, field: [CL, CL, CL]}}
---
name: resleeving uncovers an edge ability, and may cover one on the new card
covers: [growth-totem]
given:
  seats: {0: {totem: growth-totem, field: [dawnsinger-top!+grovetender-middle, gaias-kin-top]}}
moves: [pass, use growth-totem, show card-2-middle]
expect: {seats: {0: {cards: {1: dawnsinger-top, 2: gaias-kin-top!+grovetender-middle}}}}
---
name: the Guardian Totem's guardian comes first, so that every ability counts it
covers: [guardian-totem]
given: {seats: {0: {totem: guardian-totem, field: [feral-chieftain-top, blank]}}}
moves:
  - pass
  - offers: [guard card-1, guard card-2, decline]
  - guard card-1
  - {not-offered: [use guardian-totem 1], expect: {seats: {0: {vp: 2, mana: 1}}}}
  - use guardian-totem 2
expect: {seats: {0: {mana: 3}}}
---
name: the Guardian Totem counts every guardian in the field, and none on deck
covers: [guardian-totem]
given:
  seats: {0: {totem: guardian-totem, field: [stag-top, wayfinder-top, blank], on-deck: ent-elder-top}}
moves: [pass, guard card-3, use guardian-totem 2]
expect: {seats: {0: {mana: 5}}}
---
name: a guardian added later is not counted again by what has resolved
covers: [guardian-totem]
given: {seats: {0: {totem: guardian-totem, field: [feral-chieftain-top, blank]}}}
moves: [pass, decline, use guardian-totem 2, use guardian-totem 1, guard card-1]
expect: {seats: {0: {vp: 1, mana: 2}}}
---
name: the Healing Totem has no shield on the first turn, and holds three at most
covers: [healing-totem]
given: {seats: {0: {totem: healing-totem}, 1: {totem: healing-totem, shields: 3}}}
moves:
  - {refused: use healing-totem 2, reason: needs 1 shield}
  - pass
  - pass
expect: {seats: {0: {shields: 1}, 1: {shields: 3, vp: 0}}}
---
name: shields are growth for one turn, which is gone before Prep
covers: [healing-totem]
given: {seats: {0: {totem: healing-totem, shields: 3, field: [CL, CL]}}}
moves:
  - use healing-totem 2
  - trade shield growth
  - finish
  - {offers: [push, pass], expect: {seats: {0: {shields: 1, net-decay: 1}}}}
  - push
  - push
  - pass
  - done
expect: {seats: {0: {token: false, shields: 2, field: [CL, CL]}}}
---
name: the Moon Totem charges a token worth 3, to be spent only in Harvest
covers: [moon-totem]
given: {seats: {0: {totem: moon-totem}}}
moves:
  - expect: {seats: {0: {token: true}}}
  - {refused: spend token, reason: only in Harvest}
  - pass
  - buy fertile-soil-top card-1
  - expect: {seats: {0: {token: false, mana: 1}}}
  - done
  - pass
expect: {to-move: 0, seats: {0: {token: true, mana: 0}}}
---
name: a finished trade of the Spirit Totem stays finished when more mana turns up
covers: [spirit-totem]
given:
  pack: {vales: [{id: blooming-arbor, abilities: [{when: bought, do: [mana: 3]}]}]}
  commons: {vales-1: [blooming-arbor]}
  seats: {0: {totem: spirit-totem, mana: 1, forest: 1, wild: 1}}
moves:
  - pass
  - use spirit-totem 1
  - offers: [trade mana animal, trade mana forest, trade mana sky]
  - trade mana sky
  - claim blooming-arbor
  - {refused: use spirit-totem 1, reason: finished for this turn}
  - use spirit-totem 2
expect: {seats: {0: {mana: 4, spirits: [0, 0, 0, 0]}}}
---
name: the Spirit Totem trades several at a time, in either order
covers: [spirit-totem]
given: {seats: {0: {totem: spirit-totem, animal: 3, wild: 1}}}
moves:
  - pass
  - use spirit-totem 2
  - trade animal mana
  - trade animal mana
  - trade wild mana
  - finish
  - use spirit-totem 1
  - trade mana sky
  - trade mana forest
expect: {seats: {0: {mana: 0, spirits: [1, 1, 1, 0]}}}
---
name: the Storm Totem's sacrifice pays for a purchase, and the excess is lost
covers: [storm-totem]
given:
  commons: {level-1: [podlings-top]}
  seats: {0: {totem: storm-totem, field: [moon-wolf-top, CL]}}
moves:
  - pass
  - use storm-totem 2
  - {offers: [sacrifice card-1-top], refused: sacrifice card-2-top, reason: is printed}
  - sacrifice card-1-top
  - {refused: done, reason: part of a purchase}
  - buy podlings-top card-1
expect:
  buys-left: 2
  box: [moon-wolf-top]
  seats: {0: {mana: 3, spirits: [0, 0, 1, 1], vp: 1, score: 1}}
---
name: a sacrifice may be topped up with mana, after its ability was used
covers: [storm-totem]
given:
  pack: {advancements: [{id: podlings, mana: 0, abilities: [{when: harvest, optional: true, do: [vp: 1]}]}]}
  commons: {level-1: [hawk-top], level-2: [plow-top]}
  seats: {0: {totem: storm-totem, field: [podlings-top]}}
moves:
  - pass
  - use card-1-top
  - use storm-totem 2
  - sacrifice card-1-top
  - {refused: buy plow-top card-1, reason: 1 short}
  - buy hawk-top card-1
  - done
expect: {seats: {0: {cards: {1: hawk-top}}}}
---
name: the Sun Totem puts a card on deck with its new advancement
covers: [sun-totem]
given:
  commons: {level-2: [dreadcoil-cobra-middle]}
  seats:
    0:
      totem: sun-totem
      field: [FS, CL+hulking-thornhide-bottom]
      on-deck: hawk-top
      deck: [blank]
      mana: 4
moves: [pass, buy dreadcoil-cobra-middle card-2, use sun-totem, replant card-2]
expect:
  to-move: 1
  seats:
    0:
      on-deck: CL+dreadcoil-cobra-middle+hulking-thornhide-bottom
      deck: [hawk-top, blank]
      discards: [FS]
      field: []
      spoil-odds: [0, 1]
---
name: the Sun Totem works after a spoil, and the card is played again with its ability
covers: [sun-totem]
given: {seats: {0: {totem: sun-totem, field: [CL, CL, cleansing-rain-top]}}}
moves: [push, {offers: [use sun-totem, done]}, use sun-totem, replant card-3, {offered: [decline]}]
expect: {phase: prep, seats: {0: {field: [cleansing-rain-top]}}}
