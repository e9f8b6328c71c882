"""Runs in Blender after `make level`, and does what the tutorial has its reader do there."""
import bpy

bpy.ops.mesh.primitive_cube_add(location=(4, -8, 1))
gem = bpy.data.objects["Gem.000"].copy()
gem.location.y -= 3
bpy.context.collection.objects.link(gem)
bpy.ops.wm.save_mainfile()
