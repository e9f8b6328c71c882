# How a run goes. New Game picks the difficulty; any value can be changed with --set.
difficulty: normal
handicaps: [{health: 1.6, crowd: 0.7}, {health: 1, crowd: 1}, {health: 0.8, crowd: 1.35}]
rooms_to_win: 25
room_points: 25
crate_points: 1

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

first_layout: airlock
seal: seal
side_door_chance: 0.6
furnishings:
  - {marker: crate, loot: crates, holds: supplies}
  - {marker: barrel, loot: barrels}
  - {marker: junk, loot: junk}

loot:
  crates: {chances: [{prefab: crate, weight: 6}, {weight: 4}]}
  barrels: {chances: [{prefab: barrel, weight: 7}, {weight: 3}]}
  junk: {chances: [{prefab: tyre}, {prefab: can}, {prefab: cone}]}
  supplies:
    chances:
      - {weight: 30}
      - {prefab: bullets, weight: 18}
      - {prefab: shells, weight: 14}
      - {prefab: rounds, weight: 9}
      - {prefab: rockets, weight: 5}
      - {prefab: dynamite, weight: 7}
      - {prefab: medkit, weight: 12}
  pockets:
    chances:
      - {weight: 86}
      - {prefab: bullets, weight: 6}
      - {prefab: shells, weight: 4}
      - {prefab: rounds, weight: 2}
      - {prefab: medkit, weight: 2}
  cargo: {chances: [{prefab: rockets}, {prefab: dynamite}, {prefab: medkit}]}
