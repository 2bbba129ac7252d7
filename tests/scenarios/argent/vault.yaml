name: Ancient Armor moves a wounded Mage to any slot, with no bonus
covers: [ancient-armor]
given:
  players: 3
  seats: {0: {cards: [letum-conspicere]}, 1: {placed: {guilds-2: neutral}, cards: [ancient-armor]}}
moves: [use letum-conspicere, wound guilds-2, react ancient-armor, move ward-1-neutral vault-2]
expect:
  to-move: 0
  seats: {1: {placed: [neutral vault-2], gold: 0, exhausted-treasures: [ancient-armor]}}
---
name: The Arcane Eye gives a Mark
covers: [the-arcane-eye]
given: {players: 3, seats: {0: {cards: [the-arcane-eye]}}}
moves: [use the-arcane-eye, mark voter-3]
expect: {to-move: 1, seats: {0: {marks: [3], exhausted-treasures: [the-arcane-eye]}}}
---
name: Endless Coin Purse gives 1 Gold and a Buy
covers: [endless-coin-purse]
given:
  players: 3
  offers: {vault: [spirits, runestone]}
  seats: {0: {cards: [endless-coin-purse]}}
moves: [use endless-coin-purse, {refused: buy runestone, reason: 4 Gold}, buy spirits]
expect:
  to-move: 1
  seats: {0: {gold: 0, cards: [spirits], exhausted-treasures: [endless-coin-purse]}}
---
name: Gilded Chalice gives 2 IP
covers: [gilded-chalice]
given: {players: 3, seats: {0: {cards: [gilded-chalice]}}}
moves: [use gilded-chalice]
expect: {to-move: 1, seats: {0: {ip: 2, exhausted-treasures: [gilded-chalice]}}}
---
name: Invisibility Cloak shadows the slot in place of a banishment
covers: [invisibility-cloak]
given:
  players: 3
  seats:
    0: {cards: [andros-duvalt]}
    1: {placed: {guilds-2: neutral}, cards: [invisibility-cloak]}
moves: [use andros-duvalt, banish guilds-2, react invisibility-cloak]
expect: {seats: {1: {placed: [neutral guilds-2-shadow], exhausted-treasures: [invisibility-cloak]}}}
---
name: a Mage cannot escape to a shadow that is taken
covers: [invisibility-cloak]
given:
  players: 3
  seats:
    0: {cards: [andros-duvalt], placed: {guilds-2-shadow: neutral}}
    1: {cards: [invisibility-cloak], placed: {guilds-2: neutral}}
moves: [use andros-duvalt, banish guilds-2]
expect: {to-move: 0, seats: {1: {office: [neutral], cards: [invisibility-cloak]}}}
---
name: Mana Crystal gives 2 Mana
covers: [mana-crystal]
given: {players: 3, seats: {0: {cards: [mana-crystal]}}}
moves: [use mana-crystal]
expect: {to-move: 1, seats: {0: {mana: 2, exhausted-treasures: [mana-crystal]}}}
---
name: Mystic Amulet moves a shadowed Mage to any slot
covers: [mystic-amulet]
given:
  players: 3
  seats:
    0: {office: [neutral], cards: [rennel-pedrigor]}
    1: {placed: {guilds-2: neutral}, cards: [mystic-amulet]}
moves:
  - use rennel-pedrigor
  - place neutral guilds-2-shadow
  - react mystic-amulet
  - move guilds-2 vault-2
expect:
  seats:
    0: {placed: [neutral guilds-2-shadow]}
    1: {placed: [neutral vault-2], exhausted-treasures: [mystic-amulet]}
---
name: Spellblade wounds and takes the slot
covers: [spellblade]
given:
  players: 3
  seats: {0: {office: [neutral], cards: [spellblade]}, 1: {placed: {guilds-2: blue}}}
moves: [use spellblade, wound guilds-2, place neutral guilds-2, choose gold]
expect:
  to-move: 1
  seats: {0: {placed: [neutral guilds-2], exhausted-treasures: [spellblade]}, 1: {ward: [blue]}}
