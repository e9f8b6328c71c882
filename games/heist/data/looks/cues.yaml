# Every effect's file is equally loud, so `gain` is the whole mix. Chambers are 14 m apart: a crash carries across two
# of them, and a torch stays in its own. Priorities: 5 beds and endings, 4 the clock and the guardian, 3 damage,
# 2 the player's deeds, below that what can be lost.
cues:
  music_menu:
    bus: music
    sound: sounds/music_menu.ogg
    gain: 0.56
    arrangement: {bar: 2.4, sections: [4, 8, 8, 8], tail: 1.5, ending: 1, run: 5, rest: 20,
                  layers: [sounds/music_menu_tune.ogg],
                  mixes: [[1, 1, 0], [1, 0, 0], [0, 0.8, 0], [1, 0.7, 0]]}
  music_raid:
    bus: music
    sound: sounds/music_raid.ogg
    gain: 0.35
    arrangement: {bar: 2, sections: [8, 8, 8, 4], tail: 1.8,
                  layers: [sounds/music_raid_tune.ogg, sounds/music_raid_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 0.9, 0.6]]}
  music_hurry: {sound: sounds/music_hurry.ogg, bus: music, gain: 0.47, fade: 0.6}
  victory: {sound: sounds/victory.ogg, max_voices: 1, priority: 5}
  defeat: {extends: victory, sound: sounds/defeat.ogg}
  quota_met: {extends: victory, sound: sounds/quota_met.ogg}

  ambience_tomb:
    {sound: sounds/ambience_tomb.ogg, bus: ambience, loop: true, gain: 0.56, max_voices: 1, priority: 5, fade: 1.5}
  ambience_museum: {extends: ambience_tomb, sound: sounds/ambience_museum.ogg, gain: 0.28}
  ambience_desert: {extends: ambience_tomb, sound: sounds/ambience_desert.ogg, gain: 0.56}
  rumble: {extends: ambience_tomb, sound: sounds/rumble.ogg, gain: 0.8}

  tick: {sound: sounds/tick.ogg, bus: interface, gain: 0.35, max_voices: 2, priority: 4}
  hint: {sound: sounds/hint.ogg, bus: interface, gain: 0.42, max_voices: 1, priority: 2}
  minute_gong: {sound: sounds/minute_gong.ogg, gain: 1, max_voices: 1, priority: 4}
  # It lands 1.5 s after it starts.
  time_travel: {sound: sounds/time_travel.ogg, gain: 1, max_voices: 1, priority: 5}
  teleport: {sound: sounds/teleport.ogg, gain: 0.35, pitch_spread: 0.06, max_voices: 2, priority: 2}

  torch:
    {sound: sounds/torch.ogg, loop: true, gain: 0.42, pitch_spread: 0.12, near: 1.5, far: 11, max_voices: 8, fade: 0.4,
     reverb: 0.5}
  # The way home is heard from the next chamber.
  gate_hum:
    {sound: sounds/gate_hum.ogg, bus: ambience, loop: true, gain: 0.77, near: 3, far: 28, max_voices: 2, priority: 4,
     fade: 1, wall_gain: 0.7}
  cave_in: {sound: sounds/cave_in.ogg, near: 14, far: 90, max_voices: 1, priority: 5, wall_gain: 0.8}
  debris:
    {sound: sounds/debris.ogg, variants: [sounds/debris_2.ogg, sounds/debris_3.ogg], gain: 0.49, pitch_spread: 0.15,
     near: 3, far: 24, max_voices: 3, priority: -1}

  step_stone:
    {sound: sounds/step_stone.ogg, gain: 0.28, pitch_spread: 0.06, near: 2, far: 14, max_voices: 2,
     variants: [sounds/step_stone_2.ogg, sounds/step_stone_3.ogg, sounds/step_stone_4.ogg]}
  step_sand:
    {extends: step_stone, sound: sounds/step_sand.ogg, variants: [sounds/step_sand_2.ogg, sounds/step_sand_3.ogg],
     gain: 0.2}
  step_marble:
    {extends: step_stone, sound: sounds/step_marble.ogg, variants: [sounds/step_marble_2.ogg, sounds/step_marble_3.ogg]}

  grab: {sound: sounds/grab.ogg, gain: 0.49, pitch_spread: 0.08, near: 2, far: 14, max_voices: 2, priority: 2}
  force_grab: {extends: grab, sound: sounds/force_grab.ogg, gain: 0.56, pitch_spread: 0.02, near: 5}
  throw: {extends: grab, sound: sounds/throw.ogg, gain: 0.42}
  set_down: {extends: grab, sound: sounds/set_down.ogg}
  scan: {extends: grab, sound: sounds/scan.ogg, gain: 0.42, pitch_spread: 0}
  knock: {extends: grab, sound: sounds/knock.ogg, variants: [sounds/knock_2.ogg], max_voices: 3, priority: 0}
  banked: {sound: sounds/banked.ogg, gain: 1, near: 6, far: 30, max_voices: 3, priority: 3}

  hit_clay:
    {sound: sounds/hit_clay.ogg, variants: [sounds/hit_clay_2.ogg, sounds/hit_clay_3.ogg], gain: 1,
     pitch_spread: 0.05, near: 7, far: 48, max_voices: 3, priority: 3, wall_gain: 0.7}
  hit_faience:
    {extends: hit_clay, sound: sounds/hit_faience.ogg, variants: [sounds/hit_faience_2.ogg, sounds/hit_faience_3.ogg]}
  hit_stone:
    {extends: hit_clay, sound: sounds/hit_stone.ogg, variants: [sounds/hit_stone_2.ogg, sounds/hit_stone_3.ogg]}
  hit_wood: {extends: hit_clay, sound: sounds/hit_wood.ogg, variants: [sounds/hit_wood_2.ogg, sounds/hit_wood_3.ogg]}
  hit_alabaster: {extends: hit_clay, sound: sounds/hit_alabaster.ogg, variants: [sounds/hit_alabaster_2.ogg]}
  hit_glass: {extends: hit_clay, sound: sounds/hit_glass.ogg, variants: [sounds/hit_glass_2.ogg], wall_treble: 0.5}
  hit_bronze: {extends: hit_clay, sound: sounds/hit_bronze.ogg, variants: [sounds/hit_bronze_2.ogg]}
  hit_gold: {extends: hit_clay, sound: sounds/hit_gold.ogg, variants: [sounds/hit_gold_2.ogg]}
  hit_strings: {extends: hit_clay, sound: sounds/hit_strings.ogg, variants: [sounds/hit_strings_2.ogg]}
  shatter: {extends: hit_clay, sound: sounds/shatter.ogg, variants: [sounds/shatter_2.ogg], gain: 1, near: 9}

  # Walls take little of it, so that it is heard before it is seen.
  guardian_drift:
    {sound: sounds/guardian_drift.ogg, loop: true, gain: 1, pitch_spread: 0.05, near: 4, far: 26, priority: 4,
     fade: 0.8, wall_gain: 0.7}
  guardian_alert:
    {sound: sounds/guardian_alert.ogg, gain: 1, near: 7, far: 36, max_voices: 2, priority: 4, wall_gain: 0.7}
  guardian_boo: {extends: guardian_alert, sound: sounds/guardian_boo.ogg}
  guardian_lost: {extends: guardian_alert, sound: sounds/guardian_lost.ogg, gain: 0.77}

reverbs:
  museum: {gain: 0.2, decay: 2, treble: 0.8, treble_decay: 0.8, delay: 0.03}
  porch: {gain: 0.1, decay: 0.7, treble: 0.7, treble_decay: 0.6, delay: 0.02, diffusion: 0.5}
  passage: {gain: 0.28, decay: 1.1, treble: 0.6, treble_decay: 0.6, delay: 0.007, diffusion: 0.7, fade: 0.6}
  chamber: {gain: 0.26, decay: 2.5, treble: 0.5, treble_decay: 0.55, delay: 0.022, fade: 0.6}

ducking:
  # A sting, or a crash or a cry in the same chamber, is above this; steps, hands and torches are not.
  under_crashes: {by: effects, above: 0.28, buses: [music, ambience], gain: 0.5, attack: 0.04, release: 1.5}
