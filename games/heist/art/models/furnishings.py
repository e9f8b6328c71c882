"""Stands for artefacts, clutter for the walls, fire holders and the cave-in. data/scenery.yaml has their sizes."""
import math
import random
from functools import partial

import palette as c
from masonry import coat, finished, rect, standing, steps, tiers, tone, turned
from modelling.bake import baked
from modelling.paint import Paint, glow
from modelling.plates import block
from modelling.shape import Shape, join
from modelling.solids import box, frill, rock, tube
from murals import inscription, lotus, person, sign, sized, winged_sun
from statuary import flesh, lump, plinth
from walls import CARVED, ROUGH

EMBER = glow("embers", "ff5a14", 1.1)
MOON = glow("moon", "b8d4ff", 1.5)
LAMP = glow("lamp", "fff0dc", 1.3)


def ring(radius: float, thickness: float, sides: int, paint: Paint) -> Shape:
    """Level, about the origin."""
    section = [(radius - thickness, 0), (radius, -thickness), (radius + thickness, 0), (radius, thickness),
               (radius - thickness, 0)]
    return Shape(turned(section, sides, paint).faces[1:-1])


def pedestal() -> Shape:
    body = tiers([(0.32, 0), (0.32, 0.1), (0.25, 0.16), (0.23, 0.74), (0.255, 0.76), (0.23, 0.79), (0.25, 0.87),
                  (0.32, 0.94), (0.32, 0.99), (0.31, 1)],
                 [c.LIMESTONE] * 3 + [c.GOLD, c.GOLD, c.TURQUOISE, c.TURQUOISE, c.LIMESTONE, c.GOLD, c.NIGHT])
    return body + lotus(0.5, c.LAPIS, c.MALACHITE).rx(-2).at(0, 0.19, 0.25).around(4)


def altar() -> Shape:
    return plinth(1.1, 0.85, 0.7, c.SANDSTONE, c.TERRACOTTA, c.LINEN) + box(0.5, 0.004, 0.66, c.LAPIS).up(0.848)


def stump() -> Shape:
    shaft = frill([(0.32, 0.12, 0.035, 0), (0.335, 0.4, 0.035, 0), (0.335, 0.5, 0.035, 0), (0.33, 0.7, 0.035, 0)], 20,
                  [c.SANDSTONE, c.TURQUOISE, c.SANDSTONE, c.LIMESTONE])
    chips = join(rock(size, size * 0.7, size, c.SANDSTONE, i, 8).at(0.42, size * 0.2, 0).ry(turn)
                 for i, (size, turn) in enumerate(((0.2, 40), (0.12, 70), (0.16, 220))))
    return turned([(0.42, 0), (0.42, 0.09), (0.36, 0.14)], 12, c.SANDSTONE) + shaft + chips


def chest() -> Shape:
    body = tiers([(0.28, 0.1), (0.28, 0.48), (0.32, 0.55), (0.32, 0.59), (0.31, 0.6)],
                 [c.CEDAR, c.TURQUOISE, c.BRONZE, c.BRONZE, c.CEDAR], wider=0.16)
    legs = box(0.07, 0.48, 0.07, c.KOHL).at(0.42, 0, 0.26).pair().around(2)
    front = rect(-0.36, 0.15, 0.36, 0.44, c.LINEN, 1) + winged_sun(0.68).at(0, 0.34, 0.004)
    end = rect(-0.19, 0.15, 0.19, 0.44, c.LINEN, 1) + sign("eye", 0.26, c.LAPIS).at(0, 0.3, 0.008)
    return body + legs + front.at(0, 0, 0.28).around(2) + end.at(0, 0, 0.44).around(2, 90)


def sack(size: float) -> Shape:
    cloth = tone(c.LIMESTONE, 0.7)
    return turned([(0.3, 0), (0.42, 0.2), (0.38, 0.55), (0.12, 0.82), (0.11, 0.87), (0.2, 1)], 7,
                  [cloth, cloth, cloth, c.UMBER, cloth]).stretch(size, size, size * 0.85)


