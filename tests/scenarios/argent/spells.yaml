name: Bless heals any Mage to an open slot
covers: [bless]
given: {players: 3, seats: {1: {ward: [neutral]}, 0: {books: {starter-bless: 1}, mana: 9}}}
moves: [cast bless, move ward-1-neutral guilds-2]
expect:
  to-move: 0
  seats: {1: {placed: [neutral guilds-2]}, 0: {mana: 8, exhausted-books: [starter-bless]}}
---
name: Holy Smite wounds and gives 1 IP
covers: [holy-smite]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {starter-holy-smite: 1}, mana: 9}}
moves: [cast holy-smite, wound guilds-2, choose gold]
expect:
  to-move: 1
  seats: {0: {ip: 1, mana: 8, exhausted-books: [starter-holy-smite]}, 1: {ward: [neutral]}}
---
name: Trance gives 2 Mana
covers: [trance]
given: {players: 3, seats: {0: {books: {starter-trance: 1}, mana: 9}}}
moves: [cast trance]
expect: {to-move: 1, seats: {0: {mana: 11, exhausted-books: [starter-trance]}}}
---
name: Dark Pact banishes your own Mage and wounds another
covers: [dark-pact]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {starter-dark-pact: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast dark-pact, {offers: [banish guilds-3]}, banish guilds-3, wound guilds-2, choose gold]
expect:
  to-move: 1
  seats:
    0: {office: [neutral], mana: 8, exhausted-books: [starter-dark-pact]}
    1: {ward: [neutral]}
---
name: Strength of Earth moves a foe and takes the slot
covers: [strength-of-earth]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {starter-strength-of-earth: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast strength-of-earth, move guilds-2 guilds-3, place neutral guilds-2]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 8, exhausted-books: [starter-strength-of-earth]}
    1: {placed: [neutral guilds-3]}
---
name: Gust of Wind moves a Mage to a room that shares an edge
covers: [gust-of-wind]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {starter-gust-of-wind: 1}, mana: 9}}
moves:
  - cast gust-of-wind
  - {refused: move guilds-2 library-3}
  - {refused: move guilds-2 guilds-3}
  - {offered: [move guilds-2 courtyard-3, move guilds-2 council-chamber-2]}
  - move guilds-2 catacombs-3
expect:
  to-move: 1
  seats: {1: {placed: [neutral catacombs-3]}, 0: {mana: 8, exhausted-books: [starter-gust-of-wind]}}
---
name: Paralocation shadows a foe, but not blue
covers: [paralocation]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {starter-paralocation: 1}, mana: 9}
    1: {placed: {guilds-2: neutral, guilds-3: blue}}
moves: [cast paralocation, {refused: place neutral guilds-3-shadow}, place neutral guilds-2-shadow]
expect:
  to-move: 1
  seats: {0: {placed: [neutral guilds-2-shadow], mana: 8, exhausted-books: [starter-paralocation]}}
---
name: Shadow Bolt pushes a foe into the shadow
covers: [shadow-bolt]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {starter-shadow-bolt: 1}, mana: 9}}
moves: [cast shadow-bolt, push guilds-2]
expect:
  to-move: 0
  seats:
    1: {placed: [neutral guilds-2-shadow]}
    0: {mana: 9, exhausted-books: [starter-shadow-bolt]}
---
name: Flash of Light banishes any Mage, from the Infirmary too
covers: [flash-of-light]
given:
  players: 3
  seats:
    1: {ward: [neutral], placed: {guilds-2: green}}
    0: {books: {starter-flash-of-light: 1}, mana: 9}
moves: [cast flash-of-light, {offered: [banish ward-1-neutral]}, banish guilds-2]
expect:
  to-move: 0
  seats: {1: {office: [green]}, 0: {mana: 8, exhausted-books: [starter-flash-of-light]}}
---
name: Burnout sends a Mage to the Infirmary for 3 Mana
covers: [burnout]
given: {players: 3, seats: {0: {office: [green], books: {starter-burnout: 1}, mana: 9}}}
moves: [cast burnout, wound green]
expect:
  to-move: 1
  seats: {0: {mana: 12, ward: [green], gold: 0, exhausted-books: [starter-burnout]}}
---
name: Living Image places a Temporary Mage
covers: [living-image]
given: {players: 3, seats: {0: {books: {starter-living-image: 1}, mana: 9}}}
moves: [cast living-image, place temp-neutral guilds-2]
expect:
  to-move: 1
  seats: {0: {placed: [temp-neutral guilds-2], mana: 8, exhausted-books: [starter-living-image]}}
---
name: Tardy places a Mage, which cannot wound, after the last Bell Tower card
covers: [tardy, T8]
given:
  players: 3
  bell-tower: [bell-popularity]
  turn: 2
  seats:
    0: {office: [neutral], placed: {guilds-2: neutral}}
    1: {office: [red], books: {starter-tardy: 1}, mana: 9}
moves: [ring bell-popularity, react tardy, {not-offered: [strike red guilds-2]}, place red guilds-3]
expect:
  phase: resolution
  seats: {1: {placed: [red guilds-3], mana: 8, exhausted-books: [starter-tardy]}}
---
name: Justice wounds a Mage of the foe who moved yours
covers: [justice]
given:
  players: 3
  seats:
    0: {cards: [yinsei-arlington], placed: {vault-2: neutral}}
    1: {placed: {guilds-2: neutral}, books: {wrath-of-heaven: 1}, mana: 9}
    2: {placed: {vault-3: neutral}}
moves:
  - use yinsei-arlington
  - move guilds-2 guilds-3
  - react justice
  - {not-offered: [wound vault-3]}
  - wound vault-2
  - choose gold
expect:
  seats:
    0: {ward: [neutral], gold: 2}
    1: {placed: [neutral guilds-3], mana: 8, exhausted-books: [wrath-of-heaven]}
---
name: Recompense banishes a Mage of the foe who banished yours
covers: [recompense]
given:
  players: 3
  seats:
    0: {cards: [andros-duvalt], placed: {vault-2: neutral}}
    1: {placed: {guilds-2: neutral}, books: {wrath-of-heaven: 2}, mana: 9}
