staging:
  default:
    museum: {environment: museum, ambience: ambience_museum, reverb: museum, step: step_marble}
    porch: {environment: porch, ambience: ambience_desert, reverb: porch, step: step_sand}
    tomb: {environment: tomb, ambience: ambience_tomb, reverb: chamber, step: step_stone}
    fire: {flame: flame, crackle: torch, shadows: [0, 2, 4]}
    gate: {model: models/gate.glb, pad: models/gate_pad.glb, motes: gate_motes, hum: gate_hum}
    guardian:
      model: models/guardian.glb
      light: {color: "#8fb4ff", intensity: 2.5, range: 6}
      wake: wisps
      recoil: [0, -0.3, -0.75]
      drift: guardian_drift
    collapse:
      boulders: [models/boulder_1.glb, models/boulder_2.glb, models/boulder_3.glb]
      trickle: trickle
      trail: trail
      environment: collapsing
    fittings:
      skylight: models/furnishings/skylight.glb
      lamp: models/furnishings/hanging_lamp.glb
      moonlight: {color: "#86b0ff", intensity: 20, range: 7}
      goldlight: {color: "#ffd890", intensity: 26, range: 9}
      lamplight: {color: "#ffb060", intensity: 3.2, range: 4}
      homelight: {color: "#3c8cff", intensity: 5.5, range: 4.5}
    chart: {grades: [1, 350, 800]}
    title:
      environment: title
      seen: {eye: [-1.2, 1.9, -13.4], target: [4.4, 4.4, 4], field_of_view: 62}
      guardian: [-2.9, 0.6, -8.7]
      props:
        - {model: models/furnishings/stand_pedestal.glb, at: [-1.25, 0.4, -11.2], yaw: 20}
        - {model: models/artefacts/golden_mask.glb, at: [-1.25, 1.4, -11.2], yaw: 165, size: 1.3}
        - {model: models/furnishings/stand_altar.glb, at: [-0.3, -0.06, -9.6], yaw: 195}
        - {model: models/artefacts/cat_statue.glb, at: [-0.05, 0.79, -9.6], yaw: 220, size: 1.3}
        - {model: models/artefacts/lotus_cup.glb, at: [-0.5, 0.79, -9.7], yaw: 200, size: 1.3}
        - {model: models/furnishings/brazier.glb, at: [-2.1, -0.06, -10], fire: 1}
        - {model: models/furnishings/brazier.glb, at: [0.6, -0.06, -11.2], fire: 1}
    # The results cover the middle, so the stands are at the sides.
    homecoming:
      seen: {eye: [0, 1.45, -1.2], target: [0, 1.25, 5]}
      stands:
        - {furnishing: stand_pedestal, at: [1.42, 0, 0.55], yaw: 215}
        - {furnishing: stand_pedestal, at: [-1.42, 0, 0.55], yaw: 145}
        - {furnishing: stand_pedestal, at: [1.95, 0.55, 1.5], yaw: 215}
        - {furnishing: stand_pedestal, at: [-1.95, 0.55, 1.5], yaw: 145}
        - {furnishing: stand_chest, at: [1.95, 0, 1.5], yaw: 215, bare: true}
        - {furnishing: stand_chest, at: [-1.95, 0, 1.5], yaw: 145, bare: true}
        - {furnishing: stand_stump, at: [1.05, 0, 0.15], yaw: 215}
        - {furnishing: stand_stump, at: [-1.05, 0, 0.15], yaw: 145}
    sounds:
      {music_menu: music_menu, music_raid: music_raid, music_hurry: music_hurry, victory: victory, defeat: defeat,
       quota_met: quota_met, time_travel: time_travel, rumble: rumble, tick: tick, gong: minute_gong, hint: hint,
       passage_reverb: passage}
    reactions:
      {grabbed: grabbed, pulled: pulled, thrown: thrown, set_down: set_down, knocked: knocked, scanned: scanned,
       banked: banked, teleported: teleported, arrived: arrived, opened: opened, caved_in: caved_in, debris: debris,
       landed: landed, noticed: noticed, startled: startled, gave_up: gave_up}
    icons:
      {clock: icons/clock.png, coins: icons/coins.png, gate: icons/gate.png, guardian: icons/guardian.png,
       torch: icons/torch.png, scanner: icons/scanner.png, hand: icons/hand.png}

environments:
  title:
    extends: porch
    sun_color: "#ff9860"
    sun_intensity: 0.45
    sun_azimuth: -100
    sun_elevation: 9
    shadow_distance: 0
    ambient_above: "#5070f0"
    ambient_below: "#6058a0"
    ambient_intensity: 0.5
    sky_zenith: "#081650"
    sky_horizon: "#e8705c"
    fog_color: "#804c78"
    planets: [{azimuth: 20, elevation: 29, size: 6}]

hands_styles:
  default:
    left_model: models/hand_left.glb
    right_model: models/hand_right.glb
    sleeve_model: models/sleeve.glb
    cuff: [0.031, -0.002, -0.158]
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
