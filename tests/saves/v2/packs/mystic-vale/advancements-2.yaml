game: mystic-vale
# Each design has one copy for each slot. `top`, `middle` and `bottom` can give a copy its own values.
advancements:
  - id: bear-totem
    name: Bear Totem
    emblem: bear-head
    level: 2
    cost: 6
    animal: 1
    forest: 1
    guardians: 1
    vp: 1
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: dreadcoil-cobra
    name: Dreadcoil Cobra
    emblem: cobra
    level: 2
    cost: 5
    animal: 1
    decay: 1
    vp: 3
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: feral-chieftain
    name: Feral Chieftain
    emblem: werewolf
    level: 2
    cost: 4
    guardians: 1
    end-vp: 3
    abilities:
      - {when: harvest, strip: true, do: [vp: {per: guardians}]}
    source: stand-in
    sources: {printed: [name, guardians, abilities], recalled: [level]}

  - id: grassland
    name: Grassland
    emblem: high-grass
    level: 2
    cost: 6
    growth: 1
    end-vp: 3
    abilities:
      - {when: harvest, do: [lose-mana: 1]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level, growth]}

  - id: grovetender
    name: Grovetender
    emblem: plant-watering
    level: 2
    cost: 6
    end-vp: 3
    abilities:
      - {when: ongoing, strip: true, do: [growth: {per: guardians}]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: heartwood-healer
    name: Heartwood Healer
    emblem: healing
    level: 2
    cost: 7
    forest: 1
    growth: 1
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: lifebringer-seed
    name: Lifebringer Seed
    emblem: apple-seeds
    level: 2
    cost: 7
    end-vp: 3
    abilities:
      - {when: ongoing, strip: true, do: [cap-decay: 0]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: mindful-owl
    name: Mindful Owl
    emblem: barn-owl
    level: 2
    cost: 6
    mana: 1
    sky: 1
    guardians: 1
    vp: 1
    end-vp: 2
    abilities:
      - {when: played, optional: true, do: [discard-from-field]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: moon-wolf
    name: Moon Wolf
    emblem: wolf-howl
    level: 2
    cost: 5
    wild: 1
    guardians: 1
    vp: 1
    end-vp: 3
    source: stand-in
    sources: {printed: [name], recalled: [level]}

  - id: plow
    name: Plow
    emblem: plow
    level: 2
    cost: 5
    mana: 2
    vp: 2
    end-vp: 2
    source: stand-in
    sources: {recalled: [name, level]}
