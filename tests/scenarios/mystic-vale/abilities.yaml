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
name: Feral Chieftain and Woodland Warden pay VP for guardians
covers: [feral-chieftain, woodland-warden]
given:
  seats:
    0: {field: [feral-chieftain-top+peacekeeper-druid-middle, woodland-warden-top+earthchant-chorus-bottom]}
moves: [pass]
expect: {pool: 17, seats: {0: {vp: 6}}}
---
name: Lifebringer Seed cancels only its own card's decay, and leaves its mana
covers: [lifebringer-seed]
given: {seats: {0: {field: [CL+lifebringer-seed-middle+dreadcoil-cobra-bottom, CL]}}}
moves: [pass]
expect: {seats: {0: {net-decay: 2, mana: 2, vp: 3}}}
---
name: of two edge abilities the owner chooses one for good
given:
  commons: {level-2: [lifebringer-seed-middle]}
  seats: {0: {field: [feral-chieftain-top], mana: 7}}
moves:
  - pass
  - buy lifebringer-seed-middle card-1
  - done
  - offers: [show card-1-top, show card-1-middle]
  - show card-1-top
expect: {seats: {0: {cards: {1: feral-chieftain-top+lifebringer-seed-middle!}, score: 7}}}
---
name: a covered advancement keeps its symbols and points, and stays covered under a third
given:
  commons: {level-1: [dawnsinger-bottom]}
  seats: {0: {field: [woodland-warden-top!+feral-chieftain-middle], mana: 2}}
moves:
  - pass
  - expect: {seats: {0: {vp: 2, score: 9}}}
  - buy dawnsinger-bottom card-1
  - done
  - offers: [show card-1-middle, show card-1-bottom]
---
name: Ancient Liferoots counts in the Prep of the turn it is bought
covers: [ancient-liferoots]
given: {commons: {vales-2: [ancient-liferoots]}, seats: {0: {forest: 3, sky: 1}}}
moves: [pass, claim ancient-liferoots, done]
expect: {seats: {0: {field: [CL, CL, CL], net-decay: 3}}}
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
---
name: Cleansing Rain on an empty deck searches the reshuffled discard pile
given: {seats: {0: {on-deck: cleansing-rain-top, deck: [], discards: [CL, FS]}}}
moves: [push, {offers: [discard card-4, discard card-5, decline]}, discard card-4]
expect: {seats: {0: {on-deck: FS, deck: [], discards: [CL]}}}
---
name: Cleansing Rain shuffles the deck even if nothing is discarded
given: {seats: {0: {totem: river-totem, on-deck: cleansing-rain-top, deck: [hawk-top, FS, FS, FS, FS, FS, FS]}}}
moves: [use river-totem, leave top, push, decline]
expect: {seats: {0: {on-deck: FS, deck-size: 6, discards: [], spoil-odds: [0, 6]}}}
---
name: Cleansing Rain works in Prep, and not while it is on deck
given: {prep: true, seats: {0: {field: [], on-deck: cleansing-rain-top, deck: [CL, CL, CL, CL]}}}
moves: [{expect: {phase: prep}}, discard card-2]
expect: {phase: planting, seats: {0: {field: [cleansing-rain-top, CL, CL], discards: [CL]}}}
---
name: Calm Weather and Mindful Owl work in Prep
given:
  prep: true
  seats: {0: {field: [], deck: [calm-weather-top, CL, mindful-owl-top, CL, CL, CL]}}
moves: [discard top, discard card-1]
expect: {seats: {0: {field: [calm-weather-top, mindful-owl-top, CL, CL], discards: [CL, CL]}}}
---
name: a When played ability does nothing while its card is on deck
given:
  seats: {0: {field: [CL], deck: [deadwood-harvester-top+calm-weather-middle+cleansing-rain-bottom, CL]}}
moves: [push, {offers: [push, pass]}]
---
name: Deadwood Harvester does nothing as the first card of a field
given: {prep: true, seats: {0: {field: [], on-deck: deadwood-harvester-top}}}
expect: {phase: planting, seats: {0: {field: [deadwood-harvester-top, CL, CL], discards: []}}}
---
name: Dawnsinger counts only the guardians on its own card
covers: [dawnsinger]
given: {seats: {0: {field: [dawnsinger-top+deadwood-harvester-middle, wayfinder-top]}}}
moves: [pass]
expect: {seats: {0: {mana: 2}}}
---
name: with Stag, Dawnsinger gives 3 mana, Feral Chieftain 3 VP and Woodland Warden 6
given:
  pack: {advancements: [{id: stag, vp: 0, decay: 0}]}
  seats:
    0: {field: [dawnsinger-top+stag-middle, feral-chieftain-top+stag-middle, woodland-warden-top+stag-middle]}
