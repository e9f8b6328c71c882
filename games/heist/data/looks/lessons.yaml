# The first that is called for is shown. What is urgent comes first.
lessons:
  evade: {teaches: evade, seconds: 5, usual: {text: "A guardian! Keep ahead of it, or you will drop everything"}}
  hurry: {teaches: hurry, seconds: 7, usual: {text: Time is short. Follow the sparks back to the gate}}
  leave: {teaches: leave, seconds: 8, usual: {text: "Walk through the gate to go home. If there is time, fetch more first"}}
  walk:
    teaches: walk
    usual: {text: "Walk, and look round with the mouse", actions: [move_forward, move_left, move_back, move_right]}
    pad: {text: "Walk, and look round with the right stick", actions: [move_forward]}
    headset: {text: Push forward to go over to the table, actions: [move_forward]}
  take:
    teaches: take
    seconds: 40
    usual: {text: "Go up to a plaster copy, look at it, and take it with either hand", actions: [left_hand, right_hand]}
    headset: {text: "Reach for a plaster copy, or point at one, and grip", actions: [left_hand, right_hand]}
  set_down:
    teaches: set_down
    seconds: 20
    usual: {text: Press that hand again to set it down gently where you look}
    headset: {text: "A drop costs value: let go only once it rests on something"}
  throw:
    teaches: throw
    seconds: 20
    usual: {text: "Hold and let go to throw a copy. Watch its value fall", actions: [throw]}
    headset: {text: Throw a copy at a wall. Watch its value fall}
  scan: {teaches: scan, seconds: 15, usual: {text: "Take the scanner, and point it at a copy to price it"}}
  travel: {teaches: travel, usual: {text: "When you are ready, step into the time gate"}}
  enter: {teaches: enter, usual: {text: "A torch slows guardians. The clock starts when you go in"}}
  bank: {teaches: bank, seconds: 12, usual: {text: Set it down in the ring before the gate}}
  return: {teaches: return, seconds: 12, usual: {text: "Fill both hands, then follow the blue arrows back to the gate"}}
  plunder: {teaches: plunder, seconds: 14, usual: {text: "Golden light marks treasure. The richest lies deepest"}}
