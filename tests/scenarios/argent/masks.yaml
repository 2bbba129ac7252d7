name: Mask of Perception gives 1 Mana, and Research for each WIS gained
covers: [mask-perception]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {cards: [runestone], books: {the-gift-of-fire: 1}}}
  offers: {mask: [mask-perception]}
moves:
  - wear mask-perception
  - ring bell-initiative
  - ring bell-popularity
  - use runestone
  - choose wis
  - advance the-gift-of-fire
expect: {to-move: 0, seats: {0: {mana: 1, books: {the-gift-of-fire: 2}}}}
---
name: Mask of Learning gives 1 Mana, and Research for each INT gained
covers: [mask-learning]
given:
  players: 3
  options: {masks: 'on'}
  offers: {spell: [the-gift-of-fire], mask: [mask-learning]}
  seats: {0: {cards: [runestone]}}
moves:
  - wear mask-learning
  - ring bell-initiative
  - ring bell-popularity
  - use runestone
  - choose int
  - learn the-gift-of-fire
expect: {to-move: 0, seats: {0: {mana: 1, books: {the-gift-of-fire: 1}}}}
---
name: Mask of the Moon places a Temporary Mage when Errands end
covers: [mask-moon, T17]
given:
  players: 3
  options: {masks: 'on'}
  bell-tower: [bell-initiative]
  seats: {0: {ward: [neutral]}}
  offers: {mask: [mask-moon]}
moves: [wear mask-moon, ring bell-initiative, place temp-neutral guilds-2, choose gold]
expect: {to-move: 1, round: 2, seats: {0: {gold: 6, office: [neutral]}}}
---
name: Mask of Time buys a foe's Bell Tower card
covers: [mask-time, T16]
given:
  players: 3
  options: {masks: 'on'}
  bell-tower: [bell-popularity]
  seats: {1: {gold: 2, masks: [mask-time]}}
moves: [ring bell-popularity, {offers: [choose gold, pass]}, choose gold]
expect: {round: 2, seats: {0: {gold: 2, ip: 0}, 1: {gold: 0, ip: 1}}}
---
name: Mask of Celerity sells one more Action a turn, from the turn it is taken
covers: [mask-celerity]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {mana: 3, office: [neutral, neutral]}}
  offers: {mask: [mask-celerity]}
moves: [wear mask-celerity, use mask-celerity, place neutral guilds-2]
expect: {to-move: 1, seats: {0: {mana: 2, office: [neutral]}}}
---
name: Mask of Momentum triggers as often as it is paid for
covers: [mask-momentum, T14, faq-4]
given:
  players: 3
  options: {masks: 'on'}
  rooms: [guilds-b, library-a]
  seats: {0: {masks: [mask-momentum], office: [neutral, neutral, neutral, neutral]}}
moves:
  - place neutral guilds-2
  - choose mana
  - accept
  - place neutral guilds-3
  - choose mana
  - accept
  - place neutral library-3
expect: {to-move: 1, seats: {0: {mana: 1, office: [neutral]}}}
---
name: a Fast placement in an instant room triggers Momentum twice
covers: [mask-momentum]
given:
  players: 3
  options: {masks: 'on'}
  rooms: [guilds-b, library-a]
  seats: {0: {masks: [mask-momentum], office: [purple, neutral, neutral, neutral]}}
moves:
  - fast-place purple guilds-2
  - choose mana
  - accept
  - accept
  - place neutral library-2
  - place neutral library-3
  - place neutral library-4
expect: {to-move: 1, seats: {0: {mana: 0, office: []}}}
---
name: Mask of the Mirror returns a Secret Supporter, but no familiar
covers: [mask-mirror]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {discards: [juto, spirits], secrets: [alumis]}}
  offers: {mask: [mask-mirror]}
moves:
  - wear mask-mirror
  - choose recover
  - {not-offered: [recover juto]}
  - {offered: [recover spirits]}
  - recover alumis
expect: {to-move: 1, seats: {0: {cards: [alumis], secrets: []}}}
---
name: Mask of the Mirror refreshes a book
covers: [mask-mirror]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {books: {starter-trance: 1}, exhausted-books: [starter-trance]}}
  offers: {mask: [mask-mirror]}
moves: [wear mask-mirror, choose refresh, refresh starter-trance]
expect: {to-move: 1, seats: {0: {exhausted-books: []}}}
---
name: Mask of Theft keeps one of three Vault cards
covers: [mask-theft]
given:
  players: 3
  options: {masks: 'on'}
  decks: {vault: [spirits, runestone, spellblade]}
  offers: {mask: [mask-theft]}
moves: [wear mask-theft, take runestone]
expect:
  to-move: 1
  bottom: {vault: {0: spellblade, 1: spirits}}
  seats: {0: {cards: [runestone], discards: []}}
