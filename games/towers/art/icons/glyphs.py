"""The icons. Strokes and gaps are at least 7 units, which is one pixel at the smallest size shown."""
from collections.abc import Callable

from icons.field import Field, arc, disc, fill, path, polar, rectangle, stroke, symmetric, union


def element_normal() -> Field:
    bow = stroke(path((16, 30), (70, 20, 108, 58, 98, 112)), 18)
    arrow = stroke([(24, 104), (98, 30)], 14) | fill([(116, 12), (110, 48), (80, 18)], 5)
    return arrow | bow | stroke([(16, 30), (98, 112)], 8) | stroke([(12, 96), (30, 98), (32, 116)], 13)


def element_flying() -> Field:
    wing = fill(path((15, 106), (8, 60, 28, 38, 60, 31), (84, 26, 102, 22, 116, 12), (118, 34, 108, 44, 100, 49),
                     (104, 53), (102, 68, 94, 74, 84, 78), (86, 82), (76, 104, 50, 98, 38, 98)), 4)
    return wing - stroke(path((112, 46), (94, 54, 80, 56, 62, 57)), 7) - stroke(
        path((98, 76), (80, 81, 68, 81, 50, 80)), 7)


def element_fire() -> Field:
    outer = fill(path((60, 9), (84, 20, 88, 40, 84, 58), (92, 56, 97, 50, 99, 44), (116, 76, 104, 117, 64, 117),
                      (24, 117, 12, 80, 32, 50), (34, 56, 37, 60, 42, 62), (40, 40, 64, 34, 60, 9)), 4)
    return outer - fill(symmetric(path((64, 72), (68, 82, 80, 88, 78, 98), (76, 106, 70, 108, 64, 108))), 2)


def element_water() -> Field:
    drop = fill(symmetric(path((64, 10), (76, 32, 102, 54, 102, 80), (102, 102, 85, 117, 64, 117))), 4)
    return drop - stroke(arc(24, 190, 270, (64, 79)), 9)


def element_rock() -> Field:
    stone = fill([(42, 20), (86, 16), (114, 56), (108, 98), (80, 110), (26, 108), (12, 68)], 6)
    return stone - (stroke([(34, 12), (54, 58), (88, 66), (124, 50)], 7) | stroke([(54, 58), (30, 116)], 7))


def element_ghost() -> Field:
    sheet = fill(arc(40, -90, 90, (64, 52)) + [(106, 114), (85, 100), (64, 115), (43, 100), (22, 114)], 5)
    return sheet - stroke([(46, 50), (46, 58)], 19).mirrored()


def heart() -> Field:
    return fill(symmetric(path((64, 38), (76, 8, 116, 16, 116, 48), (116, 76, 84, 96, 64, 111))), 5)


def coin() -> Field:
    return disc(64, 64, 56) - disc(64, 64, 39).outline(7) - fill([(64, 44), (77, 64), (64, 84), (51, 64)], 3)


def flag() -> Field:
    cloth = path((26, 20), (54, 4, 74, 38, 110, 20), (98, 48), (110, 72), (74, 90, 54, 56, 26, 72))
    return stroke([(24, 14), (24, 115)], 14) | fill(cloth, 4)


def crown() -> Field:
    points = fill(symmetric([(64, 28), (84, 64), (112, 42), (101, 86)]), 4)
    return points | disc(64, 23, 11) | disc(15, 39, 10).mirrored() | rectangle(22, 98, 106, 114, 7)


def play() -> Field:
    return fill([(34, 22), (106, 64), (34, 106)], 10)


def pause() -> Field:
    return rectangle(22, 14, 54, 114, 10).mirrored()


def speed2() -> Field:
    return union(fill([(x, 30), (x + 44, 64), (x, 98)], 7) for x in (15, 71))


def speed4() -> Field:
    return union(stroke([(x, 32), (x + 21, 64), (x, 96)], 15) for x in (12, 40, 68, 96))


def upgrade() -> Field:
    return fill(symmetric([(64, 13), (108, 60), (80, 60), (80, 88)]), 6) | rectangle(42, 102, 86, 120, 7)


def sell() -> Field:
    purse = fill(symmetric(path((78, 46), (104, 60, 122, 116, 84, 116))), 4)
    return (purse - fill([(64, 66), (77, 84), (64, 102), (51, 84)], 3)) | fill(
        symmetric([(64, 18), (86, 12), (76, 30)]), 5)


