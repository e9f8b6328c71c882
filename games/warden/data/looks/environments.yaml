environments:
  dusk:
    sun_color: "#ffc088"
    sun_intensity: 1.45
    sun_azimuth: -62
    sun_elevation: 26
    shadow_distance: 45
    ambient_above: "#98a0f0"
    ambient_below: "#9a7480"
    ambient_intensity: 0.72
    sky_zenith: "#3c4290"
    sky_horizon: "#f4a884"
    sky_nadir: "#b088a8"
    clouds: 0.45
    fog_color: "#c898a8"
    fog_start: 22
    fog_density: 0.0045
    mist_level: -22
    mist_falloff: 6
    mist_density: 0.03
    saturation: 1.1
    vignette: 0.3
