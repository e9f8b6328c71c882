prefabs:
  hero:
    transform: {position: [0, 0, 2], rotation: [0, 180, 0]}
    shown: {look: hero}
    animator: {animation: hero}
    health: {max: 100, team: 1}
    noticeable: {height: 0.8}
    mover: {radius: 0.38, height: 1.7, speed: 6, acceleration: 70, gravity_scale: 2}
    body: {layer: player, ignores: [debris]}
    dash: {speed: 14, duration: 0.4, cooldown: 0.9, passes: [enemy], evades: true}
    gun: {breech: [0, 0.8, 0], muzzle: [0, 0.8, 0.8]}
    inventory: {capacity: 40}
    collector: {radius: 0.7, pull_radius: 2.2}
  drone:
    transform: {}
    shown: {look: drone}
    health: {team: 1} # for its shots: with no body, nothing can hit it
    drone: {orbit: 1.5, height: 1.3, lap: 5, sight: 8}
    gun: {weapon: drone_gun, breech: [0, 0, 0], muzzle: [0, 0, 0.15]}

  seal:
    transform: {}
    shown: {look: seal}
    body: {shape: {size: [4.2, 6, 1], offset: [0, 3, 0]}}
    nav_blocker: {size: [4.2, 6, 1], offset: [0, 3, 0]}
  crate:
    transform: {position: [0, 0.5, 0]}
    shown: {look: crate}
    health: {max: 80}
    breakable: {stages: [60, 30], debris: [plank], pieces: 6, debris_speed: 5}
    body: {motion: dynamic, layer: prop, mass: 35, friction: 0.8, asleep: true}
    nav_blocker: {size: [1, 1, 1]}
  barrel:
    transform: {position: [0, 0.525, 0]}
    shown: {look: barrel}
    health: {max: 30}
    explosive: {blast: barrel, delay: 0.15}
    body: {shape: {size: [0.66, 1.05, 0.66]}, motion: dynamic, layer: prop, mass: 30, asleep: true}
    nav_blocker: {size: [0.66, 1.05, 0.66]}
  tyre:
    transform: {position: [0, 0.12, 0]}
    shown: {look: tyre}
    body: {shape: {size: [0.7, 0.24, 0.7]}, motion: dynamic, layer: prop, mass: 8, bounce: 0.3, asleep: true}
  can:
    transform: {position: [0, 0.25, 0]}
    shown: {look: can}
    body: {shape: {size: [0.4, 0.5, 0.2]}, motion: dynamic, layer: prop, mass: 5, bounce: 0.3, asleep: true}
  cone:
    transform: {position: [0, 0.3, 0]}
    shown: {look: cone}
    body: {shape: {size: [0.4, 0.6, 0.4]}, motion: dynamic, layer: prop, mass: 3, bounce: 0.3, asleep: true}
  plank:
    transform: {}
    shown: {look: plank}
    body: {shape: {size: [0.7, 0.06, 0.18]}, motion: dynamic, layer: debris, mass: 1, ignores: [debris, barrier]}

  bullets: {transform: {}, shown: {look: bullets}, pickup: {items: {item: bullets, count: 45}, delay: 0.35}}
  shells: {transform: {}, shown: {look: shells}, pickup: {items: {item: shells, count: 7}, delay: 0.35}}
  rounds: {transform: {}, shown: {look: rounds}, pickup: {items: {item: rounds, count: 4}, delay: 0.35}}
  rockets: {transform: {}, shown: {look: rockets}, pickup: {items: {item: rockets, count: 2}, delay: 0.35}}
  dynamite: {transform: {}, shown: {look: dynamite}, pickup: {items: {item: dynamite, count: 2}, delay: 0.35}}
  medkit: {transform: {}, shown: {look: medkit}, pickup: {items: {item: medkit}, delay: 0.35, at_once: true}}
  found_automatic:
    transform: {}
    shown: {look: automatic}
    pickup: {items: [{item: automatic}, {item: bullets, count: 90}], delay: 0.6}
  found_shotgun:
    transform: {}
    shown: {look: shotgun}
    pickup: {items: [{item: shotgun}, {item: shells, count: 14}], delay: 0.6}
  found_rifle:
    transform: {}
    shown: {look: rifle}
    pickup: {items: [{item: rifle}, {item: rounds, count: 8}], delay: 0.6}
  found_launcher:
    transform: {}
    shown: {look: launcher}
    pickup: {items: [{item: launcher}, {item: rockets, count: 4}], delay: 0.6}
  found_plating: {transform: {}, shown: {look: plating}, pickup: {items: {item: plating}, delay: 0.8}}
  found_trigger: {transform: {}, shown: {look: trigger}, pickup: {items: {item: trigger}, delay: 0.8}}
  found_boots: {transform: {}, shown: {look: boots}, pickup: {items: {item: boots}, delay: 0.8}}
  found_coil: {transform: {}, shown: {look: coil}, pickup: {items: {item: coil}, delay: 0.8}}
  found_overload: {transform: {}, shown: {look: overload}, pickup: {items: {item: overload}, delay: 0.8}}
  found_drone: {transform: {}, shown: {look: drone}, pickup: {items: {item: drone}, delay: 0.8}}
