# Distances suit a listener at the player's head, or at the camera some metres behind the craft. Every effect's file is
# equally loud, so `gain` is the whole mix. Priorities: 5 the craft's loops, beds and endings, 4 the player's state and
# the stories, 3 the player's deeds, 2 warnings, 1 things and places, 0 hits, below that what can be lost.
cues:
  # The engine's note is 98 Hz, which engine_start ends on and engine_stop begins on.
  engine: {sound: sounds/engine.ogg, loop: true, gain: 0.5, max_voices: 1, priority: 5, near: 16, far: 120, fade: 0.8}
  rush: {extends: engine, sound: sounds/rush.ogg, bus: ambience, gain: 0.48}
  spray: {extends: engine, sound: sounds/spray.ogg, gain: 0.36, fade: 0.4}
  low_hull: {sound: sounds/low_hull.ogg, bus: interface, loop: true, gain: 0.53, max_voices: 1, priority: 5}
  breath: {sound: sounds/breath.ogg, loop: true, gain: 0.31, max_voices: 1, priority: 5, fade: 0.7}

  ambience: {sound: sounds/ambience.ogg, bus: ambience, loop: true, gain: 0.54, max_voices: 1, priority: 5, fade: 1.5}
  surf: {extends: ambience, sound: sounds/surf.ogg, gain: 0.66, near: 30, far: 180}
  storm: {extends: ambience, sound: sounds/storm.ogg, gain: 0.84, near: 90, far: 450}
  station_dark: {extends: ambience, sound: sounds/station_dark.ogg, gain: 0.66}
  station_hum: {extends: ambience, sound: sounds/station_hum.ogg, gain: 0.43, fade: 3}
  cave: {extends: ambience, sound: sounds/cave.ogg, gain: 0.6}

  drone_hum: {sound: sounds/drone_hum.ogg, loop: true, gain: 0.48, pitch_spread: 0.08, max_voices: 4, priority: 2,
              near: 12, far: 90, fade: 0.4}
  vent: {extends: drone_hum, sound: sounds/vent.ogg, max_voices: 3, near: 8, far: 60}
  weather_engine: {sound: sounds/weather_engine.ogg, loop: true, gain: 0.9, max_voices: 1, priority: 4,
                   near: 30, far: 300, fade: 1}
  stone_hum: {sound: sounds/stone_hum.ogg, loop: true, gain: 0.36, max_voices: 5, priority: 1, near: 8, far: 70, fade: 1}

  engine_start: {sound: sounds/engine_start.ogg, gain: 0.5, max_voices: 1, priority: 3, near: 16, far: 100}
  engine_stop: {extends: engine_start, sound: sounds/engine_stop.ogg, gain: 0.43}
  touch_down: {extends: engine_start, sound: sounds/touch_down.ogg, gain: 0.72, pitch_spread: 0.05}
  scrape: {extends: engine_start, sound: sounds/scrape.ogg, gain: 0.54, pitch_spread: 0.14, max_voices: 2}
  crash: {extends: scrape, sound: sounds/crash.ogg, gain: 1, pitch_spread: 0.08, priority: 4}
  board: {extends: engine_start, sound: sounds/board.ogg, gain: 0.6}
  step_out: {extends: board, sound: sounds/step_out.ogg}
  cannon: {extends: engine_start, sound: sounds/cannon.ogg, gain: 0.84, pitch_spread: 0.04, max_voices: 2, far: 200}
  turret_slew: {extends: engine_start, sound: sounds/turret_slew.ogg, gain: 0.12, pitch_spread: 0.06, priority: -1}
  bolt_hit: {sound: sounds/bolt_hit.ogg, variants: [sounds/bolt_hit_2.ogg],
             gain: 0.66, pitch_spread: 0.1, max_voices: 3, near: 35, far: 400}
  hull_hit: {extends: crash, sound: sounds/hull_hit.ogg, variants: [sounds/hull_hit_2.ogg], gain: 0.9}

  drone_alert: {sound: sounds/drone_alert.ogg, gain: 0.54, pitch_spread: 0.05, max_voices: 2, priority: 2,
                near: 35, far: 220}
  drone_shot: {extends: drone_alert, sound: sounds/drone_shot.ogg, gain: 0.5, pitch_spread: 0.08, max_voices: 3}
  sentinel_shot: {extends: drone_shot, sound: sounds/sentinel_shot.ogg, gain: 0.72, near: 45, far: 300}
  explosion: {sound: sounds/explosion.ogg, gain: 1, pitch_spread: 0.1, max_voices: 3, priority: 3, near: 45, far: 500}
  thunder: {extends: explosion, sound: sounds/thunder.ogg, gain: 0.96, pitch_spread: 0.2, max_voices: 2,
            near: 200, far: 1500}
  vent_burst: {extends: drone_shot, sound: sounds/vent_burst.ogg, gain: 0.72, near: 14, far: 120}

  step_left: {sound: sounds/step_left.ogg, gain: 0.18, pitch_spread: 0.08, max_voices: 2, priority: -1, near: 4, far: 18}
  step_right: {extends: step_left, sound: sounds/step_right.ogg}
  step_metal_left: {extends: step_left, sound: sounds/step_metal_left.ogg, gain: 0.22, pitch_spread: 0.06}
  step_metal_right: {extends: step_metal_left, sound: sounds/step_metal_right.ogg}
  jump: {sound: sounds/jump.ogg, gain: 0.29, pitch_spread: 0.07, max_voices: 1, priority: 1, near: 4, far: 22}
  land: {extends: jump, sound: sounds/land.ogg, gain: 0.46}
  hurt: {extends: jump, sound: sounds/hurt.ogg, gain: 0.84, max_voices: 2, priority: 4}
  lamp_on: {extends: jump, sound: sounds/lamp_on.ogg, gain: 0.26, pitch_spread: 0.03}
  lamp_off: {extends: lamp_on, sound: sounds/lamp_off.ogg, gain: 0.22}
  knocked_out: {sound: sounds/knocked_out.ogg, gain: 0.9, max_voices: 1, priority: 5, near: 20}
  respawn: {extends: knocked_out, sound: sounds/respawn.ogg, gain: 0.6}
  scan: {sound: sounds/scan.ogg, gain: 0.48, max_voices: 2, priority: 3, near: 20}
  scan_ping: {sound: sounds/scan_ping.ogg, gain: 0.26, max_voices: 3, near: 40, far: 400}

  ferrite: {sound: sounds/ferrite.ogg, gain: 0.43, max_voices: 2, priority: 3, near: 16, far: 60}
  cobalt: {extends: ferrite, sound: sounds/cobalt.ogg, gain: 0.53}
  lumen: {extends: ferrite, sound: sounds/lumen.ogg, gain: 0.66}
  key_item: {extends: ferrite, sound: sounds/key_item.ogg, gain: 0.72, priority: 4}

  door: {sound: sounds/door.ogg, gain: 0.6, pitch_spread: 0.04, max_voices: 2, priority: 1, near: 5, far: 35}
  console: {extends: door, sound: sounds/console.ogg, gain: 0.34, pitch_spread: 0}
  locker: {extends: door, sound: sounds/locker.ogg, gain: 0.54}
  breaker: {extends: door, sound: sounds/breaker.ogg, gain: 0.84, priority: 3}
  cell_in: {extends: breaker, sound: sounds/cell_in.ogg, gain: 0.72, pitch_spread: 0}
  light_on: {extends: door, sound: sounds/light_on.ogg, gain: 0.43, pitch_spread: 0.1, max_voices: 4, near: 8, far: 60}
  power_on: {sound: sounds/power_on.ogg, gain: 1, max_voices: 1, priority: 5, near: 60, far: 400}
  relay_on: {extends: power_on, sound: sounds/relay_on.ogg, gain: 0.84, priority: 4}
  engine_down: {extends: power_on, sound: sounds/engine_down.ogg, gain: 1}

  stone_1: {sound: sounds/stone_1.ogg, gain: 0.66, max_voices: 2, priority: 4, near: 30, far: 200}
  stone_2: {extends: stone_1, sound: sounds/stone_2.ogg}
  stone_3: {extends: stone_1, sound: sounds/stone_3.ogg}
  stone_4: {extends: stone_1, sound: sounds/stone_4.ogg}
  stone_5: {extends: stone_1, sound: sounds/stone_5.ogg}
  stone_wrong: {extends: stone_1, sound: sounds/stone_wrong.ogg, gain: 0.6}
  biscuit: {sound: sounds/biscuit.ogg, variants: [sounds/biscuit_2.ogg, sounds/biscuit_3.ogg],
            gain: 0.43, pitch_spread: 0.07, max_voices: 1, priority: 2, near: 10, far: 90}
  biscuit_happy: {sound: sounds/biscuit_happy.ogg, gain: 0.58, max_voices: 1, priority: 4, near: 10, far: 90}

  refuse: {sound: sounds/refuse.ogg, bus: interface, gain: 0.41, max_voices: 1, priority: 3}
  journal: {extends: refuse, sound: sounds/journal.ogg, gain: 0.29}
  hint: {extends: refuse, sound: sounds/hint.ogg, gain: 0.34}
  objective: {extends: refuse, sound: sounds/objective.ogg, gain: 0.54}
  upgrade: {extends: refuse, sound: sounds/upgrade.ogg, gain: 0.66}
  discovery: {sound: sounds/discovery.ogg, gain: 0.72, max_voices: 1, priority: 4}
  story_told: {extends: discovery, sound: sounds/story_told.ogg, gain: 0.96, priority: 5}
  victory: {extends: story_told, sound: sounds/victory.ogg, gain: 1}

  music_title: {sound: sounds/music_title.ogg, bus: music, gain: 0.55}
  music_flight:
    extends: music_title
    sound: sounds/music_flight.ogg
    gain: 0.46
    fade: 3
    arrangement: {bar: 2.48, sections: [8, 8, 6, 8], tail: 1.5, ending: 1, run: 5, rest: 25,
                  layers: [sounds/music_flight_tune.ogg],
                  mixes: [[1, 1, 0], [1, 0, 0], [0, 0.8, 0], [1, 0.7, 0]]}
  music_dark:
    extends: music_title
    sound: sounds/music_dark.ogg
    gain: 0.29
    fade: 3
    arrangement: {bar: 3.52, sections: [8, 6], tail: 2, ending: 1, run: 3, rest: 25, transpose: 1,
                  layers: [sounds/music_dark_tune.ogg],
                  mixes: [[1, 1, 0], [1, 0, 0], [0, 0.8, 0], [1, 0.7, 0]]}
  music_lit:
    extends: music_title
    sound: sounds/music_lit.ogg
    gain: 0.41
    fade: 3
    arrangement: {bar: 2.8, sections: [8, 8, 8], tail: 1.3, ending: 1, run: 3, rest: 30}
  music_danger:
    extends: music_title
    sound: sounds/music_danger.ogg
    gain: 0.5
    fade: 1.2
    arrangement: {bar: 1.68, sections: [6, 8, 6], tail: 1.1}
