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


def shield() -> Field:
    return fill(symmetric([(64, 10), (110, 26), (104, 82), (64, 120)]), 4) - stroke([(64, 36), (64, 88)], 14)


def rapid() -> Field:
    return union(fill([(x - 13, 112), (x - 13, 52), (x, 16), (x + 13, 52), (x + 13, 112)], 2)
                 for x in (26, 64, 102)) - stroke([(0, 92), (128, 92)], 7)


def boot() -> Field:
    return fill([(24, 14), (70, 14), (70, 60), (114, 82), (114, 112), (24, 112)], 4) - stroke([(0, 96), (128, 96)], 7)


def bolt() -> Field:
    return fill([(80, 8), (24, 72), (58, 72), (46, 120), (104, 52), (70, 52)], 3)


def burst() -> Field:
    return fill([polar(30 if i % 2 else 58, i * 22.5) for i in range(16)], 2) - disc(64, 64, 14)


def drone() -> Field:
    rotor = stroke([(12, 30), (48, 30)], 11) | stroke([(30, 30), (30, 56), (50, 68)], 10)
    return (disc(64, 78, 32) | rotor.mirrored()) - disc(64, 80, 13)


def bulb() -> Field:
    lamp = disc(64, 48, 38) | rectangle(46, 70, 82, 118, 6)
    return stroke([(16, 112), (112, 16)], 11).over(lamp)


def flame() -> Field:
    fire = disc(64, 82, 38) | fill([(70, 6), (98, 66), (30, 70), (34, 36), (48, 50)], 3)
    return fire - (disc(64, 96, 15) | fill([(64, 62), (77, 90), (51, 90)], 2))


def mite() -> Field:
    legs = union(stroke([(50, 68), (24, y), (12, y + drop)], 10) for y, drop in ((40, -18), (68, 6), (94, 20)))
    return (disc(64, 68, 32) | legs.mirrored()) - disc(64, 64, 12)


def crown() -> Field:
    return fill(symmetric([(64, 16), (86, 62), (116, 32), (104, 108)]), 4) - stroke([(0, 88), (128, 88)], 7)


GLYPHS: dict[str, Callable[[], Field]] = {
    draw.__name__: draw for draw in (health, dash, foe, door, cog, warning, tick, endless, shield, rapid, boot, bolt,
                                     burst, drone, bulb, flame, mite, crown)}
