"""Shots, hits and defeated enemies. They repeat many times a second, so they are brief and have little treble."""

from synth.plucked import string
from synth.samples import Signal, mix
from synth.struck import chime, marimba, wood_block
from synth.textures import bubble, hiss, run, scatter, squeak, thump, wail, whoosh


def sparks(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: hiss(0.014, pitch, 2 * pitch, round(pitch)), count, seconds, (900, 2000), seed)


def pebbles(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: wood_block(pitch, 0.05), count, seconds, (450, 1100), seed)


def droplets(count: int, seconds: float, seed: int) -> Signal:
    return scatter(lambda pitch: bubble(pitch, 0.06, 1.7), count, seconds, (650, 1400), seed)


def cork(pitch: float) -> Signal:
    """The pop that all defeated enemies share, so that it always means the same."""
    return mix((0, 0, bubble(pitch, 0.07, 3.5)), (0, -14, hiss(0.02, 600, 2400, seed=20)))


def shoot_normal() -> Signal:
    bowstring = string(196, 0.2, ring=0.06, position=0.16, rolloff=1.2)
    return mix((0, -6, wood_block(520, 0.05)), (0.004, 0, bowstring), (0.01, -15, whoosh(0.13, (1800, 900), 3, 21)))


def shoot_flying() -> Signal:
    return mix((0, 0, whoosh(0.14, (800, 1700, 2100), 7, 22, crest=0.2)), (0, -9, squeak(0.09, 700, 1400)))


def shoot_fire() -> Signal:
    return mix((0, 0, whoosh(0.24, (260, 800, 420), 1.8, 23, crest=0.18)), (0, -5, thump(0.15, 240, 130)),
               (0.04, -15, sparks(4, 0.16, 24)))


def shoot_water() -> Signal:
    return mix((0, 0, bubble(300, 0.14, 3)), (0.045, -7, bubble(520, 0.1)), (0, -18, hiss(0.12, 900, 2600, 25, 0.01)))


def shoot_rock() -> Signal:
    tube = string(147, 0.18, ring=0.045, position=0.5, rolloff=0.9)
    return mix((0, 0, thump(0.28, 260, 85)), (0, -5, tube), (0, -8, hiss(0.14, 200, 900, 26)))


def shoot_ghost() -> Signal:
    return mix((0, 0, wail(0.24, (440, 660, 587), 17, crest=0.15)), (0, -15, whoosh(0.2, (700, 1500), 4, 27)))


def hit_normal() -> Signal:
    return mix((0, 0, wood_block(392, 0.13)), (0, -4, thump(0.11, 260, 165)), (0, -12, hiss(0.03, 700, 2400, 30)))


def hit_flying() -> Signal:
    return mix((0, 0, wood_block(784, 0.09)), (0, -4, whoosh(0.11, (1700, 700), 3, 31, crest=0.1)))


def hit_fire() -> Signal:
    return mix((0, 0, hiss(0.25, 250, 1300, 32, 0.008)), (0, -3, thump(0.16, 220, 120)),
               (0.02, -9, sparks(6, 0.18, 33)))


def hit_water() -> Signal:
    return mix((0, 0, bubble(620, 0.09, 0.4)), (0, -7, hiss(0.18, 700, 2800, 34, 0.006)),
               (0.035, -6, droplets(4, 0.14, 35)))


def hit_rock() -> Signal:
    return mix((0, 0, thump(0.3, 170, 70)), (0, -3, hiss(0.24, 130, 750, 36)), (0.035, -8, pebbles(5, 0.2, 37)))


def hit_ghost() -> Signal:
    return mix((0, 0, wail(0.17, (740, 440), 24, crest=0.06)), (0, -9, chime(1175, 0.15)))


def pop_normal() -> Signal:
    return mix((0, 0, cork(330)), (0.05, -5, squeak(0.14, 587, 880, 784)))


def pop_flying() -> Signal:
    return mix((0, 0, cork(440)), (0.045, -8, squeak(0.06, 1175, 1760)), (0.115, -9, squeak(0.11, 1400, 1760, 1050)),
               (0.02, -17, whoosh(0.22, (1600, 800), 2, 40)))


def pop_fire() -> Signal:
    return mix((0, 0, cork(300)), (0.03, -9, whoosh(0.26, (2400, 800), 2.5, 41, crest=0.15)),
               (0.05, -7, squeak(0.17, 880, 784, 440)))


def pop_water() -> Signal:
    return mix((0, 0, cork(260)), (0.05, -2, run(bubble, "G4 B4 D5 A5", 0.045, 0.09, slope=-2)))


def pop_rock() -> Signal:
    return mix((0, 0, cork(190)), (0.04, -2, run(wood_block, "D5 B4 G4 D4", 0.05, 0.12, slope=-1.5)),
               (0, -8, marimba(196)), (0.03, -13, pebbles(5, 0.22, 42)))


def pop_ghost() -> Signal:
    return mix((0, 0, cork(350)), (0.03, -5, wail(0.34, (587, 523, 784, 1175), 13)), (0.2, -17, chime(1568, 0.25)))


RECIPES = [
    shoot_normal, shoot_flying, shoot_fire, shoot_water, shoot_rock, shoot_ghost,
    hit_normal, hit_flying, hit_fire, hit_water, hit_rock, hit_ghost,
    pop_normal, pop_flying, pop_fire, pop_water, pop_rock, pop_ghost,
]
