name: purple may be placed as the one Fast Action
covers: [purple-a, T2]
given: {players: 3, seats: {0: {office: [purple, purple]}}}
moves: [fast-place purple guilds-2, {refused: fast-place purple guilds-3}, place purple guilds-3]
expect: {to-move: 1, seats: {0: {office: []}}}
---
name: red wounds blue but not green, and takes the slot
covers: [red-a, green-a, T3]
given:
  players: 3
  seats: {0: {mana: 1, office: [red]}, 1: {placed: {guilds-2: blue, guilds-3: green}}}
moves: [{refused: strike red guilds-3}, strike red guilds-2, choose ip]
expect: {seats: {0: {mana: 0, placed: [red guilds-2]}, 1: {ward: [blue], ip: 1}}}
---
name: red needs its Mana
covers: [red-a]
given: {players: 3, seats: {0: {office: [red]}, 1: {placed: {guilds-2: neutral}}}}
moves: [{refused: strike red guilds-2, reason: 1 Mana}]
---
name: red B gains Mana for the other Mages in the room, at most 3
covers: [red-b]
given:
  players: 3
  powers: [red-b]
  seats:
    0: {office: [red]}
    1:
      placed:
        library-1: neutral
        library-1-shadow: neutral
        library-2: neutral
        library-3: neutral
moves: [place red library-4]
expect: {seats: {0: {mana: 3}}}
---
name: grey follows an Act Spell for free
covers: [grey-a]
given: {players: 3, seats: {0: {office: [grey, neutral], books: {starter-trance: 1}}}}
moves: [cast trance, {not-offered: [place neutral guilds-2]}, place grey guilds-2]
expect: {to-move: 1, seats: {0: {placed: [grey guilds-2]}}}
---
name: grey B takes 1 Mana off, once, and not below 1
covers: [grey-b]
given:
  players: 3
  powers: [grey-b]
  seats:
    0:
      mana: 9
      placed: {guilds-2: grey, guilds-3: grey}
      books: {starter-bless: 1, tenets-of-dominance: 3}
moves: [cast bless, cast shadow-puppet]
expect: {seats: {0: {mana: 5}}}
---
name: green B moves a foe aside and takes the slot
covers: [green-b]
given:
  players: 3
  powers: [green-b]
  seats: {0: {office: [green]}, 1: {placed: {guilds-2: neutral}}}
moves: [shove green guilds-2, move guilds-2 guilds-3]
expect: {seats: {0: {placed: [green guilds-2]}, 1: {placed: [neutral guilds-3]}}}
---
name: purple B shadows a foe for 1 Mana
covers: [purple-b]
given:
  players: 3
  powers: [purple-b]
  seats: {0: {mana: 1, office: [purple]}, 1: {placed: {guilds-2: neutral}}}
moves: [{not-offered: [fast-place purple guilds-3]}, place purple guilds-2-shadow]
expect: {seats: {0: {mana: 0}}}
---
name: blue is immune to foes' Spells, but not to its owner's
covers: [blue-a]
given:
  players: 3
  seats:
    0: {mana: 1, books: {the-gift-of-fire: 1}, placed: {guilds-3: blue}}
    1: {placed: {guilds-2: blue}}
moves: [cast firebolt, {refused: wound guilds-2}, {offered: [wound guilds-3]}]
---
name: blue B pays 4 Gold in place of a Badge
covers: [blue-b]
given:
  players: 3
  powers: [blue-b]
  phase: resolution
  seats: {0: {gold: 4, placed: {training-fields-1: blue}}}
moves: [buy-merit]
expect: {seats: {0: {gold: 0, int: 1, wis: 1}}}
---
name: Initiative makes its taker first player
covers: [bell-initiative]
given: {players: 3, bell-tower: [bell-initiative], turn: 2}
moves: [ring bell-initiative]
expect: {round: 2, first: 2, to-move: 2}
---
name: Popularity gives 1 IP, and the taker plays on
covers: [bell-popularity]
given: {players: 3, seats: {0: {office: [neutral]}}}
moves: [ring bell-popularity, ring bell-initiative, {offered: [ring bell-resourcefulness]}]
expect: {seats: {0: {ip: 1, bells: [bell-popularity]}}}
---
name: Resourcefulness gives 2 Gold or 1 Mana
covers: [bell-resourcefulness]
given: {players: 3}
moves: [ring bell-resourcefulness, {offers: [choose gold, choose mana]}, choose gold]
expect: {seats: {0: {gold: 2}}}
---
name: Strength heals a Mage
covers: [bell-strength]
given: {players: 4, seats: {0: {ward: [neutral]}}}
moves: [ring bell-strength, heal ward-0-neutral]
expect: {seats: {0: {office: [neutral]}}}
---
name: Power makes Spells cheaper, but not red's wound
covers: [bell-power]
given:
  players: 5
  seats:
    0: {office: [red], books: {the-gift-of-fire: 1}}
    1: {placed: {guilds-2: neutral}}
    4: {office: [neutral]}
