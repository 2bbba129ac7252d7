# Pools are written as counts of E(lan), L(ife), C(alm), D(eath) and G(old).
name: the Hanging Gardens collects 3 essences other than Gold
given: {at: collect, me: {board: [hanging-gardens]}}
moves:
  - {not-offered: [gain gold]}
  - gain elan
  - gain life
  - gain death
expect: {me: {pool: 1E 1L 1D}, stored: {}, round: 1, to-move: 0}
---
name: the Temple collects 1 Life
given: {at: collect, me: {board: [temple]}}
expect: {me: {pool: 1L}, stored: {}, round: 1, to-move: 0}
---
name: the Catacombs collects 1 Death, into the pool
given: {at: collect, me: {board: [catacombs-of-the-dead]}}
expect: {me: {pool: 1D}, stored: {}, round: 1, to-move: 0}
---
name: the Sunken Reef collects 1 Gold
given: {at: collect, me: {board: [sunken-reef]}}
expect: {me: {pool: 1G}, stored: {}, round: 1, to-move: 0}
---
name: the Dwarven Mines collects 1 Gold, into the pool
given: {at: collect, me: {board: [dwarven-mines]}}
expect: {me: {pool: 1G}, stored: {}, round: 1, to-move: 0}
---
name: the Alchemist's Tower collects 3 essences other than Gold
given: {at: collect, me: {board: [alchemists-tower]}}
moves:
  - {not-offered: [gain gold]}
  - gain calm
  - accept
