"""Furniture for living. Each piece fills the width, depth and height that it is given, and faces +Z."""
from modelling.shape import Shape, join
from modelling.solids import ball, box

from .palette import (ACCENT, BLACK, BLUE, BRASS, BRICK, CREAM, GOODS, IRON, LAMP, LEAF, LIME, MINT, NAVY, OLIVE,
                      ORANGE, PINE, PINE_GREEN, SILVER, SKY, SOIL, SOOT, STEEL, TEAL, WHITE, WOOD, toned)
from .parts import (SKIN, Dice, Maker, bays, blinkers, block, carton, dial, drum, grille, label, lid, panel, pipe,
                    plant, plate, roller, screen, stone, turned)


def lockers(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [box(w, h, d, IRON)]
    for x, size in bays(w, 0.62):
        paint = toned(dice.choice((TEAL, TEAL, STEEL)), dice.uniform(0.8, 1.2))
        parts += [panel(x, 0.12, d / 2, size - 0.08, h - 0.22, paint), lid(x, h, 0, size - 0.08, d - 0.12, STEEL),
                  panel(x, h - 0.5, d / 2 + SKIN, size * 0.55, 0.2, SOOT),
                  panel(x + size * 0.25, h * 0.42, d / 2 + SKIN, 0.07, 0.22, WHITE)]
    return join(parts) + carton(dice.uniform(-w, w) * 0.3, h, 0, 0.6, 0.3, 0.5, dice)


def suits(w: float, d: float, h: float, dice: Dice) -> Shape:
    suit = (block(0, 0.85, 0, 0.5, 0.6, 0.34, WHITE, 0.08) + panel(0, 1.05, 0.17, 0.24, 0.2, ORANGE)
            + (block(0.13, 0.3, 0, 0.2, 0.55, 0.26, WHITE) + block(0.34, 0.8, 0, 0.15, 0.58, 0.2, SKY)).pair()
            + ball(0.23, WHITE, 8, 4).up(1.62) + dial(0, 0, 0, 0.15, NAVY).rx(-25).at(0, 1.7, 0.2))
    return (box(w, 0.3, d, IRON) + block(0, 0, 0.12 - d / 2, w, h, 0.24, NAVY)
            + join(suit.at(x, 0, 0.14) + block(x, h - 0.1, 0.3 - d / 2, size * 0.6, 0.08, 0.14, ACCENT)
                   + block(size / 2 - 0.04, 0, 0, 0.08, h - 0.2, d, STEEL).pair().at(x, 0, 0)
                   for x, size in bays(w, 1.25)))


def bunks(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = []
    for x, size in bays(w, 2.2):
        parts += [block(x, 0, 0, size, 0.3, d, IRON), block(x, 0.3, 0, size - 0.2, h - 0.6, 0.1, SOOT),
                  block(x, h - 0.42, 0, size, 0.12, d, STEEL),
                  block(size / 2 - 0.05, 0, 0, 0.1, h, d, OLIVE).pair().at(x, 0, 0)]
        for y in (0.3, h - 0.3):
            blanket, length = dice.choice((BLUE, TEAL, BRICK, NAVY, OLIVE)), dice.uniform(1.05, 1.4)
            parts += [block(x, y, 0, size - 0.24, 0.12, d - 0.14, CREAM),
                      block(x + (size - length) / 2 - 0.14, y, 0, length, 0.18, d - 0.06, blanket, 0.05),
                      lid(x + size / 2 - length + 0.05, y + 0.18, 0, 0.16, d - 0.16, toned(blanket, 1.9)),
                      block(x - size / 2 + 0.42, y + 0.12, 0, 0.38, 0.1, d * 0.6, WHITE, 0.05)]
    return join(parts)


def bookcase(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w, h, d, WOOD) + join(panel(0, y, d / 2, w - 0.2, 0.48, SOOT) for y in (0.2, 0.8, 1.4))
            + join(panel(x, y, d / 2 + SKIN, size * 0.8, dice.uniform(0.25, 0.44), dice.choice(GOODS))
                   for y in (0.2, 0.8, 1.4) for x, size in bays(w - 0.3, 0.17))
            + drum(0.4, h, 0, 0.2, 0.22, BRICK) + plant(0.4, h + 0.2, 0, 0.55, LEAF, dice)
            + turned([(0.24, 0), (0.12, 0.3)], LAMP, 8).at(-0.5, h + 0.05, 0))


def stove(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2
    return (turned([(r * 1.08, 0), (r * 1.08, 0.25), (r * 0.85, 0.3), (r * 0.98, 0.7), (r * 0.85, 1.1),
                    (r * 0.7, 1.15)],
                   [BRICK, BRICK, IRON, IRON, STEEL, SOOT], 8)
            + join(panel(x, 0.4, r * 0.9, 0.1, 0.4, LAMP) for x in (-0.17, 0, 0.17)).around(8)
            + turned([(0.22, 0), (0.25, 0.15), (0.14, 0.3), (0.04, 0.36)], SILVER, 8).at(-0.18, 1.15, 0)
            + drum(0.26, 1.15, 0.12, 0.16, 0.12, BRASS))


def sofa(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (block(0, 0, 0.16 - d / 2, w, h + 0.05, 0.32, PINE_GREEN, 0.08)
            + block(w / 2 - 0.15, 0, 0, 0.3, h - 0.1, d, PINE_GREEN, 0.08).pair()
            + join(block(x, 0, 0.12, size - 0.03, 0.6, d - 0.26, toned(PINE_GREEN, 1.6), 0.07)
                   for x, size in bays(w - 0.6, 0.7)) + box(0.4, 0.16, 0.4, CREAM, 0.06).ry(25).at(-0.65, 0.6, 0.1))


def _dish(x: float, y: float, z: float, dice: Dice) -> Shape:
    return plate(x, y, z, 0.19, WHITE) + plate(x, y + SKIN, z, 0.11, dice.choice((LIME, ORANGE, PINE, SILVER)), 6)


def kitchen(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [block(0, 0, 0, w, 1.05, d, STEEL), block(0, 0, 0.1 - d / 2, w, h, 0.2, CREAM),
             block(1, h - 0.1, 0.25 - d / 2, 2.6, 0.75, 0.16, SOOT),
             label("EAT", 1, h + 0.04, 0.33 - d / 2, 0.46, ACCENT),
             block(0.6 - w / 2, 0, 0.02, 1.2, h + 0.2, d, MINT, 0.1),
             panel(1 - w / 2, 0.9, d / 2 + SKIN, 0.08, 0.7, WHITE)]
    for i, (x, size) in enumerate(bays(w, 1.15)[1:]):
        parts += [panel(x, 0.15, d / 2, size - 0.12, 0.75, SILVER), lid(x, 1.05, 0.1, size - 0.2, d - 0.4, SOOT)]
        parts += ([panel(x, 0.3, d / 2 + SKIN, 0.6, 0.3, LAMP), drum(x, 1.05, 0.1, 0.3, 0.38, SILVER),
                   plate(x, 1.43, 0.1, 0.24, dice.choice((ORANGE, LIME)))] if i % 2 else
                  [_dish(x - 0.2, 1.07, 0.1, dice), _dish(x + 0.22, 1.07, 0.15, dice),
                   dial(x, 1.55, 0.2 - d / 2, 0.18, IRON)])
    return join(parts)


def vending(w: float, d: float, h: float, dice: Dice) -> Shape:
    return join((block(0, 0, 0, size - 0.06, h, d, paint, 0.08) + panel(0, h - 0.4, d / 2, size - 0.4, 0.22, light)
                 + panel(-0.18, 0.55, d / 2, size - 0.7, 1.05, BLACK) + panel(0, 0.15, d / 2, 0.8, 0.22, SOOT)
                 + join(panel(at - 0.18, y, d / 2 + SKIN, 0.14, 0.22, toned(dice.choice(GOODS), 1.7))
                        for at, _ in bays(size - 0.8, 0.22) for y in (0.62, 0.95, 1.28))
                 + blinkers(0.52, 1.2, d / 2, 0.2, dice) + grille(0, h, 0, 0.8, 0.5)).at(x, 0, 0)
                for (x, size), paint, light in zip(bays(w, 1.6), (BLUE, BRICK, TEAL), (ACCENT, LAMP, ACCENT)))


def counter(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w - 0.1, h - 0.1, d - 0.1, TEAL) + block(0, h - 0.1, 0, w, 0.1, d, SILVER)
            + panel(0, 0.7, d / 2 - 0.05, w - 0.3, 0.08, ACCENT)
            + join(lid(x, h, -0.15, size - 0.15, 0.62, IRON)
                   + block(x, h, -0.15, size - 0.3, 0.08, 0.48, dice.choice((LIME, ORANGE, CREAM, LEAF, PINE)), 0.05)
                   + _dish(x, h, 0.38, dice) for x, size in bays(w - 0.2, 0.9)))


def booth(w: float, d: float, h: float, dice: Dice) -> Shape:
    seat = (block(w / 2 - 0.15, 0, 0, 0.3, h + 0.05, d, WOOD, 0.05)
            + join(block(w / 2 - 0.55, 0, z, 0.55, 0.6, size - 0.03, TEAL, 0.06)
                   + block(w / 2 - 0.36, 0.6, z, 0.16, 0.48, size - 0.03, toned(TEAL, 1.3), 0.05)
                   for z, size in bays(d, 0.7)))
    return (seat.pair() + box(1, h - 0.1, d - 0.2, IRON) + block(0, h - 0.12, 0, 1.3, 0.08, d, toned(PINE, 0.7), 0.03)
            + join(_dish(x, h - 0.04, z + dice.uniform(-0.1, 0.1), dice) for x in (-0.36, 0.36) for z in (-0.6, 0.6)
                   if dice.random() < 0.8) + drum(0, h - 0.04, 0, 0.1, 0.22, LAMP, 6))


def trays(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [block(0, 0, 0.08 - d / 2, w, h, 0.16, PINE_GREEN)]
    for x, size in bays(w, 1.6):
        parts.append(block(x, h - 0.08, 0.24 - d / 2, size - 0.3, 0.08, 0.12, ACCENT))
        for y, z in ((0.7, d / 4), (1.3, -d / 8)):
            parts += [block(x, 0, z, size - 0.06, y, d / 2, SILVER), lid(x, y, z, size - 0.2, d / 2 - 0.1, SOIL)]
            parts += [plant(x + at, y, z, 0.36, dice.choice((LEAF, LIME)), dice, 4) for at, _ in bays(size - 0.2, 0.48)]
    return join(parts)


def planter(w: float, d: float, h: float, dice: Dice) -> Shape:
    crop, fruit = dice.choice(((toned(LEAF, 1.5), ORANGE), (LIME, WHITE), (toned(LEAF, 1.3), BRICK)))
    parts = [box(w, h - 0.1, d, STEEL, 0.05), lid(0, h - 0.1, 0, w - 0.3, d - 0.3, SOIL),
             panel(0, 0.25, d / 2, w, 0.35, PINE_GREEN), block(w / 2 - 0.1, h - 0.1, 0, 0.1, 0.65, 0.14, IRON).pair(),
             block(0, h + 0.5, 0, w - 0.2, 0.06, 0.1, ACCENT)]
    for x, _ in bays(w - 0.4, 0.62):
        for z in (-0.34, 0.34):
            parts.append(plant(x, h - 0.08, z, dice.uniform(0.36, 0.55), toned(crop, dice.uniform(0.8, 1.3)), dice))
            if dice.random() < 0.4:
                parts.append(ball(0.11, fruit, 5, 3).at(x, h + 0.12, z))
    return join(parts)


def tree(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    return (turned([(r, 0), (r, h), (r - 0.15, h), (r - 0.15, h - 0.1)], [SILVER, WHITE, STEEL, SOIL], 8)
            + pipe([(0, h - 0.1, 0), (0.1, 1.5, 0), (0, 1.9, 0)], 0.16, WOOD)
            + plant(0, h - 0.05, 0.85, 0.35, LIME, dice).around(6) + stone(0, 2.1, 0.1, 1.1, toned(LEAF, 0.7), dice, 14)
            + join((stone(0, 1.8, 0.55, 0.85, toned(LEAF, 0.5), dice, 12)
                    + ball(0.1, ORANGE, 5, 3).at(0.1, 2.08, 0.78)).ry(i * 72)
                   for i in range(5)))


def pods(w: float, d: float, h: float, dice: Dice) -> Shape:
    pod = (turned([(0.58, 0), (0.58, 0.5), (0.5, 0.55), (0.5, 1.6), (0.58, 1.65), (0.55, 1.85), (0.25, 2)],
                  [WHITE, STEEL, TEAL, STEEL, WHITE, WHITE, STEEL], 10) + panel(0, 0.7, 0.48, 0.28, 0.75, ACCENT)
           + pipe([(0, 1.95, 0), (0, h + 0.1, -0.2), (0, h, -0.55)], 0.08, SOOT))
    return (box(w, 0.25, d, STEEL) + block(0, 0, 0.3 - d / 2, w, h - 0.3, 0.6, toned(MINT, 0.6))
            + join(pod.at(x, 0, 0.06) + blinkers(x, 0.3, 0.62, 0.36, dice) for x, _ in bays(w, 1.55)))


def cabinets(w: float, d: float, h: float, dice: Dice) -> Shape:
    return join((box(size - 0.04, h, d, WHITE, 0.05) + panel(0, h * 0.5, d / 2, size - 0.24, h * 0.4, NAVY)
                 + join(panel(at, h * 0.52, d / 2 + SKIN, 0.12, dice.uniform(0.2, 0.45),
                              dice.choice((SKY, ORANGE, MINT)))
                        for at, _ in bays(size - 0.3, 0.2)) + panel(0, 0.15, d / 2, size - 0.24, h * 0.33, MINT)
                 + lid(0, h, 0, 0.5, 0.16, TEAL) + lid(0, h, 0, 0.16, 0.5, TEAL)).at(x, 0, 0)
                for x, size in bays(w, 1.15))


def scanner(w: float, d: float, h: float, dice: Dice) -> Shape:
    bore = turned([(0.5, 0), (0.85, 0), (0.94, 0.12), (0.94, 0.4), (0.95, 0.4), (0.95, 0.52), (0.94, 0.52), (0.94, 0.8),
                   (0.85, 0.92), (0.5, 0.92)], [SOOT, WHITE, WHITE, WHITE, ACCENT, WHITE, WHITE, WHITE, MINT, SOOT], 14)
    return (box(w, 0.5, d, STEEL, 0.1) + block(0, 0.5, 0, w - 0.2, 0.5, 1.1, WHITE, 0.08)
            + block(0.6, 1, 0, 2, 0.1, 0.8, TEAL, 0.04) + block(1.3, 1.1, 0, 0.36, 0.08, 0.55, WHITE, 0.04)
            + bore.rz(-90).at(-1.4, 0.95, 0) + screen(0.7, 0.55, 0.55, 0.8, 0.34, dice))


def ward(w: float, d: float, h: float, dice: Dice) -> Shape:
    bed = (box(1.1, 0.75, d, STEEL) + block(0, 0.75, 0, 1, 0.16, d - 0.2, WHITE, 0.05)
           + block(0, 0.75, 0.32, 1.06, 0.22, 1.3, dice.choice((SKY, MINT)), 0.06)
           + block(0, 0.9, -0.68, 0.66, 0.12, 0.36, WHITE, 0.05) + block(0, 0, d / 2 - 0.04, 1.1, h, 0.08, SILVER)
           + block(0, 0, 0.04 - d / 2, 1.1, h + 0.2, 0.08, SILVER) + panel(0, 0.55, d / 2, 0.3, 0.36, CREAM))
    return (bed.at(w / 2 - 0.55, 0, 0).pair() + box(w - 2.2, h - 0.05, d - 0.1, TEAL, 0.05)
            + block(0, h - 0.05, -0.6, 0.8, 0.55, 0.3, WHITE) + screen(0, h + 0.03, -0.45, 0.66, 0.4, dice)
            + lid(0, h - 0.05, 0.45, 0.6, 0.7, SILVER) + roller(0, h + 0.05, 0.3, 0.07, 0.36, ORANGE, 6)
            + drum(0.1, h - 0.05, 0.62, 0.09, 0.22, WHITE, 6))


MAKERS: dict[str, Maker] = {make.__name__: make for make in (
    lockers, suits, bunks, bookcase, stove, sofa, kitchen, vending, counter, booth, trays, planter, tree, pods,
    cabinets,
    scanner, ward)}
