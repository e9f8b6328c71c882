"""Plants and stones that the terrain scatters by the thousand. Their roots reach below the origin, for slopes."""
import math
import random
from collections.abc import Sequence

import palette as c
from modelling.paint import Paint
from modelling.shape import Shape, join
from modelling.solids import box, frill, lathe, loft, rock, tube
from parts import crystal, leaf, model


def parasol() -> Shape:
    trunk = tube([(0, -1, 0), (0.1, 0.9, 0), (0.5, 3.8, 0.1), (0.1, 6.9, 0)], [0.6, 0.3, 0.22, 0.3], 5, c.MAUVE)
    crown = frill([(0, 6.3, 0, 0), (3.1, 6.75, 0.5, -0.35), (2.5, 7.35, 0.3, 0), (1.1, 7.85, 0, 0.05), (0, 8, 0, 0)],
                  12, [c.GOLD, c.PINK]).fade(c.BLUSH, 1, 0.45, 1).mottled(0.12)
    shoot = frill([(0, 4.4, 0, 0), (1.3, 4.65, 0.25, -0.2), (0, 5.2, 0, 0)], 8, [c.GOLD, c.PINK]).fade(c.BLUSH, 1, 0.5)
    branch = tube([(0.3, 2.6, 0), (-1.2, 3.6, 0.6), (-1.5, 4.6, 0.8)], [0.16, 0.13, 0.1], 3, c.MAUVE)
    return trunk.fade(c.BONE, 1, 0.1) + crown + shoot.at(-1.5, 0, 0.8) + branch.fade(c.BONE)


def spire_tree() -> Shape:
    cups = join(frill([(0, 0, 0, 0), (radius * 0.75, radius * 0.6, radius * 0.25, radius * 0.4),
                       (0, radius * 0.8, 0, 0)],
                      10, [c.MOSS, c.LILAC]).fade(c.LILAC, 1, 0.3, 1.3).ry(i * 36).at(0.03 * i * i, y, 0)
                for i, (radius, y) in enumerate(((2.2, 1.9), (1.9, 3.7), (1.5, 5.4), (1.15, 6.9), (0.8, 8.2))))
    stem = tube([(0, -1, 0), (0, 1, 0), (0.12, 5.6, 0), (0.52, 9.2, 0), (0.6, 9.7, 0), (0.75, 11, 0)],
                [0.65, 0.3, 0.22, 0.1, 0.3, 0], 4, [c.PLUM, c.PLUM, c.PLUM, c.GOLD])
    return stem + cups.mottled(0.2)


def bulb_tree() -> Shape:
    trunk = lathe([(0.5, -0.8), (0.95, 0.7), (0.4, 2.2), (0.25, 3.4)], 5, c.PLUM).fade(c.MOSS)
    stalk = tube([(0, 2.7, 0), (0, 5, 0.7), (0, 5.3, 1.6), (0, 4.7, 2)], [0.24, 0.16, 0.1, 0], 3, c.MOSS).fade(c.LILAC)
    pod = lathe([(0, 3.55), (0.5, 4), (0, 4.85)], 5, c.SPORE).at(0, 0, 2)
    top = tube([(0, 3.2, 0), (0, 5.4, 0)], [0.2, 0.08], 3, c.LILAC) + pod.at(0, 1.3, -2)
    return trunk + top + join((stalk + pod).stretch(1, tall, 1).ry(120 * i) for i, tall in enumerate((1, 0.85, 0.72)))


def coral() -> Shape:
    arm = (tube([(0, -0.3, 0), (0, 0.8, 0.55), (0, 1.9, 0.75)], [0.24, 0.17, 0.09], 4, c.PINK)
           + tube([(0, 0.7, 0.5), (0.4, 1.0, 1.0), (0.5, 1.5, 1.15)], [0.13, 0.11, 0.06], 3, c.PINK))
    arms = join(arm.stretch(1, tall, 1).ry(125 * i) for i, tall in enumerate((1.3, 1, 0.8)))
    return arms.fade(c.GOLD, 1, 0.35, 0.95)


def frond() -> Shape:
    return (leaf(1.45, 0.45, 66, c.DEEP_TEAL, c.TEAL).around(5)
            + leaf(1.55, 0.38, 28, c.TEAL, c.MINT).around(4, 20)).up(-0.08)


def reed() -> Shape:
    head = lathe([(0, 0), (0.07, 0.12), (0, 0.45)], 3, c.GOLD)
    stems = join((lathe([(0.035, -0.3), (0, tall + 0.2)], 3, c.TEAL) + head.up(tall)).rx(7 + 3 * i).at(0, 0, 0.1)
                 .ry(130 * i) for i, tall in enumerate((1.5, 1.2, 0.95)))
    return stems + leaf(1.1, 0.12, 24, c.DEEP_TEAL, c.MINT).around(3, 60)


def tuft() -> Shape:
    return join(leaf(0.42 + 0.06 * (i % 3), 0.09, 14 + 6 * i, c.TEAL, c.MINT).at(0, -0.04, 0.05).ry(137 * i)
                for i in range(6))


def toadstools(cap: Paint = c.PINK) -> Shape:
    one = lathe([(0.06, -0.1), (0.03, 0.45)], 3, c.BONE) + lathe([(0.22, 0.42), (0.15, 0.55), (0, 0.6)], 6, cap)
    return one + one.scale(0.6).rx(22).at(0, 0, 0.14).ry(40) + one.scale(0.42).rx(28).at(0, 0, 0.13).ry(190)


def glowcap() -> Shape:
    return toadstools(c.SPORE)


