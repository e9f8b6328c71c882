"""Drones, sentinels and weather. They warn more than they frighten."""

from parts import boom, sweep, zap
from synth.dynamics import saturate
from synth.impacts import blast, detonation, latch, thud
from synth.samples import Signal, mix
from synth.textures import bubble, hiss, scatter, thump, whoosh


def drone_alert() -> Signal:
    return mix((0, -2, sweep(0.13, 520, 830, crest=0.3)), (0.15, 0, sweep(0.3, 620, 1110, 1110, crest=0.3)),
               (0.15, -10, sweep(0.3, 440, 785, 785, crest=0.3)))


def drone_shot() -> Signal:
    return mix((0, 0, zap(0.26, 2300, 480, 1.4)), (0, -9, thump(0.1, 330, 160)), (0, -14, hiss(0.07, 2000, 6000, 1)))


def sentinel_shot() -> Signal:
    return saturate(mix((0, -6, latch(600, 2)), (0.01, 0, zap(0.55, 900, 165, 5)), (0.01, -3, thump(0.3, 170, 60)),
                        (0.03, -9, whoosh(0.45, (1900, 500), 4, 2, crest=0.1))), 1.6)


def explosion() -> Signal:
    return mix((0, 0, detonation(1.6, 3)), (0, -11, zap(0.7, 700, 70, 4)))


def thunder() -> Signal:
    return mix((0, -6, hiss(0.5, 300, 2600, 4, 0.03)), (0.09, -2, blast(1.4, 2400, 4)), (0.1, 0, boom(3.6, 4)))


def vent_burst() -> Signal:
    return mix((0, -3, thud(62, 0.3, 5)), (0, 0, whoosh(1.2, (600, 2400, 2000, 1300), 0.9, 5, crest=0.1)),
               (0, -5, whoosh(0.9, (130, 320, 180), 1, 6, crest=0.15)),
               (0, -11, scatter(bubble, 7, 0.5, (150, 420), 5)))


SINGLE = [drone_alert, drone_shot, sentinel_shot, explosion, thunder, vent_burst]
