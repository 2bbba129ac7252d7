name: Cleansing Rain discards a chosen card from the deck before the next is turned up
covers: [cleansing-rain]
given: {seats: {0: {on-deck: cleansing-rain-top, deck: [CL, FS]}}}
moves:
  - push
  - offers: [discard card-4, discard card-5, decline]
  - expect: {seats: {0: {on-deck: null}}}
  - discard card-4
expect: {seats: {0: {discards: [CL], on-deck: FS, deck: []}}}
---
name: Cleansing Rain does nothing on an empty deck
given: {seats: {0: {on-deck: cleansing-rain-top, deck: [], discards: [FS, FS]}}}
moves: [push, {offers: [push, pass]}]
expect: {seats: {0: {on-deck: FS, deck: [FS], discards: []}}}
---
name: Deadwood Harvester discards another field card, and Prep goes on
covers: [deadwood-harvester]
given:
  prep: true
  seats: {0: {field: [], deck: [CL, deadwood-harvester-top, CL, FS, CL, CL]}}
moves:
  - offers: [discard card-1, discard card-2, decline]
  - {refused: discard card-3, reason: its own card}
  - discard card-1
expect: {seats: {0: {field: [CL, deadwood-harvester-top, CL, FS], on-deck: CL, discards: [CL]}}}
---
name: in Planting a discard plays nothing by itself, and discarding growth can spoil
covers: [mindful-owl]
given:
  seats: {0: {field: [CL, CL, CL, heartwood-healer-top], on-deck: mindful-owl-top}}
moves: [push, discard card-4]
expect: {to-move: 1, seats: {0: {token: true}}}
---
name: a When played ability may be declined
given: {seats: {0: {field: [CL], on-deck: mindful-owl-top}}}
moves: [push, decline]
expect: {to-move: 0, seats: {0: {field: [CL, mindful-owl-top], on-deck: CL}}}
---
name: two cards that discard each other cannot loop
given: {seats: {0: {mana: 2, field: [], on-deck: mindful-owl-top, deck: [deadwood-harvester-top]}}}
moves:
  - push
  - push
  - discard card-1
  - push
  - discard card-2
  - push
expect: {phase: harvest, seats: {0: {field: [mindful-owl-top, deadwood-harvester-top]}}}
---
name: the owner orders the abilities of one card
given:
  seats: {0: {field: [CL], on-deck: cleansing-rain-top+mindful-owl-middle, deck: [FS, CL]}}
moves:
  - push
  - offers: [use card-2-top, use card-2-middle, decline]
  - use card-2-middle
  - use card-2-top
  - discard card-4
expect: {seats: {0: {discards: [CL, CL], on-deck: FS}}}
---
name: Calm Weather looks at the top card, which is not checked for decay
covers: [calm-weather]
given: {seats: {0: {field: [CL, CL, CL], on-deck: calm-weather-top, deck: [CL, FS]}}}
moves: [push, {offers: [leave top, discard top]}, discard top]
expect: {to-move: 0, seats: {0: {on-deck: FS, discards: [CL], token: false}}}
---
name: Peacekeeper Druid discards the on-deck card, and the next is turned up in Prep
covers: [peacekeeper-druid]
given: {seats: {0: {field: [peacekeeper-druid-top], deck: [FS, CL, CL, CL]}}}
moves:
  - {refused: use card-1-top, reason: another timing}
  - pass
  - use card-1-top
  - expect: {seats: {0: {on-deck: null, discards: [CL]}}}
  - {refused: use card-1-top, reason: finished for this turn}
  - done
expect: {seats: {0: {field: [FS, CL, CL]}}}
---
name: Dawnsinger counts only the guardians on its own card
covers: [dawnsinger]
given: {seats: {0: {field: [dawnsinger-top+earthchant-chorus-middle, wayfinder-top]}}}
moves: [pass]
expect: {seats: {0: {mana: 3}}}
---
name: Feral Chieftain and Woodland Warden pay VP for guardians
covers: [feral-chieftain, woodland-warden]
given:
  seats:
    0: {field: [feral-chieftain-top+ent-elder-middle, woodland-warden-top+wayfinder-bottom]}
moves: [pass]
expect: {pool: 16, seats: {0: {vp: 7}}}
---
name: Grovetender gives growth for guardians, also on deck
covers: [grovetender]
given: {seats: {0: {field: [CL], on-deck: grovetender-top+earthchant-chorus-middle}}}
expect: {seats: {0: {net-decay: -2}}}
---
name: Lifebringer Seed cancels only its own card's decay, and leaves its mana
covers: [lifebringer-seed]
given: {seats: {0: {field: [CL+lifebringer-seed-middle+dreadcoil-cobra-bottom, CL]}}}
moves: [pass]
expect: {seats: {0: {net-decay: 2, mana: 2, vp: 3}}}
---
name: Aurora and Magic Seed count blanks and their own card, but not the on-deck card
covers: [aurora, magic-seed]
given: {seats: {0: {field: [aurora-top, magic-seed-top, blank, blank, blank]}}}
moves: [pass]
expect: {seats: {0: {vp: 2, mana: 5}}}
---
name: Gaia's Kin scores its card's guardians at the end
covers: [gaias-kin]
given: {turn: 1, pool: 0, seats: {0: {discards: [gaias-kin-top+earthchant-chorus-middle]}}}
moves: [pass]
expect: {scores: [6, 0]}
---
name: of two edge abilities the owner chooses one for good
given:
  commons: {level-2: [lifebringer-seed-middle]}
  seats: {0: {field: [feral-chieftain-top], mana: 5}}
