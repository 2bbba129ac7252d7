name: Andrus Dochartaigh gives 2 Mana
covers: [andrus-dochartaigh]
given: {players: 3, seats: {0: {cards: [andrus-dochartaigh]}}}
moves: [use andrus-dochartaigh]
expect: {to-move: 0, seats: {0: {mana: 2, discards: [andrus-dochartaigh]}}}
---
name: Salem Silver gives 3 Mana
covers: [salem-silver]
given: {players: 3, seats: {0: {cards: [salem-silver]}}}
moves: [use salem-silver]
expect: {to-move: 0, seats: {0: {mana: 3, discards: [salem-silver]}}}
---
name: St. Mikhail Isen gives 4 Mana
covers: [st-mikhail-isen]
given: {players: 3, seats: {0: {cards: [st-mikhail-isen]}}}
moves: [use st-mikhail-isen]
expect: {to-move: 0, seats: {0: {mana: 4, discards: [st-mikhail-isen]}}}
---
name: Kallistar Flarechild gives 1 IP
covers: [kallistar-flarechild]
given: {players: 3, seats: {0: {cards: [kallistar-flarechild]}}}
moves: [use kallistar-flarechild]
expect: {to-move: 0, seats: {0: {ip: 1, discards: [kallistar-flarechild]}}}
---
name: Quan Gon Kall gives 2 IP
covers: [quan-gon-kall]
given: {players: 3, seats: {0: {cards: [quan-gon-kall]}}}
moves: [use quan-gon-kall]
expect: {to-move: 0, seats: {0: {ip: 2, discards: [quan-gon-kall]}}}
---
name: Allys Mehrmus gives 3 IP
covers: [allys-mehrmus]
given: {players: 3, seats: {0: {cards: [allys-mehrmus]}}}
moves: [use allys-mehrmus]
expect: {to-move: 0, seats: {0: {ip: 3, discards: [allys-mehrmus]}}}
---
name: Kas Karrowary gives 2 Research in one department
covers: [kas-karrowary]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 1, wis: 2, cards: [kas-karrowary]}}
moves:
  - use kas-karrowary
  - {offers: [learn tome-of-protection, pass]}
  - learn tome-of-protection
  - advance tome-of-protection
expect:
  to-move: 1
  seats: {0: {wis: 1, books: {tome-of-protection: 2}, discards: [kas-karrowary]}}
---
name: Jance Eylon gives 2 Research in one department
covers: [jance-eylon]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 1, wis: 2, cards: [jance-eylon]}}
moves:
  - use jance-eylon
  - {offers: [learn tenets-of-dominance, pass]}
  - learn tenets-of-dominance
  - advance tenets-of-dominance
expect: {to-move: 1, seats: {0: {wis: 1, books: {tenets-of-dominance: 2}, discards: [jance-eylon]}}}
---
name: Jaimes Kalin gives 2 Research in one department
covers: [jaimes-kalin]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 1, wis: 2, cards: [jaimes-kalin]}}
moves:
  - use jaimes-kalin
  - {offers: [learn lightning-and-you, pass]}
  - learn lightning-and-you
  - advance lightning-and-you
expect: {to-move: 1, seats: {0: {wis: 1, books: {lightning-and-you: 2}, discards: [jaimes-kalin]}}}
---
name: Adelaide Chivers gives 2 Research in one department
covers: [adelaide-chivers]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 1, wis: 2, cards: [adelaide-chivers]}}
moves:
  - use adelaide-chivers
  - {offers: [learn temporal-calculus, pass]}
  - learn temporal-calculus
  - advance temporal-calculus
expect:
  to-move: 1
  seats: {0: {wis: 1, books: {temporal-calculus: 2}, discards: [adelaide-chivers]}}
---
name: Vellimoor Cantz gives 2 Research in one department
covers: [vellimoor-cantz]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 1, wis: 2, cards: [vellimoor-cantz]}}
moves:
  - use vellimoor-cantz
  - {offers: [learn the-gift-of-fire, pass]}
  - learn the-gift-of-fire
  - advance the-gift-of-fire
expect:
  to-move: 1
  seats: {0: {wis: 1, books: {the-gift-of-fire: 2}, discards: [vellimoor-cantz]}}
