# The traveller, the guardians, the gate and the gear.
furnishings:
  gate_table:
    model: models/gate_table.glb
    shape: {kind: box, size: [1.6, 0.8, 0.7], offset: [0, 0.4, 0]}
    top: 0.8

compounds:
  gate_posts:
    parts:
      - {kind: box, size: [0.75, 2.2, 0.6], offset: [1.57, 1.1, 0]}
      - {kind: box, size: [0.75, 2.2, 0.6], offset: [-1.57, 1.1, 0]}

prefabs:
  hero:
    transform: {}
    mover: {radius: 0.28, height: 1.75, speed: 3.5, step_height: 0.25}
    vr_rig: {}
    hands: {}
    noticeable: {height: 1.3}

  guardian:
    transform: {}
    guardian: {pace: 1.4, chase_pace: 2.4, dazzled_pace: 0.9, reach: 1.3}
    senses: {sight: 9, field_of_view: 110, eye_height: 1.8, touch: 1, pursuit_sight: 1.3, memory: 12}

  gate:
    transform: {}
    gate: {}
    body: {shape: {kind: compound, compound: gate_posts}}
    lamp: {color: "#58b4ff", intensity: 7, range: 9, offset: [0, 1.4, 1.1], confined: false}

  fire:
    transform: {}
    lamp: {color: "#ffa858", intensity: 12, range: 9, offset: [0, 0.45, 0], flicker: 0.25, confined: false}

  torch:
    transform: {}
    gear: {kind: torch, model: models/torch.glb}
    body: {motion: dynamic, layer: prop, ignores: [player], mass: 0.7, continuous: true, spin_damping: 1,
           shape: {kind: box, size: [0.07, 0.55, 0.07], offset: [0, 0.275, 0]}}
    grabbable: {has_grip: true, grip_position: [0, 0.18, 0], two_handed: false}
    lamp: {color: "#ffb46a", intensity: 9, range: 10, offset: [0, 0.68, 0.3], flicker: 0.25, casts_shadow: true,
           confined: false}

  scanner:
    transform: {}
    gear: {kind: scanner, model: models/scanner.glb}
    body: {motion: dynamic, layer: prop, ignores: [player], mass: 0.6, continuous: true,
           shape: {kind: hull, model: models/scanner.glb}}
    grabbable: {has_grip: true, two_handed: false}
