"""Machines. Each fills the width, depth and height that it is given, and faces +Z."""
from modelling.shape import Shape, join
from modelling.solids import box, frill

from .outline import rectangle
from .palette import (ACCENT, BLACK, BLUE, BRASS, BRICK, CREAM, IRON, LAMP, NAVY, OCHRE, OLIVE, ORANGE, PINE_GREEN,
                      SILVER, SKY, SOOT, STEEL, TEAL, WHITE, toned)
from .parts import (SKIN, Dice, Maker, bays, blinkers, block, dial, drum, fan, grille, hazard, label, lid, lying, panel,
                    pipe, plate, roller, screen, turned, valve)
from .stencil import arc


def _gauge(x: float, y: float, z: float) -> Shape:
    return dial(x, y, z, 0.17, SOOT) + dial(x, y, z + SKIN, 0.13, WHITE) + panel(x, y, z + 2 * SKIN, 0.03, 0.12, BRICK)


def vault(w: float, d: float, h: float, dice: Dice) -> Shape:
    cog = frill([(1.25, 0, 0.2, 0), (1.25, 0.28, 0.2, 0)], 24, STEEL)
    door = (cog + turned([(1.1, 0.28), (1.05, 0.36), (0.85, 0.36), (0.8, 0.32)], [SILVER, OCHRE, SOOT, NAVY], 16)
            + label("07", 0, -0.35, 0, 0.7).rx(-90).up(0.32))
    side = (block(w / 2 - 0.45, 0, 0, 0.9, h - 0.5, d, STEEL, 0.1) + hazard(w / 2 - 0.45, 0.2, d / 2, 0.7, 0.5)
            + roller(1.5, 1.3, 0, 0.13, 0.9, SILVER, 6) + drum(w / 2 - 0.45, h - 0.5, 0, 0.17, 0.25, LAMP))
    return (box(w, 0.3, d, IRON) + block(0, 0, 0.12 - d / 2, w, h - 0.3, 0.24, IRON) + side.pair()
            + door.rx(72).at(0, 1.35, -0.1))


