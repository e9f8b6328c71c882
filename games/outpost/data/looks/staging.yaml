stagings:
  default:
    eyes: eyes
    chase: main
    approach: approach
    craft: {exhaust: [0.27, 0, -2.25], wing_tip: [2.2, 0.14, -1.2], dust: dust, spray: spray, smoke: hull_smoke}
    tool: {model: models/tool.glb, at: [-0.42, -0.44, 0.78], lamp_at: [-0.195, -0.171, 0.248], size: 0.4}
    sky: {hours: [day, noon, afternoon, evening, sunset, night], storm: storm, indoors: indoors, 
          cloud: "#ffffffb8", storm_cloud: "#342c68b0"}
    title: {center: [0, 120, 0], radius: 930, speed: 13, start: 35, eye: [-7.4, 3, -8.8], target: [9, 2, 2.6]}
    finale:
      eye: {from: [30, 7, 112], to: [22, 12, 128]}
      target: {from: [0, 40, 0], to: [0, 28, 0]}
      craft: {from: [38, 8, 116], to: [28, 11, 107]}
      ship: {from: [0, 75, 48], to: [0, 0.3, 48]}
      ship_look: lander
      exhaust: rocket
      firework: firework
      fireworks_at: [0, 45, -20]
      text: The crew come home by starlight, and something very large comes to see.
    advice:
      - {title: Crashed, text: "Ease off near walls, and climb before a cliff."}
      - {title: Shot down, text: Bolts are slow. Keep turning and sliding while you fire.}
      - {title: Struck by lightning, text: It gathers before it strikes. Get out of the ring.}
      - {title: Scalded, text: A vent rumbles before it blows. Go in just after.}
      - {title: A long fall, text: Let the craft do the flying.}
      - {title: Swept away, text: The suit does not float.}
      - {title: Recalled, text: Back to the last pad.}
      - {title: Overturned, text: Lean back to level before you touch the ground.}
      - {title: Ditched, text: The craft does not float. Climb sooner over water.}
    station: station
    mains: main
    relays: [0, 0.75, 1.35, 1.82, 2.2, 2.5, 2.72] # as the cue power_on has them
    steam: steam
    scorch: scorch
    sounds: {
      engine: engine, rush: rush, spray: spray, low_hull: low_hull, breath: breath, ambience: ambience, surf: surf,
      storm: storm, station_dark: station_dark, station_hum: station_hum, cave: cave, engine_start: engine_start,
      engine_stop: engine_stop, board: board, step_out: step_out, drone_alert: drone_alert, step_left: step_left,
      step_right: step_right, step_metal_left: step_metal_left, step_metal_right: step_metal_right, jump: jump,
      land: land, lamp_on: lamp_on, lamp_off: lamp_off, respawn: respawn, scan: scan, scan_ping: scan_ping,
      key_item: key_item, door: door, light_on: light_on, stone_wrong: stone_wrong, refuse: refuse,
      journal: journal, hint: hint, objective: objective, upgrade: upgrade, discovery: discovery,
      story_told: story_told, victory: victory, music_title: music_title, music_flight: music_flight,
      music_dark: music_dark, music_lit: music_lit, music_danger: music_danger,
      lock: turret_slew, companion: biscuit,
      notes: [stone_1, stone_2, stone_3, stone_4, stone_5]}
    reactions: {
      touch_down: touch_down, scrape: scrape, crash: crash, hull_hit: hull_hit, hurt: hurt, foe_hit: foe_hit,
      foe_fell: foe_fell, wrecked: wrecked, knocked_out: knocked_out, stone_sang: stone_sang,
      vent_stirs: vent_stirs, vent_erupts: vent_erupts, lightning: lightning, power_on: power_on, splash: splash,
      hoop_flown: hoop_flown}

camera_rigs:
  behind: {distance: 12, height: 2.7, rest_pitch: 12, field_of_view: 58, lag: 0.05, turn_rate: 14, clearance: 0.5,
           blend: 0.8}
  above: {extends: behind, distance: 17, height: 0, rest_pitch: 27, field_of_view: 64, turn_rate: 6, blend: 1.8}
  eyes: {distance: 0, height: 1.65, field_of_view: 64, lag: 0, rest_pitch: 0, min_pitch: -85, max_pitch: 85, blend: 0.8}
chase_cameras:
  main: {rig: behind, widening: 12, pull_back: -2, lean: 0.3}
  approach: {extends: main, rig: above}

themes:
  default:
    heading_font: fonts/Lato-Bold.ttf
    text: "#ffffff"
    text_dim: "#bcc8dc"
    text_on_accent: "#1a1428"
    panel: "#1e2440"
    trim: "#dce4f4"
    button: "#36406a"
    well: "#12162c"
    shade: "#0a0c1c"
    accent: "#ff8a34"
    good: "#7cf0e0"
    bad: "#ff6470"
    panel_radius: 22
    button_radius: 14
