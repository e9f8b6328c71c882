"""The artefacts that were thrown or turned, and the practice vase."""
from craft import carved, circled, laid, line, lying, oval, petal, treasure, turned
from finishes import (ALABASTER, BLUE_WASH, BURNT_CLAY, CARNELIAN, CLAY, GOLD, GREY_PLASTER, HONEY, LAPIS, OLD_GOLD,
                      ONYX, PALE_CLAY, PLASTER, SLIP, TURQUOISE)
from modelling.shape import Shape
from modelling.solids import decal, frill, puff, tube
from script_signs import column


def clay_jug() -> Shape:
    body = turned([(0.056, 0), (0.056, 0.01), (0.05, 0.016), (0.078, 0.05), (0.094, 0.09), (0.096, 0.1), (0.098, 0.13),
                   (0.093, 0.155), (0.089, 0.164), (0.064, 0.195), (0.036, 0.215), (0.033, 0.225), (0.034, 0.255),
                   (0.048, 0.272), (0.046, 0.28), (0.036, 0.277), (0.024, 0.25), (0.022, 0.21)], 16,
                  [BURNT_CLAY, CLAY, CLAY, CLAY, BURNT_CLAY, SLIP, SLIP, BURNT_CLAY, PALE_CLAY, PALE_CLAY, BURNT_CLAY,
                   CLAY, CLAY, PALE_CLAY, PALE_CLAY, BURNT_CLAY])
    handle = tube([(0.03, 0.248, 0), (0.066, 0.258, 0), (0.098, 0.24, 0), (0.108, 0.205, 0), (0.1, 0.175, 0),
                   (0.084, 0.155, 0)], [0.012, 0.01, 0.009, 0.009, 0.01, 0.013], 6, CLAY).smooth()
    return (body + handle + circled(petal(0.026, 0.152, 0.104, BLUE_WASH), body, 16)
            + circled(decal(oval(0.005, 0.005, 4, 0, 0.18), BURNT_CLAY), body, 16))


def replica() -> Shape:
    body = turned([(0.06, 0), (0.06, 0.014), (0.042, 0.028), (0.06, 0.065), (0.085, 0.125), (0.09, 0.155),
                   (0.089, 0.165),
                   (0.075, 0.195), (0.042, 0.218), (0.038, 0.25), (0.058, 0.272), (0.058, 0.28), (0.046, 0.28),
                   (0.028, 0.25), (0.028, 0.2)], 16, [GREY_PLASTER] + [PLASTER] * 4 + [GREY_PLASTER] + [PLASTER] * 7
                  + [GREY_PLASTER])
    handle = tube([(0.036, 0.243, 0), (0.075, 0.25, 0), (0.098, 0.228, 0), (0.094, 0.195, 0), (0.078, 0.175, 0)], 0.008,
                  6,
                  PLASTER).smooth()
    return body + handle.pair()


def canopic_jar() -> Shape:
    jar = turned([(0.056, 0), (0.058, 0.012), (0.054, 0.016), (0.068, 0.08), (0.079, 0.145), (0.079, 0.172),
                  (0.076, 0.18), (0.069, 0.194), (0.062, 0.2), (0.066, 0.203), (0.066, 0.21)], 14,
                 [OLD_GOLD, OLD_GOLD, ALABASTER, ALABASTER, ALABASTER, OLD_GOLD, TURQUOISE, OLD_GOLD, GOLD])
    sepals = circled(petal(0.02, 0.018, 0.056, TURQUOISE), jar, 10, 18)
    wig = carved([(0.208, 0.062, 0.058, 0), (0.222, 0.059, 0.054, -0.003), (0.23, 0.057, 0.051, -0.004),
                  (0.244, 0.053, 0.047, -0.005), (0.252, 0.05, 0.044, -0.005), (0.274, 0.042, 0.038, -0.005),
                  (0.292, 0.024, 0.024, -0.002)], 12, [LAPIS, GOLD, LAPIS, GOLD, LAPIS])
    head = lying([(-0.01, 0.03, 0.028, 0.265), (0.025, 0.034, 0.031, 0.267), (0.052, 0.023, 0.021, 0.261),
                  (0.068, 0.014, 0.014, 0.254), (0.1, 0.009, 0.009, 0.251), (0.106, 0.004, 0.005, 0.252)], 8, ONYX)
    ear = (puff([(-0.014, 0), (0.014, 0), (0.016, 0.025), (0.002, 0.06), (-0.014, 0.026)], 0.018, ONYX)
           + decal([(-0.007, 0.014), (0.009, 0.014), (0.002, 0.046)], GOLD).at(0, 0, 0.0095)).rz(-10).at(0.022, 0.281,
                                                                                                         0.008)
    gaze = decal([(0.011, 0.271), (0.019, 0.279), (0.029, 0.278), (0.021, 0.27)], GOLD)
    writing = column(LAPIS, 0.024, 4).up(0.155) + line([(0.02, 0.17), (0.02, 0.06)], 0.003, OLD_GOLD).pair()
    return jar + sepals + wig + head + ear.pair() + laid(gaze, head).pair() + circled(writing, jar, 2)


def lotus_cup() -> Shape:
    bowl = turned([(0.058, 0), (0.058, 0.007), (0.03, 0.017), (0.013, 0.04), (0.012, 0.056), (0.021, 0.064),
                   (0.013, 0.073),
                   (0.04, 0.088), (0.055, 0.118), (0.06, 0.155), (0.072, 0.19), (0.077, 0.195), (0.073, 0.2),
                   (0.067, 0.194), (0.053, 0.15), (0.036, 0.105)], 16,
                  [GOLD, TURQUOISE, GOLD, GOLD, CARNELIAN, CARNELIAN, GOLD, ALABASTER, ALABASTER, ALABASTER, GOLD, GOLD,
                   GOLD, HONEY])

    leaf = petal(0.038, 0.09, 0.186, LAPIS).fade(TURQUOISE, 1, 0.2)
    stalk = tube([(0.016, 0.075, 0), (0.048, 0.074, 0), (0.074, 0.086, 0), (0.091, 0.11, 0), (0.096, 0.14, 0)], 0.005,
                 5, GOLD).smooth(80)
    bud = frill([(0.005, 0, 0, 0), (0.013, 0.012, 0, 0), (0.014, 0.024, 0.007, 0.014), (0, 0.03, 0, 0)], 8,
                [GOLD, TURQUOISE, CARNELIAN]).at(0.096, 0.138, 0)
    return (bowl + circled(leaf, bowl, 8) + circled(petal(0.016, 0.186, 0.15, GOLD), bowl, 8, 22.5)
            + (stalk + bud).pair())


RECIPES = {
    "artefacts/clay_jug": treasure(clay_jug),
    "artefacts/replica": treasure(replica),
    "artefacts/canopic_jar": treasure(canopic_jar, 0.05),
    "artefacts/lotus_cup": treasure(lotus_cup, 0.07, 1.35),
}
