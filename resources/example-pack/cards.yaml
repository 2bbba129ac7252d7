# A pack names its game, and gives only what differs from the built-in cards.
game: res-arcana
name: Example pack
description: A home-made artifact with a picture, a changed cost and a removed monument.

artifacts:
  # A new id adds a component.
  - id: moon-lantern
    name: Moon Lantern
    image: images/moon-lantern.png
    cost: {calm: 2, gold: 1}
    points: 1
    collect: [gain: {calm: 1}]
    powers:
      - pay: [turn, spend: {calm: 2}]
        do: [draw: 1, gain: {gold: 1}]

  # A built-in id changes that component. Its other fields stay as they are.
  - id: cursed-skull
    cost: {death: 1, life: 1}

monuments:
  - id: obelisk
    remove: true

# A table is changed key by key.
setup:
  goal: 12
