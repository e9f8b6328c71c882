"""A clip is a pose as a function of time: key poses with easing, or waves, laid over each other with +."""
from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

from mathutils import Vector

from .pose import REST, Pose

Ease = Callable[[float], float]
Key = tuple[float, Pose] | tuple[float, Pose, Ease]


def ramp(time: float, start: float, end: float) -> float:
    """From 0 at the start to 1 at the end, and level outside them."""
    return min(1.0, max(0.0, (time - start) / (end - start)))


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


def flowing(*keys: tuple[float, Pose]) -> Clip:
    """As `keyed`, but each number keeps its speed through a key, and stops only where it turns back or holds."""
    straight = keyed(*keys)
    times = [time for time, _ in keys]
    names = list({name: None for _, pose in keys for name in pose.values})
    rates = [(b[1] + a[1] * -1) * (1 / (b[0] - a[0])) for a, b in zip(keys, keys[1:])]
    slopes = [REST] + [Pose({name: Vector([2 * p * q / (p + q) if p * q > 0 else 0
                                           for p, q in zip(a.get(*name), b.get(*name))]) for name in names})
                       for a, b in zip(rates, rates[1:])] + [REST]

    def at(time: float) -> Pose:
        i = min(len(keys) - 2, max(0, bisect_right(times, time) - 1))
        span = times[i + 1] - times[i]
        t = ramp(time, times[i], times[i + 1])
        return straight.at(time) + slopes[i] * (span * t * (1 - t) ** 2) + slopes[i + 1] * (span * t * t * (t - 1))

    return Clip(straight.seconds, at)


def wave(seconds: float, pose: Pose, beats: int = 1, lag: float = 0) -> Clip:
    """A loop between a pose and its opposite, which first peaks `lag` of a beat after the start."""
    return Clip(seconds, lambda t: pose * math.cos(math.tau * (t * beats / seconds - lag)))