moves:
  - use andros-duvalt
  - banish guilds-2
  - {offers: [react recompense, pass]}
  - react recompense
  - banish vault-2
expect:
  seats:
    0: {office: [neutral]}
    1: {office: [neutral], mana: 8, exhausted-books: [wrath-of-heaven]}
---
name: Retribution wounds two Mages of the foe who wounded yours
covers: [retribution]
given:
  players: 3
  seats:
    0: {cards: [letum-conspicere], placed: {vault-2: neutral, vault-3: neutral}}
    1: {placed: {guilds-2: neutral}, books: {wrath-of-heaven: 3}, mana: 9}
moves:
  - use letum-conspicere
  - wound guilds-2
  - react retribution
  - wound vault-2
  - wound vault-3
  - choose gold
  - choose gold
  - choose ip
expect:
  seats:
    0: {ward: [neutral, neutral], gold: 4}
    1: {ward: [neutral], ip: 1, mana: 6, exhausted-books: [wrath-of-heaven]}
---
name: Concentration keeps the next Spell's book ready
covers: [concentration]
given: {players: 3, seats: {0: {books: {will-of-the-divines: 1, starter-trance: 1}, mana: 9}}}
moves: [cast concentration, cast trance]
expect: {to-move: 1, seats: {0: {mana: 11, exhausted-books: [will-of-the-divines]}}}
---
name: Silence stops all casting until your next turn
covers: [silence]
given:
  players: 3
  seats: {1: {books: {starter-trance: 1}}, 0: {books: {will-of-the-divines: 2}, mana: 9}}
moves:
  - cast silence
  - {refused: cast trance, reason: Silence}
  - ring bell-initiative
  - ring bell-popularity
expect: {to-move: 0, lasting: [], seats: {0: {mana: 8, exhausted-books: [will-of-the-divines]}}}
---
name: Revival heals your wounded Mage to a slot and keeps the bonus
covers: [revival]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {will-of-the-divines: 3}, mana: 9}
    1: {cards: [letum-conspicere]}
moves:
  - cast revival
  - use letum-conspicere
  - wound guilds-2
  - choose gold
  - move ward-0-neutral guilds-3
expect:
  to-move: 1
  seats: {0: {gold: 2, placed: [neutral guilds-3], mana: 8, exhausted-books: [will-of-the-divines]}}
---
name: Spell Shield stops foes' Spells but not their Supporters
covers: [spell-shield]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {tome-of-protection: 1}, mana: 9}
    1:
      mana: 1
      books: {starter-flash-of-light: 1}
      cards: [bottled-rage]
      placed: {guilds-3: neutral}
moves:
  - cast spell-shield
  - cast flash-of-light
  - {refused: banish guilds-2, reason: Spell Shield}
  - banish guilds-3
  - use bottled-rage
  - {offered: [wound guilds-2]}
expect: {to-move: 1, seats: {0: {mana: 8, exhausted-books: [tome-of-protection]}}}
---
name: Wall stops all harm by foes
covers: [wall]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {tome-of-protection: 2}, mana: 9}
    1: {mana: 1, office: [red], cards: [andros-duvalt], placed: {guilds-3: neutral}}
moves:
  - cast wall
  - {refused: strike red guilds-2, reason: Wall}
  - use andros-duvalt
  - {refused: banish guilds-2, reason: Wall}
expect: {to-move: 1, seats: {0: {mana: 7, exhausted-books: [tome-of-protection]}}}
---
name: Absorb Mana gains the printed cost of the harmful Spell
covers: [absorb-mana]
given:
  players: 3
  seats:
    0: {mana: 3, books: {the-lamentations-of-sareth: 2}}
    1: {placed: {guilds-2: neutral}, books: {tome-of-protection: 3}, mana: 9}
moves: [cast poison, wound guilds-2, react absorb-mana]
expect: {seats: {1: {mana: 12, ward: [neutral], exhausted-books: [tome-of-protection]}}}
---
name: Chain of Healing heals two of yours
covers: [chain-of-healing]
given:
  players: 3
  seats: {0: {ward: [red, blue, grey], books: {rites-of-renewal: 1}, mana: 9}, 1: {ward: [neutral]}}
moves: [cast chain-of-healing, {refused: heal ward-1-neutral}, heal ward-0-red, heal ward-0-blue]
expect:
  to-move: 1
  seats: {0: {office: [blue, red], ward: [grey], mana: 8, exhausted-books: [rites-of-renewal]}}
---
name: Circle of Healing heals all of yours
covers: [circle-of-healing]
given:
  players: 3
  seats: {0: {ward: [red, blue, grey], books: {rites-of-renewal: 2}, mana: 9}, 1: {ward: [neutral]}}
moves: [cast circle-of-healing]
expect:
  to-move: 0
  seats:
    0: {office: [blue, grey, red], mana: 7, exhausted-books: [rites-of-renewal]}
    1: {ward: [neutral]}
---
name: Well of Healing heals everyone, and gives 2 IP for a foe's
covers: [well-of-healing]
given:
  players: 3
  seats: {0: {ward: [red], books: {rites-of-renewal: 3}, mana: 9}, 1: {ward: [neutral, neutral]}}
moves: [cast well-of-healing]
expect:
  to-move: 1
  seats:
    0: {office: [red], ip: 2, mana: 6, exhausted-books: [rites-of-renewal]}
    1: {office: [neutral, neutral]}
---
name: Heal heals any Mage to its Office
covers: [heal]
given: {players: 3, seats: {1: {ward: [neutral]}, 0: {books: {of-mortal-form: 1}, mana: 9}}}
moves: [cast heal, heal ward-1-neutral]
expect:
  to-move: 1
  seats: {1: {office: [neutral]}, 0: {mana: 9, exhausted-books: [of-mortal-form]}}
---
name: Amelioration heals to a slot, which pays no instant reward
covers: [amelioration]
given:
  players: 3
  rooms: [guilds-b]
  seats: {0: {ward: [neutral], books: {of-mortal-form: 2}, mana: 9}}
