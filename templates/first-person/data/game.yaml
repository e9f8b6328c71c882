# Save this file while the game runs, and it goes on with the change.
scenes:
  default: {extends: island, camera: eyes, hint: Shoot every gem. Click to fire.}

camera_rigs:
  eyes: {distance: 0, height: 1.65, field_of_view: 64, lag: 0, rest_pitch: 0, min_pitch: -85, max_pitch: 85}

actions:
  fire: {label: Fire, bindings: [mouse_left, f, pad_right_trigger]}

curves:
  stride: {keys: [[0, 0], [0.25, 1], [0.75, -1], [1, 0]], loops: true, events: [{at: 0.25}, {at: 0.75}]}

# The level's objects name these in their custom property "prefab".
prefabs:
  hero:
    transform: {}
    player: {}
    mover: {speed: 4.5, acceleration: 55, jump_speed: 8, gravity_scale: 2.2, step_height: 0.35}
    first_person: {bob: stride, stride: 3.2, run_speed: 7, eye_height: 1.65}
  gem:
    transform: {}
    appearance: {model: models/gem.glb, spin: 90, bob: 0.12, effect: glimmer}
    body: {motion: static, layer: prop, ignores: player, shape: {kind: sphere, radius: 0.5}}
    gem: {points: 100}

flourishes:
  shot: {cue: shot, shake: 0.25}
  miss: {effect: chips}
effects:
  chips:
    emitters: {shape: spark, burst: 12, life: 0.35, speed: 4, spread: 80, gravity: 9, size: 0.15, color: "#ffe080", glow: 1}
cues:
  shot: {sound: sounds/shot.ogg, gain: 0.5}
