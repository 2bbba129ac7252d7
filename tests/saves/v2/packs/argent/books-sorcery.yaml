game: argent
books:
  - id: sorcerous-inspiration
    name: Sorcerous Inspiration
    department: sorcery
    emblem: enlightenment
    levels:
      - {id: luminosity, name: Luminosity, mana: 1, do: [mark]}
      - {id: brilliance, name: Brilliance, mana: 2, do: [research: 2]}
      - {id: radiance, name: Radiance, mana: 3, do: [research, refresh, mark]}

  - id: the-light-that-leads
    name: The Light that Leads
    department: sorcery
    emblem: lantern-flame
    levels:
      - {id: illuminate, name: Illuminate, mana: 2, timing: fast, do: [mark]}
      - {id: flare, name: Flare, mana: 2, timing: fast, do: [extra-actions: 1]}
      - {id: dazzle, name: Dazzle, mana: 3, timing: fast, do: [extra-actions: 2]}

  - id: a-brighter-flame
    name: A Brighter Flame
    department: sorcery
    emblem: candle-flame
    levels:
      - {id: inner-fire, name: Inner Fire, mana: 1, do: [enchant: [discount]]}
      - {id: kindle, name: Kindle, mana: 2, timing: fast, do: [refresh]}
      - {id: immolation, name: Immolation, mana: 3, timing: fast, do: [place: {strike: true}]}

  - id: the-gift-of-fire
    name: The Gift of Fire
    department: sorcery
    emblem: fireball
    levels:
      - {id: firebolt, name: Firebolt, mana: 1, do: [wound]}
      - {id: fireball, name: Fireball, mana: 3, do: [wound: {count: 2, spread: connected-rooms}]}
      - id: inferno
        name: Inferno
        mana: 6
        do:
          - in-room:
              - wound: {count: all}
              - in-room: {adjacent: true, do: [wound: {count: all}]}

  - id: the-pursuit-of-power
    name: The Pursuit of Power
    department: sorcery
    emblem: magic-palm
    levels:
      - {id: warmth, name: Warmth, mana: 0, do: [gain: {mana: 2}]}
      - {id: power, name: Power, mana: 0, do: [gain: {mana: 1}, refresh]}
      - {id: intensity, name: Intensity, mana: 1, do: [refresh, research]}

  - id: calvals-deadliest-magicks
    name: Calval's Deadliest Magicks
    department: sorcery
    kind: legendary
    emblem: volcano
    levels:
      - {id: pyre, name: Pyre, mana: 2, do: [wound: {count: 2, least: 0, spread: one-room}]}
      - {id: flamespout, name: Flamespout, mana: 4, do: [wound: {then: [lock]}]}
      - id: volcano
        name: Volcano
        mana: 1
        per-foe: true
        timing: fast
        do: [banish: {whose: foe, count: any, spread: each-foe}]
