effects:
  # The rates of dust and of the trail are for each metre covered.
  dust:
    emitters:
      - {shape: smoke, rate: 2.2, life: 0.5, speed: 0.6, spread: 80, radius: 0.15, drag: 3, size: 0.22, end_size: 0.55,
         spin: 90, offset: [0, 0.15, 0], color: "#c8c0b460", fade_out: 0.7}
  mite_dust:
    emitters:
      - {shape: smoke, rate: 0.4, life: 0.4, speed: 0.4, spread: 80, size: 0.16, end_size: 0.4, spin: 90,
         offset: [0, 0.1, 0], color: "#c8c0b460", fade_out: 0.7}
  heavy_dust:
    emitters:
      - {shape: smoke, rate: 4, life: 0.7, speed: 1, spread: 85, radius: 0.45, drag: 3, size: 0.35, end_size: 0.85,
         spin: 90, offset: [0, 0.25, 0], color: "#c8c0b460", fade_out: 0.7}
  dash_trail:
    emitters:
      - {shape: dot, rate: 5, life: 0.35, variety: 0.1, speed: 0, size: 1.7, end_size: 0.5, offset: [0, 0.7, 0],
         color: "#ffd040b0", end_color: "#ff702060", glow: 0.5, fade_out: 0.9}
      - {shape: spark, rate: 5, life: 0.3, speed: 2.5, spread: 2, radius: 0.5, size: 0.1, end_size: 0.03,
         stretch: 0.45, offset: [0, 0.8, 0], color: "#fff8d8", glow: 0.8}
  dash:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.3, speed: 0, size: 0.8, end_size: 2.6, offset: [0, 0.07, 0],
         color: "#ffe8a0b0"}
      - {shape: smoke, burst: 7, life: 0.45, speed: 5, spread: 40, drag: 6, size: 0.3, end_size: 0.8, spin: 90,
         offset: [0, 0.3, 0], color: "#d8d0c480"}
  dash_ready:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.22, speed: 0, size: 2.2, end_size: 1.3, offset: [0, 0.07, 0],
         color: "#ffd060c0"}
  hurt:
    emitters:
      - {shape: star, burst: 7, life: 0.4, speed: 5, drag: 5, size: 0.55, end_size: 0.15, spin: 300,
         offset: [0, 1.3, 0], color: "#ffffff", glow: 0.6}
      - {shape: ring, level: true, burst: 1, life: 0.3, speed: 0, size: 1, end_size: 3, offset: [0, 0.07, 0],
         color: "#ff5050"}
  knocked_out:
    emitters:
      - {shape: star, burst: 10, rate: 5, duration: 20, life: 0.9, speed: 1, spread: 70, radius: 0.4, size: 0.45,
         end_size: 0.15, spin: 300, offset: [0, 0.9, 0], color: "#ffe880", glow: 0.6}
  pickup:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.3, speed: 0, size: 0.8, end_size: 2.4, offset: [0, 0.07, 0],
         color: "#ffe090", glow: 0.5}
      - {shape: star, burst: 8, life: 0.5, speed: 4, spread: 55, drag: 4, size: 0.4, end_size: 0.08,
         offset: [0, 0.6, 0], color: "#fff0b0", glow: 0.8}
  heal:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.4, speed: 0, size: 0.8, end_size: 2.8, offset: [0, 0.07, 0],
         color: "#80ffc0", glow: 0.5}
      - {shape: star, burst: 12, life: 0.8, speed: 2, spread: 10, radius: 0.7, size: 0.45, end_size: 0.1,
         offset: [0, 0.7, 0], color: "#a0ffd0", glow: 0.8}
  upgraded:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.5, speed: 0, size: 1, end_size: 5, offset: [0, 0.07, 0],
         color: "#90e8ff", glow: 0.8}
      - {shape: spark, burst: 24, life: 0.6, speed: 7, spread: 4, radius: 0.8, size: 0.14, end_size: 0.04,
         stretch: 0.12, offset: [0, 0.4, 0], color: "#d0f8ff", glow: 1}
    light_color: "#70d8ff"
    light_intensity: 8
    light_range: 6
    light_life: 0.6
  cleared:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.6, variety: 0, speed: 0, size: 1, end_size: 9,
         offset: [0, 0.08, 0], color: "#70ffc870", glow: 0.3}
      - {shape: star, burst: 18, life: 0.9, speed: 7, spread: 80, drag: 3, size: 0.45, end_size: 0.1,
         offset: [0, 1, 0], color: "#b0ffe0", glow: 0.8}
  won:
    emitters:
      - {shape: spark, burst: 60, rate: 60, duration: 8, life: 1.2, speed: 10, spread: 40, gravity: 10, size: 0.18,
         end_size: 0.05, stretch: 0.05, offset: [0, 1, -0.6], color: "#ffd060", glow: 1}
      - {shape: star, burst: 20, rate: 12, duration: 8, life: 1, speed: 7, spread: 70, drag: 2, size: 0.5,
         end_size: 0.1, offset: [0, 1.5, 0], color: "#b0ffe0", glow: 0.8}

  mite_rises:
    emitters:
      - {shape: smoke, burst: 1, life: 0.45, speed: 2, spread: 50, drag: 3, size: 0.35, end_size: 0.8, spin: 90,
         offset: [0, 0.2, 0], color: "#ff907060"}
  rises:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.45, speed: 0, size: 1, end_size: 2.8, offset: [0, 0.08, 0],
         color: "#ff6050", glow: 0.5}
      - {shape: smoke, burst: 8, life: 0.7, speed: 3.5, spread: 50, radius: 0.3, drag: 4, size: 0.4, end_size: 1,
         spin: 90, offset: [0, 0.2, 0], color: "#ffa890a0", end_color: "#a098a060"}
    light_color: "#ff5038"
    light_intensity: 4
    light_range: 3.5
    light_life: 0.6
  queen_rises:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.7, speed: 0, size: 2, end_size: 11, offset: [0, 0.08, 0],
         color: "#ff6050", glow: 0.6}
      - {shape: smoke, burst: 16, life: 1, speed: 6, spread: 80, radius: 0.8, drag: 3, size: 0.8, end_size: 1.8,
         spin: 90, offset: [0, 0.3, 0], color: "#ffa890a0", end_color: "#a098a060"}
      - {shape: chip, burst: 30, life: 0.9, speed: 10, spread: 45, gravity: 20, size: 0.3, end_size: 0.2, spin: 600,
         color: "#9098a0", fade_out: 0.2}
    light_color: "#ff5038"
    light_intensity: 24
    light_range: 9
    light_life: 1.2

  motes:
    emitters:
      - {shape: dot, rate: 40, life: 4, speed: 0.18, radius: 11, size: 0.07, end_size: 0.07, offset: [0, 2, 0],
         color: "#ffe8c090", glow: 0.3, fade_in: 0.3, fade_out: 0.4}
  steam:
    emitters:
      - {shape: smoke, rate: 12, duration: 0.9, life: 1.2, speed: 1.8, spread: 14, drag: 1.2, size: 0.2, end_size: 1,
         spin: 60, color: "#e0ecf860", fade_in: 0.1, fade_out: 0.7}
  sparks:
    emitters:
      - {shape: spark, burst: 8, rate: 30, duration: 0.25, life: 0.5, speed: 3, spread: 110, gravity: 10, size: 0.1,
         end_size: 0.03, stretch: 0.05, color: "#d0ecff", end_color: "#ffb050", glow: 1}
    light_color: "#a0d0ff"
    light_intensity: 3
    light_life: 0.25
  # Its markers hang 3 m up.
  drip:
    emitters:
      - {shape: spark, burst: 1, life: 0.6, variety: 0, speed: 0, gravity: 16, size: 0.1, end_size: 0.1, stretch: 0.04,
         color: "#b0e0ff", fade_out: 0.05}
      - {shape: ring, level: true, burst: 1, delay: 0.6, life: 0.7, speed: 0, size: 0.1, end_size: 1,
         offset: [0, -2.95, 0], color: "#b0e0ffa0"}
