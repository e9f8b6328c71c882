staging:
  default:
    museum: {environment: museum, ambience: ambience_museum, reverb: museum, step: step_marble}
    porch: {environment: porch, ambience: ambience_desert, reverb: porch, step: step_sand}
    tomb: {environment: tomb, ambience: ambience_tomb, reverb: chamber, step: step_stone}
    fire: {flame: flame, crackle: torch}
    gate: {model: models/gate.glb, pad: models/gate_pad.glb, motes: gate_motes, hum: gate_hum}
    guardian:
      model: models/guardian.glb
      light: {color: "#8fb4ff", intensity: 2.5, range: 6}
      wake: wisps
      drift: guardian_drift
    collapse:
      boulders: [models/boulder_1.glb, models/boulder_2.glb, models/boulder_3.glb]
      trickle: trickle
      trail: trail
    title:
      eye: [0.2, 1.3, -5]
      target: [2.2, 2.6, 6]
      stand: [0.8, 0, -5.5]
      guardian: [-1.5, 0, 0.5]
      props:
        - {model: models/furnishings/stand_stump.glb, at: [-0.3, 0, -3]}
        - {model: models/artefacts/golden_mask.glb, at: [-0.3, 0.7, -3], yaw: 160, size: 1.5}
        - {model: models/furnishings/brazier.glb, at: [1, 0, -1.5], fire: 1}
    sounds:
      {music_menu: music_menu, music_raid: music_raid, music_hurry: music_hurry, victory: victory, defeat: defeat,
       quota_met: quota_met, time_travel: time_travel, rumble: rumble, tick: tick, gong: minute_gong, hint: hint,
       passage_reverb: passage}
    reactions:
      {grabbed: grabbed, pulled: pulled, thrown: thrown, set_down: set_down, knocked: knocked, scanned: scanned,
       banked: banked, teleported: teleported, arrived: arrived, opened: opened, caved_in: caved_in, debris: debris,
       noticed: noticed, startled: startled, gave_up: gave_up}
    icons:
      {clock: icons/clock.png, coins: icons/coins.png, gate: icons/gate.png, guardian: icons/guardian.png,
       torch: icons/torch.png, scanner: icons/scanner.png, hand: icons/hand.png}

hands_styles:
  default:
    left_model: models/hand_left.glb
    right_model: models/hand_right.glb
    grab_cue: grab
    pull_cue: force_grab
    teleport_cue: teleport
    least_throw: 4

portraits:
  clay_jug: {icon: icons/clay_jug.png}
  faience_hippo: {icon: icons/faience_hippo.png}
  shabti: {icon: icons/shabti.png}
  tablet: {icon: icons/tablet.png}
  canopic_jar: {icon: icons/canopic_jar.png}
  lotus_cup: {icon: icons/lotus_cup.png}
  glass_fish: {icon: icons/glass_fish.png}
  cat_statue: {icon: icons/cat_statue.png}
  scarab: {icon: icons/scarab.png}
  harp: {icon: icons/harp.png}
  crown: {icon: icons/crown.png}
  golden_mask: {icon: icons/golden_mask.png}
  replica: {icon: icons/replica.png}

themes:
  default:
    heading_font: fonts/Caladea-Bold.ttf
    text: "#fff4dc"
    text_dim: "#bcc4e4"
    text_on_accent: "#241a08"
    panel: "#1b2a62"
    trim: "#d9a544"
    button: "#2c4290"
    well: "#101940"
    shade: "#080b20"
    accent: "#ffc64a"
    good: "#6cecff"
    bad: "#ff7a62"
    panel_radius: 10
    button_radius: 7
