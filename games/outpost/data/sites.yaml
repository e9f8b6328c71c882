# What stands where. A site is at the first point of its feature in island.yaml.
places:
  camp: {title: Lander, symbol: triangle, known: true, radius: 40}
  station: {title: Kestrel Station, symbol: star, known: true, radius: 60, on_foot: true}
  low_relay: {title: Low Relay, symbol: plus, radius: 45, sight: 450}
  sea_relay: {extends: low_relay, title: Sea Relay}
  high_relay: {extends: low_relay, title: High Relay}
  canyon: {title: Canyon Mouth, symbol: dot, radius: 70, sight: 150}
  arch: {title: The Arch, symbol: ring, radius: 45, sight: 250}
  wreck: {title: The Wreck, symbol: cross, radius: 70, sight: 220}
  glade: {title: The Glade, symbol: dot, radius: 30, sight: 160}
  grotto: {title: The Grotto, symbol: diamond, radius: 24, sight: 45, on_foot: true}
  crater: {title: The Crater, symbol: ring, radius: 150, sight: 450}
  ribs: {title: The Ribs, symbol: cross, radius: 45, sight: 350}
  stones: {title: The Singing Stones, symbol: diamond, radius: 70, sight: 250}
  horn: {title: The Horn, symbol: triangle, radius: 50, sight: 500}
  stacks: {title: The Needles, symbol: dot, radius: 60, sight: 300}

