environments:
  # The sun stands for the ceiling's lamps: it is there to ground things with a short shadow.
  bunker:
    sun_color: "#d8e6ff"
    sun_intensity: 0.6
    sun_azimuth: -62
    sun_elevation: 56
    shadow_distance: 34
    ambient_above: "#adbfd8"
    ambient_below: "#7d7a88"
    ambient_intensity: 0.48
    sky_zenith: "#000000"
    sky_horizon: "#000000"
    sky_nadir: "#000000"
    clouds: 0
    fog_color: "#000000"
    fog_density: 0
    wind: 0
    exposure: 1.15
    saturation: 1.12
    bloom: 1.1
    vignette: 0.35
