"""The artefacts of the king's household: his servant, decree, harp and mask, and the queen's crown."""
import math

from craft import carved, egg, eye, laid, line, lying, oval, petal, spoked, treasure, turned
from finishes import (ALABASTER, BLUE_WASH, CARNELIAN, CEDAR, DEEP_LAPIS, GOLD, GREEN_WASH, HONEY, JADE, KOHL, LAPIS,
                      LIMESTONE, OCHRE, OLD_GOLD, ONYX, PALE_CLAY, RUBY_GLOW, TURQUOISE)
from modelling.paint import Paint
from modelling.plates import plate
from modelling.shape import Shape, join
from modelling.solids import box, decal, dome, loft, puff, tube
from script_signs import SIGNS, ankh, column


def face(skin: Paint, ink: Paint, lips: Paint, sides: int) -> Shape:
    """Life size, with the chin at the origin."""
    head = carved([(0, 0.02, 0.022, 0.022), (0.014, 0.04, 0.042, 0.012), (0.045, 0.058, 0.058, 0.003),
                   (0.08, 0.067, 0.064, 0), (0.115, 0.068, 0.063, 0), (0.15, 0.066, 0.063, 0)], sides, skin, 0.85)
    nose = loft([[(-w, y, 0.056), (-w * 0.4, y, z), (w * 0.4, y, z), (w, y, 0.056)]
                 for y, w, z in ((0.056, 0.011, 0.068), (0.063, 0.015, 0.08), (0.112, 0.006, 0.063))], skin).smooth(50)
    mouth = (egg(0.02, 0.005, 0.008, lips, 6, 2).at(0, 0.043, 0.058) + egg(0.016, 0.006, 0.008, lips, 6, 2).at(0, 0.036,
                                                                                                               0.056))
    return head + nose + mouth + laid(eye(0.016, ALABASTER, ink).at(0.03, 0.102, 0), head).pair()


def shabti() -> Shape:
    body = carved([(0.014, 0.026, 0.034, 0.008), (0.028, 0.025, 0.03, 0.006), (0.042, 0.022, 0.02, -0.002),
                   (0.09, 0.03, 0.024, 0), (0.135, 0.034, 0.025, 0), (0.16, 0.042, 0.027, 0), (0.188, 0.042, 0.023, 0),
                   (0.2, 0.02, 0.016, 0)], 10, JADE, 0.8)
    wig = carved([(0.185, 0.032, 0.02, -0.01), (0.215, 0.035, 0.024, -0.008), (0.242, 0.032, 0.027, -0.002),
                  (0.254, 0.023, 0.022, 0), (0.26, 0.01, 0.01, 0)], 10, DEEP_LAPIS)
    lappet = tube([(0.024, 0.176, 0.022), (0.024, 0.182, 0.022), (0.026, 0.205, 0.016), (0.026, 0.238, 0.008)], 0.009,
                  6,
                  [HONEY, DEEP_LAPIS]).smooth()
    arm = tube([(0.037, 0.186, 0), (0.04, 0.148, 0.012), (0.01, 0.154, 0.027), (-0.01, 0.164, 0.028)],
               [0.009, 0.01, 0.008, 0.008], 6, JADE).smooth()
    beard = tube([(0, 0.184, 0.027), (0, 0.202, 0.021)], [0.005, 0.004], 5, DEEP_LAPIS)
    head = carved([(0.198, 0.008, 0.008, 0.015), (0.207, 0.017, 0.017, 0.01), (0.224, 0.022, 0.02, 0.008),
                   (0.243, 0.021, 0.019, 0.007)], 10, JADE, 0.8)
    looks = (decal([(0.004, 0.228), (0.009, 0.232), (0.018, 0.229), (0.01, 0.226)], KOHL)
             + line([(0.004, 0.236), (0.01, 0.238), (0.017, 0.235)], 0.002, KOHL)
             + line([(0, 0.21), (0.006, 0.212)], 0.002, KOHL))
    return (box(0.1, 0.016, 0.1, DEEP_LAPIS, 0.004) + body + wig + head + beard + laid(looks, head, 0.0015).pair()
            + dome(0.004, 0.006, 4, JADE).stretch(1, 1.8, 1).at(0, 0.221, 0.027) + lappet.pair() + arm
            + arm.flipped().at(0, -0.003, 0.003) + laid(column(KOHL, 0.021, 4).up(0.126), body))


