"""Curves that shape level and pitch over time."""

import numpy as np

from .samples import RATE, Signal, clock


def rise(time: Signal, seconds: float) -> Signal:
    """A half cosine from 0 to 1, which has no corner to click at either end."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip(time / seconds, 0, 1)))


def faded(sound: Signal, attack: float, release: float) -> Signal:
    time = clock(len(sound) / RATE)
    return np.asarray(sound * rise(time, attack) * rise(time[::-1], release))


def decay(seconds: float, attack: float = 0.003) -> Signal:
    """A quick rise, then a fall of 50 dB that ends in silence."""
    return faded(np.exp(-5.75 * clock(seconds) / seconds), attack, seconds / 5)


def swell(seconds: float, crest: float = 0.5) -> Signal:
    """A smooth hump whose top lies at the given fraction of its length."""
    return faded(np.ones_like(clock(seconds)), seconds * crest, seconds * (1 - crest))


def sustain(held: float, attack: float, release: float) -> Signal:
    """A blown or bowed note, which eases off as it is held. It lasts `held + release`."""
    return faded(0.75 + 0.25 * np.exp(-2 * clock(held + release)), attack, release)


def glide(seconds: float, *pitches: float) -> Signal:
    """Passes through evenly spaced pitches, evenly to the ear."""
    return np.asarray(np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(pitches)), np.log(pitches))))


def settle(seconds: float, start: float, end: float, time_constant: float) -> Signal:
    return np.asarray(end + (start - end) * np.exp(-clock(seconds) / time_constant))


def vibrato(seconds: float, depth: float, rate: float = 5.2, onset: float = 0.4) -> Signal:
    """A factor around 1 that starts to waver after the note has spoken."""
    time = clock(seconds)
    return np.asarray(1 + depth * rise(time, onset) * np.sin(2 * np.pi * rate * time))
