"""The artefacts in the shape of animals."""
import math

from craft import carved, egg, flanked, laid, line, lying, oval, petal, treasure, turned
from finishes import (ALABASTER, BASALT, CARNELIAN, DEEP_LAPIS, EMERALD_GLOW, FAIENCE, GOLD, KOHL, LAPIS, LEMON,
                      OLD_GOLD,
                      RUBY_GLOW, TURQUOISE)
from modelling.plates import plate, rod
from modelling.shape import Shape, join
from modelling.solids import box, decal, dome, puff, slab, tube
from script_signs import ankh


def faience_hippo() -> Shape:
    body = lying([(-0.122, 0.018, 0.018, 0.082), (-0.11, 0.04, 0.038, 0.082), (-0.08, 0.056, 0.052, 0.082),
                  (-0.03, 0.061, 0.056, 0.08), (0.015, 0.055, 0.051, 0.082), (0.042, 0.041, 0.041, 0.086),
                  (0.066, 0.041, 0.04, 0.087), (0.09, 0.032, 0.03, 0.076), (0.112, 0.043, 0.035, 0.07),
                  (0.132, 0.04, 0.032, 0.068), (0.142, 0.022, 0.018, 0.067)], 12, FAIENCE, 0.9)
    leg = turned([(0.021, 0), (0.022, 0.008), (0.02, 0.018), (0.023, 0.045), (0.016, 0.072)], 8, FAIENCE)
    eye = (egg(0.011, 0.012, 0.011, FAIENCE, 6, 4) + dome(0.006, 0.004, 6, KOHL).at(0, 0.002, 0.0095).ry(30))
    ear = egg(0.008, 0.012, 0.005, FAIENCE, 6, 3).rz(-25).at(0.027, 0.128, 0.052)
    nostril = egg(0.006, 0.004, 0.006, KOHL, 5, 3).at(0.018, 0.098, 0.128)
    flower = join(petal(0.008, 0.036, 0.002, KOHL).rz(angle) for angle in (-56, -28, 0, 28, 56))
    drawing = (flower.at(-0.04, 0.08, 0) + line([(-0.04, 0.083), (-0.038, 0.066), (-0.03, 0.052)], 0.003, KOHL)
               + join(petal(0.009, 0, 0.026, KOHL).rz(tilt).at(z, 0.078, 0)
                      + line([(z, 0.078), (z + tilt / 3000, 0.06)], 0.003, KOHL)
                      for z, tilt in ((-0.082, 15), (0.004, -15)))
               + line([(0.088, 0.07), (0.098, 0.061), (0.112, 0.058), (0.132, 0.06)], 0.003, KOHL))
    tail = tube([(0, 0.098, -0.115), (0, 0.088, -0.128), (0, 0.066, -0.128)], [0.007, 0.006, 0.002], 5,
                FAIENCE).smooth(80)
    return (body + tail + flanked(drawing, body)
            + (leg.at(0.032, 0, 0.014) + leg.at(0.033, 0, -0.074) + eye.at(0.023, 0.115, 0.078) + ear + nostril).pair())


