# Save this file while the game runs, and it goes on with the change.
scenes:
  default: {extends: island, camera: behind, hint: Find every gem.}

camera_rigs:
  behind: {height: 1.6, distance: 5, field_of_view: 55, rest_pitch: 12, clearance: 0.3}

# The level's objects name these in their custom property "prefab".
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
