game: argent
books:
  - id: wrath-of-heaven
    name: Wrath of Heaven
    department: divinity
    emblem: lightning-trio
    levels:
      - id: justice
        name: Justice
        mana: 1
        timing: reaction
        when: [shadowed, moved]
        do: [wound: culprit]
      - id: recompense
        name: Recompense
        mana: 1
        timing: reaction
        when: [banished]
        do: [banish: culprit]
      - id: retribution
        name: Retribution
        mana: 3
        timing: reaction
        when: [wounded]
        do: [wound: {whose: culprit, count: 2}]

  - id: will-of-the-divines
    name: Will of the Divines
    department: divinity
    emblem: holy-symbol
    levels:
      - id: concentration
        name: Concentration
        mana: 0
        timing: fast
        do: [enchant: {traits: [tireless-casting], until: next-spell}]
      - id: silence
        name: Silence
        mana: 1
        do: [enchant: {traits: [no-casting], until: next-turn}]
      - id: revival
        name: Revival
        mana: 1
        do: [enchant: [whenever: {moments: wounded, do: [heal: {whose: that, to: slot}]}]]

  - id: tome-of-protection
    name: Tome of Protection
    department: divinity
    emblem: magic-shield
    levels:
      - id: spell-shield
        name: Spell Shield
        mana: 1
        do: [enchant: {traits: [spell-proof], until: next-turn}]
      - {id: wall, name: Wall, mana: 2, do: [enchant: {traits: [immune], until: next-turn}]}
      - id: absorb-mana
        name: Absorb Mana
        mana: 0
        timing: reaction
        when: [wounded, moved, banished]
        spells-only: true
        do: [absorb]

  - id: rites-of-renewal
    name: Rites of Renewal
    department: divinity
    emblem: healing
    levels:
      - {id: chain-of-healing, name: Chain of Healing, mana: 1, do: [heal: {whose: own, count: 2}]}
      - {id: circle-of-healing, name: Circle of Healing, mana: 2, timing: fast, do: [heal-all: own]}
      - id: well-of-healing
        name: Well of Healing
        mana: 3
        do: [heal-all: {whose: any, for-foes: [gain: {ip: 2}]}]

  - id: of-mortal-form
    name: Of Mortal Form
    department: divinity
    emblem: heart-plus
    levels:
      - {id: heal, name: Heal, mana: 0, do: [heal]}
      - {id: amelioration, name: Amelioration, mana: 1, do: [heal: {to: slot}]}
      - {id: innervation, name: Innervation, mana: 2, do: [heal: {to: slot, strike: true}]}

  - id: moste-holie-litanies
    name: Moste Holie Litanies
    department: divinity
    kind: legendary
    emblem: prayer
    levels:
      - id: sanctification
        name: Sanctification
        mana: 1
        timing: fast
        do: [enchant: {traits: [immune: wound], until: next-turn}]
      - {id: protective-aura, name: Protective Aura, mana: 2, do: [enchant: [immune: wound]]}
      - {id: consecration, name: Consecration, mana: 6, do: [in-room: [place: any, lock]]}
