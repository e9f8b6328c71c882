# The island. North is -Z. The lander is on the south beach, below the station's bluff. A canyon runs north through the
# plateau in the middle, with mesas to its east, the salt flat south-east, the crater west and the forest north-west.
terrains:
  island:
    seed: 11
    size: 2560
    base: 17
    mottle: 0.11
    layers:
      - {kind: hills, size: 380, height: 17, octaves: 3, roughness: 0.4, warp: 80}
      - {kind: terraces, height: 9, roughness: 0.3, cover: 0.45, patch: 420}
      - {kind: hills, size: 40, height: 1.0, octaves: 2}
    features:
      - {kind: island, points: [[0, -24, 0]], radius: 900, edge: 270, ragged: 70}
      - {kind: canyon, points: [[-560, -9, 900], [-430, -6, 680], [-400, -3, 520]], radius: 55, edge: 120, ragged: 30}
      - {kind: canyon, points: [[1000, -9, 180], [760, -5, 150]], radius: 50, edge: 110, ragged: 30}
      - {kind: canyon, points: [[520, -9, -930], [400, -5, -740]], radius: 60, edge: 120, ragged: 30}

      # The beach is a spit, with only a lagoon between it and the station's bluff.
      - {kind: pad, points: [[-60, 3.6, 950], [60, 3.6, 930], [220, 4.5, 900]], radius: 40, edge: 90, ragged: 16}
      - {kind: canyon, points: [[-330, -7, 960], [-170, -4, 850], [-20, -3, 790], [110, -1, 780]], radius: 48, edge: 75,
         ragged: 22, clearing: 70}
      - {kind: canyon, points: [[-120, -8, 1090], [80, -6, 1050], [260, -8, 1060]], radius: 45, edge: 50, ragged: 14}
      - {kind: pad, name: camp, points: [[60, 4.2, 930]], radius: 34, edge: 30, clearing: 22}
      - {kind: paint, points: [[58, 0, 936], [72, 0, 926]], radius: 14, ragged: 4, material: dust}
      - {kind: mesa, points: [[-50, 38, 540], [-130, 38, 490]], radius: 95, edge: 42, ragged: 16}
      - {kind: pad, name: station, points: [[-50, 40, 570]], radius: 64, edge: 30, clearing: 66}
      - {kind: paint, points: [[-50, 0, 590], [-50, 0, 616]], radius: 15, ragged: 4, material: dust}

      # The plateau, and the canyon through it.
      - {kind: mesa, points: [[-10, 58, 90], [-20, 68, -120], [-10, 72, -330], [-80, 60, -520]], radius: 185, edge: 56,
         ledges: 1, ragged: 34}
      - {kind: peak, name: horn, points: [[-360, 235, -210], [-280, 120, -330]], radius: 250, ragged: 26}
      - kind: canyon
        name: canyon
        points: [[-60, 9, 340], [-35, 9, 260], [45, 8, 170], [40, 8, 80], [-55, 8, -10], [-60, 7, -100], [20, 7, -190],
                 [50, 7, -280], [30, 6, -350], [-50, 6, -440], [-90, 6, -540], [-130, 5, -660], [-190, 5, -760]]
        radius: 27
        edge: 40
        ragged: 7
        material: gravel
        clearing: 6
      - kind: canyon
        points: [[45, 0, 170], [36, -1, 80], [-52, -1, -10], [-56, -1, -100], [16, -1, -190], [46, -1, -280],
                 [26, -1, -350], [-46, -1, -440], [-86, -1, -540], [-100, -2, -680], [-90, -3, -820], [-130, -6, -1000]]
        radius: 1
        edge: 21
        ragged: 3
      - {kind: paint, name: narrows, points: [[-58, 0, -55]], radius: 1, material: gravel}
      - {kind: pad, name: wreck, points: [[-190, 5, -770]], radius: 46, edge: 30, material: gravel, clearing: 26}
      - {kind: paint, points: [[-150, 0, -680], [-180, 0, -730], [-208, 0, -784]], radius: 4, ragged: 2, material: ash}

      # The mesas, and buttes to fly between.
      - {kind: mesa, points: [[450, 40, 170]], radius: 95, edge: 30, ragged: 18}
      - {kind: mesa, name: low_mesa, points: [[450, 78, 170]], radius: 50, edge: 22, ragged: 9}
      - {kind: mesa, name: sea_mesa, points: [[800, 100, -170]], radius: 52, edge: 46, ledges: 2, ragged: 10}
      - {kind: mesa, points: [[470, 70, -380], [540, 70, -450]], radius: 95, edge: 30, ragged: 20}
      - {kind: mesa, name: high_mesa, points: [[470, 135, -380]], radius: 52, edge: 30, ledges: 1, ragged: 9}
      - {kind: paint, points: [[442, 0, 176], [462, 0, 160]], radius: 13, ragged: 3, material: dust, clearing: 15}
      - {kind: paint, points: [[792, 0, -166], [814, 0, -178]], radius: 13, ragged: 3, material: dust, clearing: 15}
      - {kind: paint, points: [[474, 0, -372], [460, 0, -394]], radius: 13, ragged: 3, material: dust, clearing: 15}
      - {kind: mesa, points: [[560, 84, -40]], radius: 13, edge: 22, ledges: 1, ragged: 5}
      - {kind: mesa, points: [[640, 62, 30]], radius: 9, edge: 18, ragged: 4}
      - {kind: mesa, points: [[620, 96, -190]], radius: 11, edge: 24, ledges: 2, ragged: 5}
      - {kind: mesa, points: [[400, 72, -90], [430, 72, -130]], radius: 12, edge: 20, ragged: 6}
      - {kind: mesa, points: [[700, 58, -420]], radius: 10, edge: 20, ragged: 4}
      - {kind: mesa, points: [[260, 54, -700]], radius: 22, edge: 26, ledges: 1, ragged: 8}

      # The needles, off the south-west shore.
      - {kind: mesa, name: needle, points: [[-520, 66, 850]], radius: 12, edge: 24, ledges: 2, ragged: 4}
      - {kind: mesa, points: [[-440, 48, 790]], radius: 7, edge: 20, ledges: 1, ragged: 4}
      - {kind: mesa, points: [[-590, 40, 930]], radius: 6, edge: 19, ledges: 1, ragged: 4}
      - {kind: mesa, points: [[-470, 32, 950]], radius: 5, edge: 17, ragged: 3}

      # The salt flat.
      - {kind: pad, points: [[400, 9, 540], [610, 9, 580]], radius: 140, edge: 90, ragged: 22, material: salt}
      - {kind: paint, name: ribs, points: [[420, 0, 550]], radius: 1, material: salt, clearing: 30}
      - {kind: paint, name: stones, points: [[630, 0, 600]], radius: 1, material: salt, clearing: 42}
      - {kind: paint, points: [[608, 0, 640]], radius: 1, material: salt, clearing: 14}

      # The crater, with a breach toward the station.
      - {kind: pad, points: [[-660, 30, 170]], radius: 150, edge: 110}
      - {kind: crater, name: crater, points: [[-660, 8, 170]], radius: 165, edge: 100, rim: 62, ragged: 14, material: ash,
         clearing: 48}
      - {kind: canyon, points: [[-580, 24, 230], [-510, 28, 275], [-440, 22, 340]], radius: 15, edge: 24, ragged: 5}
      - {kind: pad, points: [[-660, 22, 170]], radius: 85, edge: 30}
      - {kind: paint, points: [[-580, 0, 160], [-626, 0, 174], [-660, 0, 170], [-690, 0, 190], [-730, 0, 158]], radius: 4.5,
         ragged: 2, material: ember}
      - {kind: paint, points: [[-660, 0, 170], [-664, 0, 136], [-650, 0, 92]], radius: 4.5, ragged: 2, material: ember}

      # The forest, its glade, and the path to the grotto.
      - {kind: pad, points: [[-560, 18, -540]], radius: 110, edge: 130}
      - {kind: paint, points: [[-480, 0, -620], [-580, 0, -520], [-690, 0, -340]], radius: 170, ragged: 40, material: loam}
      - {kind: pad, name: glade, points: [[-505, 18, -535]], radius: 20, ragged: 3, material: meadow, clearing: 17}
      - {kind: paint, points: [[-515, 0, -532], [-535, 0, -524], [-556, 0, -530], [-570, 0, -538]], radius: 1.6, material: dust}
      - {kind: paint, name: grotto, points: [[-570, 0, -556]], radius: 1, material: loam, clearing: 23}

    materials:
      - {name: meadow, color: "#2f9e8c", second_color: "#7ccf9c"}
      - {name: moss, color: "#7d5cb0", second_color: "#b07cc4", cover: 0.27, patch: 210}
      - {name: steppe, color: "#d99a4e", second_color: "#ecc070", height: [50, 1000], ragged: 6}
      - {name: heath, color: "#8a62b4", second_color: "#b882c0", height: [50, 1000], cover: 0.3, patch: 90}
      - {name: sand, color: "#f8dcb4", second_color: "#f2c4a8", height: [-1000, 5.2], ragged: 0.8}
      - {name: scree, color: "#dc9468", second_color: "#e8ac78", slope: [27, 90]}
      - {name: cliff, color: "#d86c74", second_color: "#f4b088", bands: 5, slope: [36, 90]}
      - {name: crag, color: "#6a5488", second_color: "#94709c", height: [150, 1000], ragged: 18}
      - {name: frost, color: "#fff0f4", height: [190, 1000], ragged: 20, slope: [0, 62]}
      - {name: dust, color: "#c89c78", second_color: "#eed0a4", cracks: 1.5, cover: 0}
      - {name: gravel, color: "#e8b088", second_color: "#f0c8a0", slope: [0, 36], cover: 0}
      - {name: salt, color: "#c8a0c4", second_color: "#f8eef0", cracks: 3.2, cover: 0}
      - {name: ash, color: "#2c2448", second_color: "#665280", cracks: 2.4, slope: [0, 52], cover: 0}
      - {name: ember, color: "#ff6a18", second_color: "#4c2c50", cracks: 2.4, glow: 1, cover: 0}
      - {name: loam, color: "#64509c", second_color: "#3c8496", slope: [0, 36], height: [5.5, 70], cover: 0}
    water: {level: 2, shallow: "#62f0d8", deep: "#128cb4", clarity: 9}

    scatters:
      - {name: forest, model: models/parasol.glb, density: 42, materials: [loam], height: [5.5, 80], scale: [1.3, 2.7],
         second_tint: "#ffc8e0", sway: 0.012, sight: 900, radius: 2.6, sink: 0.2, solid: true,
         shape: {kind: capsule, radius: 0.35, height: 8, offset: [0, 3, 0]}}
      - {name: undergrowth, model: models/frond.glb, density: 520, materials: [loam], height: [5.5, 80], scale: [0.9, 1.5],
         sway: 0.08, sight: 110, radius: 1.6, shadow: false}
      - {name: bulb, model: models/bulb_tree.glb, density: 22, materials: [loam, moss], height: [5.5, 80], cover: 0.55,
         patch: 90, scale: [0.9, 1.9], sway: 0.02, sight: 520, radius: 1.8}
      - {name: grove, model: models/parasol.glb, density: 24, materials: [meadow], cover: 0.26, patch: 130, slope: [0, 22],
         scale: [0.8, 1.7], second_tint: "#ffd8a8", sway: 0.02, sight: 750, radius: 2.6, sink: 0.2}
      - {name: spire, model: models/spire_tree.glb, density: 20, materials: [moss, heath], cover: 0.4, patch: 80,
         scale: [0.7, 1.6], sway: 0.015, sight: 650, radius: 1.6}
      - {name: coral, model: models/coral.glb, density: 34, materials: [sand, gravel], depth: [0, 1.2], cover: 0.3, patch: 45,
         scale: [0.7, 1.9], second_tint: "#ffd8a0", sight: 280, radius: 1}
      - {name: palm, model: models/palm.glb, density: 30, materials: [sand, gravel], height: [2.6, 12], cover: 0.35, patch: 50,
         scale: [0.9, 1.9], sway: 0.03, sight: 420, radius: 1.2}
      - {name: reed, model: models/reed.glb, density: 700, height: [0.8, 3], depth: [0, 1], cover: 0.25, patch: 30, sway: 0.1,
         sight: 90, radius: 0, shadow: false}
      - {name: crystal, model: models/crystal_spike.glb, density: 9, materials: [ash, crag], slope: [0, 45], cover: 0.6,
         patch: 50, scale: [0.9, 2.8], lean: 0.7, sight: 500, radius: 1}
      - {name: boulder, model: models/boulder.glb, density: 1.6, materials: [meadow, steppe, sand, gravel], depth: [0, 2],
         cover: 0.5, scale: [0.6, 1.7], lean: 1, sight: 520, radius: 2.4, solid: true,
         shape: {kind: sphere, radius: 2.2, offset: [0, 1.2, 0]}}
      - {name: rock, model: models/rock_1.glb, density: 14, slope: [0, 40], materials: [meadow, steppe, gravel, ash, heath],
         cover: 0.5, patch: 40, scale: [0.4, 1.2], lean: 1, sight: 200, radius: 0}
      - {name: pebble, model: models/rock_2.glb, density: 12, materials: [sand, salt, gravel, moss], cover: 0.5, patch: 30,
         scale: [0.3, 0.9], lean: 1, sight: 160, radius: 0}
      - {name: glowcap, model: models/glowcap.glb, density: 260, materials: [loam], cover: 0.5, patch: 12, scale: [0.9, 2.2],
         sight: 70, radius: 0, shadow: false}
      - {name: halite, model: models/halite.glb, density: 60, materials: [salt], cover: 0.4, patch: 36, scale: [0.5, 3.2],
         second_tint: "#c8e8ff", sight: 300, radius: 0}
      - {name: basalt, model: models/basalt.glb, density: 34, materials: [ash], slope: [0, 45], cover: 0.5, patch: 30,
         scale: [0.8, 3], sight: 330, radius: 1.4, solid: true, shape: {size: [2.4, 3, 2.4], offset: [0, 1, 0]}}
      - {name: organ, model: models/organ.glb, density: 70, materials: [steppe], cover: 0.55, patch: 34, scale: [0.8, 2],
         second_tint: "#ffe8b0", sight: 260, radius: 0.8}
      - {name: blossom, model: models/blossom.glb, density: 800, materials: [meadow, moss, heath], cover: 0.3, patch: 18,
         scale: [1, 1.9], tint: "#ffe060", second_tint: "#ff90d0", sway: 0.15, sight: 60, radius: 0, shadow: false}
      - {name: tuft, model: models/tuft.glb, density: 2600, materials: [meadow, moss, steppe, heath], cover: 0.5, patch: 14,
         scale: [0.9, 1.9], second_tint: "#ffe0b0", sway: 0.15, sight: 60, radius: 0, shadow: false, sink: 0}
