environments:
  meadow:
    sun_color: "#ffdfa8"
    sun_intensity: 1.4
    sun_azimuth: -50
    sun_elevation: 38
    shadow_distance: 55
    ambient_above: "#a8c4ff"
    ambient_below: "#c0a080"
    ambient_intensity: 0.55
    fog_color: "#bfe4ee"
    fog_start: 32
    fog_density: 0.012
    vignette: 0.3
  frost:
    sun_color: "#ffecd4"
    sun_intensity: 0.92
    sun_azimuth: 48
    sun_elevation: 28
    shadow_distance: 55
    ambient_above: "#74a4f5"
    ambient_below: "#98a4d0"
    ambient_intensity: 0.6
    sky_zenith: "#283c80"
    sky_horizon: "#8090d0"
    fog_color: "#7888cc"
    fog_start: 31
    fog_density: 0.016
    vignette: 0.38
  ember:
    sun_color: "#d8dcff"
    sun_intensity: 1.05
    sun_azimuth: -38
    sun_elevation: 44
    shadow_distance: 55
    ambient_above: "#8884c0"
    ambient_below: "#ff8848"
    ambient_intensity: 0.55
    sky_zenith: "#1c1030"
    sky_horizon: "#602030"
    fog_color: "#40182c"
    fog_start: 31
    fog_density: 0.025
    bloom: 0.5
    vignette: 0.45
  portrait:
    sun_intensity: 1.25
    sun_azimuth: -55
    sun_elevation: 38
    shadow_distance: 0
    ambient_above: "#d0dcff"
    ambient_below: "#d0b8a0"
    ambient_intensity: 0.7
    fog_density: 0
