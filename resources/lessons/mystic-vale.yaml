game: mystic-vale
seed: 192234
display: {spoil-odds: "on"}
seats:
  - {name: Novice, colour: red}
  - {name: Tutor, colour: blue, controller: easy}
steps:
  - title: Welcome to Mystic Vale
    say: >-
      You are the Novice, a druid healing a cursed land. You own **20 cards** all game and never get
      more. Instead you make them better. The most **victory points** (VP) wins.
    point: [seat-0]
  - title: Your field
    say: >-
      These cards are your **field** for this turn. Each has three slots, and many are still blank.
      The blue circles are **mana**, your money.
    point: [card-10|card-8, seat-0-mana]
    symbols: [Mana, Decay]
    rule: setting-up
  - title: Decay
    say: >-
      Cursed Lands also bring **decay**. Cards were played for you until 3 decay showed, counting
      the **on-deck** card, which lies face up on your deck and gives you nothing yet.
    point: [seat-0-decay, on-deck]
    rule: prep
  - title: Push your luck
    say: >-
      You may **push** the on-deck card into your field, for its mana. But then the next card is
      turned up, and at **4 decay** you lose your turn. The table shows the odds. Risk it!
    point: [seat-0-odds]
    do: [push]
    how: Click the on-deck card.
    rule: planting
  - title: Stop in time
    say: >-
      A blank turned up, so you are safe, and now have 4 mana. You could push again, but 4 is just
      what you need. Passing begins your **Harvest**. (After this lesson, dragging a purchase passes too.)
    point: [seat-0-mana]
    do: [pass]
    how: Press Pass and harvest.
    rule: harvest
  - title: Buy an advancement
    say: >-
      Mana buys up to two **advancements** a turn; the price is by the name. Each is a clear
      sheet that fills one slot of a card in your field, **for good**. This Hawk needs a free bottom slot.
    do: [buy hawk-bottom card-17]
    how: Drag the Hawk onto the marked blank card.
    rule: buying-advancements
  - title: End your turn
    say: >-
      The Hawk does nothing yet: it works each time that this card comes round. Unspent mana is
      lost, your field is discarded, and a new one is laid out.
    point: [card-17]
    do: [done]
    how: Press End turn.
    then: [pass, buy fertile-soil-middle card-14, done]
    rule: discard
  - title: Push again
    say: Only 2 mana this time, so there is little to lose. Try your luck.
    point: [seat-0-odds, seat-0-mana]
    do: [push]
    how: Click the on-deck card.
  - title: Spoiled!
    say: >-
      Another Cursed Land made 4 decay, so you **spoiled** and got no Harvest. As a comfort your
      **mana token** is now active: 1 extra mana, whenever you want it.
    point: [seat-0-token]
    then: [pass, buy fertile-soil-bottom card-4, done]
    rule: spoiling
  - title: Play it safe
    say: This field gives 4 mana, and the token makes 5. That is enough for a level 2 advancement.
    point: [seat-0-mana|seat-0-token]
    do: [pass]
    how: Press Pass and harvest.
    rule: the-mana-token
  - title: Points every time
    say: >-
      A **blue** shield pays its VP at every Harvest. A **grey** badge scores once, at the end.
      The Plow has both, and your token is spent for you.
    look: plow-middle
    do: [buy plow-middle card-2]
    how: Drag the Plow onto the marked Cursed Land.
    hurry: true
    then: [
      done, pass, buy fertile-soil-middle card-9, done,
      pass, buy fertile-soil-bottom card-14, done, pass, buy fertile-soil-bottom card-6, done,
      pass, buy fertile-soil-top card-4, done, pass, buy fertile-soil-middle card-7, done,
    ]
    rule: harvest
  - title: The Hawk returns
    say: >-
      I played two turns for you. Your deck was reshuffled, and here is the Hawk. It brings **spirits**, the second
      kind of money.
    point: [card-17, seat-0-animal|seat-0-wild]
    symbols: [Animal, Forest, Sky, Wild]
    do: [pass]
    how: Press Pass and harvest.
  - title: Buy a vale
    say: >-
      Spirits buy up to two **vales** a turn. A vale never goes in your deck: it stays in front of
      you, with points for the end, an ability or both. This one costs an animal and a sky.
    do: [claim exodus-road]
    how: Click Exodus Road.
    rule: buying-vales
  - title: Craft a card
    say: >-
      You still have 2 mana. One card can hold three advancements, and they all come up together.
      Add a Fertile Soil above the Hawk.
    do: [buy fertile-soil-top card-17]
    how: Drag the top-slot Fertile Soil onto your Hawk.
    rule: sleeving
  - title: Growth and guardians
    say: >-
      Two more symbols. Each **growth** cancels a decay, so your fields get longer. **Guardians** do
      nothing until an ability on the same card counts them. Now let me play a few turns for you.
    symbols: [Growth, Guardians]
    hurry: true
    then: [
      done, pass, buy fertile-soil-middle card-3, done,
      pass, buy peacekeeper-druid-top card-18, done, pass, buy fertile-soil-bottom card-5, done,
      pass, buy fertile-soil-top card-12, done, pass, buy fertile-soil-top card-11, done,
      pass, buy fertile-soil-bottom card-10, done, pass, buy fertile-soil-bottom card-19, done,
      pass, buy fertile-soil-top card-6, done, pass, buy fertile-soil-middle card-20, done,
    ]
  - title: A safety net
    say: >-
      I bought you a Peacekeeper Druid. While it is in your field it is a **rescue**: once a turn it
      can discard a card that would spoil you. So push for your Plow.
    look: card-18
    do: [push]
    how: Click the on-deck card.
  - title: Rescued
    say: >-
      That makes 4 decay, but you have not spoiled yet. A piece **glows** when you may use its
      ability. Have the druid discard the fatal card, and another is turned up.
    point: [seat-0-decay]
    look: on-deck
    do: [use card-18-top]
    how: Click the Peacekeeper Druid.
    rule: rescues
  - title: A richer field
    say: Safe again, but the druid has done its work for this turn. Harvest, and the Plow pays its VP.
    point: [card-2, seat-0-score]
    do: [pass]
    how: Press Pass and harvest.
  - title: How it ends
    say: >-
      Blue VP come out of this **pool**. When it is empty, the round is finished and the game ends.
      You score your VP tokens, plus the grey VP on all your cards and vales.
    point: [pool, seat-0-score]
    rule: end-of-the-game
  - title: Over to you
    say: >-
      You have mana to spend right now. Buy mana early, and points later. Click your
      deck to see all your cards. **Hint** suggests a move, and **F2** shows the player aid. Good luck!
    point: [seat-0-mana]
