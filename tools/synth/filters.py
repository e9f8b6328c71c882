"""Filters for sounds that start from silence, and for loops."""

import numpy as np
from scipy import signal

from .samples import RATE, Signal


def low_pass(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, "lowpass", fs=RATE, output="sos"), sound))


def high_pass(sound: Signal, cutoff: float, order: int = 2) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(order, cutoff, "highpass", fs=RATE, output="sos"), sound))


def band_pass(sound: Signal, low: float, high: float) -> Signal:
    return low_pass(high_pass(sound, low), high, order=3)


def swept_band(sound: Signal, centre: Signal, resonance: float) -> Signal:
    """A band that follows `centre`. The trapezoidal state-variable form stays stable however fast it moves."""
    damping = 1 / resonance
    band_state = low_state = 0.0
    output = []
    for sample, slope in zip(sound.tolist(), np.tan(np.pi * centre / RATE).tolist()):
        band = (band_state + slope * (sample - low_state)) / (1 + slope * (slope + damping))
        band_state = 2 * band - band_state
        low_state += 2 * slope * band
        output.append(band * damping)
    return np.array(output)


def looped_band(loop: Signal, low: float, high: float, order: int = 2) -> Signal:
    """A band-pass that treats the sound as a circle, so its ends still meet."""
    frequency = np.maximum(np.fft.rfftfreq(len(loop), 1 / RATE), 0.1)
    response = ((1 + (low / frequency) ** (2 * order)) * (1 + (frequency / high) ** (2 * order))) ** -0.5
    return np.asarray(np.fft.irfft(np.fft.rfft(loop) * response, len(loop)))
