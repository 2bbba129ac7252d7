game: argent
books:
  - id: songs-of-springtime
    name: Songs of Springtime
    department: natural-magick
    emblem: sprout
    levels:
      - id: regeneration
        name: Regeneration
        mana: 0
        timing: reaction
        when: [wounded, moved]
        do: [refresh: {treasures: true}]
      - id: regrowth
        name: Regrowth
        mana: 1
        timing: reaction
        when: [wounded, moved]
        do: [rescue]
      - id: renewal
        name: Renewal
        mana: 2
        timing: reaction
        when: [wounded, moved]
        do: [rescue, refresh: {treasures: true}]

  - id: book-of-one-hundred-seas
    name: Book of One Hundred Seas
    department: natural-magick
    emblem: big-wave
    levels:
      - {id: wave, name: Wave, mana: 1, do: [banish: foe]}
      - {id: tidal-wave, name: Tidal Wave, mana: 2, do: [banish: {whose: foe, then: [take-slot]}]}
      - {id: tsunami, name: Tsunami, mana: 4, do: [in-room: [banish: {count: all}]]}

  - id: heart-of-the-mountain
    name: Heart of the Mountain
    department: natural-magick
    emblem: mountains
    levels:
      - id: oakskin
        name: Oakskin
        mana: 1
        do: [enchant: {traits: [immune: [wound, move]], until: next-turn}]
      - {id: stoneskin, name: Stoneskin, mana: 4, do: [enchant: [immune: [wound, move]]]}
      - {id: diamondskin, name: Diamondskin, mana: 6, do: [enchant: [no-powers: own, immune]]}

  - id: lightning-and-you
    name: Lightning and You
    department: natural-magick
    emblem: lightning-storm
    levels:
      - {id: bolt, name: Bolt, mana: 1, do: [wound: foe]}
      - {id: lightning, name: Lightning, mana: 3, do: [wound: foe, place]}
      - {id: chain-lightning, name: Chain Lightning, mana: 5, do: [wound: foe, place, cast]}

  - id: taming-of-the-storm
    name: Taming of the Storm
    department: natural-magick
    emblem: tornado
    levels:
      - {id: zephyr, name: Zephyr, mana: 1, do: [move: foe]}
      - {id: tornado, name: Tornado, mana: 2, do: [in-room: [rearrange]]}
      - {id: hurricane, name: Hurricane, mana: 3, do: [wound: {then: [rearrange]}]}

  - id: master-book-of-starcalling
    name: Master Book of Starcalling
    department: natural-magick
    kind: legendary
    emblem: burning-meteor
    levels:
      - id: ice-comet
        name: Ice Comet
        mana: 3
        do: [in-room: [wound: {least: 0}, banish: {least: 0}, move: {least: 0}]]
      - {id: meteor, name: Meteor, mana: 4, do: [place: {then: [lock]}]}
      - {id: cataclysm, name: Cataclysm, mana: 4, do: [in-room: [banish: {count: all}, lock]]}
