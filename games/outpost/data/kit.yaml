# The styles that structures are built from. They fit `cell: 4` and the default slab, doorway and column.
# The station's outside is 7.5 m high: give it `style: passage`, and at least one hall. A cave holds no other style.
structure_styles:
  passage:
    height: 3
    floor:
      - {model: models/kit/passage_floor.glb, weight: 2}
      - {model: models/kit/passage_floor_grate.glb}
    ceiling:
      - {model: models/kit/passage_ceiling.glb, weight: 2}
      - {model: models/kit/passage_ceiling_vent.glb}
    wall:
      - {model: models/kit/passage_wall_panelled.glb, weight: 3}
      - {model: models/kit/passage_wall_signed.glb}
      - {model: models/kit/passage_wall_piped.glb, weight: 2}
      - {model: models/kit/passage_wall_damaged.glb}
      - {model: models/kit/passage_wall_overgrown.glb}
    header: [{model: models/kit/porch.glb}]
    corner: [{model: models/kit/passage_corner.glb}]
    pillar: [{model: models/kit/passage_corner.glb}]
    column: [{model: models/kit/passage_column.glb}]
    doorway: [{model: models/kit/passage_doorway.glb}]
    facade:
      - {model: models/kit/facade.glb, weight: 2}
      - {model: models/kit/facade_window.glb, weight: 4}
      - {model: models/kit/facade_ducts.glb}
      - {model: models/kit/facade_overgrown.glb}
    roof:
      - {model: models/kit/roof.glb, weight: 16}
      - {model: models/kit/roof_solar.glb, weight: 3}
      - {model: models/kit/roof_cooler.glb, weight: 2}
      - {model: models/kit/roof_skylight.glb}
      - {model: models/kit/roof_mossy.glb}

  hall:
    extends: passage
    height: 7
    header: [{model: models/kit/header.glb}]
    floor:
      - {model: models/kit/hall_floor.glb, weight: 9}
      - {model: models/kit/hall_floor_grate.glb, weight: 2}
      - {model: models/kit/hall_floor_mossy.glb}
    ceiling: [{model: models/kit/hall_ceiling.glb}]
    wall:
      - {model: models/kit/hall_wall_panelled.glb, weight: 3}
      - {model: models/kit/hall_wall_signed.glb}
      - {model: models/kit/hall_wall_piped.glb, weight: 2}
      - {model: models/kit/hall_wall_damaged.glb}
      - {model: models/kit/hall_wall_overgrown.glb}
      - {model: models/kit/hall_wall_fan.glb, weight: 2}
    corner: [{model: models/kit/hall_corner.glb}]
    pillar: [{model: models/kit/hall_corner.glb}]
    column: [{model: models/kit/hall_column.glb}]
    doorway: [{model: models/kit/hall_doorway.glb}]

  cave:
    height: 4
    floor:
      - {model: models/kit/cave_floor_1.glb}
      - {model: models/kit/cave_floor_2.glb}
      - {model: models/kit/cave_floor_3.glb}
    ceiling:
      - {model: models/kit/cave_ceiling_1.glb}
      - {model: models/kit/cave_ceiling_2.glb}
    wall:
      - {model: models/kit/cave_wall_1.glb, weight: 2}
      - {model: models/kit/cave_wall_2.glb, weight: 2}
      - {model: models/kit/cave_wall_crystal.glb}
      - {model: models/kit/cave_wall_overgrown.glb}
    header: [{model: models/kit/cave_header.glb}]
    corner: [{model: models/kit/cave_corner.glb}]
    pillar: [{model: models/kit/cave_corner.glb}]
    column: [{model: models/kit/cave_corner.glb}]
    doorway: [{model: models/kit/cave_doorway.glb}]
    facade:
      - {model: models/kit/cave_facade_1.glb}
      - {model: models/kit/cave_facade_2.glb}
      - {model: models/kit/cave_facade_3.glb}
    roof:
      - {model: models/kit/cave_roof_1.glb, weight: 2}
      - {model: models/kit/cave_roof_2.glb, weight: 2}
      - {model: models/kit/cave_roof_3.glb}
      - {model: models/kit/cave_roof_4.glb}
