game: mystic-vale
# Each design has one copy for each slot. `top`, `middle` and `bottom` can give a copy its own values.
advancements:
  - id: aurora
    name: Aurora
    emblem: rainbow-star
    level: 3
    cost: 9
    sky: 1
    end-vp: 3
    abilities:
      - {when: harvest, do: [vp: {per: field-cards, every: 2}]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: calm-weather
    name: Calm Weather
    emblem: sun-cloud
    level: 3
    cost: 7
    mana: 2
    sky: 1
    vp: 1
    end-vp: 3
    abilities:
      - {when: played, optional: true, do: [peek-discard]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: ent-elder
    name: Ent Elder
    emblem: tree-face
    level: 3
    cost: 8
    forest: 2
    guardians: 2
    vp: 1
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: gaias-chosen
    name: Gaia's Chosen
    emblem: fairy
    level: 3
    cost: 7
    end-vp: 2
    abilities:
      - {when: end, do: [end-vp: {per: symbols}]}
    source: stand-in
    sources: {printed: [name, end-vp, abilities], recalled: [level]}

  - id: gaias-kin
    name: Gaia's Kin
    emblem: plants-and-animals
    level: 3
    cost: 8
    animal: 1
    forest: 1
    sky: 1
    guardians: 1
    abilities:
      - {when: end, strip: true, do: [end-vp: {amount: 2, per: guardians}]}
    source: stand-in
    sources: {printed: [name], recalled: [level]}
    note: The printed box probably has no such card.

  - id: gaias-kiss
    name: Gaia's Kiss
    emblem: butterfly-flower
    level: 3
    cost: 9
    mana: 1
    growth: 1
    vp: 1
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: hulking-thornhide
    name: Hulking Thornhide
    emblem: boar
    level: 3
    cost: 7
    animal: 1
    forest: 1
    guardians: 2
    decay: 1
    vp: 3
    end-vp: 3
    source: stand-in
    sources: {printed: [name, decay], recalled: [level]}

  - id: magic-seed
    name: Magic Seed
    emblem: acorn
    level: 3
    cost: 7
    end-vp: 4
    abilities:
      - {when: harvest, do: [mana: {per: other-field-cards}]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: stag
    name: Stag
    emblem: stag-head
    level: 3
    cost: 8
    animal: 1
    guardians: 2
    decay: 1
    vp: 4
    end-vp: 4
    source: stand-in
    sources: {printed: [name, animal, guardians, decay], recalled: [level]}

  - id: will-o-the-wisps
    name: Will-o'-the-Wisps
    emblem: spark-spirit
    level: 3
    cost: 8
    wild: 2
    vp: 1
    end-vp: 3
    source: stand-in
    sources: {recalled: [name, level]}

  - id: woodland-warden
    name: Woodland Warden
    emblem: cowled
    level: 3
    cost: 8
    guardians: 1
    end-vp: 4
    abilities:
      - {when: harvest, strip: true, do: [vp: {amount: 2, per: guardians}]}
    source: stand-in
    sources: {printed: [name, guardians, abilities], recalled: [level]}
