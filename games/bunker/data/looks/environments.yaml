environments:
  # The sun stands for the ceiling's lamps: it is there to ground things with a short shadow.
  bunker:
    sun_color: "#d8e6ff"
    sun_intensity: 0.62
    sun_azimuth: -62
    sun_elevation: 56
    shadow_distance: 34
    ambient_above: "#93a8e0"
    ambient_below: "#6a6488"
    ambient_intensity: 0.38
    sky_zenith: "#000000"
    sky_horizon: "#000000"
    sky_nadir: "#000000"
    clouds: 0
    fog_color: "#000000"
    fog_density: 0
    wind: 0
    exposure: 1.25
    saturation: 1.18
    bloom: 1.1
    vignette: 0.45
  blackout: {extends: bunker, sun_color: "#6080ff", sun_intensity: 0.14, ambient_above: "#5068d0",
             ambient_below: "#303060", ambient_intensity: 0.24, bloom: 1.5, vignette: 0.6}

  # A room has the one that is named after its level.
  airlock: {extends: bunker, sun_color: "#90b8ff", sun_intensity: 0.42, ambient_above: "#6890e8"}
  dormitory: {extends: bunker, sun_color: "#b8c8ff", sun_intensity: 0.52, ambient_above: "#8090e0"}
  canteen: {extends: bunker, sun_color: "#ffecc8", ambient_above: "#80b8d0"}
  generators: {extends: bunker, sun_color: "#e0c0c0", sun_intensity: 0.5, ambient_above: "#7090e8"}
  pumps: {extends: bunker, sun_color: "#b0f0ff", ambient_above: "#58a8d8"}
  hydroponics: {extends: bunker, sun_color: "#e8ffc8", ambient_above: "#a888e8"}
  armoury: {extends: bunker, sun_color: "#c0e8e8", sun_intensity: 0.52, ambient_above: "#70a0d0"}
  infirmary: {extends: bunker, sun_color: "#d8f0ff", sun_intensity: 0.42, ambient_above: "#7898e0"}
  command: {extends: bunker, sun_color: "#a8c8ff", ambient_above: "#8890f0"}
  warehouse: {extends: bunker, sun_color: "#ffe0b0", ambient_above: "#78a0e8"}
  workshop: {extends: bunker, sun_color: "#ffd8b0", ambient_above: "#70a8d8"}
  depot: {extends: bunker, sun_color: "#ffd8c0", ambient_above: "#8898e8"}
  reactor: {extends: bunker, sun_color: "#b0ffd8", sun_intensity: 0.5, ambient_above: "#6898c8"}
  collapse: {extends: bunker, sun_color: "#ffe8b8", sun_intensity: 0.5, ambient_above: "#7898e0"}
