game: argent
candidates:
  - id: rheye-cal
    name: Rheye Cal
    department: divinity
    colour: blue
    side: a
    spell: starter-bless
    emblem: nun-face
  - id: monad-riverime
    name: Monad Riverime
    department: divinity
    colour: blue
    side: b
    spell: starter-holy-smite
    emblem: monk-face
  - id: byron-krane
    name: Byron Krane
    department: mysticism
    colour: grey
    side: a
    spell: starter-trance
    emblem: hooded-figure
  - id: jesca-renetton
    name: Jesca Renetton
    department: mysticism
    colour: grey
    side: b
    spell: starter-dark-pact
    emblem: witch-face
  - id: exhufern-le-marigras
    name: Exhufern Le Marigras
    department: natural-magick
    colour: green
    side: a
    spell: starter-strength-of-earth
    emblem: tree-face
  - id: mannheim-wildern
    name: Mannheim Wildern
    department: natural-magick
    colour: green
    side: b
    spell: starter-gust-of-wind
    emblem: dwarf-face
  - id: xal-ezra
    name: Xal Ezra
    department: planar-studies
    colour: purple
    side: a
    spell: starter-paralocation
    emblem: cowled
  - id: lavanina
    name: Lavanina
    department: planar-studies
    colour: purple
    side: b
    spell: starter-shadow-bolt
    emblem: woman-elf-face
  - id: larimore-burman
    name: Larimore Burman
    department: sorcery
    colour: red
    side: a
    spell: starter-flash-of-light
    emblem: wizard-face
  - id: rikhi-kanhamme
    name: Rikhi Kanhamme
    department: sorcery
    colour: red
    side: b
    spell: starter-burnout
    emblem: pyromaniac
  - id: trias-blackwind
    name: Trias Blackwind
    department: student-body
    colour: neutral
    side: a
    spell: starter-living-image
    emblem: graduate-cap
    badges: 1
  - id: jion-erjon
    name: Jion Erjon
    department: student-body
    colour: neutral
    side: b
    spell: starter-tardy
    emblem: backpack
    badges: 1

books:
  - id: starter-bless
    name: Bless
    kind: starter
    emblem: sun-priest
    levels:
      - {id: bless, name: Bless, mana: 1, timing: fast, do: [heal: {to: slot}]}
  - id: starter-holy-smite
    name: Holy Smite
    kind: starter
    emblem: winged-sword
    levels:
      - {id: holy-smite, name: Holy Smite, mana: 1, do: [wound, gain: {ip: 1}]}
  - id: starter-trance
    name: Trance
    kind: starter
    emblem: meditation
    levels:
      - {id: trance, name: Trance, mana: 0, do: [gain: {mana: 2}]}
  - id: starter-dark-pact
    name: Dark Pact
    kind: starter
    emblem: pentacle
    levels:
      - {id: dark-pact, name: Dark Pact, mana: 1, do: [banish: own, wound]}
  - id: starter-strength-of-earth
    name: Strength of Earth
    kind: starter
    emblem: stone-pile
    levels:
      - id: strength-of-earth
        name: Strength of Earth
        mana: 1
        do: [move: {whose: foe, then: [take-slot]}]
  - id: starter-gust-of-wind
    name: Gust of Wind
    kind: starter
    emblem: whirlwind
    levels:
      - {id: gust-of-wind, name: Gust of Wind, mana: 1, do: [move: {to: adjacent-room}]}
  - id: starter-paralocation
    name: Paralocation
    kind: starter
    emblem: magic-portal
    levels:
      - {id: paralocation, name: Paralocation, mana: 1, do: [shadow: foe]}
  - id: starter-shadow-bolt
    name: Shadow Bolt
    kind: starter
    emblem: shadow-follower
    levels:
      - {id: shadow-bolt, name: Shadow Bolt, mana: 0, timing: fast, do: [push: foe]}
  - id: starter-flash-of-light
    name: Flash of Light
    kind: starter
    emblem: sunbeams
    levels:
      - {id: flash-of-light, name: Flash of Light, mana: 1, timing: fast, do: [banish]}
  - id: starter-burnout
    name: Burnout
    kind: starter
    emblem: burning-embers
    levels:
      - {id: burnout, name: Burnout, mana: 0, do: [sacrifice, gain: {mana: 3}]}
  - id: starter-living-image
    name: Living Image
    kind: starter
    emblem: mirror-mirror
    levels:
      - {id: living-image, name: Living Image, mana: 1, do: [place-temporary]}
  - id: starter-tardy
    name: Tardy
    kind: starter
    emblem: alarm-clock
    levels:
      - {id: tardy, name: Tardy, mana: 1, timing: reaction, when: [last-bell], do: [place]}
