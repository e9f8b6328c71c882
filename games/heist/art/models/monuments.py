"""The landmarks that are kings and sacred things."""
import math

import palette as c
from masonry import coat, rect, standing, tiers, turned
from modelling.paint import Paint
from modelling.plates import block, plate
from modelling.shape import Shape, join
from modelling.solids import ball, box, frill, lathe, puff, tube
from murals import cartouche, inscription, person, sign, sized, winged_sun
from statuary import SPRING, SUN, draped, feather, flesh, kings_head, lump, plinth

GREYWACKE = c.glazed("587878")
WHITE_CROWN = [(0.25, 0), (0.26, 0.25), (0.17, 0.55), (0.09, 0.7), (0.11, 0.78), (0, 0.86)]


def needle(height: float, half: float, paint: Paint, ink: Paint, tip: Paint) -> Shape:
    """An obelisk's shaft, standing on y = 0."""
    neck = height - half * 1.3
    shaft = tiers([(half, 0), (half * 0.83, neck / 2), (half * 0.66, neck), (0, height)], [paint, paint, tip])
    size = half * 0.85
    count = int(neck * 0.6 / size)
    writing = inscription(0, neck * 0.36, size, count, [ink], 5) + cartouche(
        size * 0.72, 2, ink, c.NIGHT, [c.GOLD], 3).up(neck * 0.83)
    return shaft + draped(writing, shaft, 0.002).around(4)


def obelisk() -> Shape:
    cobra = flesh([(0, 0, -0.04, 0.05, 0.06), (0, 0.12, 0.02, 0.035, 0.035), (0, 0.3, 0, 0.1, 0.03),
                   (0, 0.42, 0, 0.05, 0.03), (0, 0.45, 0.1, 0.025, 0.02)], c.GOLD, 6) + ball(0.055, SUN, 6, 4).up(0.52)
    return (box(1.6, 0.16, 1.6, c.LIMESTONE, 0.03) + plinth(1.15, 0.6, 1.15, c.LIMESTONE, c.LAPIS).up(0.15)
            + cobra.scale(1.3).at(0, 0.16, 0.95).around(4, 45)
            + needle(2.85, 0.38, c.GRANITE, c.GOLD, c.STARLIGHT).up(0.75))


def sarcophagus() -> Shape:
    girth = [(0, 0.3, 0.3), (0.16, 0.29, 0.26), (0.3, 0.25, 0.2), (0.38, 0.26, 0.2), (0.62, 0.31, 0.23),
             (0.7, 0.32, 0.24), (0.94, 0.37, 0.26), (1.02, 0.38, 0.27), (1.4, 0.45, 0.29), (1.58, 0.48, 0.28),
             (1.68, 0.46, 0.26), (1.77, 0.4, 0.22), (1.85, 0.2, 0.15)]
    case = flesh([(0, y, 0, w, t) for y, w, t in girth], [c.GOLD, c.GOLD, c.LAPIS, c.GOLD, c.LAPIS, c.GOLD, c.LAPIS,
                                                          c.GOLD, c.GOLD, c.CARNELIAN, c.FAIENCE, c.GOLD], 10)
    strip = join(rect(-0.085, low, 0.085, high, c.NIGHT) for low, high in ((0.3, 0.62), (0.62, 1.06)))
    writing = strip + inscription(0, 0.68, 0.17, 4, [c.GOLD], 3, layer=2)
    arm = flesh([(0.4, 1.55, 0.05, 0.1, 0.1), (0.4, 1.18, 0.16, 0.09, 0.09), (0.15, 1.22, 0.3, 0.07, 0.07),
                 (0, 1.3, 0.33, 0.06, 0.06), (-0.12, 1.37, 0.33, 0.075, 0.07)], [c.GOLD, c.GOLD, c.LAPIS, c.GOLD], 6)
    crook = tube([(-0.04, 1.2, 0.38), (-0.2, 1.5, 0.37), (-0.36, 1.8, 0.32), (-0.47, 1.86, 0.3), (-0.53, 1.76, 0.3),
                  (-0.47, 1.66, 0.31)], 0.028, 5, [c.LAPIS, c.GOLD] * 3)
    flail = tube([(0.04, 1.2, 0.4), (0.38, 1.8, 0.33)], 0.025, 5, c.LAPIS) + join(
        feather(0.4, 0.06, c.CARNELIAN).rz(185 + 11 * i).at(0.38, 1.8, 0.34) for i in range(3))
    back = draped(sign("ankh", 0.42, c.NIGHT).up(1.3), case, 0.015).ry(180)
    return plinth(1.2, 0.5, 1, c.BASALT, c.TERRACOTTA) + (
        case + draped(writing, case, 0.012).around(2) + back + arm + arm.flipped().at(0, 0, 0.02) + crook + flail
        + kings_head(c.GOLD, c.GOLD, c.LAPIS, SPRING).scale(0.85).at(0, 1.8, 0.04)).up(0.5)


