"""Reverberation by convolution with a synthetic room."""

import numpy as np
from scipy import signal

from .envelopes import faded
from .filters import band_pass, low_pass
from .oscillators import noise
from .samples import Signal, add_wrapped, clock, frames, gain, silence

PRE_DELAY = 0.018


def room(seconds: float) -> Signal:
    """A response of unit energy that falls 60 dB in `seconds`, its treble twice as fast."""
    fall = np.exp(-6.9 * clock(seconds) / seconds)
    tail = band_pass(noise(seconds, 11), 220, 1600) * fall + 0.6 * band_pass(noise(seconds, 12), 1600, 5000) * fall ** 2
    response = np.concatenate([silence(PRE_DELAY), faded(tail, 0.01, seconds / 5)])
    return np.asarray(response / np.linalg.norm(response))


def reverberate(sound: Signal, seconds: float, decibels: float) -> Signal:
    wet = np.asarray(signal.fftconvolve(sound, room(seconds))) * gain(decibels)
    wet[:len(sound)] += sound
    return wet


def reverberate_loop(loop: Signal, seconds: float, decibels: float) -> Signal:
    wrapped = np.zeros_like(loop)
    add_wrapped(wrapped, 0, reverberate(loop, seconds, decibels))
    return wrapped


def echo(sound: Signal, delay: float, decibels: float, repeats: int, cutoff: float = 2500) -> Signal:
    """Each repeat is `decibels` down on the last, and duller."""
    total = np.concatenate([sound, np.zeros(repeats * frames(delay))])
    for repeat in range(1, repeats + 1):
        sound = low_pass(sound, cutoff) * gain(decibels)
        total[repeat * frames(delay):][:len(sound)] += sound
    return np.asarray(total)
