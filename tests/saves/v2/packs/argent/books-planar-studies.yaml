game: argent
books:
  - id: indefinite-definitives
    name: Indefinite Definitives
    department: planar-studies
    emblem: two-shadows
    levels:
      - {id: cut-plane, name: Cut Plane, mana: 1, do: [push: {whose: foe, then: [take-slot]}]}
      - {id: invisibility, name: Invisibility, mana: 1, do: [shadow: empty]}
      - {id: doppelganger, name: Doppelganger, mana: 2, do: [shadow: own]}

  - id: everyday-paralocation
    name: Everyday Paralocation
    department: planar-studies
    emblem: teleport
    levels:
      - {id: celerity, name: Celerity, mana: 1, timing: fast, do: [place]}
      - {id: accelerate-time, name: Accelerate Time, mana: 2, timing: fast, do: [cast]}
      - id: teleport
        name: Teleport
        mana: 3
        do: [move: {whose: own, to: anywhere, count: 2, infirmary: true}]

  - id: temporal-calculus
    name: Temporal Calculus, 6th Ed.
    department: planar-studies
    emblem: hourglass
    levels:
      - {id: slow-time, name: Slow Time, mana: 2, do: [place: {count: 2, one-room: true}]}
      - id: stop-time
        name: Stop Time
        mana: 3
        timing: reaction
        when: [last-bell]
        do: [place: 2]
      - {id: bend-time, name: Bend Time, mana: 4, do: [extra-actions: {count: 3, varied: true}]}

  - id: memoirs-of-the-future-past
    name: Memoirs of the Future-Past
    department: planar-studies
    emblem: time-trap
    levels:
      - {id: future-power, name: Future Power, mana: 0, do: [cast: locked]}
      - id: past-power
        name: Past Power
        mana: 3
        do: [cast: {level: lower, free: true, actions-only: true}]
      - id: eternal-power
        name: Eternal Power
        mana: 7
        do: [cast: {level: any, free: true, actions-only: true}]

  - id: parallel-synchronicity
    name: Parallel Synchronicity
    department: planar-studies
    emblem: duality
    levels:
      - {id: flicker, name: Flicker, mana: 1, do: [shadow: foe]}
      - {id: fade, name: Fade, mana: 2, do: [push: {count: any, spread: one-room}]}
      - id: planar-disjunction
        name: Planar Disjunction
        mana: 4
        do: [in-room: [banish: {count: all}, promote]]

  - id: infinite-universes-realized
    name: Infinite Universes Realized
    department: planar-studies
    kind: legendary
    emblem: galaxy
    levels:
      - {id: event-horizon, name: Event Horizon, mana: 2, do: [shadow: {over: foe, count: 2}]}
      - {id: zero-hour, name: Zero Hour, mana: 3, timing: fast, do: [enchant: [may-shadow]]}
      - id: inversion
        name: Inversion
        mana: 3
        do: [push: {whose: own, count: all}, enchant: [must-shadow]]
