# Floor plans, with north at the top.
structure_styles:
  duct: {extends: passage, height: 1.35}

structures:
  station:
    style: passage
    cell: 4
    legend:
      - {key: h, style: hall}
      - {key: '~', style: duct}
      - {key: +, doorway: true, prefab: door}
      - {key: '=', doorway: true, prefab: sealed_door}
      - {key: $, style: hall, prefab: strongbox, against_wall: true, offset: [0, 0, -1.4]}
      - {key: o, style: hall, column: true}
      - {key: L, style: hall, prefab: hall_lamp, offset: [0, 6.9, 0]}
      - {key: Y, style: hall, prefab: hall_beacon, offset: [0, 6.9, 0]}
      - {key: l, style: passage, prefab: passage_lamp, offset: [0, 2.9, 0]}
      - {key: y, style: passage, prefab: passage_beacon, offset: [0, 2.9, 0]}
      - {key: R, style: hall, prefab: reactor, blocked: true}
      - {key: S, style: hall, prefab: socket, against_wall: true, offset: [0, 0, -1]}
      - {key: B, style: hall, prefab: breaker, against_wall: true, offset: [0, 0, -1.7]}
      - {key: c, style: hall, prefab: power_cell, against_wall: true, offset: [0, 0, -0.9]}
      - {key: W, style: hall, prefab: workbench, against_wall: true, offset: [0, 0, -1.3]}
      - {key: K, style: hall, prefab: locker, against_wall: true, offset: [0, 0, -1.4]}
      - {key: g, style: hall, prefab: duty_log, against_wall: true, offset: [0, 0, 1]}
      - {key: d, style: hall, prefab: diary, against_wall: true, offset: [0, 0, -0.6]}
      - {key: b, style: hall, prefab: bunk, against_wall: true, offset: [0, 0, -1.3]}
      - {key: t, style: hall, prefab: table, against_wall: true, offset: [0, 0, -1.3]}
      - {key: P, style: hall, prefab: planter, against_wall: true, offset: [0, 0, -1.3]}
      - {key: x, style: hall, prefab: crates, against_wall: true, offset: [0, 0, -1.3]}
      - {key: v, style: hall, prefab: server, against_wall: true, offset: [0, 0, -1.5]}
      - {key: p, style: hall, prefab: pipes, against_wall: true, offset: [0, 0, -1.5]}
      - {key: s, style: hall, prefab: shelf, against_wall: true, offset: [0, 0, -1.5]}
    rows:
      - '###############'
      - '#bbc#pSSSp#vcv#'
      - '#bLh#LhRhB#vLv#'
      - '#thd#phYhL#hhK#'
      - '##+####+####~##'
      - '##y####l####~##'
      - '##l####+###l.##'
      - '##.##WhYhs#y###'
      - '##l.+hoLoh#l###'
      - '#####thhhh#+###'
      - '##sh=hohoh+hPP#'
      - '#$Lx#xgLhx#LhP#'
      - '##$####+###PcP#'
      - '#######l#######'
      - '#######+#######'

  grotto:
    style: cave
    cell: 4
    legend:
      - {key: +, doorway: true}
      - {key: o, column: true}
      - {key: '*', prefab: glowcap, against_wall: true, offset: [0.8, 0, -1.2]}
      - {key: Z, prefab: biscuit, against_wall: true, offset: [0, 0, -0.6]}
    rows:
      - ' ####### '
      - '##..#*Z##'
      - '#...#...#'
      - '#.*###.##'
      - '#..#...##'
      - '##.*.o*# '
      - ' ###.### '
      - '  ##+##  '
