"""The museum: a gallery under a glass vault, with the time gate at its +Z end."""
import math
import random
from collections.abc import Sequence

import gallery_fittings as fit
import palette as c
from gallery_fittings import BRASS, CLARET, CREAM, MARBLE, PEACOCK, SERPENTINE, SIENA, WALNUT
from masonry import coat, laid, ledge, moulding, plaster, rect, settled, shaded, steps, stone, stripes, tiers, tone
from modelling.paint import Paint, matte
from modelling.shape import Node, Recipe, Shape, join
from modelling.solids import Outline, box, tube
from monuments import stela
from murals import disc, lotus, winged_sun
from staging import lamp, marker, placed, solid

SIDE, END, EAVES, CEILING = 6.0, 6.5, 5.2, 5.9
SKYLIGHT_X, SKYLIGHT_Z = 3.2, 4.5
BAY = 1.8
TABLE_X, TABLE_Z = 2.0, -2.2
GATE_Z, BOARD_X, BOARD_Y = 4.2, 3.6, 1.75


def arch(half: float, low: float, spring: float) -> Outline:
    return [(-half, low), (half, low)] + [(half * math.cos(a), spring + half * math.sin(a))
                                          for a in (math.pi * i / 10 for i in range(11))]


def rays(inner: float, outer: float, count: int, paints: Sequence[Paint], layer: float) -> Shape:
    """Half a sunburst, above the origin."""
    return join(coat([(r * math.cos(t), r * math.sin(t)) for r, t in ((inner, a), (outer, a), (outer, b), (inner, b))],
                     paints[i % len(paints)], layer) for i, (a, b) in enumerate(steps(0, math.pi, count)))


def wall(half: float) -> Shape:
    panels = join(stone(a, 0.18, b, 1.02, WALNUT, 0, 0.01) + stone(a + 0.1, 0.28, b - 0.1, 0.92, tone(WALNUT, 1.3), 0,
                                                                   0.04).at(0, 0, 0.026)
                  for a, b in steps(-half, half, round(half / 0.45)))
    frieze = stripes(4.3, [(0.62, CREAM)], half) + join(
        lotus(0.5, PEACOCK, BRASS).at((a + b) / 2, 4.38, 0) for a, b in steps(-half, half, round(half / 0.225)))
    cornice = moulding([(0, 4.9), (0.1, 4.94), (0.1, 5.02), (0.26, 5.12), (0.26, EAVES), (0, EAVES)], [CREAM],
                       half=half)
    whole = (moulding([(0.04, 0), (0.04, 0.17), (-0.03, 0.19)], [SERPENTINE], half=half) + panels
             + ledge(1, 0.1, 0.05, WALNUT, half) + plaster(-half, 1.1, half, 4.3, PEACOCK, 1.1)
             + ledge(4.24, 0.1, 0.05, BRASS, half) + frieze + cornice)
    return shaded(whole, lambda p: float(0.55 + p.y * 0.25))


def pilaster() -> Shape:
    shaft = tiers([(0.22, 0), (0.22, 0.2), (0.19, 0.22), (0.17, 0.3), (0.17, 2), (0.17, 3.85), (0.2, 3.88),
                   (0.17, 3.92), (0.19, 4.1), (0.27, 4.24), (0.27, 4.34)],
                  [SERPENTINE, BRASS, BRASS, MARBLE, MARBLE, BRASS])
    flutes = join(rect(x - 0.018, 0.45, x + 0.018, 3.7, tone(MARBLE, 0.62), 1) for x in (-0.09, 0, 0.09))
    return (shaft + flutes.at(0, 0, 0.17)).stretch(1, 1, 0.6) + fit.wall_lamp().at(0, 2.6, 0.1)


def bay() -> Shape:
    """An arch to set off what stands on a plinth."""
    hollow = coat(arch(0.53, 1.1, 2.9), tone(CLARET, 0.35), 2).fade(CLARET)
    return (wall(BAY / 2) + coat(arch(0.58, 1.1, 2.9), BRASS) + hollow
            + rays(0.12, 0.53, 9, (BRASS, tone(PEACOCK, 0.5)), 3).up(2.9) + rect(-0.53, 2.86, 0.53, 2.9, BRASS, 3))


