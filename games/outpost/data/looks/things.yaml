# How each thing is drawn and sounds. A lamp counts as used while it shines, and a stone while it sings.
looks:
  pad: {level: pad, sight: 1200}
  lander: {level: lander, sight: 2500}
  relay: {level: relay, sight: 3000, active: used, beam: "#70f0ffd0", idle_beam: "#ff506070", beam_from: 40,
          used: relay_on, parts: [{node: dish, when: used, spin: 40}, {node: beacon, glows: true}]}
  weather_engine: {level: weather_engine, sight: 2000, active: unused, beam: "#c8a0ffb0", beam_from: 28,
                   hum: weather_engine, used: engine_down,
    parts: [{node: ring_1, when: unused, spin: 50}, {node: ring_2, when: unused, spin: -80},
            {node: ring_3, when: unused, spin: 120}, {node: core, when: unused, glows: true}]}
  wreck: {level: wreck, sight: 1000, smoke: wreck_smoke, light_at: [0, 4, -2]}
  arch: {level: arch, sight: 1500}
  ribs: {level: ribs, sight: 1200}
  vent: {level: vent, sight: 450, smoke: wisps, light_at: [0, 1.5, 0], hum: vent}
  dome: {level: dome, sight: 700}
  tank: {level: tank, sight: 500}
  mast: {level: mast, sight: 1000, beam: "#ff9040b0", beam_from: 9}
  solar: {level: solar, sight: 400}
  reactor: {level: reactor, active: powered, light: {color: "#70e8ff", intensity: 9, range: 6}, light_at: [0, 2.5, 0],
            parts: [{node: core, when: powered, glows: true, spin: 60}, {node: light, glows: true, when: powered}]}
  bunk: {level: bunk}
  table: {level: table}
  crates: {level: crates}
  planter: {level: planter}
  server: {level: server, parts: [{node: light, glows: true, when: powered}]}
  pipes: {level: pipes}
  shelf: {level: shelf}
  barrel: {level: barrel}
  console: {level: console, used: console, light_at: [0, 1.4, 0], parts: [{node: screen, when: unused, glows: true}]}
  breaker: {level: breaker, used: breaker, light_at: [0, 1.2, 0.3],
            parts: [{node: handle, when: used, axis: [1, 0, 0], turn: -130}, {node: light, glows: true, when: used}]}
  socket: {level: socket, holds: models/power_cell.glb, used: cell_in, active: used, light_at: [0, 1.5, 0.4],
           light: {color: "#70e8ff", intensity: 1.5, range: 3.5}, parts: [{node: light, glows: true, when: used}]}
  workbench: {level: workbench, used: console, light_at: [0, 1.2, 0]}
  locker: {level: locker, used: locker, light_at: [0, 0.7, 0],
           parts: [{node: lid, when: used, axis: [1, 0, 0], turn: -100}, {node: light, glows: true, when: unused}]}
  stone: {level: stone, sight: 1200, rise: 1.2, bob: 0.4, active: used, beam: "#60e8ff90", beam_from: 9, hum: stone_hum,
          parts: [{node: glyph, when: used, glows: true}]}
  altar: {level: altar, sight: 1500, active: used, beam: "#ffffffc0", idle_beam: "#60e8ff60", beam_from: 1.5,
          used: answered, parts: [{node: glyph, when: used, glows: true}]}
  sentinel: {level: sentinel, sight: 450}
  craft: {model: models/craft.glb}
  drone: {model: models/drone.glb, sight: 450, hum: drone_hum, halo: "#ff40b080", parts: [{node: rotor, spin: 1300}]}
  hunter: {model: models/hunter.glb, sight: 450, hum: drone_hum, halo: "#ff40b080", smoke: hunter_trail,
           light_at: [0, 0, -1]}
  door: {model: models/door.glb, active: powered, light: {color: "#fff0d8", intensity: 3.5, range: 4.5},
         light_at: [0, 2.2, 0], parts: [{node: left, when: used, axis: [1, 0, 0], slide: 0.9},
                                        {node: right, when: used, axis: [1, 0, 0], slide: -0.9}]}
  dish: {level: dish, sight: 1500, parts: [{node: dish, when: powered, turn: 150}]}
  hoop: {model: models/hoop.glb, sight: 420, parts: [{node: ring, axis: [0, 0, 1], spin: 25}]}
  palm: {model: models/palm.glb, sight: 250, sway: 0.03}
  lamp_post: {model: models/lamp_post.glb, sight: 220}
  walkway: {model: models/walkway.glb, sight: 220}
  song_lines: {model: models/song_lines.glb, sight: 900}
  ferrite: {model: models/ferrite.glb, sight: 120, glint: "#ffd8a0", taken: ferrite}
  cobalt: {model: models/cobalt.glb, sight: 120, glint: "#b0d0ff", taken: cobalt}
  lumen: {model: models/lumen.glb, sight: 120, glint: "#d0fff0", taken: lumen}
  scrap: {model: models/scrap.glb, sight: 120, glint: "#ffd8a0"}
  flag: {model: models/flag.glb, sight: 300, sway: 0.03}
  debris_1: {model: models/debris_1.glb, sight: 250}
  debris_2: {model: models/debris_2.glb, sight: 250}
  biscuit: {model: models/biscuit.glb, bob: 0.12, used: biscuit, light_at: [0, 0.7, 0], active: used,
            light: {color: "#ffd890", intensity: 1.5, range: 4},
            parts: [{node: head, when: used, wag: 25}, {node: eye, when: used, glows: true}]}
  power_cell: {model: models/power_cell.glb}
  log: {model: models/log.glb, used: read}
  lamp_ceiling: {model: models/lamp_ceiling.glb, parts: [{node: light, glows: true, when: used}]}
  lamp_wall: {model: models/lamp_wall.glb, parts: [{node: light, glows: true, when: used}]}
  boulder: {model: models/boulder.glb, sight: 300}
  crystal_spike: {model: models/crystal_spike.glb}
  glowcap: {model: models/glowcap.glb}
  cable_heap: {model: models/cable_heap.glb}
