"""Scavengers and scrap robots. Every warning rises in pitch and every defeat falls."""

import numpy as np

from rooms import concrete
from synth.electronic import blip, motor
from synth.impacts import blast, clang, clatter, crack, creak, jingle, latch, ratchet, scrape, thud
from synth.samples import Signal, mix
from synth.textures import hiss, squeak, whoosh
from synth.voices import AH, OH, OO, UH, call


def windup() -> Signal:
    return concrete(mix((0, -7, latch(900, 1)), (0, 0, whoosh(0.34, (400, 800, 2100), 7, 1, crest=0.7)),
                        (0, -3, motor(0.34, 190, 430, crest=0.6))), 0.35, -16)


def windup_gun() -> Signal:
    return concrete(mix((0, 0, latch(1000, 2)), (0.08, -1, latch(1500, 3)),
                        (0.08, -9, squeak(0.36, 800, 1300, 2000))), 0.35, -16)


def windup_brute() -> Signal:
    return concrete(mix((0, -3, clang(130, 0.3, 4)), (0, 0, motor(0.8, 50, 85, 190, crest=0.75)),
                        (0.05, -7, ratchet(0.62 * np.linspace(0, 1, 10) ** 0.7, 520, 4)),
                        (0.2, -12, whoosh(0.6, (1200, 3600), 2, 4, crest=0.8))), 0.55, -14)


def swipe(take: int) -> Signal:
    return concrete(whoosh(0.2, (500, 1900 + 400 * take, 450), 2.6, 5 + take), 0.3, -17)


def bite(take: int) -> Signal:
    """Tin jaws."""
    return mix((0, -9, motor(0.06, 500, 900)), (0.035, -3, latch(1700 + 200 * take, take)),
               (0.08, 0, clang(1050 + 140 * take, 0.09, 7 + take)), (0.08, -5, thud(200, 0.06, take)))


def mite_down(take: int) -> Signal:
    pitch = 1300 + 230 * take
    return concrete(mix((0, 0, thud(210, 0.07, take)), (0, -3, crack(0.04, 1500, 5000, take)),
                        (0.01, -6, squeak(0.16, pitch, 0.8 * pitch, 0.3 * pitch)),
                        (0.04, -8, clatter(3, 0.16, (1200, 2400), 10 + take))), 0.3, -18)


def scavenger_down(take: int) -> Signal:
    """Winded, and sat down hard among his pots and pans."""
    pitch = 165 + 35 * take
    return concrete(mix((0, 0, call(0.24, (pitch, 0.9 * pitch, 0.6 * pitch), ((UH, AH)[take], OH, OO), 13 + take)),
                        (0.19, -1, thud(85, 0.2, take)), (0.2, -9, clatter(4, 0.25, (500, 1400), 13 + take))), 0.4, -16)


def brute_down() -> Signal:
    return concrete(mix((0, -1, blast(0.4, 4000, 15)), (0, -3, clang(190, 0.5, 15)),
                        (0.02, -4, motor(1.0, 260, 130, 35, crest=0.1)), (0.3, -15, hiss(1.0, 1800, 5500, 15, 0.05)),
                        (0.55, 1, thud(52, 0.55, 16)), (0.55, -3, clatter(9, 0.65, (130, 800), 16)),
                        (1.15, -16, blip(196, 0.15))), 0.9, -12)


def hatch() -> Signal:
    return concrete(mix((0, -2, latch(560, 17)), (0.03, -7, creak(0.26, (70, 190), clang(480, 0.05, 17), 17)),
                        (0.02, -14, scrape(0.26, 1500, 5000, 17)), (0.27, 0, clang(165, 0.5, 18)),
                        (0.27, -3, thud(80, 0.2, 18)), (0.32, -18, jingle(4, 0.2, 18))), 0.6, -13)


SINGLE = [windup, windup_gun, windup_brute, brute_down, hatch]
VARIED = [(swipe, 2), (bite, 2), (mite_down, 3), (scavenger_down, 2)]
