actions:
  move_forward: {label: Walk forward, context: foot, bindings: [w, left_stick_up]}
  move_back: {label: Walk back, context: foot, bindings: [s, left_stick_down]}
  move_left: {label: Step left, context: foot, bindings: [a, left_stick_left]}
  move_right: {label: Step right, context: foot, bindings: [d, left_stick_right]}
  run: {label: Run, context: foot, bindings: [left_shift, pad_left_trigger]}
  crouch: {label: Crouch, context: foot, bindings: [c, pad_east]}
  jump: {label: Jump, context: foot, bindings: [space, pad_south]}
  lamp: {label: Lamp, context: foot, bindings: [l, pad_right_shoulder]}

  fly_forward: {label: Fly forward, context: flight, bindings: [w, left_stick_up]}
  fly_back: {label: Fly back, context: flight, bindings: [s, left_stick_down]}
  turn_left: {label: Turn left, context: flight, bindings: [a, left_stick_left]}
  turn_right: {label: Turn right, context: flight, bindings: [d, left_stick_right]}
  slide_left: {label: Slide left, context: flight, bindings: [q, pad_left_shoulder]}
  slide_right: {label: Slide right, context: flight, bindings: [e, pad_right_shoulder]}
  climb: {label: Climb, context: flight, bindings: [space, pad_south]}
  sink: {label: Sink, context: flight, bindings: [left_shift, pad_east, pad_left_trigger]}
  fire: {label: Fire, context: flight, bindings: [mouse_left, pad_right_trigger]}

  look_up: {label: Look up, bindings: [up, right_stick_up]}
  look_down: {label: Look down, bindings: [down, right_stick_down]}
  look_left: {label: Look left, bindings: [left, right_stick_left]}
  look_right: {label: Look right, bindings: [right, right_stick_right]}
  use: {label: "Use, board, land", bindings: [f, pad_west]}
  scan: {label: Scan, bindings: [r, mouse_right, pad_north]}
  recall: {label: Return to pad (hold), bindings: [h, pad_down]}
  journal: {label: Journal, bindings: [j, tab, pad_up]}
  map: {label: Map, bindings: [m, pad_back]}
