camera_rigs:
  orbit: {height: 1.7, distance: 4.3, side: 0.25, field_of_view: 55, rest_pitch: 11, min_pitch: -35, max_pitch: 65,
          clearance: 0.35}
  sprint: {extends: orbit, distance: 4.5, field_of_view: 61, blend: 0.9}
  shoulder: {height: 1.7, distance: 2.6, side: 0.85, field_of_view: 44, rest_pitch: 0, lag: 0.02, look_speed: 0.55,
             blend: 0.25, turn_rate: 30, clearance: 0.35}
  lock_on: {extends: orbit, locks_on: true, height: 1.55, distance: 4.5, side: 0.9, lock_angle: 36, rest_pitch: 12,
            blend: 0.5, turn_rate: 8}
  boss_lock_on: {extends: lock_on, height: 1.9, distance: 5.6, side: 1, lock_angle: 38, field_of_view: 58, rest_pitch: 11}
  ending: {extends: orbit, height: 1.5, distance: 4.2, side: 0, field_of_view: 48, rest_pitch: -2, blend: 1.6}
