scenes:
  default: {extends: island, eye: [-8, 5, 12], target: [0, 2, 0], orbit: 0}
prefabs:
  crate:
    transform: {}
    appearance: {model: models/crate.glb}
    body: {motion: dynamic, layer: prop, mass: 10, shape: {kind: box, size: [1, 1, 1]}}
  boulder:
    transform: {scale: [2.5, 2.5, 2.5]}
    appearance: {model: models/gem.glb}
    body: {motion: dynamic, layer: prop, mass: 150, shape: {kind: hull, model: models/gem.glb}}
