"""Trees, bushes, ivy and grass."""
import math
from dataclasses import replace
from random import Random

from mathutils import Vector

from modelling.paint import Paint
from modelling.shape import Shape, join
from modelling.solids import decal, frill, lathe, rock, tube

from .masonry import blend
from .palette import AUTUMN, BARK, GRASSES, IVIES, LINEN, STRAW, VIOLET, mixed, toned


def leaf(size: float, paint: Paint) -> Shape:
    return decal([(0, -size), (size * 0.75, size * 0.15), (0, size * 0.7), (-size * 0.75, size * 0.15)], paint)


def _foliage(size: float, paint: Paint, dice: Random, corners: int) -> Shape:
    """Its normals lean upward, as leaves let light through."""
    lump = rock(size, size * 0.7, size, paint, dice.randrange(99), corners)
    lump = lump.fade(mixed(toned(paint, 1.15), STRAW, 0.25), start=0.35).fade(toned(paint, 0.55), start=0.5, end=0)
    return Shape([replace(f, normals=[(n + Vector((0, 0.45, 0))).normalized() for n in f.normals]) for f in lump.faces])


def tree(dice: Random, paint: Paint | None = None, boughs: int = 5) -> Shape:
    paint = paint or dice.choice(AUTUMN[:3])
    trunk = [(0.4, 0, 0.25, 0), (0.3, 0.5, 0.04, 0), (0.26, 2, 0, 0), (0.24, 3.2, 0, 0), (0.08, 6, 0, 0)]
    parts = [frill(trunk, 8, BARK), _foliage(3.4, paint, dice, 16).up(6.9)]
    for i in range(boughs):
        out, up = dice.uniform(1.7, 2.5), dice.uniform(4.9, 6.1)
        bough = tube([(0, up - 2.6, 0), (0, up - 1.5, out * 0.65), (0, up, out)], [0.17, 0.11, 0.05], 3, BARK)
        bough += _foliage(dice.uniform(2.4, 3.1), mixed(paint, dice.choice(AUTUMN), 0.3), dice, 14).at(0, up, out)
        bough += _foliage(1.4, mixed(paint, AUTUMN[2], 0.4), dice, 8).at(0.9, up - 0.6, out + 0.9)
        bough += join(leaf(0.17, toned(paint, 1.1)).rx(dice.uniform(-50, 20)).ry(dice.uniform(0, 360))
                      .at(dice.uniform(-1.5, 1.5), up + dice.uniform(-1.5, 0.8), out + dice.uniform(1, 1.7))
                      for _ in range(5))
        parts.append(bough.ry(360 * i / boughs + dice.uniform(-18, 18)))
    return join(parts)


def great_tree(dice: Random) -> Shape:
    return tree(dice, AUTUMN[3], 8).warped(lambda p: (p.x * (2.2 if p.y < 2.1 else 1.55), p.y * 1.35,
                                                      p.z * (2.2 if p.y < 2.1 else 1.55)))


def far_tree(dice: Random) -> Shape:
    paint = dice.choice(AUTUMN)
    crown = join(_foliage(3.6, paint, dice, 9).at(1.5, 5 + 0.5 * i, 0).ry(120 * i) for i in range(3))
    return tube([(0, -2, 0), (0, 6, 0)], [0.4, 0.2], 3, BARK) + crown + _foliage(3.6, paint, dice, 10).up(7.2)


def fir(dice: Random) -> Shape:
    tiers = [(2.8, -0.5, 6), (2.1, 2.8, 5), (1.4, 5.8, 4.2)]
    cones = (lathe([(radius, y), (0, y + height)], 6, IVIES[2]) for radius, y, height in tiers)
    return Shape([face for cone in cones for face in cone.faces[1:]]).mottled(0.3)


def bush(dice: Random) -> Shape:
    paint = dice.choice(IVIES + AUTUMN[:1])
    return _foliage(1.3, paint, dice, 10).up(0.3) + _foliage(0.9, toned(paint, 1.2), dice, 8).at(0.65, 0.2, 0.1)


def ivy(dice: Random) -> Shape:
    """Hangs from the origin, down a wall that faces +Z."""
    paints = dice.choice((IVIES, IVIES, [AUTUMN[1], AUTUMN[3], AUTUMN[3], AUTUMN[0]]))
    strands = [(x * 0.27, round(dice.uniform(4, 11) * (1 - abs(x) / 5))) for x in range(-3, 4)]
    return join(leaf(0.27 - 0.013 * i, dice.choice(paints)).rz(dice.uniform(-40, 40)).rx(dice.uniform(-35, -5))
                .at(x + dice.uniform(-0.09, 0.09), 0.05 - i * 0.29, dice.uniform(0.15, 0.22))
                for x, count in strands for i in range(count))


def tufts(dice: Random) -> Shape:
    """Blades face every way and are lit as the ground is, so they need no backs."""
    faces = []
    bloom = dice.choice((None, None, LINEN, VIOLET))
    for clump in range(3):
        x, z = 0.42 * math.sin(clump * 2.3), 0.42 * math.cos(clump * 2.3)
        root, tip = toned(GRASSES[0], 0.7), mixed(GRASSES[1], STRAW, dice.uniform(0.1, 0.6))
        for i in range(5):
            height = dice.uniform(0.22, 0.5)
            blade = blend([(-0.065, -0.03, 0.04), (0.065, -0.03, 0.04), (dice.uniform(-0.2, 0.2), height, 0.15)],
                          [root, root, tip], (0, 1, 0))
            faces += Shape(blade).ry(72 * i + clump * 25).at(x, 0, z).faces
        if bloom and clump:
            faces += leaf(0.06, bloom).rx(-80).at(x, 0.4, z).faces
    return Shape(faces)


def fallen_leaves(dice: Random) -> Shape:
    return join(leaf(dice.uniform(0.07, 0.12), dice.choice(AUTUMN)).rx(-90).ry(dice.uniform(0, 360))
                .at(dice.gauss(0, 0.55), 0.03, dice.gauss(0, 0.55)) for _ in range(7))
