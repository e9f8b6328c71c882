# The Hollow King. Each third of his health has its own order of attacks, and he summons help between them.
prefabs:
  boss:
    extends: heavy
    shown: {look: boss}
    animator: {animation: boss}
    foe: {title: The Hollow King, points: 1000, drop_chance: 0, leader: true}
    health: {max: 2100}
    poise: {max: 520, recovery_seconds: 8, stagger_seconds: 2.6, state: stunned}
    knock_back: {share: 0}
    melee: {}
    mind: {brain: boss}
    senses: {sight: 15, field_of_view: 360, eye_height: 2.5, pursuit_sight: 3, grudge: 20, memory: 60}
    nav_agent: {radius: 0.9}
    body: {shape: {radius: 0.9, height: 3.4, offset: [0, 1.7, 0]}}
    gun: {breech: [0, 1.5, 0], muzzle: [0, 1.5, 1.4]}

weapons:
  hex: {extends: musket, rate: 7, harm: {damage: 14}, projectile: {speed: 10}}

attacks:
  king_sweep: {animation: boss, state: sweep, reach: 3.6, arc: 200, hit_stop: 0.08, harm: {damage: 24, knock_back: 2}}
  king_slam: {extends: king_sweep, state: slam, reach: 4, arc: 70, harm: {damage: 36, knock_back: 2.5}}
  king_thrust: {extends: king_sweep, state: thrust, reach: 4.2, arc: 45, harm: {damage: 26}}
  king_whirl: {extends: king_sweep, state: whirl, reach: 3.3, arc: 360, harm: {damage: 28}}
  king_stomp: {extends: king_sweep, state: stomp, reach: 4.4, arc: 360, harm: {damage: 20, knock_back: 3.5}}
  king_charge:
    wind_up: 0
    active: 0.9
    recovery: 0
    reach: 1.9
    arc: 160
    lunge: 10
    lunge_seconds: 0.9
    harm: {damage: 28, knock_back: 3}
chains:
  king_pair: {attacks: [king_sweep, king_thrust]}
  king_rage: {attacks: [king_sweep, king_whirl, king_slam]}

brains:
  boss:
    speed: 3.2
    turn_rate: 170
    dead: down
    always: [{health_below: 0.67, once: true, go: roar}, {health_below: 0.34, once: true, go: roar}]
    sequences:
      - {name: first, states: [sweep, slam, thrust], shuffled: true}
      - {name: second, states: [pair, slam, whirl, stomp], shuffled: true}
      - {name: third, states: [pair, whirl, stomp, slam], shuffled: true, every: 3, special: rage}
      - {name: from_afar, states: [lower_head, cast]}
    states:
      - {name: sleep, animation: sleep, exits: {when: alert, go: wake}}
      - {name: wake, animation: wake, seconds: 2.2, committed: true, then: stalk, cue: boss_roar}
      - name: stalk
        animation: move
        move: chase
        distance: 2.5
        exits:
          - {within: 3.8, health_below: 0.34, go: third}
          - {within: 3.8, health_below: 0.67, go: second}
          - {within: 3.8, go: first}
          - {when: seen, beyond: 6.5, after: 1.2, go: from_afar}
          - {when: calm, after: 8, go: leave}
      - {name: leave, animation: move, move: home, exits: {when: alert, go: stalk}}
      - {name: sweep, face: target, attack: king_sweep, attacking: true, committed: true, then: breathe}
      - {name: slam, face: target, attack: king_slam, attacking: true, committed: true, then: pant}
      - {name: thrust, face: target, attack: king_thrust, attacking: true, committed: true, then: breathe}
      - {name: whirl, face: target, attack: king_whirl, attacking: true, committed: true, then: pant}
      - {name: stomp, face: target, attack: king_stomp, attacking: true, committed: true, then: stalk}
      - {name: pair, face: target, chain: king_pair, attacking: true, committed: true, then: breathe}
      - {name: rage, face: target, chain: king_rage, attacking: true, committed: true, then: reel}
      - {name: lower_head, animation: charge_windup, face: target, seconds: 1, attacking: true, committed: true,
         then: charge, cue: enemy_windup, exits: &shaken {when: staggered, go: stalk}}
      - {name: charge, animation: charge, face: fixed, attack: king_charge, attacking: true, committed: true, then: reel}
      - {name: cast, animation: cast, face: target, lead: -24, seconds: 0.95, attacking: true, committed: true,
         then: hex, cue: enemy_windup, exits: *shaken}
      - {name: hex, face: fixed, sweep: 56, weapon: hex, shots: 7, committed: true, then: breathe}
      - {name: breathe, animation: move, face: target, seconds: 0.3, extra_seconds: 0.3, then: stalk}
      - {name: pant, animation: move, face: fixed, seconds: 0.9, then: stalk}
      - {name: reel, animation: stunned, face: fixed, seconds: 2, then: stalk}
      - {name: roar, animation: roar, face: target, seconds: 1.8, committed: true, then: summon, cue: boss_roar}
      - {name: summon, animation: cast, committed: true, exits: {signal: summoned, go: pant}}
      - {name: down, animation: die}
