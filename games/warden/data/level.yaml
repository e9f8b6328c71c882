levels:
  keep: { model: keep/keep.glb }

navmeshes:
  keep: { model: keep/keep.glb, bake: { radius: 0.45 } }
