game: mystic-vale
vales:
  - id: azure-lake
    name: Azure Lake
    emblem: island
    level: 1
    copies: 2
    cost: {animal: 1, forest: 1}
    end-vp: 1
    abilities:
      - {when: harvest, do: [mana: 1]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: blooming-arbor
    name: Blooming Arbor
    emblem: fruit-tree
    level: 1
    copies: 2
    cost: {forest: 1, sky: 1}
    end-vp: 1
    abilities:
      - {when: rescue, optional: true, do: [give-up-vale, growth: 1]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: cascading-falls
    name: Cascading Falls
    emblem: waterfall
    level: 1
    copies: 2
    cost: {animal: 2}
    end-vp: 1
    abilities:
      - {when: harvest, do: [spirit: sky]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: exodus-road
    name: Exodus Road
    emblem: stone-path
    level: 1
    copies: 2
    cost: {animal: 1, sky: 1}
    end-vp: 3
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: ley-line-nexus
    name: Ley Line Nexus
    emblem: triorb
    level: 1
    copies: 2
    cost: {forest: 1, sky: 1}
    end-vp: 3
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: radiant-pinnacle
    name: Radiant Pinnacle
    emblem: mountaintop
    level: 1
    copies: 2
    cost: {sky: 2}
    end-vp: 1
    abilities:
      - {when: harvest, do: [spirit: forest]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: sunstone-aerie
    name: Sunstone Aerie
    emblem: nest-eggs
    level: 1
    copies: 2
    cost: {animal: 1, sky: 1}
    end-vp: 2
    abilities:
      - {when: harvest, optional: true, do: [trade: {pay: spirit, and-mana: 2, get: wild}]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: talonthorn-den
    name: Talonthorn Den
    emblem: mountain-cave
    level: 1
    copies: 2
    cost: {forest: 2}
    end-vp: 1
    abilities:
      - {when: harvest, do: [spirit: animal]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: world-tree
    name: World Tree
    emblem: holy-oak
    level: 1
    copies: 2
    cost: {animal: 1, forest: 1}
    end-vp: 3
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: ancient-liferoots
    name: Ancient Liferoots
    emblem: tree-roots
    level: 2
    copies: 2
    unique: true
    cost: {forest: 3, sky: 1}
    end-vp: 1
    abilities:
      - {when: ongoing, do: [growth: 1]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: blessed-savanna
    name: Blessed Savanna
    emblem: baobab
    level: 2
    copies: 1
    cost: {animal: 4}
    end-vp: 6
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: conclave-of-ents
    name: Conclave of Ents
    emblem: circle-forest
    level: 2
    copies: 1
    cost: {animal: 1, forest: 1, sky: 1, any: 1}
    end-vp: 4
    abilities:
      - {when: any-time, optional: true, do: [lend-guardian]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: feral-grove
    name: Feral Grove
    emblem: forest
    level: 2
    copies: 1
    cost: {animal: 1, forest: 1, sky: 1, any: 1}
    end-vp: 5
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: fungal-forest
    name: Fungal Forest
    emblem: mushrooms-cluster
    level: 2
    copies: 1
    cost: {forest: 1, sky: 2}
    end-vp: 4
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: heartwood-sanctuary
    name: Heartwood Sanctuary
    emblem: tree-door
    level: 2
    copies: 2
    cost: {animal: 1, forest: 2}
    end-vp: 4
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: pool-of-light
    name: Pool of Light
    emblem: sunbeams
    level: 2
    copies: 2
    cost: {animal: 1, sky: 2}
    end-vp: 1
    abilities:
      - {when: harvest, do: [spirit: wild]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: shimmering-brook
    name: Shimmering Brook
    emblem: river
    level: 2
    copies: 1
    cost: {sky: 4}
    end-vp: 6
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: skyhaven
    name: Skyhaven
    emblem: cloud-ring
    level: 2
    copies: 2
    cost: {animal: 2, sky: 1}
    end-vp: 4
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: stream-of-vigor
    name: Stream of Vigor
    emblem: splashy-stream
    level: 2
    copies: 2
    cost: {animal: 2, forest: 1}
    end-vp: 3
    abilities:
      - {when: harvest, do: [mana: 2, buy-limit: 3]}
    source: stand-in
    sources: {printed: [name, level, cost, abilities]}

  - id: verdant-valley
    name: Verdant Valley
    emblem: valley
    level: 2
    copies: 1
    cost: {animal: 3, forest: 1, sky: 1}
    end-vp: 7
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: webwood-canopy
    name: Webwood Canopy
    emblem: spider-web
    level: 2
    copies: 1
    cost: {forest: 4}
    end-vp: 6
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.

  - id: wellspring-glade
    name: Wellspring Glade
    emblem: water-fountain
    level: 2
    copies: 1
    cost: {animal: 2, forest: 2, sky: 2}
    end-vp: 9
    source: stand-in
    sources: {printed: [name, level, cost]}
    note: We infer that it has no ability.
