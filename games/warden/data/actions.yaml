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
  walk: {label: Walk, bindings: [z]}
  roll: {label: Roll, bindings: [c, pad_east]}
  attack: {label: Attack or fire, bindings: [mouse_left, pad_right_trigger, pad_right_shoulder]}
  block: {label: Block, bindings: [q, pad_left_shoulder]}
  aim: {label: Aim, bindings: [mouse_right, pad_left_trigger]}
  lock: {label: Lock on, bindings: [f, mouse_middle, pad_right_stick]}
  interact: {label: Use, bindings: [e, pad_west]}
  drink: {label: Drink a potion, bindings: [r, pad_north]}
  holster: {label: Draw or holster, bindings: [x, pad_down]}
  next_gun: {label: Next gun, bindings: [wheel_down, pad_right]}
  previous_gun: {label: Previous gun, bindings: [wheel_up, pad_left]}
  gun_1: {label: Pistol, bindings: [1]}
  gun_2: {label: Repeater, bindings: [2]}
  gun_3: {label: Blunderbuss, bindings: [3]}
  gun_4: {label: Crossbow, bindings: [4]}
  gun_5: {label: Mortar, bindings: [5]}
  inventory: {label: Bag, bindings: [tab, i, pad_back]}
  explain: {label: Show what enemies think, bindings: [f3, pad_up]}