---
name: Kavri Shi Shorec swaps 3 Gold for a blue Mage
covers: [kavri-shi-shorec]
given: {players: 3, seats: {0: {gold: 7, cards: [kavri-shi-shorec]}}}
moves: [use kavri-shi-shorec, pay 1]
expect: {to-move: 1, seats: {0: {gold: 4, office: [blue], discards: [kavri-shi-shorec]}}}
---
name: Lesandra Machan swaps 3 Gold for a grey Mage
covers: [lesandra-machan]
given: {players: 3, seats: {0: {gold: 7, cards: [lesandra-machan]}}}
moves: [use lesandra-machan, pay 1]
expect: {to-move: 1, seats: {0: {gold: 4, office: [grey], discards: [lesandra-machan]}}}
---
name: Pendros Schalla swaps 3 Gold for a green Mage
covers: [pendros-schalla]
given: {players: 3, seats: {0: {gold: 7, cards: [pendros-schalla]}}}
moves: [use pendros-schalla, pay 1]
expect: {to-move: 1, seats: {0: {gold: 4, office: [green], discards: [pendros-schalla]}}}
---
name: Wilhelm Barts swaps 3 Gold for a purple Mage
covers: [wilhelm-barts]
given: {players: 3, seats: {0: {gold: 7, cards: [wilhelm-barts]}}}
moves: [use wilhelm-barts, pay 1]
expect: {to-move: 1, seats: {0: {gold: 4, office: [purple], discards: [wilhelm-barts]}}}
---
name: Arec Russel Zane swaps 3 Gold for a red Mage
covers: [arec-russel-zane]
given: {players: 3, seats: {0: {gold: 7, cards: [arec-russel-zane]}}}
moves: [use arec-russel-zane, pay 1]
expect: {to-move: 1, seats: {0: {gold: 4, office: [red], discards: [arec-russel-zane]}}}
---
name: Arec Russel Zane gives a neutral Mage in place of a third red
covers: [arec-russel-zane]
given: {players: 3, seats: {0: {gold: 3, office: [red, red], cards: [arec-russel-zane]}}}
moves: [use arec-russel-zane, pay 1]
expect: {to-move: 1, seats: {0: {office: [neutral, red, red], discards: [arec-russel-zane]}}}
---
name: the familiar of divinity goes to the discard pile, and counts
covers: [juto]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers: {supporter: [juto]}
  seats: {0: {placed: {council-chamber-2: neutral}}}
moves: [choose supporter, take juto]
expect: {seats: {0: {cards: [], discards: [juto], tally: {supporters: 1, divinity: 1}}}}
---
name: the familiar of mysticism goes to the discard pile, and counts
covers: [borneo]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers: {supporter: [borneo]}
  seats: {0: {placed: {council-chamber-2: neutral}}}
moves: [choose supporter, take borneo]
expect: {seats: {0: {cards: [], discards: [borneo], tally: {supporters: 1, mysticism: 1}}}}
---
name: the familiar of natural-magick goes to the discard pile, and counts
covers: [wyvern]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers: {supporter: [wyvern]}
  seats: {0: {placed: {council-chamber-2: neutral}}}
moves: [choose supporter, take wyvern]
expect: {seats: {0: {cards: [], discards: [wyvern], tally: {supporters: 1, natural-magick: 1}}}}
---
name: the familiar of planar-studies goes to the discard pile, and counts
covers: [wandering-calculus]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers: {supporter: [wandering-calculus]}
  seats: {0: {placed: {council-chamber-2: neutral}}}
moves: [choose supporter, take wandering-calculus]
expect:
  seats: {0: {cards: [], discards: [wandering-calculus], tally: {supporters: 1, planar-studies: 1}}}
---
name: the familiar of sorcery goes to the discard pile, and counts
covers: [salamander]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers: {supporter: [salamander]}
  seats: {0: {placed: {council-chamber-2: neutral}}}
moves: [choose supporter, take salamander]
expect: {seats: {0: {cards: [], discards: [salamander], tally: {supporters: 1, sorcery: 1}}}}
---
name: Rixia Van Sorrel gives 1 Research
covers: [rixia-van-sorrel]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 2, wis: 2, cards: [rixia-van-sorrel]}}
moves: [use rixia-van-sorrel, learn the-gift-of-fire]
expect: {to-move: 1, seats: {0: {books: {the-gift-of-fire: 1}, discards: [rixia-van-sorrel]}}}
---
name: Welsie Acktern gives 2 Research
covers: [welsie-acktern]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 2, wis: 2, cards: [welsie-acktern]}}
moves: [use welsie-acktern, learn the-gift-of-fire, advance the-gift-of-fire]
expect: {to-move: 1, seats: {0: {books: {the-gift-of-fire: 2}, discards: [welsie-acktern]}}}
---
name: Batrov Wargrave gives 3 Research
covers: [batrov-wargrave]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {int: 2, wis: 2, cards: [batrov-wargrave]}}
moves:
  - use batrov-wargrave
  - learn the-gift-of-fire
  - advance the-gift-of-fire
  - advance the-gift-of-fire
expect: {to-move: 1, seats: {0: {books: {the-gift-of-fire: 3}, discards: [batrov-wargrave]}}}
---
name: Raffique Van Anzel swaps 2 Gold for Research four times
covers: [raffique-van-anzel]
given:
  players: 3
  offers:
    spell:
      - the-gift-of-fire
      - tome-of-protection
      - lightning-and-you
      - tenets-of-dominance
      - temporal-calculus
  seats: {0: {gold: 10, int: 3, wis: 2, cards: [raffique-van-anzel]}}
moves:
  - use raffique-van-anzel
  - pay 1
  - learn the-gift-of-fire
  - pay 1
  - advance the-gift-of-fire
  - pay 1
  - advance the-gift-of-fire
  - pay 1
  - learn tome-of-protection
