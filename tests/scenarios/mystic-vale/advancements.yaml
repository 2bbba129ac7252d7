# Each starts with just the mana for one more copy, and a Cursed Land on deck.
name: Cleansing Rain gives its symbols and costs 4
covers: [cleansing-rain]
given:
  commons: {level-1: [cleansing-rain-middle]}
  seats: {0: {field: [cleansing-rain-top, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 5, spirits: [0, 0, 0, 0], vp: 0, net-decay: 1, score: 2}}
  - buy cleansing-rain-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: cleansing-rain-middle}, score: 4}}}
---
name: Dawnsinger gives its symbols and costs 2
covers: [dawnsinger]
given:
  commons: {level-1: [dawnsinger-middle]}
  seats: {0: {field: [dawnsinger-top, blank], mana: 2}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 3, spirits: [0, 0, 1, 0], vp: 0, net-decay: 1, score: 2}}
  - buy dawnsinger-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: dawnsinger-middle}, score: 4}}}
---
name: Deadwood Harvester gives its symbols, has its guardians counted and costs 4
covers: [deadwood-harvester]
given:
  commons: {level-1: [deadwood-harvester-middle]}
  seats: {0: {field: [deadwood-harvester-top+dawnsinger-bottom, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 6, spirits: [0, 0, 1, 0], vp: 1, net-decay: 1, score: 5}}
  - buy deadwood-harvester-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: deadwood-harvester-middle}, score: 7}}}
---
name: Earthchant Chorus gives its symbols, has its guardians counted and costs 3
covers: [earthchant-chorus]
given:
  commons: {level-1: [earthchant-chorus-middle]}
  seats: {0: {field: [earthchant-chorus-top+dawnsinger-bottom, blank], mana: 3}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 5, spirits: [0, 1, 1, 0], vp: 0, net-decay: 1, score: 4}}
  - buy earthchant-chorus-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: earthchant-chorus-middle}, score: 6}}}
---
name: Field of Flowers gives its symbols and costs 3
covers: [field-of-flowers]
given:
  commons: {level-1: [field-of-flowers-middle]}
  seats: {0: {field: [field-of-flowers-top, blank], mana: 3}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 4, spirits: [0, 0, 0, 0], vp: 1, net-decay: 1, score: 3}}
  - buy field-of-flowers-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: field-of-flowers-middle}, score: 5}}}
---
name: Hawk gives its symbols and costs 4
covers: [hawk]
given:
  commons: {level-1: [hawk-middle]}
  seats: {0: {field: [hawk-top, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 4, spirits: [1, 0, 1, 0], vp: 0, net-decay: 1, score: 2}}
  - buy hawk-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: hawk-middle}, score: 4}}}
---
name: Peacekeeper Druid gives its symbols, has its guardians counted and costs 4
covers: [peacekeeper-druid]
given:
  commons: {level-1: [peacekeeper-druid-middle]}
  seats: {0: {field: [peacekeeper-druid-top+dawnsinger-bottom, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 6, spirits: [0, 0, 1, 0], vp: 0, net-decay: 1, score: 4}}
  - buy peacekeeper-druid-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: peacekeeper-druid-middle}, score: 6}}}
---
name: Podlings gives its symbols and costs 2
covers: [podlings]
given:
  commons: {level-1: [podlings-middle]}
  seats: {0: {field: [podlings-top, blank], mana: 2}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 3, spirits: [0, 1, 0, 0], vp: 0, net-decay: 1, score: 2}}
  - buy podlings-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: podlings-middle}, score: 4}}}
---
name: Druid's Song gives its symbols and costs 4
covers: [druids-song]
given:
  commons: {level-1: [druids-song-middle]}
  seats: {0: {field: [druids-song-top, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 6, spirits: [0, 0, 0, 0], vp: 1, net-decay: 1, score: 3}}
  - buy druids-song-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: druids-song-middle}, score: 5}}}
---
name: Wayfinder gives its symbols, has its guardians counted and costs 3
covers: [wayfinder]
given:
  commons: {level-1: [wayfinder-middle]}
  seats: {0: {field: [wayfinder-top+dawnsinger-bottom, blank], mana: 3}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 5, spirits: [0, 0, 2, 0], vp: 1, net-decay: 1, score: 5}}
  - buy wayfinder-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: wayfinder-middle}, score: 7}}}
---
name: Wellspring gives its symbols and costs 3
covers: [wellspring]
given:
  commons: {level-1: [wellspring-middle]}
  seats: {0: {field: [wellspring-top, blank], mana: 3}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 4, spirits: [1, 0, 0, 0], vp: 0, net-decay: 1, score: 2}}
  - buy wellspring-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: wellspring-middle}, score: 4}}}
