# The listener is near the player. Every effect's file is equally loud, so `gain` is the whole mix.
# Priorities: 5 beds and endings, 4 the player's state and alarms, 3 the player's guns and blasts, 2 warnings,
# 1 pickups and big things, 0 hits, -1 and below what a horde can drown without loss.
cues:
  pistol: {sound: sounds/pistol.ogg, variants: [sounds/pistol_2.ogg, sounds/pistol_3.ogg],
           gain: 0.7, pitch_spread: 0.04, max_voices: 3, priority: 3, near: 8, far: 35}
  automatic: {extends: pistol, sound: sounds/automatic.ogg, variants: [sounds/automatic_2.ogg, sounds/automatic_3.ogg],
              gain: 0.55, max_voices: 4}
  shotgun: {extends: pistol, sound: sounds/shotgun.ogg, variants: [sounds/shotgun_2.ogg], gain: 1, max_voices: 2}
  rifle: {extends: pistol, sound: sounds/rifle.ogg, variants: [sounds/rifle_2.ogg], gain: 0.95, pitch_spread: 0.03}
  launcher: {sound: sounds/launcher.ogg, gain: 0.9, pitch_spread: 0.05, max_voices: 2, priority: 3, near: 8, far: 35}
  throw: {extends: launcher, sound: sounds/throw.ogg, gain: 0.5}
  dry_fire: {extends: launcher, sound: sounds/dry_fire.ogg, gain: 0.35, max_voices: 1}
  switch_weapon: {extends: dry_fire, sound: sounds/switch_weapon.ogg}
  fuse: {sound: sounds/fuse.ogg, loop: true, gain: 0.35, pitch_spread: 0.08, max_voices: 3, priority: 2, near: 3, far: 16}
  explosion: {sound: sounds/explosion.ogg, variants: [sounds/explosion_2.ogg],
              gain: 1, pitch_spread: 0.1, max_voices: 3, priority: 3, near: 14, far: 50}

  hit_wall: {sound: sounds/hit_wall.ogg, variants: [sounds/hit_wall_2.ogg, sounds/hit_wall_3.ogg],
             gain: 0.18, pitch_spread: 0.14, max_voices: 2, priority: -1, near: 6, far: 25}
  hit_metal: {sound: sounds/hit_metal.ogg, variants: [sounds/hit_metal_2.ogg, sounds/hit_metal_3.ogg],
              gain: 0.26, pitch_spread: 0.12, max_voices: 3, near: 8, far: 28}
  hit_body: {extends: hit_metal, sound: sounds/hit_body.ogg, variants: [sounds/hit_body_2.ogg, sounds/hit_body_3.ogg],
             gain: 0.32}
  crate_hit: {extends: hit_metal, sound: sounds/crate_hit.ogg, variants: [sounds/crate_hit_2.ogg],
              gain: 0.35, max_voices: 2}
  crate_crack: {sound: sounds/crate_crack.ogg, gain: 0.45, pitch_spread: 0.1, max_voices: 2, priority: 1, near: 8, far: 28}
  crate_break: {extends: crate_crack, sound: sounds/crate_break.ogg, gain: 0.6}
  bounce: {sound: sounds/bounce.ogg, variants: [sounds/bounce_2.ogg],
           gain: 0.3, pitch_spread: 0.1, max_voices: 2, near: 5, far: 22}
  prop_knock: {extends: bounce, sound: sounds/prop_knock.ogg, variants: [sounds/prop_knock_2.ogg],
               pitch_spread: 0.16, priority: -1}

  step: {sound: sounds/step.ogg, variants: [sounds/step_2.ogg, sounds/step_3.ogg, sounds/step_4.ogg],
         gain: 0.14, pitch_spread: 0.08, max_voices: 2, priority: -2, near: 4, far: 14}
  dash: {sound: sounds/dash.ogg, gain: 0.45, pitch_spread: 0.07, max_voices: 1, priority: 3, near: 8, far: 25}
  dash_ready: {extends: dash, sound: sounds/dash_ready.ogg, gain: 0.16, pitch_spread: 0}
  hurt: {extends: dash, sound: sounds/hurt.ogg, variants: [sounds/hurt_2.ogg], gain: 0.85, max_voices: 2, priority: 4}
  heartbeat: {sound: sounds/heartbeat.ogg, loop: true, gain: 0.55, max_voices: 1, priority: 5, fade: 0.5}
  knocked_out: {sound: sounds/knocked_out.ogg, gain: 0.9, max_voices: 1, priority: 5}
  pickup_ammo: {sound: sounds/pickup_ammo.ogg, gain: 0.45, pitch_spread: 0.03, max_voices: 2, priority: 1, near: 8, far: 25}
  pickup_health: {extends: pickup_ammo, sound: sounds/pickup_health.ogg, gain: 0.5, pitch_spread: 0}
  pickup_weapon: {extends: pickup_health, sound: sounds/pickup_weapon.ogg, gain: 0.65}

  enemy_shot: {sound: sounds/enemy_shot.ogg, variants: [sounds/enemy_shot_2.ogg],
               gain: 0.42, pitch_spread: 0.08, max_voices: 3, priority: 2, near: 8, far: 30}
  windup: {sound: sounds/windup.ogg, gain: 0.32, pitch_spread: 0.08, max_voices: 2, priority: 2, near: 4, far: 16}
  windup_gun: {extends: windup, sound: sounds/windup_gun.ogg, gain: 0.36, pitch_spread: 0.04, near: 9, far: 28}
  windup_brute: {extends: windup_gun, sound: sounds/windup_brute.ogg, gain: 0.7}
  slam: {sound: sounds/slam.ogg, gain: 0.95, pitch_spread: 0.06, max_voices: 2, priority: 3, near: 10, far: 35}
  swipe: {sound: sounds/swipe.ogg, variants: [sounds/swipe_2.ogg],
          gain: 0.32, pitch_spread: 0.12, max_voices: 2, near: 4, far: 16}
  bite: {extends: swipe, sound: sounds/bite.ogg, variants: [sounds/bite_2.ogg], gain: 0.26}
  mite_down: {sound: sounds/mite_down.ogg, variants: [sounds/mite_down_2.ogg, sounds/mite_down_3.ogg],
              gain: 0.3, pitch_spread: 0.15, max_voices: 3, near: 8, far: 26}
  scavenger_down: {extends: mite_down, sound: sounds/scavenger_down.ogg, variants: [sounds/scavenger_down_2.ogg],
                   gain: 0.45, pitch_spread: 0.1, max_voices: 2, priority: 1}
  brute_down: {extends: slam, sound: sounds/brute_down.ogg, gain: 0.85, priority: 2}
  hatch: {sound: sounds/hatch.ogg, gain: 0.42, pitch_spread: 0.1, max_voices: 2, priority: 1, near: 9, far: 30}
  skitter: {sound: sounds/skitter.ogg, loop: true, gain: 0.45, max_voices: 2, priority: 5, near: 7, far: 26, fade: 0.6}

  alarm: {sound: sounds/alarm.ogg, gain: 0.55, max_voices: 1, priority: 4, near: 25, far: 80}
  horde_alarm: {extends: alarm, sound: sounds/horde_alarm.ogg, gain: 0.75}
  room_cleared: {extends: alarm, sound: sounds/room_cleared.ogg, gain: 0.7}
  victory: {extends: alarm, sound: sounds/victory.ogg, gain: 0.9, priority: 5}
  defeat: {extends: victory, sound: sounds/defeat.ogg, gain: 0.75}
  door: {sound: sounds/door.ogg, gain: 0.55, pitch_spread: 0.04, max_voices: 2, priority: 1, near: 8, far: 30}

  steam: {sound: sounds/steam.ogg, bus: ambience, gain: 0.2, pitch_spread: 0.15, max_voices: 2, priority: -3, near: 3, far: 16}
  sparks: {extends: steam, sound: sounds/sparks.ogg, variants: [sounds/sparks_2.ogg], gain: 0.18}
  drip: {extends: steam, sound: sounds/drip.ogg, variants: [sounds/drip_2.ogg], gain: 0.14, far: 12}
  ambience: {sound: sounds/ambience.ogg, bus: ambience, loop: true, gain: 0.45, max_voices: 1, priority: 5, fade: 1.5}

  music_title: {sound: sounds/music_title.ogg, bus: music, gain: 0.55}
  music_explore:
    extends: music_title
    sound: sounds/music_explore.ogg
    gain: 0.34
    fade: 2.5
    arrangement: {bar: 2.666667, sections: [8, 8, 8, 8], tail: 1.6, ending: 1, run: 5, rest: 18,
                  layers: [sounds/music_explore_tune.ogg, sounds/music_explore_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 1, 0.7], [0, 0.8, 0.8]]}
  music_fight:
    extends: music_title
    sound: sounds/music_fight.ogg
    gain: 0.46
    fade: 1
    arrangement: {bar: 1.666667, sections: [8, 8, 8, 8, 8, 8], tail: 0.9,
                  layers: [sounds/music_fight_tune.ogg],
                  mixes: [[1, 1, 0], [1, 0, 0], [1, 0.8, 0]]}
