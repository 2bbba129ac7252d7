game: ra
setup:
  epochs: 3
  auction-track: 8
  starting-fame: 10
  centre-sun: 1
seatings:
  2:
    suns: [[9, 6, 5, 2], [8, 7, 4, 3]]
    ra-track: 6
  3:
    suns: [[13, 8, 5, 2], [12, 9, 6, 3], [11, 10, 7, 4]]
    ra-track: 8
  4:
    suns: [[13, 6, 2], [12, 7, 3], [11, 8, 4], [10, 9, 5]]
    ra-track: 9
  5:
    suns: [[16, 7, 2], [15, 8, 3], [14, 9, 4], [13, 10, 5], [12, 11, 6]]
    ra-track: 10
scoring:
  god: 2
  gold: 3
  river: 1
  pharaohs: {most: 5, fewest: -2}
  suns: {most: 5, fewest: -5}
  # Each table starts at a count of 0.
  civilization-kinds: [-5, 0, 0, 5, 10, 15]
  monument-kinds: [0, 1, 2, 3, 4, 5, 6, 10, 15]
  monument-copies: [0, 0, 0, 5, 10, 15]
