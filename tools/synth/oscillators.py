"""Raw tones and noise. Tones are sums of sines below the Nyquist limit, so they never alias."""

from collections.abc import Iterable, Sequence

import numpy as np

from .envelopes import faded
from .samples import RATE, Control, Signal, clock, frames, silence

HIGHEST_PARTIAL = 0.45 * RATE


def phase(pitch: Signal) -> Signal:
    return np.asarray(2 * np.pi * np.cumsum(pitch) / RATE)


def sine(pitch: Signal) -> Signal:
    return np.asarray(np.sin(phase(pitch)))


def harmonics(pitch: Signal, amplitudes: Sequence[Control]) -> Signal:
    angle = phase(pitch)
    tone = np.zeros_like(angle)
    for number, amplitude in enumerate(amplitudes[:int(HIGHEST_PARTIAL / np.max(pitch))], start=1):
        tone += amplitude * np.sin(number * angle)
    return tone


def modes(pitch: float, seconds: float, partials: Iterable[tuple[float, float, float]], attack: float) -> Signal:
    """A ringing body from (frequency ratio, amplitude, decay time constant) partials."""
    time = clock(seconds)
    tone = silence(seconds)
    for ratio, amplitude, time_constant in partials:
        if pitch * ratio < HIGHEST_PARTIAL:
            tone += amplitude * np.exp(-time / time_constant) * np.sin(2 * np.pi * pitch * ratio * time)
    return faded(tone, attack, seconds / 4)


def noise(seconds: float, seed: int) -> Signal:
    # RandomState's stream is frozen across numpy releases; Generator's is not.
    return np.random.RandomState(seed).standard_normal(frames(seconds))
