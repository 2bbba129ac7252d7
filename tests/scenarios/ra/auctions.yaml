name: bidding goes once round from the Ra player's left
covers: [auctions]
given: {players: 4, turn: 2, lot: [gold]}
moves:
  - invoke
  - {expect: {to-move: 3}}
  - bid sun-5
  - {expect: {to-move: 0}}
  - bid sun-6
  - {expect: {to-move: 1}}
  - bid sun-7
  - {expect: {to-move: 2}}
  - bid sun-8
expect:
  auction: null
  centre-sun: 8
  to-move: 3
  seats:
    0: {suns: [13, 6, 2], tiles: {}}
    1: {suns: [12, 7, 3], tiles: {}}
    2: {suns: [11, 4], spent: [1], tiles: {gold: 1}}
    3: {suns: [10, 9, 5], tiles: {}}
---
name: a bid is one of your own face-up suns above the standing bid
covers: [bidding]
given: {lot: [gold], seats: {0: {suns: [9, 6, 2], spent: [5], tiles: {god: 1}}}}
moves:
  - invoke
  - bid sun-4
  - {offers: [bid sun-9, bid sun-6, pass]}
  - {refused: bid sun-2, rule: bidding, reason: Your 2 does not beat}
  - {refused: bid sun-5, rule: winning-a-lot, reason: face down}
  - {refused: bid sun-8, rule: bidding, reason: not yours}
  - {refused: god gold, rule: playing-gods, reason: during an auction}
  - {refused: draw, rule: auctions, reason: bid above 4}
---
name: the centre sun sets no minimum
given: {centre-sun: 9, seats: {0: {suns: [6, 5, 2, 1]}}}
moves: [invoke, pass, bid sun-1]
expect: {centre-sun: 1, seats: {0: {suns: [6, 5, 2], spent: [9]}}}
---
name: suns are not added together and a player who cannot beat the bid passes
given: {lot: [gold], seats: {0: {suns: [6, 5, 2], spent: [9]}}}
moves: [invoke, bid sun-7]
expect: {auction: null, seats: {1: {tiles: {gold: 1}}}}
---
name: who invokes Ra by choice must bid if nobody else does
covers: [who-may-pass]
given: {players: 3, lot: [nile, art, gold]}
moves:
  - invoke
  - pass
  - pass
  - {refused: pass, rule: who-may-pass, reason: you must bid}
  - {offers: [bid sun-13, bid sun-8, bid sun-5, bid sun-2]}
---
name: a lot of seven still obliges the caller to bid
given: {lot: [nile, nile, nile, nile, art, art, art]}
moves: [invoke, pass, {not-offered: [pass]}]
---
name: the caller may pass once another has bid and an empty lot only swaps suns
covers: [winning-a-lot]
given: {players: 3}
moves: [invoke, bid sun-3, pass, pass]
expect: {centre-sun: 3, to-move: 1, seats: {1: {suns: [12, 9, 6], spent: [1], tiles: {}}}}
---
name: the lot stays when all pass on a drawn Ra
given: {players: 4, turn: 1, ra-track: 2, lot: [nile, art, gold, god, temple], bag: [ra]}
moves: [draw, pass, pass, pass, pass]
expect:
  lot: [nile, art, gold, god, temple]
  ra-track: 3
  centre-sun: 1
  to-move: 2
  seats: {0: {spent: []}, 1: {spent: []}, 2: {spent: []}, 3: {spent: []}}
---
name: a full lot can be won and every tile is taken
given: {lot: [nile, nile, flood, god, art, gold, pharaoh, temple]}
moves: [invoke, {expect: {auction: full}}, pass, bid sun-2]
expect:
  lot: []
  seats: {0: {tiles: {nile: 2, flood: 1, god: 1, art: 1, gold: 1, pharaoh: 1, temple: 1}}}
---
name: the turn passes left of the Ra player whoever won
given: {players: 4, lot: [gold]}
moves: [invoke, pass, bid sun-4, pass, pass]
expect: {to-move: 1, seats: {2: {tiles: {gold: 1}}}}
---
name: a player who has just spent their last sun is skipped
given: {players: 3, lot: [gold], seats: {1: {suns: [3], spent: [12, 9, 6]}}}
moves: [invoke, bid sun-3, pass, pass]
expect: {to-move: 2}
---
name: a player with no face-up sun does not speak
given: {players: 3, seats: {1: {suns: [], spent: [12, 9, 6, 3]}}}
moves: [invoke]
expect: {to-move: 2}
