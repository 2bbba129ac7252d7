game: argent
vault:
  - id: ancient-armor
    name: Ancient Armor
    kind: treasure
    price: 5
    emblem: breastplate
    copies: 2
    timing: reaction
    when: [wounded, moved]
    do: [rescue: {instead: false}]
  - id: the-arcane-eye
    name: The Arcane Eye
    kind: treasure
    price: 4
    emblem: all-seeing-eye
    copies: 2
    do: [mark]
  - id: endless-coin-purse
    name: Endless Coin Purse
    kind: treasure
    price: 3
    emblem: shiny-purse
    copies: 2
    do: [gain: {gold: 1}, buy]
  - id: gilded-chalice
    name: Gilded Chalice
    kind: treasure
    price: 4
    emblem: jeweled-chalice
    copies: 2
    do: [gain: {ip: 2}]
  - id: invisibility-cloak
    name: Invisibility Cloak
    kind: treasure
    price: 4
    emblem: cloak
    timing: reaction
    when: [wounded, banished, moved]
    do: [rescue: shadow]
  - id: mana-crystal
    name: Mana Crystal
    kind: treasure
    price: 3
    emblem: floating-crystal
    copies: 2
    do: [gain: {mana: 2}]
  - id: mystic-amulet
    name: Mystic Amulet
    kind: treasure
    price: 5
    emblem: gem-pendant
    copies: 2
    timing: reaction
    when: [banished, shadowed]
    do: [rescue: {instead: false}]
  - id: spellblade
    name: Spellblade
    kind: treasure
    price: 4
    emblem: rune-sword
    do: [wound: {then: [take-slot]}]
  - id: auric-catalyst
    name: Auric Catalyst
    kind: consumable
    price: 1
    emblem: gold-nuggets
    timing: reaction
    when: [price]
    do: [waive]
  - id: bottled-memories
    name: Bottled Memories
    kind: consumable
    price: 1
    emblem: spiral-bottle
    timing: fast
    do: [refresh]
  - id: bottled-rage
    name: Bottled Rage
    kind: consumable
    price: 1
    emblem: fire-bottle
    do: [wound: {then: [take-slot]}]
  - id: the-contract
    name: The Contract
    kind: consumable
    price: 2
    emblem: contract
    timing: fast
    do: [research: {count: 3, department: one}]
  - id: force-gloves
    name: Force Gloves
    kind: consumable
    price: 5
    emblem: gauntlet
    do: [banish: {count: any, mana: 2}]
  - id: healing-drops
    name: Healing Drops
    kind: consumable
    price: 1
    emblem: health-potion
    do: [heal: {to: slot}]
  - id: liquid-lightning
    name: Liquid Lightning
    kind: consumable
    price: 1
    emblem: bottled-bolt
    timing: fast
    do: [place]
  - id: malefic-torch
    name: Malefic Torch
    kind: consumable
    price: 5
    emblem: torch
    do: [wound: {count: any, mana: 2}]
  - id: mana-elixir
    name: Mana Elixir
    kind: consumable
    price: 2
    emblem: magic-potion
    timing: fast
    do: [enchant: {traits: [free-casting], until: next-spell}]
  - id: mystic-lantern
    name: Mystic Lantern
    kind: consumable
    price: 3
    emblem: old-lantern
    timing: fast
    do: [secret: 3]
  - id: phase-steppers
    name: Phase Steppers
    kind: consumable
    price: 1
    emblem: wingfoot
    timing: reaction
    when: [wounded, banished, moved]
    do: [rescue: shadow]
  - id: runestone
    name: Runestone
    kind: consumable
    price: 4
    emblem: rune-stone
    copies: 2
    timing: fast
    do: [choose: [gain: {int: 1}, gain: {wis: 1}]]
  - id: sealed-jar
    name: Sealed Jar
    kind: consumable
    price: 1
    emblem: covered-jar
    timing: fast
    do: [choose: [gain: {gold: 7}, draw: vault]]
  - id: sealed-scroll
    name: Sealed Scroll
    kind: consumable
    price: 5
    emblem: tied-scroll
    copies: 5
    timing: fast
    do: [learn-legendary]
  - id: shadow-potion
    name: Shadow Potion
    kind: consumable
    price: 1
    emblem: bottled-shadow
    do: [shadow: [foe, empty]]
  - id: shield-potion
    name: Shield Potion
    kind: consumable
    price: 1
    emblem: standing-potion
    timing: reaction
    when: [wounded, banished, moved]
    do: [rescue]
  - id: spirits
    name: Spirits
    kind: consumable
    price: 1
    emblem: wine-bottle
    copies: 2
    timing: fast
    do: [mark]
  - id: unbreakable-box
    name: Unbreakable Box
    kind: consumable
    price: 5
    emblem: locked-box
    cost: {mana: 6}
    do: [draw: {deck: vault, count: 3}]
