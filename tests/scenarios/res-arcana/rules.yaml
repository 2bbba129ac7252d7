# Pools are written as counts of E(lan), L(ife), C(alm), D(eath) and G(old).
name: a first round of four turns
given:
  at: collect
  me: {board: [witch, death-life], hand: [magical-shard, dragon-teeth, dragon-bridle], pool: 1E 1L 1C 1D 1G}
  rival: {board: [research]}
moves:
  - gain life
  - gain death
  - place magical-shard
  - pass alchemy
  - use magical-shard 1
  - gain elan
  - place dragon-teeth
  - place dragon-bridle
expect: {me: {pool: 1L 1G, points: 1, passed: false, hand: []}, to-move: 0}
---
name: Life goes first, then 2 others for each that is lacking, and those who passed are safe
given:
  players: 4
  me: {board: [earth-dragon]}
  rival: {pool: 1L 3C 1G}
  seats: {2: {pool: 1E}, 3: {pool: 2L, passed: true}}
moves:
  - use earth-dragon 1
  - {offers: [escape, suffer]}
  - suffer
  - {offers: [accept, pay calm, pay gold]}
  - pay gold
expect: {seats: {0: {pool: none}, 1: {pool: 2C}, 2: {pool: none}, 3: {pool: 2L}}, to-move: 1}
---
name: rivals answer clockwise from the attacker, and a react protects only its owner
given:
  players: 3
  turn: 1
  me: {pool: 2L 1C}
  rival: {board: [fire-dragon]}
  seats: {2: {board: [protection], pool: 2L}}
moves:
  - use fire-dragon 1
  - {expect: {to-move: 2}}
  - react protection 1
  - {expect: {to-move: 0}}
  - suffer
expect: {seats: {0: {pool: 1C}, 2: {pool: 2L}}, to-move: 2}
---
name: stored essences pay for nothing, and are safe from an attack
given: {me: {board: [fire-dragon]}, rival: {board: [vault]}, stored: {vault: 4G}}
moves:
  - use fire-dragon 1
  - {refused: claim temple, reason: You lack 4 Gold}
  - {refused: take vault, rule: collecting}
expect: {stored: {vault: 4G}}
---
name: Gold is no wildcard, but pays for any
given: {me: {hand: [flaming-pit, tree-of-life], pool: 1E 1L 1G}}
moves:
  - {refused: place flaming-pit, reason: You lack 1 Elan}
  - place tree-of-life
expect: {me: {pool: none}}
---
name: three discounts add up within one action, and the player chooses what is left to pay
given:
  me: {board: [artificer, dragon-egg], turned: [dragon-bridle], hand: [sea-serpent], pool: 1E 1L 1C}
moves:
  - use dragon-egg 1
  - place sea-serpent
  - {offers: [accept, pay life, pay calm]}
  - {refused: pay elan, rule: paying, reason: takes Life or Calm}
  - pay life
expect: {me: {pool: 1E 1C, board: [artificer, dragon-bridle, sea-serpent], discards: [dragon-egg]}, to-move: 1}
---
name: a placing power may end with nothing placed
given: {me: {board: [dragon-teeth], hand: [fire-dragon], pool: 3E}}
moves: [use dragon-teeth 2, done]
expect: {me: {pool: none, hand: [fire-dragon]}, to-move: 1}
---
name: X may be 0
given: {me: {board: [prism], pool: 2E}}
moves: [use prism 2, done]
expect: {me: {pool: 2E, turned: [prism]}, to-move: 1}
---
name: a card is discarded for 1 Gold or for 2 other essences, never a mix
given: {me: {hand: [prism, vault]}, rival: {passed: true}}
moves:
  - discard prism
  - gain gold
  - discard vault
  - gain elan
  - {refused: gain gold, rule: gaining-essences}
  - gain death
expect: {me: {pool: 1E 1D 1G, discards: [prism, vault]}}
---
name: a Place of Power is not replaced, and a player may own several
given: {me: {pool: 9D 3G}, rival: {passed: true}, places: [catacombs-of-the-dead, alchemists-tower, coral-castle]}
moves:
  - claim alchemists-tower
  - claim catacombs-of-the-dead
  - {refused: claim coral-castle, rule: claiming, reason: "You lack 5 Elan, 5 Life and 5 Calm"}
expect: {me: {pool: none}, places: [coral-castle]}
---
name: an empty monument deck cannot be claimed from, and replaces nothing
given: {me: {pool: 8G}, rival: {passed: true}, monument-deck: []}
moves:
  - {refused: claim monument-deck, reason: empty}
  - claim temple
expect: {monuments: [great-pyramid]}
---
name: the first to pass takes the token, swaps the item and draws from the shuffled discards
given:
  first: 0
  turn: 1
  me: {board: [research]}
  rival: {board: [alchemy], discards: [prism, vault]}
moves:
  - {refused: pass alchemy, rule: passing, reason: cannot keep}
  - {refused: pass research, rule: passing, reason: A rival holds}
  - pass protection
  - {expect: {first: 1, rival: {hand-size: 1, deck-size: 1, discards: []}}}
  - pass
  - take alchemy
