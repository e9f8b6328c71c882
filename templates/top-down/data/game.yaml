# Save this file while the game runs, and it goes on with the change.
scenes:
  default: {extends: island, top_down_camera: above, hint: Take every gem. Each one wakes a ghost.}

top_down_cameras:
  above: {pitch: 52, span: 15}

# The level's objects name "hero" and "gem" in their custom property "prefab".
prefabs:
  hero:
    transform: {}
    player: {}
    mover: {speed: 5, sprint_speed: 7.5,
            acceleration: 55, air_acceleration: 24, jump_speed: 8, gravity_scale: 2.2, air_jumps: 1, step_height: 0.35}
    steering: {}
    animator: {animation: hero}
    footing: {}
  gem:
    transform: {}
    appearance: {model: models/gem.glb, spin: 90, bob: 0.12, effect: glimmer}
    gem: {points: 100}
  ghost:
    transform: {}
    appearance: {model: models/ghost.glb, scale: 2.4, bob: 0.12, glow: 0.2}
    nav_agent: {speed: 2.6, radius: 0.5}
    ghost: {slumber: 1.5}

flourishes:
  caught: {effect: dust, cue: caught, shake: 0.7}
cues:
  caught: {sound: sounds/caught.ogg, gain: 0.7, near: 12}
