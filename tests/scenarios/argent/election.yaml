name: Most Influence counts IP
covers: [most-influence]
given: {players: 3, phase: election, seats: {0: {ip: 4}, 1: {ip: 5}, 2: {}}}
expect: {votes: {most-influence: 1}, counts: {most-influence: [4, 5, 0]}}
---
name: Most Supporters counts unused, used and secret ones
covers: [most-supporters]
given:
  players: 3
  phase: election
  seats:
    0: {cards: [alumis, salem-silver, spirits]}
    1: {cards: [jasper-haekel], discards: [juto], secrets: [wyvern]}
    2: {}
expect: {votes: {most-supporters: 1}, counts: {most-supporters: [2, 3, 0]}}
---
name: Second Most Influence goes to the loser of a tie for first
covers: [second-influence]
given:
  players: 3
  phase: election
  voters: [second-influence]
  seats: {0: {ip: 9}, 1: {ip: 9}, 2: {ip: 3}}
expect: {votes: {second-influence: 1}, counts: {second-influence: [9, 9, 3]}}
---
name: Second Most Supporters sets the leader aside
covers: [second-supporters]
given:
  players: 3
  phase: election
  voters: [second-supporters]
  seats: {0: {discards: [juto, wyvern]}, 1: {cards: [alumis]}, 2: {}}
expect: {votes: {second-supporters: 1}, counts: {second-supporters: [2, 1, 0]}}
---
name: Most Gold counts Gold held
covers: [most-gold]
given:
  players: 3
  phase: election
  voters: [most-gold]
  seats: {0: {gold: 3, mana: 9}, 1: {gold: 4}, 2: {}}
expect: {votes: {most-gold: 1}, counts: {most-gold: [3, 4, 0]}}
---
name: Most Mana counts Mana held
covers: [most-mana]
given:
  players: 3
  phase: election
  voters: [most-mana]
  seats: {0: {mana: 3, gold: 9}, 1: {mana: 4}, 2: {}}
expect: {votes: {most-mana: 1}, counts: {most-mana: [3, 4, 0]}}
---
name: Most Marks counts Marks placed
covers: [most-marks]
given:
  players: 3
  phase: election
  voters: [most-marks]
  seats: {0: {marks: [3]}, 1: {marks: [1, 2]}, 2: {}}
expect: {votes: {most-marks: 1}, counts: {most-marks: [1, 2, 0]}}
---
name: Most Intelligence counts INT on books, but not the starter
covers: [most-intelligence]
given:
  players: 3
  phase: election
  voters: [most-intelligence]
  seats:
    0: {int: 2, books: {starter-trance: 1}}
    1: {int: 1, books: {the-gift-of-fire: 3, tome-of-protection: 1}}
    2: {}
expect: {votes: {most-intelligence: 1}, counts: {most-intelligence: [2, 3, 0]}}
---
name: Most Wisdom counts WIS on books
covers: [most-wisdom]
given:
  players: 3
  phase: election
  voters: [most-wisdom]
  seats: {0: {wis: 2}, 1: {wis: 1, books: {the-gift-of-fire: 3, tome-of-protection: 1}}, 2: {}}
expect: {votes: {most-wisdom: 1}, counts: {most-wisdom: [2, 3, 0]}}
---
name: Most Research counts unlocked levels, but not the starter
covers: [most-research]
given:
  players: 3
  phase: election
  voters: [most-research]
  seats:
    0: {books: {starter-trance: 1, lightning-and-you: 3}}
    1: {books: {the-gift-of-fire: 3, tome-of-protection: 1}}
    2: {}
expect: {votes: {most-research: 1}, counts: {most-research: [3, 4, 0]}}
---
name: Most Treasures counts exhausted ones too
covers: [most-treasures]
given:
  players: 3
  phase: election
  voters: [most-treasures]
  seats:
    0: {cards: [spellblade, spirits]}
    1: {cards: [mana-crystal], exhausted-treasures: [gilded-chalice]}
    2: {}
expect: {votes: {most-treasures: 1}, counts: {most-treasures: [1, 2, 0]}}
---
name: Most Consumables counts used ones too
covers: [most-consumables]
given:
  players: 3
  phase: election
  voters: [most-consumables]
  seats:
    0: {cards: [spellblade, spirits]}
    1: {cards: [runestone], discards: [sealed-jar, juto]}
    2: {}
