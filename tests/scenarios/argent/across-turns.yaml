name: each turn brings a new Fast Action
given: {seats: {0: {office: [purple, purple, neutral]}, 1: {office: [neutral]}}}
moves:
  - fast-place purple guilds-2
  - place neutral vault-2
  - place neutral vault-3
  - offered: [fast-place purple library-2]
---
name: a free Spell that is not cast is lost with the turn
given:
  seats:
    0: {cards: [mana-elixir], office: [neutral], books: {the-gift-of-fire: 1}}
    1: {office: [neutral], placed: {library-2: neutral}}
moves:
  - use mana-elixir
  - offered: [cast firebolt]
  - place neutral vault-2
  - place neutral vault-3
  - {refused: cast firebolt, reason: Mana}
---
name: an effect until the next turn lasts through every foe's turn, and no longer
given:
  players: 3
  seats:
    0: {mana: 1, books: {tome-of-protection: 1}}
    1: {office: [neutral]}
    2: {office: [neutral]}
moves:
  - cast spell-shield
  - place neutral vault-2
  - expect: {to-move: 2, lasting: [spell-shield]}
  - place neutral vault-3
expect: {to-move: 0, lasting: []}
---
name: a book stays exhausted for the round, and is ready in the next
given: {players: 3, seats: {0: {books: {starter-trance: 1}}}}
moves:
  - cast trance
  - ring bell-popularity
  - ring bell-resourcefulness
  - choose mana
  - {refused: cast trance, expect: {to-move: 0, round: 1}}
  - ring bell-initiative
  - {offered: [cast trance], expect: {to-move: 0, round: 2}}
---
name: a new round opens locked rooms, hangs up the bells and counts turns afresh
given:
  players: 3
  bell-tower: [bell-initiative]
  locked: [guilds]
  seats: {0: {turns: 39, office: [neutral]}}
moves: [ring bell-initiative, {offered: [place neutral guilds-2]}]
expect:
  round: 2
  locked: []
  bell-tower: [bell-initiative, bell-popularity, bell-resourcefulness]
  seats: {0: {bells: []}}
