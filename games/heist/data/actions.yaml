actions:
  move_forward: {label: Walk forward, bindings: [w, left_stick_up, vr_left_stick_up]}
  move_back: {label: Walk back, bindings: [s, left_stick_down, vr_left_stick_down]}
  move_left: {label: Step left, bindings: [a, left_stick_left, vr_left_stick_left]}
  move_right: {label: Step right, bindings: [d, left_stick_right, vr_left_stick_right]}
  look_up: {label: Look up, bindings: [up, right_stick_up]}
  look_down: {label: Look down, bindings: [down, right_stick_down]}
  look_left: {label: Look left, bindings: [left, right_stick_left, vr_right_stick_left]}
  look_right: {label: Look right, bindings: [right, right_stick_right, vr_right_stick_right]}
  left_hand: {label: Left hand, bindings: [mouse_left, q, pad_left_trigger, vr_left_grip]}
  right_hand: {label: Right hand, bindings: [mouse_right, e, pad_right_trigger, vr_right_grip]}
  throw: {label: Throw, bindings: [space, mouse_middle, pad_south]}
