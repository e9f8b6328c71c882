# The hero's shots are thin and warm or white. The enemy's are fat, round and pink.
weapon_looks:
  pistol: {firing: fire_pistol, ejecting: casing, impact: hit_wall, muzzle: [0, 0.25, 0.2],
           core: "#ffffff", halo: "#ffd060", width: 0.2, length: 1}
  automatic: {extends: pistol, firing: fire_automatic, muzzle: [0, 0.25, 0.45], halo: "#e0f060", width: 0.17,
              length: 1.6}
  shotgun: {extends: pistol, firing: fire_shotgun, ejecting: shell, muzzle: [0, 0.25, 0.55], halo: "#ff9838",
            width: 0.19, length: 0.6}
  rifle: {firing: fire_rifle, ejecting: casing, impact: rifle_hit, muzzle: [0, 0.2, 0.9],
          core: "#ffffff", halo: "#50c8ff", width: 0.34, tracer_time: 0.35, trail: vapour}
  launcher: {firing: fire_launcher, muzzle: [0, 0.25, 0.6], shot: models/rocket.glb, shot_size: 1.3, trail: exhaust,
             light: {color: "#ff9a40", intensity: 5, range: 4.5, flicker: 0.3}}
  dynamite: {firing: throw, bounce: bounce, shot: models/dynamite.glb, shot_size: 1.6, tumble: 700, trail: fuse,
             loop: fuse,
             light: {color: "#ffb060", intensity: 2, range: 3, flicker: 0.5}, warning: "#ffc04060"}
  pipe_rifle: {firing: fire_enemy, impact: enemy_hit, muzzle: [0, 0.1, 0.3], core: "#ffffff", halo: "#ff2f9a",
               width: 0.66,
               trail: embers}
  bomb: {extends: dynamite, shot: models/bomb.glb, shot_size: 1.3, tumble: 400, warning: "#ff4050"}
  queen_cannon: {extends: pipe_rifle, muzzle: [0, 0, 0.2]}
  queen_mortar: {extends: bomb}
  drone_gun: {firing: fire_drone, impact: hit_wall, core: "#ffffff", halo: "#50d8ff", width: 0.16, length: 0.9}

blast_looks:
  shock: {flourish: shock}
  overload: {flourish: overload}
  stamp: {flourish: slam, decal: dent}
  rocket: {flourish: explosion, decal: scorch}
  dynamite: {extends: rocket, flourish: big_explosion}
  barrel: {extends: rocket}
  bomb: {extends: rocket, flourish: small_explosion}
  bite: {flourish: bite}
  swipe: {flourish: swipe}
  slam: {flourish: slam, decal: dent}

# Sizes are in radii of the blast.
decals:
  scorch: {size: 1, life: 14, color: "#1c1714a0", ember_life: 1.6}
  dent: {size: 1, life: 8, color: "#1c171470"}