moves: [cast amelioration, move ward-0-neutral guilds-2]
expect:
  to-move: 1
  seats: {0: {gold: 0, placed: [neutral guilds-2], mana: 8, exhausted-books: [of-mortal-form]}}
---
name: Innervation seats your Mage by wounding a foe's
covers: [innervation]
given:
  players: 3
  seats: {0: {ward: [red], books: {of-mortal-form: 3}, mana: 9}, 1: {placed: {guilds-2: neutral}}}
moves: [cast innervation, strike ward-0-red guilds-2, choose gold]
expect:
  to-move: 1
  seats:
    0: {placed: [red guilds-2], mana: 7, exhausted-books: [of-mortal-form]}
    1: {ward: [neutral]}
---
name: Sanctification stops wounds until your next turn
covers: [sanctification]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {moste-holie-litanies: 1}, mana: 9}
    1: {mana: 1, office: [red]}
moves:
  - cast sanctification
  - ring bell-initiative
  - {refused: strike red guilds-2, reason: Sanctification}
  - place red vault-2
  - ring bell-popularity
expect: {to-move: 0, lasting: [], seats: {0: {mana: 8, exhausted-books: [moste-holie-litanies]}}}
---
name: Protective Aura stops wounds for the round
covers: [protective-aura]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {moste-holie-litanies: 2}, mana: 9}
    1: {mana: 1, office: [red]}
moves:
  - cast protective-aura
  - {refused: strike red guilds-2, reason: Protective Aura}
  - place red vault-2
  - ring bell-popularity
expect:
  to-move: 0
  lasting: [protective-aura]
  seats: {0: {mana: 7, exhausted-books: [moste-holie-litanies]}}
---
name: Consecration fills a room and locks it
covers: [consecration]
given:
  players: 3
  seats:
    0: {office: [neutral, neutral], books: {moste-holie-litanies: 3}, mana: 9}
    1: {office: [neutral]}
moves:
  - cast consecration
  - pick guilds
  - place neutral guilds-2
  - {refused: place neutral vault-2}
  - place neutral guilds-3
  - {refused: place neutral guilds-1, reason: locked}
expect:
  to-move: 1
  locked: [guilds]
  seats: {0: {mana: 3, exhausted-books: [moste-holie-litanies]}}
---
name: Repeating Hex trades books, and returns the WIS
covers: [repeating-hex]
given:
  players: 3
  seats:
    0: {books: {the-grasping-darkness: 2}, mana: 9}
    1: {books: {the-gift-of-fire: 1, tome-of-protection: 2, starter-bless: 1}}
moves:
  - cast repeating-hex
  - {not-offered: [pick tome-of-protection, pick starter-bless]}
  - pick the-gift-of-fire
expect:
  to-move: 1
  seats:
    0:
      wis: 1
      books: {the-gift-of-fire: 1, the-grasping-darkness: 0}
      exhausted-books: [the-gift-of-fire]
      mana: 7
    1: {books: {the-grasping-darkness: 1}, exhausted-books: [the-grasping-darkness]}
---
name: Telepathy discards a foe's book, who keeps its INT
covers: [telepathy]
given:
  players: 3
  seats: {1: {books: {the-gift-of-fire: 1}}, 0: {books: {the-grasping-darkness: 2}, mana: 9}}
moves: [cast telepathy, pick the-gift-of-fire]
expect:
  to-move: 1
  bottom: {spell: {0: the-gift-of-fire}}
  seats: {1: {int: 1, books: {}}, 0: {mana: 6, exhausted-books: [the-grasping-darkness]}}
---
name: Deathly Paling steals INT from a foe who has more
covers: [deathly-paling]
given:
  players: 3
  seats: {1: {int: 2}, 2: {int: 1}, 0: {books: {the-grasping-darkness: 3}, mana: 9}}
moves: [cast deathly-paling, choose int, {not-offered: [pick seat-2]}, pick seat-1]
expect:
  to-move: 1
  seats: {0: {int: 1, mana: 6, exhausted-books: [the-grasping-darkness]}, 1: {int: 1}}
---
name: Malaise stops all placing
covers: [malaise]
given: {players: 3, seats: {1: {office: [neutral]}, 0: {books: {the-darkness-within: 1}, mana: 9}}}
moves: [cast malaise, {refused: place neutral guilds-2, reason: Malaise}]
expect: {to-move: 1, seats: {0: {mana: 8, exhausted-books: [the-darkness-within]}}}
---
name: Haunt shadows the slot in place of a wound
covers: [haunt]
given:
  players: 3
  seats:
    0: {cards: [letum-conspicere]}
    1: {placed: {guilds-2: neutral}, books: {the-darkness-within: 2}, mana: 9}
moves: [use letum-conspicere, wound guilds-2, react haunt]
expect:
  to-move: 0
  seats:
    1: {placed: [neutral guilds-2-shadow], gold: 0, mana: 7, exhausted-books: [the-darkness-within]}
---
name: Possession trades the owners of two Mages
covers: [possession]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {the-darkness-within: 3}, mana: 9}
    1: {placed: {guilds-2: red}}
moves: [cast possession, pick guilds-3, pick guilds-2]
expect:
  to-move: 1
  seats:
    0: {placed: [red guilds-2], mana: 5, exhausted-books: [the-darkness-within]}
    1: {placed: [neutral guilds-3]}
---
name: Mesmerize takes the Mages' powers away
covers: [mesmerize]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: green}, books: {tenets-of-dominance: 1}, mana: 9}
    1: {office: [purple], cards: [letum-conspicere]}
moves:
  - cast mesmerize
  - {refused: fast-place purple guilds-2}
  - use letum-conspicere
  - {offered: [wound guilds-3]}
expect: {to-move: 1, seats: {0: {mana: 8, exhausted-books: [tenets-of-dominance]}}}
---
name: Mystic Link casts another Spell and places a Mage
covers: [mystic-link]
given:
  players: 3
  seats: {0: {office: [neutral], books: {tenets-of-dominance: 2, starter-trance: 1}, mana: 9}}