def basket(radius: float, height: float, load: Paint) -> Shape:
    weave = [(radius * (0.72 + 0.28 * math.sin(i * 0.42)), height * i / 4) for i in range(5)]
    return turned(weave + [(radius * 0.9, height), (radius * 0.88, height * 0.88), (0, height * 1.12)], 9,
                  [c.REED, c.UMBER, c.REED, tone(c.REED, 0.7), c.REED, c.UMBER, load])


def stores() -> Shape:
    return (sack(0.66).at(-0.36, 0, -0.08) + sack(0.5).rz(-14).at(0.03, 0, -0.14) + basket(0.26, 0.4, c.OCHRE).at(
        0.39, 0, 0) + sack(0.45).rz(80).ry(20).at(0.05, 0.15, 0.17) + basket(0.15, 0.16, c.UMBER).at(-0.5, 0, 0.22))


def blocks() -> Shape:
    carved = block(0.62, 0.36, 0.42, c.SANDSTONE, 0.025) + inscription(0, 0, 0.2, 2, [CARVED], 2, False).at(0, 0, 0.21)
    return (block(0.7, 0.38, 0.55, ROUGH, 0.03).ry(8).at(-0.28, 0.19, -0.05) + carved.rz(-32).ry(-10).at(0.3, 0.3, 0)
            + carved.scale(0.85).ry(-14).at(-0.3, 0.53, -0.06) + lump(1.36, 0.2, 0.76, c.SAND, 9, 4)
            + join(rock(0.17, 0.13, 0.15, ROUGH, i, 8).at(x, 0.07, 0.28) for i, x in enumerate((-0.5, 0.1, 0.5))))


def bed() -> Shape:
    leg = flesh([(0, 0.4, 0, 0.05, 0.05), (0, 0.22, -0.025, 0.03, 0.035), (0, 0.06, 0, 0.025, 0.025),
                 (0, 0, 0.02, 0.04, 0.05)], [c.CEDAR, c.CEDAR, c.KOHL], 5).ry(90)
    rail = tube([(-0.66, 0.44, 0.3), (-0.2, 0.39, 0.3), (0.3, 0.39, 0.3), (0.66, 0.46, 0.3)], 0.035, 5, c.CEDAR)
    webbing = join(box(b - a, 0.025, 0.58, tone(c.REED, 1 - 0.3 * (i % 2))).at((a + b) / 2, 0.39, 0)
                   for i, (a, b) in enumerate(steps(-0.62, 0.62, 10)))
    footboard = box(0.04, 0.3, 0.62, c.CEDAR, 0.01).at(-0.64, 0.4, 0) + join(
        lotus(0.22, c.LINEN, c.LINEN).ry(90).at(-0.62, 0.45, z) for z in (-0.18, 0, 0.18))
    blanket = box(0.42, 0.22, 0.7, c.TERRACOTTA, 0.04).at(-0.2, 0.24, 0) + box(0.07, 0.225, 0.708, c.LINEN, 0.04).at(
        -0.2, 0.24, 0)
    bolster = turned([(0.04, -0.25), (0.075, -0.2), (0.075, 0.2), (0.04, 0.25)], 7, c.LINEN).rx(90).at(0.48, 0.48, 0)
    return (join(leg.at(x, 0, z) for x in (-0.56, 0.56) for z in (-0.29, 0.29)) + rail + rail.at(0, 0, -0.6) + webbing
            + footboard + blanket + bolster)


def wheel() -> Shape:
    spokes = tube([(0, 0, 0.05), (0, 0, 0.46)], [0.026, 0.018], 5, c.REED)
    hub = turned([(0.04, -0.12), (0.075, -0.03), (0.075, 0.03), (0.04, 0.12)], 7, c.TERRACOTTA)
    whole = ring(0.47, 0.04, 16, c.CEDAR) + spokes.around(6) + hub
    broken = spokes.around(2, 20) + spokes.ry(80) + hub + tube(
        [(0.47 * math.sin(a / 3), 0, 0.47 * math.cos(a / 3)) for a in range(6)], 0.035, 4, c.CEDAR)
    return whole.rx(72).at(-0.12, 0.48, -0.08) + broken.scale(0.8).rx(14).ry(50).at(0.25, 0.1, 0.04)


