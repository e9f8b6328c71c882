"""The air of each map, as loops."""

import numpy as np

from synth.beds import air
from synth.envelopes import glide, swell
from synth.oscillators import harmonics
from synth.pitch import hertz
from synth.reverb import reverberate_loop
from synth.samples import Signal, add_wrapped, gain, mix, silence
from synth.struck import chime
from synth.textures import bubble, hiss

SECONDS = 10.0


def scattered(events: list[tuple[float, float, Signal]], room_decibels: float) -> Signal:
    loop = silence(SECONDS)
    for start, decibels, sound in events:
        add_wrapped(loop, start, sound * gain(decibels))
    return reverberate_loop(loop, 1.2, room_decibels)


def birdsong(count: int, spacing: float, pitches: tuple[float, ...], slide: float) -> Signal:
    length = 0.65 * spacing
    call = glide(length, *pitches)
    return mix(*[(index * spacing, -abs(index - count / 2), harmonics(call * slide ** index, [1, 0.05]) * swell(length))
                 for index in range(count)])


def meadow() -> Signal:
    birds = scattered([
        (0.7, -2, birdsong(3, 0.16, (2300, 3200, 2800), 1.02)), (2.9, -9, birdsong(8, 0.065, (3400, 2700), 0.985)),
        (4.8, -5, birdsong(2, 0.33, (2100, 2500, 2450), 0.84)), (7.1, -7, birdsong(4, 0.13, (2600, 3400, 2500), 0.97)),
        (8.6, -13, birdsong(2, 0.2, (1900, 2700), 1.06)),
    ], -13)
    return mix((0, 0, air(SECONDS, 130, 600, 0.22, 60)), (0, -19, air(SECONDS, 1000, 2400, 0.4, 61)), (0, -4, birds))


def frost() -> Signal:
    strikes = [(1.2, 0, "F#6"), (1.42, -5, "B6"), (1.8, -8, "E6"), (5.9, -4, "D7"), (6.2, -3, "A6"), (8.3, -11, "B6")]
    icicles = scattered([(start, decibels, chime(hertz(name), 1.2)) for start, decibels, name in strikes], -9)
    return mix((0, 0, air(SECONDS, 110, 520, 0.3, 62)), (0, -2, air(SECONDS, 480, 510, 0.55, 63, order=24)),
               (0, -5, air(SECONDS, 720, 760, 0.6, 64, order=24)), (0, -18, air(SECONDS, 1500, 3000, 0.4, 65)),
               (0, -13, icicles))


def ember() -> Signal:
    random = np.random.RandomState(66)
    lava = scattered([(random.uniform(0, SECONDS), random.uniform(-10, 0), bubble(random.uniform(110, 260), 0.25, 2.6))
                      for _ in range(15)], -13)
    crackle = scattered([(random.uniform(0, SECONDS), random.uniform(-16, 0), hiss(0.018, 900, 3000, seed))
                         for seed in range(42)], -16)
    return mix((0, 0, air(SECONDS, 55, 210, 0.18, 67)), (0, -14, air(SECONDS, 300, 1000, 0.3, 68)), (0, -2, lava),
               (0, -3, crackle))
