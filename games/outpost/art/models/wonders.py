"""Landmarks that no person built."""
import math

from mathutils import Vector, noise

import palette as c
from modelling.plates import patch
from modelling.shape import Face, Node, Shape, join, polygon
from modelling.solids import box, frill, lathe, loft, rock, tube
from parts import band, chevron, crystal, disc, drum, flat, hoop, hull, model, solid, uncapped
from plants import mossy, stone, tor

STRATA = ((-20, c.BRICK), (4, c.CORAL), (9, c.OCHRE), (11, c.CORAL), (16, c.BLUSH), (18, c.BRICK), (20.5, c.CORAL),
          (25.5, c.OCHRE), (27.5, c.CORAL), (29.8, c.BLUSH), (31, c.MOSS), (50, c.MOSS))


def drift(point: Vector, size: float) -> Vector:
    """Depends on the point alone, so faces that meet stay joined."""
    return Vector([noise.cell(point * size + Vector((17.3 * i, 0.5, 0.5))) for i in range(3)])


def weathered(shape: Shape, amount: float) -> Shape:
    """Split into triangles, whose corners wander."""
    split = Shape([Face([f.points[k] for k in (0, i, i + 1)], f.normals[:3], f.colours[:3], f.material)
                   for f in shape.faces for i in range(1, len(f.points) - 1)])
    return split.warped(lambda p: tuple(p + drift(p, 3.17) * amount))


def between(ring: list[Vector], low: float, high: float) -> list[Vector]:
    for level, side in ((low, 1), (high, -1)):
        kept = []
        for a, b in zip(ring, ring[1:] + ring[:1]):
            if (a.y - level) * side >= 0:
                kept.append(a)
            if (a.y - level) * (b.y - level) < 0:
                kept.append(a.lerp(b, (level - a.y) / (b.y - a.y)))
        ring = kept
    return ring


def layered(shape: Shape) -> Shape:
    """Cut it into level strata."""
    return Shape([part for face in shape.faces for (low, paint), (high, _) in zip(STRATA, STRATA[1:])
                  for part in polygon(between(face.points, low, high), paint)])


def arch() -> list[Node]:
    turns = [math.pi * i / 20 for i in range(21)]
    path = [(-28.5 * math.cos(a), 35 * math.sin(a) ** 0.75 - 6 if 0 < i < 20 else -6, 2 * math.sin(2 * a))
            for i, a in enumerate(turns)]
    radii = [3.3 + 4.4 * abs(math.cos(a)) ** 3 + 0.6 * math.sin(i * 1.9) + 0.04 * i for i, a in enumerate(turns)]
    span = weathered(tube(path, radii, 9, c.CORAL).stretch(1, 1, 1.25), 0.6)
    feet = join(stone(size, size * 1.2, size, i).at(x, size * 0.15, z) for i, (x, z, size) in enumerate(
        ((-35, 5, 11), (-29, -10, 8), (36, -4, 13), (29, 11, 7), (-24, 10, 4), (40, 6, 5))))
    stacks = ((7, 1, c.BRICK), (5, 0.9, c.CORAL), (2, 0.75, c.OCHRE), (5, 0.8, c.CORAL))
    feet += mossy(tor(13, 14, stacks, 3)).at(-34, -3, -3) + mossy(tor(12, 12, stacks[:3], 9)).at(33, -3, 6)
    return solid(span + feet, layered(span) + feet)


def skull(sides: int) -> Shape:
    head = hull([(0, 1.8, 0.5, 4), (1.5, 3.3, -1, 6), (4.5, 3.2, -1, 5.6), (6.5, 2.1, 1.6, 4), (11, 1.4, 1.7, 3.2),
                 (12, 0.8, 1.9, 2.7)], c.BONE, 0.7)
    jaw = hull([(4, 2.6, -2, 0.6), (11, 1.3, -2, 0.4)], c.BONE)
    horn = tube([(2, 4.8, 2.2), (4.2, 6.4, 0.6), (4.8, 8.4, -1.4), (4, 10, -3)], [1, 0.8, 0.5, 0], sides, c.BONE)
    return head + jaw + horn.fade(c.OCHRE).pair()


def rib_cage(sides: int, steps: int) -> Shape:
    def back(z: float) -> float:
        return 15.5 * math.exp(-((z - 1) / (17 if z < 1 else 11)) ** 2) + 0.4

    def rib(z: float) -> Shape:
        high = back(z)
        turns = [2.15 * i / steps for i in range(steps + 1)]
        path = [(high * 0.62 * math.sin(a), high - (high + 2.5) * (1 - math.cos(a)) / 1.55, z - a * 0.7) for a in turns]
        return tube(path, [0.6 + 0.3 * math.sin(a * 1.5) for a in turns], sides, c.BONE).pair()

    spine = [(0, back(z), z) for z in range(-27, 17, 2 if sides > 4 else 3)]
    bones = join(rib(z) for z in (-15, -11, -7, -3, 1, 5, 9)) + tube(
        spine, [min(1.0, 0.3 + i * 0.15) * (1.25 if i % 2 else 0.85) for i in range(len(spine))], sides, c.BONE)
    if sides > 4:
        bones += join(lathe([(0.7, 0), (0, 1.4 + y * 0.14)], 4, c.BONE).rx(-18).at(0, y + 0.5, z)
                      for _, y, z in spine[1::2])
    return bones + skull(sides).at(0, 0, 13.5)


def ribs() -> list[Node]:
    face = (disc(1.15, c.PLUM, 6).ry(88).at(3.3, 3.2, 3) + join(
        lathe([(0, 0.5), (0.32, 1.9)], 4, c.BONE).at(1.65 - 0.16 * i, 0, 6.8 + i) for i in range(5))).pair()
    return solid(rib_cage(4, 4), rib_cage(6, 7).fade(c.OCHRE, 1, 0.3, 0).mottled(0.08) + face.at(0, 0, 13.5))