---
name: Seedling gives its symbols and costs 3
covers: [seedling]
given:
  commons: {level-1: [seedling-middle]}
  seats: {0: {field: [seedling-top, blank], mana: 3}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 4, spirits: [0, 0, 0, 0], vp: 1, net-decay: 1, score: 3}}
  - buy seedling-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: seedling-middle}, score: 5}}}
---
name: Bear Totem gives its symbols, has its guardians counted and costs 6
covers: [bear-totem]
given:
  commons: {level-2: [bear-totem-middle]}
  seats: {0: {field: [bear-totem-top+dawnsinger-bottom, blank], mana: 6}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 8, spirits: [1, 1, 1, 0], vp: 1, net-decay: 1, score: 6}}
  - buy bear-totem-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: bear-totem-middle}, score: 9}}}
---
name: Dreadcoil Cobra gives its symbols and costs 5
covers: [dreadcoil-cobra]
given:
  commons: {level-2: [dreadcoil-cobra-middle]}
  seats: {0: {field: [dreadcoil-cobra-top, blank], mana: 5}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 5, spirits: [1, 0, 0, 0], vp: 3, net-decay: 2, score: 6}}
  - buy dreadcoil-cobra-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: dreadcoil-cobra-middle}, score: 9}}}
---
name: Feral Chieftain gives its symbols and costs 4
covers: [feral-chieftain]
given:
  commons: {level-2: [feral-chieftain-middle]}
  seats: {0: {field: [feral-chieftain-top, blank], mana: 4}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 4, spirits: [0, 0, 0, 0], vp: 1, net-decay: 1, score: 4}}
  - buy feral-chieftain-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: feral-chieftain-middle}, score: 7}}}
---
name: Grassland gives its symbols and costs 6
covers: [grassland]
given:
  commons: {level-2: [grassland-middle]}
  seats: {0: {field: [grassland-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 6, spirits: [0, 0, 0, 0], vp: 0, net-decay: 0, score: 3}}
  - buy grassland-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: grassland-middle}, score: 6}}}
---
name: Grovetender gives its symbols and costs 6
covers: [grovetender]
given:
  commons: {level-2: [grovetender-middle]}
  seats: {0: {field: [grovetender-top, blank], mana: 6}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 6, spirits: [0, 0, 0, 0], vp: 0, net-decay: 1, score: 3}}
  - buy grovetender-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: grovetender-middle}, score: 6}}}
---
name: Heartwood Healer gives its symbols and costs 7
covers: [heartwood-healer]
given:
  commons: {level-2: [heartwood-healer-middle]}
  seats: {0: {field: [heartwood-healer-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 7, spirits: [0, 1, 0, 0], vp: 0, net-decay: 0, score: 3}}
  - buy heartwood-healer-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: heartwood-healer-middle}, score: 6}}}
---
name: Lifebringer Seed gives its symbols and costs 7
covers: [lifebringer-seed]
given:
  commons: {level-2: [lifebringer-seed-middle]}
  seats: {0: {field: [lifebringer-seed-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 7, spirits: [0, 0, 0, 0], vp: 0, net-decay: 1, score: 3}}
  - buy lifebringer-seed-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: lifebringer-seed-middle}, score: 6}}}
---
name: Mindful Owl gives its symbols, has its guardians counted and costs 6
covers: [mindful-owl]
given:
  commons: {level-2: [mindful-owl-middle]}
  seats: {0: {field: [mindful-owl-top+dawnsinger-bottom, blank], mana: 6}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 9, spirits: [0, 0, 2, 0], vp: 1, net-decay: 1, score: 5}}
  - buy mindful-owl-middle card-2
  - expect: {seats: {0: {mana: 3}}}
  - done
expect: {seats: {0: {cards: {2: mindful-owl-middle}, score: 7}}}
---
name: Moon Wolf gives its symbols, has its guardians counted and costs 5
covers: [moon-wolf]
given:
  commons: {level-2: [moon-wolf-middle]}
  seats: {0: {field: [moon-wolf-top+dawnsinger-bottom, blank], mana: 5}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 7, spirits: [0, 0, 1, 1], vp: 1, net-decay: 1, score: 6}}
  - buy moon-wolf-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: moon-wolf-middle}, score: 9}}}
---
name: Plow gives its symbols and costs 5
covers: [plow]
given:
  commons: {level-2: [plow-middle]}
  seats: {0: {field: [plow-top, blank], mana: 5}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 7, spirits: [0, 0, 0, 0], vp: 2, net-decay: 1, score: 4}}
  - buy plow-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: plow-middle}, score: 6}}}
---
name: Aurora gives its symbols and costs 9
covers: [aurora]
given:
  commons: {level-3: [aurora-middle]}
  seats: {0: {field: [aurora-top, blank], mana: 9}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 9, spirits: [0, 0, 1, 0], vp: 1, net-decay: 1, score: 4}}
  - buy aurora-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: aurora-middle}, score: 7}}}