def enthroned(skin: Paint, seat: Paint, cloth: Paint, stripe: Paint) -> Shape:
    """A seated king, 1.1 wide, 1.4 deep and 3.2 high with his crown."""
    trunk = flesh([(0, 0.8, -0.22, 0.33, 0.24), (0, 1.08, -0.22, 0.25, 0.19), (0, 1.15, -0.22, 0.25, 0.19),
                   (0, 1.55, -0.2, 0.38, 0.23), (0, 1.66, -0.2, 0.42, 0.21), (0, 1.74, -0.21, 0.4, 0.18),
                   (0, 1.82, -0.22, 0.16, 0.12)], [c.LINEN, cloth, skin, cloth, c.TURQUOISE, cloth])
    arm = flesh([(0.36, 1.77, -0.22, 0.06, 0.07), (0.45, 1.64, -0.22, 0.12, 0.13), (0.46, 1.42, -0.22, 0.1, 0.11),
                 (0.46, 1.34, -0.21, 0.1, 0.11), (0.43, 1.13, -0.14, 0.085, 0.095), (0.27, 1.09, 0.2, 0.06, 0.06),
                 (0.21, 1.06, 0.34, 0.085, 0.04), (0.19, 1.02, 0.46, 0.06, 0.02)], [skin, skin, cloth, skin], 6)
    leg = flesh([(0.17, 0.88, -0.2, 0.18, 0.17), (0.18, 0.89, 0.26, 0.155, 0.15), (0.18, 0.84, 0.42, 0.125, 0.13),
                 (0.18, 0.52, 0.39, 0.125, 0.135), (0.18, 0.08, 0.38, 0.08, 0.09)], skin) + flesh(
        [(0.18, 0.07, 0.28, 0.08, 0.08), (0.18, 0.07, 0.46, 0.1, 0.09), (0.19, 0.03, 0.7, 0.1, 0.035)], skin, 6)
    kilt = flesh([(0, 0.9, z, 0.39 - 0.04 * z, 0.18) for z in (-0.3, -0.05, 0.04, 0.13, 0.22, 0.31)],
                 [c.LINEN, stripe, cloth, stripe, cloth, skin]) + flesh(
        [(0, 1.08, -0.05, 0.06, 0.02), (0, 1.06, 0.36, 0.08, 0.02), (0, 0.9, 0.55, 0.09, 0.02),
         (0, 0.5, 0.55, 0.13, 0.02), (0, 0.42, 0.55, 0.14, 0.02)], [cloth, cloth, stripe, cloth], 4)
    panel = rect(-0.36, 0.08, 0.36, 0.68, stripe, 1) + sign("eye", 0.5, cloth).at(0, 0.38, 0.008)
    throne = (box(1.04, 0.76, 0.9, seat, 0.03).at(0, 0, -0.2) + box(0.9, 1.7, 0.22, seat, 0.04).at(0, 0, -0.55)
              + panel.ry(90).at(0.52, 0, -0.2).pair() + cartouche(0.3, 3, cloth, stripe, [cloth], 1).ry(180).at(
                  0, 0.95, -0.66))
    crown = turned(WHITE_CROWN, 8, c.LINEN) + lathe([(0.26, 0), (0.33, 0.3)], 8, c.TERRACOTTA)
    return (throne + trunk + kilt + (arm + leg).pair() + crown.scale(0.8).at(0, 2.5, -0.2)
            + kings_head(skin, cloth, stripe).scale(0.84).at(0, 1.8, -0.2))


def pharaoh() -> Shape:
    return box(1.4, 0.3, 1.6, c.GRANITE, 0.04) + enthroned(GREYWACKE, c.ALABASTER, c.GOLD, c.LAPIS).up(0.3)


