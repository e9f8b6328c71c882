enemy_looks:
  grumble:
    title: Grumble
    blurb: Sprints when wounded.
    model: models/enemy_normal.glb
    defeat: pop_normal
  grumble_veteran: {extends: grumble, title: Veteran Grumble, rank: 1}
  grumble_champion: {extends: grumble, title: Champion Grumble, rank: 2}
  flitter:
    title: Flitter
    blurb: Fast, and rides sudden gusts.
    model: models/enemy_flying.glb
    defeat: pop_flying
    size: 1.45
    hover: 0.3
    stride: 2
    swing: 25
  flitter_veteran: {extends: flitter, title: Veteran Flitter, rank: 1}
  flitter_champion: {extends: flitter, title: Champion Flitter, rank: 2}
  cinder:
    title: Cinder
    blurb: Flares when defeated, and stalls towers nearby.
    model: models/enemy_fire.glb
    defeat: pop_fire
    stride: 0.6
    trail: cinder_sparks
  cinder_veteran: {extends: cinder, title: Veteran Cinder, rank: 1}
  cinder_champion: {extends: cinder, title: Champion Cinder, rank: 2}
  drip:
    title: Drip
    blurb: Heals those around it.
    model: models/enemy_water.glb
    defeat: pop_water
    stride: 1.2
    bounce: 0.14
    swing: 30
  drip_veteran: {extends: drip, title: Veteran Drip, rank: 1}
  drip_champion: {extends: drip, title: Champion Drip, rank: 2}
  boulder:
    title: Boulder
    blurb: Splits into two pebbles.
    model: models/enemy_rock.glb
    defeat: pop_rock
    stride: 0.8
    swing: 32
    bounce: 0.04
  boulder_veteran: {extends: boulder, title: Veteran Boulder, rank: 1}
  boulder_champion: {extends: boulder, title: Champion Boulder, rank: 2}
  wisp:
    title: Wisp
    blurb: Fades, and cannot be aimed at.
    model: models/enemy_ghost.glb
    defeat: pop_ghost
    hover: 0.16
    stride: 1.8
    swing: 25
    trail: lantern_motes
  wisp_veteran: {extends: wisp, title: Veteran Wisp, rank: 1}
  wisp_champion: {extends: wisp, title: Champion Wisp, rank: 2}
  pebble:
    title: Pebble
    model: models/enemy_pebble.glb
    defeat: pop_rock
    stride: 0.45
  granite_king:
    title: Granite King
    blurb: Sheds pebbles, and breaks into boulders.
    model: models/boss_rock.glb
    defeat: pop_boss
    size: 1.55
    stride: 1.2
    swing: 26
    trail: boss_dust
    boss: true
  magma_toad:
    title: Magma Toad
    blurb: Belches, and stalls the towers around it.
    model: models/boss_fire.glb
    defeat: pop_boss
    size: 1.55
    stride: 1.6
    swing: 18
    bounce: 0.14
    trail: cinder_sparks
    light: {color: "#ff7020", intensity: 3, range: 2.6, flicker: 0.2}
    boss: true
  night_queen:
    title: Night Queen
    blurb: Fades, and calls her guard when wounded.
    model: models/boss_ghost.glb
    defeat: pop_boss
    size: 1.55
    hover: 0.2
    stride: 2.4
    swing: 16
    flap_rate: 0.7
    flap: 14
    trail: lantern_motes
    light: {color: "#a860ff", intensity: 3, range: 2.6}
    boss: true
