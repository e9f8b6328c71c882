terrains:
  isle:
    seed: 7
    size: 2048
    base: 22
    layers:
      - {kind: hills, size: 460, height: 40, octaves: 3, roughness: 0.4, warp: 90}
      - {kind: ridges, size: 520, height: 110, octaves: 4, warp: 70, cover: 0.25, patch: 900}
      - {kind: terraces, height: 20, roughness: 0.16, cover: 0.6, patch: 500}
      - {kind: hills, size: 34, height: 1.1, octaves: 2}
    features:
      - {kind: island, points: [[0, -26, 0]], radius: 690, edge: 250, ragged: 85}
      - {kind: peak, name: horn, points: [[-330, 230, -380], [-170, 130, -470]], radius: 300, ragged: 32}
      - {kind: mesa, points: [[330, 62, -170]], radius: 115, edge: 24, ragged: 22}
      - {kind: mesa, points: [[340, 110, -180]], radius: 55, edge: 24, ragged: 16}
      - {kind: mesa, points: [[470, 80, 40], [500, 80, 110]], radius: 30, edge: 26, ragged: 12}
      - {kind: mesa, points: [[700, 62, 760]], radius: 9, edge: 26, ledges: 2, ragged: 5}
      - {kind: mesa, points: [[790, 40, 700]], radius: 6, edge: 20, ledges: 1, ragged: 4}
      - {kind: pad, points: [[-380, 34, 260]], radius: 110, edge: 130}
      - {kind: crater, points: [[-380, 10, 260]], radius: 110, edge: 90, rim: 22, ragged: 14, material: ash, clearing: 125}
      - {kind: paint, points: [[-380, 0, 260]], radius: 20, ragged: 9, material: ember}
      - {kind: paint, points: [[-455, 0, 215], [-415, 0, 225], [-380, 0, 260], [-372, 0, 305], [-335, 0, 335]],
         radius: 3.5, ragged: 3, material: ember}
      - {kind: paint, points: [[-440, 0, 310], [-380, 0, 260], [-335, 0, 250], [-305, 0, 210]],
         radius: 3, ragged: 3, material: ember}
      - kind: canyon
        points: [[-40, -2, -260], [80, -4, -90], [10, -5, 110], [150, -6, 330], [90, -7, 560], [220, -9, 880]]
        radius: 20
        edge: 46
        ledges: 2
        ragged: 13
      - {kind: road, points: [[330, 0, 330], [310, 0, 210], [390, 0, 90], [330, 0, -20]], relative: true,
         radius: 4, edge: 12, material: dust, clearing: 9}
      - {kind: pad, name: base, points: [[330, 0, 330]], relative: true, radius: 22, edge: 30, material: dust, clearing: 34}
    materials:
      - {name: moss, color: "#3d9c86", second_color: "#9cc878"}
      - {name: heath, color: "#8f68a8", second_color: "#c888a4", cover: 0.2, patch: 230}
      - {name: steppe, color: "#d9a05c", second_color: "#e6c078", height: [58, 1000], ragged: 10}
      - {name: sand, color: "#f0d6a8", second_color: "#e8bf98", height: [-1000, 5.6], ragged: 1.4}
      - {name: cliff, color: "#b0685c", second_color: "#dca47c", bands: 4, slope: [38, 90]}
      - {name: crag, color: "#5d5078", second_color: "#7c6890", height: [135, 1000], ragged: 22}
      - {name: frost, color: "#f2ecff", height: [165, 1000], ragged: 26, slope: [0, 58]}
      - {name: dust, color: "#e9cfa6", cover: 0}
      - {name: ash, color: "#3d3450", second_color: "#5a4660", cover: 0}
      - {name: ember, color: "#f04818", second_color: "#ff8028", glow: 0.8, cover: 0}
    water: {level: 3, shallow: "#5fe0d0", deep: "#1b5c9c", clarity: 9}
    scatters:
      - {name: parasol, model: parasol.glb, density: 60, materials: [moss], cover: 0.4, patch: 150, slope: [0, 24],
         scale: [0.8, 2.1], tint: "#ffffff", second_tint: "#ffc890", sway: 0.02, sight: 900, radius: 2.5, sink: 0.3,
         solid: true, shape: {kind: capsule, radius: 0.4, height: 7, offset: [0, 3, 0]}}
      - {name: spire, model: spire.glb, density: 45, materials: [heath], cover: 0.5, patch: 70, scale: [0.7, 2.4],
         second_tint: "#a0c0ff", lean: 0.6, glow: 0.35, sight: 500, sink: 0.4}
      - {name: boulder, model: boulder.glb, density: 9, slope: [0, 40], depth: [0, 1.5], scale: [0.5, 2.6], cover: 0.5,
         second_tint: "#c8a0a0", lean: 1, sight: 380, solid: true, shape: {kind: sphere, radius: 0.9}}
      - {name: tuft, model: tuft.glb, density: 3500, materials: [moss, heath, steppe], cover: 0.5, patch: 14,
         scale: [0.6, 1.4], second_tint: "#ffe0a0", sway: 0.15, sight: 60, radius: 0, shadow: false, sink: 0}

environments:
  evening:
    sun_color: "#ffdcb0"
    sun_intensity: 1.15
    sun_azimuth: -60
    sun_elevation: 27
    shadow_distance: 170
    ambient_above: "#a8b4ff"
    ambient_below: "#b08898"
    ambient_intensity: 0.7
    sky_zenith: "#2f74d0"
    sky_horizon: "#f6cdbb"
    sky_nadir: "#f6cdbb"
    fog_color: "#b8c4ec"
    fog_start: 60
    fog_density: 0.00025
    mist_falloff: 40
    mist_density: 0.0001
