# Windows and events are timed to the clips in art/models. Every gait lands its left foot at the start.
# `hit` is a flinch laid over whatever plays, and `stagger` is the same flinch with the whole body.
animations:
  hero:
    model: models/hero.glb
    root: root
    parameters:
      - { name: speed, ease: 0.12 }
      - { name: forward, ease: 0.06 }
      - { name: leftward, ease: 0.06 }
      - { name: rise }
      - { name: grounded, initial: 1 }
    layers:
      - { name: upper, mask: spine, except: cloak_1 }
      - { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.8 }, { clip: run, at: 5 }, { clip: sprint, at: 7.5 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - name: strafe
        by: [leftward, forward]
        follow: [leftward, forward]
        blend:
          - { clip: idle, at: [0, 0] }
          - { clip: strafe_forward, at: [0, 2.6] }
          - { clip: strafe_back, at: [0, -2.6] }
          - { clip: strafe_left, at: [2.6, 0] }
          - { clip: strafe_right, at: [-2.6, 0] }
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: jump, clip: jump, loop: false, then: fall, fade: 0.05, plant_feet: false }
      - { name: double_jump, clip: double_jump, loop: false, then: fall, fade: 0.05, plant_feet: false }
      - { name: fall, clip: fall, fade: 0.2, plant_feet: false }
      - { name: land, clip: land, loop: false, then: move, fade: 0.05 }
      - name: roll
        clip: roll
        loop: false
        then: move
        fade: 0.05
        root_motion: travel
        plant_feet: false
        events: { name: step, time: 0.53 }
        windows: { name: evade, from: 0.03, to: 0.45 }
      - name: attack_1
        clip: attack_1
        loop: false
        then: move
        fade: 0.06
        root_motion: travel
        events: { name: swing, time: 0.12 }
        windows: [{ name: hit, from: 0.18, to: 0.28 }, { name: next, from: 0.36, to: 0.55 }]
      - name: attack_2
        clip: attack_2
        loop: false
        then: move
        fade: 0.06
        root_motion: travel
        events: { name: swing, time: 0.12 }
        windows: [{ name: hit, from: 0.18, to: 0.28 }, { name: next, from: 0.36, to: 0.55 }]
      - name: attack_3
        clip: attack_3
        loop: false
        then: move
        fade: 0.06
        root_motion: travel
        events: { name: swing, time: 0.22 }
        windows: [{ name: hit, from: 0.28, to: 0.4 }, { name: next, from: 0.52, to: 0.7 }]
      - name: spin
        clip: spin
        loop: false
        then: move
        fade: 0.06
        events: { name: swing, time: 0.18 }
        windows: { name: hit, from: 0.24, to: 0.6 }
      - { name: stunned, clip: stunned }
      - { name: interact, clip: interact, loop: false, then: move, events: { name: touch, time: 0.22 } }
      - { name: cheer, clip: cheer, loop: false }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
      # The upper layer stays on until the rules ask for arms_free.
      - { name: arms_free, layer: upper }
      - { name: draw, clip: draw, loop: false, then: arms_free, layer: upper, fade: 0.06, events: { name: take, time: 0.15 } }
      - { name: holster, clip: holster, loop: false, then: arms_free, layer: upper, fade: 0.06, events: { name: let_go, time: 0.15 } }
      - { name: block, clip: block, layer: upper, fade: 0.08 }
      - { name: block_hit, clip: block_hit, loop: false, then: block, layer: upper, fade: 0.02 }
      - { name: aim, clip: aim, layer: upper, fade: 0.12 }
      - { name: shoot, clip: shoot, loop: false, then: aim, layer: upper, fade: 0.02 }
      - { name: drink, clip: drink, loop: false, then: arms_free, layer: upper, events: { name: swallow, time: 0.5 } }
    transitions:
      - { from: [move, strafe, land], to: fall, when: [not grounded, rise < -2.5] }
      - { from: [jump, double_jump], to: move, when: grounded, after: 0.15, fade: 0.1 }
      - { from: fall, to: move, when: [grounded, speed > 1], fade: 0.1 }
      - { from: fall, to: land, when: grounded }
      - { from: land, to: move, when: speed > 1 }
    aim: { joints: [spine, chest], pointer: hand_r, axis: [0, 0, 1] }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets:
      - { name: hand_r, node: hand_r }
      - { name: hand_l, node: hand_l }
      - { name: back, node: back }
      - { name: back_l, node: back_l }
      - { name: head_top, node: head_top }
      - { name: torso, node: torso }
      - { name: muzzle, node: hand_r, position: [0, 0.075, 0.5] }

  sentry:
    model: models/sentry.glb
    root: root
    parameters: { name: speed, ease: 0.15 }
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.4 }, { clip: run, at: 3.6 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.4 }
      - { name: run, clip: run, follow: speed, ground_speed: 3.6 }
      - { name: aim, clip: aim }
      - { name: shoot, clip: shoot, loop: false, then: aim, fade: 0.02 }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    aim: { joints: [spine, chest], pointer: hand_r, axis: [0, 0, 1] }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets: [{ name: muzzle, node: muzzle }, { name: head, node: head }, { name: chest, node: chest }]

  overwatch:
    model: models/overwatch.glb
    root: root
    parameters: { name: speed, ease: 0.15 }
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.4 }, { clip: run, at: 3.6 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.4 }
      - { name: run, clip: run, follow: speed, ground_speed: 3.6 }
      - { name: aim, clip: aim }
      - { name: shoot, clip: shoot, loop: false, then: aim, fade: 0.02 }
      - { name: call, clip: call, loop: false, then: move, events: { name: call, time: 0.4 } }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    aim: { joints: [spine, chest], pointer: hand_r, axis: [0, 0, 1] }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets: [{ name: muzzle, node: muzzle }, { name: head, node: head }, { name: chest, node: chest }]

  medic:
    model: models/medic.glb
    root: root
    parameters: { name: speed, ease: 0.15 }
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.4 }, { clip: run, at: 3.6 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.4 }
      - { name: run, clip: run, follow: speed, ground_speed: 3.6 }
      - { name: aim, clip: aim }
      - { name: shoot, clip: shoot, loop: false, then: aim, fade: 0.02 }
      - { name: heal, clip: heal }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    aim: { joints: [spine, chest], pointer: hand_r, axis: [0, 0, 1] }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets: [{ name: muzzle, node: muzzle }, { name: head, node: head }, { name: chest, node: chest }]

  heavy:
    model: models/heavy.glb
    root: root
    parameters: { name: speed, ease: 0.15 }
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.2 }, { clip: run, at: 2 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.2 }
      - { name: run, clip: run, follow: speed, ground_speed: 2 }
      - { name: aim, clip: aim }
      - { name: shoot, clip: shoot, loop: false, then: aim, fade: 0.02 }
      - { name: spin_up, clip: spin_up, loop: false, then: fire }
      - { name: fire, clip: fire, fade: 0.03 }
      - name: jam
        clip: jam
        loop: false
        then: move
        events: [{ name: thump, time: 0.88 }, { name: thump, time: 1.38 }, { name: thump, time: 1.88 }]
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    aim: { joints: [spine, chest], pointer: hand_r, axis: [0, 0, 1] }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets: [{ name: muzzle, node: muzzle }, { name: head, node: head }, { name: chest, node: chest }]

  swordsman:
    model: models/swordsman.glb
    root: root
    parameters: [{ name: speed, ease: 0.15 }, { name: forward, ease: 0.15 }, { name: leftward, ease: 0.15 }]
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.4 }, { clip: run, at: 4.2 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.4 }
      - { name: run, clip: run, follow: speed, ground_speed: 4.2 }
      - { name: block, clip: block, fade: 0.1 }
      - { name: block_hit, clip: block_hit, loop: false, then: strafe, fade: 0.02 }
      - name: strafe
        by: [leftward, forward]
        follow: [leftward, forward]
        blend:
          - { clip: block, at: [0, 0] }
          - { clip: walk, at: [0, 1.4] }
          - { clip: back, at: [0, -1.8] }
          - { clip: strafe_left, at: [1.8, 0] }
          - { clip: strafe_right, at: [-1.8, 0] }
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: stunned, clip: stunned }
      - name: slash
        clip: slash
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.55 }
        windows: { name: hit, from: 0.61, to: 0.71 }
      - name: backhand
        clip: backhand
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.55 }
        windows: { name: hit, from: 0.61, to: 0.71 }
      - name: thrust
        clip: thrust
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.55 }
        windows: { name: hit, from: 0.63, to: 0.77 }
      - name: overhead
        clip: overhead
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.55 }
        windows: { name: hit, from: 0.62, to: 0.75 }
      - name: combo_1
        clip: combo_1
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.45 }
        windows: { name: hit, from: 0.51, to: 0.61 }
      - name: combo_2
        clip: combo_2
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.17 }
        windows: { name: hit, from: 0.23, to: 0.33 }
      - name: combo_3
        clip: combo_3
        loop: false
        then: move
        fade: 0.08
        root_motion: travel
        events: { name: swing, time: 0.3 }
        windows: { name: hit, from: 0.37, to: 0.5 }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]

  boss:
    model: models/boss.glb
    root: root
    parameters: { name: speed, ease: 0.15 }
    layers: { name: flinch, mask: spine, additive: true }
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{ clip: idle, at: 0 }, { clip: walk, at: 1.6 }, { clip: run, at: 3.2 }]
        events: [{ name: step, time: 0.02 }, { name: step, time: 0.52 }]
      - { name: idle, clip: idle }
      - { name: walk, clip: walk, follow: speed, ground_speed: 1.6 }
      - { name: run, clip: run, follow: speed, ground_speed: 3.2 }
      - { name: sleep, clip: sleep, plant_feet: false }
      - { name: wake, clip: wake, loop: false, then: move, plant_feet: false }
      - { name: roar, clip: roar, loop: false, then: move, events: { name: roar, time: 0.5 } }
      - name: sweep
        clip: sweep
        loop: false
        then: move
        fade: 0.15
        root_motion: travel
        events: { name: swing, time: 0.85 }
        windows: { name: hit, from: 0.94, to: 1.09 }
      - name: slam
        clip: slam
        loop: false
        then: move
        fade: 0.15
        root_motion: travel
        events: [{ name: swing, time: 0.94 }, { name: impact, time: 1.16 }]
        windows: { name: hit, from: 1.05, to: 1.18 }
      - name: thrust
        clip: thrust
        loop: false
        then: move
        fade: 0.15
        root_motion: travel
        events: { name: swing, time: 0.83 }
        windows: { name: hit, from: 0.93, to: 1.1 }
      - name: whirl
        clip: whirl
        loop: false
        then: move
        fade: 0.15
        events: { name: swing, time: 0.85 }
        windows: { name: hit, from: 0.95, to: 1.5 }
      - { name: charge_windup, clip: charge_windup, loop: false, then: charge }
      - name: charge
        clip: charge
        events: [{ name: step, time: 0.01 }, { name: step, time: 0.34 }]
        windows: { name: hit, from: 0, to: 0.66 }
      - name: stomp
        clip: stomp
        loop: false
        then: move
        fade: 0.15
        events: [{ name: swing, time: 0.8 }, { name: impact, time: 0.92 }]
        windows: { name: hit, from: 0.9, to: 1 }
      - { name: cast, clip: cast, loop: false, then: move, events: { name: cast, time: 0.96 } }
      - { name: stunned, clip: stunned, fade: 0.25 }
      - { name: stagger, clip: hit, loop: false, then: move, fade: 0.04 }
      - { name: die, clip: die, loop: false, fade: 0.05, plant_feet: false }
      - { name: unhurt, layer: flinch }
      - { name: hit, clip: hit, loop: false, then: unhurt, layer: flinch, fade: 0.02 }
    feet:
      pelvis: hips
      traction: 0.3
      legs: [{ upper: thigh_l, middle: shin_l, end: foot_l }, { upper: thigh_r, middle: shin_r, end: foot_r }]
    sockets: [{ name: muzzle, node: muzzle }, { name: head, node: head }, { name: chest, node: chest }]

  dummy:
    model: models/dummy.glb
    states:
      - { name: idle, clip: idle }
      - { name: hit, clip: hit, loop: false, then: idle, fade: 0.02 }
      - { name: stagger, clip: hit, loop: false, then: idle, fade: 0.02 }
