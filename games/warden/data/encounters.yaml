# In the order of the level's areas. Each of the first four in the keep brings one new role.
areas:
  - title: The Yard
    points: 50
    foes: {foe: recruit, post: a}
  - title: The Outer Court
    points: 200
    foes:
      - {foe: sentry, post: a}
      - {foe: sentry, post: d}
      - {foe: swordsman, post: f}
      - {foe: swordsman, post: g, wave: 1}
      - {foe: sentry, post: h, wave: 1}
  - title: The Market
    points: 300
    next_wave_at: 1
    foes:
      - {foe: overwatch, post: high}
      - {foe: sentry, post: b}
      - {foe: swordsman, post: d}
      - {foe: sentry, post: e}
      - {foe: sentry, post: g}
      - {foe: swordsman, post: h, wave: 1}
      - {foe: swordsman, post: g, wave: 1}
      - {foe: sentry, post: e, wave: 1}
  - title: The Cloister
    points: 400
    next_wave_at: 1
    foes:
      - {foe: swordsman, post: a}
      - {foe: sentry, post: b}
      - {foe: medic, post: d}
      - {foe: swordsman, post: c}
      - {foe: sentry, post: h}
      - {foe: champion, post: f, wave: 1}
      - {foe: medic, post: h, wave: 1}
      - {foe: sentry, post: e, wave: 1}
  - title: The Rampart
    points: 500
    next_wave_at: 1
    foes:
      - {foe: sentry, post: b}
      - {foe: swordsman, post: c}
      - {foe: heavy, post: e}
      - {foe: medic, post: f}
      - {foe: overwatch, post: high}
      - {foe: sentry, post: g}
      - {foe: heavy, post: h, wave: 1}
      - {foe: swordsman, post: g, wave: 1}
  - title: The Great Hall
    points: 700
    next_wave_at: 1
    foes:
      - {foe: swordsman, post: a}
      - {foe: swordsman, post: b}
      - {foe: sentry, post: c}
      - {foe: heavy, post: d}
      - {foe: overwatch, post: high}
      - {foe: medic, post: g}
      - {foe: ironclad, post: h, wave: 1}
      - {foe: sentry, post: f, wave: 1}
      - {foe: sentry, post: e, wave: 1}
      - {foe: medic, post: g, wave: 1}
      - {foe: champion, post: f, wave: 2}
      - {foe: champion, post: g, wave: 2}
  - title: The Throne Court
    points: 1000
    next_wave_at: -1
    foes:
      - {foe: boss, post: boss}
      - {foe: sentry, post: a, wave: 1}
      - {foe: sentry, post: b, wave: 1}
      - {foe: swordsman, post: c, wave: 2}
      - {foe: sentry, post: d, wave: 2}
