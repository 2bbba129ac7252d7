# Pools are written as counts of E(lan), L(ife), C(alm), D(eath) and G(old).
name: Athanor turns 1 Elan into 2 on itself
given: {me: {board: [athanor], pool: 1E}}
moves: [use athanor 1]
expect: {me: {pool: none, turned: [athanor]}, stored: {athanor: 2E}}
---
name: Athanor burns 6 stored Elan to make Gold of one kind
given: {me: {board: [athanor], pool: 2C 5D}, stored: {athanor: 7E}}
moves:
  - use athanor 2
  - pay death
  - {refused: pay calm, rule: paying, reason: one kind}
  - accept
expect: {me: {pool: 2C 5G, turned: [athanor]}, stored: {athanor: 1E}}
---
name: Athanor cannot take its 6 Elan from the pool
given: {me: {board: [athanor], pool: 9E}, stored: {athanor: 5E}}
moves:
  - {refused: use athanor 2, rule: using-a-power, reason: another 1 Elan on the card}
---
name: the Bone Dragon costs 2 Life, unless the rival pays 1 Death
given: {players: 3, me: {board: [bone-dragon]}, rival: {pool: 2L 1D}, seats: {2: {pool: 3L}}}
moves:
  - use bone-dragon 1
  - {offers: [escape, suffer]}
  - escape
expect: {me: {turned: [bone-dragon], pool: none}, seats: {1: {pool: 2L}, 2: {pool: 1L}}, to-move: 1}
---
name: the Earth Dragon costs 2 Life, unless the rival pays 1 Gold
given: {players: 3, me: {board: [earth-dragon]}, rival: {pool: 2L 1G}, seats: {2: {pool: 3L}}}
moves:
  - use earth-dragon 1
  - {offers: [escape, suffer]}
  - escape
expect: {me: {turned: [earth-dragon], pool: none}, seats: {1: {pool: 2L}, 2: {pool: 1L}}, to-move: 1}
---
name: the Fire Dragon costs 2 Life, unless the rival pays 1 Calm
given: {players: 3, me: {board: [fire-dragon]}, rival: {pool: 2L 1C}, seats: {2: {pool: 3L}}}
moves:
  - use fire-dragon 1
  - {offers: [escape, suffer]}
  - escape
expect: {me: {turned: [fire-dragon], pool: none}, seats: {1: {pool: 2L}, 2: {pool: 1L}}, to-move: 1}
---
name: the Water Dragon costs 2 Life, unless the rival pays 1 Elan
given: {players: 3, me: {board: [water-dragon]}, rival: {pool: 1E 2L}, seats: {2: {pool: 3L}}}
moves:
  - use water-dragon 1
  - {offers: [escape, suffer]}
  - escape
expect: {me: {turned: [water-dragon], pool: none}, seats: {1: {pool: 2L}, 2: {pool: 1L}}, to-move: 1}
---
name: the Celestial Horse collects 2 of Elan, Life and Calm
given: {at: collect, me: {board: [celestial-horse]}}
moves:
  - {offers: [accept, gain elan, gain life, gain calm]}
  - gain life
  - gain calm
