# The floor plans of chambers. The game digs a door in the middle of each side that the maze opens, and gives the plain
# floor the style of the chamber's wing. Keep the middles of the sides free, with a way between them all.
structures:
  square:
    style: sandstone
    cell: 2
    doorway: [1.8, 2.7, 0.5]
    column_width: 0.7
    legend:
      - {key: +, doorway: true, style: passage}
      - {key: ',', style: passage}
      - {key: o, column: true}
      - {key: L, marker: landmark, blocked: true}
      - {key: s, marker: stand, blocked: true, against_wall: true}
      - {key: S, marker: stand, blocked: true}
      - {key: d, marker: dressing, blocked: true, against_wall: true, offset: [0, 0, -0.45]}
      - {key: t, marker: sconce, against_wall: true, offset: [0, 0, -1]}
      - {key: b, marker: brazier, blocked: true}
      - {key: k, marker: scanner, blocked: true}
      - {key: G, marker: gate, blocked: true, yaw: -135, offset: [0, 0, 0.8]}
      - {key: T, blocked: true}
    rows:
      - '#######'
      - '#st.ds#'
      - '#d....#'
      - '#..L..#'
      - '#....d#'
      - '#sd.ts#'
      - '#######'

  cross:
    extends: square
    rows:
      - '#######'
      - '##s.t##'
      - '#d...s#'
      - '#..L..#'
      - '#s...d#'
      - '##t.s##'
      - '#######'

  columned:
    extends: square
    rows:
      - '#######'
      - '#so.os#'
      - '#t....#'
      - '#..L..#'
      - '#....t#'
      - '#so.os#'
      - '#######'

  shrine:
    extends: square
    rows:
      - '#######'
      - '##S####'
      - '##..tS#'
      - '##.L.##'
      - '#St..##'
      - '####S##'
      - '#######'

  lit:
    extends: square
    rows:
      - '#######'
      - '#bs.s##'
      - '#....d#'
      - '#..L..#'
      - '#d....#'
      - '##s.sb#'
      - '#######'

  # The entrance is at the top. The tables of the gate's zone reach into the cells marked T.
  hall:
    extends: square
    rows:
      - '#######'
      - '#dt.td#'
      - '#.....#'
      - '#.....#'
      - '#.k..T#'
      - '#b..TG#'
      - '#######'
