"""What a room may give as its prize. Each has an outline of its own, and the drone also flies beside the hero."""
import palette as c
from modelling.plates import block, brick, plate, rod
from modelling.shape import Shape, join, still
from modelling.solids import ball, dome, lathe, slab, tube


def plating() -> Shape:
    shield = [(0, -0.34), (0.22, -0.16), (0.28, 0.22), (0, 0.32), (-0.28, 0.22), (-0.22, -0.16)]
    face = plate([(x * 0.74, y * 0.74) for x, y in shield], 0.14, c.YELLOW, 0.02)
    return (plate(shield, 0.09, c.CHROME, 0.02) + face + brick(0.07, 0.4, 0.16, c.WHITE)).rx(-35).up(0.3)


def trigger() -> Shape:
    turns = [(0.15 * x, 0.08 + 0.018 * i, 0.15 * z)
             for i, (x, z) in enumerate([(1, 0), (0.5, 0.87), (-0.5, 0.87), (-1, 0), (-0.5, -0.87), (0.5, -0.87)] * 4)]
    cap = lathe([(0.22, 0), (0.22, 0.07)], 8, c.YELLOW)
    return (tube(turns, 0.03, 3, c.CHROME) + cap + cap.up(0.5)).up(-0.28).rz(50).up(0.32)


def boots() -> Shape:
    wing = slab([(0, 0), (0.3, 0.22), (0.26, 0.08), (0.16, -0.04)], 0.03, c.GLOW_CYAN).ry(90).at(0.13, 0.28, -0.08)
    return (block(0.26, 0.07, 0.54, c.RUBBER, 0.02).at(0, 0.035, 0.06) + block(0.24, 0.16, 0.5, c.YELLOW, 0.05).at(
        0, 0.15, 0.06) + block(0.23, 0.3, 0.26, c.WHITE, 0.04).at(0, 0.33, -0.06) + wing.pair())


def coil() -> Shape:
    fins = join(lathe([(0.06, y), (size, y + 0.03), (0.06, y + 0.06)], 8, c.COPPER)
                for y, size in ((0.1, 0.22), (0.2, 0.18), (0.3, 0.14)))
    return (lathe([(0.24, 0), (0.24, 0.06), (0.06, 0.09), (0.06, 0.42)], 8, [c.YELLOW, c.YELLOW, c.IRON]) + fins
            + ball(0.14, c.GLOW_CYAN, 8, 4).up(0.52))


def overload() -> Shape:
    cell = rod([(0.17, -0.28), (0.17, -0.16), (0.14, -0.16), (0.14, 0.16), (0.17, 0.16), (0.17, 0.28), (0.07, 0.28),
                (0.07, 0.35)], 8, [c.YELLOW, c.INK, c.GLOW_LIME, c.INK, c.YELLOW, c.WHITE, c.CHROME])
    return cell.up(0.2)


def drone() -> Shape:
    duct = lathe([(0.11, -0.04), (0.15, -0.04), (0.15, 0.04), (0.11, 0.04)], 8, c.WHITE)
    fan = (duct + lathe([(0.11, 0.045), (0, 0.05)], 8, c.GLOW_CYAN)).at(0.3, 0.03, -0.04)
    gun = rod([(0.045, 0), (0.045, 0.34)], 5, c.IRON).up(-0.08)
    visor = dome(0.11, 0.06, 6, c.INK).rx(-30).at(0, 0.08, 0.14)
    return (ball(0.19, c.YELLOW, 8, 5).smooth() + fan.pair() + gun + visor).up(0.19)


RECIPES = {make.__name__: still(make, 450) for make in (plating, trigger, boots, coil, overload, drone)}
