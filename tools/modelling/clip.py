"""A clip is a pose as a function of time: key poses with easing, or waves, laid over each other with +."""
from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from .pose import Pose

Ease = Callable[[float], float]
Key = tuple[float, Pose] | tuple[float, Pose, Ease]


def steady(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def speeding(t: float) -> float:
    """Arrives at full speed, as a blow or a fall does."""
    return t * t


def slowing(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    """Goes a tenth too far and settles."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


@dataclass(frozen=True)
class Clip:
    seconds: float
    at: Callable[[float], Pose]

    def __add__(self, layer: Clip | Pose) -> Clip:
        """The sum lasts as long as the left side."""
        return Clip(self.seconds, lambda t: self.at(t) + (layer if isinstance(layer, Pose) else layer.at(t)))

    def flipped(self) -> Clip:
        return Clip(self.seconds, lambda t: self.at(t).flipped())

    def lasting(self, seconds: float) -> Clip:
        return Clip(seconds, lambda t: self.at(t * self.seconds / seconds))


def keyed(*keys: Key) -> Clip:
    """Keys are (seconds, whole pose), and may add the ease that leads to them in place of `smooth`."""
    if any(a[0] >= b[0] for a, b in zip(keys, keys[1:])):
        raise ValueError("the keys of a clip must be in order of time")

    def at(time: float) -> Pose:
        for before, after in zip(keys, keys[1:]):
            if time < after[0]:
                ease = cast(Ease, (*after, smooth)[2])
                return before[1].mix(after[1], ease(max(0.0, (time - before[0]) / (after[0] - before[0]))))
        return keys[-1][1]

    return Clip(keys[-1][0], at)


def wave(seconds: float, pose: Pose, beats: int = 1, lag: float = 0) -> Clip:
    """A loop between a pose and its opposite, which first peaks `lag` of a beat after the start."""
    return Clip(seconds, lambda t: pose * math.cos(math.tau * (t * beats / seconds - lag)))