def tablet() -> Shape:
    arch = [(0.11 * math.cos(math.pi * i / 10), 0.235 + 0.085 * math.sin(math.pi * i / 10)) for i in range(11)]
    stone = plate([(-0.11, 0.02), (0.11, 0.02), (0.11, 0.13), (0.102, 0.14), (0.11, 0.155), *arch], 0.044, LIMESTONE,
                  0.006)
    wing = join(line([(0.016, 0.272 - 0.008 * i), (0.045, 0.277 - 0.011 * i), (0.086 - 0.014 * i, 0.264 - 0.011 * i)],
                     0.008,
                     paint) for i, paint in enumerate((BLUE_WASH, GREEN_WASH, OCHRE)))
    rules = join(line([(x, 0.045), (x, 0.228)], 0.002, OCHRE) for x in (-0.092, -0.046, 0, 0.046, 0.092))
    writing = join(column(ink, 0.031, 5, first).at(-0.069 + 0.046 * i, 0.207, 0)
                   for i, (ink, first) in enumerate(((BLUE_WASH, 0), (OCHRE, 4), (GREEN_WASH, 1), (BLUE_WASH, 5))))
    front = (wing.pair() + dome(0.017, 0.008, 10, OLD_GOLD).up(0.27) + rules + writing
             + line([(-0.096, 0.23), (0.096, 0.23)], 0.005, BLUE_WASH))
    back = ankh(OCHRE).scale(0.13).up(0.2) + join(sign(BLUE_WASH).scale(0.026).at(0.032 * (i - 2.5), 0.08, 0)
                                                  for i, sign in enumerate(SIGNS))
    return (box(0.25, 0.034, 0.13, PALE_CLAY, 0.008, 0.95) + stone + front.at(0, 0, 0.0238)
            + back.at(0, 0, 0.0238).ry(180))


def harp() -> Shape:
    """A bow harp, broadside to +Z."""
    bow = [(0.13, 0.062), (0.115, 0.06), (0.05, 0.054), (0.035, 0.055), (-0.03, 0.066), (-0.044, 0.072), (-0.09, 0.11),
           (-0.098, 0.122), (-0.118, 0.17), (-0.121, 0.184), (-0.122, 0.24), (-0.119, 0.254), (-0.1, 0.305),
           (-0.093, 0.318), (-0.062, 0.36)]
    radii = [0.012, 0.026, 0.037, 0.037, 0.031, 0.029, 0.018, 0.017, 0.013, 0.013, 0.012, 0.012, 0.011, 0.011, 0.01]
    frame = tube([(x, y, 0) for x, y in bow], radii, 8,
                 [GOLD, GOLD, TURQUOISE, GOLD, CARNELIAN, GOLD, TURQUOISE, LAPIS, GOLD, LAPIS, GOLD, LAPIS,
                  GOLD]).smooth(60)
    ends = [(-0.112, 0.17), (-0.118, 0.205), (-0.118, 0.24), (-0.11, 0.272), (-0.097, 0.304), (-0.078, 0.335)]
    strings = join(tube([(-0.03 + 0.027 * i, 0.082, 0), (x, y, 0)], 0.002, 3, ALABASTER)
                   + tube([(x, y, 0), (x - 0.028, y + 0.002 * i, 0)], [0.003, 0.005], 4, ALABASTER)
                   for i, (x, y) in enumerate(ends))
    falcon = (lying([(-0.022, 0.008, 0.008, 0), (-0.01, 0.019, 0.021, 0), (0.01, 0.018, 0.019, 0.002),
                     (0.024, 0.009, 0.01, 0), (0.036, 0.005, 0.006, -0.003), (0.039, 0.001, 0.001, -0.014)], 8,
                    [GOLD, GOLD, GOLD, ONYX]) + dome(0.006, 0.003, 6, KOHL).ry(80).at(0.018, 0.006, 0.008).pair())
    sun = plate(oval(0.019, 0.019, 10), 0.009, GOLD, 0.002) + egg(0.013, 0.013, 0.009, RUBY_GLOW, 8, 3)
    stand = (box(0.25, 0.012, 0.15, GOLD, 0.004) + box(0.22, 0.012, 0.12, DEEP_LAPIS, 0.004).up(0.012)
             + box(0.13, 0.026, 0.05, CEDAR, 0, 0.8).at(0.01, 0.02, 0))
    jewels = join(dome(0.011, 0.006, 6, paint).at(x, y, z) for x, y, z, paint in (
        (0.082, 0.057, 0.0295, LAPIS), (0.002, 0.06, 0.032, RUBY_GLOW), (-0.064, 0.089, 0.023, LAPIS)))
    feathers = join((puff([(0, -0.006), (0.07, -0.011), (0.09, 0), (0.07, 0.011), (0, 0.006)], 0.008, GOLD)
                     + petal(0.012, 0.04, 0.083, paint).rz(-90).at(0, 0, 0.005)).scale(1.15 - 0.1 * i).rz(122 + 14 * i)
                    for i, paint in enumerate((LAPIS, TURQUOISE, CARNELIAN, TURQUOISE, LAPIS))).at(-0.085, 0.1, 0.012)
    return (stand + feathers + feathers.stretch(1, 1, -1) + frame + strings + falcon.ry(90).at(-0.054, 0.366, 0)
            + sun.at(-0.056, 0.401, 0) + jewels
            + jewels.stretch(1, 1, -1))


