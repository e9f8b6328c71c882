# Sprites are unlit, so nothing that can happen under a roof has smoke.
effects:
  dust:
    emitters:
      - {shape: smoke, rate: 46, level: true, radius: 1.6, speed: 11, drag: 2.2, size: 1, end_size: 3.4, life: 0.9,
         spin: 60, color: "#ffffff70", fade_in: 0.15, fade_out: 0.7}
      - {shape: chip, rate: 26, radius: 2, speed: 7, spread: 80, gravity: 9, size: 0.12, life: 0.7, spin: 400}
  spray:
    emitters:
      - {shape: ring, rate: 7, level: true, speed: 0, size: 3, end_size: 13, life: 1.3, color: "#ffffff90",
         fade_out: 0.9}
      - {shape: smoke, rate: 34, radius: 2, speed: 8, spread: 80, gravity: 7, drag: 1.5, size: 0.8, end_size: 2.4,
         life: 0.8, color: "#f0ffff90", fade_out: 0.7}
      - {shape: dot, rate: 90, radius: 2.2, speed: 9, spread: 60, gravity: 14, size: 0.2, end_size: 0.1, life: 0.9}
  splash:
    emitters:
      - {shape: ring, burst: 1, level: true, offset: [0, 0.2, 0], speed: 0, size: 1, end_size: 12, life: 1.2,
         fade_out: 0.9}
      - {shape: smoke, burst: 12, speed: 12, spread: 16, variety: 0.7, gravity: 14, size: 1, end_size: 2.6, life: 1.3,
         color: "#f0ffffc0"}
  touch_down:
    emitters:
      - {shape: smoke, burst: 16, level: true, radius: 1.5, speed: 8, drag: 3, size: 1, end_size: 3, life: 0.9,
         color: "#fff0e070"}
  hull_smoke:
    emitters:
      - {shape: smoke, rate: 22, radius: 0.5, speed: 2, spread: 40, size: 0.6, end_size: 2, life: 1, spin: 70,
         color: "#38304890"}
      - {shape: spark, rate: 12, speed: 6, gravity: 9, stretch: 0.05, size: 0.12, life: 0.4, color: "#ffb050", glow: 1}
  wreck_smoke:
    emitters:
      - {shape: smoke, rate: 2.5, radius: 1, speed: 6, spread: 8, size: 3, end_size: 14, life: 11, spin: 12,
         color: "#50446870", fade_in: 0.08, fade_out: 0.7}
  wisps:
    emitters:
      - {shape: smoke, rate: 2, radius: 0.5, speed: 2.5, spread: 14, size: 1, end_size: 3, life: 2, spin: 30,
         color: "#d8d0f050", fade_in: 0.2}
  stirring:
    emitters:
      - {shape: spark, rate: 36, duration: 1.4, radius: 0.8, offset: [0, 1.4, 0], speed: 8, spread: 30, gravity: 12,
         stretch: 0.05, size: 0.2, life: 0.9, color: "#ff9040", glow: 1}
  steam:
    emitters:
      - {shape: smoke, rate: 22, radius: 0.8, speed: 30, spread: 7, drag: 0.9, size: 2.2, end_size: 8, life: 1.5,
         spin: 80, color: "#ffd8b8d0", end_color: "#e0d8f890"}
  sparks:
    emitters:
      - {shape: spark, burst: 16, speed: 9, gravity: 10, stretch: 0.05, size: 0.16, end_size: 0.05, life: 0.5,
         color: "#ffc060", glow: 1}
  small_sparks:
    emitters:
      - {shape: spark, burst: 18, speed: 2.5, gravity: 6, stretch: 0.04, size: 0.04, end_size: 0.01, color: "#b0f0ff",
         glow: 1}
    light_color: "#90e0ff"
    light_intensity: 3
    light_range: 5
  muzzle:
    emitters:
      - {shape: star, burst: 1, speed: 0, size: 2.4, end_size: 0.8, life: 0.14, color: "#fff0c0", glow: 1}
      - {shape: spark, burst: 8, speed: 30, spread: 16, stretch: 0.04, size: 0.25, life: 0.2, color: "#ffa040", glow: 1}
    light_color: "#ffb060"
    light_intensity: 10
    light_range: 7
    light_life: 0.15
  foe_muzzle:
    emitters: [{shape: star, burst: 1, speed: 0, size: 2.2, end_size: 0.6, life: 0.2, color: "#ff70a0", glow: 1}]
  bolt_trail:
    emitters: [{shape: dot, rate: 70, speed: 0.6, size: 0.6, end_size: 0.1, life: 0.35, color: "#ffb060c0", glow: 0.6}]
  # Its lengths are in radii of the blast.
  burst:
    emitters:
      - {shape: smoke, burst: 8, radius: 0.15, speed: 0.7, drag: 2, gravity: -0.25, size: 0.35, end_size: 0.8,
         life: 1.4, spin: 50, color: "#584868b0"}
      - {shape: ball, burst: 7, radius: 0.12, speed: 1.2, drag: 5, size: 0.55, end_size: 0.15, life: 0.45,
         color: "#fff0b0", end_color: "#ff6020", glow: 1}
      - {shape: ring, burst: 1, speed: 0, size: 0.3, end_size: 2, life: 0.3, color: "#fff0d0"}
      - {shape: spark, burst: 20, speed: 3, gravity: 2.5, stretch: 0.06, size: 0.05, end_size: 0.02, life: 0.8,
         color: "#ffb040", glow: 1}
  explosion:
    emitters:
      - {shape: smoke, burst: 10, radius: 1, speed: 5, drag: 2, gravity: -1.5, size: 2, end_size: 5, life: 1.8,
         spin: 50, color: "#483858b0"}
      - {shape: ball, burst: 10, radius: 0.8, speed: 9, drag: 4, size: 3.4, end_size: 0.8, life: 0.6, color: "#fff4c0",
         end_color: "#ff5020", glow: 1}
      - {shape: ring, burst: 1, speed: 0, size: 2, end_size: 16, life: 0.4, color: "#ffffff"}
      - {shape: chip, burst: 14, speed: 13, gravity: 14, size: 0.6, life: 1.8, spin: 500, color: "#504868"}
      - {shape: spark, burst: 24, speed: 22, gravity: 12, stretch: 0.06, size: 0.3, end_size: 0.1, life: 0.9,
         color: "#ffb040", glow: 1}
  thunderclap:
    emitters:
      - {shape: ring, burst: 1, level: true, offset: [0, 0.4, 0], speed: 0, size: 2, end_size: 18, life: 0.45,
         color: "#e8e0ff", glow: 1}
      - {shape: spark, burst: 30, speed: 18, spread: 75, gravity: 14, stretch: 0.06, size: 0.25, life: 0.8,
         color: "#d8c8ff", glow: 1}
  twinkle:
    emitters: [{shape: star, burst: 7, radius: 0.2, speed: 1.4, drag: 2, size: 0.14, end_size: 0, spin: 200,
                color: "#e0fff8", glow: 1}]
  song:
    emitters:
      - {shape: ring, burst: 1, rate: 3, duration: 0.8, level: true, offset: [0, 5, 0], speed: 0, size: 3,
         end_size: 30, life: 1.6, color: "#40d8ff", glow: 0.6, fade_out: 0.9}
      - {shape: star, burst: 20, offset: [0, 5, 0], radius: 2, speed: 4, gravity: -2, drag: 1, size: 0.6, end_size: 0,
         life: 2, color: "#60e8ff", glow: 1}
  hunter_trail:
    emitters: [{shape: dot, rate: 30, speed: 0.4, size: 1.1, end_size: 0.2, life: 0.7, color: "#ff40b0a0", glow: 0.6}]
  hoop_flown:
    emitters:
      - {shape: ring, burst: 1, speed: 0, size: 17, end_size: 40, life: 0.5, color: "#70f0ff", glow: 0.8}
      - {shape: star, burst: 26, radius: 7, speed: 9, drag: 2, size: 0.9, end_size: 0, spin: 200, life: 0.9,
         color: "#c0fcff", glow: 1}
  rocket:
    emitters:
      - {shape: ball, rate: 50, radius: 0.5, speed: 2, gravity: 110, size: 3, end_size: 0.6, life: 0.5, color: "#fff4c0",
         end_color: "#ff6020", glow: 1}
  firework:
    emitters:
      - {shape: spark, burst: 70, speed: 42, variety: 0.15, drag: 2.2, gravity: 5, stretch: 0.12, size: 1.1,
         end_size: 0.4, life: 1.7, glow: 1}
      - {shape: star, burst: 14, speed: 20, drag: 2, gravity: 3, size: 2.2, end_size: 0, life: 1.9, spin: 120, glow: 1}

