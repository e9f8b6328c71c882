"""What the player picks up or buys. Each is a single mesh, from which art/icons draws its icon."""
import palette as c
from modelling.plates import block, patch, plate, profile, rectangle, rod
from modelling.shape import Shape, join
from modelling.solids import ball, lathe, puff, rock
from parts import beam, chevron, disc, drum, hoop, model, pipe, slats


def power_cell() -> Shape:
    cap = lathe([(0.11, 0), (0.15, 0.03), (0.15, 0.08), (0.16, 0.08), (0.16, 0.13), (0.12, 0.14)], 8,
                [c.DARK, c.WHITE, c.ORANGE])
    grip = pipe([(-0.08, 0.48, 0), (-0.07, 0.57, 0), (0.07, 0.57, 0), (0.08, 0.48, 0)], 0.018, c.STEEL)
    return (cap + cap.stretch(1, -1, 1).up(0.5) + drum(0.115, 0.13, 0.37, c.CYAN) + grip
            + beam((0, 0.12, 0.13), (0, 0.38, 0.13), 0.02, c.SLATE).around(4, 45))


def keycard() -> Shape:
    face = (patch(0.34, 0.05, c.WHITE).up(0.055) + patch(0.07, 0.06, c.AMBER).at(-0.1, -0.035, 0)
            + slats(0.15, 0.08, 3).at(0.055, -0.035, 0))
    return (plate(rectangle(0.36, 0.23, 0.025), 0.02, c.ORANGE, 0.005) + face.at(0, 0, 0.012).around(2)).up(0.12)


def memory_core() -> Shape:
    corner = block(0.1, 0.1, 0.1, c.WHITE, 0.018).at(0.12, 0.12, 0.12)
    edges = beam((-0.12, 0.125, 0.125), (0.12, 0.125, 0.125), 0.022, c.ORANGE)
    half = (corner + edges).around(4)
    posts = beam((0.125, -0.12, 0.125), (0.125, 0.12, 0.125), 0.022, c.SLATE).around(4)
    return (half + half.stretch(1, -1, 1) + posts + ball(0.13, c.AMBER)).up(0.17)


def ferrite() -> Shape:
    return join(rock(size, size * 0.85, size, c.RUST, i + 3, 12).topped(c.ORANGE, 0.75).mottled(0.3).at(x, y, z)
                .where(lambda f: bool(f.normal.x < -0.8), c.STEEL) for i, (size, x, y, z) in enumerate(
                    ((0.36, 0, 0.15, -0.04), (0.24, 0.21, 0.08, 0.1), (0.2, -0.19, 0.07, 0.13),
                     (0.13, 0.02, 0.04, 0.24))))


def cobalt() -> Shape:
    return join(block(size, size, size, c.BLUE, size * 0.06).where(lambda f: all(abs(n) < 0.9 for n in f.normal),
                                                                   c.SKY_GLASS)
                .rz(lean).ry(lean * 2).at(x, y, z) for size, lean, x, y, z in (
                    (0.28, 12, 0, 0.16, -0.03), (0.18, -18, 0.21, 0.09, 0.1), (0.14, 25, -0.19, 0.08, 0.12),
                    (0.15, 35, 0.05, 0.35, 0)))


def lumen() -> Shape:
    ray = lathe([(0, 0), (0.075, 0.09), (0, 0.27)], 4, c.LUMEN).ry(45)
    star = join(ray.rz(72 * i) for i in range(5)) + ray.scale(0.65).rx(90).around(2)
    return star.mottled(0.6).up(0.23)


def lamp() -> Shape:
    body = rod([(0.06, -0.2), (0.09, -0.17), (0.09, -0.05), (0.09, 0), (0.09, 0.04), (0.16, 0.13), (0.16, 0.2),
                (0.13, 0.2)], 12, [c.DARK, c.WHITE, c.ORANGE, c.WHITE, c.SLATE, c.ORANGE, c.DARK])
    grip = pipe([(0, 0.08, -0.15), (0, 0.18, -0.13), (0, 0.19, 0.03), (0, 0.12, 0.09)], 0.02, c.STEEL)
    return (body + grip + disc(0.13, c.LAMP, 12).at(0, 0, 0.203)).up(0.16)


def scanner() -> Shape:
    rings = join(hoop([(r, 0), (r, 0.002), (r - 0.012, 0.002)], 14, c.CYAN).rx(90) for r in (0.055, 0.105))
    face = disc(0.125, c.GLASS, 14) + (rings + disc(0.018, c.AMBER).at(0.055, 0.05, 0.004)).at(0, 0, 0.002)
    return (block(0.32, 0.38, 0.08, c.WHITE, 0.025) + face.at(0, 0.03, 0.042)
            + block(0.34, 0.08, 0.1, c.ORANGE, 0.02).up(-0.16) + beam((0.1, 0.18, 0), (0.13, 0.3, 0), 0.014, c.STEEL)
            + ball(0.03, c.ORANGE).at(0.13, 0.3, 0)).up(0.2)


def hull() -> Shape:
    outline = [(0, 0), (0.16, 0.12), (0.2, 0.4), (0, 0.47), (-0.2, 0.4), (-0.16, 0.12)]
    return (plate(outline, 0.07, c.STEEL, 0.02) + plate(outline, 0.1, c.WHITE, 0.015).stretch(0.8, 0.8, 1).up(0.05)
            + join(chevron(0.17, c.ORANGE).at(0, y, 0.053) for y in (0.2, 0.3)))


def boots() -> Shape:
    side = [(-0.1, 0.04), (0.22, 0.04), (0.2, 0.12), (0.07, 0.18), (0.06, 0.34), (-0.1, 0.34)]
    sole = block(0.17, 0.05, 0.36, c.SLATE, 0.012).at(0, 0.025, 0.06)
    cuff = block(0.18, 0.07, 0.2, c.ORANGE, 0.018).at(0, 0.33, -0.02)
    toe = block(0.16, 0.09, 0.11, c.ORANGE, 0.02).at(0, 0.09, 0.18)
    wing = puff([(0.05, 0), (0.1, 0.09), (0.24, 0.15), (0.18, 0.03)], 0.04, c.CYAN).ry(90).at(0.09, 0.14, 0.05)
    return profile(side, 0.15, c.WHITE, 0.025) + sole + cuff + toe + wing.pair()


RECIPES = {make.__name__: model(make, 700) for make in (
    power_cell, keycard, memory_core, ferrite, cobalt, lumen, lamp, scanner, hull, boots)}
