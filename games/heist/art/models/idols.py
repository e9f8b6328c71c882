"""The landmarks that are animals."""
import math

import palette as c
from masonry import coat, standing, tiers, tone, turned
from modelling.paint import Paint
from modelling.plates import profile
from modelling.shape import Shape, join
from modelling.solids import ball, box, lathe, puff, tube
from murals import lotus, sign, winged_sun
from statuary import SPRING, draped, ear, fan, feather, flesh, kings_head, lump, plinth, sun_disc

ONYX = c.glazed("2e3046")
VERDIGRIS = c.glazed("3f9484")
JADE = c.glazed("4f8f4a")
COBALT = c.glazed("2a52c0")


def eyes(x: float, y: float, z: float, size: float, paint: Paint = c.AMBER) -> Shape:
    return lump(size, size * 0.7, size * 1.5, paint, 5, 3).at(x, y, z).pair()


def couchant(paint: Paint) -> Shape:
    """A beast lying 1.55 long, without head or tail. Its neck ends at y = 0.85, z = 0.33."""
    trunk = flesh([(0, 0.2, -0.72, 0.08, 0.08), (0, 0.23, -0.6, 0.19, 0.21), (0, 0.24, -0.3, 0.17, 0.19),
                   (0, 0.28, 0, 0.2, 0.27), (0, 0.4, 0.2, 0.2, 0.25), (0, 0.66, 0.29, 0.135, 0.15),
                   (0, 0.87, 0.33, 0.105, 0.115)], paint)
    foreleg = flesh([(0.14, 0.5, 0.2, 0.05, 0.08), (0.19, 0.3, 0.17, 0.075, 0.13), (0.2, 0.09, 0.2, 0.07, 0.1),
                     (0.18, 0.06, 0.45, 0.055, 0.065), (0.18, 0.05, 0.66, 0.055, 0.055),
                     (0.18, 0.06, 0.75, 0.075, 0.07), (0.18, 0.03, 0.82, 0.05, 0.03)], paint, 6)
    thigh = [(-0.66, 0), (-0.68, 0.2), (-0.56, 0.36), (-0.34, 0.38), (-0.18, 0.24), (-0.3, 0.08), (-0.3, 0)]
    hind = profile(thigh, 0.2, paint, 0.05).at(0.16, 0, 0) + flesh(
        [(0.27, 0.05, -0.6, 0.04, 0.05), (0.29, 0.05, -0.18, 0.06, 0.06), (0.29, 0.03, -0.08, 0.04, 0.03)], paint, 6)
    return trunk + (foreleg + hind).pair()


def jackal() -> Shape:
    head = flesh([(0, 0.92, 0.19, 0.04, 0.04), (0, 0.93, 0.27, 0.12, 0.125), (0, 0.93, 0.42, 0.125, 0.12),
                  (0, 0.89, 0.53, 0.065, 0.075), (0, 0.86, 0.76, 0.035, 0.04), (0, 0.865, 0.8, 0.015, 0.015)], ONYX)
    ears = ear(0.15, 0.42, ONYX, c.GOLD).rz(-7).ry(15).at(0.075, 0.99, 0.34).pair()
    collar = flesh([(0, 0.6, 0.275, 0.17, 0.195), (0, 0.66, 0.29, 0.155, 0.17), (0, 0.7, 0.3, 0.145, 0.16),
                    (0, 0.75, 0.31, 0.135, 0.15)], [c.GOLD, c.CARNELIAN, c.GOLD])
    tail = flesh([(0, 0.2, -0.68, 0.04, 0.04), (0, 0.05, -0.78, 0.04, 0.04), (0, -0.45, -0.77, 0.08, 0.055),
                  (0, -0.75, -0.79, 0.015, 0.015)], ONYX, 6)
    shrine = tiers([(0.42, 0.14), (0.38, 1), (0.41, 1.02), (0.38, 1.06), (0.4, 1.16), (0.47, 1.25), (0.47, 1.3)],
                   [c.GOLD, c.GOLD, c.GOLD, c.LAPIS, c.LAPIS, c.GOLD], 0.3)
    signs = join(sign(name, 0.42, c.NIGHT).at(x, 0.42, 0) for name, x in (("ankh", -0.42), ("eye", 0), ("ankh", 0.42)))
    sides = draped(signs + winged_sun(1.15).up(0.85), shrine.ry(90), 0.004).ry(90).around(2)
    ends = draped(lotus(0.7, c.LAPIS, c.NIGHT).up(0.22), shrine, 0.004).around(2)
    return (box(1.1, 0.15, 1.66, c.BASALT, 0.03) + shrine + sides + ends
            + (couchant(ONYX) + head + ears + collar + tail + eyes(0.085, 0.965, 0.47, 0.05)).stretch(1.15, 1.15, 1)
            .at(0, 1.3, -0.02))


