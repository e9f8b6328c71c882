# How a run goes. New Game picks the difficulty; any value can be changed with --set.
difficulty: normal
handicaps: [{health: 2, crowd: 0.7}, {health: 1, crowd: 1}, {health: 0.8, crowd: 1.35}]
rooms_to_win: 25
room_points: 25
crate_points: 1
chain_step: 10
most_multiplier: 5
chain_seconds: 3

hero: hero
mercy: 0.4
shot_height: 0.8
arms:
  - {weapon: pistol}
  - {weapon: automatic, item: automatic}
  - {weapon: shotgun, item: shotgun}
  - {weapon: rifle, item: rifle}
  - {weapon: launcher, item: launcher}
  - {weapon: dynamite, item: dynamite}
upgrades:
  - {item: plating, health: 20}
  - {item: trigger, fire_rate: 0.2}
  - {item: boots, speed: 0.6}
  - {item: coil, dash_blast: shock, dash_saving: 0.15}
  - {item: overload, burst: overload, burst_chance: 0.09}
  - {item: drone, companion: drone}

first_layout: airlock
seal: seal
side_door_chance: 0.6
furnishings:
  - {marker: crate, loot: crates, holds: supplies}
  - {marker: barrel, loot: barrels}
  - {marker: junk, loot: junk}
room_kinds:
  - {weight: 40}
  - {weight: 14, prizes: upgrades}
  - {weight: 13, sign: blackout, nearest: 3, prizes: upgrades}
  - {weight: 11, sign: fuel_store, nearest: 2, prizes: upgrades, furnishings: {marker: junk, loot: fuel}}
  - {weight: 12, sign: nest, nearest: 2, prizes: upgrades, guards: {foe: mite, count: 25}}
  - {weight: 10, sign: guard_post, nearest: 4, prizes: upgrades, guards: {foe: brute}}
spare_prize: medkit

loot:
  upgrades:
    chances:
      - {prefab: found_plating}
      - {prefab: found_trigger}
      - {prefab: found_boots, weight: 0.7}
      - {prefab: found_coil}
      - {prefab: found_overload}
      - {prefab: found_drone, weight: 1.5}
  fuel: {chances: [{prefab: barrel}]}
  crates: {chances: [{prefab: crate, weight: 45}, {weight: 55}]}
  barrels: {chances: [{prefab: barrel, weight: 7}, {weight: 3}]}
  junk: {chances: [{prefab: tyre}, {prefab: can}, {prefab: cone}]}
  supplies:
    chances:
      - {weight: 18}
      - {prefab: bullets, weight: 18}
      - {prefab: shells, weight: 14}
      - {prefab: rounds, weight: 9}
      - {prefab: rockets, weight: 5}
      - {prefab: dynamite, weight: 7}
      - {prefab: medkit, weight: 12}
  pockets:
    chances:
      - {weight: 88}
      - {prefab: bullets, weight: 6}
      - {prefab: shells, weight: 4}
      - {prefab: rounds, weight: 2}
      - {prefab: medkit, weight: 2}
  cargo: {chances: [{prefab: rockets}, {prefab: dynamite}, {prefab: medkit}]}
