game: argent
setup:
  rounds: 5
  goods: {gold: 6, mana: 2, int: 2, wis: 2, ip: 5}
  supply: {red: 6, grey: 6, green: 6, purple: 6, blue: 6, neutral: 4}
  offers: {spell: 3, vault: 3, supporter: 5}
  starting-mages: 2
  mage-limit: 7
  colour-limit: 2
  hidden-voters: 10
  ip-per-badge: 7

# The positions of the rooms in these presets are ours, except for three players.
seatings:
  2:
    columns: 3
    picks: 5
    preset: [vault, training-fields, courtyard,
             catacombs, infirmary, guilds,
             library, council-chamber, chapel]
    fixed: [infirmary-b, guilds-b]
  3:
    columns: 2
    picks: 3
    preset: [vault, training-fields,
             infirmary, courtyard,
             catacombs, guilds,
             library, council-chamber]
    with-masks: [guilds-b]
  4:
    columns: 2
    picks: 3
    preset: [vault, training-fields,
             infirmary, courtyard,
             catacombs, guilds,
             library, council-chamber,
             chapel, student-stores]
    with-masks: [guilds-b]
  5:
    columns: 3
    picks: 3
    preset: [vault, training-fields, adventuring,
             courtyard, infirmary, guilds,
             catacombs, library, council-chamber,
             chapel, astronomy-tower, student-stores]
    with-masks: [guilds-b]

powers:
  - {id: red-a, name: Sorcery A, colour: red, side: a, emblem: flame, trait: {strike: 1}}
  - {id: red-b, name: Sorcery B, colour: red, side: b, emblem: flame, trait: {siphon: 3}}
  - {id: grey-a, name: Mysticism A, colour: grey, side: a, emblem: moon, trait: follows-spells}
  - id: grey-b
    name: Mysticism B
    colour: grey
    side: b
    emblem: moon
    trait: {discount: {mana: 1, least: 1}}
  - id: green-a
    name: Natural Magick A
    colour: green
    side: a
    emblem: oak-leaf
    trait: {immune: {to: wound, even-yours: true}}
  - {id: green-b, name: Natural Magick B, colour: green, side: b, emblem: oak-leaf, trait: shove}
  - {id: purple-a, name: Planar Studies A, colour: purple, side: a, emblem: vortex, trait: swift}
  - id: purple-b
    name: Planar Studies B
    colour: purple
    side: b
    emblem: vortex
    trait: {may-shadow: 1}
  - {id: blue-a, name: Divinity A, colour: blue, side: a, emblem: angel-wings, trait: spell-proof}
  - {id: blue-b, name: Divinity B, colour: blue, side: b, emblem: angel-wings, trait: {buys-merit: 4}}

bells:
  - {id: bell-initiative, name: Initiative, players: 2, emblem: sprint, do: [go-first]}
  - {id: bell-popularity, name: Popularity, players: 2, emblem: laurels, do: [gain: {ip: 1}]}
  - id: bell-resourcefulness
    name: Resourcefulness
    players: 3
    emblem: two-coins
    do: [choose: [gain: {gold: 2}, gain: {mana: 1}]]
  - {id: bell-strength, name: Strength, players: 4, emblem: biceps, do: [heal]}
  - {id: bell-power, name: Power, players: 5, emblem: power-lightning, do: [enchant: [discount]]}
