"""Loudness as the ear hears it, in LUFS: K-weighted power after ITU-R BS.1770, without its gate."""

import numpy as np
from scipy import signal

from .samples import Signal, level

WEIGHTING_RATE = 48000
K_WEIGHTING = [
    [1.53512485958697, -2.69169618940638, 1.19839281085285, 1.0, -1.69065929318241, 0.73248077421585],
    [1.0, -2.0, 1.0, 1.0, -1.99004745483398, 0.99007225036621],
]
# The ear sums energy over about this long, so a shorter sound seems quieter than its power says.
BURST_SECONDS = 0.15


def weighted_power(sound: Signal, rate: int) -> Signal:
    return np.asarray(signal.sosfilt(K_WEIGHTING, signal.resample_poly(sound, WEIGHTING_RATE, rate)) ** 2)


def lufs(power: float) -> float:
    return level(power ** 0.5) - 0.691


def average_loudness(sound: Signal, rate: int) -> float:
    """For music and ambience."""
    return lufs(float(np.mean(weighted_power(sound, rate))))


def burst_loudness(sound: Signal, rate: int) -> float:
    """For effects: the loudness of the loudest moment."""
    window = round(BURST_SECONDS * WEIGHTING_RATE)
    energy = np.cumsum(np.pad(weighted_power(sound, rate), window))
    return lufs(float(np.max(energy[window:] - energy[:-window])) / window)