def glass_fish() -> Shape:
    girths = (0.016, 0.022, 0.033, 0.04, 0.05, 0.054, 0.058, 0.058, 0.055, 0.051, 0.044, 0.028, 0.013)
    places = (-0.085, -0.07, -0.054, -0.046, -0.028, -0.02, 0, 0.008, 0.028, 0.036, 0.052, 0.078, 0.094)
    body = lying([(z, girth * 0.55, girth, 0.08) for z, girth in zip(places, girths)], 16,
                 [LAPIS, TURQUOISE, ALABASTER, LAPIS, LEMON, TURQUOISE, ALABASTER, LAPIS, LEMON, FAIENCE])
    # Combing the hot glass drags its stripes into feathers.
    body = body.warped(lambda p: (p.x, p.y, p.z + _combed(p.x, p.y - 0.08, p.z))).smooth(60)
    ray = [(0, -0.008), (0.045, -0.011), (0.058, 0), (0.045, 0.011), (0, 0.008)]
    tail = join(puff(ray, 0.012, (LEMON, LAPIS)[i % 2]).scale(1 + 0.12 * abs(i - 2)).rz(140 + 20 * i)
                for i in range(5)).at(-0.074, 0.08, 0)
    crest = join(puff(ray, 0.01, (LEMON, TURQUOISE)[i % 2]).scale(0.8).rz(105 + 9 * i).at(0.036 - 0.017 * i, y, 0)
                 for i, y in enumerate((0.112, 0.118, 0.118, 0.114, 0.106)))
    fin = puff([(0, 0), (-0.03, 0.004), (-0.036, -0.01), (-0.024, -0.022)], 0.008, LEMON).ry(-60).at(0.027, 0.066, 0.04)
    eye = (rod([(0.013, -0.004), (0.012, 0.003)], 10, ALABASTER) + dome(0.007, 0.004, 8, KOHL).at(0, 0, 0.0035))
    lips = rod([(0.011, 0.09), (0.015, 0.097), (0.011, 0.103), (0.005, 0.098)], 8, LEMON).up(0.08)
    stand = carved([(0, 0.05, 0.08, 0), (0.007, 0.05, 0.08, 0), (0.011, 0.042, 0.07, 0), (0.017, 0.014, 0.028, 0),
                    (0.034, 0.018, 0.034, 0)], 12, [GOLD, GOLD, TURQUOISE, GOLD])
    return body + (tail + crest).ry(-90) + (fin + eye.ry(68).at(0.02, 0.092, 0.06)).pair() + lips + stand


def _combed(x: float, y: float, z: float) -> float:
    tooth = int(math.atan2(y * 0.55, abs(x)) / math.tau * 16 + 8) % 2
    return (0.005 if tooth else -0.005) if -0.06 < z < 0.055 else 0


def cat_statue() -> Shape:
    plinth = (box(0.15, 0.012, 0.22, GOLD, 0.003) + box(0.14, 0.02, 0.21, LAPIS).up(0.01)
              + box(0.15, 0.012, 0.22, GOLD, 0.004).up(0.028))
    body = carved([(0.04, 0.046, 0.058, -0.035), (0.075, 0.055, 0.066, -0.032), (0.125, 0.048, 0.06, -0.02),
                   (0.18, 0.042, 0.05, 0.004), (0.22, 0.043, 0.046, 0.02), (0.243, 0.039, 0.04, 0.025),
                   (0.25, 0.039, 0.04, 0.026), (0.262, 0.034, 0.035, 0.027), (0.268, 0.033, 0.033, 0.028),
                   (0.278, 0.029, 0.03, 0.029), (0.284, 0.029, 0.03, 0.029), (0.31, 0.027, 0.028, 0.032)], 12,
                  [BASALT] * 5 + [GOLD, TURQUOISE, GOLD, CARNELIAN, GOLD, BASALT])
    head = lying([(0.0, 0.018, 0.018, 0.325), (0.016, 0.036, 0.032, 0.325), (0.044, 0.042, 0.035, 0.325),
                  (0.068, 0.032, 0.027, 0.322), (0.08, 0.017, 0.015, 0.312), (0.092, 0.011, 0.009, 0.31)], 10, BASALT)
    ear = (puff([(-0.018, 0), (0.017, 0), (0.015, 0.028), (0.005, 0.056), (-0.01, 0.03)], 0.02, BASALT)
           + decal([(-0.008, 0.016), (0.011, 0.014), (0.005, 0.043)], GOLD).at(0, 0, 0.0105)).ry(15).rz(-12)
    face = (decal([(0.008, 0.326), (0.015, 0.338), (0.031, 0.338), (0.024, 0.325)], EMERALD_GLOW)
            + decal(oval(0.0025, 0.0065, 4, 0.019, 0.332), KOHL).at(0, 0, 0.002)
            + decal([(0, 0.309), (0.006, 0.317), (0, 0.317)], GOLD))
    leg = tube([(0.022, 0.04, 0.066), (0.022, 0.065, 0.064), (0.022, 0.078, 0.063), (0.024, 0.14, 0.054),
                (0.024, 0.21, 0.036)], [0.012, 0.012, 0.012, 0.015, 0.02], 6, [BASALT, GOLD, BASALT]).smooth()
    paw = egg(0.015, 0.012, 0.022, BASALT, 6, 3)
    haunch = egg(0.024, 0.046, 0.052, BASALT).at(0.041, 0.082, -0.018)
    tail = tube([(0, 0.05, -0.085), (0.045, 0.048, -0.088), (0.066, 0.048, -0.04), (0.066, 0.048, 0.04),
                 (0.056, 0.048, 0.075), (0.046, 0.048, 0.092)], 0.008, 5, [BASALT] * 4 + [GOLD]).smooth(80)
    return (plinth + body + head + tail + laid(ankh(GOLD).scale(0.04).up(0.218), body)
            + (ear.at(0.022, 0.343, 0.036) + laid(face, head) + leg + paw.at(0.022, 0.048, 0.075) + haunch
               + paw.at(0.046, 0.048, 0.03)).pair())


