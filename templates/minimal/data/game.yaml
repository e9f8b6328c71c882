# Save this file while the game runs, and it goes on with the change.
scenes:
  default: {extends: island, eye: [-6, 13, 27], target: [0, 0, 1], hint: Press Space to pop the gems.}

# The level's objects name these in their custom property "prefab".
prefabs:
  hero:
    transform: {}
    animator: {animation: hero}
  gem:
    transform: {}
    appearance: {model: models/gem.glb, scale: 1.8, offset: [0, 0.4, 0], spin: 90, bob: 0.12, effect: glimmer}
