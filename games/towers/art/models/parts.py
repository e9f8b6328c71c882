"""Details that several models share, which keeps them looking like one set."""
import math

import palette as c
from modelling.paint import Paint
from modelling.shape import Shape, join, polygon
from modelling.solids import Outline, Paints, circle, decal, dome, frill, lathe, puff, sheet, tube


def eye(size: float, white: Paint = c.EYE) -> Shape:
    """The model's left eye, its pupil turned in so that a mirrored pair looks ahead."""
    pupil = dome(size * 0.6, size * 0.2, 7, c.PUPIL).at(-size * 0.14, -size * 0.04, size * 0.33)
    spark = decal(circle(size * 0.2, 4), c.EYE).at(0, size * 0.24, size * 0.55)
    return (dome(size, size * 0.42, 9, white) + pupil + spark).stretch(1, 1.15, 1)


def bead_eye(size: float) -> Shape:
    spark = decal(circle(size * 0.32, 4), c.EYE).at(size * 0.2, size * 0.32, size * 0.36)
    return (dome(size, size * 0.35, 8, c.PUPIL) + spark).stretch(1, 1.3, 1)


def brow(size: float, paint: Paint) -> Shape:
    outline = [(-size, -size * 0.5), (size, size * 0.2), (size * 0.8, size * 0.6), (-size, size * 0.05)]
    return decal(outline, paint)


def grin(size: float, fangs: bool = True) -> Shape:
    mouth = decal([(-1, 0.15), (-0.6, -0.45), (0, -0.62), (0.6, -0.45), (1, 0.15), (0, 0)], c.INK)
    if fangs:
        mouth += decal([(0.25, 0.04), (0.48, -0.4), (0.7, 0.1)], c.WHITE).at(0, 0, 0.06).pair()
    else:
        mouth += decal([(-0.45, -0.45), (0, -0.58), (0.45, -0.45), (0, -0.25)], c.CORAL).at(0, 0, 0.06)
    return mouth.scale(size)


def arch(width: float, height: float) -> Outline:
    r = width / 2
    return [(-r, 0), (r, 0)] + [(r * math.cos(a), height - r + r * math.sin(a))
                                for a in (math.radians(d) for d in (0, 50, 90, 130, 180))]


def opening(width: float, height: float, fill: Paint, frame: Paint) -> Shape:
    edge = 0.012 + width * 0.12
    return (decal(arch(width + 2 * edge, height + edge * 1.4), frame).at(0, -edge * 0.4, 0.004)
            + decal(arch(width, height), fill).at(0, 0, 0.01))


def pennant(height: float, length: float, paint: Paint) -> Shape:
    """The cloth leans back, or the high camera would see only its edge."""
    def cloth(u: float, v: float) -> tuple[float, float, float]:
        return u * length, v * length * 0.34 * (1 - u), (math.sin(u * 6) * 0.1 - v * u * (1 - u) * 0.4) * length

    side = Shape([face for a, b in ((0, 0.3), (0.3, 0.65), (0.65, 1))
                  for face in polygon((cloth(a, -1), cloth(b, -1), cloth(b, 1), cloth(a, 1)), paint)])
    flag = side + side.reversed().at(0, 0, -0.004)
    pole = tube([(0, 0, 0), (0, height, 0)], 0.008 + length * 0.03, 3, c.WOOD_DARK)
    return pole + flag.up(height - length * 0.32) + crystal(length * 0.11, length * 0.26, c.GOLD, 3).up(height)


def banner(width: float, height: float, paint: Paint) -> Shape:
    """Hangs down from the origin."""
    w = width / 2
    cloth = decal([(-w, 0), (w, 0), (w, -height), (0, -height * 0.78), (-w, -height)], paint)
    return cloth + decal(circle(w * 0.55, 4), c.YELLOW).at(0, -height * 0.4, 0.004)


def crystal(radius: float, height: float, paint: Paints, sides: int = 4) -> Shape:
    return lathe([(0, -height / 2), (radius, 0), (0, height / 2)], sides, paint)


def shard(radius: float, height: float, paint: Paints, sides: int = 5) -> Shape:
    return lathe([(radius * 0.65, -0.03), (radius, height * 0.7), (0, height)], sides, paint)


def flame(radius: float, height: float, paints: Paints, sides: int = 5) -> Shape:
    return tube([(0, 0, 0), (0, height * 0.28, 0), (radius * 0.2, height * 0.62, 0), (-radius * 0.3, height, 0)],
                [radius * 0.55, radius, radius * 0.55, 0], sides, paints)


def crown(radius: float, height: float, points: int, lining: Paint) -> Shape:
    return frill([(radius * 0.88, 0, 0, 0), (radius, height * 0.45, radius * 0.22, height * 0.55),
                  (radius * 0.72, height * 0.25, 0, 0)], points * 2, [c.GOLD, c.GOLD, lining])


def masonry(bottom: float, top: float, low: float, high: float, rows: int, sides: int, paint: Paint) -> Shape:
    """A tapering round wall whose courses are staggered by half a stone."""
    def radius(row: int) -> float:
        return bottom + (top - bottom) * row / rows

    step = (high - low) / rows
    return join(lathe([(radius(j), low + step * j), (radius(j + 1), low + step * (j + 1))], sides, paint)
                .ry(180 / sides * (j % 2)) for j in range(rows)).mottled(0.24)


def bat_wing(span: float, skin: Paint, bone: Paint) -> Shape:
    """Spreads along +X in the XY plane, from a shoulder at the origin."""
    outline = [(0, 0.1), (0.42, 0.52), (1, 0.22), (0.74, 0.02), (0.72, -0.3), (0.46, -0.16), (0.3, -0.42), (0, -0.2)]
    arm = tube([(0, 0.08, 0), (0.42, 0.52, 0), (1.04, 0.2, 0)], [0.07, 0.065, 0], 3, bone)
    return (puff(outline, 0.1, skin, (0.4, 0.3)).mottled(0.2) + arm).scale(span)


def fin(size: float, paint: Paint, tip: Paint) -> Shape:
    """A scalloped fan that opens along +Y."""
    outline = [(0, -0.1), (0.62, 0.72), (0.26, 0.7), (0, 1), (-0.26, 0.7), (-0.62, 0.72)]
    return puff(outline, 0.26, paint, (0, 0.3)).fade(tip, 1, 0.3).scale(size)


def leaf(width: float, length: float, paint: Paint) -> Shape:
    return sheet([(0, 0), (width / 2, length * 0.6), (0, length), (-width / 2, length * 0.6)], paint)
