"""Pits and fallen masonry. Each fills the width, depth and height that it is given."""
import math

from modelling.paint import Paint
from modelling.shape import Shape, join, polygon
from modelling.solids import box, loft

from .outline import Outline, edges, oval, rectangle
from .palette import ACCENT, BLACK, BRICK, CONCRETE, LEAF, LIME, SOOT, STEEL, STONE, TEAL, WOOD, liquid, toned
from .parts import Dice, Maker, bays, block, lying, panel, pipe, plant, roller, stone, turned
from .stencil import arc, stroke

SURFACE = -0.4


def _band(outer: Outline, high: float, inner: Outline, low: float, paint: Paint) -> Shape:
    """Faces up and inward."""
    quads = [[(a[0], high, a[1]), (b[0], high, b[1]), (d[0], low, d[1]), (c[0], low, c[1])]
             for (a, b), (c, d) in zip(edges(outer), edges(inner))]
    return Shape([face for quad in quads for half in (quad[:3], quad[2:] + quad[:1]) for face in polygon(half, paint)])


def _basin(rim: Outline, edge: Outline) -> Shape:
    return (_band(rim, 0, rim, 0.1, STEEL) + _band(rim, 0.1, edge, 0.1, CONCRETE)
            + _band(edge, 0.1, edge, SURFACE, toned(TEAL, 0.6)))


def channel(w: float, d: float, h: float, dice: Dice) -> Shape:
    bands = join(lying([rectangle(x, z, size, depth)], liquid(code)) for x, size in bays(w, 1)
                 for z, depth, code in ((-0.65, 0.7, "143f52"), (0.35, 1.3, "1f5f70")))
    ripples = [part for x, _ in bays(w - 1, 0.55) for z in [dice.uniform(-0.6, 0.45)]
               for part in stroke([(x - 0.3, z), (x, z + 0.06), (x + 0.3, z)], 0.05)]
    spout = roller(0, 0, 0, 0.2, 0.4, STEEL, 8).ry(90).at(0, -0.05, 0.3 - d / 2) + panel(
        0, SURFACE, 0.5 - d / 2, 0.22, 0.36, liquid("9fdde6")) + lying(arc(0.26, 0.08, step=45), liquid("9fdde6")).at(
        0, SURFACE + 0.04, 0.6 - d / 2)
    return (_basin(rectangle(0, 0, w + 0.1, d + 0.1), rectangle(0, 0, w - 0.3, d - 0.3)) + bands.up(SURFACE)
            + lying(ripples, liquid("62b4c4")).up(SURFACE + 0.02) + spout.at(w / 4, 0, 0).pair())


def pool(w: float, d: float, h: float, dice: Dice) -> Shape:
    rings = join(lying(arc(1.4 + i * 0.62, 0.62, step=22.5), liquid(code))
                 for i, code in enumerate(("6ad8a0", "2fa880", "187a68", "0f5554", "0a3c46")))
    ripples = [part for _ in range(14) for start in [dice.uniform(0, 360)]
               for part in arc(dice.uniform(1.9, 3.3), 0.05, start, start + 24, 12)]
    return (_basin(oval(0, 0, w + 0.1, d + 0.1), oval(0, 0, w - 0.4, d - 0.4)) + rings.up(SURFACE)
            + lying(ripples, ACCENT).up(SURFACE + 0.02))


def chasm(w: float, d: float, h: float, dice: Dice) -> Shape:
    rim = [(a[0] + (b[0] - a[0]) * i / 3, a[1] + (b[1] - a[1]) * i / 3) for a, b in edges(oval(0, 0, w, d))
           for i in range(3)]
    rings = [[(x * share, z * share) for x, z in rim for share in [size * dice.uniform(0.84, 1)]]
             for size in (1, 0.9, 0.8)]
    sides = (_band(rim, 0, rings[0], -0.12, CONCRETE) + _band(rings[0], -0.12, rings[1], -0.9, STONE)
             + _band(rings[1], -0.9, rings[2], -3, toned(WOOD, 0.8))).mottled(0.3).fade(toned(BLACK, 0.2), 1, 0.95, 0.1)
    bars = join(pipe([(x, -0.1, z), (x * 0.8, 0, z * 0.75), (x * 0.7, -0.25, z * 0.55)], 0.035, BRICK, 3)
                for x, z in rim[::3])
    return sides + bars + lying([oval(0, 0, w, d)], toned(BLACK, 0.1)).up(-3)