expect: {me: {pool: 3C}, stored: {}, round: 1, to-move: 0}
---
name: the Temple turns to ignore one attack
given: {me: {board: [fire-dragon, elvish-bow]}, rival: {board: [temple], pool: 3L, hand: [prism]}}
moves:
  - use fire-dragon 1
  - react temple 1
  - {expect: {rival: {pool: 3L, turned: [temple]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Coral Castle turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [coral-castle], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react coral-castle 2
  - {expect: {rival: {pool: 3L, turned: [coral-castle]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Alchemist's Tower turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [alchemists-tower], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react alchemists-tower 2
  - {expect: {rival: {pool: 3L, turned: [alchemists-tower]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Oracle reorders the top 3 cards of the deck
given: {me: {board: [oracle], deck: [prism, vault, crypt, treant]}}
moves:
  - use oracle 1
  - peek deck
  - {offers: [accept, top prism, top vault, top crypt]}
  - top crypt
  - top vault
expect: {me: {deck: [crypt, vault, prism, treant], turned: [oracle], hand: []}, to-move: 1}
---
name: the Oracle reorders the monument deck, whose top card can then be claimed
given:
  me: {board: [oracle], deck: [prism], pool: 4G}
  rival: {passed: true}
  monument-deck: [library, colossus, obelisk, mausoleum]
moves: [use oracle 1, peek monument-deck, top colossus, top library, claim monument-deck]
expect: {me: {board: [colossus, oracle]}, monument-deck: [library, obelisk, mausoleum]}
---
name: the Colossus stores 1 Gold for any essence
given: {me: {board: [colossus], pool: 1L}}
moves: [use colossus 1]
expect: {me: {pool: none, turned: [colossus]}, stored: {colossus: 1G}}
---
name: the Golden Statue wins a check that a rival called
given:
  me: {board: [coral-castle, great-pyramid, temple, oracle]}
  rival: {board: [golden-statue, colossus, mausoleum, library, obelisk], pool: 3G, passed: true}
moves:
  - {expect: {me: {points: 10}, rival: {points: 8}}}
  - use coral-castle 1
  - react golden-statue 1
expect: {scores: [10, 11], winners: [1], rival: {pool: none}}
---
name: the points of the Golden Statue last for one check
given: {at: check, me: {board: [golden-statue], pool: 4G}}
moves:
  - {offers: [react golden-statue 1, decline]}
  - react golden-statue 1
expect: {me: {points: 1, pool: 1G}, round: 2}
---
name: the Great Pyramid is 3 points, and is replaced from the deck
given: {me: {pool: 4G}, monuments: [great-pyramid, temple], monument-deck: [library]}
moves: [claim great-pyramid]
expect: {me: {points: 3, pool: none}, monuments: [library, temple], monument-deck: []}
---
name: the Library draws a card
given: {me: {board: [library], deck: [prism]}}
moves: [use library 1]
expect: {me: {hand: [prism], turned: [library]}}
---
name: the Mausoleum stores 1 Death for any essence, again and again
given: {me: {board: [mausoleum], pool: 2E}, rival: {passed: true}}
moves: [use mausoleum 1, use mausoleum 1]
expect: {me: {pool: none, turned: [], points: 2}, stored: {mausoleum: 2D}}
---
name: the Obelisk gives 6 essences once, before the next monument is turned up
given: {me: {pool: 4G}, rival: {passed: true}, monuments: [obelisk, temple], monument-deck: [library]}
moves:
  - claim obelisk
  - {expect: {monuments: [temple]}, not-offered: [gain gold]}
  - gain life
  - accept
  - {refused: use obelisk 1, reason: worked once}
expect: {me: {pool: 6L}, monuments: [library, temple]}
---
name: Solomon's Mine gives 1 Gold
given: {me: {board: [solomons-mine]}}
moves: [use solomons-mine 1]
expect: {me: {pool: 1G, turned: [solomons-mine]}}
---
name: the Catacombs score for 5 Death, and once more by turning
given: {me: {board: [catacombs-of-the-dead], pool: 10D}, rival: {passed: true}}
moves: [use catacombs-of-the-dead 1, use catacombs-of-the-dead 1, use catacombs-of-the-dead 2]
expect: {me: {pool: none, points: 3}, stored: {catacombs-of-the-dead: 3D}}
---
name: turned Catacombs take no more Death
given: {me: {board: [catacombs-of-the-dead], pool: 10D}, rival: {passed: true}}
moves:
  - use catacombs-of-the-dead 2
  - {refused: use catacombs-of-the-dead 1, reason: is turned}
expect: {me: {points: 1}}
---
name: the Sacrificial Pit scores for 3 Life
given: {me: {board: [sacrificial-pit], pool: 3L}}
moves: [use sacrificial-pit 1]
expect: {me: {pool: none, points: 3, turned: [sacrificial-pit]}, stored: {sacrificial-pit: 1D}}
---
name: the Sacrificial Pit pays Gold for a Dragon or Creature
given: {me: {board: [sacrificial-pit, earth-dragon, hawk, prism], pool: 1D}}
moves:
  - use sacrificial-pit 2
  - {offers: [destroy earth-dragon, destroy hawk]}
  - destroy earth-dragon
expect: {me: {pool: 7G, points: 2, discards: [earth-dragon], turned: [sacrificial-pit]}}
---
name: a check in mid-round that nobody wins straightens nothing
given: {me: {board: [coral-castle], turned: [seer]}}
moves: [use coral-castle 1]
expect: {me: {points: 3, turned: [coral-castle, seer]}, round: 1, to-move: 1}
---
name: the Sunken Reef scores for 2 Calm and 1 Life, again and again
given: {me: {board: [sunken-reef], pool: 2L 4C}, rival: {passed: true}}
moves: [use sunken-reef 1, use sunken-reef 1]
expect: {me: {pool: none, points: 2, turned: []}, stored: {sunken-reef: 2C}}
---
name: the Cursed Forge scores for 2 Elan and 1 Gold
given: {me: {board: [cursed-forge], pool: 2E 1G}}
moves: [use cursed-forge 1]
expect: {me: {pool: none, points: 2, turned: []}, stored: {cursed-forge: 1G}}
---
name: the Cursed Forge can be kept upright with Death just collected
given: {at: collect, me: {board: [cursed-forge, witch]}}
moves:
  - gain death
  - {offers: [upkeep cursed-forge, turn cursed-forge]}
  - upkeep cursed-forge
expect: {me: {pool: none, turned: []}}
---
name: the Cursed Forge may be turned although its Death could be paid
given: {at: collect, me: {board: [cursed-forge], pool: 1D}, stored: {cursed-forge: 2G}}
moves: [collect, turn cursed-forge]
expect: {me: {pool: 1D, turned: [cursed-forge], points: 4}}
---
name: the Cursed Forge turns when there is no Death
given: {at: collect, me: {board: [cursed-forge]}}
expect: {me: {turned: [cursed-forge]}}
---
name: the Dwarven Mines make 3 Gold of 5 Elan
given: {me: {board: [dwarven-mines], pool: 5E}}
moves: [use dwarven-mines 1]
expect: {me: {pool: 3G, points: 0, turned: [dwarven-mines]}}
---
name: the Dwarven Mines score 2 for 3 Elan and 3 Death
given: {me: {board: [dwarven-mines], pool: 3E 3D}}
moves: [use dwarven-mines 2]
expect: {me: {pool: none, points: 2, turned: [dwarven-mines]}, stored: {dwarven-mines: 2G}}
---
name: the Dragon's Lair gives 2 Gold, and takes 3 off a Dragon even when turned
given: {me: {board: [dragons-lair], hand: [water-dragon], pool: 3C}, rival: {passed: true}}
moves: [use dragons-lair 1, place water-dragon]
expect: {me: {pool: 2G, points: 1, turned: [dragons-lair]}}
---
name: the Dragon's Lair scores 2 by turning a Dragon, which does not attack
given: {me: {board: [dragons-lair, fire-dragon]}, rival: {pool: 2L}}
moves: [use dragons-lair 2]
expect: {me: {points: 3, turned: [dragons-lair, fire-dragon]}, rival: {pool: 2L}, stored: {dragons-lair: 2G}}
---
name: the Dragon's Lair needs an upright Dragon
given: {me: {board: [dragons-lair, dragon-egg], turned: [fire-dragon]}}
moves:
  - {refused: use dragons-lair 2, reason: no upright Dragon}
---
name: the Bestiary counts the Sea Serpent as Dragon and Creature, and the Egg as neither
given: {me: {board: [sorcerers-bestiary, sea-serpent, hawk, dragon-egg]}}
expect: {me: {points: 6}}
---
name: the Bestiary calls a check that ends the game
given: {me: {board: [sorcerers-bestiary, sea-serpent, fire-dragon, water-dragon]}}
moves: [use sorcerers-bestiary 1]
expect: {scores: [10, 1], winners: [0]}
---
name: the Bestiary takes a Dragon from a rival's discards, at a discount, to keep
given:
  me: {board: [sorcerers-bestiary, dragon-bridle, fiery-whip], pool: 3E 4D}
  rival: {discards: [fire-dragon, hawk], passed: true}
moves:
  - use sorcerers-bestiary 2
  - pay death
  - pay death
  - pay death
  - {offers: [place fire-dragon, done]}
  - place fire-dragon
  - {expect: {me: {pool: none, points: 4}}}
  - use fiery-whip 2
  - destroy fire-dragon
expect: {me: {discards: [fire-dragon]}, rival: {discards: [hawk]}}
---
name: the Sacred Grove makes 5 Life of 1 Calm
given: {me: {board: [sacred-grove], pool: 1C}}
moves: [use sacred-grove 1]
expect: {me: {pool: 5L, points: 2, turned: [sacred-grove]}}
---
name: the Sacred Grove scores by turning a Creature
given: {me: {board: [sacred-grove, hawk, nightingale, fire-dragon]}}
moves:
  - use sacred-grove 2
  - {offers: [turn hawk, turn nightingale]}
  - turn nightingale
expect: {me: {points: 5, turned: [nightingale, sacred-grove]}, stored: {sacred-grove: 1L}}
---
name: the Alchemist's Tower scores for one of each essence but Gold
given: {me: {board: [alchemists-tower], pool: 1E 1L 1C 1D}}
moves: [use alchemists-tower 1]
expect: {me: {pool: none, points: 1, turned: []}, stored: {alchemists-tower: 1G}}
