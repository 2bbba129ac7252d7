game: argent
books:
  - id: the-grasping-darkness
    name: The Grasping Darkness
    department: mysticism
    emblem: shadow-grasp
    levels:
      - {id: repeating-hex, name: Repeating Hex, mana: 2, do: [trade-book]}
      - {id: telepathy, name: Telepathy, mana: 3, do: [discard-book]}
      - id: deathly-paling
        name: Deathly Paling
        mana: 3
        do:
          - choose:
              - steal: {resource: int, richer: true}
              - steal: {resource: wis, richer: true}

  - id: the-darkness-within
    name: The Darkness Within
    department: mysticism
    emblem: haunting
    levels:
      - id: malaise
        name: Malaise
        mana: 1
        do: [enchant: {traits: [no-placing], until: next-turn}]
      - id: haunt
        name: Haunt
        mana: 2
        timing: reaction
        when: [wounded, moved, banished]
        do: [rescue: shadow]
      - {id: possession, name: Possession, mana: 4, do: [possess]}

  - id: tenets-of-dominance
    name: Tenets of Dominance
    department: mysticism
    emblem: puppet
    levels:
      - id: mesmerize
        name: Mesmerize
        mana: 1
        do: [enchant: {traits: [no-powers], until: next-turn}]
      - {id: mystic-link, name: Mystic Link, mana: 2, do: [cast, place]}
      - {id: shadow-puppet, name: Shadow Puppet, mana: 4, do: [secret]}

  - id: thirteen-greater-mysteries
    name: Thirteen Greater Mysteries
    department: mysticism
    emblem: crystal-ball
    levels:
      - {id: mana-drain, name: Mana Drain, mana: 0, do: [steal: mana]}
      - {id: tap-the-well, name: Tap the Well, mana: 0, do: [cast: offer]}
      - {id: energy-drain, name: Energy Drain, mana: 1, per-foe: true, do: [enchant: [surcharge]]}

  - id: the-lamentations-of-sareth
    name: The Lamentations of Sareth
    department: mysticism
    emblem: poison-bottle
    levels:
      - {id: venom, name: Venom, mana: 1, do: [wound: {bonus: false}]}
      - {id: poison, name: Poison, mana: 3, do: [wound: {bonus: false, then: [take-slot]}]}
      - {id: nox, name: Nox, mana: 5, do: [in-room: [wound: {count: all, bonus: false}]]}

  - id: on-the-weakness-of-flesh
    name: On the Weakness of Flesh
    department: mysticism
    kind: legendary
    emblem: plague-doctor-profile
    levels:
      - {id: disease, name: Disease, mana: 0, do: [choose: [wound, banish]]}
      - {id: plague, name: Plague, mana: 1, do: [wound: {count: 2, spread: connected-rooms}]}
      - id: pestilence
        name: Pestilence
        mana: 4
        do: [wound: {count: 4, least: 0, spread: connected-rooms}]
