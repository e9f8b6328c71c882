# The styles that the maze is built from. They fit `cell: 2`, `doorway: [1.8, 2.7, 0.5]` and `column_width: 0.7`.
# Give a chamber's doorway cells the style `passage`: the chamber's header is then a lintel with a winged sun.
structure_styles:
  passage:
    height: 3
    floor:
      - {model: models/kit/passage_floor.glb, weight: 3}
      - {model: models/kit/passage_floor_other.glb, weight: 2}
      - {model: models/kit/passage_floor_worn.glb}
    wall:
      - {model: models/kit/passage_wall_plain.glb, weight: 3}
      - {model: models/kit/passage_wall_banded.glb, weight: 3}
      - {model: models/kit/passage_wall_cracked.glb}
      - {model: models/kit/passage_wall_drifted.glb}
    ceiling: [{model: models/kit/passage_ceiling.glb}]
    header: [{model: models/kit/passage_header.glb}]
    corner: [{model: models/kit/passage_corner.glb}]
    pillar: [{model: models/kit/passage_pillar.glb}]
    column: [{model: models/kit/passage_column.glb}]
    doorway: [{model: models/kit/passage_doorway.glb}]

  sandstone:
    height: 4
    floor:
      - {model: models/kit/sandstone_floor.glb, weight: 3}
      - {model: models/kit/sandstone_floor_other.glb, weight: 2}
      - {model: models/kit/sandstone_floor_worn.glb}
    wall:
      - {model: models/kit/sandstone_wall_glyphs.glb, weight: 3}
      - {model: models/kit/sandstone_wall_relief.glb, weight: 2}
      - {model: models/kit/sandstone_wall_niche.glb}
      - {model: models/kit/sandstone_wall_cracked.glb}
      - {model: models/kit/sandstone_wall_drifted.glb}
    ceiling: [{model: models/kit/sandstone_ceiling.glb}]
    header: [{model: models/kit/sandstone_header.glb}]
    corner: [{model: models/kit/sandstone_corner.glb}]
    pillar: [{model: models/kit/sandstone_pillar.glb}]
    column: [{model: models/kit/sandstone_column.glb}]
    doorway: [{model: models/kit/sandstone_doorway.glb}]

  lapis:
    height: 5
    floor:
      - {model: models/kit/lapis_floor.glb, weight: 3}
      - {model: models/kit/lapis_floor_other.glb, weight: 2}
      - {model: models/kit/lapis_floor_worn.glb}
    wall:
      - {model: models/kit/lapis_wall_glyphs.glb, weight: 2}
      - {model: models/kit/lapis_wall_wings.glb, weight: 2}
      - {model: models/kit/lapis_wall_barque.glb}
      - {model: models/kit/lapis_wall_niche.glb}
      - {model: models/kit/lapis_wall_cracked.glb}
    ceiling: [{model: models/kit/lapis_ceiling.glb}]
    header: [{model: models/kit/lapis_header.glb}]
    corner: [{model: models/kit/lapis_corner.glb}]
    pillar: [{model: models/kit/lapis_pillar.glb}]
    column: [{model: models/kit/lapis_column.glb}]
    doorway: [{model: models/kit/lapis_doorway.glb}]

  ochre:
    height: 4
    floor:
      - {model: models/kit/ochre_floor.glb, weight: 3}
      - {model: models/kit/ochre_floor_other.glb, weight: 2}
      - {model: models/kit/ochre_floor_worn.glb}
    wall:
      - {model: models/kit/ochre_wall_bearers.glb, weight: 2}
      - {model: models/kit/ochre_wall_gods.glb, weight: 2}
      - {model: models/kit/ochre_wall_marsh.glb}
      - {model: models/kit/ochre_wall_niche.glb}
      - {model: models/kit/ochre_wall_cracked.glb}
    ceiling: [{model: models/kit/ochre_ceiling.glb}]
    header: [{model: models/kit/ochre_header.glb}]
    corner: [{model: models/kit/ochre_corner.glb}]
    pillar: [{model: models/kit/ochre_pillar.glb}]
    column: [{model: models/kit/ochre_column.glb}]
    doorway: [{model: models/kit/ochre_doorway.glb}]

  gilded:
    height: 5
    floor:
      - {model: models/kit/gilded_floor.glb, weight: 3}
      - {model: models/kit/gilded_floor_other.glb, weight: 2}
      - {model: models/kit/gilded_floor_worn.glb}
    wall:
      - {model: models/kit/gilded_wall_panelled.glb, weight: 2}
      - {model: models/kit/gilded_wall_relief.glb, weight: 2}
      - {model: models/kit/gilded_wall_glyphs.glb, weight: 2}
      - {model: models/kit/gilded_wall_niche.glb}
    ceiling: [{model: models/kit/gilded_ceiling.glb}]
    header: [{model: models/kit/gilded_header.glb}]
    corner: [{model: models/kit/gilded_corner.glb}]
    pillar: [{model: models/kit/gilded_pillar.glb}]
    column: [{model: models/kit/gilded_column.glb}]
    doorway: [{model: models/kit/gilded_doorway.glb}]