moves: [cast mystic-link, cast trance, place neutral guilds-2]
expect:
  to-move: 1
  seats:
    0: {mana: 9, exhausted-books: [starter-trance, tenets-of-dominance], placed: [neutral guilds-2]}
---
name: Shadow Puppet draws a Secret Supporter
covers: [shadow-puppet]
given:
  players: 3
  decks: {supporter: [alumis]}
  seats: {0: {books: {tenets-of-dominance: 3}, mana: 9}}
moves: [cast shadow-puppet]
expect:
  to-move: 1
  seats: {0: {secrets: [alumis], mana: 5, exhausted-books: [tenets-of-dominance]}}
---
name: Mana Drain steals 1 Mana
covers: [mana-drain]
given:
  players: 3
  seats: {1: {mana: 2}, 2: {mana: 2}, 0: {books: {thirteen-greater-mysteries: 1}, mana: 9}}
moves: [cast mana-drain, pick seat-2]
expect:
  to-move: 1
  seats: {0: {mana: 10, exhausted-books: [thirteen-greater-mysteries]}, 2: {mana: 1}}
---
name: Tap the Well casts a first level from the offer, at its cost
covers: [tap-the-well]
given:
  players: 3
  offers: {spell: [sorcerous-inspiration, wrath-of-heaven, the-grasping-darkness]}
  seats: {0: {books: {thirteen-greater-mysteries: 2}, mana: 9}}
moves: [cast tap-the-well, {offers: [cast luminosity, pass]}, cast luminosity, mark voter-3]
expect:
  to-move: 1
  seats: {0: {mana: 8, marks: [3], exhausted-books: [thirteen-greater-mysteries]}}
---
name: Energy Drain makes foes pay you 1 Mana for each Spell
covers: [energy-drain]
given:
  players: 3
  seats:
    1: {mana: 1, books: {starter-trance: 1}}
    0: {books: {thirteen-greater-mysteries: 3}, mana: 9}
moves: [cast energy-drain, cast trance]
expect:
  to-move: 2
  seats: {0: {mana: 8, exhausted-books: [thirteen-greater-mysteries]}, 1: {mana: 2}}
---
name: Venom wounds with no bonus
covers: [venom]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {the-lamentations-of-sareth: 1}, mana: 9}}
moves: [cast venom, wound guilds-2, {offered: [ring bell-initiative]}]
expect:
  to-move: 1
  seats: {1: {ward: [neutral]}, 0: {mana: 8, exhausted-books: [the-lamentations-of-sareth]}}
---
name: Poison wounds with no bonus and takes the slot
covers: [poison]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {the-lamentations-of-sareth: 2}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast poison, wound guilds-2, place neutral guilds-2, {offered: [ring bell-initiative]}]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 6, exhausted-books: [the-lamentations-of-sareth]}
    1: {ward: [neutral]}
---
name: Nox wounds a room, skipping the immune
covers: [nox]
given:
  players: 3
  seats:
    0: {placed: {library-1: neutral}, books: {the-lamentations-of-sareth: 3}, mana: 9}
    1: {placed: {library-2: neutral, library-3: green, library-4: blue}}
moves: [cast nox, pick library, {offered: [ring bell-initiative]}]
expect:
  to-move: 1
  seats:
    0: {ward: [neutral], mana: 4, exhausted-books: [the-lamentations-of-sareth]}
    1: {ward: [neutral]}
---
name: Disease wounds or banishes
covers: [disease]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {on-the-weakness-of-flesh: 1}, mana: 9}}
moves: [cast disease, {offered: [choose wound]}, choose banish, banish guilds-2]
expect:
  to-move: 1
  seats: {1: {office: [neutral]}, 0: {mana: 9, exhausted-books: [on-the-weakness-of-flesh]}}
---
name: Plague wounds in two adjacent rooms
covers: [plague]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, guilds-3: neutral, catacombs-2: neutral, vault-2: neutral}}
    0: {books: {on-the-weakness-of-flesh: 2}, mana: 9}
moves:
  - cast plague
  - wound guilds-2
  - {offers: [wound catacombs-2, done]}
  - wound catacombs-2
  - choose gold
  - choose gold
expect:
  to-move: 1
  seats:
    1: {ward: [neutral, neutral], gold: 4}
    0: {mana: 8, exhausted-books: [on-the-weakness-of-flesh]}
---
name: Pestilence wounds in four connected rooms
covers: [pestilence]
given:
  players: 3
  seats:
    1:
      placed:
        guilds-2: neutral
        catacombs-2: neutral
        library-3: neutral
        courtyard-3: neutral
        training-fields-2: neutral
    0: {books: {on-the-weakness-of-flesh: 3}, mana: 9}
moves:
  - cast pestilence
  - wound guilds-2
  - wound catacombs-2
  - wound library-3
  - wound courtyard-3
  - choose ip
  - choose ip
  - choose ip
  - choose ip
expect:
  to-move: 1
  seats:
    1: {placed: [neutral training-fields-2], ip: 4}
    0: {mana: 5, exhausted-books: [on-the-weakness-of-flesh]}
---
name: Regeneration refreshes a Treasure, and the wound stands
covers: [regeneration]
given:
  players: 3
  seats:
    0: {cards: [letum-conspicere]}
    1:
      exhausted-treasures: [spellblade]
      placed: {guilds-2: neutral}
      books: {songs-of-springtime: 1}
      mana: 9
moves:
  - use letum-conspicere
  - wound guilds-2
  - react regeneration
  - {not-offered: [refresh songs-of-springtime]}
  - refresh spellblade
  - choose gold
expect:
  seats:
    1: {cards: [spellblade], ward: [neutral], mana: 9, exhausted-books: [songs-of-springtime]}
---
name: Regrowth puts the wounded Mage in an open slot
covers: [regrowth]
given:
  players: 3
  seats:
    0: {cards: [letum-conspicere]}
    1: {placed: {guilds-2: neutral}, books: {songs-of-springtime: 2}, mana: 9}
