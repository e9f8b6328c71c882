camera_rigs:
  orbit: {}
  shoulder: {distance: 1.7, side: 0.6, field_of_view: 45, rest_pitch: 0, lag: 0.02, look_speed: 0.6, blend: 0.25}
  lock_on: {locks_on: true, side: 0.6, rest_pitch: 18}
