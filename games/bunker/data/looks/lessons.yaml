# The first that is due and not yet done shows.
lessons:
  move:
    text: Move
    actions: [move_up, move_left, move_down, move_right]
    until: [walked, entered]
  shoot:
    text: Aim with the mouse, and shoot the crate open
    stick_text: Aim with the right stick or the arrow keys, and shoot the crate open
    actions: [fire]
    until: [broke_crate, entered]
  dash:
    text: Dash. Nothing can hurt you while it lasts
    actions: [dash]
    until: [dashed, cleared]
  door:
    text: Follow the arrows through a door
    until: [entered]
  fight:
    text: Clear the room. Step out of the rings before they fill
    after: [entered]
    until: [cleared]
  collect:
    text: Pick up the weapon that they dropped
    after: [cleared]
    until: [found_arm]
  change:
    text: Change weapon. The pistol never runs dry
    actions: [previous_weapon, next_weapon]
    after: [found_arm]
    until: [changed_arm]
  signs:
    text: A sign at a door names the upgrade that its room gives
    after: [changed_arm]
    until: [upgraded]
  map:
    text: Hold for a large map
    actions: [map]
    after: [changed_arm]
    until: [saw_map]