expect: {me: {item: alchemy, hand: []}, first: 1, round: 2, to-move: 1}
---
name: an empty deck alone shuffles nothing
given: {me: {board: [research], deck: [hawk], discards: [prism]}}
moves: [pass alchemy]
expect: {me: {hand: [hawk], deck: [], discards: [prism]}}
---
name: a look at a short deck puts the shuffled discards under it
given: {me: {board: [seer], deck: [hawk], discards: [prism]}}
moves: [use seer 1, peek deck, accept]
expect: {me: {deck: [hawk, prism], discards: []}}
---
name: a swapped item is upright for the next to take it, and what lay on it is lost
given: {me: {turned: [research]}, rival: {board: [alchemy]}, stored: {research: 1G}}
moves: [pass protection, pass research]
expect: {rival: {item: research, turned: []}, me: {pool: none}, stored: {}}
---
name: collecting leaves points on a Place of Power unless they are asked for
given:
  at: collect
  me: {board: [sacred-grove, necromancer]}
  stored: {sacred-grove: 2L, necromancer: 3D}
moves: [collect]
expect: {me: {pool: 4D, points: 5}, stored: {sacred-grove: 2L, necromancer: 0}}
---
name: taking essences off a Place of Power gives up their points
given:
  at: collect
  me: {board: [sacred-grove, necromancer]}
  stored: {sacred-grove: 2L, necromancer: 3D}
moves: [leave necromancer, take sacred-grove, collect]
expect: {me: {pool: 2L 1D, points: 3}, stored: {sacred-grove: 0, necromancer: 3D}}
---
name: the house rule lets a part of the stored essences be taken
given: {options: {take-stored: any}, at: collect, me: {board: [vault]}, stored: {vault: 3G}}
moves: [take vault gold, take vault gold, collect, gain elan, gain elan]
expect: {me: {pool: 2E 2G}, stored: {vault: 1G}}
---
name: ten points do nothing until a check
given: {me: {board: [coral-castle, oracle, colossus], pool: 4G}}
moves: [claim great-pyramid]
expect: {me: {points: 10}, to-move: 1}
---
name: a tie goes to the pool, with Gold double and stored essences left out
given:
  at: check
  me: {board: [coral-castle, great-pyramid, temple, oracle, athanor], pool: 1E 2G}
  rival: {board: [sacred-grove, colossus, mausoleum, library, obelisk, solomons-mine], pool: 5L}
  stored: {athanor: 6E}
expect: {scores: [10, 10], winners: [0, 1]}
---
name: the larger pool wins a tie
given:
  at: check
  me: {board: [coral-castle, great-pyramid, temple, oracle], pool: 3G}
  rival: {board: [sacred-grove, colossus, mausoleum, library, obelisk, solomons-mine], pool: 5L}
expect: {scores: [10, 10], winners: [0]}
---
name: the Gold paid to the Golden Statue is gone before a tie is broken
given:
  at: check
  me: {board: [coral-castle, great-pyramid, golden-statue], pool: 1E 3G}
  rival: {board: [sacred-grove, colossus, mausoleum, library, obelisk, solomons-mine], pool: 2L}
moves: [react golden-statue 1]
expect: {scores: [10, 10], winners: [1]}
---
name: a new round straightens everything, and the holder of the token begins
given: {at: check, me: {turned: [prism], passed: true}, rival: {turned: [vault], passed: true}}
expect: {me: {turned: [], passed: false}, rival: {turned: []}, round: 2, to-move: 1}
---
name: the standard deal
given: {at: dealt, players: 3}
expect: {seats: {0: {pool: 1E 1L 1C 1D 1G, hand-size: 3, deck-size: 5, mages: 2}}, round: 0}
---
name: the house rule starts players without Gold
given: {at: dealt, options: {start-gold: "off"}}
expect: {me: {pool: 1E 1L 1C 1D}}
---
name: the discovery sets and the Sun sides
given: {at: dealt, players: 4, options: {setup: discovery}}
moves:
  - {expect: {seats: {0: {board: [duelist], hand: [dragon-teeth, elemental-spring, hand-of-glory]}}}}
  - {expect: {seats: {1: {board: [seer], hand: [chalice-of-life, flaming-pit, vault]}}}}
  - {expect: {seats: {2: {board: [alchemist], hand: [celestial-horse, magical-shard, tree-of-life]}}}}
  - {expect: {seats: {3: {board: [transmuter], hand: [dancing-sword, fountain-of-youth, hawk]}}}}
expect: {me: {deck-size: 5}, places: [catacombs-of-the-dead, coral-castle, cursed-forge, dragons-lair, sacred-grove]}
---
name: only newcomers get a discovery set
given: {at: dealt, options: {newcomers: "1"}}
expect: {rival: {hand: [chalice-of-life, flaming-pit, vault], mages: 1}, me: {mages: 2}, to-move: 0}
---
name: the Golden Statue need not react
given: {at: check, me: {board: [golden-statue], pool: 3G}}
moves: [decline]
expect: {me: {pool: 3G}, round: 2}
---
name: two players may choose the third and fourth discovery sets
given: {at: dealt, players: 2, options: {setup: discovery, sets: chosen}}
moves:
  - {offers: [choose duelist, choose seer, choose alchemist, choose transmuter]}
  - choose transmuter
  - {refused: choose transmuter, reason: A rival has taken}
  - choose alchemist
expect:
  me: {board: [transmuter], hand: [dancing-sword, fountain-of-youth, hawk], deck-size: 5}
  rival: {board: [alchemist], hand: [celestial-horse, magical-shard, tree-of-life], deck-size: 5}
