"""Wordless voices."""

from collections.abc import Sequence

import numpy as np

from .envelopes import glide, sustain, swell, vibrato
from .filters import band_pass, low_pass
from .oscillators import harmonics, noise, sine
from .samples import Control, Signal, mix

Vowel = tuple[float, float, float]

# The first three formants, in hertz.
AH: Vowel = (740, 1180, 2600)
UH: Vowel = (600, 1100, 2450)
OH: Vowel = (470, 830, 2500)
OO: Vowel = (330, 760, 2350)
EH: Vowel = (560, 1750, 2550)


def through_formants(pitch: Control, formants: Sequence[Control]) -> list[Control]:
    """The strength of each harmonic."""
    return [sum(size / (1 + ((number * pitch - formant) / (60 + 0.05 * formant)) ** 2)
                for size, formant in zip((1, 0.7, 0.3), formants)) / number ** 0.5 + 0.2 / number ** 2
            for number in range(1, int(3400 / np.min(pitch)))]


def breath(seconds: float, vowel: Vowel, seed: int, crest: float = 0.3) -> Signal:
    air = mix(*[(0, -4 * number, band_pass(noise(seconds, seed + number), 0.88 * formant, 1.12 * formant))
                for number, formant in enumerate(vowel)])
    return np.asarray(air * swell(seconds, crest))


def call(seconds: float, pitches: tuple[float, ...], vowels: tuple[Vowel, ...], seed: int, growl: float = 0,
         crest: float = 0.15) -> Signal:
    """A cry that passes through the pitches and the vowels. `growl`, from 0 to 1, roughens it."""
    jitter = low_pass(noise(seconds, seed), 60)
    curve = glide(seconds, *pitches) * (1 + (0.012 + 0.04 * growl) * jitter / np.std(jitter))
    formants = [glide(seconds, *track) for track in zip(*vowels)]
    tone = harmonics(curve, through_formants(curve, formants)) * (1 + growl * sine(0.37 * curve))
    return mix((0, 0, tone * swell(seconds, crest)), (0, -14 + 8 * growl, breath(seconds, vowels[0], seed, crest)))


def choir(pitch: float, held: float) -> Signal:
    release = 0.5
    seconds = held + release
    singers = [(1.0, 1.0, 4.9), (1.004, 0.45, 5.6), (0.996, 0.4, 4.3)]
    tone = sum(size * harmonics(pitch * detune * vibrato(seconds, 0.004, rate), through_formants(pitch, OH))
               for detune, size, rate in singers)
    return np.asarray(tone * sustain(held, 0.25, release))