def stone(width: float, height: float, depth: float, seed: int, corners: int = 16) -> Shape:
    """About the origin, darker toward its foot."""
    return rock(width, height, depth, c.CORAL, seed, corners).fade(c.BRICK, 1, 0.55, 0.1).fade(c.BLUSH, 1, 0.6, 1.1)


def rock_1() -> Shape:
    return stone(2, 1.7, 1.6, 3).up(0.4) + stone(0.9, 0.8, 0.8, 5, 9).at(0.9, 0.1, 0.6)


def ledge(width: float, height: float, depth: float, paint: Paint, seed: int, sides: int = 7) -> Shape:
    """One stratum, standing on y = 0: undercut, with a worn edge."""
    dice = random.Random(seed)
    corners = [(math.tau * (i + dice.uniform(-0.25, 0.25)) / sides + seed, dice.uniform(0.88, 1.1))
               for i in range(sides)]
    return loft([[(math.sin(a) * r * size * width / 2, height * (y + dice.uniform(-rough, rough)),
                   math.cos(a) * r * size * depth / 2) for a, r in corners]
                 for size, y, rough in ((0.88, 0, 0), (1, 0.72, 0.1), (0.85, 1, 0))], paint).mottled(0.12)


def tor(width: float, depth: float, strata: Sequence[tuple[float, float, Paint]], seed: int, sides: int = 7) -> Shape:
    """A stack of strata, each a thickness, a share of the width and a paint."""
    stack, top = Shape(), 0.0
    for i, (thickness, share, paint) in enumerate(strata):
        stack += ledge(width * share, thickness + 0.05, depth * share, paint, seed + i, sides).up(top - 0.05)
        top += thickness
    return stack


def mossy(shape: Shape) -> Shape:
    """Cover the uppermost tenth."""
    low, high = shape.bounds()
    return shape.where(lambda f: bool(f.normal.y > 0.3 and f.centre.y > high.y - (high.y - low.y) / 10), c.MOSS)


def rock_2() -> Shape:
    return tor(2.2, 1.7, ((0.9, 1, c.BRICK), (0.4, 0.85, c.OCHRE), (0.35, 0.55, c.OCHRE)), 4, 6).rz(7).up(-0.55)


def boulder() -> Shape:
    strata = ((2.2, 1, c.BRICK), (1.3, 0.92, c.CORAL), (0.6, 0.74, c.OCHRE), (1.2, 0.8, c.CORAL))
    return mossy(tor(5, 4.2, strata, 11, 6)).rz(5).up(-1.2) + stone(2, 2, 1.9, 4, 12).at(1.9, 0.2, 1.3)


def crystal_spike() -> Shape:
    shards = join(crystal(long * 0.13, long, c.CRYSTAL).rx(lean).at(0, -0.2, lean / 90).ry(115 * i)
                  for i, (long, lean) in enumerate(((4.2, 6), (2.7, 26), (2, 34), (1.5, 42), (1.1, 55))))
    return shards.fade(c.LILAC, 1, 0.3, 1.1).mottled(0.5) + rock(2.2, 1, 2, c.PLUM, 2, 12)


def palm() -> Shape:
    trunk = tube([(0, -0.6, 0), (0, 1.8, 0.45), (0, 4, 0.7), (0, 5.6, 0.55)], [0.36, 0.24, 0.18, 0.22], 4, c.MAUVE)
    crown = leaf(3.4, 1.2, 105, c.TEAL, c.MINT).around(6) + leaf(2.7, 1, 58, c.TEAL, c.MINT).around(4, 30)
    return trunk.fade(c.BLUSH) + (crown + lathe([(0, -0.7), (0.5, -0.2), (0, 0.2)], 5, c.GOLD)).at(0, 5.6, 0.55)


def halite() -> Shape:
    """Salt grows in cubes."""
    return join(box(size, size * 1.3, size, c.SALT).fade(c.ROSE, 1, 0.9, 0).up(-size * 0.3).rx(lean).at(0, 0, lean / 45)
                .ry(107 * i) for i, (size, lean) in enumerate(((1, 12), (0.66, 34), (0.5, 42), (0.32, 55))))


def basalt() -> Shape:
    return join(lathe([(0.62, -1), (0.62, tall)], 6, c.BASALT).fade(c.DUSK, 1, 0.3).topped(c.MAUVE)
                .at(0, 0, 1.08 if i else 0).ry(60 * i) for i, tall in enumerate((3, 2.3, 1.5, 0.6, 1.1, 1.9))).mottled()


def organ() -> Shape:
    """A succulent of the dry heights."""
    return join((tube([(0, -0.4, 0), (0, tall * 0.35, out), (0, tall, out * 1.15)], [0.16, 0.27, 0.2], 4, c.DEEP_TEAL)
                 .fade(c.MINT, 1, 0.1, 1.3)
                 + lathe([(0.12, 0), (0.3, 0.2), (0, 0.42)], 4, c.PINK).at(0, tall - 0.05, out * 1.15)).ry(130 * i)
                for i, (tall, out) in enumerate(((2.9, 0.1), (2, 0.65), (1.3, 0.7))))


def blossom() -> Shape:
    """White, for the scatter to tint."""
    head = frill([(0, -0.08, 0, 0), (0.09, 0, 0.13, 0.05), (0, 0.02, 0, 0)], 6, c.SALT)
    return join((lathe([(0.02, -0.1), (0, tall)], 3, c.MINT) + head.up(tall)).rx(16).at(0, 0, 0.2).ry(140 * i)
                for i, tall in enumerate((0.6, 0.42)))


RECIPES = {make.__name__: model(make, 160) for make in (
    parasol, spire_tree, bulb_tree, coral, frond, reed, tuft, glowcap, rock_1, rock_2, boulder, crystal_spike, halite,
    basalt, palm, organ, blossom)}
