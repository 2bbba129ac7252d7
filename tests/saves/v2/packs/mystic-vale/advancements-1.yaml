game: mystic-vale
# Each design has one copy for each slot. `top`, `middle` and `bottom` can give a copy its own values.
advancements:
  - id: cleansing-rain
    name: Cleansing Rain
    emblem: raining
    level: 1
    cost: 4
    mana: 1
    end-vp: 2
    abilities:
      - {when: played, optional: true, do: [search-deck]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: dawnsinger
    name: Dawnsinger
    emblem: sing
    level: 1
    cost: 2
    sky: 1
    guardians: 1
    end-vp: 2
    abilities:
      - {when: harvest, strip: true, do: [mana: {per: guardians}]}
    source: stand-in
    sources: {printed: [name, sky, guardians, abilities], recalled: [level]}

  - id: deadwood-harvester
    name: Deadwood Harvester
    emblem: dead-wood
    level: 1
    cost: 4
    guardians: 1
    vp: 1
    end-vp: 2
    abilities:
      - {when: played, optional: true, do: [discard-from-field]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: earthchant-chorus
    name: Earthchant Chorus
    emblem: pan-flute
    level: 1
    cost: 3
    forest: 1
    guardians: 1
    end-vp: 2
    abilities:
      - {when: harvest, do: [discount-here: 2]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: field-of-flowers
    name: Field of Flowers
    emblem: flowers
    level: 1
    cost: 3
    mana: 1
    vp: 1
    end-vp: 2
    source: stand-in
    sources: {recalled: [name, level]}

  - id: hawk
    name: Hawk
    emblem: hawk-emblem
    level: 1
    cost: 4
    animal: 1
    sky: 1
    end-vp: 2
    source: stand-in
    sources: {recalled: [name, level]}

  - id: peacekeeper-druid
    name: Peacekeeper Druid
    emblem: peace-dove
    level: 1
    cost: 4
    guardians: 1
    end-vp: 2
    abilities:
      - {when: rescue, optional: true, do: [discard-on-deck]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}

  - id: podlings
    name: Podlings
    emblem: seedling
    level: 1
    cost: 2
    mana: 1
    forest: 1
    end-vp: 2
    source: stand-in
    sources: {printed: [name, cost], recalled: [level]}

  - id: druids-song
    name: Druid's Song
    emblem: lyre
    level: 1
    cost: 4
    mana: 2
    vp: 1
    end-vp: 2
    source: stand-in
    sources: {printed: [name], recalled: [level]}

  - id: wayfinder
    name: Wayfinder
    emblem: compass
    level: 1
    cost: 3
    sky: 1
    guardians: 1
    vp: 1
    end-vp: 2
    source: stand-in
    sources: {recalled: [name, level]}

  - id: wellspring
    name: Wellspring
    emblem: water-splash
    level: 1
    cost: 3
    mana: 1
    animal: 1
    end-vp: 2
    source: stand-in
    sources: {recalled: [name, level]}

  - id: seedling
    name: Seedling
    emblem: sprout-disc
    level: 1
    cost: 3
    mana: 1
    vp: 1
    end-vp: 2
    abilities:
      - {when: ongoing, strip: true, do: [cap-decay: 1]}
    source: stand-in
    sources: {printed: [name, abilities], recalled: [level]}
