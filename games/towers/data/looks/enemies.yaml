enemy_looks:
  grumble:
    title: Grumble
    blurb: Sprints when wounded.
    model: models/enemy_normal.glb
  grumble_veteran: {extends: grumble, title: Veteran Grumble, rank: 1}
  grumble_champion: {extends: grumble, title: Champion Grumble, rank: 2}
  flitter:
    title: Flitter
    blurb: Fast, and rides sudden gusts.
    model: models/enemy_flying.glb
  flitter_veteran: {extends: flitter, title: Veteran Flitter, rank: 1}
  flitter_champion: {extends: flitter, title: Champion Flitter, rank: 2}
  cinder:
    title: Cinder
    blurb: Flares when defeated, and stalls towers nearby.
    model: models/enemy_fire.glb
  cinder_veteran: {extends: cinder, title: Veteran Cinder, rank: 1}
  cinder_champion: {extends: cinder, title: Champion Cinder, rank: 2}
  drip:
    title: Drip
    blurb: Heals those around it.
    model: models/enemy_water.glb
  drip_veteran: {extends: drip, title: Veteran Drip, rank: 1}
  drip_champion: {extends: drip, title: Champion Drip, rank: 2}
  boulder:
    title: Boulder
    blurb: Splits into two pebbles.
    model: models/enemy_rock.glb
  boulder_veteran: {extends: boulder, title: Veteran Boulder, rank: 1}
  boulder_champion: {extends: boulder, title: Champion Boulder, rank: 2}
  wisp:
    title: Wisp
    blurb: Fades, and cannot be aimed at.
    model: models/enemy_ghost.glb
  wisp_veteran: {extends: wisp, title: Veteran Wisp, rank: 1}
  wisp_champion: {extends: wisp, title: Champion Wisp, rank: 2}
  pebble:
    title: Pebble
    model: models/enemy_pebble.glb
  granite_king:
    title: Granite King
    blurb: Sheds pebbles, and breaks into boulders.
    model: models/boss_rock.glb
    boss: true
  magma_toad:
    title: Magma Toad
    blurb: Belches, and stalls the towers around it.
    model: models/boss_fire.glb
    boss: true
  night_queen:
    title: Night Queen
    blurb: Fades, and calls her guard when wounded.
    model: models/boss_ghost.glb
    boss: true

flourishes:
  rally: {}
  gust: {}
  flare: {}
  mend: {}
  split: {}
  fade: {}
