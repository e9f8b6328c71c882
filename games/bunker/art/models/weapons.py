"""Weapons, with the grip at the origin and the barrel along +Z, and what they fire."""
from collections.abc import Callable

import palette as c
from modelling.paint import Paint
from modelling.plates import block, brick, patch, profile, rod
from modelling.shape import Node, Point, Recipe, Shape, join, still
from modelling.solids import circle, decal, lathe, slab, tube
from parts import bomb, spark, stripes, upward


def handle(paint: Paint) -> Shape:
    grip = profile([(-0.035, 0.06), (0.055, 0.06), (0.025, -0.11), (-0.085, -0.11)], 0.075, paint, 0.015)
    guard = tube([(0, -0.025, 0.03), (0, -0.025, 0.11), (0, 0.06, 0.135)], 0.013, 4, c.RUBBER)
    return grip + guard + tube([(0, 0.06, 0.07), (0, 0.005, 0.085)], [0.014, 0.007], 3, c.BRASS)


def barrel(radius: float, start: float, end: float, paint: Paint, tip: Paint) -> Shape:
    lip = radius * 1.25
    return rod([(radius, start), (radius, end - 0.06), (lip, end - 0.055), (lip, end), (radius * 0.7, end),
                (radius * 0.7, end - 0.04)], 8, [paint, tip, tip, tip, c.INK])


def flanks(part: Shape, x: float, y: float, z: float) -> Shape:
    """Put a decal on both sides."""
    return part.ry(90).at(x + 0.002, y, z).pair()


def pistol() -> Shape:
    slide = profile([(-0.08, 0.07), (-0.06, 0.175), (0.31, 0.175), (0.33, 0.14), (0.33, 0.07)], 0.1, c.CHROME, 0.018)
    frame = block(0.085, 0.06, 0.34, c.IRON, 0.01).at(0, 0.06, 0.11)
    ribs = join(flanks(patch(0.012, 0.06, c.IRON), 0.05, 0.12, z) for z in (-0.03, -0.005, 0.02))
    sights = brick(0.02, 0.035, 0.04, c.ORANGE, 0.006).at(0, 0.19, 0.28)
    sights += brick(0.06, 0.03, 0.025, c.RUBBER).at(0, 0.185, -0.03)
    hammer = brick(0.03, 0.06, 0.03, c.RUBBER).rx(-35).at(0, 0.15, -0.09)
    trim = (flanks(patch(0.16, 0.026, c.ORANGE), 0.05, 0.125, 0.19)
            + flanks(decal(circle(0.016, 6), c.BRASS), 0.0375, -0.03, -0.01))
    butt = brick(0.085, 0.025, 0.125, c.RUBBER, 0.006).at(0, -0.115, -0.03)
    return (handle(c.WOOD) + slide + frame + ribs + sights + hammer + trim + butt
            + barrel(0.032, 0.3, 0.41, c.IRON, c.RUBBER).up(0.12))


def automatic() -> Shape:
    body = profile([(-0.12, 0.05), (-0.12, 0.15), (-0.07, 0.19), (0.26, 0.19), (0.31, 0.15), (0.31, 0.05)], 0.13,
                   c.BLUE, 0.02)
    drum = rod([(0.1, -0.055), (0.125, -0.04), (0.125, 0.04), (0.1, 0.055), (0.04, 0.055), (0.04, 0.07)], 10,
               [c.STEEL, c.RUBBER, c.STEEL, c.IRON, c.BRASS]).at(0, -0.04, 0.23)
    shroud = rod([(0.06, 0.3), (0.06, 0.52)], 6, c.CHROME)
    holes = join(decal(circle(0.018, 6), c.INK).rx(-90).at(0, 0.054, z).rz(a) for z in (0.35, 0.41, 0.47)
                 for a in (-120, -60, 0, 60, 120))
    stock = tube([(0, 0.15, -0.1), (0, 0.14, -0.24), (0, 0.01, -0.25), (0, 0.07, -0.1)], 0.02, 4, c.STEEL)
    rail = brick(0.05, 0.035, 0.24, c.RUBBER, 0.008).at(0, 0.205, 0.08)
    return (handle(c.RUBBER) + body + drum + (shroud + holes + barrel(0.032, 0.5, 0.63, c.IRON, c.BLUE_DARK)).up(0.12)
            + stock + rail + flanks(stripes(0.24, 0.04, 5, c.WHITE, c.BLUE_DARK), 0.065, 0.125, 0.09))


def shotgun() -> Shape:
    stock = profile([(0.06, 0.15), (-0.06, 0.12), (-0.27, 0.11), (-0.27, -0.07), (-0.1, 0.02), (0.06, 0.03)], 0.095,
                    c.WOOD, 0.018)
    breech = block(0.19, 0.14, 0.19, c.BRASS, 0.02).at(0, 0.11, 0.11)
    pump = block(0.17, 0.09, 0.26, c.WOOD, 0.02).at(0, 0.06, 0.37)
    shell = lathe([(0.022, -0.05), (0.022, 0.025), (0.024, 0.05)], 5, [c.RED, c.BRASS])
    spares = join(shell.at(0.06, 0.06, z) for z in (-0.21, -0.16)).pair()
    band = brick(0.205, 0.11, 0.05, c.RED, 0.025).at(0, 0.135, 0.45)
    return (handle(c.WOOD_DARK) + stock + breech + pump + spares + band
            + barrel(0.047, 0.2, 0.72, c.STEEL, c.CHROME).at(0.054, 0.13, 0).pair()
            + brick(0.1, 0.19, 0.025, c.RUBBER).at(0, 0.02, -0.28))


