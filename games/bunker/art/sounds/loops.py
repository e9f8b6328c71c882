"""Sounds that last: a fuse, a pulse, a horde, and the bunker's air."""

from synth.beds import air, crackle, drone, placed
from synth.dynamics import saturate
from synth.electronic import motor
from synth.filters import looped_band
from synth.impacts import clang, crack, creak, latch, thud
from synth.reverb import reverberate_loop
from synth.samples import Signal, mix
from synth.textures import squeak, thump


def fuse() -> Signal:
    spits = crackle(1.2, [crack(0.012, 1500, 6000, seed) for seed in range(7)], 60, 14, 1)
    return mix((0, -3, air(1.2, 2500, 6000, 0.15, 1)), (0, 0, spits), (0, -15, air(1.2, 400, 1200, 0.2, 2)))


def heartbeat() -> Signal:
    """Saturated, so that small speakers play it."""
    lub, dub = saturate(thump(0.24, 150, 58), 3), saturate(thump(0.18, 180, 72), 3)
    beats = placed(1.5, [(0.15, 0, lub), (0.38, -3, dub), (0.9, -0.5, lub), (1.13, -3.5, dub)])
    return mix((0, 0, looped_band(beats, 45, 700)), (0, -34, air(1.5, 60, 400, 0.1, 3)))


def skitter() -> Signal:
    seconds = 4.0
    feet = crackle(seconds, [latch(1100 + 130 * seed, seed) for seed in range(11)], 330, 16, 3)
    servos = crackle(seconds, [motor(0.13, 380 + 70 * seed, 700 - 40 * seed) for seed in range(7)], 24, 10, 4)
    chirps = crackle(seconds, [squeak(0.06, 1500 + 200 * seed, 2300) for seed in range(3)], 7, 6, 5)
    horde = mix((0, 0, feet), (0, -14, servos), (0, -20, chirps), (0, -15, air(seconds, 110, 420, 0.15, 6)))
    return looped_band(reverberate_loop(horde, 0.5, -11), 60, 6000)


def ambience() -> Signal:
    seconds = 22.0
    far = placed(seconds, [
        (1.9, -3, clang(140, 1.4, 1)), (2.35, -7, clang(140, 1.0, 1)), (7.2, -4, thud(55, 0.9, 2)),
        (10.4, -6, creak(1.5, (28, 55, 36), clang(210, 0.15, 3), 3)), (14.8, -6, clang(390, 0.5, 4)),
        (15.1, -8, clang(390, 0.5, 4)), (15.55, -11, clang(390, 0.5, 4)), (18.2, -13, motor(2.2, 60, 95, 92, 50))])
    fan = air(seconds, 260, 900, 0.1, 8) * (1 + 0.25 * drone(seconds, 5.5, [1], 8))
    # The hum is on E, so that it lies under the music.
    return mix((0, -10, drone(seconds, 82.4, [1, 0.6, 0.25, 0.15, 0, 0.06], 7)), (0, -7, fan),
               (0, -3, air(seconds, 45, 190, 0.12, 7)), (0, -21, air(seconds, 1400, 3400, 0.3, 9)),
               (0, 6, looped_band(reverberate_loop(far, 2.4, 1), 50, 1700)))