---
name: Auric Catalyst waives a price that you could not pay
covers: [auric-catalyst]
given:
  players: 3
  offers: {vault: [runestone]}
  seats: {0: {cards: [auric-catalyst, endless-coin-purse]}}
moves:
  - use endless-coin-purse
  - buy runestone
  - {offers: [react auric-catalyst]}
  - react auric-catalyst
expect: {seats: {0: {gold: 1, cards: [runestone], discards: [auric-catalyst]}}}
---
name: Auric Catalyst does not waive an exchange
covers: [auric-catalyst]
given: {players: 3, seats: {0: {gold: 3, cards: [auric-catalyst, arec-russel-zane]}}}
moves: [use arec-russel-zane, pay 1]
expect: {to-move: 1, seats: {0: {gold: 0, cards: [auric-catalyst]}}}
---
name: Bottled Memories refreshes a book
covers: [bottled-memories]
given:
  players: 3
  seats:
    0: {books: {starter-trance: 1}, exhausted-books: [starter-trance], cards: [bottled-memories]}
moves: [use bottled-memories, refresh starter-trance]
expect: {to-move: 0, seats: {0: {exhausted-books: [], discards: [bottled-memories]}}}
---
name: Bottled Rage wounds and takes the slot
covers: [bottled-rage]
given:
  players: 3
  seats: {0: {office: [neutral], cards: [bottled-rage]}, 1: {placed: {guilds-2: neutral}}}
moves: [use bottled-rage, wound guilds-2, place neutral guilds-2, choose gold]
expect:
  to-move: 1
  seats: {0: {placed: [neutral guilds-2], discards: [bottled-rage]}, 1: {ward: [neutral]}}
---
name: The Contract gives 3 Research in one department
covers: [the-contract]
given:
  players: 3
  offers: {spell: [the-gift-of-fire, tome-of-protection]}
  seats: {0: {int: 2, wis: 2, cards: [the-contract]}}
moves:
  - use the-contract
  - learn the-gift-of-fire
  - {refused: learn tome-of-protection}
  - advance the-gift-of-fire
  - advance the-gift-of-fire
expect: {to-move: 0, seats: {0: {books: {the-gift-of-fire: 3}, discards: [the-contract]}}}
---
name: Force Gloves banishes for 2 Mana each
covers: [force-gloves]
given:
  players: 3
  seats:
    0: {mana: 5, cards: [force-gloves]}
    1: {placed: {guilds-1: neutral, guilds-2: neutral, vault-2: neutral}}
moves: [use force-gloves, banish guilds-2, banish vault-2]
expect:
  to-move: 1
  seats: {0: {mana: 1, discards: [force-gloves]}, 1: {office: [neutral, neutral]}}
---
name: Healing Drops heals to a slot
covers: [healing-drops]
given: {players: 3, seats: {0: {ward: [neutral], cards: [healing-drops]}}}
moves: [use healing-drops, move ward-0-neutral guilds-2]
expect: {to-move: 1, seats: {0: {placed: [neutral guilds-2], discards: [healing-drops]}}}
---
name: Liquid Lightning places a Mage
covers: [liquid-lightning]
given: {players: 3, seats: {0: {office: [neutral], cards: [liquid-lightning]}}}
moves: [use liquid-lightning, place neutral guilds-2]
expect: {to-move: 0, seats: {0: {placed: [neutral guilds-2], discards: [liquid-lightning]}}}
---
name: Malefic Torch wounds for 2 Mana each, with one Reaction window
covers: [malefic-torch]
given:
  players: 3
  seats:
    0: {mana: 5, cards: [malefic-torch]}
    1: {cards: [phase-steppers, shield-potion], placed: {guilds-2: neutral, vault-2: neutral}}
moves: [use malefic-torch, wound guilds-2, wound vault-2, pass, choose gold, choose gold]
expect:
  to-move: 1
  seats: {0: {mana: 1, discards: [malefic-torch]}, 1: {ward: [neutral, neutral]}}
---
name: Mana Elixir makes the next Spell free
covers: [mana-elixir]
given:
  players: 3
  decks: {supporter: [alumis]}
  seats: {0: {books: {tenets-of-dominance: 3}, cards: [mana-elixir]}}
