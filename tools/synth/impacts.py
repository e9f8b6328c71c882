"""Hard things that meet, break or blow up."""

import numpy as np
from scipy import signal

from .dynamics import saturate
from .envelopes import decay, glide, swell
from .filters import band_pass, low_pass
from .oscillators import modes, noise
from .samples import RATE, Signal, frames, mix, silence
from .textures import hiss, scatter, thump


def crack(seconds: float, low: float, high: float, seed: int) -> Signal:
    return hiss(seconds, low, high, seed, attack=0.0004)


def ringing(pitch: float, seconds: float, seed: int, count: int, spacing: float, rolloff: float) -> Signal:
    """A body of no regular shape, whose modes lie about `spacing` times the lowest apart."""
    random = np.random.RandomState(seed)
    ratios = 1 + np.concatenate([[0], np.cumsum(spacing * random.uniform(0.4, 1.6, count - 1))])
    partials = [(ratio, random.choice([-1, 1]) * random.uniform(0.5, 1) / ratio ** rolloff,
                 seconds / 5 * random.uniform(0.6, 1) / ratio ** 0.35) for ratio in ratios]
    return modes(pitch, seconds, partials, attack=0.0006)


def clang(pitch: float, seconds: float, seed: int) -> Signal:
    """A metal plate."""
    return mix((0, 0, ringing(pitch, seconds, seed, 18, 0.55, 0.5)), (0, -7, crack(0.025, 1200, 7000, seed)))


def clink(pitch: float, seconds: float = 0.12) -> Signal:
    """A small piece of metal."""
    return ringing(pitch, seconds, round(pitch), 5, 0.6, 0.8)


def knock(pitch: float, seconds: float, seed: int) -> Signal:
    """A plank or a wooden box."""
    return mix((0, 0, ringing(pitch, seconds, seed, 12, 0.6, 0.8)), (0, -8, crack(seconds / 3, pitch, 3500, seed)))


def latch(pitch: float, seed: int) -> Signal:
    """One click of a mechanism."""
    return mix((0, 0, crack(0.03, pitch, 4 * pitch, seed)), (0, -2, ringing(pitch, 0.07, seed, 8, 0.5, 0.4)),
               (0, -8, thump(0.05, pitch / 3, pitch / 5)))


def thud(pitch: float, seconds: float, seed: int) -> Signal:
    """Something heavy and dull."""
    return mix((0, 0, thump(seconds, 2.2 * pitch, pitch)), (0, -2, crack(0.7 * seconds, pitch, 8 * pitch, seed)))


def blast(seconds: float, top: float, seed: int) -> Signal:
    """A burst of noise that darkens as it dies: each octave down from `top` lasts longer."""
    octaves = [top / 2 ** number for number in range(8) if top / 2 ** number > 90]
    return mix(*[(0, -0.4 * number, crack(seconds * (octaves[-1] / high) ** 0.33, high / 2, high, seed + number))
                 for number, high in enumerate(octaves)])


def gunshot(seconds: float, top: float, punch: float, drive: float, seed: int) -> Signal:
    """The crack, the blast, and a blow at the pitch `punch`, pressed together."""
    return saturate(mix((0, 0, crack(0.035, 1500, 11000, seed)), (0, 0, blast(seconds, top, seed + 1)),
                        (0.001, -5, thump(0.55 * seconds, 3.6 * punch, punch))), drive)


def rubble(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: crack(30 / pitch + 0.015, pitch, 2.2 * pitch, round(pitch)), count, seconds,
                   (500, 2600), seed)


def splinters(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: knock(pitch, 45 / pitch, round(pitch)), count, seconds, (280, 1100), seed)


def clatter(count: int, seconds: float, pitches: tuple[float, float], seed: int) -> Signal:
    """Metal parts that tumble; the lower ring longer."""
    return scatter(lambda pitch: clang(pitch, 6 / pitch ** 0.5, round(pitch)), count, seconds, pitches, seed)


def jingle(count: int, seconds: float, seed: int) -> Signal:
    """Mail, buckles or spent cases."""
    return scatter(lambda pitch: clink(pitch, 0.07), count, seconds, (2200, 4200), seed)


def detonation(seconds: float, seed: int) -> Signal:
    roll = low_pass(noise(seconds, seed), 220) * decay(seconds, 0.06)
    return mix((0, 0, gunshot(0.7 * seconds, 6000, 44, 4, seed)), (0.06, -5, blast(0.7 * seconds, 2400, seed + 20)),
               (0.03, -4, roll), (0.22, -15, rubble(22, 0.65 * seconds, seed)))


def creak(seconds: float, rates: tuple[float, ...], body: Signal, seed: int) -> Signal:
    """Sticking and slipping, `rates` times a second, through a body that rings."""
    waver = low_pass(noise(seconds, seed), 25)
    slips = np.diff(np.floor(np.cumsum(glide(seconds, *rates) * (1 + 0.1 * waver / np.std(waver))) / RATE), prepend=0)
    return np.asarray(signal.fftconvolve(slips * swell(seconds, 0.35), body))


def scrape(seconds: float, low: float, high: float, seed: int, crest: float = 0.4) -> Signal:
    """Rough noise: grit, cloth or leather, by its band."""
    grain = low_pass(noise(seconds, seed + 1), 90)
    return np.asarray(band_pass(noise(seconds, seed), low, high) * np.exp(0.6 * grain / np.std(grain))
                      * swell(seconds, crest))


def ratchet(times: Signal, pitch: float, seed: int) -> Signal:
    """Teeth that click at the given times."""
    teeth = [latch(pitch * (1 + 0.04 * number), seed + number) for number in range(3)]
    total = silence(times[-1] + 0.1)
    for index, start in enumerate(times):
        tooth = teeth[index % 3]
        total[frames(start):][:len(tooth)] += tooth * (0.7 if index % 2 else 1)
    return total
