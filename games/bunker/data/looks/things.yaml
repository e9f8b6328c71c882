# A weapon, an item and a brain each have the look of their name.
looks:
  hero: {model: models/hero.glb, size: 1.05, dust: dust}

  mite: {title: Mite, blurb: "A clockwork biter. One shot stops it, but it never comes alone.", model: models/mite.glb,
         tip: "Keep moving, and dash out of a crowd.",
         size: 1.15, swarms: true, dust: mite_dust, struck: hit_mite, appears: mite_rises, goes: mite_down, scraps: 1}
  scrapper: {title: Scrapper, blurb: "Runs you down, raises its wrench and lunges. Step aside.",
             tip: "Sidestep as its wrench goes up.", model: models/scrapper.glb,
             dust: dust, struck: hit_body, appears: rises, winds_up: windup, goes: scavenger_down, scraps: 3}
  gunner: {extends: scrapper, title: Gunner, blurb: "Takes aim along a dashed line, then fires three slow shots.",
           tip: "Step off its line, or dash through the shots.", model: models/gunner.glb, winds_up: windup_gun}
  lobber: {extends: scrapper, title: Lobber, blurb: "Throws bombs over cover. A ring shows where each will go off.",
           tip: "Cover is no help against bombs: leave the ring.", model: models/lobber.glb}
  brute: {extends: scrapper, title: Brute, blurb: "Slow, armoured, and slams all that is near. Save a rocket for it.",
          tip: "It is slow. Back away, and lead it past a barrel.",
          model: models/brute.glb, health_bar: true, dust: heavy_dust, struck: hit_metal, appears: brute_rises,
          winds_up: windup_brute, goes: brute_down, scraps: 12}
  queen: {title: Mite Queen, blurb: "Sprays, bombs, stamps, and hatches mites. Dash through her shots.",
          tip: "Furniture stops her shots, and a dash goes through them.",
          model: models/queen.glb, icon: icons/crown.png, boss: true, dust: heavy_dust, struck: hit_metal,
          appears: queen_rises, winds_up: windup_brute, goes: queen_down, scraps: 16}
  empress: {extends: queen, title: Mite Empress, size: 1.2, tint: "#ffd8ff"}

  seal: {model: rooms/seal.glb}
  crate: {model: models/crate_1.glb, damaged: [models/crate_2.glb, models/crate_3.glb], struck: crate_hit,
          knocked: knock}
  barrel: {model: models/barrel.glb, struck: hit_metal, knocked: knock}
  tyre: {model: models/tyre.glb, knocked: bounce}
  can: {model: models/can.glb, knocked: knock}
  cone: {model: models/cone.glb, knocked: bounce}
  plank: {model: models/plank.glb}

  bullets: {model: models/bullets.glb, size: 1.15, color: "#c8f070", use: pickup_ammo}
  shells: {extends: bullets, model: models/shells.glb, color: "#ffa060"}
  rounds: {extends: bullets, model: models/rounds.glb, color: "#80d8ff"}
  rockets: {extends: bullets, model: models/rockets.glb, color: "#ffe070"}
  medkit: {extends: bullets, title: Medkit, icon: icons/health.png,
           model: models/medkit.glb, color: "#80ffc0", use: pickup_health}

  pistol: {title: Pistol, blurb: "Steady, and never runs dry.", model: models/pistol.glb, size: 1.6, color: "#ffe9a0",
           use: pickup_weapon, kick: 0.14, beacon: true}
  automatic: {extends: pistol, title: Automatic, blurb: "A stream of bullets. It eats them fast.",
              model: models/automatic.glb, kick: 0.09}
  shotgun: {extends: pistol, title: Shotgun, blurb: "A wide fan of pellets, for close work.", model: models/shotgun.glb,
            kick: 0.38}
  rifle: {extends: pistol, title: Rifle, blurb: "One round goes through a whole line.", model: models/rifle.glb,
          size: 1.35, kick: 0.3}
  launcher: {extends: pistol, title: Launcher, blurb: "Rockets burst on contact. Keep your distance.",
             model: models/launcher.glb, size: 1.4, kick: 0.45}
  dynamite: {extends: pistol, title: Dynamite, blurb: "Thrown over cover, to where you aim.",
             model: models/dynamite.glb,
             color: "#ffa080", use: pickup_ammo, kick: 0.5, beacon: false}

  plating: {title: Plating, blurb: "20 more health, for good.", model: models/plating.glb, icon: icons/shield.png,
            size: 1.5, color: "#90e8ff", use: upgraded, beacon: true}
  trigger: {extends: plating, title: Hair trigger, blurb: "Every weapon fires a fifth faster.",
            model: models/trigger.glb, icon: icons/rapid.png}
  boots: {extends: plating, title: Spring boots, blurb: "You run a tenth faster.", model: models/boots.glb,
          icon: icons/boot.png}
  coil: {extends: plating, title: Shock coil, blurb: "A dash ends in a shock, and is ready sooner.",
         model: models/coil.glb, icon: icons/bolt.png}
  overload: {extends: plating, title: Overload, blurb: "Some enemies burst as they fall, and hit others.",
             model: models/overload.glb, icon: icons/burst.png}
  drone: {extends: plating, title: Drone, blurb: "It circles you, and shoots at whatever comes near.",
          model: models/drone.glb, icon: icons/drone.png, size: 0.95}
