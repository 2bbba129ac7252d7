name: Council Chamber A gives a Supporter or a Mark
covers: [council-chamber-a]
given:
  players: 3
  rooms: [council-chamber-a]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {council-chamber-1: neutral}, badges: 1}
    1: {placed: {council-chamber-2: neutral}}
    2: {placed: {council-chamber-3: neutral}}
moves:
  - choose supporter
  - take alumis
  - choose mark
  - mark voter-3
  - choose supporter
  - {offers: [take salem-silver, take juto, pass]}
  - take juto
expect: {seats: {0: {cards: [alumis]}, 1: {marks: [3]}, 2: {cards: [], discards: [juto]}}}
---
name: Council Chamber A takes one Mage of each player
covers: [council-chamber-a]
given: {players: 3, seats: {0: {office: [neutral], placed: {council-chamber-2: neutral}}}}
moves: [{refused: place neutral council-chamber-3}, {offered: [place neutral guilds-3]}]
---
name: Council Chamber B gives all three, two different ones, or one
covers: [council-chamber-b]
given:
  players: 3
  rooms: [council-chamber-b]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {badges: 1, placed: {council-chamber-1: neutral}}
    1: {placed: {council-chamber-3: neutral}}
    2: {placed: {council-chamber-5: neutral}}
moves:
  - collect
  - take alumis
  - mark voter-3
  - choose ip
  - {refused: choose ip, reason: must differ}
  - choose mark
  - mark voter-4
  - choose ip
expect:
  round: 2
  seats: {0: {cards: [alumis], ip: 1, marks: [3]}, 1: {ip: 1, marks: [4]}, 2: {ip: 1, marks: []}}
---
name: Library A pays WIS and a card, INT and Research, a Buy and Research
covers: [library-a]
given:
  players: 3
  rooms: [library-a]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {library-1: neutral}, badges: 1}
    1: {placed: {library-2: neutral}, badges: 1}
    2: {placed: {library-3: neutral}, gold: 5, wis: 1, books: {the-pursuit-of-power: 1}}
moves:
  - collect
  - take spellblade
  - collect
  - learn the-gift-of-fire
  - collect
  - buy runestone
  - advance the-pursuit-of-power
expect:
  seats:
    0: {wis: 1, cards: [spellblade]}
    1: {int: 0, books: {the-gift-of-fire: 1}}
    2: {gold: 1, wis: 0, cards: [runestone], books: {the-pursuit-of-power: 2}}
---
name: the last slot of Library A gives INT, WIS or Research
covers: [library-a]
given:
  players: 3
  rooms: [library-a]
  phase: resolution
  seats: {0: {placed: {library-4: neutral}}}
moves: [{offers: [choose int, choose wis, choose research, forgo]}, choose wis]
expect: {seats: {0: {wis: 1, int: 0}}}
---
name: the last slot of Library B gives INT, WIS or Research
covers: [library-b]
given:
  players: 3
  rooms: [library-b]
  phase: resolution
  seats: {0: {placed: {library-4: neutral}}}
moves: [{offers: [choose int, choose wis, choose research, forgo]}, choose wis]
expect: {seats: {0: {wis: 1, int: 0}}}
---
name: Library B pays Research and a card, 3 Research, and 2 Buys
covers: [library-b]
given:
  players: 3
  rooms: [library-b]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {library-1: neutral}, badges: 1, int: 1}
    1: {placed: {library-2: neutral}, badges: 1, int: 1, wis: 3, books: {the-pursuit-of-power: 1}}
    2: {placed: {library-3: neutral}, gold: 6}
moves:
  - collect
  - learn the-gift-of-fire
  - take spellblade
  - {offered: [choose int-wis]}
  - choose research
  - advance the-pursuit-of-power
  - advance the-pursuit-of-power
  - learn tome-of-protection
  - {offered: [choose buy-research]}
  - choose buy
  - buy spirits
  - buy runestone
expect:
  round: 2
  seats:
    0: {books: {the-gift-of-fire: 1}, cards: [spellblade]}
    1: {wis: 1, books: {the-pursuit-of-power: 3, tome-of-protection: 1}}
    2: {gold: 1, cards: [runestone, spirits]}
