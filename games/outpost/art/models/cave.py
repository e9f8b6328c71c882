"""A grotto on the station's grid: 4 m high inside, and an outcrop outside."""
import random
from collections.abc import Callable
from functools import partial

import palette as c
from modelling.paint import Paint
from modelling.shape import Shape, join, polygon
from modelling.solids import box, lathe, rock
from parts import crystal, flat, model
from plants import coral, ledge, mossy, stone, toadstools, tor, tuft
from station import DOOR_HEIGHT, DOOR_WIDTH, overhead, vine
from wonders import weathered

HEIGHT = 4.0
TOP = HEIGHT + 0.5


def crag(paints: tuple[Paint, ...], depth: float, seed: int, height: float = 4) -> Shape:
    """A rough sheet 4 m wide about the origin, in strata. Its edges stay at z = 0, so that any two meet."""
    dice = random.Random(seed)
    steps = 5

    def point(i: int, j: int) -> tuple[float, float, float]:
        inner = 0 < i < steps and 0 < j < steps
        x, y = (k + (dice.uniform(-0.3, 0.3) if inner else 0) for k in (i, j))
        return 4 * (x / steps - 0.5), height * (y / steps - 0.5), depth * dice.uniform(0.1, 1) if inner else 0

    grid = [[point(i, j) for i in range(steps + 1)] for j in range(steps + 1)]
    faces = []
    for j in range(steps):
        for i in range(steps):
            ring = [grid[j][i], grid[j][i + 1], grid[j + 1][i + 1], grid[j + 1][i]]
            ring = ring[1:] + ring[:1] if dice.random() < 0.5 else ring
            faces += polygon(ring[:3], paints[j % len(paints)]) + polygon(ring[2:] + ring[:1], paints[j % len(paints)])
    return Shape(faces).mottled(0.2)


def spike(radius: float, length: float) -> Shape:
    return lathe([(radius, -0.2), (radius * 0.45, length * 0.4), (0, length)], 5, c.MAUVE).fade(c.BLUSH, 1, 0.3)


def shards(count: int) -> Shape:
    return join(crystal(0.11 - 0.012 * i, 0.85 - 0.1 * i, c.LILAC).rx(12 + 7 * i).ry(140 * i) for i in range(count))


def wall(seed: int, dressing: Callable[[], Shape] = Shape) -> Shape:
    ledges = join(rock(wide, tall, deep, c.MAUVE, seed + i, 12).at(x, y, 0)
                  for i, (x, y, wide, tall, deep) in enumerate(
        ((-0.9, 0.1, 2, 1.1, 0.8), (1.1, 0, 1.6, 0.7, 0.9), (-1, 3.9, 2.8, 1.7, 2), (1.1, 3.9, 2.6, 2, 1.7),
         (2, 1.9, 1.1, 3.6, 0.55))))
    return crag((c.MAUVE, c.BRICK, c.MAUVE, c.CORAL, c.MAUVE), 0.32, seed).up(2) + ledges + dressing()


def floor(seed: int, dressing: Callable[[], Shape] = Shape) -> Shape:
    return flat(crag((c.MAUVE,), 0.05, seed)).fade(c.BLUSH, 1, 0, 2.5) + dressing()


def pebbles() -> Shape:
    return join(rock(0.45 - 0.07 * i, 0.2, 0.35 - 0.04 * i, c.BRICK, i, 8).at(0, 0.02, 0.6 + 0.25 * i).ry(100 * i)
                for i in range(4))


def ceiling(seed: int, spikes: int) -> Shape:
    return overhead(crag((c.MAUVE,), 0.55, seed)) + join(
        spike(0.34, 1.6 - 0.25 * i).rx(180).at(0, 0, 0.5 + 0.3 * i).ry(130 * i + seed * 50) for i in range(spikes))


def column(waist: float) -> Shape:
    return weathered(lathe([(waist * 1.7, -0.2), (waist * 1.15, 0.6), (waist, 1.6), (waist * 1.05, 2.5),
                            (waist * 1.6, 3.3),
                            (waist * 2.8, 4.2)], 7, [c.MAUVE, c.BRICK, c.MAUVE, c.CORAL, c.MAUVE]), 0.07).mottled(0.2)


