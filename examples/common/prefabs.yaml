# What the island's objects name, and a camera to follow the hero with.
prefabs:
  hero:
    transform: {}
    player: {}
    mover: {acceleration: 55, jump_speed: 8, gravity_scale: 2.2, step_height: 0.35}
    steering: {}
    animator: {animation: hero}
  gem:
    transform: {}
    appearance: {model: models/gem.glb, spin: 90, bob: 0.12}

camera_rigs:
  behind: {height: 1.6, distance: 6, field_of_view: 55}