---
name: Infirmary A pays 2 Gold, 1 Mana or 1 IP for a foe's wound
covers: [infirmary-a]
given: {players: 3, seats: {0: {cards: [letum-conspicere]}, 1: {placed: {guilds-2: neutral}}}}
moves:
  - use letum-conspicere
  - wound guilds-2
  - {offers: [choose gold, choose mana, choose ip]}
  - choose gold
expect: {seats: {1: {gold: 2, ward: [neutral]}}}
---
name: the beds of Infirmary B pay 4 Gold and 2 Mana, in turn order
covers: [infirmary-b]
given:
  players: 3
  rooms: [guilds-a, infirmary-b]
  seats:
    0: {mana: 2, books: {calvals-deadliest-magicks: 1}}
    1: {placed: {guilds-3: neutral}}
    2: {placed: {guilds-2: neutral}}
moves:
  - cast pyre
  - wound guilds-2
  - wound guilds-3
  - {expect: {to-move: 1}}
  - move ward-1-neutral infirmary-1
  - {refused: move ward-2-neutral infirmary-1}
  - move ward-2-neutral infirmary-2
expect: {seats: {1: {gold: 4}, 2: {mana: 2}}}
---
name: a bed pays nothing for a wound of your own
covers: [infirmary-b]
given:
  players: 3
  rooms: [guilds-a, infirmary-b]
  seats: {0: {cards: [letum-conspicere], placed: {guilds-2: neutral}}}
moves:
  - use letum-conspicere
  - wound guilds-2
  - {not-offered: [choose gold]}
  - move ward-0-neutral infirmary-1
expect: {seats: {0: {gold: 0, placed: [neutral infirmary-1]}}}
---
name: Adventuring A pays a Secret Supporter and 3 Gold, a Vault card, and a Spell
covers: [adventuring-a]
given:
  players: 3
  rooms: [adventuring-a]
  phase: resolution
  decks: {supporter: [alumis], vault: [spellblade], spell: [the-gift-of-fire]}
  seats:
    0: {placed: {adventuring-1: neutral}, badges: 1}
    1: {placed: {adventuring-2: neutral}}
    2: {placed: {adventuring-3: neutral}, int: 1}
moves:
  - collect
  - {offers: [choose vault, choose ip, choose int, forgo]}
  - choose vault
  - {offers: [choose spell, choose ip, choose wis, forgo]}
  - choose spell
  - learn the-gift-of-fire
expect:
  seats:
    0: {gold: 3, secrets: [alumis]}
    1: {cards: [spellblade]}
    2: {int: 0, books: {the-gift-of-fire: 1}}
---
name: Adventuring A pays 2 IP in place of a card
covers: [adventuring-a]
given:
  players: 3
  rooms: [adventuring-a]
  phase: resolution
  seats: {0: {}, 1: {placed: {adventuring-2: neutral}}, 2: {placed: {adventuring-3: neutral}}}
moves: [choose ip, choose ip]
expect: {seats: {1: {ip: 2}, 2: {ip: 2}}}
---
name: placing in Adventuring B adds to its pool, at most 3 of a kind
covers: [adventuring-b]
given:
  players: 3
  rooms: [adventuring-b]
  pools: {adventuring: [spirits, runestone, spellblade]}
  decks: {supporter: [alumis]}
  seats: {0: {office: [neutral]}}
moves:
  - place neutral adventuring-2
  - {offers: [choose spell, choose supporter, pass]}
  - choose supporter
expect: {pools: {adventuring: [spirits, runestone, spellblade, alumis]}}
---
name: Adventuring B hands out its pool and discards the rest
covers: [adventuring-b]
given:
  players: 3
  rooms: [adventuring-b]
  phase: resolution
  pools: {adventuring: [spirits, spellblade, alumis]}
  seats:
    0: {placed: {adventuring-1: neutral}, badges: 1}
    1: {placed: {adventuring-2: neutral}}
    2: {}
