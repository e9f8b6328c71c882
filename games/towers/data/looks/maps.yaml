# A day lasts ten waves, so each boss comes by night.
map_looks:
  meadow:
    title: Clover Meadow
    blurb: A gentle road with room to learn.
    land: meadow
    environment: meadow
    hours:
      - {environment: meadow}
      - {environment: meadow}
      - {environment: meadow_noon}
      - {environment: meadow_noon}
      - {environment: meadow_afternoon}
      - {environment: meadow_afternoon}
      - {environment: meadow_sunset}
      - {environment: meadow_sunset}
      - {environment: meadow_dusk, darkness: 0.35}
      - {environment: meadow_night, darkness: 1}
    staging: usual
    music: music_meadow
    ambience: ambience_meadow
  frost:
    title: Frostfall Isle
    blurb: A long road, spread thin across the snow.
    land: frost
    environment: frost
    hours:
      - {environment: frost}
      - {environment: frost}
      - {environment: frost}
      - {environment: frost_noon}
      - {environment: frost_noon}
      - {environment: frost_noon}
      - {environment: frost_sunset}
      - {environment: frost_sunset}
      - {environment: frost_night, darkness: 0.7}
      - {environment: frost_night, darkness: 0.7}
    staging: usual
    music: music_frost
    ambience: ambience_frost
  ember:
    title: Ember Crossing
    blurb: A short road that crosses itself.
    land: ember
    environment: ember
    hours:
      - {environment: ember}
      - {environment: ember}
      - {environment: ember}
      - {environment: ember_haze}
      - {environment: ember_haze}
      - {environment: ember_haze}
      - {environment: ember_sunset}
      - {environment: ember_sunset}
      - {environment: ember_night, darkness: 0.5}
      - {environment: ember_night, darkness: 0.5}
    staging: usual
    music: music_ember
    ambience: ambience_ember
