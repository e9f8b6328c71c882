"""Sleeves that bend at the elbow or knee, for skeletons with the usual names."""
from collections.abc import Sequence

from mathutils import Vector

from .shape import Shape
from .skeleton import Skeleton
from .solids import Paints, tube


def limb(bones: Skeleton, joints: Sequence[str], radii: Sequence[float], sides: int, paints: Paints) -> Shape:
    """A sleeve through three joints that bends softly at the middle one."""
    top, middle, end = (bones[joint] for joint in joints)
    along = (end - top).normalized()

    def shares(point: Vector) -> dict[str, float]:
        lower = min(1.0, max(0.0, 0.5 + along.dot(point - middle) / (end - top).length * 1.6))
        return {joints[0]: 1 - lower, joints[1]: lower}

    return tube([top, middle, end], radii, sides, paints).smooth(80).weighted(shares)


def trouser(bones: Skeleton, radii: Sequence[float], sides: int, paints: Paints) -> Shape:
    return limb(bones, ("thigh_l", "shin_l", "foot_l"), radii, sides, paints)


def sleeve(bones: Skeleton, radii: Sequence[float], sides: int, paints: Paints) -> Shape:
    return limb(bones, ("arm_l", "forearm_l", "hand_l"), radii, sides, paints)