moves: [collect, take spellblade, collect, take alumis]
expect: {pools: {}, seats: {0: {cards: [spellblade]}, 1: {cards: [alumis]}}}
---
name: Archmage's Study A gives the Apprentice for 1 Mana, and swaps Mages
covers: [archmages-study-a]
given:
  players: 3
  rooms: [archmages-study-a]
  seats: {0: {badges: 1, mana: 1, office: [neutral]}, 1: {office: [neutral]}, 2: {office: [red]}}
moves:
  - place neutral archmages-study-1
  - collect
  - place neutral archmages-study-2
  - collect
  - recruit supply-blue
  - place red archmages-study-3
  - collect
  - recruit supply-green
expect:
  seats:
    0: {mana: 0, spent-badges: 1, office: [apprentice]}
    1: {ip: 1, placed: [blue archmages-study-2]}
    2: {ip: 0, placed: [green archmages-study-3]}
---
name: Archmage's Study B gives the Apprentice for 2 Gold, a swap, and 3 Marks for a colour
covers: [archmages-study-b]
given:
  players: 3
  rooms: [archmages-study-b]
  seats: {0: {badges: 1, gold: 2, office: [grey]}, 1: {office: [neutral]}, 2: {office: [red]}}
moves:
  - place grey archmages-study-1
  - collect
  - place neutral archmages-study-2
  - collect
  - recruit supply-blue
  - place red archmages-study-3
  - collect
  - mark voter-3
  - mark voter-4
  - mark voter-5
expect:
  seats:
    0: {gold: 0, office: [apprentice]}
    1: {mana: 1, placed: [blue archmages-study-2]}
    2: {marks: [3, 4, 5], placed: [neutral archmages-study-3]}
---
name: Astronomy Tower A costs 1, 2 and 3 Gold a step, loops, and keeps its marker
covers: [astronomy-tower-a]
given:
  players: 3
  rooms: [astronomy-tower-a]
  phase: resolution
  seats:
    0: {placed: {astronomy-tower-1: neutral}, badges: 1, gold: 1}
    1: {placed: {astronomy-tower-2: neutral}, gold: 4}
    2: {placed: {astronomy-tower-3: neutral}, gold: 6}
moves: [collect, stargaze track-3, collect, stargaze track-5, collect, stargaze track-1]
expect:
  round: 2
  marker: 0
  seats: {0: {gold: 8}, 1: {gold: 0, mana: 4}, 2: {gold: 0, wis: 1, mana: 2}}
---
name: Astronomy Tower B costs 2, 2 and 1 Mana a step, and is reset each round
covers: [astronomy-tower-b]
given:
  players: 3
  rooms: [astronomy-tower-b]
  phase: resolution
  seats:
    0: {placed: {astronomy-tower-1: neutral}, mana: 2}
    1: {placed: {astronomy-tower-2: neutral}, mana: 2}
    2: {placed: {astronomy-tower-3: neutral}, badges: 1, mana: 2}
moves: [collect, stargaze track-2, collect, stargaze track-3, collect, stargaze track-5, pass]
expect:
  round: 2
  marker: 0
  seats: {0: {mana: 5}, 1: {mana: 0, gold: 8}, 2: {mana: 0, int: 1, wis: 1}}
---
name: the last space of Astronomy Tower B gives any earlier reward for no Mana
covers: [astronomy-tower-b]
given:
  players: 3
  rooms: [astronomy-tower-b]
  phase: resolution
  marker: 7
  seats: {0: {placed: {astronomy-tower-1: neutral}}, 1: {}, 2: {}}
moves: [collect, stargaze track-8, stargaze track-3]
expect: {seats: {0: {gold: 8}}}
---
name: Catacombs A pays a Secret Supporter and a Mark, 2 IP, and IP for each player ahead
covers: [catacombs-a]
given:
  players: 3
  rooms: [catacombs-a]
  phase: resolution
  decks: {supporter: [alumis]}
  seats:
    0: {placed: {catacombs-1: neutral}, badges: 1, ip: 3}
    1: {placed: {catacombs-2: neutral}}
    2: {placed: {catacombs-3: neutral}, ip: 1}