---
name: Calm Weather gives its symbols and costs 7
covers: [calm-weather]
given:
  commons: {level-3: [calm-weather-middle]}
  seats: {0: {field: [calm-weather-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 9, spirits: [0, 0, 1, 0], vp: 1, net-decay: 1, score: 4}}
  - buy calm-weather-middle card-2
  - expect: {seats: {0: {mana: 2}}}
  - done
expect: {seats: {0: {cards: {2: calm-weather-middle}, score: 7}}}
---
name: Ent Elder gives its symbols, has its guardians counted and costs 8
covers: [ent-elder]
given:
  commons: {level-3: [ent-elder-middle]}
  seats: {0: {field: [ent-elder-top+dawnsinger-bottom, blank], mana: 8}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 11, spirits: [0, 2, 1, 0], vp: 1, net-decay: 1, score: 6}}
  - buy ent-elder-middle card-2
  - expect: {seats: {0: {mana: 3}}}
  - done
expect: {seats: {0: {cards: {2: ent-elder-middle}, score: 9}}}
---
name: Gaia's Chosen gives its symbols and costs 7
covers: [gaias-chosen]
given:
  commons: {level-3: [gaias-chosen-middle]}
  seats: {0: {field: [gaias-chosen-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 7, spirits: [0, 0, 0, 0], vp: 0, net-decay: 1, score: 2}}
  - buy gaias-chosen-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: gaias-chosen-middle}, score: 4}}}
---
name: Gaia's Kin gives its symbols and costs 8
covers: [gaias-kin]
given:
  commons: {level-3: [gaias-kin-middle]}
  seats: {0: {field: [gaias-kin-top, blank], mana: 8}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 8, spirits: [1, 1, 1, 0], vp: 0, net-decay: 1, score: 2}}
  - buy gaias-kin-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: gaias-kin-middle}, score: 4}}}
---
name: Gaia's Kiss gives its symbols and costs 9
covers: [gaias-kiss]
given:
  commons: {level-3: [gaias-kiss-middle]}
  seats: {0: {field: [gaias-kiss-top, blank], mana: 9}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 10, spirits: [0, 0, 0, 0], vp: 1, net-decay: 0, score: 4}}
  - buy gaias-kiss-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: gaias-kiss-middle}, score: 7}}}
---
name: Hulking Thornhide gives its symbols, has its guardians counted and costs 7
covers: [hulking-thornhide]
given:
  commons: {level-3: [hulking-thornhide-middle]}
  seats: {0: {field: [hulking-thornhide-top+dawnsinger-bottom, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 10, spirits: [1, 1, 1, 0], vp: 3, net-decay: 2, score: 8}}
  - buy hulking-thornhide-middle card-2
  - expect: {seats: {0: {mana: 3}}}
  - done
expect: {seats: {0: {cards: {2: hulking-thornhide-middle}, score: 11}}}
---
name: Magic Seed gives its symbols and costs 7
covers: [magic-seed]
given:
  commons: {level-3: [magic-seed-middle]}
  seats: {0: {field: [magic-seed-top, blank], mana: 7}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 8, spirits: [0, 0, 0, 0], vp: 0, net-decay: 1, score: 4}}
  - buy magic-seed-middle card-2
  - expect: {seats: {0: {mana: 1}}}
  - done
expect: {seats: {0: {cards: {2: magic-seed-middle}, score: 8}}}
---
name: Stag gives its symbols, has its guardians counted and costs 8
covers: [stag]
given:
  commons: {level-3: [stag-middle]}
  seats: {0: {field: [stag-top+dawnsinger-bottom, blank], mana: 8}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 11, spirits: [1, 0, 1, 0], vp: 4, net-decay: 2, score: 10}}
  - buy stag-middle card-2
  - expect: {seats: {0: {mana: 3}}}
  - done
expect: {seats: {0: {cards: {2: stag-middle}, score: 14}}}
---
name: Will-o'-the-Wisps gives its symbols and costs 8
covers: [will-o-the-wisps]
given:
  commons: {level-3: [will-o-the-wisps-middle]}
  seats: {0: {field: [will-o-the-wisps-top, blank], mana: 8}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 8, spirits: [0, 0, 0, 2], vp: 1, net-decay: 1, score: 4}}
  - buy will-o-the-wisps-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: will-o-the-wisps-middle}, score: 7}}}
---
name: Woodland Warden gives its symbols and costs 8
covers: [woodland-warden]
given:
  commons: {level-3: [woodland-warden-middle]}
  seats: {0: {field: [woodland-warden-top, blank], mana: 8}}
moves:
  - pass
  - expect:
      seats: {0: {mana: 8, spirits: [0, 0, 0, 0], vp: 2, net-decay: 1, score: 6}}
  - buy woodland-warden-middle card-2
  - expect: {seats: {0: {mana: 0}}}
  - done
expect: {seats: {0: {cards: {2: woodland-warden-middle}, score: 10}}}