def monolith() -> list[Node]:
    rings = [[(x * w, y + lean * x, z * d) for x, z in ((0.7, 1), (1, 0.5), (1, -0.5), (0.7, -1), (-0.7, -1),
                                                        (-1, -0.5), (-1, 0.5), (-0.7, 1))]
             for y, w, d, lean in ((-2, 1.1, 0.7, 0), (1, 1.15, 0.7, 0), (6.4, 1.5, 0.7, 0), (8.1, 1.2, 0.7, 0.4),
                                   (8.7, 0.8, 0.35, 0.35))]
    body = loft(rings, c.BASALT).fade(c.DUSK, 1, 0.3).mottled(0.1)
    eye = hoop([(0.72, 0), (0.72, 0.03), (0.56, 0.03)], 10, c.CYAN).rx(90) + disc(0.24, c.CYAN, 6).at(0, 0, 0.02)
    marks = eye.up(6.4) + patch(0.12, 4.2, c.CYAN).at(0, 3.6, 0.02) + join(
        patch(wide, 0.13, c.CYAN).at(0, 2 + 0.75 * i, 0.025) for i, wide in enumerate((0.4, 0.8, 1.2, 0.8)))
    foot = join(rock(1.5, 1.3, 1.2, c.BASALT, i, 10).topped(c.MOSS).at(0, 0, 1.3).ry(72 * i + 36) for i in range(5))
    return solid(box(2.5, 10.5, 1.4, c.GREY).up(-2), body + foot,
                 Node("glyph", marks.at(0, 0, 0.7).around(2), (0, 5, 0)))


def altar() -> list[Node]:
    steps = lathe([(3.6, -2), (3.4, 0.05), (3, 0.22), (2.2, 0.22), (1.9, 0.42)], 8, [c.BASALT, c.BASALT, c.DUSK])
    table = lathe([(0.8, 0.4), (0.5, 0.9), (0.95, 1.25), (0.95, 1.4), (0.7, 1.4), (0.6, 1.3)], 8, [c.BASALT, c.DUSK])
    horns = tube([(0, 0.1, 2.6), (0, 1.5, 2.9), (0, 2.8, 2.3)], [0.4, 0.3, 0], 4, c.BASALT).fade(c.DUSK).around(4, 45)
    marks = flat(disc(0.4, c.CYAN), 1.31) + flat(patch(0.1, 0.8, c.CYAN), 0.43).at(0, 0, 1.3).around(8)
    return solid(steps + drum(0.85, 0.4, 1.35, c.GREY) + horns, (steps + table).mottled(0.1) + horns,
                 Node("glyph", marks + band(0.96, 1.29, 1.35, c.CYAN), (0, 1.3, 0)))


def song_lines() -> Shape:
    """One line through the five stones, as sites.yaml has them, with arrows from a disc at the first."""
    stones = [Vector((x, 0, z)) for x, z in ((4, 30), (-28, 12), (28, 8), (16, -26), (-18, -20))]

    def ring(radius: float, width: float) -> Shape:
        return (hoop([(radius + width, -0.1), (radius + width - 0.15, 0.1), (radius - width + 0.15, 0.1),
                      (radius - width, -0.1)], 20, c.BASALT)
                + hoop([(radius + width / 3, 0.1), (radius + width / 3, 0.15), (radius - width / 3, 0.15)], 20,
                       c.GLYPH))

    shape = join(ring(3.4, 0.6).at(*stone) for stone in stones) + (ring(5.6, 0.6) + ring(7.8, 0.6)).at(*stones[0])
    for i, (start, end) in enumerate(zip(stones, stones[1:])):
        way, skipped = end - start, 8.2 if i == 0 else 3.8
        length = way.length - skipped - 3.8
        line = box(1.5, 0.19, length, c.BASALT, 0.1).up(-0.1) + flat(patch(0.5, length, c.GLYPH), 0.14)
        arrow = flat(chevron(5, c.BASALT).rz(180), 0.11) + flat(chevron(3.4, c.GLYPH).rz(180), 0.17)
        line += join(arrow.at(0, 0, length * share) for share in (-0.25, 0.25))
        shape += line.at(0, 0, skipped + length / 2).ry(math.degrees(math.atan2(way.x, way.z))).at(*start)
    return shape


def vent() -> list[Node]:
    cone = frill([(3.4, -2, 0, 0), (2.7, 0.1, 0.4, 0), (2, 0.7, 0.2, 0.1), (1.75, 0.8, 0.1, 0.1), (1.3, 1.8, 0.15, 0),
                  (0.95, 2.7, 0.1, 0.1), (0.8, 2.85, 0, 0.2), (0.55, 2.2, 0, 0)], 12,
                 [c.BRICK, c.BRICK, c.OCHRE, c.CORAL, c.OCHRE, c.GOLD, c.PLUM])
    crust = join(crystal(0.16, 0.6, c.GOLD, 4).rx(30).at(0, 0.35, 2.2).ry(83 * i) for i in range(6))
    return solid(lathe([(3.4, -2), (2.6, 0.2), (0.9, 2.8)], 8, c.GREY),
                 weathered(uncapped(cone), 0.06).mottled() + crust + flat(disc(0.7, c.AMBER), 2.35))


RECIPES = {"arch": model(arch, 2400), "ribs": model(ribs, 3000), "stone": model(monolith, 500),
           "altar": model(altar, 500), "vent": model(vent, 400), "song_lines": model(song_lines, 2600)}
