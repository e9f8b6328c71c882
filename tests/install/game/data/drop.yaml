navmeshes:
  floor: {model: floor.obj}
prefabs:
  floor: {transform: {}, nav_tile: {navmesh: floor}, body: {shape: {kind: mesh, model: floor.obj}}}
  ball: {transform: {position: [0, 3, 0]}, body: {motion: dynamic, shape: {kind: sphere, radius: 0.5}}}
