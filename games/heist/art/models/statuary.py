"""What statues are made of: rounded limbs, plinths, wings and a king's head."""
import math
from collections.abc import Sequence

from mathutils import Vector

import palette as c
from masonry import coat, rect, tiers, tone
from modelling.paint import Paint, glow
from modelling.shape import Shape, join, polygon, tree_of
from modelling.solids import Outline, Paints, ball, decal, loft, puff
from murals import inscription

Station = tuple[float, float, float, float, float]

SUN = glow("sun", "ff7a24", 1.5)
GLEAM = glow("gleam", "ffc050", 0.45)
SPRING = glow("spring", "28d8b0", 0.55)


def flesh(stations: Sequence[Station], paints: Paints, sides: int = 8) -> Shape:
    """A limb through stations of x, y, z, half its width along X, and half its thickness."""
    points = [Vector(station[:3]) for station in stations]
    angles = [math.tau * (i + 0.5) / sides for i in range(sides)]
    across, rings = Vector((1, 0, 0)), []
    for i, (point, station) in enumerate(zip(points, stations)):
        along = ((points[min(i + 1, len(points) - 1)] - point).normalized()
                 + (point - points[max(i - 1, 0)]).normalized()).normalized()
        across = (across - along * across.dot(along)).normalized()
        rings.append([point + across * math.sin(a) * station[3] + across.cross(along) * math.cos(a) * station[4]
                      for a in angles])
    return loft(rings, paints).smooth(62)


def lump(width: float, height: float, depth: float, paint: Paints, sides: int = 8, bands: int = 5) -> Shape:
    return ball(0.5, paint, sides, bands).stretch(width, height, depth)


def draped(picture: Shape, host: Shape, lift: float = 0.008) -> Shape:
    """Lay a flat picture on the front of a shape. What misses the shape lands on its nearest point."""
    tree = tree_of(host.faces)

    def land(point: Vector) -> Vector:
        hit = tree.ray_cast(Vector((point.x, point.y, 9)), Vector((0, 0, -1)))[0] or tree.find_nearest(point)[0]
        return hit + Vector((0, 0, lift + point.z))

    return picture.warped(land)


def plinth(width: float, height: float, depth: float, paint: Paint, band: Paint, ink: Paint = GLEAM) -> Shape:
    """A footed block under a hollow cornice. The writing on its sides gleams, to show it in a dark room."""
    half, lip = min(width, depth) / 2, min(0.2, height * 0.28)
    body = tiers([(half, 0), (half, 0.08), (half - 0.07, 0.12), (half - 0.07, height - lip),
                  (half - 0.05, height - lip * 0.6), (half, height - lip * 0.3), (half, height - 0.015),
                  (half - 0.015, height)], [tone(paint, 0.8), paint, paint, c.GOLD, paint],
                 depth / 2 - half, width / 2 - half)
    middle, size = (height - lip + 0.12) / 2, min(0.26, height - lip - 0.17)

    def side(length: float, out: float, seed: int) -> Shape:
        count = min(5, int((length - 0.24) / size))
        x, y = length / 2 - 0.11, size * 0.56
        return (rect(-x, middle - y, x, middle + y, band, 1)
                + inscription(0, middle, size, count, [ink], seed, False, 2)).at(0, 0, out / 2 - 0.07).around(2)

    return body + side(width, depth, 2) + side(depth, width, 3).ry(90)


def feather(length: float, width: float, paint: Paint) -> Shape:
    """Along +Y from the origin."""
    return puff([(0, 0), (width / 2, length * 0.8), (0, length), (-width / 2, length * 0.8)], width * 0.35, paint)


def fan(length: float, first: float, last: float, count: int, paints: Sequence[Paint]) -> Shape:
    """A wing of three rows of feathers, which lean from `first` to `last` degrees toward +X and grow shorter."""
    def row(reach: float, paint: Paint, thick: float, number: int) -> Shape:
        width = reach * math.radians(abs(last - first)) / (number - 1) * 1.05
        return join(feather(reach * (1 - 0.42 * i / (number - 1)), width, tone(paint, 1 - 0.25 * (i % 2)))
                    .stretch(1, 1, thick).rz(-first - (last - first) * i / (number - 1)) for i in range(number))

    return (row(length, paints[0], 0.7, count) + row(length * 0.7, paints[1], 1.9, count - 1)
            + row(length * 0.42, paints[2], 3.6, count - 3))


