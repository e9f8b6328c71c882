"""The player's hover craft. Its origin is its centre, and the skids are 0.85 m below."""
import palette as c
from modelling.plates import block, patch, profile, rod
from modelling.shape import Node, Shape, join
from modelling.solids import ball, lathe, slab
from parts import beam, chevron, disc, drum, flat, hoop, hull, model, pipe, slats

FANS = ((1.5, 0.0, 1.05), (-1.5, 0.0, 1.05), (1.5, 0.14, -1.1), (-1.5, 0.14, -1.1))


def fuselage() -> Shape:
    body = hull([(-2.0, 0.36, -0.06, 0.26), (-1.4, 0.52, -0.26, 0.38), (-0.6, 0.66, -0.42, 0.42),
                 (0.1, 0.72, -0.46, 0.26), (1.1, 0.64, -0.42, 0.2), (1.65, 0.5, -0.32, 0.13),
                 (1.75, 0.47, -0.3, 0.11), (2.12, 0.33, -0.22, 0.02), (2.25, 0.22, -0.17, -0.03)],
                [c.WHITE] * 5 + [c.DARK, c.ORANGE], 0.6)
    body = body.where(lambda f: bool(f.normal.y < -0.4), c.SLATE).smooth(28)
    spine = hull([(-1.95, 0.13, 0.1, 0.3), (-1.35, 0.2, 0.1, 0.47), (-0.55, 0.3, 0.1, 0.66), (-0.15, 0.3, 0.1, 0.73)],
                 c.ORANGE, 0.6)
    marks = join(flat(chevron(0.2, c.WHITE).rz(180)).rx(-13.4).at(0, y, z) for y, z in ((0.618, -0.75), (0.565, -0.97)))
    intake = hull([(-1.0, 0.1, 0.14, 0.38), (-0.7, 0.17, 0.1, 0.5), (-0.25, 0.17, 0.1, 0.5), (-0.2, 0.14, 0.13, 0.47)],
                  [c.SLATE, c.SLATE, c.DARK]) + flat(slats(0.17, 0.38, 4, c.PALE), 0.505).at(0, 0, -0.48)
    flank = hull([(-0.5, 0.05, -0.2, -0.02), (-0.3, 0.12, -0.26, 0.04), (0.35, 0.12, -0.26, 0.04),
                  (0.55, 0.05, -0.2, -0.02)], c.ORANGE).at(0.7, 0, 0)
    return body + spine + marks + (intake.at(0.47, 0, 0) + flank).pair()


def canopy() -> Shape:
    sections = [(-0.42, 0.3), (-0.2, 0.82), (0.05, 0.97), (0.13, 1), (0.5, 0.98), (0.9, 0.82), (1.25, 0.52),
                (1.45, 0.1)]
    bubble = rod([(radius, z) for z, radius in sections], 14, [c.WHITE, c.WHITE, c.DARK, c.GLASS])
    glass = Shape([f for f in bubble.faces if f.material == c.GLASS.material]).fade(c.SKY_GLASS, 1, 0.55, 1.1)
    hood = Shape([f for f in bubble.faces if f.material != c.GLASS.material])
    sill = hoop([(1.1, -0.2), (1.08, 0.05), (0.85, 0.09)], 14, c.DARK).stretch(0.55, 1, 0.92).at(0, 0, 0.58)
    return ((glass + hood).stretch(0.53, 0.6, 1) + sill).rx(3).up(0.23)


def tail() -> Shape:
    fin = (profile([(-1.15, 0), (-1.72, 0.44), (-2.24, 0.44), (-2.02, 0)], 0.1, c.WHITE, 0.025)
           + profile([(-1.69, 0.42), (-2.02, 0.76), (-2.34, 0.76), (-2.24, 0.42)], 0.105, c.ORANGE, 0.025))
    fin += block(0.07, 0.06, 0.16, c.ALARM, 0.015).at(0, 0.76, -2.27)
    jet = rod([(0.13, -2.2), (0.16, -2.28), (0.2, -2.26), (0.23, -2.0), (0.23, -1.9), (0.17, -1.3)], 10,
              [c.DARK, c.STEEL, c.SLATE, c.ORANGE, c.SLATE])
    jet = Shape(jet.faces[1:]) + disc(0.135, c.CYAN, 10).ry(180).at(0, 0, -2.205)
    return (fin.rz(-32).at(0.3, 0.24, 0) + jet.at(0.27, 0, 0)).pair()