moves: [use letum-conspicere, wound guilds-2, react regrowth, move ward-1-neutral vault-2]
expect:
  to-move: 0
  seats: {1: {placed: [neutral vault-2], gold: 0, mana: 8, exhausted-books: [songs-of-springtime]}}
---
name: Renewal saves the Mage and refreshes a book
covers: [renewal]
given:
  players: 3
  seats:
    0: {cards: [letum-conspicere]}
    1:
      books: {songs-of-springtime: 3, starter-trance: 1}
      exhausted-books: [starter-trance]
      placed: {guilds-2: neutral}
      mana: 9
moves:
  - use letum-conspicere
  - wound guilds-2
  - react renewal
  - move ward-1-neutral vault-2
  - refresh starter-trance
expect: {seats: {1: {placed: [neutral vault-2], mana: 7, exhausted-books: [songs-of-springtime]}}}
---
name: Wave banishes a foe
covers: [wave]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {book-of-one-hundred-seas: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast wave, {refused: banish guilds-3}, banish guilds-2]
expect:
  to-move: 1
  seats: {1: {office: [neutral]}, 0: {mana: 8, exhausted-books: [book-of-one-hundred-seas]}}
---
name: Tidal Wave banishes a foe and takes the slot
covers: [tidal-wave]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {book-of-one-hundred-seas: 2}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast tidal-wave, banish guilds-2, place neutral guilds-2]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 7, exhausted-books: [book-of-one-hundred-seas]}
    1: {office: [neutral]}
---
name: Tsunami banishes a room, but not its shadows
covers: [tsunami]
given:
  players: 3
  seats:
    0: {placed: {guilds-1: neutral}, books: {book-of-one-hundred-seas: 3}, mana: 9}
    1: {placed: {guilds-2: green, guilds-2-shadow: neutral}}
moves: [cast tsunami, pick guilds]
expect:
  to-move: 1
  seats:
    0: {office: [neutral], mana: 5, exhausted-books: [book-of-one-hundred-seas]}
    1: {office: [green], placed: [neutral guilds-2-shadow]}
---
name: Oakskin stops wounds and moves until your next turn
covers: [oakskin]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {heart-of-the-mountain: 1}, mana: 9}
    1: {mana: 1, office: [red], cards: [yinsei-arlington], placed: {vault-2: neutral}}
moves:
  - cast oakskin
  - {refused: strike red guilds-2, reason: Oakskin}
  - use yinsei-arlington
  - {refused: move guilds-2 guilds-3, reason: Oakskin}
  - move vault-2 vault-3
  - ring bell-initiative
  - ring bell-popularity
expect: {to-move: 0, lasting: [], seats: {0: {mana: 8, exhausted-books: [heart-of-the-mountain]}}}
---
name: Stoneskin stops wounds and moves for the round, but not banishing
covers: [stoneskin]
given:
  players: 3
  seats:
    0: {placed: {guilds-2: neutral}, books: {heart-of-the-mountain: 2}, mana: 9}
    1: {mana: 1, office: [red], cards: [andros-duvalt]}
moves:
  - cast stoneskin
  - {refused: strike red guilds-2, reason: Stoneskin}
  - use andros-duvalt
  - banish guilds-2
  - ring bell-initiative
  - ring bell-popularity
expect:
  to-move: 0
  lasting: [stoneskin]
  seats: {0: {mana: 5, exhausted-books: [heart-of-the-mountain]}}
---
name: Diamondskin trades your Mages' powers for immunity
covers: [diamondskin]
given:
  players: 3
  seats:
    0: {office: [purple], placed: {guilds-2: neutral}, books: {heart-of-the-mountain: 3}, mana: 9}
    1: {mana: 1, office: [red]}
moves:
  - cast diamondskin
  - {refused: strike red guilds-2, reason: Diamondskin}
  - ring bell-initiative
  - ring bell-popularity
  - {refused: fast-place purple vault-2}
expect: {to-move: 0, seats: {0: {mana: 3, exhausted-books: [heart-of-the-mountain]}}}
---
name: Bolt wounds a foe
covers: [bolt]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {lightning-and-you: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast bolt, {refused: wound guilds-3}, wound guilds-2, choose mana]
expect:
  to-move: 1
  seats: {1: {ward: [neutral], mana: 1}, 0: {mana: 8, exhausted-books: [lightning-and-you]}}
---
name: Lightning wounds a foe and places anywhere
covers: [lightning]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {lightning-and-you: 2}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast lightning, wound guilds-2, place neutral vault-2, choose gold]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral vault-2], mana: 6, exhausted-books: [lightning-and-you]}
    1: {ward: [neutral]}
---
name: Chain Lightning wounds, places and casts again
covers: [chain-lightning]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {lightning-and-you: 3, starter-trance: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast chain-lightning, wound guilds-2, place neutral vault-2, choose gold, cast trance]
expect:
  to-move: 1
  seats: {0: {mana: 6, exhausted-books: [lightning-and-you, starter-trance]}, 1: {ward: [neutral]}}
---
name: Zephyr moves a foe within its room
covers: [zephyr]
given:
  players: 3
  seats: {1: {placed: {guilds-2: neutral}}, 0: {books: {taming-of-the-storm: 1}, mana: 9}}
moves: [cast zephyr, {refused: move guilds-2 vault-2}, move guilds-2 guilds-1]
expect:
  to-move: 1
  seats: {1: {placed: [neutral guilds-1]}, 0: {mana: 8, exhausted-books: [taming-of-the-storm]}}
---
name: Tornado rearranges a room around the immune
covers: [tornado]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {taming-of-the-storm: 2}, mana: 9}
    1: {placed: {guilds-1: blue, guilds-2: neutral}}
moves: [cast tornado, pick guilds, {refused: move guilds-3 guilds-1}, move guilds-3 guilds-2]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 7, exhausted-books: [taming-of-the-storm]}
    1: {placed: [blue guilds-1, neutral guilds-3]}
---
name: Hurricane wounds and rearranges the rest
covers: [hurricane]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {taming-of-the-storm: 3}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast hurricane, wound guilds-2, move guilds-3 guilds-2, choose gold]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 6, exhausted-books: [taming-of-the-storm]}
    1: {ward: [neutral]}
