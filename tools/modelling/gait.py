"""Walks and runs on the spot, whose planted feet stay still on ground that passes at a stated speed."""
import math
from collections.abc import Mapping
from dataclasses import dataclass

from mathutils import Vector

from .clip import Clip, smooth, wave
from .pose import Pose, move, reach, turn
from .skeleton import Skeleton

TWO_FEET = {"foot_l": 0.0, "foot_r": 0.5}


@dataclass(frozen=True)
class Stride:
    speed: float  # metres a second
    seconds: float  # of a whole cycle, in which each foot steps once
    planted: float = 0.55  # the share of it that a foot is down: over a half walks, and about a quarter runs
    lift: float = 0.12
    heading: float = 0  # of travel: 0 is forward, 90 to the left and 180 back
    tip: float = 30  # how far the toe drops as the foot leaves the ground

    @property
    def sweep(self) -> Vector:
        """From where a foot leaves the ground to where it lands."""
        angle = math.radians(self.heading)
        return Vector((math.sin(angle), 0, math.cos(angle))) * self.speed * self.seconds * self.planted

    def step(self, foot: str, phase: float) -> Pose:
        """The foot lands at phase 0."""
        if phase <= self.planted:
            return reach(**{foot: self.sweep * (0.5 - phase / self.planted)})
        t = (phase - self.planted) / (1 - self.planted)
        # The foot trails on after it leaves, and draws back before it lands, which softens both moments.
        along = smooth(t) - 0.5 - min(2.0, (1 - self.planted) / self.planted) * t * (1 - t) * (1 - 2 * t)
        height = self.lift * math.sin(math.pi * t ** 0.8)
        toe = self.tip * math.cos(math.radians(self.heading)) * math.sin(math.pi * t) * (1.6 - 2.2 * t)
        return reach(**{foot: self.sweep * along + Vector((0, height, 0))}) + turn(**{foot: (toe, 0, 0)})


def gait(skeleton: Skeleton, stride: Stride, body: Clip, feet: Mapping[str, float] = TWO_FEET) -> Clip:
    """Put any number of stepping feet, each with the phase at which it lands, under the body's motion.

    It is an error if a leg is too short to keep its foot planted.
    """
    def at(time: float) -> Pose:
        return sum((stride.step(foot, (time / stride.seconds - lands) % 1) for foot, lands in feet.items()),
                   body.at(time))

    for foot, lands in feet.items():
        for share in (0.001, 0.25, 0.5, 0.75, 0.999):
            pose = at((lands + share * stride.planted) % 1 * stride.seconds)
            place = skeleton.matrix(skeleton.solve(pose), foot).translation
            miss = (place - skeleton[foot] - pose.get("reach", foot)).length
            if miss > 0.01:
                raise ValueError(f"{foot} would slide by {miss:.2f} m at {stride.speed} m/s: lower the hips, "
                                 "or shorten the stride's `seconds` or `planted`")
    return Clip(stride.seconds, at)


def carriage(stride: Stride, crouch: float, bounce: float = 0.03, twist: float = 8, waddle: float = 2) -> Clip:
    """How "hips" and "chest" ride on two feet. The chest undoes the hips' turns, so it keeps facing ahead."""
    seconds, middle = stride.seconds, stride.planted / 2
    # A walker vaults over the planted foot, and a runner sinks onto it.
    rise = bounce if stride.planted >= 0.5 else -bounce
    return (wave(seconds, move(hips=(0, rise, 0)), 2, middle * 2) + move(hips=(0, -crouch, 0))
            + wave(seconds, turn(hips=(0, -twist, 0), chest=(0, twist, 0)))
            + wave(seconds, turn(hips=(0, 0, -waddle), chest=(0, 0, waddle)), 1, middle))


def arm_swing(stride: Stride, degrees: float, joint: str = "arm") -> Clip:
    """Swing JOINT_l and JOINT_r against the legs."""
    return wave(stride.seconds, turn(**{f"{joint}_l": (degrees, 0, 0), f"{joint}_r": (-degrees, 0, 0)}))
