"""The furniture of the museum: marble, walnut and brass of about 1920."""
import palette as c
from masonry import coat, rect, steps, tiers, tone, turned
from modelling.paint import Material, Paint, glow, linear, matte
from modelling.plates import block
from modelling.shape import Shape, join
from modelling.solids import ball, box, frill, tube
from murals import disc, sign, stroke
from palms import BARK, crown

POLISH = Material("polish", 0.0, 0.3)
MARBLE = Paint(linear("efe6d4"), POLISH)
SIENA = Paint(linear("e0c094"), POLISH)
SERPENTINE = Paint(linear("25403e"), POLISH)
WALNUT = Paint(linear("6a3e24"), POLISH)
BRASS = c.gilt("e8b454")
PEACOCK = matte("1f6a70")
CLARET = matte("962c34")
CREAM = matte("f2e6cc")
OPAL = glow("opal", "ffe0a8", 1.2)

PLINTH_TOP, TABLE_TOP = 1.0, 0.9


def plinth() -> Shape:
    body = tiers([(0.3, 0), (0.3, 0.12), (0.27, 0.13), (0.25, 0.17), (0.25, 0.86), (0.27, 0.88), (0.3, 0.93),
                  (0.3, 0.99), (0.29, PLINTH_TOP), (0.26, PLINTH_TOP)],
                 [SERPENTINE, BRASS, BRASS, MARBLE, BRASS, MARBLE, MARBLE, MARBLE, BRASS, c.NIGHT])
    flutes = join(rect(x - 0.015, 0.24, x + 0.015, top, tone(MARBLE, 0.6), 1)
                  for x, top in ((-0.08, 0.52), (0, 0.6), (0.08, 0.52)))
    return body + flutes.at(0, 0, 0.25).around(4) + block(0.26, 0.1, 0.02, BRASS, 0.005).at(0, 0.75, 0.25)


def table() -> Shape:
    leg = turned([(0.025, 0), (0.035, 0.06), (0.028, 0.08), (0.055, 0.55), (0.035, 0.6), (0.055, 0.66), (0.05, 0.76)],
                 8, [BRASS, BRASS, WALNUT, BRASS, WALNUT])
    top = tiers([(0.34, 0.73), (0.34, 0.84), (0.4, 0.86), (0.4, 0.89), (0.39, TABLE_TOP), (0.33, TABLE_TOP),
                 (0.32, TABLE_TOP)], [WALNUT] * 5 + [BRASS, matte("2c6448")], wider=0.6)
    pulls = join(block(0.14, 0.025, 0.03, BRASS, 0.006).at(x, 0.785, 0.345) for x in (-0.55, 0, 0.55))
    return top + (leg.at(0.87, 0, 0.27).pair() + pulls).around(2)


def bench() -> Shape:
    cushions = join(block(b - a, 0.13, 0.5, CLARET, 0.035).at((a + b) / 2, 0.41, 0) for a, b in steps(-0.75, 0.75, 3))
    leg = turned([(0.018, 0), (0.024, 0.07), (0.04, 0.3)], 6, [BRASS, WALNUT]).at(0.7, 0, 0.2)
    arm = turned([(0.03, -0.28), (0.075, -0.25), (0.075, 0.25), (0.03, 0.28)], 8, [BRASS, CLARET, BRASS]).rx(90)
    return cushions + box(1.62, 0.07, 0.54, WALNUT, 0.01).up(0.29) + leg.pair().around(2) + arm.at(0.77, 0.5, 0).pair()


def potted_palm() -> Shape:
    pot = turned([(0.22, 0), (0.22, 0.05), (0.15, 0.1), (0.3, 0.35), (0.32, 0.52), (0.28, 0.62), (0.33, 0.68),
                  (0.28, 0.68), (0, 0.62)], 10, [BRASS, BRASS, c.FAIENCE, c.FAIENCE, c.FAIENCE, BRASS, BRASS, c.UMBER])
    return (pot + tube([(0, 0.6, 0), (0.03, 1.4, 0), (0, 2.2, 0)], [0.06, 0.045, 0.04], 5, BARK)
            + crown(1.05, 11, 30, 88).up(2.15) + crown(0.7, 6, 55, 85).up(0.65))


