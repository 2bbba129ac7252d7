game: mystic-vale
setup:
  cards: 20
  spoil-at: 4
  advancement-buys: 2
  vale-buys: 2
  most-shields: 3
  last-round: 60
  totems-dealt: 2
  # Places in the rows: advancements of levels 1, 2 and 3, then vales of levels 1 and 2.
  commons: [3, 3, 3, 4, 4]
  travelling-stack: [3, 3, 2, 2, 2]
  conclaves: 6
  conclaves-at-large-equinox: 8
  recommended-conclaves: 2
  first-prep-ignores-totem: true
  new-vales-wait-for-prep: true
seatings:
  2: {level-one: 12, pool: 23}
  3: {level-one: 15, pool: 28}
  4: {level-one: 18, pool: 33}
  5: {level-one: 24, pool: 40}
  6: {level-one: 30, pool: 47}

# Printed on the starting cards: `copies` cards a player for each slot. The other cards are blank.
lands:
  - {id: cursed-land, name: Cursed Land, emblem: evil-tree, copies: 3, mana: 1, decay: 1}
  - {id: starting-soil, name: Fertile Soil, emblem: ground-sprout, copies: 1, mana: 1}

# Level 0 is the supply that is always for sale, in one pile for each slot.
advancements:
  - id: fertile-soil
    name: Fertile Soil
    emblem: ground-sprout
    level: 0
    cost: 2
    copies: 6
    mana: 1
    source: recalled
    sources: {printed: [name, cost, mana]}
    note: That concerns only the even split of the 18 between the slots.