sites:
  camp:
    feature: camp
    place: camp
    deposits: 7
    spread: 38
    fixtures:
      - {prefab: pad, yaw: -165}
      - {prefab: lander, at: [16, 0, -9], yaw: -40}
      - {prefab: workbench, at: [12, 0, 3], yaw: -50}
      - {prefab: crates, at: [15, 0, 5], yaw: 20}
      - {prefab: flag, at: [-11, 0, -6]}
      - {prefab: lamp_post, at: [-6, 0, 8]}
      - {prefab: solar, at: [-17, 0, 0], yaw: 30}
      - {prefab: barrel, at: [9, 0, 6]}
      - {prefab: palm, at: [-19, 0, -9], yaw: 70, scale: 1.5}
      - {prefab: palm, at: [-22, 0, -5], yaw: -60}
      - {prefab: palm, at: [25, 0, -20], yaw: 200, scale: 1.6}
      - {prefab: hoop, at: [-25, 22, -90], yaw: 17}
      - {prefab: hoop, at: [-50, 24, -175], yaw: 17}
  station:
    feature: station
    place: station
    place_at: [0, 0, 31]
    structure: station
    deposits: 8
    deposits_inside: 26
    spread: 70
    fixtures:
      - {prefab: pad, at: [0, 0, 48], yaw: 180}
      - {prefab: mast, at: [36, 0, 26], scale: 3}
      - {prefab: dome, at: [-42, 0, 20], yaw: 60, scale: 1.8}
      - {prefab: dome, at: [-42, 0, 0], yaw: 90, scale: 1.2}
      - {prefab: tank, at: [37, 0, 6], scale: 1.6}
      - {prefab: tank, at: [37, 0, -2], scale: 1.6}
      - {prefab: solar, at: [22, 0, 42], yaw: -40}
      - {prefab: solar, at: [26, 0, 46], yaw: -40}
      - {prefab: solar, at: [30, 0, 50], yaw: -40}
      - {prefab: crates, at: [-9, 0, 33], yaw: 10}
      - {prefab: barrel, at: [7, 0, 32]}
      - {prefab: flag, at: [-12, 0, 40]}
      - {prefab: dish, at: [-13, 7.5, -8], yaw: -130, scale: 1.5}
      - {prefab: dome, at: [13, 7.5, 12], scale: 2}
      - {prefab: tank, at: [20, 7.5, -18], scale: 1.3}
      - {prefab: walkway, at: [0, 0, 33]}
      - {prefab: walkway, at: [0, 0, 37]}
      - {prefab: walkway, at: [0, 0, 41]}
      - {prefab: lamp_post, at: [3.2, 0, 37]}
      - {prefab: lamp_post, at: [-3.2, 0, 37]}

  low_relay:
    feature: low_mesa
    place: low_relay
    deposits: 4
    fixtures: [{prefab: relay, at: [12, 0, -10]}, {prefab: pad, at: [-8, 0, 6]}, {prefab: small_nest},
               {prefab: crates, at: [2, 0, -14], yaw: 30}, {prefab: solar, at: [20, 0, 2], yaw: -60},
               {prefab: solar, at: [23, 0, 6], yaw: -60}, {prefab: lamp_post, at: [3, 0, 0]},
               {prefab: flag, at: [-4, 0, -12]}]
  sea_relay:
    feature: sea_mesa
    place: sea_relay
    deposits: 4
    fixtures: [{prefab: relay, at: [14, 0, -8]}, {prefab: pad, at: [-8, 0, 4]}, {prefab: small_nest},
               {prefab: crates, at: [4, 0, -13], yaw: 30}, {prefab: solar, at: [19, 0, 4], yaw: -60},
               {prefab: solar, at: [22, 0, 8], yaw: -60}, {prefab: lamp_post, at: [3, 0, 1]},
               {prefab: flag, at: [-3, 0, -12]}]
  high_relay:
    feature: high_mesa
    place: high_relay
    deposits: 4
    fixtures:
      - {prefab: relay, at: [-10, 0, -14]}
      - {prefab: pad, at: [4, 0, 8]}
      - {prefab: locker, at: [-18, 0, -4], yaw: 90}
      - {prefab: large_nest}
      - {prefab: dome, at: [12, 0, -17], yaw: -30}
      - {prefab: lamp_post, at: [-6, 0, -1]}
      - {prefab: solar, at: [-22, 0, 6], yaw: -60}

  canyon:
    feature: canyon
    place: canyon
    deposits: 44
    spread: 24
    fixtures:
      - {prefab: flag, at: [-22, 0, 70], scale: 2.2}
      - {prefab: flag, at: [18, 0, 4], scale: 2.2}
      - {prefab: debris_1, at: [-14, 0, -12], scale: 1.5}
      - {prefab: flag, at: [40, 0, -90], scale: 2.2}
      - {prefab: flag, at: [122, 0, -170], scale: 2.2}
      - {prefab: debris_2, at: [92, 0, -186], yaw: 70, scale: 1.5}
      - {prefab: flag, at: [82, 0, -272], scale: 2.2}
      - {prefab: flag, at: [-16, 0, -350], scale: 2.2}
      - {prefab: debris_1, at: [18, 0, -372], yaw: 200, scale: 2}
      - {prefab: flag, at: [18, 0, -450], scale: 2.2}
      - {prefab: flag, at: [100, 0, -580], scale: 2.2}
      - {prefab: debris_2, at: [122, 0, -640], yaw: 10, scale: 2}
      - {prefab: flag, at: [100, 0, -700], scale: 2.2}
      - {prefab: flag, at: [-6, 0, -790], scale: 2.2}
      - {prefab: debris_1, at: [-6, 0, -850], yaw: 100, scale: 2}
      - {prefab: flag, at: [-22, 0, -900], scale: 2.2}
      - {prefab: debris_2, at: [-66, 0, -990], yaw: 150, scale: 2}
      - {prefab: hoop, at: [12, 18, -40], yaw: -17}
      - {prefab: hoop, at: [65, 18, -125], yaw: -41}
      - {prefab: hoop, at: [102, 18, -215], yaw: 3}
      - {prefab: hoop, at: [52, 18, -305], yaw: 46}
      - {prefab: hoop, at: [40, 20, -485], yaw: -41}
      - {prefab: hoop, at: [95, 20, -575], yaw: -18}
      - {prefab: hoop, at: [100, 20, -655], yaw: 15}
      - {prefab: hoop, at: [50, 20, -735], yaw: 41}
      - {prefab: hoop, at: [-10, 20, -830], yaw: 21}
      - {prefab: hoop, at: [-50, 20, -940], yaw: 18}
  arch: {feature: narrows, place: arch, fixtures: [{prefab: arch, yaw: 8, scale: 1.45}, {prefab: hoop, at: [0, 18, 0]}]}
  wreck:
    feature: wreck
    place: wreck
    deposits: 6
    spread: 45
    fixtures:
      - {prefab: wreck, at: [-18, 0, -14], yaw: 200, scale: 1.6}
      - {prefab: recorder, at: [-6, 0, -4], yaw: 60}
      - {prefab: pad, at: [12, 0, 4], yaw: -90}
      - {prefab: debris_1, at: [-12, 0, 12]}
      - {prefab: debris_2, at: [-4, 0, 24], yaw: 40}
      - {prefab: flag, at: [-36, 0, 6], scale: 1.5}
      - {prefab: crates, at: [-8, 0, -19], yaw: 35}
      - {prefab: barrel, at: [-3, 0, -13]}
      - {prefab: boulder, at: [-27, 0, -28], yaw: 40, scale: 2.2}
      - {prefab: boulder, at: [-14, 0, -33], yaw: 160, scale: 1.4}
  glade: {feature: glade, place: glade, fixtures: [{prefab: pad}, {prefab: flag, at: [-13, 0, 4]}]}
  grotto:
    feature: grotto
    place: grotto
    place_at: [0, 0, 17]
    structure: grotto
    deposits: 4
    deposits_inside: 14
    spread: 40
    fixtures:
      - {prefab: crystal_spike, at: [6, 0, 18], scale: 1.2}
      - {prefab: crystal_spike, at: [-8, 0, 17], yaw: 80, scale: 2}
      - {prefab: boulder, at: [-23, 0, 2], scale: 2}
      - {prefab: boulder, at: [22, 0, -12], yaw: 120, scale: 2}
      - {prefab: boulder, at: [-8, 0, -22], yaw: 50, scale: 2.4}

  crater:
    feature: crater
    place: crater
    deposits: 14
    spread: 110
    fixtures:
      - {prefab: weather_engine, scale: 1.5}
      - {prefab: storm}
      - {prefab: shutdown, at: [0, 0, 17]}
      - {prefab: pad, at: [6, 0, 36], yaw: 180}
      - {prefab: sentinel, at: [52, 0, 44]}
      - {prefab: sentinel, at: [-50, 0, 48]}
      - {prefab: sentinel, at: [-46, 0, -52]}
      - {prefab: sentinel, at: [54, 0, -42]}
      - {prefab: vent, at: [34, 0, 4]}
      - {prefab: valve, at: [30, 0, 7], yaw: -50}
      - {prefab: vent, at: [-30, 0, 20]}
      - {prefab: valve, at: [-25, 0, 21], yaw: 80}
      - {prefab: vent, at: [-4, 0, -34]}
      - {prefab: valve, at: [-4, 0, -29]}
      - {prefab: vent, at: [80, 0, -10]}
      - {prefab: vent, at: [-70, 0, -12]}
      - {prefab: vent, at: [10, 0, -78]}

  ribs: {feature: ribs, place: ribs, deposits: 10, spread: 22,
         fixtures: [{prefab: ribs, yaw: -70, scale: 2.4}, {prefab: hoop, at: [0, 16, 0], yaw: -70}]}
  stones:
    feature: stones
    place: stones
    deposits: 5
    spread: 70
    fixtures:
      - {prefab: altar}
      - {prefab: song_lines}
      - {prefab: stone_1, at: [4, 0, 30]}
      - {prefab: stone_2, at: [-28, 0, 12], yaw: -67}
      - {prefab: stone_3, at: [28, 0, 8], yaw: 74}
      - {prefab: stone_4, at: [16, 0, -26], yaw: 148}
      - {prefab: stone_5, at: [-18, 0, -20], yaw: -138}
      - {prefab: pad, at: [-22, 0, 40], yaw: 140}

  horn: {feature: horn, place: horn, deposits: 6, spread: 120, fixtures: [{prefab: hoop, at: [0, 16, 0], yaw: 40}]}
  stacks: {feature: needle, place: stacks, deposits: 3, spread: 8,
           fixtures: [{prefab: hoop, at: [44, 22, -32], yaw: 40}, {prefab: hoop, at: [-36, 22, 42], yaw: 50}]}
