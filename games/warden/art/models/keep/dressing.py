"""What gives each area its character: things that stand against a wall or hang on it, too slight to need a solid.

Each has its back at z = 0, and its origin on the floor.
"""
from random import Random

from modelling.paint import Paint
from modelling.shape import Shape, join
from modelling.solids import ball, box, circle, decal, lathe, puff, rock, tube

from . import plants
from .palette import (AUTUMN, BLOOMS, BLUE, CRYSTAL, DARK_STONE, DARK_WOOD, FLAME, GOLD, IRON, IVIES, LINEN, PALE, RED,
                      SAND, STEEL, STRAW, TEAL, TILE, WOOD, toned)
from .scene import Maker


def _blossoms(width: float, height: float, dice: Random) -> Shape:
    paint = dice.choice(BLOOMS)
    green = join(rock(0.6, 0.45, 0.42, dice.choice(IVIES), i, 6).at(width * (i - 1) / 3, height, 0) for i in range(3))
    return green + join(plants.leaf(0.1, paint).rx(-50).at(width * (i / 8 - 0.5), height + dice.uniform(0.16, 0.3),
                                                           dice.uniform(0.05, 0.22)) for i in range(9))


def flower_bed(dice: Random) -> Shape:
    spike = lathe([(0.015, 0.2), (0.02, 0.6), (0.1, 0.7), (0.05, 1.05)], 3,
                  [IVIES[1], IVIES[1], dice.choice(BLOOMS[:4])])
    spikes = join(spike.scale(dice.uniform(0.75, 1.15)).rz(dice.uniform(-9, 9)).at(0.3 * i - 0.6, 0, -0.08)
                  for i in range(5))
    return (_blossoms(1.5, 0.12, dice) + spikes).at(0, 0, 0.26)


def planter(dice: Random) -> Shape:
    return (box(1.4, 0.4, 0.42, TILE, taper=1.12) + _blossoms(1.3, 0.48, dice)).at(0, 0, 0.26)


def firewood(dice: Random) -> Shape:
    def log() -> Shape:
        return lathe([(0.15, 0), (0.15, 0.45)], 5, DARK_WOOD).topped(toned(STRAW, dice.uniform(0.7, 1))).rx(90)

    return join(log().at(0.29 * (i + row / 2) - 0.45, 0.14 + 0.25 * row, 0) for row in range(3) for i in range(4 - row))


def sacks(dice: Random) -> Shape:
    def sack(paint: Paint) -> Shape:
        return lathe([(0.22, 0), (0.28, 0.2), (0.22, 0.5), (0.26, 0.56), (0, 0.68)], 6, [SAND, SAND, LINEN, paint])

    return join(sack(paint).scale(dice.uniform(0.85, 1.1)).at(0.52 * (i - 1), 0, 0.27)
                for i, paint in enumerate(dice.sample(AUTUMN + BLOOMS, 3)))


def awning(dice: Random) -> Shape:
    """Over a shop's shutters."""
    paint = dice.choice((RED, TEAL, BLUE, AUTUMN[2]))
    cloth = join(box(0.3, 0.04, 0.8, LINEN if i % 2 else paint).at(0.3 * i - 0.6, 0, 0.4) for i in range(5))
    shutters = box(1.3, 1.2, 0.14, DARK_WOOD) + box(0.52, 1, 0.2, paint).at(0.3, 0.1, 0).pair()
    return cloth.rx(35).up(2.85) + shutters.up(1.15) + _blossoms(1.1, 1.1, dice).at(0, 0, 0.15)


def _candle(height: float) -> Shape:
    return lathe([(0.05, 0), (0.05, height)], 4, LINEN) + lathe([(0, 0), (0.05, 0.06), (0, 0.2)], 3, FLAME).up(height)


def grave(dice: Random) -> Shape:
    outline = [(-0.36, 0), (0.36, 0), (0.36, 0.8), (0.2, 1.05), (0, 1.15), (-0.2, 1.05), (-0.36, 0.8)]
    stone = puff(outline, 0.3, toned(PALE, 0.7)) + decal(circle(0.14, 4), GOLD).at(0, 0.7, 0.16)
    lights = join(_candle(dice.uniform(0.12, 0.35)).at(x, 0, 0.42) for x in (-0.45, -0.3, 0.4))
    return stone.rz(dice.uniform(-7, 7)).at(0, 0, 0.18) + lights


def shot_pile(dice: Random) -> Shape:
    spots = [(-0.3, 0), (0, 0), (0.3, 0), (-0.15, 0.25), (0.15, 0.25)]
    balls = join(ball(0.16, IRON, 5, 3).at(x, 0.24 + y, 0) for x, y in spots)
    return (box(1.05, 0.1, 0.42, WOOD) + balls).at(0, 0, 0.24)


def arms(dice: Random) -> Shape:
    """A shield over crossed spears."""
    spear = lathe([(0.03, -1), (0.03, 0.7), (0.1, 0.8), (0, 1.2)], 3, [WOOD, STEEL]).rz(36).pair()
    outline = [(-0.36, 0.4), (-0.36, -0.1), (0, -0.55), (0.36, -0.1), (0.36, 0.4)]
    shield = puff(outline, 0.2, dice.choice((RED, BLUE, TEAL))) + puff(circle(0.17, 4), 0.28, GOLD)
    return (spear + shield.at(0, 0, 0.06)).at(0, 2.1, 0.13)


def candle_stand(dice: Random) -> Shape:
    stem = lathe([(0.24, 0), (0.04, 0.2), (0.04, 1.7)], 4, GOLD)
    arm = tube([(0, 1.3, 0), (0.34, 1.35, 0), (0.38, 1.58, 0)], 0.03, 3, GOLD) + _candle(0.25).at(0.38, 1.58, 0)
    return (stem + arm.pair() + _candle(0.3).up(1.7)).at(0, 0, 0.28)


def crystals(dice: Random) -> Shape:
    """The king's sorcery, breaking through the stone."""
    shard = lathe([(0.12, -0.1), (0.2, 0.9), (0, 1.3)], 4, CRYSTAL)
    shards = join(shard.scale(size).rz(lean + dice.uniform(-8, 8)).at(-lean / 90, 0, 0)
                  for size, lean in ((1.3, 0), (0.8, 28), (0.95, -22), (0.5, -50)))
    return (shards + rock(1.2, 0.4, 0.5, toned(DARK_STONE, 0.4), 3, 8)).at(0, 0, 0.24)


# For each area: the share of its walls' bare bays that get something, and what.
WALL_DRESSING: list[tuple[float, list[Maker]]] = [
    (0.6, [flower_bed, flower_bed, flower_bed, firewood, arms]),
    (0.5, [planter, planter, arms, firewood, flower_bed]),
    (0.75, [awning, awning, sacks, sacks, planter]),
    (0.55, [grave, grave, flower_bed, planter]),
    (0.4, [shot_pile, arms, arms, firewood]),
    (0.5, [candle_stand, candle_stand, arms]),
    (0.5, [crystals]),
]
HUNG = (arms, awning)
