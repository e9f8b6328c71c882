# What stands about, and does little or nothing.
levels:
  pad: {model: models/pad.glb}
  lander: {model: models/lander.glb}
  relay: {model: models/relay.glb}
  weather_engine: {model: models/weather_engine.glb}
  wreck: {model: models/wreck.glb}
  arch: {model: models/arch.glb}
  ribs: {model: models/ribs.glb}
  vent: {model: models/vent.glb}
  dome: {model: models/dome.glb}
  tank: {model: models/tank.glb}
  mast: {model: models/mast.glb}
  dish: {model: models/dish.glb}
  solar: {model: models/solar.glb}
  reactor: {model: models/reactor.glb}
  bunk: {model: models/bunk.glb}
  table: {model: models/table.glb}
  crates: {model: models/crates.glb}
  planter: {model: models/planter.glb}
  server: {model: models/server.glb}
  pipes: {model: models/pipes.glb}
  shelf: {model: models/shelf.glb}
  barrel: {model: models/barrel.glb}
  console: {model: models/console.glb}
  breaker: {model: models/breaker.glb}
  socket: {model: models/socket.glb}
  workbench: {model: models/workbench.glb}
  locker: {model: models/locker.glb}
  stone: {model: models/stone.glb}
  altar: {model: models/altar.glb}
  sentinel: {model: models/sentinel.glb}

prefabs:
  pad: {transform: {}, shown: {look: pad}, solid: {level: pad}, prop: {pad_radius: 8}}
  lander: {transform: {}, shown: {look: lander}, solid: {level: lander}}
  wreck: {transform: {}, shown: {look: wreck}, solid: {level: wreck}}
  arch: {transform: {}, shown: {look: arch}, solid: {level: arch}}
  ribs: {transform: {}, shown: {look: ribs}, solid: {level: ribs}}
  dome: {transform: {}, shown: {look: dome}, solid: {level: dome}}
  tank: {transform: {}, shown: {look: tank}, solid: {level: tank}}
  mast: {transform: {}, shown: {look: mast}, solid: {level: mast}}
  solar: {transform: {}, shown: {look: solar}, solid: {level: solar}}
  bunk: {transform: {}, shown: {look: bunk}, solid: {level: bunk}}
  table: {transform: {}, shown: {look: table}, solid: {level: table}}
  crates: {transform: {}, shown: {look: crates}, solid: {level: crates}}
  planter: {transform: {}, shown: {look: planter}, solid: {level: planter}}
  server: {transform: {}, shown: {look: server}, solid: {level: server}}
  pipes: {transform: {}, shown: {look: pipes}, solid: {level: pipes}}
  shelf: {transform: {}, shown: {look: shelf}, solid: {level: shelf}}
  barrel: {transform: {}, shown: {look: barrel}, solid: {level: barrel}}
  dish: {transform: {}, shown: {look: dish}, solid: {level: dish}}
  hoop: {transform: {}, shown: {look: hoop}, hoop: {points: 30, mends: 25}}
  palm: {transform: {}, shown: {look: palm}}
  lamp_post: {transform: {}, shown: {look: lamp_post}}
  walkway: {transform: {}, shown: {look: walkway}}
  song_lines: {transform: {}, shown: {look: song_lines}}
  flag: {transform: {}, shown: {look: flag}}
  debris_1: {transform: {}, shown: {look: debris_1}}
  debris_2: {transform: {}, shown: {look: debris_2}}
  cable_heap: {transform: {}, shown: {look: cable_heap}}
  crystal_spike: {transform: {}, shown: {look: crystal_spike}}
  boulder: {transform: {}, shown: {look: boulder}, body: {shape: {kind: sphere, radius: 2.3, offset: [0, 1.3, 0]}}}

  door: {transform: {}, shown: {look: door}, door: {circuit: main}}
  sealed_door:
    extends: door
    door: {sealed: true}
    prop: {text: "STORES. Sealed until the power is back."}

  hall_lamp:
    transform: {}
    shown: {look: lamp_ceiling}
    lamp: {color: "#ffe2b8", intensity: 32, range: 16, offset: [0, -0.4, 0], direction: [0, -1, 0], inner_angle: 45,
           outer_angle: 88, bounce: 0.25, circuit: main}
  passage_lamp: {extends: hall_lamp, lamp: {intensity: 8, range: 9}}
  hall_beacon:
    transform: {}
    shown: {look: lamp_ceiling}
    lamp: {color: "#ff3824", intensity: 12, range: 11, offset: [0, -0.4, 0], circuit: main, standby: true, flicker: 0.6,
           flicker_rate: 2}
  passage_beacon: {extends: hall_beacon, lamp: {intensity: 2.5, range: 6}}
  glowcap:
    transform: {scale: [2.5, 2.5, 2.5]}
    shown: {look: glowcap}
    lamp: {color: "#58f0e0", intensity: 2, range: 5.5, offset: [0, 0.7, 0], casts_shadow: false}

circuits:
  main: {live: false}
