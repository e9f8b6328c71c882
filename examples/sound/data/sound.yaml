scenes:
  default: {extends: island, camera: behind}
cues:
  bell: {sound: sounds/pickup.ogg, pitch_spread: 0.15, near: 3, far: 30}
