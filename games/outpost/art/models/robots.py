"""Biscuit, the hostile machines, and what they shoot and leave behind."""
import palette as c
from modelling.plates import block, gear, patch, plate, profile, rod
from modelling.shape import Node, Shape, join
from modelling.solids import ball, lathe, puff, slab, tube
from parts import band, beam, disc, drum, model, pipe, solid


def biscuit() -> list[Node]:
    body = block(0.34, 0.25, 0.32, c.WHITE, 0.045).up(0.24) + drum(0.035, 0.35, 0.44, c.SLATE)
    heart = puff([(0, -0.045), (0.05, 0.01), (0.04, 0.038), (0.018, 0.04), (0, 0.02), (-0.018, 0.04), (-0.04, 0.038),
                  (-0.05, 0.01)], 0.03, c.ORANGE, (0, 0)).at(0, 0.25, 0.162)
    track = profile([(-0.14, 0), (0.15, 0), (0.21, 0.07), (0.17, 0.15), (-0.02, 0.2), (-0.19, 0.12), (-0.19, 0.05)],
                    0.09,
                    c.DARK) + join(disc(0.045, c.ORANGE).ry(90).at(0.047, 0.08, z) for z in (-0.1, 0.01, 0.12))
    arm = (pipe([(0.16, 0.3, 0.02), (0.23, 0.26, 0.08), (0.2, 0.28, 0.19)], 0.018, c.STEEL, 5)
           + ball(0.035, c.ORANGE, 6, 4).at(0.2, 0.28, 0.2))
    pack = block(0.24, 0.2, 0.1, c.ORANGE, 0.025).at(0, 0.28, -0.19)
    ear = rod([(0.07, 0), (0.07, 0.025), (0.045, 0.045)], 8, c.ORANGE).ry(90).at(0.185, 0.53, 0)
    head = (block(0.39, 0.24, 0.27, c.WHITE, 0.045).up(0.53) + block(0.32, 0.17, 0.05, c.BLACK, 0.02).at(0, 0.53, 0.12)
            + ear.pair() + pipe([(0.1, 0.64, -0.04), (0.11, 0.7, -0.04), (0.15, 0.74, -0.04)], 0.007, c.SLATE, 4)
            + ball(0.025, c.ORANGE, 6, 4).at(0.155, 0.745, -0.04))
    eyes = disc(0.04, c.CYAN, 10).stretch(1, 1.3, 1).at(0.072, 0.535, 0.148).pair()
    return [Node("base", body + heart + (track.at(0.2, 0, 0) + arm).pair() + pack),
            Node("head", head, (0, 0.42, 0), [Node("eye", eyes, (0, 0.535, 0.148))])]


def glaring_eye(radius: float) -> Shape:
    brow = plate([(0, 0.5), (1.5, 1.15), (1.4, 1.55), (0, 1.15)], 0.9, c.SOOT, 0.12).pair().at(0, 0, 0.35)
    lens = rod([(1.25, -0.6), (1.25, 0.2), (1, 0.3), (0.7, 0.5), (0.28, 0.6), (0, 0.62)], 10,
               [c.SOOT, c.SOOT, c.MAGENTA, c.MAGENTA, c.BLACK])
    return (lens + brow).scale(radius)


def drone() -> list[Node]:
    body = lathe([(0, -0.6), (0.35, -0.42), (0.6, -0.08), (0.6, 0), (0.55, 0.2), (0.25, 0.42), (0.1, 0.6)], 8,
                 [c.BLACK, c.BLACK, c.MAGENTA, c.BLACK, c.SOOT])
    wing = (puff([(0.45, 0.15), (0.95, 0.25), (1.1, -0.15), (0.85, -0.7), (0.8, -0.15), (0.45, -0.15)], 0.3, c.BLACK,
                 (0.85, 0)) + block(0.07, 0.24, 0.3, c.MAGENTA, 0.02).at(0.9, 0, 0))
    sting = tube([(0, 0, -0.4), (0, 0.05, -0.85), (0, 0.3, -1.15)], [0.22, 0.13, 0], 4, [c.BLACK, c.MAGENTA])
    gun = rod([(0.1, 0), (0.1, 0.5), (0.06, 0.52), (0.06, 0.75)], 6, [c.SOOT, c.SOOT, c.MAGENTA]).up(-0.42)
    blade = (slab([(-0.05, 0), (0.05, 0), (0.15, 0.8), (-0.08, 0.8)], 0.03, c.SOOT)
             + slab([(-0.08, 0.8), (0.15, 0.8), (-0.05, 1.05)], 0.03, c.MAGENTA))
    rotor = blade.ry(14).rx(90).around(3) + lathe([(0.16, -0.05), (0.14, 0.05), (0, 0.2)], 6, c.BLACK)
    return [Node("base", body + wing.ry(-12).pair() + sting + gun + glaring_eye(0.24).at(0, 0, 0.54)),
            Node("rotor", rotor.up(0.62), (0, 0.62, 0)), Node("muzzle", pivot=(0, -0.42, 0.76))]


