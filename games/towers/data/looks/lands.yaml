# The letters of a map: T trees, R rocks, B bushes, H a house, Y a yard, L a lamp. G and K are kept clear, for the
# gate and the keep.
lands:
  meadow:
    seed: 3
    ground: "#5ca048"
    patches: "#90bc4c"
    thicket: "#357448"
    coast: "#40884880"
    specks: ["#fffbe8", "#ffe470", "#4c9044", "#b4dc68", "#58a048"]
    speck_density: 0.5
    rim: "#4c8c40"
    road: "#f4dcac"
    road_edge: "#dcbc84"
    bank: "#98784c"
    stones: "#d0c4b4"
    cliff: "#c89c6c"
    cliff_foot: "#787080"
    facets: 0.04
    sea_colors: ["#7ce4d4", "#4cccd4", "#30acd4", "#2890cc", "#2478c0"]
    scatters:
      - {letters: T, spread: 0.16, size: [1.15, 1.5], sway: 0.025, shade: 0.7,
         models: [models/tree_oak.glb, models/tree_oak.glb, models/tree_poplar.glb, models/tree_blossom.glb]}
      - {letters: TR, density: 1, spread: 0.38, size: [0.7, 1], models: [models/bush.glb, models/mushrooms.glb]}
      - {letters: R, size: [1, 1.2], shade: 0.7, models: [models/rock_large.glb]}
      - {letters: B*, density: 3, spread: 0.26, size: [0.95, 1.4], sway: 0.03, shade: 0.4, glow: 0.06,
         models: [models/bush.glb]}
      - {letters: H, turn: 20, size: [1.2, 1.2], shade: 0.8, outlet: [0.2, 0.95, -0.1], effect: chimney,
         night_glow: "#ffb850", models: [models/cottage.glb]}
      - {letters: Y, size: [1.2, 1.3], shade: 0.6, models: [models/haystack.glb]}
      - {letters: L, size: [1.5, 1.5], shade: 0.5, night_glow: "#ffb850", models: [models/lamp_post.glb]}
      - {letters: L, density: 3, spread: 0.28, size: [0.8, 1.1], models: [models/flowers.glb, models/bush.glb]}
      - {zone: corners, density: 0.4, size: [0.8, 1.15], sway: 0.12, glow: 0.45, models: [models/grass_tuft.glb]}
      - {zone: corners, density: 0.2, size: [0.75, 0.95], sway: 0.1, glow: 0.35, models: [models/flowers.glb]}
      - {zone: verges, density: 1.5, size: [0.45, 0.8], glow: 0.25,
         models: [models/rock_small.glb, models/grass_tuft.glb]}
      - {zone: beaches, density: 0.85, size: [0.7, 1.35],
         models: [models/rock_large.glb, models/rock_small.glb, models/reeds.glb]}
      - {zone: shallows, density: 0.12, size: [0.8, 1.2], models: [models/lily_pad.glb]}
      - {zone: sea, density: 0.02, size: [1.2, 1.5], sway: 0.08, models: [models/boat.glb]}
      - {zone: islets, density: 1, size: [0.9, 1.4], sway: 0.025, shade: 0.7,
         models: [models/tree_oak.glb, models/tree_poplar.glb, models/tree_blossom.glb, models/bush.glb]}
    weather: {count: 50, shape: chip, color: "#ffe4ec", size: 0.09, velocity: [0.6, -0.25, 0.15], wander: 0.4}

  frost:
    seed: 8
    ground: "#c8dcf4"
    patches: "#f8fbff"
    thicket: "#8fa8d8"
    coast: "#a0e0ff70"
    specks: ["#ffffff", "#a8c4ec"]
    rim: "#e8f2ff"
    road: "#d8b490"
    road_edge: "#a07c70"
    bank: "#aebfe4"
    stones: "#cfc4c8"
    cliff: "#7d88ac"
    cliff_foot: "#4c5c8c"
    beach: "#c8ecfc"
    grid: "#2850a838"
    chequer: 0.035
    facets: 0.018
    stone_density: 4
    enemy_glow: 0.16
    sea_colors: ["#8ce4f0", "#50b4dc", "#3484bc", "#2864a4", "#1e4c8c"]
    scatters:
      - {letters: T, density: 1.4, spread: 0.22, size: [0.95, 1.4], sway: 0.012, shade: 0.65,
         models: [models/tree_pine_snow.glb, models/tree_fir_snow.glb]}
      - {letters: R, size: [1.1, 1.3], shade: 0.65, models: [models/rock_snow.glb]}
      - {letters: B*, density: 3, spread: 0.22, size: [0.7, 1.15], shade: 0.45, glow: 0.15,
         models: [models/ice_crystal.glb]}
      - {letters: H, turn: 20, size: [1.25, 1.25], shade: 0.8, outlet: [0.2, 0.95, 0.3], effect: chimney,
         light: {intensity: 2, range: 2.4}, models: [models/cabin_snow.glb]}
      - {letters: Y, turn: 25, size: [1.35, 1.35], shade: 0.5, models: [models/snowman.glb]}
      - {letters: L, size: [1.25, 1.25], shade: 0.4, outlet: [0, 0.75, 0],
         light: {color: "#ffa410", intensity: 3.6, range: 3.2, flicker: 0.06}, models: [models/lamp_post.glb]}
      - {letters: L, density: 3, spread: 0.26, size: [0.4, 0.55], models: [models/rock_snow.glb]}
      - {zone: corners, density: 0.12, size: [0.25, 0.4], models: [models/rock_snow.glb, models/ice_crystal.glb]}
      - {zone: corners, density: 0.07, size: [0.28, 0.38], models: [models/tree_pine_snow.glb]}
      - {zone: verges, density: 1.2, size: [0.2, 0.32], models: [models/rock_snow.glb]}
      - {zone: beaches, density: 0.6, size: [0.7, 1.3], models: [models/rock_snow.glb, models/ice_crystal.glb]}
      - {zone: shallows, density: 0.22, size: [0.4, 0.9], models: [models/ice_floe.glb]}
      - {zone: sea, density: 0.06, size: [0.6, 1.9], models: [models/ice_floe.glb]}
      - {zone: islets, density: 1, size: [0.8, 1.4], shade: 0.6,
         models: [models/tree_pine_snow.glb, models/tree_fir_snow.glb]}
    weather: {count: 420, shape: ball, color: "#ffffffd0", size: 0.06, velocity: [-0.35, -0.7, 0.1]}

  ember:
    seed: 5
    ground: "#524c60"
    patches: "#786c74"
    thicket: "#382c48"
    coast: "#b04c2050"
    specks: ["#403850", "#a094a0", "#403850", "#ff7830"]
    rim: "#5c3c48"
    road: "#e4bc90"
    road_edge: "#b08068"
    bank: "#54384a"
    stones: "#98787c"
    cliff: "#70404c"
    cliff_foot: "#ff7830"
    beach: "#40303c"
    chequer: 0.06
    facets: 0.05
    stone_density: 3
    enemy_glow: 0.14
    sea_colors: ["#ffb028", "#f86c14", "#d03810", "#701c18", "#38141c", "#2c1420"]
    sea_blend: 0.35
    foam: 0
    sea_glow: 0.7
    shallows_width: 1.5
    sea_level: -0.55
    beach_width: 0.7
    scatters:
      - {letters: T, spread: 0.12, size: [1.05, 1.45], shade: 0.65,
         models: [models/tree_dead.glb, models/basalt_columns.glb]}
      - {letters: TR, spread: 0.36, size: [0.55, 0.9], models: [models/lava_crystal.glb, models/rock_ember.glb]}
      - {letters: R, size: [1.3, 1.5], shade: 0.55, models: [models/rock_ember.glb]}
      - {letters: B*, density: 3, spread: 0.22, size: [0.8, 1.25], shade: 0.45, models: [models/lava_crystal.glb]}
      - {letters: H, size: [1.2, 1.35], shade: 0.65, models: [models/ruin_pillar.glb]}
      - {letters: Y, size: [1.35, 1.45], shade: 0.55, outlet: [0, 0.25, 0], effect: vent_smoke,
         models: [models/vent.glb]}
      - {letters: L, size: [1.3, 1.3], shade: 0.5, outlet: [0, 0.62, 0], effect: burning,
         light: {color: "#ff9440", intensity: 5, range: 3.4, flicker: 0.15}, models: [models/brazier.glb]}
      - {zone: corners, density: 0.2, size: [0.25, 0.45], models: [models/rock_ember.glb, models/lava_crystal.glb]}
      - {zone: verges, density: 1.3, size: [0.2, 0.36], models: [models/rock_ember.glb]}
      - {zone: beaches, density: 0.45, size: [0.6, 1.1], models: [models/basalt_columns.glb, models/rock_ember.glb]}
      - {zone: sea, density: 0.06, size: [0.7, 2], tint: "#584858", models: [models/ice_floe.glb]}
      - {zone: sea, density: 0.012, size: [1, 1.7], effect: lava_spit, models: [models/vent.glb]}
      - {zone: islets, density: 1, size: [0.9, 1.6], shade: 0.6,
         models: [models/basalt_columns.glb, models/tree_dead.glb, models/lava_crystal.glb]}
    weather: {count: 150, shape: spark, color: "#ffb040", size: 0.1, glow: 0.8, velocity: [0.3, 0.55, -0.1]}