---
name: Mask of Greed gives 5 Gold, and nobody takes a second Mask
covers: [mask-greed, T11, faq-1]
given:
  players: 3
  options: {masks: 'on'}
  bell-tower: [bell-initiative, bell-popularity, bell-resourcefulness]
  offers: {mask: [mask-greed, mask-moon, mask-time, mask-charm]}
  seats: {0: {gold: 6}}
moves:
  - wear mask-greed
  - pass
  - {expect: {offer-sizes: {mask: 3}, seats: {0: {gold: 11}}}}
  - ring bell-initiative
  - ring bell-popularity
  - {refused: wear mask-moon}
  - ring bell-resourcefulness
  - choose mana
expect: {round: 2, offer-sizes: {mask: 4}, seats: {0: {masks: []}}}
---
name: Mask of Shadows may shadow a foe with its own placement
covers: [mask-shadows]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {office: [neutral], placed: {guilds-1: neutral}}, 1: {placed: {guilds-2: blue}}}
  offers: {mask: [mask-shadows]}
moves:
  - wear mask-shadows
  - {not-offered: [place neutral guilds-1-shadow, place neutral guilds-3-shadow]}
  - place neutral guilds-2-shadow
expect: {to-move: 1, seats: {0: {office: []}}}
---
name: Mask of Shadows applies to a placement by a card, and never to a move
covers: [mask-shadows, faq-3]
given:
  players: 3
  options: {masks: 'on'}
  seats:
    0:
      masks: [mask-shadows]
      office: [neutral]
      ward: [red]
      cards: [liquid-lightning, healing-drops]
    1: {placed: {guilds-2: neutral, guilds-3: neutral}}
moves:
  - use liquid-lightning
  - place neutral guilds-2-shadow
  - use healing-drops
  - {refused: move ward-0-red guilds-3-shadow}
---
name: Mask of Beguilement moves a foe aside before a placement
covers: [mask-beguilement, T15]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-beguilement], office: [neutral]}, 1: {placed: {guilds-2: neutral}}}
moves: [beguile guilds-2 guilds-3, {not-offered: [place neutral vault-2]}, place neutral guilds-2]
expect: {to-move: 1, seats: {0: {placed: [neutral guilds-2]}, 1: {placed: [neutral guilds-3]}}}
---
name: Mask of Beguilement needs an open slot in the room
covers: [mask-beguilement, T15]
given:
  players: 3
  options: {masks: 'on'}
  seats:
    0: {masks: [mask-beguilement], office: [neutral]}
    1: {placed: {guilds-1: neutral, guilds-2: neutral, guilds-3: neutral}}
moves: [{refused: beguile guilds-2 guilds-3}]
---
name: Mask of Power casts a Spell 1 Mana cheaper, and does not call grey
covers: [mask-power, T13]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {office: [grey], books: {the-gift-of-fire: 1}}, 1: {placed: {guilds-2: neutral}}}
  offers: {mask: [mask-power]}
moves: [wear mask-power, cast firebolt, wound guilds-2, choose gold]
expect: {to-move: 1, seats: {0: {mana: 0, exhausted-books: [the-gift-of-fire], office: [grey]}}}
---
name: Mask of Charm gives 1 IP, and 1 more for each player ahead after Resolution
covers: [mask-charm]
given:
  players: 3
  options: {masks: 'on'}
  bell-tower: [bell-initiative]
  seats: {1: {ip: 1}, 2: {placed: {catacombs-2: neutral}}}
  offers: {mask: [mask-charm]}
moves: [wear mask-charm, ring bell-initiative, collect]
expect: {to-move: 1, round: 2, seats: {0: {ip: 2}}}
---
name: Mask of Brilliance gives a token and Research to use it
covers: [mask-brilliance]
given:
  players: 3
  options: {masks: 'on'}
  offers: {spell: [the-gift-of-fire], mask: [mask-brilliance]}
moves: [wear mask-brilliance, choose int, learn the-gift-of-fire]
expect: {to-move: 1, seats: {0: {books: {the-gift-of-fire: 1}}}}
---
name: Mask of Grounding places without red's power, and stops banishing
covers: [mask-grounding, T22]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {mana: 1, office: [red]}, 1: {cards: [andros-duvalt], placed: {guilds-2: neutral}}}
  offers: {mask: [mask-grounding]}
moves:
  - wear mask-grounding
  - {not-offered: [strike red guilds-2]}
  - place red guilds-3
  - use andros-duvalt
  - {refused: banish guilds-3, reason: Grounding}
expect: {to-move: 1}
---
name: Mask of Wrath wounds a foe and takes the slot
covers: [mask-wrath]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {office: [neutral]}, 1: {placed: {guilds-2: blue}}}
  offers: {mask: [mask-wrath]}
