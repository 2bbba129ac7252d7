game: argent
seed: 3603
options: {masks: "on"}
seats:
  - {name: Novice, colour: red}
  - {name: Tutor, colour: blue, controller: easy}
steps:
  - title: Welcome to Argent
    say: >-
      You are the Novice, standing for Chancellor of a university of magic. First choose a
      **candidate**, who gives you two Mages and a starter Spell.
    do: [pick byron-krane]
    how: Click Byron Krane.
    then: [pick rheye-cal, recruit supply-green]
    rule: setting-up
  - title: Draft your Mages
    say: >-
      **Mages** are your workers. A Mage's robe shows who owns it, and the **sign** on it shows its
      power. Take a Sorcery one, with the flame, and I will draft the rest for you.
    point: ["supply-*"]
    do: [recruit supply-red]
    how: Click Sorcery.
    hurry: true
    then: [
      recruit supply-purple, recruit supply-red, recruit supply-purple, recruit supply-green,
      recruit supply-blue, recruit supply-grey, recruit supply-purple, recruit supply-red,
    ]
    rule: mage-powers
  - title: Win the vote
    say: >-
      There are no points. After five rounds, each of twelve **Voters** votes for whoever has the most
      of something, and most votes wins. Ten are secret. A **Mark** lets you see one, and wins you its ties.
    point: ["voter-*"]
    do: [mark voter-5]
    how: Click Voter 5.
    then: [mark voter-8]
    rule: marks
  - title: A Voter who loves Gold
    say: >-
      This one wants the **most Gold**, and the Tutor does not know it. The two open Voters always
      want Influence and Supporters. Rest the pointer on anything to read it.
    point: [voter-5, voter-1|voter-2]
    look: voter-5
    rule: end-of-the-game
  - title: What you own
    say: >-
      **Gold** buys cards and **Mana** casts Spells. **INT** and **WIS** learn Spells. Influence, or
      **IP**, breaks ties, and every 7 IP earns a **Badge**. Any of them may sway a Voter.
    point: [seat-0-ip|seat-0-badge]
    symbols: [IP, Gold, Mana, INT, WIS, Badge]
    rule: influence-and-badges
  - title: Place a Mage
    say: >-
      On your turn you take one **Action**. Most often you send a Mage to an open slot, which pays
      at the **end of the round**. This one pays 2 IP. Natural Magick Mages cannot be wounded.
    point: [room-catacombs]
    do: [place green catacombs-2]
    how: Drag your Mage with the leaf to the second slot of the Catacombs.
    then: [place blue council-chamber-2]
    rule: placing-mages
  - title: A Fast Action
    say: >-
      Before your Action you may take one **Fast Action**, and Planar Studies Mages can be placed that way.
      A starred **merit slot** pays only if you then spend a Badge. Those 2 IP will earn you one in time.
    point: [room-library]
    do: [fast-place purple library-2]
    how: Drag your Mage with the spiral to the second slot of the Library, and choose Fast.
    rule: a-turn
  - title: Take a slot by force
    say: >-
      You still have your Action, and the Tutor sits where you want to be. For 1 Mana, a Sorcery Mage
      **wounds** a foe's Mage and takes its slot.
    do: [strike red council-chamber-2]
    how: Drag a Mage with the flame onto the Tutor's Mage in the Council Chamber.
    then: [choose gold, place green training-fields-2]
    rule: mage-powers
  - title: The Infirmary
    say: >-
      A wounded Mage lies here until the round ends, and its owner gets a small bonus. The Tutor
      will want that slot back.
    point: [room-infirmary]
    rule: the-infirmary
  - title: Cast a Spell
    say: >-
      Pay a Spell's Mana to cast it. Its book is then **exhausted** until the next round. Your Trance
      is free, and gives you 2 Mana.
    do: [cast trance]
    how: Click Trance.
    rule: casting-spells
  - title: Mysticism Mages follow a Spell
    say: >-
      After a Spell as your Action, you may place a Mysticism Mage for free. The Guilds are an **instant**
      room: they pay at once.
    point: [room-guilds]
    do: [place grey guilds-2]
    how: Drag a Mage with the moon to the second slot of the Guilds.
    rule: instant-rooms
  - title: Remember your Voter
    say: You know of a vote for the most Gold.
    point: [voter-5, room-guilds]
    do: [choose gold]
    how: Press 4 Gold.
    then: [place purple courtyard-3]
  - title: Put on a Mask
    say: >-
      Once a round, your Action may be to take a **Mask**. It does something at once, or all round
      long, or both. Greed gives you 5 Gold and a **Buy**.
    look: "offer:mask-greed"
    do: [wear mask-greed]
    how: Click the Mask of Greed.
    rule: masks
  - title: Buy a Vault card
    say: >-
      A Buy lets you pay for one **Vault card**. A Treasure can be used once in every round, and a
      Consumable just once. This one protects a Mage.
    look: "offer:phase-steppers"
    do: [buy phase-steppers]
    how: Click Phase Steppers.
    then: [strike red council-chamber-2]
    rule: vault-cards-and-supporters
  - title: A Reaction
    say: >-
      The Tutor has wounded your Mage and taken the slot back! A **Reaction** answers such harm at
      once, out of turn, and costs no Action. The table offers yours whenever they apply.
    point: [room-council-chamber]
    do: [react phase-steppers]
    how: Click Phase Steppers in your Office.
    rule: reactions
  - title: In the shadows
    say: >-
      Your Mage escaped into the slot's **shadow**, the dark patch on its left. A shadow has no power,
      but gets the slot's **reward too**, just after the Mage in front. Only Spells and the like put one there.
    point: [room-council-chamber]
    rule: shadows
  - title: A Divinity Mage
    say: Foes' Spells cannot touch Divinity Mages. Send yours for Mana, and I will place the rest for you.
    point: [room-courtyard]
    do: [place blue courtyard-2]
    how: Drag your Mage with the sun to the second slot of the Courtyard.
    then: [
      place grey library-4, place red training-fields-3, place blue chapel-2, place grey guilds-3,
      choose gold, ring bell-popularity,
    ]
  - title: Ring the bell
    say: >-
      You cannot pass. Instead, take a **Bell Tower** card for its reward. When the last one goes,
      the round ends **for everybody**, and the Tutor still has a Mage waiting!
    point: ["bell-bell-*"]
    do: [ring bell-initiative]
    how: Click Initiative.
    then: [collect]
    rule: the-bell-tower
  - title: Resolution
    say: >-
      Now the rooms pay, in the order of their numbers, and the Mages come home. Any slot may pay
      **1 IP instead** of its reward. Take your WIS, and I will collect the next two.
    point: [room-training-fields]
    do: [collect]
    how: Press 1 WIS.
    then: [collect, collect, collect]
    rule: resolution
  - title: Spend your Badge
    say: >-
      The Catacombs took you to 7 IP, and so to a Badge, which pays for this merit slot: an INT and a
      **Research**. Research learns a new book with an INT, or unlocks a book's next level with a WIS.
    point: [room-library]
    do: [collect, learn sorcerous-inspiration]
    how: Click Sorcerous Inspiration.
    then: [choose int, choose mark, mark voter-9]
    rule: research
  - title: Draft a Supporter
    say: >-
      Your shadow collects too. An open Voter wants the most **Supporters**. They and Spells belong to
      five **departments**, and a secret Voter may want the most of any one.
    point: [room-council-chamber]
    do: [choose supporter, take andros-duvalt]
    how: Click Andros DuValt.
    then: [collect, mark voter-10]
    rule: vault-cards-and-supporters
  - title: The standings
    say: >-
      A new round begins, with fresh offers and everything ready again. This sheet shows who leads
      in each thing that a Voter might want. **Standings**, under the rooms, opens it at any time.
    point: ["opened-standings-seats-0|opened-standing-most-influence|opened-standing-most-research"]
    open: standings
    then: [place green catacombs-2, place purple vault-2]
    rule: end-of-the-game
  - title: Use a card
    say: >-
      I have placed a Mage for you, and the Tutor is in the Vault. Using a card is an Action, or a Fast
      Action if it says so. Cards that you have used **still count** for the Voters.
    do: [use andros-duvalt]
    how: Click Andros DuValt in your Office.
    rule: vault-cards-and-supporters
  - title: Banish a Mage
    say: >-
      A **banished** Mage goes back to its Office, with no bonus. It can be placed again, but that costs
      its owner a turn, and you may take the slot first.
    do: [banish vault-2]
    how: Click the Tutor's Mage in the Vault.
    rule: targets
  - title: Over to you
    say: >-
      Four rounds remain. Gain Marks to learn what the Voters want, and stay just ahead in those
      things. **Hint** suggests a move, and **F2** shows the player aid. Good luck!
    point: ["voter-*"]
