"""What the traveller carries."""
from craft import carved, turned
from finishes import (BRASS, CEDAR, CHAR, COPPER, CYAN_GLOW, DARK_BRASS, DARK_LEATHER, EMBER_GLOW, LEATHER, SCREEN, TAN,
                      TURQUOISE)
from modelling.plates import patch, plate, rectangle, rod
from modelling.shape import Node, Recipe, Shape, join, still
from modelling.solids import decal, dome, frill, rock, tube

SCREEN_AT, SCREEN_TURN = (0, 0.112, 0.012), (-35, 180, 0)


def torch() -> Shape:
    wraps = [(radius, 0.11 + 0.024 * i + rise) for i in range(6) for radius, rise in ((0.0155, 0), (0.018, 0.019))]
    shaft = turned([(0.032, 0), (0.032, 0.008), (0.016, 0.026), (0.014, 0.03), (0.015, 0.108), *wraps, (0.016, 0.255),
                    (0.019, 0.39), (0.024, 0.392), (0.024, 0.404), (0.021, 0.406), (0.023, 0.42), (0.028, 0.422),
                    (0.028, 0.432)], 8,
                   [BRASS, BRASS, BRASS, CEDAR, DARK_LEATHER] + [TAN, DARK_LEATHER] * 6
                   + [CEDAR, BRASS, BRASS, BRASS, TURQUOISE, BRASS])
    cup = frill([(0.024, 0.43, 0, 0), (0.04, 0.455, 0.003, 0), (0.045, 0.48, 0.014, 0.045), (0.038, 0.478, 0.014,
                                                                                             0.043)], 12,
                [COPPER, BRASS, CHAR])
    embers = turned([(0.036, 0.475), (0.039, 0.505), (0.03, 0.53), (0, 0.542)], 8, EMBER_GLOW)
    coals = join(rock(0.036, 0.036, 0.028, CHAR, i, 8).at(0, 0.508 + 0.012 * (i % 2),
                                                          0.029 - 0.004 * (i % 2)).ry(60 * i) for i in range(6))
    return shaft + cup + embers + coals + rock(0.028, 0.024, 0.028, CHAR, 9, 8).up(0.538)


def scanner() -> list[Node]:
    grip = turned([(0.024, -0.06), (0.023, -0.056), (0.018, -0.05), (0.016, -0.048), (0.018, -0.02), (0.0165, -0.017),
                   (0.018, -0.014), (0.018, 0.014), (0.0165, 0.017), (0.018, 0.02), (0.016, 0.048), (0.022, 0.052),
                   (0.02, 0.075)], 8, [BRASS, BRASS, BRASS] + [LEATHER, DARK_LEATHER, DARK_LEATHER] * 2 + [LEATHER,
                                                                                                           BRASS])
    # The foot reaches out under the barrel, so that it stands upright.
    foot = carved([(-0.07, 0.04, 0.06, 0.028), (-0.063, 0.04, 0.06, 0.028), (-0.058, 0.033, 0.053, 0.028)], 12,
                  [DARK_BRASS, BRASS], 0.8)
    case = plate(rectangle(0.136, 0.1, 0.016), 0.026, BRASS, 0.005).at(0, -0.002, -0.016)
    bezel = plate(rectangle(0.12, 0.08, 0.007), 0.008, DARK_BRASS, 0.002).at(0, 0, -0.0055)
    knob = rod([(0.012, 0), (0.012, 0.008), (0.008, 0.011)], 8, COPPER).ry(90).at(0.067, -0.014, -0.016)
    lamps = join(dome(0.0035, 0.003, 5, CYAN_GLOW).at(x, -0.044, -0.003) for x in (-0.014, 0, 0.014))
    valve = turned([(0.007, 0), (0.007, 0.008), (0.005, 0.008), (0.005, 0.022), (0, 0.027)], 6,
                   [COPPER, COPPER, CYAN_GLOW]).at(0.036, 0.046, -0.016)
    vents = join(patch(0.02, 0.004, DARK_BRASS).at(0.046, 0.01 * i, 0.031).ry(180) for i in range(-2, 3))
    head = case + bezel + decal(rectangle(0.112, 0.072, 0.003), SCREEN) + lamps + (knob + valve + vents).pair()
    barrel = rod([(0.02, 0.01), (0.022, 0.06), (0.026, 0.061), (0.026, 0.068), (0.021, 0.069), (0.021, 0.076),
                  (0.026, 0.077), (0.036, 0.112), (0.036, 0.118), (0.03, 0.118), (0.026, 0.108), (0, 0.12)], 10,
                 [COPPER, BRASS, BRASS, BRASS, CYAN_GLOW, BRASS, BRASS, DARK_BRASS, BRASS, DARK_BRASS,
                  CYAN_GLOW]).up(0.088)
    bow = tube([(0, -0.06, 0.058), (0, -0.045, 0.06), (0, -0.02, 0.066), (0, 0.04, 0.064), (0, 0.07, 0.055)], 0.004, 5,
               BRASS)
    body = foot + grip + head.rx(SCREEN_TURN[0]).ry(SCREEN_TURN[1]).at(*SCREEN_AT) + barrel + bow.smooth(80)
    return [Node("base", body, children=[Node("screen", pivot=SCREEN_AT, turn=SCREEN_TURN)])]


RECIPES = {"torch": still(torch, 800, grounded=False), "scanner": Recipe(scanner, 1100, grounded=False)}