def rifle() -> Shape:
    body = profile([(-0.28, 0.14), (0.38, 0.15), (0.46, 0.11), (0.44, 0.05), (-0.1, 0.04), (-0.28, -0.06)], 0.095,
                   c.TEAL, 0.018)
    scope = rod([(0.042, -0.04), (0.03, 0.03), (0.03, 0.17), (0.055, 0.23), (0.055, 0.3)], 8,
                [c.RUBBER, c.WHITE, c.RUBBER, c.RUBBER, c.GLOW_CYAN]).up(0.225)
    coils = join(rod([(0.052, z), (0.052, z + 0.035)], 6, c.GLOW_CYAN) for z in (0.5, 0.58, 0.66)).up(0.11)
    magazine = brick(0.06, 0.12, 0.1, c.IRON).rx(-10).at(0, 0, 0.21)
    return (handle(c.RUBBER) + body + scope + coils + magazine + barrel(0.03, 0.42, 1.02, c.CHROME, c.TEAL).up(0.11)
            + brick(0.035, 0.07, 0.1, c.IRON).at(0, 0.175, 0.1) + brick(0.1, 0.21, 0.03, c.RUBBER).at(0, 0.04, -0.29)
            + flanks(patch(0.3, 0.022, c.WHITE), 0.0475, 0.1, 0.2))


def warhead(radius: float) -> Shape:
    return rod([(radius * 0.6, -radius), (radius, 0), (radius, radius * 0.5), (radius * 0.66, radius * 1.5),
                (0, radius * 2.4)], 8, [c.IRON, c.WHITE, c.ORANGE])


def launcher() -> Shape:
    pipe = rod([(0.09, -0.16), (0.11, -0.24), (0.145, -0.24), (0.11, -0.12), (0.11, 0.34), (0.115, 0.34), (0.115, 0.4),
                (0.115, 0.46), (0.15, 0.5), (0.15, 0.6), (0.11, 0.6), (0.11, 0.55)], 10,
               [c.INK, c.STEEL, c.OLIVE_DARK, c.OLIVE, c.OLIVE, c.BONE, c.OLIVE, c.OLIVE_DARK, c.OLIVE_DARK, c.STEEL,
                c.INK])
    sight = block(0.08, 0.1, 0.15, c.RUBBER, 0.012) + patch(0.05, 0.06, c.GLOW_RED).at(0, 0, 0.078)
    marks = upward(stripes(0.26, 0.06, 5, c.BONE)).ry(90).at(0, 0.107, 0.13)
    return (handle(c.RUBBER) + (pipe + marks + warhead(0.095).at(0, 0, 0.6) + sight.at(0.13, 0.08, 0.2)).up(0.16)
            + brick(0.06, 0.16, 0.06, c.WOOD).rx(-10).at(0, 0, 0.32))


def dynamite() -> Shape:
    stick = rod([(0.04, -0.2), (0.052, -0.19), (0.052, 0.19), (0.04, 0.2)], 6, [c.BONE, c.RED, c.RED_DARK, c.BONE])
    bundle = stick + join(stick.up(0.092).rz(60 * i) for i in range(6))
    tape = join(rod([(0.158, z - 0.025), (0.158, z + 0.025)], 6, c.RUBBER).rz(30) for z in (-0.09, 0.09))
    fuse = tube([(0, 0, 0.19), (0, 0.02, 0.27), (0, 0.09, 0.32), (0, 0.15, 0.31)], 0.014, 4, c.BONE)
    return (bundle + tape + fuse + spark(0.06, c.GLOW_AMBER).at(0, 0.17, 0.31)).scale(0.9).up(0.04)


def rocket() -> Shape:
    """About its middle, without a flame."""
    fin = slab([(-0.28, 0.04), (-0.33, 0.16), (-0.22, 0.16), (-0.1, 0.04)], 0.018, c.ORANGE).ry(-90)
    body = rod([(0.06, -0.3), (0.045, -0.25), (0.065, -0.22), (0.065, 0.08)], 8, [c.RUBBER, c.OLIVE])
    return body + warhead(0.095).at(0, 0, 0.1) + join(fin.rz(45 + 90 * i) for i in range(4))


def flying_rocket() -> Shape:
    return rocket() + rod([(0, -0.56), (0.075, -0.36), (0.045, -0.3)], 6, c.GLOW_AMBER)


def lit_bomb() -> Shape:
    return bomb(0.2, 10, 7, [c.SLATE] * 2 + [c.RED, c.BONE, c.RED, c.SLATE]) + spark(0.1, c.GLOW_LIME).up(0.33)


def weapon(make: Callable[[], Shape], muzzle: Point) -> Recipe:
    return Recipe(lambda: [Node("base", make(), children=[Node("muzzle", pivot=muzzle)])], 700, grounded=False)


RECIPES = {
    "pistol": weapon(pistol, (0, 0.12, 0.41)),
    "automatic": weapon(automatic, (0, 0.12, 0.63)),
    "shotgun": weapon(shotgun, (0, 0.13, 0.72)),
    "rifle": weapon(rifle, (0, 0.11, 1.02)),
    "launcher": weapon(launcher, (0, 0.16, 0.7)),
    "dynamite": weapon(dynamite, (0, 0.19, 0.28)),
    "rocket": still(flying_rocket, 250, grounded=False),
    "bomb": still(lit_bomb, 200, grounded=False),
}
