game: argent
rooms:
  - id: council-chamber-a
    name: Council Chamber
    tile: council-chamber
    side: a
    emblem: round-table
    central: true
    limit: 1
    slots:
      - {merit: true, do: &council [choose: [draft: supporter, mark]]}
      - do: *council
      - do: *council
      - do: *council
      - do: *council

  - id: council-chamber-b
    name: Council Chamber
    tile: council-chamber
    side: b
    emblem: round-table
    central: true
    slots:
      - {merit: true, do: &favours [draft: supporter, gain: {ip: 1}, mark]}
      - do: [choose: {options: *favours, count: 2}]
      - do: [choose: {options: *favours, count: 2}]
      - do: [choose: *favours]
      - do: [choose: *favours]

  - id: library-a
    name: Library
    tile: library
    side: a
    emblem: bookshelf
    central: true
    slots:
      - {merit: true, do: [gain: {wis: 1}, draft: vault]}
      - {merit: true, do: [gain: {int: 1}, research]}
      - do: [buy, research]
      - do: [choose: [gain: {int: 1}, gain: {wis: 1}, research]]

  - id: library-b
    name: Library
    tile: library
    side: b
    emblem: bookshelf
    central: true
    slots:
      - {merit: true, do: [research, draft: vault]}
      - {merit: true, do: [choose: [gain: {int: 1, wis: 1}, research: 3]]}
      - do: [choose: [buy: 2, together: [buy, research]]]
      - do: [choose: [gain: {int: 1}, gain: {wis: 1}, research]]

  - id: infirmary-a
    name: Infirmary
    tile: infirmary
    side: a
    emblem: caduceus
    central: true
    players: 3
    ward: [gain: {gold: 2}, gain: {mana: 1}, gain: {ip: 1}]

  - id: infirmary-b
    name: Infirmary
    tile: infirmary
    side: b
    emblem: caduceus
    central: true
    ward: [gain: {gold: 2}, gain: {mana: 1}, gain: {ip: 1}]
    slots:
      - do: [gain: {gold: 4}]
      - do: [gain: {mana: 2}]

  - id: adventuring-a
    name: Adventuring
    tile: adventuring
    side: a
    emblem: treasure-map
    slots:
      - {merit: true, do: [secret, gain: {gold: 3}]}
      - do: [choose: [draw: vault, gain: {ip: 2}, gain: {int: 1}]]
      - do: [choose: [draw: spell, gain: {ip: 2}, gain: {wis: 1}]]

  - id: adventuring-b
    name: Adventuring
    tile: adventuring
    side: b
    emblem: treasure-map
    arrival: [add-to-pool: 3]
    slots:
      - {merit: true, do: [take-from-pool]}
      - do: [take-from-pool]
      - do: [take-from-pool]
      - do: [take-from-pool]
      - do: [take-from-pool]

  - id: archmages-study-a
    name: Archmage's Study
    tile: archmages-study
    side: a
    emblem: pointy-hat
    instant: true
    slots:
      - {merit: true, cost: {mana: 1}, do: [apprentice]}
      - do: [gain: {ip: 1}, swap]
      - do: [swap]

  - id: archmages-study-b
    name: Archmage's Study
    tile: archmages-study
    side: b
    emblem: pointy-hat
    instant: true
    slots:
      - {merit: true, cost: {gold: 2}, do: [apprentice]}
      - do: [gain: {mana: 1}, swap]
      - do: [swap: {to: neutral, then: [mark: 3]}]

  - id: astronomy-tower-a
    name: Astronomy Tower
    tile: astronomy-tower
    side: a
    emblem: observatory
    loops: true
    slots:
      - {merit: true, do: [stargaze: {step: {gold: 1}, free: 1}]}
      - do: [stargaze: {gold: 2}]
      - do: [stargaze: {gold: 3}]
    track:
      - do: [gain: {wis: 1, mana: 2}]
      - do: [research: 2]
      - do: [gain: {gold: 8}]
      - do: [gain: {int: 1}, research]
      - do: [gain: {mana: 4}]
      - do: [mark: 2]

  - id: astronomy-tower-b
    name: Astronomy Tower
    tile: astronomy-tower
    side: b
    emblem: observatory
    slots:
      - do: [stargaze: {mana: 2}]
      - do: [stargaze: {mana: 2}]
      - {merit: true, do: [stargaze: {mana: 1}]}
    track:
      - do: []
      - do: [gain: {mana: 5}]
      - do: [gain: {gold: 8}]
      - do: [mark: 2]
      - do: [gain: {int: 1, wis: 1}, research]
      - do: [draft: {deck: vault, count: 2}]
      - do: [recruit]
      - do: [earlier-reward]

  - id: catacombs-a
    name: Catacombs
    tile: catacombs
    side: a
    emblem: crypt-entrance
    slots:
      - {merit: true, do: [secret, mark]}
      - do: [gain: {ip: 2}]
      - do: [gain-per: {resource: ip, per: player-ahead}]

  - id: catacombs-b
    name: Catacombs
    tile: catacombs
    side: b
    emblem: crypt-entrance
    slots:
      - {merit: true, do: [exchange: {pay: {ip: 1}, do: [gain: {gold: 10}]}]}
      - do: [exchange: {pay: {gold: 2}, do: [gain: {ip: 1}], times: 4}]
      - do: [exchange: {pay: {gold: 1}, do: [gain: {ip: 1}], times: 3}]

  - id: chapel-a
    name: Chapel
    tile: chapel
    side: a
    emblem: church
    slots:
      - {merit: true, do: [gain: {int: 1, wis: 1}, mark]}
      - do: [gain: {ip: 2}, mark]
      - do: [choose: [gain: {gold: 2}, gain: {mana: 2}], mark]

  - id: chapel-b
    name: Chapel
    tile: chapel
    side: b
    emblem: church
    instant: true
    slots:
      - {merit: true, do: [mark: 2]}
      - do: [gain: {ip: 1}, mark]
      - do: [mark]

  - id: courtyard-a
    name: Courtyard
    tile: courtyard
    side: a
    emblem: water-fountain
    slots:
      - {merit: true, do: [gain-per: {resource: mana, per: wis, plus: 2}]}
      - do: [gain-per: {resource: mana, per: wis}]
      - do: [gain: {mana: 3}]

  - id: courtyard-b
    name: Courtyard
    tile: courtyard
    side: b
    emblem: water-fountain
    slots:
      - {merit: true, do: [gain-per: {resource: mana, per: wis}, research]}
      - do: [gain-per: {resource: mana, per: wis}]
      - do: [gain-per: {resource: mana, per: wis, every: 2}]

  - id: dormitory-a
    name: Dormitory
    tile: dormitory
    side: a
    emblem: bunk-beds
    players: 3
    slots:
      - {merit: true, do: [exchange: {pay: {gold: 2}, do: [recruit]}]}
      - do: [exchange: {pay: {gold: 6}, do: [recruit]}]

  - id: dormitory-b
    name: Dormitory
    tile: dormitory
    side: b
    emblem: bunk-beds
    players: 3
    slots:
      - {merit: true, do: [recruit]}
      - do: [exchange: {pay: {ip: 2}, do: [recruit]}]

  - id: great-hall-a
    name: Great Hall
    tile: great-hall
    side: a
    emblem: greek-temple
    instant: true
    players: 3
    hall: 3
    slots:
      - do: [gain: {ip: 1}]

  - id: great-hall-b
    name: Great Hall
    tile: great-hall
    side: b
    emblem: greek-temple
    instant: true
    hall: 3
    slots:
      - do: [choose: [gain: {gold: 2}, gain: {mana: 1}]]

  - id: guilds-a
    name: Guilds
    tile: guilds
    side: a
    emblem: anvil
    slots:
      - {merit: true, do: [choose: [gain: {gold: 8}, gain: {mana: 4}]]}
      - do: [choose: [gain: {gold: 6}, gain: {mana: 3}]]
      - do: [choose: [gain: {gold: 4}, gain: {mana: 2}]]

  - id: guilds-b
    name: Guilds
    tile: guilds
    side: b
    emblem: anvil
    instant: true
    slots:
      - {merit: true, do: [choose: [gain: {gold: 6}, gain: {mana: 3}]]}
      - do: [choose: [gain: {gold: 4}, gain: {mana: 2}]]
      - do: [choose: [gain: {gold: 2}, gain: {mana: 1}]]

  - id: student-stores-a
    name: Student Stores
    tile: student-stores
    side: a
    emblem: shop
    slots:
      - merit: true
        do:
          - buy:
              count: 3
              wares: &lessons {gold: 4, options: [gain: {int: 1}, gain: {wis: 1}, research]}
      - do: [buy: {count: 2, wares: *lessons}]
      - do: [buy: {count: 1, wares: *lessons}]

  - id: student-stores-b
    name: Student Stores
    tile: student-stores
    side: b
    emblem: shop
    slots:
      - {merit: true, do: [buy: {count: 2, cheaper: 2, redeal: 1}]}
      - do: [buy: {count: 2, redeal: 1}]
      - do: [buy: {count: 1, redeal: 1}]

  - id: training-fields-a
    name: Training Fields
    tile: training-fields
    side: a
    emblem: archery-target
    slots:
      - {merit: true, do: [gain: {int: 1, wis: 1}]}
      - do: [gain: {int: 1}]
      - do: [gain: {wis: 1}]

  - id: training-fields-b
    name: Training Fields
    tile: training-fields
    side: b
    emblem: archery-target
    slots:
      - {merit: true, do: [choose: [gain: {int: 1}, gain: {wis: 1}], research: 2]}
      - do: [choose: [gain: {int: 1}, gain: {wis: 1}]]
      - do: [choose: [gain: {mana: 2}, research: 2]]

  - id: vault-a
    name: Vault
    tile: vault
    side: a
    emblem: locked-chest
    opening: [stock-pool: {deck: vault, count: 3}]
    slots:
      - {merit: true, do: [take-from-pool]}
      - do: [take-from-pool]
      - do: [take-from-pool]

  - id: vault-b
    name: Vault
    tile: vault
    side: b
    emblem: locked-chest
    slots:
      - {merit: true, do: [draft: vault, gain: {gold: 4}]}
      - do: [choose: [draft: vault, gain: {gold: 5}]]
      - do: [gain: {gold: 3}]
