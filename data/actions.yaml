# The actions that every game has. A game adds its own in its data; docs/input.md lists the controls.
actions:
  menu_up:
    label: Menu up
    context: menu
    bindings: [up, w, pad_up, left_stick_up]
  menu_down:
    label: Menu down
    context: menu
    bindings: [down, s, pad_down, left_stick_down]
  menu_left:
    label: Menu left
    context: menu
    bindings: [left, a, pad_left, left_stick_left]
  menu_right:
    label: Menu right
    context: menu
    bindings: [right, d, pad_right, left_stick_right]
  menu_accept:
    label: Accept
    context: menu
    bindings: [enter, space, keypad_enter, pad_south]
  menu_back:
    label: Back
    context: menu
    bindings: [escape, pad_east, vr_right_secondary, vr_left_secondary, vr_menu]
  pause:
    label: Pause
    bindings: [escape, pad_start, vr_left_secondary, vr_menu]
