"""What many of the island's sounds share."""

import numpy as np

from synth.envelopes import decay, glide, settle, swell
from synth.impacts import clang, crack, latch, scrape, thud
from synth.oscillators import harmonics, modes, phase
from synth.reverb import reverberate
from synth.samples import Signal, mix
from synth.textures import scatter

FAN_PITCH = 98
FAN_HARMONICS = [1, 0.7, 0.3, 0.2, 0.07, 0.05]
MAINS_PITCH = 49
MAINS_HARMONICS = [0.6, 1, 0.5, 0.45, 0.12, 0.2, 0.03, 0.08]


def hall(sound: Signal, seconds: float = 0.9, decibels: float = -12) -> Signal:
    return reverberate(sound, seconds, decibels)


def beep(pitch: float, held: float) -> Signal:
    """The round voice of the craft's and the suit's instruments."""
    seconds = held + 0.08
    return np.asarray(harmonics(glide(seconds, pitch, pitch), [1, 0.12, 0.1]) * decay(seconds, 0.006) ** 0.6)


def sweep(seconds: float, *pitches: float, crest: float = 0.5) -> Signal:
    return np.asarray(harmonics(glide(seconds, *pitches), [1, 0.35, 0.15, 0.05]) * swell(seconds, crest))


def zap(seconds: float, start: float, end: float, grit: float) -> Signal:
    """A bolt of energy: a falling tone, roughened at first by a second one that modulates it."""
    angle = phase(settle(seconds, start, end, seconds / 6))
    return np.asarray(np.sin(angle + settle(seconds, grit, 0.3, seconds / 5) * np.sin(1.41 * angle)) * decay(seconds))


def sparks(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: crack(0.02, pitch, 2 * pitch, round(pitch)), count, seconds, (1500, 3400), seed)


def relay(pitch: float, seed: int) -> Signal:
    """A heavy contact that closes, and bounces once."""
    return mix((0, -3, latch(pitch, seed)), (0.025, 0, thud(pitch / 7, 0.2, seed)),
               (0.025, -5, clang(pitch / 2.5, 0.25, seed)))


def bowl(pitch: float, seconds: float) -> Signal:
    """A singing stone. Its pairs of close modes beat slowly."""
    shape = [(1, 1, 1), (1.005, 0.4, 1), (2, 0.35, 0.7), (2.007, 0.15, 0.7), (3, 0.14, 0.4), (5.4, 0.07, 0.1)]
    return modes(pitch, seconds, [(ratio, size, ring * seconds / 3) for ratio, size, ring in shape], attack=0.008)


def boom(seconds: float, seed: int) -> Signal:
    """A roll of far thunder, in uneven waves."""
    return scatter(lambda pitch: thunder_wave(0.55 * seconds, pitch), 7, 0.45 * seconds, (200, 520), seed)


def thunder_wave(seconds: float, top: float) -> Signal:
    return np.asarray(scrape(seconds, 45, top, round(top), crest=0.08) * decay(seconds) ** 0.4)
