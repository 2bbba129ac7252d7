game: res-arcana
artifacts:
  - id: athanor
    name: Athanor
    emblem: furnace
    cost: {gold: 1, elan: 1}
    powers:
      - pay: [turn, spend: {elan: 1}]
        do: [store: {elan: 2}]
      - pay: [turn, spend-stored: {elan: 6}, spend-one-kind]
        do: [gain-counted: gold]

  - id: bone-dragon
    name: Bone Dragon
    emblem: t-rex-skull
    cost: {death: 4, life: 1}
    traits: [dragon]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [spend: {death: 1}]}]

  - id: celestial-horse
    name: Celestial Horse
    emblem: pegasus
    cost: {calm: 2, elan: 1}
    traits: [creature]
    collect: [gain: {any: 2, of: [elan, life, calm]}]

  - id: chalice-of-fire
    name: Chalice of Fire
    emblem: holy-grail
    cost: {gold: 1, elan: 1}
    collect: [gain: {elan: 2}]
    powers:
      - pay: [turn, spend: {elan: 1}]
        do: [straighten]

  - id: chalice-of-life
    name: Chalice of Life
    emblem: jeweled-chalice
    cost: {gold: 1, life: 1, calm: 1}
    collect: [gain: {calm: 1, life: 1}]
    powers:
      - pay: [spend: {calm: 2}]
        do: [store: {calm: 2, life: 1}]
      - when: life-loss
        pay: [turn]
        do: [ignore]

  - id: corrupt-altar
    name: Corrupt Altar
    emblem: star-altar
    cost: {any: 3, death: 2}
    collect: [gain: {life: 1, death: 1}]
    powers:
      - pay: [spend: {life: 2}]
        do: [store: {elan: 3}]
      - pay: [turn, destroy]
        do: [gain-counted: {of: mix, plus: 2}]

  - id: crypt
    name: Crypt
    emblem: crypt-entrance
    cost: {any: 3, death: 2}
    powers:
      - pay: [turn]
        do: [gain: {death: 2}]
      - pay: [turn, spend: {death: 1}]
        do: [place-card: {origin: own-discards, discount: 2}]

  - id: cursed-skull
    name: Cursed Skull
    emblem: candle-skull
    cost: {death: 2}
    powers:
      - pay: [turn, spend: {life: 1}]
        do: [store: {any: 3, of: [elan, calm, death]}]

  - id: dancing-sword
    name: Dancing Sword
    emblem: winged-sword
    cost: {gold: 1, elan: 1}
    collect: [gain: {death: 1, elan: 1}]
    powers:
      - when: life-loss
        pay: [spend: {elan: 1}]
        do: [ignore, store: {death: 1}]

  - id: dragon-bridle
    name: Dragon Bridle
    emblem: dragon-shield
    cost: {elan: 1, life: 1, calm: 1, death: 1}
    points: 1
    discount: {amount: 3, only: dragon}
    powers:
      - when: dragon-attack
        pay: [turn]
        do: [ignore]

  - id: dragon-egg
    name: Dragon Egg
    emblem: dinosaur-egg
    cost: {gold: 1}
    points: 1
    powers:
      - pay: [destroy-this]
        do: [place-card: {wanted: dragon, discount: 4}]

  - id: dragon-teeth
    name: Dragon Teeth
    emblem: bestial-fangs
    cost: {elan: 1, death: 1}
    powers:
      - pay: [spend: {elan: 2}]
        do: [store: {elan: 3}]
      - pay: [turn, spend: {elan: 3}]
        do: [place-card: {wanted: dragon, free: true}]

  - id: dwarven-pickaxe
    name: Dwarven Pickaxe
    emblem: war-pick
    cost: {elan: 1}
    powers:
      - pay: [turn, spend: {elan: 1}]
        do: [gain: {gold: 1}]

  - id: earth-dragon
    name: Earth Dragon
    emblem: spiked-dragon-head
    cost: {elan: 4, life: 3}
    traits: [dragon]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [spend: {gold: 1}]}]

  - id: elemental-spring
    name: Elemental Spring
    emblem: water-fountain
    cost: {elan: 2, life: 1, calm: 1}
    collect: [gain: {calm: 1, life: 1, elan: 1}]
    powers:
      - when: life-loss
        pay: [spend: {calm: 1}]
        do: [ignore]

  - id: elvish-bow
    name: Elvish Bow
    emblem: high-shot
    cost: {elan: 2, life: 1}
    powers:
      - pay: [turn]
        do: [life-loss: 1]
      - pay: [turn]
        do: [draw: 1]

  - id: fiery-whip
    name: Fiery Whip
    emblem: whip
    cost: {elan: 2, death: 2}
    powers:
      - pay: [turn]
        do: [gain: {elan: 3}, rivals-gain: {elan: 1}]
      - pay: [turn, destroy: {another: true}]
        do: [gain-counted: {of: mix, plus: 2}]

  - id: fire-dragon
    name: Fire Dragon
    emblem: dragon-breath
    cost: {elan: 6}
    traits: [dragon]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [spend: {calm: 1}]}]

  - id: flaming-pit
    name: Flaming Pit
    emblem: fire-bowl
    cost: {elan: 2}
    collect: [gain: {elan: 1}]
    powers:
      - pay: [turn, spend: {life: 1}]
        do: [gain: {elan: 1, death: 1}]

  - id: fountain-of-youth
    name: Fountain of Youth
    emblem: fountain
    cost: {calm: 1, death: 1}
    collect: [gain: {life: 1}]
    powers:
      - pay: [spend: {death: 2}]
        do: [store: {calm: 2, life: 1}]

  - id: guard-dog
    name: Guard Dog
    emblem: hound
    cost: {elan: 1}
    traits: [creature]
    powers:
      - when: even-turned
        pay: [spend: {elan: 1}]
        do: [straighten: this]
      - when: life-loss
        pay: [turn]
        do: [ignore]

  - id: hand-of-glory
    name: Hand of Glory
    emblem: skeletal-hand
    cost: {life: 1, death: 1}
    powers:
      - pay: [turn]
        do: [gain: {death: 2}, rivals-gain: {death: 1}]

  - id: hawk
    name: Hawk
    emblem: hawk-emblem
    cost: {life: 1, calm: 1}
    traits: [creature]
    collect: [gain: {calm: 1}]
    powers:
      - pay: [turn]
        do: [peek: 3]
      - pay: [turn, spend: {calm: 2}]
        do: [draw: 1]

  - id: horn-of-plenty
    name: Horn of Plenty
    emblem: cornucopia
    cost: {gold: 2}
    powers:
      - pay: [turn]
        do: [gain: {any: 3}]
      - pay: [turn]
        do: [gain: {gold: 1}]

  - id: hypnotic-basin
    name: Hypnotic Basin
    emblem: cauldron
    cost: {calm: 2, elan: 1, death: 1}
    collect: [gain: {calm: 2}]
    powers:
      - pay: [turn]
        do: [match-rival: {gain: calm, per: elan}]

  - id: jeweled-statuette
    name: Jeweled Statuette
    emblem: colombian-statue
    cost: {death: 2, gold: 1}
    points: 1
    powers:
      - pay: [turn]
        do: [gain: {death: 3}, rivals-gain: {death: 1}]
      - pay: [destroy-this]
        do: [gain: {gold: 2, elan: 1}]

  - id: magical-shard
    name: Magical Shard
    emblem: crystal-growth
    powers:
      - pay: [turn]
        do: [gain: {any: 1}]

  - id: mermaid
    name: Mermaid
    emblem: mermaid
    cost: {life: 2, calm: 2}
    traits: [creature]
    collect: [gain: {calm: 1}]
    powers:
      - pay: [turn, spend: {any: 1, of: [calm, life, gold]}]
        do: [store-paid: any]

  - id: nightingale
    name: Nightingale
    emblem: hummingbird
    cost: {life: 1, calm: 1}
    traits: [creature]
    points: 1

  - id: philosophers-stone
    name: Philosopher's Stone
    emblem: rune-stone
    cost: {elan: 2, life: 2, calm: 2, death: 2}
    points: 1
    powers:
      - pay: [turn, spend: {any: 2}, spend-one-kind]
        do: [gain-counted: gold]

  - id: prism
    name: Prism
    emblem: prism
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [gain: {any: 2}]
      - pay: [turn, spend-one-kind]
        do: [gain-counted: other-kind]

  - id: ring-of-midas
    name: Ring of Midas
    emblem: big-diamond-ring
    cost: {life: 1, gold: 1}
    points: 1
    powers:
      - pay: [spend: {life: 2}]
        do: [store: {gold: 1}]
      - pay: [turn]
        do: [store: {gold: 1}]

  - id: sacrificial-dagger
    name: Sacrificial Dagger
    emblem: sacrificial-dagger
    cost: {death: 1, gold: 1}
    powers:
      - pay: [turn, spend: {life: 1}]
        do: [store: {death: 3}]
      - pay: [destroy-this, discard]
        do: [gain-counted: mix]

  - id: sea-serpent
    name: Sea Serpent
    emblem: sea-serpent
    cost: {calm: 6, life: 3}
    traits: [dragon, creature]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [destroy]}]

  - id: treant
    name: Treant
    emblem: tree-face
    cost: {life: 3, elan: 2}
    traits: [creature]
    collect: [gain: {life: 2}]
    powers:
      - pay: [turn]
        do: [match-rival: {gain: elan, per: death}]

  - id: tree-of-life
    name: Tree of Life
    emblem: holy-oak
    cost: {any: 2, life: 1}
    powers:
      - pay: [turn]
        do: [gain: {life: 3}, rivals-gain: {life: 1}]
      - when: life-loss
        pay: [spend: {life: 1}]
        do: [ignore]

  - id: vault
    name: Vault
    emblem: locked-chest
    cost: {gold: 1, any: 1}
    collect: [gain-if-stored: {stored: gold, gain: {any: 2}}]
    powers:
      - pay: [turn]
        do: [store: {gold: 1}]

  - id: water-dragon
    name: Water Dragon
    emblem: sea-dragon
    cost: {calm: 6}
    traits: [dragon]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [spend: {elan: 1}]}]

  - id: wind-dragon
    name: Wind Dragon
    emblem: wyvern
    cost: {calm: 4, any: 4}
    traits: [dragon]
    points: 1
    powers:
      - pay: [turn]
        do: [life-loss: {amount: 2, escape: [discard]}]

  - id: windup-man
    name: Windup Man
    emblem: vintage-robot
    cost: {elan: 1, life: 1, calm: 1, gold: 1}
    collect: [grow: 2]
    powers:
      - pay: [turn, spend: {any: 1}]
        do: [store-paid: this]
