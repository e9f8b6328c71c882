"""What is painted and carved on walls: signs, people, gods and emblems, all flat, and facing +Z."""
import math
import random
from collections.abc import Sequence

from mathutils import Vector

import palette as c
from masonry import LAYER, coat, rect, steps, tone
from modelling.paint import Paint, matte
from modelling.shape import Shape, join, polygon
from modelling.solids import Outline, circle

SKIN = matte("a4502c")


def stroke(path: Outline, width: float, end_width: float | None = None) -> Outline:
    points = [Vector(p) for p in path]
    sides = []
    for i, point in enumerate(points):
        along = (points[min(i + 1, len(points) - 1)] - points[max(i - 1, 0)]).normalized()
        size = width + ((end_width or width) - width) * i / (len(points) - 1)
        sides.append((point, along.orthogonal() * size / 2))
    return [((p + s).x, (p + s).y) for p, s in sides] + [((p - s).x, (p - s).y) for p, s in sides[::-1]]


def disc(x: float, y: float, radius: float, sides: int = 8) -> Outline:
    return [(x + dx, y + dy) for dx, dy in circle(radius, sides)]


# On a grid of 8 by 8. The low ones fill its lower half, and are written in pairs.
TALL: dict[str, list[Outline]] = {
    "ankh": [[(3.2, 0), (4.8, 0), (4, 5)], [(1.5, 3.6), (6.5, 3.6), (6.5, 4.5), (1.5, 4.5)],
             [(4, 4.4), (5.9, 7), (4, 8), (2.1, 7), (3.99, 4.4), (3.2, 6.7), (4.8, 6.7)]],
    "falcon": [[(0, 1), (4, 2), (4, 0), (6.3, 0), (5, 0.8), (6.5, 5), (6.3, 6.3), (7.6, 6.5), (5.4, 8), (4, 5.5)]],
    "reeds": [[(x, 0), (x + 0.7, 1.6), (x + 2.4, 2), (x + 2.2, 6), (x, 8)] for x in (1.2, 4.6)],
    "eye": [[(0, 5), (4, 7.4), (8, 5), (4, 6.4)], disc(4, 5.2, 1.3, 5), [(0, 5), (4, 3), (8, 5), (4, 3.8)],
            [(4.6, 3.4), (5, 0.4), (5.8, 3.8)]],
    "sitter": [[(1.5, 0), (7, 0), (6, 1), (6.2, 4), (4.6, 3.4), (4.4, 5.4), (5.2, 7), (3.4, 8), (1.8, 6)]],
    "foot": [[(1.5, 0), (7.4, 0), (3.6, 1.6), (3.8, 8), (1.6, 8)]],
    "ibis": [[(0, 2.6), (3.4, 2.6), (3.6, 0), (4.4, 2.8), (6, 4.4), (5.2, 6.8), (8, 5.4), (5, 8), (4.2, 5.2)]],
    "staff": [[(2, 0), (2.9, 0), (2.9, 5.4), (7, 6), (7, 8), (2, 8)]],
}
LOW: list[Outline] = [
    [(0, 1), (1.4, 3), (2.7, 1.9), (4, 3), (5.3, 1.9), (6.6, 3), (8, 1), (6.6, 1.8), (5.3, 0.7), (4, 1.8), (2.7, 0.7),
     (1.4, 1.8)],
    [(0, 3), (1, 1.1), (4, 0.2), (7, 1.1), (8, 3)],
    [(2, 0.4), (6, 0.4), (5.4, 2.5), (4, 3.2), (2.6, 2.5)],
    [(0, 1.7), (2.6, 0.5), (5.4, 0.5), (8, 1.7), (5.4, 2.9), (2.6, 2.9)],
    disc(4, 1.7, 1.7, 6),
    [(0, 0.4), (8, 0.4), (8, 1.4), (1.4, 1.4), (1.4, 3.2), (0, 3.2)],
]


def sign(name: str, size: float, paint: Paint) -> Shape:
    """About the origin."""
    return join(coat([((x - 4) * size / 8, (y - 4) * size / 8) for x, y in part], paint, 0) for part in TALL[name])


def inscription(x: float, y: float, size: float, count: int, paints: Sequence[Paint], seed: int, down: bool = True,
                layer: float = 1) -> Shape:
    """Squares of that size, in a column or a row whose middle is at x, y."""
    dice = random.Random(seed)
    names = dice.sample(sorted(TALL), len(TALL))
    squares = []
    for i in range(count):
        if (i + seed) % 3 == 1:
            square = join(coat(part, dice.choice(paints), 0).at(-4, rise, 0).scale(size * 0.1)
                          for part, rise in zip(dice.sample(LOW, 2), (-4, 0.4)))
        else:
            square = sign(names[i % len(names)], size * 0.82, dice.choice(paints))
        along = (i - (count - 1) / 2) * size
        squares.append(square.at(x + along * (not down), y - along * down, layer * LAYER))
    return join(squares)


