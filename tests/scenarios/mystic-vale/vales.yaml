name: Azure Lake is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [azure-lake]
given:
  commons: {vales-1: [azure-lake]}
  seats: {0: {animal: 1, forest: 1}}
moves: [pass, claim azure-lake]
expect:
  seats: {0: {vales: [azure-lake], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Blooming Arbor is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [blooming-arbor]
given:
  commons: {vales-1: [blooming-arbor]}
  seats: {0: {forest: 1, sky: 1}}
moves: [pass, claim blooming-arbor]
expect:
  seats: {0: {vales: [blooming-arbor], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Cascading Falls is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [cascading-falls]
given:
  commons: {vales-1: [cascading-falls]}
  seats: {0: {animal: 2}}
moves: [pass, claim cascading-falls]
expect:
  seats: {0: {vales: [cascading-falls], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Exodus Road is bought for its spirits, gives nothing at once and is worth 3 at the end
covers: [exodus-road]
given:
  commons: {vales-1: [exodus-road]}
  seats: {0: {animal: 1, sky: 1}}
moves: [pass, claim exodus-road]
expect:
  seats: {0: {vales: [exodus-road], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 3}}
---
name: Ley Line Nexus is bought for its spirits, gives nothing at once and is worth 3 at the end
covers: [ley-line-nexus]
given:
  commons: {vales-1: [ley-line-nexus]}
  seats: {0: {forest: 1, sky: 1}}
moves: [pass, claim ley-line-nexus]
expect:
  seats: {0: {vales: [ley-line-nexus], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 3}}
---
name: Radiant Pinnacle is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [radiant-pinnacle]
given:
  commons: {vales-1: [radiant-pinnacle]}
  seats: {0: {sky: 2}}
moves: [pass, claim radiant-pinnacle]
expect:
  seats: {0: {vales: [radiant-pinnacle], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Sunstone Aerie is bought for its spirits, gives nothing at once and is worth 2 at the end
covers: [sunstone-aerie]
given:
  commons: {vales-1: [sunstone-aerie]}
  seats: {0: {animal: 1, sky: 1}}
moves: [pass, claim sunstone-aerie]
expect:
  seats: {0: {vales: [sunstone-aerie], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 2}}
---
name: Talonthorn Den is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [talonthorn-den]
given:
  commons: {vales-1: [talonthorn-den]}
  seats: {0: {forest: 2}}
moves: [pass, claim talonthorn-den]
expect:
  seats: {0: {vales: [talonthorn-den], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: World Tree is bought for its spirits, gives nothing at once and is worth 3 at the end
covers: [world-tree]
given:
  commons: {vales-1: [world-tree]}
  seats: {0: {animal: 1, forest: 1}}
moves: [pass, claim world-tree]
expect:
  seats: {0: {vales: [world-tree], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 3}}
---
name: Ancient Liferoots is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [ancient-liferoots]
given:
  commons: {vales-2: [ancient-liferoots]}
  seats: {0: {forest: 3, sky: 1}}
moves: [pass, claim ancient-liferoots]
expect:
  seats: {0: {vales: [ancient-liferoots], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Blessed Savanna is bought for its spirits, gives nothing at once and is worth 6 at the end
covers: [blessed-savanna]
given:
  commons: {vales-2: [blessed-savanna]}
  seats: {0: {animal: 4}}
moves: [pass, claim blessed-savanna]
expect:
  seats: {0: {vales: [blessed-savanna], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 6}}
---
name: Conclave of Ents is bought for its spirits, gives nothing at once and is worth 4 at the end
covers: [conclave-of-ents]
given:
  commons: {vales-2: [conclave-of-ents]}
  seats: {0: {animal: 2, forest: 1, sky: 1}}
moves: [pass, claim conclave-of-ents]
expect:
  seats: {0: {vales: [conclave-of-ents], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 4}}
---
name: Feral Grove is bought for its spirits, gives nothing at once and is worth 5 at the end
covers: [feral-grove]
given:
  commons: {vales-2: [feral-grove]}
  seats: {0: {animal: 2, forest: 1, sky: 1}}
moves: [pass, claim feral-grove]
expect:
  seats: {0: {vales: [feral-grove], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 5}}
---
name: Fungal Forest is bought for its spirits, gives nothing at once and is worth 4 at the end
covers: [fungal-forest]
given:
  commons: {vales-2: [fungal-forest]}
  seats: {0: {forest: 1, sky: 2}}
moves: [pass, claim fungal-forest]
expect:
  seats: {0: {vales: [fungal-forest], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 4}}
---
name: Heartwood Sanctuary is bought for its spirits, gives nothing at once and is worth 4 at the end
covers: [heartwood-sanctuary]
given:
  commons: {vales-2: [heartwood-sanctuary]}
  seats: {0: {animal: 1, forest: 2}}
moves: [pass, claim heartwood-sanctuary]
expect:
  seats: {0: {vales: [heartwood-sanctuary], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 4}}
---
name: Pool of Light is bought for its spirits, gives nothing at once and is worth 1 at the end
covers: [pool-of-light]
given:
  commons: {vales-2: [pool-of-light]}
  seats: {0: {animal: 1, sky: 2}}
moves: [pass, claim pool-of-light]
expect:
  seats: {0: {vales: [pool-of-light], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 1}}
---
name: Shimmering Brook is bought for its spirits, gives nothing at once and is worth 6 at the end
covers: [shimmering-brook]
given:
  commons: {vales-2: [shimmering-brook]}
  seats: {0: {sky: 4}}
moves: [pass, claim shimmering-brook]
expect:
  seats: {0: {vales: [shimmering-brook], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 6}}
---
name: Skyhaven is bought for its spirits, gives nothing at once and is worth 4 at the end
covers: [skyhaven]
given:
  commons: {vales-2: [skyhaven]}
  seats: {0: {animal: 2, sky: 1}}
moves: [pass, claim skyhaven]
expect:
  seats: {0: {vales: [skyhaven], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 4}}
---
name: Stream of Vigor is bought for its spirits, gives nothing at once and is worth 3 at the end
covers: [stream-of-vigor]
given:
  commons: {vales-2: [stream-of-vigor]}
  seats: {0: {animal: 2, forest: 1}}
moves: [pass, claim stream-of-vigor]
expect:
  seats: {0: {vales: [stream-of-vigor], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 3}}
---
name: Verdant Valley is bought for its spirits, gives nothing at once and is worth 7 at the end
covers: [verdant-valley]
given:
  commons: {vales-2: [verdant-valley]}
  seats: {0: {animal: 3, forest: 1, sky: 1}}
moves: [pass, claim verdant-valley]
expect:
  seats: {0: {vales: [verdant-valley], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 7}}
---
name: Webwood Canopy is bought for its spirits, gives nothing at once and is worth 6 at the end
covers: [webwood-canopy]
given:
  commons: {vales-2: [webwood-canopy]}
  seats: {0: {forest: 4}}
moves: [pass, claim webwood-canopy]
expect:
  seats: {0: {vales: [webwood-canopy], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 6}}
---
name: Wellspring Glade is bought for its spirits, gives nothing at once and is worth 9 at the end
covers: [wellspring-glade]
given:
  commons: {vales-2: [wellspring-glade]}
  seats: {0: {animal: 2, forest: 2, sky: 2}}
moves: [pass, claim wellspring-glade]
expect:
  seats: {0: {vales: [wellspring-glade], spirits: [0, 0, 0, 0], mana: 0, vp: 0, token: false, score: 9}}
