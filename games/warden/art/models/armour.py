"""Plates and cloth that fit the shared skeleton. Limbs are the left ones."""
import math
from collections.abc import Sequence

from mathutils import Vector

from modelling.paint import Paint
from modelling.plates import block
from modelling.shape import Shape, join, polygon
from modelling.skeleton import Skeleton
from modelling.solids import Outline, Paints, ball, lathe, loft, puff, tube


def shell(profile: Outline, paints: Paints, depth: float = 1, sides: int = 8) -> Shape:
    """A lathe with a keel to the front, smooth around and creased where its profile turns sharply."""
    return lathe(profile, sides, paints).ry(180 / sides).stretch(1, 1, depth).smooth(38)


def along(bones: Skeleton, top: str, end: str, stations: Outline, paints: Paints, sides: int = 6) -> Shape:
    """A rigid piece on a bone, as (share of the way down, radius)."""
    path = [bones[top].lerp(bones[end], share) for share, _ in stations]
    return tube(path, [radius for _, radius in stations], sides, paints).bound(top)


def pauldron(bones: Skeleton, size: float, paint: Paint, trim: Paint, lames: int = 1, sides: int = 6) -> Shape:
    cap = shell([(1, -0.3), (1.02, -0.08), (0.78, 0.45), (0, 0.75)], [trim, paint], 1.05, sides)
    pieces = join(cap.scale(size * (1 - 0.16 * i)).at(0.012 * i, -0.5 * size * i, 0) for i in range(lames))
    return pieces.rz(-24).at(*bones["arm_l"] + Vector((0.02, 0.025, 0))).bound("arm_l")


def fist(bones: Skeleton, size: float, paint: Paint) -> Shape:
    return ball(size, paint, 6, 3).stretch(1, 1.1, 1.1).at(*bones["hand_l"]).bound("hand_l")


def boot(bones: Skeleton, width: float, paints: Paints, point: float = 0.7) -> Shape:
    x = bones["foot_l"].x
    sections = ((-0.09, 0.8, 0.15), (0.03, 1, 0.17), (0.13, 1, 0.1), (0.21, point, 0.055))
    rings = [[(x + side * width / 2 * wide, high * top, z)
              for side, top in ((1, 0), (1, 0.6), (0.45, 1), (-0.45, 1), (-1, 0.6), (-1, 0))]
             for z, wide, high in sections]
    return loft(rings, paints).bound("foot_l")


def cop(bones: Skeleton, joint: str, size: float, paint: Paint) -> Shape:
    """The pointed cup on a knee."""
    outline = [(0, 1.35), (-0.95, 0.4), (-0.75, -0.6), (0, -1.1), (0.75, -0.6), (0.95, 0.4)]
    return puff(outline, 1.5, paint).scale(size).at(*bones[joint] + Vector((0, 0, size * 0.85))).bound(joint)


def hollow_limbs(bones: Skeleton, girth: float, paint: Paint, trim: Paint, dark: Paint, legs: bool = True) -> Shape:
    """Both sides. The pieces float a little apart, with nobody in them."""
    def piece(top: str, end: str, stations: Outline, paints: Paints) -> Shape:
        return along(bones, top, end, [(share, radius * girth) for share, radius in stations], paints)

    side = (piece("arm_l", "forearm_l", [(0.15, 0.064), (0.9, 0.052)], dark)
            + piece("forearm_l", "hand_l", [(-0.06, 0.045), (0.12, 0.07), (0.55, 0.056), (0.78, 0.082)],
                    [paint, paint, trim])
            + fist(bones, 0.066 * girth, dark) + boot(bones, 0.14 * girth, [dark, paint], 0.25)
            + piece("shin_l", "foot_l", [(0.08, 0.066), (0.35, 0.08), (0.92, 0.054)], paint))
    if legs:
        side += piece("thigh_l", "shin_l", [(0.06, 0.055), (0.42, 0.092), (0.88, 0.068)], [dark, paint])
        side += cop(bones, "shin_l", 0.066 * girth, trim)
    return side.pair()


def belt(radius: float, y: float, depth: float, paint: Paint, buckle: Paint) -> Shape:
    return (shell([(radius, y - 0.035), (radius, y + 0.035)], paint, depth, 10)
            + block(0.09, 0.085, 0.03, buckle, 0.01).at(0, y, radius * depth))


def drape(rows: Sequence[tuple[float, float, float, float]], paints: Sequence[Paint], lining: Paint,
          hem: Sequence[float]) -> Shape:
    """Pleated cloth seen from -Z. Rows are (y, half width, z, how far the edges curl forward), from the top.

    `hem` raises the bottom of each pleat's edge, and so says how many there are.
    """
    def point(row: int, column: int) -> Vector:
        (y, half, z, curl), across = rows[row], 2 * column / (len(hem) - 1) - 1
        low = row / (len(rows) - 1)
        return Vector((half * math.sin(across * 1.2) / math.sin(1.2), y
                       + hem[column] * (rows[row][0] < rows[-1][0] + 0.1),
                       z + curl * across * across + 0.022 * low * (-1) ** column))

    outside = Shape([face for j in range(len(rows) - 1) for i in range(len(hem) - 1) for face in polygon(
        (point(j, i), point(j, i + 1), point(j + 1, i + 1), point(j + 1, i)), paints[min(j, len(paints) - 1)])])
    outside = outside.smooth(24)
    return outside + outside.reversed().at(0, 0, 0.008).where(lambda _: True, lining)


def cloak(width: float, paints: Sequence[Paint], lining: Paint, hem: Sequence[float], bottom: float = 0.5) -> Shape:
    rows = [(1.5, 0.15, -0.14, 0.1), (1.38, 0.235, -0.205, 0.09), (1.1, 0.26, -0.26, 0.1), (0.8, 0.3, -0.32, 0.12),
            (bottom + 0.06, 0.335, -0.36, 0.13), (bottom, 0.34, -0.368, 0.13)]
    return drape(rows, paints, lining, hem).stretch(width, 1, 1)


def hung(cloth: Shape) -> Shape:
    return cloth.blended(("cloak_1", 1.22), ("cloak_2", 0.97), ("cloak_2", 0.9), ("cloak_3", 0.64))
