"""Stonework. Flat things are drawn in XY and face +Z, as a wall does; `laid` and `hung` make floors and ceilings."""
import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace

from mathutils import Vector, noise

from modelling.bake import SHADE, baked
from modelling.paint import Paint
from modelling.shape import Node, Recipe, Shape, join, polygon
from modelling.solids import Outline, Paints, decal, lathe, loft

LAYER = 0.004  # between coats of paint: enough for the depth buffer as far as the fog lets one see
JOINT = -0.025


def tone(paint: Paint, factor: float) -> Paint:
    r, g, b = (min(1.0, channel * factor) for channel in paint.rgb)
    return Paint((r, g, b), paint.material)


def coat(outline: Outline, paint: Paint, layer: float = 1) -> Shape:
    return decal(outline, paint).at(0, 0, layer * LAYER)


def rect(left: float, low: float, right: float, high: float, paint: Paint, layer: float = 0) -> Shape:
    return coat([(left, low), (right, low), (right, high), (left, high)], paint, layer)


def laid(shape: Shape) -> Shape:
    return shape.rx(-90)


def hung(shape: Shape) -> Shape:
    return shape.rx(90)


def steps(start: float, end: float, count: int) -> list[tuple[float, float]]:
    return [(start + (end - start) * i / count, start + (end - start) * (i + 1) / count) for i in range(count)]


def plaster(left: float, low: float, right: float, high: float, paint: Paint, facet: float = 1) -> Shape:
    """In facets, so that stains and the light of a software renderer have corners to hold on to."""
    return join(rect(a, y, b, top, paint) for a, b in steps(left, right, math.ceil((right - left) / facet))
                for y, top in steps(low, high, math.ceil((high - low) / facet)))


def stone(left: float, low: float, right: float, high: float, paint: Paint, rise: float = 0, bevel: float = 0.03,
          runs_on: tuple[bool, bool] = (False, False)) -> Shape:
    """A block's face. Where it runs on, to the left or right, it has no joint, and meets its other half."""
    a, b = left + bevel * (not runs_on[0]), right - bevel * (not runs_on[1])
    rim = [(left, low, JOINT), (right, low, JOINT), (right, high, JOINT), (left, high, JOINT)]
    face = [(a, low + bevel, rise), (b, low + bevel, rise), (b, high - bevel, rise), (a, high - bevel, rise)]
    edges = [i for i in range(4) if not (i == 0 and runs_on[0] or i == 2 and runs_on[1])]
    return Shape(polygon(face, paint) + [f for i in edges for f in polygon((rim[i - 1], rim[i], face[i], face[i - 1]),
                                                                           tone(paint, 0.6))])


def courses(levels: Sequence[float], paint: Paint, seed: int, half: float = 1, length: float = 1) -> Shape:
    """Blocks between the given heights. Every second course runs on into the next piece."""
    dice = random.Random(seed)
    blocks = []
    for row, (low, high) in enumerate(zip(levels, levels[1:])):
        count = round(2 * half / length)
        inner = [-half + 2 * half * (i + (0.5 if row % 2 else 0)) / count for i in range(1 - row % 2, count)]
        cuts = [-half] + [x + dice.uniform(-0.18, 0.18) * length for x in inner] + [half]
        for left, right in zip(cuts, cuts[1:]):
            ends = (bool(row % 2) and left == -half, bool(row % 2) and right == half)
            shade, rise = (0.95, 0.0) if any(ends) else (dice.uniform(0.74, 1.12), dice.uniform(-0.008, 0.025))
            blocks.append(stone(left, low, right, high, tone(paint, shade), rise, runs_on=ends))
    return join(blocks)


def stripes(low: float, bands: Sequence[tuple[float, Paint]], half: float = 1, layer: float = 0) -> Shape:
    """(height, paint) upward."""
    shape = Shape()
    for height, paint in bands:
        shape += rect(-half, low, half, low + height, paint, layer)
        low += height
    return shape


def beads(low: float, high: float, paints: Sequence[Paint], count: int, half: float = 1, layer: float = 0) -> Shape:
    """A border of coloured blocks."""
    return join(rect(a, low, b, high, paints[i % len(paints)], layer)
                for i, (a, b) in enumerate(steps(-half, half, count)))


def moulding(section: Outline, paints: Sequence[Paint], count: int = 1, half: float = 1) -> Shape:
    """A run of (z, y) upward, in `count` lengths that take the paints in turn."""
    return Shape([f for i, (a, b) in enumerate(steps(-half, half, count))
                  for (z, y), (far, top) in zip(section, section[1:])
                  for f in polygon([(a, y, z), (b, y, z), (b, top, far), (a, top, far)], paints[i % len(paints)])])


def ledge(y: float, height: float, depth: float, paint: Paint, half: float = 1) -> Shape:
    return moulding([(JOINT, y), (depth, y + height * 0.25), (depth, y + height * 0.75), (JOINT, y + height)], [paint],
                    half=half)


def tiers(profile: Outline, paints: Paints, longer: float = 0, wider: float = 0) -> Shape:
    """A square lathe of (half width, height), drawn out along Z or X by so much to each side."""
    return loft([[(r + wider, y, r + longer), (r + wider, y, -r - longer), (-r - wider, y, -r - longer),
                  (-r - wider, y, r + longer)] for r, y in profile], paints)


def turned(profile: Outline, sides: int, paints: Paints) -> Shape:
    return lathe(profile, sides, paints).smooth(48)


def shaded(shape: Shape, light: Callable[[Vector], float]) -> Shape:
    """Darken toward the bake's violet, by a light from 0 to 1 at each point. What glows is left alone."""
    def dimmed(point: Vector, colour: Vector) -> Vector:
        return colour * SHADE.lerp(Vector((1, 1, 1)), round(min(1.0, max(0.0, light(point))) * 10) / 10)

    return Shape([f if f.material.emission else replace(f, colours=list(map(dimmed, f.points, f.colours)))
                  for f in shape.faces])


def aged(shape: Shape, height: float = 99) -> Shape:
    """Stains, dirt along the floor and soot under the ceiling. They repeat every 2 m along X, so walls join."""
    def light(p: Vector) -> float:
        stain = noise.noise(Vector((math.cos(math.pi * p.x), p.y * 1.3, math.sin(math.pi * p.x))))
        return float(min(1, 0.3 + p.y * 1.1, 0.45 + (height - p.y) * 0.6) - 0.12 + 0.4 * stain)

    return shaded(shape, light)


def settled(shape: Shape) -> Shape:
    """Bake a thing that stands on the floor, but may be seen from below."""
    shown = Shape([f for f in shape.faces if max(p.y for p in f.points) > 0.001])
    return shaded(baked(shown, grounded=False), lambda p: float(0.45 + p.y * 2))


def finished(make: Callable[[], Shape], budget: int) -> Recipe:
    """For a shape that has its shading already."""
    return Recipe(lambda: [Node("base", make())], budget, baked=False)


def standing(make: Callable[[], Shape], budget: int) -> Recipe:
    return finished(lambda: settled(make()), budget)
