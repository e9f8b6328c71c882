"""Dressing for the frost map."""
import palette as c
from meadow import BUILDING, SMALL, TALL, gable_roof, window
from modelling.shape import Shape, join, still
from modelling.solids import ball, box, circle, decal, lathe, loft, rock, sheet, slab, tube
from parts import opening, shard


def conifer(tiers: tuple[tuple[float, float, float], ...], sides: int) -> Shape:
    """Each bough keeps a green hem below its snow, or the tree would vanish against the ground."""
    return lathe([(0.09, 0), (0.055, 0.3)], 4, c.WOOD_DARK) + join(
        lathe([(r, y), (r * 0.7, y + h * 0.3), (0, y + h)], sides, [c.PINE, c.SNOW])
        .warped(lambda p: (p.x, p.y + 0.07 * p.x * (1 if i % 2 else -1), p.z)).ry(i * 180 / sides)
        for i, (r, y, h) in enumerate(tiers)).mottled(0.1)


def tree_pine_snow() -> Shape:
    return conifer(((0.46, 0.18, 0.42), (0.35, 0.47, 0.42), (0.24, 0.76, 0.44)), 8)


def tree_fir_snow() -> Shape:
    return conifer(((0.36, 0.16, 0.44), (0.3, 0.42, 0.42), (0.24, 0.67, 0.4), (0.18, 0.91, 0.38), (0.12, 1.15, 0.38)),
                   6)


def ice_crystal() -> Shape:
    return (shard(0.11, 0.66, [c.ICE, c.GLOW_CYAN]).rz(5) + join(
        shard(r, h, c.WATER, 4).fade(c.FOAM).rx(28).at(0, 0, 0.08).ry(yaw)
        for r, h, yaw in ((0.085, 0.42, 70), (0.07, 0.3, -35), (0.08, 0.38, 205))))


def rock_snow() -> Shape:
    return (rock(0.6, 0.6, 0.52, c.SLATE, 4, 22).at(-0.05, 0.13, -0.03)
            + rock(0.3, 0.28, 0.28, c.SLATE, 9, 11).at(0.25, 0.05, 0.17)).topped(c.SNOW, 0.66)


def snowman() -> Shape:
    body = lathe([(0.14, 0), (0.2, 0.12), (0.16, 0.26), (0.08, 0.32)], 6, c.SNOW).smooth()
    head = ball(0.125, c.SNOW, 6, 4)
    head += decal(circle(0.018, 4), c.INK).on(head, 22, 20, 0.008).pair() + tube([(0, 0, 0.1), (0, 0, 0.24)],
                                                                                 [0.028, 0], 3, c.ORANGE)
    head += lathe([(0.13, 0.08), (0.075, 0.1), (0.085, 0.21)], 5, c.NAVY).rx(-12)
    scarf = lathe([(0.145, 0.28), (0.09, 0.35)], 6, c.RED) + decal(
        [(0, 0), (0.06, 0), (0.08, -0.14), (0.02, -0.15)], c.RED).rx(-22).at(0, 0.3, 0.13)
    arms = tube([(0.13, 0.22, 0), (0.35, 0.38, 0.02)], [0.022, 0], 3, c.WOOD_DARK).pair()
    return body + head.rx(-15).up(0.42) + scarf + arms


def cabin_snow() -> Shape:
    shape = slab([(-0.3, 0), (0.3, 0), (0.3, 0.42), (0, 0.7), (-0.3, 0.42)], 0.6, c.WOOD)
    log = tube([(-0.38, 0, 0.29), (0.38, 0, 0.29)], 0.062, 4, [c.WOOD, c.WOOD_PALE]).warped(
        lambda p: (p.x, p.y * 1.1, p.z))
    shape += join(log.up(0.05 + 0.115 * i) for i in range(3)).around(4).mottled(0.35)
    shape += gable_roof(0.43, 0.33, 0.7, 0.78, 1, c.RED_DARK) + gable_roof(0.41, 0.4, 0.76, 0.74, 2, c.SNOW)
    shape += opening(0.15, 0.28, c.RED, c.WOOD_DARK).at(-0.12, 0, 0.336) + window(0.055).at(0.14, 0.21, 0.336)
    shape += window(0.04).at(0, 0.48, 0.3) + window(0.055).at(0, 0.19, 0.336).around(2, 90)
    shape += join(sheet([(-0.02, 0), (0.02, 0), (0, -0.1)], c.ICE).at(x, 0.7 - abs(x) * 0.86, 0.385)
                  for x in (-0.36, -0.22, 0.16, 0.3))
    return shape + (box(0.13, 0.34, 0.13, c.STONE_DARK) + box(0.16, 0.06, 0.16, [c.SNOW, c.SNOW, c.INK], 0.035)
                    .up(0.34)).at(-0.19, 0.54, -0.14)


def ice_floe() -> Shape:
    plan = [(0.05, 0.3), (0.27, 0.17), (0.3, -0.08), (0.12, -0.27), (-0.17, -0.24), (-0.33, 0), (-0.2, 0.22)]
    floe = loft([[(x * k, y, z * k) for x, z in plan] for k, y in ((0.95, -0.04), (1, 0.04), (0.86, 0.07))],
                [c.ICE, c.SNOW])
    return floe.at(-0.06, 0, -0.05) + lathe([(0.13, -0.04), (0.11, 0.04)], 5, [c.ICE, c.SNOW]).at(0.32, 0, 0.27)


RECIPES = {
    **{make.__name__: still(make, SMALL) for make in (ice_crystal, rock_snow, ice_floe)},
    **{make.__name__: still(make, TALL) for make in (tree_pine_snow, tree_fir_snow, snowman)},
    "cabin_snow": still(cabin_snow, BUILDING),
}
