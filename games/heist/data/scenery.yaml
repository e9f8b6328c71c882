# What stands in the chambers. Each has its origin on the floor and faces +Z.
furnishings:
  landmark_jackal:
    label: Hall of the Jackal
    model: models/landmarks/jackal.glb
    shape: {kind: hull, model: models/landmarks/jackal.glb}
  landmark_sphinx:
    label: Hall of the Sphinx
    model: models/landmarks/sphinx.glb
    shape: {kind: hull, model: models/landmarks/sphinx.glb}
  landmark_obelisk:
    label: Court of the Obelisk
    model: models/landmarks/obelisk.glb
    shape: {kind: hull, model: models/landmarks/obelisk.glb}
  landmark_sarcophagus:
    label: Burial Chamber
    model: models/landmarks/sarcophagus.glb
    shape: {kind: hull, model: models/landmarks/sarcophagus.glb}
  landmark_barque:
    label: Hall of the Sun Barque
    model: models/landmarks/barque.glb
    shape: {kind: hull, model: models/landmarks/barque.glb}
  landmark_scarab:
    label: Hall of the Scarab
    model: models/landmarks/scarab.glb
    shape: {kind: hull, model: models/landmarks/scarab.glb}
  landmark_cobra:
    label: Den of the Cobra
    model: models/landmarks/cobra.glb
    shape: {kind: hull, model: models/landmarks/cobra.glb}
  landmark_falcon:
    label: Hall of the Falcon
    model: models/landmarks/falcon.glb
    shape: {kind: hull, model: models/landmarks/falcon.glb}
  landmark_ankh:
    label: Shrine of the Ankh
    model: models/landmarks/ankh.glb
    shape: {kind: hull, model: models/landmarks/ankh.glb}
  landmark_scales:
    label: Hall of the Scales
    model: models/landmarks/scales.glb
    shape: {kind: hull, model: models/landmarks/scales.glb}
  landmark_fountain:
    label: Court of the Lotus
    model: models/landmarks/fountain.glb
    shape: {kind: hull, model: models/landmarks/fountain.glb}
  landmark_pharaoh:
    label: Throne Room
    model: models/landmarks/pharaoh.glb
    shape: {kind: hull, model: models/landmarks/pharaoh.glb}
  landmark_cat:
    label: Shrine of the Cat
    model: models/landmarks/cat.glb
    shape: {kind: hull, model: models/landmarks/cat.glb}
  landmark_crocodile:
    label: Pool of the Crocodile
    model: models/landmarks/crocodile.glb
    shape: {kind: hull, model: models/landmarks/crocodile.glb}

  stand_pedestal:
    model: models/furnishings/stand_pedestal.glb
    shape: {kind: box, size: [0.64, 1, 0.64], offset: [0, 0.5, 0]}
    top: 1
  stand_altar:
    model: models/furnishings/stand_altar.glb
    shape: {kind: box, size: [1.1, 0.85, 0.7], offset: [0, 0.425, 0]}
    top: 0.85
  stand_stump:
    model: models/furnishings/stand_stump.glb
    shape: {kind: box, size: [0.7, 0.7, 0.7], offset: [0, 0.35, 0]}
    top: 0.7
  stand_chest:
    model: models/furnishings/stand_chest.glb
    shape: {kind: box, size: [0.96, 0.6, 0.64], offset: [0, 0.3, 0]}
    top: 0.6

  dressing_stores:
    model: models/furnishings/dressing_stores.glb
    shape: {kind: box, size: [1.3, 0.6, 0.7], offset: [0, 0.3, 0]}
  dressing_blocks:
    model: models/furnishings/dressing_blocks.glb
    shape: {kind: box, size: [1.3, 0.7, 0.7], offset: [0, 0.35, 0]}
  dressing_bed:
    model: models/furnishings/dressing_bed.glb
    shape: {kind: box, size: [1.4, 0.5, 0.7], offset: [0, 0.25, 0]}
  dressing_wheel:
    model: models/furnishings/dressing_wheel.glb
    shape: {kind: box, size: [1.2, 1, 0.5], offset: [0, 0.5, 0]}
  dressing_scaffold:
    model: models/furnishings/dressing_scaffold.glb
    shape: {kind: box, size: [1.3, 0.9, 0.6], offset: [0, 0.45, 0]}
  dressing_oars:
    model: models/furnishings/dressing_oars.glb
    shape: {kind: box, size: [1.2, 1.8, 0.4], offset: [0, 0.9, 0]}

  brazier:
    model: models/furnishings/brazier.glb
    shape: {kind: box, size: [0.6, 1, 0.6], offset: [0, 0.5, 0]}
    top: 1
  rubble:
    model: models/furnishings/rubble.glb
    shape: {kind: box, size: [2, 3, 2], offset: [0, 1.5, 0]}
  # A torch stands on the ledge, at [0, 1.3, 0.22]. Only the ledge is solid, so that the ring never traps it.
  sconce:
    model: models/furnishings/sconce.glb
    shape: {kind: box, size: [0.16, 0.04, 0.3], offset: [0, 1.28, 0.15]}
