tower_looks:
  ballista:
    title: Ballista
    blurb: Quick bolts. Every fourth is a critical hit.
    models: [models/tower_normal_1.glb, models/tower_normal_2.glb, models/tower_normal_3.glb]
    accent: "#ffd66b"
    shot: models/shot_normal.glb
    firing: shoot_normal
    trail: trail_normal
    impact: hit_normal
    recoil: 0.12
    shot_size: 1.5
  gale_mill:
    title: Gale Mill
    blurb: Fires at three enemies at once.
    models: [models/tower_flying_1.glb, models/tower_flying_2.glb, models/tower_flying_3.glb]
    accent: "#6ff5dc"
    shot: models/shot_flying.glb
    firing: shoot_flying
    trail: trail_flying
    impact: hit_flying
    recoil: 0.05
  furnace:
    title: Furnace
    blurb: Sets a small group alight.
    models: [models/tower_fire_1.glb, models/tower_fire_2.glb, models/tower_fire_3.glb]
    accent: "#ffb040"
    shot: models/shot_fire.glb
    firing: shoot_fire
    trail: trail_fire
    impact: hit_fire
    idle: pilot_flame
    shot_size: 1.6
    shot_light: {color: "#ff8a30", intensity: 2, range: 1.8}
  tide_well:
    title: Tide Well
    blurb: Soaks a group and slows it.
    models: [models/tower_water_1.glb, models/tower_water_2.glb, models/tower_water_3.glb]
    accent: "#38a0ff"
    shot: models/shot_water.glb
    firing: shoot_water
    trail: trail_water
    impact: hit_water
    shot_size: 1.6
  mortar:
    title: Mortar
    blurb: Long range and a wide splash.
    models: [models/tower_rock_1.glb, models/tower_rock_2.glb, models/tower_rock_3.glb]
    accent: "#ffb060"
    shot: models/shot_rock.glb
    firing: shoot_rock
    trail: trail_rock
    impact: hit_rock
    recoil: 0.16
    shot_size: 1.5
    shot_tumble: 500
  lantern:
    title: Lantern
    blurb: Curses its target to take more damage, and sees the faded.
    models: [models/tower_ghost_1.glb, models/tower_ghost_2.glb, models/tower_ghost_3.glb]
    accent: "#b464ff"
    shot: models/shot_ghost.glb
    firing: shoot_ghost
    trail: trail_ghost
    impact: hit_ghost
    recoil: 0.04
    idle: lantern_motes
    shot_size: 1.5