def _cobra(height: float) -> Shape:
    """It rears from the origin."""
    hood = carved([(0, 0.07, 0.07, 0), (0.2, 0.1, 0.07, 0.1), (0.5, 0.25, 0.06, 0.1), (0.72, 0.23, 0.06, 0.05),
                   (0.9, 0.09, 0.07, 0.06)], 6, GOLD).scale(height)
    inlay = (decal([(0.05, 0.3), (0.18, 0.52), (0.05, 0.52)], TURQUOISE)
             + decal([(0.05, 0.55), (0.18, 0.55), (0.16, 0.7), (0.05, 0.72)], LAPIS)).scale(height)
    return (hood + laid(inlay, hood).pair() + egg(0.11, 0.08, 0.17, GOLD, 6, 3).at(0, 0.92, 0.14).scale(height)
            + dome(0.06, 0.05, 4, RUBY_GLOW).at(0, 0.62, 0.14).scale(height))


def crown() -> Shape:
    """A queen's: a jewelled band ringed with lotus, and above it the sun between horns and two tall plumes."""
    band = turned([(0.08, 0.03), (0.082, 0), (0.094, 0), (0.096, 0.01), (0.092, 0.012), (0.093, 0.036), (0.098, 0.038),
                   (0.098, 0.047), (0.088, 0.049), (0.072, 0.078), (0.036, 0.098), (0.024, 0.1), (0.03, 0.118)], 16,
                  [DEEP_LAPIS, GOLD, GOLD, GOLD, KOHL, GOLD, GOLD, GOLD, DEEP_LAPIS, DEEP_LAPIS, GOLD])
    leaf = (puff([(-0.012, 0), (0.012, 0), (0.021, 0.03), (0, 0.058), (-0.021, 0.03)], 0.008, GOLD)
            + petal(0.022, 0.012, 0.046, TURQUOISE).at(0, 0, 0.0045)).rx(16).at(0, 0.045, 0.091)
    horn = tube([(0, 0.112, 0.012), (0.034, 0.118, 0.012), (0.06, 0.142, 0.012), (0.067, 0.175, 0.012),
                 (0.063, 0.208, 0.012), (0.072, 0.238, 0.012), (0.094, 0.258, 0.012)],
                [0.012, 0.012, 0.011, 0.01, 0.008, 0.006, 0.001], 6, GOLD).smooth()
    sun = plate(oval(0.048, 0.048, 16), 0.016, GOLD, 0.004) + egg(0.038, 0.038, 0.02, RUBY_GLOW, 10, 6)
    spans = ((0.12, 0.026), (0.2, 0.04), (0.228, 0.045), (0.256, 0.051), (0.284, 0.056), (0.312, 0.056))
    plume = plate([(0, 0.12), *((x, y) for y, x in spans), (0.044, 0.334), (0.024, 0.34), (0.007, 0.332), (0, 0.31)],
                  0.008, GOLD, 0.002)
    barbs = join(decal([(0.005, y0 - 0.006), (x0 - 0.005, y0 + 0.004), (x1 - 0.005, y1), (0.005, y1 - 0.01)], paint)
                 for (y0, x0), (y1, x1), paint in zip(spans[1:], spans[2:], (LAPIS, TURQUOISE) * 2))
    barbs = (barbs + decal([(0.005, 0.306), (0.049, 0.316), (0.04, 0.33), (0.012, 0.33)], CARNELIAN)).at(0, 0, 0.0055)
    gems = dome(0.011, 0.008, 6, RUBY_GLOW).at(0, 0.024, 0.092).around(4)
    return (spoked(band, KOHL, 16, [GOLD, LAPIS, TURQUOISE, LAPIS]) + join(leaf.ry(36 * i) for i in range(1, 10))
            + (horn + (plume + barbs + barbs.stretch(1, 1, -1)).at(0, 0, -0.012)).pair() + sun.at(0, 0.172, 0.012)
            + gems + _cobra(0.085).at(0, 0.04, 0.098))


