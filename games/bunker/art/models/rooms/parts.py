"""Shorthand for furniture. A place is the middle of a part's underside, or of its lower edge."""
import random
from collections.abc import Callable, Sequence

from modelling.paint import Paint
from modelling.shape import Point, Shape, join, polygon
from modelling.solids import Paints, box, circle, decal, lathe, rock, tube

from .outline import Outline
from .palette import ACCENT, BLACK, GOODS, IRON, LAMP, OCHRE, SOOT, WHITE, toned
from .stencil import lettering, stripes

Dice = random.Random
Maker = Callable[[float, float, float, Dice], Shape]
# How far a flat part stands off what it lies on.
SKIN = 0.02


def block(x: float, y: float, z: float, w: float, h: float, d: float, paint: Paints, bevel: float = 0) -> Shape:
    return box(w, h, d, paint, bevel).at(x, y, z)


def lying(outlines: Sequence[Outline], paint: Paint) -> Shape:
    return Shape([face for outline in outlines for face in polygon([(x, 0, z) for x, z in outline], paint)])


def panel(x: float, y: float, z: float, w: float, h: float, paint: Paint) -> Shape:
    return decal([(-w / 2, 0), (w / 2, 0), (w / 2, h), (-w / 2, h)], paint).at(x, y, z + SKIN)


def lid(x: float, y: float, z: float, w: float, d: float, paint: Paint) -> Shape:
    return panel(0, -d / 2, 0, w, d, paint).rx(-90).at(x, y, z)


def dial(x: float, y: float, z: float, radius: float, paint: Paint, sides: int = 8) -> Shape:
    return decal(circle(radius, sides), paint).at(x, y, z + SKIN)


def plate(x: float, y: float, z: float, radius: float, paint: Paint, sides: int = 8) -> Shape:
    return dial(0, 0, 0, radius, paint, sides).rx(-90).at(x, y, z)


def drum(x: float, y: float, z: float, radius: float, h: float, paint: Paint, sides: int = 8) -> Shape:
    return lathe([(radius, 0), (radius, h)], sides, paint).smooth(62).at(x, y, z)


def turned(profile: Outline, paints: Paints, sides: int = 12) -> Shape:
    return lathe(profile, sides, paints).smooth(38)


def roller(x: float, y: float, z: float, radius: float, length: float, paint: Paint, sides: int = 10) -> Shape:
    """Lies along X, about its middle."""
    return drum(0, -length / 2, 0, radius, length, paint, sides).rz(-90).at(x, y, z)


def pipe(path: Sequence[Point], radius: float, paint: Paint, sides: int = 6) -> Shape:
    return tube(path, radius, sides, paint).smooth(75)


def wheel(x: float, y: float, z: float, radius: float, d: float, tyre: Paint, hub: Paint) -> Shape:
    return drum(0, -d / 2, 0, radius, d, tyre, 10).rx(90).at(x, y, z) + dial(x, y, z + d / 2, radius * 0.55, hub)


def valve(x: float, y: float, z: float, radius: float, paint: Paint) -> Shape:
    return (drum(0, 0, 0, radius, 0.06, paint) + plate(0, 0.06, 0, radius * 0.72, SOOT)
            + lid(0, 0.08, 0, radius * 1.6, 0.06, paint).around(3)).at(x, y, z)


def bays(width: float, pitch: float) -> list[tuple[float, float]]:
    """The middle and the width of each equal part, of about the given width."""
    count = max(1, round(width / pitch))
    return [((i + 0.5) * width / count - width / 2, width / count) for i in range(count)]


def grille(x: float, y: float, z: float, w: float, d: float, paint: Paint = IRON, under: Paint = BLACK) -> Shape:
    return lid(x, y, z, w, d, under) + join(lid(x + at, y + SKIN, z, size / 2, d, paint) for at, size in bays(w, 0.2))


def fan(x: float, y: float, z: float, radius: float, paint: Paint, under: Paint = BLACK) -> Shape:
    blade = lying([[(0, 0), (radius * 0.1, radius * 0.85), (radius * 0.62, radius * 0.58)]], paint)
    return (drum(0, 0, 0, radius * 1.15, 0.08, IRON, 10) + plate(0, 0.08, 0, radius, under, 10)
            + blade.around(5).up(0.13)).at(x, y, z)


def hazard(x: float, y: float, z: float, w: float, h: float) -> Shape:
    return panel(x, y, z, w, h, SOOT) + lying(stripes(w, h), OCHRE).rx(90).at(x, y + h / 2, z + 2 * SKIN)


def label(text: str, x: float, y: float, z: float, h: float, paint: Paint = WHITE) -> Shape:
    return lying(lettering(text, h), paint).rx(90).at(x, y + h / 2, z + SKIN)


def screen(x: float, y: float, z: float, w: float, h: float, dice: Dice) -> Shape:
    chart = dice.random() < 0.5
    marks = ([panel(at, h * 0.12, SKIN, size * 0.6, h * dice.uniform(0.2, 0.75), ACCENT)
              for at, size in bays(w * 0.8, w / 5)] if chart else
             [panel((length - w * 0.8) / 2, h * row, SKIN, length, h * 0.13, ACCENT)
              for row in (0.18, 0.44, 0.7) for length in [w * dice.uniform(0.3, 0.8)]])
    return (panel(0, 0, 0, w, h, BLACK) + join(marks)).at(x, y, z)


def blinkers(x: float, y: float, z: float, w: float, dice: Dice) -> Shape:
    return join(panel(x + at, y, z, 0.09, 0.09, dice.choice((ACCENT, ACCENT, LAMP, BLACK))) for at, _ in bays(w, 0.19))


def carton(x: float, y: float, z: float, w: float, h: float, d: float, dice: Dice) -> Shape:
    paint = dice.choice(GOODS)
    return (box(w, h, d, paint) + lid(0, h, 0, w * 0.18, d, toned(paint, 0.55))).ry(dice.uniform(-9, 9)).at(x, y, z)


def stone(x: float, y: float, z: float, size: float, paint: Paint, dice: Dice, corners: int = 9) -> Shape:
    return rock(size * 1.2, size * 0.8, size, paint, dice.randrange(999), corners).at(x, y, z)


def plant(x: float, y: float, z: float, size: float, paint: Paint, dice: Dice, leaves: int = 5) -> Shape:
    rim = [(0, 0, 0), (-0.3, 0.42, 0.55), (0, 0.4, 1), (0.3, 0.42, 0.55)]
    leaf = Shape(polygon(rim[:3], paint) + polygon([rim[0], rim[2], rim[3]], toned(paint, 0.75)))
    return leaf.around(leaves, dice.uniform(0, 90)).scale(size).at(x, y, z)
