effects:
  built:
    emitters:
      - {shape: smoke, burst: 14, life: 0.6, speed: 2.6, spread: 100, drag: 5, radius: 0.2, size: 0.25, end_size: 0.5,
         spin: 90, offset: [0, 0.15, 0], color: "#f8eedce0"}
      - {shape: ring, level: true, burst: 1, life: 0.4, speed: 0, size: 0.8, end_size: 2.2, offset: [0, 0.04, 0],
         color: "#ffffffc0"}
      - {shape: star, burst: 8, delay: 0.1, life: 0.6, speed: 2.6, spread: 50, gravity: 4, size: 0.26, end_size: 0.08,
         offset: [0, 0.7, 0], color: "#fff0a8", glow: 0.6}
  upgraded:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.5, speed: 0, size: 0.8, end_size: 2.2, offset: [0, 0.04, 0],
         color: "#ffdc60", glow: 0.6}
      - {shape: spark, burst: 14, life: 0.55, speed: 3, spread: 0, radius: 0.5, size: 0.1, end_size: 0.04,
         stretch: 0.14, offset: [0, 0.4, 0], color: "#fff0a0", glow: 0.8}
      - {shape: star, burst: 12, delay: 0.12, life: 0.7, speed: 2.2, drag: 2, gravity: 2, size: 0.32, end_size: 0.08,
         offset: [0, 1.2, 0], color: "#ffe070", glow: 0.8}
    light_color: "#ffe090"
    light_intensity: 3
    light_life: 0.5
  sold:
    emitters:
      - {shape: smoke, burst: 12, life: 0.6, speed: 1.5, drag: 4, radius: 0.35, size: 0.55, end_size: 0.3, spin: 90,
         offset: [0, 0.45, 0], color: "#f8eedc"}
      - {shape: chip, burst: 10, life: 0.6, speed: 3, spread: 55, gravity: 10, size: 0.17, end_size: 0.1, spin: 500,
         offset: [0, 0.4, 0], color: "#b09070"}
      - {shape: ball, burst: 9, life: 0.7, speed: 3.6, spread: 30, gravity: 9, size: 0.15, end_size: 0.12,
         offset: [0, 0.5, 0], color: "#ffd040", glow: 0.4}
  entered:
    emitters:
      - {shape: smoke, burst: 5, life: 0.5, speed: 1, drag: 3, radius: 0.2, size: 0.4, end_size: 0.12, spin: 160,
         offset: [0, 0.4, 0.1], color: "#b070ffc0", glow: 0.5}
  gate_roar:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.8, speed: 0, size: 0.6, end_size: 5, offset: [0, 0.06, 0],
         color: "#b878ffd0", glow: 0.5}
      - {shape: star, burst: 18, life: 0.9, speed: 3, spread: 80, drag: 2, size: 0.28, end_size: 0.06,
         offset: [0, 0.6, 0.3], color: "#d8b0ff", glow: 0.8}
  leaked:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.5, speed: 0, size: 0.5, end_size: 3, offset: [0, 0.06, 0],
         color: "#ff5a50", glow: 0.5}
      - {shape: smoke, burst: 10, life: 0.6, speed: 1.8, drag: 4, size: 0.55, end_size: 0.25, spin: 120,
         offset: [0, 0.4, 0], color: "#705878"}
      - {shape: chip, burst: 10, life: 0.7, speed: 3.4, spread: 55, gravity: 10, size: 0.17, end_size: 0.1, spin: 500,
         offset: [0, 0.6, 0], color: "#f5e4bd"}
  confetti:
    emitters:
      - {shape: chip, burst: 16, life: 1.6, speed: 4, spread: 70, drag: 2.5, gravity: 2.5, size: 0.16, end_size: 0.13,
         spin: 600, color: "#ffd84c"}
      - {shape: chip, burst: 14, life: 1.6, speed: 4, spread: 70, drag: 2.5, gravity: 2.5, size: 0.16, end_size: 0.13,
         spin: 600, color: "#ff7ca8"}
      - {shape: star, burst: 12, life: 1.2, speed: 3.4, spread: 80, drag: 2.5, gravity: 1.5, size: 0.3, end_size: 0.1,
         color: "#d8f8ff", glow: 0.6}
  ruin:
    emitters:
      - {shape: smoke, burst: 14, rate: 14, duration: 6, life: 1.6, speed: 0.8, radius: 0.9, gravity: -0.8, size: 0.5,
         end_size: 1.3, spin: 60, offset: [0, -1, 0], color: "#585060c0", fade_in: 0.1}
      - {shape: chip, burst: 30, life: 1, speed: 4, spread: 80, gravity: 10, size: 0.24, end_size: 0.14, spin: 500,
         color: "#f5e4bd"}
  firework:
    emitters:
      - {shape: spark, burst: 56, life: 1.1, speed: 5, variety: 0.15, drag: 2.8, gravity: 1.2, size: 0.2,
         end_size: 0.08, stretch: 0.14, glow: 1}
      - {shape: star, burst: 16, delay: 0.25, life: 0.9, speed: 0.3, radius: 1.4, gravity: 0.8, size: 0.36,
         end_size: 0.05, glow: 1}
    light_intensity: 8
    light_range: 6
    light_life: 0.5

  portal_motes:
    emitters:
      - {shape: star, rate: 7, life: 1.3, speed: 0.25, radius: 0.45, gravity: -0.4, size: 0.2, end_size: 0.05,
         color: "#d8a8ff", fade_in: 0.2, glow: 0.8}
  lantern_motes:
    emitters:
      - {shape: star, rate: 3, life: 0.9, speed: 0.2, radius: 0.22, gravity: -0.5, size: 0.16, end_size: 0.04,
         color: "#d8b8ff", fade_in: 0.2, glow: 0.7}
  pilot_flame:
    emitters:
      - {shape: spark, rate: 4, life: 0.7, speed: 0.4, spread: 40, gravity: -1, size: 0.11, end_size: 0.03, spin: 200,
         color: "#ffb040", glow: 0.9}
  cinder_sparks:
    emitters:
      - {shape: spark, rate: 6, life: 0.5, speed: 0.3, radius: 0.15, gravity: -2, size: 0.1, end_size: 0.03, spin: 200,
         offset: [0, 0.2, 0], color: "#ffb040", glow: 0.9}
  boss_dust:
    emitters:
      - {shape: smoke, rate: 7, life: 0.7, speed: 0.3, spread: 70, radius: 0.2, size: 0.14, end_size: 0.34, spin: 60,
         offset: [0, -0.52, 0], color: "#e8dcc8a0"}
  scout_trail:
    emitters:
      - {shape: star, rate: 22, life: 0.45, speed: 0.3, radius: 0.2, size: 0.3, end_size: 0.05, offset: [0, 0.25, 0],
         color: "#b890ff", glow: 0.7}
  keep_smoke:
    emitters:
      - {shape: smoke, rate: 4, life: 1.5, speed: 0.7, spread: 15, size: 0.25, end_size: 0.7, spin: 50,
         color: "#403848c0", end_color: "#80788890", fade_in: 0.1}
  keep_fire:
    emitters:
      - {shape: smoke, rate: 16, life: 0.7, speed: 0.3, radius: 0.18, gravity: -4.5, size: 0.62, end_size: 0.08, spin: 200,
         color: "#ffb830", end_color: "#f02808", fade_out: 0.25, glow: 0.8}
  chimney:
    emitters:
      - {shape: smoke, rate: 2.5, life: 2, speed: 0.4, spread: 15, size: 0.12, end_size: 0.42, spin: 40,
         color: "#ffffffa0", fade_in: 0.1}
  vent_smoke:
    emitters:
      - {shape: smoke, rate: 3, life: 1.8, speed: 0.55, spread: 15, size: 0.2, end_size: 0.6, spin: 40,
         color: "#ff9050a0", end_color: "#483850a0", fade_in: 0.1}
  lava_spit:
    emitters:
      - {shape: ball, rate: 3, life: 0.9, speed: 2.4, spread: 22, gravity: 5, size: 0.13, end_size: 0.06,
         offset: [0, 0.3, 0], color: "#ffc040", end_color: "#ff5018", glow: 0.9}
