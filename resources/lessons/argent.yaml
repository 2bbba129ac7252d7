game: argent
seed: 2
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
      **Mages** are your workers. A Mage's colour is its power, and its base shows who owns it.
      Take a Sorcery one, in red, and I will draft the rest for you.
    do: [recruit supply-red]
    how: Click the red-robed Mage.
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
    do: [mark voter-3]
    how: Click Voter 3.
    then: [mark voter-8]
    rule: marks
  - title: A Voter who loves Gold
    say: >-
      This one wants the **most Gold**, and the Tutor does not know it. The two open Voters always
      want Influence and Supporters. Rest the pointer on anything to read it.
    point: [voter-3, voter-1|voter-2]
    look: voter-3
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
    how: Drag your green-robed Mage to the second slot of the Catacombs.
    then: [place blue council-chamber-2]
    rule: placing-mages
  - title: A Fast Action
    say: >-
      Before your Action you may take one **Fast Action**, and Planar Studies Mages can be placed that way.
      A starred **merit slot** pays only if you then spend a Badge. Those 2 IP will earn you one in time.
    point: [room-library]
    do: [fast-place purple library-2]
    how: Drag your purple-robed Mage to the second slot of the Library, and choose Fast.
    rule: a-turn
  - title: Take a slot by force
    say: >-
      You still have your Action, and the Tutor sits where you want to be. For 1 Mana, a Sorcery Mage
      **wounds** a foe's Mage and takes its slot.
    do: [strike red council-chamber-2]
    how: Drag a red-robed Mage onto the Tutor's Mage in the Council Chamber.
    then: [choose gold, place green training-fields-2]
    rule: mage-powers
  - title: The Infirmary
    say: >-
      A wounded Mage lies here until the round ends, and its owner gets a small bonus. Some Spells
      and cards are **Reactions** to such harm: the table will offer yours when they apply.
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
    how: Drag a grey-robed Mage to the second slot of the Guilds.
    rule: instant-rooms
  - title: Remember your Voter
    say: You know of a vote for the most Gold.
    do: [choose gold]
    how: Press 4 Gold.
    then: [place red courtyard-3]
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
      Consumable just once.
    look: "offer:liquid-lightning"
    do: [buy liquid-lightning]
    how: Click Liquid Lightning.
    then: [place blue chapel-2]
    rule: vault-cards-and-supporters
  - title: Use a card
    say: >-
      Using a card is an Action, or with a lightning bolt a Fast Action. This one places a Mage. Cards
      that you have used **still count** for the Voters.
    do: [use liquid-lightning]
    how: Click Liquid Lightning in your Office.
  - title: A Divinity Mage
    say: Foes' Spells cannot touch Divinity Mages. Send yours for Mana, and I will place the rest for you.
    point: [room-courtyard]
    do: [place blue courtyard-2]
    how: Drag your blue-robed Mage to the second slot of the Courtyard.
    then: [
      place red training-fields-3, place grey library-4, place grey guilds-3, choose gold,
      ring bell-popularity,
    ]
  - title: Ring the bell
    say: >-
      You cannot pass. Instead, take a **Bell Tower** card for its reward. When the last one goes,
      the round ends **for everybody**, and the Tutor still has Mages waiting!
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
    say: The Catacombs took you to 7 IP, and so to a Badge. It pays for one merit slot in every round.
    point: [room-library, seat-0-badge]
    do: [collect]
    how: Press 1 INT + 1 Research.
    rule: merit-slots
  - title: Research
    say: >-
      **Research** learns a new book with an INT, or unlocks a book's next level with a WIS. This
      book's first Spell gains Marks, so that you can see more Voters.
    look: "offer:sorcerous-inspiration"
    do: [learn sorcerous-inspiration]
    how: Click Sorcerous Inspiration.
    then: [choose int]
    rule: research
  - title: The Council Chamber
    say: This is the slot that you fought for. One of the open Voters wants the most **Supporters**.
    point: [room-council-chamber]
    do: [choose supporter]
    how: Press Draft 1 Supporter.
  - title: Draft a Supporter
    say: >-
      A Supporter is used once, like a Consumable. Supporters and Spells belong to five
      **departments**, and a secret Voter may want the most of any one.
    look: "offer:welsie-acktern"
    do: [take welsie-acktern]
    how: Click Welsie Acktern.
    then: [collect, mark voter-9]
    rule: vault-cards-and-supporters
  - title: The standings
    say: >-
      A new round begins, with fresh offers and everything ready again. This sheet shows who leads
      in each thing that a Voter might want. **Standings**, under the rooms, opens it at any time.
    open: standings
    rule: end-of-the-game
  - title: Over to you
    say: >-
      Four rounds remain. Gain Marks to learn what the Voters want, and stay just ahead in those
      things. **Hint** suggests a move, and **F2** shows the player aid. Good luck!
    point: ["voter-*"]