def cartouche(size: float, count: int, rim: Paint, ground: Paint, ink: Sequence[Paint], seed: int) -> Shape:
    def oval(x: float, y: float) -> Outline:
        half = [(x * 0.45, -y), (x, x * 0.55 - y), (x, y - x * 0.55), (x * 0.45, y)]
        return half + [(-px, -py) for px, py in half]

    x, y = size * 0.68, size * (count / 2 + 0.3)
    return (coat(oval(x, y), rim) + coat(oval(x - size * 0.11, y - size * 0.11), ground, 2)
            + rect(-x, -y - size * 0.11, x, -y, rim, 1) + inscription(0, 0, size, count, ink, seed, layer=3))


def raised(shape: Shape, depth: float) -> Shape:
    """Give flat things sides, so that a torch rakes across them."""
    front = shape.at(0, 0, depth)
    sides = [side for f in front.faces for a, b in zip(f.points, f.points[1:] + f.points[:1]) if (a - b).length > 0.09
             for side in polygon((b, a, (a.x, a.y, 0), (b.x, b.y, 0)),
                                 tone(Paint(f.colours[0][:], f.material), 0.45))]
    return front + Shape(sides)


def _head(kind: str, skin: Paint, dark: Paint, accent: Paint) -> Shape:
    wig = [(-0.16, 1.36), (-0.03, 1.4), (0.02, 1.62), (0.1, 1.67), (0.03, 1.73), (-0.13, 1.68)]
    eye = coat([(0.035, 1.615), (0.075, 1.6), (0.105, 1.615), (0.075, 1.635)], c.LINEN, 3)
    if kind == "jackal":
        return eye + coat(wig, accent, 3) + coat([(-0.04, 1.44), (0.07, 1.52), (0.3, 1.54), (0.3, 1.58), (0.11, 1.68),
                                                  (0.08, 1.92), (0.02, 1.73), (-0.03, 1.9), (-0.07, 1.68)], dark, 2)
    if kind in ("falcon", "ibis"):
        beak = [(0.22, 1.53), (0.19, 1.63)] if kind == "falcon" else [(0.28, 1.53), (0.42, 1.38), (0.31, 1.58)]
        return (eye + coat(wig, accent, 3) + coat(disc(-0.01, 1.86, 0.135), c.TERRACOTTA)
                + coat([(-0.04, 1.44), (0.06, 1.44), (0.09, 1.56), *beak, (0.08, 1.7), (-0.04, 1.68)], dark, 2))
    face = coat([(-0.05, 1.44), (0.05, 1.44), (0.05, 1.5), (0.11, 1.51), (0.115, 1.57), (0.15, 1.58), (0.1, 1.68),
                 (-0.05, 1.68)], skin)
    if kind == "king":
        return face + eye + coat([(-0.07, 1.53), (0.11, 1.67), (0.06, 1.85), (-0.09, 2), (-0.16, 1.97), (-0.16, 1.76)],
                                 accent, 3)
    return face + eye + coat(wig, dark, 3)


def person(head: str, holds: str, skin: Paint = SKIN, cloth: Paint = c.LINEN, dark: Paint = c.KOHL,
           accent: Paint = c.TURQUOISE) -> Shape:
    """1.73 m to the crown of the head, and walking toward +X. A `woman` wears a long dress."""
    limbs = [[(-0.2, 0), (0.05, 0), (-0.1, 0.07), (0.02, 0.8), (-0.13, 0.8), (-0.2, 0.34)],
             [(0.14, 0), (0.4, 0), (0.23, 0.07), (0.13, 0.8), (-0.03, 0.8), (0.07, 0.34)],
             [(-0.09, 1), (0.08, 1), (0.12, 1.22), (0.25, 1.41), (0, 1.47), (-0.25, 1.41), (-0.13, 1.22)]]
    hanging = [(-0.21, 1.4), (-0.26, 1.1), (-0.22, 0.76)]
    if holds == "staff":
        arms = [hanging, [(0.2, 1.4), (0.3, 1.13), (0.54, 1.16)]]
        load = coat([(0.49, 0), (0.52, 0), (0.52, 1.55), (0.64, 1.5), (0.47, 1.68)], accent, 2)
    elif holds == "jar":
        arms = [hanging, [(0.2, 1.38), (0.38, 1.24), (0.42, 1.5)]]
        load = coat([(0.38, 1.5), (0.46, 1.5), (0.56, 1.72), (0.46, 1.8), (0.5, 1.9), (0.34, 1.9), (0.38, 1.8),
                     (0.28, 1.72)], accent)
    elif holds == "tray":
        arms = [[(-0.21, 1.4), (-0.1, 1.1), (0.3, 1.1)], [(0.2, 1.4), (0.28, 1.16), (0.52, 1.13)]]
        load = (coat([(0.26, 1.2), (0.44, 1.13), (0.64, 1.2)], dark, 2) + coat(disc(0.53, 1.27, 0.075, 5), accent, 2)
                + coat([(0.32, 1.2), (0.45, 1.2), (0.39, 1.46)], cloth, 2))
    else:
        arms = [[(-0.21, 1.4), (0.22, 1.16), (0.5, 1.42)], [(0.2, 1.4), (0.38, 1.4), (0.45, 1.68)]]
        load = Shape()
    dress = ([(-0.18, 0.16), (0.22, 0.16), (0.09, 1.02), (0.13, 1.24), (-0.12, 1.24), (-0.1, 1.02), (-0.17, 0.84)]
             if head == "woman" else [(-0.17, 0.6), (0.28, 0.55), (0.09, 1.01), (-0.1, 1.01), (-0.16, 0.85)])
    collar = [(-0.16, 1.43), (-0.1, 1.3), (0.1, 1.3), (0.16, 1.43)]
    return (join(coat(part, skin) for part in limbs + [stroke(arm, 0.1, 0.055) for arm in arms]) + load
            + coat(dress, cloth, 2) + coat(collar, accent, 2) + _head(head, skin, dark, accent))


