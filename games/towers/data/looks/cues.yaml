# The camera is about 25 m from the island, so `near` keeps all of it at full gain, and places only pan.
cues:
  shoot_normal: {sound: sounds/shoot_normal.ogg, gain: 0.3, pitch_spread: 0.07, max_voices: 3, near: 30, far: 200}
  shoot_flying: {extends: shoot_normal, sound: sounds/shoot_flying.ogg}
  shoot_fire: {extends: shoot_normal, sound: sounds/shoot_fire.ogg}
  shoot_water: {extends: shoot_normal, sound: sounds/shoot_water.ogg}
  shoot_rock: {extends: shoot_normal, sound: sounds/shoot_rock.ogg}
  shoot_ghost: {extends: shoot_normal, sound: sounds/shoot_ghost.ogg}

  hit_normal: {sound: sounds/hit_normal.ogg, gain: 0.25, pitch_spread: 0.1, max_voices: 2, near: 30, far: 200}
  hit_flying: {extends: hit_normal, sound: sounds/hit_flying.ogg}
  hit_fire: {extends: hit_normal, sound: sounds/hit_fire.ogg}
  hit_water: {extends: hit_normal, sound: sounds/hit_water.ogg}
  hit_rock: {extends: hit_normal, sound: sounds/hit_rock.ogg}
  hit_ghost: {extends: hit_normal, sound: sounds/hit_ghost.ogg}

  pop_normal: {sound: sounds/pop_normal.ogg, gain: 0.5, pitch_spread: 0.1, max_voices: 3, near: 30, far: 200}
  pop_flying: {extends: pop_normal, sound: sounds/pop_flying.ogg}
  pop_fire: {extends: pop_normal, sound: sounds/pop_fire.ogg}
  pop_water: {extends: pop_normal, sound: sounds/pop_water.ogg}
  pop_rock: {extends: pop_normal, sound: sounds/pop_rock.ogg}
  pop_ghost: {extends: pop_normal, sound: sounds/pop_ghost.ogg}

  coin: {sound: sounds/coin.ogg, gain: 0.35, pitch_spread: 0.05, max_voices: 2, near: 30, far: 200}
  rally: {extends: coin, sound: sounds/rally.ogg}
  gust: {extends: coin, sound: sounds/gust.ogg}
  flare: {extends: coin, sound: sounds/flare.ogg}
  heal: {extends: coin, sound: sounds/heal.ogg}
  fade: {extends: coin, sound: sounds/fade.ogg}

  build: {sound: sounds/build.ogg, gain: 0.7, pitch_spread: 0.03, priority: 1, near: 30, far: 200}
  upgrade: {extends: build, sound: sounds/upgrade.ogg}
  sell: {extends: build, sound: sounds/sell.ogg}

  leak: {sound: sounds/leak.ogg, gain: 0.9, max_voices: 2, priority: 2, near: 30, far: 200}
  wave_start: {extends: leak, sound: sounds/wave_start.ogg}
  wave_clear: {extends: leak, sound: sounds/wave_clear.ogg}
  forecast: {extends: leak, sound: sounds/forecast.ogg}
  boss: {extends: leak, sound: sounds/boss.ogg}
  victory: {extends: leak, sound: sounds/victory.ogg}
  defeat: {extends: leak, sound: sounds/defeat.ogg}

  music_title: {sound: music/title.ogg, bus: music, gain: 0.5}
  music_meadow:
    extends: music_title
    sound: music/meadow.ogg
    gain: 0.45
    arrangement: {bar: 1.392, sections: [8, 8, 8, 8], tail: 0.9, ending: 1, run: 6, rest: 16, transpose: 2,
                  layers: [music/meadow_tune.ogg, music/meadow_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 1, 0.7], [0, 0.8, 0.8]]}
  music_frost:
    extends: music_title
    sound: music/frost.ogg
    gain: 0.45
    arrangement: {bar: 2.8, sections: [8, 8, 4], tail: 1.1, ending: 1, run: 4, rest: 18, transpose: 2,
                  layers: [music/frost_tune.ogg, music/frost_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 1, 0.7], [0, 0.8, 0.8]]}
  music_ember:
    extends: music_title
    sound: music/ember.ogg
    gain: 0.45
    arrangement: {bar: 2, sections: [8, 8, 8], tail: 0.9, ending: 1, run: 4, rest: 16, transpose: 2,
                  layers: [music/ember_tune.ogg, music/ember_descant.ogg],
                  mixes: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [1, 1, 0.7], [0, 0.8, 0.8]]}

  ambience_meadow: {sound: sounds/ambience_meadow.ogg, bus: ambience, gain: 0.5, loop: true, fade: 1.5, priority: 3}
  ambience_frost: {extends: ambience_meadow, sound: sounds/ambience_frost.ogg}
  ambience_ember: {extends: ambience_meadow, sound: sounds/ambience_ember.ogg}
