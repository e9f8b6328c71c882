# At the start the sun stands where `daylight` in game.yaml has it, so that ore lies in the shade that is seen.
# Each story that is told moves the day on by one.
environments:
  day:
    sun_color: "#ffe8c4"
    sun_intensity: 1.35
    sun_azimuth: -60
    sun_elevation: 30
    shadow_distance: 170
    ambient_above: "#a8bcff"
    ambient_below: "#c08c98"
    ambient_intensity: 0.52
    sky_zenith: "#0c62dc"
    sky_horizon: "#ffcdb0"
    sky_nadir: "#ffcdb0"
    clouds: 0
    planets:
      - {azimuth: 174, elevation: 11.5, size: 13, color: "#ffe4c4", second_color: "#f0a494", bands: 7, rings: 2.3,
         tilt: 18}
      - {azimuth: -152, elevation: 20, size: 3.4}
      - {azimuth: 60, elevation: 14, size: 5.5, color: "#d8fff4", second_color: "#a0d0dc"}
    fog_color: "#c4c0f4"
    fog_start: 120
    fog_density: 0.0002
    saturation: 1.1
  noon:
    extends: day
    sun_color: "#fff6e4"
    sun_elevation: 38
    ambient_above: "#9cc0ff"
    ambient_intensity: 0.52
    sky_zenith: "#0c6ce0"
    sky_horizon: "#b4ecf4"
    sky_nadir: "#b4ecf4"
    fog_color: "#a8dcf0"
  afternoon:
    extends: day
    sun_color: "#ffe4b0"
    sun_intensity: 1.45
    sun_elevation: 27
    ambient_above: "#98b0ff"
    ambient_intensity: 0.5
    sky_zenith: "#1478c8"
    sky_horizon: "#ffe8b8"
    sky_nadir: "#ffe8b8"
    fog_color: "#b8d8ec"
  evening:
    extends: day
    sun_color: "#ffc888"
    sun_intensity: 1.8
    sun_elevation: 19
    ambient_above: "#a0a4ff"
    ambient_intensity: 0.55
    sky_zenith: "#3450b8"
    sky_horizon: "#ffb070"
    sky_nadir: "#ffb070"
    fog_color: "#e8a0a8"
  sunset:
    extends: day
    sun_color: "#ffb484"
    sun_intensity: 1.8
    sun_elevation: 12
    ambient_above: "#9c94ff"
    ambient_below: "#b06890"
    ambient_intensity: 0.6
    sky_zenith: "#101c70"
    sky_horizon: "#f08870"
    sky_nadir: "#f08870"
    fog_color: "#d87888"
  night:
    extends: day
    sun_color: "#c4d4ff"
    sun_intensity: 0.7
    sun_elevation: 24
    ambient_above: "#7484f0"
    ambient_below: "#906098"
    ambient_intensity: 0.5
    sky_zenith: "#080c30"
    sky_horizon: "#4c4098"
    sky_nadir: "#4c4098"
    fog_color: "#40408c"
    bloom: 1.4
  storm:
    extends: day
    sun_color: "#d8d0ff"
    sun_intensity: 0.8
    ambient_above: "#b4c4f0"
    ambient_below: "#a06078"
    ambient_intensity: 0.7
    sky_zenith: "#14122c"
    sky_horizon: "#70608c"
    sky_nadir: "#70608c"
    clouds: 0
    planets: []
    fog_color: "#625884"
    fog_start: 20
    fog_density: 0.0011
    saturation: 1.05
    vignette: 0.4
  indoors: {extends: day, exposure: 1.2, vignette: 0.4}
