game: res-arcana
# What a monument costs is in setup.yaml.
monuments:
  - id: colossus
    name: Colossus
    emblem: giant
    points: 2
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [store: {gold: 1}]

  - id: golden-statue
    name: Golden Statue
    emblem: stone-bust
    points: 1
    powers:
      - when: victory-check
        pay: [turn, spend: {gold: 3}]
        do: [bonus-points: 3]

  - id: great-pyramid
    name: Great Pyramid
    emblem: great-pyramid
    points: 3

  - id: hanging-gardens
    name: Hanging Gardens
    emblem: vine-flower
    points: 1
    collect: [gain: {any: 3}]

  - id: library
    name: Library
    emblem: bookshelf
    points: 1
    powers:
      - pay: [turn]
        do: [draw: 1]

  - id: mausoleum
    name: Mausoleum
    emblem: martyr-memorial
    points: 2
    powers:
      - pay: [spend: {any: 1}]
        do: [store: {death: 1}]

  - id: obelisk
    name: Obelisk
    emblem: obelisk
    points: 1
    powers:
      - when: claimed
        do: [gain: {any: 6}]

  - id: oracle
    name: Oracle
    emblem: all-seeing-eye
    points: 2
    powers:
      - pay: [turn]
        do: [peek: 3]

  - id: solomons-mine
    name: Solomon's Mine
    emblem: gold-mine
    points: 1
    powers:
      - pay: [turn]
        do: [gain: {gold: 1}]

  - id: temple
    name: Temple
    emblem: greek-temple
    points: 2
    collect: [gain: {life: 1}]
    powers:
      - when: life-loss
        pay: [turn]
        do: [ignore]