expect: {votes: {most-consumables: 1}, counts: {most-consumables: [1, 2, 0]}}
---
name: Most Diversity counts departments of Supporters and of books apart
covers: [most-diversity]
given:
  players: 3
  phase: election
  voters: [most-diversity]
  seats:
    0: {cards: [alumis, jasper-haekel], books: {starter-bless: 1}}
    1: {discards: [salamander, juto], books: {the-gift-of-fire: 3}}
    2: {}
expect: {votes: {most-diversity: 1}, counts: {most-diversity: [1, 3, 0]}}
---
name: the Voter of sorcery counts levels and Supporters
covers: [most-sorcery]
given:
  players: 3
  phase: election
  voters: [most-sorcery]
  seats:
    0: {cards: [alumis], office: [red, green, purple, blue]}
    1: {books: {the-gift-of-fire: 2}, secrets: [salamander]}
    2: {}
expect: {votes: {most-sorcery: 1}, counts: {most-sorcery: [0, 3, 0]}}
---
name: the Voter of natural-magick counts levels and Supporters
covers: [most-natural-magick]
given:
  players: 3
  phase: election
  voters: [most-natural-magick]
  seats:
    0: {cards: [alumis], office: [red, green, purple, blue]}
    1: {books: {lightning-and-you: 2}, secrets: [wyvern]}
    2: {}
expect: {votes: {most-natural-magick: 1}, counts: {most-natural-magick: [0, 3, 0]}}
---
name: the Voter of planar-studies counts levels and Supporters
covers: [most-planar-studies]
given:
  players: 3
  phase: election
  voters: [most-planar-studies]
  seats:
    0: {cards: [alumis], office: [red, green, purple, blue]}
    1: {books: {temporal-calculus: 2}, secrets: [wandering-calculus]}
    2: {}
expect: {votes: {most-planar-studies: 1}, counts: {most-planar-studies: [0, 3, 0]}}
---
name: the Voter of divinity counts levels and Supporters
covers: [most-divinity]
given:
  players: 3
  phase: election
  voters: [most-divinity]
  seats:
    0: {cards: [alumis], office: [red, green, purple, blue]}
    1: {books: {tome-of-protection: 2}, secrets: [juto]}
    2: {}
expect: {votes: {most-divinity: 1}, counts: {most-divinity: [0, 3, 0]}}
---
name: Most Mysticism counts levels, used and secret Supporters
covers: [most-mysticism, T10]
given:
  players: 3
  phase: election
  voters: [most-mysticism]
  seats:
    0: {books: {tenets-of-dominance: 3, starter-trance: 1}, discards: [alumis], secrets: [borneo]}
    1: {}
    2: {}
expect: {votes: {most-mysticism: 0}, counts: {most-mysticism: [5, 0, 0]}}
---
name: a tie goes to the only player who marked the Voter
covers: [most-gold, T9]
given:
  players: 3
  phase: election
  voters: [most-gold]
  seats: {0: {gold: 5, ip: 20}, 1: {gold: 5, ip: 9, marks: [3]}, 2: {}}
expect: {votes: {most-gold: 1}, counts: {most-gold: [5, 5, 0]}}
---
name: a tie between players who both marked the Voter goes by IP
covers: [most-gold, T9]
given:
  players: 3
  phase: election
  voters: [most-gold]
  seats: {0: {gold: 5, ip: 20, marks: [3]}, 1: {gold: 5, ip: 9, marks: [3]}, 2: {}}
expect: {votes: {most-gold: 0}, counts: {most-gold: [5, 5, 0]}}
---
name: a tie between players who did not mark the Voter goes by IP
covers: [most-gold, T9]
given:
  players: 3
  phase: election
  voters: [most-gold]
  seats: {0: {gold: 5, ip: 20}, 1: {gold: 5, ip: 9}, 2: {marks: [3]}}
expect: {votes: {most-gold: 0}, counts: {most-gold: [5, 5, 0]}}
---
name: a Voter abstains if the best score is 0
covers: [most-gold]
given: {players: 3, phase: election, voters: [most-gold], seats: {0: {marks: [3]}, 1: {}, 2: {}}}
expect: {votes: {most-gold: null}, counts: {most-gold: [0, 0, 0]}}
---
name: equal votes and equal IP go to the player who reached that IP first
given: {players: 3, phase: election, seniority: [2, 1, 0]}
expect: {scores: [0, 0, 0], winners: [2]}
