game: argent
supporters:
  - id: andrus-dochartaigh
    name: Andrus Dochartaigh
    department: divinity
    emblem: candles
    timing: fast
    do: [gain: {mana: 2}]
  - id: salem-silver
    name: Salem Silver
    department: divinity
    emblem: holy-water
    timing: fast
    do: [gain: {mana: 3}]
  - id: st-mikhail-isen
    name: St. Mikhail Isen
    department: divinity
    emblem: angel-outfit
    timing: fast
    do: [gain: {mana: 4}]
  - id: tanis-trilives
    name: Tanis Trilives
    department: divinity
    emblem: holy-grail
    do: [exchange: {pay: {gold: 1}, do: [gain: {mana: 1}], times: 5}]
  - id: kas-karrowary
    name: Kas Karrowary
    department: divinity
    emblem: white-book
    do: [research: {count: 2, department: divinity}]
  - id: kavri-shi-shorec
    name: Kavri Shi Shorec
    department: divinity
    emblem: monk-face
    do: [exchange: {pay: {gold: 3}, do: [recruit: blue]}]
  - {id: juto, name: Juto, department: divinity, emblem: dove}

  - {id: jasper-haekel, name: Jasper Haekel, department: mysticism, emblem: spyglass, do: [mark]}
  - {id: alumis, name: Alumis, department: mysticism, emblem: third-eye, do: [mark: 2]}
  - id: hai-of-noirwood
    name: Hai of Noirwood
    department: mysticism
    emblem: spy
    do: [exchange: {pay: {gold: 2}, do: [mark], times: 3}]
  - id: luras-wythe-cariolis
    name: Luras Wythe-Cariolis
    department: mysticism
    emblem: public-speaker
    do: [share-mark]
  - id: jance-eylon
    name: Jance Eylon
    department: mysticism
    emblem: black-book
    do: [research: {count: 2, department: mysticism}]
  - id: lesandra-machan
    name: Lesandra Machan
    department: mysticism
    emblem: cultist
    do: [exchange: {pay: {gold: 3}, do: [recruit: grey]}]
  - {id: borneo, name: Borneo, department: mysticism, emblem: raven}

  - id: andros-duvalt
    name: Andros DuValt
    department: natural-magick
    emblem: wave-strike
    timing: fast
    do: [banish]
  - id: letum-conspicere
    name: Letum Conspicere
    department: natural-magick
    emblem: thorny-vine
    timing: fast
    do: [wound]
  - id: rennel-pedrigor
    name: Rennel Pedrigor
    department: natural-magick
    emblem: hood
    timing: fast
    do: [shadow: foe]
  - id: yinsei-arlington
    name: Yinsei Arlington
    department: natural-magick
    emblem: wind-slap
    timing: fast
    do: [move]
  - id: jaimes-kalin
    name: Jaimes Kalin
    department: natural-magick
    emblem: herbs-bundle
    do: [research: {count: 2, department: natural-magick}]
  - id: pendros-schalla
    name: Pendros Schalla
    department: natural-magick
    emblem: holy-oak
    do: [exchange: {pay: {gold: 3}, do: [recruit: green]}]
  - {id: wyvern, name: Wyvern, department: natural-magick, emblem: wyvern}

  - id: rixia-van-sorrel
    name: Rixia Van Sorrel
    department: planar-studies
    emblem: quill-ink
    do: [research]
  - id: welsie-acktern
    name: Welsie Acktern
    department: planar-studies
    emblem: open-book
    do: [research: 2]
  - id: batrov-wargrave
    name: Batrov Wargrave
    department: planar-studies
    emblem: book-pile
    do: [research: 3]
  - id: raffique-van-anzel
    name: Raffique Van Anzel
    department: planar-studies
    emblem: scroll-quill
    do: [exchange: {pay: {gold: 2}, do: [research], times: 4}]
  - id: adelaide-chivers
    name: Adelaide Chivers
    department: planar-studies
    emblem: astrolabe
    do: [research: {count: 2, department: planar-studies}]
  - id: wilhelm-barts
    name: Wilhelm Barts
    department: planar-studies
    emblem: top-hat
    do: [exchange: {pay: {gold: 3}, do: [recruit: purple]}]
  - {id: wandering-calculus, name: Wandering Calculus, department: planar-studies, emblem: abacus}

  - id: kallistar-flarechild
    name: Kallistar Flarechild
    department: sorcery
    emblem: small-fire
    timing: fast
    do: [gain: {ip: 1}]
  - id: quan-gon-kall
    name: Quan Gon Kall
    department: sorcery
    emblem: fire-punch
    timing: fast
    do: [gain: {ip: 2}]
  - id: allys-mehrmus
    name: Allys Mehrmus
    department: sorcery
    emblem: fire-silhouette
    timing: fast
    do: [gain: {ip: 3}]
  - id: lynssara-yuuno
    name: Lynssara Yuuno
    department: sorcery
    emblem: tiara
    do: [exchange: {pay: {gold: 2}, do: [gain: {ip: 1}], times: 4}]
  - id: vellimoor-cantz
    name: Vellimoor Cantz
    department: sorcery
    emblem: burning-book
    do: [research: {count: 2, department: sorcery}]
  - id: arec-russel-zane
    name: Arec Russel Zane
    department: sorcery
    emblem: wizard-staff
    do: [exchange: {pay: {gold: 3}, do: [recruit: red]}]
  - {id: salamander, name: Salamander, department: sorcery, emblem: salamander}

  - {id: white-ash, name: White Ash, department: wild, emblem: cat}