moves:
  - pass
  - buy lifebringer-seed-middle card-1
  - done
  - offers: [show card-1-top, show card-1-middle]
  - show card-1-top
expect: {seats: {0: {cards: {1: feral-chieftain-top+lifebringer-seed-middle!}, score: 2}}}
---
name: a covered advancement keeps its symbols and points, and stays covered under a third
given:
  commons: {level-1: [dawnsinger-bottom]}
  seats: {0: {field: [woodland-warden-top!+feral-chieftain-middle], mana: 2}}
moves:
  - pass
  - expect: {seats: {0: {vp: 2, score: 4}}}
  - buy dawnsinger-bottom card-1
  - done
  - offers: [show card-1-middle, show card-1-bottom]
---
name: Harvest vales give mana, spirits and VP, and copies add up
covers: [azure-lake, stream-of-vigor, heartwood-sanctuary, pool-of-light, conclave-of-ents]
given:
  seats:
    0:
      vales: [azure-lake, azure-lake, stream-of-vigor, heartwood-sanctuary, pool-of-light, conclave-of-ents]
moves: [pass]
expect: {seats: {0: {mana: 4, spirits: [0, 1, 0, 1], vp: 1}}}
---
name: Exodus Road allows a third advancement
covers: [exodus-road]
given: {seats: {0: {vales: [exodus-road], mana: 8}}}
moves:
  - pass
  - buy fertile-soil-top card-1
  - buy fertile-soil-top card-2
  - buy fertile-soil-middle card-1
  - {refused: buy fertile-soil-middle card-2, reason: "3 advancements, this turn's limit"}
---
name: Ley Line Nexus turns one spirit wild, once
covers: [ley-line-nexus]
given: {seats: {0: {vales: [ley-line-nexus], animal: 2, sky: 1}}}
moves:
  - pass
  - use ley-line-nexus
  - offers: [trade animal wild, trade sky wild]
  - trade animal wild
  - {refused: use ley-line-nexus, reason: finished for this turn}
expect: {seats: {0: {spirits: [1, 0, 1, 1]}}}
---
name: each Talonthorn Den turns a spirit into 2 mana, but not in the turn it is bought
covers: [talonthorn-den]
given:
  commons: {vales-1: [talonthorn-den]}
  seats: {0: {vales: [talonthorn-den], forest: 4}}
moves:
  - pass
  - claim talonthorn-den
  - use talonthorn-den
  - {refused: use talonthorn-den, reason: bought this turn}
expect: {seats: {0: {mana: 2, spirits: [0, 1, 0, 0]}}}
---
name: Ancient Liferoots counts in the Prep of the turn it is bought
covers: [ancient-liferoots]
given: {commons: {vales-2: [ancient-liferoots]}, seats: {0: {forest: 3, sky: 1}}}
moves: [pass, claim ancient-liferoots, done]
expect: {seats: {0: {field: [CL, CL, CL], net-decay: 3}}}
---
name: what a vale gives when bought can be spent in the same Harvest
covers: [sunstone-aerie, blooming-arbor]
given:
  commons: {level-1: [podlings-top], vales-1: [sunstone-aerie, blooming-arbor]}
  seats: {0: {animal: 1, forest: 1, sky: 1}}
moves: [pass, claim sunstone-aerie, claim blooming-arbor, buy podlings-top card-1]
expect: {seats: {0: {mana: 0, spirits: [0, 0, 0, 0]}}}
---
name: Cascading Falls lets a spent token be spent again
covers: [cascading-falls]
given: {commons: {vales-1: [cascading-falls]}, seats: {0: {animal: 2, token: true}}}
moves: [pass, spend token, claim cascading-falls, spend token]
expect: {seats: {0: {mana: 2, token: false}}}
---
name: Cascading Falls does not waste a token that is still active
given: {commons: {vales-1: [cascading-falls]}, seats: {0: {animal: 2, token: true}}}
moves: [pass, claim cascading-falls]
expect: {seats: {0: {mana: 1, token: true}}}
---
name: a pack gives each slot of an advancement its own values
given:
  pack: {advancements: [{id: hawk, top: {cost: 2, sky: 0, mana: 3}, bottom: {vp: 1}}]}
  commons: {level-1: [hawk-top, hawk-middle]}
  seats: {0: {field: [hawk-top, hawk-bottom]}}
moves:
  - pass
  - expect: {seats: {0: {mana: 3, spirits: [2, 0, 1, 0], vp: 1}}}
  - {refused: buy hawk-middle card-1, reason: costs 4}
  - buy hawk-top card-2
expect: {seats: {0: {mana: 1}}}
---
name: mana gained when a card is played in Prep waits for the Harvest
given:
  prep: true
  pack: {advancements: [{id: hawk, abilities: [{when: played, do: [mana: 2, vp: 1]}]}]}
  seats: {0: {field: [], on-deck: hawk-top}}
moves: [pass]
expect: {seats: {0: {mana: 4, vp: 1}}}
