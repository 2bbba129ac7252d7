game: argent
# Festival of Masks: all of this is left out unless the option `masks` is on.
masks:
  - id: mask-perception
    name: Mask of Perception
    emblem: bird-mask
    instant: [gain: {mana: 1}]
    passive: [whenever: {moments: gain-wis, do: [research]}]
  - id: mask-learning
    name: Mask of Learning
    emblem: architect-mask
    instant: [gain: {mana: 1}]
    passive: [whenever: {moments: gain-int, do: [research]}]
  - id: mask-moon
    name: Mask of the Moon
    emblem: bat-mask
    passive: [whenever: {moments: errands-end, do: [place-temporary]}]
  - id: mask-time
    name: Mask of Time
    emblem: king-ju-mask
    passive: [intercept: {gold: 2, mana: 1}]
  - id: mask-celerity
    name: Mask of Celerity
    emblem: lightning-mask
    passive: [ability: {timing: after-action, mana: 1, do: [extra-actions]}]
  - id: mask-momentum
    name: Mask of Momentum
    emblem: curly-mask
    passive:
      - whenever:
          moments: [instant-room, fast-action]
          do: [may: {pay: {mana: 1}, do: [extra-actions]}]
  - id: mask-mirror
    name: Mask of the Mirror
    emblem: double-face-mask
    instant: [choose: [refresh, recover]]
  - {id: mask-theft, name: Mask of Theft, emblem: robber-mask, instant: [reveal: 3]}
  - {id: mask-greed, name: Mask of Greed, emblem: pig-face, instant: [gain: {gold: 5}, buy]}
  - id: mask-shadows
    name: Mask of Shadows
    emblem: ninja-mask
    instant: [place]
    passive: [may-shadow]
  - {id: mask-beguilement, name: Mask of Beguilement, emblem: carnival-mask, passive: [beguile]}
  - id: mask-power
    name: Mask of Power
    emblem: ceremonial-mask
    instant: [cast]
    passive: [discount]
  - id: mask-charm
    name: Mask of Charm
    emblem: domino-mask
    instant: [gain: {ip: 1}]
    passive:
      - whenever: {moments: round-end, do: [gain-per: {resource: ip, per: player-ahead}]}
  - id: mask-brilliance
    name: Mask of Brilliance
    emblem: heraldic-sun
    instant: [choose: [gain: {wis: 1}, gain: {int: 1}], research]
  - id: mask-grounding
    name: Mask of Grounding
    emblem: totem-mask
    instant: [place]
    passive: [immune: {to: [move, banish], whole-rooms: true}]
  - id: mask-wrath
    name: Mask of Wrath
    emblem: tribal-mask
    instant: [wound: {whose: foe, then: [take-slot]}]
  - {id: mask-clockwork, name: Mask of the Clockwork, emblem: mecha-mask, passive: [fast-cards]}
  - id: mask-malephaise
    name: Mask of Malephaise
    emblem: cracked-mask
    instant: [gain: {mana: 2}]
    passive: [whenever: {moments: cast, do: [may: {pay: {mana: 2}, do: [refresh-it]}]}]
  - {id: mask-secrets, name: Mask of Secrets, emblem: duality-mask, instant: [mark: 2, give-mark]}
  - id: mask-recovery
    name: Mask of Recovery
    emblem: plague-doctor-profile
    instant: [gain: {mana: 2}]
    passive: [ability: [heal: {to: slot}]]
  - {id: mask-mastery, name: Mask of Mastery, emblem: drama-masks, passive: [spare-badge]}
  - id: mask-demons
    name: Mask of Demons
    emblem: devil-mask
    instant: [wound]
    passive: [whenever: {moments: wound, do: [gain: {mana: 1}]}]
  - id: mask-focus
    name: Mask of Focus
    emblem: android-mask
    instant:
      - mark
      - choose: [gain: {gold: 4}, gain: {mana: 2}, gain: {int: 1}, gain: {wis: 1}, research]
  - id: mask-dominance
    name: Mask of Dominance
    emblem: iron-mask
    instant: [in-room: [banish: {count: all}]]
    passive: [immune: move]

vault:
  - id: mystery-box
    name: Mystery Box
    kind: treasure
    price: 3
    emblem: perspective-dice-six-faces-random
    masks: true
    do: [draw-mask]
  - id: dainty-gloves
    name: Dainty Gloves
    kind: consumable
    price: 3
    emblem: gloves
    masks: true
    timing: fast
    do: [second-mask]
  - id: dream-champagne
    name: Dream Champagne
    kind: consumable
    price: 2
    emblem: champagne-cork
    masks: true
    timing: fast
    do: [trade-masks]
  - id: deep-mirror
    name: Deep Mirror
    kind: treasure
    price: 3
    emblem: mirror-mirror
    masks: true
    do: [repeat-instant]
  - id: planar-endorsement
    name: Planar Endorsement
    kind: treasure
    price: 5
    emblem: stamper
    masks: true
    do: [unmasked: [place-pair]]
  - id: lunar-fireworks
    name: Lunar Fireworks
    kind: consumable
    price: 2
    emblem: firework-rocket
    masks: true
    timing: fast
    do: [wound: {count: 2, least: 0, spread: one-room}]