def sphinx() -> Shape:
    hide = c.LIMESTONE
    wing = fan(1.05, 52, 88, 6, (c.LAPIS, c.TURQUOISE, c.GOLD)).ry(90).rz(6).at(0.39, 0.4, 0.24)
    tail = tube([(0, 0.3, -0.66), (0, 0.45, -0.77), (0, 0.66, -0.68), (0, 0.86, -0.66), (0, 0.95, -0.72),
                 (0, 0.96, -0.82)], [0.05, 0.04, 0.035, 0.03, 0.07, 0.01], 5, [hide] * 3 + [c.GOLD]).smooth()
    return plinth(1.25, 0.7, 1.7, c.GRANITE, c.NIGHT) + (
        couchant(hide).stretch(1.55, 1.15, 1) + tail + wing.pair()
        + kings_head(hide, c.GOLD, c.LAPIS).scale(0.95).at(0, 0.84, 0.29)
    ).at(0, 0.7, -0.03)


def cat() -> Shape:
    fur = VERDIGRIS
    trunk = flesh([(0, 0, -0.16, 0.3, 0.33), (0, 0.28, -0.15, 0.34, 0.38), (0, 0.65, -0.02, 0.27, 0.3),
                   (0, 1, 0.12, 0.25, 0.27), (0, 1.24, 0.15, 0.17, 0.18), (0, 1.42, 0.17, 0.15, 0.16)], fur, 10)
    legs = (flesh([(0.15, 1, 0.22, 0.09, 0.12), (0.13, 0.55, 0.3, 0.075, 0.085), (0.1, 0.05, 0.33, 0.06, 0.06)], fur, 6)
            + lump(0.17, 0.14, 0.24, fur, 6, 4).at(0.1, 0.05, 0.39) + lump(0.26, 0.56, 0.58, fur).at(0.25, 0.26, -0.06)
            + lump(0.15, 0.12, 0.3, fur, 6, 4).at(0.3, 0.05, 0.22))
    head = (lump(0.47, 0.4, 0.44, fur, 10, 6).at(0, 1.52, 0.21) + lump(0.2, 0.15, 0.2, fur, 6, 4).at(0, 1.45, 0.38)
            + lump(0.06, 0.04, 0.04, c.GOLD, 4, 2).at(0, 1.485, 0.475)
            + (ear(0.19, 0.3, fur, c.GOLD).rz(-16).at(0.12, 1.62, 0.23)
               + lump(0.115, 0.065, 0.06, c.AMBER, 6, 3).rz(14).ry(28).at(0.1, 1.56, 0.39)).pair())
    collar = turned([(0.27, -0.1), (0.235, -0.03), (0.205, 0.03), (0.18, 0.09)], 10, [c.GOLD, c.LAPIS, c.GOLD])
    tail = tube([(0, 0.1, -0.45), (0, 0.2, -0.66), (0, 0.5, -0.7), (0, 0.8, -0.56), (0, 1.05, -0.56), (0, 1.16, -0.7)],
                [0.07, 0.06, 0.055, 0.05, 0.05, 0.03], 6, fur).smooth()
    amulet = puff([(0, -0.1), (0.07, 0), (0, 0.07), (-0.07, 0)], 0.08, c.CARNELIAN).at(0, 1.04, 0.41)
    return plinth(1.05, 0.75, 1.3, c.LIMESTONE, c.TERRACOTTA) + (
        trunk + legs.pair() + head + collar.rx(8).at(0, 1.21, 0.145) + tail + amulet).scale(1.08).at(0, 0.75, 0.03)


