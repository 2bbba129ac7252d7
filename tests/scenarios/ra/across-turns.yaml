name: a won sun lies face down through later auctions, and the paid sun is the next prize
given: {seats: {0: {suns: [9, 2]}, 1: {suns: [8, 3]}}, centre-sun: 7}
moves:
  - invoke
  - pass
  - bid sun-2
  - invoke
  - {offers: [bid sun-9, pass], expect: {centre-sun: 2}}
  - bid sun-9
expect: {centre-sun: 9, seats: {0: {suns: [], spent: [7, 2]}}}
---
name: an auction owes nothing to the bids of the one before
given: {seats: {0: {suns: [9, 2]}, 1: {suns: [8, 3]}}}
moves: [invoke, bid sun-8, bid sun-9, invoke, {offers: [bid sun-2, pass]}]
---
name: the Ra track outlasts an auction that is won
given: {ra-track: 2, bag: [ra], seats: {0: {suns: [9, 2]}, 1: {suns: [8, 3]}}}
moves: [draw, pass, bid sun-2]
expect: {ra-track: 3, auction: null}
---
name: the next epoch draws on from the same bag, and what was boxed stays out
given: {ra-track: 5, lot: [gold], bag: [ra, temple, nile, art]}
moves: [draw, draw, draw, draw]
expect: {epoch: 2, lot: [temple, nile, art], box: {ra: 6, gold: 1}}
---
name: kept tiles score again in the next epoch, and the others do not
given:
  scoring: true
  bag: [ra, ra, ra, ra, ra, ra]
  seats: {0: {fame: 20, tiles: {pharaoh: 1, gold: 1, nile: 2, flood: 1}}, 1: {fame: 20}}
moves:
  - expect: {epoch: 2, seats: {0: {fame: 26}, 1: {fame: 13}}}
  - draw
  - pass
  - pass
  - draw
  - pass
  - pass
  - draw
  - pass
  - pass
  - draw
  - pass
  - pass
  - draw
  - pass
  - pass
  - draw
expect: {epoch: 3, seats: {0: {fame: 26}, 1: {fame: 6}}}
