# The hero, the craft, and what stands against them.
curves:
  stride: {keys: [[0, 0], [0.25, 1], [0.75, -1], [1, 0]], loops: true, events: [{at: 0.25}, {at: 0.75}]}

weapons:
  cannon: {rate: 1, automatic: true, range: 260, blast: burst, harm: {damage: 15}, projectile: {speed: 150, lifetime: 2}}
  drone_gun: {rate: 0.5, automatic: true, range: 110, spread: 1.5, harm: {damage: 11}, projectile: {speed: 40, lifetime: 3}}
  hunter_gun: {rate: 0.55, automatic: true, range: 150, spread: 1.2, harm: {damage: 10}, projectile: {speed: 62, lifetime: 2.4}}
  sentinel_gun: {rate: 0.45, automatic: true, range: 150, spread: 1, harm: {damage: 17}, projectile: {speed: 48, lifetime: 3.5}}
blasts:
  burst: {radius: 6, own_share: 0, harm: {damage: 25}}

prefabs:
  hero:
    transform: {}
    mover: {height: 1.8, crouch_height: 0.9, speed: 3, crouch_speed: 1.8, jump_speed: 7.5, gravity_scale: 2.5}
    stamina: {sprint_drain: 5, regain: 10, pause: 0}
    first_person: {bob: stride, run_speed: 4.5}
    health: {max: 100, team: 1}
    noticeable: {height: 0.4}
    inventory: {}
    equipment: {}
    collector: {radius: 1.2, pull_radius: 2.5, pull_speed: 45}
    lamp: {color: "#fff2dc", intensity: 14, range: 14, inner_angle: 10, outer_angle: 40, confined: false}

  craft:
    transform: {}
    shown: {look: craft}
    body: {shape: {size: [3.8, 1.7, 4.2]}, motion: dynamic, layer: player, mass: 900}
    hover: {radius: 2.2, belly: 0.85, max_clearance: 170, lever_speed: 0.3}
    explorer: {reach: 130}
    health: {max: 100, team: 1}
    vehicle: {max_height: 16, max_speed: 10, reach: 5}
    flight_log: {}
    gun: {weapon: cannon}
    turret: {pivot: [0, -0.6, 1.4], length: 0.8, yaw_speed: 260, pitch_speed: 200, max_pitch: 80}

  drone:
    transform: {scale: [1.5, 1.5, 1.5]}
    shown: {look: drone}
    body: {shape: {kind: sphere, radius: 1.1}, motion: dynamic, layer: enemy, mass: 120}
    hover: {radius: 1.65, belly: 1.65, cruise_speed: 14, thrust: 12, max_clearance: 220, lever: 0.25, lever_speed: 3,
            look_ahead: 8, crash_damage: 0}
    explorer: {reach: 30, plant_reach: 0}
    health: {max: 50, team: 2}
    senses: {sight: 100, field_of_view: 360, eye_height: 0, pursuit_sight: 1.1, share_radius: 80}
    gun: {weapon: drone_gun}
    turret: {pivot: [0, -0.6, 0], length: 1.8, sentry: true, lead: 0.8, min_pitch: -80, max_pitch: 85}
    foe: {points: 40, drops: scrap, stand_off: 30, height: 14}
  # It keeps ahead of the craft, and falls to one good hit.
  hunter:
    extends: drone
    transform: {scale: [1.9, 1.9, 1.9]}
    shown: {look: hunter}
    hover: {cruise_speed: 60, thrust: 34}
    health: {max: 32}
    senses: {sight: 140, relentless: true}
    gun: {weapon: hunter_gun}
    foe: {points: 60, stand_off: 40, height: 5}
  small_nest: {transform: {}, nest: {drone: drone, least: 2, most: 3}}
  large_nest: {transform: {}, nest: {drone: drone, least: 3, most: 5}}

  sentinel:
    transform: {scale: [2, 2, 2]}
    shown: {look: sentinel}
    body: {shape: {size: [2.8, 3.2, 2.8], offset: [0, 1.5, 0]}, layer: enemy}
    health: {max: 70, team: 2}
    senses: {sight: 120, field_of_view: 360, eye_height: 4.6, pursuit_sight: 1.1}
    gun: {weapon: sentinel_gun}
    turret: {pivot: [0, 4.6, 0], length: 3.2, sentry: true, lead: 0.8, yaw_speed: 90, min_pitch: -80}
    foe: {points: 80, drops: scrap}
    thing: {is: sentinel}

  vent:
    transform: {}
    shown: {look: vent}
    solid: {level: vent}
    trigger: {shape: {kind: capsule, radius: 5.5, height: 36, offset: [0, 12, 0]}}
    hazard: {harm: {damage: 16}, interval: 0.7, team: 2}
    geyser: {period: 8, warning: 1.4, eruption: 2.4}

  storm:
    transform: {}
    storm: {radius: 170, edge: 130, wind: 8, interval: 4, warning: 2, scatter: 14, strike_radius: 5, damage: 24,
            ends_by: calm}
