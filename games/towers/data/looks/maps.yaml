map_looks:
  meadow:
    title: Clover Meadow
    blurb: A gentle road with room to learn.
    land: meadow
    environment: meadow
    staging: usual
    music: music_meadow
    ambience: ambience_meadow
  frost:
    title: Frostfall Isle
    blurb: A long road, spread thin across the snow.
    land: frost
    environment: frost
    staging: usual
    music: music_frost
    ambience: ambience_frost
  ember:
    title: Ember Crossing
    blurb: A short road that crosses itself.
    land: ember
    environment: ember
    staging: usual
    music: music_ember
    ambience: ambience_ember
