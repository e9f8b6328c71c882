"""The pyramid, the desert and the museum: their air, their fires, and the roof coming down."""

import numpy as np

from synth.beds import air, crackle, drift, drone, placed
from synth.dynamics import saturate
from synth.envelopes import swell
from synth.filters import low_pass
from synth.impacts import blast, crack, creak, ringing, rubble, scrape, thud
from synth.oscillators import noise
from synth.pitch import hertz
from synth.reverb import reverberate, reverberate_loop
from synth.samples import Signal, gain, mix
from synth.struck import chime, wood_block
from synth.textures import bubble, scatter


def blend(*layers: tuple[float, Signal]) -> Signal:
    """Sums (decibels, loop) layers by their average power, where `mix` goes by peaks."""
    return np.asarray(sum(loop * (gain(decibels) / np.std(loop)) for decibels, loop in layers))


def grinding(seconds: float, seed: int) -> Signal:
    """One block slides on another."""
    return creak(seconds, (22, 48, 30), ringing(110, 0.12, seed, 16, 0.6, 0.5), seed)


def ambience_tomb() -> Signal:
    seconds = 19
    far_off = placed(seconds, [(2.5, -3, bubble(900, 0.06, 1.6)), (7, -2, scrape(2.4, 1500, 3800, 1)),
                               (11.3, -6, bubble(760, 0.06, 1.6)), (15, 0, rubble(6, 0.9, 2))])
    return blend((0, drone(seconds, hertz("D2"), [1, 0.5, 0.3, 0.1, 0.04], 3, 0.3)),
                 (-1, air(seconds, 45, 190, 0.3, 4)), (-13, air(seconds, 280, 340, 0.6, 5, order=4)),
                 (-23, reverberate_loop(far_off, 3, 3)))


def ambience_museum() -> Signal:
    """A large quiet hall, with a long-case clock at the far end."""
    seconds = 12
    clock = placed(seconds, [(0.3 + beat, -2 * (beat % 2), wood_block(520 if beat % 2 else 640, 0.07))
                             for beat in range(seconds)])
    return blend((0, air(seconds, 70, 380, 0.08, 6)), (-15, air(seconds, 400, 1800, 0.1, 7)),
                 (-11, reverberate_loop(clock, 1.8, 0)))


def ambience_desert() -> Signal:
    seconds = 15
    gusts = np.exp(0.35 * drift(seconds, 8))
    wind = blend((0, air(seconds, 110, 650, 0.15, 9)), (-9, air(seconds, 620, 760, 0.5, 10, order=4)),
                 (-15, gusts * air(seconds, 1800, 4200, 0.2, 11)))
    return np.asarray(gusts * wind)


def rumble() -> Signal:
    """The grinding and the stones carry it on speakers that have no bass."""
    seconds = 8
    shudder = np.exp(0.25 * drift(seconds, 12, (3, 7, 19, 43, 71)))
    blocks = placed(seconds, [(2 * count, -2 * (count % 2), grinding(2.6, count)) for count in range(4)])
    stones = crackle(seconds, [thud(pitch, 0.15, pitch) for pitch in (70, 95, 130, 180)], 40, 16, 13)
    return saturate(blend((0, shudder * air(seconds, 38, 130, 0.1, 14)),
                          (-7, shudder * air(seconds, 130, 420, 0.2, 15)), (-10, blocks), (-10, stones)), 1.2)


def torch() -> Signal:
    seconds = 6
    flutter = np.exp(0.3 * drift(seconds, 16, (5, 13, 29, 47)))
    snaps = [crack(0.008 + 0.004 * (seed % 4), 900 + 350 * seed, 8000, seed) for seed in range(9)]
    return saturate(blend((0, flutter * air(seconds, 90, 480, 0.1, 17)), (-16, air(seconds, 1500, 6000, 0.2, 18)),
                          (-4, crackle(seconds, snaps, 170, 20, 19))), 3)


def gate_hum() -> Signal:
    """A chord of D, with sparkles by which to find it."""
    seconds = 6
    names = "D6 A6 F#6 D7 A5 F#6 A6 D6 F#7".split()
    sparkles = placed(seconds, [(0.2 + 0.66 * index, -3 * (index % 3), chime(hertz(name), 1))
                                for index, name in enumerate(names)])
    return blend((0, drone(seconds, hertz("D3"), [1, 0.6, 0.5, 0.25, 0.2, 0.1], 20)),
                 (-7, drone(seconds, hertz("D3") + 1, [1, 0.5, 0.3], 30)), (-14, sparkles),
                 (-23, air(seconds, 1500, 5000, 0.3, 21)))


def cave_in() -> Signal:
    """The lintel cracks, blocks fall, the great slab lands, and sand runs after it."""
    roar = low_pass(noise(4.6, 22), 260) * swell(4.6, 0.25)
    blocks = scatter(lambda pitch: thud(pitch, 0.45, round(pitch)), 13, 2.4, (55, 150), 23)
    return reverberate(saturate(mix(
        (0, -4, blast(0.4, 6000, 24)), (0.05, -7, grinding(1, 25)), (0, -3, roar), (0.55, -1, blocks),
        (0.6, -8, rubble(70, 3.2, 26)), (1.25, 0, thud(46, 1.3, 27)), (1.25, -1, blast(1.5, 3200, 28)),
        (1.8, -21, scrape(3, 1500, 5500, 29, 0.2))), 1.8), 1.5, -12)


def debris(take: int) -> Signal:
    return mix((0, -3, thud(125 + 30 * take, 0.14, take)), (0.13 + 0.03 * take, -8, thud(210, 0.07, 3 + take)),
               (0, 0, rubble(11 + 3 * take, 0.7, 30 + take)), (0.05, -16, scrape(1, 1800, 6000, 40 + 2 * take, 0.2)))
