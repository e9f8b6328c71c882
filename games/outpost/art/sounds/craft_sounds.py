"""The craft: its fans, skids, canopy and cannon."""

import numpy as np

from parts import FAN_HARMONICS, FAN_PITCH, beep, relay, sparks, zap
from synth import impacts
from synth.dynamics import saturate
from synth.electronic import motor
from synth.envelopes import glide, swell
from synth.impacts import blast, clang, clatter, creak, latch, rubble, thud
from synth.oscillators import harmonics
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.textures import hiss, run, thump, whoosh


def fans(seconds: float, speeds: tuple[float, ...], crest: float) -> Signal:
    """The engine loop's own tone and air, at speeds that are shares of the loop's."""
    tone = harmonics(FAN_PITCH * glide(seconds, *speeds), FAN_HARMONICS) * swell(seconds, crest)
    return mix((0, -2, np.asarray(tone)), (0, 0, whoosh(seconds, tuple(600 * speed for speed in speeds), 1, 1, crest)),
               (0, -17, whoosh(seconds, tuple(1570 * speed for speed in speeds), 30, 2, crest)))


def engine_start() -> Signal:
    return mix((0, -6, relay(900, 1)), (0.05, -14, run(beep, "G5 D6", 0.1, 0.04)),
               (0.05, 0, fans(1.9, (0.25, 0.6, 0.9, 1, 1), 0.6)))


def engine_stop() -> Signal:
    return mix((0, -8, latch(800, 2)), (0, 0, fans(2.0, (1, 0.7, 0.45, 0.25), 0.08)),
               (1.3, -20, hiss(0.5, 1500, 4500, 2, 0.04)))


def touch_down() -> Signal:
    return mix((0, 0, thud(62, 0.3, 3)), (0.09, -3, thud(78, 0.22, 4)), (0, -12, clang(230, 0.25, 3)),
               (0.1, -13, hiss(0.5, 1200, 4200, 3, 0.05)), (0.03, -15, rubble(5, 0.2, 3)))


def scrape() -> Signal:
    return mix((0, 0, impacts.scrape(0.55, 250, 2400, 5, 0.15)), (0, -5, thud(95, 0.15, 5)),
               (0, -5, creak(0.5, (150, 110, 70), clang(410, 0.05, 5), 5)))


def crash() -> Signal:
    blow = mix((0, 0, thud(52, 0.5, 6)), (0, -1, clang(135, 0.7, 6)), (0, -1, blast(0.45, 4000, 6)))
    return mix((0, 0, saturate(blow, 3)), (0.12, -8, clatter(7, 0.55, (280, 1200), 6)), (0.1, -12, rubble(10, 0.6, 6)))


def board() -> Signal:
    return mix((0, -7, motor(0.4, 260, 230, 170)), (0.38, 0, thud(85, 0.2, 7)), (0.38, -4, latch(800, 7)),
               (0.42, -14, hiss(0.2, 2000, 5000, 7, 0.02)), (0.58, -9, run(beep, "D5 G5", 0.09, 0.05)))


def step_out() -> Signal:
    return mix((0, 0, latch(750, 8)), (0.03, -4, hiss(0.5, 1200, 5000, 8, 0.02)), (0.12, -7, motor(0.4, 170, 230, 260)),
               (0.55, -4, thud(110, 0.12, 8)))


def refuse() -> Signal:
    return run(beep, "D4 Bb3", 0.13, 0.08)


def cannon() -> Signal:
    shot = mix((0, 0, zap(0.45, 1500, 130, 3)), (0, 0, thump(0.35, 210, 55)), (0, -4, blast(0.3, 5000, 9)))
    return mix((0, 0, echo(saturate(shot, 2.2), 0.19, -15, 2, 1200)), (0.5, -22, latch(1000, 9)))


def turret_slew() -> Signal:
    return motor(0.3, 240, 310, 290, crest=0.3)


def bolt_hit(take: int) -> Signal:
    return mix((0, 0, saturate(blast(0.42, 4200, 10 + 10 * take), 2)), (0, -3, thump(0.25, 190, 65 + 9 * take)),
               (0, -7, zap(0.16, 1100, 300, 4)), (0.06, -12, sparks(10, 0.35, take)))


def hull_hit(take: int) -> Signal:
    blow = mix((0, 0, clang(215 + 50 * take, 0.45, 11 + take)), (0, -1, thud(75, 0.22, take)))
    return mix((0, 0, saturate(blow, 2.2)), (0.03, -12, sparks(7, 0.25, 11 + take)))


SINGLE = [engine_start, engine_stop, touch_down, scrape, crash, board, step_out, refuse, cannon, turret_slew]
VARIED = [(bolt_hit, 2), (hull_hit, 2)]
