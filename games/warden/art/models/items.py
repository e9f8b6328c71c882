"""What is worn, about its socket on the hero, and what is carried, standing on its base."""
import math

import palette as c
from armour import shell
from modelling.paint import Paint
from modelling.plates import block, brick, gear, plate
from modelling.shape import Shape, join, still
from modelling.solids import ball, circle, frill, lathe, loft, puff, slab, tube

DIAMOND = [(0, 1), (-0.75, 0), (0, -1), (0.75, 0)]


def hoop(radius: float, thickness: float, paint: Paint, sides: int = 10) -> Shape:
    """A ring about Z."""
    section = [(radius + x, y) for x, y in circle(thickness, 4)]
    rings = lathe(section + section[:1], sides, paint)
    return Shape([face for face in rings.faces if len(face.points) == 4]).rx(90).smooth(50)


def cowl(paint: Paint, edge: Paint, lining: Paint) -> Shape:
    """A hood about the origin, open to +Z."""
    opening = [(0, 1.12), (-0.66, 0.8), (-1, 0.1), (-0.9, -0.62), (-0.4, -1.02), (0.4, -1.02), (0.9, -0.62), (1, 0.1),
               (0.66, 0.8)]
    rings = [[(x * size, y * size + rise, z + y * slope) for x, y in opening] for size, rise, z, slope in (
        (0, 0.02, -0.25, 0), (0.13, 0.01, -0.22, 0), (0.205, 0.005, -0.1, 0), (0.212, 0, 0.04, 0.02),
        (0.195, 0, 0.12, 0.045), (0.172, -0.003, 0.15, 0.05), (0.15, 0, -0.05, 0))]
    return loft(rings, [paint] * 4 + [edge, lining]).smooth(45)


def hat_hood() -> Shape:
    tail = tube([(0, 0.04, -0.14), (0, 0.07, -0.27), (0, -0.02, -0.36), (0, -0.17, -0.37)], [0.13, 0.08, 0.045, 0], 5,
                c.MOSS).smooth()
    collar = frill([(0.23, -0.24, -0.03, 0.04), (0.14, -0.14, 0, 0)], 12, c.MOSS_DARK)
    return (cowl(c.MOSS, c.CREAM, c.MOSS_DARK) + tail + collar).up(-0.14)


def hat_helm() -> Shape:
    bowl = shell([(0.215, -0.115), (0.22, -0.07), (0.21, -0.06), (0.17, 0.03), (0.08, 0.09), (0, 0.1)],
                 [c.GOLD, c.GOLD, c.SILVER], 1.03, 10)
    wing = puff([(0, 0), (0.03, 0.13), (0.15, 0.22), (0.12, 0.14), (0.18, 0.14), (0.13, 0.07), (0.16, 0.05),
                 (0.08, -0.02)],
                0.035, c.CREAM).ry(75).at(0.205, -0.08, 0.03)
    flap = plate([(-0.07, 0), (-0.05, -0.13), (0.06, -0.11), (0.08, 0)], 0.025, c.STEEL, 0.008).at(0, -0.1, 0.2)
    nasal = puff(DIAMOND, 0.8, c.GOLD).stretch(0.035, 0.075, 0.04).at(0, -0.1, 0.225)
    return bowl + wing.pair() + join(flap.ry(yaw) for yaw in (90, 135, 180, 225, 270)) + nasal


def hat_feather() -> Shape:
    felt = lathe([(0.18, -0.085), (0.31, -0.07), (0.31, -0.058), (0.21, -0.05), (0.2, 0), (0.16, 0.09), (0, 0.11)], 10,
                 [c.CRIMSON] * 3 + [c.GOLD, c.CRIMSON])
    felt = felt.warped(lambda p: (p.x * 0.95, p.y + max(0.0, p.x - 0.18) * 0.9, p.z * 1.08)).smooth(45)
    feather = tube([(0.17, -0.02, 0.08), (0.19, 0.12, 0), (0.18, 0.21, -0.14), (0.16, 0.2, -0.3), (0.15, 0.13, -0.4)],
                   [0.012, 0.05, 0.065, 0.048, 0], 4, c.WHITE).fade(c.TEAL, 2, 0.45, 0)
    return felt + feather


def armour_mail() -> Shape:
    rows = [(0.198, -0.17), (0.205, -0.1), (0.22, -0.03), (0.238, 0.05), (0.24, 0.12), (0.23, 0.2), (0.17, 0.26)]
    links = join(frill([(r + 0.008, y - 0.02, 0, 0.03), (above, top + 0.01, 0, 0)], 20, c.IRON if i % 2 else c.STEEL)
                 for i, ((r, y), (above, top)) in enumerate(zip(rows, rows[1:])))
    sleeve = shell([(0.085, -0.07), (0.09, 0.02), (0, 0.06)], c.IRON).rz(50).at(0.22, 0.17, 0)
    return (links.stretch(1, 1, 0.8) + sleeve.pair() + brick(0.06, 0.44, 0.02, c.LEATHER).rz(38).at(0, 0.06, 0.195)
            + lathe([(0.15, 0.26), (0.11, 0.285)], 10, [c.LEATHER, c.HOLLOW]))


