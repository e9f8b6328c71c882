"""The marchers. Their faces are tipped up towards the high camera. A model's left is +X."""
import palette as c
from modelling.shape import Node, Point, Recipe, Shape, join
from modelling.solids import ball, box, circle, decal, frill, lathe, puff, rock, tube
from parts import bead_eye, brow, eye, fin, flame, grin


def limbs(name: str, left: Shape, pivot: Point, held: Shape = Shape()) -> list[Node]:
    """A mirrored pair from a shape given about its joint; `held` goes to the right one only."""
    x, y, z = pivot
    return [Node(name + "_l", left.at(x, y, z), pivot),
            Node(name + "_r", (left + held).at(x, y, z).flipped(), (-x, y, z))]


def tail(shape: Shape, y: float, z: float) -> list[Node]:
    return [Node("tail", shape.at(0, y, z), (0, y, z))]


def grumble() -> list[Node]:
    head = ball(0.165, c.LEAF, 8, 5).stretch(1.12, 0.95, 1).fade(c.LIME, 1, 0.2, 1.5)
    face = (eye(0.052) + brow(0.052, c.LEAF_DARK).at(0, 0.052, 0.028)).on(head, 25, 10, 0.008)
    face += puff([(0, -0.05), (0.09, -0.03), (0.16, 0.08), (0, 0.05)], 0.05, c.LIME).rx(-35).at(0.138, 0, -0.01)
    head += face.pair() + grin(0.06).rz(180).on(head, 0, -33, 0.012) + ball(0.036, c.LEAF, 5, 3).on(head, 0, -8, 0.01)
    pot = lathe([(0.175, 0), (0.175, 0.02), (0.145, 0.025), (0.135, 0.11), (0.1, 0.135)], 8, c.STEEL)
    pot += tube([(0.1, 0.05, -0.06), (0.25, 0.09, -0.13)], 0.022, 4, c.WOOD_DARK)
    head += pot.rx(-16).rz(7).at(0, 0.075, -0.035)
    torso = lathe([(0.14, 0.1), (0.14, 0.16), (0.135, 0.195), (0.09, 0.32)], 7, [c.RED_DARK, c.WOOD_DARK, c.RED])
    torso += decal(circle(0.032, 4), c.YELLOW).at(0, 0.178, 0.13)
    leg = tube([(0, 0.02, 0), (0, -0.08, 0)], 0.036, 4, c.LEAF_DARK)
    leg += box(0.09, 0.06, 0.14, c.WOOD_DARK, 0, 0.75).at(0, -0.13, 0.025)
    arm = tube([(0, 0, 0), (0.06, -0.07, 0.02), (0.075, -0.13, 0.03)], [0.03, 0.045, 0.025], 4, c.LEAF).smooth(95)
    club = tube([(0.07, -0.11, -0.02), (0.09, -0.03, 0.18), (0.095, -0.015, 0.22)], [0.016, 0.055, 0.03], 5, c.WOOD)
    return [Node("body", torso + head.rx(-16).at(0, 0.42, 0.01),
                 children=limbs("leg", leg, (0.07, 0.13, 0)) + limbs("arm", arm, (0.115, 0.28, 0), club))]


def flitter() -> list[Node]:
    egg = ball(0.17, c.TEAL_DARK, 10, 6).stretch(0.92, 1.05, 1).fade(c.TEAL, 1, 0.2, 0.9)
    side = eye(0.062).on(egg, 25, 16, 0.008)
    side += puff([(-0.05, 0), (0.055, 0), (0.06, 0.1), (0.02, 0.2), (-0.04, 0.11)], 0.07, c.TEAL_DARK).fade(
        c.YELLOW, 1, 0.45).rz(-18).at(0.07, 0.12, -0.01)
    side += tube([(0.055, -0.14, 0.03), (0.06, -0.21, 0.06), (0.06, -0.21, 0.11)], [0.02, 0.028, 0], 3, c.ORANGE)
    body = egg.where(lambda f: bool(f.normal.z > 0.55 and f.centre.y < 0), c.CREAM) + side.pair()
    body += lathe([(0.042, 0), (0, 0.085)], 4, c.ORANGE).ry(45).rx(100).on(egg, 0, -6, -0.008)
    feather = puff([(0, 0), (0.045, 0.13), (0, 0.23), (-0.045, 0.13)], 0.028, c.WHITE).fade(c.TEAL_DARK, 1, 0.6)
    wing = join(feather.scale(size).rz(angle).at(0, 0, -0.006 * i)
                for i, (angle, size) in enumerate(((-55, 1.05), (-80, 1.05), (-105, 0.95), (-130, 0.8))))
    wing += puff([(0, -0.05), (0.09, -0.02), (0.13, 0.09), (0, 0.06)], 0.06, c.YELLOW).at(0, 0, 0.012)
    plume = join(feather.scale(0.8).rz(angle).rx(-70) for angle in (-25, 0, 25))
    wings = limbs("wing", wing.stretch(0.92, 1.25, 1).rx(-65).rz(25), (0.11, 0.28, -0.02))
    return [Node("body", body.rx(-14).up(0.255), children=wings + tail(plume, 0.19, -0.13))]


