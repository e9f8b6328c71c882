# Distances suit a listener at the player or at the camera, a few metres behind. Every effect's file is equally loud,
# so `gain` is the whole mix. Priorities: 5 beds and endings, 4 the player's state and the boss, 3 the player's
# weapons, 2 warnings, 1 things and places, 0 hits, below that what a fight can drown without loss.
cues:
  step_stone: {sound: sounds/step_stone.ogg, variants: [sounds/step_stone_2.ogg, sounds/step_stone_3.ogg],
               gain: 0.17, pitch_spread: 0.09, max_voices: 3, priority: -2, near: 6, far: 18}
  step_grass: {extends: step_stone, sound: sounds/step_grass.ogg,
               variants: [sounds/step_grass_2.ogg, sounds/step_grass_3.ogg], gain: 0.12}
  jump: {sound: sounds/jump.ogg, gain: 0.28, pitch_spread: 0.07, max_voices: 1, priority: 1, near: 7, far: 22}
  double_jump: {extends: jump, sound: sounds/double_jump.ogg, gain: 0.34, pitch_spread: 0.02}
  land: {extends: jump, sound: sounds/land.ogg, gain: 0.36}
  roll: {extends: jump, sound: sounds/roll.ogg, gain: 0.4}
  draw_sword: {extends: jump, sound: sounds/draw_sword.ogg, gain: 0.36, pitch_spread: 0.03}
  holster: {extends: jump, sound: sounds/holster.ogg}

  swing: {sound: sounds/swing.ogg, variants: [sounds/swing_2.ogg, sounds/swing_3.ogg],
          gain: 0.4, pitch_spread: 0.07, max_voices: 3, priority: 3, near: 7, far: 24}
  swing_heavy: {sound: sounds/swing_heavy.ogg, gain: 0.55, pitch_spread: 0.06, max_voices: 2, priority: 3, near: 8, far: 30}
  spin: {extends: swing_heavy, sound: sounds/spin.ogg}
  blade_hit: {extends: swing_heavy, sound: sounds/blade_hit.ogg,
              variants: [sounds/blade_hit_2.ogg, sounds/blade_hit_3.ogg], gain: 0.75, max_voices: 3}
  blade_wall: {extends: swing_heavy, sound: sounds/blade_wall.ogg, gain: 0.48}
  block: {extends: swing_heavy, sound: sounds/block.ogg, variants: [sounds/block_2.ogg], gain: 0.7}
  guard_break: {sound: sounds/guard_break.ogg, gain: 0.9, pitch_spread: 0.04, max_voices: 1, priority: 4, near: 8, far: 30}
  stunned: {extends: guard_break, sound: sounds/stunned.ogg, gain: 0.32, max_voices: 2}
  hurt: {extends: guard_break, sound: sounds/hurt.ogg, variants: [sounds/hurt_2.ogg], gain: 0.8, max_voices: 2}
  out_of_breath: {extends: guard_break, sound: sounds/out_of_breath.ogg, gain: 0.34}
  knocked_out: {extends: guard_break, sound: sounds/knocked_out.ogg, pitch_spread: 0, priority: 5}

  pistol: {sound: sounds/pistol.ogg, variants: [sounds/pistol_2.ogg],
           gain: 0.8, pitch_spread: 0.05, max_voices: 3, priority: 3, near: 10, far: 60}
  repeater: {extends: pistol, sound: sounds/repeater.ogg, variants: [sounds/repeater_2.ogg], gain: 0.55, max_voices: 4}
  blunderbuss: {sound: sounds/blunderbuss.ogg, gain: 1, pitch_spread: 0.05, max_voices: 2, priority: 3, near: 10, far: 60}
  crossbow: {extends: blunderbuss, sound: sounds/crossbow.ogg, gain: 0.65, far: 35}
  lob: {extends: crossbow, sound: sounds/lob.ogg}
  explosion: {extends: blunderbuss, sound: sounds/explosion.ogg, pitch_spread: 0.1, max_voices: 3, near: 15, far: 80}
  dry_fire: {extends: crossbow, sound: sounds/dry_fire.ogg, gain: 0.35, max_voices: 1}
  aim: {extends: dry_fire, sound: sounds/aim.ogg, gain: 0.22}
  bolt_stick: {sound: sounds/bolt_stick.ogg, gain: 0.42, pitch_spread: 0.1, max_voices: 2, near: 10, far: 40}
  hit_wall: {extends: bolt_stick, sound: sounds/hit_wall.ogg, variants: [sounds/hit_wall_2.ogg],
             gain: 0.22, pitch_spread: 0.15, priority: -1}
  hit_armour: {extends: bolt_stick, sound: sounds/hit_armour.ogg, variants: [sounds/hit_armour_2.ogg],
               gain: 0.38, max_voices: 3, near: 14, far: 50}
  lock_on: {sound: sounds/lock_on.ogg, bus: interface, gain: 0.24, max_voices: 1, priority: 1}
  lock_off: {extends: lock_on, sound: sounds/lock_off.ogg, gain: 0.18}

  enemy_alert: {sound: sounds/enemy_alert.ogg, gain: 0.48, pitch_spread: 0.1, max_voices: 2, priority: 2, near: 12, far: 45}
  enemy_shot: {extends: enemy_alert, sound: sounds/enemy_shot.ogg, variants: [sounds/enemy_shot_2.ogg],
               pitch_spread: 0.07, max_voices: 3, far: 55}
  enemy_windup: {extends: enemy_alert, sound: sounds/enemy_windup.ogg, pitch_spread: 0.05, near: 9, far: 35}
  enemy_down: {extends: enemy_alert, sound: sounds/enemy_down.ogg, variants: [sounds/enemy_down_2.ogg], gain: 0.62}
  heavy_spin_up: {extends: enemy_alert, sound: sounds/heavy_spin_up.ogg, gain: 0.6, pitch_spread: 0.03, far: 55}
  heavy_shot: {extends: heavy_spin_up, sound: sounds/heavy_shot.ogg, variants: [sounds/heavy_shot_2.ogg],
               gain: 0.45, pitch_spread: 0.06, max_voices: 4}
  heavy_jam: {extends: heavy_spin_up, sound: sounds/heavy_jam.ogg}
  heal_beam: {sound: sounds/heal_beam.ogg, loop: true, gain: 0.4, max_voices: 2, priority: 2, near: 7, far: 32, fade: 0.25}
  overwatch_call: {sound: sounds/overwatch_call.ogg, gain: 0.6, max_voices: 1, priority: 3, near: 22, far: 80}
  boss_roar: {sound: sounds/boss_roar.ogg, gain: 0.95, pitch_spread: 0.04, max_voices: 1, priority: 4, near: 22, far: 90}
  boss_slam: {extends: boss_roar, sound: sounds/boss_slam.ogg, gain: 1, pitch_spread: 0.07, max_voices: 2}
  boss_down: {extends: boss_roar, sound: sounds/boss_down.ogg, gain: 1, pitch_spread: 0, priority: 5}

  spikes: {sound: sounds/spikes.ogg, gain: 0.42, pitch_spread: 0.06, max_voices: 2, priority: 1, near: 5, far: 20}
  fire: {sound: sounds/fire.ogg, bus: ambience, loop: true, gain: 0.38, pitch_spread: 0.1, max_voices: 4, priority: 2,
         near: 3, far: 15, fade: 0.5}
  chest: {sound: sounds/chest.ogg, gain: 0.55, max_voices: 1, priority: 1, near: 8, far: 30}
  lever: {extends: chest, sound: sounds/lever.ogg, pitch_spread: 0.04}
  door: {extends: lever, sound: sounds/door.ogg, max_voices: 2}
  gate: {extends: door, sound: sounds/gate.ogg, gain: 0.7, near: 14, far: 60}
  potion: {extends: chest, sound: sounds/potion.ogg, gain: 0.5, priority: 3}
  pickup: {extends: chest, sound: sounds/pickup.ogg, gain: 0.42, max_voices: 2}
  coins: {extends: pickup, sound: sounds/coins.ogg, variants: [sounds/coins_2.ogg], gain: 0.3, pitch_spread: 0.06}

  equip: {sound: sounds/equip.ogg, bus: interface, gain: 0.42, pitch_spread: 0.04, max_voices: 2, priority: 1}
  refuse: {extends: equip, sound: sounds/refuse.ogg, pitch_spread: 0, max_voices: 1}
  bag_open: {extends: equip, sound: sounds/bag_open.ogg, gain: 0.32, max_voices: 1}
  bag_close: {extends: bag_open, sound: sounds/bag_close.ogg}

  checkpoint: {sound: sounds/checkpoint.ogg, gain: 0.65, max_voices: 1, priority: 4, near: 20, far: 80}
  encounter_cleared: {extends: checkpoint, sound: sounds/encounter_cleared.ogg, gain: 0.75}
  victory: {extends: checkpoint, sound: sounds/victory.ogg, gain: 0.95, priority: 5}
  defeat: {extends: victory, sound: sounds/defeat.ogg, gain: 0.75}
  ambience: {sound: sounds/ambience.ogg, bus: ambience, loop: true, gain: 0.42, max_voices: 1, priority: 5, fade: 1.5}

  music_title: {sound: sounds/music_title.ogg, bus: music, gain: 0.55}
  music_yard:
    extends: music_title
    sound: sounds/music_yard.ogg
    gain: 0.34
    fade: 2.5
    arrangement: {bar: 1.8, sections: [8, 8, 8, 8], tail: 1.1, ending: 1, run: 4, rest: 25, transpose: 2}
  music_keep:
    extends: music_title
    sound: sounds/music_keep.ogg
    gain: 0.34
    fade: 2.5
    arrangement: {bar: 2.58, sections: [8, 8, 4], tail: 1.6, ending: 1, run: 3, rest: 25, transpose: 2}
  music_fight:
    extends: music_title
    sound: sounds/music_fight.ogg
    gain: 0.44
    fade: 1
    arrangement: {bar: 1.6, sections: [8, 8, 8, 8], tail: 0.8,
                  layers: [sounds/music_fight_tune.ogg, sounds/music_fight_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 1, 0.7]]}
  music_boss: {extends: music_title, sound: sounds/music_boss.ogg, gain: 0.5, fade: 1}