def scarab() -> Shape:
    """A winged beetle that lifts the sun, upright on a stand."""
    stand = carved([(0, 0.07, 0.045, 0), (0.007, 0.07, 0.045, 0), (0.012, 0.06, 0.036, 0), (0.016, 0.03, 0.018, 0),
                    (0.03, 0.012, 0.008, 0)], 12, [GOLD, DEEP_LAPIS, DEEP_LAPIS, GOLD])
    case = egg(0.015, 0.027, 0.017, LAPIS, 8, 4).at(0.011, 0.053, 0.011)
    beetle = (plate(oval(0.03, 0.039, 10, 0, 0.06), 0.016, GOLD, 0.003) + case.pair()
              + ankh(LAPIS).scale(0.05).at(0, 0.06, 0.0095).ry(180)
              + egg(0.022, 0.013, 0.016, TURQUOISE, 8, 4).at(0, 0.083, 0.01)
              + egg(0.012, 0.009, 0.011, LAPIS, 6, 3).at(0, 0.099, 0.004))
    feather = [(0.02, -0.004), (0.088, -0.011), (0.102, 0), (0.088, 0.011), (0.02, 0.004)]
    inlay = join(decal([(a, -a * 0.09), (b, -b * 0.09), (b, b * 0.09), (a, a * 0.09)], paint)
                 for a, b, paint in ((0.033, 0.048, CARNELIAN), (0.051, 0.068, TURQUOISE), (0.071, 0.091, LAPIS)))
    quill = slab(feather, 0.006, GOLD) + inlay.at(0, 0, 0.0045) + inlay.at(0, 0, 0.0045).stretch(1, 1, -1)
    wing = join(quill.scale(1.05 - 0.07 * i).rz(42 - 13.5 * i).at(0.004, 0.06, -0.001 * i) for i in range(6))
    arm = tube([(0.016, 0.088, 0.006), (0.028, 0.104, 0.006), (0.018, 0.12, 0.004)], 0.0035, 4, OLD_GOLD)
    shin = tube([(0.02, 0.04, 0.008), (0.032, 0.028, 0.012), (0.024, 0.012, 0.014)], 0.0035, 4, OLD_GOLD)
    sun = plate(oval(0.019, 0.019, 10), 0.01, GOLD, 0.002) + egg(0.014, 0.014, 0.011, RUBY_GLOW, 8, 4)
    return stand + beetle + (wing + arm + shin).pair() + sun.up(0.123)


RECIPES = {
    "artefacts/faience_hippo": treasure(faience_hippo, 0.05, 1.3),
    "artefacts/glass_fish": treasure(glass_fish, 0.09, 1.45),
    "artefacts/cat_statue": treasure(cat_statue, 0.1),
    "artefacts/scarab": treasure(scarab, 0.13, 1.7),
}
