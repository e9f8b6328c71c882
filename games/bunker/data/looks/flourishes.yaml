flourishes:
  fire_pistol: {effect: flash_pistol, cue: pistol, shake: 0.13}
  fire_automatic: {effect: flash_automatic, cue: automatic, shake: 0.078}
  fire_shotgun: {effect: flash_shotgun, cue: shotgun, shake: 0.42}
  fire_rifle: {effect: flash_rifle, cue: rifle, shake: 0.38}
  fire_launcher: {effect: flash_launcher, cue: launcher, shake: 0.4}
  fire_enemy: {effect: flash_enemy, cue: enemy_shot}
  fire_drone: {effect: flash_drone, cue: automatic}
  throw: {cue: throw}
  casing: {effect: casing}
  shell: {effect: shell}
  dry_fire: {cue: dry_fire}
  switch_weapon: {cue: switch_weapon}

  hit_wall: {effect: hit_wall, cue: hit_wall}
  rifle_hit: {effect: rifle_hit, cue: hit_wall}
  enemy_hit: {effect: flash_enemy, cue: hit_wall}
  hit_metal: {effect: hit_metal, cue: hit_metal}
  hit_mite: {cue: hit_metal}
  hit_body: {effect: hit_metal, cue: hit_body}
  crate_hit: {effect: splinters, cue: crate_hit}
  crate_crack: {effect: splinters, cue: crate_crack}
  crate_break: {effect: crate_break, cue: crate_break, shake: 0.2}
  knock: {cue: prop_knock}
  bounce: {cue: bounce}

  small_explosion: {effect: explosion, cue: explosion, shake: 0.4}
  explosion: {extends: small_explosion, shake: 0.65}
  big_explosion: {extends: small_explosion, shake: 0.85}
  shock: {effect: shock, cue: slam, shake: 0.25}
  overload: {effect: overload, cue: sparks}
  bite: {effect: swipe, cue: bite}
  swipe: {effect: swipe, cue: swipe}
  slam: {effect: slam, cue: slam, shake: 0.55}

  mite_rises: {effect: mite_rises, cue: hatch}
  rises: {effect: rises, cue: hatch}
  brute_rises: {extends: rises, shake: 0.45}
  queen_rises: {effect: queen_rises, cue: slam, shake: 0.9}
  windup: {cue: windup}
  windup_gun: {cue: windup_gun}
  windup_brute: {cue: windup_brute}
  mite_down: {effect: mite_down, cue: mite_down}
  scavenger_down: {effect: scavenger_down, cue: scavenger_down, shake: 0.1}
  brute_down: {effect: brute_down, cue: brute_down, shake: 0.6}
  queen_down: {effect: queen_down, cue: explosion, shake: 1}

  step: {cue: step}
  dash: {effect: dash, cue: dash, shake: 0.12}
  dash_ready: {effect: dash_ready, cue: dash_ready}
  hurt: {effect: hurt, cue: hurt, shake: 0.5}
  pickup_ammo: {effect: pickup, cue: pickup_ammo}
  pickup_health: {effect: heal, cue: pickup_health}
  pickup_weapon: {effect: pickup, cue: pickup_weapon}
  upgraded: {effect: upgraded, cue: pickup_weapon}
  chained: {cue: dash_ready}

  wave: {cue: alarm}
  horde: {cue: horde_alarm, shake: 0.6}
  cleared: {effect: cleared, cue: room_cleared}
  won: {effect: won, cue: victory}
  lost: {effect: knocked_out, cue: knocked_out, shake: 0.7}
  lament: {cue: defeat}
  door: {cue: door}

  steam: {effect: steam, cue: steam}
  sparks: {effect: sparks, cue: sparks}
  drip: {effect: drip, cue: drip}
