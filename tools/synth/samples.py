"""The sample array and the ways of combining several."""

import numpy as np
import numpy.typing as npt

RATE = 44100

Signal = npt.NDArray[np.float64]
Control = float | Signal


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample."""
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def silence(seconds: float) -> Signal:
    return np.zeros(frames(seconds))


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def level(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def peak(sound: Signal) -> float:
    return float(np.max(np.abs(sound)))


def mix(*layers: tuple[float, float, Signal]) -> Signal:
    """Sums (start, decibels, sound) layers. Each is first scaled to a peak of 1, so the levels compare."""
    total = np.zeros(max(frames(start) + len(sound) for start, _, sound in layers))
    for start, decibels, sound in layers:
        first = frames(start)
        total[first:first + len(sound)] += sound * (gain(decibels) / peak(sound))
    return total


def add_wrapped(loop: Signal, start: float, sound: Signal) -> None:
    """Adds a sound to a loop; what runs past the end is heard at the beginning."""
    first = frames(start) % len(loop)
    while len(sound):
        fitting = min(len(sound), len(loop) - first)
        loop[first:first + fitting] += sound[:fitting]
        sound, first = sound[fitting:], 0
