"""Palms, for the desert and for pots."""
import math
import random

from masonry import tone
from modelling.paint import matte
from modelling.shape import Shape, join, polygon
from modelling.solids import tube

FROND = matte("4f9448")
BARK = matte("94704a")


def frond(length: float, rise: float, leaflets: int = 8) -> Shape:
    """It leaves the origin toward +Z at `rise` degrees, and droops. Both sides show."""
    spine = [(0.0, 0.0)]
    for i in range(leaflets + 1):
        angle = math.radians(rise - 85 * (i / leaflets) ** 1.5)
        y, z = spine[-1]
        spine.append((y + math.sin(angle) * length / leaflets, z + math.cos(angle) * length / leaflets))
    faces = polygon([(0, 0, 0), (0, *spine[1]), (length * 0.015, *spine[1])], FROND)
    for i, ((y, z), (top, far)) in enumerate(zip(spine[1:], spine[2:])):
        reach = length * 0.22 * math.sin(0.6 + 2.3 * i / leaflets)
        faces += polygon([(0, y, z), (0, top, far), (reach, top - reach * 0.45, far + (far - z) * 0.7)],
                         tone(FROND, 0.7 + 0.08 * i))
    side = Shape(faces).pair()
    return side + side.reversed().up(-0.003)


def crown(length: float, count: int, lowest: float, highest: float) -> Shape:
    dice = random.Random(count)
    return join(frond(length * dice.uniform(0.85, 1.1), lowest + (highest - lowest) * i / (count - 1)).ry(137.5 * i)
                for i in range(count))


def date_palm() -> Shape:
    path = [(0.9 * (i / 9) ** 2, 6 * i / 9 - 0.3, 0) for i in range(10)]
    trunk = tube(path, [0.24 - 0.01 * i + 0.025 * (i % 2) for i in range(10)], 6, [BARK, tone(BARK, 0.7)] * 5)
    return trunk + crown(2.6, 15, 0, 75).at(*path[-1])