def doorway() -> Shape:
    x = DOOR_WIDTH / 2
    core = (box(2 - x, HEIGHT, 0.4, c.BRICK).at(1 + x / 2, 0, 0).pair() + box(4, 1.97, 4, c.BRICK).up(-2)
            + box(DOOR_WIDTH, HEIGHT - DOOR_HEIGHT, 0.4, c.BRICK).up(DOOR_HEIGHT))
    jambs = join(stone(1.5, 2.2, 1.4, 3 * i + side).at(side * 1.5, y, 0) for side in (-1, 1)
                 for i, y in enumerate((0.6, 2)))
    return core + jambs + stone(4.4, 2.1, 1.8, 8, 20).up(3.3)


def brow() -> Shape:
    """Lies over the mouth, where it is stretched to half its height."""
    return (crag((c.CORAL,), 0.3, 3, 1).up(0.5) + ledge(5.8, 1.6, 3.6, c.OCHRE, 5).up(-0.7)
            + mossy(ledge(5.2, 2.2, 4.2, c.CORAL, 6)).at(0, 0.8, -0.3))


def facade(seed: int, rise: float) -> Shape:
    strata = ((3.1, 1, c.BRICK), (1.5, 0.94, c.CORAL), (0.7, 0.86, c.OCHRE), (rise, 0.96, c.CORAL))
    cliff = mossy(tor(5, 3, strata, seed, 8)).at(0, -2, -0.85)
    return (crag((c.BRICK, c.BRICK, c.CORAL, c.CORAL, c.CORAL), 0.1, seed, TOP + 2).up(TOP / 2 - 1) + cliff
            + stone(1.4, 1.5, 1.1, seed, 10).at(seed % 3 - 1, -0.1, 0.5))


def roof(seed: int, dressing: Callable[[], Shape] = Shape) -> Shape:
    return flat(crag((c.MOSS,), 0.45, seed)) + dressing()


def knoll(seed: int, rise: float) -> Shape:
    return mossy(tor(5.6, 5, ((rise, 1, c.CORAL), (0.5, 0.8, c.OCHRE), (rise * 0.8, 0.72, c.BLUSH)), seed))


PIECES: dict[str, Callable[[], Shape]] = {
    "wall_1": partial(wall, 1), "wall_2": partial(wall, 12),
    "wall_crystal": partial(wall, 23, lambda: shards(5).rx(20).at(-0.7, 0.35, 0.15)
                            + shards(3).rx(70).at(0.8, 2.5, 0.1)),
    "wall_overgrown": partial(wall, 34, lambda: (vine(-0.8, 2.9, 3) + vine(0.6, 2.2, 8)).at(0, 0, 0.15)
                              + toadstools().scale(0.7).at(0.1, 0, 0.45)),
    "floor_1": partial(floor, 1), "floor_2": partial(floor, 2, pebbles),
    "floor_3": partial(floor, 3, lambda: pebbles().ry(70) + tuft().at(1.2, 0, -0.8)),
    "ceiling_1": partial(ceiling, 4, 1), "ceiling_2": partial(ceiling, 5, 4),
    "corner": partial(column, 0.42), "doorway": doorway, "header": brow,
    "facade_1": partial(facade, 1, 1.5), "facade_2": partial(facade, 20, 2.2),
    "facade_3": partial(facade, 33, 1.8),
    "roof_1": partial(roof, 1), "roof_2": partial(roof, 2, lambda: mossy(ledge(6, 1.1, 5.4, c.CORAL, 2))),
    "roof_3": partial(roof, 3, partial(knoll, 3, 1.5)),
    "roof_4": partial(roof, 4, lambda: coral().at(0.6, 0.2, 0) + stone(1.6, 1.4, 1.5, 2, 12).at(-1, 0.4, 0.7)),
}
RECIPES = {f"kit/cave_{name}": model(make, 500) for name, make in PIECES.items()}
