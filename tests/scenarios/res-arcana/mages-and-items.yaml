# Pools are written as counts of E(lan), L(ife), C(alm), D(eath) and G(old).
name: the Alchemist makes 2 Gold of any 4 essences
given: {me: {board: [alchemist], pool: 2E 1L 1G}}
moves: [use alchemist 1]
expect: {me: {pool: 2G, turned: [alchemist]}}
---
name: Alchemy makes 2 Gold of any 4 essences
given: {me: {board: [alchemy], pool: 2E 1L 1G}}
moves: [use alchemy 1]
expect: {me: {pool: 2G, turned: [alchemy]}}
---
name: the Scholar draws a card for any essence
given: {me: {board: [scholar], deck: [prism, vault], pool: 1D}}
moves: [use scholar 1]
expect: {me: {pool: none, hand: [prism], turned: [scholar]}}
---
name: Research draws a card for any essence
given: {me: {board: [research], deck: [prism, vault], pool: 1D}}
moves: [use research 1]
expect: {me: {pool: none, hand: [prism], turned: [research]}}
---
name: the Druid collects 1 Life
given: {at: collect, me: {board: [druid]}}
expect: {me: {pool: 1L}, stored: {}, round: 1, to-move: 0}
---
name: the Duelist collects 1 Elan
given: {at: collect, me: {board: [duelist]}}
expect: {me: {pool: 1E}, stored: {}, round: 1, to-move: 0}
---
name: the Healer collects Life or Calm
given: {at: collect, me: {board: [healer]}}
moves:
  - {offers: [gain life, gain calm]}
  - gain calm
expect: {me: {pool: 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Necromancer collects 1 Death
given: {at: collect, me: {board: [necromancer]}}
expect: {me: {pool: 1D}, stored: {}, round: 1, to-move: 0}
---
name: the Seer collects 1 Calm
given: {at: collect, me: {board: [seer]}}
expect: {me: {pool: 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Witch collects Life or Death
given: {at: collect, me: {board: [witch]}}
moves:
  - {offers: [gain life, gain death]}
  - gain death
expect: {me: {pool: 1D}, stored: {}, round: 1, to-move: 0}
---
name: Calm / Elan collects Calm or Elan
given: {at: collect, me: {board: [calm-elan]}}
moves:
  - {offers: [gain calm, gain elan]}
  - gain elan
expect: {me: {pool: 1E}, stored: {}, round: 1, to-move: 0}
---
name: Death / Life collects Death or Life
given: {at: collect, me: {board: [death-life]}}
moves:
  - {offers: [gain life, gain death]}
  - gain life
expect: {me: {pool: 1L}, stored: {}, round: 1, to-move: 0}
---
name: the Healer turns to ignore one attack
given: {me: {board: [fire-dragon, elvish-bow]}, rival: {board: [healer], pool: 3L, hand: [prism]}}
moves:
  - use fire-dragon 1
  - react healer 1
  - {expect: {rival: {pool: 3L, turned: [healer]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: Protection turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [protection], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react protection 1
  - {expect: {rival: {pool: 3L, turned: [protection]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Seer reorders the top 3 cards of the deck
given: {me: {board: [seer], deck: [prism, vault, crypt, treant]}}
moves:
  - use seer 1
  - peek deck
  - {offers: [accept, top prism, top vault, top crypt]}
  - top crypt
  - top vault
expect: {me: {deck: [crypt, vault, prism, treant], turned: [seer], hand: []}, to-move: 1}
---
name: the Alchemist gives 1 essence other than Gold
given: {me: {board: [alchemist]}}
moves:
  - use alchemist 2
  - {offers: [gain elan, gain life, gain calm, gain death]}
  - gain calm
expect: {me: {pool: 1C, turned: [alchemist]}}
---
name: the Artificer takes 1 off artifacts, but never Gold, and nothing off a monument
given: {me: {board: [artificer], hand: [horn-of-plenty, vault, guard-dog], pool: 3G}, rival: {passed: true}}
moves:
  - {refused: claim temple, rule: claiming, reason: You lack 1 Gold}
  - place guard-dog
  - {expect: {me: {pool: 3G}}}
  - place vault
  - {expect: {me: {pool: 2G}}}
  - place horn-of-plenty
expect: {me: {pool: none, hand: []}}
---
name: the Druid straightens only a Creature
given: {me: {board: [druid], turned: [hawk, prism, fire-dragon]}}
moves: [use druid 1]
expect: {me: {turned: [druid, fire-dragon, prism]}}
---
name: the Druid may turn with no Creature to straighten
given: {me: {board: [druid]}}
moves: [use druid 1]
expect: {me: {turned: [druid]}, to-move: 1}
---
name: the Duelist stores 1 Gold for 1 Death
given: {me: {board: [duelist], pool: 1D}}
moves: [use duelist 1]
expect: {me: {pool: none, turned: [duelist]}, stored: {duelist: 1G}}
---
name: the Necromancer stores 3 Death for 2 Life
given: {me: {board: [necromancer], pool: 2L}}
moves: [use necromancer 1]
expect: {me: {pool: none, turned: [necromancer]}, stored: {necromancer: 3D}}
---
name: the Transmuter makes 3 essences of any 2, the same kinds too
given: {me: {board: [transmuter], pool: 1E 1G}}
moves: [use transmuter 1, gain elan, gain elan, gain death]
expect: {me: {pool: 2E 1D, turned: [transmuter]}}
---
name: the Transmuter needs its whole payment first
given: {me: {board: [transmuter], pool: 1E}}
moves:
  - {refused: use transmuter 1, reason: you lack 1 more essence}
---
name: the Witch straightens any component for any 2, herself included
given: {me: {board: [witch], turned: [library], pool: 1E 1L}}
moves:
  - use witch 1
  - {offers: [straighten witch, straighten library]}
  - straighten library
expect: {me: {pool: none, turned: [witch]}}
---
name: Divination draws 3, and discards any 3 for no reward
given: {me: {board: [divination], hand: [hawk], deck: [prism, vault, crypt, treant]}}
moves: [use divination 1, discard hawk, discard prism, discard crypt]
expect: {me: {pool: none, hand: [vault], deck: [treant], discards: [crypt, hawk, prism]}, to-move: 1}
---
name: Divination shuffles the discards, and discards only as many as it drew
given: {me: {board: [divination], hand: [hawk], deck: [prism], discards: [vault]}}
moves:
  - use divination 1
  - {offers: [discard hawk, discard prism, discard vault]}
  - discard hawk
  - discard prism
expect: {me: {hand: [vault], deck: [], turned: [divination]}, to-move: 1}
---
name: Reanimate straightens a component for any essence
given: {me: {board: [reanimate], turned: [dragons-lair], pool: 1C}}
moves: [use reanimate 1, straighten dragons-lair]
expect: {me: {pool: none, turned: [reanimate]}}
---
name: Transmutation makes 3 essences of any 3
given: {me: {board: [transmutation], pool: 3E}}
moves: [use transmutation 1, gain death, accept]
expect: {me: {pool: 3D, turned: [transmutation]}}
