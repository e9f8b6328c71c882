lessons:
  walk:
    teaches: walk
    text: Walk, and look round with the mouse
    pad_text: Walk, and look round with the right stick
    actions: [move_forward, move_left, move_back, move_right]
  light: {teaches: light, text: Switch your lamp on, actions: [lamp]}
  take_off: {teaches: take_off, text: "Hold to climb. Let go, and the craft keeps that height", actions: [climb]}
  scan: {teaches: scan, text: Scan for ore, actions: [scan]}
  board: {teaches: board, text: Walk up to the craft and board it, actions: [use]}
  fly: {teaches: fly, text: Lean forward to fly, actions: [fly_forward]}
  land: {teaches: land, text: "Let go before the pad marked H, and sink until it is clear to land", actions: [sink]}
  turn: {teaches: turn, text: Turn toward the orange diamond, actions: [turn_left, turn_right]}
  fire: {teaches: fire, text: "Point, and fire the cannon", pad_text: "Aim with the right stick, and fire",
         actions: [fire]}
  run: {teaches: run, text: Hold to run, actions: [run]}
  read: {teaches: read, text: Choose your next story in the journal, actions: [journal]}
