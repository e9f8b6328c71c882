looks:
  hero: {}
  sentry: {}
  overwatch: {}
  medic: {}
  heavy: {}
  swordsman: {}
  boss: {}
  dummy: {}
  target: {model: keep/target.glb}
  gate: {model: keep/portcullis.glb}
  lever: {model: keep/lever.glb}
  door: {model: keep/door.glb}
  chest: {model: keep/chest.glb}
  checkpoint: {model: keep/shrine.glb}
  spikes: {model: keep/spikes.glb}
  fire: {}
  potion: {model: models/potion.glb}
  ammo_pouch: {model: models/ammo_pouch.glb}
