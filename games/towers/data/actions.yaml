actions:
  select: {label: Build or select, bindings: [mouse_left, enter, pad_south]}
  cancel: {label: Put away, bindings: [mouse_right, backspace, pad_east]}
  cursor_up: {label: Cursor up, bindings: [up, w, pad_up, left_stick_up]}
  cursor_down: {label: Cursor down, bindings: [down, s, pad_down, left_stick_down]}
  cursor_left: {label: Cursor left, bindings: [left, a, pad_left, left_stick_left]}
  cursor_right: {label: Cursor right, bindings: [right, d, pad_right, left_stick_right]}
  next_tower: {label: Next tower, bindings: [e, pad_right_shoulder]}
  previous_tower: {label: Previous tower, bindings: [q, pad_left_shoulder]}
  tower_1: {label: Tower 1, bindings: [1]}
  tower_2: {label: Tower 2, bindings: [2]}
  tower_3: {label: Tower 3, bindings: [3]}
  tower_4: {label: Tower 4, bindings: [4]}
  tower_5: {label: Tower 5, bindings: [5]}
  tower_6: {label: Tower 6, bindings: [6]}
  upgrade: {label: Upgrade, bindings: [u, pad_north]}
  sell: {label: Sell, bindings: [x, pad_west]}
  aim: {label: Change a tower's aim, bindings: [t, pad_south]}
  call_wave: {label: Start the wave, bindings: [space, pad_right_trigger]}
  forecast: {label: Forecast, bindings: [f, pad_back]}
  speed: {label: Game speed, bindings: [tab, pad_left_trigger]}
  hold: {label: Stop time, bindings: [p, pad_left_stick]}
  zoom_in: {label: Zoom in, bindings: [wheel_up, equals]}
  zoom_out: {label: Zoom out, bindings: [wheel_down, minus]}
  zoom: {label: Zoom in or reset the view, bindings: [z, pad_right_stick]}
  look_left: {label: Look left, bindings: [j, right_stick_left]}
  look_right: {label: Look right, bindings: [l, right_stick_right]}
  look_up: {label: Look up, bindings: [i, right_stick_up]}
  look_down: {label: Look down, bindings: [k, right_stick_down]}
