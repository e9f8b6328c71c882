stagings:
  default:
    camera: {pitch: 56, span: 13.5, field_of_view: 34, lead: 0.2, most_lead: 1.8, lead_rate: 4}
    title_camera: {yaw: 196, pitch: 44, span: 10.5, field_of_view: 32, lag: 0.5, most_lag: 2, lead: 0.15, most_lead: 1,
                   lead_rate: 1}
    environment: bunker
    lesson_rooms: 4
    motes: motes
    portrait_light: portrait
    hero:
      lamp: {color: "#fff0d0", intensity: 11, range: 10}
      dark_lamp: {color: "#fff0d0", intensity: 75, range: 15}
      glow: {color: "#ffe8c8", intensity: 2.4, range: 5}
      ring: "#ffe8a090"
      trail: dash_trail
      step: step
      dashed: dash
      dash_ready: dash_ready
      wounded: hurt
      dry: dry_fire
      switched: switch_weapon
    icons:
      health: icons/health.png
      dash: icons/dash.png
      foe: icons/foe.png
      door: icons/door.png
      score: icons/cog.png
      warning: icons/warning.png
      done: icons/tick.png
      endless: icons/endless.png
    mascots: [mite, scrapper, brute]
    title_music: music_title
    calm_music: music_explore
    fight_music: music_fight
    ambience: ambience
    heartbeat: heartbeat
    swarm: skitter
    wave: wave
    horde: horde
    cleared: cleared
    won: won
    lost: lost
    lament: lament
    lamps: door
    cracked: crate_crack
    broke: crate_break
    chained: chained
    fixtures:
      - {marker: steam, flourish: steam, rate: 0.45}
      - {marker: sparks, flourish: sparks, rate: 0.4}
      - {marker: drip, flourish: drip, rate: 0.7}
    scrap: models/cog.glb
    door_light: {color: "#60ffc0", intensity: 2.5, range: 4.5}

signs:
  blackout: {title: Blackout, blurb: "The lamps come back once it is clear", icon: icons/bulb.png, darkness: blackout}
  fuel_store: {title: Fuel store, blurb: "Barrels everywhere. Mind where you stand", icon: icons/flame.png}
  nest: {title: Nest, blurb: "It is crawling with mites", icon: icons/mite.png}
  guard_post: {title: Guard post, blurb: "A brute keeps watch here", icon: icons/foe.png}

environments:
  portrait:
    sun_intensity: 1.3
    sun_azimuth: -30
    sun_elevation: 45
    shadow_distance: 0
    ambient_above: "#d8e4ff"
    ambient_intensity: 0.8
    fog_density: 0
    occlusion: 0

themes:
  default:
    heading_font: fonts/Lato-BlackItalic.ttf
    text: "#f6f1e4"
    text_dim: "#a9b4c0"
    text_on_accent: "#1c1506"
    panel: "#232a33"
    trim: "#d9961e"
    button: "#3d4855"
    well: "#11151b"
    shade: "#06080b"
    accent: "#ffb524"
    good: "#74e8c0"
    bad: "#ff6a5c"
    panel_radius: 6
    button_radius: 4
