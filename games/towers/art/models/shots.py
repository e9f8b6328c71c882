"""Things in flight, centred on the origin and heading for +Z."""
import palette as c
from modelling.shape import Shape, still
from modelling.solids import circle, decal, lathe, puff, rock, sheet, tube
from parts import crystal, leaf


def bolt() -> Shape:
    vanes = sheet([(0, -0.08), (0.055, -0.13), (0.055, -0.2), (0, -0.17)], c.RED).around(3, 30)
    tip = lathe([(0, 0.07), (0.05, 0.09), (0, 0.2)], 4, c.STEEL)
    return (lathe([(0.018, -0.18), (0.018, 0.1)], 4, c.WOOD_PALE) + tip + vanes).rx(90)


def dart() -> Shape:
    vane = puff([(0, 0.1), (0.055, 0), (0.06, -0.1), (0.025, -0.08), (0, -0.17), (-0.025, -0.08), (-0.06, -0.1),
                 (-0.055, 0)], 0.03, c.WHITE).fade(c.TEAL, 1, 0.6, 0.1)
    return (vane + leaf(0.09, 0.22, c.TEAL).rx(180).ry(90).up(0.08) + crystal(0.025, 0.14, c.GOLD).up(0.1)).rx(90)


def fireball() -> Shape:
    core = lathe([(0, -0.19), (0.075, -0.02), (0.095, 0.06), (0.06, 0.13), (0, 0.15)], 6,
                 [c.GLOW_RED, c.GLOW_ORANGE, c.GLOW_YELLOW])
    return (core + tube([(0, 0.03, 0.06), (0, -0.15, 0.1)], [0.04, 0], 3, c.GLOW_ORANGE).around(3)).rx(90)


def glob() -> Shape:
    drop = lathe([(0, -0.12), (0.05, -0.02), (0.085, 0.06), (0.06, 0.125), (0, 0.145)], 7, c.FOAM).smooth()
    spray = crystal(0.022, 0.06, c.FOAM, 3).at(0.05, -0.12, 0).pair()
    return (drop.fade(c.WATER, 1, 0, 0.5) + spray).rx(90)


def stone() -> Shape:
    return rock(0.22, 0.21, 0.22, c.STONE_DARK, 5, 20).topped(c.OCHRE, 0.6)


def spirit() -> Shape:
    shape = tube([(0.03, 0, -0.18), (-0.025, 0, -0.08), (0, 0, 0.04), (0, 0, 0.11), (0, 0, 0.14)],
                 [0, 0.04, 0.085, 0.06, 0], 6, [c.GLOW_VIOLET, c.GLOW_VIOLET, c.GLOW_MINT])
    return shape + decal(circle(0.018, 5), c.INK).rx(-70).at(0.024, 0.068, 0.075).pair()


def gem() -> Shape:
    """White, for tinting."""
    return lathe([(0, -0.06), (0.042, 0), (0.036, 0.025), (0, 0.06)], 5, c.WHITE).mottled(0.6)


def crown() -> Shape:
    band = lathe([(0.1, 0), (0.125, 0.09), (0.1, 0.09), (0, 0.11)], 6, [c.YELLOW, c.YELLOW, c.PLUM])
    return band + tube([(0, 0.085, 0.1), (0, 0.18, 0.125)], [0.035, 0], 3, c.YELLOW).around(6)


def coin() -> Shape:
    disc = lathe([(0.1, -0.016), (0.1, 0.016)], 10, c.GOLD).rx(90)
    return disc + (decal(circle(0.072, 8), c.OCHRE).at(0, 0, 0.018)
                   + decal(circle(0.052, 4), c.GLOW_GOLD).stretch(0.7, 1, 1).at(0, 0, 0.021)).around(2)


RECIPES = {name: still(make, 60, grounded=False) for name, make in (
    ("shot_normal", bolt), ("shot_flying", dart), ("shot_fire", fireball), ("shot_water", glob),
    ("shot_rock", stone), ("shot_ghost", spirit), ("gem", gem), ("crown", crown), ("coin", coin))}
