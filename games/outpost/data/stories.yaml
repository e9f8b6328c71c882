# The five stories. All begin at once, and the first is tracked.
flags: {boarded: {}, scanned: {}, song: {}, power: {}, signal: {}, calm: {}}

stories:
  power:
    title: Lights Out
    summary: Kestrel Station stopped answering nine days ago. You have been sent down to find out why.
    steps:
      - name: scan
        objective: Try your scanner
        when: {flag: scanned}
        journal: The scanner works. It marks ore on the map, and ore buys gear at a workbench.
      - {name: board, objective: Board the craft, when: {flag: boarded}, place: camp}
      - name: arrive
        objective: Fly to Kestrel Station, and land
        when: {reach: station}
        journal: No lights, no people, and the door standing open.
        hints: [{text: "Slow down over the pad, sink until it is clear to land, and step out.", after: 25}]
      - name: cells
        objective: Find the three power cells
        when: {use: cell, count: 3}
        journal: The crew pulled the cells on purpose, and left in good order.
        hints:
          - {text: Someone left a log in the first hall. The cells give off a faint blue glow., after: 30}
          - {text: Try the bunks to the west and the garden to the east., after: 40}
          - {text: "The last is north of the garden, past a low duct. Crouch.", after: 50, solves: true}
      - name: seat
        objective: Seat the cells in the reactor
        when: {use: socket, count: 3}
        gives: {item: charge}
        hints:
          - {text: The reactor must be at the heart of the station., after: 15}
          - {text: Take the passage north from the first hall., after: 25, solves: true}
      - name: breaker
        objective: Throw the breaker
        when: {use: breaker}
        sets: power
        gives: [{item: ferrite, count: 4}, {item: cobalt, count: 2}]
        reveals: [canyon, crater, stones]
        journal: "The lights are on, and the stores by the first hall unseal. The board reads: storm got loose, relays down, sheltering offshore. Has anyone seen Biscuit?"

  relays:
    title: Three Towers
    summary: Nobody can call or be called. Three relays stand on the mesas, and their guard drones no longer know friend from foe.
    steps:
      - name: first
        objective: Wake a relay
        when: {use: relay}
        reveals: [low_relay, sea_relay, high_relay]
        journal: One tower hums. It knows where the other two are.
        hints:
          - {text: Look east for towers on flat-topped rock. Climb before you reach the cliff., after: 10}
          - {text: "Shoot down the drones, land on the pad, and wake the tower on foot.", after: 30, solves: true}
      - name: all
        objective: Wake all three relays
        when: {use: relay, count: 3}
        sets: signal
        gives: {item: cobalt, count: 4}
        journal: A voice through the static. The crew are safe on a raft of supply crates, and very tired of crackers.

  biscuit:
    title: Biscuit
    summary: The station's survey robot went out with the rover, and neither came back.
    steps:
      - name: trail
        objective: Pick up the rover's trail
        when: {reach: canyon}
        journal: A survey flag, and a scorched panel beside it.
        hints:
          - {text: The searchers marked their way with orange flags., after: 10}
          - {text: The first flag is at the canyon's mouth north of the station., after: 30, solves: true}
      - name: wreck
        objective: Follow the flags
        when: {reach: wreck}
        journal: The rover skidded to a stop at the end of the canyon, and nobody is in it.
        hints:
          - {text: The debris leads on under the arch., after: 20}
          - {text: Fly the canyon to its northern end., after: 30, solves: true}
      - name: core
        objective: Search the wreck
        when: {use: recorder}
        reveals: glade
        journal: Biscuit's memory core, shaken loose. Small tracks lead west toward the forest, going round in circles.
        hints: [{text: A tool case was thrown clear., after: 20, solves: true}]
      - name: find
        objective: Find Biscuit
        when: {use: biscuit}
        gives: {item: lumen, count: 3}
        journal: Biscuit blinks, remembers everything at once, and gives you the three best rocks that he has found. He is coming with you.
        hints:
          - {text: The forest is too thick to land in. Look for a glade., after: 15}
          - {text: "From the glade, follow the pale path on foot.", after: 30}
          - {text: He is at the very back of the grotto., after: 50, solves: true}

  storm:
    title: The Weather Engine
    summary: It was built to water the tomatoes. It has been making one storm in one crater for nine days.
    steps:
      - name: find
        objective: Find the heart of the storm
        when: {reach: crater}
        hints:
          - {text: The sky is darkest in the west., after: 10}
          - {text: Climb over the crater's rim or fly in through the breach., after: 25, solves: true}
      - name: sentinels
        objective: Stop the sentinels
        when: {destroy: sentinel, count: 4}
        journal: The guns are quiet. The engine is not.
        hints: [{text: They ring the engine. Keep circling as you fire., after: 20, solves: true}]
      - name: valves
        objective: Close the three steam valves
        when: {use: valve, count: 3}
        gives: {item: keycard}
        hints:
          - {text: Follow the glowing cracks from the engine., after: 20}
          - {text: Each valve stands by a vent. Go in just after it blows., after: 25, solves: true}
      - name: stop
        objective: Stop the engine
        when: {use: shutdown}
        sets: calm
        gives: {item: lumen, count: 2}
        journal: The rings slow, and the sun comes out. A ship could land now.

  stones:
    title: The Singing Stones
    summary: Five stones on the salt flat hum when touched. They were here long before the station.
    steps:
      - name: find
        objective: Find the stones
        when: {reach: stones}
        hints:
          - {text: Something huge lies on the white flat in the south-east., after: 10}
          - {text: Fly through the ribs and keep going., after: 25, solves: true}
      - name: song
        objective: Sound the stones in order
        when: {flag: song, count: 5}
        place: stones
        gives: {item: song}
        journal: Five notes, and the whole flat rings with them.
        hints:
          - {text: The marks on the ground make more sense from high above., after: 15}
          - {text: "One line joins all five. Begin at the triple ring, and follow the arrows. A touch or a bolt will do.", after: 30}
          - {text: "South, west, east, north-east, north-west.", after: 45, solves: true}
      - name: answer
        objective: Answer at the altar
        when: {use: altar}
        gives: {item: lumen, count: 3}
        journal: High overhead, something very large sings back. The ribs were never a grave, only an old skin.
