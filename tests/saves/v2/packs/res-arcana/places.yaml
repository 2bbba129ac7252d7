game: res-arcana
places:
  - id: catacombs-of-the-dead
    name: Catacombs of the Dead
    emblem: triple-skulls
    tile: 1
    side: sun
    cost: {death: 9}
    points-per: {death: 1}
    collect: [gain: {death: 1}]
    powers:
      - pay: [spend: {death: 5}]
        do: [store: {death: 1}]
      - pay: [turn]
        do: [store: {death: 1}]

  - id: sacrificial-pit
    name: Sacrificial Pit
    emblem: sword-altar
    tile: 1
    side: moon
    cost: {elan: 8, death: 4}
    points: 2
    points-per: {death: 1}
    powers:
      - pay: [turn, spend: {life: 3}]
        do: [store: {death: 1}]
      - pay: [turn, spend: {death: 1}, destroy: {traits: [dragon, creature]}]
        do: [gain-counted: gold]

  - id: coral-castle
    name: Coral Castle
    emblem: elven-castle
    tile: 2
    side: sun
    cost: {elan: 5, life: 5, calm: 5}
    points: 3
    powers:
      - pay: [turn]
        do: [check-victory]
      - when: life-loss
        pay: [turn]
        do: [ignore]

  - id: sunken-reef
    name: Sunken Reef
    emblem: coral
    tile: 2
    side: moon
    cost: {calm: 5, elan: 2, life: 2}
    points-per: {calm: 1}
    collect: [gain: {gold: 1}]
    powers:
      - pay: [spend: {calm: 2, life: 1}]
        do: [store: {calm: 1}]

  - id: cursed-forge
    name: Cursed Forge
    emblem: anvil-impact
    tile: 3
    side: sun
    cost: {elan: 6, death: 3}
    points: 1
    points-per: {gold: 1}
    collect: [upkeep: {death: 1}]
    powers:
      - pay: [spend: {elan: 2, gold: 1}]
        do: [store: {gold: 1}]

  - id: dwarven-mines
    name: Dwarven Mines
    emblem: mine-wagon
    tile: 3
    side: moon
    cost: {elan: 4, life: 2, gold: 1}
    points-per: {gold: 1}
    collect: [gain: {gold: 1}]
    powers:
      - pay: [turn, spend: {elan: 5}]
        do: [gain: {gold: 3}]
      - pay: [turn, spend: {death: 3, elan: 3}]
        do: [store: {gold: 2}]

  - id: dragons-lair
    name: Dragon's Lair
    emblem: mountain-cave
    tile: 4
    side: sun
    cost: {elan: 3, life: 3, calm: 3, death: 3}
    points-per: {gold: 1}
    discount: {amount: 3, only: dragon}
    powers:
      - pay: [turn]
        do: [gain: {gold: 2}]
      - pay: [turn, turn-another: dragon]
        do: [store: {gold: 2}]

  - id: sorcerers-bestiary
    name: Sorcerer's Bestiary
    emblem: evil-book
    tile: 4
    side: moon
    cost: {life: 4, elan: 2, calm: 2, death: 2}
    points-per: {creature: 1, dragon: 2}
    powers:
      - pay: [turn]
        do: [check-victory]
      - pay: [turn, spend: {any: 4}]
        do: [place-card: {wanted: dragon, origin: any-discards}]

  - id: sacred-grove
    name: Sacred Grove
    emblem: circle-forest
    tile: 5
    side: sun
    cost: {life: 8, calm: 4}
    points: 2
    points-per: {life: 1}
    powers:
      - pay: [turn, spend: {calm: 1}]
        do: [gain: {life: 5}]
      - pay: [turn, turn-another: creature]
        do: [store: {life: 1}]

  - id: alchemists-tower
    name: Alchemist's Tower
    emblem: evil-tower
    tile: 5
    side: moon
    cost: {gold: 3}
    points-per: {gold: 1}
    collect: [gain: {any: 3}]
    powers:
      - pay: [spend: {death: 1, elan: 1, calm: 1, life: 1}]
        do: [store: {gold: 1}]
      - when: life-loss
        pay: [turn]
        do: [ignore]
