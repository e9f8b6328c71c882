# Each room that the hero enters gets the next of these.
wave_delay: 1.2
vent_clearance: 5.5
corpse_seconds: 1.3
repeated_waves: 5
wave_growth: 0.25

waves:
  - {seconds: 4, groups: [{foe: mite, count: 6}], reward: found_automatic}
  - {seconds: 6, groups: [{foe: scrapper, count: 4}, {foe: mite, count: 12}]}
  - {seconds: 7, groups: [{foe: gunner, count: 3}, {foe: scrapper, count: 3}, {foe: mite, count: 8}], reward: found_shotgun}
  - {seconds: 7, groups: [{foe: mite, count: 30}, {foe: gunner, count: 2}]}
  - {seconds: 4, groups: [{foe: mite, count: 55}], reward: dynamite}
  - {seconds: 8, groups: [{foe: lobber, count: 2}, {foe: scrapper, count: 6}, {foe: mite, count: 16}], reward: found_rifle}
  - {seconds: 8, groups: [{foe: mite, count: 28}, {foe: brute, count: 1}, {foe: scrapper, count: 3}]}
  - {seconds: 9, groups: [{foe: gunner, count: 7}, {foe: scrapper, count: 5}, {foe: mite, count: 14}]}
  - {seconds: 9, groups: [{foe: scrapper, count: 12}, {foe: lobber, count: 3}, {foe: mite, count: 15}], reward: found_launcher}
  - {seconds: 4, groups: [{foe: mite, count: 110}], reward: medkit}
  - {seconds: 9, groups: [{foe: gunner, count: 5}, {foe: brute, count: 2}, {foe: mite, count: 20}]}
  - {seconds: 10, groups: [{foe: queen, count: 1}, {foe: mite, count: 14}], reward: found_drone}
  - {seconds: 10, groups: [{foe: mite, count: 50}, {foe: gunner, count: 7}]}
  - {seconds: 10, groups: [{foe: scrapper, count: 18}, {foe: brute, count: 1}, {foe: gunner, count: 4}], reward: rockets}
  - {seconds: 3.5, groups: [{foe: mite, count: 180}, {foe: scrapper, count: 4}], reward: medkit}
  - {seconds: 11, groups: [{foe: gunner, count: 10}, {foe: lobber, count: 4}, {foe: scrapper, count: 6}]}
  - {seconds: 10, groups: [{foe: mite, count: 40}, {foe: brute, count: 3}]}
  - {seconds: 11, groups: [{foe: scrapper, count: 22}, {foe: lobber, count: 5}, {foe: mite, count: 20}]}
  - {seconds: 12, groups: [{foe: gunner, count: 9}, {foe: brute, count: 2}, {foe: mite, count: 45}], reward: dynamite}
  - {seconds: 2.5, groups: [{foe: mite, count: 280}, {foe: lobber, count: 2}], reward: medkit}
  - {seconds: 12, groups: [{foe: scrapper, count: 20}, {foe: gunner, count: 10}, {foe: brute, count: 1}]}
  - {seconds: 8, groups: [{foe: mite, count: 210}, {foe: lobber, count: 5}, {foe: scrapper, count: 8}]}
  - {seconds: 12, groups: [{foe: gunner, count: 8}, {foe: brute, count: 4}, {foe: scrapper, count: 8}], reward: medkit}
  - {seconds: 13, groups: [{foe: gunner, count: 12}, {foe: lobber, count: 5}, {foe: mite, count: 60}], reward: rockets}
  - {seconds: 12, groups: [{foe: empress, count: 1}, {foe: mite, count: 150}, {foe: brute, count: 2}], reward: medkit}