def cobra() -> Shape:
    coil = tube([((0.6 - 0.017 * i) * math.sin(a), 0.08 + 0.017 * i, (0.6 - 0.017 * i) * math.cos(a))
                 for i in range(23) for a in [math.pi + (i - 22) * 0.56]] + [(-0.05, 0.55, 0), (0, 0.7, 0.12)],
                [min(0.15, 0.03 + 0.02 * i) for i in range(25)], 6, [c.GOLD, c.GOLD, COBALT] * 8).smooth()
    spine = [(0.5, 0.05, 0.16), (0.8, 0.18, 0.16), (1.1, 0.18, 0.2), (1.35, 0.08, 0.36), (1.6, -0.04, 0.52),
             (1.85, -0.1, 0.56), (2.05, -0.07, 0.42), (2.2, 0.03, 0.18)]
    hood = flesh([(0, y, z, w, 0.15 - w * 0.12) for y, z, w in spine], c.GOLD, 10)
    lining = join(coat([(0.13, y + 0.02), (w * 0.82, y + 0.02), (wider * 0.82, top - 0.02), (0.13, top - 0.02)], paint)
                  for (y, _, w), (top, _, wider), paint in zip(spine[3:], spine[4:], (c.FAIENCE, c.CARNELIAN, COBALT)))
    belly = flesh([(0, y, z + 0.06, 0.11, 0.1) for y, z, _ in spine], [c.ALABASTER, c.GOLD] * 4, 6)
    head = flesh([(0, 2.16, -0.05, 0.1, 0.08), (0, 2.24, 0.14, 0.2, 0.13), (0, 2.23, 0.34, 0.16, 0.1),
                  (0, 2.19, 0.5, 0.07, 0.045)], c.GOLD)
    tongue = tube([(0, 2.17, 0.46), (0, 2.12, 0.6), (0.04, 2.05, 0.68)], [0.018, 0.015, 0.003], 4, c.CARNELIAN).pair()
    base = turned([(0.84, 0), (0.84, 0.1), (0.76, 0.16), (0.76, 0.42), (0.82, 0.5), (0.82, 0.56)], 12,
                  [c.BASALT, c.BASALT, c.TERRACOTTA, c.GOLD, c.BASALT])
    back = draped(sign("eye", 0.5, c.NIGHT).up(1.78), hood.ry(180), 0.025).ry(180)
    return base + (coil + hood + draped(lining, hood, 0.02).pair() + back + belly + head + tongue
                   + eyes(0.135, 2.28, 0.32, 0.075, SPRING)).up(0.56)


def falcon() -> Shape:
    stone = c.glazed("9a6238")
    body = flesh([(0, 0.03, -0.48, 0.24, 0.03), (0, 0.36, -0.12, 0.22, 0.2), (0, 0.72, 0.02, 0.3, 0.29),
                  (0, 1.08, 0.08, 0.28, 0.27), (0, 1.3, 0.09, 0.18, 0.19), (0, 1.4, 0.1, 0.16, 0.17)],
                 [COBALT, stone, stone, c.GOLD, COBALT], 10).where(
                     lambda f: bool(f.normal.z > 0.7 and 0.4 < f.centre.y < 1.1), c.ALABASTER)
    head = (lump(0.37, 0.36, 0.42, c.ALABASTER).where(lambda f: bool(f.centre.y > 0.06 or f.centre.z < -0.03), stone)
            .at(0, 1.48, 0.13) + eyes(0.13, 1.52, 0.24, 0.07, c.KOHL)
            + flesh([(0, 1.49, 0.28, 0.075, 0.08), (0, 1.47, 0.42, 0.045, 0.055), (0, 1.36, 0.46, 0.006, 0.006)],
                    c.GOLD, 6))
    leg = flesh([(0.14, 0.6, 0.04, 0.11, 0.13), (0.14, 0.18, 0.06, 0.08, 0.09), (0.14, 0.16, 0.06, 0.045, 0.045),
                 (0.14, 0, 0.08, 0.04, 0.04)], [stone, c.GOLD], 6) + join(
        tube([(0, 0.05, 0), (0, 0.05, 0.13), (0, 0, 0.2)], [0.035, 0.03, 0.005], 4, c.GOLD).ry(a).at(0.14, 0, 0.08)
        for a in (-30, 0, 30))
    wing = fan(1.3, 10, 58, 7, (COBALT, c.FAIENCE, c.GOLD)).ry(20).at(0.16, 0.82, -0.1)
    speckles = draped(join(coat([(x - 0.035, y), (x, y - 0.09), (x + 0.035, y)], stone)
                           for x, y in ((0, 1), (0.13, 1), (0.065, 0.86), (0, 0.68))).pair(), body)
    return plinth(1, 1.05, 1.1, c.SANDSTONE, c.LAPIS) + (
        body + speckles + head + (leg + wing).pair() + sun_disc(0.21).at(0, 1.84, 0.1)).up(1.05)