def scaffold() -> Shape:
    """A painter's trestle, left with the picture unfinished."""
    trestle = tube([(0.5, 0, 0.27), (0.46, 0.62, 0)], 0.028, 5, c.CEDAR).pair().around(2)
    planks = join(box(1.28, 0.04, 0.2, tone(c.REED, k), 0.01).at(0, 0.6, z) for z, k in ((-0.105, 0.7), (0.105, 0.55)))
    daubs = join(coat([(0, 0), (0.09, 0.02), (0.11, 0.09), (0.02, 0.11)], paint).rx(-90).at(x, 0.64, 0.16)
                 for x, paint in ((0.1, c.LAPIS), (0.26, c.TERRACOTTA), (0.42, c.MALACHITE)))
    sketch = person("man", "praise", c.TERRACOTTA, c.SAND, c.TERRACOTTA, c.SAND)
    board = block(0.5, 0.62, 0.04, c.LIMESTONE, 0.01) + sized(sketch, 0.3).at(-0.04, -0.27, 0.02)
    return (trestle + planks + daubs + board.rx(-14).at(-0.3, 0.93, -0.12) + sack(0.4).at(0.2, 0, 0)
            + basket(0.17, 0.2, c.LIMESTONE).at(-0.2, 0, 0.05))


def oars() -> Shape:
    oar = tube([(0, 0, 0), (0, 1.3, 0)], 0.022, 5, c.CEDAR) + flesh(
        [(0, 1.1, 0, 0.02, 0.02), (0, 1.35, 0, 0.07, 0.02), (0, 1.4, 0, 0.08, 0.02), (0, 1.72, 0, 0.11, 0.015),
         (0, 1.82, 0, 0.06, 0.01)], [c.REED, c.LAPIS, c.REED], 6)
    oar += sign("eye", 0.16, c.LAPIS).at(0, 1.62, 0.02)
    rack = box(0.06, 1.1, 0.06, c.CEDAR, 0.01).at(0.55, 0, -0.14).pair() + box(1.2, 0.06, 0.05, c.CEDAR).at(
        0, 0.95, -0.14)
    rope = join(ring(0.17 - 0.01 * i, 0.028, 9, c.REED).at(0.36, 0.028 + 0.05 * i, 0.05) for i in range(3))
    return rack + rope + join(oar.rx(-11).rz(lean).at(x, 0, 0.12) for x, lean in ((-0.35, 4), (-0.12, -2), (0.08, -9)))


def sconce() -> Shape:
    """Its back reaches down to the dado, so that it is held even in front of a niche."""
    back = tiers([(0.012, 0.8), (0.03, 0.95), (0.03, 1.62), (0.02, 1.68)], c.BRONZE).stretch(2.2, 1, 1).at(0, 0, 0.03)
    arm = tube([(0, 1.55, 0.04), (0, 1.55, 0.16)], 0.014, 5, c.BRONZE)
    strut = tube([(0, 1.12, 0.04), (0, 1.14, 0.15), (0, 1.24, 0.22)], 0.016, 5, c.BRONZE)
    dish = turned([(0.02, 1.22), (0.04, 1.27), (0.08, 1.29), (0.08, 1.3)], 10, [c.FAIENCE, c.GOLD]).at(0, 0, 0.22)
    return (back + arm + strut + dish + ring(0.062, 0.012, 10, c.GOLD).at(0, 1.55, 0.22)
            + lotus(0.3, c.GOLD, c.GOLD).at(0, 1.5, 0.06))


def brazier() -> Shape:
    leg = tube([(0, 0, 0.3), (0, 0.1, 0.22), (0, 0.45, 0.1), (0, 0.82, 0.2)], [0.04, 0.025, 0.025, 0.03], 5, c.BRONZE)
    bowl = turned([(0.06, 0.74), (0.22, 0.82), (0.29, 0.94), (0.32, 1), (0.28, 1), (0.26, 0.94), (0, 0.96)], 12,
                  [c.BRONZE, c.BRONZE, c.GOLD, c.GOLD, c.KOHL, EMBER])
    coals = join(rock(0.13, 0.08, 0.12, c.KOHL, i, 6).at(0.06 + 0.02 * i, 0.96, 0).ry(137 * i) for i in range(7))
    return leg.around(3) + bowl + coals + ring(0.11, 0.02, 8, c.GOLD).up(0.45)


