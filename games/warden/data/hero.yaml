prefabs:
  hero:
    transform: {}
    shown: {look: hero}
    animator: {animation: hero}
    footing: {}
    attachments: {}
    health: {max: 100, team: 1}
    statuses: {}
    noticeable: {}
    mover: {speed: 5, sprint_speed: 7.5,
            acceleration: 55, air_acceleration: 24, jump_speed: 7.2, gravity_scale: 2.2, air_jumps: 1, step_height: 0.35}
    steering: {}
    dash: {speed: 6, duration: 0.5, cooldown: 0.1, evades: true, stamina: 24}
    stamina: {sprint_drain: 12, regain: 45, pause: 0.7}
    melee: {chain: sword, stance: holstered, holster_after: 15}
    guard: {arc: 160, cost: 1.5, drain: 3, parry_seconds: 0.2}
    poise: {max: 14, stagger_seconds: 0.35}
    lock_on: {range: 18, keep_range: 24, lose_seconds: 1.5}
    gun: {breech: [-0.15, 1.35, 0], muzzle: [-0.2, 1.35, 0.85]}
    collector: {pull_radius: 2.5}
    inventory: {capacity: 35}
    equipment: {worn: [sword_worn, shield_wood]}
    outfit:
      hangings:
        - {slot: sword, socket: hand_r, when: drawn}
        - {slot: sword, socket: back}
        - {slot: shield, socket: hand_l, when: not_aiming}
        - {slot: shield, socket: back_l}
        - {slot: gun, socket: hand_r, when: aiming}
        - {slot: head, socket: head_top}
        - {slot: body, socket: torso}
      guns:
        - {item: pistol, weapon: pistol}
        - {item: repeater, weapon: repeater}
        - {item: blunderbuss, weapon: blunderbuss}
        - {item: crossbow, weapon: crossbow}
        - {item: mortar, weapon: mortar}
  keep_kit:
    inventory: {capacity: 35, stacks: {item: potion, count: 3}}
    equipment: {worn: [sword_worn, shield_wood]}

attacks:
  forehand: {animation: hero, state: attack_1, reach: 1.9, arc: 150, hit_stop: 0.05, harm: {damage: 14, knock_back: 0.35}}
  backhand: {extends: forehand, state: attack_2}
  overhead: {extends: forehand, state: attack_3, reach: 2.1, arc: 90, hit_stop: 0.08, harm: {damage: 20, knock_back: 0.5}}
  spin:
    extends: forehand
    state: spin
    reach: 2.4
    arc: 360
    steady: true
    hit_stop: 0.1
    harm: {damage: 32, knock_back: 1.6, stagger: 1.5}
chains:
  sword: {attacks: [forehand, backhand, overhead, spin], pause: 0.5}

weapons:
  pistol: {rate: 2.5, range: 40, spread: 0.3, ammo: bullets, harm: {damage: 14, knock_back: 0.15}}
  repeater: {rate: 8, automatic: true, range: 35, spread: 2.2, ammo: bullets, harm: {damage: 8, stagger: 0.7}}
  blunderbuss:
    rate: 1
    pellets: 8
    range: 14
    spread: 8
    recoil: 0.5
    ammo: shot
    harm: {damage: 8, knock_back: 0.25, stagger: 1.5}
  crossbow:
    rate: 0.9
    range: 60
    ammo: bolts
    harm: {damage: 45, knock_back: 0.7, unblockable: true}
    projectile: {speed: 45, gravity: 2, on_contact: sticks}
  mortar:
    rate: 0.7
    range: 22
    recoil: 0.3
    ammo: grenades
    blast: grenade
    harm: {damage: 0}
    projectile: {speed: 14, gravity: 18, lobbed: true}
blasts:
  grenade: {radius: 4, edge_share: 0.4, own_share: 0.2, harm: {damage: 70, knock_back: 2, unblockable: true}}
