"""The jeweller's ways of making and decorating small things."""
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mathutils import Vector

from finishes import GILT, GLAZE
from modelling.bake import baked
from modelling.paint import Paint
from modelling.shape import Node, Recipe, Shape, join, polygon, tree_of
from modelling.solids import Outline, Paints, ball, decal, lathe, loft

Section = tuple[float, float, float, float]


def turned(profile: Outline, sides: int, paints: Paints) -> Shape:
    return lathe(profile, sides, paints).smooth(50)


def carved(sections: Sequence[Section], sides: int, paints: Paints, fullness: float = 1) -> Shape:
    """Ovals of (height, half width, half depth, z). A fullness below 1 makes them squarer."""
    def swollen(value: float) -> float:
        return math.copysign(abs(value) ** fullness, value)

    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    return loft([[(width * swollen(math.sin(a)), y, z + depth * swollen(math.cos(a))) for a in angles]
                 for y, width, depth, z in sections], paints).smooth(60)


def lying(sections: Sequence[Section], sides: int, paints: Paints, fullness: float = 1) -> Shape:
    """As `carved`, along Z: ovals of (z, half width, half height, y)."""
    return carved([(z, width, height, -y) for z, width, height, y in sections], sides, paints, fullness).rx(90)


def egg(x: float, y: float, z: float, paint: Paint, sides: int = 8, bands: int = 5) -> Shape:
    return ball(1, paint, sides, bands).stretch(x, y, z)


def oval(width: float, height: float, sides: int = 8, x: float = 0, y: float = 0) -> Outline:
    return [(x + width * math.cos(math.tau * i / sides), y + height * math.sin(math.tau * i / sides))
            for i in range(sides)]


def line(points: Outline, width: float, paint: Paint) -> Shape:
    """A brush stroke seen from +Z."""
    path = [Vector((x, y, 0)) for x, y in points]
    sides = [Vector((0, 0, 1)).cross(path[min(i + 1, len(path) - 1)] - path[max(i - 1, 0)]).normalized() * width / 2
             for i in range(len(path))]
    return Shape([face for a, b, p, q in zip(path, path[1:], sides, sides[1:])
                  for face in polygon((a - p, b - q, b + q, a + p), paint)])


def laid(drawing: Shape, host: Shape, lift: float = 0.002) -> Shape:
    """Press a drawing onto the host from +Z. The z that it has is added to the lift, for layers."""
    tree = tree_of(host.faces)

    def pressed(point: Vector) -> Vector:
        hit, normal, _, _ = tree.ray_cast(Vector((point.x, point.y, 5)), Vector((0, 0, -1)))
        if hit is None:
            hit, normal, _, _ = tree.find_nearest(point)
        return hit + normal * (lift + point.z)

    return drawing.warped(pressed).smooth(60)


def circled(drawing: Shape, host: Shape, count: int, start: float = 0) -> Shape:
    """Lay a drawing again and again round a vessel."""
    return join(laid(drawing, host.ry(-yaw)).ry(yaw) for yaw in (start + 360 * i / count for i in range(count)))


def flanked(drawing: Shape, host: Shape) -> Shape:
    """Lay a drawing of (z, y) on both flanks."""
    return laid(drawing, host.ry(90)).ry(-90).pair()


def petal(width: float, low: float, high: float, paint: Paint) -> Shape:
    """It points from low to high, which may be downward."""
    belly = low + (high - low) * 0.4
    return (decal([(-width * 0.3, low), (width * 0.3, low), (width / 2, belly), (-width / 2, belly)], paint)
            + decal([(-width / 2, belly), (width / 2, belly), (0, high)], paint))


def eye(size: float, white: Paint, ink: Paint) -> Shape:
    """A left eye, `size` from its middle to a corner, lined out toward the temple and under a brow."""
    almond = [(-1, -0.1), (-0.4, 0.42), (0.35, 0.42), (1, 0), (0.35, -0.34), (-0.4, -0.34)]
    lids = decal([(x * 1.25, y * 1.55) for x, y in almond], ink) + line([(1, 0), (1.7, 0.08)], 0.3, ink)
    brow = line([(-1.1, 0.85), (-0.2, 1.2), (0.8, 1.1), (1.6, 0.7)], 0.28, ink)
    return ((lids + brow).scale(size) + decal(almond, white).scale(size).at(0, 0, 0.0012)
            + decal(oval(0.38, 0.4, 6, 0, 0.04), ink).scale(size).at(0, 0, 0.0026))


def spoked(shape: Shape, host: Paint, count: int, paints: Sequence[Paint]) -> Shape:
    """Repaint what has the host's paint in `count` sectors about Y."""
    def sector(point: Vector) -> int:
        return int(math.atan2(point.x, point.z) % math.tau / math.tau * count + 0.5) % count

    return Shape([f.painted(paints[sector(f.centre) % len(paints)]) if f.colours[0] == Vector(host.rgb) else f
                  for f in shape.faces])


def treasure(make: Callable[[], Shape], gleam: float = 0, budget: int = 1400) -> Recipe:
    """Baked to be seen from every side. Its gold and glaze then give off a little light, to be found in the dark."""
    def nodes() -> list[Node]:
        faces = baked(make(), grounded=False).faces
        lights = {GILT: (gleam, gleam * 0.56, gleam * 0.08), GLAZE: (gleam * 0.03, gleam * 0.06, gleam * 0.14)}
        return [Node("base", Shape([replace(f, material=replace(f.material, emission=lights[f.material]))
                                    if gleam and f.material in lights else f for f in faces]))]

    return Recipe(nodes, budget, grounded=False, baked=False)
