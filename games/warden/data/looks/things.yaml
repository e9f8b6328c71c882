looks:
  hero:
    blade: {node: hand_r, root: 0.15, tip: 1.05, color: "#a8fff0e8", life: 0.24}
    beats:
      - {event: swing, state: spin, flourish: spin}
      - {event: swing, state: attack_3, flourish: swing_heavy}
      - {event: swing, flourish: swing}
  sentry:
    blurb: Takes aim along a dashed line, then fires twice. Step aside, or block.
    portrait: icons/sentry.png
    height: 2.15
    color: "#ffa820"
    struck: blade_hit
    goes: enemy_down
  swordsman:
    extends: sentry
    blurb: Strikes once, then backs off behind his shield. Every fifth attack is a run of three.
    portrait: icons/swordsman.png
    color: "#ff5040"
    blade: {node: hand_r, root: 0.15, tip: 1.05, color: "#ff6050d0"}
    beats: {event: swing, flourish: swing}
  overwatch:
    extends: sentry
    blurb: While it sees you, so do all its allies. Break its line of sight, or shoot it down first.
    portrait: icons/overwatch.png
    height: 2.5
    color: "#70dcff"
  medic:
    extends: sentry
    blurb: Heals the weakest of its allies along a twisting beam. Follow the beam to its source.
    portrait: icons/medic.png
    height: 2.3
    color: "#50ff70"
  heavy:
    extends: sentry
    blurb: Sweeps the court with fire. Every eighth attack its gun jams, and that is your moment.
    portrait: icons/heavy.png
    height: 2.55
    color: "#ff7a20"
    beats: [{event: step, flourish: tread}, {event: thump, flourish: thump, offset: [0, 1.2, 0.8]}]
  champion: {extends: swordsman, blurb: "", tint: "#ffd060", size: 1.14, height: 2.45, color: "#ffc030"}
  ironclad: {extends: heavy, blurb: "", tint: "#90a0ff", size: 1.14, height: 2.9}
  boss:
    extends: sentry
    blurb: Slow and mighty, and he calls for help as he weakens. Strike while he catches his breath.
    portrait: icons/boss.png
    height: 4
    flash: 0.2
    color: "#b060ff"
    goes: boss_down
    aura: kings_aura
    cries: [Who wakes the king?, "Guards, to me!", The night is mine!]
    blade: {node: hand_r, root: 0.4, tip: 2.7, color: "#b060ffe0", life: 0.3}
    beats:
      - {event: step, flourish: kings_tread}
      - {event: swing, flourish: swing_heavy}
      - {event: impact, state: slam, flourish: boss_slam, offset: [0, 0, 3]}
      - {event: impact, flourish: boss_slam}
      - {event: cast, flourish: cast, offset: [0, 2, 1]}
  dummy: {struck: straw_hit}

  target: {model: keep/target.glb, struck: straw_hit}
  gate: {model: keep/portcullis.glb, switched: gate, motion: {shift: [0, 3.9, 0], seconds: 1.1}}
  lever: {model: keep/lever.glb, switched: lever, motion: {node: handle, turn: [55, 0, 0], seconds: 0.4}}
  door: {model: keep/door.glb, switched: door, motion: {node: leaf, turn: [0, -95, 0], seconds: 0.8}}
  chest: {model: keep/chest.glb, switched: chest, height: 0.7, aura: twinkle, motion: {node: lid, turn: [-105, 0, 0]}}
  checkpoint:
    model: keep/shrine.glb
    switched: checkpoint
    height: 1.2
    aura: flame
    light: {color: "#ffb050", intensity: 5, range: 7, flicker: 0.2}
    motion: {node: flame, appears: true}
  spikes: {model: keep/spikes.glb, switched: spikes, motion: {node: spikes, shift: [0, 0.42, 0]}}
  fire: {height: 0.4, aura: bonfire}
  urn: {model: keep/urn.glb}
  potion: {model: models/potion.glb, color: "#ff8098", height: 0.4, aura: twinkle}
  ammo_pouch: {extends: potion, model: models/ammo_pouch.glb, color: "#ffd070"}
  coins: {extends: ammo_pouch, model: models/coins.glb}

# The hero's shots are thin and pale. The enemy's are fat and round, and slow enough to step away from.
weapon_looks:
  pistol: {firing: fire_pistol, impact: hit_wall, halo: "#ffd070", width: 0.05, tracer_time: 0.14}
  repeater: {extends: pistol, firing: fire_repeater, width: 0.04, tracer_time: 0.09}
  blunderbuss: {extends: pistol, firing: fire_blunderbuss, halo: "#ffa040", width: 0.03}
  crossbow: {firing: fire_crossbow, impact: bolt_stick, shot: models/bolt.glb, shot_size: 1.5}
  mortar: {firing: fire_mortar, shot: models/grenade.glb, shot_size: 1.5, tumble: 500, trail: fuse}
  musket: {firing: fire_musket, impact: shot_spent, core: "#fff0d0", halo: "#ff4020", width: 0.36, trail: cinders}
  long_rifle: {extends: musket, halo: "#20a8ff", width: 0.3, length: 0.9, trail: none}
  dart: {extends: long_rifle, halo: "#20e050", width: 0.26, length: 0.4}
  cannonade: {extends: musket, firing: fire_heavy, halo: "#ff6408", width: 0.42}
  hex: {extends: musket, halo: "#9c30ff", core: "#f4e0ff", width: 0.7, trail: none}

blast_looks:
  grenade: {flourish: explosion, decal: scorch}

decals:
  scorch: {size: 0.8, life: 25, ember_life: 1.6}
