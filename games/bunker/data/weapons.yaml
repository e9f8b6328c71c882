weapons:
  pistol:
    harm: {damage: 10, knock_back: 0.2, impulse: 6}
    rate: 5
    automatic: true
    spread: 1.2
    spread_height: 0
    range: 22
    ignores: [barrier, debris]
    projectile: {speed: 42}
  automatic:
    harm: {damage: 10, knock_back: 0.12, impulse: 6}
    rate: 13
    automatic: true
    spread: 5
    spread_height: 0
    range: 22
    recoil: 0.015
    ammo: bullets
    ignores: [barrier, debris]
    projectile: {speed: 48}
  shotgun:
    harm: {damage: 10, knock_back: 0.3, impulse: 8}
    rate: 1.6
    automatic: true
    pellets: 9
    pierce: 1
    spread: 15
    spread_height: 0
    range: 10
    recoil: 0.35
    ammo: shells
    ignores: [barrier, debris]
    projectile: {speed: 38}
  rifle:
    harm: {damage: 70, knock_back: 0.9, impulse: 60}
    rate: 1.5
    automatic: true
    pierce: 8
    range: 30
    recoil: 0.25
    ammo: rounds
    ignores: [barrier, debris]
  launcher:
    harm: {damage: 30}
    blast: rocket
    rate: 1
    range: 26
    recoil: 0.5
    ammo: rockets
    ignores: [barrier, debris]
    projectile: {speed: 20}
  dynamite:
    harm: {damage: 0}
    blast: dynamite
    rate: 1.2
    range: 60
    ammo: dynamite
    ignores: [barrier, debris, enemy]
    projectile: {speed: 11, gravity: 22, lobbed: true, on_contact: bounces, bounce: 0.25, grip: 0.75, lifetime: 1.3}
  drone_gun:
    harm: {damage: 10, knock_back: 0.1}
    rate: 1.5
    automatic: true
    range: 12
    ignores: [barrier, debris, prop]
    projectile: {speed: 36}

  pipe_rifle:
    harm: {damage: 10, knock_back: 0.3}
    rate: 6
    spread: 5
    spread_height: 0
    range: 24
    ignores: [barrier, debris]
    projectile: {speed: 11}
  bomb:
    harm: {damage: 0}
    blast: bomb
    range: 60
    ignores: [barrier, debris, player]
    projectile: {speed: 8, gravity: 14, lobbed: true, on_contact: bounces, bounce: 0.2, grip: 0.85, lifetime: 1.9}
  queen_cannon: {extends: pipe_rifle, harm: {damage: 8}, rate: 17, spread: 0, projectile: {speed: 7.5}}
  queen_mortar: {extends: bomb, rate: 3, spread: 30, spread_height: 0}

blasts:
  shock: {radius: 2.6, harm: {damage: 30, knock_back: 1.6}, edge_share: 0.5, own_share: 0}
  overload: {radius: 1.3, harm: {damage: 14, knock_back: 0.5}, edge_share: 0.75, own_share: 0}
  stamp: {radius: 3.2, harm: {damage: 30, knock_back: 3.5, impulse: 360}, edge_share: 0.6}
  rocket: {radius: 3.6, harm: {damage: 110, knock_back: 2, impulse: 260}, edge_share: 0.25, own_share: 0.2}
  dynamite: {radius: 5, harm: {damage: 130, knock_back: 2.5, impulse: 340}, edge_share: 0.2, own_share: 0.2}
  barrel: {radius: 4, harm: {damage: 60, knock_back: 2.5, impulse: 320}, edge_share: 0.2}
  bomb: {radius: 2.4, harm: {damage: 24, knock_back: 1.5, impulse: 180}, edge_share: 0.5}
  bite: {radius: 0.45, harm: {damage: 5, knock_back: 0.1}, edge_share: 1}
  swipe: {radius: 0.85, harm: {damage: 14, knock_back: 0.9, impulse: 30}, edge_share: 1}
  slam: {radius: 2.3, harm: {damage: 30, knock_back: 3, impulse: 300}, edge_share: 0.7}

items:
  bullets: {title: Bullets, kind: ammunition, most: 240}
  shells: {title: Shells, kind: ammunition, most: 28}
  rounds: {title: Rifle rounds, kind: ammunition, most: 16}
  rockets: {title: Rockets, kind: ammunition, most: 8}
  dynamite: {title: Dynamite, kind: ammunition, most: 8}
  medkit: {title: Medkit, kind: consumable, healing: 30}
  automatic: {title: Automatic, kind: key, most: 1}
  shotgun: {title: Shotgun, kind: key, most: 1}
  rifle: {title: Rifle, kind: key, most: 1}
  launcher: {title: Launcher, kind: key, most: 1}
  plating: {title: Plating, kind: key, most: 3}
  trigger: {title: Hair trigger, kind: key, most: 3}
  boots: {title: Spring boots, kind: key, most: 3}
  coil: {title: Shock coil, kind: key, most: 3}
  overload: {title: Overload, kind: key, most: 3}
  drone: {title: Drone, kind: key, most: 3}
