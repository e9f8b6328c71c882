# An impact is scaled by its shot's splash radius, so a ring that ends 2 wide shows just what was hit.
effects:
  shoot_normal:
    emitters:
      - {shape: spark, burst: 4, life: 0.16, speed: 4, spread: 25, size: 0.12, end_size: 0.04, stretch: 0.04,
         color: "#fff2cc"}
  shoot_flying:
    emitters:
      - {shape: ring, burst: 1, life: 0.25, speed: 1.5, spread: 0, size: 0.2, end_size: 0.7, color: "#d8fff6"}
  shoot_fire:
    emitters:
      - {shape: smoke, burst: 5, life: 0.25, speed: 2.2, spread: 25, drag: 5, size: 0.3, end_size: 0.1, spin: 200,
         color: "#ffdc60", end_color: "#ff5018", glow: 0.8}
  shoot_water:
    emitters:
      - {shape: ball, burst: 7, life: 0.4, speed: 2.2, spread: 35, gravity: 8, size: 0.11, end_size: 0.05,
         color: "#9fe0ff"}
  shoot_rock:
    emitters:
      - {shape: smoke, burst: 6, life: 0.6, speed: 1.6, spread: 50, drag: 4, gravity: -1.2, size: 0.2, end_size: 0.5,
         spin: 90, color: "#f4eadcd0"}
      - {shape: star, burst: 1, life: 0.12, speed: 0, size: 0.9, end_size: 0.4, color: "#ffe090", glow: 0.8}
  shoot_ghost:
    emitters:
      - {shape: ring, burst: 1, life: 0.35, speed: 0, size: 0.2, end_size: 0.9, color: "#d0a0ff", glow: 0.6}

  trail_normal:
    emitters:
      - {shape: spark, rate: 110, life: 0.14, speed: 1, spread: 0, size: 0.1, end_size: 0.03, stretch: 0.25,
         color: "#fff4d8d0"}
  trail_flying:
    emitters:
      - {shape: spark, rate: 60, life: 0.22, speed: 0.8, spread: 5, size: 0.11, end_size: 0.03, stretch: 0.25,
         color: "#b0fff0d0"}
  trail_fire:
    emitters:
      - {shape: smoke, rate: 75, life: 0.3, speed: 0.3, gravity: -1.5, size: 0.28, end_size: 0.06, spin: 200,
         color: "#ffcc40", end_color: "#f03810", glow: 0.8}
  trail_water:
    emitters:
      - {shape: ball, rate: 50, life: 0.3, speed: 0.3, gravity: 2.5, size: 0.15, end_size: 0.04, color: "#b8ecff",
         end_color: "#3c9cf0"}
  trail_rock:
    emitters:
      - {shape: smoke, rate: 40, life: 0.45, speed: 0.1, size: 0.2, end_size: 0.08, spin: 90, color: "#f4e8d8b0"}
  trail_ghost:
    emitters:
      - {shape: dot, rate: 60, life: 0.4, speed: 0.1, size: 0.34, end_size: 0.08, color: "#c080ff",
         end_color: "#7038e8", glow: 0.7}
      - {shape: star, rate: 14, life: 0.5, speed: 0.4, size: 0.2, end_size: 0.05, color: "#b8ffe4", glow: 0.7}

  hit_normal:
    emitters:
      - {shape: spark, burst: 6, life: 0.2, speed: 3.2, drag: 6, size: 0.12, end_size: 0.04, stretch: 0.05,
         color: "#fff0b8", glow: 0.3}
  hit_flying:
    emitters:
      - {shape: spark, burst: 4, life: 0.22, speed: 2.6, drag: 6, size: 0.12, end_size: 0.04, stretch: 0.05,
         color: "#a8ffec", glow: 0.3}
  hit_fire:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.35, speed: 0, variety: 0, size: 0.6, end_size: 2.1,
         color: "#ffa030", glow: 0.6}
      - {shape: smoke, burst: 9, life: 0.4, speed: 2.6, drag: 5, gravity: -4, size: 0.65, end_size: 0.2, spin: 200,
         color: "#ffd84c", end_color: "#f03c14", glow: 0.8}
      - {shape: spark, burst: 7, life: 0.5, speed: 4.5, spread: 70, gravity: 9, size: 0.16, end_size: 0.05,
         stretch: 0.04, color: "#ffd060", glow: 1}
    light_color: "#ff9038"
    light_intensity: 3
    light_range: 3
  hit_water:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.45, speed: 0, variety: 0, size: 0.4, end_size: 2.1,
         offset: [0, -0.1, 0], color: "#b0e8ffd0", end_color: "#48a8ffd0"}
      - {shape: ball, burst: 14, life: 0.5, speed: 3, spread: 55, gravity: 11, size: 0.17, end_size: 0.07,
         color: "#d8f6ff", end_color: "#3c9cf0"}
  hit_rock:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.35, speed: 0, variety: 0, size: 0.4, end_size: 2.1,
         offset: [0, -0.1, 0], color: "#fff0d0c0"}
      - {shape: smoke, burst: 8, life: 0.55, speed: 2.2, spread: 90, drag: 5, size: 0.22, end_size: 0.48, spin: 90,
         color: "#ead8bcd0"}
      - {shape: chip, burst: 8, life: 0.55, speed: 3, spread: 50, gravity: 10, size: 0.14, end_size: 0.09, spin: 500,
         color: "#8c7868"}
  hit_ghost:
    emitters:
      - {shape: ring, burst: 1, life: 0.3, speed: 0, size: 0.2, end_size: 1.1, color: "#c488ff", glow: 0.6}
      - {shape: star, burst: 5, life: 0.45, speed: 1.8, drag: 4, size: 0.26, end_size: 0.06, color: "#e4c8ff",
         glow: 0.7}
  critical:
    emitters:
      - {shape: star, burst: 1, life: 0.22, speed: 0, size: 1.2, end_size: 0.5, spin: 200, color: "#fff0a0", glow: 0.7}

  pop_normal:
    emitters:
      - {shape: smoke, burst: 7, life: 0.45, speed: 1.8, drag: 6, size: 0.34, end_size: 0.16, spin: 120,
         color: "#fff8ec"}
      - {shape: star, burst: 6, life: 0.5, speed: 2.6, spread: 80, gravity: 5, size: 0.22, end_size: 0.08, spin: 300,
         color: "#ffe070", glow: 0.4}
  pop_flying:
    emitters:
      - {shape: smoke, burst: 6, life: 0.4, speed: 1.8, drag: 6, size: 0.3, end_size: 0.14, spin: 120, color: "#f0fffc"}
      - {shape: spark, burst: 8, life: 0.9, speed: 2.2, drag: 4, gravity: 1.5, size: 0.22, end_size: 0.16, spin: 300,
         color: "#60dcc8"}
  pop_fire:
    emitters:
      - {shape: smoke, burst: 8, life: 0.45, speed: 1.8, drag: 5, gravity: -2, size: 0.36, end_size: 0.14, spin: 160,
         color: "#ffc040", end_color: "#e83818", glow: 0.7}
  pop_water:
    emitters:
      - {shape: ball, burst: 12, life: 0.5, speed: 2.6, spread: 75, gravity: 9, size: 0.2, end_size: 0.07,
         color: "#a8e4ff", end_color: "#2c8cf0"}
      - {shape: ring, burst: 1, life: 0.25, speed: 0, size: 0.4, end_size: 1, color: "#e0f8ff"}
  pop_rock:
    emitters:
      - {shape: chip, burst: 8, life: 0.5, speed: 2.6, spread: 65, gravity: 10, size: 0.18, end_size: 0.1, spin: 500,
         color: "#a89c94"}
      - {shape: smoke, burst: 4, life: 0.45, speed: 1.3, drag: 5, size: 0.26, end_size: 0.36, spin: 90,
         color: "#e8dcccd0"}
  pop_ghost:
    emitters:
      - {shape: smoke, burst: 6, life: 0.6, speed: 1.2, drag: 4, gravity: -2, size: 0.34, end_size: 0.1, spin: 160,
         color: "#f0e4ff", end_color: "#9860f0", glow: 0.4}
      - {shape: star, burst: 5, life: 0.7, speed: 1.4, drag: 2, gravity: -1.5, size: 0.2, end_size: 0.06,
         color: "#b8ffe4", glow: 0.7}
  pop_boss:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.6, speed: 0, size: 0.5, end_size: 4, color: "#fff0c0", glow: 0.5}
      - {shape: smoke, burst: 16, life: 0.8, speed: 2.8, drag: 4, size: 0.6, end_size: 0.25, spin: 120,
         color: "#fff8ec"}
      - {shape: star, burst: 26, life: 1.1, speed: 3.6, spread: 70, gravity: 5, size: 0.3, end_size: 0.1, spin: 300,
         color: "#ffd84c", glow: 0.7}
    light_color: "#ffe0a0"
    light_intensity: 6
    light_life: 0.6

  # Abilities are scaled by their radius, where they have one.
  rally:
    emitters:
      - {shape: spark, burst: 6, life: 0.3, speed: 2, spread: 60, size: 0.12, end_size: 0.06, stretch: 0.08,
         offset: [0, 0.7, 0], color: "#ff7050"}
  gust:
    emitters:
      - {shape: ring, burst: 1, life: 0.35, speed: 0, size: 0.3, end_size: 1.1, offset: [0, 0.85, 0],
         color: "#e8fffac0"}
  flare:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.5, speed: 0, variety: 0, size: 0.3, end_size: 2.1,
         offset: [0, 0.06, 0], color: "#ffc040d0", end_color: "#ff4818d0", glow: 0.6}
      - {shape: spark, level: true, burst: 14, life: 0.4, speed: 3.4, drag: 3, size: 0.12, end_size: 0.05,
         stretch: 0.06, offset: [0, 0.12, 0], color: "#ffd060", glow: 1}
    light_color: "#ff8030"
    light_intensity: 3
    light_range: 1.6
  mend:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.6, speed: 0, variety: 0, size: 0.3, end_size: 2.1,
         offset: [0, 0.04, 0], color: "#90ffc890"}
      - {shape: star, burst: 6, life: 0.7, speed: 0.6, spread: 10, radius: 0.45, size: 0.17, end_size: 0.08,
         offset: [0, 0.35, 0], color: "#b8ffd8", glow: 0.5}
  split:
    emitters:
      - {shape: smoke, burst: 5, life: 0.4, speed: 1.6, spread: 90, drag: 5, size: 0.2, end_size: 0.4,
         offset: [0, 0.15, 0], color: "#e0d4c4c0"}
  fade:
    emitters:
      - {shape: ring, burst: 1, life: 0.4, speed: 0, size: 1.1, end_size: 0.2, offset: [0, 0.5, 0], color: "#d8b8ffc0",
         glow: 0.3}

  burning:
    emitters:
      - {shape: smoke, rate: 22, life: 0.42, speed: 0.15, radius: 0.13, gravity: -5, size: 0.27, end_size: 0.05,
         spin: 200, offset: [0, 0.08, 0], color: "#ffd84c", end_color: "#ff4010", fade_out: 0.25, glow: 0.8}
  dripping:
    emitters:
      - {shape: ball, rate: 9, life: 0.35, speed: 0.6, radius: 0.2, gravity: 5, size: 0.09, end_size: 0.06,
         color: "#90d8ff"}
  smouldering:
    emitters:
      - {shape: smoke, rate: 9, life: 0.8, speed: 0.2, radius: 0.2, gravity: -1.8, size: 0.2, end_size: 0.45, spin: 90,
         offset: [0, 0.3, 0], color: "#484050c0", fade_in: 0.15}
  sprinting:
    emitters:
      - {shape: smoke, rate: 18, life: 0.35, speed: 0.5, spread: 30, size: 0.12, end_size: 0.26, offset: [0, -0.25, 0],
         color: "#fff0dcc0"}
      - {shape: spark, rate: 16, life: 0.2, speed: 1, spread: 0, radius: 0.2, size: 0.06, end_size: 0.03, stretch: 0.4,
         color: "#ff9070"}
  slipstream:
    emitters:
      - {shape: spark, rate: 36, life: 0.25, speed: 1, spread: 0, radius: 0.22, size: 0.06, end_size: 0.03,
         stretch: 0.5, color: "#f0fffc"}
