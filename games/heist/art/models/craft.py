"""The jeweller's ways of making and decorating small things."""
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mathutils import Vector
from mathutils.interpolate import poly_3d_calc

from finishes import GILT, GLAZE
from modelling.bake import baked
from modelling.clip import ramp
from modelling.paint import Paint
from modelling.shape import Face, Node, Recipe, Shape, join, polygon
from modelling.solids import Outline, Paints, ball, decal, lathe, loft

Section = tuple[float, float, float, float]
AMBER = Vector((0.8, 0.55, 0.3))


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


def _within(points: list[Vector], border: Sequence[Vector]) -> list[Vector]:
    """The part of a polygon inside a convex border, both seen from +Z."""
    for a, b in zip(border, [*border[1:], border[0]]):
        depths = [(b - a).cross(point - a).z for point in points]
        kept = []
        for i, point in enumerate(points):
            if depths[i - 1] * depths[i] < 0:
                kept.append(points[i - 1].lerp(point, depths[i - 1] / (depths[i - 1] - depths[i])))
            if depths[i] >= 0:
                kept.append(point)
        points = kept
    return points


def laid(drawing: Shape, host: Shape, lift: float = 0.0016) -> Shape:
    """Print a drawing on every face of the host that looks toward +Z. Its own z adds to the lift, for layers."""
    faces = []
    for under in (face for face in host.faces if face.normal.z > 0.15):
        flat = [Vector((p.x, p.y, 0)) for p in under.points]
        for stroke in drawing.faces:
            piece = _within(stroke.points, flat)
            if len(piece) < 3 or sum(piece[i - 1].cross(p).z for i, p in enumerate(piece)) < 1e-6:
                continue
            shares = [poly_3d_calc(flat, Vector((p.x, p.y, 0))) for p in piece]
            normals = [_mixed(under.normals, share).normalized() for share in shares]
            points = [_mixed(under.points, share) + n * (lift + p.z) for p, n, share in zip(piece, normals, shares)]
            colours = [_mixed(stroke.colours, poly_3d_calc(stroke.points, p)) for p in piece]
            faces.append(Face(points, normals, colours, stroke.material))
    return Shape(faces)


def _mixed(values: Sequence[Vector], shares: Sequence[float]) -> Vector:
    return sum((value * share for value, share in zip(values, shares)), Vector())


def circled(drawing: Shape, host: Shape, count: int, start: float = 0) -> Shape:
    """Lay a drawing again and again round a vessel."""
    return join(laid(drawing, host.ry(-yaw)).ry(yaw) for yaw in (start + 360 * i / count for i in range(count)))


def flanked(drawing: Shape, host: Shape) -> Shape:
    """Lay a drawing of (z, y) on both flanks."""
    return laid(drawing, host.ry(90)).ry(-90).pair()


def petal(width: float, low: float, high: float, paint: Paint) -> Shape:
    """It points from low to high, which may be downward."""
    belly = low + (high - low) * 0.4
    return decal([(-width * 0.3, low), (width * 0.3, low), (width / 2, belly), (0, high), (-width / 2, belly)], paint)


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


def _burnished(face: Face) -> Face:
    """Paint in what gold would mirror: pale from above, and deep amber from below."""
    if face.material != GILT:
        return face
    return replace(face, colours=[colour * AMBER.lerp(Vector((1, 1, 1)), round(ramp(normal.y, -0.55, 0.5) * 6) / 6)
                                  for colour, normal in zip(face.colours, face.normals)])


def treasure(make: Callable[[], Shape], gleam: float = 0, size: float = 1) -> Recipe:
    """Baked to be seen from every side. Its gold and glaze then give off a little light, to be found in the dark."""
    def nodes() -> list[Node]:
        faces = [_burnished(face) for face in baked(make(), grounded=False).scale(size).faces]
        lights = {GILT: (gleam * 0.7, gleam * 0.3, gleam * 0.02), GLAZE: (gleam * 0.03, gleam * 0.06, gleam * 0.14)}
        return [Node("base", Shape([replace(f, material=replace(f.material, emission=lights[f.material]))
                                    if gleam and f.material in lights else f for f in faces]))]

    return Recipe(nodes, 1400, grounded=False, baked=False)