moves: [collect, mark voter-3, collect, collect]
expect: {seats: {0: {secrets: [alumis], marks: [3]}, 1: {ip: 2}, 2: {ip: 3}}}
---
name: Catacombs B swaps IP and Gold
covers: [catacombs-b]
given:
  players: 3
  rooms: [catacombs-b]
  phase: resolution
  seats:
    0: {placed: {catacombs-1: neutral}, badges: 1, ip: 3}
    1: {placed: {catacombs-2: neutral}, gold: 11}
    2: {placed: {catacombs-3: neutral}, gold: 5}
moves: [collect, collect, {not-offered: [pay 5]}, pay 4, collect, {not-offered: [pay 4]}, pay 3]
expect: {seats: {0: {ip: 2, gold: 10}, 1: {gold: 3, ip: 4}, 2: {gold: 2, ip: 3}}}
---
name: Chapel A adds a Mark to each reward
covers: [chapel-a]
given:
  players: 3
  rooms: [chapel-a]
  phase: resolution
  seats:
    0: {placed: {chapel-1: neutral}, badges: 1}
    1: {placed: {chapel-2: neutral}}
    2: {placed: {chapel-3: neutral}}
moves: [collect, mark voter-3, collect, mark voter-4, collect, choose mana, mark voter-5]
expect: {seats: {0: {int: 1, wis: 1, marks: [3]}, 1: {ip: 2, marks: [4]}, 2: {mana: 2, marks: [5]}}}
---
name: Chapel B pays its Marks at once
covers: [chapel-b]
given:
  players: 3
  rooms: [chapel-b]
  seats: {0: {badges: 1, office: [neutral]}, 1: {office: [neutral]}, 2: {office: [neutral]}}
moves:
  - place neutral chapel-1
  - collect
  - mark voter-3
  - mark voter-4
  - place neutral chapel-2
  - collect
  - mark voter-5
  - place neutral chapel-3
  - collect
  - mark voter-6
expect: {to-move: 0, seats: {0: {marks: [3, 4]}, 1: {ip: 1, marks: [5]}, 2: {ip: 0, marks: [6]}}}
---
name: Courtyard A pays Mana for all WIS, on books too
covers: [courtyard-a]
given:
  players: 3
  rooms: [courtyard-a]
  phase: resolution
  seats:
    0: {placed: {courtyard-1: neutral}, badges: 1, wis: 1, books: {the-pursuit-of-power: 3}}
    1: {placed: {courtyard-2: neutral}, wis: 4}
    2: {placed: {courtyard-3: neutral}, wis: 9}
moves: [collect, collect, collect]
expect: {seats: {0: {mana: 5}, 1: {mana: 4}, 2: {mana: 3}}}
---
name: Courtyard B pays Mana for WIS, and half of it rounded up
covers: [courtyard-b]
given:
  players: 3
  rooms: [courtyard-b]
  phase: resolution
  seats:
    0: {placed: {courtyard-1: neutral}, badges: 1, wis: 2, books: {the-pursuit-of-power: 1}}
    1: {placed: {courtyard-2: neutral}, wis: 4}
    2: {placed: {courtyard-3: neutral}, wis: 3}
moves: [collect, advance the-pursuit-of-power, collect, collect]
expect: {seats: {0: {mana: 2, books: {the-pursuit-of-power: 2}}, 1: {mana: 4}, 2: {mana: 2}}}
---
name: Dormitory A sells a Mage for 2 or 6 Gold, never a third of a colour
covers: [dormitory-a]
given:
  players: 3
  rooms: [dormitory-a]
  phase: resolution
  seats:
    0: {placed: {dormitory-1: neutral}, badges: 1, gold: 2, office: [red, red]}
    1: {placed: {dormitory-2: neutral}, gold: 7}
    2: {}
moves: [collect, {refused: recruit supply-red}, recruit supply-blue, collect, recruit supply-red]
expect:
  seats: {0: {gold: 0, office: [blue, neutral, red, red]}, 1: {gold: 1, office: [neutral, red]}}