def cinder() -> list[Node]:
    head = ball(0.175, c.RED, 9, 6).stretch(1.05, 0.95, 1).fade(c.ORANGE, 1, 0.35, 1.1)
    side = (eye(0.056) + brow(0.055, c.INK).at(0, 0.056, 0.028)).on(head, 26, 10, 0.008)
    side += tube([(0.13, 0.07, 0), (0.21, 0.12, 0), (0.2, 0.22, 0)], [0.042, 0.032, 0], 4, c.BASALT)
    side += flame(0.06, 0.2, [c.GLOW_RED, c.GLOW_ORANGE], 4).rz(-20).rx(-35).at(0.07, 0.1, -0.07)
    head += side.pair() + grin(0.065).on(head, 0, -18, 0.012)
    head += flame(0.105, 0.3, [c.GLOW_ORANGE, c.GLOW_ORANGE, c.GLOW_YELLOW], 6).rx(-5).at(0, 0.1, -0.025)
    belly = lathe([(0.07, 0.07), (0.115, 0.14), (0.07, 0.24)], 6, c.RED_DARK).smooth()
    leg = tube([(0, 0.02, 0), (0.01, -0.07, 0), (0.015, -0.085, 0.09)], [0.03, 0.042, 0], 4, c.BASALT)
    arm = tube([(0, 0, 0), (0.08, -0.04, 0.03), (0.13, -0.03, 0.06)], [0.025, 0.04, 0], 4, [c.RED, c.GLOW_ORANGE])
    whip = tube([(0, 0, 0), (0, 0, -0.12), (0, 0.08, -0.19)], [0.03, 0.022, 0.015], 3, c.RED)
    whip += flame(0.045, 0.14, [c.GLOW_ORANGE, c.GLOW_YELLOW], 4).at(0, 0.07, -0.19)
    return [Node("body", belly + head.rx(-16).up(0.33), children=limbs("leg", leg, (0.06, 0.1, 0))
                 + limbs("arm", arm, (0.09, 0.19, 0.02)) + tail(whip, 0.13, -0.08))]


def drip() -> list[Node]:
    drop = lathe([(0.16, 0), (0.205, 0.07), (0.215, 0.18), (0.185, 0.29), (0.11, 0.38), (0, 0.41)], 12, c.WATER_DEEP)
    drop = drop.smooth().fade(c.WATER, 1, 0.05, 0.7)
    wave = tube([(-0.02, 0.3, -0.03), (-0.06, 0.43, -0.04), (-0.04, 0.53, -0.04), (0.04, 0.575, -0.04),
                 (0.12, 0.54, -0.03), (0.12, 0.46, -0.02)], [0.14, 0.09, 0.07, 0.058, 0.042, 0], 7, c.WATER)
    middle = (0, 0.15, 0)
    side = (eye(0.06) + brow(0.055, c.NAVY).at(0, 0.07, 0.025)).on(drop, 27, 30, 0.008, middle)
    side += decal(circle(0.026, 6), c.PINK).on(drop, 42, 6, 0.006, middle)
    body = drop + side.pair() + grin(0.055).on(drop, 0, 10, 0.008, middle)
    body += wave.smooth(85).fade(c.WHITE, 1, 0.4, 0.9)
    body += fin(0.17, c.CORAL, c.YELLOW).ry(90).rx(-55).at(0, 0.3, -0.14)
    body += ball(0.06, c.FOAM, 5, 3).at(0, 0.025, 0.18).around(6, 30)
    flipper = fin(0.15, c.CORAL, c.YELLOW).rz(-62).rx(-45)
    return [Node("body", body, children=limbs("arm", flipper, (0.158, 0.23, 0))
                 + tail(fin(0.18, c.CORAL, c.YELLOW).rx(-65), 0.07, -0.19))]