expect: {me: {pool: 1L 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Chalice of Fire collects 2 Elan
given: {at: collect, me: {board: [chalice-of-fire]}}
expect: {me: {pool: 2E}, stored: {}, round: 1, to-move: 0}
---
name: the Chalice of Life collects 1 Life and 1 Calm
given: {at: collect, me: {board: [chalice-of-life]}}
expect: {me: {pool: 1L 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Corrupt Altar collects 1 Life and 1 Death
given: {at: collect, me: {board: [corrupt-altar]}}
expect: {me: {pool: 1L 1D}, stored: {}, round: 1, to-move: 0}
---
name: the Dancing Sword collects 1 Elan and 1 Death
given: {at: collect, me: {board: [dancing-sword]}}
expect: {me: {pool: 1E 1D}, stored: {}, round: 1, to-move: 0}
---
name: the Elemental Spring collects 1 Elan, 1 Life and 1 Calm
given: {at: collect, me: {board: [elemental-spring]}}
expect: {me: {pool: 1E 1L 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Flaming Pit collects 1 Elan
given: {at: collect, me: {board: [flaming-pit]}}
expect: {me: {pool: 1E}, stored: {}, round: 1, to-move: 0}
---
name: the Fountain of Youth collects 1 Life
given: {at: collect, me: {board: [fountain-of-youth]}}
expect: {me: {pool: 1L}, stored: {}, round: 1, to-move: 0}
---
name: the Hawk collects 1 Calm
given: {at: collect, me: {board: [hawk]}}
expect: {me: {pool: 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Hypnotic Basin collects 2 Calm
given: {at: collect, me: {board: [hypnotic-basin]}}
expect: {me: {pool: 2C}, stored: {}, round: 1, to-move: 0}
---
name: the Mermaid collects 1 Calm
given: {at: collect, me: {board: [mermaid]}}
expect: {me: {pool: 1C}, stored: {}, round: 1, to-move: 0}
---
name: the Treant collects 2 Life
given: {at: collect, me: {board: [treant]}}
expect: {me: {pool: 2L}, stored: {}, round: 1, to-move: 0}
---
name: an empty Vault collects nothing
given: {at: collect, me: {board: [vault]}}
expect: {me: {pool: none}, stored: {}, round: 1, to-move: 0}
---
name: the Chalice of Life turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [chalice-of-life], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react chalice-of-life 2
  - {expect: {rival: {pool: 3L, turned: [chalice-of-life]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Guard Dog turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [guard-dog], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react guard-dog 2
  - {expect: {rival: {pool: 3L, turned: [guard-dog]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Dragon Bridle turns to ignore one attack
given:
  me: {board: [fire-dragon, elvish-bow]}
  rival: {board: [dragon-bridle], pool: 3L, hand: [prism]}
moves:
  - use fire-dragon 1
  - react dragon-bridle 1
  - {expect: {rival: {pool: 3L, turned: [dragon-bridle]}}}
  - place prism
  - use elvish-bow 1
expect: {rival: {pool: 2L}, to-move: 1}
---
name: the Hawk reorders the top 3 cards of the deck
given: {me: {board: [hawk], deck: [prism, vault, crypt, treant]}}
moves:
  - use hawk 1
  - peek deck
  - {offers: [accept, top prism, top vault, top crypt]}
  - top crypt
  - top vault
expect: {me: {deck: [crypt, vault, prism, treant], turned: [hawk], hand: []}, to-move: 1}
---
name: the Chalice of Fire straightens a component for 1 Elan
given: {me: {board: [chalice-of-fire], turned: [seer], pool: 1E}}
moves:
  - use chalice-of-fire 1
  - {offers: [straighten seer, straighten chalice-of-fire]}
  - straighten seer
expect: {me: {pool: none, turned: [chalice-of-fire]}}
---
name: the Chalice of Life stores 2 Calm and 1 Life for 2 Calm, again and again
given: {me: {board: [chalice-of-life], pool: 4C}, rival: {passed: true}}
moves: [use chalice-of-life 1, use chalice-of-life 1]
expect: {me: {pool: none, turned: []}, stored: {chalice-of-life: 2L 4C}}
---
name: the Corrupt Altar stores 3 Elan for 2 Life
given: {me: {board: [corrupt-altar], pool: 2L}}
moves: [use corrupt-altar 1]
expect: {me: {pool: none, turned: []}, stored: {corrupt-altar: 3E}}
---
name: the Corrupt Altar destroys itself for 7 essences, and what lay on it is lost
given: {me: {board: [corrupt-altar]}, stored: {corrupt-altar: 3E}}
moves:
  - use corrupt-altar 2
  - destroy corrupt-altar
  - {not-offered: [gain gold]}
  - gain calm
  - accept
expect: {me: {pool: 7C, board: [], discards: [corrupt-altar]}, stored: {}}
---
name: the Crypt gives 2 Death
given: {me: {board: [crypt]}}
moves: [use crypt 1]
expect: {me: {pool: 2D, turned: [crypt]}}
---
name: the Crypt places one of your own discards for 2 less, but not less Gold
given:
  me: {board: [crypt], discards: [treant, horn-of-plenty], pool: 3L 1D}
  rival: {discards: [prism]}
moves:
  - use crypt 2
  - {offers: [place treant, done]}
  - place treant
expect: {me: {pool: none, board: [crypt, treant], turned: [crypt], discards: [horn-of-plenty]}}
---
name: the Cursed Skull stores 3 of Elan, Calm and Death for 1 Life
given: {me: {board: [cursed-skull], pool: 1L}}
moves:
  - use cursed-skull 1
  - {refused: gain life, rule: gaining-essences}
  - gain elan
  - gain calm
  - gain death
expect: {me: {pool: none, turned: [cursed-skull]}, stored: {cursed-skull: 1E 1C 1D}}
---
name: the Dancing Sword ignores an attack for 1 Elan, and stores 1 Death
given: {me: {board: [fire-dragon]}, rival: {board: [dancing-sword], pool: 1E 2L}}
moves: [use fire-dragon 1, react dancing-sword 1]
expect: {rival: {pool: 2L, turned: []}, stored: {dancing-sword: 1D}}
---
name: the Dragon Bridle takes 3 off Dragons only
given: {me: {board: [dragon-bridle], hand: [fire-dragon, treant], pool: 3E}}
moves:
  - {refused: place treant, rule: placing-an-artifact, reason: You lack 3 Life}
  - place fire-dragon
expect: {me: {pool: none, points: 2}}
---
name: the Dragon Bridle is no answer to the Elvish Bow, which has no escape
given: {me: {board: [elvish-bow]}, rival: {board: [dragon-bridle], pool: 1L}}
moves: [use elvish-bow 1]
expect: {rival: {pool: none, turned: []}, me: {turned: [elvish-bow]}, to-move: 1}
---
name: the Dragon Egg hatches a Dragon for 4 less
given: {me: {board: [dragon-egg], hand: [fire-dragon, prism], pool: 2E}}
moves:
  - use dragon-egg 1
  - {refused: place prism, reason: not a Dragon}
  - place fire-dragon
expect: {me: {pool: none, board: [fire-dragon], discards: [dragon-egg], points: 1}, to-move: 1}
---
name: the Dragon Teeth store 3 Elan for 2
given: {me: {board: [dragon-teeth], pool: 2E}}
moves: [use dragon-teeth 1]
expect: {me: {pool: none, turned: []}, stored: {dragon-teeth: 3E}}
---
name: the Dragon Teeth place a Dragon for 3 Elan
given: {me: {board: [dragon-teeth], hand: [sea-serpent], pool: 3E}}
moves: [use dragon-teeth 2, place sea-serpent]
expect: {me: {pool: none, board: [dragon-teeth, sea-serpent], turned: [dragon-teeth]}}
---
name: the Dwarven Pickaxe makes 1 Gold of 1 Elan
given: {me: {board: [dwarven-pickaxe], pool: 1E}}
moves: [use dwarven-pickaxe 1]
expect: {me: {pool: 1G, turned: [dwarven-pickaxe]}}
---
name: the Elemental Spring ignores an attack for 1 Calm
given: {me: {board: [bone-dragon]}, rival: {board: [elemental-spring], pool: 2L 1C}}
moves: [use bone-dragon 1, react elemental-spring 1]
expect: {rival: {pool: 2L, turned: []}}
---
name: the Elvish Bow draws a card
given: {me: {board: [elvish-bow], deck: [prism, vault]}}
moves: [use elvish-bow 2]
expect: {me: {hand: [prism], deck: [vault], turned: [elvish-bow]}}
---
name: the Fiery Whip gives 3 Elan, and 1 to each rival
given: {players: 3, me: {board: [fiery-whip]}}
moves: [use fiery-whip 1]
expect: {seats: {0: {pool: 3E, turned: [fiery-whip]}, 1: {pool: 1E}, 2: {pool: 1E}}}
---
name: the Fiery Whip destroys another artifact, even a turned one, for its size and 2
given: {me: {board: [fiery-whip, seer], turned: [fire-dragon]}}
moves:
  - use fiery-whip 2
  - {offers: [destroy fire-dragon]}
  - destroy fire-dragon
  - gain death
  - accept
expect: {me: {pool: 8D, discards: [fire-dragon], turned: [fiery-whip], points: 0}}
---
name: the Flaming Pit makes 1 Elan and 1 Death of 1 Life
given: {me: {board: [flaming-pit], pool: 1L}}
moves: [use flaming-pit 1]
expect: {me: {pool: 1E 1D, turned: [flaming-pit]}}
---
name: the Fountain of Youth stores 2 Calm and 1 Life for 2 Death
given: {me: {board: [fountain-of-youth], pool: 2D}}
moves: [use fountain-of-youth 1]
expect: {me: {pool: none, turned: []}, stored: {fountain-of-youth: 1L 2C}}
---
name: the Guard Dog straightens itself for 1 Elan
given: {me: {turned: [guard-dog, seer], pool: 2E}, rival: {passed: true}}
moves: [use guard-dog 1]
expect: {me: {pool: 1E, turned: [seer]}}
---
name: an upright Guard Dog may still be paid for, to put off passing
given: {me: {board: [guard-dog], pool: 2E}}
moves: [use guard-dog 1]
expect: {me: {pool: 1E, turned: [], passed: false}, to-move: 1}
---
name: the Prism changes essences into another kind, never the kind paid
given: {me: {board: [prism], pool: 2E}}
moves:
  - use prism 2
  - accept
  - {offers: [gain life, gain calm, gain death]}
---
name: the Hand of Glory gives 2 Death, and 1 even to a rival who has passed
given: {me: {board: [hand-of-glory]}, rival: {passed: true}}
moves: [use hand-of-glory 1]
expect: {me: {pool: 2D, turned: [hand-of-glory]}, rival: {pool: 1D}}
---
name: the Hawk draws a card for 2 Calm
given: {me: {board: [hawk], deck: [prism], pool: 2C}}
moves: [use hawk 2]
expect: {me: {pool: none, hand: [prism], turned: [hawk]}}
---
name: the Horn of Plenty gives 3 essences other than Gold
given: {me: {board: [horn-of-plenty]}}
moves:
  - use horn-of-plenty 1
  - {refused: gain gold, reason: not Gold}
  - gain elan
  - gain life
  - gain life
expect: {me: {pool: 1E 2L, turned: [horn-of-plenty]}}
---
name: the Horn of Plenty gives 1 Gold
given: {me: {board: [horn-of-plenty]}}
moves: [use horn-of-plenty 2]
expect: {me: {pool: 1G, turned: [horn-of-plenty]}}
---
name: the Hypnotic Basin counts the Elan of one rival, who may have passed
given:
  players: 3
  me: {board: [hypnotic-basin]}
  rival: {pool: 1E 7D}
  seats: {2: {pool: 4E, passed: true}}
moves:
  - use hypnotic-basin 1
  - {offers: [count seat-1, count seat-2]}
  - count seat-2
expect: {seats: {0: {pool: 4C, turned: [hypnotic-basin]}, 2: {pool: 4E}}}
---
name: the Jeweled Statuette gives 3 Death, and 1 to each rival
given: {me: {board: [jeweled-statuette]}}
moves: [use jeweled-statuette 1]
expect: {me: {pool: 3D, turned: [jeweled-statuette]}, rival: {pool: 1D}}
---
name: the Jeweled Statuette is destroyed for 2 Gold and 1 Elan
given: {me: {board: [jeweled-statuette]}}
moves: [use jeweled-statuette 2]
expect: {me: {pool: 1E 2G, discards: [jeweled-statuette], points: 0}}
---
name: the Magical Shard gives 1 essence other than Gold
given: {me: {board: [magical-shard]}}
moves:
  - use magical-shard 1
  - {offers: [gain elan, gain life, gain calm, gain death]}
  - gain death
expect: {me: {pool: 1D, turned: [magical-shard]}}
---
name: the Mermaid puts Gold on a turned Cursed Forge, where it scores
given: {me: {board: [mermaid], turned: [cursed-forge], pool: 1G}, stored: {cursed-forge: 2G}}
moves: [use mermaid 1, store cursed-forge]
expect: {me: {pool: none, points: 4, turned: [cursed-forge, mermaid]}, stored: {cursed-forge: 3G}}
---
name: the Mermaid moves only Life, Calm or Gold, and the wrong kind scores nothing
given: {me: {board: [mermaid, sunken-reef], pool: 1E 1L 1C 1D}}
moves:
  - use mermaid 1
  - {offers: [accept, pay life, pay calm]}
  - pay life
  - store sunken-reef
expect: {me: {pool: 1E 1C 1D, points: 0}, stored: {sunken-reef: 1L}}
---
name: the Nightingale is just a point
given: {me: {hand: [nightingale], pool: 1L 1C}, rival: {passed: true}}
moves:
  - place nightingale
  - {refused: use nightingale 1, reason: no power}
expect: {me: {points: 1}}
---
name: the Philosopher's Stone takes any 2, and makes Gold of one kind
given: {me: {board: [philosophers-stone], pool: 1E 1L 5C}}
moves: [use philosophers-stone 1, pay elan, pay life, pay calm, pay calm, pay calm, done]
expect: {me: {pool: 2C 3G, turned: [philosophers-stone]}}
---
name: the Prism makes 2 essences of any 1
given: {me: {board: [prism], pool: 1G}}
moves: [use prism 1, gain elan, gain calm]
expect: {me: {pool: 1E 1C, turned: [prism]}}
---
name: the Prism changes any number of one kind into another
given: {me: {board: [prism], pool: 4E 1L}}
moves:
  - use prism 2
  - accept
  - {not-offered: [gain gold]}
  - gain death
expect: {me: {pool: 1L 4D, turned: [prism]}}
---
name: the Ring of Midas stores 1 Gold for 2 Life, and 1 more by turning
given: {me: {board: [ring-of-midas], pool: 4L}, rival: {passed: true}}
moves:
  - use ring-of-midas 1
  - use ring-of-midas 2
  - {refused: use ring-of-midas 1, reason: turned}
expect: {me: {pool: 2L, turned: [ring-of-midas]}, stored: {ring-of-midas: 2G}}
---
name: the Sacrificial Dagger stores 3 Death for 1 Life
given: {me: {board: [sacrificial-dagger], pool: 1L}}
moves: [use sacrificial-dagger 1]
expect: {me: {pool: none, turned: [sacrificial-dagger]}, stored: {sacrificial-dagger: 3D}}
---
name: the Sacrificial Dagger pays by the size of the discarded card, and no more
given: {me: {board: [sacrificial-dagger], hand: [sea-serpent, prism]}}
moves: [use sacrificial-dagger 2, discard sea-serpent, gain life, accept]
expect: {me: {pool: 9L, board: [], discards: [sacrificial-dagger, sea-serpent]}}
---
name: the Sacrificial Dagger needs a card to discard
given: {me: {board: [sacrificial-dagger]}}
moves:
  - {refused: use sacrificial-dagger 2, reason: no card in hand}
---
name: the Sea Serpent costs 2 Life, unless the rival destroys an artifact
given:
  players: 3
  me: {board: [sea-serpent]}
  rival: {board: [seer, prism], pool: 2L}
  seats: {2: {board: [druid], pool: 3L}}
moves:
  - use sea-serpent 1
  - escape
  - {offers: [destroy prism]}
  - destroy prism
expect: {seats: {1: {pool: 2L, discards: [prism]}, 2: {pool: 1L}}, to-move: 1}
---
name: the Treant counts a rival's Death
given: {me: {board: [treant]}, rival: {pool: 5E 3D}}
moves: [use treant 1]
expect: {me: {pool: 3E, turned: [treant]}, rival: {pool: 5E 3D}}
---
name: the Tree of Life gives 3 Life, and 1 to each rival
given: {me: {board: [tree-of-life]}}
moves: [use tree-of-life 1]
expect: {me: {pool: 3L, turned: [tree-of-life]}, rival: {pool: 1L}}
---
name: a turned Tree of Life still reacts, and a turned Chalice of Life does not
given: {me: {board: [fire-dragon]}, rival: {turned: [tree-of-life, chalice-of-life], pool: 2L}}
moves:
  - use fire-dragon 1
  - {offers: [react tree-of-life 2, suffer]}
  - {refused: react chalice-of-life 2, rule: life-loss, reason: already turned}
  - react tree-of-life 2
expect: {rival: {pool: 1L}}
---
name: the Vault stores 1 Gold
given: {me: {board: [vault]}}
moves: [use vault 1]
expect: {me: {pool: none, turned: [vault]}, stored: {vault: 1G}}
---
name: the Vault pays nothing once its Gold is taken
given: {at: collect, me: {board: [vault]}, stored: {vault: 2G}}
moves: [take vault]
expect: {me: {pool: 2G}, stored: {}, to-move: 0}
---
name: the Wind Dragon costs 2 Life, unless the rival discards a card for no reward
given:
  players: 3
  me: {board: [wind-dragon]}
  rival: {hand: [prism, vault], pool: 2L}
  seats: {2: {pool: 3L}}
moves: [use wind-dragon 1, escape, discard vault]
expect: {seats: {1: {pool: 2L, hand: [prism], discards: [vault]}, 2: {pool: 1L}}, to-move: 1}
---
name: the Windup Man takes any essence from the pool
given: {me: {board: [windup-man], pool: 1E 1G}}
moves: [use windup-man 1, pay gold]
expect: {me: {pool: 1E, turned: [windup-man]}, stored: {windup-man: 1G}}
---
name: the Windup Man and the Vault reward what is left on them
given:
  at: collect
  me: {board: [duelist, windup-man, vault]}
  stored: {windup-man: 1E 3G, vault: 2G, duelist: 2G}
moves:
  - {refused: take duelist gold, rule: collecting, reason: Take all of the 2 Gold}
  - collect
  - gain life
  - gain calm
expect: {me: {pool: 1E 1L 1C 2G}, stored: {windup-man: 3E 5G, vault: 2G, duelist: 0}}
