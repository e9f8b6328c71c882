actions:
  move_up: {label: Move forward, bindings: [w, left_stick_up]}
  move_down: {label: Move back, bindings: [s, left_stick_down]}
  move_left: {label: Move left, bindings: [a, left_stick_left]}
  move_right: {label: Move right, bindings: [d, left_stick_right]}
  look_up: {label: Look up, bindings: [up, right_stick_up]}
  look_down: {label: Look down, bindings: [down, right_stick_down]}
  look_left: {label: Look left, bindings: [left, right_stick_left]}
  look_right: {label: Look right, bindings: [right, right_stick_right]}
  jump: {label: Jump, bindings: [space, pad_south]}
  sprint: {label: Sprint, bindings: [left_shift, pad_left_stick]}
  walk: {label: Creep, bindings: [c, pad_east]}
