stagings:
  usual:
    # In play the island sits between the bars of the HUD; on the title, to the right of the menu.
    play: {pitch: 50, span: [1.2, 1.19], aim: [0, 0.055]}
    title: {pitch: 27, yaw: -42, drift: 5, span: [1.12, 0.9], aim: [-0.26, -0.2]}
    overview: {span: [1.26, 1], aim: [0, 0]}
    victory: {pitch: 27, yaw: 14, drift: 20, span: [1.05, 1], aim: [0, -0.2]}
    gate:
      model: models/gate.glb
      size: 1.2
      setback: 0.3
      outlet: [0, 0.5, 0.6]
      effect: portal_motes
      light: {color: "#a552ff", intensity: 2.5, range: 2.4, flicker: 0.15}
    keep:
      model: models/keep.glb
      size: 1.15
      setback: 1.7
      outlet: [0, 0.7, 1.6]
      light: {color: "#ffb060", intensity: 1.5, range: 2.6, flicker: 0.1}
    wounds: [[0.85, 1, 0.65], [-0.4, 1.2, -0.1], [-0.85, 1.1, 0.65], [0.9, 1.5, -0.6], [0, 0.9, 0.8]]
    scout_trail: scout_trail
    ill_omen: "#d00c40d8"
    keep_smoke: keep_smoke
    keep_fire: keep_fire
    coin: models/coin.glb
    gem: models/gem.glb
    crown: models/crown.glb
    title_music: music_title
    safe_cue: heal
    portrait_light: portrait
    built: built
    upgraded: upgraded
    sold: sold
    entered: entered
    boss_entered: boss_entered
    paid: paid
    leaked: leaked
    critical: critical
    wave_chosen: wave_chosen
    wave_started: wave_started
    wave_cleared: wave_cleared
    won: won
    lost: lost
    firework: firework
    firework_colors: ["#ffd84a", "#ff6f9c", "#6fe3ff", "#c490ff", "#ffffff"]

status_looks:
  slow: {tint: "#b4d8ff", ring: "#58b8ff", effect: dripping}
  burn: {effect: burning, light: {color: "#ff8030", intensity: 1.3, range: 1.6, flicker: 0.3}}
  curse: {tint: "#e4ccff", halo: "#c070ff"}
  stall: {tint: "#8c8a98", label: Zzz, effect: smouldering}
  long_stall: {extends: stall}
  rally: {effect: sprinting}
  gust: {effect: slipstream}
  faded: {tint: "#ffffff58"}
