# Which clips of a model play when. `tine view assets/models/hero.glb` shows them all.
animations:
  hero:
    model: models/hero.glb
    root: root
    parameters: [{name: speed, ease: 0.12}, {name: rise}, {name: grounded, initial: 1}]
    states:
      - name: move
        by: speed
        follow: speed
        fade: 0.2
        blend: [{clip: idle, at: 0}, {clip: walk, at: 1.8}, {clip: run, at: 5}, {clip: sprint, at: 7.5}]
        events: [{name: step, time: 0.02}, {name: step, time: 0.52}]
      - {name: jump, clip: jump, loop: false, then: fall, fade: 0.05, plant_feet: false}
      - {name: double_jump, clip: double_jump, loop: false, then: fall, fade: 0.05, plant_feet: false}
      - {name: fall, clip: fall, fade: 0.2, plant_feet: false}
      - {name: land, clip: land, loop: false, then: move, fade: 0.05}
    feet:
      pelvis: hips
      legs: [{upper: thigh_l, middle: shin_l, end: foot_l}, {upper: thigh_r, middle: shin_r, end: foot_r}]
