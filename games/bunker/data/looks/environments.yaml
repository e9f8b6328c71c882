environments:
  # The sun stands for the ceiling's lamps: it is there to ground things with a short shadow.
  bunker:
    sun_color: "#cfe0ff"
    sun_intensity: 0.55
    sun_azimuth: -35
    sun_elevation: 62
    shadow_distance: 34
    ambient_above: "#a9bce0"
    ambient_below: "#7d7a88"
    ambient_intensity: 0.55
    sky_zenith: "#000000"
    sky_horizon: "#000000"
    sky_nadir: "#000000"
    clouds: 0
    fog_color: "#000000"
    fog_density: 0
    wind: 0
    saturation: 1.1
    bloom: 1
    vignette: 0.35