moves: [pass]
expect: {seats: {0: {mana: 3, vp: 9}}}
---
name: Harvest abilities do nothing on deck
given:
  seats:
    0: {field: [FS, FS], on-deck: dawnsinger-top+aurora-middle+magic-seed-bottom}
    1: {field: [FS, FS], on-deck: woodland-warden-top+grassland-middle+earthchant-chorus-bottom}
moves:
  - pass
  - expect: {seats: {0: {mana: 2, vp: 0}}}
  - done
  - pass
expect: {seats: {1: {mana: 2, vp: 0, price-cuts: 0}}}
---
name: Harvest abilities do nothing on a spoil
given: {seats: {0: {field: [CL+feral-chieftain-middle+aurora-bottom, CL], vales: [azure-lake]}}}
moves: [push]
expect: {to-move: 1, seats: {0: {vp: 0, mana: 0}}}
---
name: Grovetender gives growth for the guardians beside it, also on deck, and has none itself
covers: [grovetender]
given: {seats: {0: {field: [CL, grovetender-top], on-deck: grovetender-top+stag-middle}}}
expect: {seats: {0: {net-decay: 0}}}
---
name: Grovetender, Lifebringer Seed and Seedling count in Prep
given:
  prep: true
  seats:
    0:
      field: []
      deck: [CL+lifebringer-seed-middle, CL+grovetender-middle+wayfinder-bottom, CL, CL+seedling-middle+stag-bottom]
expect: {to-move: 0, seats: {0: {field-size: 4, on-deck: CL+seedling-middle+stag-bottom, net-decay: 3}}}
---
name: Lifebringer Seed on deck does not spoil
given: {seats: {0: {field: [CL, CL], deck: [CL+lifebringer-seed-middle]}}}
moves: [push]
expect: {to-move: 0, seats: {0: {net-decay: 3}}}
---
name: Seedling leaves a Cursed Land its decay, and cancels a second one
covers: [seedling]
given: {seats: {0: {field: [CL+seedling-middle], on-deck: CL+seedling-middle+hulking-thornhide-bottom}}}
moves: [{expect: {seats: {0: {net-decay: 2}}}}, push]
expect: {to-move: 0, seats: {0: {net-decay: 3}}}
---
name: Aurora counts its own card and blanks, Magic Seed the other cards, and neither the one on deck
covers: [aurora, magic-seed]
given: {seats: {0: {field: [aurora-top, magic-seed-top, blank, blank, blank]}}}
moves: [pass]
expect: {seats: {0: {vp: 2, mana: 4}}}
---
name: Gaia's Kin scores its card's guardians at the end
covers: [gaias-kin]
given: {seats: {0: {discards: [gaias-kin-top+stag-middle]}}}
expect: {seats: {0: {end-abilities: 6}}}
---
name: Gaia's Chosen scores the symbols printed on its card, wherever it lies and whatever abilities do
covers: [gaias-chosen]
given:
  seats:
    0: {discards: [gaias-chosen-top+stag-middle+dawnsinger-bottom]}
    1: {on-deck: gaias-chosen-top+stag-middle+lifebringer-seed-bottom}
expect: {seats: {0: {end-abilities: 6}, 1: {end-abilities: 4}}}
---
name: Grassland takes 1 mana, also from what an ability gives, and its growth counts on deck
covers: [grassland]
given: {seats: {0: {field: [grassland-top, FS, FS, dawnsinger-top], on-deck: grassland-middle}}}
moves: [{expect: {seats: {0: {net-decay: -2, dials: {0: 2}}}}}, pass]
expect: {seats: {0: {mana: 2}}}
---
name: Grassland takes nothing from a player with no mana, nor the token, nor in the next turn
given: {seats: {0: {field: [grassland-top], token: true}}}
moves: [pass, spend token, {expect: {seats: {0: {mana: 1}}}}, done, pass, pass]
expect: {seats: {0: {mana: 2}}}
---
name: Grassland's loss comes off mana that an ability gives after it
given: {seats: {0: {field: [grassland-top, dawnsinger-top+stag-middle]}}}
moves: [pass]
expect: {seats: {0: {mana: 2}}}
---
name: Earthchant Chorus takes 2 off one advancement for its own card, which must stay there
covers: [earthchant-chorus]
given:
  commons: {level-1: [hawk-middle]}
  seats: {0: {field: [earthchant-chorus-top, blank], mana: 3}}
moves:
  - pass
  - {refused: buy hawk-middle card-2, reason: costs 4 mana}
  - buy hawk-middle card-1
  - expect: {seats: {0: {mana: 1}}}
  - {refused: shift card-1-middle card-2, reason: stays there}
  - {refused: buy fertile-soil-bottom card-1, reason: costs 2 mana}
  - done
expect: {seats: {0: {cards: {1: earthchant-chorus-top+hawk-middle}}}}
---
name: a purchase cannot change places with one that Earthchant Chorus made cheaper
given:
  commons: {level-1: [hawk-middle]}
  seats: {0: {field: [earthchant-chorus-top, blank], mana: 4}}
