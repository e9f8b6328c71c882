scenes:
  default: {prefabs: statue, eye: [0, 1.4, 3.4], orbit: 20}
prefabs:
  statue: {transform: {}, appearance: {model: models/hero.glb}}
