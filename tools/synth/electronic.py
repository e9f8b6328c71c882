"""Synthesisers, a drum machine, and the noises of machines."""

import numpy as np

from .dynamics import saturate
from .envelopes import decay, faded, glide, settle, sustain, swell, vibrato
from .impacts import crack, ringing
from .oscillators import harmonics, phase, sine
from .samples import Control, Signal, clock, mix
from .textures import hiss, thump

HIGHEST_HARMONIC = 7000


def filtered_saw(pitch: Signal, cutoff: Control, resonance: float = 1, evens: float = 1) -> Signal:
    """A sawtooth through a resonant low-pass. Without its even harmonics it is a square."""
    middle = float(np.mean(pitch))
    amplitudes = []
    for number in range(1, int(min(HIGHEST_HARMONIC, 2.5 * np.max(cutoff)) / middle) + 2):
        squared = (number * middle / cutoff) ** 2
        amplitudes.append((1 if number % 2 else evens) / number / np.sqrt((1 - squared) ** 2 + squared / resonance**2))
    return harmonics(pitch, amplitudes)


def steady(pitch: float, seconds: float) -> Signal:
    return np.full_like(clock(seconds), pitch)


def saw_bass(pitch: float, held: float) -> Signal:
    seconds = held + 0.02
    tone = filtered_saw(steady(pitch, seconds), settle(seconds, 1700, 330, 0.06), resonance=2)
    return faded(saturate(tone, 2) * settle(seconds, 1, 0.55, 0.15), 0.003, 0.03)


def round_bass(pitch: float, held: float) -> Signal:
    seconds = held + 0.06
    tone = filtered_saw(steady(pitch, seconds), settle(seconds, 650, 230, 0.15), resonance=1.3)
    return faded(tone * settle(seconds, 1, 0.4, 0.4), 0.006, 0.08)


def saw_lead(pitch: float, held: float) -> Signal:
    seconds = held + 0.07
    curve = pitch * vibrato(seconds, 0.007, rate=5.8) * settle(seconds, 0.975, 1, 0.02)
    cutoff = settle(seconds, 3600, 2000, 0.18)
    tone = filtered_saw(curve, cutoff, 1.3) + 0.5 * filtered_saw(curve * 1.006, cutoff)
    return np.asarray(tone * sustain(held, 0.008, 0.07))


def hollow_lead(pitch: float, held: float) -> Signal:
    seconds = held + 0.15
    curve = pitch * vibrato(seconds, 0.006, rate=4.9) * settle(seconds, 0.96, 1, 0.035)
    return np.asarray(filtered_saw(curve, 1500, evens=0.15) * sustain(held, 0.04, 0.15))


def blip(pitch: float, held: float) -> Signal:
    seconds = held + 0.14
    tone = filtered_saw(steady(pitch, seconds), settle(seconds, 4200, 700, 0.05), resonance=1.8, evens=0.3)
    return np.asarray(tone * decay(seconds))


def pad(pitch: float, held: float) -> Signal:
    seconds = held + 0.7
    cutoff = 450 + 750 * swell(seconds)
    tone = sum(size * filtered_saw(steady(pitch * detune, seconds), cutoff) for detune, size in ((1, 1), (1.005, 0.5)))
    return np.asarray(tone * sustain(held, 0.4, 0.7))


def glass_keys(pitch: float, held: float) -> Signal:
    """Frequency modulation, which mellows as the note rings."""
    seconds = held + 0.9
    angle = phase(steady(pitch, seconds))
    tone = np.sin(angle + settle(seconds, 1.6, 0.5, 0.25) * np.sin(angle)
                  + settle(seconds, 0.5, 0, 0.06) * np.sin(7 * angle))
    return faded(tone * settle(seconds, 1, 0, 0.55), 0.003, 0.4)


def kick() -> Signal:
    return saturate(mix((0, 0, thump(0.3, 190, 48)), (0, -13, crack(0.015, 1000, 5000, 1))), 2)


def snare() -> Signal:
    return saturate(mix((0, -2, thump(0.14, 290, 180)), (0, 0, crack(0.26, 700, 6500, 2))), 2)


def hat(seconds: float = 0.06) -> Signal:
    return mix((0, 0, crack(seconds, 5000, 9000, 3)), (0, -7, ringing(4100, seconds, 3, 8, 0.15, 0)))


def cymbal(seconds: float = 1.8) -> Signal:
    return mix((0, 0, hiss(seconds, 2800, 8000, 4)), (0, -5, ringing(900, seconds, 4, 30, 0.22, 0)))


def motor(seconds: float, *pitches: float, crest: float = 0.5) -> Signal:
    """A servo: a buzz, the whine of its gears, and their flutter."""
    curve = glide(seconds, *pitches)
    tone = filtered_saw(curve, 2000, 2) + 0.3 * sine(curve * 5.3)
    return np.asarray(tone * (1 + 0.35 * sine(curve / 6)) * swell(seconds, crest))
