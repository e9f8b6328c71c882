# What the stories ask to have used. Each has a body of its own, so that nothing stands between it and the hand.
things: {cell: {}, socket: {}, breaker: {}, relay: {}, recorder: {}, biscuit: {}, sentinel: {}, valve: {}, shutdown: {}, altar: {}}

prefabs:
  workbench:
    transform: {}
    shown: {look: workbench}
    body: {shape: {size: [2.4, 1.1, 1], offset: [0, 0.55, 0]}}
    interactable: {verb: Build gear, mode: repeat, handle: [0, 1.1, 0], reach: 2.8}
    prop: {bench: true}
  locker:
    transform: {}
    shown: {look: locker}
    body: {shape: {size: [1.2, 0.7, 0.8], offset: [0, 0.35, 0]}}
    interactable: {verb: Open, reach: 2.4, gives: [{item: ferrite, count: 3}, {item: cobalt}]}
  strongbox: {extends: locker, interactable: {gives: [{item: ferrite, count: 2}, {item: cobalt, count: 2}, {item: lumen}]}}
  console:
    transform: {}
    shown: {look: console}
    body: {shape: {size: [1.2, 1.8, 0.8], offset: [0, 0.9, 0]}}
    interactable: {handle: [0, 1.3, 0], reach: 2.4}
  log:
    transform: {scale: [2, 2, 2]}
    shown: {look: log}
    interactable: {verb: Read, mode: repeat, handle: [0, 0.2, 0], reach: 2.4}
  duty_log:
    extends: log
    prop: {text: "Okoro, day 88. Took the three cells out before we left, to be safe. One is under my bunk, one with the tomatoes, and Biscuit hid the last somewhere only he would fit."}
  diary:
    extends: log
    prop: {text: "Lind, day 61. The ore minds the light. Ferrite in the sun, cobalt in the shade, and lumen only where it is perfectly dark. I have started leaving lamps off."}

  power_cell:
    transform: {scale: [1.5, 1.5, 1.5]}
    shown: {look: power_cell}
    lamp: {color: "#70e8ff", intensity: 0.8, range: 3, offset: [0, 0.8, 0], casts_shadow: false}
    interactable: {verb: Take, handle: [0, 0.4, 0], reach: 2.4, gives: [{item: power_cell}]}
    thing: {is: cell}
    prop: {portable: true}
  socket:
    transform: {}
    shown: {look: socket}
    body: {shape: {size: [0.8, 1.2, 0.8], offset: [0, 0.6, 0]}}
    interactable: {verb: Seat a cell, handle: [0, 1, 0], reach: 2.4, needs: power_cell, uses_up: true}
    thing: {is: socket}
  breaker:
    transform: {}
    shown: {look: breaker}
    body: {shape: {size: [1, 2.3, 0.5], offset: [0, 1.15, 0]}}
    interactable: {verb: Throw the breaker, handle: [0, 1.2, 0.2], reach: 2.4, needs: charge, uses_up: true}
    thing: {is: breaker}
    prop: {circuit: main}
  reactor:
    transform: {}
    shown: {look: reactor}
    solid: {level: reactor}
    interactable: {mode: remote}
    prop: {wakes_by: power}

  # The tower is its own switch, so that it is lit once it has been used.
  relay:
    transform: {}
    shown: {look: relay}
    body: {shape: {size: [6, 40, 6], offset: [0, 20, 0]}}
    interactable: {verb: Wake the relay, handle: [0, 1.2, 0], reach: 6.5}
    thing: {is: relay}

  recorder:
    extends: locker
    interactable: {verb: Open the tool case, gives: [{item: memory_core}]}
    thing: {is: recorder}
  biscuit:
    transform: {scale: [1.4, 1.4, 1.4]}
    shown: {look: biscuit}
    interactable: {verb: Wake Biscuit, reach: 2.4, needs: memory_core, uses_up: true}
    thing: {is: biscuit}
    companion: {seat: [0, 0.4, -1.5]}

  valve: {extends: console, interactable: {verb: Close the valve}, thing: {is: valve}}
  shutdown: {extends: console, interactable: {verb: Stop the engine, needs: keycard, uses_up: true}, thing: {is: shutdown}}
  weather_engine:
    transform: {}
    shown: {look: weather_engine}
    solid: {level: weather_engine}
    interactable: {mode: remote}
    prop: {wakes_by: calm}

  stone_1:
    transform: {}
    shown: {look: stone}
    body: {shape: {size: [2.6, 9, 1.6], offset: [0, 4.5, 0]}}
    interactable: {verb: Touch, mode: repeat, handle: [0, 1.2, 0], reach: 3.6}
    prop: {note: 1}
  stone_2: {extends: stone_1, prop: {note: 2}}
  stone_3: {extends: stone_1, prop: {note: 3}}
  stone_4: {extends: stone_1, prop: {note: 4}}
  stone_5: {extends: stone_1, prop: {note: 5}}
  altar:
    transform: {}
    shown: {look: altar}
    body: {shape: {kind: capsule, radius: 2.6, height: 5.4}}
    interactable: {verb: Answer the song, handle: [0, 1.3, 0], reach: 4.6, needs: song, uses_up: true}
    thing: {is: altar}
