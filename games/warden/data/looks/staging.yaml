stagings:
  default:
    orbit: orbit
    sprint: sprint
    shoulder: shoulder
    lock_on: lock_on
    boss_lock_on: boss_lock_on
    ending: ending
    hours:
      - {light: morning, air: petals}
      - {light: noon, air: leaves}
      - {light: afternoon, air: leaves}
      - {light: evening, air: leaves}
      - {light: sunset, air: leaves, glow: 0.14}
      - {light: twilight, air: embers, glow: 0.18}
      - {light: night, air: wisps, glow: 0.17}
    wrath: {light: wrath, air: storm, glow: 0.17}
    dawn: {light: dawn, air: petals}
    title:
      area: 6
      hour: {light: night, air: wisps}
      eye: [-9.2, 10.7, -14.6]
      target: [3, 12.2, -21.2]
      drift: [0.1, 0.05, 0.3]
      field_of_view: 42
      actors:
        - animation: hero
          position: [-5.1, 9.8, -16.9]
          yaw: 66
          holds:
            items:
              - {socket: hand_r, model: models/sword_sun.glb}
              - {socket: hand_l, model: models/shield_crest.glb}
        - {animation: boss, position: [-0.6, 9.8, -16.1], yaw: -108}
        - {animation: swordsman, position: [1.5, 9.8, -22.6], yaw: -55}
        - {animation: medic, position: [3.8, 9.8, -14.4], yaw: -100}
    moments:
      {step: step_stone, grass_step: step_grass, jumped: jump, jumped_again: double_jump, landed: land, rolled: roll,
       drew: draw_sword, holstered: holster, aimed: aim, dry: dry_fire, winded: out_of_breath, wounded: hurt,
       shot: hit_armour, blocked: block, parried: parry, guard_broke: guard_break, locked: lock_on, unlocked: lock_off,
       drank: potion, equipped: equip, refused: refuse, found: pickup, bag_opened: bag_open,
       bag_closed: bag_close, alerted: enemy_alert, rose: rises, learnt: learnt, cleared: cleared,
       knocked_out: knocked_out, returned: returned, won: victory, lost: defeat, smashed: smash}
    icons:
      life: icons/signs/life.png
      way: icons/signs/way.png
      foe: icons/signs/foe.png
      warning: icons/signs/warning.png
      done: icons/signs/done.png
      crown: icons/signs/crown.png
    emblems: [shield_wood, shield_crest, hat_helm]
    first_potion: potion
    title_music: music_title
    yard_music: music_yard
    keep_music: music_keep
    fight_music: music_fight
    boss_music: music_boss
    ambience: ambience
    fire: fire
    beam: heal_beam
    flame: flame
    dust: dust
    healing: healing
    dizziness: dizziness
    lawns: [zone_0, zone_1, zone_2, zone_4, zone_10, zone_12, zone_18, zone_22, zone_29, zone_30, zone_41, zone_53]

themes:
  default:
    heading_font: fonts/Caladea-Bold.ttf
    text: "#fbf0d4"
    text_dim: "#a8c8c0"
    text_on_accent: "#33241a"
    panel: "#124850"
    trim: "#d8ae58"
    button: "#1e6a70"
    well: "#0a2a32"
    shade: "#06161c"
    accent: "#ffcc5c"
    good: "#84e8b0"
    bad: "#ff8a78"
    panel_radius: 10
    button_radius: 7
