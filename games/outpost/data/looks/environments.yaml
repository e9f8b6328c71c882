# The sun stands where `daylight` in game.yaml has it, so that ore lies in the shade that is seen.
environments:
  day:
    sun_color: "#ffe8c4"
    sun_intensity: 1.25
    sun_azimuth: -60
    sun_elevation: 30
    shadow_distance: 170
    ambient_above: "#a8bcff"
    ambient_below: "#c08c98"
    ambient_intensity: 0.6
    sky_zenith: "#1c6ad8"
    sky_horizon: "#ffcdb0"
    sky_nadir: "#ffcdb0"
    clouds: 0
    planets:
      - {azimuth: 174, elevation: 11.5, size: 13, color: "#ffe4c4", second_color: "#f0a494", bands: 7, rings: 2.3,
         tilt: 18}
      - {azimuth: -152, elevation: 20, size: 3.4}
      - {azimuth: 60, elevation: 14, size: 5.5, color: "#d8fff4", second_color: "#a0d0dc"}
    fog_color: "#f0c8c4"
    fog_start: 80
    fog_density: 0.0002
    saturation: 1.1
  storm:
    extends: day
    sun_color: "#e8dcf8"
    sun_intensity: 0.9
    ambient_above: "#b4c4f0"
    ambient_below: "#a06078"
    ambient_intensity: 0.95
    sky_zenith: "#242040"
    sky_horizon: "#70608c"
    sky_nadir: "#70608c"
    clouds: 0.7
    planets: []
    fog_color: "#625884"
    fog_start: 20
    fog_density: 0.0014
    saturation: 0.95
    vignette: 0.4
  indoors: {extends: day, exposure: 1.2, vignette: 0.4}
