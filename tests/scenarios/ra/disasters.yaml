name: a funeral takes two pharaohs from the winner alone
covers: [disasters, funeral]
given: {lot: [funeral], seats: {0: {tiles: {pharaoh: 3}}, 1: {tiles: {pharaoh: 3}}}}
moves: [invoke, pass, bid sun-2]
expect:
  box: {funeral: 1, pharaoh: 2}
  seats: {0: {tiles: {pharaoh: 1, funeral: 0}}, 1: {tiles: {pharaoh: 3}}}
---
name: two funerals take four pharaohs
given: {lot: [funeral, pharaoh, funeral], seats: {0: {tiles: {pharaoh: 4}}}}
moves: [invoke, pass, bid sun-2]
expect: {seats: {0: {tiles: {pharaoh: 1}}}}
---
name: a disaster takes what there is and does not wait for later tiles
given: {lot: [funeral], bag: [pharaoh], seats: {0: {tiles: {pharaoh: 1}}}}
moves: [invoke, pass, bid sun-2, {expect: {seats: {0: {tiles: {}}}}}, draw, invoke, pass, bid sun-5]
expect: {seats: {0: {tiles: {pharaoh: 1}}}}
---
name: a drought takes the new flood before a Nile and offers no choice
covers: [drought]
given: {lot: [flood, drought], seats: {0: {tiles: {nile: 3}}}}
moves: [invoke, pass, bid sun-2]
expect: {to-move: 1, seats: {0: {tiles: {nile: 2, flood: 0}}}}
---
name: a drought spares the Niles when floods cover it
given: {lot: [drought], seats: {0: {tiles: {nile: 3, flood: 3}}}}
moves: [invoke, pass, bid sun-2]
expect: {seats: {0: {tiles: {nile: 3, flood: 1}}}}
---
name: a drought takes two Niles when there is no flood
given: {lot: [drought], seats: {0: {tiles: {nile: 3}}}}
moves: [invoke, pass, bid sun-2]
expect: {seats: {0: {tiles: {nile: 1}}}}
---
name: unrest waits for the owner's choice and can take the new tile
covers: [unrest]
given: {lot: [unrest, religion], seats: {0: {tiles: {art: 2, writing: 1, nile: 1}}}}
moves:
  - invoke
  - pass
  - bid sun-2
  - {offers: [discard art, discard writing, discard religion], expect: {to-move: 0}}
  - {refused: pass, rule: disasters, reason: 2 civilization tiles}
  - {refused: discard nile, rule: disasters, reason: Nile is not one}
  - {refused: discard astronomy, rule: disasters, reason: no Astronomy}
  - discard religion
  - {offers: [discard art, discard writing]}
  - discard writing
expect: {to-move: 1, seats: {0: {tiles: {art: 2, writing: 0, religion: 0}}}}
---
name: unrest may take two of one kind
given: {lot: [unrest, religion], seats: {0: {tiles: {art: 2, writing: 1}}}}
moves: [invoke, pass, bid sun-2, discard art, discard art]
expect: {seats: {0: {tiles: {art: 0, writing: 1, religion: 1}}}}
---
name: two unrests that take everything ask nothing
given: {lot: [unrest, unrest], seats: {0: {tiles: {art: 2, writing: 1, religion: 1}}}}
moves: [invoke, pass, bid sun-2]
expect: {to-move: 1, seats: {0: {tiles: {}}}}
---
name: an earthquake is settled by the winner before the next turn
covers: [earthquake]
given: {players: 3, lot: [earthquake], seats: {2: {tiles: {sphinx: 2, obelisk: 1}}}}
moves:
  - invoke
  - pass
  - bid sun-4
  - pass
  - {offers: [discard sphinx, discard obelisk], expect: {to-move: 2}}
  - discard sphinx
  - discard obelisk
expect: {to-move: 1, seats: {2: {tiles: {sphinx: 1, obelisk: 0}}}}
---
name: all four disasters at once spare gods, gold, suns and fame
given:
  lot: [funeral, drought, unrest, earthquake]
  seats: {0: {tiles: {god: 1, gold: 1, pharaoh: 3, nile: 3, art: 3, temple: 3}}}
moves: [invoke, pass, bid sun-2]
expect:
  seats:
    0:
      fame: 10
      suns: [9, 6, 5]
      spent: [1]
      tiles: {god: 1, gold: 1, pharaoh: 1, nile: 1, art: 1, temple: 1}
