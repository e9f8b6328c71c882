scenes:
  default: {extends: island, camera: behind, prefabs: ghost, hint: Hide behind the cottage.}
prefabs:
  ghost:
    transform: {position: [-2, 0, 0]}
    appearance: {model: models/ghost.glb, scale: 2.4, bob: 0.1}
    health: {team: 2}
    senses: {sight: 13}
    nav_agent: {radius: 0.5}
    mind: {brain: ghost}
brains:
  ghost:
    speed: 3
    states:
      - {name: roam, move: wander, distance: 6, pace: 0.4, then: roam, exits: {when: alert, go: chase}}
      - {name: chase, move: chase, exits: [{when: seen, within: 1.5, go: gloat}, {when: calm, go: search}]}
      - {name: gloat, move: back_off, distance: 6, then: chase}
      - {name: search, move: investigate, then: roam, exits: {when: alert, go: chase}}