---
name: Ice Comet wounds, banishes and moves in one room
covers: [ice-comet]
given:
  players: 3
  seats:
    1: {placed: {guilds-1: red, guilds-2: grey, guilds-3: neutral, vault-2: neutral}}
    0: {books: {master-book-of-starcalling: 1}, mana: 9}
moves:
  - cast ice-comet
  - pick guilds
  - {refused: wound vault-2}
  - wound guilds-1
  - banish guilds-2
  - move guilds-3 guilds-1
  - choose gold
expect:
  to-move: 1
  seats:
    1: {ward: [red], office: [grey], placed: [neutral guilds-1, neutral vault-2]}
    0: {mana: 6, exhausted-books: [master-book-of-starcalling]}
---
name: Meteor places and locks
covers: [meteor]
given:
  players: 3
  seats: {0: {office: [neutral], books: {master-book-of-starcalling: 2}, mana: 9}}
moves: [cast meteor, place neutral guilds-2]
expect:
  to-move: 1
  locked: [guilds]
  seats: {0: {mana: 5, exhausted-books: [master-book-of-starcalling]}}
---
name: Cataclysm banishes a room and locks it
covers: [cataclysm]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, guilds-3: neutral}}
    0: {books: {master-book-of-starcalling: 3}, mana: 9}
moves: [cast cataclysm, pick guilds]
expect:
  to-move: 1
  locked: [guilds]
  seats:
    1: {office: [neutral, neutral]}
    0: {mana: 5, exhausted-books: [master-book-of-starcalling]}
---
name: Cut Plane pushes a foe and takes the slot
covers: [cut-plane]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {indefinite-definitives: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast cut-plane, push guilds-2, place neutral guilds-2]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 8, exhausted-books: [indefinite-definitives]}
    1: {placed: [neutral guilds-2-shadow]}
---
name: Invisibility shadows an empty slot
covers: [invisibility]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {indefinite-definitives: 2}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast invisibility, {refused: place neutral guilds-2-shadow}, place neutral guilds-3-shadow]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-3-shadow], mana: 8, exhausted-books: [indefinite-definitives]}
---
name: Doppelganger shadows your own Mage
covers: [doppelganger]
given:
  players: 3
  seats:
    0: {office: [neutral], placed: {guilds-3: neutral}, books: {indefinite-definitives: 3}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves:
  - cast doppelganger
  - {offers: [place neutral guilds-3-shadow, pass]}
  - place neutral guilds-3-shadow
expect: {to-move: 1, seats: {0: {office: [], mana: 7, exhausted-books: [indefinite-definitives]}}}
---
name: Celerity places a Mage
covers: [celerity]
given: {players: 3, seats: {0: {office: [neutral], books: {everyday-paralocation: 1}, mana: 9}}}
moves: [cast celerity, place neutral guilds-2]
expect:
  to-move: 0
  seats: {0: {placed: [neutral guilds-2], mana: 8, exhausted-books: [everyday-paralocation]}}
---
name: Accelerate Time casts another Spell, which does not call grey
covers: [accelerate-time]
given:
  players: 3
  seats: {0: {office: [grey], books: {everyday-paralocation: 2, starter-trance: 1}, mana: 9}}
moves: [cast accelerate-time, cast trance, {offered: [ring bell-initiative]}]
expect:
  to-move: 0
  seats: {0: {mana: 9, exhausted-books: [everyday-paralocation, starter-trance]}}
---
name: Teleport moves two of yours, from the Infirmary too
covers: [teleport]
given:
  players: 3
  seats: {0: {ward: [red], placed: {guilds-3: neutral}, books: {everyday-paralocation: 3}, mana: 9}}
moves: [cast teleport, move ward-0-red vault-2, move guilds-3 vault-3]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral vault-3, red vault-2], mana: 6, exhausted-books: [everyday-paralocation]}
---
name: Slow Time places two Mages in one room
covers: [slow-time]
given:
  players: 3
  seats: {0: {office: [neutral, neutral, neutral], books: {temporal-calculus: 1}, mana: 9}}
moves:
  - cast slow-time
  - place neutral guilds-2
  - {refused: place neutral vault-2}
  - place neutral guilds-3
expect: {to-move: 1, seats: {0: {office: [neutral], mana: 7, exhausted-books: [temporal-calculus]}}}
---
name: Stop Time places two Mages after the last Bell Tower card
covers: [stop-time]
given:
  players: 3
  bell-tower: [bell-popularity]
  seats: {1: {office: [neutral, neutral, neutral], books: {temporal-calculus: 2}, mana: 9}}
moves: [ring bell-popularity, react stop-time, place neutral guilds-2, place neutral courtyard-3]
expect:
  phase: resolution
  seats: {1: {office: [neutral], mana: 6, exhausted-books: [temporal-calculus]}}
---
name: Bend Time gives three Actions of different kinds
covers: [bend-time]
given:
  players: 3
  seats:
    0:
      office: [neutral, neutral]
      cards: [mana-crystal, gilded-chalice, jasper-haekel]
      books: {temporal-calculus: 3}
      mana: 9
moves:
  - cast bend-time
  - place neutral guilds-2
  - {refused: place neutral guilds-3}
  - use mana-crystal
  - {refused: use gilded-chalice}
  - use jasper-haekel
  - mark voter-3
expect: {to-move: 1, seats: {0: {mana: 7, marks: [3], exhausted-books: [temporal-calculus]}}}
---
name: Future Power casts a locked level of another book, which stays ready
covers: [future-power]
given:
  players: 3
  decks: {supporter: [alumis]}
  seats: {0: {books: {memoirs-of-the-future-past: 1, tenets-of-dominance: 1}, mana: 9}}
moves: [cast future-power, {not-offered: [cast mesmerize]}, cast shadow-puppet]
expect:
  to-move: 1
  seats: {0: {mana: 5, secrets: [alumis], exhausted-books: [memoirs-of-the-future-past]}}
