"""The two ends of the path."""
import math

import palette as c
from modelling.paint import Paint
from modelling.shape import Node, Recipe, Shape, join, still
from modelling.solids import box, decal, lathe, loft, rock, slab, tube
from parts import arch, banner, brow, flame, masonry, opening, pennant, shard


def portal() -> Shape:
    layers = ((1.1, c.GLOW_VIOLET), (0.8, c.GLOW_INDIGO))
    shape = join(decal(arch(width, width * 0.5 + 0.65), paint).at(0, 0, 0.01 * i)
                 for i, (width, paint) in enumerate(layers))
    steps = [(0.03 + 0.055 * i, i * 0.55, 0.05 * math.sin(math.pi * i / 7)) for i in range(8)]
    swirl = decal([((r + w) * math.cos(a), (r + w) * math.sin(a)) for r, a, w in steps]
                  + [(r * math.cos(a), r * math.sin(a)) for r, a, _ in steps[-2:0:-1]], c.GLOW_VIOLET)
    return shape + join(swirl.rz(120 * i) for i in range(3)).at(0, 0.5, 0.02)


def gate() -> Shape:
    """A monster's open mouth, so that a child sees at once where trouble comes from."""
    crag = rock(1.6, 2.3, 0.95, c.SLATE, 3, 34).at(0, 0.25, -0.48)
    for i, (x, y, z, size) in enumerate(((0.69, 0.18, 0.12, 0.48), (0.68, 0.56, 0.06, 0.46), (0.57, 0.92, 0.03, 0.48),
                                         (0.62, 0.25, -0.36, 0.6), (0.5, 0.72, -0.34, 0.6))):
        for side in (-1, 1):
            crag += rock(size, size * 1.15, size * 1.25, c.STONE_DARK if i < 3 else c.SLATE, i * 3 + side + 1, 16).at(
                x * side, y, z)
    # Cut off just under the ground, so that nothing pokes out where the gate stands at the map's edge.
    crag = crag.warped(lambda p: (p.x, max(p.y, -0.08), p.z))
    skull = rock(1.1, 0.6, 0.7, c.STONE_DARK, 12, 28).at(0, 1.26, -0.06)
    shape = (crag + skull).topped(c.STONE, 0.8).fade(c.PLUM, 1, 0.62, 0.1) + portal().rx(-8).at(0, 0, 0.16)
    glare = slab([(-0.11, -0.05), (0.03, -0.09), (0.12, -0.02), (0.12, 0.08), (-0.11, -0.01)], 0.08, c.GLOW_VIOLET)
    side_parts = (glare + brow(0.15, c.INK).at(0, 0.06, 0.05)).on(skull, 32, 22, 0.01)
    side_parts += tube([(0.36, 1.34, -0.1), (0.62, 1.45, -0.1), (0.72, 1.66, -0.08), (0.62, 1.88, -0.04)],
                       [0.14, 0.115, 0.075, 0], 5, c.STONE_PALE).fade(c.CREAM)
    side_parts += join(tube([(x, y, 0.19), (x * 0.92, y - length, 0.27)], [0.075, 0], 4, c.CREAM)
                       for x, y, length in ((0.11, 1.13, 0.19), (0.31, 1.12, 0.32)))
    side_parts += join(shard(r, h, paint).rz(lean).rx(12).at(x, 0, z) for r, h, paint, lean, x, z in (
        (0.075, 0.42, c.GLOW_VIOLET, -8, 0.68, 0.44), (0.055, 0.25, c.VIOLET, -30, 0.76, 0.46),
        (0.045, 0.2, c.LILAC, 12, 0.58, 0.5)))
    # The camera often has the gate side on, where only these say that it is more than a rock.
    cluster = shard(0.09, 0.42, [c.VIOLET, c.GLOW_VIOLET]) + shard(0.06, 0.27, c.GLOW_VIOLET, 4).rz(38).around(2, 30)
    side_parts += join(cluster.scale(size).rx(65).on(crag, yaw, pitch, -0.02, (0, 0.3, -0.4))
                       for yaw, pitch, size in ((75, 36, 0.7), (130, 22, 0.75)))
    spine = join(cluster.scale(size).rx(70).on(crag, 180, pitch, -0.02, (0, 0.3, -0.4))
                 for pitch, size in ((82, 1.1), (55, 0.8)))
    return shape + side_parts.pair() + spine


def turret(radius: float, height: float, roof: float, paint: Paint) -> Shape:
    shape = lathe([(radius * 1.18, 0), (radius * 1.05, 0.2)], 8, c.STONE).mottled()
    shape += masonry(radius * 1.03, radius * 0.95, 0.2, height - 0.2, 3, 8, c.CREAM)
    shape += lathe([(radius * 0.93, height - 0.26), (radius * 1.12, height - 0.19), (radius * 1.12, height)], 8,
                   [c.STONE, c.WHITE])
    shape += lathe([(radius * 1.38, 0), (radius * 0.92, roof * 0.22), (radius * 0.98, roof * 0.22),
                    (radius * 0.48, roof * 0.54), (radius * 0.53, roof * 0.54), (0, roof)], 8,
                   paint).mottled().up(height)
    return shape + opening(0.08, 0.17, c.GLOW_YELLOW, c.WOOD_DARK).at(0, height * 0.42, radius + 0.005).around(4)


