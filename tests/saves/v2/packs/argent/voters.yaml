game: argent
voters:
  - id: most-influence
    name: Nostros Calahaan
    counts: influence
    emblem: laurel-crown
    face-up: true
  - id: most-supporters
    name: Luna Van Kessel
    counts: supporters
    emblem: three-friends
    face-up: true
  - id: second-influence
    name: Melinda Marsellis
    counts: influence
    emblem: laurels
    second: true
    players: 3
  - id: second-supporters
    name: Colth Midlun
    counts: supporters
    emblem: shaking-hands
    second: true
    players: 3
  - {id: most-gold, name: Gerard Matranga, counts: gold, emblem: coins}
  - {id: most-mana, name: Adienna Callista, counts: mana, emblem: crystal-cluster}
  - {id: most-marks, name: Cairngort Rexan, counts: marks, emblem: wax-seal}
  - {id: most-intelligence, name: Ainos Lockehart, counts: intelligence, emblem: brain}
  - {id: most-wisdom, name: Lord Eustace, counts: wisdom, emblem: owl}
  - {id: most-research, name: Candide Malephaise, counts: research, emblem: archive-research}
  - {id: most-treasures, name: Amon Elcela, counts: treasures, emblem: open-treasure-chest}
  - {id: most-consumables, name: Dareios Kuel, counts: consumables, emblem: round-potion}
  - {id: most-diversity, name: Marmelee Greyheart, counts: diversity, emblem: prism}
  - {id: most-sorcery, name: Rufus Zane, counts: sorcery, emblem: flame}
  - {id: most-mysticism, name: Hepzibah Culotre, counts: mysticism, emblem: moon}
  - {id: most-natural-magick, name: Abarene Unt Hallicris, counts: natural-magick, emblem: oak-leaf}
  - {id: most-planar-studies, name: Jeris Iyes, counts: planar-studies, emblem: vortex}
  - {id: most-divinity, name: St. Abdel Iyes, counts: divinity, emblem: angel-wings}