def armour_plate() -> Shape:
    cuirass = shell([(0.215, -0.17), (0.195, -0.11), (0.2, -0.08), (0.25, 0.09), (0.235, 0.2), (0.15, 0.275),
                     (0.11, 0.28)],
                    [c.SILVER, c.GOLD, c.SILVER, c.SILVER, c.SILVER, c.GOLD, c.HOLLOW], 0.82)
    wing = shell([(0.15, -0.02), (0.15, 0.01), (0.11, 0.07), (0, 0.1)], [c.GOLD, c.SILVER]).rz(-20).at(0.26, 0.25, 0)
    return cuirass + wing.pair() + puff(gear(0.07, 8), 0.05, c.GOLD).at(0, 0.09, 0.203)


def _flask(belly: list[tuple[float, float]], liquid: Paint, band: Paint) -> Shape:
    top = belly[-1][1]
    neck = lathe([(belly[-1][0], top), (0.032, top + 0.035), (0.032, top + 0.07), (0.046, top + 0.075),
                  (0.046, top + 0.095), (0.026, top + 0.095), (0.032, top + 0.135)], 8,
                 [c.SILVER, c.SILVER, band, band, band, c.WOOD])
    return lathe(belly, 10, liquid).smooth() + neck.smooth(40)


def potion() -> Shape:
    return _flask([(0.045, 0), (0.085, 0.035), (0.095, 0.085), (0.07, 0.14)], c.POTION_GLOW, c.SILVER)


def potion_large() -> Shape:
    heart = puff([(0, 0.03), (-0.03, 0.06), (-0.06, 0.03), (0, -0.05), (0.06, 0.03), (0.03, 0.06)], 0.04, c.GOLD)
    return (_flask([(0.07, 0), (0.13, 0.05), (0.145, 0.12), (0.125, 0.19), (0.07, 0.235)], c.POTION_GLOW, c.GOLD)
            + hoop(0.045, 0.014, c.GOLD, 8).at(0.125, 0.22, 0).pair() + heart.at(0, 0.115, 0.14))


def tonic() -> Shape:
    flash = slab([(0.015, 0.05), (-0.028, -0.008), (-0.004, -0.008), (-0.015, -0.05), (0.028, 0.01), (0.004, 0.01)],
                 0.03, c.CREAM)
    return _flask([(0.07, 0), (0.078, 0.02), (0.045, 0.19)], c.MOSS, c.BRASS) + flash.rx(-11).at(0, 0.09, 0.055)


def key() -> Shape:
    bit = brick(0.07, 0.028, 0.022, c.GOLD)
    return (hoop(0.055, 0.02, c.GOLD, 8).up(0.28) + lathe([(0.017, 0), (0.017, 0.19), (0.032, 0.205), (0.017, 0.225)],
                                                          6, c.GOLD)
            + bit.at(0.04, 0.025, 0) + bit.at(0.04, 0.075, 0))


def amulet() -> Shape:
    return (hoop(0.09, 0.008, c.BRASS, 12).up(0.23) + plate(circle(0.08, 8), 0.03, c.GOLD, 0.01).up(0.08)
            + puff(circle(0.052, 6), 0.08, c.VIOLET_GLOW).up(0.08))


def ring() -> Shape:
    gem = lathe([(0.015, 0.145), (0.048, 0.185), (0.028, 0.21)], 6, c.CRIMSON)
    return hoop(0.062, 0.02, c.GOLD, 12).up(0.08) + gem + lathe([(0.025, 0.14), (0.042, 0.17)], 6, c.GOLD)


def coins() -> Shape:
    coin = lathe([(0.058, 0), (0.058, 0.02), (0.046, 0.02), (0.044, 0.016)], 8, [c.BRASS, c.GOLD])
    stacks = join(coin.at(x + 0.007 * math.sin(i * 2.4), 0.022 * i, z) for x, z,
                  count in ((-0.05, -0.03, 5), (0.07, -0.02, 3))
                  for i in range(count))
    return stacks + coin.rx(62).at(0, 0.052, 0.055)


def goblet() -> Shape:
    cup = lathe([(0.07, 0), (0.06, 0.018), (0.016, 0.04), (0.016, 0.07), (0.028, 0.085), (0.016, 0.1), (0.07, 0.15),
                 (0.085, 0.25), (0.073, 0.25), (0.05, 0.17)], 10, [c.GOLD] * 8 + [c.COPPER]).smooth(40)
    return cup + puff(DIAMOND, 1, c.TEAL).scale(0.028).at(0, 0.2, 0.075).around(5)


def cog() -> Shape:
    hub = hoop(0.04, 0.026, c.BRASS, 8) + slab(circle(0.03, 8), 0.04, c.HOLLOW)
    return (slab(gear(0.125, 8), 0.034, c.COPPER) + hub).up(0.125)


def ammo_pouch() -> Shape:
    shot = join(lathe([(0.022, 0.14), (0.022, 0.22), (0, 0.255)], 6, [c.BRASS, c.STEEL]).at(x, 0, -0.015)
                for x in (-0.06, 0, 0.06))
    flap = plate([(-0.11, 0.18), (-0.1, 0.1), (0, 0.06), (0.1, 0.1), (0.11, 0.18)], 0.03, c.LEATHER_DARK, 0.008)
    return (block(0.23, 0.18, 0.12, c.LEATHER, 0.022).up(0.09) + shot + flap.at(0, 0, 0.06)
            + ball(0.02, c.GOLD, 6, 3).at(0, 0.1, 0.078))


RECIPES = {make.__name__: still(make, 700, grounded=False) for make in (
    hat_hood, hat_helm, hat_feather, armour_mail, armour_plate, potion, potion_large, tonic, key, amulet, ring, coins,
    goblet, cog, ammo_pouch)}