def shower(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    return (turned([(r, 0), (r, 0.3), (r - 0.12, 0.4), (r - 0.12, 0.95), (r - 0.12, 1.08), (r - 0.12, h - 0.3),
                    (r, h - 0.22), (r, h - 0.08), (r - 0.1, h)],
                   [IRON, STEEL, SILVER, ACCENT, SILVER, IRON, BLUE, SILVER, STEEL], 8)
            + fan(0, h, 0, 0.45, SILVER) + block(0, 0.3, r - 0.1, 0.14, h - 0.5, 0.14, IRON).around(4, 45))


def switchgear(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [roller(0, h + 0.08, 0.15 - d / 2, 0.09, w, BRASS, 6)]
    for i, (x, size) in enumerate(bays(w, 1.2)):
        parts += [block(x, 0, 0, size - 0.04, h, d, toned(OLIVE, dice.uniform(0.9, 1.4)), 0.05),
                  grille(x, h, 0.12, size - 0.4, 0.36), blinkers(x, h - 0.85, d / 2, size - 0.4, dice)]
        parts += ([screen(x, h - 0.65, d / 2, size - 0.4, 0.42, dice), hazard(x, 0.2, d / 2, size - 0.3, 0.25)] if i % 2
                  else [_gauge(x - 0.22, h - 0.42, d / 2), _gauge(x + 0.22, h - 0.42, d / 2),
                        panel(x, 0.2, d / 2, size - 0.4, 0.7, IRON), block(x, 0.6, d / 2, 0.4, 0.08, 0.14, BRICK)])
    return join(parts)


def console(w: float, d: float, h: float, dice: Dice) -> Shape:
    parts = [box(w, 0.85, d, IRON, 0.05), panel(0, 0.2, d / 2, w - 0.3, 0.06, ACCENT)]
    for x, size in bays(w, 1.3):
        monitor = block(0, 0, -0.2, size - 0.12, 0.7, 0.4, SILVER, 0.04) + screen(0, 0.08, 0, size - 0.3, 0.52, dice)
        parts += [monitor.rx(-35).at(x, h - 0.35, 0.05), lid(x - 0.12, 0.85, d / 2 - 0.26, 0.62, 0.24, CREAM),
                  plate(x + 0.4, 0.85, d / 2 - 0.26, 0.07, LAMP, 6)]
    return join(parts)


def servers(w: float, d: float, h: float, dice: Dice) -> Shape:
    return join((box(size - 0.05, h, d, IRON, 0.04) + fan(0, h - 0.04, 0, 0.26, STEEL)
                 + join(panel(0, y + h / 2 - 0.12, d / 2, size - 0.2, 0.26, BLACK)
                        + blinkers(0, y + h / 2 - 0.04, d / 2 + SKIN, size - 0.35, dice)
                        for y, _ in bays(h - 0.3, 0.45))).at(x, 0, 0) for x, size in bays(w, 0.95))


def screens(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w, 1.05, d, IRON, 0.08) + blinkers(0, 0.75, d / 2, w - 0.6, dice)
            + join((block(0, 0, -0.08, size - 0.06, h - 1.05, 0.16, STEEL)
                    + screen(0, 0.1, 0, size - 0.26, h - 1.25, dice)).rx(-14).at(x, 1.05, 0.05)
                   for x, size in bays(w, 2)))


def map_table(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    cells = [(x * 0.46, z * 0.38) for x in range(-3, 4) for z in range(-3, 4) if x * x * 1.3 + z * z < 9]
    rooms = [block(x, h - 0.05, z, 0.36, 0.06 + 0.12 * (paint is LAMP), 0.28, paint) for x, z in cells
             for paint in [dice.choice((ACCENT, ACCENT, BLUE, BLUE, BLUE)) if x or z else LAMP] if dice.random() < 0.8]
    return (turned([(r, 0), (r - 0.1, 0.7), (r, 0.8), (r, h), (r - 0.28, h + 0.04), (r - 0.3, h - 0.06)],
                   [IRON, SOOT, STEEL, SILVER, BLACK, toned(NAVY, 0.6)], 8)
            + lying(arc(1.48, 0.05), ACCENT).up(h - 0.03) + join(rooms))


def tanks(w: float, d: float, h: float, dice: Dice) -> Shape:
    r, paint = d / 2 - 0.02, dice.choice((TEAL, BLUE, SILVER))
    tank = (turned([(r, 0.3), (r, 1.15), (r, 1.4), (r, h - 0.4), (r * 0.75, h - 0.15), (r * 0.3, h - 0.05)],
                   [paint, WHITE, paint]) + _gauge(0, 0.85, r - 0.02)
            + pipe([(0, h - 0.1, 0), (0, h + 0.12, -0.08), (0, h + 0.12, 0.1 - r)], 0.09, BRASS))
    return (box(w, 0.35, d, IRON) + block(0, 0, -d / 4, w, 1.1, d / 2, SOOT) + hazard(0, 0.06, d / 2, w, 0.22)
            + roller(0, h + 0.12, 0.1 - r, 0.11, w, BRASS, 6) + join(tank.at(x, 0, 0) for x, _ in bays(w, d + 0.25)))


def manifold(w: float, d: float, h: float, dice: Dice) -> Shape:
    z = d / 2 - 0.24
    riser = (pipe([(0, 0.3, z), (0, h - 0.45, z), (0, h - 0.2, z - 0.25), (0, h - 0.2, 0.1 - d / 2)], 0.19, SKY, 8)
             + drum(0, 0.55, z, 0.25, 0.1, STEEL) + valve(0, 0, 0, 0.27, BRICK).rx(65).at(0, 1.1, z + 0.2))
    return (box(w, 0.35, d, IRON) + block(0, 0, 0.1 - d / 2, w, h, 0.2, STEEL) + roller(0, 0.8, -0.05, 0.32, w, BLUE)
            + join(riser.at(x, 0, 0) + panel(x + size * 0.38, h - 0.4, 0.2 - d / 2, 0.14, 0.22, ACCENT)
                   for x, size in bays(w, 1.2)))


def generator(w: float, d: float, h: float, dice: Dice) -> Shape:
    coils = [(0.92, 0.35 + i * 0.4 + step) for i in range(4) for step in (0, 0.3)]
    rotor = turned([(0.4, 0), (0.92, 0.2), *coils, (0.92, 2.2), (0.5, 2.45)],
                   [STEEL, TEAL, TEAL, ACCENT, TEAL, ACCENT, TEAL, ACCENT, TEAL, TEAL, STEEL])
    heads = join(block(x - 1.3, 1.35, side * 0.5, 0.44, 0.28, 0.6, SILVER, 0.07)
                 + pipe([(x - 1.3, 1.4, side * 0.75), (x - 1.3, 1.35, side * 1.05), (x - 1.3, 1, side * 1.1)], 0.08,
                        BRASS)
                 for x, _ in bays(2.4, 0.6) for side in (-1, 1))
    return (box(w, 0.45, d, IRON, 0.06) + hazard(0, 0.08, d / 2, w - 0.2, 0.26) + rotor.rz(-90).at(0.55, 0.9, 0)
            + block(-1.3, 0.45, 0, 2.8, 0.9, 1.9, TEAL, 0.12) + heads + roller(-1.3, 0.95, 1.1, 0.16, 2.6, BRASS, 8)
            + roller(-1.3, 0.95, -1.1, 0.16, 2.6, BRASS, 8) + roller(0.32, 0.95, 0, 0.8, 0.22, SOOT, 12)
            + block(-2.9, 0.45, 0, 0.5, h - 0.45, d - 0.3, STEEL, 0.06)
            + grille(0, h, 0, d - 0.7, 0.3).ry(90).at(-2.9, 0, 0) + block(1.8, 0.45, 1.08, 1.4, 0.62, 0.36, STEEL)
            + _gauge(1.4, 0.78, 1.26) + screen(2, 0.6, 1.26, 0.66, 0.36, dice))


def transformer(w: float, d: float, h: float, dice: Dice) -> Shape:
    stack = turned([(0.1, 0), (0.2, 0.1), (0.1, 0.18), (0.2, 0.28), (0.08, 0.38), (0.08, 0.52)], [CREAM] * 4 + [ACCENT],
                   6)
    return (box(w, 0.25, d, IRON) + block(0, 0.25, 0, w - 0.3, h - 0.4, d - 0.7, OLIVE, 0.08)
            + join(block(x, 0.25, 0, 0.1, h - 0.55, d - 0.06, STEEL) for x, _ in bays(w - 0.4, 0.3))
            + join(stack.at(x, h - 0.15, 0.1) for x in (-0.65, 0, 0.65)) + lid(0, h - 0.15, -0.38, 1.5, 0.14, OCHRE))


def pump(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w, 0.4, d, IRON, 0.05) + hazard(0, 0.06, d / 2, w - 0.2, 0.22) + roller(0.65, 0.85, 0, 0.5, 1.5, TEAL)
            + join(roller(x + 0.65, 0.85, 0, 0.56, 0.08, STEEL) for x, _ in bays(1.2, 0.3))
            + turned([(0.6, 0.4), (0.74, 0.65), (0.74, 1), (0.5, 1.25), (0.2, h - 0.05)], [BLUE, BLUE, SKY]).at(-0.72,
                                                                                                                0, 0)
            + valve(-0.72, h, 0, 0.34, BRICK) + block(0.65, 1.35, 0, 0.4, 0.14, 0.3, ACCENT)
            + pipe([(-0.72, 0.8, -0.6), (-0.72, 0.7, 0.7)], 0.26, STEEL, 8))


def core(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.06
    rod = drum(0, h - 0.1, 0.55, 0.11, 0.35, ACCENT, 6)
    clamp = block(0, -0.5, r - 0.12, 0.36, h + 0.3, 0.4, IRON, 0.1) + lid(0, h - 0.2, r - 0.12, 0.14, 0.16, LAMP)
    return (turned([(r + 0.4, -0.5), (r + 0.3, 0), (r, 0.3), (r - 0.2, 0.4), (r - 0.2, 1.1), (r, 1.2), (r, 1.45),
                    (r - 0.35, h), (r - 0.45, h), (r - 0.45, h - 0.1)],
                   [IRON, STEEL, SOOT, ACCENT, SOOT, SILVER, SILVER, OCHRE, SOOT], 12)
            + rod.around(6) + drum(0, h - 0.1, 0, 0.24, 0.5, SILVER) + clamp.around(6, 30)
            + pipe([(0, 0.1, r), (0, -0.1, r + 0.6), (0, -0.1, 3.8)], 0.2, STEEL).around(4, 45))


def cooler(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    return (turned([(r, 0), (r, 0.25)], IRON, 8) + fan(0, h - 0.12, 0, 0.6, SILVER, ACCENT)
            + turned([(0.98, 0.25), (0.86, 0.7), (0.82, 0.95), (0.8, 1.2), (0.86, h), (0.74, h), (0.74, h - 0.1)],
                     [SILVER, PINE_GREEN, SILVER, SILVER, WHITE, SOOT]))


def furnace(w: float, d: float, h: float, dice: Dice) -> Shape:
    bricks = [rectangle(x + row % 2 * 0.2 - 0.1, -row * 0.24, size - 0.05, 0.19)
              for row in range(6) for x, size in bays(w - 0.3, 0.45)]
    return (box(w, 1.5, d, toned(BRICK, 0.4)) + lying(bricks, BRICK).mottled(0.3).rx(90).at(0, 0.16, d / 2 + SKIN)
            + box(w - 0.3, h - 1.6, d - 0.1, IRON, 0, 0.45).up(1.5) + drum(0, h - 0.1, 0, 0.3, 0.3, STEEL)
            + plate(0, h + 0.2, 0, 0.22, BLACK) + block(0, 0.3, d / 2, 1.7, 0.95, 0.1, SOOT)
            + join(panel(x, 0.42, d / 2 + 0.05, size * 0.7, 0.7, LAMP) for x, size in bays(1.5, 0.25)))


def lathe(w: float, d: float, h: float, dice: Dice) -> Shape:
    return (box(w, 0.8, d, PINE_GREEN, 0.06) + lid(0, 0.8, 0, w - 0.3, d - 0.3, SOOT)
            + block(0.5 - w / 2, 0.8, 0, 0.9, h - 0.6, d - 0.15, toned(PINE_GREEN, 1.6), 0.1)
            + lid(0.5 - w / 2, h + 0.2, 0, 0.3, 0.4, ACCENT) + roller(-0.6, 1.1, 0, 0.32, 0.3, SILVER)
            + roller(0.3, 1.1, 0, 0.13, 1.8, BRASS, 8) + block(1.3, 0.8, 0, 0.5, 0.5, 0.6, STEEL, 0.08)
            + block(0.3, 0.8, 0.2, 0.5, 0.2, 0.8, STEEL) + valve(0.3, 1, 0.42, 0.17, SILVER))


def arm(w: float, d: float, h: float, dice: Dice) -> Shape:
    r = w / 2 * 1.08
    limb = (pipe([(0, h, 0), (-0.5, h + 0.8, 0)], 0.2, ORANGE, 4)
            + pipe([(-0.5, h + 0.8, 0), (0.55, h + 1, 0)], 0.16, ORANGE, 4)
            + roller(0, 0, 0, 0.22, 0.46, SOOT, 8).ry(90).at(-0.5, h + 0.8, 0)
            + turned([(0.03, 0), (0.06, 0.15), (0.15, 0.3), (0.15, 0.55)], [ACCENT, SILVER, SOOT], 6).at(0.6, h + 0.55,
                                                                                                         0))
    return (turned([(r, 0), (r, 0.7), (r - 0.1, 0.85), (r - 0.15, h - 0.05), (0.45, h), (0.35, h + 0.2)],
                   [IRON, OCHRE, STEEL, STEEL, SOOT], 8) + limb.ry(20))


def timetable(w: float, d: float, h: float, dice: Dice) -> Shape:
    rows = join(label(text, 0, y, 0.24 - d / 2, 0.3, LAMP) for text, y in (("NORTH 07-40", 1.8), ("SOUTH LATE ", 1.3)))
    return (box(w, 1.05, d, PINE_GREEN, 0.06) + block(0, 1.05, 0.1 - d / 2, w, h - 0.95, 0.2, STEEL)
            + panel(0, 1.15, 0.2 - d / 2, w - 1.4, h - 1.15, BLACK) + rows
            + _gauge(0, 0, 0).scale(1.7).at(2.14, 1.8, -0.27)
            + join(panel(x, 0.2, d / 2, size - 0.3, 0.6, dice.choice((CREAM, SKY))) for x, size in bays(w, 1)))


MAKERS: dict[str, Maker] = {"map": map_table, **{make.__name__: make for make in (
    vault, shower, switchgear, console, servers, screens, tanks, manifold, generator, transformer, pump, core, cooler,
    furnace, lathe, arm, timetable)}}
