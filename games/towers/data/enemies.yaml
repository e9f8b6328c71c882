prefabs:
  marcher:
    health: {}
    walker: {}
    statuses: {}
  unstoppable:
    extends: marcher
    statuses: {immune_to: [slow]}

enemies:
  grumble:
    look: grumble
    prefab: marcher
    element: normal
    health: 40
    speed: 1.5
    bounty: 3
    promotion: grumble_veteran
    abilities:
      - {trigger: wound, status: rally, flourish: rally}
  flitter:
    look: flitter
    prefab: marcher
    element: flying
    health: 28
    speed: 2
    height: 0.85
    bounty: 3
    promotion: flitter_veteran
    abilities:
      - {trigger: timer, every: 4, status: gust, flourish: gust}
  cinder:
    look: cinder
    prefab: marcher
    element: fire
    health: 36
    speed: 1.6
    bounty: 3
    promotion: cinder_veteran
    abilities:
      - {trigger: death, reach: towers, radius: 1.6, status: stall, flourish: flare}
  drip:
    look: drip
    prefab: marcher
    element: water
    health: 44
    speed: 1.35
    bounty: 3
    promotion: drip_veteran
    abilities:
      - {trigger: timer, every: 3, reach: allies, radius: 1.6, heal: 0.1, flourish: mend}
  boulder:
    look: boulder
    prefab: marcher
    element: rock
    health: 48
    speed: 1.05
    bounty: 2
    promotion: boulder_veteran
    abilities:
      - {trigger: death, spawns: pebble, spawn_count: 2, flourish: split}
  wisp:
    look: wisp
    prefab: marcher
    element: ghost
    health: 36
    speed: 1.5
    height: 0.45
    bounty: 3
    promotion: wisp_veteran
    abilities:
      - {trigger: timer, every: 4, status: faded, flourish: fade}
  pebble: {look: pebble, prefab: marcher, element: rock, health: 12, speed: 1.4, height: 0.15, bounty: 1}

  # Veterans take over from wave 4 to wave 15, and champions from there on.
  grumble_veteran: {extends: grumble, look: grumble_veteran, health: 150, bounty: 4, promotion: grumble_champion}
  flitter_veteran: {extends: flitter, look: flitter_veteran, health: 105, bounty: 4, promotion: flitter_champion}
  cinder_veteran: {extends: cinder, look: cinder_veteran, health: 135, bounty: 4, promotion: cinder_champion}
  drip_veteran: {extends: drip, look: drip_veteran, health: 165, bounty: 4, promotion: drip_champion}
  boulder_veteran:
    extends: boulder
    look: boulder_veteran
    health: 175
    bounty: 3
    promotion: boulder_champion
    abilities:
      - {trigger: death, spawns: pebble_veteran, spawn_count: 2, flourish: split}
  pebble_veteran: {extends: pebble, health: 45}
  wisp_veteran: {extends: wisp, look: wisp_veteran, health: 135, bounty: 4, promotion: wisp_champion}

  grumble_champion: {extends: grumble, look: grumble_champion, health: 290, bounty: 5, promotion: none}
  flitter_champion: {extends: flitter, look: flitter_champion, health: 200, bounty: 5, promotion: none}
  cinder_champion: {extends: cinder, look: cinder_champion, health: 345, bounty: 5, promotion: none}
  drip_champion: {extends: drip, look: drip_champion, health: 315, bounty: 5, promotion: none}
  boulder_champion:
    extends: boulder
    look: boulder_champion
    health: 345
    bounty: 4
    promotion: none
    abilities:
      - {trigger: death, spawns: pebble_champion, spawn_count: 2, flourish: split}
  pebble_champion: {extends: pebble, health: 85}
  wisp_champion: {extends: wisp, look: wisp_champion, health: 345, bounty: 5, promotion: none}

  granite_king:
    look: granite_king
    prefab: unstoppable
    element: rock
    health: 900
    speed: 0.8
    height: 0.6
    bounty: 60
    lives: 5
    abilities:
      - {trigger: timer, every: 6, spawns: pebble_veteran, spawn_count: 2, flourish: split}
      - {trigger: death, spawns: boulder, spawn_count: 3, flourish: split}
  magma_toad:
    extends: granite_king
    look: magma_toad
    element: fire
    health: 1250
    speed: 0.85
    bounty: 100
    lives: 10
    abilities:
      - {trigger: timer, every: 7, reach: towers, radius: 2.2, status: long_stall, flourish: flare}
  night_queen:
    extends: granite_king
    look: night_queen
    element: ghost
    health: 1450
    speed: 0.9
    height: 0.75
    bounty: 150
    lives: 15
    abilities:
      - {trigger: timer, every: 5, status: faded, flourish: fade}
      - {trigger: wound, spawns: wisp_champion, spawn_count: 4, flourish: fade}
