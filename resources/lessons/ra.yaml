game: ra
seed: 7782
seats:
  - {name: Novice, colour: red}
  - {name: Tutor, colour: blue, controller: easy}
steps:
  - title: Welcome to Ra
    say: >-
      You are the Novice, down here. Over three **epochs** you win tiles at auction, and the tiles
      earn **fame**. You start with 10. The most fame at the end wins.
    point: [seat-0]
  - title: Suns are your money
    say: >-
      You bid with these **suns**, one at a time. Each can win one auction an epoch, so you get
      four wins at most. Make them count!
    point: ["sun-[9652]"]
    rule: bidding
  - title: Draw a tile
    say: On your turn you do one of three things. Most often you **draw a tile** for the **lot**.
    do: [draw]
    how: Click the bag.
    point: [lot]
    then: [draw]
    rule: drawing-a-tile
  - title: The lot grows
    say: >-
      You drew a god, and the Tutor a flood. Nobody owns them yet: the whole lot will be sold in
      one go. Rest the pointer on any piece to read what it does.
    point: [lot]
    do: [draw]
    how: Draw another tile.
    then: [draw]
  - title: Ra starts an auction
    say: >-
      The Tutor drew a red **Ra tile**. An auction goes **once** round the table, and whoever
      started it speaks last. Each player bids one sun, higher than the bid before, or passes.
    point: [ra-0, "bid-[01]"]
    rule: auctions
  - title: Make a bid
    say: >-
      You speak first, and get no second chance. Beside your fame is what the lot would add:
      enough for a middling sun.
    point: ["sun-[9652]", seat-0-lot, lot]
    do: [bid sun-6]
    how: Click your 6.
    then: [pass]
    rule: bidding
  - title: You won the lot
    say: >-
      The tiles are yours. Your 6 went to the **centre**, as part of the next prize, and you took
      the 1 that lay there. It stays **face down** until the next epoch.
    point: [centre, sun-1, "own:god", "own:flood", "own:religion"]
    rule: winning-a-lot
  - title: Back to drawing
    say: The lot is empty again. Take turns with the Tutor to build it up.
    do: [draw, draw, draw]
    how: Draw a tile on each of your next two turns.
    then: [draw]
  - title: Play a god
    say: >-
      Here is your second action. Give up a **god** to take one tile from the lot, with no auction.
      Take the **pharaoh**: each epoch, the most pharaohs earn **+5** and the fewest **−2**.
    do: [god pharaoh]
    how: Drag your god onto the pharaoh.
    then: [draw]
    rule: playing-gods
  - title: You need not bid
    say: >-
      Another Ra tile, and another auction. You have only three suns left, so wait for a richer lot.
      If everyone passes, the tiles stay where they are.
    point: [lot]
    do: [pass]
    how: Press Pass.
    then: [pass]
    rule: who-may-pass
  - title: Civilization
    say: >-
      You must have some **civilization**: with none you score **−5**. Three, four or five
      *different* kinds earn **+5**, **+10** or **+15**. Copies add nothing.
    point: [seat-0-Civilization]
    do: [draw]
    how: Draw a tile.
    then: [draw]
    rule: every-epoch
  - title: Invoke Ra
    say: >-
      Your third action is to **start an auction yourself**. You speak last, and your 9 is the
      highest sun in the game. The catch: if nobody else bids, you must.
    point: [lot]
    do: [invoke]
    how: Click the Ra figure.
    then: [bid sun-7]
    rule: invoking-ra
  - title: Outbid the Tutor
    say: The Tutor bid 7. Suns are never added together, and those too low are dimmed.
    point: [sun-7, "sun-[9521]"]
    do: [bid sun-9]
    how: Click your 9.
    rule: bidding
  - title: The river, and monuments
    say: >-
      **Niles and floods** earn +1 each, but only if you have a flood. **Monuments** score once,
      at the very end: +1 for each kind, more for seven or eight kinds, and +5 or more for three
      alike.
    point: [seat-0-Niles and floods, seat-0-Monuments]
    then: [draw, draw, draw, draw, draw, draw, draw]
    hurry: true
    rule: scoring
  - title: Disasters
    say: >-
      I drew a few turns for us both. This fine lot holds a **disaster**, which destroys two of
      its winner's tiles. Unrest takes civilization, and you have copies to spare.
    point: ["lot:unrest", lot, seat-0-Civilization]
    do: [bid sun-5]
    how: Bid your 5.
    then: [pass]
    rule: disasters
  - title: Choose your losses
    say: Only different kinds score, so two of your three Astronomy tiles will not be missed.
    do: [discard astronomy, discard astronomy]
    how: Drag Astronomy to the box, twice.
    rule: disasters
  - title: Watch the Ra track
    say: >-
      Ra tiles are also the clock. When this track fills, the epoch **ends at once**, and unspent
      suns win nothing. It also ends when everyone's suns are face down. Let us skip ahead.
    point: ["track-*"]
    then: [draw, pass, pass, draw, draw, pass, pass, draw, draw, invoke, pass, bid sun-3]
    hurry: true
    rule: end-of-an-epoch
  - title: One space left
    say: >-
      The Tutor has snatched a small lot while there was time. The green number is what you would
      score now, and each row shows its share. Gods are +2 each, and gold +3.
    point: [seat-0-due, track-5]
    do: [draw]
    how: Draw a tile.
  - title: The epoch is scored
    say: >-
      That was the last Ra. You gain 2 for a god, 5 for pharaohs and 3 for the river. The Tutor
      pays for having no civilization.
    open: sheet-0
    point: [opened-sheet]
    rule: scoring
  - title: A new epoch
    say: >-
      You keep **pharaohs, Niles and monuments**; the other tiles are gone. All suns turn face up,
      so the ones you won are now your money. At the very end the highest total of suns earns
      **+5**, and the lowest **−5**.
    point: [seat-0]
    rule: the-last-epoch
  - title: Over to you
    say: >-
      Two epochs remain, and the Tutor now plays to win. **Hint** suggests a move, **F2** shows the
      player aid, and a wrong move only tells you why it is wrong. Good luck!