def barque() -> Shape:
    hull = flesh([(0, 0.05 + 0.75 * abs(t) ** 2.6, t * 0.9, 0.3 - 0.25 * t * t, 0.15 - 0.09 * t * t)
                  for t in (i / 5 - 1 for i in range(11))], [c.GOLD, c.LAPIS] + [c.CEDAR] * 6 + [c.LAPIS, c.GOLD])
    prow = turned([(0.055, 0), (0.06, 0.15), (0.17, 0.34), (0, 0.36)], 8, [c.GOLD, c.FAIENCE, c.GOLD]).at(0, 0.78, 0.89)
    posts = tube([(0.19, 0.1, 0.27), (0.17, 0.8, 0.25)], 0.025, 5, c.GOLD).pair().around(2)
    roof = tiers([(0.19, 0.8), (0.26, 0.9), (0.26, 0.94), (0.1, 1)], [c.LAPIS, c.GOLD], 0.08)
    rider = flesh([(0, 0.15, 0, 0.12, 0.16), (0, 0.4, -0.03, 0.1, 0.1), (0, 0.52, -0.03, 0.05, 0.05)], c.ALABASTER,
                  6) + ball(0.075, c.GOLD, 6, 4).at(0, 0.58, -0.02)
    oars = join((tube([(0, 0.25, 0), (0, -0.3, 0)], 0.016, 4, c.CEDAR) + feather(0.36, 0.13, c.GOLD).ry(90).rx(180).up(
        -0.15)).rx(25).rz(35).at(0.33, 0.1, z) for z in (-0.35, -0.1, 0.15, 0.4))
    horns = tube([(0, 1, 0), (0, 1.08, 0.3), (0, 1.36, 0.47), (0, 1.7, 0.42)], [0.05, 0.05, 0.04, 0.005], 5, c.GOLD)
    ship = hull + (prow + horns).around(2) + posts + roof + rider + oars.pair() + ball(0.37, SUN, 12, 8).up(1.42)
    return (plinth(0.8, 1.05, 1.3, c.LIMESTONE, c.LAPIS) + ship.up(1.14)).ry(45)


def ankh() -> Shape:
    loop = [(0.46 * math.sin(a) * (0.78 - 0.3 * math.cos(a)), 2.14 - 0.56 * math.cos(a), 0)
            for a in (math.tau * i / 14 for i in range(15))]
    ring = tube(loop, 0.125, 6, c.GOLD) + tube(loop, 0.05, 4, c.FAIENCE).stretch(1, 1, 3.4)

    def limb(length: float) -> Shape:
        flare = [(-0.11, 0), (0.11, 0), (0.24, -length), (-0.24, -length)]
        inlay = coat([(-0.045, -0.2), (0.045, -0.2), (0.14, 0.09 - length), (-0.14, 0.09 - length)], c.LAPIS)
        return plate(flare, 0.24, c.GOLD, 0.035) + inlay.at(0, 0, 0.12).around(2)

    writing = inscription(0, 0.5, 0.17, 4, [c.GOLD], 2, layer=2).at(0, 0, 0.12).around(2)
    gem = lathe([(0, -0.26), (0.15, 0), (0, 0.26)], 6, SPRING).up(2.2)
    return (turned([(0.84, 0), (0.84, 0.12), (0.8, 0.15)], 12, c.LIMESTONE)
            + plinth(1.05, 0.55, 0.9, c.BASALT, c.LAPIS).up(0.14)
            + (ring + (limb(1.45) + limb(0.8).rz(90).pair() + block(0.32, 0.34, 0.32, c.CARNELIAN, 0.04)).up(1.45)
               + writing + gem).up(0.68))


