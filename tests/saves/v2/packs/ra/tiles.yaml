game: ra
tiles:
  - {id: ra, name: Ra, kind: ra, copies: 30, emblem: horus}
  - {id: god, name: God, kind: god, copies: 8, emblem: anubis}
  - {id: gold, name: Gold, kind: gold, copies: 5, emblem: gold-scarab}
  - {id: pharaoh, name: Pharaoh, kind: pharaoh, copies: 25, emblem: egyptian-profile, kept: true}
  - {id: nile, name: Nile, kind: nile, copies: 25, emblem: river, kept: true}
  - {id: flood, name: Flood, kind: flood, copies: 12, emblem: big-wave}
  - {id: art, name: Art, kind: civilization, copies: 5, emblem: harp}
  - {id: agriculture, name: Agriculture, kind: civilization, copies: 5, emblem: wheat}
  - {id: religion, name: Religion, kind: civilization, copies: 5, emblem: ankh}
  - {id: astronomy, name: Astronomy, kind: civilization, copies: 5, emblem: polar-star}
  - {id: writing, name: Writing, kind: civilization, copies: 5, emblem: scroll-unfurled}
  - {id: fortress, name: Fortress, kind: monument, copies: 5, emblem: military-fort, kept: true}
  - {id: obelisk, name: Obelisk, kind: monument, copies: 5, emblem: obelisk, kept: true}
  - {id: palace, name: Palace, kind: monument, copies: 5, emblem: indian-palace, kept: true}
  - {id: pyramid, name: Pyramid, kind: monument, copies: 5, emblem: great-pyramid, kept: true}
  - {id: sphinx, name: Sphinx, kind: monument, copies: 5, emblem: egyptian-sphinx, kept: true}
  - {id: statue, name: Statue, kind: monument, copies: 5, emblem: stone-bust, kept: true}
  - {id: step-pyramid, name: Step Pyramid, kind: monument, copies: 5, emblem: mayan-pyramid, kept: true}
  - {id: temple, name: Temple, kind: monument, copies: 5, emblem: egyptian-temple, kept: true}
  - id: funeral
    name: Funeral
    kind: disaster
    copies: 2
    emblem: mummy-head
    destroys: [pharaoh]
    losses: 2
  - id: drought
    name: Drought
    kind: disaster
    copies: 2
    emblem: desert-skull
    destroys: [flood, nile]
    losses: 2
  - id: unrest
    name: Unrest
    kind: disaster
    copies: 4
    emblem: uprising
    destroys: [civilization]
    losses: 2
  - id: earthquake
    name: Earthquake
    kind: disaster
    copies: 2
    emblem: earth-crack
    destroys: [monument]
    losses: 2