def sun_disc(radius: float, paint: Paint = SUN) -> Shape:
    rim = [(radius * math.sin(math.tau * i / 14), radius * math.cos(math.tau * i / 14)) for i in range(14)]
    rings = [[(x * k, y * k, z * radius) for x, y in rim[::-1]] for k, z in (
        (0, -0.3), (0.84, -0.14), (1, -0.12), (1, 0.12), (0.84, 0.14), (0, 0.3))]
    return loft(rings, [paint, c.GOLD, c.GOLD, c.GOLD, paint])


def ear(width: float, height: float, paint: Paint, lining: Paint) -> Shape:
    rim = [(-width * 0.4, 0, 0), (width * 0.4, 0, 0), (width / 2, height * 0.35, 0), (0, height, 0),
           (-width / 2, height * 0.35, 0)]
    inner = [(x * 0.62, height * 0.12 + y * 0.68, 0.004) for x, y, _ in rim]
    return loft([[(0, height * 0.1, -width * 0.7)] * 5, rim], paint) + Shape(polygon(inner, lining))


def almond(x: float, y: float, width: float) -> Outline:
    return [(x - width / 2, y), (x, y - width * 0.2), (x + width / 2, y + width * 0.04), (x, y + width * 0.24)]


def kings_head(skin: Paint, cloth: Paint, stripe: Paint, eye: Paint = c.LINEN) -> Shape:
    """In the striped headcloth, 1 high and wide, from the foot of the neck. The lappets hang 0.3 lower."""
    face = loft([[(w * sx, y, z + t * sz) for sx, sz in ((0.22, 1), (0.85, 0.62), (1, -0.2), (-1, -0.2), (-0.85, 0.62),
                                                         (-0.22, 1))]
                 for y, z, w, t in ((-0.1, 0, 0.17, 0.17), (0.18, 0, 0.15, 0.15), (0.19, 0.1, 0.13, 0.19),
                                    (0.3, 0.06, 0.21, 0.25), (0.46, 0.04, 0.255, 0.275), (0.72, 0.04, 0.255, 0.275))],
                skin).smooth(55)
    eyes = (coat(almond(0.135, 0.55, 0.18), c.KOHL, 0) + coat(almond(0.13, 0.55, 0.125), eye, 1)
            + rect(0.11, 0.53, 0.15, 0.578, c.KOHL, 2)
            + coat([(0.055, 0.615), (0.14, 0.63), (0.215, 0.61), (0.14, 0.652)], stripe, 0))
    lips = decal([(0, 0.29), (0.05, 0.297), (0.085, 0.325), (0.03, 0.34), (0, 0.332)], tone(skin, 0.45))
    nose = loft([[(0.055, 0.39, 0.3), (-0.055, 0.39, 0.3), (-0.02, 0.4, 0.385), (0.02, 0.4, 0.385)],
                 [(0.025, 0.62, 0.3), (-0.025, 0.62, 0.3), (-0.015, 0.62, 0.32), (0.015, 0.62, 0.32)]], skin)
    rows = [(0.02, 0.42, 0.04), (0.12, 0.52, 0.04), (0.23, 0.505, 0.04), (0.34, 0.485, 0.04), (0.45, 0.46, 0.04),
            (0.56, 0.435, 0.04), (0.67, 0.41, 0.04), (0.675, 0.41, 0.34), (0.75, 0.385, 0.34), (0.83, 0.34, 0.31),
            (0.9, 0.25, 0.23), (0.94, 0.1, 0.1)]
    nemes = loft([[(w * 0.2, y, z), (min(w * 0.7, 0.25), y, z * 0.72), (w, y, 0.02), (w * 0.5, y, -0.12 - w * 0.45),
                   (-w * 0.5, y, -0.12 - w * 0.45), (-w, y, 0.02), (-min(w * 0.7, 0.25), y, z * 0.72), (-w * 0.2, y, z)]
                  for y, w, z in rows], [cloth, stripe] * 3 + [cloth, cloth, stripe, cloth])
    lappet = flesh([(0.27 - 0.018 * i, 0.16 - 0.095 * i, z, 0.14 - 0.008 * i, 0.05)
                    for i, z in enumerate((0.04, 0.13, 0.21, 0.26, 0.29, 0.3))], [cloth, stripe] * 2 + [cloth], 4)
    beard = flesh([(0, 0.22, 0.23, 0.05, 0.05), (0, -0.04, 0.3, 0.075, 0.06)], stripe, 4)
    cobra = flesh([(0, 0.7, 0.35, 0.02, 0.02), (0, 0.86, 0.38, 0.055, 0.025), (0, 0.94, 0.42, 0.02, 0.02)], c.GOLD, 4)
    return (face + (draped(eyes + lips, face) + lappet + lump(0.07, 0.17, 0.08, skin, 4, 3).at(0.28, 0.52, 0.09)).pair()
            + nose + nemes + beard + cobra)