def target() -> Field:
    return disc(64, 64, 39).outline(13) | disc(64, 64, 12) | union(
        stroke([polar(30, a), polar(54, a)], 13) for a in range(0, 360, 90))


def eye() -> Field:
    lids = fill(path((9, 64), (36, 18, 92, 18, 119, 64), (92, 110, 36, 110, 9, 64)), 5)
    return (lids - disc(64, 64, 28)) | (disc(64, 64, 18) - disc(73, 55, 7))


def reach() -> Field:
    ring = union(stroke(arc(51, a - 17, a + 17), 12) for a in range(30, 390, 60))
    return ring | disc(52, 64, 14) | stroke([(52, 64), (80, 64)], 11) | fill([(79, 52), (95, 64), (79, 76)], 3)


def damage() -> Field:
    blade = fill([(115, 13), (111, 39), (60, 88), (40, 68), (89, 17)], 4)
    return blade | stroke([(26, 64), (64, 102)], 14) | stroke([(44, 84), (22, 106)], 14) | disc(19, 109, 11)


def rate() -> Field:
    watch = disc(64, 73, 48) | stroke([(52, 12), (76, 12)], 13) | stroke([(64, 12), (64, 30)], 13)
    return (watch | stroke([(96, 40), (105, 31)], 14)) - fill([(64, 73), *arc(32, 0, 115, (64, 73))], 3)


def slow() -> Field:
    shell = disc(50, 60, 38) - stroke([polar(4 + i * 0.55, 60 + i * 11, (50, 60)) for i in range(38)], 7)
    foot = fill(path((8, 108), (24, 94), (92, 90), (94, 60), (96, 50, 116, 50, 116, 64), (116, 92, 112, 108, 90, 108)))
    return shell.over(foot | stroke([(97, 32), (103, 56), (117, 32)], 8))


def burn() -> Field:
    def tongue(x: float, size: float) -> Field:
        outline = path((0, -84), (24, -64, 26, -44, 24, -26), (22, -8, 12, 0, 0, 0), (-14, 0, -24, -10, -24, -28),
                       (-24, -50, 2, -58, 0, -84))
        return fill([(x + px * size, 94 + py * size) for px, py in outline], 4)

    return tongue(64, 1).over(tongue(24, 0.6) | tongue(104, 0.6)) | stroke([(18, 113), (110, 113)], 13)


def curse() -> Field:
    skull = disc(64, 55, 48) | rectangle(36, 70, 92, 120, 10)
    return skull - (disc(44, 59, 14) | stroke([(54, 105), (54, 124)], 7)).mirrored() - fill(
        [(64, 78), (69, 88), (59, 88)], 2)


def stall() -> Field:
    glass = fill(symmetric(path((94, 16), (96, 46, 76, 54, 70, 64), (76, 74, 96, 82, 94, 112))), 0).outline(11)
    sand = fill([(64, 86), (90, 108), (38, 108)], 2) | fill([(44, 42), (84, 42), (64, 62)], 2)
    return glass | sand | stroke([(26, 14), (102, 14)], 14) | stroke([(26, 114), (102, 114)], 14)


def armoured() -> Field:
    return fill(symmetric(path((64, 11), (80, 22, 94, 24, 108, 24), (110, 70, 100, 98, 64, 117))))


def weak() -> Field:
    return armoured() - stroke([(72, 4), (52, 42), (78, 62), (56, 88), (66, 124)], 13)


def immune() -> Field:
    return disc(64, 64, 48).outline(17) | stroke([polar(46, -45), polar(46, 135)], 17)


def menu() -> Field:
    return union(stroke([(22, y), (106, y)], 19) for y in (28, 64, 100))


def star() -> Field:
    return fill([polar(26 if i % 2 else 53, 36 * i, (64, 68)) for i in range(10)], 7)


def cross() -> Field:
    return stroke([(27, 27), (101, 101)], 25).mirrored()


GLYPHS: dict[str, Callable[[], Field]] = {
    "range": reach,
    **{draw.__name__: draw for draw in (
        element_normal, element_flying, element_fire, element_water, element_rock, element_ghost, heart, coin, flag,
        crown, play, pause, speed2, speed4, upgrade, sell, target, eye, damage, rate, slow, burn, curse, stall, weak,
        armoured, immune, menu, star, cross)},
}
