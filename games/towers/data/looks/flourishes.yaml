flourishes:
  shoot_normal: {effect: shoot_normal, cue: shoot_normal}
  shoot_flying: {effect: shoot_flying, cue: shoot_flying}
  shoot_fire: {effect: shoot_fire, cue: shoot_fire}
  shoot_water: {effect: shoot_water, cue: shoot_water}
  shoot_rock: {effect: shoot_rock, cue: shoot_rock}
  shoot_ghost: {effect: shoot_ghost, cue: shoot_ghost}

  hit_normal: {effect: hit_normal, cue: hit_normal}
  hit_flying: {effect: hit_flying, cue: hit_flying}
  hit_fire: {effect: hit_fire, cue: hit_fire}
  hit_water: {effect: hit_water, cue: hit_water}
  hit_rock: {effect: hit_rock, cue: hit_rock}
  hit_ghost: {effect: hit_ghost, cue: hit_ghost}

  pop_normal: {effect: pop_normal, cue: pop_normal}
  pop_flying: {effect: pop_flying, cue: pop_flying}
  pop_fire: {effect: pop_fire, cue: pop_fire}
  pop_water: {effect: pop_water, cue: pop_water}
  pop_rock: {effect: pop_rock, cue: pop_rock}
  pop_ghost: {effect: pop_ghost, cue: pop_ghost}
  pop_boss: {effect: pop_boss, cue: pop_rock, shake: 0.6}

  rally: {effect: rally, cue: rally}
  gust: {effect: gust, cue: gust}
  flare: {effect: flare, cue: flare}
  mend: {effect: mend, cue: heal}
  split: {effect: split, cue: hit_rock}
  fade: {effect: fade, cue: fade}

  built: {effect: built, cue: build, shake: 0.15}
  upgraded: {effect: upgraded, cue: upgrade}
  sold: {effect: sold, cue: sell}
  entered: {effect: entered}
  boss_entered: {effect: gate_roar, cue: boss, shake: 0.65}
  paid: {cue: coin}
  leaked: {effect: leaked, cue: leak, shake: 0.45}
  critical: {effect: critical}
  wave_chosen: {effect: entered, cue: forecast}
  wave_started: {effect: gate_roar, cue: wave_start}
  wave_cleared: {effect: confetti, cue: wave_clear}
  won: {effect: confetti, cue: victory}
  lost: {effect: ruin, cue: defeat, shake: 0.8}
  firework: {effect: firework, cue: hit_fire}
