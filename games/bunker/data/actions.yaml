actions:
  move_up: {label: Move up, bindings: [w, left_stick_up]}
  move_down: {label: Move down, bindings: [s, left_stick_down]}
  move_left: {label: Move left, bindings: [a, left_stick_left]}
  move_right: {label: Move right, bindings: [d, left_stick_right]}
  aim_up: {label: Aim up, bindings: [up, right_stick_up]}
  aim_down: {label: Aim down, bindings: [down, right_stick_down]}
  aim_left: {label: Aim left, bindings: [left, right_stick_left]}
  aim_right: {label: Aim right, bindings: [right, right_stick_right]}
  fire: {label: Fire, bindings: [mouse_left, left_shift, pad_right_trigger]}
  dash: {label: Dash, bindings: [space, mouse_right, pad_left_trigger, pad_south]}
  next_weapon: {label: Next weapon, bindings: [e, wheel_down, pad_right_shoulder]}
  previous_weapon: {label: Previous weapon, bindings: [q, wheel_up, pad_left_shoulder]}
  weapon_1: {label: Pistol, bindings: [1, pad_down]}
  weapon_2: {label: Automatic, bindings: [2, pad_left]}
  weapon_3: {label: Shotgun, bindings: [3, pad_up]}
  weapon_4: {label: Rifle, bindings: [4, pad_right]}
  weapon_5: {label: Launcher, bindings: [5, pad_north]}
  weapon_6: {label: Dynamite, bindings: [6, pad_west]}
  map: {label: Large map, bindings: [tab, pad_back]}
