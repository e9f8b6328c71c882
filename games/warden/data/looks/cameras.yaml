camera_rigs:
  orbit: {height: 1.65, distance: 4.2, side: 0.25, field_of_view: 55, rest_pitch: 11, min_pitch: -35, max_pitch: 65}
  sprint: {extends: orbit, distance: 4.4, field_of_view: 61, blend: 0.9}
  shoulder: {height: 1.65, distance: 2.1, side: 0.75, field_of_view: 44, rest_pitch: 0, lag: 0.02, look_speed: 0.55,
             blend: 0.25, turn_rate: 30}
  # Well to the side, so that the hero does not hide the target.
  lock_on: {extends: orbit, locks_on: true, height: 1.6, distance: 4, side: 1.05, rest_pitch: 12, blend: 0.5}
  boss_lock_on: {extends: lock_on, height: 1.9, distance: 5.8, side: 1.3, field_of_view: 58, rest_pitch: 12}
