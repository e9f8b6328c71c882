"""The band: an oud, a ney, a goblet drum and a gong. All music is in D double harmonic: D Eb F# G A Bb C#."""

import numpy as np

from synth.drums import frame_drum
from synth.envelopes import decay, faded, settle, sustain, vibrato
from synth.filters import band_pass
from synth.impacts import crack, ringing
from synth.oscillators import harmonics, modes, noise
from synth.plucked import string
from synth.samples import Signal, clock, mix


def oud(pitch: float, held: float) -> Signal:
    """A course of two gut strings, which the quill meets one after the other, over a deep bowl."""
    first, second = (string(pitch * detune, held + 0.25, ring=0.38, position=0.14, rolloff=1.45)
                     for detune in (1, 1.003))
    bowl = modes(112, 0.12, [(1, 1, 0.03), (1.9, 0.6, 0.02)], attack=0.002)
    return mix((0, 0, first), (0.006, -6, second), (0, -15, bowl), (0, -22, crack(0.02, 1500, 4000, 1)))


def ney(pitch: float, held: float) -> Signal:
    """A reed pipe blown across its rim: it slides up to each note, and the breath rings at the note's harmonics."""
    release = 0.14
    seconds = held + release
    waver = vibrato(seconds, 0.009, rate=4.9, onset=0.7)
    tone = harmonics(pitch * waver * settle(seconds, 0.962, 1, 0.045), [1, 0.3, 0.28, 0.07, 0.06])
    air = sum(band_pass(noise(seconds, round(pitch) + number), 0.94 * number * pitch, 1.06 * number * pitch) / number
              for number in (1, 2, 3, 4))
    return np.asarray((tone * waver ** 12 + air * settle(seconds, 1.5, 0.55, 0.08)) * sustain(held, 0.07, release))


def dum() -> Signal:
    """The middle of the skin, tuned to D."""
    return frame_drum(73.4, 0.5)


def tek() -> Signal:
    """A finger on the rim."""
    return mix((0, 0, ringing(440, 0.11, 3, 8, 0.5, 0.5)), (0, -5, crack(0.04, 1200, 4500, 2)))


def finger_cymbal() -> Signal:
    return modes(2349, 1.4, [(1, 1, 0.45), (1.006, 0.7, 0.45), (2.32, 0.3, 0.2)], attack=0.001)


def gong(pitch: float, seconds: float) -> Signal:
    """Its upper modes bloom a moment after the blow."""
    body = modes(pitch, seconds, [(1, 1, seconds / 3), (1.01, 0.4, seconds / 3), (2, 0.6, seconds / 4),
                                  (2.98, 0.35, seconds / 5), (4.1, 0.2, seconds / 7)], attack=0.005)
    bloom = faded(ringing(3.3 * pitch, seconds, 5, 26, 0.17, 0.9), 0.25, seconds / 4)
    return mix((0, 0, body), (0, -6, bloom), (0, -12, frame_drum(pitch, 0.2)))


def shimmer(seconds: float, pitch: Signal) -> Signal:
    """The voice of the time gate: fifths and octaves that each flutter at a rate of their own."""
    flutter = [size * (1 + 0.6 * np.sin(2 * np.pi * (5 + 1.7 * number) * clock(seconds)))
               for number, size in enumerate([1, 0.7, 0.5, 0.35, 0, 0.25, 0, 0.15])]
    return harmonics(pitch, flutter)


def twang(pitch: float, seconds: float) -> Signal:
    """A string that is jarred, and sags out of tune."""
    return np.asarray(harmonics(settle(seconds, 1.03 * pitch, 0.97 * pitch, seconds / 3),
                                [decay(seconds, 0.002) ** (0.7 + 0.2 * number) / number for number in range(1, 12)]))
