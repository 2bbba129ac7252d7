game: mystic-vale
seed: 157349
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
    point: [card-1|card-4, seat-0-mana]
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
      what you need. Passing begins your **Harvest**.
    point: [seat-0-mana]
    do: [pass]
    how: Press Pass and harvest.
    rule: harvest
  - title: Buy an advancement
    say: >-
      Mana buys up to two **advancements** a turn; the price is by the name. Each is a clear
      sheet that fills one slot of a card in your field, **for good**. This Hawk needs a free middle slot.
    do: [buy hawk-middle card-13]
    how: Drag the Hawk onto your blank card.
    rule: buying-advancements
  - title: End your turn
    say: >-
      The Hawk does nothing yet: it works each time that this card comes round. Unspent mana is
      lost, your field is discarded, and a new one is laid out.
    point: [card-13]
    do: [done]
    how: Press End turn.
    then: [pass, buy fertile-soil-top card-9, done]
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
    then: [pass, buy fertile-soil-top card-4, buy fertile-soil-bottom card-10, done]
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
      The Plow has a blue one, and your token is spent for you.
    look: plow-middle
    do: [buy plow-middle card-7]
    how: Drag the Plow onto the marked Cursed Land.
    then: [done, pass, buy fertile-soil-bottom card-6, done]
    rule: harvest
  - title: The Hawk returns
    say: >-
      Your deck ran out and was reshuffled, and here is the Hawk. It brings **spirits**, the second
      kind of money.
    point: [card-13, seat-0-animal|seat-0-wild]
    symbols: [Animal, Forest, Sky, Wild]
    do: [pass]
    how: Press Pass and harvest.
  - title: Buy a vale
    say: >-
      Spirits buy up to two **vales** a turn. A vale never goes in your deck: it stays in front of
      you, with points for the end and often an ability. This one costs an animal and a sky.
    do: [claim sunstone-aerie]
    how: Click Sunstone Aerie.
    rule: buying-vales
  - title: Craft a card
    say: >-
      You still have 2 mana. One card can hold three advancements, and they all come up together.
      Add this druid above the Hawk.
    do: [buy peacekeeper-druid-top card-13]
    how: Drag the top-slot Peacekeeper Druid onto your Hawk.
    rule: sleeving
  - title: Growth and guardians
    say: >-
      Two more symbols. Each **growth** cancels a decay, so your fields get longer. **Guardians** do
      nothing until an ability on the same card counts them. Now let me play a few turns for you.
    symbols: [Growth, Guardians]
    hurry: true
    then: [
      done, pass, buy podlings-top card-19, done,
      pass, buy peacekeeper-druid-bottom card-2, done,
      pass, buy earthchant-chorus-middle card-9, done,
      pass, buy bear-totem-bottom card-11, done,
      pass, buy druids-song-middle card-12, buy fertile-soil-middle card-7, done,
      pass, buy fertile-soil-middle card-18, done,
      pass, buy fertile-soil-middle card-8, done,
    ]
  - title: A richer field
    say: >-
      Your cards are filling up. I bought you a Bear Totem, whose blue shield will pay 1 VP as soon
      as you harvest.
    point: [card-11, seat-0-score]
    do: [pass]
    how: Press Pass and harvest.
  - title: Use an ability
    say: >-
      A piece **glows** when it has an ability that you may use. Your druid can discard the on-deck
      card, and with it that Cursed Land's decay.
    point: [on-deck]
    do: [use card-13-top]
    how: Click the Peacekeeper Druid.
    rule: abilities
  - title: How it ends
    say: >-
      Blue VP come out of this **pool**. When it is empty, the round is finished and the game ends.
      You score your VP tokens, plus the grey VP on all your cards and vales.
    point: [pool, seat-0-score]
    rule: end-of-the-game
  - title: Over to you
    say: >-
      You have mana and spirits to spend right now. Buy mana early, and points later. Click your
      deck to see all your cards. **Hint** suggests a move, and **F2** shows the player aid. Good luck!
    point: [seat-0-mana|seat-0-wild]
