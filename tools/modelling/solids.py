"""The basic solids. Each is closed; baking removes the faces that end up hidden."""
import math
import random
from collections.abc import Sequence

import bmesh
from mathutils import Vector, geometry

from .paint import Paint
from .shape import Point, Shape, polygon

Paints = Paint | Sequence[Paint]
Outline = Sequence[tuple[float, float]]


def loft(rings: Sequence[Sequence[Point]], paints: Paints) -> Shape:
    """Skin a run of rings, one paint to a band; the last paint repeats, and covers the far cap."""
    bands = [paints] if isinstance(paints, Paint) else list(paints)
    faces = polygon(rings[0][::-1], bands[0])
    for j, (low, high) in enumerate(zip(rings, rings[1:])):
        for i in range(len(low)):
            faces += polygon((low[i - 1], low[i], high[i], high[i - 1]), bands[min(j, len(bands) - 1)])
    return Shape(faces + polygon(rings[-1], bands[-1]))


def lathe(profile: Outline, sides: int, paints: Paints) -> Shape:
    """Turn (radius, height) pairs about Y, with a flat side to the front."""
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    return loft([[(r * math.sin(a), y, r * math.cos(a)) for a in angles] for r, y in profile], paints)


def frill(profile: Sequence[tuple[float, float, float, float]], sides: int, paints: Paints) -> Shape:
    """A lathe of (radius, height, extra radius, extra height), the extras going to every second point."""
    return loft([[((r + dr * (i % 2)) * math.sin(math.tau * i / sides), y + dy * (i % 2),
                   (r + dr * (i % 2)) * math.cos(math.tau * i / sides)) for i in range(sides)]
                 for r, y, dr, dy in profile], paints)


def ball(radius: float, paints: Paints, sides: int = 8, bands: int = 5) -> Shape:
    angles = [math.pi * j / bands for j in range(bands + 1)]
    return lathe([(radius * math.sin(a), -radius * math.cos(a)) for a in angles], sides, paints).smooth(85)


def box(width: float, height: float, depth: float, paints: Paints, bevel: float = 0, taper: float = 1) -> Shape:
    """Stands on y = 0. Only the top edges are bevelled, as they are the ones that the camera sees."""
    def ring(y: float, size: float, inset: float) -> list[Point]:
        x, z = width / 2 * size - inset, depth / 2 * size - inset
        return [(x, y, z), (x, y, -z), (-x, y, -z), (-x, y, z)]

    return loft([ring(0, 1, 0), ring(height - bevel, taper, 0), ring(height, taper, bevel)], paints)


def tube(path: Sequence[Point], radii: float | Sequence[float], sides: int, paints: Paints) -> Shape:
    points = [Vector(p) for p in path]
    sizes = list(radii) if isinstance(radii, Sequence) else [radii] * len(points)
    across = Vector((1, 0, 0) if abs((points[1] - points[0]).normalized().x) < 0.8 else (0, 0, 1))
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    rings = []
    for i, (point, size) in enumerate(zip(points, sizes)):
        along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
        across = (across - along * across.dot(along)).normalized()
        rings.append([point + (across * math.sin(a) + across.cross(along) * math.cos(a)) * size for a in angles])
    return loft(rings, paints)


def _anticlockwise(outline: Outline) -> Outline:
    return outline if geometry.normal([(x, y, 0) for x, y in outline]).z > 0 else outline[::-1]


def decal(outline: Outline, paint: Paint) -> Shape:
    """A flat outline seen from +Z only."""
    return Shape(polygon([(x, y, 0) for x, y in _anticlockwise(outline)], paint))


def sheet(outline: Outline, paint: Paint) -> Shape:
    """Two decals back to back, a hair apart so that they do not shadow each other."""
    front = decal(outline, paint).at(0, 0, 0.002)
    return front + front.stretch(1, 1, -1)


def slab(outline: Outline, depth: float, paint: Paint) -> Shape:
    return loft([[(x, y, z) for x, y in _anticlockwise(outline)] for z in (-depth / 2, depth / 2)], paint)


def puff(outline: Outline, depth: float, paint: Paint, hub: tuple[float, float] | None = None) -> Shape:
    """An outline that swells to a point on both sides: fins, ears, leaves and blades."""
    x, y = hub or (sum(p[0] for p in outline) / len(outline), sum(p[1] for p in outline) / len(outline))
    rim = [(px, py, 0) for px, py in _anticlockwise(outline)]
    return loft([[(x, y, -depth / 2)] * len(rim), rim, [(x, y, depth / 2)] * len(rim)], paint)


def dome(radius: float, height: float, sides: int, paint: Paint) -> Shape:
    """An open fan that bulges to +Z and is shaded as if round."""
    rim = [(x, y, 0) for x, y in circle(radius, sides)]
    return Shape([f for i in range(sides) for f in polygon((rim[i - 1], rim[i], (0, 0, height)), paint)]).smooth(89)


def circle(radius: float, sides: int) -> Outline:
    return [(radius * math.sin(-math.tau * i / sides), radius * math.cos(math.tau * i / sides)) for i in range(sides)]


def rock(width: float, height: float, depth: float, paint: Paint, seed: int, corners: int = 14) -> Shape:
    """A chunky hull of 2 * corners - 4 triangles about the origin."""
    dice = random.Random(seed)
    mesh = bmesh.new()
    points = []
    for i in range(corners):
        y = 1 - 2 * (i + 0.5) / corners
        angle = i * 2.39996 + seed + dice.uniform(-0.2, 0.2)
        reach = math.sqrt(1 - y * y) * dice.uniform(0.95, 1.1)
        points.append(Vector((reach * math.sin(angle), y * 1.05, reach * math.cos(angle))))
        mesh.verts.new(points[-1])
    mesh.verts.index_update()
    bmesh.ops.convex_hull(mesh, input=mesh.verts[:])
    # Sorted, because the hull's own order is not the same from run to run.
    triangles = sorted(sorted(v.index for v in face.verts) for face in mesh.faces)
    mesh.free()
    faces = []
    for triangle in triangles:
        ring = [points[i] for i in triangle]
        faces += polygon(ring if geometry.normal(ring).dot(ring[0]) > 0 else ring[::-1], paint)
    return Shape(faces).stretch(width / 2, height / 2, depth / 2).mottled(0.1)
