# How a raid goes. New Game picks the difficulty, and each raid that is won leads on to the next expedition.
difficulty: normal
handicaps: [{quota: 0.6, guardian_pace: 0.75}, {quota: 1, guardian_pace: 1}, {quota: 1.4, guardian_pace: 1.2}]
raid_seconds: 180
expeditions:
  - {title: The Scribe's Tomb, maze: {width: 4, depth: 4, winding: 0.55, loops: 2}, guardians: 1, quota: 800}
  - {title: The Queen's Pyramid, maze: {width: 5, depth: 4, winding: 0.6, loops: 2}, guardians: 2, quota: 1000}
  - {title: The Bent Pyramid, maze: {width: 5, depth: 5, winding: 0.65, loops: 3}, guardians: 3, quota: 1400}
  - {title: The Red Pyramid, maze: {width: 6, depth: 5, winding: 0.7, loops: 4}, guardians: 4, quota: 1900}
  - {title: The Great Pyramid, maze: {width: 7, depth: 6, winding: 0.7, loops: 6}, guardians: 6, quota: 2400}

hoard:
  artefacts: [clay_jug, faience_hippo, shabti, tablet, canopic_jar, lotus_cup, glass_fish, cat_statue, scarab, harp,
              crown, golden_mask]
  ranks_a_door: 1.5
  spread: 1.5

masonry:
  hall: hall
  layouts: [square, cross, columned, shrine, lit]
  wings: [lapis, sandstone, ochre]
  treasury: gilded
  landmarks: [landmark_jackal, landmark_sphinx, landmark_obelisk, landmark_sarcophagus, landmark_barque,
              landmark_scarab, landmark_cobra, landmark_falcon, landmark_ankh, landmark_scales, landmark_fountain,
              landmark_pharaoh, landmark_cat, landmark_crocodile]
  stands: [stand_pedestal, stand_altar, stand_stump, stand_chest]
  dressings: [dressing_stores, dressing_blocks, dressing_bed, dressing_wheel, dressing_scaffold, dressing_oars]
  sconce: sconce
  torch_place: [0, 1.3, 0.22]
  brazier: brazier
  table: gate_table
  rubble: rubble

museum: museum
porch: porch
hero: hero
guardian: guardian
gate: gate
torch: torch
scanner: scanner
replica: replica
fire: fire