def golem_face(size: float) -> Shape:
    side = eye(0.046).at(0.06, 0, 0) + box(0.11, 0.035, 0.06, c.SLATE).rz(14).at(0.062, 0.04, 0.01)
    return (side.pair() + decal([(-0.05, -0.085), (0, -0.075), (0.05, -0.085), (0.035, -0.06), (-0.035, -0.06)], c.INK)
            .at(0, 0, 0.004)).scale(size)


def boulder() -> list[Node]:
    torso = rock(0.44, 0.44, 0.38, c.STONE_DARK, 4, 30).topped(c.LEAF, 0.62).at(0, 0.34, -0.04)
    head = box(0.26, 0.22, 0.2, c.STONE, 0.035, 0.92).up(-0.11) + golem_face(1).at(0, 0.005, 0.102)
    body = torso + head.rx(-24).at(0, 0.43, 0.11)
    body += lathe([(0.016, 0), (0.016, 0.07), (0.06, 0.065), (0.04, 0.11), (0, 0.12)], 5, [c.CREAM, c.RED]).rz(-15).at(
        0.07, 0.53, -0.08)
    body += join(rock(0.13, 0.17, 0.12, c.OCHRE, i, 7).at(x, y, z)
                 for i, (x, y, z) in enumerate(((-0.08, 0.54, -0.1), (0.03, 0.44, -0.2))))
    arm = rock(0.15, 0.15, 0.16, c.OCHRE, 2, 14).at(0.02, 0, 0) + rock(0.16, 0.23, 0.18, c.STONE, 5, 16).at(
        0.03, -0.17, 0.03)
    leg = box(0.15, 0.18, 0.19, c.SLATE, 0.02, 0.75).at(0, -0.16, 0.015)
    return [Node("body", body, children=limbs("leg", leg, (0.095, 0.16, 0)) + limbs("arm", arm, (0.185, 0.41, 0)))]


def pebble() -> list[Node]:
    chip = rock(0.26, 0.24, 0.23, c.STONE_DARK, 7, 26).fade(c.STONE).topped(c.LEAF, 0.85).up(0.165)
    body = chip + eye(0.04).on(chip, 26, 22, 0.012).pair() + grin(0.03, False).on(chip, 0, -4, 0.012)
    body += rock(0.08, 0.1, 0.08, c.OCHRE, 1, 7).at(0.04, 0.27, -0.04)
    leg = box(0.07, 0.08, 0.1, c.SLATE, 0, 0.65).at(0, -0.07, 0.015)
    arm = rock(0.075, 0.1, 0.08, c.OCHRE, 3, 8).at(0.02, -0.03, 0)
    return [Node("body", body, children=limbs("leg", leg, (0.055, 0.07, 0)) + limbs("arm", arm, (0.125, 0.17, 0)))]


def wisp() -> list[Node]:
    cloth = frill([(0.2, 0.13, 0.045, -0.08), (0.175, 0.24, 0.02, 0), (0.18, 0.37, 0, 0), (0.165, 0.47, 0, 0),
                   (0.105, 0.555, 0, 0), (0, 0.585, 0, 0)], 14, c.VIOLET).smooth().fade(c.LILAC, 1, 0.1, 0.75)
    middle = (0, 0.39, 0)
    side = (bead_eye(0.048) + decal(circle(0.056, 8), c.GLOW_MINT).stretch(1, 1.3, 1).at(0, 0, -0.003)).on(
        cloth, 26, 26, 0.012, middle)
    body = cloth + side.pair() + decal(circle(0.032, 7), c.INK).stretch(1, 1.2, 1).on(cloth, 0, -2, 0.006, middle)
    body += flame(0.05, 0.16, c.GLOW_MINT).rx(-15).at(0, 0.56, -0.02)
    arm = tube([(-0.02, 0, -0.02), (0.06, 0.02, 0.04), (0.1, 0, 0.1), (0.105, -0.05, 0.13)], [0.055, 0.05, 0.035, 0], 5,
               c.VIOLET).smooth(85).fade(c.LILAC, 2)
    trail = tube([(0, 0, 0.03), (0, -0.04, -0.1), (0, 0, -0.19), (0, 0.09, -0.23)], [0.11, 0.08, 0.045, 0], 6,
                 [c.VIOLET, c.VIOLET, c.GLOW_MINT]).smooth()
    return [Node("body", body, children=limbs("arm", arm, (0.15, 0.32, 0.02)) + tail(trail, 0.2, -0.12))]


RECIPES = {"enemy_" + name: Recipe(make, 500, name not in ("flying", "ghost")) for name, make in (
    ("normal", grumble), ("flying", flitter), ("fire", cinder), ("water", drip), ("rock", boulder),
    ("pebble", pebble), ("ghost", wisp))}
