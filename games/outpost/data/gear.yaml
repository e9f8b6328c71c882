# Materials, and the gear that they buy at a workbench.
stats:
  lamp: {title: Lamp}
  scanner: {title: Scanner}
  hull: {title: Hull}
  pace: {title: Running, kind: speed}

equipment_slots:
  lamp: {title: Lamp}
  scanner: {title: Scanner}
  hull: {title: Hull}
  boots: {title: Boots}

items:
  ferrite: {title: Ferrite, description: Forms in sunlight., stack: 999, icon: icons/ferrite.png}
  cobalt: {title: Cobalt, description: Forms in shade., stack: 999, icon: icons/cobalt.png}
  lumen: {title: Lumen, description: Forms only where no light reaches., stack: 999, icon: icons/lumen.png}

  power_cell: {title: Power Cell, description: Fits the reactor's sockets., kind: key, stack: 9, icon: icons/power_cell.png}
  charge: {title: Three seated cells, description: The reactor is ready., kind: key, icon: icons/power_cell.png}
  memory_core: {title: Memory Core, description: Labelled BISCUIT in crayon., kind: key, icon: icons/memory_core.png}
  keycard: {title: Shutdown Key, description: Released by the engine's three valves., kind: key, icon: icons/keycard.png}
  song: {title: The stones' song, description: Five notes that will not leave your head., kind: key, icon: icons/lumen.png}

  flood_lamp:
    title: Flood Lamp
    description: Reaches half as far again.
    kind: equipment
    slot: lamp
    stack: 1
    most: 1
    icon: icons/lamp.png
    modifiers: [{stat: lamp, factor: 1.5}]
  far_scanner:
    extends: flood_lamp
    title: Far Scanner
    description: Finds materials from twice the distance.
    slot: scanner
    icon: icons/scanner.png
    modifiers: [{stat: scanner, factor: 2}]
  plated_hull:
    extends: flood_lamp
    title: Plated Hull
    description: The craft takes twice the punishment.
    slot: hull
    icon: icons/hull.png
    modifiers: [{stat: hull, factor: 2}]
  spring_boots:
    extends: flood_lamp
    title: Spring Boots
    description: You run half as fast again.
    slot: boots
    icon: icons/boots.png
    modifiers: [{stat: pace, factor: 1.5}]

recipes:
  flood_lamp: {makes: {item: flood_lamp}, equips: true, costs: [{item: ferrite, count: 3}, {item: cobalt, count: 2}]}
  spring_boots: {makes: {item: spring_boots}, equips: true, costs: [{item: cobalt, count: 4}, {item: lumen, count: 3}]}
  far_scanner: {makes: {item: far_scanner}, equips: true, costs: [{item: ferrite, count: 6}, {item: lumen, count: 2}]}
  plated_hull:
    makes: {item: plated_hull}
    equips: true
    costs: [{item: ferrite, count: 12}, {item: cobalt, count: 5}, {item: lumen, count: 5}]

prefabs:
  ferrite: {transform: {}, shown: {look: ferrite}, pickup: {items: [{item: ferrite}]}}
  cobalt: {transform: {}, shown: {look: cobalt}, pickup: {items: [{item: cobalt}]}}
  lumen: {transform: {}, shown: {look: lumen}, pickup: {items: [{item: lumen}]}}
  scrap: {transform: {}, shown: {look: scrap}, pickup: {items: [{item: ferrite, count: 2}]}}