moves: [wear mask-wrath, wound guilds-2, place neutral guilds-2, choose gold]
expect: {to-move: 1, seats: {0: {placed: [neutral guilds-2]}, 1: {ward: [blue]}}}
---
name: Mask of the Clockwork makes your own cards Fast, and nobody else's
covers: [mask-clockwork, faq-5]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-clockwork], cards: [mana-crystal, gilded-chalice]}, 1: {cards: [alumis]}}
moves:
  - fast-use mana-crystal
  - {refused: fast-use gilded-chalice}
  - use gilded-chalice
  - {refused: fast-use alumis}
expect: {seats: {0: {mana: 2, ip: 2}}}
---
name: Mask of Malephaise gives 2 Mana
covers: [mask-malephaise]
given: {players: 3, options: {masks: 'on'}, offers: {mask: [mask-malephaise]}}
moves: [wear mask-malephaise]
expect: {to-move: 1, seats: {0: {mana: 2}}}
---
name: Mask of Malephaise refreshes a book once a turn
covers: [mask-malephaise, T20]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {mana: 1, masks: [mask-malephaise, mask-celerity], books: {starter-trance: 1}}}
moves:
  - cast trance
  - {expect: {seats: {0: {mana: 3}}}}
  - accept
  - {expect: {seats: {0: {mana: 1}}}}
  - use mask-celerity
  - {expect: {seats: {0: {mana: 0}}}}
  - cast trance
expect: {to-move: 1, seats: {0: {mana: 2, exhausted-books: [starter-trance]}}}
---
name: Mask of Secrets gives 2 Marks, and one to a foe
covers: [mask-secrets]
given: {players: 3, options: {masks: 'on'}, offers: {mask: [mask-secrets]}}
moves: [wear mask-secrets, mark voter-3, mark voter-4, {refused: pass}, pick seat-2, mark voter-5]
expect: {to-move: 1, seats: {0: {marks: [3, 4]}, 2: {marks: [5]}}}
---
name: Mask of Recovery gives 2 Mana, and a Fast heal on later turns
covers: [mask-recovery]
given:
  players: 3
  options: {masks: 'on'}
  seats: {1: {ward: [neutral]}}
  offers: {mask: [mask-recovery]}
moves:
  - wear mask-recovery
  - ring bell-initiative
  - ring bell-popularity
  - use mask-recovery
  - move ward-1-neutral guilds-2
expect: {to-move: 0, seats: {0: {mana: 2}, 1: {placed: [neutral guilds-2]}}}
---
name: Mask of Mastery pays for one merit slot
covers: [mask-mastery, T21]
given:
  players: 3
  options: {masks: 'on'}
  phase: resolution
  seats: {0: {masks: [mask-mastery], placed: {library-1: neutral, library-2: neutral}}}
moves: [collect, pass]
expect: {round: 2, seats: {0: {wis: 1, int: 0, ip: 1, badges: 0, masks: []}}}
---
name: Mask of Demons wounds blue, and pays 1 Mana for it
covers: [mask-demons, T12]
given:
  players: 3
  options: {masks: 'on'}
  seats: {1: {placed: {guilds-2: blue}}}
  offers: {mask: [mask-demons]}
moves: [wear mask-demons, wound guilds-2, choose gold]
expect: {to-move: 1, seats: {0: {mana: 1}, 1: {gold: 2, ward: [blue]}}}
---
name: Mask of Demons pays nothing for a wound that is undone
covers: [mask-demons]
given:
  players: 3
  options: {masks: 'on'}
  seats: {1: {cards: [phase-steppers], placed: {guilds-2: neutral}}}
  offers: {mask: [mask-demons]}
moves: [wear mask-demons, wound guilds-2, react phase-steppers]
expect: {to-move: 1, seats: {0: {mana: 0}}}
---
name: Mask of Focus gives a Mark, then a choice
covers: [mask-focus]
given: {players: 3, options: {masks: 'on'}, offers: {mask: [mask-focus]}}
moves:
  - wear mask-focus
  - mark voter-3
  - {offers: [choose gold, choose mana, choose int, choose wis, choose research]}
  - choose gold
expect: {to-move: 1, seats: {0: {marks: [3], gold: 4}}}
---
name: Mask of Dominance banishes a room, and stops moves
covers: [mask-dominance]
given:
  players: 3
  options: {masks: 'on'}
  seats:
    0: {placed: {guilds-1: neutral, vault-2: neutral}}
    1: {cards: [yinsei-arlington], placed: {guilds-2: blue, guilds-3: green, library-3: neutral}}
  offers: {mask: [mask-dominance]}
moves:
  - wear mask-dominance
  - pick guilds
  - use yinsei-arlington
  - {refused: move vault-2 vault-3, reason: Dominance}
