effects:
  flame:
    emitters:
      - {shape: smoke, rate: 14, life: 0.5, speed: 0.7, spread: 14, radius: 0.08, gravity: -1.2, size: 0.42,
         end_size: 0.1, spin: 140, fade_in: 0.15, offset: [0, 0.1, 0], color: "#ffd060e0", end_color: "#ff4810c0", glow: 1}
      - {shape: dot, rate: 2.5, life: 1.6, speed: 0.9, spread: 35, gravity: -0.3, size: 0.07, end_size: 0.03,
         offset: [0, 0.3, 0], color: "#ffc050", glow: 1}
  bonfire:
    emitters:
      - {shape: smoke, rate: 30, life: 0.7, speed: 1.1, spread: 12, radius: 0.45, gravity: -2, size: 0.85, end_size: 0.15,
         spin: 120, fade_in: 0.15, color: "#ffd060e0", end_color: "#ff3808c0", glow: 1}
      - {shape: dot, rate: 10, life: 2, speed: 1.8, spread: 30, radius: 0.4, size: 0.08, end_size: 0.03, color: "#ffc050", glow: 1}
  leaves:
    emitters:
      - {shape: chip, rate: 5, life: 6, speed: 0.7, radius: 9, gravity: 0.5, drag: 0.7, size: 0.11, end_size: 0.11,
         spin: 200, offset: [0, 4, 0], fade_in: 0.1, fade_out: 0.15, color: "#f8a030", end_color: "#d84828"}
      - {shape: dot, rate: 7, life: 4, speed: 0.2, radius: 7, size: 0.05, end_size: 0.05, offset: [0, 1, 0], fade_in: 0.4,
         color: "#ffe8b0c0", glow: 0.8}
  petals:
    emitters: {shape: chip, rate: 9, life: 6, speed: 0.7, radius: 8, gravity: 0.35, drag: 0.7, size: 0.09, end_size: 0.09,
               spin: 200, offset: [0, 3, 0], fade_in: 0.1, fade_out: 0.15, color: "#fff0f0", end_color: "#f890b0"}
  embers:
    emitters: {shape: dot, rate: 14, life: 4, speed: 0.4, radius: 7, gravity: -0.15, size: 0.08, end_size: 0.04, fade_in: 0.3,
               color: "#ffc050", end_color: "#ff6020", glow: 1}
  wisps:
    emitters: {shape: dot, rate: 12, life: 4, speed: 0.3, radius: 7, size: 0.09, end_size: 0.05, offset: [0, 1, 0],
               fade_in: 0.4, color: "#a0d8ff", glow: 1}
  storm:
    emitters: {shape: spark, rate: 24, life: 2, speed: 1.5, radius: 7, gravity: -2, size: 0.06, end_size: 0.03, stretch: 0.1,
               fade_in: 0.3, color: "#d090ff", glow: 1}
  confetti:
    emitters:
      - {shape: star, burst: 30, rate: 26, duration: 6, life: 1.8, speed: 5, variety: 0.5, spread: 45, radius: 1.6, gravity: 3,
         drag: 1.2, size: 0.26, end_size: 0.08, spin: 200, color: "#ffe070", glow: 1}
      - {shape: ring, burst: 1, life: 1.2, variety: 0, speed: 0, level: true, size: 1, end_size: 12, offset: [0, 0.1, 0],
         color: "#ffe090c0", glow: 1}

  dust:
    emitters: {shape: smoke, rate: 3, life: 0.5, speed: 0.5, spread: 70, radius: 0.15, size: 0.2, end_size: 0.6, spin: 90,
               offset: [0, 0.1, 0], color: "#e8d0b060"}
  scuff:
    emitters: {shape: smoke, burst: 5, life: 0.4, speed: 1.6, level: true, drag: 4, size: 0.2, end_size: 0.5, spin: 90,
               offset: [0, 0.1, 0], color: "#e8d0b070"}
  landing:
    emitters: {shape: smoke, burst: 12, life: 0.55, speed: 3.6, level: true, drag: 5, size: 0.25, end_size: 0.7, spin: 90,
               offset: [0, 0.12, 0], color: "#e8d0b078"}
  gust:
    emitters:
      - {shape: ring, burst: 1, life: 0.35, variety: 0, speed: 0, level: true, size: 0.4, end_size: 2, color: "#d0fff8", glow: 0.6}
      - {shape: spark, burst: 10, life: 0.3, speed: 4, level: true, drag: 4, size: 0.08, end_size: 0.02, stretch: 0.06,
         color: "#d0fff8", glow: 0.6}

  shards:
    emitters:
      - {shape: chip, burst: 26, life: 0.8, speed: 4.5, variety: 0.6, spread: 75, radius: 0.3, gravity: 14, size: 0.26,
         end_size: 0.18, spin: 600, offset: [0, 0.5, 0], color: "#e07838"}
      - {shape: smoke, burst: 6, life: 0.6, speed: 1.8, drag: 4, size: 0.4, end_size: 1, spin: 90, offset: [0, 0.4, 0],
         color: "#e8d0b080"}
  twinkle:
    emitters: {shape: star, rate: 2.5, life: 0.8, speed: 0.25, spread: 20, radius: 0.45, size: 0.3, end_size: 0.1, spin: 90,
               fade_in: 0.3, color: "#fff0b0", glow: 1}
  glitter:
    emitters: {shape: star, burst: 8, life: 0.5, speed: 2, spread: 70, drag: 3, size: 0.25, end_size: 0.05, spin: 200,
               offset: [0, 0.5, 0], color: "#ffe890", glow: 1}
  treasure:
    emitters:
      - {shape: star, burst: 10, rate: 24, delay: 0.2, duration: 0.8, life: 0.9, speed: 2.6, spread: 30, radius: 0.3,
         gravity: 2.5, size: 0.3, end_size: 0.06, spin: 200, offset: [0, 0.5, 0], color: "#ffe070", glow: 1}
    light_color: "#ffd060"
    light_intensity: 4
    light_life: 1.2
  draught:
    emitters: {shape: star, rate: 26, duration: 0.7, life: 0.7, speed: 1.4, spread: 10, radius: 0.5, size: 0.22,
               end_size: 0.06, offset: [0, 0.7, 0], color: "#a0ffc0", glow: 1}
  blessing:
    emitters:
      - {shape: ring, burst: 1, life: 0.9, variety: 0, speed: 0, level: true, size: 1, end_size: 7, offset: [0, 0.1, 0],
         color: "#ffe090c0", glow: 1}
      - {shape: spark, rate: 40, duration: 0.9, life: 1, speed: 2.2, spread: 8, radius: 0.9, size: 0.08, end_size: 0.03,
         stretch: 0.1, offset: [0, 0.5, 0], color: "#ffe090", glow: 1}
