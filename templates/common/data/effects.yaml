# A flourish is particles with a sound. The rules ask for one by name; "step", "jump" and "land" play by themselves.
flourishes:
  step: {cue: step}
  jump: {effect: dust, cue: jump}
  land: {effect: dust, cue: land}
  sparkle: {effect: sparkle, cue: chime}

effects:
  dust:
    emitters: {shape: smoke, burst: 6, life: 0.4, speed: 1.6, level: true, drag: 4, size: 0.2, end_size: 0.5,
               offset: [0, 0.1, 0], color: "#f0e8c880"}
  glimmer:
    emitters: {shape: star, rate: 4, life: 0.9, speed: 0.3, radius: 0.5, size: 0.22, end_size: 0.02, color: "#ffe0f0", glow: 1}
  sparkle:
    emitters: {shape: star, burst: 24, life: 0.7, speed: 4.5, spread: 180, drag: 3, gravity: 3, size: 0.4, end_size: 0.05,
               spin: 200, color: "#fff0a0", end_color: "#ff4890", glow: 1}

cues:
  step: {sound: sounds/step_grass.ogg, variants: [sounds/step_grass_2.ogg, sounds/step_grass_3.ogg], gain: 0.15, near: 6}
  jump: {sound: sounds/jump.ogg, gain: 0.3, near: 7}
  land: {sound: sounds/land.ogg, gain: 0.35, near: 7}
  chime: {sound: sounds/pickup.ogg, gain: 0.6, near: 12}
  meadow: {sound: sounds/meadow.ogg, gain: 0.4, loop: true}