def scarab() -> Shape:
    """It stands on end, and holds up the sun."""
    shell = (flesh([(0, y, 0, w, w * 0.62) for y, w in (
        (0.02, 0.08), (0.12, 0.25), (0.35, 0.37), (0.65, 0.4), (0.86, 0.36), (0.91, 0.34), (1.05, 0.37), (1.2, 0.24))],
        [c.FAIENCE] * 4 + [c.GOLD, COBALT], 10)
        + tube([(0, 0.02, 0.05), (0, 0.12, 0.15), (0, 0.35, 0.22), (0, 0.65, 0.24), (0, 0.88, 0.21)], 0.02, 4,
               c.GOLD).around(2)
        + lump(0.34, 0.26, 0.22, COBALT, 6, 4).up(1.24) + eyes(0.13, 1.28, 0.05, 0.07)
        + join(feather(0.26, 0.1, c.GOLD).rz(lean).up(1.22) for lean in (-45, -15, 15, 45)))
    radii = [0.055, 0.05, 0.04, 0.025]
    legs = (tube([(0.25, 1.1, 0), (0.52, 1.3, 0), (0.5, 1.6, 0), (0.36, 1.74, 0)], radii, 5, c.GOLD)
            + tube([(0.3, 0.4, 0), (0.56, 0.25, 0.05), (0.42, -0.02, 0.05), (0.5, -0.16, 0.05)], radii, 5, c.GOLD))
    wing = fan(1.15, 14, 70, 7, (COBALT, c.CARNELIAN, c.GOLD)).stretch(0.74, 1, 1).at(0.3, 0.6, -0.1)
    return plinth(1.4, 0.7, 0.9, c.BASALT, c.LAPIS) + (
        shell + (legs + wing).pair() + sun_disc(0.44).up(1.9)).up(0.82)


def crocodile() -> Shape:
    """It rears from a rock in a pool, with its jaws wide and its tail in the air."""
    spine = [(0, 1.55, -0.5, 0.01, 0.02), (0, 1.3, -0.78, 0.05, 0.07), (0, 0.9, -0.86, 0.1, 0.11),
             (0, 0.55, -0.66, 0.17, 0.15), (0, 0.45, -0.3, 0.28, 0.2), (0, 0.58, 0.05, 0.31, 0.21),
             (0, 0.85, 0.28, 0.23, 0.18), (0, 1.02, 0.38, 0.2, 0.16)]
    body = flesh(spine, JADE).where(lambda f: bool(f.normal.y < -0.4), c.REED)
    scutes = join(lathe([(0.07, 0), (0, 0.15)], 4, c.GOLD).rx(lean).at(x, y, z) for x, y, z, lean in (
        (0.02, 1.28, -0.74, 100), (0.03, 1.08, -0.75, 90), (0.04, 0.88, -0.76, 70), (0.06, 0.69, -0.62, 40),
        (0.09, 0.62, -0.42, 10), (0.1, 0.65, -0.22, -15), (0.1, 0.75, -0.04, -35), (0.08, 0.92, 0.12, -50))).pair()

    def jaw(depth: float) -> Shape:
        teeth = join(lathe([(0.022, 0), (0, 0.08)], 3, c.LINEN).rx(180).at(0.15 - 0.013 * i, 0, 0.2 + 0.09 * i)
                     for i in range(5))
        return flesh([(0, 0, -0.1, 0.17, depth), (0, depth * 0.5, 0.1, 0.21, depth), (0, depth * 0.3, 0.36, 0.13, 0.05),
                      (0, depth * 0.4, 0.56, 0.13, 0.06), (0, 0.03, 0.64, 0.06, 0.03)], JADE, 6).where(
                          lambda f: bool(f.normal.y < -0.8), c.TERRACOTTA) + teeth.pair()

    brows = lump(0.13, 0.13, 0.17, JADE, 5, 3).at(0.1, 0.16, 0.1).pair() + eyes(0.135, 0.18, 0.13, 0.065)
    head = ((jaw(0.12) + brows).rx(-42) + jaw(0.08).rz(180).rx(2).up(-0.03)).at(0, 1.05, 0.4)
    legs = join(flesh([(0.2, y, z, 0.1, 0.1), (0.46, y - 0.05, z - 0.08, 0.08, 0.08),
                       (0.44, 0.16, z + 0.04, 0.06, 0.06), (0.48, 0.1, z + 0.24, 0.1, 0.03)], JADE, 5)
                for y, z in ((0.62, 0.14), (0.45, -0.42)))
    basin = tiers([(0.85, 0), (0.8, 0.42), (0.85, 0.46), (0.85, 0.55), (0.72, 0.55), (0.72, 0.46)],
                  [c.SANDSTONE, c.LAPIS, c.LIMESTONE, c.LIMESTONE, c.LIMESTONE, SPRING])
    reeds = join(feather(tall, 0.1, c.MALACHITE).rz(lean).ry(lean * 9) for tall, lean in (
        (0.9, 3), (0.7, -9), (0.6, 12))).at(0.55, 0.45, -0.55)
    rock = lump(1.15, 0.4, 1.25, tone(c.SANDSTONE, 0.7), 7, 3).up(0.48)
    return basin + reeds + reeds.ry(180) + (rock + (body + scutes + head + legs.pair()).up(0.46)).ry(45) + ball(
        0.07, c.GOLD, 5, 3).at(0.78, 0.6, 0.78).around(4)


RECIPES = {f"landmarks/{make.__name__}": standing(make, 1800)
           for make in (jackal, sphinx, cat, cobra, falcon, scarab, crocodile)}
