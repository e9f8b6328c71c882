"""Bake shade, grime and the spill of small lights into vertex colours, and drop what the camera never sees."""
import math
from collections import defaultdict
from dataclasses import replace
from functools import cache

from mathutils import Vector, noise

from modelling.bake import openness, visible
from modelling.paint import Paint
from modelling.shape import Face, Shape, tree_of

from .outline import distance
from .plan import WALLS, Plan

# Toward the camera, which looks north and down, from all over its picture.
VIEWS = [Vector((x, 1, z)).normalized() for z in (0.6, 0.1, 1.6) for x in (0, -1.1, 1.1)]
SHADE, LIGHT = Vector((0.18, 0.2, 0.28)), Vector((1, 1, 1))
GRIME = Vector((0.82, 0.72, 0.56))
SPILL_REACH = 2.4


def _snapped(face: Face, upright: bool) -> Face:
    """Coarse places compress far better. A floor's layers are too thin to round."""
    return replace(face, points=[Vector((round(p.x * 128) / 128, round(p.y * 128) / 128 if upright else p.y,
                                         round(p.z * 128) / 128)) for p in face.points])


def _glows(standing: Shape) -> list[tuple[Vector, Vector]]:
    """The place and the colour of what glows over each patch of floor."""
    cells: dict[tuple[int, int], list[Face]] = defaultdict(list)
    for face in standing.faces:
        if face.material.name.startswith("glow_"):
            cells[round(face.centre.x / 1.5), round(face.centre.z / 1.5)].append(face)
    glows = []
    for faces in cells.values():
        areas = [(f.points[1] - f.points[0]).cross(f.points[2] - f.points[1]).length + 1e-6 for f in faces]
        place = sum((f.centre * a for f, a in zip(faces, areas)), Vector()) / sum(areas)
        colour = sum((Vector(f.material.emission) * a for f, a in zip(faces, areas)), Vector())
        glows.append((place, colour / max(1, sum(areas) * 2)))
    return glows


def _floor(flat: Shape, ground: Paint, plan: Plan, glows: list[tuple[Vector, Vector]]) -> list[Face]:
    blocks = [fixture.outline for fixture in plan.fixtures if fixture.height]

    def blotch(x: float, z: float, scale: float) -> float:
        return float(noise.noise((x * scale + ground.rgb[0] * 900, scale * 40.5, z * scale)))

    @cache
    def light(x: float, z: float) -> tuple[Vector, Vector]:
        share = 1.0
        for outlines in (WALLS, blocks):
            share *= 1 - 0.85 * math.exp(-min(distance(outline, (x, z)) for outline in outlines) / 0.8)
        share *= 0.9 + 0.3 * blotch(x, z, 0.3)
        grime = LIGHT.lerp(GRIME, round(max(0, 0.15 + 1.5 * blotch(x, z, 0.45)) * 4) / 4)
        spill = sum((colour * (1 - away / SPILL_REACH) ** 2 for place, colour in glows
                     if (away := math.hypot(place.x - x, place.z - z, place.y * 0.5)) < SPILL_REACH), Vector())
        return SHADE.lerp(LIGHT, round(share * 12) / 12) * grime, Vector([round(c * 8) / 8 * 0.3 for c in spill])

    def lit(point: Vector, colour: Vector) -> Vector:
        shade, spill = light(round(point.x * 4) / 4, round(point.z * 4) / 4)
        if point.y > 0 and colour.y > ground.rgb[1]:
            colour = colour.lerp(Vector(ground.rgb), round(max(0, 1.3 * blotch(point.x, point.z, 0.9)) * 4) / 4)
        return colour * shade + spill * min(1, 0.25 + colour.y * 4)

    return [replace(f, colours=[lit(p, c) for p, c in zip(f.points, f.colours)]) for f in flat.faces]


def shaded(flat: Shape, ground: Paint, standing: Shape, plan: Plan) -> Shape:
    tree = tree_of(standing.faces + flat.faces)
    seen = Shape([face for face in standing.faces if visible(face, tree, VIEWS, -9)])
    # The floor is kept near the edges, since not all furniture reaches them.
    bases = [replace(f, depth=f.depth - 0.1).outline for f in plan.fixtures]
    bare = Shape([face for face in flat.faces
                  if not any(all(distance(base, (p.x, p.z)) < 0.01 for p in face.points) for base in bases)
                  or visible(face, tree, VIEWS, -9)])

    def lit(face: Face) -> Face:
        if face.material.emission:
            return face
        plane = all(n.dot(face.normal) > 0.9999 for n in face.normals)
        shares = [openness((p.lerp(face.centre, 0.15) if plane else p) + n * 0.03, n, tree, 0.7, False)
                  for p, n in zip(face.points, face.normals)]
        return replace(face, colours=[c * SHADE.lerp(LIGHT, round(s * 6) / 6) for c, s in zip(face.colours, shares)])

    return Shape([_snapped(face, False) for face in _floor(bare, ground, plan, _glows(seen))]
                 + [_snapped(lit(face), True) for face in seen.faces])
