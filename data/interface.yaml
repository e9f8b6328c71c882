# A game restyles the interface by naming `default` again with the fields that it changes.
themes:
  default:
    heading_font: fonts/Quicksand-Bold.ttf
    body_font: fonts/Lato-Bold.ttf
    move_cue: ui_move
    accept_cue: ui_accept
    back_cue: ui_back
    refuse_cue: ui_refuse

cues:
  ui_move: { sound: sounds/ui_move.ogg, bus: interface, pitch_spread: 0.03 }
  ui_accept: { sound: sounds/ui_accept.ogg, bus: interface, pitch_spread: 0 }
  ui_back: { sound: sounds/ui_back.ogg, bus: interface, pitch_spread: 0 }
  ui_refuse: { sound: sounds/ui_refuse.ogg, bus: interface, pitch_spread: 0 }
