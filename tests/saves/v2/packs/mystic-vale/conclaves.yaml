game: mystic-vale
conclaves:
  - id: early-harvest
    name: Early Harvest
    emblem: wheat
    recommended: true
    advancements:
      - field-of-flowers
      - podlings
      - grassland
      - plow
      - aurora
      - magic-seed
    vales:
      - azure-lake
      - radiant-pinnacle
      - conclave-of-ents
      - stream-of-vigor
      - verdant-valley
    source: stand-in
    sources: {printed: [name]}

  - id: eternal-dawn
    name: Eternal Dawn
    emblem: sunrise
    recommended: true
    advancements:
      - dawnsinger
      - wayfinder
      - feral-chieftain
      - mindful-owl
      - aurora
      - gaias-chosen
    vales:
      - radiant-pinnacle
      - sunstone-aerie
      - pool-of-light
      - shimmering-brook
      - skyhaven
    source: stand-in
    sources: {printed: [name]}

  - id: homeland
    name: Homeland
    emblem: hobbit-dwelling
    recommended: true
    advancements:
      - earthchant-chorus
      - peacekeeper-druid
      - bear-totem
      - grovetender
      - ent-elder
      - woodland-warden
    vales:
      - talonthorn-den
      - world-tree
      - conclave-of-ents
      - heartwood-sanctuary
      - webwood-canopy
    source: stand-in
    sources: {printed: [name]}

  - id: open-the-gateway
    name: Open the Gateway
    emblem: magic-gate
    recommended: true
    advancements:
      - wayfinder
      - wellspring
      - moon-wolf
      - plow
      - gaias-chosen
      - will-o-the-wisps
    vales:
      - exodus-road
      - ley-line-nexus
      - feral-grove
      - pool-of-light
      - wellspring-glade
    source: stand-in
    sources: {printed: [name]}

  - id: natures-vitality
    name: Nature's Vitality
    emblem: vine-flower
    recommended: true
    advancements:
      - podlings
      - druids-song
      - bear-totem
      - heartwood-healer
      - gaias-kiss
      - stag
    vales:
      - blooming-arbor
      - world-tree
      - ancient-liferoots
      - fungal-forest
      - stream-of-vigor
    source: stand-in
    sources: {printed: [name]}

  - id: mythic-beasts
    name: Mythic Beasts
    emblem: deer
    recommended: true
    advancements:
      - hawk
      - wellspring
      - dreadcoil-cobra
      - moon-wolf
      - hulking-thornhide
      - stag
    vales:
      - cascading-falls
      - talonthorn-den
      - blessed-savanna
      - feral-grove
      - skyhaven
    source: stand-in
    sources: {printed: [name]}

  - id: nesting-peaks
    name: Nesting Peaks
    emblem: nest-birds
    recommended: true
    advancements:
      - cleansing-rain
      - hawk
      - bear-totem
      - mindful-owl
      - aurora
      - calm-weather
    vales:
      - cascading-falls
      - sunstone-aerie
      - fungal-forest
      - shimmering-brook
      - skyhaven
    source: stand-in
    sources: {printed: [name]}

  - id: staying-power
    name: Staying Power
    emblem: oak
    recommended: true
    advancements:
      - seedling
      - deadwood-harvester
      - earthchant-chorus
      - feral-chieftain
      - lifebringer-seed
      - gaias-kin
      - woodland-warden
    vales:
      - azure-lake
      - world-tree
      - ancient-liferoots
      - heartwood-sanctuary
      - verdant-valley
    source: stand-in
    sources: {printed: [name]}

  - id: taming-the-wild
    name: Taming the Wild
    emblem: wolf-head
    recommended: true
    advancements:
      - dawnsinger
      - druids-song
      - dreadcoil-cobra
      - feral-chieftain
      - hulking-thornhide
      - woodland-warden
    vales:
      - exodus-road
      - talonthorn-den
      - blessed-savanna
      - heartwood-sanctuary
      - stream-of-vigor
    source: stand-in
    sources: {printed: [name]}

  - id: riding-the-brink
    name: Riding the Brink
    emblem: cliff-crossing
    advancements:
      - seedling
      - cleansing-rain
      - deadwood-harvester
      - lifebringer-seed
      - mindful-owl
      - calm-weather
      - gaias-kiss
    vales:
      - cascading-falls
      - exodus-road
      - ancient-liferoots
      - pool-of-light
      - wellspring-glade
    source: stand-in
    sources: {printed: [name]}

  - id: secret-sanctuaries
    name: Secret Sanctuaries
    emblem: forest-entrance
    advancements:
      - hawk
      - podlings
      - heartwood-healer
      - moon-wolf
      - ent-elder
      - will-o-the-wisps
    vales:
      - ley-line-nexus
      - world-tree
      - heartwood-sanctuary
      - webwood-canopy
      - wellspring-glade
    source: stand-in
    sources: {printed: [name]}

  - id: seeds-of-bounty
    name: Seeds of Bounty
    emblem: plant-seed
    advancements:
      - field-of-flowers
      - druids-song
      - grassland
      - lifebringer-seed
      - gaias-kin
      - magic-seed
    vales:
      - azure-lake
      - blooming-arbor
      - fungal-forest
      - verdant-valley
      - webwood-canopy
    source: stand-in
    sources: {printed: [name]}

  - id: seekers-of-the-sun
    name: Seekers of the Sun
    emblem: sunflower
    advancements:
      - dawnsinger
      - peacekeeper-druid
      - grovetender
      - moon-wolf
      - gaias-kin
      - will-o-the-wisps
    vales:
      - ley-line-nexus
      - radiant-pinnacle
      - feral-grove
      - pool-of-light
      - shimmering-brook
    source: stand-in
    sources: {printed: [name]}

  - id: upwelling
    name: Upwelling
    emblem: well
    advancements:
      - field-of-flowers
      - wellspring
      - grassland
      - heartwood-healer
      - gaias-kiss
      - magic-seed
    vales:
      - blooming-arbor
      - sunstone-aerie
      - blessed-savanna
      - conclave-of-ents
      - stream-of-vigor
    source: stand-in
    sources: {printed: [name]}