def golden_mask() -> Shape:
    stripes = [GOLD, LAPIS] * 8
    bust = carved([(0, 0.135, 0.095, 0), (0.012, 0.14, 0.098, 0), (0.032, 0.141, 0.094, 0), (0.04, 0.141, 0.092, 0),
                   (0.06, 0.139, 0.086, 0), (0.068, 0.138, 0.083, 0), (0.088, 0.132, 0.075, 0), (0.096, 0.128, 0.071,
                                                                                                 0),
                   (0.116, 0.112, 0.06, 0), (0.135, 0.05, 0.044, 0.008), (0.19, 0.042, 0.042, 0.015)], 12,
                  [GOLD, LAPIS, GOLD, TURQUOISE, GOLD, CARNELIAN, GOLD, TURQUOISE, GOLD], 0.8)
    widths = (0.125, 0.158, 0.166, 0.162, 0.156, 0.149, 0.141, 0.132, 0.122, 0.108, 0.088, 0.056)
    wings = loft([[(-w, y, 0.004), (-w * 0.4, y, 0.02), (w * 0.4, y, 0.02), (w, y, 0.004), (w * 0.85, y, -0.04),
                   (w * 0.35, y, -0.085 + max(0, i - 8) * 0.012), (-w * 0.35, y, -0.085 + max(0, i - 8) * 0.012),
                   (-w * 0.85, y, -0.04)] for i, (w, y) in enumerate((w, 0.115 + 0.0245 * i)
                                                                     for i, w in enumerate(widths))],
                 stripes[:11]).smooth(50)
    cap = turned([(0.075, 0), (0.076, 0.016), (0.073, 0.018), (0.068, 0.045), (0.048, 0.072), (0, 0.086)], 18,
                 [GOLD, GOLD, KOHL])
    lappet = loft([[(x - w, y, z - 0.04), (x - w, y, z), (x + w, y, z - 0.006), (x + w, y, z - 0.04)]
                   for x, w, y, z in ((0.062 + 0.003 * i, 0.021 + 0.0015 * i, 0.04 + 0.018 * i,
                                       0.1 - 0.0006 * i ** 2.3 - 0.002 * i)
                                      for i in range(8))], stripes[:7])
    beard = tube([(0, 0.088, 0.103), (0, 0.1, 0.096), (0, 0.118, 0.09), (0, 0.124, 0.088), (0, 0.142, 0.083),
                  (0, 0.148, 0.081), (0, 0.172, 0.074)], [0.012, 0.014, 0.013, 0.013, 0.012, 0.012, 0.011], 6,
                 [GOLD, LAPIS] * 3).smooth()
    ear = egg(0.011, 0.022, 0.008, GOLD, 6, 3).rz(-12).at(0.074, 0.256, 0.036)
    return (bust + wings + spoked(cap, KOHL, 18, [GOLD, LAPIS]).at(0, 0.305, 0.02) + (lappet + ear).pair() + beard
            + face(GOLD, DEEP_LAPIS, OLD_GOLD, 12).at(0, 0.162, 0.028) + _cobra(0.09).at(0, 0.318, 0.094))


RECIPES = {
    "artefacts/shabti": treasure(shabti, 0.04, 1.4),
    "artefacts/tablet": treasure(tablet),
    "artefacts/harp": treasure(harp, 0.13),
    "artefacts/crown": treasure(crown, 0.14),
    "artefacts/golden_mask": treasure(golden_mask, 0.15),
}
