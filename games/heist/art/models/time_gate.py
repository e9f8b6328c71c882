"""The time gate, and the pad and table where loot is left for it."""
import math

from mathutils import Vector

from craft import line, oval, turned
from finishes import BRASS, CANVAS, COPPER, CYAN_GLOW, DARK_BRASS, DARK_SLATE, SLATE, VELVET
from modelling.paint import Paint, glow
from modelling.plates import block, gear, patch, plate, rectangle, rod
from modelling.shape import Node, Recipe, Shape, join, polygon, still
from modelling.solids import Outline, box, decal, dome, loft, tube
from script_signs import SIGNS

# The opening meets the floor in a chord 1.3 m wide, and is 2 m high.
RADIUS, CENTRE = 1.1, (0, 0.9, 0)
DEEP, SWIRL, FOAM = glow("deep", "0c2c80", 0.9), glow("swirl", "1478e0", 1), glow("foam", "50d8ff", 1.3)


def _hoop(section: Outline, sides: int, paints: list[Paint]) -> Shape:
    """A run of (radius, z) swept about Z. It faces to the right of the run."""
    def point(corner: tuple[float, float], step: int) -> tuple[float, float, float]:
        return corner[0] * math.cos(math.tau * step / sides), corner[0] * math.sin(math.tau * step / sides), corner[1]

    return Shape([face for j, (a, b) in enumerate(zip(section, section[1:])) for i in range(sides)
                  for face in polygon((point(a, i), point(a, i + 1), point(b, i + 1), point(b, i)),
                                      paints[min(j, len(paints) - 1)])]).smooth(25)


def _dial(mark: Shape, count: int) -> Shape:
    return join(mark.rz(360 * i / count) for i in range(count))


def _both_faces(front: Shape) -> Shape:
    return front + front.ry(180)


