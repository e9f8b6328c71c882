"""The plain signs of the watch and the menus, which the game tints."""
from collections.abc import Callable

from icons.field import Field, arc, disc, fill, path, polar, rectangle, stroke, symmetric, union


def clock() -> Field:
    centre = (64, 72)
    return (disc(*centre, 44).outline(11) | stroke([(64, 46), centre, (82, 82)], 10) | rectangle(50, 6, 78, 17, 4)
            | stroke([(64, 14), (64, 26)], 10) | stroke([polar(48, 45, centre), polar(57, 45, centre)], 12))


def coins() -> Field:
    stack = union(rectangle(8 + shift, top, 72 + shift, top + 15, 6) for shift, top in
                  ((2, 18), (6, 39), (0, 60), (4, 81), (1, 102)))
    return (disc(88, 84, 34) - disc(88, 84, 22).outline(4)).over(stack, 5)


def gate() -> Field:
    swirl = stroke([polar(3 + i * 0.62, i * 14, (64, 60)) for i in range(42)], 8)
    return disc(64, 60, 47).outline(14) | swirl | fill(symmetric([(64, 108), (108, 108), (116, 120), (64, 120)]), 2)


def guardian() -> Field:
    half = [(64, 46), (76, 46), (98, 6), (102, 44), (97, 58), (103, 76), (80, 98), (73, 120), (64, 120)]
    eyes = fill([(75, 76), (80, 68), (92, 66), (87, 75)], 2).mirrored()
    return fill(symmetric(half), 3) - eyes - fill([(59, 107), (69, 107), (64, 112)], 2)


def torch() -> Field:
    flame = fill(path((66, 4), (70, 20, 92, 30, 88, 48), (86, 54, 84, 56, 82, 58), (46, 58), (34, 46, 42, 32, 48, 24),
                      (54, 34), (62, 26, 60, 14, 66, 4)), 1)
    return flame | fill(symmetric([(64, 69), (86, 69), (80, 82), (71, 86), (68, 121), (64, 121)]), 3)


def scanner() -> Field:
    waves = union(stroke(arc(radius, 55, 125, (80, 44)), 8) for radius in (24, 41))
    trace = stroke([(24, 46), (35, 46), (43, 34), (53, 54), (60, 44), (70, 44)], 6)
    return (rectangle(6, 14, 88, 74, 10) - rectangle(17, 25, 77, 63, 4)) | trace | rectangle(34, 72, 60, 120, 8) | waves


def hand() -> Field:
    fingers = union(stroke(points, 15) for points in ([(50, 70), (45, 22)], [(67, 66), (67, 13)], [(83, 68), (89, 22)],
                                                      [(94, 80), (108, 42)], [(50, 100), (30, 84), (18, 66)]))
    return fingers | fill([(50, 68), (92, 70), (90, 96), (82, 114), (56, 114), (48, 96)], 7)


SIGNS: dict[str, Callable[[], Field]] = {draw.__name__: draw
                                         for draw in (clock, coins, gate, guardian, torch, scanner, hand)}
