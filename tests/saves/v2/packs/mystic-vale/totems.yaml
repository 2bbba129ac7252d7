game: mystic-vale
totems:
  - id: beast-totem
    name: Beast Totem
    emblem: direwolf
    mana: 2
    animal: 1
    end-vp: 3
    abilities:
      - {when: harvest, optional: true, do: [reserve: 4]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: growth-totem
    name: Growth Totem
    emblem: tree-growth
    growth: 1
    abilities:
      - {when: discard, optional: true, do: [resleeve]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: guardian-totem
    name: Guardian Totem
    emblem: totem-head
    mana: 1
    end-vp: 10
    abilities:
      - {when: harvest, optional: true, do: [add-guardian]}
      - {when: harvest, optional: true, do: [mana: {per: guardians, where: field}]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: healing-totem
    name: Healing Totem
    emblem: heart-shield
    end-vp: 13
    abilities:
      - {when: harvest, do: [shield: 1]}
      - {when: planting, optional: true, do: [trade: {pay: shield, get: growth, repeat: true}]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: moon-totem
    name: Moon Totem
    emblem: moon
    end-vp: 2
    abilities:
      - {when: planting, do: [charge-token]}
      - {when: ongoing, do: [token-value: 3]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: spirit-totem
    name: Spirit Totem
    emblem: totem-mask
    mana: 1
    end-vp: 1
    abilities:
      - {when: harvest, optional: true, do: [trade: {pay: mana, price: 2, get: spirit, repeat: true}]}
      - {when: harvest, optional: true, do: [trade: {pay: spirit, get: mana, repeat: true}]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: storm-totem
    name: Storm Totem
    emblem: lightning-storm
    mana: 2
    sky: 1
    abilities:
      - {when: harvest, do: [extra-buy: 1]}
      - {when: harvest, optional: true, do: [sacrifice]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: sun-totem
    name: Sun Totem
    emblem: heraldic-sun
    end-vp: 4
    abilities:
      - {when: discard, optional: true, do: [field-to-on-deck]}
    source: stand-in
    sources: {printed: [name]}
    note: Its abilities follow the rulebook's clarification.

  - id: earth-totem
    name: Earth Totem
    emblem: stone-pile
    mana: 2
    forest: 1
    end-vp: 8
    source: stand-in
    note: The name is ours too.

  - id: river-totem
    name: River Totem
    emblem: big-wave
    mana: 1
    end-vp: 3
    abilities:
      - {when: planting, optional: true, do: [peek-discard]}
    source: stand-in
    note: The name is ours too.

  - id: ember-totem
    name: Ember Totem
    emblem: campfire
    mana: 2
    animal: 1
    end-vp: 5
    abilities:
      - {when: spoil, do: [vp: 1]}
    source: stand-in
    note: The name is ours too.

  - id: grove-totem
    name: Grove Totem
    emblem: birch-trees
    mana: 1
    wild: 1
    end-vp: 3
    abilities:
      - {when: end, do: [end-vp: {per: owned-vales}]}
    source: stand-in
    note: The name is ours too.