def wall(length: float) -> Shape:
    count = round(length / 0.26)
    merlons = join(box(0.15, 0.11, 0.1, c.WHITE, 0, 0.88).at((i - (count - 1) / 2) * 0.26, 0.62, 0.06)
                   for i in range(count))
    return (box(length, 0.18, 0.28, c.STONE) + box(length, 0.62, 0.22, c.CREAM).topped(c.STONE_PALE) + merlons)


def heart(size: float) -> Shape:
    half = [(0, -1), (0.6, -0.42), (1, 0.2), (0.88, 0.68), (0.46, 0.88)]
    rim = half + [(0, 0.5)] + [(-x, y) for x, y in half[:0:-1]]
    rings = [[(x * k, y * k, z) for x, y in rim] for k, z in ((0, -0.46), (0.6, -0.36), (1, 0), (0.6, 0.36), (0, 0.46))]
    return loft(rings, c.GLOW_PINK).mottled(0.7).scale(size)


def keep() -> list[Node]:
    shape = box(1.9, 0.04, 1.5, c.LEAF) + wall(1.5).at(0, 0, -0.7)
    side = wall(1.1).ry(90).at(0.88, 0, 0) + wall(0.4).at(0.55, 0, 0.66)
    side += turret(0.23, 0.92, 0.55, c.BLUE).at(0.89, 0, 0.64) + turret(0.23, 1.3, 0.62, c.BLUE).at(0.89, 0, -0.66)
    side += banner(0.13, 0.36, c.RED).at(0.345, 0.76, 0.905)
    side += flame(0.04, 0.13, c.GLOW_ORANGE, 4).at(0.345, 0.26, 0.94) + lathe([(0, 0.15), (0.05, 0.27)], 4, c.IRON).at(
        0.345, 0, 0.93)
    shape += side.pair() + join(pennant(0.3, 0.3, c.RED).at(x, y, z) for x in (-0.89, 0.89)
                                for y, z in ((1.42, 0.64), (1.87, -0.66)))
    shape += box(0.88, 0.8, 0.4, c.CREAM).at(0, 0, 0.69) + box(0.96, 0.09, 0.48, c.WHITE).topped(c.STONE_PALE).at(
        0, 0.78, 0.69)
    shape += join(box(0.16, 0.12, 0.1, c.WHITE, 0.02).at(x, 0.87, 0.88) for x in (-0.4, -0.135, 0.135, 0.4))
    shape += opening(0.42, 0.6, c.WOOD, c.STONE_DARK).at(0, 0, 0.89)
    shape += join(decal([(x - 0.006, 0), (x + 0.006, 0), (x + 0.006, y), (x - 0.006, y)], c.WOOD_DARK)
                  for x, y in ((-0.105, 0.55), (0, 0.6), (0.105, 0.55))).at(0, 0, 0.905)
    shape += join(box(0.42, 0.03, 0.02, c.GOLD).at(0, y, 0.905) for y in (0.12, 0.34))
    shape += box(0.6, 0.035, 0.16, c.STONE, 0.015).at(0, 0, 0.97)
    hall = box(1.24, 0.98, 0.66, c.CREAM) + join(
        slab([(-w, y), (w, y), (v, y + 0.15), (-v, y + 0.15)], 1.36, c.RED).ry(90)
        for w, v, y in ((0.42, 0.26, 0.95), (0.29, 0.12, 1.1), (0.15, 0.01, 1.25))).mottled()
    hall += opening(0.1, 0.2, c.GLOW_YELLOW, c.WOOD_DARK).at(0.46, 0.6, 0.33).pair()
    spire = masonry(0.35, 0.3, 0, 1.72, 7, 10, c.CREAM)
    spire += lathe([(0.3, 1.62), (0.42, 1.74), (0.42, 1.86), (0.35, 1.86), (0.35, 1.8)], 10,
                   [c.STONE, c.WHITE, c.WHITE, c.STONE, c.BLUE])
    spire += box(0.13, 0.1, 0.07, c.WHITE, 0, 0.88).at(0, 1.86, 0.365).around(10)
    spire += lathe([(0.17, 1.8), (0.07, 1.92), (0.15, 2.02), (0.1, 2.02)], 6, [c.GOLD, c.GOLD, c.GOLD, c.GLOW_PINK])
    spire += opening(0.13, 0.26, c.GLOW_YELLOW, c.WOOD_DARK).at(0, 1.16, 0.325)
    shrubs = rock(0.26, 0.3, 0.26, c.LEAF, 2, 10).at(0.58, 0.1, 0.88).pair()
    return [Node("base", shape + hall.at(0, 0, -0.2) + spire + shrubs),
            Node("orbit", heart(0.29).up(2.35), (0, 2.35, 0))]


RECIPES = {"gate": still(gate, 2500), "keep": Recipe(keep, 2500)}
