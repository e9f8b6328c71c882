# The places outside the maze. Their floors are at 0, and each carries its own colliders and lights.
levels:
  # Markers: start, gate, board, scanner, three of practice and twelve of plinth.
  museum: {model: models/museum.glb, collider: none, light_scale: 1}
  # Markers: start and two of torch. The portal ends at z = 7, where the maze begins.
  porch: {model: models/porch.glb, collider: none, light_scale: 1}
