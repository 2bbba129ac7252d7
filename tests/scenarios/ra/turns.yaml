name: a turn is one action and cannot be passed
covers: [a-turn]
given: {players: 3}
moves:
  - {offers: [draw, invoke]}
  - {refused: pass, rule: a-turn, reason: draw a tile or invoke Ra}
  - {refused: bid sun-2, rule: invoking-ra}
  - {refused: discard nile, rule: disasters}
---
name: drawn tiles fill the track from the left and turns go clockwise
covers: [drawing-a-tile]
given: {players: 3, turn: 1, bag: [nile, gold, temple]}
moves: [draw, {expect: {to-move: 2}}, draw, {expect: {to-move: 0}}, draw]
expect: {to-move: 1, auction: null, spaces: [nile, gold, temple, "", "", "", "", ""]}
---
name: a disaster does nothing while it lies in the lot
given: {bag: [funeral], seats: {0: {tiles: {pharaoh: 2}}, 1: {tiles: {pharaoh: 1}}}}
moves: [draw]
expect: {lot: [funeral], seats: {0: {tiles: {pharaoh: 2}}, 1: {tiles: {pharaoh: 1}}}}
---
name: a drawn Ra starts an auction even for an empty lot
covers: [ra]
given: {players: 3, bag: [ra]}
moves: [draw]
expect: {ra-track: 1, auction: drawn, lot: [], to-move: 1}
---
name: the eighth tile starts no auction and a god need not be played
given:
  players: 3
  lot: [nile, nile, nile, nile, art, art, funeral]
  bag: [gold]
  seats: {1: {tiles: {god: 1, pharaoh: 2}}}
moves:
  - draw
  - {expect: {auction: null, to-move: 1}}
  - {offers: [invoke, god nile, god art, god funeral, god gold]}
  - {refused: draw, rule: drawing-a-tile, reason: All 8 spaces}
  - invoke
  - pass
  - pass
  - pass
expect:
  to-move: 2
  lot: []
  centre-sun: 1
  box: {nile: 4, art: 2, funeral: 1, gold: 1}
  seats: {1: {tiles: {god: 1, pharaoh: 2}, suns: [12, 9, 6, 3]}}
---
name: with a full lot and no god Ra must be invoked
given: {lot: [nile, nile, nile, nile, art, art, art, art]}
moves:
  - {offers: [invoke]}
---
name: invoking Ra adds nothing to the Ra track
covers: [invoking-ra]
given: {ra-track: 5}
moves: [invoke]
expect: {ra-track: 5, auction: voluntary, epoch: 1, to-move: 1}
---
name: the last player with a sun plays alone and the others cannot use their gods
given:
  players: 3
  turn: 2
  bag: [nile, ra]
  seats:
    0: {suns: [], spent: [13, 8, 5, 2], tiles: {god: 1}}
    1: {suns: [], spent: [12, 9, 6, 3]}
    2: {suns: [4], spent: [11, 10, 7]}
moves:
  - draw
  - {expect: {to-move: 2}}
  - draw
  - {offers: [bid sun-4, pass], expect: {to-move: 2}}
  - pass
expect: {to-move: 2, lot: [nile], seats: {0: {tiles: {god: 1}}}}
---
name: the last player with a sun must bid after invoking Ra by choice
given: {lot: [nile], seats: {1: {suns: [], spent: [8, 7, 4, 3]}}}
moves:
  - invoke
  - {offers: [bid sun-9, bid sun-6, bid sun-5, bid sun-2]}
---
name: the last player with a sun may pass on a full lot
given:
  lot: [nile, nile, nile, nile, art, art, art, art]
  seats: {1: {suns: [], spent: [8, 7, 4, 3]}}
moves: [invoke, pass]
expect: {to-move: 0, lot: [], seats: {0: {suns: [9, 6, 5, 2], tiles: {}}}}
---
name: two gods take two tiles in one turn and the gaps fill from the left
covers: [playing-gods, god]
given: {lot: [god, gold, pharaoh, nile], bag: [art], seats: {0: {tiles: {god: 2}}}}
moves:
  - {refused: god god, rule: playing-gods, reason: cannot take another god}
  - god gold
  - {offers: [god pharaoh, god nile, done]}
  - {refused: draw, rule: playing-gods, reason: whole turn}
  - god pharaoh
  - {expect: {to-move: 1, lot: [god, nile], auction: null}}
  - draw
expect:
  spaces: [god, art, "", nile, "", "", "", ""]
  box: {god: 2}
  seats: {0: {tiles: {god: 0, gold: 1, pharaoh: 1}, suns: [9, 6, 5, 2]}}
---
name: a second god may be kept
given: {lot: [gold, nile], seats: {0: {tiles: {god: 2}}}}
moves: [god gold, done]
expect: {to-move: 1, lot: [nile], seats: {0: {tiles: {god: 1, gold: 1}}}}
---
name: a god takes one of two like tiles
given: {lot: [nile, nile], seats: {0: {tiles: {god: 1}}}}
moves: [god nile]
expect: {to-move: 1, lot: [nile], seats: {0: {tiles: {nile: 1}}}}
---
name: a god takes neither a Ra tile nor the centre sun nor what is not there
given: {lot: [god], ra-track: 2, seats: {0: {tiles: {god: 1}}}}
moves:
  - {offers: [draw, invoke]}
  - {refused: god ra, rule: playing-gods, reason: never a Ra tile or a sun}
  - {refused: god sun-1, rule: playing-gods, reason: never a Ra tile or a sun}
  - {refused: god gold, rule: playing-gods, reason: no Gold in the lot}
---
name: a god has nothing to take from an empty lot
given: {seats: {0: {tiles: {god: 1}}}}
moves:
  - {refused: god gold, rule: playing-gods, reason: lot is empty}
---
name: taking a tile needs a god
given: {lot: [gold]}
moves:
  - {refused: god gold, rule: playing-gods, reason: You need a god}
---
name: a god on a full lot lets the next player draw again
given: {lot: [nile, nile, gold, nile, art, art, art, art], seats: {0: {tiles: {god: 1}}}}
moves: [god gold, {offers: [draw, invoke]}, invoke]
expect: {auction: voluntary}
---
name: a disaster taken by a god strikes after all the tiles are added
given: {lot: [funeral, pharaoh], seats: {0: {tiles: {god: 2, pharaoh: 2}}}}
moves:
  - god funeral
  - {expect: {seats: {0: {tiles: {pharaoh: 2}}}}}
  - god pharaoh
expect: {to-move: 1, lot: [], box: {funeral: 1}, seats: {0: {tiles: {god: 0, pharaoh: 1}}}}
---
name: a tile taken by a later god can be lost to an earlier disaster
given: {lot: [funeral, pharaoh], seats: {0: {tiles: {god: 2}}}}
moves: [god funeral, god pharaoh]
expect: {seats: {0: {tiles: {}}}}
---
name: a spent god scores nothing
given: {lot: [art], ra-track: 5, bag: [ra], seats: {0: {tiles: {god: 1}}}}
moves: [god art, draw]
expect: {sheet: {Gods: [0, 0]}, seats: {0: {fame: 10}}}
