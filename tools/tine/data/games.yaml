# The launcher's shelf. Each is named after its program, which lies beside the launcher.
games:
  towers:
    title: Towers
    blurb: An elemental tower defence whose opponent plays each wave in a fork of the world before it sends one.
    cover: towers.jpg
