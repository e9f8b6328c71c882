"""The icons, with the hard corners of stencilled signs."""
from collections.abc import Callable

from icons.field import Field, disc, fill, polar, rectangle, stroke, symmetric, union


def health() -> Field:
    return rectangle(44, 10, 84, 118, 6) | rectangle(10, 44, 118, 84, 6)


def dash() -> Field:
    point = fill([(62, 22), (84, 22), (118, 64), (84, 106), (62, 106), (94, 64)], 3)
    return point | union(stroke([(left, y), (right, y)], 13)
                         for left, right, y in ((22, 52, 40), (10, 66, 64), (22, 52, 88)))


def foe() -> Field:
    head = fill(symmetric([(64, 30), (92, 30), (114, 10), (112, 78), (92, 94), (88, 116), (64, 116)]), 3)
    holes = fill([(30, 52), (54, 66), (52, 76), (32, 74)], 3) | stroke([(54, 100), (54, 124)], 7)
    return head - holes.mirrored()


def door() -> Field:
    frame = fill(symmetric([(64, 10), (92, 10), (112, 30), (112, 116)]), 3)
    opening = fill(symmetric([(64, 32), (82, 32), (92, 42), (92, 130)]), 2)
    return (frame - opening) | fill(symmetric([(64, 52), (82, 80), (70, 80), (70, 116)]), 2)


def cog() -> Field:
    teeth = union(fill([polar(36, a - 17), polar(56, a - 9), polar(56, a + 9), polar(36, a + 17)], 3)
                  for a in range(0, 360, 45))
    return (disc(64, 64, 44) | teeth) - disc(64, 64, 18)


def warning() -> Field:
    return fill(symmetric([(64, 16), (117, 110)]), 7) - (stroke([(64, 48), (64, 78)], 15) | disc(64, 99, 8))


def tick() -> Field:
    return stroke([(20, 68), (50, 98), (108, 32)], 24)


def endless() -> Field:
    return disc(37, 64, 26).outline(14).mirrored()


GLYPHS: dict[str, Callable[[], Field]] = {
    draw.__name__: draw for draw in (health, dash, foe, door, cog, warning, tick, endless)}
