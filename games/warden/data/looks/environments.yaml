# The keep is taken in one day: each area has its hour, the king holds the night, and his fall brings the dawn.
environments:
  morning:
    sun_color: "#ffeccc"
    sun_intensity: 1.2
    sun_azimuth: 42
    sun_elevation: 44
    shadow_distance: 45
    lamp_facet: 3.5
    ambient_above: "#a8c8ff"
    ambient_below: "#a8a888"
    ambient_intensity: 0.74
    sky_zenith: "#2c78e0"
    sky_horizon: "#d0ecf8"
    sky_nadir: "#a0c8e0"
    clouds: 0.35
    fog_color: "#b8d8f0"
    fog_start: 30
    fog_density: 0.004
    mist_level: -22
    mist_falloff: 6
    mist_density: 0.03
    saturation: 1.12
    vignette: 0.22
  noon:
    extends: morning
    sun_color: "#fff4dc"
    sun_intensity: 1.12
    sun_azimuth: -14
    sun_elevation: 52
    ambient_below: "#b8a890"
    ambient_intensity: 0.7
    sky_zenith: "#1c64dc"
    sky_horizon: "#b0dcf8"
    clouds: 0.28
  afternoon:
    extends: morning
    sun_color: "#ffe0a8"
    sun_intensity: 1.32
    sun_azimuth: -42
    sun_elevation: 42
    ambient_above: "#98b8ff"
    ambient_below: "#b89c84"
    ambient_intensity: 0.7
    sky_zenith: "#2868c8"
    sky_horizon: "#f8e8c0"
    fog_color: "#d0d4dc"
  evening:
    extends: morning
    sun_color: "#ffcc80"
    sun_intensity: 1.6
    sun_azimuth: -22
    sun_elevation: 39
    ambient_above: "#b0c0ff"
    ambient_below: "#c0a488"
    ambient_intensity: 0.76
    sky_zenith: "#2860d0"
    sky_horizon: "#ffc890"
    sky_nadir: "#c8a8a0"
    fog_color: "#e8c0b0"
  sunset:
    extends: morning
    sun_color: "#ffb468"
    sun_intensity: 1.9
    sun_azimuth: -138
    sun_elevation: 28
    ambient_above: "#a0a8f8"
    ambient_below: "#a87c88"
    ambient_intensity: 0.7
    sky_zenith: "#303c9c"
    sky_horizon: "#ff9458"
    sky_nadir: "#a87898"
    clouds: 0.42
    fog_color: "#d08898"
  twilight:
    extends: morning
    sun_color: "#ffc8b0"
    sun_intensity: 0.8
    sun_azimuth: -100
    sun_elevation: 36
    ambient_above: "#6c9cf0"
    ambient_below: "#70708c"
    ambient_intensity: 0.56
    sky_zenith: "#141c60"
    sky_horizon: "#a06090"
    sky_nadir: "#403868"
    clouds: 0.2
    fog_color: "#384888"
    fog_start: 14
    fog_density: 0.008
    bloom: 1.3
    vignette: 0.3
  night:
    extends: twilight
    sun_color: "#b4d0ff"
    sun_intensity: 1.05
    sun_azimuth: -62
    sun_elevation: 48
    ambient_above: "#5c7ce8"
    ambient_below: "#585088"
    ambient_intensity: 0.48
    sky_zenith: "#060a30"
    sky_horizon: "#284890"
    sky_nadir: "#182450"
    clouds: 0.12
    planets: {azimuth: 146, elevation: 20, size: 13, color: "#fff8e8", second_color: "#c8d0e8"}
    fog_color: "#203470"
  wrath:
    extends: night
    sun_color: "#d0c4ff"
    sun_intensity: 1
    ambient_above: "#7070e8"
    ambient_below: "#684880"
    sky_zenith: "#180630"
    sky_horizon: "#8c28a0"
    clouds: 0.3
    wind: 5
    fog_color: "#4c1c70"
  dawn:
    extends: evening
    sun_color: "#ffd8a0"
    sun_intensity: 1.6
    sun_azimuth: 20
    sun_elevation: 34
    ambient_above: "#a8b8ff"
    ambient_below: "#b89890"
    sky_zenith: "#3878d8"
    sky_horizon: "#ffc8a0"
    planets: {azimuth: 146, elevation: 20, size: 13, color: "#fff8e800"}
    fog_color: "#f0c8b8"
