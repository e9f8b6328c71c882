"""Building blocks of sound effects."""

from collections.abc import Callable

import numpy as np

from .envelopes import decay, glide, settle, swell
from .filters import band_pass, low_pass, swept_band
from .oscillators import harmonics, noise, sine
from .pitch import hertz
from .samples import Signal, mix


def thump(seconds: float, start: float, end: float) -> Signal:
    """A falling low tone, with overtones so that small speakers play it."""
    return np.asarray(harmonics(settle(seconds, start, end, seconds / 8), [1, 0.3, 0.1]) * decay(seconds))


def hiss(seconds: float, low: float, high: float, seed: int, attack: float = 0.002) -> Signal:
    return np.asarray(band_pass(noise(seconds, seed), low, high) * decay(seconds, attack))


def whoosh(seconds: float, pitches: tuple[float, ...], resonance: float, seed: int, crest: float = 0.35) -> Signal:
    air = swept_band(noise(seconds, seed), glide(seconds, *pitches), resonance)
    return np.asarray(low_pass(air, 1.8 * max(pitches)) * swell(seconds, crest))


def bubble(pitch: float, seconds: float = 0.09, climb: float = 2.2) -> Signal:
    return np.asarray(sine(glide(seconds, pitch, pitch * climb)) * decay(seconds, attack=0.004))


def squeak(seconds: float, *pitches: float) -> Signal:
    """A small creature's call."""
    return np.asarray(harmonics(glide(seconds, *pitches), [1, 0.3, 0.1]) * swell(seconds, 0.2))


def wail(seconds: float, pitches: tuple[float, ...], rate: float, crest: float = 0.25) -> Signal:
    """A hollow, trembling tone."""
    curve = glide(seconds, *pitches)
    curve *= 1 + 0.03 * sine(np.full_like(curve, rate))
    return np.asarray((harmonics(curve, [1, 0, 0.08]) + 0.3 * sine(curve * 1.498)) * swell(seconds, crest))


def scatter(grain: Callable[[float], Signal], count: int, seconds: float, pitches: tuple[float, float],
            seed: int) -> Signal:
    """Grains at random pitches and uneven times, dying away: sparks, pebbles, droplets."""
    random = np.random.RandomState(seed)
    return mix(*[
        (seconds * (index + random.uniform(0, 0.7)) / count, -14 * index / count - random.uniform(0, 4),
         grain(random.uniform(*pitches)))
        for index in range(count)
    ])


def run(instrument: Callable[[float, float], Signal], names: str, spacing: float, held: float,
        slope: float = 0) -> Signal:
    """Notes one after another, each `slope` decibels louder than the last. With no spacing, a chord."""
    return mix(*[(index * spacing, index * slope, instrument(hertz(name), held))
                 for index, name in enumerate(names.split())])