def duct(x: float, y: float, z: float) -> Shape:
    ring = hoop([(0.62, -0.2), (0.7, -0.1), (0.72, 0.06), (0.69, 0.16), (0.62, 0.17), (0.58, 0.08)], 16,
                [c.SLATE, c.WHITE, c.WHITE, c.WHITE, c.DARK, c.DARK])
    ring = ring.where(lambda f: bool(f.centre.x > 0.4 and f.centre.y > -0.1 and f.centre.xz.length > 0.63), c.ORANGE)
    motor = lathe([(0.08, -0.26), (0.15, -0.18), (0.15, 0)], 8, [c.CYAN, c.SLATE])
    stays = beam((0, -0.12, 0), (0, -0.12, 0.62), 0.03, c.SLATE).around(3, 30)
    marker = block(0.06, 0.07, 0.2, c.CYAN, 0.015).at(0.705, 0.02, 0)
    arm = hull([(0, 0.3, -0.16, 0.1), (0.42, 0.17, -0.1, 0.08), (0.52, 0.2, -0.12, 0.1)], [c.SLATE, c.DARK])
    return (ring.smooth(40) + motor + stays + marker + arm.ry(90).at(-1.12, 0, 0)).at(x, y, z)


def rotor() -> Shape:
    blade = slab([(-0.04, 0.08), (0.05, 0.08), (0.12, 0.46), (-0.07, 0.46)], 0.015, c.STEEL)
    blade += slab([(-0.07, 0.46), (0.12, 0.46), (0.08, 0.56), (-0.06, 0.56)], 0.015, c.YELLOW)
    spinner = lathe([(0.14, 0), (0.13, 0.09), (0.07, 0.17), (0, 0.19)], 8, c.ORANGE).smooth()
    return blade.ry(20).rx(90).up(0.05).around(4) + spinner


def skids() -> Shape:
    runner = pipe([(0.85, -0.72, -1.4), (0.85, -0.795, -1.2), (0.85, -0.795, 1.0), (0.85, -0.74, 1.25),
                   (0.85, -0.6, 1.42)], 0.06, [c.ORANGE, c.DARK, c.ORANGE])
    return (runner + join(pipe([(0.4, -0.3, z), (0.75, -0.5, z), (0.85, -0.79, z)], 0.045, c.STEEL)
                          for z in (-0.7, 0.65))).pair()


def craft() -> list[Node]:
    body = fuselage() + canopy() + tail() + skids() + (duct(*FANS[0]) + duct(*FANS[2])).pair()
    gun = rod([(0.085, 0), (0.085, 0.3), (0.05, 0.33), (0.05, 0.6), (0.08, 0.62), (0.08, 0.75)], 8,
              [c.SLATE, c.SLATE, c.STEEL, c.ORANGE]) + disc(0.05, c.DARK).at(0, 0, 0.753)
    pivot = (0, -0.56, 1.45)
    barrel = Node("barrel", gun.at(*pivot), pivot, [Node("muzzle", pivot=(0, -0.56, 2.2))])
    turret = Node("turret", (ball(0.19, c.DARK) + drum(0.22, 0.08, 0.25, c.STEEL)).at(*pivot), pivot, [barrel])
    lamp = Node("lamp", patch(0.32, 0.08, c.LAMP).at(0, -0.1, 2.255), (0, -0.1, 2.255))
    return [Node("base", body), turret, lamp] + [Node(f"fan_{i + 1}", rotor().at(*at), at) for i, at in enumerate(FANS)]


RECIPES = {"craft": model(craft, 3500)}
