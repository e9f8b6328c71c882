"""Coursed stone: faces of walls, arches and round towers. A face lies in the XY plane and is seen from +Z."""
import math
from collections.abc import Callable, Sequence
from random import Random

from mathutils import Vector

from modelling.paint import MATTE, Paint
from modelling.shape import Face, Point, Shape, join, polygon
from modelling.solids import box

from .palette import MORTAR, MOSS, PALE, STONE, STONES, mixed, toned
from .plan import COURSE

JOINT = 0.022


def blend(points: Sequence[Point], paints: Sequence[Paint], normal: Point | None = None) -> list[Face]:
    """A face with a paint at each corner, and perhaps lit as if it faced another way."""
    ring = [Vector(p) for p in points]
    facing = Vector(normal).normalized() if normal else polygon(ring, paints[0])[0].normal
    return [Face(ring, [facing] * len(ring), [Vector(paint.rgb) for paint in paints], MATTE)]


def card(left: float, low: float, right: float, high: float, paint: Paint, z: float = 0) -> Shape:
    return Shape(polygon([(left, low, z), (right, low, z), (right, high, z), (left, high, z)], paint))


def any_stone(dice: Random) -> Paint:
    return toned(dice.choice(STONES), dice.choice((0.74, 0.88, 0.94, 1, 1, 1.06)))


def lengths(start: float, end: float, mean: float, dice: Random) -> list[tuple[float, float]]:
    cuts = [start]
    while end - cuts[-1] > mean * 1.45:
        cuts.append(cuts[-1] + round(mean * dice.uniform(0.55, 1.4 if len(cuts) > 1 else 1.1) * 8) / 8)
    return list(zip(cuts, cuts[1:] + [end]))


def course(left: float, right: float, low: float, high: float, dice: Random, size: float = 1, proud: float = 0.13,
           damp: float = 0) -> Shape:
    """A row of stones, to be set before a backing. A share of them stand proud, with bevelled edges."""
    faces = []
    for start, end in lengths(left, right, 1.3 * size, dice):
        paint, gap = any_stone(dice), JOINT * size
        below = mixed(toned(paint, 0.84), MOSS, damp * dice.choice((0, 0.4, 0.8)))
        if high - low > 0.3 and dice.random() < proud:
            rim = [(start, low, 0), (end, low, 0), (end, high, 0), (start, high, 0)]
            face = [(x + dx * 0.07 * size, y + dy * 0.07 * size, 0.1 * size)
                    for (x, y, _), (dx, dy) in zip(rim, ((1, 1), (-1, 1), (-1, -1), (1, -1)))]
            for i, tone in enumerate((0.8, 0.55, 0.8, 1.15)):
                faces += polygon((rim[i - 1], rim[i], face[i], face[i - 1]), toned(paint, tone))
        else:
            chips = [gap * dice.choice((0.7, 0.7, 1.4, 2.4)) for _ in range(4)]
            face = [(start + gap, low + chips[0], 0.016), (end - gap, low + chips[1], 0.016),
                    (end - chips[2], high - gap, 0.016), (start + chips[3], high - gap, 0.016)]
        faces += blend(face, [below, below, paint, paint], (dice.choice((-0.06, 0, 0.06)), 0, 1))
    return Shape(faces)


def panel(width: float, low: float, high: float, dice: Random, size: float = 1, proud: float = 0.13) -> Shape:
    count = max(1, round((high - low) / (COURSE * size)))
    rise = (high - low) / count
    rows = (course(-width / 2, width / 2, low + rise * i, low + rise * (i + 1), dice, size, proud, i == 0 == low)
            for i in range(count))
    return join(rows) + card(-width / 2, low, width / 2, high, MORTAR)


def block(width: float, low: float, high: float, depth: float, dice: Random, size: float = 1) -> Shape:
    sides = (panel(across, low, high, dice, size).at(0, 0, along / 2).ry(yaw)
             for yaw, (across, along) in zip((0, 90, 180, 270), ((width, depth), (depth, width)) * 2))
    lid = card(-width / 2, -depth / 2, width / 2, depth / 2, STONE)
    return join(sides) + lid.rx(-90).up(high) + lid.rx(90).up(low)


def coping(width: float, depth: float, dice: Random, height: float = 0.22) -> Shape:
    return join(box(end - start - 0.02, height, depth, toned(PALE, dice.uniform(0.75, 0.95)), 0.05)
                .at((start + end) / 2, 0, 0) for start, end in lengths(-width / 2, width / 2, 1.4, dice))


def arch_line(span: float, rise: float, count: int) -> list[tuple[float, float]]:
    """From right to left. One that rises more than a half circle is pointed."""
    point = 0.45 if rise > span / 2 else 0
    angles = [math.pi * i / count for i in range(count + 1)]
    return [(span / 2 * math.cos(a), rise * ((1 - point) * math.sin(a) + point * (1 - abs(math.cos(a)))))
            for a in angles]


def arch(span: float, rise: float, depth: float, dice: Random, top: float = 0, ring: float = 0.4,
         count: int = 8) -> Shape:
    """Springs from y = 0, and is walled in up to `top`."""
    inner = arch_line(span, rise, count)
    outer = arch_line(span + 2 * ring, rise + ring * (1.2 if rise > span / 2 else 1), count)
    front, through, z = [], [], depth / 2 + 0.06
    for i in range(count):
        (a, b), (c, d) = inner[i:i + 2], outer[i:i + 2]
        paint = toned(PALE, (0.95, 0.72)[i % 2] * dice.uniform(0.92, 1.05))
        front += polygon([(*a, z), (*c, z), (*d, z), (*b, z)], paint)
        through += polygon([(*a, z), (*b, z), (*b, -z), (*a, -z)], toned(paint, 0.8))
        if top:
            front += polygon([(*a, depth / 2), (a[0], top, depth / 2), (b[0], top, depth / 2), (*b, depth / 2)],
                             toned(STONE, 0.85))
        else:
            through += polygon([(*c, -z), (*d, -z), (*d, z), (*c, z)], paint)
    return Shape(front).around(2) + Shape(through)


def window(width: float, height: float, paint: Paint) -> Shape:
    """A pointed opening in a pale frame, to lay on a wall."""
    def pane(grow: float, z: float, colour: Paint) -> Shape:
        head = [(x, height - width * 0.8 + y, z) for x, y in arch_line(width + 2 * grow, width * 0.8 + grow * 1.4, 4)]
        return Shape(polygon([(-width / 2 - grow, -grow, z), (width / 2 + grow, -grow, z), *head], colour))

    return pane(0, 0.16, paint) + pane(0.1 + width * 0.14, 0.13, toned(PALE, 0.9))


def drum(radius: float, sides: int, low: float, top: Callable[[int], float], dice: Random, size: float,
         proud: float = 0) -> Shape:
    """A tower whose flat sides, `radius` from its middle, each end at their own height."""
    width = 2 * radius * math.tan(math.pi / sides)
    return join(panel(width, low, top(i), dice, size, proud).at(0, 0, radius).ry(360 * i / sides) for i in range(sides))