def skylight() -> Shape:
    """A shaft's mouth, which hangs below the beams of a ceiling at 0."""
    mouth = tiers([(0.4, -0.27), (0.44, -0.32), (0.56, -0.32), (0.6, -0.24), (0.6, -0.16), (0.72, 0)],
                  [MOON, c.LIMESTONE, c.GOLD, c.GOLD, c.TURQUOISE, c.LIMESTONE])
    return mouth + join(box(0.04, 0.03, 0.86, c.KOHL).at(x, -0.31, 0) for x in (-0.14, 0.14)).around(2, 90)


def hanging_lamp() -> Shape:
    """An alabaster bowl, lit from within. The game tints it."""
    bowl = turned([(0.02, -0.13), (0.11, -0.09), (0.17, 0), (0.185, 0.02), (0.185, 0.05), (0.16, 0.05)], 10,
                  [LAMP, LAMP, LAMP, c.BRONZE, c.BRONZE, LAMP])
    return bowl + tube([(0, 0.04, 0.17), (0, 0.66, 0.02)], 0.008, 3, c.BRONZE).around(3)


def rubble() -> Shape:
    dice = random.Random(4)
    heap = box(2, 3, 1.5, tone(ROUGH, 0.25)).warped(lambda p: (p.x, p.y, p.z * (1 - p.y * 0.18)))
    drum = turned([(0.3, -0.3), (0.3, -0.1), (0.3, 0), (0.3, 0.1), (0.3, 0.3)], 9,
                  [c.SANDSTONE, c.TURQUOISE, c.TERRACOTTA, c.SANDSTONE]).rz(65).ry(15).at(-0.4, 0.4, 0.68)
    lintel = (block(1.7, 0.42, 0.4, c.LIMESTONE, 0.03) + winged_sun(1.3).at(0, 0.06, 0.2)).rx(-14).rz(-27)
    heap += (drum + lintel.at(0.05, 1.6, 0.72)).around(2)
    for side in (-1, 1):
        for row in range(5):
            for x in (-0.62, 0, 0.62) if row % 2 else (-0.72, -0.25, 0.25, 0.72):
                paint, size = tone(ROUGH, dice.uniform(0.5, 1.15)), dice.uniform(0.55, 0.9)
                piece = (block(size, size * 0.65, size * 0.7, paint, 0.04).rz(dice.uniform(-35, 35)).rx(
                    dice.uniform(-25, 25)) if dice.random() < 0.35 else rock(size, size, size * 0.85, paint, row, 12))
                heap += piece.ry(dice.uniform(-25, 25)).at(x + dice.uniform(-0.1, 0.1), row * 0.64 + dice.uniform(
                    0.1, 0.35), side * (0.68 - row * 0.09))
        heap += join(rock(0.24, 0.18, 0.22, ROUGH, i, 7).at(dice.uniform(-0.9, 0.9), 0.06, side * 0.95)
                     for i in range(6))
    return heap


def boulder(size: float, seed: int) -> Shape:
    """About the origin, for a body to tumble."""
    return baked(rock(size, size * 0.85, size * 0.92, ROUGH, seed, 20), grounded=False)


RECIPES = {
    **{f"furnishings/stand_{make.__name__}": standing(make, 400) for make in (pedestal, altar, stump, chest)},
    **{f"furnishings/dressing_{make.__name__}": standing(make, 600)
       for make in (stores, blocks, bed, wheel, scaffold, oars)},
    "furnishings/sconce": standing(sconce, 300),
    "furnishings/brazier": standing(brazier, 400),
    "furnishings/skylight": finished(skylight, 120),
    "furnishings/hanging_lamp": finished(hanging_lamp, 200),
    "furnishings/rubble": standing(rubble, 1600),
    **{f"boulder_{i}": finished(partial(boulder, size, i), 40) for i, size in enumerate((0.4, 0.65, 0.9), 1)},
}
