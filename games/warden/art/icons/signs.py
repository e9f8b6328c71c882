"""The signs of the HUD, in the manner of heraldry."""
from collections.abc import Callable

from icons.field import Field, disc, fill, path, polar, rectangle, stroke, symmetric, union


def life() -> Field:
    return fill(symmetric(path((64, 32), (74, 4, 120, 8, 120, 48), (120, 80, 84, 100, 64, 118))), 2)


def way() -> Field:
    return fill([polar(58 if i % 2 == 0 else 21, 45 * i) for i in range(8)], 3) - disc(64, 64, 8)


def foe() -> Field:
    blade = fill([(12, 12), (32, 16), (92, 80), (80, 92), (16, 32)], 2)
    return (blade | stroke([(74, 104), (104, 74)], 11) | stroke([(90, 90), (112, 112)], 12)).mirrored()


def warning() -> Field:
    return fill([(52, 12), (76, 12), (70, 80), (58, 80)], 5) | disc(64, 108, 14)


def done() -> Field:
    return fill([(12, 66), (26, 54), (50, 80), (108, 16), (118, 24), (52, 112)], 3)


def crown() -> Field:
    points = fill(symmetric([(64, 26), (84, 68), (112, 38), (104, 92), (64, 92)]), 3)
    return points | rectangle(22, 100, 106, 114, 4) | union(disc(x, y, 9) for x, y in ((14, 34), (64, 20), (114, 34)))


SIGNS: dict[str, Callable[[], Field]] = {draw.__name__: draw for draw in (life, way, foe, warning, done, crown)}
