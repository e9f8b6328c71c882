# The controls of `tine view`. The mouse also turns the model by dragging.
actions:
  orbit_left: { label: Orbit left, bindings: [left, a, left_stick_left, right_stick_left] }
  orbit_right: { label: Orbit right, bindings: [right, d, left_stick_right, right_stick_right] }
  orbit_up: { label: Orbit up, bindings: [up, w, left_stick_up, right_stick_up] }
  orbit_down: { label: Orbit down, bindings: [down, s, left_stick_down, right_stick_down] }
  zoom_in: { label: Zoom in, bindings: [z, pad_right_trigger] }
  zoom_out: { label: Zoom out, bindings: [x, pad_left_trigger] }
  previous_clip: { label: Previous clip, bindings: [q, pad_left_shoulder, pad_left] }
  next_clip: { label: Next clip, bindings: [e, pad_right_shoulder, pad_right] }
  hold_clip: { label: Pause the clip, bindings: [space, pad_south] }