---
name: Dormitory B gives a Mage, or one for 2 IP
covers: [dormitory-b]
given:
  players: 3
  rooms: [dormitory-b]
  phase: resolution
  seats:
    0: {placed: {dormitory-1: neutral}, badges: 1}
    1: {placed: {dormitory-2: neutral}, ip: 3}
    2: {}
moves: [collect, recruit supply-blue, collect, recruit supply-red]
expect: {seats: {0: {office: [blue, neutral]}, 1: {ip: 1, office: [neutral, red]}}}
---
name: Great Hall A takes up to 3 Mages in one Action, for 1 IP each
covers: [great-hall-a]
given:
  players: 3
  rooms: [great-hall-a]
  seats: {0: {office: [neutral, neutral, neutral, neutral]}}
moves: [place neutral great-hall-1, place neutral great-hall-2, place neutral great-hall-3]
expect: {to-move: 1, seats: {0: {ip: 3, office: [neutral]}}}
---
name: Great Hall B pays 2 Gold or 1 Mana for each Mage
covers: [great-hall-b]
given: {players: 3, rooms: [great-hall-b], seats: {0: {office: [neutral, neutral, neutral]}}}
moves: [place neutral great-hall-1, place neutral great-hall-2, done, choose gold, choose mana]
expect: {to-move: 1, seats: {0: {gold: 2, mana: 1, office: [neutral]}}}
---
name: a Fast placement brings no group to the Great Hall
covers: [great-hall-a]
given: {players: 3, rooms: [great-hall-a], seats: {0: {office: [purple, neutral]}}}
moves: [fast-place purple great-hall-1, {offered: [ring bell-popularity]}]
expect: {to-move: 0, seats: {0: {ip: 1, office: [neutral]}}}
---
name: Guilds A pays 8, 6 and 4 Gold
covers: [guilds-a]
given:
  players: 3
  rooms: [guilds-a]
  phase: resolution
  seats:
    0: {placed: {guilds-1: neutral}, badges: 1}
    1: {placed: {guilds-2: neutral}}
    2: {placed: {guilds-3: neutral}}
moves: [choose gold, choose gold, choose gold]
expect: {seats: {0: {gold: 8}, 1: {gold: 6}, 2: {gold: 4}}}
---
name: Guilds A pays 4, 3 and 2 Mana
covers: [guilds-a]
given:
  players: 3
  rooms: [guilds-a]
  phase: resolution
  seats:
    0: {placed: {guilds-1: neutral}, badges: 1}
    1: {placed: {guilds-2: neutral}}
    2: {placed: {guilds-3: neutral}}
moves: [choose mana, choose mana, choose mana]
expect: {seats: {0: {mana: 4}, 1: {mana: 3}, 2: {mana: 2}}}
---
name: Guilds B pays 6, 4 and 2 Gold at once, and not again
covers: [guilds-b]
given:
  players: 3
  rooms: [guilds-b]
  bell-tower: [bell-initiative]
  seats: {0: {badges: 1, office: [neutral]}, 1: {office: [neutral]}, 2: {office: [neutral]}}
moves:
  - place neutral guilds-1
  - choose gold
  - place neutral guilds-2
  - choose gold
  - place neutral guilds-3
  - choose gold
  - ring bell-initiative
expect: {round: 2, seats: {0: {gold: 6}, 1: {gold: 4}, 2: {gold: 2}}}
---
name: Guilds B pays 3, 2 and 1 Mana at once, and not again
covers: [guilds-b]
given:
  players: 3
  rooms: [guilds-b]
  bell-tower: [bell-initiative]
  seats: {0: {badges: 1, office: [neutral]}, 1: {office: [neutral]}, 2: {office: [neutral]}}
moves:
  - place neutral guilds-1
  - choose mana
  - place neutral guilds-2
  - choose mana
  - place neutral guilds-3
  - choose mana
  - ring bell-initiative
