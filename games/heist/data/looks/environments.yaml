environments:
  # Afternoon sun through the skylight.
  museum:
    sun_color: "#ffe6bc"
    sun_intensity: 1.3
    sun_azimuth: -140
    sun_elevation: 64
    shadow_distance: 22
    ambient_above: "#d8dcf4"
    ambient_below: "#e0bf9c"
    ambient_intensity: 0.42
    clouds: 0.4
    fog_density: 0
    wind: 0
    saturation: 1.1
    vignette: 0.25

  porch:
    sun_color: "#ffb878"
    sun_intensity: 1.35
    sun_azimuth: -130
    sun_elevation: 17
    shadow_distance: 40
    lamp_facet: 8
    ambient_above: "#78a0f0"
    ambient_below: "#b07c78"
    ambient_intensity: 0.55
    sky_zenith: "#10307c"
    sky_horizon: "#ff9c68"
    sky_nadir: "#c88068"
    clouds: 0.3
    planets: [{azimuth: 42, elevation: 30, size: 5}]
    fog_color: "#d88c78"
    fog_start: 25
    fog_density: 0.005
    saturation: 1.1
    vignette: 0.25

  # The ambient light is what a player without a torch sees by. An interior would keep both it and the fog out.
  tomb:
    sun_intensity: 0
    shadow_distance: 0
    lamp_facet: 8
    ambient_above: "#7c90f8"
    ambient_below: "#8878c0"
    ambient_intensity: 0.26
    sky_zenith: "#0c0b1a"
    sky_horizon: "#0c0b1a"
    sky_nadir: "#0c0b1a"
    clouds: 0
    fog_color: "#0c0b1a"
    fog_start: 8
    fog_density: 0.14
    wind: 0
    exposure: 1.1
    saturation: 1.05
    bloom: 1.2
    vignette: 0.3

  # The last seconds: dust in the air, red with firelight.
  collapsing:
    extends: tomb
    ambient_above: "#e08878"
    ambient_below: "#b06858"
    sky_zenith: "#5c2814"
    sky_horizon: "#5c2814"
    sky_nadir: "#5c2814"
    fog_color: "#5c2814"
    fog_start: 2
    fog_density: 0.11
    vignette: 0.45