---
name: Past Power casts a lower level for free
covers: [past-power]
given:
  players: 3
  seats: {0: {books: {memoirs-of-the-future-past: 2, sorcerous-inspiration: 2}, mana: 9}}
moves: [cast past-power, {not-offered: [cast brilliance]}, cast luminosity, mark voter-3]
expect:
  to-move: 1
  seats: {0: {marks: [3], mana: 6, exhausted-books: [memoirs-of-the-future-past]}}
---
name: Eternal Power casts any Act level for free
covers: [eternal-power]
given:
  players: 3
  decks: {supporter: [alumis]}
  seats:
    0:
      books: {memoirs-of-the-future-past: 3, tenets-of-dominance: 1, the-light-that-leads: 1}
      mana: 9
moves: [cast eternal-power, {not-offered: [cast illuminate]}, cast shadow-puppet]
expect:
  to-move: 1
  seats: {0: {secrets: [alumis], mana: 2, exhausted-books: [memoirs-of-the-future-past]}}
---
name: Flicker shadows a foe
covers: [flicker]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {parallel-synchronicity: 1}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast flicker, place neutral guilds-2-shadow]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2-shadow], mana: 8, exhausted-books: [parallel-synchronicity]}
---
name: Fade pushes any number in one room
covers: [fade]
given:
  players: 3
  seats:
    0: {placed: {guilds-3: neutral}, books: {parallel-synchronicity: 2}, mana: 9}
    1: {placed: {guilds-2: neutral, vault-2: neutral}}
moves: [cast fade, push guilds-2, {refused: push vault-2}, push guilds-3]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-3-shadow], mana: 7, exhausted-books: [parallel-synchronicity]}
    1: {placed: [neutral guilds-2-shadow, neutral vault-2]}
---
name: Planar Disjunction banishes a room, and its shadows step in
covers: [planar-disjunction]
given:
  players: 3
  seats:
    0: {placed: {guilds-2-shadow: neutral}, books: {parallel-synchronicity: 3}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast planar-disjunction, pick guilds]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2], mana: 5, exhausted-books: [parallel-synchronicity]}
    1: {office: [neutral]}
---
name: Event Horizon shadows two foes
covers: [event-horizon]
given:
  players: 3
  seats:
    0: {office: [neutral, neutral], books: {infinite-universes-realized: 1}, mana: 9}
    1: {placed: {guilds-2: neutral, vault-2: neutral}}
moves: [cast event-horizon, place neutral guilds-2-shadow, place neutral vault-2-shadow]
expect:
  to-move: 1
  seats: {0: {office: [], mana: 7, exhausted-books: [infinite-universes-realized]}}
---
name: Zero Hour lets your placements shadow foes
covers: [zero-hour]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {infinite-universes-realized: 2}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast zero-hour, {offered: [place neutral guilds-3]}, place neutral guilds-2-shadow]
expect:
  to-move: 1
  seats:
    0: {placed: [neutral guilds-2-shadow], mana: 6, exhausted-books: [infinite-universes-realized]}
---
name: Inversion turns your Mages into shadows for the round
covers: [inversion]
given:
  players: 3
  seats:
    0:
      office: [neutral]
      placed: {guilds-2: neutral}
      books: {infinite-universes-realized: 3}
      mana: 9
moves:
  - cast inversion
  - ring bell-initiative
  - ring bell-popularity
  - {refused: place neutral guilds-3}
  - place neutral guilds-3-shadow
expect:
  to-move: 1
  seats:
    0:
      placed: [neutral guilds-2-shadow, neutral guilds-3-shadow]
      mana: 6
      exhausted-books: [infinite-universes-realized]
---
name: Luminosity gives a Mark
covers: [luminosity]
given: {players: 3, seats: {0: {books: {sorcerous-inspiration: 1}, mana: 9}}}
moves: [cast luminosity, mark voter-3]
expect: {to-move: 1, seats: {0: {marks: [3], mana: 8, exhausted-books: [sorcerous-inspiration]}}}
---
name: Brilliance gives 2 Research
covers: [brilliance]
given:
  players: 3
  offers: {spell: [the-gift-of-fire]}
  seats: {0: {int: 1, wis: 2, books: {sorcerous-inspiration: 2}, mana: 9}}
moves: [cast brilliance, learn the-gift-of-fire, advance the-gift-of-fire]
expect: {to-move: 1, seats: {0: {wis: 1, mana: 7, exhausted-books: [sorcerous-inspiration]}}}
---
name: Radiance gives Research, a refresh and a Mark
covers: [radiance]
given:
  players: 3
  offers: {spell: [the-gift-of-fire]}
  seats:
    0:
      int: 1
      books: {sorcerous-inspiration: 3, starter-trance: 1}
      exhausted-books: [starter-trance]
      mana: 9
moves: [cast radiance, learn the-gift-of-fire, refresh starter-trance, mark voter-3]
expect:
  to-move: 1
  seats: {0: {int: 0, marks: [3], mana: 6, exhausted-books: [sorcerous-inspiration]}}
---
name: Illuminate gives a Mark
covers: [illuminate]
given: {players: 3, seats: {0: {books: {the-light-that-leads: 1}, mana: 9}}}
moves: [cast illuminate, mark voter-3]
expect: {to-move: 0, seats: {0: {marks: [3], mana: 7, exhausted-books: [the-light-that-leads]}}}
---
name: Flare gives one extra Action
covers: [flare]
given:
  players: 3
  seats: {0: {office: [neutral, neutral, neutral], books: {the-light-that-leads: 2}, mana: 9}}
moves: [cast flare, place neutral guilds-2, place neutral guilds-3]
expect:
  to-move: 1
  seats: {0: {office: [neutral], mana: 7, exhausted-books: [the-light-that-leads]}}
---
name: Dazzle gives two extra Actions, and no more Fast Actions
covers: [dazzle]
given:
  players: 3
  seats:
    0: {office: [neutral, neutral, neutral, purple], books: {the-light-that-leads: 3}, mana: 9}
moves:
  - cast dazzle
  - place neutral guilds-2
  - {refused: fast-place purple vault-3}
  - place neutral guilds-3
  - place neutral vault-2
