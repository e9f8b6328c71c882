# The level, and its light. `make level` opens it in Blender.
levels:
  island: {model: level.glb}
navmeshes:
  island: {model: level.glb, bake: {radius: 0.5}}

scenes:
  island:
    level: island
    navmesh: island
    environment: afternoon
    ambience: meadow
    eye: [-14, 13, 34]
    target: [0, 0, 0]
    orbit: 3

environments:
  afternoon:
    sun_color: "#ffe2b0"
    sun_intensity: 1.35
    sun_azimuth: -50
    sun_elevation: 38
    shadow_distance: 60
    ambient_above: "#a8c4ff"
    ambient_below: "#d0b8a0"
    ambient_intensity: 0.65
    sky_nadir: "#8fc0ec"
    clouds: 0.35
    fog_start: 35
    fog_density: 0.01
    vignette: 0.2
