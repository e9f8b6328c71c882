# The launcher's shelf. Each is named after its program, which lies beside the launcher.
games:
  towers:
    title: Towers
    blurb: An elemental tower defence whose opponent plays each wave in a fork of the world before it sends one.
    cover: towers.jpg
  bunker:
    title: Bunker
    blurb: A top-down shooter in an endless bunker. Pick each door by its upgrade, and hold off hordes of hundreds.
    cover: bunker.jpg
  warden:
    title: Warden
    blurb: A third-person action RPG. Take back a ruined keep with sword, shield and gun, and face the Hollow King.
    cover: warden.jpg
  outpost:
    title: Outpost
    blurb: Fly a hover craft over an alien island, then land and bring a dark station back to life on foot.
    cover: outpost.jpg
  heist:
    title: Heist
    blurb: A timed tomb raid, in a headset or on a screen. Three minutes to carry fragile treasure to the time gate.
    cover: heist.jpg