def hunter() -> list[Node]:
    body = rod([(0.16, -1.1), (0.3, -0.9), (0.46, -0.1), (0.46, 0), (0.36, 0.6)], 6,
               [c.MAGENTA, c.BLACK, c.MAGENTA, c.BLACK])
    wing = (puff([(0.3, -0.7), (1.3, -0.55), (1.9, 0.9), (1.2, 0), (0.3, 0.3)], 0.2, c.BLACK, (1, -0.25))
            + puff([(1.5, -0.1), (1.62, -0.15), (2.05, 1.3)], 0.24, c.MAGENTA, (1.7, 0.3))).rx(90)
    fin = profile([(-0.2, 0.2), (-1.2, 1), (-0.9, 0.1)], 0.08, c.SOOT)
    return [Node("base", body + (wing.rz(16) + wing.scale(0.6).rz(-32)).pair() + fin
                 + glaring_eye(0.26).at(0, 0, 0.62))]


def sentinel() -> list[Node]:
    leg = profile([(0.4, 1.3), (1.1, 1.35), (1.65, 0.2), (1.6, -1), (1.3, 0.1), (0.9, 0.8), (0.4, 0.7)], 0.34,
                  c.BLACK, 0.08)
    base = (lathe([(0.9, -2), (0.9, 0.2), (0.55, 0.5), (0.5, 1.4), (0.7, 1.55), (0.7, 1.7)], 6,
                  [c.SOOT, c.SOOT, c.BLACK])
            + (leg + block(0.38, 0.1, 0.3, c.MAGENTA, 0.02).at(0, 1.1, 1)).around(3, 60)
            + band(0.72, 1.58, 1.66, c.MAGENTA, 6))
    cheek = profile([(-0.6, 1.75), (0.45, 1.75), (0.6, 2.35), (0.1, 2.75), (-0.85, 3.05)], 0.24, c.SOOT, 0.07)
    yoke = (drum(0.62, 1.7, 1.85, c.BLACK)
            + (cheek + disc(0.14, c.MAGENTA, 6).ry(90).at(0.125, 2.3, 0)).at(0.62, 0, 0).pair())
    gun = rod([(0.18, 0.3), (0.18, 0.8), (0.1, 0.85), (0.1, 1.3), (0.16, 1.32), (0.16, 1.42), (0.14, 1.55)], 6,
              [c.SOOT, c.SOOT, c.BLACK, c.SOOT, c.MAGENTA, c.BLACK]).up(-0.25)
    head = (block(0.96, 0.9, 1.1, c.BLACK, 0.17) + gun + glaring_eye(0.22).at(0, 0.16, 0.56)).up(2.3)
    barrel = Node("barrel", head, (0, 2.3, 0), [Node("muzzle", pivot=(0, 2.05, 1.56))])
    return solid(lathe([(1.2, -2), (1.2, 0.5), (0.7, 1.6), (0.7, 2.8)], 6, c.GREY), base,
                 Node("turret", yoke, (0, 1.7, 0), [barrel]))


def bolt() -> Shape:
    """Nearly white, for the game to tint."""
    return rod([(0, -0.9), (0.09, 0.1), (0.13, 0.35), (0, 0.55)], 6, c.LAMP)


def scrap() -> Shape:
    cog = slab(gear(0.24, 7), 0.07, c.STEEL) + disc(0.07, c.DARK, 6).at(0, 0, 0.04).around(2)
    shard = plate([(-0.25, 0), (0.3, 0), (0.1, 0.42), (-0.12, 0.3)], 0.06, c.BLACK, 0.015)
    return (cog.rx(-35).at(0.08, 0.2, 0.1) + (shard + patch(0.2, 0.05, c.MAGENTA).at(0, 0.2, 0.033).around(2)).rx(-20)
            .ry(40).at(-0.15, 0, -0.1) + beam((-0.3, 0.04, 0.25), (0.3, 0.08, -0.2), 0.04, c.SOOT, 6))


RECIPES = {"biscuit": model(biscuit, 1000), "drone": model(drone, 700), "sentinel": model(sentinel, 900),
           "hunter": model(hunter, 500), "bolt": model(bolt, 40), "scrap": model(scrap, 200)}
