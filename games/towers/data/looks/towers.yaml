tower_looks:
  ballista:
    title: Ballista
    blurb: Quick bolts. Every fourth is a critical hit.
    models: [models/tower_normal_1.glb, models/tower_normal_2.glb, models/tower_normal_3.glb]
  gale_mill:
    title: Gale Mill
    blurb: Fires at three enemies at once.
    models: [models/tower_flying_1.glb, models/tower_flying_2.glb, models/tower_flying_3.glb]
  furnace:
    title: Furnace
    blurb: Sets a small group alight.
    models: [models/tower_fire_1.glb, models/tower_fire_2.glb, models/tower_fire_3.glb]
  tide_well:
    title: Tide Well
    blurb: Soaks a group and slows it.
    models: [models/tower_water_1.glb, models/tower_water_2.glb, models/tower_water_3.glb]
  mortar:
    title: Mortar
    blurb: Long range and a wide splash.
    models: [models/tower_rock_1.glb, models/tower_rock_2.glb, models/tower_rock_3.glb]
  lantern:
    title: Lantern
    blurb: Curses its target to take more damage, and sees the faded.
    models: [models/tower_ghost_1.glb, models/tower_ghost_2.glb, models/tower_ghost_3.glb]
