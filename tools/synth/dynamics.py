"""Ways to make a sound denser."""

import numpy as np

from .loudness import burst_loudness
from .samples import RATE, Signal, level, peak


def saturate(sound: Signal, drive: float) -> Signal:
    """Rounds off the peaks: gently at a drive of 1, to a growl at 5."""
    return np.asarray(np.tanh(sound * (drive / peak(sound))))


def limit_crest(sound: Signal, decibels: float) -> Signal:
    """Saturates just enough to bring the peak within `decibels` of the loudness, since the mixer rations peaks."""
    denser = sound
    for drive in np.geomspace(0.7, 8, 12):
        if level(peak(denser)) - burst_loudness(denser, RATE) <= decibels:
            break
        denser = saturate(sound, drive)
    return denser