def scales() -> Shape:
    """The heart is weighed against the feather of truth."""
    def pan(load: Shape) -> Shape:
        chains = tube([(0, 0, 0), (0, -1, 0.24)], 0.011, 4, c.GOLD).around(3, 60)
        return chains + (turned([(0.08, -0.09), (0.21, -0.05), (0.27, 0.02), (0.24, 0.02), (0, -0.04)], 10, c.GOLD)
                         + load).up(-1)

    post = turned([(0.36, 0), (0.3, 0.1), (0.12, 0.35), (0.08, 0.45), (0.12, 0.5), (0.075, 0.56), (0.06, 1.7),
                   (0.1, 1.75), (0.06, 1.8), (0.15, 2.05), (0.09, 2.1), (0.07, 2.3)], 8,
                  [c.GOLD, c.LAPIS, c.GOLD, c.GOLD, c.GOLD, c.BASALT, c.GOLD, c.GOLD, c.FAIENCE, c.GOLD])
    beam = turned([(0.06, 0), (0.04, 0.5), (0.085, 0.66), (0, 0.68)], 6, [c.GOLD, c.FAIENCE]).rz(90).pair()
    heart = lump(0.24, 0.28, 0.2, SUN).up(0.1) + lump(0.1, 0.1, 0.1, SUN, 5, 3).at(0.07, 0.22, 0).pair()
    plume = puff([(0, 0), (0.08, 0.12), (0.1, 0.45), (0.04, 0.6), (-0.08, 0.58), (-0.11, 0.48), (-0.04, 0.46)], 0.04,
                 c.STARLIGHT, (0.02, 0.35))
    crest = winged_sun(0.9, lift=0.5).around(2).up(2.48) + ball(0.09, c.GOLD, 6, 4).up(2.36)
    return plinth(1.6, 0.55, 0.9, c.LIMESTONE, c.NIGHT) + (
        post + beam.rz(11).up(2.18) + pan(heart).at(-0.57, 2.06, 0) + pan(plume).at(0.57, 2.28, 0) + crest).up(0.55)


def fountain() -> Shape:
    def bloom(size: float, paint: Paint) -> Shape:
        petal = puff([(0, 0), (0.24, 0.55), (0, 1), (-0.24, 0.55)], 0.14, paint).fade(c.LINEN, 1, 0.3, 1.1)
        return (petal.rx(62).around(8) + petal.rx(36).scale(0.95).around(6, 20)).scale(size)

    basin = turned([(0.72, 0), (0.72, 0.1), (0.66, 0.14), (0.8, 0.5), (0.85, 0.54), (0.85, 0.62), (0.74, 0.62),
                    (0.72, 0.52), (0, 0.52)], 14, [c.LIMESTONE, c.LIMESTONE, c.LAPIS, c.GOLD] + [c.ALABASTER] * 3
                   + [SPRING])
    stem = turned([(0.2, 0.5), (0.1, 0.7), (0.08, 1.25), (0.14, 1.35), (0.06, 1.5), (0.05, 2.15), (0.09, 2.25)], 8,
                  [c.GOLD, c.MALACHITE, c.GOLD, c.GOLD, c.MALACHITE, c.GOLD])
    jets = tube([(0, 2.35, 0.1), (0, 2.5, 0.3), (0, 2.3, 0.5), (0, 1.6, 0.62), (0, 0.5, 0.66)],
                [0.02, 0.02, 0.018, 0.014, 0.01], 4, SPRING).around(4, 22.5)
    pads = (lathe([(0.13, 0.53), (0, 0.535)], 7, c.MALACHITE)
            + frill([(0.02, 0.53, 0, 0), (0.03, 0.58, 0.06, 0.05)], 10, c.LINEN)).at(0.46, 0, 0).around(3)
    return (basin + stem + jets + pads + bloom(0.68, c.glazed("e0688c")).up(1.32) + bloom(0.46, c.FAIENCE).up(2.2)
            + lump(0.22, 0.4, 0.22, c.STARLIGHT, 6, 4).up(2.55))


def stela(width: float, height: float, paint: Paint) -> Shape:
    """A round-topped slab that shows a king before a god."""
    arch = [(width / 2 * math.cos(a), height - width * 0.4 * (1 - math.sin(a))) for a in (
        math.pi * i / 6 for i in range(7))]
    scene = (sized(person("king", "praise"), width * 0.42).at(-width * 0.27, 0, 0)
             + sized(person("falcon", "staff"), -width * 0.42).at(width * 0.29, 0, 0)).up(height * 0.2)
    return plate([(-width / 2, 0), (width / 2, 0)] + arch, 0.12, paint, 0.02) + (
        scene + winged_sun(width * 0.8).up(height - width * 0.3)).at(0, 0, 0.06)


RECIPES = {f"landmarks/{make.__name__}": standing(make, 1800)
           for make in (obelisk, sarcophagus, pharaoh, barque, ankh, scales, fountain)}
