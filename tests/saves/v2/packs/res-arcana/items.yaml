game: res-arcana
items:
  - id: alchemy
    name: Alchemy
    emblem: bubbling-flask
    powers:
      - pay: [turn, spend: {any: 4}]
        do: [gain: {gold: 2}]

  - id: calm-elan
    name: Calm / Elan
    emblem: frostfire
    collect: [gain: {any: 1, of: [calm, elan]}]

  - id: death-life
    name: Death / Life
    emblem: yin-yang
    collect: [gain: {any: 1, of: [death, life]}]

  - id: divination
    name: Divination
    emblem: crystal-ball
    powers:
      - pay: [turn]
        do: [cycle: 3]

  - id: protection
    name: Protection
    emblem: magic-shield
    powers:
      - when: life-loss
        pay: [turn]
        do: [ignore]

  - id: reanimate
    name: Reanimate
    emblem: ankh
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [straighten]

  - id: research
    name: Research
    emblem: spell-book
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [draw: 1]

  - id: transmutation
    name: Transmutation
    emblem: transform
    powers:
      - pay: [turn, spend: {any: 3}]
        do: [gain: {any: 3}]
