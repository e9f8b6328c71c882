"""The station's machines. Whatever comes to life settles on G, the key of the music."""

import numpy as np

from parts import MAINS_HARMONICS, MAINS_PITCH, beep, hall, relay, sparks, sweep
from synth.dynamics import saturate
from synth.electronic import glass_keys, motor, pad
from synth.envelopes import faded, glide, settle, swell
from synth.impacts import clang, clatter, clink, creak, latch, ratchet, scrape, thud
from synth.oscillators import harmonics, sine
from synth.reverb import echo
from synth.samples import Signal, mix
from synth.struck import celesta
from synth.textures import hiss, run, whoosh


def current(seconds: float, spin_up: float, crest: float) -> Signal:
    """The station's hum, climbing to its pitch."""
    curve = settle(seconds, 0.4 * MAINS_PITCH, MAINS_PITCH, spin_up)
    return np.asarray(harmonics(curve, MAINS_HARMONICS) * swell(seconds, crest))


def door() -> Signal:
    return hall(mix((0, -3, latch(600, 1)), (0.02, -7, hiss(0.4, 1300, 5000, 1, 0.015)),
                    (0.08, -6, motor(0.7, 105, 150, 140)), (0.08, -7, scrape(0.7, 120, 900, 1)),
                    (0.74, 0, thud(68, 0.25, 1)), (0.74, -9, clang(160, 0.3, 1))), 0.7, -15)


def console() -> Signal:
    return mix((0, -7, latch(1500, 2)), (0.04, 0, run(beep, "D5 A5 E5 B5 D6", 0.06, 0.01)))


def locker() -> Signal:
    return hall(mix((0, 0, latch(850, 3)), (0.06, -6, creak(0.35, (80, 190, 230), clang(640, 0.04, 3), 3)),
                    (0.4, -2, clang(245, 0.35, 3))), 0.6, -15)


def breaker() -> Signal:
    return hall(mix((0, -9, ratchet(np.linspace(0, 0.14, 3), 750, 4)), (0.19, 0, relay(520, 4)),
                    (0.22, -11, sparks(9, 0.3, 4)), (0.22, -12, current(0.6, 0.03, 0.15))))


def cell_in() -> Signal:
    return hall(mix((0, -10, scrape(0.26, 700, 3200, 5, 0.7)), (0.23, 0, relay(800, 5)),
                    (0.33, -9, sweep(0.55, 196, 620, 784, crest=0.7)), (0.78, -7, run(beep, "G5 D6", 0.09, 0.1))), 0.6)


def power_on() -> Signal:
    """Relays close ever faster and further off while the generator climbs, and then the light arrives."""
    relays = [(start, 6 - 0.9 * number, saturate(relay(480 + 70 * (number * 3 % 5), 6 + number), 3))
              for number, start in enumerate((0, 0.75, 1.35, 1.82, 2.2, 2.5, 2.72))]
    return hall(mix(*relays, (0.05, -3, current(4.9, 0.8, 0.6)), (0.05, -16, sparks(8, 0.5, 6)),
                    (0.3, -16, sweep(3.4, 130, 390, 700, 784, 784, crest=0.75)),
                    (1.5, -8, faded(run(pad, "G2 D3 G3", 0, 2.6), 1.4, 1)),
                    (2.7, -1, run(pad, "B3 D4 G4 A4 D5", 0, 1.5)),
                    (2.9, -3, run(celesta, "B4 D5 A5 G5", 0.19, 0))), 1.3, -13)


def light_on() -> Signal:
    return hall(mix((0, 0, relay(900, 14)), (0.09, -11, clink(2300)), (0.19, -9, clink(2500)),
                    (0.17, -11, current(0.55, 0.01, 0.15))), 0.7)


def relay_on() -> Signal:
    """A mast wakes and calls across the island."""
    return mix((0, 0, relay(600, 15)), (0.08, -7, sweep(0.8, 98, 330, 392, crest=0.7)),
               (0.7, -1, echo(run(glass_keys, "G4 D5 A5", 0.11, 0), 0.36, -9, 2)))


def engine_down() -> Signal:
    seconds = 3.6
    curve = glide(seconds, 73, 62, 42, 22)
    rotor = harmonics(curve, [0.6, 1, 0.8, 0.5, 0.4, 0.3, 0.2]) * (1 + 0.6 * sine(curve / 14)) * swell(seconds, 0.05)
    return hall(mix((0, 0, relay(400, 16)), (0, -2, rotor), (0.05, -10, sparks(14, 1.1, 16)),
                    (0, -7, whoosh(seconds, (1400, 800, 300, 110), 6, 16, crest=0.06)),
                    (0.9, -11, ratchet(1.9 * np.linspace(0, 1, 8) ** 1.6, 420, 16)), (3.0, -3, thud(52, 0.5, 16)),
                    (3.0, -12, clatter(4, 0.3, (140, 600), 16)), (3.05, -17, hiss(0.9, 900, 3800, 16, 0.08))))


SINGLE = [door, console, locker, breaker, cell_in, power_on, light_on, relay_on, engine_down]
