# Sprites are unlit, so dust is given the colour that it would have by torchlight.
effects:
  flame:
    emitters:
      - {shape: dot, rate: 26, radius: 0.02, offset: [0, 0.06, 0], speed: 0.4, spread: 14, gravity: -1, size: 0.085,
         end_size: 0.015, life: 0.32, stretch: 0.05, color: "#ff8c20c0", end_color: "#e02808a0", glow: 0.25}
      - {shape: spark, rate: 4, radius: 0.04, offset: [0, 0.12, 0], speed: 0.6, spread: 35, gravity: -0.3, drag: 0.6,
         size: 0.014, end_size: 0.006, life: 1.2, variety: 0.6, stretch: 0.03, color: "#ffc060", glow: 1}
  gate_motes:
    emitters:
      - {shape: dot, rate: 26, radius: 1.4, offset: [0, 0.3, 0], speed: 0.25, gravity: -0.25, size: 0.05,
         end_size: 0.01, life: 1.8, color: "#8ff0ff", fade_in: 0.3, glow: 1, additive: true}
  wisps:
    emitters:
      - {shape: dot, rate: 14, radius: 0.2, offset: [0, 0.5, 0], speed: 0.15, gravity: -0.1, size: 0.09, end_size: 0.02,
         life: 1.5, color: "#a8c4ffb0", fade_in: 0.2, glow: 0.6, additive: true}
  trail:
    emitters:
      - {shape: dot, burst: 2, radius: 0.25, speed: 1.8, spread: 3, size: 0.1, end_size: 0.05, life: 0.9,
         color: "#6cecff", fade_in: 0.3, glow: 1, additive: true}
      - {shape: spark, burst: 1, radius: 0.2, speed: 2.8, spread: 2, stretch: 0.2, size: 0.05, end_size: 0.03,
         life: 0.7, color: "#6cecff", fade_in: 0.3, glow: 1, additive: true}
  trickle:
    emitters:
      - {shape: spark, rate: 55, duration: 1.5, radius: 0.05, speed: 0.2, gravity: 6, stretch: 0.035, size: 0.014,
         end_size: 0.02, life: 1.2, color: "#c8a474b0", fade_out: 0.15}
      - {shape: smoke, rate: 5, duration: 1.5, speed: 0.15, gravity: 1.2, size: 0.15, end_size: 0.6, life: 2, spin: 40,
         color: "#a8886428", fade_in: 0.2}
  pebbles:
    emitters:
      - {shape: chip, burst: 9, radius: 0.25, speed: 0.5, gravity: 9.8, size: 0.07, end_size: 0.07, variety: 0.5,
         life: 1, spin: 400, color: "#7c6044", fade_out: 0.05}
  # It rolls past the player, who has their back to it.
  cave_in:
    emitters:
      - {shape: smoke, burst: 5, rate: 5, duration: 1.2, radius: 0.9, offset: [0, 1, 1], speed: 7, spread: 32,
         drag: 1.1, variety: 0.5, size: 0.9, end_size: 2.4, life: 2.2, spin: 40, color: "#b08c6448", fade_in: 0.1,
         fade_out: 0.7}
      - {shape: chip, burst: 40, rate: 40, radius: 0.8, offset: [0, 2, 1], speed: 7, spread: 35, variety: 0.6,
         gravity: 7, size: 0.06, end_size: 0.06, life: 1.1, spin: 500, color: "#8a6a48", fade_out: 0.1}
      - {shape: spark, rate: 120, duration: 2.2, radius: 3, offset: [0, 3.6, 6], speed: 0.2, gravity: 6, stretch: 0.04,
         size: 0.018, end_size: 0.02, life: 1.2, color: "#c8a474b0"}
  thud:
    emitters:
      - {shape: smoke, burst: 5, offset: [0, 0.2, 0], speed: 1.3, spread: 80, drag: 2.5, size: 0.25, end_size: 0.8,
         life: 1.1, spin: 40, color: "#b08c6450", fade_out: 0.7}
      - {shape: chip, burst: 10, offset: [0, 0.1, 0], speed: 2.6, spread: 55, variety: 0.6, gravity: 9.8, size: 0.06,
         end_size: 0.05, life: 0.55, spin: 500, color: "#8a6a48", fade_out: 0.1}
  puff:
    emitters:
      - {shape: smoke, burst: 5, speed: 0.35, drag: 3, size: 0.05, end_size: 0.16, life: 0.5, color: "#e0c8a050"}
  sparkle:
    emitters:
      - {shape: star, burst: 6, radius: 0.06, speed: 0.6, drag: 4, size: 0.04, end_size: 0.01, life: 0.4, spin: 200,
         color: "#fff0b8", glow: 0.8, additive: true}
  pull:
    emitters:
      - {shape: ring, burst: 1, speed: 0, size: 0.7, end_size: 0.1, life: 0.3, color: "#8ff0ff", glow: 0.6,
         additive: true}
      - {shape: dot, burst: 10, radius: 0.15, speed: 0.8, drag: 3, size: 0.03, end_size: 0.01, life: 0.5,
         color: "#8ff0ff", glow: 1, additive: true}
  scan:
    emitters:
      - {shape: ring, burst: 1, speed: 0, size: 0.15, end_size: 0.75, life: 0.45, color: "#6cecff", glow: 0.5}
  coins:
    emitters:
      - {shape: star, burst: 14, radius: 0.1, speed: 1.3, spread: 70, gravity: 2, size: 0.06, end_size: 0.02, life: 0.9,
         spin: 240, color: "#ffd060", glow: 1}
  landing:
    emitters:
      - {shape: ring, burst: 1, level: true, offset: [0, 0.04, 0], speed: 0, size: 0.4, end_size: 2.2, life: 0.4,
         color: "#8ff0ffa0", additive: true}
  time_burst:
    light_color: "#6cecff"
    light_intensity: 8
    light_range: 7
    light_life: 0.9
    emitters:
      - {shape: star, burst: 50, radius: 1.2, offset: [0, 0.8, 0], speed: 2.2, drag: 1.5, gravity: -0.4, size: 0.12,
         end_size: 0.02, life: 1.8, spin: 160, color: "#8ff0ff", glow: 1, additive: true}
  chill:
    emitters:
      - {shape: dot, burst: 14, radius: 0.2, speed: 1.6, drag: 3, size: 0.08, end_size: 0.02, life: 0.7,
         color: "#a8c4ff", glow: 0.8, additive: true}
  boo:
    emitters:
      - {shape: ring, burst: 1, speed: 0, size: 0.4, end_size: 3, life: 0.5, color: "#a8c4ff90", additive: true}
      - {shape: star, burst: 18, radius: 0.3, speed: 2.6, drag: 2.5, size: 0.1, end_size: 0.03, life: 0.9, spin: 300,
         color: "#c8dcff", glow: 0.8}

flourishes:
  grabbed: {effect: sparkle}
  pulled: {effect: pull}
  thrown: {effect: puff, cue: throw}
  set_down: {effect: puff, cue: set_down}
  knocked: {effect: puff, cue: knock}
  scanned: {effect: scan, cue: scan}
  banked: {effect: coins, cue: banked}
  teleported: {effect: landing}
  arrived: {effect: time_burst}
  opened: {effect: time_burst}
  caved_in: {effect: cave_in, cue: cave_in, shake: 1}
  debris: {effect: pebbles, cue: debris, shake: 0.3}
  landed: {effect: thud}
  noticed: {effect: chill, cue: guardian_alert}
  startled: {effect: boo, cue: guardian_boo, shake: 0.7}
  gave_up: {effect: chill, cue: guardian_lost}
