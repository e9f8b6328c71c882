"""What lies about to be picked up. Each kind of ammunition has its own outline, and the colour of its weapon."""
import palette as c
from modelling.plates import block, brick, patch
from modelling.shape import Shape, join, still
from modelling.solids import circle, decal, lathe, tube
from parts import upward
from weapons import rocket


def medkit() -> Shape:
    arm = [(0.045, -0.045), (0.135, -0.045), (0.135, 0.045)]
    cross = decal(arm + [(-y, x) for x, y in arm] + [(-x, -y) for x, y in arm] + [(y, -x) for x, y in arm], c.GREEN)
    case = block(0.56, 0.28, 0.44, c.WHITE, 0.04).up(0.14) + brick(0.572, 0.035, 0.452, c.GREEN).up(0.13)
    grip = tube([(-0.11, 0.13, 0.22), (-0.09, 0.13, 0.3), (0.09, 0.13, 0.3), (0.11, 0.13, 0.22)], 0.024, 4, c.RUBBER)
    clasp = brick(0.05, 0.1, 0.02, c.STEEL).at(0.18, 0.14, 0.23)
    return case + upward(cross.scale(1.15)).up(0.284) + grip + clasp.pair()


def bullets() -> Shape:
    tin = block(0.52, 0.24, 0.36, c.BLUE, 0.025).up(0.12) + upward(patch(0.45, 0.3, c.INK)).up(0.243)
    label = patch(0.26, 0.09, c.WHITE).at(0, 0.12, 0.183)
    bullet = lathe([(0.066, 0.22), (0.066, 0.35), (0.05, 0.42), (0, 0.46)], 7, [c.BRASS, c.COPPER]).smooth(60)
    return tin + label.around(2) + join(bullet.at(x, 0, z) for x in (-0.15, 0, 0.15) for z in (-0.075, 0.075))


def shells() -> Shape:
    """Two fat ones with plenty of brass, so that they are not taken for dynamite."""
    shell = lathe([(0.05, -0.27), (0.14, -0.265), (0.14, -0.23), (0.122, -0.225), (0.122, -0.08), (0.115, -0.08),
                   (0.115, 0.06), (0.115, 0.12), (0.115, 0.24), (0.09, 0.27), (0, 0.24)], 9,
                  [c.BRASS] * 5 + [c.RED, c.WHITE, c.RED, c.RED, c.RED_DARK]).smooth(45)
    shell += decal(circle(0.045, 6), c.RUST_DARK).rx(90).up(-0.274)
    return shell.rx(-62).at(0.145, 0.25, 0).pair() + block(0.5, 0.2, 0.16, c.LEATHER, 0.025).at(0, 0.1, -0.08)


def rounds() -> Shape:
    cartridge = lathe([(0.058, 0), (0.058, 0.33), (0.038, 0.39), (0.038, 0.46), (0, 0.6)], 6,
                      [c.BRASS, c.BRASS, c.CHROME, c.TEAL]).smooth(65)
    fan = join(cartridge.up(0.3).rz(angle).up(-0.3) for angle in (-21, -7, 7, 21)).stretch(1.15, 1, 1.15)
    return (fan + block(0.48, 0.16, 0.17, c.TEAL, 0.025).up(0.05)).rx(-50).at(0, 0.09, 0.2)


def rockets() -> Shape:
    cradle = join(brick(0.52, 0.1, 0.07, c.WOOD, 0.015).at(0, 0.05, z) for z in (-0.08, 0.1))
    return cradle + rocket().rx(-14).at(0.135, 0.19, 0).pair()


RECIPES = {make.__name__: still(make, 450) for make in (medkit, bullets, shells, rounds, rockets)}
