game: res-arcana
setup:
  starting-pool: {elan: 1, life: 1, calm: 1, death: 1, gold: 1}
  # Dealt to each player: artifacts, how many of those are drawn, and mages to choose from.
  deck: 8
  hand: 3
  mages: 2
  monuments-shown: 2
  monument-cost: {gold: 4}
  # A discarded card brings this much Gold, or this many other essences.
  discard-gold: 1
  discard-essences: 2
  first-player-points: 1
  goal: 10
  suggest-for-hand: true
discovery-sets:
  1: {mage: duelist, hand: [dragon-teeth, elemental-spring, hand-of-glory]}
  2: {mage: seer, hand: [chalice-of-life, flaming-pit, vault]}
  3: {mage: alchemist, hand: [celestial-horse, magical-shard, tree-of-life]}
  4: {mage: transmuter, hand: [dancing-sword, fountain-of-youth, hawk]}
