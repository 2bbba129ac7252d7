game: mystic-vale
# Each design has one copy for each slot. `top`, `middle` and `bottom` can give a copy its own values.
advancements:
  - id: cleansing-rain
    name: Cleansing Rain
    emblem: raining
    level: 1
    cost: 3
    mana: 1
    abilities:
      - {when: played, optional: true, do: [discard-from-deck]}
    source: stand-in
    note: The level is recalled; the numbers are ours; the ability follows a fan's account.

  - id: dawnsinger
    name: Dawnsinger
    emblem: sing
    level: 1
    cost: 2
    guardians: 1
    abilities:
      - {when: harvest, strip: true, do: [mana: {per: guardians}]}
    source: stand-in
    note: The level is recalled; the numbers are ours; the ability follows a fan's account.

  - id: deadwood-harvester
    name: Deadwood Harvester
    emblem: dead-wood
    level: 1
    cost: 4
    guardians: 1
    abilities:
      - {when: played, optional: true, do: [discard-from-field]}
    source: stand-in
    note: The level is recalled; the numbers are ours; the ability follows a fan's account.

  - id: earthchant-chorus
    name: Earthchant Chorus
    emblem: pan-flute
    level: 1
    cost: 3
    forest: 1
    guardians: 2
    source: stand-in
    note: The name and level are recalled; the numbers are ours.

  - id: field-of-flowers
    name: Field of Flowers
    emblem: flowers
    level: 1
    cost: 3
    mana: 1
    end-vp: 2
    source: stand-in
    note: The name and level are recalled; the numbers are ours.

  - id: hawk
    name: Hawk
    emblem: hawk-emblem
    level: 1
    cost: 4
    animal: 1
    sky: 1
    source: stand-in
    note: The name and level are recalled; the numbers are ours.

  - id: peacekeeper-druid
    name: Peacekeeper Druid
    emblem: peace-dove
    level: 1
    cost: 2
    guardians: 1
    abilities:
      - {when: harvest, optional: true, do: [discard-on-deck]}
    source: stand-in
    note: The level is recalled; the numbers are ours, and so is the ability.

  - id: podlings
    name: Podlings
    emblem: seedling
    level: 1
    cost: 3
    mana: 1
    forest: 1
    source: stand-in
    note: The name and level are recalled; the numbers are ours.

  - id: druids-song
    name: Druid's Song
    emblem: lyre
    level: 1
    cost: 4
    mana: 2
    source: stand-in
    note: The level is recalled; the numbers are ours.

  - id: wayfinder
    name: Wayfinder
    emblem: compass
    level: 1
    cost: 2
    sky: 1
    guardians: 1
    source: stand-in
    note: The name and level are recalled; the numbers are ours.

  - id: wellspring
    name: Wellspring
    emblem: water-splash
    level: 1
    cost: 3
    mana: 1
    animal: 1
    source: stand-in
    note: The name and level are recalled; the numbers are ours.
