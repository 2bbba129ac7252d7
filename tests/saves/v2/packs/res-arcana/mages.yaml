game: res-arcana
mages:
  - id: alchemist
    name: Alchemist
    emblem: wizard-face
    powers:
      - pay: [turn, spend: {any: 4}]
        do: [gain: {gold: 2}]
      - pay: [turn]
        do: [gain: {any: 1}]

  - id: artificer
    name: Artificer
    emblem: blacksmith
    discount: {amount: 1}

  - id: druid
    name: Druid
    emblem: stag-head
    collect: [gain: {life: 1}]
    powers:
      - pay: [turn]
        do: [straighten: creature]

  - id: duelist
    name: Duelist
    emblem: swordwoman
    collect: [gain: {elan: 1}]
    powers:
      - pay: [turn, spend: {death: 1}]
        do: [store: {gold: 1}]

  - id: healer
    name: Healer
    emblem: healing
    collect: [gain: {any: 1, of: [calm, life]}]
    powers:
      - when: life-loss
        pay: [turn]
        do: [ignore]

  - id: necromancer
    name: Necromancer
    emblem: grim-reaper
    collect: [gain: {death: 1}]
    powers:
      - pay: [turn, spend: {life: 2}]
        do: [store: {death: 3}]

  - id: scholar
    name: Scholar
    emblem: monk-face
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [draw: 1]

  - id: seer
    name: Seer
    emblem: warlock-eye
    collect: [gain: {calm: 1}]
    powers:
      - pay: [turn]
        do: [peek: 3]

  - id: transmuter
    name: Transmuter
    emblem: warlock-hood
    powers:
      - pay: [turn, spend: {any: 2}]
        do: [gain: {any: 3}]

  - id: witch
    name: Witch
    emblem: witch-face
    collect: [gain: {any: 1, of: [life, death]}]
    powers:
      - pay: [turn, spend: {any: 2}]
        do: [straighten]
