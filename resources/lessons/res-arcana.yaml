game: res-arcana
seed: 269
options: {setup: discovery}
seats:
  - {name: Novice, colour: red}
  - {name: Tutor, colour: blue, controller: easy}
steps:
  - title: Welcome to Res Arcana
    say: >-
      You are the Novice, a mage racing to **10 points**. You build a small engine of artifacts,
      and spend what it yields on the prizes up here. A game lasts about five rounds.
    point: [catacombs-of-the-dead|great-pyramid]
    then: [take research]
    rule: end-of-the-game
  - title: Five essences
    say: >-
      Everything is paid for from your **pool**. You start with one of each essence. Gold is the
      rare one, but it is not a wildcard.
    point: [pool]
    symbols: [Elan, Life, Calm, Death, Gold]
    rule: paying
  - title: Your mage
    say: >-
      You are the Duelist. The top row, with the hand, is **income**: 1 Elan every round. All your
      income is added up under your pool. Rest the pointer on any card to read it in plain words.
    point: [duelist, seat-0-income]
    look: duelist
  - title: Borrow a magic item
    say: >-
      Each player holds one **magic item** for a round. This one adds Calm or Elan to your income.
    do: [take calm-elan]
    how: Click Calm / Elan.
    rule: setting-up
  - title: Collect
    say: Every round opens with everyone **collecting** their income. Your item gives you a choice.
    point: [picker]
    do: [gain elan]
    how: Click the Elan.
    rule: collecting
  - title: Place an artifact
    say: >-
      Now players take turns, **one action** at a time. The first kind: pay the cost at the top left of
      a card in your hand, and put it into play. This Spring yields three essences every round.
    look: elemental-spring
    point: [pool]
    do: [place elemental-spring]
    how: Drag the Elemental Spring into your area.
    then: [place chalice-of-life]
    rule: placing-an-artifact
  - title: Use a power
    say: >-
      A **power** has an arrow: pay what is left of it, and get what is right of it. The Duelist
      **turns** and spends 1 Death to put 1 Gold on the card.
    look: duelist
    do: [use duelist 1]
    how: Click the Duelist.
    then: [use research 1, pay death]
    rule: using-a-power
  - title: Turned, with Gold on top
    say: >-
      A **turned** card rests until the next round. Essences that lie **on** a card are not in your
      pool: you can take them only when you next collect.
    point: [duelist]
    rule: words
  - title: Discard for essences
    say: >-
      Short of something? **Discard** a card for 1 Gold or any 2 other essences. You have only
      eight artifacts all game, and discards come back when your deck runs out.
    do: [discard hand-of-glory]
    how: Drag the Hand of Glory onto your discards.
    rule: discarding-a-card
  - title: Save up Gold
    say: Monuments cost 4 Gold each, and you are going to buy one.
    point: [picker]
    do: [gain gold]
    how: Click the Gold.
    then: [discard vault, gain elan, gain elan]
  - title: Pass
    say: >-
      When you have done all you want, **pass**: you swap your magic item and draw a card. The
      first to pass holds the **First Player token**, which starts the next round and is worth 1 point.
    do: [pass alchemy]
    how: Pass by dragging Alchemy into your area.
    then: [pass death-life]
    rule: passing
  - title: A new round
    say: >-
      Everyone has passed and nobody has 10 points, so all cards straighten and you collect again.
      This time the Gold comes off your Duelist too.
    point: [duelist, elemental-spring]
    do: [collect]
    how: Press Collect.
    then: [gain life]
    rule: collecting
  - title: Make Gold
    say: You have 3 Gold and need 4. Alchemy turns **any** 4 essences into 2 Gold.
    look: alchemy
    point: [pool]
    do: [use alchemy 1]
    how: Click Alchemy.
  - title: Choose how to pay
    say: >-
      When there is a choice, the table suggests a payment, and you may accept it or click your own.
      This time choose for yourself, and **keep your Calm**.
    point: [pool, picker]
    do: [pay life, pay elan, pay elan, pay elan]
    then: [place elvish-bow]
    how: Click your Life, then your three Elan.
    rule: paying
  - title: Claim a monument
    say: >-
      **Monuments** give points, and most have a power. Take a face-up one, or gamble on the top of
      the deck. The Great Pyramid is simply worth 3.
    look: great-pyramid
    do: [claim great-pyramid]
    how: Drag the Great Pyramid into your area.
    then: [use elvish-bow 1]
    rule: claiming
  - title: Under attack!
    say: >-
      The Tutor's bow makes you **lose 1 Life**, or 2 other essences if you have none. Dragons do
      worse. Violet rows are **reacts**, used out of turn: your Spring ignores the loss for 1 Calm.
    look: elemental-spring
    point: [attack]
    do: [react elemental-spring 1]
    how: Click the Elemental Spring.
    rule: life-loss
  - title: Places of Power
    say: >-
      These are the big prizes, claimed just like monuments. They cost many essences, and most go on
      scoring for each essence that you **put on them**. Pick one early, and build towards it.
    point: [catacombs-of-the-dead|sacred-grove]
    look: catacombs-of-the-dead
    rule: claiming
  - title: The victory check
    say: >-
      You have 4 points: the Pyramid and the First Player token. Points are **checked** at the end
      of each round. Once anyone has 10 or more, the highest total wins.
    point: [seat-0-points]
    rule: end-of-the-game
  - title: Over to you
    say: >-
      Place, claim, discard, use a power or pass: that is the whole game. Click your deck to see
      what is still to come. **Hint** suggests a move, and **F2** shows the player aid. Good luck!
    point: [deck]