def wall_lamp() -> Shape:
    shade = frill([(0.04, 0, 0, 0), (0.09, 0.14, 0.015, 0), (0.15, 0.3, 0.03, 0.04)], 12, OPAL)
    return (shade + turned([(0, -0.26), (0.03, -0.08), (0.055, 0.02)], 6, BRASS)).at(0, 0, 0.14) + block(
        0.1, 0.36, 0.24, BRASS, 0.02).stretch(1, 0.25, 1).up(-0.08)


def pendant(drop: float) -> Shape:
    """It hangs from the origin."""
    bowl = turned([(0, -0.3), (0.28, -0.22), (0.46, 0), (0.49, 0), (0.49, 0.06), (0, 0.06)], 12, [OPAL, OPAL, BRASS])
    stays = tube([(0.46, 0.05, 0), (0, 0.8, 0)], 0.012, 4, BRASS).around(3)
    return (bowl + stays + ball(0.05, BRASS, 6, 4).up(-0.32)).up(-drop) + tube([(0, 0.8 - drop, 0), (0, 0, 0)], 0.016,
                                                                               4, BRASS)


def banner(cloth: Paint, emblem: str) -> Shape:
    """1 m wide and 2 m long, hanging from the origin. Both sides show."""
    face = (coat([(-0.5, 0), (-0.5, -1.75), (0, -2), (0.5, -1.75), (0.5, 0)], cloth)
            + coat(stroke([(-0.5, -1.6), (0, -1.85), (0.5, -1.6)], 0.05), c.OCHRE, 2)
            + rect(-0.5, -0.22, 0.5, -0.17, c.OCHRE, 2) + coat(disc(0, -0.9, 0.4, 16), c.OCHRE, 2)
            + coat(disc(0, -0.9, 0.365, 16), tone(cloth, 0.5), 3) + sign(emblem, 0.52, CREAM).at(0, -0.9, 0.016))
    return face.around(2) + turned([(0.02, 0), (0.02, 0.56), (0.045, 0.6), (0, 0.68)], 6, BRASS).rz(90).pair()


def frame(width: float, height: float, paint: Paint, ground: Paint) -> Shape:
    """About the origin, round a ground of that size which is 0.03 from the wall."""
    half = height / 2
    return tiers([(half + 0.11, 0), (half + 0.1, 0.07), (half + 0.04, 0.08), (half + 0.02, 0.06), (half, 0.03)],
                 [paint, paint, BRASS, BRASS, ground], wider=(width - height) / 2).rx(90)


def pyramid_painting() -> Shape:
    sky = rect(-1, -0.25, 1, 0.6, matte("ffb070"), 1).fade(matte("4a58a8"))
    peaks = join(coat([(x - size, -0.25), (x + size * 0.3, -0.25), (x, size - 0.25)], c.SAND, 3 + i)
                 + coat([(x + size * 0.3, -0.25), (x + size, -0.25), (x, size - 0.25)], matte("9a6060"), 3 + i)
                 for i, (x, size) in enumerate(((0.62, 0.34), (0.05, 0.68))))
    return frame(2, 1.2, WALNUT, c.OCHRE) + (sky + peaks + coat(disc(-0.62, 0.05, 0.13, 12), c.LINEN, 2)
                                             + coat([(-1, -0.6), (0.5, -0.6), (-1, -0.33)], PEACOCK)).at(0, 0, 0.03)


def clock() -> Shape:
    hours = join(rect(-0.012, 0.3, 0.012, 0.39, c.KOHL, 1).rz(30 * i) for i in range(12))
    hands = join(coat([(-0.025, -0.05), (0.025, -0.05), (0, length)], c.KOHL, 2).rz(angle)
                 for length, angle in ((0.25, 55), (0.36, -60)))
    return turned([(0.52, 0), (0.5, 0.1), (0.44, 0.1), (0.43, 0.07)], 20, [BRASS, BRASS, BRASS, CREAM]).rx(90) + (
        hours + hands).at(0, 0, 0.07)
