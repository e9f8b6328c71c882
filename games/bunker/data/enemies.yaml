# A hit capsule is tall enough for shots, which fly level, however low its owner is.
prefabs:
  mite:
    transform: {}
    shown: {look: mite}
    animator: {animation: mite}
    foe: {points: 1}
    health: {max: 10, team: 2}
    mind: {brain: mite}
    senses: {relentless: true, sight: 0}
    nav_agent: {radius: 0.28}
    body:
      shape: {kind: capsule, radius: 0.36, height: 1.3, offset: [0, 0.65, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris, player]
  scrapper:
    transform: {}
    shown: {look: scrapper}
    animator: {animation: scrapper}
    foe: {points: 5, drops: pockets}
    health: {max: 40, team: 2}
    mind: {brain: scrapper}
    senses: {relentless: true, sight: 4, eye_height: 0.8}
    nav_agent: {radius: 0.4}
    body:
      shape: {kind: capsule, radius: 0.4, height: 1.6, offset: [0, 0.8, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris]
  gunner:
    transform: {}
    shown: {look: gunner}
    animator: {animation: gunner}
    foe: {points: 8, drops: pockets}
    health: {max: 30, team: 2}
    mind: {brain: gunner}
    senses: {relentless: true, sight: 13, eye_height: 0.8}
    nav_agent: {radius: 0.4}
    body:
      shape: {kind: capsule, radius: 0.4, height: 1.7, offset: [0, 0.85, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris]
    gun: {breech: [0, 0.8, 0], muzzle: [0, 0.8, 1]}
  lobber:
    transform: {}
    shown: {look: lobber}
    animator: {animation: lobber}
    foe: {points: 10, drops: pockets}
    health: {max: 50, team: 2}
    mind: {brain: lobber}
    senses: {relentless: true, sight: 13, eye_height: 0.8}
    nav_agent: {radius: 0.45}
    body:
      shape: {kind: capsule, radius: 0.45, height: 1.5, offset: [0, 0.75, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris]
    gun: {breech: [0, 1.2, 0], muzzle: [0, 1.6, 0.3]}
  brute:
    transform: {}
    shown: {look: brute}
    animator: {animation: brute}
    foe: {points: 50, drops: cargo}
    health: {max: 380, team: 2}
    mind: {brain: brute}
    senses: {relentless: true, sight: 4, eye_height: 0.8}
    nav_agent: {radius: 0.7}
    body:
      shape: {kind: capsule, radius: 0.75, height: 2.4, offset: [0, 1.2, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris]
    knock_back: {share: 0.1}
  hatchling: {extends: mite, foe: {drops: pockets}} # or a long fight would end with the pistol alone
  queen:
    transform: {}
    shown: {look: queen}
    animator: {animation: queen}
    foe: {points: 200, drops: cargo}
    brood: {young: {foe: hatchling, count: 12}, radius: 2}
    health: {max: 1500, team: 2}
    mind: {brain: queen}
    senses: {relentless: true, sight: 14, eye_height: 0.8}
    nav_agent: {radius: 0.9}
    body:
      shape: {kind: capsule, radius: 1.15, height: 2.8, offset: [0, 1.1, 0]}
      motion: kinematic
      layer: enemy
      ignores: [prop, debris, player]
    gun: {breech: [0, 0.8, 0], muzzle: [0, 0.8, 1.5]}
    knock_back: {share: 0}
  empress:
    extends: queen
    shown: {look: empress}
    foe: {points: 500}
    brood: {young: {foe: hatchling, count: 22}, radius: 2.4}
    health: {max: 4500}

# Every attack has a state before it whose name begins with "windup", which the view marks.
brains:
  mite:
    speed: 3.6
    dead: fall
    states:
      - {name: rise, animation: rise, seconds: 0.5, then: chase}
      - {name: chase, animation: walk, move: chase, distance: 0.75, exits: {within: 1, go: windup}}
      - {name: windup, animation: windup, face: target, seconds: 0.35, then: strike}
      - {name: strike, animation: strike, face: fixed, blast: bite, reach: 0.45, seconds: 0.45, then: chase}
      - {name: fall, animation: fall}
  scrapper:
    speed: 3.5
    dead: fall
    states:
      - {name: rise, animation: rise, seconds: 0.5, then: chase}
      - {name: chase, animation: walk, move: chase, distance: 1.2, exits: {when: seen, within: 2.6, go: windup}}
      - {name: windup, animation: windup, face: target, seconds: 0.45, then: lunge}
      - {name: lunge, animation: strike, move: charge, pace: 3, distance: 1.5, face: fixed, seconds: 0.14, then: strike}
      - {name: strike, face: fixed, blast: swipe, reach: 0.7, seconds: 0.5, then: chase}
      - {name: fall, animation: fall}
  gunner:
    speed: 2.6
    turn_rate: 300
    dead: fall
    states:
      - {name: rise, animation: rise, seconds: 0.5, then: chase}
      - {name: chase, animation: walk, move: chase, distance: 1.5, exits: {when: seen, within: 8.5, go: windup}}
      - {name: windup, animation: windup, face: target, seconds: 0.7, then: strike}
      - {name: strike, animation: strike, face: fixed, weapon: pipe_rifle, shots: 3, seconds: 0.55, then: shift}
      - {name: shift, animation: walk, move: strafe, distance: 7, seconds: 1, extra_seconds: 1, then: chase}
      - {name: fall, animation: fall}
  lobber:
    speed: 2.4
    dead: fall
    states:
      - {name: rise, animation: rise, seconds: 0.5, then: chase}
      - {name: chase, animation: walk, move: chase, distance: 1.5, exits: {when: seen, within: 9, go: windup}}
      - {name: windup, animation: windup, face: target, seconds: 0.6, then: strike}
      - {name: strike, animation: strike, face: target, weapon: bomb, seconds: 0.4, then: shift}
      - {name: shift, animation: walk, move: strafe, distance: 8, seconds: 1.8, extra_seconds: 1, then: chase}
      - {name: fall, animation: fall}
  brute:
    speed: 2.3
    turn_rate: 200
    dead: fall
    states:
      - {name: rise, animation: rise, seconds: 0.8, then: chase}
      - {name: chase, animation: walk, move: chase, distance: 1.8, exits: {when: seen, within: 3.6, go: windup}}
      - {name: windup, animation: windup, face: target, seconds: 0.8, then: lunge}
      - {name: lunge, animation: strike, move: charge, pace: 3, distance: 0.9, face: fixed, seconds: 0.14, then: strike}
      - {name: strike, face: fixed, blast: slam, reach: 1.3, seconds: 0.9, then: chase}
      - {name: fall, animation: fall}
  queen:
    speed: 2.2
    turn_rate: 240
    dead: fall
    sequences:
      - {name: attacks, states: [windup_fan, windup_spin, windup_bombs, windup_brood], shuffled: true}
    states:
      - {name: rise, animation: rise, seconds: 1.6, then: chase}
      - name: chase
        animation: walk
        move: chase
        distance: 2.5
        exits:
          - {when: seen, within: 3.4, after: 0.4, go: windup}
          - {when: seen, within: 10, after: 0.7, go: attacks}
      - {name: windup, animation: windup, face: target, seconds: 0.9, then: stamp}
      - {name: stamp, animation: strike, face: fixed, blast: stamp, reach: 1, seconds: 0.9, then: attacks}
      - {name: windup_fan, animation: brace, face: target, lead: -45, seconds: 0.8, then: fan}
      - {name: fan, animation: fire, face: fixed, sweep: 110, weapon: queen_cannon, shots: 15, then: chase}
      - {name: windup_spin, animation: brace, face: target, seconds: 0.8, then: spin}
      - {name: spin, animation: fire, face: fixed, sweep: 230, weapon: queen_cannon, shots: 56, then: chase}
      - {name: windup_bombs, animation: swell, face: target, seconds: 0.8, then: bombs}
      - {name: bombs, animation: heave, face: target, weapon: queen_mortar, shots: 4, then: chase}
      - {name: windup_brood, animation: swell, seconds: 0.8, then: brood}
      - {name: brood, animation: heave, seconds: 0.7, then: chase}
      - {name: fall, animation: fall}