def gate_wall() -> Shape:
    burst = (coat(arch(2.25, 0, 1.9), BRASS, 14) + coat(arch(2.17, 0, 1.9), c.NIGHT, 15)
             + rays(1.75, 2.17, 31, (BRASS, c.NIGHT), 16).up(1.9))
    return (wall(SIDE) + burst + fit.clock().at(0, 4.62, 0.2)
            + fit.frame(2, 1.2, WALNUT, matte("1c2630")).at(-BOARD_X, BOARD_Y, 0.03)
            + fit.pyramid_painting().at(BOARD_X, BOARD_Y, 0.03)
            + winged_sun(2.1, paints=(CREAM, c.TURQUOISE, BRASS)).at(BOARD_X, 3.3, 0).pair())


def door_wall() -> Shape:
    leaf = (rect(0.008, 0, 0.95, 2.7, WALNUT) + join(stone(0.13, low, 0.83, high, tone(WALNUT, 1.4), 0, 0.05)
                                                     for low, high in ((0.3, 1), (1.2, 2.55))).at(0, 0, 0.026)
            + rect(0.02, 0.02, 0.93, 0.2, BRASS, 1) + tube([(0.07, 0.95, 0.05), (0.07, 1.45, 0.05)], 0.018, 5, BRASS))
    door = (coat(arch(1.2, 0, 2.8), MARBLE) + coat(arch(0.98, 0, 2.8), c.KOHL, 2) + leaf.pair().at(0, 0, 0.012)
            + rays(0, 0.95, 9, (fit.OPAL, BRASS), 3).up(2.8))
    return (wall(SIDE) + door.at(0, 0, 0.06) + stela(1.5, 2.3, c.SANDSTONE).at(3.7, 1.25, 0.06)
            + stela(1.5, 2.3, c.LIMESTONE).flipped().at(-3.7, 1.25, 0.06))


def floor() -> Shape:
    dice = random.Random(2)
    tiles = join(rect(a, low, b, high, tone((MARBLE, SIENA)[(i + j) % 2], dice.uniform(0.68, 0.8)))
                 for i, (a, b) in enumerate(steps(-SIDE, SIDE, 12))
                 for j, (low, high) in enumerate(steps(-END, END, 13)))
    studs = join(coat(disc(x, y + 0.5, 0.13, 4), SERPENTINE, 0.5) for x in range(-4, 5) for y in range(-6, 6))
    border = plaster(4.55, -END, 4.7, END, SERPENTINE).at(0, 0, 0.002) + rect(4.74, -END, 4.77, END, BRASS, 0.5)
    runner = join(plaster(-half, 2.1 - GATE_Z, half, END - 0.1, paint).at(0, 0, lift) for half, paint, lift in (
        (0.85, CLARET, 0.004), (0.75, c.OCHRE, 0.006), (0.7, tone(CLARET, 0.75), 0.008)))
    lozenges = join(coat(disc(0, y, 0.3, 4), c.OCHRE, 2.5) + coat(disc(0, y, 0.23, 4), PEACOCK, 3)
                    for y in range(-1, 6))
    halo = (coat(disc(0, 0, 2.25, 32), BRASS, 2.5) + coat(disc(0, 0, 2.18, 32), SERPENTINE, 3)).up(-GATE_Z)
    whole = laid(tiles + studs + border.pair() + runner + lozenges + halo)
    return shaded(whole, lambda p: float(0.6 + (SIDE - abs(p.x)) * 0.3))


def roof() -> Shape:
    """A cove, a coffered flat, and the ribs of the vault. The slabs outside are there to cast the sun's shadow."""
    cove = tiers([(SIDE - 0.05, EAVES), (SIDE - 0.25, 5.6), (SIDE - 0.8, CEILING)], CREAM, END - SIDE)
    ribs = join(tube([(SKYLIGHT_X * math.cos(a), CEILING + 0.4 + 1.5 * math.sin(a), z)
                      for a in (math.pi * i / 8 for i in range(9))], 0.05, 4, SERPENTINE)
                for z in (SKYLIGHT_Z * (i / 3 - 1) for i in range(7)))
    bars = join(tube([(x, y, -SKYLIGHT_Z), (x, y, SKYLIGHT_Z)], 0.03, 4, BRASS) for a in range(1, 8) for x, y in [
        (SKYLIGHT_X * math.cos(math.pi * a / 8), CEILING + 0.4 + 1.5 * math.sin(math.pi * a / 8))])
    slabs = (box(3.4, 0.4, 14, CREAM).at(SKYLIGHT_X + 1.7, CEILING, 0)
             + box(2 * SKYLIGHT_X, 0.4, 2.6, CREAM).at(0, CEILING, SKYLIGHT_Z + 1.3)
             + box(0.4, CEILING, 14, CREAM).at(SIDE + 0.25, 0, 0) + box(13, CEILING, 0.4, CREAM).at(0, 0, END + 0.25)
             + box(0.16, 0.2, 2 * SKYLIGHT_Z, BRASS).at(SKYLIGHT_X, CEILING - 0.1, 0)
             + box(2 * SKYLIGHT_X, 0.2, 0.16, BRASS).at(0, CEILING - 0.1, SKYLIGHT_Z))
    beams = join(box(2.6, 0.22, 0.3, tone(CREAM, 0.85)).at(SKYLIGHT_X + 1.35, CEILING - 0.2, BAY * i)
                 for i in range(-3, 4))
    return Shape(cove.faces[1:-1]).reversed() + ribs + bars + (slabs + beams).around(2)


