# A blocker round a trap keeps enemies out of it. That of a gate or a door also gives it its body while it is shut.
prefabs:
  gate:
    transform: {}
    shown: {look: gate}
    fixture: {kind: gate}
    interactable: {mode: remote}
    nav_blocker: {size: [4.2, 4.5, 0.3], offset: [0, 2.25, 0], open: true}
  door:
    transform: {}
    shown: {look: door}
    fixture: {kind: door}
    interactable: {verb: Unlock, needs: key, uses_up: true, handle: [0, 1.2, 0], reach: 2}
    nav_blocker: {size: [2.6, 3.2, 0.3], offset: [0, 1.6, 0], open: true}
  lever:
    transform: {}
    shown: {look: lever}
    fixture: {kind: lever}
    interactable: {verb: Pull, mode: remote, handle: [0, 1, 0], reach: 2}
    body: {layer: prop, shape: {size: [0.8, 0.9, 0.9], offset: [0, 0.45, 0]}}
    nav_blocker: {size: [0.8, 0.9, 0.9], offset: [0, 0.45, 0]}
  chest:
    transform: {}
    shown: {look: chest}
    fixture: {kind: chest}
    interactable: {verb: Open, off_verb: Take the rest, reach: 2}
    body: {layer: prop, shape: {size: [1.1, 0.75, 0.72], offset: [0, 0.375, 0]}}
    nav_blocker: {size: [1.1, 0.75, 0.72], offset: [0, 0.375, 0]}
  checkpoint:
    transform: {}
    shown: {look: checkpoint}
    fixture: {kind: checkpoint}
    interactable: {mode: remote}
    body: {layer: prop, shape: {size: [1.1, 1, 1.1], offset: [0, 0.5, 0]}}
    nav_blocker: {size: [1.1, 1, 1.1], offset: [0, 0.5, 0]}
  dummy:
    transform: {}
    shown: {look: dummy}
    fixture: {kind: dummy}
    animator: {animation: dummy}
    health: {max: 10000, team: 2}
    body: {layer: enemy, shape: {kind: capsule, radius: 0.35, height: 1.8, offset: [0, 0.9, 0]}}
    nav_blocker: {size: [0.6, 1.8, 0.6], offset: [0, 0.9, 0]}
  target:
    transform: {}
    shown: {look: target}
    fixture: {kind: target}
    health: {max: 10000}
    body: {layer: prop, shape: {size: [1.5, 1.5, 0.25], offset: [0, 0, -0.12]}}
  spikes:
    transform: {}
    shown: {look: spikes}
    fixture: {kind: trap}
    hazard: {interval: 0.6, harm: {damage: 8}}
    trigger: {shape: {size: [3.6, 0.3, 1.4], offset: [0, 0.15, 0]}}
    nav_blocker: {size: [4, 1, 1.6], offset: [0, 0.5, 0]}
  fire:
    transform: {}
    shown: {look: fire}
    fixture: {kind: trap}
    hazard: {interval: 0.5, harm: {damage: 6, stagger: 0}}
    trigger: {shape: {size: [1.3, 1, 1.3], offset: [0, 0.5, 0]}}
    nav_blocker: {size: [1.8, 1, 1.8], offset: [0, 0.5, 0]}
  coin_urn:
    transform: {}
    shown: {look: urn}
    fixture: {kind: urn}
    health: {max: 1}
    breakable: {holds: dropped_coins}
    body: {layer: prop, shape: {size: [0.7, 1.1, 0.7], offset: [0, 0.55, 0]}}
    nav_blocker: {size: [0.7, 1.1, 0.7], offset: [0, 0.55, 0]}
  bullet_urn: {extends: coin_urn, breakable: {holds: dropped_bullets}}
  potion_urn: {extends: coin_urn, breakable: {holds: dropped_potion}}

  dropped_coins: {transform: {}, shown: {look: coins}, pickup: {items: {item: coins, count: 5}, delay: 0.6}}
  dropped_bullets: {transform: {}, shown: {look: ammo_pouch}, pickup: {items: {item: bullets, count: 8}, delay: 0.6}}
  dropped_potion: {transform: {}, shown: {look: potion}, pickup: {items: {item: potion}, delay: 0.6}}