def sized(shape: Shape, factor: float) -> Shape:
    """Scale a painting, and keep its coats apart."""
    return shape.stretch(factor, abs(factor), 1)


def wing(span: float, paints: Sequence[Paint], feathers: int = 7, lift: float = 0) -> Shape:
    """Toward +X from the origin, in three rows of feathers. Its tip rises by `lift` times the span."""
    def edge(share: float, row: float) -> tuple[float, float]:
        x = share * span * row
        return x, span * (0.07 - row * 0.33 * math.sqrt(max(0.0, 1 - share ** 2))) + lift * x * x / span

    def root(share: float, row: float) -> tuple[float, float]:
        x = share * span * row * 0.62
        return x, span * 0.07 + lift * x * x / span

    rows = ((1, feathers, paints[0]), (0.7, feathers - 2, paints[1]), (0.42, 2, paints[2]))
    return join(coat([root(a, row), edge(a, row), edge(b, row), root(b, row)], tone(paint, 1 - 0.4 * (i % 2)), 1 + j)
                for j, (row, count, paint) in enumerate(rows) for i, (a, b) in enumerate(steps(0, 1, count)))


def winged_sun(span: float, sun: Paint = c.TERRACOTTA, paints: Sequence[Paint] = (c.LAPIS, c.TURQUOISE, c.GOLD),
               lift: float = 0) -> Shape:
    return (wing(span / 2, paints, lift=lift).pair() + coat(disc(0, 0, span * 0.085, 10), c.GOLD, 4)
            + coat(disc(0, 0, span * 0.065, 10), sun, 5))


def star(radius: float, paint: Paint) -> Shape:
    """Five rays about the origin."""
    tips = circle(radius, 5)
    hollows = [(-x * 0.36, -y * 0.36) for x, y in tips]
    return coat([tips[0], hollows[3], tips[1], hollows[4], tips[2], hollows[0], tips[3], hollows[1], tips[4],
                 hollows[2]], paint)


def lotus(height: float, petal: Paint, stem: Paint) -> Shape:
    head = [(0, 0.6), (0.26, 0.95), (0.09, 0.85), (0, 1), (-0.09, 0.85), (-0.26, 0.95)]
    return sized(coat([(-0.035, 0), (0.035, 0), (0, 0.75)], stem) + coat(head, petal, 2), height)


def ripple(y: float, count: int, size: float, paint: Paint, half: float = 1) -> Shape:
    return join(coat([(a, y), (b, y), ((a + b) / 2, y + size)], paint) for a, b in steps(-half, half, count))


def boat(length: float, paint: Paint) -> Shape:
    half = [(0, 0), (0.26, 0.02), (0.42, 0.12), (0.45, 0.26), (0.5, 0.33), (0.37, 0.33), (0.41, 0.26), (0.37, 0.15),
            (0.24, 0.09), (0, 0.08)]
    return sized(coat(half, paint, 4).pair(), length)


def crack(x: float, top: float, length: float, seed: int, layer: float = 7) -> Shape:
    dice = random.Random(seed)
    path = [(x + 0.04 * i + dice.uniform(0.02, 0.1) * (-1) ** i, top - length * i / 6) for i in range(7)]
    fork = [path[2], (path[2][0] - 0.2, path[2][1] - 0.12), (path[2][0] - 0.26, path[2][1] - 0.45)]
    return join(coat(stroke(line, width, 0.004), tone(c.UMBER, 0.2), layer)
                for line, width in ((path, 0.04), (fork, 0.02)))
