"""Write nodes as binary glTF.

Blender's exporter keeps full-precision noise in every float and 16-bit colours, which the download budget cannot
afford. This snaps values to coarse binary fractions, which gzip well and need no extension.
"""
import json
import math
import struct
from collections.abc import Sequence
from itertools import repeat
from typing import Any

from mathutils import Vector, geometry

from .paint import Material
from .shape import Face, Light, Node, Shape, Weights, rotation

Json = dict[str, Any]
Corner = tuple[tuple[float, ...], tuple[float, ...], tuple[int, ...], Weights]
COMPONENTS = {"f": 5126, "H": 5123, "h": 5122, "B": 5121}
TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTEX_BUFFER, INDEX_BUFFER = 34962, 34963


def _snap(vector: Vector, steps: int) -> tuple[float, ...]:
    return tuple(round(c * steps) / steps for c in vector)


def _normal(vector: Vector) -> tuple[float, ...]:
    return _snap(Vector(_snap(vector, 16)).normalized(), 256)


def _triangles(face: Face) -> list[Sequence[int]]:
    return [t if geometry.normal([face.points[i] for i in t]).dot(face.normal) >= 0 else t[::-1]
            for t in geometry.tessellate_polygon([face.points])]


def _material(material: Material) -> Json:
    entry: Json = {"name": material.name, "pbrMetallicRoughness": {"metallicFactor": material.metallic,
                                                                   "roughnessFactor": material.roughness}}
    if material.unseen:
        entry["alphaMode"] = "MASK"
        entry["pbrMetallicRoughness"]["baseColorFactor"] = [1, 1, 1, 0]
    if material.emission:
        strength = max(1, *material.emission)
        entry["emissiveFactor"] = [round(c / strength, 3) for c in material.emission]
        if strength > 1:
            entry["extensions"] = {"KHR_materials_emissive_strength": {"emissiveStrength": round(strength, 3)}}
    return entry


def _light(light: Light) -> Json:
    entry: Json = {"type": "spot" if light.cone else "point", "color": [round(c, 3) for c in light.colour],
                   "intensity": light.candela, "range": light.reach}
    if light.cone:
        inner, outer = (round(math.radians(angle), 4) for angle in light.cone)
        entry["spot"] = {"innerConeAngle": inner, "outerConeAngle": outer}
    return entry


class Document:
    def __init__(self, roots: list[Node], welded: bool = True) -> None:
        self._welded = welded
        self.triangles = 0
        self._data = bytearray()
        self._materials: list[Material] = []
        self._lights: list[Light] = []
        self._instances: dict[int, int] = {}
        self._lists: dict[str, list[Json]] = {"nodes": [], "meshes": [], "accessors": [], "bufferViews": []}
        self._roots = [self._node(root, Vector()) for root in roots]

    def _add(self, kind: str, item: Json) -> int:
        self._lists[kind].append(item)
        return len(self._lists[kind]) - 1

    def _accessor(self, rows: Sequence[Sequence[float]], code: str, target: int | None = None, view: int | None = None,
                  **extra: Any) -> int:
        """The rows get a view of their own, unless they are to lengthen the last one."""
        packed = b"".join(struct.pack(f"<{len(row)}{code}", *row) for row in rows)
        if view is None:
            view = self._add("bufferViews", {"buffer": 0, "byteOffset": len(self._data), "byteLength": len(packed),
                                             **({"target": target} if target else {})})
        else:
            extra["byteOffset"] = len(self._data) - self._lists["bufferViews"][view]["byteOffset"]
        self._data += packed + bytes(-len(packed) % 4)
        return self._add("accessors", {"bufferView": view, "componentType": COMPONENTS[code], "count": len(rows),
                                       "type": TYPES[len(rows[0])], **extra})

    def _vertices(self, rows: Sequence[Sequence[float]], code: str, **extra: Any) -> int:
        return self._accessor(rows, code, VERTEX_BUFFER, **extra)

    def _skin_attributes(self, weights: Sequence[Weights]) -> Json:
        return {}

    def _primitive(self, faces: list[Face], material: Material, pivot: Vector) -> Json:
        corners: dict[Corner, int] = {}
        indices = []
        for face in faces:
            ring = [(_snap(p - pivot, 1024), _normal(n), (*(min(255, round(c * 255)) for c in colour), 255), w)
                    for p, n, colour, w in zip(face.points, face.normals, face.colours, face.weights or repeat(()))]
            for triangle in _triangles(face):
                if geometry.area_tri(*(ring[i][0] for i in triangle)) > 0:
                    indices += [[corners.setdefault(ring[i], len(corners))] for i in triangle]
        self.triangles += len(indices) // 3
        if material not in self._materials:
            self._materials.append(material)
        vertices = list(corners)
        if not self._welded:
            vertices, indices = [vertices[i] for i, in indices], [[i] for i in range(len(indices))]
        points, normals, colours, weights = zip(*vertices)
        axes = list(zip(*points))
        attributes = {
            "POSITION": self._vertices(points, "f", min=list(map(min, axes)), max=list(map(max, axes))),
            "NORMAL": self._vertices(normals, "f"),
            "COLOR_0": self._vertices(colours, "B", normalized=True),
            **self._skin_attributes(weights),
        }
        return {"attributes": attributes, "indices": self._accessor(indices, "H", INDEX_BUFFER),
                "material": self._materials.index(material)}

    def _mesh(self, name: str, shape: Shape, pivot: Vector) -> int:
        primitives = [self._primitive([f for f in shape.faces if f.material == material], material, pivot)
                      for material in sorted({f.material for f in shape.faces})]
        return self._add("meshes", {"name": name, "primitives": primitives})

    def _node(self, node: Node, parent: Vector) -> int:
        entry: Json = {"name": node.name}
        index = self._add("nodes", entry)
        pivot = Vector(node.pivot)
        if pivot != parent:
            entry["translation"] = [round(c, 4) for c in pivot - parent]
        if any(node.turn):
            w, x, y, z = rotation(node.turn)
            entry["rotation"] = [round(c, 6) for c in (x, y, z, w)]
        if any(c != 1 for c in node.size):
            entry["scale"] = [round(c, 4) for c in node.size]
        if node.instance:
            if id(node.instance) not in self._instances:
                self._instances[id(node.instance)] = self._mesh(node.name, node.instance, Vector())
            entry["mesh"] = self._instances[id(node.instance)]
        elif node.shape.faces:
            entry["mesh"] = self._mesh(node.name, node.shape, pivot)
        if node.light:
            if node.light not in self._lights:
                self._lights.append(node.light)
            entry["extensions"] = {"KHR_lights_punctual": {"light": self._lights.index(node.light)}}
        if node.extras:
            entry["extras"] = node.extras
        if node.children:
            entry["children"] = [self._node(child, pivot) for child in node.children]
        return index

    def encode(self) -> bytes:
        materials = [_material(material) for material in self._materials]
        root: Json = {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": self._roots}], **self._lists,
                      "materials": materials, "buffers": [{"byteLength": len(self._data)}]}
        if self._lights:
            root["extensions"] = {"KHR_lights_punctual": {"lights": [_light(light) for light in self._lights]}}
        used = sorted({name for entry in (root, *materials) for name in entry.get("extensions", {})})
        if used:
            root["extensionsUsed"] = used
        text = json.dumps(root, separators=(",", ":")).encode()
        text += b" " * (-len(text) % 4)
        return (struct.pack("<4sII", b"glTF", 2, 28 + len(text) + len(self._data))
                + struct.pack("<I4s", len(text), b"JSON") + text
                + struct.pack("<I4s", len(self._data), b"BIN\0") + self._data)
