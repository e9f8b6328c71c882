prefabs:
  sentry:
    transform: {}
    shown: {look: sentry}
    animator: {animation: sentry}
    footing: {}
    foe: {title: Sentry, points: 20, drops: dropped_bullets, drop_chance: 0.6}
    health: {max: 70, team: 2}
    poise: {max: 25}
    mind: {brain: sentry}
    senses: {sight: 13}
    nav_agent: {radius: 0.45}
    body: {motion: kinematic, layer: enemy, shape: {kind: capsule, radius: 0.4, height: 1.8, offset: [0, 0.9, 0]}}
    gun: {breech: [0, 1.3, 0], muzzle: [-0.1, 1.3, 0.9]}
  overwatch:
    extends: sentry
    shown: {look: overwatch}
    animator: {animation: overwatch}
    foe: {title: Overwatch, points: 40, drop_chance: 1}
    health: {max: 55}
    mind: {brain: overwatch}
    senses: {sight: 22, field_of_view: 160, eye_height: 1.8, pursuit_sight: 1.2, share_radius: 20}
  medic:
    extends: sentry
    shown: {look: medic}
    animator: {animation: medic}
    foe: {title: Medic, points: 40, drops: dropped_potion, drop_chance: 0.6}
    mind: {brain: medic}
  heavy:
    extends: sentry
    shown: {look: heavy}
    animator: {animation: heavy}
    foe: {title: Heavy, points: 100, drop_chance: 1}
    health: {max: 340}
    poise: {max: 110, stagger_seconds: 0.6}
    knock_back: {share: 0.25}
    mind: {brain: heavy}
    senses: {sight: 15}
    nav_agent: {radius: 0.65}
    body: {shape: {radius: 0.65, height: 2.2, offset: [0, 1.1, 0]}}
    gun: {breech: [0, 1.1, 0], muzzle: [0, 1.1, 1.2]}
  swordsman:
    extends: sentry
    shown: {look: swordsman}
    animator: {animation: swordsman}
    foe: {title: Swordsman, points: 50, drops: dropped_potion, drop_chance: 0.12}
    health: {max: 140}
    poise: {max: 28}
    melee: {}
    guard: {cost: 1, stun_seconds: 1.8}
    stamina: {max: 45, regain: 15, pause: 2, recover_share: 0.9}
    mind: {brain: swordsman}
  # These two last long enough, and attack often enough, to come to their combo and their jam.
  champion:
    extends: swordsman
    shown: {look: champion}
    foe: {title: Champion, points: 100, drop_chance: 1}
    health: {max: 380}
    poise: {max: 90}
    knock_back: {share: 0.4}
    mind: {brain: champion}
  ironclad:
    extends: heavy
    shown: {look: ironclad}
    foe: {title: Ironclad, points: 200}
    health: {max: 700}
    poise: {max: 200}
    mind: {brain: ironclad}
  recruit:
    extends: swordsman
    foe: {title: Drill Master, points: 10, drop_chance: 0}
    health: {max: 90}
    animator: {speed: 0.75}
    senses: {sight: 9}

weapons:
  musket: {rate: 2.5, range: 30, spread: 1, harm: {damage: 10, knock_back: 0.2}, projectile: {speed: 13}}
  long_rifle: {extends: musket, spread: 0, range: 40, harm: {damage: 15}, projectile: {speed: 20}}
  dart: {extends: musket, harm: {damage: 7}}
  cannonade: {extends: musket, rate: 7, harm: {damage: 8, stagger: 0.5}, projectile: {speed: 12}}

attacks:
  slash: {animation: swordsman, state: slash, reach: 1.8, arc: 140, hit_stop: 0.06, harm: {damage: 16, knock_back: 0.6}}
  return_cut: {extends: slash, state: backhand}
  thrust: {extends: slash, state: thrust, reach: 2.2, arc: 50}
  chop: {extends: slash, state: overhead, arc: 70, steady: true, harm: {damage: 22}}
  combo_1: {extends: slash, state: combo_1, steady: true, harm: {damage: 11, knock_back: 0.3, stagger: 0}}
  combo_2: {extends: combo_1, state: combo_2}
  combo_3: {extends: combo_1, state: combo_3, arc: 90, harm: {damage: 16, knock_back: 1, stagger: 1}}