def museum() -> list[Node]:
    arcade, pier, palm = bay(), pilaster(), fit.potted_palm()
    plinth, bench = settled(fit.plinth()), settled(fit.bench())
    stub, pendant = wall(END / 2 - 1.5 * BAY), fit.pendant(1.7)
    banners = [fit.banner(cloth, emblem) for cloth, emblem in ((CLARET, "ankh"), (c.LAPIS, "eye"), (CLARET, "falcon"))]
    nodes = [
        Node("floor", floor()), Node("roof", roof()), placed("gate_wall", gate_wall(), (0, 0, END), 180),
        placed("door_wall", door_wall(), (0, 0, -END)), placed("table", settled(fit.table()), (TABLE_X, 0, TABLE_Z)),
        solid((0, -1, 0), (14, 1, 15)), solid((0, CEILING, 0), (14, 1, 15)),
        solid((TABLE_X, 0, TABLE_Z), (2, fit.TABLE_TOP, 0.8)),
        marker("start", (0.4, 0, -5), 14), marker("gate", (0, 0, GATE_Z), 180),
        marker("board", (BOARD_X, BOARD_Y, END - 0.07), 180),
        marker("scanner", (TABLE_X - 0.7, fit.TABLE_TOP, TABLE_Z - 0.1), 180),
        *(marker("practice", (TABLE_X + x, fit.TABLE_TOP, TABLE_Z), 180) for x in (-0.25, 0.2, 0.65)),
    ]
    for z in (BAY * (2.5 - i) for i in range(6)):
        for side in (1, -1):
            nodes += [placed("bay", arcade, (side * SIDE, 0, z), -90 * side),
                      placed("plinth", plinth, (side * 5.3, 0, z), -90 * side),
                      solid((side * 5.3, 0, z), (0.6, fit.PLINTH_TOP, 0.6)),
                      marker("plinth", (side * 5.3, fit.PLINTH_TOP, z), -90 * side)]
    for side in (1, -1):
        nodes += [solid((side * (SIDE + 0.4), 0, 0), (1, CEILING, 15)),
                  solid((0, 0, side * (END + 0.4)), (14, CEILING, 1))]
        nodes += [placed("pilaster", pier, (side * SIDE, 0, BAY * i), -90 * side) for i in range(-3, 4)]
        nodes += [placed("wall", stub, (side * SIDE, 0, end * (END / 2 + 1.5 * BAY)), -90 * side) for end in (1, -1)]
        nodes += [placed("banner", banner, (side * 5.15, 5.05, 2 * BAY * (i - 1)), 0, 0.95)
                  for i, banner in enumerate(banners)]
        for x, z in ((5.35, 5.8), (1.95, -5.85)):
            nodes += [placed("palm", palm, (side * x, 0, z), 70 * side), solid((side * x, 0, z), (0.55, 0.68, 0.55))]
        for z in (-2.7, 2.7):
            nodes += [placed("pendant", pendant, (side * 3.7, CEILING, z)),
                      lamp((side * 3.7, 2.9, z), "ffdcac", 5, 7)]
    for x, z in ((-2.6, -2.2), (-2.9, 0.9), (2.9, 0.9)):
        nodes += [placed("bench", bench, (x, 0, z), 90), solid((x, 0, z), (0.54, 0.48, 1.66))]
    return nodes


RECIPES = {"museum": Recipe(museum, 9000, baked=False)}