expect:
  to-move: 1
  seats: {0: {office: [purple], mana: 6, exhausted-books: [the-light-that-leads]}}
---
name: Inner Fire makes your Spells 1 Mana cheaper
covers: [inner-fire]
given: {players: 3, seats: {0: {books: {a-brighter-flame: 1, sorcerous-inspiration: 1}, mana: 9}}}
moves: [cast inner-fire, ring bell-initiative, ring bell-popularity, cast luminosity, mark voter-3]
expect:
  to-move: 1
  seats: {0: {exhausted-books: [a-brighter-flame, sorcerous-inspiration], mana: 8}}
---
name: Kindle refreshes another book
covers: [kindle]
given:
  players: 3
  seats:
    0: {books: {a-brighter-flame: 2, starter-trance: 1}, exhausted-books: [starter-trance], mana: 9}
moves: [cast kindle, {offers: [refresh starter-trance, pass]}, refresh starter-trance]
expect: {to-move: 0, seats: {0: {mana: 7, exhausted-books: [a-brighter-flame]}}}
---
name: Immolation places in any slot, wounding its occupant
covers: [immolation]
given:
  players: 3
  seats:
    0: {office: [neutral], books: {a-brighter-flame: 3}, mana: 9}
    1: {placed: {guilds-2: neutral}}
moves: [cast immolation, {offered: [place neutral guilds-3]}, strike neutral guilds-2, choose gold]
expect:
  to-move: 0
  seats:
    0: {placed: [neutral guilds-2], mana: 6, exhausted-books: [a-brighter-flame]}
    1: {ward: [neutral]}
---
name: Firebolt wounds your own Mage for no bonus
covers: [firebolt]
given:
  players: 3
  seats: {0: {placed: {guilds-2: neutral}, books: {the-gift-of-fire: 1}, mana: 9}}
moves: [cast firebolt, wound guilds-2]
expect:
  to-move: 1
  seats: {0: {ward: [neutral], gold: 0, mana: 8, exhausted-books: [the-gift-of-fire]}}
---
name: Fireball wounds in two adjacent rooms
covers: [fireball]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, catacombs-2: neutral, library-3: neutral}}
    0: {books: {the-gift-of-fire: 2}, mana: 9}
moves:
  - cast fireball
  - wound guilds-2
  - {refused: wound library-3}
  - wound catacombs-2
  - choose gold
  - choose gold
expect:
  to-move: 1
  seats: {1: {ward: [neutral, neutral]}, 0: {mana: 6, exhausted-books: [the-gift-of-fire]}}
---
name: Inferno wounds all in two adjacent rooms
covers: [inferno]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, guilds-3: neutral, catacombs-2: neutral, library-3: neutral}}
    0: {books: {the-gift-of-fire: 3}, mana: 9}
moves:
  - cast inferno
  - pick guilds
  - {refused: pick library}
  - pick catacombs
  - choose ip
  - choose ip
  - choose ip
expect:
  to-move: 1
  seats:
    1: {placed: [neutral library-3], ip: 3}
    0: {mana: 3, exhausted-books: [the-gift-of-fire]}
---
name: Warmth gives 2 Mana
covers: [warmth]
given: {players: 3, seats: {0: {books: {the-pursuit-of-power: 1}, mana: 9}}}
moves: [cast warmth]
expect: {to-move: 1, seats: {0: {mana: 11, exhausted-books: [the-pursuit-of-power]}}}
---
name: Power gives 1 Mana and a refresh
covers: [power]
given:
  players: 3
  seats:
    0:
      books: {the-pursuit-of-power: 2, starter-trance: 1}
      exhausted-books: [starter-trance]
      mana: 9
moves: [cast power, refresh starter-trance]
expect: {to-move: 1, seats: {0: {mana: 10, exhausted-books: [the-pursuit-of-power]}}}
---
name: Intensity gives a refresh and Research
covers: [intensity]
given:
  players: 3
  offers: {spell: [the-gift-of-fire]}
  seats:
    0:
      int: 1
      books: {the-pursuit-of-power: 3, starter-trance: 1}
      exhausted-books: [starter-trance]
      mana: 9
moves: [cast intensity, refresh starter-trance, learn the-gift-of-fire]
expect: {to-move: 1, seats: {0: {int: 0, mana: 8, exhausted-books: [the-pursuit-of-power]}}}
---
name: Pyre wounds up to two in one room
covers: [pyre]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, guilds-3: neutral, vault-2: neutral}}
    0: {books: {calvals-deadliest-magicks: 1}, mana: 9}
moves: [cast pyre, wound guilds-2, {offers: [wound guilds-3, done]}, done, choose gold]
expect:
  to-move: 1
  seats: {1: {ward: [neutral]}, 0: {mana: 7, exhausted-books: [calvals-deadliest-magicks]}}
---
name: Flamespout wounds and locks, and no Reaction returns the Mage there
covers: [flamespout]
given:
  players: 3
  seats:
    1: {cards: [shield-potion], placed: {guilds-2: neutral}}
    0: {books: {calvals-deadliest-magicks: 2}, mana: 9}
moves:
  - cast flamespout
  - wound guilds-2
  - react shield-potion
  - {refused: move ward-1-neutral guilds-3, reason: locked}
  - move ward-1-neutral vault-2
expect:
  to-move: 1
  locked: [guilds]
  seats: {0: {mana: 5, exhausted-books: [calvals-deadliest-magicks]}}
---
name: Volcano banishes one Mage of each foe
covers: [volcano]
given:
  players: 3
  seats:
    1: {placed: {guilds-2: neutral, guilds-3: neutral}}
    2: {placed: {vault-2: neutral}}
    0: {books: {calvals-deadliest-magicks: 3}, mana: 9}
moves: [cast volcano, banish guilds-2, {refused: banish guilds-3}, banish vault-2]
expect:
  to-move: 0
  seats:
    1: {office: [neutral]}
    2: {office: [neutral]}
    0: {mana: 7, exhausted-books: [calvals-deadliest-magicks]}