expect: {to-move: 1, seats: {0: {office: [neutral]}, 1: {office: [blue, green]}}}
---
name: Mystery Box replaces your Mask with the one drawn
covers: [mystery-box]
given:
  players: 3
  options: {masks: 'on'}
  decks: {mask: [mask-recovery]}
  seats: {0: {masks: [mask-moon], cards: [mystery-box]}}
moves: [use mystery-box, {offered: [discard mask-recovery]}, wear mask-recovery mask-moon]
expect:
  to-move: 1
  mask-discards: [mask-moon]
  seats: {0: {mana: 2, masks: [mask-recovery], exhausted-treasures: [mystery-box]}}
---
name: Dainty Gloves adds a second Mask
covers: [dainty-gloves, T18]
given:
  players: 3
  options: {masks: 'on'}
  decks: {mask: [mask-recovery]}
  seats: {0: {masks: [mask-celerity], cards: [dainty-gloves]}}
moves: [use dainty-gloves]
expect:
  to-move: 0
  seats: {0: {mana: 2, masks: [mask-celerity, mask-recovery], discards: [dainty-gloves]}}
---
name: Dainty Gloves need a Mask to be worn
covers: [dainty-gloves, T18]
given: {players: 3, options: {masks: 'on'}, seats: {0: {cards: [dainty-gloves]}}}
moves: [{refused: use dainty-gloves}]
---
name: Dream Champagne trades Masks, and both Instants resolve
covers: [dream-champagne, T19]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-charm], cards: [dream-champagne]}, 1: {masks: [mask-greed]}}
moves:
  - use dream-champagne
  - {offers: [trade mask-charm mask-greed]}
  - trade mask-charm mask-greed
  - {expect: {seats: {0: {gold: 5}, 1: {ip: 0}}}}
  - pass
expect:
  to-move: 0
  seats: {0: {masks: [mask-greed], discards: [dream-champagne]}, 1: {ip: 1, masks: [mask-charm]}}
---
name: Deep Mirror repeats your Mask's Instant
covers: [deep-mirror]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-malephaise], cards: [deep-mirror]}}
moves: [use deep-mirror]
expect: {to-move: 1, seats: {0: {mana: 2, exhausted-treasures: [deep-mirror]}}}
---
name: Planar Endorsement shadows your own Mage, and an instant room pays twice
covers: [planar-endorsement, faq-2]
given:
  players: 3
  options: {masks: 'on'}
  rooms: [guilds-b]
  seats: {0: {office: [neutral, red], cards: [planar-endorsement]}}
moves:
  - use planar-endorsement
  - place neutral guilds-2
  - place red guilds-2-shadow
  - choose gold
  - choose gold
expect:
  to-move: 1
  seats:
    0:
      gold: 8
      placed: [neutral guilds-2, red guilds-2-shadow]
      exhausted-treasures: [planar-endorsement]
---
name: Planar Endorsement cannot be used under a Mask
covers: [planar-endorsement]
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-moon], office: [neutral, neutral], cards: [planar-endorsement]}}
moves: [{refused: use planar-endorsement, reason: Mask}]
---
name: Lunar Fireworks wounds two in one room, blue but not green
covers: [lunar-fireworks]
given:
  players: 3
  options: {masks: 'on'}
  seats:
    1: {placed: {guilds-1: green, guilds-2: blue, guilds-3: neutral, vault-2: neutral}}
    0: {cards: [lunar-fireworks]}
moves:
  - use lunar-fireworks
  - {refused: wound guilds-1}
  - wound guilds-2
  - {refused: wound vault-2}
  - wound guilds-3
  - choose gold
  - choose gold
expect: {to-move: 0, seats: {1: {ward: [blue, neutral]}, 0: {discards: [lunar-fireworks]}}}
---
name: a Grounded player's Mages stay when that player's own Mask of Dominance empties their room
given:
  players: 3
  options: {masks: 'on'}
  decks: {mask: [mask-dominance]}
  seats:
    0: {masks: [mask-grounding], cards: [dainty-gloves], placed: {guilds-1: neutral}}
    1: {placed: {guilds-2: neutral}}
moves: [use dainty-gloves, pick guilds]
expect: {seats: {0: {placed: [neutral guilds-1]}, 1: {office: [neutral]}}}
---
name: Lunar Fireworks wounds up to two, so its user need not wound their own lone Mage
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {cards: [lunar-fireworks], placed: {guilds-1: neutral}}}
moves: [use lunar-fireworks, pass]
expect: {to-move: 0, seats: {0: {placed: [neutral guilds-1], discards: [lunar-fireworks]}}}
---
name: a Grounded player may still choose one of their own Mages to banish
given:
  players: 3
  options: {masks: 'on'}
  seats: {0: {masks: [mask-grounding], cards: [andros-duvalt], placed: {guilds-1: neutral}}}
moves: [use andros-duvalt, banish guilds-1]
expect: {seats: {0: {office: [neutral]}}}