expect: {to-move: 1, seats: {0: {gold: 2, tally: {research: 4}, discards: [raffique-van-anzel]}}}
---
name: Tanis Trilives swaps Gold for Mana five times
covers: [tanis-trilives]
given: {players: 3, seats: {0: {gold: 7, cards: [tanis-trilives]}}}
moves: [use tanis-trilives, {not-offered: [pay 6]}, pay 5]
expect: {to-move: 1, seats: {0: {gold: 2, mana: 5, discards: [tanis-trilives]}}}
---
name: Lynssara Yuuno swaps 2 Gold for IP four times
covers: [lynssara-yuuno]
given: {players: 3, seats: {0: {gold: 11, cards: [lynssara-yuuno]}}}
moves: [use lynssara-yuuno, {not-offered: [pay 5]}, pay 4]
expect: {to-move: 1, seats: {0: {gold: 3, ip: 4, discards: [lynssara-yuuno]}}}
---
name: Jasper Haekel gives a Mark, on a Voter without yours
covers: [jasper-haekel]
given: {players: 3, seats: {0: {marks: [4], cards: [jasper-haekel]}}}
moves: [use jasper-haekel, {refused: mark voter-4}, mark voter-1]
expect: {to-move: 1, seats: {0: {marks: [4, 1], discards: [jasper-haekel]}}}
---
name: Alumis gives 2 Marks
covers: [alumis]
given: {players: 3, seats: {0: {cards: [alumis]}}}
moves: [use alumis, mark voter-3, mark voter-4]
expect: {to-move: 1, seats: {0: {marks: [3, 4], discards: [alumis]}}}
---
name: Hai of Noirwood swaps 2 Gold for a Mark three times
covers: [hai-of-noirwood]
given: {players: 3, seats: {0: {gold: 9, cards: [hai-of-noirwood]}}}
moves: [use hai-of-noirwood, pay 1, mark voter-3, pay 1, mark voter-4, pay 1, mark voter-5]
expect: {to-move: 1, seats: {0: {gold: 3, marks: [3, 4, 5], discards: [hai-of-noirwood]}}}
---
name: Luras Wythe-Cariolis lets everyone mark one Voter
covers: [luras-wythe-cariolis]
given: {players: 3, seats: {0: {cards: [luras-wythe-cariolis]}}}
moves: [use luras-wythe-cariolis, pick voter-5, mark voter-5, pass, mark voter-5]
expect:
  to-move: 1
  seats: {0: {marks: [5], discards: [luras-wythe-cariolis]}, 1: {marks: []}, 2: {marks: [5]}}
---
name: Andros DuValt banishes any Mage, blue too
covers: [andros-duvalt]
given: {players: 3, seats: {1: {placed: {guilds-2: blue}}, 0: {cards: [andros-duvalt]}}}
moves: [use andros-duvalt, banish guilds-2]
expect: {to-move: 0, seats: {1: {office: [blue], gold: 0}, 0: {discards: [andros-duvalt]}}}
---
name: Letum Conspicere wounds any Mage but green
covers: [letum-conspicere]
given:
  players: 3
  seats: {1: {placed: {guilds-2: blue, guilds-3: green}}, 0: {cards: [letum-conspicere]}}
moves: [use letum-conspicere, {refused: wound guilds-3}, wound guilds-2, choose ip]
expect: {to-move: 0, seats: {1: {ward: [blue], ip: 1}, 0: {discards: [letum-conspicere]}}}
---
name: Rennel Pedrigor shadows a foe
covers: [rennel-pedrigor]
given:
  players: 3
  seats:
    0: {office: [neutral], placed: {guilds-3: neutral}, cards: [rennel-pedrigor]}
    1: {placed: {guilds-2: blue}}
moves:
  - use rennel-pedrigor
  - {offers: [place neutral guilds-2-shadow, pass]}
  - place neutral guilds-2-shadow
expect:
  to-move: 0
  seats: {0: {placed: [neutral guilds-2-shadow, neutral guilds-3], discards: [rennel-pedrigor]}}
---
name: Yinsei Arlington moves a Mage within its room
covers: [yinsei-arlington]
given: {players: 3, seats: {1: {placed: {guilds-2: neutral}}, 0: {cards: [yinsei-arlington]}}}
moves:
  - use yinsei-arlington
  - {offers: [move guilds-2 guilds-1, move guilds-2 guilds-3]}
  - move guilds-2 guilds-1
expect: {to-move: 0, seats: {1: {placed: [neutral guilds-1]}, 0: {discards: [yinsei-arlington]}}}
---
name: White Ash counts for the department that its owner names
covers: [white-ash]
given:
  players: 3
  phase: election
  voters: [most-sorcery, most-divinity]
  seats: {0: {cards: [white-ash]}}
moves: [choose sorcery]
expect: {votes: {most-sorcery: 0, most-divinity: null}, counts: {most-supporters: [1, 0, 0]}}
