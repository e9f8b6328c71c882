camera_rigs:
  behind: {distance: 11, height: 2.6, rest_pitch: 10, lag: 0.12, turn_rate: 12, clearance: 0.5, blend: 0.8}
  eyes: {distance: 0, height: 1.65, lag: 0, rest_pitch: 0, min_pitch: -85, max_pitch: 85, blend: 0.8}
chase_cameras:
  main: {rig: behind}

environments:
  day:
    sun_color: "#ffe0bc"
    sun_intensity: 1.15
    sun_azimuth: -60
    sun_elevation: 30
    shadow_distance: 170
    ambient_above: "#b4b4ff"
    ambient_below: "#c08c98"
    ambient_intensity: 0.7
    sky_zenith: "#6f8fdc"
    sky_horizon: "#ffcdb0"
    sky_nadir: "#ffcdb0"
    fog_color: "#f0c8c4"
    fog_start: 80
    fog_density: 0.00025
