# How an expedition goes. New Game picks the assists; any value can be changed with --set.
assists: full
assistance:
  - {}
  - {following: 0.6, braking: 0.5, levelling: 0.8, bonus: 0.1}
  - {following: 0, braking: 0, levelling: 0, bonus: 0.3}

terrain: island
first_site: camp
bounds: 1400
shore_wind: 160
daylight: {toward_sun: [-0.75, 0.5, 0.43], sun: 1, sky: 0.4}
breeze: [1, 4]

hero: hero
craft: craft
hero_at: [-4, 0.1, 15]
lift_off: 4
lock_angle: 6
plant_margin: 0.3
hostile_range: 70
scan_range: 110
scan_seconds: 2.5
scoop_range: 14
lamp_stat: lamp
scanner_stat: scanner
hull_stat: hull
boarded_flag: boarded
scanned_flag: scanned
song_flag: song

# Open sun gives about 0.9, and the shade of a cliff 0.4.
grades:
  - {prefab: ferrite, points: 5}
  - {prefab: cobalt, below: 0.5, points: 15}
  - {prefab: lumen, below: 0.002, points: 40}

safe_fall: 18
fall_damage: 6
mending: 3
pad_mending: 25
mending_delay: 5
rescue_seconds: 3
mercy: 4
dropped: 3
rescues: 3
rescues_a_story: 1

alerts:
  - {hunters: 1}
  - {hunters: 2, guards: 1}
  - {hunters: 3}
  - {hunters: 5, guards: 1}
hunter: hunter
finale_seconds: 13

points: {story: 1000, place: 50, gear: 100, mishap: 300, minute_saved: 200, par: 25}