chains:
  combo: {attacks: [combo_1, combo_2, combo_3]}

# `turn` keeps a crowd fair: nobody starts an attack while as many others as its `attackers` are making theirs.
brains:
  sentry:
    speed: 3.6
    turn_rate: 300
    dead: &dead down
    states:
      - &rest {name: rest, animation: move, seconds: 1, extra_seconds: 2, then: roam,
               exits: &wary [{when: alert, go: chase}, {when: lead, go: search}]}
      - &roam {name: roam, animation: move, move: wander, distance: 2.5, pace: 0.35, then: rest, exits: *wary}
      - &search {name: search, animation: move, move: investigate, pace: 0.8, then: puzzle,
                 exits: &stir {when: alert, go: chase}}
      - &puzzle {name: puzzle, animation: move, face: fixed, sweep: 120, seconds: 1.5, then: return, exits: *stir}
      - &return {name: return, animation: move, move: home, pace: 0.6, then: rest, exits: *stir}
      - &down {name: down, animation: die}
      - &close_in
        name: chase
        animation: move
        move: chase
        distance: 2
        exits: [&lost {when: [calm, lead], go: search}, &give_up {when: calm, go: return},
                {when: [seen, turn], within: 10, go: aim}, {when: seen, within: 9, go: sidestep}]
      - &aim {name: aim, animation: aim, face: target, aims: true, attacking: true, seconds: 0.8, then: fire,
              cue: enemy_windup, exits: &shaken {when: staggered, go: sidestep}}
      - {name: fire, animation: shoot, face: target, aims: true, attacking: true, weapon: musket, shots: 2,
         then: sidestep, exits: *shaken}
      - &sidestep {name: sidestep, animation: move, move: strafe, distance: 7, pace: 0.6, seconds: 1, extra_seconds: 1,
                   then: chase}

  overwatch:
    speed: 3
    turn_rate: 240
    dead: *dead
    states:
      - {name: watch, animation: move, face: fixed, sweep: 35, exits: {when: alert, go: call}}
      - {name: call, animation: call, face: target, seconds: 1.2, then: track, cue: overwatch_call}
      - name: track
        animation: move
        face: target
        exits: [{when: calm, after: 3, go: return}, {when: [seen, turn], after: 2, go: aim}, {when: [alert, unseen], after: 6, go: chase}]
      - {name: aim, animation: aim, face: target, aims: true, attacking: true, seconds: 1.1, then: fire,
         cue: enemy_windup, exits: {when: staggered, go: track}}
      - {name: fire, animation: shoot, face: target, aims: true, weapon: long_rifle, seconds: 0.4, then: track}
      - {name: chase, animation: move, move: chase, exits: [{when: seen, go: track}, *give_up]}
      - {name: return, animation: move, move: home, then: watch, exits: {when: seen, go: call}}
      - *down

  medic:
    speed: 3.6
    turn_rate: 360
    ally_range: 16
    dead: *dead
    always: {when: ally_hurt, go: heal}
    states:
      - *rest
      - *roam
      - *search
      - *puzzle
      - *return
      - *down
      - *close_in
      - *aim
      - {name: fire, animation: shoot, face: target, aims: true, weapon: dart, seconds: 0.3, then: sidestep}
      - *sidestep
      - {name: heal, animation: heal, move: to_ally, distance: 7, pace: 0.6, face: ally, heal: 12, reach: 9,
         exits: {when: allies_whole, go: chase}}

  heavy:
    speed: 2
    turn_rate: 110
    dead: *dead
    sequences: {name: attacks, states: [ready_left, ready_right, ready_straight], shuffled: true, every: 8, special: jam}
    states:
      - *rest
      - *roam
      - *search
      - *puzzle
      - *return
      - *down
      - &trudge
        name: chase
        animation: move
        move: chase
        distance: 3
        exits: [*lost, *give_up, {when: seen, within: 13, go: pause}]
      - name: pause
        animation: move
        face: target
        exits: [{when: unseen, after: 0.6, go: chase}, {beyond: 15, go: chase}, {when: turn, after: 0.6, go: attacks}]
      - &ready_left
        {name: ready_left, animation: spin_up, face: target, lead: -30, attacking: true, seconds: 0.7, then: sweep_left,
         cue: heavy_spin_up}
      - &ready_right
        {name: ready_right, animation: spin_up, face: target, lead: 30, attacking: true, seconds: 0.7, then: sweep_right,
         cue: heavy_spin_up}
      - &ready_straight
        {name: ready_straight, animation: spin_up, face: target, attacking: true, seconds: 0.7, then: straight,
         cue: heavy_spin_up}
      - {name: sweep_left, animation: fire, face: fixed, sweep: 46, attacking: true, weapon: cannonade, shots: 10, then: pause}
      - {name: sweep_right, animation: fire, face: fixed, sweep: -46, attacking: true, weapon: cannonade, shots: 10, then: pause}
      - {name: straight, animation: fire, face: fixed, attacking: true, weapon: cannonade, shots: 6, then: pause}
      - &jam {name: jam, animation: jam, seconds: 3.5, then: pause, cue: heavy_jam}

  swordsman:
    speed: 4.2
    turn_rate: 300
    dead: *dead
    sequences: {name: attacks, states: [slash, backhand, thrust, overhead], shuffled: true, every: 5, special: combo}
    states:
      - *rest
      - *roam
      - *search
      - *puzzle
      - *return
      - *down
      - &advance
        name: chase
        animation: move
        move: chase
        distance: 1.6
        exits: [*lost, *give_up, {when: [seen, turn], within: 2.4, go: attacks}, {when: seen, within: 2.2, go: back_off}]
      - &slash {name: slash, face: target, attacking: true, attack: slash, then: back_off}
      - &backhand {name: backhand, face: target, attacking: true, attack: return_cut, then: back_off}
      - &thrust {name: thrust, face: target, attacking: true, attack: thrust, then: back_off}
      - &overhead {name: overhead, face: target, attacking: true, attack: chop, then: back_off}
      - &combo {name: combo, face: target, attacking: true, chain: combo, then: back_off, cue: enemy_windup}
      - {name: back_off, animation: strafe, move: back_off, distance: 3.8, pace: 0.55, face: target, seconds: 0.7,
         then: circle}
      - {name: circle, animation: strafe, move: strafe, distance: 3.8, pace: 0.43, face: target, guards: true,
         seconds: 1, extra_seconds: 1, then: chase}

  champion:
    extends: swordsman
    states:
      - *rest
      - *roam
      - *search
      - *puzzle
      - *return
      - *down
      - *advance
      - *slash
      - *backhand
      - *thrust
      - *overhead
      - *combo
      - {name: back_off, animation: strafe, move: back_off, distance: 2.8, pace: 0.55, face: target, seconds: 0.3,
         then: circle}
      - {name: circle, animation: strafe, move: strafe, distance: 2.8, pace: 0.43, face: target, guards: true,
         seconds: 0.4, extra_seconds: 0.4, then: chase}

  ironclad:
    extends: heavy
    states:
      - *rest
      - *roam
      - *search
      - *puzzle
      - *return
      - *down
      - *trudge
      - *ready_left
      - *ready_right
      - *ready_straight
      - *jam
      - name: pause
        animation: move
        face: target
        exits: [{when: unseen, after: 0.6, go: chase}, {beyond: 15, go: chase}, {when: turn, after: 0.25, go: attacks}]
      - {name: sweep_left, animation: fire, face: fixed, sweep: 80, attacking: true, weapon: cannonade, shots: 6, then: pause}
      - {name: sweep_right, animation: fire, face: fixed, sweep: -80, attacking: true, weapon: cannonade, shots: 6, then: pause}
      - {name: straight, animation: fire, face: fixed, attacking: true, weapon: cannonade, shots: 3, then: pause}
