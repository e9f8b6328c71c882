"""A pose is a sum of departures from rest, so poses add, scale and blend:

    crouch = move(hips=(0, -0.2, 0)) + turn(chest=(20, 0, 0)) + reach(foot_l=(0, 0, 0.1)).pair()

Joints rest unturned, so their axes are the model's. +X is the figure's left. A positive turn about X bows a spine and
swings a hanging limb back, about Y turns to the left, and about Z lifts a hanging left arm outward.
"""
from __future__ import annotations

from dataclasses import dataclass, field

from mathutils import Vector

from .shape import Point, other_side

ROOT = "root"
MODEL = ""
_MIRRORS = {"turn": (1, -1, -1), "move": (-1, 1, 1), "reach": (-1, 1, 1), "swell": (1, 1, 1)}


@dataclass(frozen=True)
class Pose:
    values: dict[tuple[str, str], Vector] = field(default_factory=dict)  # by channel and joint
    pins: dict[tuple[str, str], float] = field(default_factory=dict)  # how firmly a limb's end is held, and by what

    def get(self, channel: str, joint: str) -> Vector:
        return self.values.get((channel, joint), Vector())

    def __add__(self, other: Pose) -> Pose:
        return Pose({key: self.get(*key) + other.get(*key) for key in self.values | other.values},
                    self.pins | other.pins)

    def __mul__(self, factor: float) -> Pose:
        """What is pinned stays pinned."""
        return Pose({key: value * factor for key, value in self.values.items()}, self.pins)

    def scale(self, factor: float) -> Pose:
        """For a figure of another size: lengths change and angles do not."""
        return Pose({key: value * factor if key[0] in ("move", "reach") else value
                     for key, value in self.values.items()}, self.pins)

    def mix(self, other: Pose, share: float) -> Pose:
        firm = min(1.0, max(0.0, share))
        return Pose((self * (1 - share) + other * share).values,
                    {key: self.pins.get(key, 0) * (1 - firm) + other.pins.get(key, 0) * firm
                     for key in self.pins | other.pins})

    def flipped(self) -> Pose:
        return Pose({(channel, other_side(joint)): value * Vector(_MIRRORS[channel])
                     for (channel, joint), value in self.values.items()},
                    {(other_side(joint), other_side(by)): firm for (joint, by), firm in self.pins.items()})

    def pair(self) -> Pose:
        """For a pose of one side's limbs; a joint in the middle would get it twice."""
        return self + self.flipped()


REST = Pose()


def _channel(channel: str, joints: dict[str, Point]) -> Pose:
    return Pose({(channel, joint): Vector(value) for joint, value in joints.items()})


def turn(**joints: Point) -> Pose:
    """Degrees about X, Y and Z. They blend as numbers, so a spin of 360 goes all the way round."""
    return _channel("turn", joints)


def move(**joints: Point) -> Pose:
    return _channel("move", joints)


def swell(**joints: Point) -> Pose:
    """Added to a scale of 1, so -1 hides a part. Limbs that reach must not lie below a joint that swells unevenly."""
    return _channel("swell", joints)


def reach(within: str = ROOT, /, **ends: Point) -> Pose:
    """Hold hands or feet at an offset from where they rest, by bending the two joints above each.

    The goal, and the end's `turn`, ride on the joint `within`, or on nothing for MODEL. The limb bends the way that it
    is bent at rest; a `turn` of its top joint swings the knee or elbow round.
    """
    return Pose(_channel("reach", ends).values, {(end, within): 1.0 for end in ends})
