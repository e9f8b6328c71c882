# What flies over the island, in the picture alone. Gliders circle over whatever is worth a visit.
flocks:
  lagoon: {model: models/glider.glb, center: [10, 30, 800], radius: 75, start: 100, count: 11}
  needles: {extends: lagoon, center: [-500, 75, 860], speed: -11}
  canyon: {extends: lagoon, center: [-55, 48, 350], radius: 45, count: 7}
  arch: {extends: lagoon, center: [-50, 100, -50], speed: -12}
  plain: {extends: lagoon, center: [230, 70, 380], radius: 110}
  buttes: {extends: lagoon, center: [590, 120, -90], radius: 100, speed: -13}
  wreck: {extends: lagoon, center: [-200, 50, -780], radius: 40, count: 7}
  glade: {extends: lagoon, center: [-505, 56, -535], radius: 36, count: 7, speed: -9}
  ribs: {extends: lagoon, center: [440, 62, 550], radius: 60}
  singer: {model: models/singer.glb, center: [590, 105, 590], radius: 230, speed: 16, count: 1, size: 3, sight: 4000,
           beat: 60, stroke: 20, glow: 0.12, after: stones}
  guest: {extends: singer, center: [-50, 112, 250], radius: 260, speed: -11, start: 22, size: 2.4, in_finale: true}