def _heap(w: float, d: float, h: float, dice: Dice, count: int) -> Shape:
    """Pieces over a mound that is highest in the middle."""
    parts = []
    for i in range(count):
        reach, angle = math.sqrt((i + 0.5) / count), i * 2.4
        x, z = math.sin(angle) * reach * (w / 2 - 0.4), math.cos(angle) * reach * (d / 2 - 0.4)
        y = h * (0.9 - 0.6 * reach ** 2)
        paint = toned(dice.choice((CONCRETE, STONE)), dice.uniform(0.8, 1.2))
        if i % 4 == 0:
            parts.append(box(1.2, 0.22, 0.8, paint).rx(dice.uniform(-25, 25)).ry(dice.uniform(0, 180)).at(x, y + 0.15,
                                                                                                          z))
        else:
            parts.append(stone(x, y, z, dice.uniform(0.75, 1.15), paint, dice))
        if i % 5 == 1:
            parts.append(plant(x, y + 0.35, z, 0.5, dice.choice((LEAF, LIME)), dice))
    return join(parts)


def rubble(w: float, d: float, h: float, dice: Dice) -> Shape:
    mound = loft([[(x, y, z) for x, z in oval(0, 0, w * size, d * size)]
                  for y, size in ((0, 1), (0.6, 0.85), (h - 0.2, 0.4))],
                 toned(STONE, 0.6))
    return mound + _heap(w, d, h, dice, 20) + box(2.6, 0.22, 0.22, toned(BRICK, 0.7)).rz(22).at(0.2, h + 0.1, 0.3)


def slide(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w, 0.7, d, toned(STONE, 0.6), 0.3) + block(0, 0, -d / 4, w, h - 0.4, d / 2, toned(STONE, 0.6), 0.3)
            + join(stone(x + dice.uniform(-0.2, 0.2), y, z, dice.uniform(0.9, 1.4), dice.choice((CONCRETE, STONE)),
                         dice)
                   for x, _ in bays(w - 0.4, 0.85) for y, z in ((0.55, d / 2 - 0.5), (h - 0.55, 0.6 - d / 2)))
            + join(plant(x, h - 0.5, 0.2, 0.6, LEAF, dice) for x, _ in bays(w - 1, 1.7)))


def stump(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    return (turned([(r, 0), (r, 0.3), (r - 0.1, 0.36), (r - 0.1, 0.8), (r - 0.1, h - 0.15)],
                   [STONE, STONE, TEAL, CONCRETE], 8)
            + stone(0.1, h - 0.15, -0.1, 0.85, CONCRETE, dice)
            + pipe([(0.42, h - 0.2, 0), (0.44, h + 0.25, 0), (0.6, h + 0.45, 0.1)], 0.03, SOOT, 3).around(5))


def fallen(w: float, d: float, h: float, dice: Dice) -> Shape:
    return join(roller(0, 0, 0, d / 2 + 0.03, size - 0.12, TEAL if i == 0 else CONCRETE, 8).rx(dice.uniform(0, 40))
                .ry(dice.uniform(-7, 7)).at(x, h / 2, 0) + plant(x + size / 2 - 0.1, h - 0.15, 0.1, 0.4, LEAF, dice)
                for i, (x, size) in enumerate(bays(w, 1.4))) + roller(0, h / 2, 0, 0.3, w + 0.2, SOOT, 5)


MAKERS: dict[str, Maker] = {make.__name__: make for make in (channel, pool, chasm, rubble, slide, stump, fallen)}
