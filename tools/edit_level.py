"""Runs in Blender: opens the level that TINE_LEVEL names, and exports over it whenever the work is saved.

The work is kept in art/NAME.blend beside the level's folder. Once that exists it is opened in place of the level.
"""
import os
from pathlib import Path
from typing import Any

import bpy
import numpy

LEVEL = Path(os.environ["TINE_LEVEL"])
WORK = LEVEL.parent.parent / "art" / f"{LEVEL.stem}.blend"


def export(*_: object) -> None:
    if Path(bpy.data.filepath) == WORK:
        bpy.ops.export_scene.gltf(filepath=str(LEVEL), export_extras=True, export_lights=True, export_apply=True)


def colour_by_vertex(mesh: Any) -> None:
    """Blender 3.4 exports the colours of face corners in the wrong order. An import's vertices have one colour each."""
    for name in [layer.name for layer in mesh.color_attributes if layer.domain == "CORNER"]:
        colours = {loop.vertex_index: tuple(corner.color)
                   for loop, corner in zip(mesh.loops, mesh.color_attributes[name].data)}
        mesh.color_attributes.remove(mesh.color_attributes[name])
        layer = mesh.color_attributes.new(name, "BYTE_COLOR", "POINT")
        for vertex, colour in colours.items():
            layer.data[vertex].color = colour
        mesh.color_attributes.render_color_index = mesh.color_attributes.active_color_index = 0


# The glTF add-on of Debian 12's Blender uses this name, which that numpy has dropped.
vars(numpy).setdefault("bool", bool)
if WORK.exists():
    bpy.ops.wm.open_mainfile(filepath=str(WORK))
else:
    for thing in list(bpy.data.objects):
        bpy.data.objects.remove(thing)
    bpy.ops.import_scene.gltf(filepath=str(LEVEL))
    for imported in bpy.data.meshes:
        colour_by_vertex(imported)
    for thing in bpy.data.objects:
        thing.select_set(False)
    for area in (area for screen in bpy.data.screens for area in screen.areas if area.type == "VIEW_3D"):
        area.spaces.active.shading.color_type = "VERTEX"
        area.spaces.active.region_3d.view_distance = 60
    WORK.parent.mkdir(exist_ok=True)
    bpy.ops.wm.save_as_mainfile(filepath=str(WORK))
bpy.app.handlers.save_post.append(export)
