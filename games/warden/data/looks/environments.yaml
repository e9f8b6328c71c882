environments:
  dusk:
    sun_color: "#ffc088"
    sun_intensity: 1.42
    sun_azimuth: -62
    sun_elevation: 31
    shadow_distance: 45
    lamp_facet: 3.5
    ambient_above: "#98a4f8"
    ambient_below: "#b0848c"
    ambient_intensity: 0.79
    sky_zenith: "#2c48a8"
    sky_horizon: "#ffb080"
    sky_nadir: "#b088a8"
    clouds: 0.35
    fog_color: "#c094b0"
    fog_start: 30
    fog_density: 0.004
    mist_level: -22
    mist_falloff: 6
    mist_density: 0.03
    saturation: 1.14
    vignette: 0.22
