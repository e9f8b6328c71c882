flourishes:
  step_stone: {cue: step_stone}
  step_grass: {cue: step_grass}
  jump: {effect: scuff, cue: jump}
  double_jump: {effect: gust, cue: double_jump}
  land: {effect: landing, cue: land, shake: 0.1}
  roll: {effect: scuff, cue: roll}
  draw_sword: {cue: draw_sword}
  holster: {cue: holster}
  out_of_breath: {cue: out_of_breath}
  lock_on: {cue: lock_on}
  lock_off: {cue: lock_off}

  swing: {cue: swing}
  swing_heavy: {cue: swing_heavy}
  spin: {effect: landing, cue: spin}
  blade_hit: {effect: clash, cue: blade_hit, shake: 0.36}
  straw_hit: {effect: straw, cue: blade_hit, shake: 0.28}
  parry: {effect: parry, cue: guard_break, shake: 0.45}
  block: {effect: block, cue: block, shake: 0.32}
  guard_break: {effect: shatter, cue: guard_break, shake: 0.6}
  hurt: {effect: sparks, cue: hurt, shake: 0.55}
  knocked_out: {effect: landing, cue: knocked_out, shake: 0.6}

  aim: {cue: aim}
  dry_fire: {cue: dry_fire}
  fire_pistol: {effect: muzzle, cue: pistol, shake: 0.28}
  fire_repeater: {effect: muzzle, cue: repeater, shake: 0.14}
  fire_blunderbuss: {effect: blunder, cue: blunderbuss, shake: 0.55}
  fire_crossbow: {cue: crossbow, shake: 0.25}
  fire_mortar: {effect: blunder, cue: lob, shake: 0.4}
  hit_wall: {effect: chips, cue: hit_wall}
  bolt_stick: {effect: chips, cue: bolt_stick}
  hit_armour: {effect: sparks, cue: hit_armour}
  explosion: {effect: explosion, cue: explosion, shake: 0.6}

  enemy_alert: {cue: enemy_alert}
  fire_musket: {effect: muzzle, cue: enemy_shot}
  fire_heavy: {effect: muzzle, cue: heavy_shot}
  shot_spent: {effect: sparks, cue: hit_wall}
  tread: {effect: scuff, cue: step_stone}
  kings_tread: {effect: landing, cue: land, shake: 0.15}
  thump: {effect: sparks, cue: hit_armour}
  cast: {effect: sorcery}
  boss_slam: {effect: quake, cue: boss_slam, shake: 0.7}
  rises: {effect: rising, cue: enemy_windup}
  enemy_down: {effect: spirit, cue: enemy_down, shake: 0.15}
  boss_down: {effect: downfall, cue: boss_down, shake: 1}
  # A brain's state sets off the flourish that its `cue` names.
  enemy_windup: {effect: gathering, cue: enemy_windup}
  heavy_spin_up: {effect: gathering, cue: heavy_spin_up}
  heavy_jam: {effect: jam, cue: heavy_jam}
  overwatch_call: {effect: call, cue: overwatch_call}
  boss_roar: {effect: sorcery, cue: boss_roar, shake: 0.8}

  gate: {effect: landing, cue: gate, shake: 0.25}
  lever: {cue: lever}
  door: {cue: door}
  spikes: {cue: spikes}
  smash: {effect: shards, cue: blade_wall, shake: 0.3}
  chest: {effect: treasure, cue: chest}
  checkpoint: {effect: blessing, cue: checkpoint}
  pickup: {effect: glitter, cue: pickup}
  potion: {effect: draught, cue: potion}
  equip: {cue: equip}
  refuse: {cue: refuse}
  bag_open: {cue: bag_open}
  bag_close: {cue: bag_close}
  learnt: {cue: coins}
  cleared: {effect: blessing, cue: encounter_cleared}
  returned: {effect: blessing}
  victory: {effect: confetti, cue: victory}
  defeat: {cue: defeat}
