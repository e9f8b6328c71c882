scenes:
  default: {extends: island, camera: behind}
prefabs:
  ghost:
    transform: {}
    appearance: {model: models/ghost.glb, scale: 2.4, bob: 0.1}
    nav_agent: {speed: 4, radius: 0.5, arrival_radius: 1.5}
