# What no built-in card says, but a pack can.
name: an amount counts any symbol on its card, or in the field
given:
  pack:
    advancements:
      - {id: hawk, abilities: [{when: harvest, do: [vp: {per: spirits}, mana: {per: sky, where: field}]}]}
  seats: {0: {field: [hawk-top+podlings-middle, dawnsinger-top], on-deck: dawnsinger-bottom}}
moves: [pass]
# Podlings and Dawnsinger give 1 mana each.
expect: {seats: {0: {vp: 3, mana: 4}}}
---
name: an ability with a condition works only while that holds
given:
  pack:
    advancements:
      - {id: hawk, abilities: [{when: harvest, needs: {count: guardians, at-least: 3}, do: [mana: 5]}]}
  seats:
    0: {field: [hawk-top+stag-middle+wayfinder-bottom, hawk-top+stag-middle]}
moves: [{expect: {seats: {0: {dials: {0: 5}}}}}, pass]
expect: {seats: {0: {mana: 5}}}
---
name: an optional ability says which condition is not met
given:
  pack:
    vales:
      - id: skyhaven
        abilities:
          - {when: harvest, optional: true, needs: {count: decay, where: field, at-most: 0}, do: [vp: 2]}
  seats: {0: {field: [CL, FS], vales: [skyhaven]}, 1: {field: [FS], vales: [skyhaven]}}
moves:
  - pass
  - {refused: use skyhaven, reason: needs no decay symbols in your field}
  - done
  - pass
  - use skyhaven
expect: {seats: {1: {vp: 2}}}
---
name: ongoing growth counts its card's symbols, and can have a condition
given:
  pack:
    advancements:
      - id: hawk
        abilities: [{when: ongoing, needs: {count: advancements, at-least: 2}, do: [growth: {per: spirits}]}]
  seats: {0: {field: [hawk-top, CL], on-deck: CL+hawk-middle}}
expect: {seats: {0: {net-decay: 0}}}
---
name: a discount by level lowers every price of that level, for one turn
given:
  pack: {advancements: [{id: plow, mana: 0, abilities: [{when: harvest, do: [discount: {amount: 3, level: 1}]}]}]}
  commons: {level-1: [hawk-top, hawk-middle, hawk-bottom]}
  seats: {0: {field: [plow-top, blank], mana: 2}}
moves:
  - pass
  - buy hawk-top card-2
  - {refused: buy fertile-soil-middle card-2, reason: costs 2 mana}
  - buy hawk-middle card-2
  - shift card-2-middle card-1
  - expect: {seats: {0: {mana: 0}}}
  - done
  - pass
  - pass
  - {refused: buy hawk-bottom card-3, reason: costs 4 mana}
---
name: what a vale gives when bought can be spent in the same Harvest
given:
  pack:
    vales:
      - {id: exodus-road, abilities: [{when: bought, do: [spirit: wild]}]}
      - {id: ley-line-nexus, abilities: [{when: bought, do: [mana: 2]}]}
  commons: {level-1: [podlings-top], vales-1: [exodus-road, ley-line-nexus]}
  seats: {0: {animal: 1, forest: 1, sky: 1}}
moves: [pass, claim exodus-road, claim ley-line-nexus, buy podlings-top card-1]
expect: {seats: {0: {mana: 0, spirits: [0, 0, 0, 0]}}}
---
name: charging a token lets it be spent again
given:
  pack: {vales: [{id: world-tree, abilities: [{when: bought, do: [charge-token]}]}]}
  commons: {vales-1: [world-tree]}
  seats: {0: {wild: 2, token: true}}
moves: [pass, spend token, claim world-tree, spend token]
expect: {seats: {0: {mana: 2, token: false}}}
---
name: charging does not waste a token that is still active
given:
  pack: {vales: [{id: world-tree, abilities: [{when: bought, do: [charge-token]}]}]}
  commons: {vales-1: [world-tree]}
  seats: {0: {wild: 2, token: true}}
moves: [pass, claim world-tree]
expect: {seats: {0: {mana: 1, token: true}}}
---
name: a vale's Discard ability waits for the turn after it is bought
given:
  pack: {vales: [{id: world-tree, abilities: [{when: discard, do: [vp: 1]}]}]}
  commons: {vales-1: [world-tree]}
  seats: {0: {wild: 2, vales: [world-tree]}}
moves: [pass, claim world-tree, done, {expect: {seats: {0: {vp: 1}}}}, pass, pass, done]
expect: {seats: {0: {vp: 3}}}
---
name: discard-from-deck does nothing on an empty deck
given:
  pack: {advancements: [{id: hawk, abilities: [{when: played, optional: true, do: [discard-from-deck]}]}]}
  seats: {0: {on-deck: hawk-top, deck: [], discards: [FS, FS]}}
moves: [push, {offers: [push, pass]}]
expect: {seats: {0: {on-deck: FS, deck: [FS], discards: []}}}
---
name: an on-deck card discarded in Harvest is replaced in Prep
given:
  pack: {advancements: [{id: hawk, abilities: [{when: harvest, optional: true, do: [discard-on-deck]}]}]}
  seats: {0: {field: [hawk-top], deck: [FS, CL, CL, CL]}}
moves:
  - pass
  - use card-1-top
  - expect: {seats: {0: {on-deck: null, discards: [CL]}}}
  - {refused: use card-1-top, reason: finished for this turn}
  - done
expect: {seats: {0: {field: [FS, CL, CL]}}}
