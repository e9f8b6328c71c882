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
  meadow_noon: {extends: meadow, sun_color: "#fff2d4", sun_azimuth: -15, sun_elevation: 56, sun_intensity: 1.2}
  meadow_afternoon: {extends: meadow, sun_azimuth: 38, sun_elevation: 40}
  meadow_sunset:
    extends: meadow
    sun_color: "#ffc880"
    sun_intensity: 2.1
    sun_azimuth: 62
    sun_elevation: 24
    ambient_above: "#b0b0ff"
    ambient_intensity: 0.58
    fog_color: "#ffb898"
  meadow_dusk:
    extends: meadow_sunset
    sun_color: "#ffc0b0"
    sun_intensity: 1.7
    sun_elevation: 18
    ambient_above: "#80a0ff"
    ambient_below: "#a07890"
    fog_color: "#a070b0"
  meadow_night:
    extends: meadow
    sun_color: "#a0c8ff"
    sun_intensity: 0.75
    sun_azimuth: 30
    sun_elevation: 42
    ambient_above: "#6870e8"
    ambient_below: "#585088"
    ambient_intensity: 0.45
    fog_color: "#242860"
    bloom: 0.5
    vignette: 0.45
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
  frost_noon:
    extends: frost
    sun_color: "#fff6e8"
    sun_intensity: 0.8
    sun_azimuth: 10
    sun_elevation: 42
    ambient_above: "#8cb8f8"
    fog_color: "#a8c8ec"
  frost_sunset:
    extends: frost
    sun_color: "#ffb094"
    sun_intensity: 1.45
    sun_azimuth: -55
    sun_elevation: 21
    ambient_above: "#8890f0"
    ambient_intensity: 0.5
    fog_color: "#c088b8"
  frost_night:
    extends: frost
    sun_color: "#80f0e0"
    sun_intensity: 0.3
    sun_azimuth: -30
    sun_elevation: 40
    ambient_above: "#5868e0"
    ambient_below: "#5058a0"
    ambient_intensity: 0.42
    fog_color: "#1c2858"
    bloom: 0.5
    vignette: 0.48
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
  ember_haze:
    extends: ember
    sun_color: "#e8ecff"
    sun_intensity: 1.3
    sun_azimuth: 20
    ambient_above: "#8898d0"
    fog_color: "#502838"
  ember_sunset:
    extends: ember
    sun_color: "#ffb8a8"
    sun_intensity: 1.6
    sun_azimuth: 58
    sun_elevation: 26
    fog_color: "#701c24"
  ember_night:
    extends: ember
    sun_color: "#b8b0ff"
    sun_intensity: 0.8
    sun_azimuth: 30
    ambient_above: "#7060b8"
    fog_color: "#200c24"
    vignette: 0.52
  portrait:
    sun_intensity: 1.25
    sun_azimuth: -55
    sun_elevation: 38
    shadow_distance: 0
    ambient_above: "#d0dcff"
    ambient_below: "#d0b8a0"
    ambient_intensity: 0.7
    fog_density: 0
