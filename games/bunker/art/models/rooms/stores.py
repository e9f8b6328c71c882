"""Stores and vehicles. Each fills the width, depth and height that it is given, and faces +Z."""
from modelling.shape import Shape, join
from modelling.solids import box, decal, rock

from .palette import (ACCENT, BLACK, BLUE, BRASS, BRICK, CREAM, IRON, LAMP, NAVY, OCHRE, OLIVE, ORANGE, PINE,
                      PINE_GREEN, SAND, SILVER, SKY, SOOT, STEEL, STONE, TEAL, WHITE, WOOD, toned)
from .parts import (SKIN, Dice, Maker, bays, block, carton, dial, drum, fan, grille, hazard, label, lid, panel, pipe,
                    plate, roller, stone, turned, valve, wheel)

RIFLE = [(-0.08, 0), (0.1, 0), (0.04, 0.3), (0.2, 0.4), (0.18, 0.5), (0.05, 0.48), (0.03, 1.05), (-0.04, 1.05)]


def shelves(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [box(w - 0.1, h - 0.5, 0.1, SOOT)]
    levels = [0.1 + i * (h - 0.55) / round(h - 0.6) for i in range(round(h - 0.6) + 1)]
    for x, size in bays(w, 2):
        parts += [block(x + side * (size / 2 - 0.05), 0, z, 0.1, h - 0.2, 0.1, BLUE)
                  for side in (-1, 1) for z in (0.05 - d / 2, d / 2 - 0.05)]
        for y in levels:
            parts.append(block(x, y - 0.1, 0, size, 0.1, d - 0.04, [toned(ORANGE, 0.7), IRON]))
            for at, room in bays(size - 0.2, dice.choice((0.62, 0.9, 0.9))):
                if dice.random() < 0.25:
                    parts.append(drum(x + at, y, d / 2 - 0.35, 0.25, 0.55, dice.choice((TEAL, STEEL, BLUE))))
                else:
                    parts.append(carton(x + at, y, 0.04, room - 0.1, dice.uniform(0.3, 0.6),
                                        d * dice.uniform(0.55, 0.72), dice))
    return join(parts)


def container(w: float, d: float, h: float, dice: Dice) -> Shape:
    paint, goods = dice.choice(((TEAL, "SOUP"), (NAVY, "TEA"), (PINE_GREEN, "PEAS")))
    return (join(block(x, 0, 0, size, h - 0.08, d - 0.16, toned(paint, 0.7)) for x, size in bays(w, 1.4))
            + join(block(x, 0, 0, size * 0.55, h - 0.02, d - 0.04, toned(paint, dice.uniform(0.9, 1.15)))
                   for x, size in bays(w - 0.4, 0.4)) + block(w / 2 - 0.09, 0, 0, 0.2, h + 0.02, d, STEEL).pair()
            + join(block(0, h - 0.12, z, w, 0.14, 0.12, STEEL) for z in (0.06 - d / 2, d / 2 - 0.06))
            + panel(-1, 0.75, d / 2, 2, 0.7, CREAM) + label(goods, -1, 0.91, d / 2 + SKIN, 0.38, NAVY))


def forklift(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (block(-0.6, 0.2, 0, 1.8, 0.7, d - 0.2, ORANGE, 0.1) + block(-1.2, 0.3, 0, 0.6, 0.85, d - 0.1, IRON, 0.12)
            + block(-0.6, 0.9, 0, 0.5, 0.1, 0.6, SOOT) + block(-0.85, 0.9, 0, 0.14, 0.5, 0.6, SOOT)
            + valve(-0.05, 1.1, 0, 0.18, STEEL) + drum(-1.25, 1.15, 0.4, 0.1, 0.18, LAMP, 6)
            + join(wheel(x, 0.34, z, 0.36, 0.26, SOOT, SILVER) for x in (-1, -0.1) for z in (-0.62, 0.62))
            + join(block(0.36, 0, z, 0.14, h + 0.4, 0.14, IRON) for z in (-0.4, 0.4))
            + block(0.36, h + 0.3, 0, 0.14, 0.12, 0.9, IRON) + block(0.98, 0.1, 0, 1.04, 0.16, d, WOOD)
            + carton(0.98, 0.26, -0.35, 0.9, 0.9, 0.62, dice) + carton(0.98, 0.26, 0.35, 0.9, 0.8, 0.62, dice))


def guns(w: float, d: float, h: float, dice: Dice) -> Shape:
    return join((block(0, 0, 0, size - 0.05, 0.7, d, OLIVE, 0.05) + panel(0, 0.3, d / 2, 0.5, 0.16, CREAM)
                 + (block(0, 0, -0.1, size - 0.05, h - 0.65, 0.2, IRON) + panel(0, 0.05, 0, size - 0.25, 1.2, SILVER)
                    + panel(0, 1.3, 0, size - 0.5, 0.07, ACCENT)
                    + join(decal(RIFLE, dice.choice((SOOT, SOOT, WOOD))).at(at, 0.1, 0.05)
                           for at, _ in bays(size - 0.4, 0.36) if dice.random() < 0.85)).rx(-14).at(0, 0.7, 0.15)
                 ).at(x, 0, 0) for x, size in bays(w, 2))


def targets(w: float, d: float, h: float, dice: Dice) -> Shape:
    target = join(dial(0, 0, i * SKIN, radius, paint, 12) for i, (radius, paint) in enumerate(
        ((0.55, WHITE), (0.42, NAVY), (0.28, WHITE), (0.14, BRICK))))
    return (sandbags(w, d, 1.1, dice) + block(0, 0, 0.08 - d / 2, w, h + 0.1, 0.16, WOOD)
            + join(target.rx(-12).at(x, h - 0.45, 0.3 - d / 2) for x, _ in bays(w, 1.5)))


def rockets(w: float, d: float, h: float, dice: Dice) -> Shape:
    rocket = turned([(0.16, 0), (0.24, 0.2), (0.24, 2), (0.24, 2.2), (0.24, 2.5), (0.16, 2.9), (0, 3.2)],
                    [SOOT, WHITE, OCHRE, WHITE, BRICK], 8) + box(0.8, 0.5, 0.04, OLIVE, 0, 0.5).around(2, 45).up(0.1)
    return (box(w, 0.8, d, toned(OLIVE, 0.7), 0.06) + hazard(0, 0.3, d / 2, w - 0.3, 0.3)
            + block(0.8, 0.8, 0, 0.2, 0.25, d - 0.1, IRON).pair()
            + join(rocket.rz(-90).at(-1.6, h - 0.2, z) for z in (-0.58, 0, 0.58)))


def sandbags(w: float, d: float, h: float, dice: Dice) -> Shape:
    return box(w - 0.2, h - 0.15, d - 0.25, toned(SAND, 0.3)) + join(
        box(size - 0.02, h / 3 + 0.03, d - row * 0.08, toned(SAND, dice.uniform(0.7, 1.1)), 0.11)
        .ry(dice.uniform(-5, 5)).at(x, row * h / 3, 0) for row in range(3)
        for x, size in bays(w, 0.95 if row % 2 else 0.66))


def _tools(w: float, y: float, d: float, dice: Dice) -> Shape:
    spanner = lid(0, 0, 0, 0.08, 0.5, SILVER) + plate(0, 0, 0.26, 0.1, SILVER, 5)
    choices = (spanner, box(0.55, 0.22, 0.3, BRICK, 0.05), box(0.5, 0.2, 0.3, BLUE, 0.05), valve(0, 0, 0, 0.22, BRASS),
               lid(0, 0, 0, 0.55, 0.42, SKY), drum(0, 0, 0, 0.12, 0.25, TEAL, 6))
    return join(dice.choice(choices).ry(dice.uniform(-40, 40)).at(x, y, dice.uniform(-d, d) * 0.2)
                for x, _ in bays(w, 0.65))


def bench(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w - 0.1, h - 0.1, d - 0.1, IRON) + _tools(w - 0.3, h, d, dice)
            + join(block(0, h - 0.1, z, w, 0.1, size - 0.02, toned(PINE, dice.uniform(0.65, 0.9)))
                   for z, size in bays(d, 0.4))
            + join(panel(x, y, d / 2 - 0.05, size - 0.12, 0.3, BLUE)
                   + panel(x, y + 0.14, d / 2 - 0.03, 0.3, 0.06, SILVER)
                   for x, size in bays(w - 0.2, 1) for y in (0.14, 0.52)))


def toolwall(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (bench(w, d, 1.05, dice) + block(0, 0, 0.06 - d / 2, w, h + 0.1, 0.12, PINE_GREEN)
            + _tools(w - 0.4, 0, 0.3, dice).stretch(1, 0.4, 1).rx(90).at(0, 1.55, 0.13 - d / 2)
            + join(block(x, h, 0.2 - d / 2, size * 0.5, 0.08, 0.14, ACCENT) for x, size in bays(w, 2)))


def truck(w: float, d: float, h: float, dice: Dice) -> Shape:
    cab = box(1.5, 0.55, d - 0.5, [NAVY, NAVY], 0, 0.8) + block(0, 0.55, 0, 1.25, 0.08, (d - 0.5) * 0.82, CREAM, 0.04)
    return (block(0, 0.35, 0, w, 0.2, d - 0.3, SOOT) + block(0.9, 0.5, 0, 2.9, 0.62, d - 0.4, TEAL, 0.1)
            + cab.at(0.35, 1.1, 0) + lid(1.68, 1.12, 0, 1, 1.3, BLACK)
            + block(1.68, 1.12, 0, 0.7, 0.16, 0.7, SILVER, 0.06)
            + drum(1.68, 1.28, 0, 0.2, 0.08, BRASS) + block(-1.5, 0.55, 0, 1.9, 0.2, d - 0.4, WOOD)
            + block(-2.42, 0.55, 0, 0.1, 0.55, d - 0.4, TEAL) + carton(-1, 0.75, -0.3, 0.6, 0.5, 0.7, dice)
            + drum(-1.8, 0.75, 0.2, 0.42, 0.3, SOOT, 10) + plate(-1.8, 1.05, 0.2, 0.22, SILVER)
            + join(block(-1.5, 0.55, side * (d / 2 - 0.25), 1.9, 0.55, 0.1, TEAL)
                   + block(2.36, 0.8, side * 0.7, 0.14, 0.24, 0.3, LAMP)
                   + join(wheel(x, 0.48, side * (d / 2 - 0.18), 0.5, 0.36, SOOT, SILVER) for x in (-1.5, 1.5))
                   for side in (-1, 1)))


def _chassis(w: float, d: float) -> Shape:
    return (block(0, 0.45, 0, w, 0.2, d, IRON) + block(0, 0.1, 0, w - 0.4, 0.4, d - 0.6, BLACK)
            + join(wheel(x, 0.36, d / 2 - 0.1, 0.34, 0.16, STEEL, SOOT) for x, _ in bays(w - 0.4, 1.3)))


def locomotive(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (_chassis(w, d) + block(0.9, 0.65, 0, 4.7, 0.85, d - 0.5, PINE_GREEN, 0.18)
            + panel(0.9, 0.85, d / 2 - 0.25, 4.7, 0.14, CREAM) + block(-2.4, 0.65, 0, 2, h - 0.55, d - 0.1, PINE_GREEN)
            + block(-2.4, h + 0.1, 0, 2.2, 0.16, d, CREAM, 0.12) + grille(-2.4, h + 0.26, 0, 0.8, 0.7, STEEL)
            + join(panel(x, 1.25, d / 2 - 0.05, 0.6, 0.42, LAMP) for x in (-2.85, -1.95))
            + label("42", -2.4, 0.78, d / 2 - 0.05, 0.3) + fan(1.2, 1.5, 0, 0.42, SILVER)
            + fan(2.3, 1.5, 0, 0.42, SILVER)
            + grille(-0.8, 1.5, 0, 0.8, 1, STEEL) + drum(0.15, 1.5, 0, 0.22, 0.45, BRASS)
            + plate(0.15, 1.95, 0, 0.15, BLACK)
            + roller(3.25, 1.3, 0, 0.2, 0.3, LAMP, 8) + pipe([(-1.3, 1.15, d / 2 - 0.06), (3.3, 1.15, d / 2 - 0.06),
                                                             (3.35, 0.65, d / 2 - 0.06)], 0.04, OCHRE, 4))


def ore(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (_chassis(w, d) + box(w - 0.5, h - 0.65, d - 0.35, [NAVY, STEEL], 0, 1.15).up(0.65)
            + lid(0, h, 0, w - 0.35, d - 0.35, SOOT)
            + join(stone(x, h + 0.05, z + dice.uniform(-0.1, 0.1), dice.uniform(0.5, 0.8), toned(STONE, 0.7), dice, 8)
                   for x, _ in bays(w - 0.7, 0.6) for z in (-0.36, 0.36))
            + join(rock(0.25, 0.6, 0.25, ACCENT, dice.randrange(99), 6).at(x, h + 0.3, dice.uniform(-0.4, 0.4))
                   for x, _ in bays(w - 0.8, 0.8)))


def tanker(w: float, d: float, h: float, dice: Dice) -> Shape:
    body = turned([(0.3, 0), (0.7, 0.15), (0.9, 0.45), (0.9, 1.2), (0.9, 1.5), (0.9, w - 1.7), (0.9, w - 1.4),
                   (0.9, w - 0.65), (0.7, w - 0.35), (0.3, w - 0.2)],
                  [SILVER, SILVER, SILVER, BLUE, SILVER, BLUE, SILVER], 14)
    return (_chassis(w, d) + body.rz(-90).stretch(1, 0.72, 1.1).at(0.1 - w / 2, h - 0.6, 0)
            + drum(0, h - 0.05, 0, 0.42, 0.2, STEEL) + valve(0, h + 0.15, 0, 0.28, BRICK)
            + block(0, 0.65, d / 2 - 0.08, 1.7, 0.6, 0.06, NAVY) + label("H2O", 0, 0.77, d / 2 - 0.05, 0.36))


MAKERS: dict[str, Maker] = {make.__name__: make for make in (
    shelves, container, forklift, guns, targets, rockets, sandbags, bench, toolwall, truck, locomotive, ore, tanker)}
