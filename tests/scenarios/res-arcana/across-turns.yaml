name: reacts to a victory check go clockwise from the holder of the token
given:
  players: 3
  at: check
  first: 1
  twins: {golden-statue: [second-statue, third-statue]}
  seats:
    0: {board: [golden-statue], pool: 3G}
    1: {board: [second-statue], pool: 3G}
    2: {board: [third-statue], pool: 3G}
moves:
  - expect: {to-move: 1}
  - decline
  - expect: {to-move: 2}
  - decline
  - expect: {to-move: 0, round: 1}
  - decline
expect: {round: 2}
---
name: a turned component stays turned through its owner's later turns of the round
given: {me: {board: [library], deck: [prism, vault]}, rival: {hand: [hawk]}}
moves:
  - use library 1
  - pass research
  - {expect: {to-move: 0, me: {turned: [library]}}, not-offered: [use library 1]}