moves:
  - pass
  - buy fertile-soil-middle card-1
  - buy hawk-middle card-2
  - {refused: shift card-2-middle card-1, reason: stays there}
---
name: two Earthchant Choruses on a card add up, but not below a price of 0
given: {seats: {0: {field: [earthchant-chorus-top+earthchant-chorus-bottom], mana: 1}}}
moves: [pass, buy fertile-soil-middle card-1]
expect: {seats: {0: {mana: 1}}}
---
name: Earthchant Chorus gives no discount in the turn it is bought, but does in a later one
given:
  commons: {level-1: [earthchant-chorus-top]}
  seats: {0: {field: [blank], on-deck: FS, deck: [], mana: 3}}
moves:
  - pass
  - buy earthchant-chorus-top card-1
  - {refused: buy fertile-soil-middle card-1, reason: costs 2 mana}
  - done
  - pass
  - buy fertile-soil-middle card-1
expect: {seats: {0: {mana: 1}}}
---
name: Harvest vales give mana and spirits, and copies add up
covers: [azure-lake, cascading-falls, radiant-pinnacle, talonthorn-den, pool-of-light]
given:
  seats:
    0: {vales: [azure-lake, azure-lake, cascading-falls, cascading-falls, radiant-pinnacle]}
    1: {vales: [talonthorn-den, pool-of-light], mana: 2}
moves: [pass, {expect: {seats: {0: {mana: 2, spirits: [0, 1, 2, 0]}}}}, done, pass]
expect: {seats: {1: {spirits: [1, 0, 0, 1]}}}
---
name: Harvest vales give nothing in the turn they are bought, and work in the following one
given:
  commons: {vales-1: [cascading-falls], vales-2: [stream-of-vigor]}
  seats: {0: {wild: 5}}
moves:
  - pass
  - claim cascading-falls
  - claim stream-of-vigor
  - expect: {buys-left: 2, seats: {0: {mana: 0, spirits: [0, 0, 0, 0]}}}
  - done
  - pass
  - pass
expect: {buys-left: 3, seats: {0: {mana: 4, spirits: [0, 0, 1, 0]}}}
---
name: Stream of Vigor allows a third advancement, and a second copy no fourth
covers: [stream-of-vigor]
given: {seats: {0: {vales: [stream-of-vigor, stream-of-vigor], mana: 4}}}
moves:
  - pass
  - buy fertile-soil-top card-1
  - buy fertile-soil-top card-2
  - buy fertile-soil-middle card-1
  - {refused: buy fertile-soil-middle card-2, reason: "3 advancements, this turn's limit"}
expect: {seats: {0: {mana: 2}}}
---
name: the Storm Totem's further purchase comes on top of Stream of Vigor's
given: {seats: {0: {totem: storm-totem, vales: [stream-of-vigor]}}}
moves: [pass]
expect: {buys-left: 4}
---
name: Sunstone Aerie turns a spirit wild for 2 mana, once a turn
covers: [sunstone-aerie]
given:
  commons: {vales-1: [ley-line-nexus]}
  seats: {0: {vales: [sunstone-aerie], animal: 1, forest: 1, mana: 4}}
moves:
  - pass
  - use sunstone-aerie
  - offers: [trade animal wild, trade forest wild]
  - trade animal wild
  - {refused: use sunstone-aerie, reason: finished for this turn}
  - claim ley-line-nexus
expect: {seats: {0: {mana: 2, spirits: [0, 0, 0, 0]}}}
---
name: Sunstone Aerie needs its mana, and the token counts
given:
  seats:
    0: {vales: [sunstone-aerie], sky: 1, token: true}
    1: {vales: [sunstone-aerie], sky: 1, token: true, mana: 1}
moves:
  - pass
  - {refused: use sunstone-aerie, reason: needs 2 mana and 1 spirit}
  - done
  - pass
  - use sunstone-aerie
expect: {seats: {1: {mana: 0, token: false, spirits: [0, 0, 0, 1]}}}
---
name: Sunstone Aerie works only from the turn after it is bought
given:
  commons: {vales-1: [sunstone-aerie]}
  seats: {0: {animal: 2, sky: 1, mana: 2, on-deck: hawk-top}}
moves:
  - pass
  - claim sunstone-aerie
  - {refused: use sunstone-aerie, reason: bought this turn}
  - done
  - pass
  - pass
  - offered: [use sunstone-aerie]
---
name: nobody may own a second Ancient Liferoots
given:
  commons: {vales-2: [ancient-liferoots, ancient-liferoots]}
  seats: {0: {wild: 8}, 1: {wild: 4}}
moves:
  - pass
  - claim ancient-liferoots
  - {refused: claim ancient-liferoots, reason: nobody may have two}
  - done
  - pass
  - claim ancient-liferoots
expect: {seats: {0: {vales: [ancient-liferoots]}, 1: {vales: [ancient-liferoots]}}}
