effects:
  flash_pistol:
    emitters:
      - {shape: star, burst: 1, life: 0.07, variety: 0.15, speed: 0, additive: true, size: 1.1, end_size: 0.7,
         spin: 90, color: "#fff2b0", glow: 1}
      - {shape: spark, burst: 3, life: 0.08, speed: 7, spread: 18, size: 0.26, end_size: 0.1, stretch: 0.07,
         color: "#ffc850", glow: 1}
    light_color: "#ffc870"
    light_intensity: 4
    light_range: 4
    light_life: 0.09
  flash_automatic:
    emitters:
      - {shape: star, burst: 1, life: 0.055, speed: 0, additive: true, size: 1, end_size: 0.7, spin: 90,
         color: "#fcffc8", glow: 1}
      - {shape: spark, burst: 2, life: 0.06, speed: 10, spread: 8, size: 0.34, end_size: 0.16, stretch: 0.08,
         color: "#f4e860", glow: 1}
      - {shape: smoke, burst: 1, life: 0.35, speed: 2, spread: 30, drag: 4, size: 0.15, end_size: 0.4, spin: 90,
         color: "#c8c8c050"}
    light_color: "#ffe890"
    light_intensity: 3.5
    light_range: 4
    light_life: 0.08
  flash_shotgun:
    emitters:
      - {shape: smoke, burst: 6, life: 0.5, speed: 6, variety: 0.6, spread: 22, drag: 7, size: 0.3, end_size: 0.8,
         spin: 90, color: "#c8c0b870"}
      - {shape: star, burst: 1, life: 0.09, variety: 0.1, speed: 3, spread: 0, additive: true, size: 1.9,
         end_size: 1.1, spin: 90, color: "#fff0b0", glow: 1}
      - {shape: spark, burst: 9, life: 0.11, speed: 11, spread: 26, size: 0.42, end_size: 0.14, stretch: 0.08,
         color: "#ffa030", glow: 1}
    light_color: "#ffa850"
    light_intensity: 10
    light_range: 6
    light_life: 0.14
  flash_rifle:
    emitters:
      - {shape: star, burst: 1, life: 0.1, variety: 0.1, speed: 0, additive: true, size: 1.7, end_size: 0.8, spin: 90,
         color: "#e0f8ff", glow: 1}
      - {shape: ring, burst: 1, life: 0.2, speed: 4, spread: 0, size: 0.3, end_size: 1.3, color: "#80d8ff", glow: 0.8}
    light_color: "#80d0ff"
    light_intensity: 9
    light_range: 6
    light_life: 0.18
  flash_launcher:
    emitters:
      - {shape: smoke, burst: 6, life: 0.5, speed: -12, variety: 0.6, spread: 22, drag: 4, size: 0.4, end_size: 1,
         spin: 90, color: "#d8d0c858"}
      - {shape: star, burst: 1, life: 0.1, speed: 0, additive: true, size: 1.8, end_size: 1, spin: 90,
         color: "#ffd890", glow: 1}
    light_color: "#ff9a40"
    light_intensity: 7
    light_range: 5
    light_life: 0.18
  flash_enemy:
    emitters:
      - {shape: star, burst: 1, life: 0.1, speed: 0, additive: true, size: 1.2, end_size: 0.6, spin: 90,
         color: "#ffb0dc", glow: 1}
      - {shape: ring, burst: 1, life: 0.18, speed: 0, size: 0.3, end_size: 1.1, color: "#ff2f9a", glow: 0.8}
  flash_drone:
    emitters:
      - {shape: star, burst: 1, life: 0.08, speed: 0, additive: true, size: 0.7, end_size: 0.4, color: "#b0f0ff", glow: 1}
  casing:
    emitters:
      - {shape: chip, burst: 1, life: 0.45, variety: 0.15, speed: 4, spread: 18, gravity: 20, size: 0.14,
         end_size: 0.14, spin: 900, color: "#ffc850", fade_out: 0.15}
  shell:
    emitters:
      - {shape: chip, burst: 1, delay: 0.2, life: 0.5, variety: 0.1, speed: 4, spread: 18, gravity: 18, size: 0.24,
         end_size: 0.24, spin: 700, color: "#ff6040", fade_out: 0.15}

  vapour:
    emitters:
      - {shape: smoke, rate: 4, life: 0.7, speed: 0.35, size: 0.14, end_size: 0.4, spin: 90, color: "#b0e4ff70",
         fade_out: 0.8}
  exhaust:
    emitters:
      - {shape: smoke, rate: 70, life: 0.7, speed: 1.2, radius: 0.16, drag: 2, size: 0.3, end_size: 0.8, spin: 90,
         color: "#e8e0d8b0", end_color: "#807c8060", fade_out: 0.7}
      - {shape: spark, rate: 90, life: 0.1, speed: 5, spread: 10, size: 0.45, end_size: 0.15, stretch: 0.1,
         color: "#ffb040", glow: 1}
  fuse:
    emitters:
      - {shape: spark, rate: 60, life: 0.25, speed: 3.5, gravity: 6, size: 0.12, end_size: 0.04, stretch: 0.05,
         offset: [0, 0.45, 0], color: "#ffe080", glow: 1}
      - {shape: smoke, rate: 18, life: 0.6, speed: 0.3, gravity: -1, size: 0.15, end_size: 0.45, spin: 90,
         offset: [0, 0.45, 0], color: "#d0d0d070"}
  embers:
    emitters:
      - {shape: ball, rate: 40, life: 0.16, speed: 0.3, size: 0.34, end_size: 0.05, color: "#ff2f9ac0", glow: 0.7}

  hit_wall:
    emitters:
      - {shape: spark, burst: 4, life: 0.18, speed: 6, spread: 70, gravity: 10, size: 0.11, end_size: 0.04,
         stretch: 0.04, color: "#ffd880", glow: 1}
      - {shape: smoke, burst: 1, life: 0.35, speed: 1.2, spread: 30, drag: 4, size: 0.25, end_size: 0.6, spin: 90,
         color: "#c0bcb880"}
  rifle_hit:
    emitters:
      - {shape: spark, burst: 12, life: 0.28, speed: 8, spread: 70, gravity: 10, size: 0.14, end_size: 0.04,
         stretch: 0.05, color: "#b0e8ff", glow: 1}
      - {shape: ring, burst: 1, life: 0.2, speed: 0, size: 0.3, end_size: 1.5, color: "#80d8ff", glow: 0.8}
  hit_metal:
    emitters:
      - {shape: star, burst: 1, life: 0.09, speed: 0, size: 0.6, end_size: 0.3, spin: 90, color: "#fff0c8", glow: 0.2}
      - {shape: spark, burst: 3, life: 0.22, speed: 7, spread: 80, gravity: 12, size: 0.12, end_size: 0.04,
         stretch: 0.04, color: "#ffc060", glow: 1}
  splinters:
    emitters:
      - {shape: chip, burst: 6, life: 0.4, speed: 4.5, spread: 65, gravity: 16, size: 0.2, end_size: 0.12, spin: 700,
         color: "#e0a860", fade_out: 0.2}
  crate_break:
    emitters:
      - {shape: smoke, burst: 9, life: 0.55, speed: 3.5, radius: 0.3, drag: 6, size: 0.5, end_size: 1, spin: 90,
         color: "#e0c8a0a0"}
      - {shape: chip, burst: 16, life: 0.6, speed: 6, spread: 65, gravity: 18, size: 0.26, end_size: 0.16, spin: 700,
         color: "#e0a860", fade_out: 0.2}

  # Lengths in a blast's effect are in its radii.
  explosion:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.3, variety: 0, speed: 0, size: 0.4, end_size: 2.2,
         offset: [0, 0.03, 0], color: "#ffc07080", glow: 0.2, fade_out: 0.9}
      - {shape: smoke, burst: 9, delay: 0.1, life: 1, speed: 1.3, spread: 85, radius: 0.18, drag: 3.5, gravity: -0.35,
         size: 0.25, end_size: 0.5, spin: 70, color: "#584c50d8", end_color: "#38343ca0", fade_in: 0.12}
      - {shape: smoke, burst: 12, life: 0.5, speed: 4.6, variety: 0.35, spread: 95, drag: 7, size: 0.24, end_size: 0.42,
         spin: 140, offset: [0, 0.1, 0], color: "#ff7010", end_color: "#701010", glow: 0.15, fade_out: 0.35}
      - {shape: smoke, burst: 7, life: 0.34, speed: 2.4, spread: 80, drag: 6, size: 0.22, end_size: 0.3, spin: 140,
         offset: [0, 0.3, 0.15], color: "#ffe880", end_color: "#ff8010", glow: 0.5}
      - {shape: spark, level: true, burst: 12, life: 0.2, speed: 5, variety: 0.3, size: 0.1, end_size: 0.02,
         stretch: 0.1, offset: [0, 0.15, 0], color: "#ffe8a0", glow: 0.7}
      - {shape: star, burst: 1, life: 0.11, variety: 0, speed: 0, additive: true, size: 0.8, end_size: 1.3, spin: 90,
         offset: [0, 0.4, 0.2], color: "#fffbe8", glow: 1}
      - {shape: spark, burst: 26, life: 0.55, speed: 3.6, variety: 0.5, spread: 85, drag: 2, gravity: 2.5, size: 0.05,
         end_size: 0.015, stretch: 0.05, color: "#ffd060", glow: 1}
      - {shape: chip, burst: 12, life: 0.7, speed: 2, spread: 60, gravity: 4.5, size: 0.07, end_size: 0.05, spin: 700,
         color: "#484048", fade_out: 0.2}
    light_color: "#ff9840"
    light_intensity: 9
    light_range: 2.6
    light_life: 0.45
  shock:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.28, variety: 0, speed: 0, size: 0.5, end_size: 2.2,
         color: "#70e0ff", glow: 1}
      - {shape: spark, level: true, burst: 26, life: 0.24, speed: 4, variety: 0.3, size: 0.07, end_size: 0.02,
         stretch: 0.1, color: "#d0f8ff", glow: 1}
    light_color: "#60d0ff"
    light_intensity: 6
    light_range: 2.2
    light_life: 0.3
  overload:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.22, variety: 0, speed: 0, size: 0.6, end_size: 2.1,
         color: "#b8ff60", glow: 0.8}
      - {shape: spark, burst: 6, life: 0.2, speed: 5, spread: 100, size: 0.1, end_size: 0.03, stretch: 0.06,
         color: "#e8ffb0", glow: 1}
  swipe:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.18, variety: 0, speed: 0, size: 1.2, end_size: 2.2,
         offset: [0, 0.1, 0], color: "#ffffffd0", glow: 0.3}
      - {shape: spark, level: true, burst: 4, life: 0.14, speed: 7, size: 0.2, end_size: 0.06, stretch: 0.07,
         color: "#ffffff"}
  slam:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.3, variety: 0, speed: 0, size: 0.5, end_size: 2.3,
         offset: [0, 0.04, 0], color: "#ffffffd0", glow: 0.3}
      - {shape: smoke, burst: 14, life: 0.55, speed: 4, spread: 100, drag: 5, size: 0.2, end_size: 0.45, spin: 90,
         color: "#b8b0a8a0"}
      - {shape: chip, burst: 16, life: 0.6, speed: 2.8, spread: 55, gravity: 8, size: 0.12, end_size: 0.08, spin: 600,
         color: "#9098a0", fade_out: 0.2}

  mite_down:
    emitters:
      - {shape: star, burst: 1, life: 0.12, speed: 0, additive: true, size: 1.1, end_size: 0.5, spin: 90,
         offset: [0, 0.4, 0], color: "#fff0c0", glow: 0.8}
      - {shape: spark, burst: 4, life: 0.3, speed: 6, spread: 70, gravity: 16, size: 0.12, end_size: 0.04,
         stretch: 0.04, offset: [0, 0.3, 0], color: "#ffb050", glow: 1}
  scavenger_down:
    emitters:
      - {shape: smoke, burst: 6, life: 0.55, speed: 2.5, drag: 5, gravity: -2, size: 0.4, end_size: 0.9, spin: 90,
         offset: [0, 0.8, 0], color: "#908c9890"}
      - {shape: star, burst: 1, life: 0.14, speed: 0, additive: true, size: 2, end_size: 0.8, spin: 90,
         offset: [0, 1.2, 0.3], color: "#fff0c0", glow: 0.8}
      - {shape: spark, burst: 12, life: 0.4, speed: 7, spread: 80, gravity: 14, size: 0.14, end_size: 0.04,
         stretch: 0.04, offset: [0, 1, 0], color: "#ffb050", glow: 1}
  brute_down:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.4, speed: 0, size: 1, end_size: 6, offset: [0, 0.1, 0],
         color: "#ffe0b0c0", glow: 0.4}
      - {shape: smoke, burst: 8, rate: 10, life: 0.9, speed: 2.5, radius: 0.5, drag: 3, gravity: -2, size: 0.7,
         end_size: 1.5, spin: 90, offset: [0, 1, 0], color: "#605c68b0"}
      - {shape: spark, burst: 30, rate: 30, life: 0.5, speed: 9, spread: 80, gravity: 14, size: 0.18, end_size: 0.05,
         stretch: 0.04, offset: [0, 1.3, 0], color: "#ffb050", glow: 1}
    light_color: "#ff9840"
    light_intensity: 12
    light_range: 6
    light_life: 0.6
  queen_down:
    emitters:
      - {shape: ring, level: true, burst: 1, life: 0.6, speed: 0, size: 2, end_size: 16, offset: [0, 0.1, 0],
         color: "#ffe0b0c0", glow: 0.6}
      - {shape: smoke, burst: 10, rate: 22, duration: 1.1, life: 0.5, speed: 5, spread: 90, radius: 1.2, drag: 5,
         size: 0.9, end_size: 1.8, spin: 140, offset: [0, 1.5, 0], color: "#ffc040", end_color: "#b01808", glow: 0.6}
      - {shape: spark, burst: 70, rate: 80, duration: 1.1, life: 0.8, speed: 13, spread: 80, gravity: 14, size: 0.2,
         end_size: 0.05, stretch: 0.05, offset: [0, 1.5, 0], color: "#ffd060", glow: 1}
    light_color: "#ff9840"
    light_intensity: 40
    light_range: 12
    light_life: 1.2
