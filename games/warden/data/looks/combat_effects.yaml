effects:
  clash:
    emitters:
      - &star {shape: star, burst: 1, life: 0.12, variety: 0.1, speed: 0, additive: true, size: 1.2, end_size: 0.5,
               spin: 120, color: "#fff4d0", glow: 1}
      - {shape: spark, burst: 18, life: 0.38, speed: 7, variety: 0.6, spread: 100, gravity: 12, drag: 2, size: 0.08,
         end_size: 0.02, stretch: 0.04, color: "#fff0b0", end_color: "#ff8020", glow: 1}
    light_color: "#ffd090"
    light_intensity: 2.5
    light_range: 3.5
    light_life: 0.14
  sparks:
    emitters:
      - {shape: star, burst: 1, life: 0.08, speed: 0, additive: true, size: 0.6, end_size: 0.3, color: "#fff4d0", glow: 1}
      - {shape: spark, burst: 7, life: 0.3, speed: 5, variety: 0.6, spread: 70, gravity: 12, size: 0.06, end_size: 0.02,
         stretch: 0.035, color: "#ffe8a0", end_color: "#ff8020", glow: 1}
  parry:
    emitters:
      - {shape: star, burst: 1, life: 0.25, variety: 0, speed: 0, additive: true, size: 2.6, end_size: 0.6, spin: 200,
         color: "#ffe890", glow: 1}
      - {shape: ring, burst: 1, life: 0.35, variety: 0, speed: 0, size: 0.4, end_size: 3, color: "#ffd860", glow: 1}
      - {shape: spark, burst: 26, life: 0.45, speed: 9, variety: 0.5, drag: 3, size: 0.1, end_size: 0.02, stretch: 0.05,
         color: "#fff8d0", end_color: "#ffb020", glow: 1}
  block:
    emitters:
      - {shape: ring, burst: 1, life: 0.2, variety: 0, speed: 0, size: 0.3, end_size: 1.3, color: "#d0f4ff", glow: 0.8}
      - {shape: spark, burst: 14, life: 0.3, speed: 6, variety: 0.5, spread: 85, gravity: 9, size: 0.07, end_size: 0.02,
         stretch: 0.04, color: "#ffffff", end_color: "#80d0ff", glow: 1}
  shatter:
    emitters:
      - *star
      - {shape: ring, burst: 1, life: 0.35, variety: 0, speed: 0, size: 0.5, end_size: 2.6, color: "#ffffff", glow: 0.8}
      - {shape: chip, burst: 16, life: 0.6, speed: 5, gravity: 12, size: 0.16, end_size: 0.08, spin: 700, color: "#c8ecff"}
  straw:
    emitters:
      - *star
      - {shape: spark, burst: 16, life: 0.7, speed: 4, variety: 0.6, spread: 110, gravity: 7, drag: 2.5, size: 0.07,
         end_size: 0.06, stretch: 0.06, color: "#f0cc60"}
  chips:
    emitters:
      - {shape: smoke, burst: 2, life: 0.5, speed: 1, spread: 30, size: 0.2, end_size: 0.6, spin: 90, color: "#e8d0b0a0"}
      - {shape: chip, burst: 4, life: 0.4, speed: 3.5, spread: 50, gravity: 14, size: 0.07, end_size: 0.05, spin: 600,
         color: "#c8a880"}
  muzzle:
    emitters:
      - {shape: smoke, burst: 2, life: 0.45, speed: 2, spread: 20, drag: 4, gravity: -1, size: 0.12, end_size: 0.45,
         spin: 90, color: "#f0e8e050"}
      - {shape: star, burst: 1, life: 0.07, speed: 0, additive: true, size: 0.65, end_size: 0.4, spin: 90,
         color: "#ffe8a0", glow: 1}
      - {shape: spark, burst: 4, life: 0.1, speed: 7, spread: 16, size: 0.1, end_size: 0.04, stretch: 0.05,
         color: "#ffb840", glow: 1}
    light_color: "#ffc070"
    light_intensity: 2.5
    light_range: 4
    light_life: 0.09
  blunder:
    extends: muzzle
    emitters:
      - {shape: smoke, burst: 7, life: 0.6, speed: 6, variety: 0.6, spread: 22, drag: 6, size: 0.2, end_size: 0.8,
         spin: 90, color: "#f0e8e058"}
      - *star
      - {shape: spark, burst: 12, life: 0.16, speed: 11, spread: 20, size: 0.14, end_size: 0.04, stretch: 0.05,
         color: "#ffa030", glow: 1}
  fuse:
    emitters:
      - {shape: smoke, rate: 30, life: 0.6, speed: 0.3, size: 0.1, end_size: 0.4, spin: 90, color: "#f0e8e080"}
      - {shape: spark, rate: 40, life: 0.2, speed: 2, size: 0.06, end_size: 0.02, stretch: 0.04, color: "#ffd060", glow: 1}
  cinders:
    emitters: {shape: ball, rate: 40, life: 0.16, speed: 0.3, size: 0.2, end_size: 0.03, color: "#ff6020c0", glow: 0.8}
  # In radii of the blast.
  explosion:
    emitters:
      - {shape: smoke, burst: 9, life: 1.1, speed: 0.7, spread: 80, drag: 2, gravity: -0.15, size: 0.25, end_size: 0.6,
         spin: 60, color: "#685860c0"}
      - {shape: smoke, burst: 9, life: 0.4, speed: 1.5, spread: 90, drag: 5, size: 0.3, end_size: 0.55, spin: 120,
         color: "#ffe080", end_color: "#ff4010", glow: 1}
      - {shape: ring, burst: 1, life: 0.3, variety: 0, speed: 0, level: true, size: 0.3, end_size: 2, color: "#ffe0b0"}
      - {shape: spark, burst: 22, life: 0.7, speed: 2.6, variety: 0.6, spread: 80, gravity: 3, size: 0.03,
         end_size: 0.01, stretch: 0.04, color: "#ffd060", glow: 1}
    light_color: "#ffa050"
    light_intensity: 18
    light_range: 2.5
    light_life: 0.4

  gathering:
    emitters: {shape: ring, burst: 1, life: 0.5, variety: 0, speed: 0, size: 2.4, end_size: 0.3, fade_in: 0.3,
               color: "#fff0d0c0", glow: 0.7}
  call:
    emitters:
      - {shape: ring, rate: 4, duration: 1, life: 1, variety: 0, speed: 0, size: 0.6, end_size: 7, offset: [0, 0.8, 0],
         color: "#70dcffd0", glow: 0.8}
  jam:
    emitters:
      - {shape: smoke, rate: 12, duration: 3, life: 1.2, speed: 1.3, spread: 25, radius: 0.4, size: 0.3, end_size: 1.1,
         spin: 60, offset: [0, 0.4, 0], color: "#383040c0"}
      - {shape: spark, rate: 18, duration: 3, life: 0.4, speed: 4, gravity: 10, size: 0.06, end_size: 0.02, stretch: 0.04,
         color: "#ffd060", glow: 1}
  dizziness:
    emitters: {shape: star, rate: 9, life: 0.7, speed: 0.7, level: true, size: 0.3, end_size: 0.15, spin: 240,
               color: "#ffe060", glow: 0.8}
  healing:
    emitters: {shape: star, rate: 14, life: 0.8, speed: 0.9, spread: 20, radius: 0.5, size: 0.28, end_size: 0.1,
               color: "#90ffb0", glow: 0.9}
  sorcery:
    emitters:
      - {shape: ring, rate: 5, duration: 0.6, life: 0.7, variety: 0, speed: 0, size: 1, end_size: 9, color: "#b060ffc0", glow: 0.9}
      - {shape: spark, burst: 30, life: 0.8, speed: 7, drag: 3, size: 0.14, end_size: 0.03, stretch: 0.06,
         color: "#d8a0ff", glow: 1}
  quake:
    emitters:
      - {shape: smoke, burst: 18, life: 0.8, speed: 9, level: true, drag: 4, size: 0.6, end_size: 1.6, spin: 60,
         offset: [0, 0.2, 0], color: "#e0c8b880"}
      - {shape: ring, burst: 1, life: 0.45, variety: 0, speed: 0, level: true, size: 1, end_size: 9, offset: [0, 0.1, 0],
         color: "#c080ff", glow: 1}
      - {shape: chip, burst: 20, life: 0.8, speed: 7, variety: 0.5, spread: 55, gravity: 18, size: 0.2, end_size: 0.14,
         spin: 600, color: "#907880"}
    light_color: "#b060ff"
    light_intensity: 12
    light_range: 8
  # Tinted by whoever comes or goes.
  spirit:
    emitters:
      - {shape: ring, burst: 1, life: 0.5, variety: 0, speed: 0, level: true, size: 0.5, end_size: 3, offset: [0, 0.08, 0], glow: 0.9}
      - {shape: spark, burst: 14, rate: 26, duration: 0.7, life: 0.9, speed: 1.6, spread: 50, radius: 0.4, gravity: -3,
         size: 0.13, end_size: 0.03, stretch: 0.08, offset: [0, 0.9, 0], glow: 1}
      - {shape: star, burst: 6, life: 0.7, speed: 3, spread: 70, drag: 3, size: 0.4, end_size: 0.1, spin: 200,
         offset: [0, 1.1, 0], glow: 1}
  rising:
    emitters:
      - {shape: ring, rate: 5, duration: 0.7, life: 0.7, variety: 0, speed: 0, level: true, size: 3, end_size: 0.8,
         offset: [0, 0.08, 0], glow: 1}
      - {shape: spark, burst: 20, rate: 50, duration: 0.7, life: 0.8, speed: 8, variety: 0.6, spread: 2, radius: 0.6, size: 0.16,
         end_size: 0.05, stretch: 0.14, glow: 1}
  downfall:
    emitters:
      - {shape: ring, rate: 3, duration: 1.4, life: 1.2, variety: 0, speed: 0, level: true, size: 0.6, end_size: 14,
         offset: [0, 0.05, 0], glow: 1}
      - {shape: spark, burst: 40, rate: 70, duration: 2.4, life: 1.6, speed: 3, variety: 0.7, spread: 40, radius: 0.5,
         gravity: -3, size: 0.1, end_size: 0.02, stretch: 0.1, offset: [0, 0.8, 0], glow: 1}
  kings_aura:
    emitters: {shape: spark, rate: 16, life: 1.3, speed: 0.6, spread: 40, radius: 1, gravity: -1.4, size: 0.12,
               end_size: 0.03, stretch: 0.1, fade_in: 0.2, offset: [0, -2.4, 0], color: "#c080ff", glow: 1}
