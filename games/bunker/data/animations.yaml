animations:
  hero:
    model: models/hero.glb
    states:
      - {name: idle, clip: idle}
      - {name: walk, clip: walk, fade: 0.1}
      - {name: dash, clip: dash, loop: false, fade: 0.05}
      - {name: fall, clip: fall, loop: false}
      - {name: cheer, clip: cheer}
  mite:
    model: models/mite.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08, rate: 1.4}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
  scrapper:
    model: models/scrapper.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08, rate: 1.1}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
  gunner:
    model: models/gunner.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
  lobber:
    model: models/lobber.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
  brute:
    model: models/brute.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08, rate: 0.7}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
  queen:
    model: models/queen.glb
    states:
      - {name: rise, clip: rise, loop: false, fade: 0}
      - {name: walk, clip: walk}
      - {name: windup, clip: windup, loop: false, fade: 0.08}
      - {name: strike, clip: strike, loop: false, fade: 0.03, then: idle}
      - {name: brace, clip: brace, loop: false}
      - {name: fire, clip: fire, fade: 0.05}
      - {name: swell, clip: swell, loop: false}
      - {name: heave, clip: heave}
      - {name: fall, clip: fall, loop: false, fade: 0.05}
      - {name: idle, clip: idle}
