towers:
  ballista:
    look: ballista
    shot: bolt
    cost: 50
    damage: 14
    rate: 1.4
    range: 3
    critical_every: 4
    critical_factor: 2.5
  gale_mill:
    look: gale_mill
    shot: dart
    cost: 70
    damage: 8
    rate: 1.3
    range: 3.4
    targets: 3
    muzzle_height: 0.95
  furnace:
    look: furnace
    shot: fireball
    cost: 80
    damage: 13
    rate: 0.9
    range: 2.6
  tide_well:
    look: tide_well
    shot: glob
    cost: 60
    damage: 8
    rate: 0.8
    range: 2.6
  mortar:
    look: mortar
    shot: boulder
    cost: 100
    damage: 32
    rate: 0.4
    range: 4
    muzzle_height: 0.7
  lantern:
    look: lantern
    shot: spirit
    cost: 80
    damage: 34
    rate: 0.8
    range: 3.2
    sees_hidden: true
    muzzle_height: 0.95

shots:
  bolt: {element: normal, flight_ticks: 14, arc: 0.1}
  dart: {element: flying, flight_ticks: 22, arc: 0.35}
  fireball: {element: fire, flight_ticks: 26, arc: 0.45, splash_radius: 0.7, status: burn}
  glob: {element: water, flight_ticks: 30, arc: 0.9, splash_radius: 1, status: slow}
  boulder: {element: rock, flight_ticks: 50, arc: 2.2, splash_radius: 1.25}
  spirit: {element: ghost, arc: 0.6, status: curse}