moves: [use mana-elixir, cast shadow-puppet]
expect: {to-move: 1, seats: {0: {mana: 0, secrets: [alumis], discards: [mana-elixir]}}}
---
name: Mystic Lantern keeps one of three Supporters in secret
covers: [mystic-lantern]
given:
  players: 3
  decks: {supporter: [alumis, juto, wyvern]}
  seats: {0: {cards: [mystic-lantern]}}
moves: [use mystic-lantern, take juto]
expect: {to-move: 0, seats: {0: {secrets: [juto], discards: [mystic-lantern]}}}
---
name: Phase Steppers shadows the slot that Spellblade takes, and both are paid
covers: [phase-steppers, T6]
given:
  players: 3
  bell-tower: [bell-initiative]
  seats:
    0: {office: [neutral], cards: [spellblade]}
    1: {placed: {guilds-2: neutral}, cards: [phase-steppers]}
moves:
  - use spellblade
  - wound guilds-2
  - place neutral guilds-2
  - react phase-steppers
  - expect:
      seats: {0: {placed: [neutral guilds-2]}, 1: {placed: [neutral guilds-2-shadow], gold: 0}}
  - ring bell-initiative
  - choose gold
  - choose mana
expect: {seats: {0: {gold: 6}, 1: {mana: 3, discards: [phase-steppers]}}}
---
name: Runestone gives INT or WIS
covers: [runestone]
given: {players: 3, seats: {0: {cards: [runestone]}}}
moves: [use runestone, {offers: [choose int, choose wis]}, choose wis]
expect: {to-move: 0, seats: {0: {wis: 1, discards: [runestone]}}}
---
name: Sealed Jar gives 7 Gold or a Vault card
covers: [sealed-jar]
given: {players: 3, seats: {0: {cards: [sealed-jar]}}}
moves: [use sealed-jar, {offers: [choose gold, choose vault]}, choose gold]
expect: {to-move: 0, seats: {0: {gold: 7, discards: [sealed-jar]}}}
---
name: Sealed Scroll teaches an unclaimed Legendary book for an INT
covers: [sealed-scroll]
given:
  players: 3
  seats: {0: {int: 1, cards: [sealed-scroll]}, 1: {books: {moste-holie-litanies: 1}}}
moves:
  - use sealed-scroll
  - {not-offered: [learn moste-holie-litanies]}
  - learn calvals-deadliest-magicks
expect:
  to-move: 0
  seats: {0: {int: 0, books: {calvals-deadliest-magicks: 1}, discards: [sealed-scroll]}}
---
name: Shadow Potion shadows a foe or an empty slot, but not your own
covers: [shadow-potion]
given:
  players: 3
  seats:
    0: {office: [neutral], placed: {guilds-1: neutral}, cards: [shadow-potion]}
    1: {placed: {guilds-2: neutral}}
moves:
  - use shadow-potion
  - {refused: place neutral guilds-1-shadow}
  - {offered: [place neutral guilds-2-shadow]}
  - place neutral guilds-3-shadow
expect: {to-move: 1, seats: {0: {office: [], discards: [shadow-potion]}}}
---
name: Shield Potion puts a banished Mage in any slot
covers: [shield-potion]
given:
  players: 3
  seats: {0: {cards: [andros-duvalt]}, 1: {placed: {guilds-2: neutral}, cards: [shield-potion]}}
moves: [use andros-duvalt, banish guilds-2, react shield-potion, move neutral guilds-2]
expect: {seats: {1: {placed: [neutral guilds-2], discards: [shield-potion]}}}
---
name: Spirits gives a Mark
covers: [spirits]
given: {players: 3, seats: {0: {cards: [spirits]}}}
moves: [use spirits, mark voter-3]
expect: {to-move: 0, seats: {0: {marks: [3], discards: [spirits]}}}
---
name: Unbreakable Box draws three cards for 6 Mana
covers: [unbreakable-box]
given:
  players: 3
  decks: {vault: [spirits, runestone, spellblade]}
  seats: {0: {mana: 7, cards: [unbreakable-box]}}
moves: [use unbreakable-box]
expect:
  to-move: 1
  seats: {0: {mana: 1, cards: [runestone, spellblade, spirits], discards: [unbreakable-box]}}
