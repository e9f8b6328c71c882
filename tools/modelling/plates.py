"""Made things: chamfered plates and blocks, rods and gears."""
import math

from mathutils import Vector, geometry

from .paint import Paint
from .shape import Shape
from .solids import Outline, Paints, box, decal, lathe, loft


def brick(width: float, height: float, depth: float, paint: Paints, bevel: float = 0) -> Shape:
    """A box about the origin."""
    return box(width, height, depth, paint, bevel).up(-height / 2)


def rectangle(width: float, height: float, corner: float = 0) -> Outline:
    x, y = width / 2, height / 2
    if not corner:
        return [(x, -y), (x, y), (-x, y), (-x, -y)]
    half = [(x - corner, -y), (x, corner - y), (x, y - corner), (x - corner, y)]
    return half + [(-px, -py) for px, py in half]


def plate(outline: Outline, depth: float, paint: Paints, bevel: float) -> Shape:
    """An outline in XY, given depth and chamfered on both faces."""
    rim = [Vector((x, y, 0)) for x, y in outline]
    if geometry.normal(rim).z < 0:
        rim.reverse()
    inward = [Vector((0, 0, 1)).cross(point - rim[i - 1]).normalized() for i, point in enumerate(rim)]
    inset = [point + (a + b) * bevel / max(0.5, 1 + a.dot(b))
             for point, a, b in zip(rim, inward, inward[1:] + inward[:1])]
    z = depth / 2
    return loft([[(p.x, p.y, at) for p in ring] for ring, at in ((inset, -z), (rim, bevel - z), (rim, z - bevel),
                                                                 (inset, z))], paint)


def block(width: float, height: float, depth: float, paint: Paints, bevel: float) -> Shape:
    """A box about the origin with every edge chamfered."""
    return plate(rectangle(width, height, bevel * 1.5), depth, paint, bevel)


def profile(outline: Outline, width: float, paint: Paint, bevel: float = 0.012) -> Shape:
    """A plate drawn from the side, as (z, y)."""
    return plate(outline, width, paint, bevel).ry(-90)


def rod(outline: Outline, sides: int, paints: Paints) -> Shape:
    """A lathe of (radius, z) about Z."""
    return lathe(outline, sides, paints).rx(90).smooth(50)


def patch(width: float, height: float, paint: Paint) -> Shape:
    return decal(rectangle(width, height), paint)


def gear(radius: float, teeth: int) -> Outline:
    corners = ((0, 0.72), (0.14, 1), (0.44, 1), (0.58, 0.72))
    return [(radius * r * math.sin(math.tau * (i + t) / teeth), radius * r * math.cos(math.tau * (i + t) / teeth))
            for i in range(teeth) for t, r in corners]