def _veil() -> Shape:
    """A shallow whirlpool of six arms."""
    def point(ring: int, step: int) -> Vector:
        radius = (RADIUS + 0.02) * (ring / 10) ** 1.3
        angle = math.tau * step / 24 + 2.6 * (ring / 10) ** 0.8
        return Vector((radius * math.cos(angle), radius * math.sin(angle), 0.004))

    def paint(ring: int, step: int) -> Paint:
        return (CYAN_GLOW, FOAM, FOAM, SWIRL, SWIRL, DEEP, DEEP, DEEP)[min(7, (0, 2, 4, 2)[step % 4] + (ring + 1) // 3)]

    return _both_faces(Shape([face for j in range(10) for i in range(24) for face in polygon(
        (point(j, i), point(j + 1, i), point(j + 1, i + 1), point(j, i + 1)), paint(j, i))]))


def gate() -> list[Node]:
    inner = (_hoop([(1.24, 0.1), (1.13, 0.1), (RADIUS, 0.06), (RADIUS, 0.025), (RADIUS, -0.025), (RADIUS, -0.06),
                    (1.13, -0.1), (1.24, -0.1)], 36, [BRASS, DARK_BRASS, BRASS, CYAN_GLOW, BRASS, DARK_BRASS, BRASS])
             + _both_faces(_dial(decal([(0, 1.14), (0.035, 1.22), (-0.035, 1.22)], CYAN_GLOW).at(0, 0, 0.104)
                                 + join(patch(0.012, 0.05, DARK_SLATE).at(0, 1.19, 0.104).rz(a)
                                        for a in (7.5, 15, 22.5)), 12)))
    signs = join(SIGNS[i % len(SIGNS)](CYAN_GLOW).scale(0.16).at(0, 1.365, 0.135).rz(20 * i) for i in range(18))
    outer = (_hoop([(1.24, -0.1), (1.26, -0.13), (1.47, -0.13), (1.5, -0.15), (1.54, -0.11), (1.54, 0.11), (1.5, 0.15),
                    (1.47, 0.13), (1.26, 0.13), (1.24, 0.1)], 36,
                   [COPPER, DARK_SLATE, BRASS, BRASS, DARK_BRASS, BRASS, BRASS, DARK_SLATE, COPPER])
             + _both_faces(signs) + _dial(box(0.12, 0.08, 0.16, BRASS, 0, 0.65).up(1.53), 24))
    pier = plate([(1.2, 0), (1.95, 0), (1.95, 0.16), (1.84, 0.22), (1.74, 0.86), (1.46, 0.86), (1.4, 0.45),
                  (1.2, 0.16)], 0.5,
                 SLATE, 0.035)
    works = (plate(gear(0.17, 8), 0.04, BRASS, 0.008) + dome(0.06, 0.05, 8, CYAN_GLOW).at(0, 0, 0.02)).at(1.62, 0.42,
                                                                                                          0.26)
    coil = turned([(0.12, 0), (0.12, 0.05), (0.06, 0.08), (0.06, 0.3), (0.1, 0.32), (0.1, 0.35), (0, 0.46)], 8,
                  [BRASS, BRASS, CYAN_GLOW, COPPER, BRASS]).at(1.76, 0.92, 0)
    foot = pier + works + works.stretch(1, 1, -1) + coil + block(0.44, 0.08, 0.56, BRASS, 0.02).at(1.68, 0.89, 0)
    return [Node("base", foot.pair()), *(Node(name, pivot=CENTRE, instance=shape) for name, shape in (
        ("ring_outer", outer), ("ring_inner", inner), ("veil", _veil())))]


def gate_pad() -> Shape:
    """A clock's dial."""
    rings = _hoop([(2, 0), (1.97, 0.014), (1.94, 0.014), (1.86, 0.014), (1.82, 0.014), (1.42, 0.014), (1.38, 0.014),
                   (0.5, 0.014), (0.46, 0.014), (0, 0.014)], 48,
                  [BRASS, BRASS, CYAN_GLOW, BRASS, DARK_SLATE, BRASS, SLATE, BRASS, DARK_SLATE])
    hours = _dial(line([(-0.11, 1.7), (0, 1.56), (0.11, 1.7)], 0.06, CYAN_GLOW)
                  + join(patch(0.02, 0.12, BRASS).up(1.72).rz(angle) for angle in (7.5, 15, 22.5)), 12)
    rays = _dial(decal([(-0.09, 0.52), (0.09, 0.52), (0, 1.32)], DARK_BRASS)
                 + decal([(-0.05, 0.52), (0.05, 0.52), (0, 0.95)], DARK_SLATE).rz(22.5), 8)
    hourglass = decal([(0, 0), (0.18, 0.28), (-0.18, 0.28)], BRASS) + patch(0.44, 0.04, BRASS).up(0.32)
    return (rings + (hours + rays + _dial(hourglass, 2)).at(0, 0, 0.019)).rx(-90)


def gate_table() -> Shape:
    def ring(inset: float, y: float) -> list[tuple[float, float, float]]:
        return [(x, y, -z) for x, z in rectangle(1.6 - 2 * inset, 0.7 - 2 * inset, 0.07 - inset * 0.6)]

    top = loft([ring(0.05, 0.69), ring(0.01, 0.72), ring(0.01, 0.745), ring(0.01, 0.765), ring(0, 0.775), ring(0, 0.82),
                ring(0.012, 0.83), ring(0.035, 0.83), ring(0.042, 0.785)],
               [DARK_BRASS, DARK_BRASS, CYAN_GLOW, BRASS, BRASS, BRASS, BRASS, DARK_BRASS, CANVAS])
    cushions = join(box(0.25, 0.016, 0.203, VELVET, 0, 0.8).smooth(80).at(0.252 * (i - 2.5), 0.784, 0.205 * (j - 1))
                    for i in range(6) for j in range(3))
    buttons = join(decal(oval(0.014, 0.014, 6), BRASS).rx(-90).at(0.252 * i, 0.791, z)
                   for i in range(-2, 3) for z in (-0.102, 0.102))
    leg = turned([(0.055, 0), (0.055, 0.03), (0.026, 0.07), (0.026, 0.2), (0.04, 0.21), (0.04, 0.26), (0.028, 0.27),
                  (0.036, 0.6), (0.06, 0.7)], 8, [BRASS, BRASS, DARK_BRASS, COPPER, COPPER, COPPER, BRASS])
    end = leg.at(0.68, 0, 0.24) + leg.at(0.68, 0, -0.24) + tube([(0.68, 0.235, -0.24), (0.68, 0.235, 0.24)], 0.02, 6,
                                                                DARK_BRASS)
    cell = rod([(0.02, 0), (0.06, 0), (0.06, 0.16), (0.075, 0.16), (0.075, 0.21), (0.02, 0.26), (0.02, 0.68)], 8,
               [CYAN_GLOW, CYAN_GLOW, COPPER, COPPER, BRASS, DARK_BRASS]).ry(90).up(0.235)
    return top + cushions + buttons + (end + cell).pair()


RECIPES = {"gate": Recipe(gate, 4600), "gate_pad": still(gate_pad, 1200), "gate_table": still(gate_table, 1300,
                                                                                              grounded=False)}
