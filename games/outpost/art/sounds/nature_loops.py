"""Wind, water, birds and breath."""

from parts import boom
from synth import voices
from synth.beds import air, crackle, placed
from synth.filters import looped_band
from synth.impacts import crack
from synth.reverb import echo, reverberate_loop
from synth.samples import Signal, mix
from synth.textures import bubble, squeak, wail, whoosh


def rush() -> Signal:
    seconds = 4.0
    return mix((0, 0, air(seconds, 90, 500, 0.06, 1)), (0, -5, air(seconds, 500, 1700, 0.1, 22)),
               (0, -19, air(seconds, 1700, 4000, 0.12, 3)))


def spray() -> Signal:
    seconds = 3.1
    drops = crackle(seconds, [bubble(500 + 170 * number, 0.035, 1.6) for number in range(10)], 150, 14, 4)
    return mix((0, 0, air(seconds, 1000, 4200, 0.1, 4)), (0, -5, air(seconds, 250, 1000, 0.12, 5)), (0, -5, drops))


def wave(seconds: float, seed: int) -> Signal:
    """It gathers, breaks, and drains through the sand."""
    return mix((0, 0, whoosh(0.7 * seconds, (180, 420, 750, 400), 0.6, seed, crest=0.45)),
               (0.22 * seconds, -5, whoosh(0.78 * seconds, (1100, 1900, 2500), 0.7, seed + 1, crest=0.18)))


def surf() -> Signal:
    seconds = 11.0
    return mix((0, 0, placed(seconds, [(0, 0, wave(7, 6)), (5.8, -3, wave(6, 8))])),
               (0, -14, air(seconds, 80, 700, 0.1, 10)))


def piper(pitch: float) -> Signal:
    """A bird that whoops up in fifths."""
    return mix(*[(0.24 * number, -2 * number, squeak(0.2, 0.7 * top, top, top))
                 for number, top in enumerate((pitch, 1.5 * pitch, 2.25 * pitch))])


def bubbler(pitch: float, count: int) -> Signal:
    """One whose song falls like a dropped marble."""
    return mix(*[(0.9 * (1 - 0.85 ** number), -0.7 * number, bubble(pitch * 0.96 ** number, 0.07, 1.5))
                 for number in range(count)])


def ambience() -> Signal:
    seconds = 19.0
    birds = placed(seconds, [
        (0.8, -1, piper(988)), (2.5, -10, piper(1175)), (5.0, -3, bubbler(2100, 11)),
        (8.2, -6, echo(wail(1.1, (590, 880, 830, 660), 9), 0.4, -10, 2)), (12.1, -9, bubbler(2600, 7)),
        (13.2, -5, bubbler(1700, 9)), (16.3, -8, wail(0.5, (1760, 2350, 2200), 24))])
    return mix((0, -5, air(seconds, 120, 560, 0.22, 11)), (0, -22, air(seconds, 1100, 2800, 0.4, 12)),
               (0, 0, reverberate_loop(birds, 1.5, -9)))


def storm() -> Signal:
    seconds = 7.0
    rain = crackle(seconds, [crack(0.012, 1200 + 200 * seed, 4800, seed) for seed in range(8)], 420, 16, 13)
    return mix((0, 0, air(seconds, 70, 480, 0.25, 13)), (0, -6, air(seconds, 400, 440, 0.5, 14, order=14)),
               (0, -10, air(seconds, 620, 670, 0.55, 15, order=14)), (0, -12, air(seconds, 1200, 4000, 0.12, 16)),
               (0, -9, rain), (0, -8, placed(seconds, [(2, 0, boom(4, 17))])))


def drips(seconds: float, times: tuple[float, ...], room_seconds: float) -> Signal:
    drops = [(start, -3.0 * (number % 3), bubble(760 + 190 * (number * 2 % 5), 0.06, 1.9))
             for number, start in enumerate(times)]
    return reverberate_loop(placed(seconds, drops), room_seconds, -3)


def cave() -> Signal:
    seconds = 10.0
    hollow = mix((0, 0, air(seconds, 55, 190, 0.15, 18)), (0, -6, air(seconds, 190, 203, 0.4, 19, order=20)),
                 (0, -13, air(seconds, 286, 302, 0.5, 20, order=20)))
    return mix((0, -3, hollow), (0, 0, looped_band(drips(seconds, (0.5, 2.3, 2.75, 5.2, 7.1, 8.6), 2.6), 400, 3500)))


def breath() -> Signal:
    """Two breaths that differ, inside a helmet."""
    return looped_band(placed(2.6, [
        (0.02, -6, voices.breath(0.5, voices.EH, 21, 0.65)), (0.55, 0, voices.breath(0.7, voices.UH, 24, 0.2)),
        (1.32, -7, voices.breath(0.48, voices.EH, 27, 0.65)), (1.84, -1, voices.breath(0.74, voices.OH, 30, 0.2)),
    ]), 200, 2200)