decals:
  scorch: {size: 1, life: 45, ember_life: 2}

flourishes:
  cannon: {effect: muzzle, cue: cannon, shake: 0.3}
  drone_shot: {effect: foe_muzzle, cue: drone_shot}
  sentinel_shot: {effect: foe_muzzle, cue: sentinel_shot}
  splash: {effect: splash}
  stray_shot: {effect: sparks}
  burst: {effect: burst, cue: bolt_hit}
  touch_down: {effect: touch_down, cue: touch_down, shake: 0.3}
  scrape: {effect: sparks, cue: scrape, shake: 0.35}
  crash: {effect: sparks, cue: crash, shake: 0.8}
  hull_hit: {effect: sparks, cue: hull_hit, shake: 0.5}
  hurt: {cue: hurt, shake: 0.5}
  foe_hit: {effect: sparks}
  foe_fell: {effect: explosion, cue: explosion, shake: 0.35}
  wrecked: {effect: explosion, cue: explosion, shake: 1}
  knocked_out: {cue: knocked_out}
  stone_sang: {effect: song}
  answered: {effect: song, cue: stone_5, shake: 0.5}
  vent_stirs: {effect: stirring}
  vent_erupts: {cue: vent_burst}
  lightning: {effect: thunderclap, cue: thunder, shake: 0.55}
  power_on: {cue: power_on, shake: 0.4}
  relay_on: {effect: song, cue: relay_on, shake: 0.3}
  engine_down: {effect: song, cue: engine_down, shake: 0.6}
  hoop_flown: {effect: hoop_flown, cue: cobalt, shake: 0.15}
  firework: {effect: firework, cue: bolt_hit}
  console: {cue: console}
  read: {cue: journal}
  breaker: {effect: small_sparks, cue: breaker}
  cell_in: {effect: small_sparks, cue: cell_in}
  locker: {effect: twinkle, cue: locker}
  biscuit: {effect: twinkle, cue: biscuit_happy}
  ferrite: {effect: twinkle, cue: ferrite}
  cobalt: {effect: twinkle, cue: cobalt}
  lumen: {effect: twinkle, cue: lumen}

weapon_looks:
  hunter_gun: {firing: drone_shot, impact: stray_shot, halo: "#ff3070", width: 1.1}
  cannon: {firing: cannon, halo: "#ff9030", width: 1, length: 7, trail: bolt_trail}
  drone_gun: {firing: drone_shot, impact: stray_shot, halo: "#ff3070", width: 1}
  sentinel_gun: {firing: sentinel_shot, impact: stray_shot, halo: "#ff3070", width: 1.4}
blast_looks:
  burst: {flourish: burst, decal: scorch}
