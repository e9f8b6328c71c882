"""Instruments that sustain: winds, and a bowed section."""

import numpy as np

from .envelopes import settle, sustain, vibrato
from .filters import band_pass
from .oscillators import harmonics, noise
from .samples import Signal


def flute(pitch: float, held: float) -> Signal:
    release = 0.08
    seconds = held + release
    waver = vibrato(seconds, 0.005)
    tone = harmonics(pitch * waver * settle(seconds, 0.988, 1, 0.025), [1, 0.24, 0.12, 0.03, 0.015])
    breath = band_pass(noise(seconds, round(pitch)), pitch, 3 * pitch) * settle(seconds, 0.25, 0.02, 0.04)
    return np.asarray((tone * waver ** 14 + breath) * sustain(held, 0.035, release))


def reed(pitch: float, held: float) -> Signal:
    release = 0.06
    seconds = held + release
    curve = pitch * vibrato(seconds, 0.005, rate=5.6) * settle(seconds, 0.98, 1, 0.02)
    return np.asarray(harmonics(curve, [1, 0.2, 0.5, 0.14, 0.2, 0.05, 0.06]) * sustain(held, 0.025, release))


def horn(pitch: float, held: float) -> Signal:
    """Brass grows brighter as it grows louder, so each partial follows a higher power of the envelope."""
    release = 0.12
    seconds = held + release
    breath = sustain(held, 0.055, release)
    curve = pitch * vibrato(seconds, 0.003, rate=4.8) * settle(seconds, 0.97, 1, 0.025)
    return harmonics(curve, [
        breath ** (0.6 + 0.4 * number) / number ** 0.7 / (1 + (pitch * number / 1300) ** 3) for number in range(1, 15)
    ])


def strings(pitch: float, held: float) -> Signal:
    release = 0.45
    seconds = held + release
    amplitudes = [1 / number / (1 + (pitch * number / 1000) ** 3) for number in range(1, 8)]
    # Unequal desks shimmer without ever cancelling each other.
    desks = [(1.0, 1.0, 4.6), (1.003, 0.35, 5.3), (0.9975, 0.3, 4.1)]
    section = sum(size * harmonics(pitch * detune * vibrato(seconds, 0.0012, rate), amplitudes)
                  for detune, size, rate in desks)
    return np.asarray(section * sustain(held, 0.3, release))


def spiccato(pitch: float, held: float) -> Signal:
    """Low strings, with the bow bounced."""
    release = 0.07
    seconds = held + release
    amplitudes = [1 / number / (1 + (pitch * number / 1500) ** 3) for number in range(1, 22)]
    tone = harmonics(pitch * settle(seconds, 1.01, 1, 0.02), amplitudes)
    tone += 0.4 * harmonics(pitch * settle(seconds, 0.99, 1.004, 0.02), amplitudes)
    return np.asarray(tone * settle(seconds, 1, 0.3, 0.12) * sustain(held, 0.014, release))
