"""Building blocks of loops that are not music."""

from collections.abc import Iterable

import numpy as np

from .filters import looped_band
from .oscillators import noise
from .samples import Signal, add_wrapped, clock, gain, peak, silence


def drift(seconds: float, seed: int, cycles: tuple[int, ...] = (1, 2, 3, 5, 8)) -> Signal:
    """A slow wander about 0, in whole cycles per loop so that it has no seam."""
    random = np.random.RandomState(seed)
    turn = 2 * np.pi * clock(seconds) / seconds
    return np.asarray(sum(np.sin(count * turn + random.uniform(0, 2 * np.pi)) / count ** 0.6 for count in cycles))


def air(seconds: float, low: float, high: float, gustiness: float, seed: int, order: int = 2) -> Signal:
    return np.asarray(looped_band(noise(seconds, seed), low, high, order) * np.exp(gustiness * drift(seconds, seed)))


def drone(seconds: float, pitch: float, amplitudes: Iterable[float], seed: int, wander: float = 0.2) -> Signal:
    """Harmonics that each wax and wane, by `wander`. The pitch is rounded to whole cycles per loop."""
    angle = 2 * np.pi * round(pitch * seconds) * clock(seconds) / seconds
    return np.asarray(sum(size * np.sin(number * angle + number ** 2) * np.exp(wander * drift(seconds, seed + number))
                          for number, size in enumerate(amplitudes, start=1)))


def placed(seconds: float, events: Iterable[tuple[float, float, Signal]]) -> Signal:
    """Like `mix`, but around a loop."""
    loop = silence(seconds)
    for start, decibels, sound in events:
        add_wrapped(loop, start, sound * (gain(decibels) / peak(sound)))
    return loop


def crackle(seconds: float, grains: list[Signal], count: int, spread: float, seed: int) -> Signal:
    """Grains at random times, their levels spread over `spread` decibels."""
    random = np.random.RandomState(seed)
    return placed(seconds, [(random.uniform(0, seconds), -spread * random.uniform() ** 0.7, grains[index % len(grains)])
                            for index in range(count)])
