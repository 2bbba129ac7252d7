game: mystic-vale
vales:
  - id: azure-lake
    name: Azure Lake
    emblem: island
    level: 1
    copies: 2
    cost: {animal: 1, forest: 1}
    abilities:
      - {when: harvest, do: [mana: 1]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: blooming-arbor
    name: Blooming Arbor
    emblem: fruit-tree
    level: 1
    copies: 2
    cost: {forest: 1, sky: 1}
    end-vp: 1
    abilities:
      - {when: bought, do: [mana: 3]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: cascading-falls
    name: Cascading Falls
    emblem: waterfall
    level: 1
    copies: 2
    cost: {animal: 2}
    end-vp: 2
    abilities:
      - {when: bought, do: [charge-token]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: exodus-road
    name: Exodus Road
    emblem: stone-path
    level: 1
    copies: 2
    cost: {animal: 1, sky: 1}
    end-vp: 2
    abilities:
      - {when: harvest, do: [extra-buy: 1]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: ley-line-nexus
    name: Ley Line Nexus
    emblem: triorb
    level: 1
    copies: 2
    cost: {forest: 1, sky: 1}
    end-vp: 1
    abilities:
      - {when: harvest, optional: true, do: [trade: {pay: spirit, get: wild}]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: radiant-pinnacle
    name: Radiant Pinnacle
    emblem: mountaintop
    level: 1
    copies: 2
    cost: {sky: 2}
    end-vp: 1
    abilities:
      - {when: bought, do: [vp: 2]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: sunstone-aerie
    name: Sunstone Aerie
    emblem: nest-eggs
    level: 1
    copies: 2
    cost: {animal: 1, sky: 1}
    end-vp: 2
    abilities:
      - {when: bought, do: [spirit: wild]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: talonthorn-den
    name: Talonthorn Den
    emblem: mountain-cave
    level: 1
    copies: 2
    cost: {forest: 2}
    end-vp: 1
    abilities:
      - {when: harvest, optional: true, do: [trade: {pay: spirit, get: mana, gain: 2}]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: world-tree
    name: World Tree
    emblem: holy-oak
    level: 1
    copies: 2
    cost: {animal: 1, forest: 1}
    end-vp: 3
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: ancient-liferoots
    name: Ancient Liferoots
    emblem: tree-roots
    level: 2
    copies: 1
    cost: {forest: 3, sky: 1}
    end-vp: 3
    abilities:
      - {when: ongoing, do: [growth: 1]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: blessed-savanna
    name: Blessed Savanna
    emblem: baobab
    level: 2
    copies: 1
    cost: {animal: 4}
    end-vp: 8
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: conclave-of-ents
    name: Conclave of Ents
    emblem: circle-forest
    level: 2
    copies: 1
    cost: {animal: 1, forest: 1, sky: 1, any: 1}
    end-vp: 2
    abilities:
      - {when: harvest, do: [vp: 1]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: feral-grove
    name: Feral Grove
    emblem: forest
    level: 2
    copies: 1
    cost: {animal: 1, forest: 1, sky: 1, any: 1}
    end-vp: 6
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: fungal-forest
    name: Fungal Forest
    emblem: mushrooms-cluster
    level: 2
    copies: 2
    cost: {forest: 1, sky: 2}
    end-vp: 5
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: heartwood-sanctuary
    name: Heartwood Sanctuary
    emblem: tree-door
    level: 2
    copies: 2
    cost: {animal: 1, forest: 2}
    end-vp: 3
    abilities:
      - {when: harvest, do: [spirit: forest]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: pool-of-light
    name: Pool of Light
    emblem: sunbeams
    level: 2
    copies: 2
    cost: {animal: 1, sky: 2}
    end-vp: 2
    abilities:
      - {when: harvest, do: [spirit: wild]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: shimmering-brook
    name: Shimmering Brook
    emblem: river
    level: 2
    copies: 1
    cost: {sky: 4}
    end-vp: 8
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: skyhaven
    name: Skyhaven
    emblem: cloud-ring
    level: 2
    copies: 2
    cost: {animal: 2, sky: 1}
    end-vp: 3
    abilities:
      - {when: bought, do: [vp: 2]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: stream-of-vigor
    name: Stream of Vigor
    emblem: splashy-stream
    level: 2
    copies: 2
    cost: {animal: 2, forest: 1}
    end-vp: 2
    abilities:
      - {when: harvest, do: [mana: 2]}
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: verdant-valley
    name: Verdant Valley
    emblem: valley
    level: 2
    copies: 1
    cost: {animal: 3, forest: 1, sky: 1}
    end-vp: 10
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: webwood-canopy
    name: Webwood Canopy
    emblem: spider-web
    level: 2
    copies: 1
    cost: {forest: 4}
    end-vp: 8
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.

  - id: wellspring-glade
    name: Wellspring Glade
    emblem: water-fountain
    level: 2
    copies: 1
    cost: {animal: 2, forest: 2, sky: 2}
    end-vp: 12
    source: stand-in
    note: The name, level and cost are the printed ones; the rest is ours.
