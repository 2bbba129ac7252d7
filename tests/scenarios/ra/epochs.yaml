name: the last Ra ends the epoch with no auction and the highest sun starts the next
covers: [end-of-an-epoch]
given:
  players: 3
  ra-track: 7
  lot: [nile, nile, art, gold, god, temple]
  bag: [ra]
  seats: {0: {suns: [11, 10, 7, 4]}, 2: {suns: [8, 5, 2], spent: [13]}}
moves: [draw]
expect:
  epoch: 2
  scorings: 1
  auction: null
  lot: []
  ra-track: 0
  to-move: 2
  box: {ra: 8, nile: 2, art: 1, gold: 1, god: 1, temple: 1}
  seats: {0: {fame: 5, tiles: {}}, 2: {fame: 5, suns: [13, 8, 5, 2], spent: []}}
---
name: 2 players end the epoch on Ra tile 6 and no sooner
given: {players: 2, ra-track: 4, bag: [ra, ra]}
moves: [draw, {expect: {epoch: 1, auction: drawn}}, pass, pass, draw]
expect: {epoch: 2}
---
name: 3 players end the epoch on Ra tile 8 and no sooner
given: {players: 3, ra-track: 6, bag: [ra, ra]}
moves: [draw, {expect: {epoch: 1, auction: drawn}}, pass, pass, pass, draw]
expect: {epoch: 2}
---
name: 4 players end the epoch on Ra tile 9 and no sooner
given: {players: 4, ra-track: 7, bag: [ra, ra]}
moves: [draw, {expect: {epoch: 1, auction: drawn}}, pass, pass, pass, pass, draw]
expect: {epoch: 2}
---
name: 5 players end the epoch on Ra tile 10 and no sooner
given: {players: 5, ra-track: 8, bag: [ra, ra]}
moves: [draw, {expect: {epoch: 1, auction: drawn}}, pass, pass, pass, pass, pass, draw]
expect: {epoch: 2}
---
name: the last sun ends the epoch and the centre sun belongs to nobody
given:
  lot: [art]
  ra-track: 2
  seats: {0: {suns: [9], spent: [6, 5, 2]}, 1: {suns: [], spent: [8, 7, 4, 3], tiles: {gold: 1}}}
moves: [invoke, bid sun-9]
expect:
  epoch: 2
  ra-track: 0
  centre-sun: 9
  to-move: 1
  seats: {0: {fame: 10, suns: [6, 5, 2, 1]}, 1: {fame: 8, suns: [8, 7, 4, 3]}}
---
name: only pharaohs, Niles and monuments outlast the epoch
given:
  scoring: true
  seats:
    0:
      tiles: {god: 1, gold: 1, flood: 1, art: 1, agriculture: 1, religion: 1, astronomy: 1, writing: 1}
    1:
      tiles: &kept
        {pharaoh: 2, nile: 3, fortress: 1, obelisk: 1, palace: 1, pyramid: 1, sphinx: 1, statue: 1,
         step-pyramid: 1, temple: 1}
expect: {seats: {0: {tiles: {}}, 1: {tiles: *kept}}}
---
name: the last auction's disaster is settled before the game is scored once
given:
  epoch: 3
  lot: [earthquake]
  seats:
    0: {suns: [2], spent: [9, 6, 5], tiles: {pyramid: 3, temple: 1}}
    1: {suns: [], spent: [8, 7, 4, 3]}
moves:
  - invoke
  - bid sun-2
  - {expect: {scorings: 0, to-move: 0}}
  - discard temple
expect: {scorings: 1, to-move: null, sheet: {Monuments: [1, 0]}}
---
name: a tie goes to the highest single sun among the tied
covers: [end-of-the-game]
# Each loses 5 for no civilization. The sun totals 15, 30, 25 and 18 give -5, +5, 0 and 0.
given:
  players: 4
  epoch: 3
  scoring: true
  centre-sun: 3
  seats:
    0: {fame: 51, suns: [2, 1], spent: [12]}
    1: {fame: 41, suns: [11, 10, 9]}
    2: {fame: 30, suns: [13, 8, 4]}
    3: {fame: 30, suns: [7, 6, 5]}
expect: {scores: [41, 41, 25, 25], winners: [0], places: [1, 2, 3, 4]}
---
name: fame counts before suns
given: {epoch: 3, scoring: true, seats: {1: {fame: 11}}}
expect: {scores: [5, 6], winners: [1], to-move: null}