expect: {round: 2, seats: {0: {mana: 3}, 1: {mana: 2}, 2: {mana: 1}}}
---
name: Student Stores A gives 3, 2 and 1 Buys, and sells INT and WIS at 4 Gold
covers: [student-stores-a]
given:
  players: 3
  rooms: [student-stores-a]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {student-stores-1: neutral}, badges: 1, gold: 20}
    1: {placed: {student-stores-2: neutral}, gold: 20}
    2: {placed: {student-stores-3: neutral}, gold: 20}
moves:
  - collect
  - choose int
  - choose wis
  - buy spirits
  - collect
  - choose int
  - choose int
  - collect
  - buy runestone
expect:
  round: 2
  seats:
    0: {gold: 11, int: 1, wis: 1, cards: [spirits]}
    1: {gold: 12, int: 2}
    2: {gold: 16, cards: [runestone]}
---
name: Student Stores B takes 2 Gold off, and redeals once a visit for 1 Gold
covers: [student-stores-b]
given:
  players: 3
  rooms: [student-stores-b]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  decks: {vault: [bottled-rage, healing-drops, mana-crystal, sealed-jar, the-contract]}
  seats:
    0: {placed: {student-stores-1: neutral}, badges: 1, gold: 2}
    1: {placed: {student-stores-2: neutral}, gold: 9}
    2: {placed: {student-stores-3: neutral}, gold: 9}
moves:
  - collect
  - buy spirits
  - buy runestone
  - collect
  - redeal
  - {not-offered: [redeal]}
  - buy mana-crystal
  - buy sealed-jar
  - collect
  - buy the-contract
expect: {round: 2, seats: {0: {gold: 0, cards: [runestone, spirits]}, 1: {gold: 4}, 2: {gold: 7}}}
---
name: Training Fields A pays both tokens, INT, and WIS
covers: [training-fields-a]
given:
  players: 3
  rooms: [training-fields-a]
  phase: resolution
  seats:
    0: {placed: {training-fields-1: neutral}, badges: 1}
    1: {placed: {training-fields-2: neutral}}
    2: {placed: {training-fields-3: neutral}}
moves: [collect, collect, collect]
expect: {seats: {0: {int: 1, wis: 1}, 1: {int: 1, wis: 0}, 2: {int: 0, wis: 1}}}
---
name: Training Fields B pays a token and 2 Research, a token, and 2 Mana or 2 Research
covers: [training-fields-b]
given:
  players: 3
  rooms: [training-fields-b]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {training-fields-1: neutral}, badges: 1, wis: 1}
    1: {placed: {training-fields-2: neutral}}
    2: {placed: {training-fields-3: neutral}}
moves:
  - collect
  - choose int
  - learn the-gift-of-fire
  - advance the-gift-of-fire
  - choose wis
  - {offers: [choose mana, choose research, forgo]}
  - choose mana
expect: {seats: {0: {books: {the-gift-of-fire: 2}}, 1: {wis: 1}, 2: {mana: 2}}}
---
name: Vault A reveals three cards, and each Mage takes one
covers: [vault-a]
given:
  players: 3
  rooms: [vault-a]
  phase: resolution
  decks: {vault: [spirits, runestone, spellblade]}
  seats: {0: {placed: {vault-1: neutral}, badges: 1}, 1: {placed: {vault-2: neutral}}, 2: {}}
moves:
  - collect
  - {offers: [take spirits, take runestone, take spellblade, pass]}
  - take spellblade
  - collect
  - take spirits
expect: {pools: {}, seats: {0: {cards: [spellblade]}, 1: {cards: [spirits]}}}
---
name: Vault B pays a card and 4 Gold, a card or 5 Gold, and 3 Gold
covers: [vault-b]
given:
  players: 3
  rooms: [vault-b]
  phase: resolution
  offers:
    spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]
    vault: [spirits, runestone, spellblade]
    supporter: [alumis, salem-silver, juto]
  seats:
    0: {placed: {vault-1: neutral}, badges: 1}
    1: {placed: {vault-2: neutral}}
    2: {placed: {vault-3: neutral}}
moves: [collect, take spellblade, {offered: [choose vault]}, choose gold, collect]
expect: {seats: {0: {gold: 4, cards: [spellblade]}, 1: {gold: 5}, 2: {gold: 3}}}
