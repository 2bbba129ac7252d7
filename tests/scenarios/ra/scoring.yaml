name: gods score 2 and gold 3
covers: [every-epoch, god, gold]
given:
  players: 2
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {god: 3}}
    1: {tiles: {gold: 2}}
expect: {sheet: {Gods: [6, 0], Gold: [0, 6]}}
---
name: players tied for most or fewest pharaohs each get the full amount
covers: [pharaoh]
given:
  players: 4
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {pharaoh: 3}}
    1: {tiles: {pharaoh: 2}}
    2: {tiles: {pharaoh: 2}}
    3: {tiles: {pharaoh: 3}}
expect: {sheet: {Pharaohs: [5, -2, -2, 5]}}
---
name: no pharaoh is a count like any other
given:
  players: 3
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {pharaoh: 4}}
    1: {tiles: {pharaoh: 1}}
    2: {tiles: {}}
expect: {sheet: {Pharaohs: [5, 0, -2]}}
---
name: equal pharaohs and dry Niles score nothing, and both are kept
given:
  players: 2
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {pharaoh: 2, nile: 4}}
    1: {tiles: {pharaoh: 2, flood: 2, art: 1}}
expect: {sheet: {Pharaohs: [0, 0], River: [0, 2], Civilization: [-5, 0]},
  seats: {0: {fame: 5, tiles: {pharaoh: 2, nile: 4}}, 1: {fame: 12, tiles: {pharaoh: 2}}}}
---
name: a flood lets every Nile score
covers: [nile, flood]
given:
  players: 2
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {nile: 4, flood: 1}}
    1: {tiles: {nile: 1, flood: 3}}
expect: {sheet: {River: [5, 4]}}
---
name: civilization scores by kinds
covers: [art, agriculture, religion, astronomy, writing]
given:
  players: 5
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {art: 1}}
    1: {tiles: {art: 1, agriculture: 1}}
    2: {tiles: {art: 1, agriculture: 1, religion: 1}}
    3: {tiles: {art: 1, agriculture: 1, religion: 1, astronomy: 1}}
    4: {tiles: {art: 1, agriculture: 1, religion: 1, astronomy: 1, writing: 1}}
expect: {sheet: {Civilization: [0, 0, 5, 10, 15]}}
---
name: duplicate civilization tiles add nothing
given:
  players: 3
  epoch: 1
  scoring: true
  seats:
    0: {tiles: {astronomy: 3, agriculture: 2, writing: 2}}
    1: {tiles: {art: 5}}
    2: {tiles: {}}
expect: {sheet: {Civilization: [5, 0, -5]}}
---
name: monuments score for variety and for sets
covers: [the-last-epoch]
given:
  players: 3
  epoch: 3
  scoring: true
  seats:
    0: {tiles: {pyramid: 4, temple: 3, fortress: 2, sphinx: 1}}
    1: {tiles: {obelisk: 5}}
    2: {tiles: {}}
expect: {sheet: {Monuments: [19, 16, 0]}}
---
name: up to five kinds of monument score 1 each
given:
  players: 5
  epoch: 3
  scoring: true
  seats:
    0: {tiles: {fortress: 1}}
    1: {tiles: {fortress: 1, obelisk: 1}}
    2: {tiles: {fortress: 1, obelisk: 1, palace: 1}}
    3: {tiles: {fortress: 1, obelisk: 1, palace: 1, pyramid: 1}}
    4: {tiles: {fortress: 1, obelisk: 1, palace: 1, pyramid: 1, sphinx: 1}}
expect: {sheet: {Monuments: [1, 2, 3, 4, 5]}}
---
name: six, seven and eight kinds of monument score 6, 10 and 15
covers: [fortress, obelisk, palace, pyramid, sphinx, statue, step-pyramid, temple]
given:
  players: 3
  epoch: 3
  scoring: true
  seats:
    0: {tiles: {fortress: 1, obelisk: 1, palace: 1, pyramid: 1, sphinx: 1, statue: 1}}
    1: {tiles: {fortress: 1, obelisk: 1, palace: 1, pyramid: 1, sphinx: 1, statue: 1, step-pyramid: 1}}
    2: {tiles: {fortress: 1, obelisk: 1, palace: 1, pyramid: 1, sphinx: 1, statue: 1, step-pyramid: 1, temple: 1}}
expect: {sheet: {Monuments: [6, 10, 15]}}
---
name: monuments and suns score nothing before the last epoch
given:
  players: 2
  epoch: 2
  scoring: true
  seats:
    0: {suns: [9, 8, 7, 6], tiles: {art: 1, pyramid: 5}}
    1: {suns: [5, 4, 3, 2], tiles: {art: 1}}
expect: {sheet: {Civilization: [0, 0]}, seats: {0: {fame: 10}, 1: {fame: 10}}}
---
name: suns count face up and face down, and the tied each get the full amount
given:
  players: 4
  epoch: 3
  scoring: true
  seats:
    0: {suns: [10, 6], spent: [1]}
    1: {suns: [], spent: [13, 9, 3]}
    2: {suns: [12, 7, 2]}
    3: {suns: [8], spent: [5, 4]}
expect: {sheet: {Suns: [-5, 5, 0, -5]}}
---
name: equal sun totals score nothing
given:
  players: 2
  epoch: 3
  scoring: true
  seats:
    0: {tiles: {}}
    1: {tiles: {}}
expect: {sheet: {Suns: [0, 0]}}
---
name: the floor at zero applies once, to the sum of the epoch
covers: [scoring]
given:
  players: 2
  epoch: 2
  scoring: true
  seats:
    0: {fame: 3, tiles: {gold: 1}}
    1: {tiles: {pharaoh: 1}}
expect: {sheet: {Pharaohs: [-2, 5], Gold: [3, 0]}, seats: {0: {fame: 0}}}
---
name: in the last epoch monuments and suns are part of the one sum
given:
  players: 2
  epoch: 3
  scoring: true
  seats:
    0: {fame: 0, suns: [5, 4, 3, 2], tiles: {pyramid: 5}}
    1: {fame: 0, suns: [9, 8, 7, 6]}
expect: {sheet: {Monuments: [16, 0], Suns: [-5, 5]}, scores: [6, 0]}
---
name: no debt is carried into the next epoch
given: {scoring: true, bag: [gold, art, ra, ra, ra, ra, ra, ra], seats: {0: {fame: 1}}}
moves: [{expect: {seats: {0: {fame: 0}}}}, draw, draw, draw, pass, bid sun-2,
        draw, pass, pass, draw, pass, pass, draw, pass, pass, draw, pass, pass, draw]
expect: {epoch: 3, seats: {0: {fame: 3}}}
