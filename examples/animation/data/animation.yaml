scenes:
  default: {prefabs: runner, eye: [2.8, 1.4, 2.4]}
prefabs:
  runner: {transform: {}, animator: {animation: hero}}