moves:
  - ring bell-power
  - ring bell-initiative
  - ring bell-popularity
  - ring bell-strength
  - place neutral vault-2
  - {offered: [cast firebolt]}
  - {refused: strike red guilds-2}
---
name: a Badge earned in one room is spent in the next
covers: [T4]
given:
  players: 3
  phase: resolution
  seats: {0: {ip: 6, placed: {catacombs-2: neutral, guilds-1: neutral}}}
moves: [collect, {expect: {seats: {0: {ip: 8, badges: 1}}}}, choose gold]
expect: {seats: {0: {gold: 8}}}
---
name: a merit slot without a Badge pays 1 IP
covers: [T5]
given: {players: 3, phase: resolution, seats: {0: {placed: {training-fields-1: neutral}}}}
expect: {round: 2, seats: {0: {ip: 1, int: 0, wis: 0}}}
---
name: Research that cannot be spent is lost, and the offer refills
covers: [T7]
given:
  players: 3
  offers: {spell: [the-gift-of-fire, tome-of-protection, lightning-and-you]}
  seats: {0: {int: 1, cards: [welsie-acktern]}}
moves: [use welsie-acktern, learn the-gift-of-fire]
expect: {to-move: 1, offer-sizes: {spell: 3}, seats: {0: {books: {the-gift-of-fire: 1}}}}
---
name: dropping below 7 IP costs a Badge, which comes back with the IP
covers: [T23]
given:
  players: 3
  rooms: [dormitory-b]
  phase: resolution
  seats:
    0:
      ip: 8
      badges: 1
      cards: [kallistar-flarechild]
      office: [red, red, blue, blue]
      placed: {dormitory-2: neutral}
moves:
  - collect
  - recruit supply-green
  - expect:
      seats:
        0: {ip: 6, badges: 0, spent-badges: 0, office: [blue, blue, green, neutral, red, red]}
  - use kallistar-flarechild
expect: {seats: {0: {ip: 7, badges: 1}}}
---
name: Round Setup puts the offers under their decks and readies everything
covers: [T24]
given:
  players: 3
  phase: resolution
  offers: {spell: [the-gift-of-fire], vault: [spellblade], supporter: [alumis]}
  seats:
    0:
      spent-badges: 1
      books: {starter-trance: 1}
      exhausted-books: [starter-trance]
      exhausted-treasures: [mana-crystal]
expect:
  round: 2
  offer-sizes: {spell: 3, vault: 3, supporter: 5}
  bottom: {spell: {0: the-gift-of-fire}, vault: {0: spellblade}, supporter: {0: alumis}}
  seats: {0: {badges: 1, exhausted-books: [], cards: [mana-crystal]}}
---
name: any slot may be forgone for 1 IP, which spends no Badge
given:
  players: 3
  phase: resolution
  seats: {0: {badges: 1, placed: {courtyard-1: neutral, guilds-1: neutral}}}
moves: [forgo, choose gold]
expect: {seats: {0: {ip: 1, mana: 0, gold: 8}}}
---
name: nobody places in the Infirmary or on a taken slot, and nobody passes
given: {players: 3, seats: {0: {office: [neutral]}, 1: {placed: {guilds-2: neutral}}}}
moves:
  - {refused: place neutral guilds-2}
  - {refused: place neutral infirmary-1}
  - {refused: end-turn}
  - {refused: pass}
---
name: an eighth Mage takes the place of one of the seven
given:
  players: 3
  seats:
    0:
      gold: 3
      cards: [arec-russel-zane]
      office: [blue, blue, green, green, grey, grey]
      placed: {guilds-2: neutral}
moves: [use arec-russel-zane, pay 1, dismiss guilds-2]
expect: {seats: {0: {placed: [red guilds-2]}}}
---
name: the Apprentice has all five powers, for one round
given:
  players: 3
  bell-tower: [bell-initiative]
  seats: {0: {mana: 1, office: [apprentice]}, 1: {placed: {guilds-2: neutral}}}
moves:
  - {offered: [fast-place apprentice guilds-3]}
  - strike apprentice guilds-2
  - choose ip
  - ring bell-initiative
  - choose gold
expect: {round: 2, seats: {0: {gold: 6, office: []}}}
---
name: from the fortieth turn of a round only the Bell Tower is left
given: {players: 3, seats: {0: {turns: 39, office: [neutral]}}}
moves:
  - {refused: place neutral guilds-2}
  - {offered: [ring bell-initiative, ring bell-popularity, ring bell-resourcefulness]}
---
name: a player who asks to may decline a plain gain
given: {players: 3, seats: {0: {cards: [allys-mehrmus]}}}
moves: [gains ask, use allys-mehrmus, pass]
expect: {seats: {0: {ip: 0, discards: [allys-mehrmus]}}}
